/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */
#include <leaseblas/routines.h>

#include "checks.h"
#include "core/submit.h"

LB_SHIM submit_gemv(lblas_lease *lease, lb_type type, bool dev, char trans, int64_t m, int64_t n,
                    lb_scalar alpha, const void *a, int64_t lda, const void *x, int64_t incx,
                    lb_scalar beta, void *y, int64_t incy)
{
    lb_call call = {
        .routine = &lb_specs[LB_GEMV], .type = type, .dev = dev,
        .trans = trans, .m = m, .n = n,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)x, .ld = incx},
        .operand[2] = {.data = y, .ld = incy},
    };
    return lb_submit(lease, &call, check_gemv(&call));
}

lblas_status lblas_sgemv(lblas_lease *lease, char trans, int64_t m, int64_t n, float alpha,
                         const float *a, int64_t lda, const float *x, int64_t incx, float beta,
                         float *y, int64_t incy)
{
    return submit_gemv(lease, LB_S, false, trans, m, n, lb_constant(LB_S, alpha), a, lda, x, incx,
                       lb_constant(LB_S, beta), y, incy);
}

lblas_status lblas_dgemv(lblas_lease *lease, char trans, int64_t m, int64_t n, double alpha,
                         const double *a, int64_t lda, const double *x, int64_t incx, double beta,
                         double *y, int64_t incy)
{
    return submit_gemv(lease, LB_D, false, trans, m, n, lb_constant(LB_D, alpha), a, lda, x, incx,
                       lb_constant(LB_D, beta), y, incy);
}

lblas_status lblas_cgemv(lblas_lease *lease, char trans, int64_t m, int64_t n, float _Complex alpha,
                         const float _Complex *a, int64_t lda, const float _Complex *x,
                         int64_t incx, float _Complex beta, float _Complex *y, int64_t incy)
{
    return submit_gemv(lease, LB_C, false, trans, m, n, lb_constant(LB_C, alpha), a, lda, x, incx,
                       lb_constant(LB_C, beta), y, incy);
}

lblas_status lblas_zgemv(lblas_lease *lease, char trans, int64_t m, int64_t n,
                         double _Complex alpha, const double _Complex *a, int64_t lda,
                         const double _Complex *x, int64_t incx, double _Complex beta,
                         double _Complex *y, int64_t incy)
{
    return submit_gemv(lease, LB_Z, false, trans, m, n, lb_constant(LB_Z, alpha), a, lda, x, incx,
                       lb_constant(LB_Z, beta), y, incy);
}

lblas_status lblas_sgemv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                             lblas_sscalar alpha, const float *a, int64_t lda, const float *x,
                             int64_t incx, lblas_sscalar beta, float *y, int64_t incy)
{
    return submit_gemv(lease, LB_S, true, trans, m, n, LB_QUOTIENT(LB_S, alpha), a, lda, x, incx,
                       LB_QUOTIENT(LB_S, beta), y, incy);
}

lblas_status lblas_dgemv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                             lblas_dscalar alpha, const double *a, int64_t lda, const double *x,
                             int64_t incx, lblas_dscalar beta, double *y, int64_t incy)
{
    return submit_gemv(lease, LB_D, true, trans, m, n, LB_QUOTIENT(LB_D, alpha), a, lda, x, incx,
                       LB_QUOTIENT(LB_D, beta), y, incy);
}

lblas_status lblas_cgemv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                             lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                             const float _Complex *x, int64_t incx, lblas_cscalar beta,
                             float _Complex *y, int64_t incy)
{
    return submit_gemv(lease, LB_C, true, trans, m, n, LB_QUOTIENT(LB_C, alpha), a, lda, x, incx,
                       LB_QUOTIENT(LB_C, beta), y, incy);
}

lblas_status lblas_zgemv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                             lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                             const double _Complex *x, int64_t incx, lblas_zscalar beta,
                             double _Complex *y, int64_t incy)
{
    return submit_gemv(lease, LB_Z, true, trans, m, n, LB_QUOTIENT(LB_Z, alpha), a, lda, x, incx,
                       LB_QUOTIENT(LB_Z, beta), y, incy);
}

LB_SHIM submit_gbmv(lblas_lease *lease, lb_type type, bool dev, char trans, int64_t m, int64_t n,
                    int64_t kl, int64_t ku, lb_scalar alpha, const void *a, int64_t lda,
                    const void *x, int64_t incx, lb_scalar beta, void *y, int64_t incy)
{
    lb_call call = {
        .routine = &lb_specs[LB_GBMV], .type = type, .dev = dev,
        .trans = trans, .m = m, .n = n, .kl = kl, .ku = ku,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)x, .ld = incx},
        .operand[2] = {.data = y, .ld = incy},
    };
    return lb_submit(lease, &call, check_gbmv(&call));
}

lblas_status lblas_sgbmv(lblas_lease *lease, char trans, int64_t m, int64_t n, int64_t kl,
                         int64_t ku, float alpha, const float *a, int64_t lda, const float *x,
                         int64_t incx, float beta, float *y, int64_t incy)
{
    return submit_gbmv(lease, LB_S, false, trans, m, n, kl, ku, lb_constant(LB_S, alpha), a, lda, x,
                       incx, lb_constant(LB_S, beta), y, incy);
}

lblas_status lblas_dgbmv(lblas_lease *lease, char trans, int64_t m, int64_t n, int64_t kl,
                         int64_t ku, double alpha, const double *a, int64_t lda, const double *x,
                         int64_t incx, double beta, double *y, int64_t incy)
{
    return submit_gbmv(lease, LB_D, false, trans, m, n, kl, ku, lb_constant(LB_D, alpha), a, lda, x,
                       incx, lb_constant(LB_D, beta), y, incy);
}

lblas_status lblas_cgbmv(lblas_lease *lease, char trans, int64_t m, int64_t n, int64_t kl,
                         int64_t ku, float _Complex alpha, const float _Complex *a, int64_t lda,
                         const float _Complex *x, int64_t incx, float _Complex beta,
                         float _Complex *y, int64_t incy)
{
    return submit_gbmv(lease, LB_C, false, trans, m, n, kl, ku, lb_constant(LB_C, alpha), a, lda, x,
                       incx, lb_constant(LB_C, beta), y, incy);
}

lblas_status lblas_zgbmv(lblas_lease *lease, char trans, int64_t m, int64_t n, int64_t kl,
                         int64_t ku, double _Complex alpha, const double _Complex *a, int64_t lda,
                         const double _Complex *x, int64_t incx, double _Complex beta,
                         double _Complex *y, int64_t incy)
{
    return submit_gbmv(lease, LB_Z, false, trans, m, n, kl, ku, lb_constant(LB_Z, alpha), a, lda, x,
                       incx, lb_constant(LB_Z, beta), y, incy);
}

lblas_status lblas_sgbmv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n, int64_t kl,
                             int64_t ku, lblas_sscalar alpha, const float *a, int64_t lda,
                             const float *x, int64_t incx, lblas_sscalar beta, float *y,
                             int64_t incy)
{
    return submit_gbmv(lease, LB_S, true, trans, m, n, kl, ku, LB_QUOTIENT(LB_S, alpha), a, lda, x,
                       incx, LB_QUOTIENT(LB_S, beta), y, incy);
}

