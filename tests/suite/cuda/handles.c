/* The raw handle, and math modes. */
#include <math.h>

#include "suite/cuda/support.h"

enum { N = 512 };

/* The last bits of 1 + 2^-20 survive a product with the identity, unless it is made in TF32. */
static bool keeps_precision(lblas_lease *own)
{
    float *a = on_device(NULL, sizeof(float[3][N][N]));
    float *b = a + (ptrdiff_t)N * N;
    float *c = b + (ptrdiff_t)N * N;
    float got;
    expect_ok(lblas_fill(own, a, (int64_t)N * N, &(float){1 + 0x1p-20F}, sizeof got));
    expect_ok(lblas_fill(own, b, (int64_t)N * N, &(float){0}, sizeof got));
    expect_ok(lblas_fill(own, b, 1, &(float){1}, sizeof got));
    expect_ok(lblas_sgemm(own, 'N', 'N', N, N, N, 1, a, N, b, N, 0, c, N));
    expect_ok(lblas_download(own, &got, c, sizeof got));
    ck_assert_float_eq_tol(got, 1, 1e-3F);
    return got == 1 + 0x1p-20F;
}

static bool has_tf32(void)
{
    int major = 0;
    expect_cuda(cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0));
    return major >= 8;
}

START_TEST(a_math_mode_ends_with_its_lease)
{
    lblas_pool *pool = pool_with(OPTIONS(.streams = 1), NULL, NULL);
    lblas_lease *own;
    expect_ok(lblas_acquire(pool, &own));
    ck_assert(keeps_precision(own));
    expect_ok(lblas_set_math(own, LBLAS_MATH_EMULATED));
    ck_assert(keeps_precision(own));
    expect_ok(lblas_set_math(own, LBLAS_MATH_TF32));
    ck_assert(keeps_precision(own) != has_tf32());
    expect_ok(lblas_release(&own));
    expect_ok(lblas_acquire(pool, &own));
    ck_assert(keeps_precision(own));
    expect_ok(lblas_release(&own));
    expect_ok(lblas_pool_destroy(pool));
}
END_TEST

typedef struct {
    cublasPointerMode_t pointer;
    cublasMath_t math;
    cublasAtomicsMode_t atomics;
    int processors, strategy, offset;
} settings;

static settings settings_of(cublasHandle_t handle)
{
    settings s = {0};
    expect_cuda(cublasGetPointerMode(handle, &s.pointer));
    expect_cuda(cublasGetMathMode(handle, &s.math));
    expect_cuda(cublasGetAtomicsMode(handle, &s.atomics));
    expect_cuda(cublasGetSmCountTarget(handle, &s.processors));
#if CUBLAS_VERSION >= 130100
    expect_cuda(cublasGetEmulationStrategy(handle, (cublasEmulationStrategy_t *)&s.strategy));
    expect_cuda(cublasGetFixedPointEmulationMantissaBitOffset(handle, &s.offset));
#endif
    return s;
}

static void change_everything(cublasHandle_t handle, cudaStream_t stream)
{
    expect_cuda(cublasSetStream(handle, stream));
    expect_cuda(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
    expect_cuda(cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH));
    expect_cuda(cublasSetAtomicsMode(handle, CUBLAS_ATOMICS_ALLOWED));
    expect_cuda(cublasSetSmCountTarget(handle, 3));
#if CUBLAS_VERSION >= 130100
    expect_cuda(cublasSetEmulationStrategy(handle, CUBLAS_EMULATION_STRATEGY_EAGER));
    expect_cuda(cublasSetFixedPointEmulationMantissaBitOffset(handle, -8));
#endif
}

START_TEST(raw_settings_reach_neither_our_calls_nor_the_next_holder)
{
    lblas_pool *pool = pool_with(OPTIONS(.streams = 1), NULL, NULL);
    cudaStream_t elsewhere = private_stream();
    lblas_lease *own;
    expect_ok(lblas_acquire(pool, &own));
    cublasHandle_t handle = lblas_cublas(own);
    settings pristine = settings_of(handle);
    for (int round = 0; round < 2; round++) {
        change_everything(handle, elsewhere);
        settings changed = settings_of(handle);
        delay(elsewhere);
        ck_assert(keeps_precision(own));
        settings after = settings_of(handle);
        ck_assert_mem_eq(&after, &changed, sizeof after);
    }
    change_everything(handle, elsewhere);
    expect_ok(lblas_release(&own));
    expect_cuda(cudaStreamDestroy(elsewhere));

    expect_ok(lblas_acquire(pool, &own));
    ck_assert(keeps_precision(own));
    ck_assert_ptr_eq(lblas_cublas(own), handle);
    settings next = settings_of(handle);
    ck_assert_mem_eq(&next, &pristine, sizeof next);
    expect_ok(lblas_release(&own));
    expect_ok(lblas_pool_destroy(pool));
}
END_TEST

START_TEST(a_fork_that_shares_the_handle_has_its_own_settings)
{
    lblas_pool *pool = pool_with(OPTIONS(.streams = 1), NULL, NULL);
    lblas_lease *parent;
    lblas_lease *child;
    expect_ok(lblas_acquire(pool, &parent));
    cublasHandle_t handle = lblas_cublas(parent);
    settings pristine = settings_of(handle);
    expect_cuda(cublasSetSmCountTarget(handle, 5));
    settings parents = settings_of(handle);
    for (int round = 0; round < 2; round++) {
        expect_ok(lblas_fork(parent, &child));
        settings seen = settings_of(lblas_cublas(child));
        ck_assert_mem_eq(&seen, &pristine, sizeof seen);
        change_everything(handle, lblas_stream(child));
        expect_ok(lblas_join(&child));
        seen = settings_of(handle);
        ck_assert_mem_eq(&seen, &parents, sizeof seen);
    }
    expect_ok(lblas_release(&parent));
    expect_ok(lblas_pool_destroy(pool));
}
END_TEST

START_TEST(the_raw_handle_works_on_the_leases_stream)
{
    double *x = long_vector(2);
    double sum = 0;
    cudaStream_t stream;
    expect_ok(lblas_drotm_dev(lease, 1, x, 1, x + 1, 1, x + LONG));
    expect_cuda(cublasGetStream(lblas_cublas(lease), &stream));
    ck_assert_ptr_eq(stream, lblas_stream(lease));
    expect_ok(LBLAS_CHECK_CUBLAS(lease, cublasDasum(lblas_cublas(lease), LONG, x, 1, &sum)));
    ck_assert_double_eq(sum, 2.0 * LONG);
}
END_TEST

Suite *handles_suite(void)
{
    Suite *suite = suite_create("handles");
    TCase *tests = add_lease_case(suite, "handles");
    tcase_add_test(tests, a_math_mode_ends_with_its_lease);
    tcase_add_test(tests, raw_settings_reach_neither_our_calls_nor_the_next_holder);
    tcase_add_test(tests, a_fork_that_shares_the_handle_has_its_own_settings);
    tcase_add_test(tests, the_raw_handle_works_on_the_leases_stream);
    return suite;
}
