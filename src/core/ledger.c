#include "core/ledger.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/extent.h"
#include "core/guard.h"

/* Earlier regions that are searched before the back end is asked again. */
enum { RECENT_REGIONS = 32 };

lblas_status lb_ledger_open(lb_ledger *ledger, lb_lease *lease, const lb_call *model,
                            const char *kind, int64_t members)
{
    int operands = model->routine->operands;
    *ledger = (lb_ledger){.lease = lease, .model = model, .kind = kind, .output = operands - 1};
    for (int i = 0; i < LB_MAX_OPERANDS; i++)
        ledger->latest[i] = &ledger->none;
    if (members > INT32_MAX)
        return LB_REFUSE("count", "count = %" PRId64 ", but must be below 2^31", members);
    ledger->outputs = malloc((size_t)(members * operands + 1) * sizeof(lb_entry));
    if (!ledger->outputs)
        return LB_NO_HOST_MEMORY();
    ledger->inputs = ledger->outputs + members;
    return LBLAS_OK;
}

void lb_ledger_close(lb_ledger *ledger)
{
    free(ledger->outputs);
    free(ledger->regions);
}

static lblas_status add_region(lb_ledger *ledger, int i, lb_range usable)
{
    if (ledger->region_count == ledger->region_room) {
        int64_t room = 2 * ledger->region_room + RECENT_REGIONS;
        lb_region *regions = realloc(ledger->regions, (size_t)room * sizeof *regions);
        if (!regions)
            return LB_NO_HOST_MEMORY();
        ledger->regions = regions;
        ledger->region_room = room;
        for (int k = 0; k < LB_MAX_OPERANDS; k++)
            ledger->latest[k] = &ledger->none;
    }
    ledger->latest[i] = &ledger->regions[ledger->region_count++];
    *ledger->latest[i] = (lb_region){usable, {UINTPTR_MAX, 0}, i};
    return LBLAS_OK;
}

static lblas_status locate(lb_ledger *ledger, int i, void *data, int64_t bytes)
{
    const char *name = ledger->model->routine->operand[i].name;
    lb_operand a = {.data = data, .type = ledger->model->type};
    uintptr_t start = (uintptr_t)data;
    if (bytes < 0 || start + (uintptr_t)bytes < start)
        return lb_refuse_extent(name);
    int64_t size = lb_size_of(a.type);
    for (int64_t k = ledger->region_count - 1;
         k >= lb_max(0, ledger->region_count - RECENT_REGIONS) && start % (uintptr_t)size == 0; k--) {
        lb_range usable = ledger->regions[k].usable;
        if (start >= usable.start && start + (uintptr_t)bytes <= usable.end) {
            ledger->latest[i] = &ledger->regions[k];
            return LBLAS_OK;
        }
    }
    lb_range usable = {0, UINTPTR_MAX};
    if (ledger->lease->settings->guards != LB_GUARDS_OFF)
        LB_TRY(lb_guard_pointer(
            ledger->lease, &(lb_array){.name = name, .operand = &a, .bytes = bytes, .alignment = size},
            &usable));
    return add_region(ledger, i, usable);
}

lblas_status lb_ledger_locate(lb_ledger *ledger, int64_t member, int i, void *data, int64_t bytes)
{
    lblas_status status = locate(ledger, i, data, bytes);
    if (status != LBLAS_OK)
        lb_describe_member(ledger->kind, member);
    return status;
}

static lb_operand operand_of(const lb_ledger *ledger, const lb_entry *entry)
{
    lb_operand a = ledger->model->operand[entry->operand];
    a.data = (void *)entry->bytes.start; /* NOLINT(performance-no-int-to-ptr) */
    a.ld = entry->ld;
    if (a.structure == LB_GENERAL) {
        a.rows = a.kl = entry->rows;
        a.cols = a.ku = entry->cols;
    }
    return a;
}

