/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */
#include <leaseblas/routines.h>

#include "checks.h"
#include "core/submit.h"

LB_SHIM submit_gemm(lblas_lease *lease, lb_type type, bool dev, char transa, char transb, int64_t m,
                    int64_t n, int64_t k, lb_scalar alpha, const void *a, int64_t lda,
                    const void *b, int64_t ldb, lb_scalar beta, void *c, int64_t ldc)
{
    lb_call call = {
        .routine = &lb_specs[LB_GEMM], .type = type, .dev = dev,
        .transa = transa, .transb = transb, .m = m, .n = n, .k = k,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)b, .ld = ldb},
        .operand[2] = {.data = c, .ld = ldc},
    };
    return lb_submit(lease, &call, check_gemm(&call));
}

lblas_status lblas_sgemm(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                         int64_t k, float alpha, const float *a, int64_t lda, const float *b,
                         int64_t ldb, float beta, float *c, int64_t ldc)
{
    return submit_gemm(lease, LB_S, false, transa, transb, m, n, k, lb_constant(LB_S, alpha), a,
                       lda, b, ldb, lb_constant(LB_S, beta), c, ldc);
}

lblas_status lblas_dgemm(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                         int64_t k, double alpha, const double *a, int64_t lda, const double *b,
                         int64_t ldb, double beta, double *c, int64_t ldc)
{
    return submit_gemm(lease, LB_D, false, transa, transb, m, n, k, lb_constant(LB_D, alpha), a,
                       lda, b, ldb, lb_constant(LB_D, beta), c, ldc);
}

lblas_status lblas_cgemm(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                         int64_t k, float _Complex alpha, const float _Complex *a, int64_t lda,
                         const float _Complex *b, int64_t ldb, float _Complex beta,
                         float _Complex *c, int64_t ldc)
{
    return submit_gemm(lease, LB_C, false, transa, transb, m, n, k, lb_constant(LB_C, alpha), a,
                       lda, b, ldb, lb_constant(LB_C, beta), c, ldc);
}

lblas_status lblas_zgemm(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                         int64_t k, double _Complex alpha, const double _Complex *a, int64_t lda,
                         const double _Complex *b, int64_t ldb, double _Complex beta,
                         double _Complex *c, int64_t ldc)
{
    return submit_gemm(lease, LB_Z, false, transa, transb, m, n, k, lb_constant(LB_Z, alpha), a,
                       lda, b, ldb, lb_constant(LB_Z, beta), c, ldc);
}

lblas_status lblas_sgemm_dev(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                             int64_t k, lblas_sscalar alpha, const float *a, int64_t lda,
                             const float *b, int64_t ldb, lblas_sscalar beta, float *c, int64_t ldc)
{
    return submit_gemm(lease, LB_S, true, transa, transb, m, n, k, LB_QUOTIENT(LB_S, alpha), a, lda,
                       b, ldb, LB_QUOTIENT(LB_S, beta), c, ldc);
}

lblas_status lblas_dgemm_dev(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                             int64_t k, lblas_dscalar alpha, const double *a, int64_t lda,
                             const double *b, int64_t ldb, lblas_dscalar beta, double *c,
                             int64_t ldc)
{
    return submit_gemm(lease, LB_D, true, transa, transb, m, n, k, LB_QUOTIENT(LB_D, alpha), a, lda,
                       b, ldb, LB_QUOTIENT(LB_D, beta), c, ldc);
}

lblas_status lblas_cgemm_dev(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                             int64_t k, lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                             const float _Complex *b, int64_t ldb, lblas_cscalar beta,
                             float _Complex *c, int64_t ldc)
{
    return submit_gemm(lease, LB_C, true, transa, transb, m, n, k, LB_QUOTIENT(LB_C, alpha), a, lda,
                       b, ldb, LB_QUOTIENT(LB_C, beta), c, ldc);
}

lblas_status lblas_zgemm_dev(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                             int64_t k, lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                             const double _Complex *b, int64_t ldb, lblas_zscalar beta,
                             double _Complex *c, int64_t ldc)
{
    return submit_gemm(lease, LB_Z, true, transa, transb, m, n, k, LB_QUOTIENT(LB_Z, alpha), a, lda,
                       b, ldb, LB_QUOTIENT(LB_Z, beta), c, ldc);
}

LB_SHIM submit_symm(lblas_lease *lease, lb_type type, bool dev, char side, char uplo, int64_t m,
                    int64_t n, lb_scalar alpha, const void *a, int64_t lda, const void *b,
                    int64_t ldb, lb_scalar beta, void *c, int64_t ldc)
{
    lb_call call = {
        .routine = &lb_specs[LB_SYMM], .type = type, .dev = dev,
        .side = side, .uplo = uplo, .m = m, .n = n,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)b, .ld = ldb},
        .operand[2] = {.data = c, .ld = ldc},
    };
    return lb_submit(lease, &call, check_symm(&call));
}

lblas_status lblas_ssymm(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                         float alpha, const float *a, int64_t lda, const float *b, int64_t ldb,
                         float beta, float *c, int64_t ldc)
{
    return submit_symm(lease, LB_S, false, side, uplo, m, n, lb_constant(LB_S, alpha), a, lda, b,
                       ldb, lb_constant(LB_S, beta), c, ldc);
}

