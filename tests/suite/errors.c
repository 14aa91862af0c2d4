/* How failures are described, kept and handed on. */
#include <pthread.h>

#include "suite/suite.h"

static lblas_status bad_gemm(void)
{
    return lblas_dgemm(lease, 'N', 'N', 4, 4, 4, 1, NULL, 3, NULL, 4, 0, NULL, 4);
}

START_TEST(a_message_names_routine_argument_rule_and_device)
{
    expect_refused(lease, bad_gemm(), "lda");
    const lblas_error *error = lblas_last_error();
    ck_assert_str_eq(error->message,
                     on_gpu ? "lblas_dgemm: lda = 3, but must be at least max(1, m) = 4 (device 0)"
                            : "lblas_dgemm: lda = 3, but must be at least max(1, m) = 4 (host)");
    ck_assert_str_eq(error->routine, "lblas_dgemm");
    ck_assert_int_eq(error->device, lblas_device(lease));
    ck_assert_int_eq(error->provider_code, 0);
    expect_refused(lease, lblas_zherk(lease, 'U', 'T', 1, 1, 1, NULL, 1, 1, NULL, 1), "trans");
    expect_message("trans = 'T', but must be N or C");
    expect_refused(lease, lblas_sgbmv(lease, 'N', 5, 5, 1, 2, 1, NULL, 3, NULL, 1, 1, NULL, 1),
                   "lda");
    expect_message("at least kl + ku + 1 = 4");
}
END_TEST

START_TEST(what_cublas_lets_pass_is_refused)
{
    double *x = ON_DEVICE(((double[]){1, 2, 3, 4}));
    double sum = -1;
    int64_t index = -1;
    expect_refused(lease, lblas_dasum(lease, 2, x, 0, &sum), "incx");
    expect_refused(lease, lblas_idamax(lease, 2, x, -1, &index), "incx");
    expect_refused(lease, lblas_dnrm2(lease, 2, x, 0, &sum), "incx");
    expect_refused(lease, lblas_dscal(lease, 2, 3, x, -1), "incx");
    expect_refused(lease, lblas_daxpy(lease, -1, 1, x, 1, x + 2, 1), "n");
    expect_refused(lease, lblas_daxpy(lease, 2, 1, x, 0, x + 2, 0), "incy");
    expect_refused(lease, lblas_dcopy(lease, 2, x, 1, x + 2, 0), "incy");
    expect_refused(lease, lblas_daxpy(lease, 2, 1, NULL, 1, x, 1), "x");
    expect_refused(lease, lblas_zscal(lease, 1, 2, (double _Complex *)(x + 1), 1), "x");
    expect_refused(lease, lblas_dscal(lease, INT64_MAX, 2, x, 1), "x");
    expect_refused(lease, lblas_dswap(lease, 2, x, INT64_MIN, x + 2, 1), "x");
    expect_refused(lease, lblas_dtpmv(lease, 'U', 'N', 'N', (int64_t)1 << 40, x, x, 1), "a");
    ck_assert(sum == -1 && index == -1 && fetched(x) == 1 && fetched(x + 2) == 3);
}
END_TEST

static void *sync_elsewhere(void *argument)
{
    lblas_sync(lease);
    *(lblas_error *)argument = *lblas_last_error();
    return NULL;
}

START_TEST(a_lease_keeps_its_first_failure_for_whoever_syncs)
{
    double *x = ON_DEVICE(((double[]){1}));
    bad_gemm();
    lblas_dscal(lease, -1, 2, x, 1);
    expect_ok(lblas_dscal(lease, 1, 2, x, 1));
    ck_assert_str_eq(lblas_last_error()->argument, "n");
    lblas_error seen;
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, sync_elsewhere, &seen), 0);
    pthread_join(thread, NULL);
    ck_assert_str_eq(seen.argument, "lda");
    ck_assert_str_eq(lblas_last_error()->argument, "n");
    expect_ok(lblas_sync(lease));
    ck_assert_double_eq(fetched(x), 2);

    bad_gemm();
    expect_status(lblas_release(&lease), LBLAS_INVALID_ARGUMENT);
    ck_assert_ptr_null(lease);
    expect_ok(lblas_acquire(NULL, &lease));
}
END_TEST

static void count_failure(const lblas_error *error, void *data)
{
    *(int *)data += error->status == LBLAS_INVALID_ARGUMENT;
}

START_TEST(the_handler_sees_each_failure_once)
{
    int count = 0;
    lblas_set_error_handler(count_failure, &count);
    bad_gemm();
    bad_gemm();
    lblas_sync(lease);
    lblas_set_error_handler(NULL, NULL);
    ck_assert_int_eq(count, 2);
}
END_TEST

START_TEST(check_adds_the_callers_place)
{
    int line = __LINE__ + 1;
    lblas_status status = LBLAS_CHECK(bad_gemm());
    expect_refused(lease, status, "lda");
    ck_assert_int_eq(lblas_last_error()->line, line);
    ck_assert_str_eq(lblas_last_error()->function, __func__);
    expect_message("errors.c:");
    expect_refused(lease, bad_gemm(), "lda");
    ck_assert_int_eq(lblas_last_error()->line, 0);

    bad_gemm();
    LBLAS_CHECK(lblas_sync(lease));
    ck_assert_int_eq(lblas_last_error()->line, __LINE__ - 1);

    expect_ok(LBLAS_CHECK_CUBLAS(lease, 0));
    expect_status(LBLAS_CHECK_CUBLAS(lease, 6 + 1), LBLAS_PROVIDER_ERROR);
    expect_status(lblas_sync(lease), LBLAS_PROVIDER_ERROR);
    ck_assert_int_eq(lblas_last_error()->provider_code, 7);
    expect_message(on_gpu ? "6 + 1 failed with CUBLAS_STATUS_INVALID_VALUE" : "6 + 1 failed");
}
END_TEST

START_TEST(guards_off_drops_pointer_and_overlap_guards_only)
{
    double *x = ON_DEVICE(((double[]){1, 2}));
    lblas_pool *pool = pool_with(OPTIONS(.streams = 1), "LBLAS_GUARDS", "off");
    lblas_lease *bare;
    expect_ok(lblas_acquire(pool, &bare));
    expect_ok(lblas_daxpy(bare, 2, 1, x, 1, x, 1));
    expect_refused(bare, lblas_dscal(bare, -1, 2, x, 1), "n");
    expect_refused(bare, lblas_dscal(bare, INT64_MAX, 2, x, 1), "x");
    expect_ok(lblas_release(&bare));
    expect_ok(lblas_pool_destroy(pool));
    ck_assert_double_eq(fetched(x + 1), 4);
}
END_TEST

Suite *errors_suite(void)
{
    Suite *suite = suite_create("errors");
    TCase *tests = add_lease_case(suite, "errors");
    tcase_add_test(tests, a_message_names_routine_argument_rule_and_device);
    tcase_add_test(tests, what_cublas_lets_pass_is_refused);
    tcase_add_test(tests, a_lease_keeps_its_first_failure_for_whoever_syncs);
    tcase_add_test(tests, the_handler_sees_each_failure_once);
    tcase_add_test(tests, check_adds_the_callers_place);
    tcase_add_test(tests, guards_off_drops_pointer_and_overlap_guards_only);
    return suite;
}
