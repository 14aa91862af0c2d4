/* Fork, exit and the environment. Each test has a process of its own. */
#include <pthread.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "suite/suite.h"

static void expect_clean_exit(pid_t child)
{
    int outcome = -1;
    ck_assert_int_eq(waitpid(child, &outcome, 0), child);
    ck_assert_msg(outcome == 0, "the child ended with status %#x", (unsigned)outcome);
}

START_TEST(a_child_is_refused_what_it_inherits)
{
    lblas_pool *pool = pool_with(OPTIONS(.streams = 2), NULL, NULL);
    lblas_event *event;
    expect_ok(lblas_acquire(NULL, &lease));
    double *x = ON_DEVICE(((double[]){1}));
    expect_ok(lblas_event_record(lease, &event));
    pid_t child = fork();
    if (child == 0) {
        lblas_lease *fresh;
        bool refused =
            lblas_dscal(lease, 1, 2, x, 1) == LBLAS_FORKED &&
            lblas_release(&lease) == LBLAS_FORKED && lblas_event_sync(event) == LBLAS_FORKED &&
            lblas_acquire(pool, &fresh) == LBLAS_FORKED && lblas_pool_destroy(pool) == LBLAS_FORKED;
        /* The host can start afresh. CUDA cannot. */
        _exit(!refused || lblas_acquire(NULL, &fresh) != (on_gpu ? LBLAS_FORKED : LBLAS_OK));
    }
    expect_clean_exit(child);
    expect_ok(lblas_dscal(lease, 1, 2, x, 1));
    ck_assert_double_eq(fetched(x), 2);
}
END_TEST

static void *work_for_ever(void *argument)
{
    for (int64_t index;;) {
        lblas_lease *own;
        if (lblas_acquire(NULL, &own) != LBLAS_OK)
            return NULL;
        lblas_idamax(own, 1, argument, 1, &index);
        lblas_release_async(&own, NULL);
    }
}

static void keep_lease(lblas_status status, lblas_lease *given, void *data)
{
    (void)status, (void)given, (void)data;
}

START_TEST(a_process_can_exit_with_leases_waiters_and_threads)
{
    setenv("LBLAS_STREAMS", "3", 1);
    expect_ok(lblas_acquire(NULL, &lease));
    double *x = ON_DEVICE(((double[]){1}));
    pthread_t thread;
    for (int i = 0; i < 4; i++)
        ck_assert_int_eq(pthread_create(&thread, NULL, work_for_ever, x), 0);
    expect_soon(stats_of(NULL).acquired > 100);
    expect_ok(lblas_acquire_async(NULL, keep_lease, NULL, NULL));
    exit(0);
}
END_TEST

START_TEST(a_bad_variable_is_named)
{
    static const char *const bad[][2] = {{"LBLAS_DEVICE", "gpu"},  {"LBLAS_STREAMS", "0"},
                                         {"LBLAS_HANDLES", "2x"},  {"LBLAS_GUARDS", "no"},
                                         {"LBLAS_ROUTES", "mine"}, {"LBLAS_LOG", "calls,all"}};
    for (int i = 0; i < 6; i++) {
        setenv(bad[i][0], bad[i][1], 1);
        expect_status(lblas_acquire(NULL, &lease), LBLAS_INVALID_ARGUMENT);
        ck_assert_str_eq(lblas_last_error()->argument, bad[i][0]);
        setenv(bad[i][0], i > 0 ? "" : on_gpu ? "0" : "host", 1);
    }
    expect_ok(lblas_acquire(NULL, &lease));
}
END_TEST

Suite *process_suite(void)
{
    Suite *suite = suite_create("process");
    TCase *tests = add_case(suite, "process");
    tcase_add_test(tests, a_child_is_refused_what_it_inherits);
    tcase_add_exit_test(tests, a_process_can_exit_with_leases_waiters_and_threads, 0);
    tcase_add_test(tests, a_bad_variable_is_named);
    return suite;
}