lblas_status lblas_dsymm(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                         double alpha, const double *a, int64_t lda, const double *b, int64_t ldb,
                         double beta, double *c, int64_t ldc)
{
    return submit_symm(lease, LB_D, false, side, uplo, m, n, lb_constant(LB_D, alpha), a, lda, b,
                       ldb, lb_constant(LB_D, beta), c, ldc);
}

lblas_status lblas_csymm(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                         float _Complex alpha, const float _Complex *a, int64_t lda,
                         const float _Complex *b, int64_t ldb, float _Complex beta,
                         float _Complex *c, int64_t ldc)
{
    return submit_symm(lease, LB_C, false, side, uplo, m, n, lb_constant(LB_C, alpha), a, lda, b,
                       ldb, lb_constant(LB_C, beta), c, ldc);
}

lblas_status lblas_zsymm(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                         double _Complex alpha, const double _Complex *a, int64_t lda,
                         const double _Complex *b, int64_t ldb, double _Complex beta,
                         double _Complex *c, int64_t ldc)
{
    return submit_symm(lease, LB_Z, false, side, uplo, m, n, lb_constant(LB_Z, alpha), a, lda, b,
                       ldb, lb_constant(LB_Z, beta), c, ldc);
}

lblas_status lblas_ssymm_dev(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                             lblas_sscalar alpha, const float *a, int64_t lda, const float *b,
                             int64_t ldb, lblas_sscalar beta, float *c, int64_t ldc)
{
    return submit_symm(lease, LB_S, true, side, uplo, m, n, LB_QUOTIENT(LB_S, alpha), a, lda, b,
                       ldb, LB_QUOTIENT(LB_S, beta), c, ldc);
}

lblas_status lblas_dsymm_dev(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                             lblas_dscalar alpha, const double *a, int64_t lda, const double *b,
                             int64_t ldb, lblas_dscalar beta, double *c, int64_t ldc)
{
    return submit_symm(lease, LB_D, true, side, uplo, m, n, LB_QUOTIENT(LB_D, alpha), a, lda, b,
                       ldb, LB_QUOTIENT(LB_D, beta), c, ldc);
}

lblas_status lblas_csymm_dev(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                             lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                             const float _Complex *b, int64_t ldb, lblas_cscalar beta,
                             float _Complex *c, int64_t ldc)
{
    return submit_symm(lease, LB_C, true, side, uplo, m, n, LB_QUOTIENT(LB_C, alpha), a, lda, b,
                       ldb, LB_QUOTIENT(LB_C, beta), c, ldc);
}

lblas_status lblas_zsymm_dev(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                             lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                             const double _Complex *b, int64_t ldb, lblas_zscalar beta,
                             double _Complex *c, int64_t ldc)
{
    return submit_symm(lease, LB_Z, true, side, uplo, m, n, LB_QUOTIENT(LB_Z, alpha), a, lda, b,
                       ldb, LB_QUOTIENT(LB_Z, beta), c, ldc);
}

LB_SHIM submit_hemm(lblas_lease *lease, lb_type type, bool dev, char side, char uplo, int64_t m,
                    int64_t n, lb_scalar alpha, const void *a, int64_t lda, const void *b,
                    int64_t ldb, lb_scalar beta, void *c, int64_t ldc)
{
    lb_call call = {
        .routine = &lb_specs[LB_HEMM], .type = type, .dev = dev,
        .side = side, .uplo = uplo, .m = m, .n = n,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)b, .ld = ldb},
        .operand[2] = {.data = c, .ld = ldc},
    };
    return lb_submit(lease, &call, check_hemm(&call));
}

lblas_status lblas_chemm(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                         float _Complex alpha, const float _Complex *a, int64_t lda,
                         const float _Complex *b, int64_t ldb, float _Complex beta,
                         float _Complex *c, int64_t ldc)
{
    return submit_hemm(lease, LB_C, false, side, uplo, m, n, lb_constant(LB_C, alpha), a, lda, b,
                       ldb, lb_constant(LB_C, beta), c, ldc);
}

lblas_status lblas_zhemm(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                         double _Complex alpha, const double _Complex *a, int64_t lda,
                         const double _Complex *b, int64_t ldb, double _Complex beta,
                         double _Complex *c, int64_t ldc)
{
    return submit_hemm(lease, LB_Z, false, side, uplo, m, n, lb_constant(LB_Z, alpha), a, lda, b,
                       ldb, lb_constant(LB_Z, beta), c, ldc);
}

lblas_status lblas_chemm_dev(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                             lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                             const float _Complex *b, int64_t ldb, lblas_cscalar beta,
                             float _Complex *c, int64_t ldc)
{
    return submit_hemm(lease, LB_C, true, side, uplo, m, n, LB_QUOTIENT(LB_C, alpha), a, lda, b,
                       ldb, LB_QUOTIENT(LB_C, beta), c, ldc);
}

lblas_status lblas_zhemm_dev(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                             lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                             const double _Complex *b, int64_t ldb, lblas_zscalar beta,
                             double _Complex *c, int64_t ldc)
{
    return submit_hemm(lease, LB_Z, true, side, uplo, m, n, LB_QUOTIENT(LB_Z, alpha), a, lda, b,
                       ldb, LB_QUOTIENT(LB_Z, beta), c, ldc);
}

