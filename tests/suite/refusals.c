/* Each argument of a sound call is spoilt in turn. */
#include "core/extent.h"
#include "suite/conformance.h"

static void expect_refusal(trial *t, const lb_call *call, const char *argument)
{
    char text[PROBLEM_TEXT];
    lblas_status status = invoke(t->lease, call);
    const lblas_error *error = lblas_last_error();
    ck_assert_msg(status == LBLAS_INVALID_ARGUMENT && strcmp(error->argument, argument) == 0,
                  "%s with a bad %s gave %s: %s", problem_format(&t->p, text), argument,
                  lblas_status_name(status), status ? error->message : "");
    ck_assert_str_eq(error->routine, lb_call_name(call));
    expect_status(lblas_sync(t->lease), LBLAS_INVALID_ARGUMENT);
}

static void spoil_options_and_sizes(trial *t)
{
    const catalog_entry *entry = catalog_of(&t->call);
    for (int i = 0; entry->option[i].name; i++) {
        bool takes_all_ops = !lb_is_complex(t->call.type) && entry->option[i].name[0] == 't';
        for (const char *letter = "NTCULRX "; *letter; letter++) {
            lb_call call = t->call;
            *option_in(&call, i) = *letter;
            if (!strchr(takes_all_ops ? "NTC" : entry->option[i].letters, *letter))
                expect_refusal(t, &call, entry->option[i].name);
        }
    }
    for (int i = 0; entry->size[i].name; i++) {
        lb_call call = t->call;
        *size_in(&call, i) = -1;
        expect_refusal(t, &call, entry->size[i].name);
    }
}

static void spoil_stride(trial *t, int i)
{
    const lb_operand_spec *spec = &t->call.routine->operand[i];
    lb_call call = t->call;
    lb_operand *a = &call.operand[i];
    if (!*spec->ld_name)
        return;
    a->ld--; /* from the least that is legal, or from an increment of 1 */
    if (spec->inc != LB_INC_ANY)
        expect_refusal(t, &call, spec->ld_name);
    a->ld = -1;
    if (a->storage != LB_VECTOR || spec->inc == LB_INC_POSITIVE)
        expect_refusal(t, &call, spec->ld_name);
    a->ld = INT64_MAX / 2;
    expect_refusal(t, &call, spec->name);
}

static void spoil_pointer(trial *t, int i)
{
    const lb_routine *routine = t->call.routine;
    lb_call call = t->call;
    lb_operand *a = &call.operand[i];
    a->data = NULL;
    expect_refusal(t, &call, routine->operand[i].name);
    if (lb_is_on_host(&call, i))
        return;
    a->data = (char *)t->call.operand[i].data + lb_size_of(a->type) / 2;
    expect_refusal(t, &call, routine->operand[i].name);

    /* The output, one element into each earlier array. */
    for (int j = 0; j < i && routine->operand[i].intent != LB_IN && call.n > 0; j++) {
        a->data = (char *)call.operand[j].data + lb_size_of(call.type);
        expect_refusal(t, &call, routine->operand[i].name);
    }
    for (int k = 0; k < routine->scalars && call.dev && routine->operand[i].intent != LB_IN; k++) {
        call = t->call;
        /* A complex scalar would run past the allocation of a real result. */
        if (is_tight() && lb_size_of(call.scalar[k].type) > lb_size_of(a->type))
            continue;
        call.scalar[k].den = (char *)a->data + lb_span_bytes(a) - lb_size_of(a->type);
        expect_refusal(t, &call, routine->operand[i].name);
    }
}

void expect_refusals(lb_routine_id id, lb_type type)
{
    trial t = {0};
    expect_ok(lblas_acquire(NULL, &t.lease));
    problem open = problem_of(id, type);
    for (int i = 0; catalog[id].size[i].name; i++)
        *size_in(&open.call, i) = catalog[id].size[i].is_band ? 2 : 7 - i;
    for (int variant = 0; variant < 2 * problem_variants(&open); variant++) {
        problem p = problem_variant(&open, variant / 2);
        p.dev = variant % 2;
        const char *fault = trial_set_up(&t, &p, 0);
        ck_assert_msg(!fault, "%s", fault);
        spoil_options_and_sizes(&t);
        for (int i = 0; i < t.call.routine->operands; i++) {
            spoil_stride(&t, i);
            /* Lower, full and with a diagonal: an array's first elements are then in use. */
            if (variant < 2 && t.call.operand[0].storage != LB_BAND)
                spoil_pointer(&t, i);
        }
        fault = trial_untouched(&t);
        ck_assert_msg(!fault, "%s", fault);
    }
    trial_end(&t);
    expect_ok(lblas_release(&t.lease));
}
