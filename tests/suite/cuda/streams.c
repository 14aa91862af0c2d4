/* What waits for what. */
#include <pthread.h>

#include "suite/cuda/support.h"

START_TEST(pool_streams_follow_the_default_stream)
{
    double *x = long_vector(1);
    double sum = -1;
    delay(cudaStreamLegacy);
    expect_cuda(cudaMemsetAsync(x, 0, LONG / 2 * sizeof *x, cudaStreamLegacy));
    expect_ok(lblas_dasum(lease, LONG, x, 1, &sum));
    ck_assert_double_eq(sum, LONG / 2.0);
    delay(lblas_stream(lease));
    expect_ok(lblas_dasum_dev(lease, LONG, x, 1, x + LONG));
    expect_cuda(cudaMemcpy(&sum, x + LONG, sizeof sum, cudaMemcpyDeviceToHost));
    ck_assert_double_eq(sum, LONG / 2.0);
}
END_TEST

START_TEST(an_asynchronous_release_frees_the_handle_but_not_the_stream)
{
    double *x = long_vector(1);
    lblas_pool *pool = pool_with(OPTIONS(.streams = 2, .handles = 1, .eager = 1), NULL, NULL);
    lblas_lease *own;
    lblas_event *done;
    expect_ok(lblas_acquire(pool, &own));
    void *busy = lblas_stream(own);
    shut_gate(busy);
    expect_ok(lblas_dasum_dev(own, LONG, x, 1, x + LONG));
    expect_ok(lblas_release_async(&own, &done));
    expect_status(lblas_event_poll(done), LBLAS_BUSY);

    expect_ok(lblas_try_acquire(pool, &own));
    ck_assert_ptr_ne(lblas_stream(own), busy);
    expect_ok(lblas_event_wait(own, done));
    expect_ok(lblas_dscal(own, 1, 2, x + LONG, 1));
    expect_ok(lblas_release_async(&own, NULL));
    expect_status(lblas_acquire_for(pool, 0.01, &own), LBLAS_BUSY);
    open_gate();
    expect_ok(lblas_acquire(pool, &own));
    expect_ok(lblas_event_poll(done));
    expect_ok(lblas_release(&own));
    expect_ok(lblas_pool_destroy(pool));
    expect_ok(lblas_event_free(&done));
    ck_assert_double_eq(fetched(x + LONG), 2.0 * LONG);
}
END_TEST

START_TEST(forks_follow_their_parent_and_never_wait)
{
    double *x = long_vector(1);
    lblas_pool *pool = pool_with(OPTIONS(.streams = 3), NULL, NULL);
    lblas_lease *parent;
    lblas_lease *child[3];
    expect_ok(lblas_acquire(pool, &parent));
    shut_gate(lblas_stream(parent));
    expect_ok(lblas_fill(parent, x, LONG, &(double){2}, sizeof *x));
    for (int i = 0; i < 3; i++) {
        expect_ok(lblas_fork(parent, &child[i]));
        if (i == 0)
            delay(lblas_stream(child[i]));
        expect_ok(lblas_dasum_dev(child[i], LONG, x, 1, x + LONG + i));
    }
    for (int i = 0; i < 3; i++)
        expect_ok(lblas_join(&child[i]));
    open_gate();
    double sum;
    expect_ok(lblas_dasum(parent, 3, x + LONG, 1, &sum));
    ck_assert_double_eq(sum, 6.0 * LONG);
    expect_ok(lblas_release(&parent));
    expect_ok(lblas_pool_destroy(pool));
}
END_TEST

static void sum_on(lblas_pool *pool, cudaStream_t stream, double *x, int slot)
{
    lblas_lease *borrowed;
    expect_ok(lblas_borrow(pool, stream, &borrowed));
    ck_assert_ptr_eq(lblas_stream(borrowed), stream);
    expect_ok(lblas_dasum_dev(borrowed, LONG - slot, x, 1, x + LONG + slot));
    expect_ok(lblas_release(&borrowed));
}

START_TEST(borrowed_streams_take_turns_at_a_workspace)
{
    double *x = long_vector(1);
    lblas_pool *pool = pool_with(OPTIONS(.streams = 2, .workspace = 1 << 20), NULL, NULL);
    cudaStream_t stream[3] = {private_stream(), private_stream(), private_stream()};
    cudaStream_t gate = private_stream();
    cudaEvent_t opened;
    expect_cuda(cudaEventCreate(&opened));
    shut_gate(gate);
    expect_cuda(cudaEventRecord(opened, gate));
    for (int i = 0; i < 2; i++) {
        expect_cuda(cudaStreamWaitEvent(stream[i], opened, 0));
        for (int again = 0; again < 5; again++)
            sum_on(pool, stream[i], x, i);
        ck_assert_uint_eq(stats_of(pool).memory, (size_t)(i + 1) << 20);
    }
    /* Both workspaces are in use, so the third stream waits, though its host thread does not. */
    sum_on(pool, stream[2], x, 2);
    usleep(20000);
    ck_assert_int_eq(cudaStreamQuery(stream[2]), cudaErrorNotReady);
    for (int i = 0; i < 3; i++)
        expect_cuda(cudaStreamDestroy(stream[i]));
    open_gate();
    expect_ok(lblas_pool_destroy(pool));
    for (int i = 0; i < 3; i++)
        ck_assert_double_eq(fetched(x + LONG + i), LONG - i);
    expect_cuda(cudaEventDestroy(opened));
    expect_cuda(cudaStreamDestroy(gate));
}
END_TEST

