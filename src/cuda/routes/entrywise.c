#include "cuda/launch.h"
#include "cuda/routes/level3.h"

extern lb_module lb_module_entrywise;

static lb_grid grid_for(int64_t threads)
{
    return (lb_grid){.blocks = (unsigned)lb_ceil_div(threads, LB_ENTRYWISE_THREADS),
                     .threads = LB_ENTRYWISE_THREADS};
}

lblas_status lb_route_entrywise(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel kernel = {.module = &lb_module_entrywise, .name = "entrywise"};
    lb_entrywise_params params = {.a = lb_view_of(&call->operand[0]),
                                  .c = lb_view_of(lb_output(call))};
    if (call->routine->id == LB_DGMM) {
        params.x = lb_strided_of(&call->operand[1]);
        params.scales_rows = call->side == 'L';
    } else {
        params.b = lb_view_of(&call->operand[1]);
        params.alpha = call->scalar[0];
        params.beta = call->scalar[1];
    }
    params.band_shift = (params.a.transposed || params.b.transposed) && call->n >= 8 ? 2 : 0;
    int64_t band = 1 << params.band_shift;
    int64_t bytes = call->m * lb_ceil_div(call->n, band) * band * lb_size_of(call->type);
    return lb_launch(gpu, &kernel, call->type, grid_for(lb_ceil_div(bytes, LB_ENTRYWISE_BYTES)),
                     &params);
}

lblas_status lb_route_short_product(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel kernel = {.module = &lb_module_entrywise, .name = "short_product"};
    lb_product product = lb_product_of(call);
    return lb_launch(gpu, &kernel, call->type, grid_for(product.c.rows * product.c.cols), &product);
}
