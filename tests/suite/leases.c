/* Pools and leases, as every back end shows them. Timing and failures are tests/scripted's part. */
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "core/process.h"
#include "suite/suite.h"

START_TEST(slots_are_made_when_needed_and_reused)
{
    lblas_pool *pool = pool_with(OPTIONS(.streams = 2, .handles = 5), NULL, NULL);
    ck_assert_int_eq(stats_of(pool).max_handles, 2);
    ck_assert_int_eq(stats_of(pool).handles, 0);
    lblas_lease *held[3];
    for (int i = 0; i < 3; i++) {
        expect_ok(lblas_acquire(pool, &held[0]));
        expect_ok(lblas_release(&held[0]));
    }
    ck_assert_int_eq(stats_of(pool).streams, 1);
    expect_ok(lblas_try_acquire(pool, &held[0]));
    expect_ok(lblas_acquire_for(pool, 1, &held[1]));
    expect_status(lblas_try_acquire(pool, &held[2]), LBLAS_BUSY);
    ck_assert_ptr_null(held[2]);
    double start = lb_now();
    expect_status(lblas_acquire_for(pool, 0.02, &held[2]), LBLAS_BUSY);
    ck_assert_double_ge(lb_now() - start, 0.02);
    expect_status(lblas_acquire_for(pool, NAN, &held[2]), LBLAS_INVALID_ARGUMENT);

    lblas_pool_stats stats = stats_of(pool);
    ck_assert(stats.streams == 2 && stats.handles == 2 && stats.leases == 2 && stats.waiters == 0);
    ck_assert(stats.acquired == 5 && stats.waits == 1 && stats.wait_seconds > 0.01);
    ck_assert(on_gpu ? stats.memory >= 8 << 20 : stats.memory == 0);
    expect_status(lblas_pool_destroy(pool), LBLAS_IN_USE);
    expect_ok(lblas_release(&held[0]));
    expect_ok(lblas_release(&held[1]));
    expect_ok(lblas_pool_destroy(pool));
}
END_TEST

START_TEST(options_beat_the_environment_and_are_checked)
{
    lblas_pool *pool =
        pool_with(OPTIONS(.eager = 1, .handles = 2, .workspace = 1 << 20), "LBLAS_STREAMS", "3");
    lblas_pool_stats stats = stats_of(pool);
    ck_assert(stats.streams == 3 && stats.handles == 2 && stats.leases == 0);
    ck_assert_uint_eq(stats.memory, on_gpu ? 3 << 20 : 0);
    expect_ok(lblas_pool_destroy(pool));
    pool = pool_with(OPTIONS(.handles = 4), "LBLAS_HANDLES", "2");
    ck_assert(stats_of(pool).max_streams == 16 && stats_of(pool).max_handles == 4);
    expect_ok(lblas_pool_destroy(pool));

    const lblas_pool_options bad[] = {{0}, OPTIONS(.streams = -1), OPTIONS(.workspace = 100)};
    for (int i = 0; i < 3; i++)
        expect_status(lblas_pool_create(LBLAS_DEVICE_AUTO, &bad[i], &pool), LBLAS_INVALID_ARGUMENT);
    ck_assert_ptr_null(pool);
    expect_status(lblas_pool_create(-7, NULL, &pool), LBLAS_INVALID_ARGUMENT);
    expect_status(lblas_pool_create(1000, NULL, &pool), LBLAS_NO_DEVICE);
}
END_TEST

START_TEST(the_default_pool_is_one_and_keeps_its_options)
{
    lblas_pool *pool;
    lblas_pool *again;
    expect_ok(lblas_pool_default(LBLAS_DEVICE_AUTO, NULL, &pool));
    expect_ok(lblas_pool_default(lblas_device(lease), &OPTIONS(.streams = 16), &again));
    ck_assert_ptr_eq(pool, again);
    ck_assert_int_eq(stats_of(NULL).leases, 1);
    expect_status(lblas_pool_default(LBLAS_DEVICE_AUTO, &OPTIONS(.streams = 3), &again),
                  LBLAS_INVALID_ARGUMENT);
    expect_status(lblas_pool_default(LBLAS_DEVICE_AUTO, &OPTIONS(.eager = 1), &again),
                  LBLAS_INVALID_ARGUMENT);
    expect_status(lblas_pool_destroy(pool), LBLAS_INVALID_ARGUMENT);
}
END_TEST

START_TEST(stale_objects_are_refused_and_harm_no_successor)
{
    lblas_pool *pool = pool_with(OPTIONS(.streams = 1), NULL, NULL);
    lblas_lease *first;
    lblas_lease *second;
    lblas_event *event;
    expect_ok(lblas_acquire(pool, &first));
    lblas_lease *copy = first;
    expect_ok(lblas_release_async(&first, &event));
    expect_status(lblas_release(&first), LBLAS_INVALID_ARGUMENT);
    expect_ok(lblas_acquire(pool, &second));
    expect_status(lblas_release(&copy), LBLAS_INVALID_ARGUMENT);
    expect_status(lblas_dscal(copy, 0, 1, NULL, 1), LBLAS_INVALID_ARGUMENT);
    expect_status(lblas_sync((lblas_lease *)pool), LBLAS_INVALID_ARGUMENT);
    expect_status(lblas_sync((lblas_lease *)&copy), LBLAS_INVALID_ARGUMENT);
    ck_assert_int_eq(lblas_device(copy), LBLAS_DEVICE_AUTO);
    expect_ok(lblas_release(&second));
    expect_ok(lblas_pool_destroy(pool));
    expect_status(lblas_pool_destroy(pool), LBLAS_INVALID_ARGUMENT);
    expect_status(lblas_acquire(pool, &second), LBLAS_INVALID_ARGUMENT);

    lblas_event *event_copy = event;
    expect_ok(lblas_event_sync(event));
    expect_ok(lblas_event_poll(event));
    expect_ok(lblas_event_free(&event));
    expect_status(lblas_event_poll(event_copy), LBLAS_INVALID_ARGUMENT);
    expect_status(lblas_event_free(&event_copy), LBLAS_INVALID_ARGUMENT);
}
END_TEST

