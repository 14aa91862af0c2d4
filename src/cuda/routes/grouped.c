/* Lists of products: the small ones in one launch, the others one by one. */
#include "cuda/kernels/grouped.h"
#include "cuda/launch.h"
#include "cuda/routes/scratch.h"
#include "cuda/state.h"

extern lb_module lb_module_grouped;

/* From this many multiply-adds on, cuBLAS's better kernels make up for a call of their own, on a
 * GPU with fast double precision. A tile's one warp would linger over a longer k. */
static const int64_t large_product = 1 << 27, long_k = 2048;

static bool is_small(const lb_group_member *p, int64_t limit)
{
    /* The kernel counts elements in 32 bits. */
    int64_t size = p->m | p->n | p->k;
    int64_t ld = p->ldc | (p->k ? p->lda | p->ldb : 0);
    if (size > 1 << 20 || ld > INT32_MAX || p->k > long_k || (size + 1) * ld > INT32_MAX)
        return false;
    return p->m * p->n * lb_max(p->k, LB_TILE_ROWS) < limit;
}

static int64_t limit_for(const lb_lease *lease, lb_type type)
{
    if (lease->settings->routes != LB_ROUTES_AUTO)
        return lease->settings->routes == LB_ROUTES_OWN ? INT32_MAX : 0;
    /* The kernel works in double, which costs single precision dearly on some GPUs. */
    int64_t slowdown = lb_real_type(type) == LB_S ? lb_device_of(lease)->traits.double_cost / 2 : 1;
    return large_product / (lb_is_complex(type) ? 4 : 1) / lb_max(1, slowdown);
}

void lb_cuda_plan_group(const lb_lease *lease, lb_group *group)
{
    lb_group_member *products = group->products;
    int32_t *totals = lb_tile_totals(products, group->count);
    int64_t limit = limit_for(lease, group->type);
    int64_t total = 0;
    for (int64_t i = 0; i < group->count; i++) {
        lb_group_member *head = &products[i];
        totals[i] = (int32_t)total;
        if (head->follows || head->m == 0)
            continue;
        bool small = is_small(head, limit);
        for (int32_t k = head->next; k && small; k = products[k].next)
            small = is_small(&products[k], limit);
        int64_t tiles = lb_tiles_of(head, lb_is_complex(group->type));
        if (!small || total + tiles > INT32_MAX / 2)
            continue;
        total += tiles;
        head->together = true;
        for (int32_t k = head->next; k; k = products[k].next)
            products[k].together = true;
    }
    totals[group->count] = (int32_t)total;
}

lblas_status lb_cuda_run_group(lb_lease *lease, const lb_group *group)
{
    static lb_kernel kernel = {.module = &lb_module_grouped, .name = "grouped"};
    lb_gpu gpu;
    LB_TRY(lb_gpu_of(lease, &gpu));
    /* A graph may outlive the plan, so it gets a copy of its own. */
    lb_scratch list = {.memory = gpu.capturing ? NULL : group->resident};
    if (!list.memory)
        LB_TRY(lb_scratch_stage(&gpu, group->products, lb_group_bytes(group->count), &list));
    lb_grouped_params params = {list.memory, (int32_t)group->count,
                                lb_tile_totals(group->products, group->count)[group->count]};
    lb_grid grid = {.blocks = (unsigned)lb_ceil_div(params.tiles, LB_GROUPED_WARPS),
                    .threads = 32 * LB_GROUPED_WARPS};
    lblas_status status = lb_launch(&gpu, &kernel, group->type, grid, &params);
    lb_scratch_return(&gpu, &list);
    return status;
}
