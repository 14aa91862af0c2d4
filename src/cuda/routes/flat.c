#include "cuda/routes/flat.h"

#include "cuda/kernels/flat.h"
#include "cuda/launch.h"

extern lb_module lb_module_flat;

lblas_status lb_route_flat_outer(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel kernel = {.module = &lb_module_flat, .name = "flat_outer"};
    lb_flat_outer_params params = {.a = *lb_output(call),
                                   .x = lb_strided_of(&call->operand[0]),
                                   .y = lb_strided_of(&call->operand[1]),
                                   .alpha = call->scalar[0],
                                   .conjugate = call->routine->id == LB_GERC};
    /* A small matrix is spread over all the processors. */
    int64_t passes = lb_ceil_div(params.a.cols, LB_FLAT_THREADS / params.a.rows);
    params.depth = (int)lb_min(lb_ceil_div(passes, gpu->traits->processors),
                               LB_FLAT_DEPTH(lb_size_of(call->type)));
    lb_grid grid = {.blocks = (unsigned)lb_ceil_div(passes, params.depth),
                    .threads = LB_FLAT_THREADS};
    return lb_launch(gpu, &kernel, call->type, grid, &params);
}
