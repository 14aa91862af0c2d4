/* Leases in and beside the program's stream captures. */
#include <pthread.h>

#include "suite/cuda/support.h"

static cudaGraphExec_t end_capture(cudaStream_t stream)
{
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    expect_cuda(cudaStreamEndCapture(stream, &graph));
    expect_cuda(cudaGraphInstantiate(&executable, graph, 0));
    expect_cuda(cudaGraphDestroy(graph));
    return executable;
}

static void launch_once(cudaStream_t stream)
{
    cudaGraphExec_t executable = end_capture(stream);
    expect_cuda(cudaGraphLaunch(executable, stream));
    expect_cuda(cudaStreamSynchronize(stream));
    expect_cuda(cudaGraphExecDestroy(executable));
}

static size_t free_bytes(void)
{
    size_t available;
    size_t total;
    expect_cuda(cudaMemGetInfo(&available, &total));
    return available;
}

/* The pool is new, so its handle and workspace are made inside the capture. */
START_TEST(a_graph_outlives_its_pool_and_replays_beside_leases)
{
    double *x = long_vector(1);
    double *y = long_vector(2);
    cudaStream_t stream;
    expect_cuda(cudaStreamCreateWithFlags(&stream, _i ? cudaStreamDefault : cudaStreamNonBlocking));
    lblas_pool *pool = pool_with(OPTIONS(.streams = 1), NULL, NULL);
    size_t before = free_bytes();
    expect_cuda(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    for (int step = 0; step < 40; step++) {
        lblas_lease *borrowed;
        expect_ok(lblas_borrow(pool, stream, &borrowed));
        expect_ok(lblas_dasum_dev(borrowed, LONG, x, 1, x + LONG));
        expect_ok(lblas_daxpy(borrowed, 1, 1, x + LONG, 1, x + LONG + 1, 1));
        expect_ok(
            lblas_dgemm(borrowed, 'T', 'N', 1, 1, LONG, 1, x, LONG, x, LONG, 1, x + LONG + 1, 1));
        expect_ok(lblas_release(&borrowed));
    }
    cudaGraphExec_t executable = end_capture(stream);
    ck_assert_uint_lt(before, free_bytes() + ((size_t)400 << 20));
    ck_assert_double_eq(fetched(x + LONG + 1), 0);

    for (int launch = 0; launch < 20; launch++) {
        expect_cuda(cudaGraphLaunch(executable, stream));
        if (launch == 10)
            expect_ok(lblas_pool_destroy(pool));
        lblas_lease *other;
        double sum;
        expect_ok(launch < 10 ? lblas_borrow(pool, cudaStreamPerThread, &other)
                              : lblas_acquire(NULL, &other));
        for (int i = 0; i < 20; i++) {
            expect_ok(lblas_dasum(other, LONG, y, 1, &sum));
            ck_assert_double_eq(sum, 2.0 * LONG);
        }
        expect_ok(lblas_release(&other));
    }
    expect_cuda(cudaGraphExecDestroy(executable));
    expect_cuda(cudaStreamSynchronize(stream));
    ck_assert_double_eq(fetched(x + LONG + 1), 20.0 * 40 * 2 * LONG);
    expect_cuda(cudaStreamDestroy(stream));
}
END_TEST

START_TEST(what_would_wait_is_refused_and_the_capture_goes_on)
{
    double *x = long_vector(1);
    double host = 5;
    lblas_event *event;
    lblas_lease *child;
    cudaStream_t stream = lblas_stream(lease);
    expect_cuda(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    expect_ok(lblas_upload(lease, x, &host, sizeof host));
    host = -1;
    expect_status(lblas_dnrm2(lease, 1, x, 1, &host), LBLAS_CAPTURING);
    expect_status(lblas_download(lease, &host, x, sizeof host), LBLAS_CAPTURING);
    expect_status(lblas_free(lease, x), LBLAS_CAPTURING);
    expect_status(lblas_sync(lease), LBLAS_CAPTURING);
    expect_status(lblas_release(&lease), LBLAS_CAPTURING);
    expect_ok(lblas_event_record(lease, &event));
    expect_status(lblas_event_sync(event), LBLAS_CAPTURING);
    expect_ok(lblas_event_free(&event));
    expect_ok(lblas_fork(lease, &child));
    expect_ok(lblas_dscal(child, 1, 2, x, 1));
    expect_ok(lblas_join(&child));
    launch_once(stream);
    ck_assert_double_eq(host, -1);
    ck_assert_double_eq(fetched(x), 10);
}
END_TEST

START_TEST(memory_allocated_in_a_capture_serves_but_the_hosts_does_not)
{
    double *sum = long_vector(0) + LONG;
    cudaStream_t stream = private_stream();
    lblas_lease *borrowed;
    double *x;
    int reads_pageable;
    expect_cuda(cudaDeviceGetAttribute(&reads_pageable, cudaDevAttrPageableMemoryAccess, 0));
    expect_cuda(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    expect_cuda(cudaMallocAsync((void **)&x, 100 * sizeof *x, stream));
    expect_ok(lblas_borrow(NULL, stream, &borrowed));
    expect_ok(lblas_fill(borrowed, x, 100, &(double){2}, sizeof *x));
    expect_ok(lblas_dasum_dev(borrowed, 100, x, 1, sum));
    if (!reads_pageable)
        expect_status(lblas_dscal(borrowed, 1, 2, &(double){0}, 1), LBLAS_INVALID_ARGUMENT);
    lblas_release(&borrowed);
    launch_once(stream);
    ck_assert_double_eq(fetched(sum), 200);
    double later;
    expect_ok(lblas_dasum(lease, 100, x, 1, &later));
    ck_assert_double_eq(later, 200);
    expect_cuda(cudaFree(x));
    expect_cuda(cudaStreamDestroy(stream));
}
END_TEST

/* Its work from before the capture still runs when another stream gets the only workspace. */
START_TEST(a_lease_can_end_in_a_capture_that_began_after_it)
{
    double *x = long_vector(1);
    lblas_pool *pool = pool_with(OPTIONS(.streams = 1), NULL, NULL);
    cudaStream_t stream = private_stream();
    lblas_lease *borrowed;
    expect_ok(lblas_borrow(pool, stream, &borrowed));
    delay(stream);
    expect_ok(lblas_dasum_dev(borrowed, LONG, x, 1, x + LONG));
    expect_cuda(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    expect_ok(lblas_dasum_dev(borrowed, LONG - 1, x, 1, x + LONG + 1));
    expect_ok(lblas_release(&borrowed));
    cudaGraphExec_t executable = end_capture(stream);
    double sum;
    expect_ok(lblas_borrow(pool, cudaStreamPerThread, &borrowed));
    expect_ok(lblas_dasum(borrowed, 1, x + LONG, 1, &sum));
    ck_assert_double_eq(sum, LONG);
    expect_ok(lblas_release(&borrowed));
    expect_cuda(cudaGraphLaunch(executable, stream));
    expect_cuda(cudaStreamSynchronize(stream));
    ck_assert_double_eq(fetched(x + LONG + 1), LONG - 1);
    expect_cuda(cudaGraphExecDestroy(executable));
    expect_cuda(cudaStreamDestroy(stream));
    expect_ok(lblas_pool_destroy(pool));
}
END_TEST

static void *grow_poll_and_wait(void *argument)
{
    static int failures;
    for (int i = 0; i < 3; i++) {
        lblas_lease *own;
        lblas_event *done;
        float _Complex *x = NULL;
        float norm;
        failures += lblas_acquire(argument, &own) != LBLAS_OK;
        lblas_alloc(own, 3 * sizeof *x, (void **)&x);
        lblas_upload(own, x, (float _Complex[]){2, 2}, 2 * sizeof *x);
        lblas_cgemm(own, 'N', 'N', 1, 1, 1, 1, x, 1, x + 1, 1, 0, x + 2, 1);
        delay(lblas_stream(own));
        lblas_scnrm2(own, 1, x + 2, 1, &norm);
        lblas_free(own, x);
        delay(lblas_stream(own));
        failures += lblas_release_async(&own, &done) != LBLAS_OK || norm != 4;
        failures += i == 2 && lblas_event_sync(done) != LBLAS_OK;
        lblas_event_free(&done);
    }
    return &failures;
}

START_TEST(other_threads_leases_leave_a_capture_intact)
{
    double *x = long_vector(1);
    lblas_pool *pool = pool_with(OPTIONS(.streams = 2), NULL, NULL);
    cudaStream_t stream = private_stream();
    pthread_t thread;
    void *failures;
    expect_cuda(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    ck_assert_int_eq(pthread_create(&thread, NULL, grow_poll_and_wait, pool), 0);
    pthread_join(thread, &failures);
    expect_cuda(cudaMemsetAsync(x, 0, sizeof *x, stream));
    launch_once(stream);
    ck_assert_int_eq(*(int *)failures, 0);
    ck_assert_double_eq(fetched(x), 0);
    expect_cuda(cudaStreamDestroy(stream));
    expect_ok(lblas_pool_destroy(pool));
}
END_TEST

START_TEST(workspaces_of_destroyed_graphs_are_used_again)
{
    double *x = long_vector(1);
    size_t before = free_bytes();
    for (int graph = 0; graph < 50; graph++) {
        expect_cuda(cudaStreamBeginCapture(lblas_stream(lease), cudaStreamCaptureModeGlobal));
        expect_ok(lblas_dasum_dev(lease, LONG - graph, x, 1, x + LONG));
        launch_once(lblas_stream(lease));
        ck_assert_double_eq(fetched(x + LONG), LONG - graph);
        usleep(1000);
    }
    ck_assert_uint_lt(before, free_bytes() + ((size_t)300 << 20));
}
END_TEST

Suite *capture_suite(void)
{
    Suite *suite = suite_create("capture");
    TCase *tests = add_lease_case(suite, "capture");
    tcase_add_loop_test(tests, a_graph_outlives_its_pool_and_replays_beside_leases, 0, 2);
    tcase_add_test(tests, what_would_wait_is_refused_and_the_capture_goes_on);
    tcase_add_test(tests, memory_allocated_in_a_capture_serves_but_the_hosts_does_not);
    tcase_add_test(tests, a_lease_can_end_in_a_capture_that_began_after_it);
    tcase_add_test(tests, other_threads_leases_leave_a_capture_intact);
    tcase_add_test(tests, workspaces_of_destroyed_graphs_are_used_again);
    return suite;
}