LB_SHIM submit_syrk(lblas_lease *lease, lb_type type, bool dev, char uplo, char trans, int64_t n,
                    int64_t k, lb_scalar alpha, const void *a, int64_t lda, lb_scalar beta, void *c,
                    int64_t ldc)
{
    lb_call call = {
        .routine = &lb_specs[LB_SYRK], .type = type, .dev = dev,
        .uplo = uplo, .trans = trans, .n = n, .k = k,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = c, .ld = ldc},
    };
    return lb_submit(lease, &call, check_syrk(&call));
}

lblas_status lblas_ssyrk(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                         float alpha, const float *a, int64_t lda, float beta, float *c,
                         int64_t ldc)
{
    return submit_syrk(lease, LB_S, false, uplo, trans, n, k, lb_constant(LB_S, alpha), a, lda,
                       lb_constant(LB_S, beta), c, ldc);
}

lblas_status lblas_dsyrk(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                         double alpha, const double *a, int64_t lda, double beta, double *c,
                         int64_t ldc)
{
    return submit_syrk(lease, LB_D, false, uplo, trans, n, k, lb_constant(LB_D, alpha), a, lda,
                       lb_constant(LB_D, beta), c, ldc);
}

lblas_status lblas_csyrk(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                         float _Complex alpha, const float _Complex *a, int64_t lda,
                         float _Complex beta, float _Complex *c, int64_t ldc)
{
    return submit_syrk(lease, LB_C, false, uplo, trans, n, k, lb_constant(LB_C, alpha), a, lda,
                       lb_constant(LB_C, beta), c, ldc);
}

lblas_status lblas_zsyrk(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                         double _Complex alpha, const double _Complex *a, int64_t lda,
                         double _Complex beta, double _Complex *c, int64_t ldc)
{
    return submit_syrk(lease, LB_Z, false, uplo, trans, n, k, lb_constant(LB_Z, alpha), a, lda,
                       lb_constant(LB_Z, beta), c, ldc);
}

lblas_status lblas_ssyrk_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                             lblas_sscalar alpha, const float *a, int64_t lda, lblas_sscalar beta,
                             float *c, int64_t ldc)
{
    return submit_syrk(lease, LB_S, true, uplo, trans, n, k, LB_QUOTIENT(LB_S, alpha), a, lda,
                       LB_QUOTIENT(LB_S, beta), c, ldc);
}

lblas_status lblas_dsyrk_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                             lblas_dscalar alpha, const double *a, int64_t lda, lblas_dscalar beta,
                             double *c, int64_t ldc)
{
    return submit_syrk(lease, LB_D, true, uplo, trans, n, k, LB_QUOTIENT(LB_D, alpha), a, lda,
                       LB_QUOTIENT(LB_D, beta), c, ldc);
}

lblas_status lblas_csyrk_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                             lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                             lblas_cscalar beta, float _Complex *c, int64_t ldc)
{
    return submit_syrk(lease, LB_C, true, uplo, trans, n, k, LB_QUOTIENT(LB_C, alpha), a, lda,
                       LB_QUOTIENT(LB_C, beta), c, ldc);
}

lblas_status lblas_zsyrk_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                             lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                             lblas_zscalar beta, double _Complex *c, int64_t ldc)
{
    return submit_syrk(lease, LB_Z, true, uplo, trans, n, k, LB_QUOTIENT(LB_Z, alpha), a, lda,
                       LB_QUOTIENT(LB_Z, beta), c, ldc);
}

LB_SHIM submit_herk(lblas_lease *lease, lb_type type, bool dev, char uplo, char trans, int64_t n,
                    int64_t k, lb_scalar alpha, const void *a, int64_t lda, lb_scalar beta, void *c,
                    int64_t ldc)
{
    lb_call call = {
        .routine = &lb_specs[LB_HERK], .type = type, .dev = dev,
        .uplo = uplo, .trans = trans, .n = n, .k = k,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = c, .ld = ldc},
    };
    return lb_submit(lease, &call, check_herk(&call));
}

lblas_status lblas_cherk(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                         float alpha, const float _Complex *a, int64_t lda, float beta,
                         float _Complex *c, int64_t ldc)
{
    return submit_herk(lease, LB_C, false, uplo, trans, n, k, lb_constant(LB_S, alpha), a, lda,
                       lb_constant(LB_S, beta), c, ldc);
}

lblas_status lblas_zherk(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                         double alpha, const double _Complex *a, int64_t lda, double beta,
                         double _Complex *c, int64_t ldc)
{
    return submit_herk(lease, LB_Z, false, uplo, trans, n, k, lb_constant(LB_D, alpha), a, lda,
                       lb_constant(LB_D, beta), c, ldc);
}

lblas_status lblas_cherk_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                             lblas_sscalar alpha, const float _Complex *a, int64_t lda,
                             lblas_sscalar beta, float _Complex *c, int64_t ldc)
{
    return submit_herk(lease, LB_C, true, uplo, trans, n, k, LB_QUOTIENT(LB_S, alpha), a, lda,
                       LB_QUOTIENT(LB_S, beta), c, ldc);
}

lblas_status lblas_zherk_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                             lblas_dscalar alpha, const double _Complex *a, int64_t lda,
                             lblas_dscalar beta, double _Complex *c, int64_t ldc)
{
    return submit_herk(lease, LB_Z, true, uplo, trans, n, k, LB_QUOTIENT(LB_D, alpha), a, lda,
                       LB_QUOTIENT(LB_D, beta), c, ldc);
}

