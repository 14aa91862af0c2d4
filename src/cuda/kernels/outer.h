/* The parameters of the kernels in outer.cu. */
#ifndef LB_CUDA_KERNELS_OUTER_H
#define LB_CUDA_KERNELS_OUTER_H

#include "patches.h"
#include "strided.h"

/* A += alpha x y^T, to which rank 2 adds the transpose of that term. */
typedef struct {
    lb_patching a;
    lb_strided x, y;
    lb_scalar alpha;
    bool conjugate; /* with each transposition */
    bool real_diagonal;
} lb_outer_params;

#endif
