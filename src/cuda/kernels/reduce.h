/* The parameters of the kernels in reduce.cu. */
#ifndef LB_CUDA_KERNELS_REDUCE_H
#define LB_CUDA_KERNELS_REDUCE_H

#include "core/operand.h"

enum {
    LB_REDUCE_THREADS = 512,
    LB_REDUCE_RESIDENT = 2, /* blocks on a processor */
    LB_PARTIAL_BYTES = 32,  /* at most, for a block */
    /* Each word of the mailbox carries 32 bits of the result, and a 1 above them. A word arrives
     * whole, so the host needs no fence to know that it is there. */
    LB_MAILBOX_WORDS = 4
};

typedef struct {
    const void *x, *y; /* the first elements, whatever the increments' signs */
    int64_t n, incx, incy;
    void *partials;
    unsigned *counter;
    void *result;
    bool to_mailbox, conjugate, smallest;
} lb_reduce_params;

#endif
