#include "cuda/routes/outer.h"

#include "cuda/kernels/outer.h"
#include "cuda/routes/patches.h"

extern lb_module lb_module_outer;

/* Tiles leave nothing to add up, so small ones cost nothing and end together. */
enum { TILES_PER_PROCESSOR = 1024 };

lblas_status lb_route_outer(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel rank1 = {.module = &lb_module_outer, .name = "outer1"};
    static lb_kernel rank2 = {.module = &lb_module_outer, .name = "outer2"};
    const lb_operand *a = lb_output(call);
    lb_outer_params params = {.x = lb_strided_of(&call->operand[0]),
                              .y = lb_strided_of(a - 1),
                              .alpha = call->scalar[0],
                              .conjugate =
                                  a->structure == LB_HERMITIAN || call->routine->id == LB_GERC,
                              .real_diagonal = a->structure == LB_HERMITIAN};
    lb_tiling_wish wish = {.tiles = (int64_t)TILES_PER_PROCESSOR * gpu->traits->processors,
                           .threads = LB_TILE_THREADS / 2,
                           .flat = true};
    lb_grid grid = lb_plan_tiling(a, lb_diagonals_of(a, true), wish, &params.a);
    bool is_rank2 = a->structure != LB_GENERAL && call->routine->operands == 3;
    return lb_launch(gpu, is_rank2 ? &rank2 : &rank1, a->type, grid, &params);
}
