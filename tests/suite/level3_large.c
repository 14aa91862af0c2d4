/* Level-3 problems on both sides of the thresholds that lie beyond the reach of the reference.
 * cuBLAS is the judge here. */
#include <stdio.h>

#include "core/extent.h"
#include "core/number.h"
#include "harness/trial.h"
#include "suite/level3.h"

enum { VARIANTS_TRIED = 2, POOLS = 3 };

/* Options left open are drawn. Pairs stand on the two sides of one threshold. */
// clang-format off
static const char *const problems[] = {
    /* geam and dgmm */
    "sgeam m=1300 n=500 transa=T", "sgeam m=1301 n=500 transa=T",
    "cgeam m=650 n=1000 transb=C", "cgeam m=651 n=1000 transb=C",
    "sdgmm m=820 n=1000", "sdgmm m=821 n=1000", "zdgmm m=1100 n=1000", "zdgmm m=1101 n=1000",
    "cdgmm m=16 n=52001", "cdgmm m=17 n=52001", "ddgmm m=280001 n=3", "ddgmm m=280001 n=4",
    "dgeam m=330001 n=2 transa=T", "dgeam m=330001 n=3 transa=T",
    /* a thread for each vector */
    "?gemm m=12288 n=15 k=16", "?gemm m=12287 n=15 k=16",
    "?gemm m=18 n=24576 k=32", "dgemm m=19 n=24575 k=32", "dgemm m=24576 n=3 k=33",
    "dgemm m=32768 n=32 k=3", "dgemm m=32769 n=32 k=3", "cgemm m=70001 n=8 k=1",
    "cgemm m=70001 n=9 k=1", "sgemm m=131072 n=1 k=8", "sgemm m=131073 n=1 k=8",
    "?trmm side=L m=13 n=20001 inplace=1", "?trmm side=R m=24577 n=31 inplace=1",
    "?hemm side=L m=21 n=24577", "?trsm side=L m=15 n=5001",
    "ztrsm side=L diag=U m=12 n=2047", "ztrsm side=L diag=U m=12 n=2048",
    "zhemm side=L m=15 n=5631", "zhemm side=L m=15 n=5632",
    "ztrmm side=L m=12 n=14000", "ztrmm side=L m=12 n=14001",
    /* gemm: long sums, narrow results and small products */
    "?gemm m=64 n=50 k=4096", "dgemm m=64 n=50 k=30000", "dgemm m=65 n=50 k=30000",
    "?gemm m=24 n=17 k=30001", "zgemm m=25 n=17 k=30001", "?gemm m=40 n=1 k=20000",
    "dgemm m=48 n=40 k=30001 offset=1", "dgemm m=49 n=40 k=30001 offset=1",
    "dgemm m=3584 n=16 k=1400", "dgemm m=3585 n=16 k=1400", "cgemm m=15001 n=16 k=255",
    "cgemm m=15001 n=16 k=256", "cgemm m=15001 n=17 k=256",
    "?gemm m=300 n=200 k=370", "zgemm m=300 n=200 k=372", "dgemm m=300 n=200 k=1148",
    "dgemm m=300 n=200 k=1150", "sgemm m=900 n=1 k=512", "sgemm m=900 n=1 k=513",
    /* rank-k */
    "?syrk n=3 k=20001", "?syrkx n=30 k=20001", "?her2k n=64 k=9000", "?syr2k n=70 k=9001 offset=1",
    "?syrk n=1001 k=3", "?syrk n=1001 k=17", "zherk n=720 k=4", "zherk n=721 k=4",
    "cherk n=1400 k=16", "cherk n=1401 k=16", "?her2k n=701 k=5", "dsyrk n=1025 k=30",
    "dsyrk n=480 k=400", "dsyrk n=482 k=400", "dsyrkx n=832 k=1000 offset=1",
    "dsyrkx n=834 k=1000 offset=1", "cherk n=1760 k=500", "cherk n=1762 k=500",
    "zherk n=416 k=400", "zherk n=418 k=400", "ssyr2k n=1728 k=20", "ssyr2k n=1730 k=20",
    "dsyr2k n=352 k=400", "dsyr2k n=354 k=400", "dsyr2k n=580 k=400 dev=2",
    "cher2k n=704 k=300", "cher2k n=706 k=300 dev=2", "zher2k n=448 k=400", "zher2k n=450 k=400",
    "zsyr2k n=1448 k=400", "zsyr2k n=1450 k=400",
    /* symm and hemm; the largest in single complex takes several panels */
    "?hemm side=R m=32 n=1100", "?symm side=L m=1100 n=33", "?symm side=L m=40 n=20001",
    "dsymm side=L m=500 n=192", "dsymm side=L m=500 n=194", "dsymm side=L m=500 n=716",
    "chemm side=R m=1024 n=500", "chemm side=R m=1025 n=500 dev=2", "chemm side=L m=2101 n=4001",
    "zhemm side=L m=400 n=160", "zhemm side=L m=400 n=161", "zhemm side=L m=400 n=346",
    "zsymm side=R m=576 n=200", "zsymm side=R m=577 n=200",
    /* trmm */
    "?trmm side=L m=700 n=9", "?trmm side=R m=5001 n=40 inplace=1",
    "?trmm side=R m=2100 n=130 inplace=1 dev=2", "?trmm m=601 n=603 inplace=1", "?trmm m=601 n=603",
    "dtrmm side=L m=60 n=4224 inplace=1", "dtrmm side=L m=60 n=4225 inplace=1",
    "ctrmm side=L m=80 n=1799 inplace=1", "ctrmm side=L m=80 n=1800 inplace=1",
    "dtrmm side=L m=700 n=146", "dtrmm side=L m=700 n=148", "dtrmm side=L m=700 n=1500 inplace=1",
    "ztrmm side=L m=500 n=768 inplace=1", "ztrmm side=L m=500 n=769 inplace=1",
    /* trsm: each height of tile, more slabs than counters, and halving */
    "?trsm side=R m=19 n=1001", "?trsm side=L m=70 n=4224", "?trsm side=L m=70 n=4225",
    "?trsm side=R m=6337 n=130 offset=1", "strsm side=R m=131100 n=65",
    "dtrsm side=L m=1024 n=4100", "dtrsm side=R m=4100 n=1026 dev=2", "ztrsm side=L m=2049 n=2048"};
