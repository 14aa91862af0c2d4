#include "cuda/routes/elements.h"

#include <string.h>

#include "core/givens.h"
#include "cuda/kernels/elements.h"
#include "cuda/launch.h"

extern lb_module lb_module_elements;

static lb_grid grid_for(const lb_gpu *gpu, int64_t items)
{
    int64_t blocks =
        lb_min(lb_ceil_div(items, LB_ELEMENT_THREADS), (int64_t)32 * gpu->traits->processors);
    return (lb_grid){.blocks = (unsigned)blocks, .threads = LB_ELEMENT_THREADS};
}

lblas_status lb_route_givens(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel kernel = {.module = &lb_module_elements, .name = "givens"};
    lb_givens_params params = {.modified = call->routine->id == LB_ROTMG};
    memcpy(params.cell, call->operand, sizeof params.cell);
    if (call->dev)
        return lb_launch(gpu, &kernel, LB_D, (lb_grid){.threads = 1}, &params);
    lb_givens(params.modified, params.cell);
    return LBLAS_OK;
}

lblas_status lb_gpu_scale_batch(lb_gpu *gpu, const lb_operand *operand, const lb_scalar *scalar,
                                lb_batch_form form, int64_t count, int64_t stride)
{
    static lb_kernel kernel = {.module = &lb_module_elements, .name = "scale"};
    lb_scale_params params = {*operand, *scalar, count, stride, form == LB_POINTERS};
    lb_grid grid = grid_for(gpu, operand->rows * operand->cols);
    grid.blocks_y = (unsigned)lb_min(count, UINT16_MAX);
    return lb_launch(gpu, &kernel, operand->type, grid, &params);
}

lblas_status lb_gpu_scale(lb_gpu *gpu, const lb_operand *operand, const lb_scalar *scalar)
{
    if (operand->type == LB_INDEX) /* only ever an empty reduction's result */
        return lb_gpu_fill(gpu, operand->data, 1, &(int64_t){0}, sizeof(int64_t));
    return lb_gpu_scale_batch(gpu, operand, scalar, LB_STRIDED, 1, 0);
}

lblas_status lb_gpu_copy(lb_gpu *gpu, const lb_operand *to, const lb_operand *from)
{
    static lb_kernel kernel = {.module = &lb_module_elements, .name = "copy"};
    lb_copy_params params = {*to, *from};
    return lb_launch(gpu, &kernel, to->type, grid_for(gpu, to->rows * to->cols), &params);
}

lblas_status lb_gpu_fill(lb_gpu *gpu, void *to, int64_t count, const void *value, size_t size)
{
    static lb_kernel kernel = {.module = &lb_module_elements, .name = "fill"};
    lb_fill_params params = {.to = to, .bytes = count * (int64_t)size};
    for (size_t i = 0; i < sizeof params.pattern; i += size)
        memcpy(params.pattern + i, value, size);
    return lb_launch(gpu, &kernel, LB_D, grid_for(gpu, lb_ceil_div(params.bytes, 16)), &params);
}

lblas_status lb_gpu_quotients(lb_gpu *gpu, const lb_call *call, void *values)
{
    static lb_kernel kernel = {.module = &lb_module_elements, .name = "quotients"};
    lb_quotient_params params = {.values = values};
    memcpy(params.scalar, call->scalar, sizeof params.scalar);
    return lb_launch(gpu, &kernel, call->type,
                     (lb_grid){.threads = (unsigned)call->routine->scalars}, &params);
}
