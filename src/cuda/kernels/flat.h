/* The parameters of the kernels in flat.cu. */
#ifndef LB_CUDA_KERNELS_FLAT_H
#define LB_CUDA_KERNELS_FLAT_H

#include "matvec.h"

enum {
    LB_FLAT_THREADS = 512, /* and the most rows */
    LB_FLAT_RESIDENT = 2   /* blocks on a processor */
};

/* The elements of a given size that a thread has in flight. */
#define LB_FLAT_DEPTH(size) ((size) == 16 ? 4 : (size) == 8 ? 6 : 12)

typedef struct {
    lb_matvec product;
    void *sums; /* a vector like y for each block */
    unsigned *counter;
} lb_flat_matvec_params;

/* A += alpha x y^T */
typedef struct {
    lb_operand a;
    lb_strided x, y;
    lb_scalar alpha;
    int depth;      /* elements of a thread, up to LB_FLAT_DEPTH */
    bool conjugate; /* y */
} lb_flat_outer_params;

#endif