LB_SHIM submit_syr2k(lblas_lease *lease, lb_type type, bool dev, char uplo, char trans, int64_t n,
                     int64_t k, lb_scalar alpha, const void *a, int64_t lda, const void *b,
                     int64_t ldb, lb_scalar beta, void *c, int64_t ldc)
{
    lb_call call = {
        .routine = &lb_specs[LB_SYR2K], .type = type, .dev = dev,
        .uplo = uplo, .trans = trans, .n = n, .k = k,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)b, .ld = ldb},
        .operand[2] = {.data = c, .ld = ldc},
    };
    return lb_submit(lease, &call, check_syr2k(&call));
}

lblas_status lblas_ssyr2k(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                          float alpha, const float *a, int64_t lda, const float *b, int64_t ldb,
                          float beta, float *c, int64_t ldc)
{
    return submit_syr2k(lease, LB_S, false, uplo, trans, n, k, lb_constant(LB_S, alpha), a, lda, b,
                        ldb, lb_constant(LB_S, beta), c, ldc);
}

lblas_status lblas_dsyr2k(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                          double alpha, const double *a, int64_t lda, const double *b, int64_t ldb,
                          double beta, double *c, int64_t ldc)
{
    return submit_syr2k(lease, LB_D, false, uplo, trans, n, k, lb_constant(LB_D, alpha), a, lda, b,
                        ldb, lb_constant(LB_D, beta), c, ldc);
}

lblas_status lblas_csyr2k(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                          float _Complex alpha, const float _Complex *a, int64_t lda,
                          const float _Complex *b, int64_t ldb, float _Complex beta,
                          float _Complex *c, int64_t ldc)
{
    return submit_syr2k(lease, LB_C, false, uplo, trans, n, k, lb_constant(LB_C, alpha), a, lda, b,
                        ldb, lb_constant(LB_C, beta), c, ldc);
}

lblas_status lblas_zsyr2k(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                          double _Complex alpha, const double _Complex *a, int64_t lda,
                          const double _Complex *b, int64_t ldb, double _Complex beta,
                          double _Complex *c, int64_t ldc)
{
    return submit_syr2k(lease, LB_Z, false, uplo, trans, n, k, lb_constant(LB_Z, alpha), a, lda, b,
                        ldb, lb_constant(LB_Z, beta), c, ldc);
}

lblas_status lblas_ssyr2k_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                              lblas_sscalar alpha, const float *a, int64_t lda, const float *b,
                              int64_t ldb, lblas_sscalar beta, float *c, int64_t ldc)
{
    return submit_syr2k(lease, LB_S, true, uplo, trans, n, k, LB_QUOTIENT(LB_S, alpha), a, lda, b,
                        ldb, LB_QUOTIENT(LB_S, beta), c, ldc);
}

lblas_status lblas_dsyr2k_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                              lblas_dscalar alpha, const double *a, int64_t lda, const double *b,
                              int64_t ldb, lblas_dscalar beta, double *c, int64_t ldc)
{
    return submit_syr2k(lease, LB_D, true, uplo, trans, n, k, LB_QUOTIENT(LB_D, alpha), a, lda, b,
                        ldb, LB_QUOTIENT(LB_D, beta), c, ldc);
}

lblas_status lblas_csyr2k_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                              lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                              const float _Complex *b, int64_t ldb, lblas_cscalar beta,
                              float _Complex *c, int64_t ldc)
{
    return submit_syr2k(lease, LB_C, true, uplo, trans, n, k, LB_QUOTIENT(LB_C, alpha), a, lda, b,
                        ldb, LB_QUOTIENT(LB_C, beta), c, ldc);
}

lblas_status lblas_zsyr2k_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                              lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                              const double _Complex *b, int64_t ldb, lblas_zscalar beta,
                              double _Complex *c, int64_t ldc)
{
    return submit_syr2k(lease, LB_Z, true, uplo, trans, n, k, LB_QUOTIENT(LB_Z, alpha), a, lda, b,
                        ldb, LB_QUOTIENT(LB_Z, beta), c, ldc);
}

LB_SHIM submit_her2k(lblas_lease *lease, lb_type type, bool dev, char uplo, char trans, int64_t n,
                     int64_t k, lb_scalar alpha, const void *a, int64_t lda, const void *b,
                     int64_t ldb, lb_scalar beta, void *c, int64_t ldc)
{
    lb_call call = {
        .routine = &lb_specs[LB_HER2K], .type = type, .dev = dev,
        .uplo = uplo, .trans = trans, .n = n, .k = k,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)b, .ld = ldb},
        .operand[2] = {.data = c, .ld = ldc},
    };
    return lb_submit(lease, &call, check_her2k(&call));
}

lblas_status lblas_cher2k(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                          float _Complex alpha, const float _Complex *a, int64_t lda,
                          const float _Complex *b, int64_t ldb, float beta, float _Complex *c,
                          int64_t ldc)
{
    return submit_her2k(lease, LB_C, false, uplo, trans, n, k, lb_constant(LB_C, alpha), a, lda, b,
                        ldb, lb_constant(LB_S, beta), c, ldc);
}

lblas_status lblas_zher2k(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                          double _Complex alpha, const double _Complex *a, int64_t lda,
                          const double _Complex *b, int64_t ldb, double beta, double _Complex *c,
                          int64_t ldc)
{
    return submit_her2k(lease, LB_Z, false, uplo, trans, n, k, lb_constant(LB_Z, alpha), a, lda, b,
                        ldb, lb_constant(LB_D, beta), c, ldc);
}

