/* Makes every call of generic_calls.h in each way, on the device that LBLAS_DEVICE names. Each must
 * leave the same bits as the named function does from C. */
#include <leaseblas.h>
#include <stdio.h>

#include "config.h"
#include "generic/calls.h"
#include "harness/trial.h"

enum { MEMBERS = 2, ROOM = 64 /* numbers, for one operand of one member */ };

typedef struct {
    const char *generic, *named;
    lb_routine_id id;
    lb_type type;
    bool dev;
    call_form form;
} entry;

#define CALL(generic, named, routine, type, dev, form, ...)                                        \
    {#generic, #named, routine, type, dev, form},
#define LIST(generic, named, routine, type, ...) {#generic, #named, routine, type, false, GROUPED},
static const entry entries[] = {
#include "tests/generic_calls.h"
};

static const struct {
    const char *name;
    caller *const *callers;
} ways[] = {
    {"generic, from C", generic_in_c},
#if HAVE_CXX
    {"generic, with std::complex", generic_with_std_complex},
    {"named, with cuComplex", named_with_cu_complex},
#endif
};

/* All that a call reads and writes. */
typedef struct {
    lb_number operand[LB_MAX_OPERANDS][MEMBERS][ROOM];
    lb_number quotient[LB_MAX_SCALARS][2];
    void *table[LB_MAX_OPERANDS][MEMBERS];
} memory;

static lblas_lease *lease;
static memory start, host, *device;

/* Sizes, strides and scalars all differ, so that no two can change places unseen. */
static bool set_up(const entry *e, lb_call *call, lb_batch *batch)
{
    problem p = problem_of(e->id, e->type);
    p = problem_variant(&p, problem_variants(&p) - 1);
    for (int i = 0; catalog[e->id].size[i].name; i++)
        *size_in(&p.call, i) = 5 - i;
    p.dev = e->dev;
    p.pad = 1;
    if (problem_shape(&p))
        return false;
    *call = p.call;
    *batch = (lb_batch){e->form == POINTERS ? LB_POINTERS : LB_STRIDED, MEMBERS, {0}};

    random_source source = random_seeded(e->id);
    memset(&start, 0, sizeof start);
    for (int i = 0; i < call->routine->operands; i++) {
        lb_operand *a = &call->operand[i];
        for (int k = 0; k < MEMBERS; k++) {
            a->data = start.operand[i][k];
            if (call->routine->operand[i].intent != LB_OUT)
                draw_operand(a, false, &source);
            if (catalog[e->id].values[i] == VALUES_ROTM)
                lb_store(a->type, a->data, -1);
            start.table[i][k] = device->operand[i][k];
        }
        batch->stride[i] = (int64_t)sizeof start.operand[i][0] / lb_size_of(a->type);
        a->data = e->form == POINTERS ? (void *)(e->dev ? device : &host)->table[i]
                                      : (lb_is_on_host(call, i) ? &host : device)->operand[i];
    }
    for (int i = 0; i < call->routine->scalars && e->dev; i++) {
        lb_store(call->scalar[i].type, &start.quotient[i][0], 3 + i);
        lb_store(call->scalar[i].type, &start.quotient[i][1], 7);
        call->scalar[i].num = &device->quotient[i][0];
        call->scalar[i].den = &device->quotient[i][1];
    }
    return true;
}

static lblas_status named_in_c(CALLER_PARAMETERS, call_form form)
{
    const catalog_entry *named = catalog_of(call);
    if (form == SINGLE)
        return invoke(lease, call);
    if (form != GROUPED)
        return named->invoke_batch[batch->form][call->dev][call->type](lease, call, batch);
    lb_number list[ROOM];
    named->grouped[call->type].describe(list, 0, call);
    return named->grouped[call->type].invoke(lease, 1, list, plan);
}

typedef struct {
    unsigned char host[sizeof(memory)], device[sizeof(memory)];
} outcome;

/* Without a caller, the named function's. A call that fails or changes nothing has none. */
static bool run(const entry *e, caller *way, bool planned, outcome *after)
{
    lb_call call;
    lb_batch batch;
    if (!set_up(e, &call, &batch))
        return false;
    memcpy(&host, &start, sizeof start);
    lblas_upload(lease, device, &start, sizeof start);
    lblas_plan *plan = NULL;
    if (way)
        way(lease, &call, &batch, planned ? &plan : NULL);
    else
        named_in_c(lease, &call, &batch, planned ? &plan : NULL, e->form);
    if (planned) {
        lblas_plan_run(lease, plan);
        lblas_plan_free(lease, &plan);
    }
    lblas_download(lease, after->device, device, sizeof start);
    memcpy(after->host, &host, sizeof start);
    const unsigned char *before = (const unsigned char *)&start;
    return lblas_sync(lease) == LBLAS_OK && (memcmp(after->host, before, sizeof start) != 0 ||
                                             memcmp(after->device, before, sizeof start) != 0);
}

int main(void)
{
    if (lblas_acquire(NULL, &lease) != LBLAS_OK ||
        lblas_alloc(lease, sizeof *device, (void **)&device) != LBLAS_OK)
        return 1;
    static outcome expected, found;
    int passed = 0;
    int failed = 0;
    for (int i = 0; i < COUNT(entries); i++) {
        const entry *e = &entries[i];
        for (int planned = 0; planned <= (e->form == GROUPED); planned++) {
            bool ran = run(e, NULL, planned, &expected);
            for (int k = 0; k < COUNT(ways); k++) {
                if (ran && run(e, ways[k].callers[i], planned, &found) &&
                    memcmp(&expected, &found, sizeof found) == 0) {
                    passed++;
                    continue;
                }
                printf("FAILED: %s as %s (%s)\n", e->generic, e->named, ways[k].name);
                failed++;
            }
        }
    }
    printf("generic forms on %s: %d passed, %d failed\n", lblas_device_name(lease), passed, failed);
    lblas_free(lease, device);
    return lblas_release(&lease) != LBLAS_OK || failed > 0;
}