lblas_status lblas_dgbmv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n, int64_t kl,
                             int64_t ku, lblas_dscalar alpha, const double *a, int64_t lda,
                             const double *x, int64_t incx, lblas_dscalar beta, double *y,
                             int64_t incy)
{
    return submit_gbmv(lease, LB_D, true, trans, m, n, kl, ku, LB_QUOTIENT(LB_D, alpha), a, lda, x,
                       incx, LB_QUOTIENT(LB_D, beta), y, incy);
}

lblas_status lblas_cgbmv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n, int64_t kl,
                             int64_t ku, lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                             const float _Complex *x, int64_t incx, lblas_cscalar beta,
                             float _Complex *y, int64_t incy)
{
    return submit_gbmv(lease, LB_C, true, trans, m, n, kl, ku, LB_QUOTIENT(LB_C, alpha), a, lda, x,
                       incx, LB_QUOTIENT(LB_C, beta), y, incy);
}

lblas_status lblas_zgbmv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n, int64_t kl,
                             int64_t ku, lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                             const double _Complex *x, int64_t incx, lblas_zscalar beta,
                             double _Complex *y, int64_t incy)
{
    return submit_gbmv(lease, LB_Z, true, trans, m, n, kl, ku, LB_QUOTIENT(LB_Z, alpha), a, lda, x,
                       incx, LB_QUOTIENT(LB_Z, beta), y, incy);
}

LB_SHIM submit_ger(lblas_lease *lease, lb_type type, bool dev, int64_t m, int64_t n,
                   lb_scalar alpha, const void *x, int64_t incx, const void *y, int64_t incy,
                   void *a, int64_t lda)
{
    lb_call call = {
        .routine = &lb_specs[LB_GER], .type = type, .dev = dev,
        .m = m, .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = (void *)y, .ld = incy},
        .operand[2] = {.data = a, .ld = lda},
    };
    return lb_submit(lease, &call, check_ger(&call));
}

lblas_status lblas_sger(lblas_lease *lease, int64_t m, int64_t n, float alpha, const float *x,
                        int64_t incx, const float *y, int64_t incy, float *a, int64_t lda)
{
    return submit_ger(lease, LB_S, false, m, n, lb_constant(LB_S, alpha), x, incx, y, incy, a, lda);
}

lblas_status lblas_dger(lblas_lease *lease, int64_t m, int64_t n, double alpha, const double *x,
                        int64_t incx, const double *y, int64_t incy, double *a, int64_t lda)
{
    return submit_ger(lease, LB_D, false, m, n, lb_constant(LB_D, alpha), x, incx, y, incy, a, lda);
}

lblas_status lblas_sger_dev(lblas_lease *lease, int64_t m, int64_t n, lblas_sscalar alpha,
                            const float *x, int64_t incx, const float *y, int64_t incy, float *a,
                            int64_t lda)
{
    return submit_ger(lease, LB_S, true, m, n, LB_QUOTIENT(LB_S, alpha), x, incx, y, incy, a, lda);
}

lblas_status lblas_dger_dev(lblas_lease *lease, int64_t m, int64_t n, lblas_dscalar alpha,
                            const double *x, int64_t incx, const double *y, int64_t incy, double *a,
                            int64_t lda)
{
    return submit_ger(lease, LB_D, true, m, n, LB_QUOTIENT(LB_D, alpha), x, incx, y, incy, a, lda);
}

LB_SHIM submit_geru(lblas_lease *lease, lb_type type, bool dev, int64_t m, int64_t n,
                    lb_scalar alpha, const void *x, int64_t incx, const void *y, int64_t incy,
                    void *a, int64_t lda)
{
    lb_call call = {
        .routine = &lb_specs[LB_GERU], .type = type, .dev = dev,
        .m = m, .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = (void *)y, .ld = incy},
        .operand[2] = {.data = a, .ld = lda},
    };
    return lb_submit(lease, &call, check_geru(&call));
}

lblas_status lblas_cgeru(lblas_lease *lease, int64_t m, int64_t n, float _Complex alpha,
                         const float _Complex *x, int64_t incx, const float _Complex *y,
                         int64_t incy, float _Complex *a, int64_t lda)
{
    return submit_geru(lease, LB_C, false, m, n, lb_constant(LB_C, alpha), x, incx, y, incy, a,
                       lda);
}

lblas_status lblas_zgeru(lblas_lease *lease, int64_t m, int64_t n, double _Complex alpha,
                         const double _Complex *x, int64_t incx, const double _Complex *y,
                         int64_t incy, double _Complex *a, int64_t lda)
{
    return submit_geru(lease, LB_Z, false, m, n, lb_constant(LB_Z, alpha), x, incx, y, incy, a,
                       lda);
}

lblas_status lblas_cgeru_dev(lblas_lease *lease, int64_t m, int64_t n, lblas_cscalar alpha,
                             const float _Complex *x, int64_t incx, const float _Complex *y,
                             int64_t incy, float _Complex *a, int64_t lda)
{
    return submit_geru(lease, LB_C, true, m, n, LB_QUOTIENT(LB_C, alpha), x, incx, y, incy, a, lda);
}

lblas_status lblas_zgeru_dev(lblas_lease *lease, int64_t m, int64_t n, lblas_zscalar alpha,
                             const double _Complex *x, int64_t incx, const double _Complex *y,
                             int64_t incy, double _Complex *a, int64_t lda)
{
    return submit_geru(lease, LB_Z, true, m, n, LB_QUOTIENT(LB_Z, alpha), x, incx, y, incy, a, lda);
}

LB_SHIM submit_gerc(lblas_lease *lease, lb_type type, bool dev, int64_t m, int64_t n,
                    lb_scalar alpha, const void *x, int64_t incx, const void *y, int64_t incy,
                    void *a, int64_t lda)
{
    lb_call call = {
        .routine = &lb_specs[LB_GERC], .type = type, .dev = dev,
        .m = m, .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = (void *)y, .ld = incy},
        .operand[2] = {.data = a, .ld = lda},
    };
    return lb_submit(lease, &call, check_gerc(&call));
}

lblas_status lblas_cgerc(lblas_lease *lease, int64_t m, int64_t n, float _Complex alpha,
                         const float _Complex *x, int64_t incx, const float _Complex *y,
                         int64_t incy, float _Complex *a, int64_t lda)
{
    return submit_gerc(lease, LB_C, false, m, n, lb_constant(LB_C, alpha), x, incx, y, incy, a,
                       lda);
}

lblas_status lblas_zgerc(lblas_lease *lease, int64_t m, int64_t n, double _Complex alpha,
                         const double _Complex *x, int64_t incx, const double _Complex *y,
                         int64_t incy, double _Complex *a, int64_t lda)
{
    return submit_gerc(lease, LB_Z, false, m, n, lb_constant(LB_Z, alpha), x, incx, y, incy, a,
                       lda);
}

