/* The parameters of the level-3 kernels. */
#ifndef LB_CUDA_KERNELS_LEVEL3_H
#define LB_CUDA_KERNELS_LEVEL3_H

#include "strided.h"
#include "tiling.h"
#include "view.h"

/* C = alpha P Q^T + beta C. Either P may have a structure, or C, of which only the stored triangle
 * is then written. */
typedef struct {
    lb_type type;
    lb_view p, q, c;
    lb_scalar alpha, beta;
    bool twice; /* the term's transpose is added too, conjugated if C is Hermitian */
} lb_product;

/* T x = alpha x, for each row x of X and a triangular T. */
typedef struct {
    lb_type type;
    lb_view t, x;
    lb_scalar alpha;
} lb_system;

/* product.cuh. A triangle of C must be the lower one, in square tiles. Part s of the inner
 * dimension goes to a C that lies s * part_step elements on. */
typedef struct {
    lb_product product;
    unsigned tiles_down, tiles_by, parts;
    int64_t part_step;
} lb_product_params;

/* A finished tile passes through shared memory, in lines that are padded by 16 bytes. */
LB_CONSTEXPR int lb_result_elements(lb_tiling tiling, int size)
{
    return tiling.rows * tiling.cols + tiling.rows * 16 / size;
}

/* merge.cu: C = alpha S + beta C, where S is the sum of `parts` views that lie part_step elements
 * apart, from column first_col on. C is not transposed. A block takes a patch of C. */
typedef struct {
    lb_view source, c;
    lb_scalar alpha, beta;
    bool twice; /* as in a product */
    int parts;
    int64_t part_step, first_col;
    unsigned patch_rows, patch_cols, patches_down;
} lb_merge_params;

/* solve.cu. A slab is the rows of X that one tile spans. */
typedef struct {
    lb_system system;
    unsigned slabs;
    unsigned *counters; /* one for tickets, then one for each slab, LB_SOLVE_SPACING apart */
} lb_solve_params;

/* entrywise.cu: with an x, C is A with its rows or columns scaled by it; else alpha A + beta B. */
typedef struct {
    lb_view a, b, c;
    lb_scalar alpha, beta;
    lb_strided x;
    bool scales_rows;
    int band_shift; /* the threads go down 2^band_shift columns together */
} lb_entrywise_params;

enum {
    LB_ENTRYWISE_THREADS = 256,
    LB_ENTRYWISE_BYTES = 16, /* of the result of geam or dgmm, for each thread */
    LB_MERGE_THREADS = 256,
    LB_SOLVE_ORDER = 64,            /* of a diagonal tile */
    LB_SOLVE_TRIANGLE = 28 * 8 * 8, /* elements in its blocks of order 8 below the diagonal */
    LB_SOLVE_SPACING = 8,
    LB_THIN_THREADS = 128,
    LB_THIN_PRODUCT = 32, /* the largest orders of the kernels in thin.cu */
    LB_THIN_SOLVE = 16
};

#endif