static lblas_status check_pair(const lb_ledger *ledger, const lb_entry *output, const lb_entry *other)
{
    if (output->bytes.end <= other->bytes.start || other->bytes.end <= output->bytes.start)
        return LBLAS_OK;
    lb_operand a = operand_of(ledger, output);
    lb_operand b = operand_of(ledger, other);
    if (!lb_overlap(&a, &b))
        return LBLAS_OK;
    const lb_operand_spec *spec = ledger->model->routine->operand;
    const char *name = spec[output->operand].name;
    return LB_REFUSE(name, "%s %d: %s is written, but overlaps %s of %s %d", ledger->kind,
                     output->member, name, spec[other->operand].name, ledger->kind, other->member);
}

static int by_address(const void *left, const void *right)
{
    const lb_entry *a = left;
    const lb_entry *b = right;
    if (a->bytes.start != b->bytes.start)
        return a->bytes.start < b->bytes.start ? -1 : 1;
    return a->member - b->member;
}

static bool is_same(const lb_entry *a, const lb_entry *b)
{
    return a->bytes.start == b->bytes.start && a->bytes.end == b->bytes.end &&
           a->rows == b->rows && a->cols == b->cols;
}

/* Sorts the outputs, and leaves one of each chain. */
static void sort_outputs(lb_ledger *ledger, lb_product *products)
{
    lb_entry *outputs = ledger->outputs;
    int64_t sorted = 1;
    while (sorted < ledger->output_count && by_address(&outputs[sorted - 1], &outputs[sorted]) < 0)
        sorted++;
    if (sorted < ledger->output_count)
        qsort(outputs, (size_t)ledger->output_count, sizeof *outputs, by_address);
    int64_t kept = 0;
    for (int64_t i = 0; i < ledger->output_count && products; i++) {
        if (kept > 0 && is_same(&outputs[kept - 1], &outputs[i])) {
            products[outputs[kept - 1].member].next = outputs[i].member;
            products[outputs[i].member].follows = true;
            kept--;
        }
        outputs[kept++] = outputs[i];
    }
    if (products)
        ledger->output_count = kept;
}

/* Holds an entry against those of the first `count` outputs that start before it ends.
 * reach[i] is the furthest end among outputs 0 to i. */
static lblas_status check_entry(const lb_ledger *ledger, const uintptr_t *reach, int64_t count,
                                const lb_entry *entry)
{
    if (count == 0 || entry->bytes.start >= reach[count - 1] ||
        entry->bytes.end <= ledger->outputs[0].bytes.start)
        return LBLAS_OK;
    int64_t first = 0;
    for (int64_t high = count; first < high;) {
        int64_t middle = (first + high) / 2;
        bool before = reach[middle] <= entry->bytes.start;
        first = before ? middle + 1 : first;
        high = before ? high : middle;
    }
    for (int64_t i = first; i < count && ledger->outputs[i].bytes.start < entry->bytes.end; i++)
        LB_TRY(check_pair(ledger, &ledger->outputs[i], entry));
    return LBLAS_OK;
}

lblas_status lb_ledger_audit(lb_ledger *ledger, lb_product *products)
{
    sort_outputs(ledger, products);
    int64_t count = ledger->output_count;
    if (ledger->lease->settings->guards == LB_GUARDS_OFF || count == 0)
        return LBLAS_OK;
    uintptr_t *reach = malloc((size_t)count * sizeof *reach);
    lblas_status status = reach ? LBLAS_OK : LB_NO_HOST_MEMORY();
    for (int64_t i = 0; i < count && status == LBLAS_OK; i++) {
        uintptr_t end = ledger->outputs[i].bytes.end;
        reach[i] = i > 0 && reach[i - 1] > end ? reach[i - 1] : end;
        status = check_entry(ledger, reach, i, &ledger->outputs[i]);
    }
    for (int64_t i = 0; i < ledger->input_count && status == LBLAS_OK; i++)
        status = check_entry(ledger, reach, count, &ledger->inputs[i]);
    free(reach);
    return status;
}