lblas_status lblas_cher2k_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                              lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                              const float _Complex *b, int64_t ldb, lblas_sscalar beta,
                              float _Complex *c, int64_t ldc)
{
    return submit_her2k(lease, LB_C, true, uplo, trans, n, k, LB_QUOTIENT(LB_C, alpha), a, lda, b,
                        ldb, LB_QUOTIENT(LB_S, beta), c, ldc);
}

lblas_status lblas_zher2k_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                              lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                              const double _Complex *b, int64_t ldb, lblas_dscalar beta,
                              double _Complex *c, int64_t ldc)
{
    return submit_her2k(lease, LB_Z, true, uplo, trans, n, k, LB_QUOTIENT(LB_Z, alpha), a, lda, b,
                        ldb, LB_QUOTIENT(LB_D, beta), c, ldc);
}

LB_SHIM submit_syrkx(lblas_lease *lease, lb_type type, bool dev, char uplo, char trans, int64_t n,
                     int64_t k, lb_scalar alpha, const void *a, int64_t lda, const void *b,
                     int64_t ldb, lb_scalar beta, void *c, int64_t ldc)
{
    lb_call call = {
        .routine = &lb_specs[LB_SYRKX], .type = type, .dev = dev,
        .uplo = uplo, .trans = trans, .n = n, .k = k,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)b, .ld = ldb},
        .operand[2] = {.data = c, .ld = ldc},
    };
    return lb_submit(lease, &call, check_syrkx(&call));
}

lblas_status lblas_ssyrkx(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                          float alpha, const float *a, int64_t lda, const float *b, int64_t ldb,
                          float beta, float *c, int64_t ldc)
{
    return submit_syrkx(lease, LB_S, false, uplo, trans, n, k, lb_constant(LB_S, alpha), a, lda, b,
                        ldb, lb_constant(LB_S, beta), c, ldc);
}

lblas_status lblas_dsyrkx(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                          double alpha, const double *a, int64_t lda, const double *b, int64_t ldb,
                          double beta, double *c, int64_t ldc)
{
    return submit_syrkx(lease, LB_D, false, uplo, trans, n, k, lb_constant(LB_D, alpha), a, lda, b,
                        ldb, lb_constant(LB_D, beta), c, ldc);
}

lblas_status lblas_csyrkx(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                          float _Complex alpha, const float _Complex *a, int64_t lda,
                          const float _Complex *b, int64_t ldb, float _Complex beta,
                          float _Complex *c, int64_t ldc)
{
    return submit_syrkx(lease, LB_C, false, uplo, trans, n, k, lb_constant(LB_C, alpha), a, lda, b,
                        ldb, lb_constant(LB_C, beta), c, ldc);
}

lblas_status lblas_zsyrkx(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                          double _Complex alpha, const double _Complex *a, int64_t lda,
                          const double _Complex *b, int64_t ldb, double _Complex beta,
                          double _Complex *c, int64_t ldc)
{
    return submit_syrkx(lease, LB_Z, false, uplo, trans, n, k, lb_constant(LB_Z, alpha), a, lda, b,
                        ldb, lb_constant(LB_Z, beta), c, ldc);
}

lblas_status lblas_ssyrkx_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                              lblas_sscalar alpha, const float *a, int64_t lda, const float *b,
                              int64_t ldb, lblas_sscalar beta, float *c, int64_t ldc)
{
    return submit_syrkx(lease, LB_S, true, uplo, trans, n, k, LB_QUOTIENT(LB_S, alpha), a, lda, b,
                        ldb, LB_QUOTIENT(LB_S, beta), c, ldc);
}

lblas_status lblas_dsyrkx_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                              lblas_dscalar alpha, const double *a, int64_t lda, const double *b,
                              int64_t ldb, lblas_dscalar beta, double *c, int64_t ldc)
{
    return submit_syrkx(lease, LB_D, true, uplo, trans, n, k, LB_QUOTIENT(LB_D, alpha), a, lda, b,
                        ldb, LB_QUOTIENT(LB_D, beta), c, ldc);
}

lblas_status lblas_csyrkx_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                              lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                              const float _Complex *b, int64_t ldb, lblas_cscalar beta,
                              float _Complex *c, int64_t ldc)
{
    return submit_syrkx(lease, LB_C, true, uplo, trans, n, k, LB_QUOTIENT(LB_C, alpha), a, lda, b,
                        ldb, LB_QUOTIENT(LB_C, beta), c, ldc);
}

lblas_status lblas_zsyrkx_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                              lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                              const double _Complex *b, int64_t ldb, lblas_zscalar beta,
                              double _Complex *c, int64_t ldc)
{
    return submit_syrkx(lease, LB_Z, true, uplo, trans, n, k, LB_QUOTIENT(LB_Z, alpha), a, lda, b,
                        ldb, LB_QUOTIENT(LB_Z, beta), c, ldc);
}

LB_SHIM submit_herkx(lblas_lease *lease, lb_type type, bool dev, char uplo, char trans, int64_t n,
                     int64_t k, lb_scalar alpha, const void *a, int64_t lda, const void *b,
                     int64_t ldb, lb_scalar beta, void *c, int64_t ldc)
{
    lb_call call = {
        .routine = &lb_specs[LB_HERKX], .type = type, .dev = dev,
        .uplo = uplo, .trans = trans, .n = n, .k = k,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)b, .ld = ldb},
        .operand[2] = {.data = c, .ld = ldc},
    };
    return lb_submit(lease, &call, check_herkx(&call));
}

