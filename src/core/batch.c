/* The way of a batch. Its members may run in any order, so no output may overlap anything else. */
#include "core/batch.h"

#include <inttypes.h>

#include "core/lease.h"
#include "core/ledger.h"
#include "core/rules.h"
#include "core/submit.h"
#include "core/trace.h"

/* One operand of all members of a strided batch. */
typedef struct {
    lb_array first;
    int64_t step, count; /* the step is in bytes */
} series;

static lblas_status refuse_overlap(const series *out, int64_t j, const series *other, int64_t i)
{
    return LB_REFUSE(out->first.name,
                     "member %" PRId64 ": %s is written, but overlaps %s of member %" PRId64, j,
                     out->first.name, other->first.name, i);
}

/* Holds member i of `other` against the outputs from `least` on whose extents reach it. */
static lblas_status check_member(const series *out, int64_t least, const series *other, int64_t i)
{
    lb_operand a = *other->first.operand;
    lb_operand c = *out->first.operand;
    a.data = (char *)a.data + i * other->step;
    int64_t gap = (intptr_t)a.data - (intptr_t)c.data;
    int64_t step = lb_max(1, out->step);
    for (int64_t j = lb_max(least, (gap - out->first.bytes) / step);
         j < out->count && j * out->step < gap + other->first.bytes; j++) {
        c.data = (char *)out->first.operand->data + j * out->step;
        if (lb_overlap(&a, &c))
            return refuse_overlap(out, j, other, i);
    }
    return LBLAS_OK;
}

static lblas_status check_outputs_apart(const series *out)
{
    /* Members that are slices of one tensor's columns need no search. */
    const lb_operand *c = out->first.operand;
    int64_t column = c->rows * lb_size_of(c->type);
    if (out->count == 1 || out->step >= out->first.bytes ||
        (out->step >= column &&
         (out->count - 1) * out->step + column <= lb_abs(c->ld) * lb_size_of(c->type)))
        return LBLAS_OK;
    return out->step == 0 ? refuse_overlap(out, 1, out, 0) : check_member(out, 1, out, 0);
}

static lblas_status check_apart(const series *out, const series *in)
{
    intptr_t gap = (intptr_t)in->first.operand->data - (intptr_t)out->first.operand->data;
    if (gap >= (out->count - 1) * out->step + out->first.bytes ||
        -gap >= (in->count - 1) * in->step + in->first.bytes)
        return LBLAS_OK;
    /* With equal steps only the distance between two members counts, and both ends see all. */
    int64_t skip = in->step == out->step ? lb_max(1, in->count - 1) : 1;
    for (int64_t i = 0; i < in->count; i += skip)
        LB_TRY(check_member(out, 0, in, i));
    return LBLAS_OK;
}

/* Checks the extent of all members of an array, which lie `stride` elements apart. */
static lblas_status guard_series(lb_lease *lease, lb_array first, int64_t count, int64_t stride,
                                 series *all)
{
    int64_t size = lb_size_of(first.operand->type);
    lb_operand members = lb_block(first.operand->type, NULL, first.bytes / size, count, stride);
    lb_array whole = first;
    whole.bytes = first.bytes > 0 ? lb_span_bytes(&members) : first.bytes;
    LB_TRY(lb_guard(lease, &whole, 1));
    *all = (series){first, count > 1 && first.bytes > 0 ? stride * size : 0, count};
    return LBLAS_OK;
}

static lblas_status guard_strided(lb_lease *lease, const lb_call *call, const lb_batch *batch)
{
    bool finds_overlaps = lease->settings->guards != LB_GUARDS_OFF;
    int last = call->routine->operands - 1;
    series out;
    LB_TRY(guard_series(lease, lb_array_of(call, last), batch->count, batch->stride[last], &out));
    if (finds_overlaps)
        LB_TRY(check_outputs_apart(&out));

    lb_array scalars[2 * LB_MAX_SCALARS];
    lb_operand cells[2 * LB_MAX_SCALARS];
    int inputs = last + lb_scalar_arrays(call, cells, scalars);
    for (int i = 0; i < inputs; i++) {
        int64_t stride = i < last ? batch->stride[i] : 0;
        series in;
        LB_TRY(guard_series(lease, i < last ? lb_array_of(call, i) : scalars[i - last],
                            stride ? batch->count : 1, stride, &in));
        if (finds_overlaps && in.first.bytes > 0)
            LB_TRY(check_apart(&out, &in));
    }
    return LBLAS_OK;
}

/* Whether a table's entries are aligned and within one allocation, and an output's also rise
 * without overlap. If so, gives the addresses that they cover. */
