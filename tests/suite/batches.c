/* Batches of one shape. */
#include "core/extent.h"
#include "suite/yard.h"

enum { MOST = 37 };

typedef struct {
    yard y;
    lb_call first; /* the first member */
    lb_batch strided, batch;
    lb_call call; /* what the library gets */
    void *tables[LB_MAX_OPERANDS][MOST];
    void *(*device_tables)[MOST];
    lb_number *scalars;
} batch_trial;

static void set_up(batch_trial *t, const problem *p, int64_t count, random_source *source)
{
    yard_clear(&t->y);
    t->first = p->call;
    t->strided = (lb_batch){.form = LB_STRIDED, .count = count};
    const lb_routine *routine = p->call.routine;
    for (int i = 0; i < routine->operands; i++) {
        const lb_operand_spec *spec = &routine->operand[i];
        lb_operand *a = &t->first.operand[i];
        bool shared = spec->intent == LB_IN && random_below(source, 4) == 0;
        bool unread = p->dev < 2 && lb_is(&p->call.scalar[spec->times], 0);
        t->strided.stride[i] = shared ? 0 : lb_span(a) + random_below(source, 3);
        a->data = yard_place(&t->y, a, count, t->strided.stride[i], unread ? NULL : source);
        for (int64_t k = 0; k < count; k++)
            t->tables[i][p->pad ? count - 1 - k : k] = lb_member_data(&t->first, &t->strided, i, k);
    }
    yard_send(&t->y);
    expect_ok(lblas_upload(lease, t->device_tables, t->tables, sizeof t->tables));

    t->call = t->first;
    t->batch = t->batch.form == LB_STRIDED ? t->strided : (lb_batch){LB_POINTERS, count, {0}};
    for (int i = 0; i < routine->operands; i++) {
        if (t->batch.form == LB_POINTERS)
            t->call.operand[i].data = p->dev ? t->device_tables[i] : t->tables[i];
        if (!lb_is_referenced(&t->call, i) && p->dev < 2)
            t->call.operand[i].data = NULL;
    }
    for (int i = 0; i < routine->scalars && p->dev == 2; i++) {
        lb_number half = lb_number_of(p->call.type, lb_factor(&p->call.scalar[i]) / 2);
        expect_ok(lblas_upload(lease, &t->scalars[i], &half, sizeof half));
        t->call.scalar[i] = lb_quotient(p->call.type, 2, &t->scalars[i], NULL);
    }
}

static lblas_status run(const lb_call *call, const lb_batch *batch)
{
    return catalog_of(call)->invoke_batch[batch->form][call->dev][call->type](lease, call, batch);
}

static void expect_rules(batch_trial *t)
{
    int last = t->call.routine->operands - 1;
    const char *output = t->call.routine->operand[last].name;
    lb_batch batch = t->batch;
    batch.count = -1;
    expect_refused(lease, run(&t->call, &batch), "count");
    batch = t->batch;
    if (batch.form == LB_STRIDED) {
        const int64_t strides[] = {-1, 0, 1, INT64_MAX / 2};
        for (int i = 0; i < COUNT(strides); i++) {
            batch.stride[last] = strides[i];
            expect_refused(lease, run(&t->call, &batch), output);
        }
        lb_call call = t->call;
        call.operand[0].data = lb_member_data(&call, &t->batch, last, MOST - 1);
        expect_refused(lease, run(&call, &t->batch), output);
        expect_message("member 36");
    } else {
        void *const wrong[] = {NULL, t->tables[last][3], t->tables[0][5],
                               (char *)t->tables[last][9] + 1};
        void *sound = t->tables[last][9];
        for (int i = 0; i < COUNT(wrong); i++) {
            t->tables[last][9] = wrong[i];
            expect_refused(lease, run(&t->call, &batch), output);
            expect_message("member 9");
        }
        t->tables[last][9] = t->tables[0][9] = sound;
        expect_refused(lease, run(&t->call, &batch), output);
        t->tables[0][9] = t->y.ours + YARD_BYTES - lb_size_of(t->call.type);
        expect_refused(lease, run(&t->call, &batch), t->call.routine->operand[0].name);
        expect_message("member 9");
    }
    yard_expect_agreement(&t->y, "after refusals");
}

void expect_batches(lb_routine_id id, lb_type type, lb_batch_form form)
{
    static const int sizes[] = {0, 1, 2, 3, 5, 8, 8, 17, 17, 33, 40};
    static const int counts[] = {0, 1, 2, 5, MOST, MOST};
    lease_setup();
    batch_trial t = {.y = yard_open(type), .batch.form = form};
    t.device_tables = on_device(NULL, sizeof t.tables);
    t.scalars = on_device(NULL, sizeof(lb_number[LB_MAX_SCALARS]));
    random_source source = random_seeded(id);
    problem open = problem_of(id, type);
    for (int round = 0; round < 48; round++) {
        problem p = problem_variant(&open, round % problem_variants(&open));
        for (int i = 0; catalog[id].size[i].name; i++)
            *size_in(&p.call, i) = round ? RANDOM_OF(&source, sizes) : 6;
        for (int i = 0; i < p.call.routine->scalars && round; i++)
            if (random_below(&source, 4) == 0)
                p.call.scalar[i] = lb_constant(type, 0);
        if (round % 2)
            problem_scatter(&p, &source);
        p.dev = round % 3;
        ck_assert_ptr_null(problem_shape(&p));
        set_up(&t, &p, round ? RANDOM_OF(&source, counts) : MOST, &source);
        run(&t.call, &t.batch);
        for (int64_t k = 0; k < t.batch.count; k++) {
            lb_call single = t.first;
            for (int i = 0; i < single.routine->operands; i++)
                single.operand[i].data = lb_member_data(&t.first, &t.strided, i, k);
            yard_run_single(&t.y, single);
        }
        char text[PROBLEM_TEXT];
        yard_expect_agreement(&t.y, problem_format(&p, text));
        if (round == 0)
            expect_rules(&t);
    }
    lease_teardown();
}
