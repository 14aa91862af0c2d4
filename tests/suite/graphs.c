/* Recording and replaying, on either back end. The conformance suites record each route. */
#include <pthread.h>

#include "suite/suite.h"

static lblas_lease *recorder;
static lblas_graph *graph;

static void replay_and_free(int times)
{
    for (int i = 0; i < times; i++)
        expect_ok(lblas_replay(lease, graph));
    expect_ok(lblas_graph_free(&graph));
    ck_assert_ptr_null(graph);
}

START_TEST(a_graph_runs_only_when_replayed_and_outlives_its_pool)
{
    double *x = ON_DEVICE(((double[]){3, 4, 0}));
    lblas_pool *pool = pool_with(OPTIONS(.streams = 1), NULL, NULL);
    expect_ok(lblas_record_begin(pool, &recorder));
    ck_assert_int_eq(lblas_device(recorder), lblas_device(lease));
    expect_ok(lblas_dscal(recorder, 2, 2, x, 1));
    expect_ok(lblas_dnrm2_dev(recorder, 2, x, 1, x + 2));
    expect_status(lblas_pool_destroy(pool), LBLAS_IN_USE);
    expect_ok(lblas_record_end(&recorder, &graph));
    ck_assert_ptr_null(recorder);
    expect_ok(lblas_pool_destroy(pool));
    ck_assert(fetched(x) == 3 && fetched(x + 2) == 0);

    lblas_lease *borrowed;
    expect_ok(lblas_borrow(NULL, NULL, &borrowed));
    expect_ok(lblas_replay(borrowed, graph));
    expect_ok(lblas_release(&borrowed));
    replay_and_free(2);
    ck_assert_double_eq(fetched(x + 2), 40);
}
END_TEST

START_TEST(values_are_kept_and_pinned_memory_is_read_at_each_replay)
{
    double *x = ON_DEVICE(((double[6]){0}));
    double *pinned;
    expect_ok(lblas_alloc_pinned(lease, 7 * sizeof *pinned, (void **)&pinned));
    double given[] = {1, -9, 2, 5};
    double param[] = {-1, 0, 1, 1, 0}; /* an exchange */
    expect_ok(lblas_record_begin(NULL, &recorder));
    expect_ok(lblas_upload_matrix(recorder, 1, 2, sizeof *x, x, 1, given, 2));
    expect_ok(lblas_fill(recorder, x + 2, 2, given + 3, sizeof *x));
    expect_ok(lblas_upload_async(recorder, x + 4, pinned + 6, sizeof *x));
    expect_ok(lblas_drotm(recorder, 1, x, 1, x + 2, 1, param));
    expect_ok(lblas_memcpy(recorder, x + 5, x + 4, sizeof *x));
    expect_ok(lblas_dgemv(recorder, 'N', 1, 1, 0, NULL, 1, NULL, 1, 3, x + 5, 1));
    expect_ok(lblas_download_async(recorder, pinned, x, 6 * sizeof *x));
    expect_ok(lblas_record_end(&recorder, &graph));
    memset(given, 0, sizeof given);
    memset(param, 0, sizeof param);
    for (int frame = 1; frame <= 2; frame++) {
        pinned[6] = frame;
        expect_ok(lblas_replay(lease, graph));
        expect_ok(lblas_sync(lease));
        const double expected[] = {5, 2, 1, 5, frame, 3 * frame};
        for (int i = 0; i < 6; i++)
            ck_assert_double_eq(pinned[i], expected[i]);
    }
    expect_ok(lblas_free_pinned(lease, pinned));
    expect_refused(lease, lblas_replay(lease, graph), "graph");
    replay_and_free(0);
}
END_TEST

