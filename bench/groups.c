/* Many small products: lists against a loop and cuBLAS's grouped gemm, batches against cuBLAS's. */
#include <stdio.h>

#include "bench.h"
#include "core/extent.h"
#include "core/process.h"

enum { BURST = 8, ROUNDS = 7 };

/* Sides are drawn evenly from the first range whose share a draw falls in. */
typedef struct {
    const char *name;
    struct {
        double share;
        int low, high;
    } range[3];
    int longest_chain; /* of products with one output */
} mix;

static const mix mixes[] = {
    {"4..32", {{1, 4, 32}}, 1},
    {"4..96", {{1, 4, 96}}, 1},
    {"4..256", {{1, 4, 256}}, 1},
    {"DMRG", {{0.45, 1, 16}, {0.9, 17, 128}, {1, 129, 1024}}, 7},
};

typedef struct {
    const bench *b;
    lb_call *calls; /* on the lists' data, and on the loop's */
    lb_call *twins;
    void *problems;
    lblas_plan *plan;
    lb_call call; /* of a batch, with tables on the host, and with tables on the device */
    lb_call listed;
    lb_batch batch;
} work;

static void run_loop(const work *w)
{
    for (int i = 0; i < GROUP_SIZE; i++)
        baseline_run(w->b->base, &w->twins[i], 1);
}

static void run_list(const work *w)
{
    require(catalog[LB_GEMM].grouped[w->calls->type].invoke(w->b->lease, GROUP_SIZE, w->problems,
                                                            NULL));
}

static void run_plan(const work *w)
{
    require(lblas_plan_run(w->b->lease, w->plan));
}

static void run_batch(const work *w)
{
    const lb_call *call = &w->call;
    require(catalog_of(call)->invoke_batch[w->batch.form][call->dev][call->type](w->b->lease, call,
                                                                                 &w->batch));
}

static void run_their_batch(const work *w)
{
    baseline_run_batch(w->b->base, &w->listed, &w->batch);
}

static double seconds_for(const work *w, void (*run)(const work *), int burst, int rounds)
{
    double times[ROUNDS];
    for (int round = 0; round < rounds; round++) {
        require(lblas_sync(w->b->lease));
        double start = lb_now();
        for (int i = 0; i < burst; i++)
            run(w);
        require(lblas_sync(w->b->lease));
        times[round] = (lb_now() - start) / burst;
    }
    return median(times, rounds);
}

/* Three vectors of random data, from which the operands are sliced. Set 1 has its own third. */
static lb_call make_arenas(const bench *b, lb_type type, int64_t elements, int set)
{
    problem open = problem_of(LB_GEAM, type);
    open.call.m = elements;
    open.call.n = 1;
    problem p = problem_variant(&open, 0);
    problem_shape(&p);
    return data_prepare(b->lease, &p, set);
}

/* Gives each operand an offset in its arena, in elements. Returns the longest arena's length. */
static int64_t draw_calls(const mix *m, lb_type type, random_source *source, lb_call *calls,
                          int64_t (*offsets)[3])
{
    int64_t used[3] = {0, 0, 0};
    problem open = problem_of(LB_GEMM, type);
    for (int i = 0, left = 0, which = 0; i < GROUP_SIZE; i++, left--) {
        bool starts = left == 0;
        if (starts) {
            left = 1 + (int)random_below(source, m->longest_chain);
            double draw = random_between(source, 0, 1);
            for (which = 0; draw >= m->range[which].share;)
                which++;
        }
        for (int k = starts ? 0 : 2; k < 3; k++)
            *size_in(&open.call, k) =
                m->range[which].low +
                random_below(source, m->range[which].high - m->range[which].low + 1);
        problem p = problem_variant(&open, (int)random_below(source, problem_variants(&open)));
        problem_shape(&p);
        calls[i] = p.call;
        for (int k = 0; k < 3; k++) {
            offsets[i][k] = k == 2 && !starts ? offsets[i - 1][k] : used[k];
            used[k] = offsets[i][k] + lb_span(&p.call.operand[k]);
        }
    }
    return lb_max(used[0], lb_max(used[1], used[2]));
}