lblas_status lblas_cherkx(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                          float _Complex alpha, const float _Complex *a, int64_t lda,
                          const float _Complex *b, int64_t ldb, float beta, float _Complex *c,
                          int64_t ldc)
{
    return submit_herkx(lease, LB_C, false, uplo, trans, n, k, lb_constant(LB_C, alpha), a, lda, b,
                        ldb, lb_constant(LB_S, beta), c, ldc);
}

lblas_status lblas_zherkx(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                          double _Complex alpha, const double _Complex *a, int64_t lda,
                          const double _Complex *b, int64_t ldb, double beta, double _Complex *c,
                          int64_t ldc)
{
    return submit_herkx(lease, LB_Z, false, uplo, trans, n, k, lb_constant(LB_Z, alpha), a, lda, b,
                        ldb, lb_constant(LB_D, beta), c, ldc);
}

lblas_status lblas_cherkx_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                              lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                              const float _Complex *b, int64_t ldb, lblas_sscalar beta,
                              float _Complex *c, int64_t ldc)
{
    return submit_herkx(lease, LB_C, true, uplo, trans, n, k, LB_QUOTIENT(LB_C, alpha), a, lda, b,
                        ldb, LB_QUOTIENT(LB_S, beta), c, ldc);
}

lblas_status lblas_zherkx_dev(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                              lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                              const double _Complex *b, int64_t ldb, lblas_dscalar beta,
                              double _Complex *c, int64_t ldc)
{
    return submit_herkx(lease, LB_Z, true, uplo, trans, n, k, LB_QUOTIENT(LB_Z, alpha), a, lda, b,
                        ldb, LB_QUOTIENT(LB_D, beta), c, ldc);
}

LB_SHIM submit_trmm(lblas_lease *lease, lb_type type, bool dev, char side, char uplo, char trans,
                    char diag, int64_t m, int64_t n, lb_scalar alpha, const void *a, int64_t lda,
                    const void *b, int64_t ldb, void *c, int64_t ldc)
{
    lb_call call = {
        .routine = &lb_specs[LB_TRMM], .type = type, .dev = dev,
        .side = side, .uplo = uplo, .trans = trans, .diag = diag, .m = m, .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)b, .ld = ldb},
        .operand[2] = {.data = c, .ld = ldc},
    };
    return lb_submit(lease, &call, check_trmm(&call));
}

lblas_status lblas_strmm(lblas_lease *lease, char side, char uplo, char trans, char diag, int64_t m,
                         int64_t n, float alpha, const float *a, int64_t lda, const float *b,
                         int64_t ldb, float *c, int64_t ldc)
{
    return submit_trmm(lease, LB_S, false, side, uplo, trans, diag, m, n, lb_constant(LB_S, alpha),
                       a, lda, b, ldb, c, ldc);
}

lblas_status lblas_dtrmm(lblas_lease *lease, char side, char uplo, char trans, char diag, int64_t m,
                         int64_t n, double alpha, const double *a, int64_t lda, const double *b,
                         int64_t ldb, double *c, int64_t ldc)
{
    return submit_trmm(lease, LB_D, false, side, uplo, trans, diag, m, n, lb_constant(LB_D, alpha),
                       a, lda, b, ldb, c, ldc);
}

lblas_status lblas_ctrmm(lblas_lease *lease, char side, char uplo, char trans, char diag, int64_t m,
                         int64_t n, float _Complex alpha, const float _Complex *a, int64_t lda,
                         const float _Complex *b, int64_t ldb, float _Complex *c, int64_t ldc)
{
    return submit_trmm(lease, LB_C, false, side, uplo, trans, diag, m, n, lb_constant(LB_C, alpha),
                       a, lda, b, ldb, c, ldc);
}

lblas_status lblas_ztrmm(lblas_lease *lease, char side, char uplo, char trans, char diag, int64_t m,
                         int64_t n, double _Complex alpha, const double _Complex *a, int64_t lda,
                         const double _Complex *b, int64_t ldb, double _Complex *c, int64_t ldc)
{
    return submit_trmm(lease, LB_Z, false, side, uplo, trans, diag, m, n, lb_constant(LB_Z, alpha),
                       a, lda, b, ldb, c, ldc);
}

lblas_status lblas_strmm_dev(lblas_lease *lease, char side, char uplo, char trans, char diag,
                             int64_t m, int64_t n, lblas_sscalar alpha, const float *a, int64_t lda,
                             const float *b, int64_t ldb, float *c, int64_t ldc)
{
    return submit_trmm(lease, LB_S, true, side, uplo, trans, diag, m, n, LB_QUOTIENT(LB_S, alpha),
                       a, lda, b, ldb, c, ldc);
}

lblas_status lblas_dtrmm_dev(lblas_lease *lease, char side, char uplo, char trans, char diag,
                             int64_t m, int64_t n, lblas_dscalar alpha, const double *a,
                             int64_t lda, const double *b, int64_t ldb, double *c, int64_t ldc)
{
    return submit_trmm(lease, LB_D, true, side, uplo, trans, diag, m, n, LB_QUOTIENT(LB_D, alpha),
                       a, lda, b, ldb, c, ldc);
}

