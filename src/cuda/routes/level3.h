/* The level-3 routes. docs/routes-level3.md describes them. */
#ifndef LB_CUDA_ROUTES_LEVEL3_H
#define LB_CUDA_ROUTES_LEVEL3_H

#include "cuda/routes/route.h"
#include "cuda/routes/views.h"

/* tiles.c: any product but a trmm, on the tile kernels. */
lb_route lb_route_tiles;
lblas_status lb_multiply_tiles(lb_gpu *gpu, const lb_product *product);
lblas_status lb_solve_tiles(lb_gpu *gpu, const lb_system *system);

/* triangular.c: halving around gemm, down to the tile kernels. */
lb_route lb_route_trmm, lb_route_trsm;
/* trmm in place, by cuBLAS from a copy of B, which must fit the workspace. */
lb_route lb_route_trmm_copied;

/* thin.c: a small matrix and many vectors. */
lb_route lb_route_thin_product, lb_route_thin_solve;

/* entrywise.c: geam and dgmm; and any product but a trmm, if P's and Q's offsets fit 32 bits. C has
 * fewer than 2^31 elements. */
lb_route lb_route_entrywise, lb_route_short_product;

/* by_gemm.c: symm and hemm through full panels of A; a rank-k update through a full C, which
 * must fit the workspace. */
lb_route lb_route_expanded, lb_route_squared;
lblas_status lb_multiply_by_gemm(lb_gpu *gpu, const lb_product *product);

/* merge.c: finishes a product from the parts that its bare form has left, one after the other. */
lblas_status lb_merge_parts(lb_gpu *gpu, const lb_product *product, const lb_view *first_part,
                            int parts);
/* Writes out the columns of `a` from first_col on, as many as `to` has. */
lblas_status lb_expand(lb_gpu *gpu, lb_type type, const lb_view *a, int64_t first_col,
                       const lb_view *to);

/* The rules' choices within a route. */

typedef struct {
    lb_tile_shape shape;
    int parts;           /* into which the inner dimension is split */
    bool is_direct;      /* the tiles go straight to C, not through the workspace */
    double microseconds; /* an estimate */
} lb_tile_plan;

lb_tile_plan lb_plan_product(const lb_gpu *gpu, const lb_product *product);
double lb_memory_time(const lb_product *x); /* the microseconds that its bytes take to move */
lb_tile_shape lb_plan_solve(const lb_gpu *gpu, const lb_system *system);
bool lb_halves_product(const lb_gpu *gpu, const lb_product *product);
bool lb_halves_system(const lb_system *system);

typedef enum {
    LB_CUBLAS_SYMM,
    LB_CUBLAS_TRMM, /* out of place */
    LB_CUBLAS_RANK_K,
    LB_CUBLAS_RANK_2K,
    LB_EXPANDED,
    LB_SQUARED, /* of a rank-2k update */
    LB_RIVALS
} lb_rival;

/* An estimate in microseconds, to hold against a plan's. Infinite where the tiles always win. */
double lb_rival_time(lb_rival rival, const lb_product *product);

static inline lb_tiling lb_tiling_for(lb_tile_shape shape, lb_type type)
{
    return lb_tiling_of(shape, (int)lb_size_of(type), lb_is_complex(type));
}

/* The tiles that cover C, or its triangle. */
static inline int64_t lb_count_tiles(lb_tiling tiling, const lb_view *c)
{
    int64_t down = lb_ceil_div(c->rows, tiling.rows);
    return c->structure == LB_GENERAL ? down * lb_ceil_div(c->cols, tiling.cols)
                                      : down * (down + 1) / 2;
}

#endif
