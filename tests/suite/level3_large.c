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
    "dgeam m=512 n=512 transa=T", "dgeam m=513 n=512 transa=T",
    "sdgmm m=512 n=1024", "sdgmm m=513 n=1024",
    /* a thread for each vector */
    "?gemm m=4096 n=9 k=16", "?gemm m=4095 n=9 k=16",
    "?gemm m=18 n=8192 k=32", "?gemm m=19 n=8191 k=32", "dgemm m=8192 n=3 k=33",
    "zgemm m=65536 n=2 k=17", "zgemm m=65535 n=2 k=17",
    "?trmm side=L m=13 n=4097 inplace=1", "?trmm side=R m=8193 n=31 inplace=1",
    "?hemm side=L m=21 n=8193", "?trsm side=L m=15 n=5001",
    /* gemm: long sums, narrow results and small products */
    "?gemm m=64 n=50 k=4096", "sgemm m=64 n=50 k=4095", "sgemm m=65 n=50 k=4160",
    "?gemm m=16 n=9 k=30001", "zgemm m=17 n=9 k=30001", "?gemm m=40 n=1 k=20000",
    "dgemm m=8192 n=16 k=400", "dgemm m=8193 n=16 k=400", "cgemm m=5001 n=16 k=255",
    "cgemm m=5001 n=16 k=256", "cgemm m=5001 n=17 k=256",
    "?gemm m=200 n=190 k=494", "zgemm m=200 n=190 k=495", "dgemm m=100 n=90 k=512",
    "dgemm m=100 n=90 k=513",
    /* rank-k */
    "?syrk n=3 k=20001", "?syrkx n=30 k=20001", "?her2k n=64 k=9000", "?syr2k n=70 k=9001 offset=1",
    "?syrk n=513 k=24", "?syrk n=513 k=25", "ssyrk n=512 k=24", "?her2k n=701 k=5",
    "?syr2k n=256 k=1500 dev=2", "zher2k n=255 k=1500", "zher2k n=700 k=256", "zher2k n=700 k=255",
    "dsyr2k n=1200 k=256", "dsyr2k n=1201 k=256",
    "dsyrk n=1100 k=96", "dsyrk n=1102 k=96", "dsyrk n=1102 k=94",
    "dsyrkx n=1101 k=1023", "dsyrk n=1101 k=1025", "cherk n=1101 k=255", "cherk n=1101 k=256",
    "zherk n=512 k=640", "zherk n=512 k=641", "zherkx n=1101 k=127", "zherkx n=1101 k=128",
    "zherk n=960 k=128", "zherk n=961 k=128",
    /* symm and hemm */
    "?hemm side=R m=32 n=1100", "?symm side=L m=1100 n=33", "?symm side=L m=40 n=20001",
    "dsymm side=L m=767 n=511", "dsymm side=L m=767 n=512",
    "dsymm side=L m=901 n=900", "dsymm side=L m=901 n=901",
    "dsymm side=L m=384 n=64", "dsymm side=L m=384 n=66",
    "chemm side=R m=1023 n=500", "chemm side=R m=1024 n=500 dev=2",
    "zhemm side=L m=768 n=255", "zhemm side=L m=768 n=256", "zhemm side=R m=256 n=769",
    /* trmm */
    "?trmm side=L m=700 n=9", "?trmm side=R m=5001 n=40 inplace=1",
    "?trmm side=R m=2100 n=130 inplace=1 dev=2", "?trmm m=601 n=603 inplace=1", "?trmm m=601 n=603",
    "dtrmm side=L m=1400 n=96", "dtrmm side=L m=1400 n=98",
    "ztrmm side=L m=255 n=2000 inplace=1", "ztrmm side=L m=256 n=2000 inplace=1",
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