lblas_status lblas_ctrmm_dev(lblas_lease *lease, char side, char uplo, char trans, char diag,
                             int64_t m, int64_t n, lblas_cscalar alpha, const float _Complex *a,
                             int64_t lda, const float _Complex *b, int64_t ldb, float _Complex *c,
                             int64_t ldc)
{
    return submit_trmm(lease, LB_C, true, side, uplo, trans, diag, m, n, LB_QUOTIENT(LB_C, alpha),
                       a, lda, b, ldb, c, ldc);
}

lblas_status lblas_ztrmm_dev(lblas_lease *lease, char side, char uplo, char trans, char diag,
                             int64_t m, int64_t n, lblas_zscalar alpha, const double _Complex *a,
                             int64_t lda, const double _Complex *b, int64_t ldb, double _Complex *c,
                             int64_t ldc)
{
    return submit_trmm(lease, LB_Z, true, side, uplo, trans, diag, m, n, LB_QUOTIENT(LB_Z, alpha),
                       a, lda, b, ldb, c, ldc);
}

LB_SHIM submit_trsm(lblas_lease *lease, lb_type type, bool dev, char side, char uplo, char trans,
                    char diag, int64_t m, int64_t n, lb_scalar alpha, const void *a, int64_t lda,
                    void *b, int64_t ldb)
{
    lb_call call = {
        .routine = &lb_specs[LB_TRSM], .type = type, .dev = dev,
        .side = side, .uplo = uplo, .trans = trans, .diag = diag, .m = m, .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = b, .ld = ldb},
    };
    return lb_submit(lease, &call, check_trsm(&call));
}

lblas_status lblas_strsm(lblas_lease *lease, char side, char uplo, char trans, char diag, int64_t m,
                         int64_t n, float alpha, const float *a, int64_t lda, float *b, int64_t ldb)
{
    return submit_trsm(lease, LB_S, false, side, uplo, trans, diag, m, n, lb_constant(LB_S, alpha),
                       a, lda, b, ldb);
}

lblas_status lblas_dtrsm(lblas_lease *lease, char side, char uplo, char trans, char diag, int64_t m,
                         int64_t n, double alpha, const double *a, int64_t lda, double *b,
                         int64_t ldb)
{
    return submit_trsm(lease, LB_D, false, side, uplo, trans, diag, m, n, lb_constant(LB_D, alpha),
                       a, lda, b, ldb);
}

lblas_status lblas_ctrsm(lblas_lease *lease, char side, char uplo, char trans, char diag, int64_t m,
                         int64_t n, float _Complex alpha, const float _Complex *a, int64_t lda,
                         float _Complex *b, int64_t ldb)
{
    return submit_trsm(lease, LB_C, false, side, uplo, trans, diag, m, n, lb_constant(LB_C, alpha),
                       a, lda, b, ldb);
}

lblas_status lblas_ztrsm(lblas_lease *lease, char side, char uplo, char trans, char diag, int64_t m,
                         int64_t n, double _Complex alpha, const double _Complex *a, int64_t lda,
                         double _Complex *b, int64_t ldb)
{
    return submit_trsm(lease, LB_Z, false, side, uplo, trans, diag, m, n, lb_constant(LB_Z, alpha),
                       a, lda, b, ldb);
}

lblas_status lblas_strsm_dev(lblas_lease *lease, char side, char uplo, char trans, char diag,
                             int64_t m, int64_t n, lblas_sscalar alpha, const float *a, int64_t lda,
                             float *b, int64_t ldb)
{
    return submit_trsm(lease, LB_S, true, side, uplo, trans, diag, m, n, LB_QUOTIENT(LB_S, alpha),
                       a, lda, b, ldb);
}

lblas_status lblas_dtrsm_dev(lblas_lease *lease, char side, char uplo, char trans, char diag,
                             int64_t m, int64_t n, lblas_dscalar alpha, const double *a,
                             int64_t lda, double *b, int64_t ldb)
{
    return submit_trsm(lease, LB_D, true, side, uplo, trans, diag, m, n, LB_QUOTIENT(LB_D, alpha),
                       a, lda, b, ldb);
}

lblas_status lblas_ctrsm_dev(lblas_lease *lease, char side, char uplo, char trans, char diag,
                             int64_t m, int64_t n, lblas_cscalar alpha, const float _Complex *a,
                             int64_t lda, float _Complex *b, int64_t ldb)
{
    return submit_trsm(lease, LB_C, true, side, uplo, trans, diag, m, n, LB_QUOTIENT(LB_C, alpha),
                       a, lda, b, ldb);
}

lblas_status lblas_ztrsm_dev(lblas_lease *lease, char side, char uplo, char trans, char diag,
                             int64_t m, int64_t n, lblas_zscalar alpha, const double _Complex *a,
                             int64_t lda, double _Complex *b, int64_t ldb)
{
    return submit_trsm(lease, LB_Z, true, side, uplo, trans, diag, m, n, LB_QUOTIENT(LB_Z, alpha),
                       a, lda, b, ldb);
}

LB_SHIM submit_geam(lblas_lease *lease, lb_type type, bool dev, char transa, char transb, int64_t m,
                    int64_t n, lb_scalar alpha, const void *a, int64_t lda, lb_scalar beta,
                    const void *b, int64_t ldb, void *c, int64_t ldc)
{
    lb_call call = {
        .routine = &lb_specs[LB_GEAM], .type = type, .dev = dev,
        .transa = transa, .transb = transb, .m = m, .n = n,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)b, .ld = ldb},
        .operand[2] = {.data = c, .ld = ldc},
    };
    return lb_submit(lease, &call, check_geam(&call));
}

