/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */

/* Many small calls in one. Nothing runs unless every member is sound, and a bad one is named by its
 * index, from 0. Lists and host tables are free on return. */
#ifndef LEASEBLAS_BATCHES_H
#define LEASEBLAS_BATCHES_H

#include <leaseblas/types.h>

/* gemv for count members, whose arrays lie a stride apart, in elements. An input's stride may be 0.
 * */
LBLAS_API lblas_status lblas_sgemv_strided_batched(lblas_lease *lease, char trans, int64_t m,
                                                   int64_t n, float alpha, const float *a,
                                                   int64_t lda, int64_t stride_a, const float *x,
                                                   int64_t incx, int64_t stride_x, float beta,
                                                   float *y, int64_t incy, int64_t stride_y,
                                                   int64_t count);
LBLAS_API lblas_status lblas_dgemv_strided_batched(lblas_lease *lease, char trans, int64_t m,
                                                   int64_t n, double alpha, const double *a,
                                                   int64_t lda, int64_t stride_a, const double *x,
                                                   int64_t incx, int64_t stride_x, double beta,
                                                   double *y, int64_t incy, int64_t stride_y,
                                                   int64_t count);
LBLAS_API lblas_status lblas_cgemv_strided_batched(lblas_lease *lease, char trans, int64_t m,
                                                   int64_t n, float _Complex alpha,
                                                   const float _Complex *a, int64_t lda,
                                                   int64_t stride_a, const float _Complex *x,
                                                   int64_t incx, int64_t stride_x,
                                                   float _Complex beta, float _Complex *y,
                                                   int64_t incy, int64_t stride_y, int64_t count);
LBLAS_API lblas_status lblas_zgemv_strided_batched(lblas_lease *lease, char trans, int64_t m,
                                                   int64_t n, double _Complex alpha,
                                                   const double _Complex *a, int64_t lda,
                                                   int64_t stride_a, const double _Complex *x,
                                                   int64_t incx, int64_t stride_x,
                                                   double _Complex beta, double _Complex *y,
                                                   int64_t incy, int64_t stride_y, int64_t count);
LBLAS_API lblas_status lblas_sgemv_strided_batched_dev(lblas_lease *lease, char trans, int64_t m,
                                                       int64_t n, lblas_sscalar alpha,
                                                       const float *a, int64_t lda,
                                                       int64_t stride_a, const float *x,
                                                       int64_t incx, int64_t stride_x,
                                                       lblas_sscalar beta, float *y, int64_t incy,
                                                       int64_t stride_y, int64_t count);
LBLAS_API lblas_status lblas_dgemv_strided_batched_dev(lblas_lease *lease, char trans, int64_t m,
                                                       int64_t n, lblas_dscalar alpha,
                                                       const double *a, int64_t lda,
                                                       int64_t stride_a, const double *x,
                                                       int64_t incx, int64_t stride_x,
                                                       lblas_dscalar beta, double *y, int64_t incy,
                                                       int64_t stride_y, int64_t count);
LBLAS_API lblas_status lblas_cgemv_strided_batched_dev(lblas_lease *lease, char trans, int64_t m,
                                                       int64_t n, lblas_cscalar alpha,
                                                       const float _Complex *a, int64_t lda,
                                                       int64_t stride_a, const float _Complex *x,
                                                       int64_t incx, int64_t stride_x,
                                                       lblas_cscalar beta, float _Complex *y,
                                                       int64_t incy, int64_t stride_y,
                                                       int64_t count);
LBLAS_API lblas_status lblas_zgemv_strided_batched_dev(lblas_lease *lease, char trans, int64_t m,
                                                       int64_t n, lblas_zscalar alpha,
                                                       const double _Complex *a, int64_t lda,
                                                       int64_t stride_a, const double _Complex *x,
                                                       int64_t incx, int64_t stride_x,
                                                       lblas_zscalar beta, double _Complex *y,
                                                       int64_t incy, int64_t stride_y,
                                                       int64_t count);

/* gemv for count members, whose arrays are listed in tables. These are on the host. For _dev they
 * are in the lease's memory, where their entries cannot be checked. */
LBLAS_API lblas_status lblas_sgemv_batched(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                           float alpha, const float *const *a, int64_t lda,
                                           const float *const *x, int64_t incx, float beta,
                                           float *const *y, int64_t incy, int64_t count);
LBLAS_API lblas_status lblas_dgemv_batched(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                           double alpha, const double *const *a, int64_t lda,
                                           const double *const *x, int64_t incx, double beta,
                                           double *const *y, int64_t incy, int64_t count);
