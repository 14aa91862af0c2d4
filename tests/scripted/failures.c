/* Failing resources, a full device and a dead one. */
#include <pthread.h>

#include "core/process.h"
#include "scripted/script.h"

static lblas_pool *pool;
static atomic_int failures, callbacks;

static bool note(lblas_status status)
{
    /* A failure of malloc or pthread_create reads as a lack of memory. */
    if (status != LBLAS_OK)
        failures += status == script.failure || status == LBLAS_OUT_OF_MEMORY ? 1 : 1000;
    return status == LBLAS_OK;
}

static void use_and_release(lblas_status status, lblas_lease *given, void *data)
{
    (void)data;
    if (note(status)) {
        work_on(given);
        note(lblas_release(&given));
    }
    callbacks++;
}

static void use_events_and_forks(lblas_lease *own)
{
    void *memory;
    lblas_event *event;
    lblas_lease *child[2] = {NULL, NULL};
    if (note(lblas_alloc(own, 8, &memory)))
        while (!note(lblas_free(own, memory)))
            continue;
    if (note(lblas_event_record(own, &event))) {
        note(lblas_event_wait(own, event));
        note(lblas_event_free(&event));
    }
    for (int i = 0; i < 2; i++)
        if (note(lblas_fork(own, &child[i])))
            note(work_on(child[i]));
    for (int i = 0; i < 2; i++)
        if (child[i])
            note(lblas_join(&child[i]));
    note(lblas_sync(own));
}

static void use_a_graph(lblas_lease *own)
{
    lblas_lease *recorder;
    lblas_graph *graph;
    if (!note(lblas_record_begin(pool, &recorder)))
        return;
    note(work_on(recorder));
    if (note(lblas_record_end(&recorder, &graph)))
        note(lblas_replay(own, graph));
    note(lblas_graph_free(&graph));
}

/* Touches every resource, and cleans up as a careful program would. */
static void use_everything(int eager)
{
    if (!note(lblas_pool_create(0, &OPTIONS(.streams = 2, .eager = eager), &pool)))
        return;
    lblas_lease *own;
    lblas_event *done;
    script_stream stream = {0};
    if (note(lblas_acquire(pool, &own))) {
        use_events_and_forks(own);
        use_a_graph(own);
        note(work_on(own));
        note(lblas_release_async(&own, &done));
        if (done && note(lblas_event_sync(done)))
            note(lblas_event_free(&done));
    }
    callbacks = 0;
    lblas_status status = lblas_borrow(pool, &stream, &own);
    use_and_release(status, own, NULL);
    if (note(lblas_acquire_async(pool, use_and_release, NULL, NULL)))
        while (callbacks < 2)
            usleep(100);
    note(lblas_pool_destroy(pool));
}

START_TEST(each_resource_call_fails_in_turn)
{
    script.failure = _i % 2 ? LBLAS_OUT_OF_MEMORY : LBLAS_PROVIDER_ERROR;
    script.delay = 1e-4;
    int noticed = 0;
    int turn = 1;
    for (int left = 0; left == 0; turn++) {
        failures = 0;
        script.countdown = turn;
        use_everything(_i / 2);
        left = atomic_exchange(&script.countdown, 0);
        ck_assert_msg(failures < 1000, "turn %d: an unexpected status", turn);
        ck_assert_msg(script.objects == 0, "turn %d: %d objects leaked", turn, script.objects);
        ck_assert(left == 0 || failures == 0);
        noticed += failures > 0;
    }
    /* Those that go unnoticed are slots that the pool could do without. */
    ck_assert_int_gt(turn, 40);
    ck_assert_int_gt(noticed, turn - 10);
}
END_TEST

static void *acquire_and_release(void *outcome)
{
    lblas_lease *own;
    lblas_status status = lblas_acquire(pool, &own);
    if (own)
        lblas_release(&own);
    *(atomic_int *)outcome = 1 + (int)status;
    return NULL;
}

START_TEST(a_full_device_leaves_the_pool_its_slots)
{
    pool = pool_with(OPTIONS(.streams = 4), NULL, NULL);
    script.full = true;
    expect_status(lblas_acquire(pool, &lease), LBLAS_OUT_OF_MEMORY);
    script.full = false;
    expect_ok(lblas_acquire(pool, &lease));
    script.full = true;

    lblas_lease *second;
    expect_status(lblas_try_acquire(pool, &second), LBLAS_BUSY);
    expect_ok(lblas_fork(lease, &second));
    expect_ok(lblas_join(&second));
    pthread_t thread;
    atomic_int outcome = 0;
    ck_assert_int_eq(pthread_create(&thread, NULL, acquire_and_release, &outcome), 0);
    expect_ok(lblas_acquire_async(pool, use_and_release, NULL, NULL));
    expect_soon(stats_of(pool).waiters == 2);
    usleep(300000);
    expect_ok(lblas_release(&lease));
    pthread_join(thread, NULL);
    expect_soon(callbacks == 1);
    ck_assert(outcome == 1 + LBLAS_OK && failures == 0);

    /* Waiting for oneself ends with the true cause, and memory that comes back is used. */
    expect_ok(lblas_acquire(pool, &lease));
    set_patience(pool, 0.1);
    expect_status(lblas_acquire(pool, &second), LBLAS_OUT_OF_MEMORY);
    script.full = false;
    expect_ok(lblas_acquire(pool, &second));
    ck_assert_int_eq(stats_of(pool).streams, 2);
}
END_TEST