START_TEST(a_lease_can_follow_any_stream)
{
    double *x = long_vector(1);
    cudaStream_t stream = private_stream();
    double sum;
    delay(stream);
    expect_cuda(cudaMemsetAsync(x, 0, LONG * sizeof *x, stream));
    expect_ok(lblas_wait_stream(lease, stream));
    expect_ok(lblas_dasum(lease, LONG, x, 1, &sum));
    ck_assert_double_eq(sum, 0);
    expect_cuda(cudaStreamDestroy(stream));
}
END_TEST

START_TEST(free_waits_for_other_leases)
{
    double *sum = long_vector(1) + LONG;
    double *x;
    lblas_lease *other;
    lblas_event *done;
    expect_ok(lblas_acquire(NULL, &other));
    expect_ok(lblas_alloc(lease, LONG * sizeof *x, (void **)&x));
    delay(lblas_stream(other));
    expect_ok(lblas_fill(other, x, LONG, &(double){3}, sizeof *x));
    expect_ok(lblas_dasum_dev(other, LONG, x, 1, sum));
    expect_ok(lblas_release_async(&other, &done));
    expect_ok(lblas_free(lease, x));
    expect_ok(lblas_event_poll(done));
    expect_ok(lblas_event_free(&done));
    ck_assert_double_eq(fetched(sum), 3.0 * LONG);
}
END_TEST

static void *use_lease(void *argument)
{
    static lblas_status status;
    status = lblas_sync(argument);
    return &status;
}

START_TEST(a_per_thread_stream_stays_with_its_thread)
{
    lblas_lease *borrowed;
    pthread_t thread;
    void *status;
    expect_ok(lblas_borrow(NULL, cudaStreamPerThread, &borrowed));
    ck_assert_int_eq(pthread_create(&thread, NULL, use_lease, borrowed), 0);
    pthread_join(thread, &status);
    expect_status(*(lblas_status *)status, LBLAS_INVALID_ARGUMENT);
    expect_ok(lblas_release(&borrowed));
}
END_TEST

static void note_context(lblas_status status, lblas_lease *given, void *context)
{
    CUcontext current = NULL;
    DRIVER(cuCtxGetCurrent)(&current);
    if (status == LBLAS_OK)
        lblas_release(&given);
    *(_Atomic(CUcontext) *)context = current;
}

START_TEST(a_callback_runs_with_its_device_current)
{
    static _Atomic(CUcontext) seen;
    CUcontext expected;
    expect_cuda(DRIVER(cuStreamGetCtx)(lblas_stream(lease), &expected));
    expect_ok(lblas_acquire_async(NULL, note_context, &seen, NULL));
    expect_soon(seen == expected);
}
END_TEST

START_TEST(a_pools_streams_have_its_priority)
{
    lblas_pool *pool = pool_with(OPTIONS(.streams = 1, .priority = -1), NULL, NULL);
    for (int holder = 0; holder < 2; holder++) {
        lblas_lease *own;
        int priority = 0;
        expect_ok(lblas_acquire(pool, &own));
        expect_cuda(cudaStreamGetPriority(lblas_stream(own), &priority));
        ck_assert_int_eq(priority, -1);
        cudaStreamAttrValue policy;
        expect_cuda(cudaStreamGetAttribute(lblas_stream(own),
                                           cudaStreamAttributeSynchronizationPolicy, &policy));
        ck_assert_int_ne(policy.syncPolicy, cudaSyncPolicyBlockingSync);
        policy.syncPolicy = cudaSyncPolicyBlockingSync;
        expect_cuda(cudaStreamSetAttribute(lblas_stream(own),
                                           cudaStreamAttributeSynchronizationPolicy, &policy));
        expect_ok(lblas_release(&own));
    }
    expect_ok(lblas_pool_destroy(pool));
}
END_TEST

Suite *streams_suite(void)
{
    Suite *suite = suite_create("streams");
    TCase *tests = add_lease_case(suite, "streams");
    tcase_add_test(tests, pool_streams_follow_the_default_stream);
    tcase_add_test(tests, an_asynchronous_release_frees_the_handle_but_not_the_stream);
    tcase_add_test(tests, forks_follow_their_parent_and_never_wait);
    tcase_add_test(tests, borrowed_streams_take_turns_at_a_workspace);
    tcase_add_test(tests, a_lease_can_follow_any_stream);
    tcase_add_test(tests, free_waits_for_other_leases);
    tcase_add_test(tests, a_per_thread_stream_stays_with_its_thread);
    tcase_add_test(tests, a_callback_runs_with_its_device_current);
    tcase_add_test(tests, a_pools_streams_have_its_priority);
    return suite;
}
