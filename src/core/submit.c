#include "core/submit.h"

#include "core/failure.h"
#include "core/lease.h"
#include "core/trace.h"

int lb_scalar_arrays(const lb_call *call, lb_operand *cells, lb_array *arrays)
{
    int count = 0;
    for (int i = 0; i < 2 * call->routine->scalars; i++) {
        const lb_scalar *scalar = &call->scalar[i / 2];
        const void *address = i % 2 ? scalar->den : scalar->num;
        if (!address)
            continue;
        cells[i] = lb_block(scalar->type, address, 1, 1, 1);
        arrays[count++] = (lb_array){.name = call->routine->scalar[i / 2].name,
                                     .operand = &cells[i],
                                     .bytes = lb_size_of(scalar->type),
                                     .alignment = lb_size_of(scalar->type)};
    }
    return count;
}

static lblas_status guard_with_scalars(lb_lease *lease, const lb_call *call, lb_array *arrays)
{
    int count = call->routine->operands;
    lb_operand cells[2 * LB_MAX_SCALARS];
    return lb_guard(lease, arrays, count + lb_scalar_arrays(call, cells, arrays + count));
}

lblas_status lb_perform(lb_lease *lease, const lb_call *call, lb_task task)
{
    const lb_backend *backend = lease->device->backend;
    if (task == LB_RUN)
        return backend->run(lease, call);
    if (lb_is_on_host(call, call->routine->operands - 1))
        return LBLAS_OK; /* an empty reduction: its staged result is 0 already */
    lb_scalar factor = lb_output_factor(call);
    return backend->scale(lease, lb_output(call), &factor);
}

lblas_status lb_perform_members(lb_lease *lease, const lb_call *call, const lb_batch *batch,
                                lb_task task)
{
    for (int64_t k = 0; k < batch->count; k++) {
        lb_call member = *call;
        for (int i = 0; i < call->routine->operands; i++)
            if (lb_is_referenced(call, i))
                member.operand[i].data = lb_member_data(call, batch, i, k);
        LB_TRY(lb_perform(lease, &member, task));
    }
    return LBLAS_OK;
}

/* Back ends see host cells only as aligned copies, and a failure leaves the caller's alone. */
__attribute__((noinline)) static lblas_status perform_staged(lb_lease *lease, lb_call *call,
                                                             lb_task task)
{
    const lb_routine *routine = call->routine;
    lb_number staged[LB_MAX_OPERANDS][LB_MAX_CELLS];
    void *callers[LB_MAX_OPERANDS] = {NULL};
    for (int i = 0; i < routine->operands; i++) {
        lb_operand *cells = &call->operand[i];
        if (!lb_is_on_host(call, i))
            continue;
        memset(staged[i], 0, sizeof staged[i]);
        if (routine->operand[i].intent != LB_OUT)
            memcpy(staged[i], cells->data, (size_t)lb_span_bytes(cells));
        if (routine->operand[i].intent != LB_IN)
            callers[i] = cells->data;
        cells->data = staged[i];
    }
    LB_TRY(lb_perform(lease, call, task));
    for (int i = 0; i < LB_MAX_OPERANDS; i++)
        if (callers[i])
            memcpy(callers[i], staged[i], (size_t)lb_span_bytes(&call->operand[i]));
    return LBLAS_OK;
}

static lblas_status carry_out(lb_visit *visit, lb_call *call, lb_task task, lb_array *arrays)
{
    lb_lease *lease = visit->lease;
    const lb_routine *routine = call->routine;
    if (lease->settings->log)
        lb_trace_call(visit, call, NULL);
    if (task < LB_SCALE_OUTPUT)
        return task == LB_REFUSED ? LBLAS_INVALID_ARGUMENT : LBLAS_OK;
    LB_TRY(lb_proceed(visit));
    LB_TRY(call->dev ? guard_with_scalars(lease, call, arrays)
                     : lb_guard(lease, arrays, routine->operands));

    int last = routine->operands - 1;
    if (lb_is_on_host(call, last) && routine->operand[last].intent != LB_IN && task == LB_RUN)
        LB_TRY(lb_may_wait(lease, "use the _dev twin"));
    /* The direction means nothing to nrm2, but cuBLAS and OpenBLAS give 0 for a backward one. */
    if (lb_is_reduction(call) && last == 1 && call->n > 1)
        call->operand[0].ld = lb_abs(call->operand[0].ld);
    lb_drop_lone_strides(call);
    LB_TRY(lb_is_on_host(call, last) ? perform_staged(lease, call, task)
                                     : lb_perform(lease, call, task));
    return lb_settle(lease);
}

lblas_status lb_carry_out(lblas_lease *lease, lb_call *call, lb_task task, lb_array *arrays)
{
    lb_visit visit;
    lblas_status status = lb_find(&visit, lease, lb_call_name(call));
    return lb_leave(&visit, status == LBLAS_OK ? carry_out(&visit, call, task, arrays) : status);
}
