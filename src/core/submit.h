/* The way of a BLAS call: checks, quick returns, guards, back end. What depends only on the
 * arguments is inline here, where a shim's constant spec folds it to a fraction; submit.c does the
 * rest. */
#ifndef LB_SUBMIT_H
#define LB_SUBMIT_H

#include "core/extent.h"
#include "core/guard.h"
#include "core/number.h"

/* For the function that calls lb_submit. */
#define LB_SHIM static __attribute__((flatten, noinline)) lblas_status

typedef enum { LB_REFUSED, LB_NOTHING, LB_SCALE_OUTPUT, LB_RUN } lb_task;

/* arrays has room for LB_MAX_ARRAYS, and starts with the operands. */
lblas_status lb_carry_out(lblas_lease *lease, lb_call *call, lb_task task, lb_array *arrays);

/* Has the back end do a task, LB_SCALE_OUTPUT or LB_RUN, that has passed the guards. */
lblas_status lb_perform(lb_lease *lease, const lb_call *call, lb_task task);

/* The same for each member of a batch in turn. Any table must be readable here. */
lblas_status lb_perform_members(lb_lease *lease, const lb_call *call, const lb_batch *batch,
                                lb_task task);

/* Makes an array of each number that the call's scalars point to, and counts them. */
int lb_scalar_arrays(const lb_call *call, lb_operand *cells, lb_array *arrays);

/* A lone element has no stride, and a huge one must not reach a 32-bit interface. */
static inline void lb_drop_lone_strides(lb_call *call)
{
    for (int i = 0; i < call->routine->operands; i++)
        if (call->operand[i].storage == LB_VECTOR && call->operand[i].cols == 1)
            call->operand[i].ld = 1;
}

static inline lb_scalar lb_output_factor(const lb_call *call)
{
    const lb_operand_spec *spec = &call->routine->operand[call->routine->operands - 1];
    if (spec->times != LB_NO_SCALAR)
        return call->scalar[spec->times];
    return lb_constant(call->type, spec->intent == LB_OUT ? 0 : 1);
}

/* Netlib's quick returns, for all routines at once: with no input to read, what is left of the
 * formula is the last output's own term. */
static inline lb_task lb_task_of(const lb_call *call)
{
    bool writes = false;
    bool has_input = false;
    bool reads = false;
    int operands = (int)lb_min(call->routine->operands, LB_MAX_OPERANDS);
#pragma GCC unroll 6
    for (int i = 0; i < operands; i++) {
        const lb_operand *operand = &call->operand[i];
        if (lb_is_empty(operand) && call->routine->idle_when_empty)
            return LB_NOTHING;
        lb_intent intent = call->routine->operand[i].intent;
        writes |= intent != LB_IN && !lb_is_empty(operand);
        if (operand->storage != LB_CELLS && (intent == LB_IN || i < operands - 1)) {
            has_input = true;
            reads |= lb_is_referenced(call, i);
        }
    }
    if (!writes)
        return LB_NOTHING;
    if (reads || !has_input || (call->routine->fusion.is_fused && call->n > 0))
        return LB_RUN;
    lb_scalar factor = lb_output_factor(call);
    return lb_is(&factor, 1) ? LB_NOTHING : LB_SCALE_OUTPUT;
}

static inline lb_array lb_array_of(const lb_call *call, int i)
{
    const lb_operand_spec *spec = &call->routine->operand[i];
    const lb_operand *operand = &call->operand[i];
    bool on_host = lb_is_on_host(call, i);
    return (lb_array){.name = spec->name,
                      .operand = operand,
                      .bytes = lb_is_referenced(call, i) ? lb_span_bytes(operand) : 0,
                      .alignment = on_host ? 1 : lb_size_of(operand->type),
                      .on_host = on_host,
                      .written = spec->intent != LB_IN && !on_host,
                      .may_be = spec->may_be};
}

/* checked is what the routine's check made of the call. */
static inline lblas_status lb_submit(lblas_lease *lease, lb_call *call, lblas_status checked)
{
    const lb_routine *spec = call->routine;
    lb_array arrays[LB_MAX_ARRAYS];
    lb_task task = LB_REFUSED;
    if (checked == LBLAS_OK) {
        task = lb_task_of(call);
#pragma GCC unroll 6
        for (int i = 0; i < spec->operands; i++)
            arrays[i] = lb_array_of(call, i);
    }
    call->routine = &lb_routines[spec->id];
    return lb_carry_out(lease, call, task, arrays);
}

#endif
