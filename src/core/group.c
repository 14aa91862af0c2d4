#include "core/group.h"

#include <inttypes.h>
#include <leaseblas/batches.h>
#include <stdlib.h>

#include "core/cost.h"
#include "core/lease.h"
#include "core/rules.h"
#include "core/token.h"
#include "core/trace.h"

typedef struct {
    lb_device *device;
    const lb_routine *routine;
    lb_group group;
    int64_t alone;      /* products that the core runs by themselves */
    lb_region *regions; /* to be checked again at each later run */
    int64_t region_count;
} lb_plan;

static lb_call call_of(const lb_plan *plan, const lb_group_member *p)
{
    lb_type type = plan->group.type;
    lb_call call = {.routine = plan->routine,
                    .type = type,
                    .transa = p->transa,
                    .transb = p->transb,
                    .m = p->m,
                    .n = p->n,
                    .k = p->k,
                    .scalar = {{.re = p->alpha[0], .im = p->alpha[1], .type = type},
                               {.re = p->beta[0], .im = p->beta[1], .type = type}},
                    .operand = {{.data = (void *)p->a, .ld = p->lda},
                                {.data = (void *)p->b, .ld = p->ldb},
                                {.data = p->c, .ld = p->ldc}}};
    plan->routine->check(&call);
    return call;
}

static lblas_status read_all(lb_group_builder *builder, const lb_problems *list)
{
    for (; builder->index < list->count; builder->index++) {
        lblas_status status = list->read(builder, list->problems, builder->index);
        if (status != LBLAS_OK && !builder->located)
            lb_describe_member("problem", builder->index);
        LB_TRY(status);
    }
    return lb_ledger_audit(&builder->ledger, builder->products);
}

/* It leaves the plan's products and regions in the lease's buffers. */
static lblas_status build(lb_lease *lease, const lb_problems *list, lb_plan *plan)
{
    *plan = (lb_plan){.device = lease->device,
                      .routine = &lb_routines[list->id],
                      .group = {.type = list->type, .count = list->count}};
    LB_TRY(lb_check_size((lb_dim){list->count, "count"}));
    int64_t size = (int64_t)list->size;
    lb_operand problems = lb_block(LB_BYTE, list->problems, size, list->count, size);
    LB_TRY(lb_guard(lease,
                    &(lb_array){"problems", &problems, lb_span(&problems), 1, true, false, 0}, 1));

    lb_call model = call_of(
        plan, &(lb_group_member){.transa = 'N', .transb = 'N', .lda = 1, .ldb = 1, .ldc = 1});
    lb_group_builder builder = {0};
    LB_TRY(lb_ledger_open(&builder.ledger, lease, &model, "problem", list->count));
    builder.products = plan->group.products =
        lb_buffer_reserve(&lease->buffer[LB_PRODUCTS], lb_group_bytes(list->count));
    if (!builder.products)
        return LB_NO_HOST_MEMORY();
    LB_TRY(read_all(&builder, list));
    lb_tile_totals(builder.products, list->count)[list->count] = 0;
    if (lease->device->backend->plan_group)
        lease->device->backend->plan_group(lease, &plan->group);
    for (int64_t i = 0; i < list->count; i++)
        plan->alone += !builder.products[i].together && builder.products[i].m > 0;
    plan->region_count = lease->settings->guards == LB_GUARDS_OFF ? 0 : builder.ledger.region_count;
    return LBLAS_OK;
}

static bool has_tiles(const lb_group *group)
{
    return lb_tile_totals(group->products, group->count)[group->count] > 0;
}

static void count_work(const lb_plan *plan)
{
    for (int64_t i = 0; i < plan->group.count; i++) {
        lb_call call = call_of(plan, &plan->group.products[i]);
        if (call.m > 0)
            lb_trace_work(lb_call_bytes(&call), lb_call_flops(&call));
    }
}

static lblas_status run(lb_lease *lease, const lb_plan *plan)
{
    if (has_tiles(&plan->group))
        LB_TRY(lease->device->backend->run_group(lease, &plan->group));
    const lb_group_member *p = plan->group.products;
    for (int64_t left = plan->alone; left > 0; p++) {
        if (p->together || p->m == 0)
            continue;
        lb_call call = call_of(plan, p);
        LB_TRY(lb_perform(lease, &call, p->k > 0 ? LB_RUN : LB_SCALE_OUTPUT));
        left--;
    }
    if (lease->settings->log & LB_LOG_PROFILE)
        count_work(plan);
    return lb_settle(lease);
}

static lblas_status build_and_run(lb_visit *visit, const lb_problems *list)
{
    lb_lease *lease = visit->lease;
    LB_TRACE(visit, "count=%" PRId64 " problems=%p", list->count, list->problems);
    lb_plan plan;
    LB_TRY(build(lease, list, &plan));
    return run(lease, &plan);
}

