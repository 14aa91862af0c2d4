#include "cuda/launch.h"
#include "cuda/routes/level3.h"

extern lb_module lb_module_thin;

/* The kernels are for orders up to 8, 16 and so on. */
static lblas_status launch(lb_gpu *gpu, lb_kernel *kernels, lb_type type, int64_t order,
                           int64_t vectors, const void *params)
{
    lb_grid grid = {.blocks = (unsigned)lb_ceil_div(vectors, LB_THIN_THREADS),
                    .threads = LB_THIN_THREADS};
    return lb_launch(gpu, &kernels[(order > 8) + (order > 16)], type, grid, params);
}

lblas_status lb_route_thin_product(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel kernels[] = {{.module = &lb_module_thin, .name = "thin_product_8"},
                                  {.module = &lb_module_thin, .name = "thin_product_16"},
                                  {.module = &lb_module_thin, .name = "thin_product_32"}};
    lb_product product = lb_product_of(call);
    if (call->routine->id == LB_GEMM)
        product = lb_transpose_product(&product);
    return launch(gpu, kernels, call->type, lb_max(product.p.rows, product.p.cols), product.q.rows,
                  &product);
}

lblas_status lb_route_thin_solve(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel kernels[] = {{.module = &lb_module_thin, .name = "thin_solve_8"},
                                  {.module = &lb_module_thin, .name = "thin_solve_16"}};
    lb_system system = lb_system_of(call);
    return launch(gpu, kernels, call->type, system.t.rows, system.x.rows, &system);
}