LBLAS_API lblas_status lblas_cgemv_batched(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                           float _Complex alpha, const float _Complex *const *a,
                                           int64_t lda, const float _Complex *const *x,
                                           int64_t incx, float _Complex beta,
                                           float _Complex *const *y, int64_t incy, int64_t count);
LBLAS_API lblas_status lblas_zgemv_batched(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                           double _Complex alpha, const double _Complex *const *a,
                                           int64_t lda, const double _Complex *const *x,
                                           int64_t incx, double _Complex beta,
                                           double _Complex *const *y, int64_t incy, int64_t count);
LBLAS_API lblas_status lblas_sgemv_batched_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                               lblas_sscalar alpha, const float *const *a,
                                               int64_t lda, const float *const *x, int64_t incx,
                                               lblas_sscalar beta, float *const *y, int64_t incy,
                                               int64_t count);
LBLAS_API lblas_status lblas_dgemv_batched_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                               lblas_dscalar alpha, const double *const *a,
                                               int64_t lda, const double *const *x, int64_t incx,
                                               lblas_dscalar beta, double *const *y, int64_t incy,
                                               int64_t count);
LBLAS_API lblas_status lblas_cgemv_batched_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                               lblas_cscalar alpha, const float _Complex *const *a,
                                               int64_t lda, const float _Complex *const *x,
                                               int64_t incx, lblas_cscalar beta,
                                               float _Complex *const *y, int64_t incy,
                                               int64_t count);
LBLAS_API lblas_status lblas_zgemv_batched_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                               lblas_zscalar alpha, const double _Complex *const *a,
                                               int64_t lda, const double _Complex *const *x,
                                               int64_t incx, lblas_zscalar beta,
                                               double _Complex *const *y, int64_t incy,
                                               int64_t count);

/* gemm for count members, whose arrays lie a stride apart, in elements. An input's stride may be 0.
 * */
LBLAS_API lblas_status lblas_sgemm_strided_batched(lblas_lease *lease, char transa, char transb,
                                                   int64_t m, int64_t n, int64_t k, float alpha,
                                                   const float *a, int64_t lda, int64_t stride_a,
                                                   const float *b, int64_t ldb, int64_t stride_b,
                                                   float beta, float *c, int64_t ldc,
                                                   int64_t stride_c, int64_t count);
LBLAS_API lblas_status lblas_dgemm_strided_batched(lblas_lease *lease, char transa, char transb,
                                                   int64_t m, int64_t n, int64_t k, double alpha,
                                                   const double *a, int64_t lda, int64_t stride_a,
                                                   const double *b, int64_t ldb, int64_t stride_b,
                                                   double beta, double *c, int64_t ldc,
                                                   int64_t stride_c, int64_t count);
LBLAS_API lblas_status lblas_cgemm_strided_batched(lblas_lease *lease, char transa, char transb,
                                                   int64_t m, int64_t n, int64_t k,
                                                   float _Complex alpha, const float _Complex *a,
                                                   int64_t lda, int64_t stride_a,
                                                   const float _Complex *b, int64_t ldb,
                                                   int64_t stride_b, float _Complex beta,
                                                   float _Complex *c, int64_t ldc, int64_t stride_c,
                                                   int64_t count);
LBLAS_API lblas_status lblas_zgemm_strided_batched(lblas_lease *lease, char transa, char transb,
                                                   int64_t m, int64_t n, int64_t k,
                                                   double _Complex alpha, const double _Complex *a,
                                                   int64_t lda, int64_t stride_a,
                                                   const double _Complex *b, int64_t ldb,
                                                   int64_t stride_b, double _Complex beta,
                                                   double _Complex *c, int64_t ldc,
                                                   int64_t stride_c, int64_t count);
LBLAS_API lblas_status lblas_sgemm_strided_batched_dev(lblas_lease *lease, char transa, char transb,
                                                       int64_t m, int64_t n, int64_t k,
                                                       lblas_sscalar alpha, const float *a,
                                                       int64_t lda, int64_t stride_a,
                                                       const float *b, int64_t ldb,
                                                       int64_t stride_b, lblas_sscalar beta,
                                                       float *c, int64_t ldc, int64_t stride_c,
                                                       int64_t count);
LBLAS_API lblas_status lblas_dgemm_strided_batched_dev(lblas_lease *lease, char transa, char transb,
                                                       int64_t m, int64_t n, int64_t k,
                                                       lblas_dscalar alpha, const double *a,
                                                       int64_t lda, int64_t stride_a,
                                                       const double *b, int64_t ldb,
                                                       int64_t stride_b, lblas_dscalar beta,
                                                       double *c, int64_t ldc, int64_t stride_c,
                                                       int64_t count);