// clang-format on

/* The memory of the output after the call has run on `runner`, from the trial's data. */
static char *outcome_on(lblas_lease *runner, const trial *t, int part)
{
    size_t bytes = t->part[part].bytes;
    char *after = malloc(bytes);
    ck_assert_ptr_nonnull(after);
    lblas_upload(runner, t->part[part].live, t->part[part].before, bytes);
    invoke(runner, &t->call);
    expect_ok(lblas_download(runner, after, t->part[part].live, bytes));
    expect_ok(lblas_sync(runner));
    return after;
}

/* Whatever cuBLAS leaves as NaN, such as the margins and the other triangle, must stay NaN. */
static bool agree(const lb_call *call, const char *ours, const char *theirs, size_t bytes)
{
    lb_type real = lb_real_type(call->type);
    double largest = 0;
    double error = 0;
    for (size_t at = 0; at < bytes; at += (size_t)lb_size_of(real)) {
        double got = creal(lb_load(real, ours + at));
        double want = creal(lb_load(real, theirs + at));
        if (!isnan(got) != !isnan(want))
            return false;
        largest = fabs(want) > largest ? fabs(want) : largest;
        error = fabs(got - want) > error ? fabs(got - want) : error;
    }
    return largest > 0 && error <= 2 * rounding_allowance(call) * largest;
}

static void expect_like_cublas(const problem *p, uint64_t seed)
{
    static lblas_pool *vendor;
    static lblas_pool *own;
    if (!vendor) {
        vendor = pool_with(OPTIONS(.streams = 1), "LBLAS_ROUTES", "vendor");
        own = pool_with(OPTIONS(.workspace = 1 << 20), "LBLAS_ROUTES", "own");
    }
    trial t = {.lease = lease};
    const char *fault = trial_set_up(&t, p, seed);
    ck_assert_msg(!fault, "%s", fault);
    int part = problem_home(&t.p, p->call.routine->operands - 1);
    size_t bytes = t.part[part].bytes;
    char *expected = NULL;
    lblas_pool *pools[POOLS] = {vendor, NULL, own};
    for (int i = 0; i < POOLS; i++) {
        lblas_lease *runner;
        expect_ok(lblas_acquire(pools[i], &runner));
        char *first = outcome_on(runner, &t, part);
        char *second = i > 0 ? outcome_on(runner, &t, part) : NULL;
        expect_ok(lblas_release(&runner));
        if (!second) {
            expected = first;
            continue;
        }
        char text[PROBLEM_TEXT];
        const char *routes = pools[i] ? "own routes, 1 MiB" : "default routes";
        ck_assert_msg(agree(&t.p.call, first, expected, bytes), "%s, %s: not as cuBLAS",
                      problem_format(p, text), routes);
        ck_assert_msg(!memcmp(first, second, bytes), "%s, %s: a second run gave other bits",
                      problem_format(p, text), routes);
        free(first);
        free(second);
    }
    free(expected);
    trial_end(&t);
}

START_TEST(a_large_problem_comes_out_as_from_cublas)
{
    const char *text = problems[_i];
    random_source source = random_seeded((uint64_t)_i);
    int tried = 0;
    for (const char *letter = "sdcz"; *letter; letter++) {
        char named[PROBLEM_TEXT];
        snprintf(named, sizeof named, "%c%s", *letter, text + 1);
        problem open;
        if ((*text != '?' && *text != *letter) || problem_parse(named, &open))
            continue;
        for (int i = 0; i < VARIANTS_TRIED; i++) {
            problem p = problem_variant(&open, (int)random_below(&source, problem_variants(&open)));
            expect_like_cublas(&p, (uint64_t)tried++);
        }
    }
    ck_assert_msg(tried > 0, "%s is no problem", text);
}
END_TEST

void add_level3_large(Suite *suite)
{
    tcase_add_loop_test(add_lease_case(suite, "large"), a_large_problem_comes_out_as_from_cublas, 0,
                        COUNT(problems));
}