static bool is_plain_table(lb_lease *lease, lb_array array, int64_t count, lb_addresses *covered)
{
    void *const *table = array.operand->data;
    uintptr_t low = (uintptr_t)table[0];
    uintptr_t high = low;
    uintptr_t bits = low;
    bool rises = true;
    for (int64_t k = 1; k < count; k++) {
        uintptr_t address = (uintptr_t)table[k];
        rises &= address > high && address - high >= (uintptr_t)array.bytes;
        low = address < low ? address : low;
        high = address > high ? address : high;
        bits |= address;
    }
    *covered = (lb_addresses){low, high + (uintptr_t)array.bytes};
    lb_operand first = {.data = table[0]};
    array.operand = &first;
    lb_addresses usable;
    return (rises || !array.written) && bits % (uintptr_t)array.alignment == 0 &&
           lb_guard_pointer(lease, &array, &usable) == LBLAS_OK && low >= usable.start &&
           high <= usable.end - (uintptr_t)array.bytes;
}

/* The usual batch, slices of one array for each operand, needs no ledger. */
static bool are_plain_tables(lb_lease *lease, const lb_call *call, int64_t count)
{
    int last = call->routine->operands - 1;
    lb_addresses out;
    lb_addresses in;
    bool plain = is_plain_table(lease, lb_array_of(call, last), count, &out);
    for (int i = 0; i < last && plain; i++)
        plain = !lb_is_referenced(call, i) ||
                (is_plain_table(lease, lb_array_of(call, i), count, &in) &&
                 (in.end <= out.start || out.end <= in.start));
    return plain;
}

static lblas_status enter_members(lb_ledger *ledger, const lb_call *call, const lb_batch *batch)
{
    for (int i = 0; i < call->routine->operands; i++) {
        lb_array array = lb_array_of(call, i);
        lb_operand member = call->operand[i];
        for (int64_t k = 0; k < batch->count && array.bytes > 0; k++) {
            member.data = lb_member_data(call, batch, i, k);
            LB_TRY(lb_ledger_enter(ledger, k, i, &member, array.bytes));
        }
    }
    return lb_ledger_audit(ledger, NULL);
}

static lblas_status guard_tables(lb_lease *lease, const lb_call *call, const lb_batch *batch)
{
    lb_array scalars[2 * LB_MAX_SCALARS];
    lb_operand cells[2 * LB_MAX_SCALARS];
    LB_TRY(lb_guard(lease, scalars, lb_scalar_arrays(call, cells, scalars)));
    for (int i = 0; i < call->routine->operands; i++) {
        lb_array member = lb_array_of(call, i);
        lb_operand entries = lb_block(LB_INDEX, call->operand[i].data, batch->count, 1, 1);
        lb_array table = {.name = member.name,
                          .operand = &entries,
                          .bytes = member.bytes > 0 ? lb_span_bytes(&entries) : member.bytes,
                          .alignment = sizeof(void *),
                          .on_host = !call->dev};
        LB_TRY(lb_guard(lease, &table, 1));
    }
    if (call->dev || lease->settings->guards == LB_GUARDS_OFF ||
        are_plain_tables(lease, call, batch->count))
        return LBLAS_OK;
    lb_ledger ledger;
    LB_TRY(lb_ledger_open(&ledger, lease, call, "member", batch->count));
    return enter_members(&ledger, call, batch);
}

static lblas_status submit(lb_visit *visit, lb_call *call, const lb_batch *batch)
{
    lb_lease *lease = visit->lease;
    const lb_routine *routine = call->routine;
    if (lease->settings->log)
        lb_trace_call(visit, call, batch);
    LB_TRY(routine->check(call));
    for (int i = 0; i < routine->operands; i++) {
        const char *name = routine->operand[i].name;
        if (batch->stride[i] < 0)
            return LB_REFUSE(name, "stride_%s = %" PRId64 ", but must be at least 0", name,
                             batch->stride[i]);
    }
    LB_TRY(lb_check_size((lb_dim){batch->count, "count"}));
    lb_task task = lb_task_of(call);
    if (task == LB_NOTHING || batch->count == 0)
        return LBLAS_OK;
    lb_drop_lone_strides(call);
    LB_TRY(lb_proceed(visit));
    LB_TRY((batch->form == LB_STRIDED ? guard_strided : guard_tables)(lease, call, batch));

    lb_scalar factor = lb_output_factor(call);
    lblas_status status =
        lease->device->backend->run_batch(lease, call, batch, task == LB_RUN ? NULL : &factor);
    LB_TRY(status == LBLAS_BUSY ? lb_perform_members(lease, call, batch, task) : status);
    return lb_settle(lease);
}

lblas_status lb_submit_batch(const char *name, lblas_lease *lease, lb_call *call,
                             const lb_batch *batch)
{
    lb_visit visit;
    lblas_status status = lb_find(&visit, lease, name);
    return lb_leave(&visit, status == LBLAS_OK ? submit(&visit, call, batch) : status);
}
