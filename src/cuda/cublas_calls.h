/* cuBLAS's routines, called through the generated bindings. */
#ifndef LB_CUDA_CUBLAS_CALLS_H
#define LB_CUDA_CUBLAS_CALLS_H

#include <cublas_v2.h>

#include "core/batch.h"

/* scalar holds the address of each of the call's scalars, in the handle's pointer mode. */
typedef cublasStatus_t lb_cublas_call(cublasHandle_t handle, const lb_call *call,
                                      const void *const *scalar);

/* NULL where we do not use cuBLAS. */
extern lb_cublas_call *const lb_cublas_calls[LB_ROUTINES][LB_PRECISIONS];

/* The same for a batch, whose tables are in device memory. */
typedef cublasStatus_t lb_cublas_batch_call(cublasHandle_t handle, const lb_call *call,
                                            const lb_batch *batch, const void *const *scalar);

extern lb_cublas_batch_call
    *const lb_cublas_batch_calls[LB_ROUTINES][LB_BATCH_FORMS][LB_PRECISIONS];

static inline cublasOperation_t lb_cublas_op(char op)
{
    return op == 'N' ? CUBLAS_OP_N : op == 'T' ? CUBLAS_OP_T : CUBLAS_OP_C;
}

static inline cublasFillMode_t lb_cublas_uplo(char uplo)
{
    return uplo == 'U' ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER;
}

static inline cublasDiagType_t lb_cublas_diag(char diag)
{
    return diag == 'U' ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT;
}

static inline cublasSideMode_t lb_cublas_side(char side)
{
    return side == 'L' ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT;
}

#endif
