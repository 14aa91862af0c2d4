/* Who gets a lease, and when. */
#include <pthread.h>
#include <stdlib.h>

#include "core/process.h"
#include "harness/random.h"
#include "scripted/script.h"

enum { WAITERS = 9 };

static lblas_pool *pool;
static atomic_int turns;
static atomic_int turn_of[WAITERS];

static void take_turn(lblas_status status, lblas_lease *given, void *turn)
{
    *(atomic_int *)turn = status == LBLAS_OK ? turns + 1 : -1;
    work_on(given);
    turns++;
    lblas_release_async(&given, NULL);
}

static void *block_for_turn(void *turn)
{
    lblas_lease *given;
    lblas_status status = ((atomic_int *)turn - turn_of) % 3 ? lblas_acquire_for(pool, 60, &given)
                                                             : lblas_acquire(pool, &given);
    take_turn(status, given, turn);
    return NULL;
}

static void destroy_when_idle(void)
{
    expect_soon(stats_of(pool).leases == 0);
    expect_ok(lblas_pool_destroy(pool));
    ck_assert_int_eq(script.objects, 0);
}

START_TEST(waiters_of_all_kinds_are_served_in_order)
{
    script.delay = 1e-3;
    pool = pool_with(OPTIONS(.streams = 1), NULL, NULL);
    expect_ok(lblas_acquire(pool, &lease));
    pthread_t threads[WAITERS];
    for (int i = 0; i < WAITERS; i++) {
        if (i % 3 == 1)
            expect_ok(lblas_acquire_async(pool, take_turn, &turn_of[i], NULL));
        else
            ck_assert_int_eq(pthread_create(&threads[i], NULL, block_for_turn, &turn_of[i]), 0);
        expect_soon(stats_of(pool).waiters == i + 1);
    }
    expect_status(lblas_pool_destroy(pool), LBLAS_IN_USE);
    expect_ok(lblas_release(&lease));
    /* A newcomer does not overtake. */
    expect_ok(lblas_acquire(pool, &lease));
    for (int i = 0; i < WAITERS; i++) {
        ck_assert_int_eq(turn_of[i], i + 1);
        if (i % 3 != 1)
            pthread_join(threads[i], NULL);
    }
    expect_ok(lblas_release(&lease));
    destroy_when_idle();
}
END_TEST

static void occupy_stream(void)
{
    pool = pool_with(OPTIONS(.streams = 1), NULL, NULL);
    script_hold();
    expect_ok(lblas_acquire(pool, &lease));
    expect_ok(work_on(lease));
    expect_ok(lblas_release_async(&lease, NULL));
}

/* The waiter in front leaves, by a time-out or a cancellation, and the next must take up the watch.
 */
START_TEST(someone_always_watches_a_draining_stream)
{
    occupy_stream();
    pthread_t thread;
    lblas_request request;
    expect_ok(lblas_acquire_async(pool, take_turn, &turn_of[1], &request));
    expect_status(lblas_acquire_for(pool, 0.01, &lease), LBLAS_BUSY);
    if (_i)
        expect_ok(lblas_acquire_async(pool, take_turn, &turn_of[0], NULL));
    else
        ck_assert_int_eq(pthread_create(&thread, NULL, block_for_turn, &turn_of[0]), 0);
    expect_soon(stats_of(pool).waiters == 2);
    expect_ok(lblas_cancel(request));
    expect_status(lblas_cancel(request), LBLAS_BUSY);
    usleep(5000);
    ck_assert_int_eq(turns, 0);
    script_let_go();
    expect_soon(turns == 1);
    if (!_i)
        pthread_join(thread, NULL);
    ck_assert(turn_of[0] == 1 && turn_of[1] == 0);
    destroy_when_idle();
}
END_TEST

START_TEST(a_borrower_needs_a_handle_but_no_idle_stream)
{
    occupy_stream();
    script_stream streams[3] = {{0}};
    for (int i = 0; i < 3; i++) {
        expect_ok(lblas_borrow(pool, &streams[i], &lease));
        expect_ok(work_on(lease));
        expect_ok(lblas_release(&lease));
    }
    ck_assert_uint_eq(stats_of(pool).memory, 2 << 20);
    script_let_go();
    destroy_when_idle();
}
END_TEST

START_TEST(releasing_a_fork_waits_even_on_a_borrowed_stream)
{
    script.delay = 0.02;
    pool = pool_with(OPTIONS(.streams = 1 + _i), NULL, NULL);
    script_stream stream = {0};
    lblas_lease *child;
    expect_ok(lblas_borrow(pool, &stream, &lease));
    expect_ok(lblas_fork(lease, &child));
    expect_ok(work_on(child));
    expect_ok(lblas_release(&child));
    ck_assert(stream.busy_until > 0 && stream.busy_until <= lb_now());
    expect_ok(lblas_release(&lease));
}
END_TEST

static void *time_out(void *unused)
{
    lblas_lease *own;
    if (lblas_acquire_for(pool, 0.05, &own) == LBLAS_OK)
        lblas_release(&own);
    return unused;
}