lblas_status lblas_cgerc_dev(lblas_lease *lease, int64_t m, int64_t n, lblas_cscalar alpha,
                             const float _Complex *x, int64_t incx, const float _Complex *y,
                             int64_t incy, float _Complex *a, int64_t lda)
{
    return submit_gerc(lease, LB_C, true, m, n, LB_QUOTIENT(LB_C, alpha), x, incx, y, incy, a, lda);
}

lblas_status lblas_zgerc_dev(lblas_lease *lease, int64_t m, int64_t n, lblas_zscalar alpha,
                             const double _Complex *x, int64_t incx, const double _Complex *y,
                             int64_t incy, double _Complex *a, int64_t lda)
{
    return submit_gerc(lease, LB_Z, true, m, n, LB_QUOTIENT(LB_Z, alpha), x, incx, y, incy, a, lda);
}

LB_SHIM submit_symv(lblas_lease *lease, lb_type type, bool dev, char uplo, int64_t n,
                    lb_scalar alpha, const void *a, int64_t lda, const void *x, int64_t incx,
                    lb_scalar beta, void *y, int64_t incy)
{
    lb_call call = {
        .routine = &lb_specs[LB_SYMV], .type = type, .dev = dev,
        .uplo = uplo, .n = n,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)x, .ld = incx},
        .operand[2] = {.data = y, .ld = incy},
    };
    return lb_submit(lease, &call, check_symv(&call));
}

lblas_status lblas_ssymv(lblas_lease *lease, char uplo, int64_t n, float alpha, const float *a,
                         int64_t lda, const float *x, int64_t incx, float beta, float *y,
                         int64_t incy)
{
    return submit_symv(lease, LB_S, false, uplo, n, lb_constant(LB_S, alpha), a, lda, x, incx,
                       lb_constant(LB_S, beta), y, incy);
}

lblas_status lblas_dsymv(lblas_lease *lease, char uplo, int64_t n, double alpha, const double *a,
                         int64_t lda, const double *x, int64_t incx, double beta, double *y,
                         int64_t incy)
{
    return submit_symv(lease, LB_D, false, uplo, n, lb_constant(LB_D, alpha), a, lda, x, incx,
                       lb_constant(LB_D, beta), y, incy);
}

lblas_status lblas_csymv(lblas_lease *lease, char uplo, int64_t n, float _Complex alpha,
                         const float _Complex *a, int64_t lda, const float _Complex *x,
                         int64_t incx, float _Complex beta, float _Complex *y, int64_t incy)
{
    return submit_symv(lease, LB_C, false, uplo, n, lb_constant(LB_C, alpha), a, lda, x, incx,
                       lb_constant(LB_C, beta), y, incy);
}

lblas_status lblas_zsymv(lblas_lease *lease, char uplo, int64_t n, double _Complex alpha,
                         const double _Complex *a, int64_t lda, const double _Complex *x,
                         int64_t incx, double _Complex beta, double _Complex *y, int64_t incy)
{
    return submit_symv(lease, LB_Z, false, uplo, n, lb_constant(LB_Z, alpha), a, lda, x, incx,
                       lb_constant(LB_Z, beta), y, incy);
}

lblas_status lblas_ssymv_dev(lblas_lease *lease, char uplo, int64_t n, lblas_sscalar alpha,
                             const float *a, int64_t lda, const float *x, int64_t incx,
                             lblas_sscalar beta, float *y, int64_t incy)
{
    return submit_symv(lease, LB_S, true, uplo, n, LB_QUOTIENT(LB_S, alpha), a, lda, x, incx,
                       LB_QUOTIENT(LB_S, beta), y, incy);
}

lblas_status lblas_dsymv_dev(lblas_lease *lease, char uplo, int64_t n, lblas_dscalar alpha,
                             const double *a, int64_t lda, const double *x, int64_t incx,
                             lblas_dscalar beta, double *y, int64_t incy)
{
    return submit_symv(lease, LB_D, true, uplo, n, LB_QUOTIENT(LB_D, alpha), a, lda, x, incx,
                       LB_QUOTIENT(LB_D, beta), y, incy);
}

lblas_status lblas_csymv_dev(lblas_lease *lease, char uplo, int64_t n, lblas_cscalar alpha,
                             const float _Complex *a, int64_t lda, const float _Complex *x,
                             int64_t incx, lblas_cscalar beta, float _Complex *y, int64_t incy)
{
    return submit_symv(lease, LB_C, true, uplo, n, LB_QUOTIENT(LB_C, alpha), a, lda, x, incx,
                       LB_QUOTIENT(LB_C, beta), y, incy);
}

lblas_status lblas_zsymv_dev(lblas_lease *lease, char uplo, int64_t n, lblas_zscalar alpha,
                             const double _Complex *a, int64_t lda, const double _Complex *x,
                             int64_t incx, lblas_zscalar beta, double _Complex *y, int64_t incy)
{
    return submit_symv(lease, LB_Z, true, uplo, n, LB_QUOTIENT(LB_Z, alpha), a, lda, x, incx,
                       LB_QUOTIENT(LB_Z, beta), y, incy);
}

LB_SHIM submit_hemv(lblas_lease *lease, lb_type type, bool dev, char uplo, int64_t n,
                    lb_scalar alpha, const void *a, int64_t lda, const void *x, int64_t incx,
                    lb_scalar beta, void *y, int64_t incy)
{
    lb_call call = {
        .routine = &lb_specs[LB_HEMV], .type = type, .dev = dev,
        .uplo = uplo, .n = n,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)x, .ld = incx},
        .operand[2] = {.data = y, .ld = incy},
    };
    return lb_submit(lease, &call, check_hemv(&call));
}

lblas_status lblas_chemv(lblas_lease *lease, char uplo, int64_t n, float _Complex alpha,
                         const float _Complex *a, int64_t lda, const float _Complex *x,
                         int64_t incx, float _Complex beta, float _Complex *y, int64_t incy)
{
    return submit_hemv(lease, LB_C, false, uplo, n, lb_constant(LB_C, alpha), a, lda, x, incx,
                       lb_constant(LB_C, beta), y, incy);
}

lblas_status lblas_zhemv(lblas_lease *lease, char uplo, int64_t n, double _Complex alpha,
                         const double _Complex *a, int64_t lda, const double _Complex *x,
                         int64_t incx, double _Complex beta, double _Complex *y, int64_t incy)
{
    return submit_hemv(lease, LB_Z, false, uplo, n, lb_constant(LB_Z, alpha), a, lda, x, incx,
                       lb_constant(LB_Z, beta), y, incy);
}

lblas_status lblas_chemv_dev(lblas_lease *lease, char uplo, int64_t n, lblas_cscalar alpha,
                             const float _Complex *a, int64_t lda, const float _Complex *x,
                             int64_t incx, lblas_cscalar beta, float _Complex *y, int64_t incy)
{
    return submit_hemv(lease, LB_C, true, uplo, n, LB_QUOTIENT(LB_C, alpha), a, lda, x, incx,
                       LB_QUOTIENT(LB_C, beta), y, incy);
}

lblas_status lblas_zhemv_dev(lblas_lease *lease, char uplo, int64_t n, lblas_zscalar alpha,
                             const double _Complex *a, int64_t lda, const double _Complex *x,
                             int64_t incx, lblas_zscalar beta, double _Complex *y, int64_t incy)
{
    return submit_hemv(lease, LB_Z, true, uplo, n, LB_QUOTIENT(LB_Z, alpha), a, lda, x, incx,
                       LB_QUOTIENT(LB_Z, beta), y, incy);
}