static bool bench_list(const bench *b, const mix *m, lb_type type, random_source *source)
{
    static lb_call calls[2][GROUP_SIZE];
    static int64_t offsets[GROUP_SIZE][3];
    int64_t elements = draw_calls(m, type, source, calls[0], offsets);
    lb_call arenas[2] = {make_arenas(b, type, elements, 0), make_arenas(b, type, elements, 1)};
    work w = {b, calls[0], calls[1],
              .problems = calloc(GROUP_SIZE, catalog[LB_GEMM].grouped[type].size)};
    for (int i = 0; i < GROUP_SIZE; i++) {
        calls[1][i] = calls[0][i];
        for (int k = 0; k < 6; k++)
            calls[k / 3][i].operand[k % 3].data =
                (char *)arenas[k / 3].operand[k % 3].data + offsets[i][k % 3] * lb_size_of(type);
        catalog[LB_GEMM].grouped[type].describe(w.problems, i, &calls[0][i]);
    }
    require(catalog[LB_GEMM].grouped[type].invoke(b->lease, GROUP_SIZE, w.problems, &w.plan));
    run_list(&w);
    run_plan(&w);
    seconds_for(&w, run_loop, 2, 1);
    arenas[0].m = 1024; /* the terms of a sum, for the tolerance */
    bool right = data_agree(b->lease, &arenas[0], &arenas[1]);

    double loop = seconds_for(&w, run_loop, 1, 3);
    double list = seconds_for(&w, run_list, 1, ROUNDS);
    double plan = seconds_for(&w, run_plan, BURST, ROUNDS);
    double theirs =
        m->longest_chain > 1 ? 0 : baseline_time_grouped(b->base, w.twins, GROUP_SIZE, BURST);
    printf("%cgemm %-7s %9.1f %9.1f %8.1f %11.1f", "sdcz"[type], m -> name, 1e6 * loop, 1e6 * list,
           loop / list, 1e6 * plan);
    if (theirs > 0)
        printf(" %10.1f %8.2f", 1e6 * theirs, theirs / plan);
    else
        printf(" %10s %8s", "", "");
    printf("  %s\n", right ? "ok" : "WRONG");
    require(lblas_plan_free(b->lease, &w.plan));
    free(w.problems);
    return right;
}

/* Only timed: the matrices are not fit for solving, and the suite checks results. */
static void bench_batch(const bench *b, const char *text, lb_batch_form form, bool dev)
{
    static void *tables[LB_MAX_OPERANDS][GROUP_SIZE];
    problem open;
    problem_parse(text, &open);
    problem p = problem_variant(&open, 0);
    p.dev = dev;
    problem_shape(&p);
    lb_call arenas = make_arenas(b, p.call.type, GROUP_SIZE * lb_span(&p.call.operand[0]), 0);
    work w = {b, .call = p.call, .batch = {.form = form, .count = GROUP_SIZE}};
    void *(*on_device)[GROUP_SIZE];
    require(lblas_alloc(b->lease, sizeof tables, (void **)&on_device));
    int operands = p.call.routine->operands;
    for (int i = 0; i < operands; i++) {
        w.call.operand[i].data = arenas.operand[i == operands - 1 ? 2 : i].data;
        lb_batch strided = {LB_STRIDED, GROUP_SIZE, {0}};
        strided.stride[i] = lb_span(&p.call.operand[i]);
        for (int k = 0; k < GROUP_SIZE; k++)
            tables[i][k] = lb_member_data(&w.call, &strided, i, k);
        w.batch.stride[i] = form == LB_STRIDED ? strided.stride[i] : 0;
    }
    require(lblas_upload(b->lease, on_device, tables, sizeof tables));
    w.listed = w.call;
    for (int i = 0; i < operands && form == LB_POINTERS; i++) {
        w.listed.operand[i].data = on_device[i];
        w.call.operand[i].data = dev ? on_device[i] : tables[i];
    }
    run_batch(&w);
    bool compared = baseline_run_batch(b->base, &w.listed, &w.batch);
    double ours = seconds_for(&w, run_batch, BURST, ROUNDS);
    printf("%-18s %-21s %9.1f", text,
           form == LB_STRIDED ? "_strided_batched"
           : dev              ? "_batched_dev"
                              : "_batched",
           1e6 * ours);
    if (compared) {
        double theirs = seconds_for(&w, run_their_batch, BURST, ROUNDS);
        printf(" %9.1f %8.2f", 1e6 * theirs, theirs / ours);
    }
    putchar('\n');
    require(lblas_free(b->lease, on_device));
}

int bench_groups(const bench *b, random_source *source)
{
    bool right = true;
    printf("%d products on %s; us for all of them\n", GROUP_SIZE, lblas_device_name(b->lease));
    printf("%-13s %9s %9s %8s %11s %10s %8s\n", "sides", "loop", "grouped", "speedup", "prepared",
           "cublas", "speedup");
    for (lb_type type = LB_S; type <= LB_Z; type++)
        for (int i = 0; i < COUNT(mixes); i++)
            right = bench_list(b, &mixes[i], type, source) && right;

    static const char *const batches[] = {"dgemm m=8",   "zgemm m=61", "sgemv m=20",
                                          "dgemv m=150", "dtrsm m=12", "dtrsm m=70 diag=U"};
    printf("\n%-40s %9s %9s %8s\n", "batch", "lblas", "cublas", "speedup");
    for (int i = 0; i < 3 * COUNT(batches); i++)
        bench_batch(b, batches[i / 3], i % 3 ? LB_POINTERS : LB_STRIDED, i % 3 == 2);
    return !right;
}
