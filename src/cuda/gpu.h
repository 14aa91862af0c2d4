/* What a route works with: one call's view of its lease. The device's context is current. */
#ifndef LB_CUDA_GPU_H
#define LB_CUDA_GPU_H

#include <cublas_v2.h>
#include <cuda.h>

#include "core/backend.h"
#include "core/failure.h"

enum { LB_COUNTERS = 16384 }; /* in lb_gpu.counters */

typedef struct {
    int ordinal;
    int capability; /* 90 for Hopper */
    int processors;
    int shared_memory; /* the most that one block can have */
    int double_cost;   /* of double-precision arithmetic, in operations of single precision */
    int driver;        /* 12030 for that of CUDA 12.3 */
    int64_t l2_cache;
} lb_gpu_traits;

typedef struct {
    const lb_gpu_traits *traits;
    lb_lease *lease;
    CUstream stream;
    bool capturing;
    unsigned *counters; /* all zero between launches: a kernel puts back what it changes */
    void *scalars;      /* where lb_vendor works out quotients for cuBLAS */
    uint64_t *mailbox;  /* page-locked, for a result that the host polls for */
    char *workspace;    /* of 1 MiB at least */
    size_t room; /* bytes of workspace not yet taken; restore it to give back what was taken */
} lb_gpu;

/* Takes aligned workspace until the call ends; NULL if there is no room. cuBLAS gets the rest. */
void *lb_workspace_take(lb_gpu *gpu, size_t bytes);

/* Stream-ordered memory, for what cannot be done in pieces that fit the workspace. */
lblas_status lb_temporary_alloc(lb_gpu *gpu, size_t bytes, void **memory);
void lb_temporary_free(lb_gpu *gpu, void *memory);

/* Has cuBLAS run a checked call, with any kind of scalar. */
lblas_status lb_vendor(lb_gpu *gpu, const lb_call *call);

/* The imaginary parts of a Hermitian diagonal need not be set, but a NaN there reaches the real
 * parts in cuBLAS's cherk, cherkx and cher2k. lb_vendor spends a launch on clearing them. */
static inline bool lb_vendor_clears_diagonal(lb_type type, lb_structure of_c)
{
    return type == LB_C && of_c == LB_HERMITIAN;
}

/* As lb_vendor, for a form of batch that cuBLAS has, with any tables in device memory. */
lblas_status lb_vendor_batch(lb_gpu *gpu, const lb_call *call, const lb_batch *batch);

/* The lease's handle, in host pointer mode and with the room left, for calls outside the spec. */
lblas_status lb_vendor_handle(lb_gpu *gpu, cublasHandle_t *handle);

/* LBLAS_OK for success; otherwise the status, with the failure recorded. */
lblas_status lb_cuda_status(CUresult result, const char *what);
lblas_status lb_cublas_status(cublasStatus_t result, const char *what);

#endif
