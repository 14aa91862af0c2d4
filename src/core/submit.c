/* The way of a BLAS call: checks, quick returns, guards, back end. */
#include "core/extent.h"
#include "core/failure.h"
#include "core/guard.h"
#include "core/lease.h"
#include "core/number.h"

typedef enum { NOTHING, SCALE_OUTPUT, RUN } task;

static lb_scalar output_factor(const lb_call *call)
{
    const lb_operand_spec *spec = &call->routine->operand[call->routine->operands - 1];
    if (spec->times != LB_NO_SCALAR)
        return call->scalar[spec->times];
    return lb_constant(call->type, spec->intent == LB_OUT ? 0 : 1);
}

/* Netlib's quick returns, for all routines at once: with no input to read, what is left of the
 * formula is the output's own term. */
static task task_of(const lb_call *call)
{
    bool writes = false;
    bool has_input = false;
    bool reads = false;
    for (int i = 0; i < call->routine->operands; i++) {
        const lb_operand *operand = &call->operand[i];
        if (lb_is_empty(operand) && call->routine->idle_when_empty)
            return NOTHING;
        if (call->routine->operand[i].intent != LB_IN) {
            writes |= !lb_is_empty(operand);
        } else if (operand->storage != LB_CELLS) {
            has_input = true;
            reads |= lb_is_referenced(call, i);
        }
    }
    if (!writes)
        return NOTHING;
    if (reads || !has_input)
        return RUN;
    lb_scalar factor = output_factor(call);
    return lb_is(&factor, 1) ? NOTHING : SCALE_OUTPUT;
}

static lblas_status guard(lb_lease *lease, const lb_call *call)
{
    const lb_routine *routine = call->routine;
    lb_array arrays[LB_MAX_ARRAYS];
    int count = 0;
    for (; count < routine->operands; count++) {
        const lb_operand_spec *spec = &routine->operand[count];
        const lb_operand *operand = &call->operand[count];
        bool on_host = lb_is_on_host(call, count);
        arrays[count] = (lb_array){.name = spec->name,
                                   .operand = lb_is_referenced(call, count) ? operand : NULL,
                                   .alignment = on_host ? 1 : lb_size_of(operand->type),
                                   .on_host = on_host,
                                   .written = spec->intent != LB_IN && !on_host,
                                   .may_be = spec->may_be};
    }
    lb_operand cells[2 * LB_MAX_SCALARS];
    for (int i = 0; call->dev && i < 2 * routine->scalars; i++) {
        const lb_scalar *scalar = &call->scalar[i / 2];
        const void *address = i % 2 ? scalar->den : scalar->num;
        if (!address)
            continue;
        cells[i] = lb_block(scalar->type, address, 1, 1, 1);
        arrays[count++] = (lb_array){.name = routine->scalar[i / 2].name,
                                     .operand = &cells[i],
                                     .alignment = lb_size_of(scalar->type)};
    }
    return lb_guard(lease, arrays, count);
}

static lblas_status perform(lb_lease *lease, const lb_call *call, task task)
{
    const lb_backend *backend = lease->device->backend;
    if (task == RUN)
        return backend->run(lease, call);
    if (lb_is_on_host(call, call->routine->operands - 1))
        return LBLAS_OK; /* an empty reduction: its staged result is 0 already */
    lb_scalar factor = output_factor(call);
    return backend->scale(lease, lb_output(call), &factor);
}

/* Back ends see host cells only as aligned copies, and a failure leaves the caller's alone. */
static lblas_status perform_staged(lb_lease *lease, lb_call *call, task task)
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
    LB_TRY(perform(lease, call, task));
    for (int i = 0; i < LB_MAX_OPERANDS; i++)
        if (callers[i])
            memcpy(callers[i], staged[i], (size_t)lb_span_bytes(&call->operand[i]));
    return LBLAS_OK;
}

static lblas_status submit(lb_visit *visit, lb_call *call)
{
    lb_lease *lease = visit->lease;
    const lb_routine *routine = call->routine;
    LB_TRY(routine->check(call));
    task task = task_of(call);
    if (task == NOTHING)
        return LBLAS_OK;
    LB_TRY(lb_proceed(visit));
    LB_TRY(guard(lease, call));

    int last = routine->operands - 1;
    bool reduces = lb_is_reduction(call);
    if (reduces && !call->dev && task == RUN)
        LB_TRY(lb_may_wait(lease, "use the _dev twin"));
    /* The direction means nothing to nrm2, but cuBLAS and OpenBLAS give 0 for a backward one. */
    if (reduces && last == 1 && call->n > 1)
        call->operand[0].ld = lb_abs(call->operand[0].ld);
    /* A lone element has no stride, and a huge one must not reach a 32-bit interface. */
    for (int i = 0; i <= last; i++)
        if (call->operand[i].storage == LB_VECTOR && call->operand[i].cols == 1)
            call->operand[i].ld = 1;
    LB_TRY(lb_is_on_host(call, last) ? perform_staged(lease, call, task)
                                     : perform(lease, call, task));
    return lb_settle(lease);
}

lblas_status lb_submit(lblas_lease *lease, lb_call *call)
{
    lb_visit visit;
    lblas_status status = lb_find(&visit, lease, lb_call_name(call));
    return lb_leave(&visit, status == LBLAS_OK ? submit(&visit, call) : status);
}
