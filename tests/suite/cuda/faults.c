/* A dead GPU, a full one, and contexts. Each test has a process of its own. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "suite/cuda/support.h"

static double *const nowhere = (double *)4096; /* NOLINT(performance-no-int-to-ptr) */

static lblas_pool *pool;
static lblas_lease *polling;
static lblas_event *event;
static double *x;
static atomic_int faults_seen;

static void *wait_for_lease(void *timed)
{
    lblas_lease *own;
    lblas_status status = timed ? lblas_acquire_for(pool, 100, &own) : lblas_acquire(pool, &own);
    faults_seen += status == LBLAS_DEVICE_FAULT;
    return NULL;
}

static void *wait_for_result(void *for_event)
{
    double sum;
    lblas_status status = for_event ? lblas_event_sync(event) : lblas_dasum(polling, 1, x, 1, &sum);
    faults_seen += status == LBLAS_DEVICE_FAULT;
    return NULL;
}

static void note_fault(lblas_status status, lblas_lease *given, void *data)
{
    (void)data;
    faults_seen += status == LBLAS_DEVICE_FAULT && !given;
}

/* With loop index 0 no holder ever looks, and the waiters must find out by themselves. */
START_TEST(a_fault_wakes_everyone)
{
    expect_ok(lblas_acquire(NULL, &lease));
    x = long_vector(1);
    pool = pool_with(OPTIONS(.streams = 2), "LBLAS_GUARDS", "off");
    lblas_lease *culprit;
    expect_ok(lblas_acquire(pool, &culprit));
    expect_ok(lblas_acquire(pool, &polling));
    shut_gate(lblas_stream(culprit));
    expect_ok(lblas_dasum_dev(culprit, 1, nowhere, 1, x));
    expect_ok(lblas_event_record(culprit, &event));
    expect_ok(lblas_event_wait(polling, event));
    pthread_t thread;
    for (int i = 0; i < 2; i++) {
        ck_assert_int_eq(pthread_create(&thread, NULL, wait_for_lease, i ? &thread : NULL), 0);
        expect_ok(lblas_acquire_async(pool, note_fault, NULL, NULL));
        if (_i)
            ck_assert_int_eq(pthread_create(&thread, NULL, wait_for_result, i ? &thread : NULL), 0);
    }
    expect_soon(stats_of(pool).waiters == 4);
    usleep(20000);
    open_gate();
    expect_soon(faults_seen == (_i ? 6 : 4));

    expect_status(lblas_event_poll(event), LBLAS_DEVICE_FAULT);
    expect_status(lblas_dscal(lease, 1, 2, x, 1), LBLAS_DEVICE_FAULT);
    ck_assert_str_eq(lblas_last_error()->provider_name, "CUDA_ERROR_ILLEGAL_ADDRESS");
    expect_status(lblas_release(&culprit), LBLAS_DEVICE_FAULT);
    expect_status(lblas_release_async(&polling, NULL), LBLAS_DEVICE_FAULT);
    ck_assert(!culprit && !polling);
    expect_ok(lblas_event_free(&event));
    expect_ok(lblas_pool_destroy(pool));
    expect_status(lblas_acquire(NULL, &culprit), LBLAS_DEVICE_FAULT);
}
END_TEST

/* The fault comes from a raw call, since the guards would stop one of ours. */
START_TEST(sync_guards_place_a_fault)
{
    pool = pool_with(OPTIONS(.streams = 1), "LBLAS_GUARDS", "sync");
    expect_ok(lblas_acquire(pool, &lease));
    x = long_vector(1);
    delay(lblas_stream(lease));
    expect_ok(lblas_dscal(lease, 1, 2, x, 1));
    expect_cuda(cudaStreamQuery(lblas_stream(lease)));
    expect_cuda(cublasDscal(lblas_cublas(lease), 1, &(double){2}, nowhere, 1));
    expect_status(lblas_dscal(lease, 1, 2, x, 1), LBLAS_DEVICE_FAULT);
    ck_assert_str_eq(lblas_last_error()->routine, "lblas_dscal");
}
END_TEST

START_TEST(a_pool_that_cannot_grow_goes_on_with_what_it_has)
{
    pool = pool_with(OPTIONS(.streams = 4), NULL, NULL);
    lblas_pool *empty = pool_with(OPTIONS(.streams = 4), NULL, NULL);
    expect_ok(lblas_acquire(pool, &lease));
    x = long_vector(1);
    void *hoard[256];
    int hoarded = 0;
    for (size_t bytes = (size_t)64 << 30; bytes >= 1 << 20; bytes /= 2)
        while (hoarded < 256 && cudaMalloc(&hoard[hoarded], bytes) == cudaSuccess)
            hoarded++;
    cudaGetLastError();

    lblas_lease *second;
    double sum;
    expect_status(lblas_acquire_for(pool, 0.05, &second), LBLAS_BUSY);
    expect_status(lblas_acquire(empty, &second), LBLAS_OUT_OF_MEMORY);
    expect_cuda(cudaGetLastError());
    expect_ok(lblas_release(&lease));
    expect_ok(lblas_acquire(pool, &lease));
    expect_ok(lblas_dasum(lease, LONG, x, 1, &sum));
    ck_assert_double_eq(sum, LONG);
    while (hoarded > 0)
        expect_cuda(cudaFree(hoard[--hoarded]));
    expect_ok(lblas_acquire(pool, &second));
}
END_TEST

static void expect_context(CUcontext expected)
{
    CUcontext current;
    expect_cuda(DRIVER(cuCtxGetCurrent)(&current));
    ck_assert_ptr_eq(current, expected);
}

/* A second context stands in for another device, which is nothing more to the calling thread. */
START_TEST(no_call_changes_or_needs_the_current_context)
{
    unsetenv("LBLAS_DEVICE");
    CUcontext other = NULL;
    for (int round = 0; round < 2; round++) {
        expect_ok(lblas_acquire(NULL, &lease));
        x = long_vector(3);
        expect_ok(lblas_dgemm(lease, 'N', 'N', 1, 1, 1, 1, x, 1, x, 1, 0, x + 1, 1));
        ck_assert_double_eq(fetched(x + 1), 9);
        expect_ok(lblas_free(lease, x));
        expect_ok(lblas_release(&lease));
        expect_context(other);
        CUresult (*create)(CUcontext *, unsigned, CUdevice);
        *(void **)&create = driver_symbol("cuCtxCreate_v2");
        if (round == 0)
            expect_cuda(create(&other, 0, 0));
    }
    CUstream foreign;
    expect_cuda(DRIVER(cuStreamCreate)(&foreign, 0));
    expect_status(lblas_borrow(NULL, foreign, &lease), LBLAS_INVALID_ARGUMENT);
    expect_context(other);
}
END_TEST

Suite *faults_suite(void)
{
    Suite *suite = suite_create("faults");
    TCase *tests = add_case(suite, "faults");
    tcase_add_loop_test(tests, a_fault_wakes_everyone, 0, 2);
    tcase_add_test(tests, sync_guards_place_a_fault);
    tcase_add_test(tests, a_pool_that_cannot_grow_goes_on_with_what_it_has);
    tcase_add_test(tests, no_call_changes_or_needs_the_current_context);
    return suite;
}
