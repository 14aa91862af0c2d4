#include "cuda/launch.h"
#include "cuda/routes/level3.h"

extern lb_module lb_module_entrywise;

lblas_status lb_route_entrywise(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel kernel = {.module = &lb_module_entrywise, .name = "entrywise"};
    lb_entrywise_params params = {.a = lb_view_of(&call->operand[0]),
                                  .c = lb_view_of(lb_output(call))};
    if (call->routine->id == LB_DGMM) {
        params.x = call->operand[1];
        params.scales_rows = call->side == 'L';
    } else {
        params.b = lb_view_of(&call->operand[1]);
        params.alpha = call->scalar[0];
        params.beta = call->scalar[1];
    }
    lb_grid grid = {.blocks = (unsigned)lb_ceil_div(call->m * call->n, LB_ENTRYWISE_THREADS),
                    .threads = LB_ENTRYWISE_THREADS};
    return lb_launch(gpu, &kernel, call->type, grid, &params);
}
