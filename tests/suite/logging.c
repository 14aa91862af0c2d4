/* LBLAS_LOG. Each test runs its calls in a child, whose stderr it reads after the exit. */
#include <regex.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "harness/trial.h"
#include "suite/suite.h"

static char output[1 << 16];

static void make_calls(void)
{
    double *x;
    double sum;
    lblas_lease *recorder;
    lblas_graph *graph;
    lblas_acquire(NULL, &lease);
    lblas_alloc(lease, 64 * sizeof *x, (void **)&x);
    lblas_fill(lease, x, 64, &(double){1}, sizeof *x);
    for (int i = 0; i < 3; i++)
        lblas_dgemm(lease, 'n', 'T', 2, 3, 4, 0.5, x, 2, x, 3, 0, x + 16, 5);
    lblas_dnrm2(lease, 2, x, -1, &sum);
    lblas_dscal(lease, -1, 2, x, 1);
    lblas_dgemv_strided_batched(lease, 'N', 2, 2, 1, x, 2, 0, x, 1, 0, 0, x + 32, 1, 2, 7);
    lblas_record_begin(NULL, &recorder);
    lblas_daxpy_dev(recorder, 2, (lblas_dscalar){-1, x, x + 1}, x, 1, x + 8, 1);
    lblas_record_end(&recorder, &graph);
    lblas_replay(lease, graph);
    lblas_graph_free(&graph);
    lblas_free(lease, x);
    lblas_release(&lease);
}

static void run_with(const char *log, void (*calls)(void))
{
    FILE *file = tmpfile();
    ck_assert_ptr_nonnull(file);
    pid_t child = fork();
    if (child == 0) {
        setenv("LBLAS_LOG", log, 1);
        dup2(fileno(file), STDERR_FILENO);
        calls();
        exit(0);
    }
    int outcome = -1;
    ck_assert(waitpid(child, &outcome, 0) == child && outcome == 0);
    rewind(file);
    output[fread(output, 1, sizeof output - 1, file)] = '\0';
    fclose(file);
}

static void expect_line(const char *pattern)
{
    regex_t regex;
    ck_assert_int_eq(regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE | REG_NOSUB), 0);
    ck_assert_msg(regexec(&regex, output, 0, NULL, 0) == 0, "no %s in\n%.1500s", pattern, output);
    regfree(&regex);
}

#define ADDRESS "0x[0-9a-f]+"
#define PLACE " on (host|device 0)"

START_TEST(each_call_is_logged_with_its_arguments_and_route)
{
    run_with("calls", make_calls);
    expect_line(
        "^LeaseBLAS\\[[0-9]+\\]: lblas_dgemm transa=N transb=T m=2 n=3 k=4 alpha=0.5 a=" ADDRESS
        " lda=2 b=" ADDRESS " ldb=3 beta=0 c=" ADDRESS " ldc=5 via [A-Za-z0-9_+]+" PLACE "$");
    expect_line(on_gpu ? "incx=-1 result=" ADDRESS " via nrm2"
                       : "incx=-1 result=" ADDRESS " via CBLAS");
    expect_line("lblas_dscal n=-1 .*" PLACE ": LBLAS_INVALID_ARGUMENT$");
    expect_line("lblas_dgemv_strided_batched .* incy=1 stride_y=2 count=7 via");
    expect_line("lblas_daxpy_dev n=2 alpha=-1\\*\\[" ADDRESS "\\]/\\[" ADDRESS "\\] .*: recorded$");
    expect_line("lblas_fill to=" ADDRESS " count=64 size=8");
    expect_line("lblas_replay graph=");
    ck_assert_ptr_null(strstr(output, "GFLOP/s"));
}
END_TEST

/* Either side of those thresholds of level 2 that are the same on every GPU. */
static const struct {
    const char *call, *route;
} routed[] = {
    {"dtrmv n=2048", "gather_rows"},
    {"dtrmv n=2049", "matvec_rows+matvec_add"},
    {"dsbmv n=2048 k=30", "gather_both"},
    {"dsbmv n=2049 k=30", "bandvec"},
    {"dsbmv n=2049 k=31", "gather_both"},
    {"dgbmv m=131071 kl=3 ku=9", "gather_rows"},
    {"dgbmv m=131072 kl=3 ku=9", "bandvec"},
    {"dgbmv m=32870 n=70 kl=32 ku=9 beta=2", "gather_rows"},
    {"dgbmv m=32871 n=70 kl=32 ku=9 beta=2", "scale+gather_rows"},
    {"dgemv m=32767 n=1", "gather_rows"},
    {"dgemv m=32768 n=1", "tall"},
    {"dger m=128 n=70", "flat_outer"},
    {"dger m=129 n=70", "outer1"},
};

static void make_routed_calls(void)
{
    lblas_acquire(NULL, &lease);
    trial t = {.lease = lease};
    for (int i = 0; i < COUNT(routed); i++) {
        problem open;
        problem_parse(routed[i].call, &open);
        problem p = problem_variant(&open, 0);
        trial_set_up(&t, &p, 0);
        invoke(lease, &t.call);
    }
    trial_end(&t);
    lblas_release(&lease);
}

START_TEST(a_call_takes_the_route_that_the_manual_gives)
{
    run_with("calls", make_routed_calls);
    const char *at = output;
    for (int i = 0; i < COUNT(routed); i++) {
        char route[64];
        at = strstr(at + 1, " via ");
        ck_assert(at && sscanf(at, " via %63s", route) == 1);
        ck_assert_str_eq(route, on_gpu ? routed[i].route : "CBLAS");
    }
}
END_TEST

START_TEST(the_profile_counts_the_calls_that_ran)
{
    run_with("profile,nvtx", make_calls);
    expect_line(": routine +calls +seconds +us/call +GB/s +GFLOP/s$");
    expect_line(": lblas_dgemm +3( +[0-9.e+-]{2,}){4}$");
    expect_line(": lblas_dnrm2 +1( +[0-9.e+-]{2,}){3} +-$");
    expect_line(": lblas_replay +1 ");
    ck_assert(!strstr(output, "dscal") && !strstr(output, "daxpy") && !strstr(output, "alpha"));
}
END_TEST

START_TEST(nothing_is_printed_unless_asked_for)
{
    run_with("", make_calls);
    ck_assert_str_eq(output, "");
}
END_TEST

Suite *logging_suite(void)
{
    Suite *suite = suite_create("logging");
    TCase *tests = add_case(suite, "logging");
    tcase_add_test(tests, each_call_is_logged_with_its_arguments_and_route);
    tcase_add_test(tests, a_call_takes_the_route_that_the_manual_gives);
    tcase_add_test(tests, the_profile_counts_the_calls_that_ran);
    tcase_add_test(tests, nothing_is_printed_unless_asked_for);
    return suite;
}