START_TEST(a_pool_can_be_destroyed_as_its_last_waiter_gives_up)
{
    occupy_stream();
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, time_out, NULL), 0);
    expect_soon(stats_of(pool).waits == 1 && stats_of(pool).waiters == 0);
    script_let_go();
    destroy_when_idle();
    pthread_join(thread, NULL);
}
END_TEST

static void requeue_and_block(lblas_status status, lblas_lease *given, void *data)
{
    (void)status;
    lblas_acquire_async(pool, take_turn, &turn_of[1], NULL);
    lblas_release(&given);
    block_for_turn(data);
}

START_TEST(a_callback_may_wait_behind_another)
{
    pool = pool_with(OPTIONS(.streams = 1), NULL, NULL);
    expect_ok(lblas_acquire_async(pool, requeue_and_block, &turn_of[0], NULL));
    expect_soon(turns == 2);
    ck_assert(turn_of[1] == 1 && turn_of[0] == 2);
    destroy_when_idle();
}
END_TEST

static void release_and_destroy(lblas_status status, lblas_lease *given, void *data)
{
    (void)status, (void)data;
    turns = lblas_release(&given) == LBLAS_OK && lblas_pool_destroy(pool) == LBLAS_OK;
}

START_TEST(a_callback_may_destroy_its_pool)
{
    pool = pool_with(OPTIONS(.streams = 1), NULL, NULL);
    expect_ok(lblas_acquire_async(pool, release_and_destroy, NULL, NULL));
    expect_soon(turns == 1);
    usleep(20000);
    ck_assert_int_eq(script.objects, 0);
}
END_TEST

START_TEST(a_long_wait_is_explained_once)
{
    occupy_stream();
    set_patience(pool, 0.02);
    FILE *log = tmpfile();
    int saved = dup(STDERR_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    for (int i = 0; i < 3; i++)
        expect_status(lblas_acquire_for(pool, i ? 0.1 : 0.001, &lease), LBLAS_BUSY);
    dup2(saved, STDERR_FILENO);
    char line[400];
    rewind(log);
    ck_assert(fgets(line, sizeof line, log) && strstr(line, "LBLAS_STREAMS"));
    ck_assert_ptr_null(fgets(line, sizeof line, log));
    fclose(log);
}
END_TEST

static void work_and_count(lblas_status status, lblas_lease *given, void *data)
{
    (void)data;
    turns += status == LBLAS_OK && work_on(given) == LBLAS_OK && lblas_release(&given) == LBLAS_OK;
}

static void *mix(void *argument)
{
    static atomic_int seeds;
    random_source source = random_seeded((uint64_t)seeds++);
    script_stream *stream = argument;
    for (int round = 0; round < 300; round++) {
        lblas_lease *own = NULL;
        lblas_lease *child;
        lblas_event *event;
        lblas_request request;
        int way = (int)random_below(&source, 6);
        if (way < 2) {
            lblas_acquire_async(pool, work_and_count, NULL, &request);
            turns += way == 1 && lblas_cancel(request) == LBLAS_OK;
            continue;
        }
        if (way == 2)
            lblas_borrow(pool, stream, &own);
        else if (way > 3 || lblas_acquire_for(pool, random_between(&source, 0, 1e-3), &own))
            lblas_acquire(pool, &own);
        work_on(own);
        if (random_below(&source, 2) && lblas_fork(own, &child) == LBLAS_OK) {
            work_on(child);
            lblas_join(&child);
        }
        if (random_below(&source, 2))
            turns += lblas_release(&own) == LBLAS_OK;
        else
            turns += !lblas_release_async(&own, &event) && !lblas_event_sync(event) &&
                     !lblas_event_free(&event);
    }
    return NULL;
}

START_TEST(a_crowd_of_all_kinds_gets_through)
{
    enum { THREADS = 16 };
    script.delay = 2e-5;
    pool = pool_with(OPTIONS(.streams = 4, .handles = 2 + _i), NULL, NULL);
    pthread_t threads[THREADS];
    static script_stream streams[THREADS];
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, mix, &streams[i]), 0);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    expect_soon(turns == THREADS * 300);
    ck_assert(stats_of(pool).streams <= 4 && stats_of(pool).handles <= 2 + _i);
    destroy_when_idle();
}
END_TEST

Suite *queue_suite(void)
{
    Suite *suite = suite_create("queue");
    TCase *tests = add_case(suite, "queue");
    tcase_add_test(tests, waiters_of_all_kinds_are_served_in_order);
    tcase_add_loop_test(tests, someone_always_watches_a_draining_stream, 0, 2);
    tcase_add_test(tests, a_borrower_needs_a_handle_but_no_idle_stream);
    tcase_add_loop_test(tests, releasing_a_fork_waits_even_on_a_borrowed_stream, 0, 2);
    tcase_add_test(tests, a_pool_can_be_destroyed_as_its_last_waiter_gives_up);
    tcase_add_test(tests, a_callback_may_wait_behind_another);
    tcase_add_test(tests, a_callback_may_destroy_its_pool);
    tcase_add_test(tests, a_long_wait_is_explained_once);
    tcase_add_loop_test(tests, a_crowd_of_all_kinds_gets_through, 0, 3);
    return suite;
}
