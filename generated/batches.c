/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */
#include <leaseblas/batches.h>

#include "checks.h"
#include "core/group.h"

static lblas_status submit_gemv_strided_batched(const char *name, lblas_lease *lease, lb_type type,
                                                bool dev, char trans, int64_t m, int64_t n,
                                                lb_scalar alpha, const void *a, int64_t lda,
                                                int64_t stride_a, const void *x, int64_t incx,
                                                int64_t stride_x, lb_scalar beta, void *y,
                                                int64_t incy, int64_t stride_y, int64_t count)
{
    lb_call call = {
        .routine = &lb_routines[LB_GEMV], .type = type, .dev = dev,
        .trans = trans, .m = m, .n = n,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)x, .ld = incx},
        .operand[2] = {.data = (void *)y, .ld = incy},
    };
    lb_batch batch = {.form = LB_STRIDED, .count = count, .stride = {stride_a, stride_x, stride_y}};
    return lb_submit_batch(name, lease, &call, &batch);
}

lblas_status lblas_sgemv_strided_batched(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                         float alpha, const float *a, int64_t lda, int64_t stride_a,
                                         const float *x, int64_t incx, int64_t stride_x, float beta,
                                         float *y, int64_t incy, int64_t stride_y, int64_t count)
{
    return submit_gemv_strided_batched(__func__, lease, LB_S, false, trans, m, n,
                                       lb_constant(LB_S, alpha), a, lda, stride_a, x, incx,
                                       stride_x, lb_constant(LB_S, beta), y, incy, stride_y, count);
}

lblas_status lblas_dgemv_strided_batched(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                         double alpha, const double *a, int64_t lda,
                                         int64_t stride_a, const double *x, int64_t incx,
                                         int64_t stride_x, double beta, double *y, int64_t incy,
                                         int64_t stride_y, int64_t count)
{
    return submit_gemv_strided_batched(__func__, lease, LB_D, false, trans, m, n,
                                       lb_constant(LB_D, alpha), a, lda, stride_a, x, incx,
                                       stride_x, lb_constant(LB_D, beta), y, incy, stride_y, count);
}

lblas_status lblas_cgemv_strided_batched(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                         float _Complex alpha, const float _Complex *a, int64_t lda,
                                         int64_t stride_a, const float _Complex *x, int64_t incx,
                                         int64_t stride_x, float _Complex beta, float _Complex *y,
                                         int64_t incy, int64_t stride_y, int64_t count)
{
    return submit_gemv_strided_batched(__func__, lease, LB_C, false, trans, m, n,
                                       lb_constant(LB_C, alpha), a, lda, stride_a, x, incx,
                                       stride_x, lb_constant(LB_C, beta), y, incy, stride_y, count);
}

lblas_status lblas_zgemv_strided_batched(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                         double _Complex alpha, const double _Complex *a,
                                         int64_t lda, int64_t stride_a, const double _Complex *x,
                                         int64_t incx, int64_t stride_x, double _Complex beta,
                                         double _Complex *y, int64_t incy, int64_t stride_y,
                                         int64_t count)
{
    return submit_gemv_strided_batched(__func__, lease, LB_Z, false, trans, m, n,
                                       lb_constant(LB_Z, alpha), a, lda, stride_a, x, incx,
                                       stride_x, lb_constant(LB_Z, beta), y, incy, stride_y, count);
}

lblas_status lblas_sgemv_strided_batched_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                             lblas_sscalar alpha, const float *a, int64_t lda,
                                             int64_t stride_a, const float *x, int64_t incx,
                                             int64_t stride_x, lblas_sscalar beta, float *y,
                                             int64_t incy, int64_t stride_y, int64_t count)
{
    return submit_gemv_strided_batched(__func__, lease, LB_S, true, trans, m, n,
                                       LB_QUOTIENT(LB_S, alpha), a, lda, stride_a, x, incx,
                                       stride_x, LB_QUOTIENT(LB_S, beta), y, incy, stride_y, count);
}

lblas_status lblas_dgemv_strided_batched_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                             lblas_dscalar alpha, const double *a, int64_t lda,
                                             int64_t stride_a, const double *x, int64_t incx,
                                             int64_t stride_x, lblas_dscalar beta, double *y,
                                             int64_t incy, int64_t stride_y, int64_t count)
{
    return submit_gemv_strided_batched(__func__, lease, LB_D, true, trans, m, n,
                                       LB_QUOTIENT(LB_D, alpha), a, lda, stride_a, x, incx,
                                       stride_x, LB_QUOTIENT(LB_D, beta), y, incy, stride_y, count);
}