LB_SHIM submit_sbmv(lblas_lease *lease, lb_type type, bool dev, char uplo, int64_t n, int64_t k,
                    lb_scalar alpha, const void *a, int64_t lda, const void *x, int64_t incx,
                    lb_scalar beta, void *y, int64_t incy)
{
    lb_call call = {
        .routine = &lb_specs[LB_SBMV], .type = type, .dev = dev,
        .uplo = uplo, .n = n, .k = k,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)x, .ld = incx},
        .operand[2] = {.data = y, .ld = incy},
    };
    return lb_submit(lease, &call, check_sbmv(&call));
}

lblas_status lblas_ssbmv(lblas_lease *lease, char uplo, int64_t n, int64_t k, float alpha,
                         const float *a, int64_t lda, const float *x, int64_t incx, float beta,
                         float *y, int64_t incy)
{
    return submit_sbmv(lease, LB_S, false, uplo, n, k, lb_constant(LB_S, alpha), a, lda, x, incx,
                       lb_constant(LB_S, beta), y, incy);
}

lblas_status lblas_dsbmv(lblas_lease *lease, char uplo, int64_t n, int64_t k, double alpha,
                         const double *a, int64_t lda, const double *x, int64_t incx, double beta,
                         double *y, int64_t incy)
{
    return submit_sbmv(lease, LB_D, false, uplo, n, k, lb_constant(LB_D, alpha), a, lda, x, incx,
                       lb_constant(LB_D, beta), y, incy);
}

lblas_status lblas_ssbmv_dev(lblas_lease *lease, char uplo, int64_t n, int64_t k,
                             lblas_sscalar alpha, const float *a, int64_t lda, const float *x,
                             int64_t incx, lblas_sscalar beta, float *y, int64_t incy)
{
    return submit_sbmv(lease, LB_S, true, uplo, n, k, LB_QUOTIENT(LB_S, alpha), a, lda, x, incx,
                       LB_QUOTIENT(LB_S, beta), y, incy);
}

lblas_status lblas_dsbmv_dev(lblas_lease *lease, char uplo, int64_t n, int64_t k,
                             lblas_dscalar alpha, const double *a, int64_t lda, const double *x,
                             int64_t incx, lblas_dscalar beta, double *y, int64_t incy)
{
    return submit_sbmv(lease, LB_D, true, uplo, n, k, LB_QUOTIENT(LB_D, alpha), a, lda, x, incx,
                       LB_QUOTIENT(LB_D, beta), y, incy);
}

LB_SHIM submit_hbmv(lblas_lease *lease, lb_type type, bool dev, char uplo, int64_t n, int64_t k,
                    lb_scalar alpha, const void *a, int64_t lda, const void *x, int64_t incx,
                    lb_scalar beta, void *y, int64_t incy)
{
    lb_call call = {
        .routine = &lb_specs[LB_HBMV], .type = type, .dev = dev,
        .uplo = uplo, .n = n, .k = k,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)x, .ld = incx},
        .operand[2] = {.data = y, .ld = incy},
    };
    return lb_submit(lease, &call, check_hbmv(&call));
}

lblas_status lblas_chbmv(lblas_lease *lease, char uplo, int64_t n, int64_t k, float _Complex alpha,
                         const float _Complex *a, int64_t lda, const float _Complex *x,
                         int64_t incx, float _Complex beta, float _Complex *y, int64_t incy)
{
    return submit_hbmv(lease, LB_C, false, uplo, n, k, lb_constant(LB_C, alpha), a, lda, x, incx,
                       lb_constant(LB_C, beta), y, incy);
}

lblas_status lblas_zhbmv(lblas_lease *lease, char uplo, int64_t n, int64_t k, double _Complex alpha,
                         const double _Complex *a, int64_t lda, const double _Complex *x,
                         int64_t incx, double _Complex beta, double _Complex *y, int64_t incy)
{
    return submit_hbmv(lease, LB_Z, false, uplo, n, k, lb_constant(LB_Z, alpha), a, lda, x, incx,
                       lb_constant(LB_Z, beta), y, incy);
}

lblas_status lblas_chbmv_dev(lblas_lease *lease, char uplo, int64_t n, int64_t k,
                             lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                             const float _Complex *x, int64_t incx, lblas_cscalar beta,
                             float _Complex *y, int64_t incy)
{
    return submit_hbmv(lease, LB_C, true, uplo, n, k, LB_QUOTIENT(LB_C, alpha), a, lda, x, incx,
                       LB_QUOTIENT(LB_C, beta), y, incy);
}

lblas_status lblas_zhbmv_dev(lblas_lease *lease, char uplo, int64_t n, int64_t k,
                             lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                             const double _Complex *x, int64_t incx, lblas_zscalar beta,
                             double _Complex *y, int64_t incy)
{
    return submit_hbmv(lease, LB_Z, true, uplo, n, k, LB_QUOTIENT(LB_Z, alpha), a, lda, x, incx,
                       LB_QUOTIENT(LB_Z, beta), y, incy);
}

LB_SHIM submit_spmv(lblas_lease *lease, lb_type type, bool dev, char uplo, int64_t n,
                    lb_scalar alpha, const void *a, const void *x, int64_t incx, lb_scalar beta,
                    void *y, int64_t incy)
{
    lb_call call = {
        .routine = &lb_specs[LB_SPMV], .type = type, .dev = dev,
        .uplo = uplo, .n = n,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a},
        .operand[1] = {.data = (void *)x, .ld = incx},
        .operand[2] = {.data = y, .ld = incy},
    };
    return lb_submit(lease, &call, check_spmv(&call));
}

lblas_status lblas_sspmv(lblas_lease *lease, char uplo, int64_t n, float alpha, const float *a,
                         const float *x, int64_t incx, float beta, float *y, int64_t incy)
{
    return submit_spmv(lease, LB_S, false, uplo, n, lb_constant(LB_S, alpha), a, x, incx,
                       lb_constant(LB_S, beta), y, incy);
}

lblas_status lblas_dspmv(lblas_lease *lease, char uplo, int64_t n, double alpha, const double *a,
                         const double *x, int64_t incx, double beta, double *y, int64_t incy)
{
    return submit_spmv(lease, LB_D, false, uplo, n, lb_constant(LB_D, alpha), a, x, incx,
                       lb_constant(LB_D, beta), y, incy);
}

lblas_status lblas_sspmv_dev(lblas_lease *lease, char uplo, int64_t n, lblas_sscalar alpha,
                             const float *a, const float *x, int64_t incx, lblas_sscalar beta,
                             float *y, int64_t incy)
{
    return submit_spmv(lease, LB_S, true, uplo, n, LB_QUOTIENT(LB_S, alpha), a, x, incx,
                       LB_QUOTIENT(LB_S, beta), y, incy);
}

