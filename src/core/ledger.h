/* The guards for thousands of arrays at once. Each allocation is looked up once, and overlaps are
 * found by sorting the outputs, which are each member's last operand. */
#ifndef LB_LEDGER_H
#define LB_LEDGER_H

#include "core/backend.h"
#include "core/failure.h"

typedef struct {
    lb_addresses bytes;
    int64_t rows, cols, ld;
    int32_t member, operand;
} lb_entry;

/* An allocation, as far as it is known, and the part that the arrays use. */
typedef struct {
    lb_addresses usable, used;
    int operand; /* that named it first */
} lb_region;

typedef struct {
    lb_lease *lease;
    const lb_call *model; /* gives each operand its name, type and structure */
    const char *kind;     /* what messages call a member */
    int output;           /* the index of that operand */
    lb_entry *outputs, *inputs;
    int64_t output_count, input_count;
    lb_region *regions;
    int64_t region_count, region_room;
    lb_region *latest[LB_MAX_OPERANDS]; /* for each operand */
    lb_region none;
} lb_ledger;

/* Its memory is the lease's, and lasts until the next one is opened. */
lblas_status lb_ledger_open(lb_ledger *ledger, lb_lease *lease, const lb_call *model,
                            const char *kind, int64_t members);

/* Checks an array's pointer, and makes its region the latest of operand i. */
lblas_status lb_ledger_locate(lb_ledger *ledger, int64_t member, int i, void *data, int64_t bytes);

/* Enters operand i of a member, which is referenced and spans `bytes`. */
static inline lblas_status lb_ledger_enter(lb_ledger *ledger, int64_t member, int i,
                                           const lb_operand *a, int64_t bytes)
{
    lb_addresses own = {(uintptr_t)a->data, (uintptr_t)a->data + (uintptr_t)bytes};
    lb_region *region = ledger->latest[i];
    if (own.start < region->usable.start || own.end > region->usable.end || own.end < own.start ||
        own.start % (uintptr_t)lb_size_of(a->type)) {
        LB_TRY(lb_ledger_locate(ledger, member, i, a->data, bytes));
        region = ledger->latest[i];
    }
    region->used.start = own.start < region->used.start ? own.start : region->used.start;
    region->used.end = own.end > region->used.end ? own.end : region->used.end;
    lb_entry *entry = i == ledger->output ? &ledger->outputs[ledger->output_count++]
                                          : &ledger->inputs[ledger->input_count++];
    *entry = (lb_entry){own, a->rows, a->cols, a->ld, (int32_t)member, i};
    return LBLAS_OK;
}

/* Refuses any overlap with an output. Given products, it allows outputs that are the same, and
 * chains their members in order. With the guards off it only does that. */
lblas_status lb_ledger_audit(lb_ledger *ledger, lb_group_member *products);

#endif