lblas_status lblas_cgemv_strided_batched_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                             lblas_cscalar alpha, const float _Complex *a,
                                             int64_t lda, int64_t stride_a, const float _Complex *x,
                                             int64_t incx, int64_t stride_x, lblas_cscalar beta,
                                             float _Complex *y, int64_t incy, int64_t stride_y,
                                             int64_t count)
{
    return submit_gemv_strided_batched(__func__, lease, LB_C, true, trans, m, n,
                                       LB_QUOTIENT(LB_C, alpha), a, lda, stride_a, x, incx,
                                       stride_x, LB_QUOTIENT(LB_C, beta), y, incy, stride_y, count);
}

lblas_status lblas_zgemv_strided_batched_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                             lblas_zscalar alpha, const double _Complex *a,
                                             int64_t lda, int64_t stride_a,
                                             const double _Complex *x, int64_t incx,
                                             int64_t stride_x, lblas_zscalar beta,
                                             double _Complex *y, int64_t incy, int64_t stride_y,
                                             int64_t count)
{
    return submit_gemv_strided_batched(__func__, lease, LB_Z, true, trans, m, n,
                                       LB_QUOTIENT(LB_Z, alpha), a, lda, stride_a, x, incx,
                                       stride_x, LB_QUOTIENT(LB_Z, beta), y, incy, stride_y, count);
}

static lblas_status submit_gemv_batched(const char *name, lblas_lease *lease, lb_type type,
                                        bool dev, char trans, int64_t m, int64_t n, lb_scalar alpha,
                                        const void *const *a, int64_t lda, const void *const *x,
                                        int64_t incx, lb_scalar beta, void *const *y, int64_t incy,
                                        int64_t count)
{
    lb_call call = {
        .routine = &lb_routines[LB_GEMV], .type = type, .dev = dev,
        .trans = trans, .m = m, .n = n,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)x, .ld = incx},
        .operand[2] = {.data = (void *)y, .ld = incy},
    };
    lb_batch batch = {.form = LB_POINTERS, .count = count};
    return lb_submit_batch(name, lease, &call, &batch);
}

lblas_status lblas_sgemv_batched(lblas_lease *lease, char trans, int64_t m, int64_t n, float alpha,
                                 const float *const *a, int64_t lda, const float *const *x,
                                 int64_t incx, float beta, float *const *y, int64_t incy,
                                 int64_t count)
{
    return submit_gemv_batched(__func__, lease, LB_S, false, trans, m, n, lb_constant(LB_S, alpha),
                               (void *)a, lda, (void *)x, incx, lb_constant(LB_S, beta), (void *)y,
                               incy, count);
}

lblas_status lblas_dgemv_batched(lblas_lease *lease, char trans, int64_t m, int64_t n, double alpha,
                                 const double *const *a, int64_t lda, const double *const *x,
                                 int64_t incx, double beta, double *const *y, int64_t incy,
                                 int64_t count)
{
    return submit_gemv_batched(__func__, lease, LB_D, false, trans, m, n, lb_constant(LB_D, alpha),
                               (void *)a, lda, (void *)x, incx, lb_constant(LB_D, beta), (void *)y,
                               incy, count);
}

lblas_status lblas_cgemv_batched(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                 float _Complex alpha, const float _Complex *const *a, int64_t lda,
                                 const float _Complex *const *x, int64_t incx, float _Complex beta,
                                 float _Complex *const *y, int64_t incy, int64_t count)
{
    return submit_gemv_batched(__func__, lease, LB_C, false, trans, m, n, lb_constant(LB_C, alpha),
                               (void *)a, lda, (void *)x, incx, lb_constant(LB_C, beta), (void *)y,
                               incy, count);
}

lblas_status lblas_zgemv_batched(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                 double _Complex alpha, const double _Complex *const *a,
                                 int64_t lda, const double _Complex *const *x, int64_t incx,
                                 double _Complex beta, double _Complex *const *y, int64_t incy,
                                 int64_t count)
{
    return submit_gemv_batched(__func__, lease, LB_Z, false, trans, m, n, lb_constant(LB_Z, alpha),
                               (void *)a, lda, (void *)x, incx, lb_constant(LB_Z, beta), (void *)y,
                               incy, count);
}

lblas_status lblas_sgemv_batched_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                     lblas_sscalar alpha, const float *const *a, int64_t lda,
                                     const float *const *x, int64_t incx, lblas_sscalar beta,
                                     float *const *y, int64_t incy, int64_t count)
{
    return submit_gemv_batched(__func__, lease, LB_S, true, trans, m, n, LB_QUOTIENT(LB_S, alpha),
                               (void *)a, lda, (void *)x, incx, LB_QUOTIENT(LB_S, beta), (void *)y,
                               incy, count);
}