lblas_status lblas_sgeam(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                         float alpha, const float *a, int64_t lda, float beta, const float *b,
                         int64_t ldb, float *c, int64_t ldc)
{
    return submit_geam(lease, LB_S, false, transa, transb, m, n, lb_constant(LB_S, alpha), a, lda,
                       lb_constant(LB_S, beta), b, ldb, c, ldc);
}

lblas_status lblas_dgeam(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                         double alpha, const double *a, int64_t lda, double beta, const double *b,
                         int64_t ldb, double *c, int64_t ldc)
{
    return submit_geam(lease, LB_D, false, transa, transb, m, n, lb_constant(LB_D, alpha), a, lda,
                       lb_constant(LB_D, beta), b, ldb, c, ldc);
}

lblas_status lblas_cgeam(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                         float _Complex alpha, const float _Complex *a, int64_t lda,
                         float _Complex beta, const float _Complex *b, int64_t ldb,
                         float _Complex *c, int64_t ldc)
{
    return submit_geam(lease, LB_C, false, transa, transb, m, n, lb_constant(LB_C, alpha), a, lda,
                       lb_constant(LB_C, beta), b, ldb, c, ldc);
}

lblas_status lblas_zgeam(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                         double _Complex alpha, const double _Complex *a, int64_t lda,
                         double _Complex beta, const double _Complex *b, int64_t ldb,
                         double _Complex *c, int64_t ldc)
{
    return submit_geam(lease, LB_Z, false, transa, transb, m, n, lb_constant(LB_Z, alpha), a, lda,
                       lb_constant(LB_Z, beta), b, ldb, c, ldc);
}

lblas_status lblas_sgeam_dev(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                             lblas_sscalar alpha, const float *a, int64_t lda, lblas_sscalar beta,
                             const float *b, int64_t ldb, float *c, int64_t ldc)
{
    return submit_geam(lease, LB_S, true, transa, transb, m, n, LB_QUOTIENT(LB_S, alpha), a, lda,
                       LB_QUOTIENT(LB_S, beta), b, ldb, c, ldc);
}

lblas_status lblas_dgeam_dev(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                             lblas_dscalar alpha, const double *a, int64_t lda, lblas_dscalar beta,
                             const double *b, int64_t ldb, double *c, int64_t ldc)
{
    return submit_geam(lease, LB_D, true, transa, transb, m, n, LB_QUOTIENT(LB_D, alpha), a, lda,
                       LB_QUOTIENT(LB_D, beta), b, ldb, c, ldc);
}

lblas_status lblas_cgeam_dev(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                             lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                             lblas_cscalar beta, const float _Complex *b, int64_t ldb,
                             float _Complex *c, int64_t ldc)
{
    return submit_geam(lease, LB_C, true, transa, transb, m, n, LB_QUOTIENT(LB_C, alpha), a, lda,
                       LB_QUOTIENT(LB_C, beta), b, ldb, c, ldc);
}

lblas_status lblas_zgeam_dev(lblas_lease *lease, char transa, char transb, int64_t m, int64_t n,
                             lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                             lblas_zscalar beta, const double _Complex *b, int64_t ldb,
                             double _Complex *c, int64_t ldc)
{
    return submit_geam(lease, LB_Z, true, transa, transb, m, n, LB_QUOTIENT(LB_Z, alpha), a, lda,
                       LB_QUOTIENT(LB_Z, beta), b, ldb, c, ldc);
}

LB_SHIM submit_dgmm(lblas_lease *lease, lb_type type, bool dev, char side, int64_t m, int64_t n,
                    const void *a, int64_t lda, const void *x, int64_t incx, void *c, int64_t ldc)
{
    lb_call call = {
        .routine = &lb_specs[LB_DGMM], .type = type, .dev = dev,
        .side = side, .m = m, .n = n,
        .operand[0] = {.data = (void *)a, .ld = lda},
        .operand[1] = {.data = (void *)x, .ld = incx},
        .operand[2] = {.data = c, .ld = ldc},
    };
    return lb_submit(lease, &call, check_dgmm(&call));
}

lblas_status lblas_sdgmm(lblas_lease *lease, char side, int64_t m, int64_t n, const float *a,
                         int64_t lda, const float *x, int64_t incx, float *c, int64_t ldc)
{
    return submit_dgmm(lease, LB_S, false, side, m, n, a, lda, x, incx, c, ldc);
}

lblas_status lblas_ddgmm(lblas_lease *lease, char side, int64_t m, int64_t n, const double *a,
                         int64_t lda, const double *x, int64_t incx, double *c, int64_t ldc)
{
    return submit_dgmm(lease, LB_D, false, side, m, n, a, lda, x, incx, c, ldc);
}

lblas_status lblas_cdgmm(lblas_lease *lease, char side, int64_t m, int64_t n,
                         const float _Complex *a, int64_t lda, const float _Complex *x,
                         int64_t incx, float _Complex *c, int64_t ldc)
{
    return submit_dgmm(lease, LB_C, false, side, m, n, a, lda, x, incx, c, ldc);
}

lblas_status lblas_zdgmm(lblas_lease *lease, char side, int64_t m, int64_t n,
                         const double _Complex *a, int64_t lda, const double _Complex *x,
                         int64_t incx, double _Complex *c, int64_t ldc)
{
    return submit_dgmm(lease, LB_Z, false, side, m, n, a, lda, x, incx, c, ldc);
}