LBLAS_API lblas_status lblas_cgemm_strided_batched_dev(lblas_lease *lease, char transa, char transb,
                                                       int64_t m, int64_t n, int64_t k,
                                                       lblas_cscalar alpha, const float _Complex *a,
                                                       int64_t lda, int64_t stride_a,
                                                       const float _Complex *b, int64_t ldb,
                                                       int64_t stride_b, lblas_cscalar beta,
                                                       float _Complex *c, int64_t ldc,
                                                       int64_t stride_c, int64_t count);
LBLAS_API lblas_status lblas_zgemm_strided_batched_dev(lblas_lease *lease, char transa, char transb,
                                                       int64_t m, int64_t n, int64_t k,
                                                       lblas_zscalar alpha,
                                                       const double _Complex *a, int64_t lda,
                                                       int64_t stride_a, const double _Complex *b,
                                                       int64_t ldb, int64_t stride_b,
                                                       lblas_zscalar beta, double _Complex *c,
                                                       int64_t ldc, int64_t stride_c,
                                                       int64_t count);

/* gemm for count members, whose arrays are listed in tables. These are on the host. For _dev they
 * are in the lease's memory, where their entries cannot be checked. */
LBLAS_API lblas_status lblas_sgemm_batched(lblas_lease *lease, char transa, char transb, int64_t m,
                                           int64_t n, int64_t k, float alpha, const float *const *a,
                                           int64_t lda, const float *const *b, int64_t ldb,
                                           float beta, float *const *c, int64_t ldc, int64_t count);
LBLAS_API lblas_status lblas_dgemm_batched(lblas_lease *lease, char transa, char transb, int64_t m,
                                           int64_t n, int64_t k, double alpha,
                                           const double *const *a, int64_t lda,
                                           const double *const *b, int64_t ldb, double beta,
                                           double *const *c, int64_t ldc, int64_t count);
LBLAS_API lblas_status lblas_cgemm_batched(lblas_lease *lease, char transa, char transb, int64_t m,
                                           int64_t n, int64_t k, float _Complex alpha,
                                           const float _Complex *const *a, int64_t lda,
                                           const float _Complex *const *b, int64_t ldb,
                                           float _Complex beta, float _Complex *const *c,
                                           int64_t ldc, int64_t count);
LBLAS_API lblas_status lblas_zgemm_batched(lblas_lease *lease, char transa, char transb, int64_t m,
                                           int64_t n, int64_t k, double _Complex alpha,
                                           const double _Complex *const *a, int64_t lda,
                                           const double _Complex *const *b, int64_t ldb,
                                           double _Complex beta, double _Complex *const *c,
                                           int64_t ldc, int64_t count);
LBLAS_API lblas_status lblas_sgemm_batched_dev(lblas_lease *lease, char transa, char transb,
                                               int64_t m, int64_t n, int64_t k, lblas_sscalar alpha,
                                               const float *const *a, int64_t lda,
                                               const float *const *b, int64_t ldb,
                                               lblas_sscalar beta, float *const *c, int64_t ldc,
                                               int64_t count);
LBLAS_API lblas_status lblas_dgemm_batched_dev(lblas_lease *lease, char transa, char transb,
                                               int64_t m, int64_t n, int64_t k, lblas_dscalar alpha,
                                               const double *const *a, int64_t lda,
                                               const double *const *b, int64_t ldb,
                                               lblas_dscalar beta, double *const *c, int64_t ldc,
                                               int64_t count);
LBLAS_API lblas_status lblas_cgemm_batched_dev(lblas_lease *lease, char transa, char transb,
                                               int64_t m, int64_t n, int64_t k, lblas_cscalar alpha,
                                               const float _Complex *const *a, int64_t lda,
                                               const float _Complex *const *b, int64_t ldb,
                                               lblas_cscalar beta, float _Complex *const *c,
                                               int64_t ldc, int64_t count);
LBLAS_API lblas_status lblas_zgemm_batched_dev(lblas_lease *lease, char transa, char transb,
                                               int64_t m, int64_t n, int64_t k, lblas_zscalar alpha,
                                               const double _Complex *const *a, int64_t lda,
                                               const double _Complex *const *b, int64_t ldb,
                                               lblas_zscalar beta, double _Complex *const *c,
                                               int64_t ldc, int64_t count);