lblas_status lblas_dgemv_batched_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                     lblas_dscalar alpha, const double *const *a, int64_t lda,
                                     const double *const *x, int64_t incx, lblas_dscalar beta,
                                     double *const *y, int64_t incy, int64_t count)
{
    return submit_gemv_batched(__func__, lease, LB_D, true, trans, m, n, LB_QUOTIENT(LB_D, alpha),
                               (void *)a, lda, (void *)x, incx, LB_QUOTIENT(LB_D, beta), (void *)y,
                               incy, count);
}

lblas_status lblas_cgemv_batched_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                     lblas_cscalar alpha, const float _Complex *const *a,
                                     int64_t lda, const float _Complex *const *x, int64_t incx,
                                     lblas_cscalar beta, float _Complex *const *y, int64_t incy,
                                     int64_t count)
{
    return submit_gemv_batched(__func__, lease, LB_C, true, trans, m, n, LB_QUOTIENT(LB_C, alpha),
                               (void *)a, lda, (void *)x, incx, LB_QUOTIENT(LB_C, beta), (void *)y,
                               incy, count);
}

lblas_status lblas_zgemv_batched_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                     lblas_zscalar alpha, const double _Complex *const *a,
                                     int64_t lda, const double _Complex *const *x, int64_t incx,
                                     lblas_zscalar beta, double _Complex *const *y, int64_t incy,
                                     int64_t count)
{
    return submit_gemv_batched(__func__, lease, LB_Z, true, trans, m, n, LB_QUOTIENT(LB_Z, alpha),
                               (void *)a, lda, (void *)x, incx, LB_QUOTIENT(LB_Z, beta), (void *)y,
                               incy, count);
}

static lblas_status submit_gemm_strided_batched(const char *name, lblas_lease *lease, lb_type type,
                                                bool dev, char transa, char transb, int64_t m,
                                                int64_t n, int64_t k, lb_scalar alpha,
                                                const void *a, int64_t lda, int64_t stride_a,
                                                const void *b, int64_t ldb, int64_t stride_b,
                                                lb_scalar beta, void *c, int64_t ldc,
                                                int64_t stride_c, int64_t count)
{
    lb_call call = {
        .routine = &lb_routines[LB_GEMM], .type = type, .dev = dev,
        .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)b, .ld = ldb},
        .operand[2] = {.data = (void *)c, .ld = ldc},
    };
    lb_batch batch = {.form = LB_STRIDED, .count = count, .stride = {stride_a, stride_b, stride_c}};
    return lb_submit_batch(name, lease, &call, &batch);
}

