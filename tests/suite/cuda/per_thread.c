/* A program built for per-thread default streams, in which stream 0 is the thread's own. */
#define CUDA_API_PER_THREAD_DEFAULT_STREAM
#include "suite/cuda/support.h"

START_TEST(a_new_lease_follows_the_threads_stream)
{
    double *x = long_vector(1);
    double sum = -1;
    lblas_lease *own;
    delay(cudaStreamPerThread);
    expect_cuda(cudaMemsetAsync(x, 0, LONG * sizeof *x, NULL));
    expect_ok(_i == 0   ? lblas_acquire(NULL, &own)
              : _i == 1 ? lblas_try_acquire(NULL, &own)
                        : lblas_borrow(NULL, NULL, &own));
    ck_assert((lblas_stream(own) == cudaStreamPerThread) == (_i == 2));
    expect_ok(lblas_dasum(own, LONG, x, 1, &sum));
    expect_ok(lblas_release(&own));
    ck_assert_double_eq(sum, 0);
}
END_TEST

Suite *per_thread_suite(void)
{
    Suite *suite = suite_create("per_thread");
    tcase_add_loop_test(add_lease_case(suite, "per_thread"), a_new_lease_follows_the_threads_stream,
                        0, 3);
    return suite;
}
