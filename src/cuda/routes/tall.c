/* gemv with many short sums. */
#include "cuda/launch.h"
#include "cuda/routes/matvec.h"

extern lb_module lb_module_tall;

lblas_status lb_route_tall(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel kernel = {.module = &lb_module_tall, .name = "tall"};
    lb_matvec product = lb_matvec_of(call);
    int64_t share = LB_TALL_BYTES / lb_size_of(call->type) * LB_TALL_THREADS;
    lb_grid grid = {.blocks = (unsigned)lb_ceil_div(product.y.size, share),
                    .threads = LB_TALL_THREADS};
    return lb_launch(gpu, &kernel, call->type, grid, &product);
}