START_TEST(what_needs_the_host_is_refused_and_the_recording_goes_on)
{
    double *x = ON_DEVICE(((double[]){1}));
    double host[] = {3, 4, 0, 0};
    lblas_event *outside;
    lblas_event *inside;
    expect_ok(lblas_event_record(lease, &outside));
    expect_ok(lblas_record_begin(NULL, &recorder));
    expect_ok(lblas_dscal(recorder, 1, 2, x, 1));
    expect_status(lblas_dnrm2(recorder, 1, x, 1, host), LBLAS_CAPTURING);
    expect_message("use the _dev twin");
    expect_status(lblas_dnormalize(recorder, 1, x, 1, host), LBLAS_CAPTURING);
    expect_status(lblas_drotg(recorder, host, host + 1, host + 2, host + 3), LBLAS_CAPTURING);
    expect_status(lblas_download(recorder, host, x, sizeof *x), LBLAS_CAPTURING);
    expect_status(lblas_free(recorder, x), LBLAS_CAPTURING);
    expect_status(lblas_event_wait(recorder, outside), LBLAS_CAPTURING);
    expect_status(lblas_wait_stream(recorder, NULL), LBLAS_CAPTURING);
    expect_status(lblas_dscal(recorder, -1, 2, x, 1), LBLAS_INVALID_ARGUMENT);
    expect_ok(lblas_event_record(recorder, &inside));
    expect_ok(lblas_event_wait(recorder, inside));
    expect_status(lblas_event_sync(inside), LBLAS_CAPTURING);
    expect_status(lblas_sync(recorder), LBLAS_CAPTURING);
    expect_ok(lblas_dscal(recorder, 1, 5, x, 1));
    expect_status(lblas_record_end(&recorder, &graph), LBLAS_CAPTURING);
    ck_assert_str_eq(lblas_last_error()->routine, "lblas_dnrm2");
    replay_and_free(1);
    ck_assert(fetched(x) == 10 && host[0] == 3);
    expect_ok(lblas_record_begin(NULL, &recorder));
    expect_status(lblas_event_wait(recorder, inside), LBLAS_CAPTURING);
    expect_status(lblas_release(&recorder), LBLAS_CAPTURING);
    expect_ok(lblas_event_free(&outside));
    expect_ok(lblas_event_free(&inside));
}
END_TEST

START_TEST(forks_record_too_and_a_release_discards)
{
    double *x = ON_DEVICE(((double[]){1}));
    lblas_lease *child;
    expect_ok(lblas_record_begin(NULL, &recorder));
    expect_ok(lblas_dscal(recorder, 1, 7, x, 1));
    expect_ok(_i ? lblas_release(&recorder) : lblas_release_async(&recorder, NULL));
    expect_ok(lblas_record_begin(NULL, &recorder));
    expect_ok(lblas_fork(recorder, &child));
    expect_ok(lblas_dscal(child, 1, 3, x, 1));
    expect_status(lblas_record_end(&child, &graph), LBLAS_INVALID_ARGUMENT);
    expect_status(lblas_record_end(&recorder, &graph), LBLAS_IN_USE);
    expect_ok(_i ? lblas_release(&child) : lblas_join(&child));
    expect_ok(lblas_record_end(&recorder, &graph));
    replay_and_free(2);
    ck_assert_double_eq(fetched(x), 9);
    ck_assert_int_eq(stats_of(NULL).leases, 1);
}
END_TEST