lblas_status lblas_sgemm_strided_batched(lblas_lease *lease, char transa, char transb, int64_t m,
                                         int64_t n, int64_t k, float alpha, const float *a,
                                         int64_t lda, int64_t stride_a, const float *b, int64_t ldb,
                                         int64_t stride_b, float beta, float *c, int64_t ldc,
                                         int64_t stride_c, int64_t count)
{
    return submit_gemm_strided_batched(__func__, lease, LB_S, false, transa, transb, m, n, k,
                                       lb_constant(LB_S, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       lb_constant(LB_S, beta), c, ldc, stride_c, count);
}

lblas_status lblas_dgemm_strided_batched(lblas_lease *lease, char transa, char transb, int64_t m,
                                         int64_t n, int64_t k, double alpha, const double *a,
                                         int64_t lda, int64_t stride_a, const double *b,
                                         int64_t ldb, int64_t stride_b, double beta, double *c,
                                         int64_t ldc, int64_t stride_c, int64_t count)
{
    return submit_gemm_strided_batched(__func__, lease, LB_D, false, transa, transb, m, n, k,
                                       lb_constant(LB_D, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       lb_constant(LB_D, beta), c, ldc, stride_c, count);
}

lblas_status lblas_cgemm_strided_batched(lblas_lease *lease, char transa, char transb, int64_t m,
                                         int64_t n, int64_t k, float _Complex alpha,
                                         const float _Complex *a, int64_t lda, int64_t stride_a,
                                         const float _Complex *b, int64_t ldb, int64_t stride_b,
                                         float _Complex beta, float _Complex *c, int64_t ldc,
                                         int64_t stride_c, int64_t count)
{
    return submit_gemm_strided_batched(__func__, lease, LB_C, false, transa, transb, m, n, k,
                                       lb_constant(LB_C, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       lb_constant(LB_C, beta), c, ldc, stride_c, count);
}

lblas_status lblas_zgemm_strided_batched(lblas_lease *lease, char transa, char transb, int64_t m,
                                         int64_t n, int64_t k, double _Complex alpha,
                                         const double _Complex *a, int64_t lda, int64_t stride_a,
                                         const double _Complex *b, int64_t ldb, int64_t stride_b,
                                         double _Complex beta, double _Complex *c, int64_t ldc,
                                         int64_t stride_c, int64_t count)
{
    return submit_gemm_strided_batched(__func__, lease, LB_Z, false, transa, transb, m, n, k,
                                       lb_constant(LB_Z, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       lb_constant(LB_Z, beta), c, ldc, stride_c, count);
}

lblas_status lblas_sgemm_strided_batched_dev(lblas_lease *lease, char transa, char transb,
                                             int64_t m, int64_t n, int64_t k, lblas_sscalar alpha,
                                             const float *a, int64_t lda, int64_t stride_a,
                                             const float *b, int64_t ldb, int64_t stride_b,
                                             lblas_sscalar beta, float *c, int64_t ldc,
                                             int64_t stride_c, int64_t count)
{
    return submit_gemm_strided_batched(__func__, lease, LB_S, true, transa, transb, m, n, k,
                                       LB_QUOTIENT(LB_S, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       LB_QUOTIENT(LB_S, beta), c, ldc, stride_c, count);
}

lblas_status lblas_dgemm_strided_batched_dev(lblas_lease *lease, char transa, char transb,
                                             int64_t m, int64_t n, int64_t k, lblas_dscalar alpha,
                                             const double *a, int64_t lda, int64_t stride_a,
                                             const double *b, int64_t ldb, int64_t stride_b,
                                             lblas_dscalar beta, double *c, int64_t ldc,
                                             int64_t stride_c, int64_t count)
{
    return submit_gemm_strided_batched(__func__, lease, LB_D, true, transa, transb, m, n, k,
                                       LB_QUOTIENT(LB_D, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       LB_QUOTIENT(LB_D, beta), c, ldc, stride_c, count);
}

lblas_status lblas_cgemm_strided_batched_dev(lblas_lease *lease, char transa, char transb,
                                             int64_t m, int64_t n, int64_t k, lblas_cscalar alpha,
                                             const float _Complex *a, int64_t lda, int64_t stride_a,
                                             const float _Complex *b, int64_t ldb, int64_t stride_b,
                                             lblas_cscalar beta, float _Complex *c, int64_t ldc,
                                             int64_t stride_c, int64_t count)
{
    return submit_gemm_strided_batched(__func__, lease, LB_C, true, transa, transb, m, n, k,
                                       LB_QUOTIENT(LB_C, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       LB_QUOTIENT(LB_C, beta), c, ldc, stride_c, count);
}

lblas_status lblas_zgemm_strided_batched_dev(lblas_lease *lease, char transa, char transb,
                                             int64_t m, int64_t n, int64_t k, lblas_zscalar alpha,
                                             const double _Complex *a, int64_t lda,
                                             int64_t stride_a, const double _Complex *b,
                                             int64_t ldb, int64_t stride_b, lblas_zscalar beta,
                                             double _Complex *c, int64_t ldc, int64_t stride_c,
                                             int64_t count)
{
    return submit_gemm_strided_batched(__func__, lease, LB_Z, true, transa, transb, m, n, k,
                                       LB_QUOTIENT(LB_Z, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       LB_QUOTIENT(LB_Z, beta), c, ldc, stride_c, count);
}

static lblas_status submit_gemm_batched(const char *name, lblas_lease *lease, lb_type type,
                                        bool dev, char transa, char transb, int64_t m, int64_t n,
                                        int64_t k, lb_scalar alpha, const void *const *a,
                                        int64_t lda, const void *const *b, int64_t ldb,
                                        lb_scalar beta, void *const *c, int64_t ldc, int64_t count)
{
    lb_call call = {
        .routine = &lb_routines[LB_GEMM], .type = type, .dev = dev,
        .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)b, .ld = ldb},
        .operand[2] = {.data = (void *)c, .ld = ldc},
    };
    lb_batch batch = {.form = LB_POINTERS, .count = count};
    return lb_submit_batch(name, lease, &call, &batch);
}

lblas_status lblas_sgemm_batched(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                                 int64_t k, float alpha, const float *const *a, int64_t lda,
                                 const float *const *b, int64_t ldb, float beta, float *const *c,
                                 int64_t ldc, int64_t count)
{
    return submit_gemm_batched(__func__, lease, LB_S, false, transa, transb, m, n, k,
                               lb_constant(LB_S, alpha), (void *)a, lda, (void *)b, ldb,
                               lb_constant(LB_S, beta), (void *)c, ldc, count);
}

lblas_status lblas_dgemm_batched(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                                 int64_t k, double alpha, const double *const *a, int64_t lda,
                                 const double *const *b, int64_t ldb, double beta, double *const *c,
                                 int64_t ldc, int64_t count)
{
    return submit_gemm_batched(__func__, lease, LB_D, false, transa, transb, m, n, k,
                               lb_constant(LB_D, alpha), (void *)a, lda, (void *)b, ldb,
                               lb_constant(LB_D, beta), (void *)c, ldc, count);
}

lblas_status lblas_cgemm_batched(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                                 int64_t k, float _Complex alpha, const float _Complex *const *a,
                                 int64_t lda, const float _Complex *const *b, int64_t ldb,
                                 float _Complex beta, float _Complex *const *c, int64_t ldc,
                                 int64_t count)
{
    return submit_gemm_batched(__func__, lease, LB_C, false, transa, transb, m, n, k,
                               lb_constant(LB_C, alpha), (void *)a, lda, (void *)b, ldb,
                               lb_constant(LB_C, beta), (void *)c, ldc, count);
}

lblas_status lblas_zgemm_batched(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                                 int64_t k, double _Complex alpha, const double _Complex *const *a,
                                 int64_t lda, const double _Complex *const *b, int64_t ldb,
                                 double _Complex beta, double _Complex *const *c, int64_t ldc,
                                 int64_t count)
{
    return submit_gemm_batched(__func__, lease, LB_Z, false, transa, transb, m, n, k,
                               lb_constant(LB_Z, alpha), (void *)a, lda, (void *)b, ldb,
                               lb_constant(LB_Z, beta), (void *)c, ldc, count);
}

lblas_status lblas_sgemm_batched_dev(lblas_lease *lease, char transa, char transb, int64_t m,
                                     int64_t n, int64_t k, lblas_sscalar alpha,
                                     const float *const *a, int64_t lda, const float *const *b,
                                     int64_t ldb, lblas_sscalar beta, float *const *c, int64_t ldc,
                                     int64_t count)
{
    return submit_gemm_batched(__func__, lease, LB_S, true, transa, transb, m, n, k,
                               LB_QUOTIENT(LB_S, alpha), (void *)a, lda, (void *)b, ldb,
                               LB_QUOTIENT(LB_S, beta), (void *)c, ldc, count);
}

lblas_status lblas_dgemm_batched_dev(lblas_lease *lease, char transa, char transb, int64_t m,
                                     int64_t n, int64_t k, lblas_dscalar alpha,
                                     const double *const *a, int64_t lda, const double *const *b,
                                     int64_t ldb, lblas_dscalar beta, double *const *c, int64_t ldc,
                                     int64_t count)
{
    return submit_gemm_batched(__func__, lease, LB_D, true, transa, transb, m, n, k,
                               LB_QUOTIENT(LB_D, alpha), (void *)a, lda, (void *)b, ldb,
                               LB_QUOTIENT(LB_D, beta), (void *)c, ldc, count);
}

lblas_status lblas_cgemm_batched_dev(lblas_lease *lease, char transa, char transb, int64_t m,
                                     int64_t n, int64_t k, lblas_cscalar alpha,
                                     const float _Complex *const *a, int64_t lda,
                                     const float _Complex *const *b, int64_t ldb,
                                     lblas_cscalar beta, float _Complex *const *c, int64_t ldc,
                                     int64_t count)
{
    return submit_gemm_batched(__func__, lease, LB_C, true, transa, transb, m, n, k,
                               LB_QUOTIENT(LB_C, alpha), (void *)a, lda, (void *)b, ldb,
                               LB_QUOTIENT(LB_C, beta), (void *)c, ldc, count);
}

lblas_status lblas_zgemm_batched_dev(lblas_lease *lease, char transa, char transb, int64_t m,
                                     int64_t n, int64_t k, lblas_zscalar alpha,
                                     const double _Complex *const *a, int64_t lda,
                                     const double _Complex *const *b, int64_t ldb,
                                     lblas_zscalar beta, double _Complex *const *c, int64_t ldc,
                                     int64_t count)
{
    return submit_gemm_batched(__func__, lease, LB_Z, true, transa, transb, m, n, k,
                               LB_QUOTIENT(LB_Z, alpha), (void *)a, lda, (void *)b, ldb,
                               LB_QUOTIENT(LB_Z, beta), (void *)c, ldc, count);
}

static inline lblas_status enter_gemm(lb_group_builder *builder, lb_type type, bool dev,
                                      char transa, char transb, int64_t m, int64_t n, int64_t k,
                                      lb_scalar alpha, const void *a, int64_t lda, const void *b,
                                      int64_t ldb, lb_scalar beta, void *c, int64_t ldc)
{
    lb_call call = {
        .routine = &lb_specs[LB_GEMM], .type = type, .dev = dev,
        .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)b, .ld = ldb},
        .operand[2] = {.data = c, .ld = ldc},
    };
    LB_TRY(check_gemm(&call));
    return lb_group_enter(builder, &call);
}

LB_SHIM read_sgemm(lb_group_builder *builder, const void *problems, int64_t i)
{
    const lblas_sgemm_problem *p = (const lblas_sgemm_problem *)problems + i;
    return enter_gemm(builder, LB_S, false, p->transa, p->transb, p->m, p->n, p->k,
                      lb_constant(LB_S, p->alpha), p->a, p->lda, p->b, p->ldb,
                      lb_constant(LB_S, p->beta), p->c, p->ldc);
}

lblas_status lblas_sgemm_grouped(lblas_lease *lease, int64_t count,
                                 const lblas_sgemm_problem *problems)
{
    lb_problems list = {LB_GEMM, LB_S, count, problems, sizeof *problems, read_sgemm};
    return lb_group_submit(__func__, lease, &list);
}

lblas_status lblas_sgemm_grouped_prepare(lblas_lease *lease, int64_t count,
                                         const lblas_sgemm_problem *problems, lblas_plan **plan)
{
    lb_problems list = {LB_GEMM, LB_S, count, problems, sizeof *problems, read_sgemm};
    return lb_group_prepare(__func__, lease, &list, plan);
}

LB_SHIM read_dgemm(lb_group_builder *builder, const void *problems, int64_t i)
{
    const lblas_dgemm_problem *p = (const lblas_dgemm_problem *)problems + i;
    return enter_gemm(builder, LB_D, false, p->transa, p->transb, p->m, p->n, p->k,
                      lb_constant(LB_D, p->alpha), p->a, p->lda, p->b, p->ldb,
                      lb_constant(LB_D, p->beta), p->c, p->ldc);
}

lblas_status lblas_dgemm_grouped(lblas_lease *lease, int64_t count,
                                 const lblas_dgemm_problem *problems)
{
    lb_problems list = {LB_GEMM, LB_D, count, problems, sizeof *problems, read_dgemm};
    return lb_group_submit(__func__, lease, &list);
}

lblas_status lblas_dgemm_grouped_prepare(lblas_lease *lease, int64_t count,
                                         const lblas_dgemm_problem *problems, lblas_plan **plan)
{
    lb_problems list = {LB_GEMM, LB_D, count, problems, sizeof *problems, read_dgemm};
    return lb_group_prepare(__func__, lease, &list, plan);
}

LB_SHIM read_cgemm(lb_group_builder *builder, const void *problems, int64_t i)
{
    const lblas_cgemm_problem *p = (const lblas_cgemm_problem *)problems + i;
    return enter_gemm(builder, LB_C, false, p->transa, p->transb, p->m, p->n, p->k,
                      lb_constant(LB_C, p->alpha), p->a, p->lda, p->b, p->ldb,
                      lb_constant(LB_C, p->beta), p->c, p->ldc);
}

lblas_status lblas_cgemm_grouped(lblas_lease *lease, int64_t count,
                                 const lblas_cgemm_problem *problems)
{
    lb_problems list = {LB_GEMM, LB_C, count, problems, sizeof *problems, read_cgemm};
    return lb_group_submit(__func__, lease, &list);
}

lblas_status lblas_cgemm_grouped_prepare(lblas_lease *lease, int64_t count,
                                         const lblas_cgemm_problem *problems, lblas_plan **plan)
{
    lb_problems list = {LB_GEMM, LB_C, count, problems, sizeof *problems, read_cgemm};
    return lb_group_prepare(__func__, lease, &list, plan);
}

LB_SHIM read_zgemm(lb_group_builder *builder, const void *problems, int64_t i)
{
    const lblas_zgemm_problem *p = (const lblas_zgemm_problem *)problems + i;
    return enter_gemm(builder, LB_Z, false, p->transa, p->transb, p->m, p->n, p->k,
                      lb_constant(LB_Z, p->alpha), p->a, p->lda, p->b, p->ldb,
                      lb_constant(LB_Z, p->beta), p->c, p->ldc);
}

lblas_status lblas_zgemm_grouped(lblas_lease *lease, int64_t count,
                                 const lblas_zgemm_problem *problems)
{
    lb_problems list = {LB_GEMM, LB_Z, count, problems, sizeof *problems, read_zgemm};
    return lb_group_submit(__func__, lease, &list);
}

lblas_status lblas_zgemm_grouped_prepare(lblas_lease *lease, int64_t count,
                                         const lblas_zgemm_problem *problems, lblas_plan **plan)
{
    lb_problems list = {LB_GEMM, LB_Z, count, problems, sizeof *problems, read_zgemm};
    return lb_group_prepare(__func__, lease, &list, plan);
}

static lblas_status submit_trsm_strided_batched(const char *name, lblas_lease *lease, lb_type type,
                                                bool dev, char side, char uplo, char trans,
                                                char diag, int64_t m, int64_t n, lb_scalar alpha,
                                                const void *a, int64_t lda, int64_t stride_a,
                                                void *b, int64_t ldb, int64_t stride_b,
                                                int64_t count)
{
    lb_call call = {
        .routine = &lb_routines[LB_TRSM], .type = type, .dev = dev,
        .side = side, .uplo = uplo, .trans = trans, .diag = diag, .m = m, .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)b, .ld = ldb},
    };
    lb_batch batch = {.form = LB_STRIDED, .count = count, .stride = {stride_a, stride_b}};
    return lb_submit_batch(name, lease, &call, &batch);
}

lblas_status lblas_strsm_strided_batched(lblas_lease *lease, char side, char uplo, char trans,
                                         char diag, int64_t m, int64_t n, float alpha,
                                         const float *a, int64_t lda, int64_t stride_a, float *b,
                                         int64_t ldb, int64_t stride_b, int64_t count)
{
    return submit_trsm_strided_batched(__func__, lease, LB_S, false, side, uplo, trans, diag, m, n,
                                       lb_constant(LB_S, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       count);
}

lblas_status lblas_dtrsm_strided_batched(lblas_lease *lease, char side, char uplo, char trans,
                                         char diag, int64_t m, int64_t n, double alpha,
                                         const double *a, int64_t lda, int64_t stride_a, double *b,
                                         int64_t ldb, int64_t stride_b, int64_t count)
{
    return submit_trsm_strided_batched(__func__, lease, LB_D, false, side, uplo, trans, diag, m, n,
                                       lb_constant(LB_D, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       count);
}

lblas_status lblas_ctrsm_strided_batched(lblas_lease *lease, char side, char uplo, char trans,
                                         char diag, int64_t m, int64_t n, float _Complex alpha,
                                         const float _Complex *a, int64_t lda, int64_t stride_a,
                                         float _Complex *b, int64_t ldb, int64_t stride_b,
                                         int64_t count)
{
    return submit_trsm_strided_batched(__func__, lease, LB_C, false, side, uplo, trans, diag, m, n,
                                       lb_constant(LB_C, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       count);
}

lblas_status lblas_ztrsm_strided_batched(lblas_lease *lease, char side, char uplo, char trans,
                                         char diag, int64_t m, int64_t n, double _Complex alpha,
                                         const double _Complex *a, int64_t lda, int64_t stride_a,
                                         double _Complex *b, int64_t ldb, int64_t stride_b,
                                         int64_t count)
{
    return submit_trsm_strided_batched(__func__, lease, LB_Z, false, side, uplo, trans, diag, m, n,
                                       lb_constant(LB_Z, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       count);
}

lblas_status lblas_strsm_strided_batched_dev(lblas_lease *lease, char side, char uplo, char trans,
                                             char diag, int64_t m, int64_t n, lblas_sscalar alpha,
                                             const float *a, int64_t lda, int64_t stride_a,
                                             float *b, int64_t ldb, int64_t stride_b, int64_t count)
{
    return submit_trsm_strided_batched(__func__, lease, LB_S, true, side, uplo, trans, diag, m, n,
                                       LB_QUOTIENT(LB_S, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       count);
}

lblas_status lblas_dtrsm_strided_batched_dev(lblas_lease *lease, char side, char uplo, char trans,
                                             char diag, int64_t m, int64_t n, lblas_dscalar alpha,
                                             const double *a, int64_t lda, int64_t stride_a,
                                             double *b, int64_t ldb, int64_t stride_b,
                                             int64_t count)
{
    return submit_trsm_strided_batched(__func__, lease, LB_D, true, side, uplo, trans, diag, m, n,
                                       LB_QUOTIENT(LB_D, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       count);
}

lblas_status lblas_ctrsm_strided_batched_dev(lblas_lease *lease, char side, char uplo, char trans,
                                             char diag, int64_t m, int64_t n, lblas_cscalar alpha,
                                             const float _Complex *a, int64_t lda, int64_t stride_a,
                                             float _Complex *b, int64_t ldb, int64_t stride_b,
                                             int64_t count)
{
    return submit_trsm_strided_batched(__func__, lease, LB_C, true, side, uplo, trans, diag, m, n,
                                       LB_QUOTIENT(LB_C, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       count);
}

lblas_status lblas_ztrsm_strided_batched_dev(lblas_lease *lease, char side, char uplo, char trans,
                                             char diag, int64_t m, int64_t n, lblas_zscalar alpha,
                                             const double _Complex *a, int64_t lda,
                                             int64_t stride_a, double _Complex *b, int64_t ldb,
                                             int64_t stride_b, int64_t count)
{
    return submit_trsm_strided_batched(__func__, lease, LB_Z, true, side, uplo, trans, diag, m, n,
                                       LB_QUOTIENT(LB_Z, alpha), a, lda, stride_a, b, ldb, stride_b,
                                       count);
}

static lblas_status submit_trsm_batched(const char *name, lblas_lease *lease, lb_type type,
                                        bool dev, char side, char uplo, char trans, char diag,
                                        int64_t m, int64_t n, lb_scalar alpha, const void *const *a,
                                        int64_t lda, void *const *b, int64_t ldb, int64_t count)
{
    lb_call call = {
        .routine = &lb_routines[LB_TRSM], .type = type, .dev = dev,
        .side = side, .uplo = uplo, .trans = trans, .diag = diag, .m = m, .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)b, .ld = ldb},
    };
    lb_batch batch = {.form = LB_POINTERS, .count = count};
    return lb_submit_batch(name, lease, &call, &batch);
}

lblas_status lblas_strsm_batched(lblas_lease *lease, char side, char uplo, char trans, char diag,
                                 int64_t m, int64_t n, float alpha, const float *const *a,
                                 int64_t lda, float *const *b, int64_t ldb, int64_t count)
{
    return submit_trsm_batched(__func__, lease, LB_S, false, side, uplo, trans, diag, m, n,
                               lb_constant(LB_S, alpha), (void *)a, lda, (void *)b, ldb, count);
}

lblas_status lblas_dtrsm_batched(lblas_lease *lease, char side, char uplo, char trans, char diag,
                                 int64_t m, int64_t n, double alpha, const double *const *a,
                                 int64_t lda, double *const *b, int64_t ldb, int64_t count)
{
    return submit_trsm_batched(__func__, lease, LB_D, false, side, uplo, trans, diag, m, n,
                               lb_constant(LB_D, alpha), (void *)a, lda, (void *)b, ldb, count);
}

lblas_status lblas_ctrsm_batched(lblas_lease *lease, char side, char uplo, char trans, char diag,
                                 int64_t m, int64_t n, float _Complex alpha,
                                 const float _Complex *const *a, int64_t lda,
                                 float _Complex *const *b, int64_t ldb, int64_t count)
{
    return submit_trsm_batched(__func__, lease, LB_C, false, side, uplo, trans, diag, m, n,
                               lb_constant(LB_C, alpha), (void *)a, lda, (void *)b, ldb, count);
}

lblas_status lblas_ztrsm_batched(lblas_lease *lease, char side, char uplo, char trans, char diag,
                                 int64_t m, int64_t n, double _Complex alpha,
                                 const double _Complex *const *a, int64_t lda,
                                 double _Complex *const *b, int64_t ldb, int64_t count)
{
    return submit_trsm_batched(__func__, lease, LB_Z, false, side, uplo, trans, diag, m, n,
                               lb_constant(LB_Z, alpha), (void *)a, lda, (void *)b, ldb, count);
}

lblas_status lblas_strsm_batched_dev(lblas_lease *lease, char side, char uplo, char trans,
                                     char diag, int64_t m, int64_t n, lblas_sscalar alpha,
                                     const float *const *a, int64_t lda, float *const *b,
                                     int64_t ldb, int64_t count)
{
    return submit_trsm_batched(__func__, lease, LB_S, true, side, uplo, trans, diag, m, n,
                               LB_QUOTIENT(LB_S, alpha), (void *)a, lda, (void *)b, ldb, count);
}

lblas_status lblas_dtrsm_batched_dev(lblas_lease *lease, char side, char uplo, char trans,
                                     char diag, int64_t m, int64_t n, lblas_dscalar alpha,
                                     const double *const *a, int64_t lda, double *const *b,
                                     int64_t ldb, int64_t count)
{
    return submit_trsm_batched(__func__, lease, LB_D, true, side, uplo, trans, diag, m, n,
                               LB_QUOTIENT(LB_D, alpha), (void *)a, lda, (void *)b, ldb, count);
}

lblas_status lblas_ctrsm_batched_dev(lblas_lease *lease, char side, char uplo, char trans,
                                     char diag, int64_t m, int64_t n, lblas_cscalar alpha,
                                     const float _Complex *const *a, int64_t lda,
                                     float _Complex *const *b, int64_t ldb, int64_t count)
{
    return submit_trsm_batched(__func__, lease, LB_C, true, side, uplo, trans, diag, m, n,
                               LB_QUOTIENT(LB_C, alpha), (void *)a, lda, (void *)b, ldb, count);
}

lblas_status lblas_ztrsm_batched_dev(lblas_lease *lease, char side, char uplo, char trans,
                                     char diag, int64_t m, int64_t n, lblas_zscalar alpha,
                                     const double _Complex *const *a, int64_t lda,
                                     double _Complex *const *b, int64_t ldb, int64_t count)
{
    return submit_trsm_batched(__func__, lease, LB_Z, true, side, uplo, trans, diag, m, n,
                               LB_QUOTIENT(LB_Z, alpha), (void *)a, lda, (void *)b, ldb, count);
}