lblas_status lblas_dspmv_dev(lblas_lease *lease, char uplo, int64_t n, lblas_dscalar alpha,
                             const double *a, const double *x, int64_t incx, lblas_dscalar beta,
                             double *y, int64_t incy)
{
    return submit_spmv(lease, LB_D, true, uplo, n, LB_QUOTIENT(LB_D, alpha), a, x, incx,
                       LB_QUOTIENT(LB_D, beta), y, incy);
}

LB_SHIM submit_hpmv(lblas_lease *lease, lb_type type, bool dev, char uplo, int64_t n,
                    lb_scalar alpha, const void *a, const void *x, int64_t incx, lb_scalar beta,
                    void *y, int64_t incy)
{
    lb_call call = {
        .routine = &lb_specs[LB_HPMV], .type = type, .dev = dev,
        .uplo = uplo, .n = n,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a},
        .operand[1] = {.data = (void *)x, .ld = incx},
        .operand[2] = {.data = y, .ld = incy},
    };
    return lb_submit(lease, &call, check_hpmv(&call));
}

lblas_status lblas_chpmv(lblas_lease *lease, char uplo, int64_t n, float _Complex alpha,
                         const float _Complex *a, const float _Complex *x, int64_t incx,
                         float _Complex beta, float _Complex *y, int64_t incy)
{
    return submit_hpmv(lease, LB_C, false, uplo, n, lb_constant(LB_C, alpha), a, x, incx,
                       lb_constant(LB_C, beta), y, incy);
}

lblas_status lblas_zhpmv(lblas_lease *lease, char uplo, int64_t n, double _Complex alpha,
                         const double _Complex *a, const double _Complex *x, int64_t incx,
                         double _Complex beta, double _Complex *y, int64_t incy)
{
    return submit_hpmv(lease, LB_Z, false, uplo, n, lb_constant(LB_Z, alpha), a, x, incx,
                       lb_constant(LB_Z, beta), y, incy);
}

lblas_status lblas_chpmv_dev(lblas_lease *lease, char uplo, int64_t n, lblas_cscalar alpha,
                             const float _Complex *a, const float _Complex *x, int64_t incx,
                             lblas_cscalar beta, float _Complex *y, int64_t incy)
{
    return submit_hpmv(lease, LB_C, true, uplo, n, LB_QUOTIENT(LB_C, alpha), a, x, incx,
                       LB_QUOTIENT(LB_C, beta), y, incy);
}

lblas_status lblas_zhpmv_dev(lblas_lease *lease, char uplo, int64_t n, lblas_zscalar alpha,
                             const double _Complex *a, const double _Complex *x, int64_t incx,
                             lblas_zscalar beta, double _Complex *y, int64_t incy)
{
    return submit_hpmv(lease, LB_Z, true, uplo, n, LB_QUOTIENT(LB_Z, alpha), a, x, incx,
                       LB_QUOTIENT(LB_Z, beta), y, incy);
}

LB_SHIM submit_syr(lblas_lease *lease, lb_type type, bool dev, char uplo, int64_t n,
                   lb_scalar alpha, const void *x, int64_t incx, void *a, int64_t lda)
{
    lb_call call = {
        .routine = &lb_specs[LB_SYR], .type = type, .dev = dev,
        .uplo = uplo, .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = a, .ld = lda},
    };
    return lb_submit(lease, &call, check_syr(&call));
}

lblas_status lblas_ssyr(lblas_lease *lease, char uplo, int64_t n, float alpha, const float *x,
                        int64_t incx, float *a, int64_t lda)
{
    return submit_syr(lease, LB_S, false, uplo, n, lb_constant(LB_S, alpha), x, incx, a, lda);
}

lblas_status lblas_dsyr(lblas_lease *lease, char uplo, int64_t n, double alpha, const double *x,
                        int64_t incx, double *a, int64_t lda)
{
    return submit_syr(lease, LB_D, false, uplo, n, lb_constant(LB_D, alpha), x, incx, a, lda);
}

lblas_status lblas_csyr(lblas_lease *lease, char uplo, int64_t n, float _Complex alpha,
                        const float _Complex *x, int64_t incx, float _Complex *a, int64_t lda)
{
    return submit_syr(lease, LB_C, false, uplo, n, lb_constant(LB_C, alpha), x, incx, a, lda);
}

lblas_status lblas_zsyr(lblas_lease *lease, char uplo, int64_t n, double _Complex alpha,
                        const double _Complex *x, int64_t incx, double _Complex *a, int64_t lda)
{
    return submit_syr(lease, LB_Z, false, uplo, n, lb_constant(LB_Z, alpha), x, incx, a, lda);
}

lblas_status lblas_ssyr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_sscalar alpha,
                            const float *x, int64_t incx, float *a, int64_t lda)
{
    return submit_syr(lease, LB_S, true, uplo, n, LB_QUOTIENT(LB_S, alpha), x, incx, a, lda);
}

lblas_status lblas_dsyr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_dscalar alpha,
                            const double *x, int64_t incx, double *a, int64_t lda)
{
    return submit_syr(lease, LB_D, true, uplo, n, LB_QUOTIENT(LB_D, alpha), x, incx, a, lda);
}

lblas_status lblas_csyr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_cscalar alpha,
                            const float _Complex *x, int64_t incx, float _Complex *a, int64_t lda)
{
    return submit_syr(lease, LB_C, true, uplo, n, LB_QUOTIENT(LB_C, alpha), x, incx, a, lda);
}

lblas_status lblas_zsyr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_zscalar alpha,
                            const double _Complex *x, int64_t incx, double _Complex *a, int64_t lda)
{
    return submit_syr(lease, LB_Z, true, uplo, n, LB_QUOTIENT(LB_Z, alpha), x, incx, a, lda);
}

LB_SHIM submit_her(lblas_lease *lease, lb_type type, bool dev, char uplo, int64_t n,
                   lb_scalar alpha, const void *x, int64_t incx, void *a, int64_t lda)
{
    lb_call call = {
        .routine = &lb_specs[LB_HER], .type = type, .dev = dev,
        .uplo = uplo, .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = a, .ld = lda},
    };
    return lb_submit(lease, &call, check_her(&call));
}

lblas_status lblas_cher(lblas_lease *lease, char uplo, int64_t n, float alpha,
                        const float _Complex *x, int64_t incx, float _Complex *a, int64_t lda)
{
    return submit_her(lease, LB_C, false, uplo, n, lb_constant(LB_S, alpha), x, incx, a, lda);
}

lblas_status lblas_zher(lblas_lease *lease, char uplo, int64_t n, double alpha,
                        const double _Complex *x, int64_t incx, double _Complex *a, int64_t lda)
{
    return submit_her(lease, LB_Z, false, uplo, n, lb_constant(LB_D, alpha), x, incx, a, lda);
}

lblas_status lblas_cher_dev(lblas_lease *lease, char uplo, int64_t n, lblas_sscalar alpha,
                            const float _Complex *x, int64_t incx, float _Complex *a, int64_t lda)
{
    return submit_her(lease, LB_C, true, uplo, n, LB_QUOTIENT(LB_S, alpha), x, incx, a, lda);
}

lblas_status lblas_zher_dev(lblas_lease *lease, char uplo, int64_t n, lblas_dscalar alpha,
                            const double _Complex *x, int64_t incx, double _Complex *a, int64_t lda)
{
    return submit_her(lease, LB_Z, true, uplo, n, LB_QUOTIENT(LB_D, alpha), x, incx, a, lda);
}

