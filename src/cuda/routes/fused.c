#include "cuda/routes/fused.h"

#include "cuda/kernels/fused.h"
#include "cuda/launch.h"
#include "cuda/routes/reduce.h"

extern lb_module lb_module_fused;

static lb_kernel *kernel_for(lb_routine_id id)
{
    switch (id) {
#define FUSED(routine, routine_id, ...)                                                            \
    case routine_id: {                                                                             \
        static lb_kernel kernel = {.module = &lb_module_fused, .name = #routine};                  \
        return &kernel;                                                                            \
    }
#include "fused_steps.h"
    default: return NULL;
    }
}

static void enter_vector(const lb_call *call, int i, lb_fused_params *params)
{
    if (!lb_is_referenced(call, i))
        return;
    const lb_operand *x = &call->operand[i];
    int times = call->routine->operand[i].times;
    params->vector[i] = lb_strided_of(x);
    params->packed &= x->ld == 1 && (uintptr_t)x->data % LB_PACK_BYTES == 0;
    params->reads |= (unsigned)lb_is_read(call, i) << i;
    params->follows |= (unsigned)lb_follows(call, i) << i;
    if (times != LB_NO_SCALAR)
        params->cancels[times] |= 1U << i;
}

lblas_status lb_route_fused(lb_gpu *gpu, const lb_call *call)
{
    const lb_fusion *fusion = &call->routine->fusion;
    int vectors = call->routine->operands - (fusion->sum != LB_SUM_NONE);
    lb_fused_params params = {.reduce = {.n = call->n, .conjugate = fusion->sum == LB_SUM_DOTC},
                              .packed = true};
    for (int i = 0; i < vectors; i++)
        enter_vector(call, i, &params);
    for (int i = 0; i < call->routine->scalars; i++)
        params.scalar[i] = call->scalar[i];

    lb_grid grid = {.threads = LB_REDUCE_THREADS};
    if (fusion->sum == LB_SUM_NONE) {
        int64_t per_block = (int64_t)LB_FUSED_DEPTH(vectors) * LB_REDUCE_THREADS * LB_PACK_BYTES;
        grid.blocks =
            (unsigned)lb_min(lb_ceil_div(call->n * lb_size_of(call->type), per_block), INT32_MAX);
    } else {
        grid.blocks = lb_reduce_prepare(gpu, call, vectors, &params.reduce);
    }
    if (fusion->divides) {
        params.divisor = lb_workspace_take(gpu, sizeof(double));
        grid.blocks *= grid.blocks > 1 ? 2 : 1;
    }
    LB_TRY(lb_launch(gpu, kernel_for(call->routine->id), call->type, grid, &params));
    return fusion->sum == LB_SUM_NONE ? LBLAS_OK : lb_reduce_collect(gpu, call);
}