START_TEST(lists_plans_and_batches_are_recorded)
{
    double *x = ON_DEVICE(((double[]){2, 3, 0, 0, 0, 0}));
    lblas_dgemm_problem list[] = {{'N', 'N', 1, 1, 1, 1, x, 1, x + 1, 1, 1, x + 2, 1}};
    double *tables[] = {x, x, x + 1, x + 1, x + 3, x + 4};
    double **live = on_device(NULL, sizeof tables);
    const lblas_dscalar one = {1, NULL, NULL};
    lblas_plan *plan;
    expect_ok(lblas_dgemm_grouped_prepare(lease, 1, list, &plan));
    expect_ok(lblas_record_begin(NULL, &recorder));
    expect_ok(lblas_dgemm_grouped(recorder, 1, list));
    expect_ok(lblas_plan_run(recorder, plan));
    expect_ok(lblas_dgemm_batched(recorder, 'N', 'N', 1, 1, 1, 1, (const double **)tables, 1,
                                  (const double **)tables + 2, 1, 1, tables + 4, 1, 2));
    expect_ok(lblas_dgemm_batched_dev(recorder, 'N', 'N', 1, 1, 1, one, (const double **)live, 1,
                                      (const double **)live + 2, 1, one, live + 4, 1, 2));
    expect_ok(lblas_record_end(&recorder, &graph));
    expect_ok(lblas_plan_free(lease, &plan));
    memset(list, 0, sizeof list);
    tables[5] = x + 5;
    expect_ok(lblas_upload(lease, live, tables, sizeof tables));
    replay_and_free(2);
    ck_assert(fetched(x + 2) == 24 && fetched(x + 3) == 24);
    ck_assert(fetched(x + 4) == 12 && fetched(x + 5) == 12);
}
END_TEST

START_TEST(misuse_is_refused)
{
    double *x;
    expect_ok(lblas_alloc(lease, 4096, (void **)&x));
    expect_status(lblas_record_begin(NULL, NULL), LBLAS_INVALID_ARGUMENT);
    expect_status(lblas_record_end(&lease, &graph), LBLAS_INVALID_ARGUMENT);
    expect_refused(lease, lblas_replay(lease, NULL), "graph");
    expect_refused(lease, lblas_enqueue(lease, NULL, NULL), "step");
    expect_ok(lblas_record_begin(NULL, &recorder));
    expect_ok(lblas_fill(recorder, x + 8, 1, &(double){1}, sizeof *x));
    expect_status(lblas_record_end(&recorder, NULL), LBLAS_INVALID_ARGUMENT);
    expect_ok(lblas_record_end(&recorder, &graph));

    expect_ok(lblas_record_begin(NULL, &recorder));
    expect_status(lblas_replay(recorder, graph), LBLAS_CAPTURING);
    expect_status(lblas_release(&recorder), LBLAS_CAPTURING);
    ck_assert_ptr_null(recorder);
    expect_ok(lblas_replay(lease, graph));
    expect_ok(lblas_free(lease, x));
    expect_refused(lease, lblas_replay(lease, graph), "graph");
    expect_message("has been freed");

    lblas_graph *copy = graph;
    replay_and_free(0);
    expect_ok(lblas_graph_free(&graph));
    expect_status(lblas_graph_free(&copy), LBLAS_INVALID_ARGUMENT);
    expect_refused(lease, lblas_replay(lease, copy), "graph");
}
END_TEST

START_TEST(a_graph_knows_its_own_allocations)
{
    const size_t bytes = (size_t)64 << 20; /* so many that the addresses come again */
    double *used;
    double *refused;
    expect_ok(lblas_alloc(lease, bytes, (void **)&used));
    expect_ok(lblas_alloc(lease, bytes, (void **)&refused));
    expect_ok(lblas_record_begin(NULL, &recorder));
    expect_status(lblas_dasum(recorder, 1, refused, 1, &(double){0}), LBLAS_CAPTURING);
    expect_ok(lblas_fill(recorder, used, 1, &(double){1}, sizeof *used));
    expect_status(lblas_record_end(&recorder, &graph), LBLAS_CAPTURING);
    expect_ok(lblas_free(lease, refused));
    expect_ok(lblas_replay(lease, graph));
    expect_ok(lblas_free(lease, used));
    on_device(NULL, bytes);
    on_device(NULL, bytes);
    expect_refused(lease, lblas_replay(lease, graph), "graph");
    replay_and_free(0);
}
END_TEST