/* The arguments of one gemm. */
typedef struct lblas_sgemm_problem {
    char transa;
    char transb;
    int64_t m;
    int64_t n;
    int64_t k;
    float alpha;
    const float *a;
    int64_t lda;
    const float *b;
    int64_t ldb;
    float beta;
    float *c;
    int64_t ldc;
} lblas_sgemm_problem;

typedef struct lblas_dgemm_problem {
    char transa;
    char transb;
    int64_t m;
    int64_t n;
    int64_t k;
    double alpha;
    const double *a;
    int64_t lda;
    const double *b;
    int64_t ldb;
    double beta;
    double *c;
    int64_t ldc;
} lblas_dgemm_problem;

typedef struct lblas_cgemm_problem {
    char transa;
    char transb;
    int64_t m;
    int64_t n;
    int64_t k;
    float _Complex alpha;
    const float _Complex *a;
    int64_t lda;
    const float _Complex *b;
    int64_t ldb;
    float _Complex beta;
    float _Complex *c;
    int64_t ldc;
} lblas_cgemm_problem;

typedef struct lblas_zgemm_problem {
    char transa;
    char transb;
    int64_t m;
    int64_t n;
    int64_t k;
    double _Complex alpha;
    const double _Complex *a;
    int64_t lda;
    const double _Complex *b;
    int64_t ldb;
    double _Complex beta;
    double _Complex *c;
    int64_t ldc;
} lblas_zgemm_problem;

/* What a loop over the problems would give. Those with the same output are applied in order; any
 * other overlap with an output is refused. */
LBLAS_API lblas_status lblas_sgemm_grouped(lblas_lease *lease, int64_t count,
                                           const lblas_sgemm_problem *problems);
LBLAS_API lblas_status lblas_dgemm_grouped(lblas_lease *lease, int64_t count,
                                           const lblas_dgemm_problem *problems);
LBLAS_API lblas_status lblas_cgemm_grouped(lblas_lease *lease, int64_t count,
                                           const lblas_cgemm_problem *problems);
LBLAS_API lblas_status lblas_zgemm_grouped(lblas_lease *lease, int64_t count,
                                           const lblas_zgemm_problem *problems);

/* Checks and plans a list once, for lblas_plan_run. It waits, so it cannot be captured. */
LBLAS_API lblas_status lblas_sgemm_grouped_prepare(lblas_lease *lease, int64_t count,
                                                   const lblas_sgemm_problem *problems,
                                                   lblas_plan **plan);
LBLAS_API lblas_status lblas_dgemm_grouped_prepare(lblas_lease *lease, int64_t count,
                                                   const lblas_dgemm_problem *problems,
                                                   lblas_plan **plan);
LBLAS_API lblas_status lblas_cgemm_grouped_prepare(lblas_lease *lease, int64_t count,
                                                   const lblas_cgemm_problem *problems,
                                                   lblas_plan **plan);
LBLAS_API lblas_status lblas_zgemm_grouped_prepare(lblas_lease *lease, int64_t count,
                                                   const lblas_zgemm_problem *problems,
                                                   lblas_plan **plan);

/* trsm for count members, whose arrays lie a stride apart, in elements. An input's stride may be 0.
 * */
LBLAS_API lblas_status lblas_strsm_strided_batched(lblas_lease *lease, char side, char uplo,
                                                   char trans, char diag, int64_t m, int64_t n,
                                                   float alpha, const float *a, int64_t lda,
                                                   int64_t stride_a, float *b, int64_t ldb,
                                                   int64_t stride_b, int64_t count);
LBLAS_API lblas_status lblas_dtrsm_strided_batched(lblas_lease *lease, char side, char uplo,
                                                   char trans, char diag, int64_t m, int64_t n,
                                                   double alpha, const double *a, int64_t lda,
                                                   int64_t stride_a, double *b, int64_t ldb,
                                                   int64_t stride_b, int64_t count);
LBLAS_API lblas_status lblas_ctrsm_strided_batched(lblas_lease *lease, char side, char uplo,
                                                   char trans, char diag, int64_t m, int64_t n,
                                                   float _Complex alpha, const float _Complex *a,
                                                   int64_t lda, int64_t stride_a, float _Complex *b,
                                                   int64_t ldb, int64_t stride_b, int64_t count);
LBLAS_API lblas_status lblas_ztrsm_strided_batched(lblas_lease *lease, char side, char uplo,
                                                   char trans, char diag, int64_t m, int64_t n,
                                                   double _Complex alpha, const double _Complex *a,
                                                   int64_t lda, int64_t stride_a,
                                                   double _Complex *b, int64_t ldb,
                                                   int64_t stride_b, int64_t count);
