/* The parameters of the kernel in flat.cu. */
#ifndef LB_CUDA_KERNELS_FLAT_H
#define LB_CUDA_KERNELS_FLAT_H

#include "strided.h"

enum { LB_FLAT_THREADS = 512 /* and the most rows */ };

/* The elements of a given size that a thread has in flight. */
#define LB_FLAT_DEPTH(size) ((size) == 16 ? 4 : (size) == 8 ? 6 : 12)

/* A += alpha x y^T */
typedef struct {
    lb_operand a;
    lb_strided x, y;
    lb_scalar alpha;
    int depth;      /* elements of a thread, up to LB_FLAT_DEPTH */
    bool conjugate; /* y */
} lb_flat_outer_params;

#endif