LB_SHIM submit_spr(lblas_lease *lease, lb_type type, bool dev, char uplo, int64_t n,
                   lb_scalar alpha, const void *x, int64_t incx, void *a)
{
    lb_call call = {
        .routine = &lb_specs[LB_SPR], .type = type, .dev = dev,
        .uplo = uplo, .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = a},
    };
    return lb_submit(lease, &call, check_spr(&call));
}

lblas_status lblas_sspr(lblas_lease *lease, char uplo, int64_t n, float alpha, const float *x,
                        int64_t incx, float *a)
{
    return submit_spr(lease, LB_S, false, uplo, n, lb_constant(LB_S, alpha), x, incx, a);
}

lblas_status lblas_dspr(lblas_lease *lease, char uplo, int64_t n, double alpha, const double *x,
                        int64_t incx, double *a)
{
    return submit_spr(lease, LB_D, false, uplo, n, lb_constant(LB_D, alpha), x, incx, a);
}

lblas_status lblas_sspr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_sscalar alpha,
                            const float *x, int64_t incx, float *a)
{
    return submit_spr(lease, LB_S, true, uplo, n, LB_QUOTIENT(LB_S, alpha), x, incx, a);
}

lblas_status lblas_dspr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_dscalar alpha,
                            const double *x, int64_t incx, double *a)
{
    return submit_spr(lease, LB_D, true, uplo, n, LB_QUOTIENT(LB_D, alpha), x, incx, a);
}

LB_SHIM submit_hpr(lblas_lease *lease, lb_type type, bool dev, char uplo, int64_t n,
                   lb_scalar alpha, const void *x, int64_t incx, void *a)
{
    lb_call call = {
        .routine = &lb_specs[LB_HPR], .type = type, .dev = dev,
        .uplo = uplo, .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = a},
    };
    return lb_submit(lease, &call, check_hpr(&call));
}

lblas_status lblas_chpr(lblas_lease *lease, char uplo, int64_t n, float alpha,
                        const float _Complex *x, int64_t incx, float _Complex *a)
{
    return submit_hpr(lease, LB_C, false, uplo, n, lb_constant(LB_S, alpha), x, incx, a);
}

lblas_status lblas_zhpr(lblas_lease *lease, char uplo, int64_t n, double alpha,
                        const double _Complex *x, int64_t incx, double _Complex *a)
{
    return submit_hpr(lease, LB_Z, false, uplo, n, lb_constant(LB_D, alpha), x, incx, a);
}

lblas_status lblas_chpr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_sscalar alpha,
                            const float _Complex *x, int64_t incx, float _Complex *a)
{
    return submit_hpr(lease, LB_C, true, uplo, n, LB_QUOTIENT(LB_S, alpha), x, incx, a);
}

lblas_status lblas_zhpr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_dscalar alpha,
                            const double _Complex *x, int64_t incx, double _Complex *a)
{
    return submit_hpr(lease, LB_Z, true, uplo, n, LB_QUOTIENT(LB_D, alpha), x, incx, a);
}

LB_SHIM submit_syr2(lblas_lease *lease, lb_type type, bool dev, char uplo, int64_t n,
                    lb_scalar alpha, const void *x, int64_t incx, const void *y, int64_t incy,
                    void *a, int64_t lda)
{
    lb_call call = {
        .routine = &lb_specs[LB_SYR2], .type = type, .dev = dev,
        .uplo = uplo, .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = (void *)y, .ld = incy},
        .operand[2] = {.data = a, .ld = lda},
    };
    return lb_submit(lease, &call, check_syr2(&call));
}

lblas_status lblas_ssyr2(lblas_lease *lease, char uplo, int64_t n, float alpha, const float *x,
                         int64_t incx, const float *y, int64_t incy, float *a, int64_t lda)
{
    return submit_syr2(lease, LB_S, false, uplo, n, lb_constant(LB_S, alpha), x, incx, y, incy, a,
                       lda);
}

lblas_status lblas_dsyr2(lblas_lease *lease, char uplo, int64_t n, double alpha, const double *x,
                         int64_t incx, const double *y, int64_t incy, double *a, int64_t lda)
{
    return submit_syr2(lease, LB_D, false, uplo, n, lb_constant(LB_D, alpha), x, incx, y, incy, a,
                       lda);
}

lblas_status lblas_csyr2(lblas_lease *lease, char uplo, int64_t n, float _Complex alpha,
                         const float _Complex *x, int64_t incx, const float _Complex *y,
                         int64_t incy, float _Complex *a, int64_t lda)
{
    return submit_syr2(lease, LB_C, false, uplo, n, lb_constant(LB_C, alpha), x, incx, y, incy, a,
                       lda);
}

lblas_status lblas_zsyr2(lblas_lease *lease, char uplo, int64_t n, double _Complex alpha,
                         const double _Complex *x, int64_t incx, const double _Complex *y,
                         int64_t incy, double _Complex *a, int64_t lda)
{
    return submit_syr2(lease, LB_Z, false, uplo, n, lb_constant(LB_Z, alpha), x, incx, y, incy, a,
                       lda);
}

lblas_status lblas_ssyr2_dev(lblas_lease *lease, char uplo, int64_t n, lblas_sscalar alpha,
                             const float *x, int64_t incx, const float *y, int64_t incy, float *a,
                             int64_t lda)
{
    return submit_syr2(lease, LB_S, true, uplo, n, LB_QUOTIENT(LB_S, alpha), x, incx, y, incy, a,
                       lda);
}

lblas_status lblas_dsyr2_dev(lblas_lease *lease, char uplo, int64_t n, lblas_dscalar alpha,
                             const double *x, int64_t incx, const double *y, int64_t incy,
                             double *a, int64_t lda)
{
    return submit_syr2(lease, LB_D, true, uplo, n, LB_QUOTIENT(LB_D, alpha), x, incx, y, incy, a,
                       lda);
}

lblas_status lblas_csyr2_dev(lblas_lease *lease, char uplo, int64_t n, lblas_cscalar alpha,
                             const float _Complex *x, int64_t incx, const float _Complex *y,
                             int64_t incy, float _Complex *a, int64_t lda)
{
    return submit_syr2(lease, LB_C, true, uplo, n, LB_QUOTIENT(LB_C, alpha), x, incx, y, incy, a,
                       lda);
}

lblas_status lblas_zsyr2_dev(lblas_lease *lease, char uplo, int64_t n, lblas_zscalar alpha,
                             const double _Complex *x, int64_t incx, const double _Complex *y,
                             int64_t incy, double _Complex *a, int64_t lda)
{
    return submit_syr2(lease, LB_Z, true, uplo, n, LB_QUOTIENT(LB_Z, alpha), x, incx, y, incy, a,
                       lda);
}

LB_SHIM submit_her2(lblas_lease *lease, lb_type type, bool dev, char uplo, int64_t n,
                    lb_scalar alpha, const void *x, int64_t incx, const void *y, int64_t incy,
                    void *a, int64_t lda)
{
    lb_call call = {
        .routine = &lb_specs[LB_HER2], .type = type, .dev = dev,
        .uplo = uplo, .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = (void *)y, .ld = incy},
        .operand[2] = {.data = a, .ld = lda},
    };
    return lb_submit(lease, &call, check_her2(&call));
}

