/* Cutting a matrix into tiles for the level-2 kernels. */
#ifndef LB_CUDA_ROUTES_PATCHES_H
#define LB_CUDA_ROUTES_PATCHES_H

#include "cuda/kernels/patches.h"
#include "cuda/launch.h"

typedef struct {
    int64_t tiles;    /* the number to aim for; a small matrix gives fewer */
    unsigned threads; /* in a block, at most; a power of two */
    bool flat;        /* as wide as can be, rather than square */
} lb_tiling_wish;

/* The elements that a matrix stores, roughly. */
double lb_count_elements(const lb_operand *a);

/* Tiles the given diagonals of a, and returns the grid that has a block for each tile. */
lb_grid lb_plan_tiling(const lb_operand *a, lb_diagonals diagonals, lb_tiling_wish wish,
                       lb_patching *tiling);

#endif
