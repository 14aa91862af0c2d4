/* Shows Fortran what C sees: the addresses and strides that reach a few functions, which the linker
 * routes through here, and the constants and sizes of the headers. */
#include <leaseblas.h>
#include <string.h>

static const void *addresses[3];
static int64_t strides[6];

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names */
__typeof__(lblas_dcopy) __real_lblas_dcopy;
__typeof__(lblas_dgemm) __real_lblas_dgemm;
__typeof__(lblas_dgemm_strided_batched) __real_lblas_dgemm_strided_batched;

static void note(const void *a, const void *b, const void *c, const int64_t *given)
{
    addresses[0] = a;
    addresses[1] = b;
    addresses[2] = c;
    memcpy(strides, given, sizeof strides);
}

lblas_status __wrap_lblas_dcopy(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                                double *y, int64_t incy)
{
    note(x, y, NULL, (int64_t[6]){incx, incy});
    return __real_lblas_dcopy(lease, n, x, incx, y, incy);
}

lblas_status __wrap_lblas_dgemm(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                                int64_t k, double alpha, const double *a, int64_t lda,
                                const double *b, int64_t ldb, double beta, double *c, int64_t ldc)
{
    note(a, b, c, (int64_t[6]){lda, ldb, ldc});
    return __real_lblas_dgemm(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

lblas_status __wrap_lblas_dgemm_strided_batched(lblas_lease *lease, char transa, char transb,
                                                int64_t m, int64_t n, int64_t k, double alpha,
                                                const double *a, int64_t lda, int64_t stride_a,
                                                const double *b, int64_t ldb, int64_t stride_b,
                                                double beta, double *c, int64_t ldc,
                                                int64_t stride_c, int64_t count)
{
    note(a, b, c, (int64_t[6]){lda, ldb, ldc, stride_a, stride_b, stride_c});
    return __real_lblas_dgemm_strided_batched(lease, transa, transb, m, n, k, alpha, a, lda,
                                              stride_a, b, ldb, stride_b, beta, c, ldc, stride_c,
                                              count);
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */

/* Reports the latest call, and forgets it. */
void spy(const void **seen_addresses, int64_t *seen_strides)
{
    memcpy(seen_addresses, addresses, sizeof addresses);
    memcpy(seen_strides, strides, sizeof strides);
    note(NULL, NULL, NULL, (int64_t[6]){0});
}

void c_constants(int *values)
{
    const int known[] = {LBLAS_DEVICE_AUTO,          LBLAS_DEVICE_HOST,
                         LBLAS_MATH_DEFAULT,         LBLAS_MATH_TF32,
                         LBLAS_MATH_EMULATED,        (int)(intptr_t)LBLAS_STREAM_PER_THREAD,
                         sizeof(lblas_pool_options), sizeof(lblas_pool_stats)};
    memcpy(values, known, sizeof known);
}