static void *wait_for_event(void *event)
{
    note(lblas_event_sync(event));
    return NULL;
}

/* With loop index 0, only the waiters themselves can find out. */
START_TEST(a_fault_wakes_every_waiter_of_every_pool)
{
    enum { THREADS = 5 };
    script.failure = LBLAS_DEVICE_FAULT;
    pool = pool_with(OPTIONS(.streams = 1), NULL, NULL);
    lblas_pool *other = pool_with(OPTIONS(.streams = 1), NULL, NULL);
    lblas_lease *held;
    lblas_event *event;
    script_hold();
    expect_ok(lblas_acquire(pool, &lease));
    expect_ok(lblas_acquire(other, &held));
    expect_ok(work_on(lease));
    expect_ok(lblas_event_record(lease, &event));
    pthread_t threads[THREADS + 1];
    atomic_int outcome[THREADS] = {0};
    for (int i = 0; i < THREADS; i++) {
        ck_assert_int_eq(pthread_create(&threads[i], NULL, acquire_and_release, &outcome[i]), 0);
        expect_ok(lblas_acquire_async(i % 2 ? pool : other, use_and_release, NULL, NULL));
    }
    if (_i)
        ck_assert_int_eq(pthread_create(&threads[THREADS], NULL, wait_for_event, event), 0);
    expect_soon(stats_of(pool).waiters + stats_of(other).waiters == 2 * THREADS);

    double start = lb_now();
    script.dead = true;
    for (int i = 0; i < THREADS + _i; i++)
        pthread_join(threads[i], NULL);
    expect_soon(callbacks == THREADS);
    ck_assert_double_lt(lb_now() - start, 5);
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(outcome[i], 1 + LBLAS_DEVICE_FAULT);
    ck_assert_int_eq(failures, THREADS + _i);

    expect_status(lblas_release(&lease), LBLAS_DEVICE_FAULT);
    ck_assert_str_eq(lblas_last_error()->provider_name, "SCRIPTED_FAULT");
    lblas_release(&held);
    expect_status(lblas_try_acquire(pool, &lease), LBLAS_DEVICE_FAULT);
    expect_ok(lblas_event_free(&event));
    expect_ok(lblas_pool_destroy(pool));
    expect_ok(lblas_pool_destroy(other));
    ck_assert_int_eq(script.objects, 0);
}
END_TEST

START_TEST(the_event_of_a_release_carries_a_later_fault)
{
    lblas_event *done;
    script_hold();
    expect_ok(lblas_acquire(NULL, &lease));
    expect_ok(work_on(lease));
    expect_ok(lblas_release_async(&lease, &done));
    expect_status(lblas_event_poll(done), LBLAS_BUSY);
    script.dead = true;
    expect_status(lblas_event_poll(done), LBLAS_DEVICE_FAULT);
    expect_ok(lblas_event_free(&done));
}
END_TEST

static void release_on_failure(const lblas_error *error, void *data)
{
    (void)error, (void)data;
    lblas_set_error_handler(NULL, NULL);
    lblas_release(&lease);
}

START_TEST(an_error_handler_may_release_the_lease)
{
    expect_ok(lblas_acquire(NULL, &lease));
    lblas_set_error_handler(release_on_failure, NULL);
    script.dead = true;
    expect_status(lblas_sync(lease), LBLAS_DEVICE_FAULT);
    ck_assert_int_eq(stats_of(NULL).leases, 0);
}
END_TEST

Suite *failures_suite(void)
{
    Suite *suite = suite_create("failures");
    TCase *tests = add_case(suite, "failures");
    tcase_add_loop_test(tests, each_resource_call_fails_in_turn, 0, 4);
    tcase_add_test(tests, a_full_device_leaves_the_pool_its_slots);
    tcase_add_loop_test(tests, a_fault_wakes_every_waiter_of_every_pool, 0, 2);
    tcase_add_test(tests, the_event_of_a_release_carries_a_later_fault);
    tcase_add_test(tests, an_error_handler_may_release_the_lease);
    return suite;
}