lblas_status lblas_cher2(lblas_lease *lease, char uplo, int64_t n, float _Complex alpha,
                         const float _Complex *x, int64_t incx, const float _Complex *y,
                         int64_t incy, float _Complex *a, int64_t lda)
{
    return submit_her2(lease, LB_C, false, uplo, n, lb_constant(LB_C, alpha), x, incx, y, incy, a,
                       lda);
}

lblas_status lblas_zher2(lblas_lease *lease, char uplo, int64_t n, double _Complex alpha,
                         const double _Complex *x, int64_t incx, const double _Complex *y,
                         int64_t incy, double _Complex *a, int64_t lda)
{
    return submit_her2(lease, LB_Z, false, uplo, n, lb_constant(LB_Z, alpha), x, incx, y, incy, a,
                       lda);
}

lblas_status lblas_cher2_dev(lblas_lease *lease, char uplo, int64_t n, lblas_cscalar alpha,
                             const float _Complex *x, int64_t incx, const float _Complex *y,
                             int64_t incy, float _Complex *a, int64_t lda)
{
    return submit_her2(lease, LB_C, true, uplo, n, LB_QUOTIENT(LB_C, alpha), x, incx, y, incy, a,
                       lda);
}

lblas_status lblas_zher2_dev(lblas_lease *lease, char uplo, int64_t n, lblas_zscalar alpha,
                             const double _Complex *x, int64_t incx, const double _Complex *y,
                             int64_t incy, double _Complex *a, int64_t lda)
{
    return submit_her2(lease, LB_Z, true, uplo, n, LB_QUOTIENT(LB_Z, alpha), x, incx, y, incy, a,
                       lda);
}

LB_SHIM submit_spr2(lblas_lease *lease, lb_type type, bool dev, char uplo, int64_t n,
                    lb_scalar alpha, const void *x, int64_t incx, const void *y, int64_t incy,
                    void *a)
{
    lb_call call = {
        .routine = &lb_specs[LB_SPR2], .type = type, .dev = dev,
        .uplo = uplo, .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = (void *)y, .ld = incy},
        .operand[2] = {.data = a},
    };
    return lb_submit(lease, &call, check_spr2(&call));
}

lblas_status lblas_sspr2(lblas_lease *lease, char uplo, int64_t n, float alpha, const float *x,
                         int64_t incx, const float *y, int64_t incy, float *a)
{
    return submit_spr2(lease, LB_S, false, uplo, n, lb_constant(LB_S, alpha), x, incx, y, incy, a);
}

lblas_status lblas_dspr2(lblas_lease *lease, char uplo, int64_t n, double alpha, const double *x,
                         int64_t incx, const double *y, int64_t incy, double *a)
{
    return submit_spr2(lease, LB_D, false, uplo, n, lb_constant(LB_D, alpha), x, incx, y, incy, a);
}

lblas_status lblas_sspr2_dev(lblas_lease *lease, char uplo, int64_t n, lblas_sscalar alpha,
                             const float *x, int64_t incx, const float *y, int64_t incy, float *a)
{
    return submit_spr2(lease, LB_S, true, uplo, n, LB_QUOTIENT(LB_S, alpha), x, incx, y, incy, a);
}

lblas_status lblas_dspr2_dev(lblas_lease *lease, char uplo, int64_t n, lblas_dscalar alpha,
                             const double *x, int64_t incx, const double *y, int64_t incy,
                             double *a)
{
    return submit_spr2(lease, LB_D, true, uplo, n, LB_QUOTIENT(LB_D, alpha), x, incx, y, incy, a);
}

LB_SHIM submit_hpr2(lblas_lease *lease, lb_type type, bool dev, char uplo, int64_t n,
                    lb_scalar alpha, const void *x, int64_t incx, const void *y, int64_t incy,
                    void *a)
{
    lb_call call = {
        .routine = &lb_specs[LB_HPR2], .type = type, .dev = dev,
        .uplo = uplo, .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = (void *)y, .ld = incy},
        .operand[2] = {.data = a},
    };
    return lb_submit(lease, &call, check_hpr2(&call));
}

lblas_status lblas_chpr2(lblas_lease *lease, char uplo, int64_t n, float _Complex alpha,
                         const float _Complex *x, int64_t incx, const float _Complex *y,
                         int64_t incy, float _Complex *a)
{
    return submit_hpr2(lease, LB_C, false, uplo, n, lb_constant(LB_C, alpha), x, incx, y, incy, a);
}

lblas_status lblas_zhpr2(lblas_lease *lease, char uplo, int64_t n, double _Complex alpha,
                         const double _Complex *x, int64_t incx, const double _Complex *y,
                         int64_t incy, double _Complex *a)
{
    return submit_hpr2(lease, LB_Z, false, uplo, n, lb_constant(LB_Z, alpha), x, incx, y, incy, a);
}

lblas_status lblas_chpr2_dev(lblas_lease *lease, char uplo, int64_t n, lblas_cscalar alpha,
                             const float _Complex *x, int64_t incx, const float _Complex *y,
                             int64_t incy, float _Complex *a)
{
    return submit_hpr2(lease, LB_C, true, uplo, n, LB_QUOTIENT(LB_C, alpha), x, incx, y, incy, a);
}

lblas_status lblas_zhpr2_dev(lblas_lease *lease, char uplo, int64_t n, lblas_zscalar alpha,
                             const double _Complex *x, int64_t incx, const double _Complex *y,
                             int64_t incy, double _Complex *a)
{
    return submit_hpr2(lease, LB_Z, true, uplo, n, LB_QUOTIENT(LB_Z, alpha), x, incx, y, incy, a);
}

LB_SHIM submit_trmv(lblas_lease *lease, lb_type type, bool dev, char uplo, char trans, char diag,
                    int64_t n, const void *a, int64_t lda, void *x, int64_t incx)
{
    lb_call call = {
        .routine = &lb_specs[LB_TRMV], .type = type, .dev = dev,
        .uplo = uplo, .trans = trans, .diag = diag, .n = n,
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = x, .ld = incx},
    };
    return lb_submit(lease, &call, check_trmv(&call));
}

lblas_status lblas_strmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const float *a, int64_t lda, float *x, int64_t incx)
{
    return submit_trmv(lease, LB_S, false, uplo, trans, diag, n, a, lda, x, incx);
}

lblas_status lblas_dtrmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const double *a, int64_t lda, double *x, int64_t incx)
{
    return submit_trmv(lease, LB_D, false, uplo, trans, diag, n, a, lda, x, incx);
}

lblas_status lblas_ctrmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const float _Complex *a, int64_t lda, float _Complex *x, int64_t incx)
{
    return submit_trmv(lease, LB_C, false, uplo, trans, diag, n, a, lda, x, incx);
}

lblas_status lblas_ztrmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const double _Complex *a, int64_t lda, double _Complex *x, int64_t incx)
{
    return submit_trmv(lease, LB_Z, false, uplo, trans, diag, n, a, lda, x, incx);
}

