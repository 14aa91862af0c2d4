/* The parameters of the kernels in vector.cu. */
#ifndef LB_CUDA_KERNELS_VECTOR_H
#define LB_CUDA_KERNELS_VECTOR_H

#include "strided.h"

enum {
    LB_VECTOR_THREADS = 256,
    LB_VECTOR_DEPTH = 4, /* at most */
    LB_VECTOR_BYTES = 32 /* that those items take at most */
};

typedef struct {
    lb_strided x, y; /* the same, if the routine has only one */
    /* With unit increments, a few elements at each end are left out of the body to align it. */
    int64_t head, body;
    bool packed; /* the body moves in items of 16 bytes, rather than of one element */
    int depth;   /* items of each vector that a thread takes at a time */
    lb_scalar scalar[2];
    const void *cells;    /* rotm's, if they are in device memory */
    double host_cells[5]; /* or else their bytes */
} lb_vector_params;

#endif
