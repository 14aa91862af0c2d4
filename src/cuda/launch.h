/* Loading and launching our kernels. */
#ifndef LB_CUDA_LAUNCH_H
#define LB_CUDA_LAUNCH_H

#include <stdatomic.h>

#include "cuda/gpu.h"

enum {
    LB_PACK_BYTES = 16, /* the most that a thread loads or stores at once */
    LB_LINE_BYTES = 128 /* of the caches */
};

/* The image of one file in kernels/. The build defines lb_module_NAME for NAME.cu. */
typedef struct {
    const void *image;
    CUlibrary library;
} lb_module;

typedef struct {
    _Atomic(CUfunction) function;
    bool waits_by_itself; /* for the kernel before it, being built for Hopper or later */
} lb_function;

/* The entry points NAME_s, NAME_d, NAME_c and NAME_z of a module, each loaded on first use:
 *     static lb_kernel dot = {.module = &lb_module_reduce, .name = "dot"}; */
typedef struct {
    lb_module *module;
    const char *name;
    lb_function loaded[LB_MAX_DEVICES][LB_PRECISIONS];
} lb_kernel;

/* A dimension left at 0 counts as 1. */
typedef struct {
    unsigned blocks, blocks_y, blocks_z;
    unsigned threads;
    unsigned shared;  /* bytes of dynamic shared memory, up to the device's limit */
    unsigned cluster; /* blocks in a cluster, along x; needs capability 90 */
} lb_grid;

/* Launches a kernel, whose one parameter is the structure at params, on the call's stream. */
lblas_status lb_launch(lb_gpu *gpu, lb_kernel *kernel, lb_type type, lb_grid grid,
                       const void *params);

#endif