START_TEST(a_scope_releases_its_lease)
{
    for (int early = 0; early < 2; early++) {
        LBLAS_AUTO_RELEASE lblas_lease *scoped = NULL;
        expect_ok(lblas_acquire(NULL, &scoped));
        ck_assert_int_eq(stats_of(NULL).leases, 2);
        if (early)
            expect_ok(lblas_release(&scoped));
    }
    ck_assert_int_eq(stats_of(NULL).leases, 1);
}
END_TEST

START_TEST(forks_beyond_the_pool_share_the_parents_stream)
{
    enum { FORKS = 5, N = 1 << 20 };
    double *x = on_device(NULL, sizeof(double[FORKS][N]));
    lblas_pool *pool = pool_with(OPTIONS(.streams = 3), NULL, NULL);
    lblas_lease *parent;
    lblas_lease *child[FORKS];
    expect_ok(lblas_acquire(pool, &parent));
    expect_ok(lblas_fill(parent, x, (int64_t)FORKS * N, &(double){1}, sizeof *x));
    for (ptrdiff_t i = 0; i < FORKS; i++) {
        expect_ok(lblas_fork(parent, &child[i]));
        expect_ok(lblas_dscal(child[i], N, (double)i + 1, x + i * N, 1));
        ck_assert((lblas_stream(child[i]) == lblas_stream(parent)) == (i >= 2 || !on_gpu));
    }
    expect_status(lblas_release(&parent), LBLAS_IN_USE);
    lblas_dscal(child[3], -1, 1, x, 1);
    for (int i = 0; i < FORKS; i++)
        expect_status(lblas_join(&child[i]), i == 3 ? LBLAS_INVALID_ARGUMENT : LBLAS_OK);
    double sum;
    expect_ok(lblas_dasum(parent, (int64_t)FORKS * N, x, 1, &sum));
    ck_assert_double_eq(sum, 15.0 * N);
    expect_status(lblas_sync(parent), LBLAS_INVALID_ARGUMENT);
    expect_refused(parent, lblas_join(&parent), "child");
    expect_ok(lblas_release(&parent));
    expect_ok(lblas_pool_destroy(pool));
}
END_TEST

typedef struct {
    double *x;
    atomic_int calls;
} task;

static void double_it(lblas_status status, lblas_lease *given, void *data)
{
    task *job = data;
    lblas_dscal(given, 1, 2, job->x, 1);
    job->calls += status == LBLAS_OK && lblas_release(&given) == LBLAS_OK ? 1 : 100;
}

START_TEST(a_callback_gets_its_lease_unless_cancelled)
{
    task job = {ON_DEVICE(((double[]){1})), 0};
    lblas_pool *pool = pool_with(OPTIONS(.streams = 1), NULL, NULL);
    lblas_lease *held;
    lblas_request request[3];
    expect_ok(lblas_acquire(pool, &held));
    for (int i = 0; i < 3; i++)
        expect_ok(lblas_acquire_async(pool, double_it, &job, &request[i]));
    expect_ok(lblas_cancel(request[1]));
    expect_ok(lblas_release(&held));
    expect_soon(job.calls == 2);
    expect_status(lblas_cancel(request[0]), LBLAS_BUSY);
    expect_ok(lblas_pool_destroy(pool));
    ck_assert_double_eq(fetched(job.x), 4);
}
END_TEST

START_TEST(the_default_stream_can_be_borrowed)
{
    double *x = ON_DEVICE(((double[]){3, 4}));
    lblas_lease *borrowed;
    expect_ok(lblas_borrow(NULL, NULL, &borrowed));
    expect_ok(lblas_set_math(borrowed, LBLAS_MATH_TF32));
    expect_refused(borrowed, lblas_set_math(borrowed, (lblas_math)9), "math");
    expect_ok(lblas_dnrm2_dev(borrowed, 1, x + 1, 1, x));
    expect_ok(lblas_release(&borrowed));
    ck_assert_double_eq(fetched(x), 4);
}
END_TEST

Suite *leases_suite(void)
{
    Suite *suite = suite_create("leases");
    TCase *tests = add_lease_case(suite, "leases");
    tcase_add_test(tests, slots_are_made_when_needed_and_reused);
    tcase_add_test(tests, options_beat_the_environment_and_are_checked);
    tcase_add_test(tests, the_default_pool_is_one_and_keeps_its_options);
    tcase_add_test(tests, stale_objects_are_refused_and_harm_no_successor);
    tcase_add_test(tests, a_scope_releases_its_lease);
    tcase_add_test(tests, forks_beyond_the_pool_share_the_parents_stream);
    tcase_add_test(tests, a_callback_gets_its_lease_unless_cancelled);
    tcase_add_test(tests, the_default_stream_can_be_borrowed);
    return suite;
}