lblas_status lb_group_submit(const char *name, lblas_lease *lease, const lb_problems *list)
{
    lb_visit visit;
    lblas_status status = lb_enter(&visit, lease, name);
    return lb_leave(&visit, status == LBLAS_OK ? build_and_run(&visit, list) : status);
}

static lblas_status make_resident(lb_lease *lease, lb_group *group)
{
    const lb_backend *backend = lease->device->backend;
    size_t bytes = lb_group_bytes(group->count);
    LB_TRY(backend->alloc(lease, false, bytes, &group->resident));
    return backend->transfer(lease, &(lb_transfer){LB_TO_DEVICE, group->resident, group->products,
                                                   bytes, bytes, bytes, 1, true});
}

static lblas_status destroy(lb_lease *lease, lb_plan *plan)
{
    void *resident = plan->group.resident;
    free(plan->group.products);
    free(plan->regions);
    free(plan);
    return resident ? lease->device->backend->free(lease, false, resident) : LBLAS_OK;
}

static lblas_status prepare(lb_lease *lease, const lb_problems *list, lblas_plan **token)
{
    if (!token)
        return LB_REFUSE_NULL("plan");
    LB_TRY(lb_may_wait(lease, "prepare the list before the capture"));
    lb_plan built;
    LB_TRY(build(lease, list, &built));
    lb_plan *plan = malloc(sizeof *plan);
    if (!plan)
        return LB_NO_HOST_MEMORY();
    *plan = built;
    plan->group.products = lb_buffer_take(&lease->buffer[LB_PRODUCTS], lb_group_bytes(list->count));
    plan->regions =
        lb_buffer_take(&lease->buffer[LB_REGIONS], (size_t)plan->region_count * sizeof(lb_region));
    lblas_status status = has_tiles(&plan->group) ? make_resident(lease, &plan->group) : LBLAS_OK;
    if (status == LBLAS_OK && !(*token = lb_token_new(LB_TOKEN_PLAN, plan)))
        status = LBLAS_OUT_OF_MEMORY;
    if (status != LBLAS_OK)
        destroy(lease, plan);
    return status;
}

lblas_status lb_group_prepare(const char *name, lblas_lease *lease, const lb_problems *list,
                              lblas_plan **plan)
{
    if (plan)
        *plan = NULL;
    lb_visit visit;
    lblas_status status = lb_enter(&visit, lease, name);
    return lb_leave(&visit, status == LBLAS_OK ? prepare(visit.lease, list, plan) : status);
}

static lblas_status find_plan(const lb_lease *lease, lblas_plan *token, lb_plan **plan)
{
    LB_TRY(lb_token_find(LB_TOKEN_PLAN, token, (void **)plan));
    if ((*plan)->device == lease->device)
        return LBLAS_OK;
    return LB_REFUSE("plan", "the plan was prepared for another device");
}

static lblas_status run_prepared(lb_visit *visit, lblas_plan *token)
{
    lb_lease *lease = visit->lease;
    LB_TRACE(visit, "plan=%p", (void *)token);
    lb_plan *plan;
    LB_TRY(find_plan(lease, token, &plan));
    for (int64_t i = 0; i < plan->region_count; i++) {
        lb_addresses used = plan->regions[i].used;
        lb_operand bytes = {.data = (void *)used.start}; /* NOLINT(performance-no-int-to-ptr) */
        lb_array array = {.name = plan->routine->operand[plan->regions[i].operand].name,
                          .operand = &bytes,
                          .bytes = (int64_t)(used.end - used.start),
                          .alignment = 1};
        LB_TRY(lb_guard(lease, &array, 1));
    }
    return run(lease, plan);
}

lblas_status lblas_plan_run(lblas_lease *lease, lblas_plan *plan)
{
    lb_visit visit;
    lblas_status status = lb_enter(&visit, lease, __func__);
    return lb_leave(&visit, status == LBLAS_OK ? run_prepared(&visit, plan) : status);
}

static lblas_status free_plan(lb_lease *lease, lblas_plan **token)
{
    if (!token)
        return LB_REFUSE_NULL("plan");
    lb_plan *plan;
    LB_TRY(find_plan(lease, *token, &plan));
    LB_TRY(lb_may_wait(lease, "free the plan after the capture"));
    lb_token_retire(*token);
    *token = NULL;
    return destroy(lease, plan);
}

lblas_status lblas_plan_free(lblas_lease *lease, lblas_plan **plan)
{
    lb_visit visit;
    lblas_status status = lb_enter(&visit, lease, __func__);
    return lb_leave(&visit, status == LBLAS_OK ? free_plan(visit.lease, plan) : status);
}
