#include "cuda/routes/flat.h"

#include "cuda/kernels/flat.h"
#include "cuda/launch.h"
#include "cuda/routes/matvec.h"
#include "cuda/routes/scratch.h"

extern lb_module lb_module_flat;

static lb_grid grid_for(const lb_operand *a, int depth, int64_t most_blocks)
{
    int64_t per_block = LB_FLAT_THREADS / a->rows * depth;
    return (lb_grid){.blocks = (unsigned)lb_min(lb_ceil_div(a->cols, per_block), most_blocks),
                     .threads = LB_FLAT_THREADS};
}

lblas_status lb_route_flat_matvec(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel kernel = {.module = &lb_module_flat, .name = "flat_matvec"};
    lb_flat_matvec_params params = {.product = lb_matvec_of(call), .counter = gpu->counters};
    const lb_operand *a = &params.product.a;
    lb_grid grid = grid_for(a, LB_FLAT_DEPTH(lb_size_of(a->type)),
                            (int64_t)LB_FLAT_RESIDENT * gpu->traits->processors);
    lb_scratch sums;
    LB_TRY(lb_scratch_take(gpu, grid.blocks * a->rows * lb_size_of(a->type), &sums));
    params.sums = sums.memory;
    lblas_status status = lb_launch(gpu, &kernel, a->type, grid, &params);
    lb_scratch_return(gpu, &sums);
    return status;
}

lblas_status lb_route_flat_outer(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel kernel = {.module = &lb_module_flat, .name = "flat_outer"};
    lb_flat_outer_params params = {.a = *lb_output(call),
                                   .x = lb_strided_of(&call->operand[0]),
                                   .y = lb_strided_of(&call->operand[1]),
                                   .alpha = call->scalar[0],
                                   .conjugate = call->routine->id == LB_GERC};
    /* A small matrix is spread over all the processors. */
    int64_t depth = lb_ceil_div(grid_for(&params.a, 1, INT32_MAX).blocks, gpu->traits->processors);
    params.depth = (int)lb_min(depth, LB_FLAT_DEPTH(lb_size_of(call->type)));
    return lb_launch(gpu, &kernel, call->type, grid_for(&params.a, params.depth, INT32_MAX),
                     &params);
}