START_TEST(pools_come_and_go_during_a_recording)
{
    double *x = ON_DEVICE(((double[]){1, 1}));
    expect_ok(lblas_record_begin(NULL, &recorder));
    for (int i = 0; i < 2; i++) {
        lblas_pool *pool = pool_with(OPTIONS(.streams = 1), "LBLAS_ROUTES", "vendor");
        lblas_lease *other;
        expect_ok(lblas_acquire(pool, &other));
        expect_ok(lblas_dscal(other, 1, 3, x + 1, 1));
        expect_ok(lblas_release(&other));
        expect_ok(lblas_pool_destroy(pool));
        expect_ok(lblas_dscal(recorder, 1, 2, x, 1));
    }
    expect_ok(lblas_record_end(&recorder, &graph));
    replay_and_free(1);
    ck_assert(fetched(x) == 4 && fetched(x + 1) == 9);
}
END_TEST

static void count(void *stream, void *data)
{
    (void)stream;
    ++*(int *)data;
}

START_TEST(a_step_runs_when_its_back_end_needs_it)
{
    int calls = 0;
    expect_ok(lblas_enqueue(lease, count, &calls));
    ck_assert_int_eq(calls, 1);
    expect_ok(lblas_record_begin(NULL, &recorder));
    expect_ok(lblas_enqueue(recorder, count, &calls));
    expect_ok(lblas_record_end(&recorder, &graph));
    replay_and_free(3);
    ck_assert_int_eq(calls, on_gpu ? 2 : 4);
}
END_TEST

enum { THREADS = 4, REPLAYS = 50, LENGTH = 30000 };

static void *replay_often(void *failed)
{
    lblas_lease *own;
    lblas_acquire(NULL, &own);
    for (int i = 0; i < REPLAYS; i++)
        lblas_replay(own, graph);
    *(bool *)failed = lblas_release(&own) != LBLAS_OK;
    return NULL;
}

static void *end_recording(void *failed)
{
    *(bool *)failed = lblas_record_end(&recorder, &graph) != LBLAS_OK;
    return NULL;
}

START_TEST(threads_share_a_graph_and_work_on_beside_a_recording)
{
    double *x = on_device(NULL, (LENGTH + 2) * sizeof *x);
    double *sum = x + LENGTH;
    pthread_t thread[THREADS];
    bool failed[THREADS];
    expect_ok(lblas_record_begin(NULL, &recorder));
    expect_ok(lblas_dasum_dev(recorder, LENGTH, x, 1, sum));
    expect_ok(lblas_fill(lease, x, LENGTH + 2, &(double){1}, sizeof *x));
    ck_assert_double_eq(fetched(sum), 1);
    expect_ok(lblas_daxpy(recorder, 1, 1, sum, 1, sum + 1, 1));
    ck_assert_int_eq(pthread_create(thread, NULL, end_recording, failed), 0);
    pthread_join(thread[0], NULL);
    ck_assert(!failed[0]);

    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_create(&thread[i], NULL, replay_often, &failed[i]), 0);
    for (int i = 0; i < THREADS; i++) {
        pthread_join(thread[i], NULL);
        ck_assert(!failed[i]);
    }
    ck_assert_double_eq(fetched(sum + 1), 1 + THREADS * REPLAYS * LENGTH);
    replay_and_free(0);
}
END_TEST

Suite *graphs_suite(void)
{
    Suite *suite = suite_create("graphs");
    TCase *tests = add_lease_case(suite, "graphs");
    tcase_add_test(tests, a_graph_runs_only_when_replayed_and_outlives_its_pool);
    tcase_add_test(tests, values_are_kept_and_pinned_memory_is_read_at_each_replay);
    tcase_add_test(tests, what_needs_the_host_is_refused_and_the_recording_goes_on);
    tcase_add_loop_test(tests, forks_record_too_and_a_release_discards, 0, 2);
    tcase_add_test(tests, lists_plans_and_batches_are_recorded);
    tcase_add_test(tests, misuse_is_refused);
    tcase_add_test(tests, a_graph_knows_its_own_allocations);
    tcase_add_test(tests, pools_come_and_go_during_a_recording);
    tcase_add_test(tests, a_step_runs_when_its_back_end_needs_it);
    tcase_add_test(tests, threads_share_a_graph_and_work_on_beside_a_recording);
    return suite;
}