LB_SHIM submit_tbmv(lblas_lease *lease, lb_type type, bool dev, char uplo, char trans, char diag,
                    int64_t n, int64_t k, const void *a, int64_t lda, void *x, int64_t incx)
{
    lb_call call = {
        .routine = &lb_specs[LB_TBMV], .type = type, .dev = dev,
        .uplo = uplo, .trans = trans, .diag = diag, .n = n, .k = k,
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = x, .ld = incx},
    };
    return lb_submit(lease, &call, check_tbmv(&call));
}

lblas_status lblas_stbmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n, int64_t k,
                         const float *a, int64_t lda, float *x, int64_t incx)
{
    return submit_tbmv(lease, LB_S, false, uplo, trans, diag, n, k, a, lda, x, incx);
}

lblas_status lblas_dtbmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n, int64_t k,
                         const double *a, int64_t lda, double *x, int64_t incx)
{
    return submit_tbmv(lease, LB_D, false, uplo, trans, diag, n, k, a, lda, x, incx);
}

lblas_status lblas_ctbmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n, int64_t k,
                         const float _Complex *a, int64_t lda, float _Complex *x, int64_t incx)
{
    return submit_tbmv(lease, LB_C, false, uplo, trans, diag, n, k, a, lda, x, incx);
}

lblas_status lblas_ztbmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n, int64_t k,
                         const double _Complex *a, int64_t lda, double _Complex *x, int64_t incx)
{
    return submit_tbmv(lease, LB_Z, false, uplo, trans, diag, n, k, a, lda, x, incx);
}

LB_SHIM submit_tpmv(lblas_lease *lease, lb_type type, bool dev, char uplo, char trans, char diag,
                    int64_t n, const void *a, void *x, int64_t incx)
{
    lb_call call = {
        .routine = &lb_specs[LB_TPMV], .type = type, .dev = dev,
        .uplo = uplo, .trans = trans, .diag = diag, .n = n,
        .operand[0] = {.data = (void *)a},
        .operand[1] = {.data = x, .ld = incx},
    };
    return lb_submit(lease, &call, check_tpmv(&call));
}

lblas_status lblas_stpmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const float *a, float *x, int64_t incx)
{
    return submit_tpmv(lease, LB_S, false, uplo, trans, diag, n, a, x, incx);
}

lblas_status lblas_dtpmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const double *a, double *x, int64_t incx)
{
    return submit_tpmv(lease, LB_D, false, uplo, trans, diag, n, a, x, incx);
}

lblas_status lblas_ctpmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const float _Complex *a, float _Complex *x, int64_t incx)
{
    return submit_tpmv(lease, LB_C, false, uplo, trans, diag, n, a, x, incx);
}

lblas_status lblas_ztpmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const double _Complex *a, double _Complex *x, int64_t incx)
{
    return submit_tpmv(lease, LB_Z, false, uplo, trans, diag, n, a, x, incx);
}

LB_SHIM submit_trsv(lblas_lease *lease, lb_type type, bool dev, char uplo, char trans, char diag,
                    int64_t n, const void *a, int64_t lda, void *x, int64_t incx)
{
    lb_call call = {
        .routine = &lb_specs[LB_TRSV], .type = type, .dev = dev,
        .uplo = uplo, .trans = trans, .diag = diag, .n = n,
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = x, .ld = incx},
    };
    return lb_submit(lease, &call, check_trsv(&call));
}

lblas_status lblas_strsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const float *a, int64_t lda, float *x, int64_t incx)
{
    return submit_trsv(lease, LB_S, false, uplo, trans, diag, n, a, lda, x, incx);
}

lblas_status lblas_dtrsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const double *a, int64_t lda, double *x, int64_t incx)
{
    return submit_trsv(lease, LB_D, false, uplo, trans, diag, n, a, lda, x, incx);
}

lblas_status lblas_ctrsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const float _Complex *a, int64_t lda, float _Complex *x, int64_t incx)
{
    return submit_trsv(lease, LB_C, false, uplo, trans, diag, n, a, lda, x, incx);
}

lblas_status lblas_ztrsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const double _Complex *a, int64_t lda, double _Complex *x, int64_t incx)
{
    return submit_trsv(lease, LB_Z, false, uplo, trans, diag, n, a, lda, x, incx);
}

LB_SHIM submit_tbsv(lblas_lease *lease, lb_type type, bool dev, char uplo, char trans, char diag,
                    int64_t n, int64_t k, const void *a, int64_t lda, void *x, int64_t incx)
{
    lb_call call = {
        .routine = &lb_specs[LB_TBSV], .type = type, .dev = dev,
        .uplo = uplo, .trans = trans, .diag = diag, .n = n, .k = k,
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = x, .ld = incx},
    };
    return lb_submit(lease, &call, check_tbsv(&call));
}

lblas_status lblas_stbsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n, int64_t k,
                         const float *a, int64_t lda, float *x, int64_t incx)
{
    return submit_tbsv(lease, LB_S, false, uplo, trans, diag, n, k, a, lda, x, incx);
}

lblas_status lblas_dtbsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n, int64_t k,
                         const double *a, int64_t lda, double *x, int64_t incx)
{
    return submit_tbsv(lease, LB_D, false, uplo, trans, diag, n, k, a, lda, x, incx);
}

lblas_status lblas_ctbsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n, int64_t k,
                         const float _Complex *a, int64_t lda, float _Complex *x, int64_t incx)
{
    return submit_tbsv(lease, LB_C, false, uplo, trans, diag, n, k, a, lda, x, incx);
}

lblas_status lblas_ztbsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n, int64_t k,
                         const double _Complex *a, int64_t lda, double _Complex *x, int64_t incx)
{
    return submit_tbsv(lease, LB_Z, false, uplo, trans, diag, n, k, a, lda, x, incx);
}

LB_SHIM submit_tpsv(lblas_lease *lease, lb_type type, bool dev, char uplo, char trans, char diag,
                    int64_t n, const void *a, void *x, int64_t incx)
{
    lb_call call = {
        .routine = &lb_specs[LB_TPSV], .type = type, .dev = dev,
        .uplo = uplo, .trans = trans, .diag = diag, .n = n,
        .operand[0] = {.data = (void *)a},
        .operand[1] = {.data = x, .ld = incx},
    };
    return lb_submit(lease, &call, check_tpsv(&call));
}

lblas_status lblas_stpsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const float *a, float *x, int64_t incx)
{
    return submit_tpsv(lease, LB_S, false, uplo, trans, diag, n, a, x, incx);
}

lblas_status lblas_dtpsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const double *a, double *x, int64_t incx)
{
    return submit_tpsv(lease, LB_D, false, uplo, trans, diag, n, a, x, incx);
}

lblas_status lblas_ctpsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const float _Complex *a, float _Complex *x, int64_t incx)
{
    return submit_tpsv(lease, LB_C, false, uplo, trans, diag, n, a, x, incx);
}

lblas_status lblas_ztpsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                         const double _Complex *a, double _Complex *x, int64_t incx)
{
    return submit_tpsv(lease, LB_Z, false, uplo, trans, diag, n, a, x, incx);
}
