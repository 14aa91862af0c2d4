/* The parameters of the kernel in substitute.cu. */
#ifndef LB_CUDA_KERNELS_SUBSTITUTE_H
#define LB_CUDA_KERNELS_SUBSTITUTE_H

#include "columns.h"
#include "strided.h"

enum {
    LB_SUBSTITUTE_THREADS = 512,
    LB_SUBSTITUTE_ROWS = 64, /* unknowns for a block */
    LB_UNPOSTED_BYTE = 0xff  /* makes a NaN that is never posted */
};

typedef struct {
    lb_operand a;
    lb_columns columns;
    lb_strided x;
    int64_t reach; /* diagonals beside the main one */
    bool backward; /* op(A) is upper triangular */
    /* Where blocks post their unknowns for later ones, in the order of solving. It starts out full
     * of LB_UNPOSTED_BYTE, and is NULL if no block needs another's. */
    void *board;
    unsigned *tickets;
} lb_substitute_params;

#endif