LBLAS_API lblas_status lblas_strsm_strided_batched_dev(lblas_lease *lease, char side, char uplo,
                                                       char trans, char diag, int64_t m, int64_t n,
                                                       lblas_sscalar alpha, const float *a,
                                                       int64_t lda, int64_t stride_a, float *b,
                                                       int64_t ldb, int64_t stride_b,
                                                       int64_t count);
LBLAS_API lblas_status lblas_dtrsm_strided_batched_dev(lblas_lease *lease, char side, char uplo,
                                                       char trans, char diag, int64_t m, int64_t n,
                                                       lblas_dscalar alpha, const double *a,
                                                       int64_t lda, int64_t stride_a, double *b,
                                                       int64_t ldb, int64_t stride_b,
                                                       int64_t count);
LBLAS_API lblas_status lblas_ctrsm_strided_batched_dev(lblas_lease *lease, char side, char uplo,
                                                       char trans, char diag, int64_t m, int64_t n,
                                                       lblas_cscalar alpha, const float _Complex *a,
                                                       int64_t lda, int64_t stride_a,
                                                       float _Complex *b, int64_t ldb,
                                                       int64_t stride_b, int64_t count);
LBLAS_API lblas_status lblas_ztrsm_strided_batched_dev(lblas_lease *lease, char side, char uplo,
                                                       char trans, char diag, int64_t m, int64_t n,
                                                       lblas_zscalar alpha,
                                                       const double _Complex *a, int64_t lda,
                                                       int64_t stride_a, double _Complex *b,
                                                       int64_t ldb, int64_t stride_b,
                                                       int64_t count);

/* trsm for count members, whose arrays are listed in tables. These are on the host. For _dev they
 * are in the lease's memory, where their entries cannot be checked. */
LBLAS_API lblas_status lblas_strsm_batched(lblas_lease *lease, char side, char uplo, char trans,
                                           char diag, int64_t m, int64_t n, float alpha,
                                           const float *const *a, int64_t lda, float *const *b,
                                           int64_t ldb, int64_t count);
LBLAS_API lblas_status lblas_dtrsm_batched(lblas_lease *lease, char side, char uplo, char trans,
                                           char diag, int64_t m, int64_t n, double alpha,
                                           const double *const *a, int64_t lda, double *const *b,
                                           int64_t ldb, int64_t count);
LBLAS_API lblas_status lblas_ctrsm_batched(lblas_lease *lease, char side, char uplo, char trans,
                                           char diag, int64_t m, int64_t n, float _Complex alpha,
                                           const float _Complex *const *a, int64_t lda,
                                           float _Complex *const *b, int64_t ldb, int64_t count);
LBLAS_API lblas_status lblas_ztrsm_batched(lblas_lease *lease, char side, char uplo, char trans,
                                           char diag, int64_t m, int64_t n, double _Complex alpha,
                                           const double _Complex *const *a, int64_t lda,
                                           double _Complex *const *b, int64_t ldb, int64_t count);
LBLAS_API lblas_status lblas_strsm_batched_dev(lblas_lease *lease, char side, char uplo, char trans,
                                               char diag, int64_t m, int64_t n, lblas_sscalar alpha,
                                               const float *const *a, int64_t lda, float *const *b,
                                               int64_t ldb, int64_t count);
LBLAS_API lblas_status lblas_dtrsm_batched_dev(lblas_lease *lease, char side, char uplo, char trans,
                                               char diag, int64_t m, int64_t n, lblas_dscalar alpha,
                                               const double *const *a, int64_t lda,
                                               double *const *b, int64_t ldb, int64_t count);
LBLAS_API lblas_status lblas_ctrsm_batched_dev(lblas_lease *lease, char side, char uplo, char trans,
                                               char diag, int64_t m, int64_t n, lblas_cscalar alpha,
                                               const float _Complex *const *a, int64_t lda,
                                               float _Complex *const *b, int64_t ldb,
                                               int64_t count);
LBLAS_API lblas_status lblas_ztrsm_batched_dev(lblas_lease *lease, char side, char uplo, char trans,
                                               char diag, int64_t m, int64_t n, lblas_zscalar alpha,
                                               const double _Complex *const *a, int64_t lda,
                                               double _Complex *const *b, int64_t ldb,
                                               int64_t count);

/* Runs a plan on any lease of its device. Memory that was freed since is refused. */
LBLAS_API lblas_status lblas_plan_run(lblas_lease *lease, lblas_plan *plan);

/* Waits for the device's work, frees the plan and sets *plan to NULL. */
LBLAS_API lblas_status lblas_plan_free(lblas_lease *lease, lblas_plan **plan);

#endif
