/* The parameters of the kernels in matvec.cu, gather.cu, tall.cu and bandvec.cu. */
#ifndef LB_CUDA_KERNELS_MATVEC_H
#define LB_CUDA_KERNELS_MATVEC_H

#include "patches.h"
#include "strided.h"

enum {
    LB_GATHER_THREADS = 512, /* at most */
    LB_TALL_THREADS = 128,
    LB_TALL_BYTES = 16, /* of y, for each thread */
    LB_BANDVEC_THREADS = 256,
    LB_BANDVEC_RESIDENT = 5, /* blocks on a processor */
    LB_SUMS_AT_ONCE = 12
};

/* y = alpha op(A) x + beta y. For a triangular A, y is x and beta stands for a unit diagonal. */
typedef struct {
    lb_operand a;
    lb_columns columns;
    lb_strided x, y;
    lb_scalar alpha, beta;
    /* Which sums over the stored elements make up y: a symmetric matrix takes both. */
    bool by_row, by_col;
    bool conjugate; /* A, in the sums by column */
} lb_matvec;

typedef struct {
    lb_matvec product;
    lb_patching tiling; /* without the main diagonal */
    /* A vector like y for each place that a tile can have in its row of tiles, then for each in its
     * column. */
    void *sums;
    int row_places;
    int add_shift; /* a block of matvec_add finishes 1 << add_shift elements of y */
} lb_matvec_params;

/* A block has 1 << share_shift elements of y, and 1 << part_shift threads for each. The same
 * elements are shared by 1 << slice_shift blocks, unless y is x. */
typedef struct {
    int share_shift, part_shift, slice_shift;
} lb_gather_plan;

typedef struct {
    lb_matvec product;
    lb_diagonals diagonals; /* without the main one, unless A is general */
    lb_gather_plan plan;
    /* What waits for the last block to end: the sums of each slice, or the result if y is x and
     * other blocks read it. Else NULL. */
    void *held_back;
    unsigned *counters;
} lb_gather_params;

typedef struct {
    lb_matvec product;
    lb_diagonals diagonals; /* no more than the block has threads */
    int share;              /* elements of y for a block */
    int chunk, pitch;       /* columns in shared memory at a time, and the distance between them */
    int reach;              /* elements of x that a block reads beyond its share, at most */
    void *borders;          /* if y is x: a copy of those, for each block; else NULL */
} lb_bandvec_params;

#endif
