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
    ledger->outputs = lb_buffer_reserve(&lease->buffer[LB_ENTRIES],
                                        (size_t)(members * operands + 1) * sizeof(lb_entry));
    if (!ledger->outputs)
        return LB_NO_HOST_MEMORY();
    ledger->inputs = ledger->outputs + members;
    return LBLAS_OK;
}

static lblas_status add_region(lb_ledger *ledger, int i, lb_addresses usable)
{
    if (ledger->region_count == ledger->region_room) {
        int64_t room = 2 * ledger->region_room + RECENT_REGIONS;
        lb_region *regions =
            lb_buffer_reserve(&ledger->lease->buffer[LB_REGIONS], (size_t)room * sizeof *regions);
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
         k >= lb_max(0, ledger->region_count - RECENT_REGIONS) && start % (uintptr_t)size == 0;
         k--) {
        lb_addresses usable = ledger->regions[k].usable;
        if (start >= usable.start && start + (uintptr_t)bytes <= usable.end) {
            ledger->latest[i] = &ledger->regions[k];
            return LBLAS_OK;
        }
    }
    lb_addresses usable = {0, UINTPTR_MAX};
    if (ledger->lease->settings->guards != LB_GUARDS_OFF)
        LB_TRY(lb_guard_pointer(
            ledger->lease,
            &(lb_array){.name = name, .operand = &a, .bytes = bytes, .alignment = size}, &usable));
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

static lblas_status check_pair(const lb_ledger *ledger, const lb_entry *output,
                               const lb_entry *other)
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
    return a->bytes.start == b->bytes.start && a->bytes.end == b->bytes.end && a->rows == b->rows &&
           a->cols == b->cols;
}

/* Sorts the outputs, and leaves one of each chain. */
static void sort_outputs(lb_ledger *ledger, lb_group_member *products)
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

/* What is known around each sorted output. A run is neighbours that have one leading dimension. */
typedef struct {
    uintptr_t reach; /* the furthest end of this output and those before it */
    int64_t run_end;
    int64_t tallest; /* the most rows of this one and the later ones of its run */
} outlook;

static void survey(const lb_entry *outputs, int64_t count, outlook *around)
{
    for (int64_t i = 0; i < count; i++) {
        uintptr_t end = outputs[i].bytes.end;
        around[i].reach = i > 0 && around[i - 1].reach > end ? around[i - 1].reach : end;
    }
    for (int64_t i = count - 1; i >= 0; i--) {
        bool goes_on = i + 1 < count && outputs[i + 1].ld == outputs[i].ld;
        around[i].run_end = goes_on ? around[i + 1].run_end : i + 1;
        around[i].tallest = lb_max(outputs[i].rows, goes_on ? around[i + 1].tallest : 0);
    }
}

/* Blocks of one matrix all have interleaved addresses, but only those in the entry's rows can meet
 * it. Gives the bytes from this output's start to the next address in such a row. */
static uintptr_t distance_to_rows(const lb_entry *output, int64_t tallest, const lb_entry *entry,
                                  int64_t size)
{
    if (output->ld != entry->ld || entry->cols == 1 || entry->ld == 0)
        return 0;
    int64_t pitch = lb_abs(entry->ld) * size;
    int64_t place =
        ((int64_t)(output->bytes.start - entry->bytes.start) + tallest * size - 1) % pitch;
    place += place < 0 ? pitch : 0;
    return place < (tallest + entry->rows) * size - 1 ? 0 : (uintptr_t)(pitch - place);
}

/* The first index from `first` up to `end` whose key is above the address. Keys never fall. */
static int64_t first_above(const void *keys, size_t spacing, int64_t first, int64_t end,
                           uintptr_t address)
{
    while (first < end) {
        int64_t middle = (first + end) / 2;
        bool above = *(const uintptr_t *)((const char *)keys + (size_t)middle * spacing) > address;
        first = above ? first : middle + 1;
        end = above ? middle : end;
    }
    return first;
}

/* Holds an entry against the first `count` outputs. */
static lblas_status check_entry(const lb_ledger *ledger, const outlook *around, int64_t count,
                                const lb_entry *entry)
{
    const lb_entry *outputs = ledger->outputs;
    if (count == 0 || entry->bytes.start >= around[count - 1].reach ||
        entry->bytes.end <= outputs->bytes.start)
        return LBLAS_OK;
    int64_t size = lb_size_of(ledger->model->type);
    int64_t i = first_above(&around->reach, sizeof *around, 0, count, entry->bytes.start);
    while (i < count && outputs[i].bytes.start < entry->bytes.end) {
        uintptr_t distance = distance_to_rows(&outputs[i], around[i].tallest, entry, size);
        if (distance == 0)
            LB_TRY(check_pair(ledger, &outputs[i++], entry));
        else
            i = first_above(&outputs->bytes.start, sizeof *outputs, i + 1,
                            lb_min(count, around[i].run_end),
                            outputs[i].bytes.start + distance - 1);
    }
    return LBLAS_OK;
}

lblas_status lb_ledger_audit(lb_ledger *ledger, lb_group_member *products)
{
    sort_outputs(ledger, products);
    int64_t count = ledger->output_count;
    if (ledger->lease->settings->guards == LB_GUARDS_OFF || count <= 0)
        return LBLAS_OK;
    outlook *around =
        lb_buffer_reserve(&ledger->lease->buffer[LB_OUTLOOKS], (size_t)count * sizeof *around);
    if (!around)
        return LB_NO_HOST_MEMORY();
    survey(ledger->outputs, count, around);
    for (int64_t i = 0; i < count; i++)
        LB_TRY(check_entry(ledger, around, i, &ledger->outputs[i]));
    for (int64_t i = 0; i < ledger->input_count; i++)
        LB_TRY(check_entry(ledger, around, count, &ledger->inputs[i]));
    return LBLAS_OK;
}
