/* The parameters of the kernels in matvec.cu, smallvec.cu and bandvec.cu. */
#ifndef LB_CUDA_KERNELS_MATVEC_H
#define LB_CUDA_KERNELS_MATVEC_H

#include "patches.h"
#include "strided.h"

enum { LB_SMALLVEC_THREADS = 512, LB_BANDVEC_THREADS = 256, LB_SUMS_AT_ONCE = 12 };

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
    lb_patching tiling; /* without the main diagonal, unless A is general */
    /* A vector like y for each place that a tile can have in its row of tiles, then for each in its
     * column. NULL if each element of y has one tile, which writes it. */
    void *sums;
    int row_places;
    int add_shift; /* a block of matvec_add finishes 1 << add_shift elements of y */
} lb_matvec_params;

typedef struct {
    lb_matvec product;
    lb_diagonals diagonals; /* without the main one, unless A is general */
    int part_shift;         /* 1 << part_shift threads, a warp at most, share an element of y */
    void *held_back; /* if y is x, and other blocks read it: the result, until the last has ended */
    unsigned *counter;
} lb_smallvec_params;

typedef struct {
    lb_matvec product;
    lb_diagonals diagonals; /* no more than the block has threads */
    int share;              /* elements of y for a block */
    int chunk, pitch;       /* columns in shared memory at a time, and the distance between them */
    int reach;              /* elements of x that a block reads beyond its share, at most */
    void *borders;          /* if y is x: a copy of those, for each block; else NULL */
} lb_bandvec_params;

#endif
