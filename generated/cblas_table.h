/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */
#ifndef LB_CBLAS_TABLE_H
#define LB_CBLAS_TABLE_H

#include <stdint.h>

/* The functions that we take from CBLAS, without their cblas_ prefix. */
typedef struct {
    float (*sasum)(int n, const void *x, int incx);
    double (*dasum)(int n, const void *x, int incx);
    float (*scasum)(int n, const void *x, int incx);
    double (*dzasum)(int n, const void *x, int incx);
    void (*saxpy)(int n, float alpha, const void *x, int incx, void *y, int incy);
    void (*daxpy)(int n, double alpha, const void *x, int incx, void *y, int incy);
    void (*caxpy)(int n, const void *alpha, const void *x, int incx, void *y, int incy);
    void (*zaxpy)(int n, const void *alpha, const void *x, int incx, void *y, int incy);
    void (*scopy)(int n, const void *x, int incx, void *y, int incy);
    void (*dcopy)(int n, const void *x, int incx, void *y, int incy);
    void (*ccopy)(int n, const void *x, int incx, void *y, int incy);
    void (*zcopy)(int n, const void *x, int incx, void *y, int incy);
    float (*sdot)(int n, const void *x, int incx, const void *y, int incy);
    double (*ddot)(int n, const void *x, int incx, const void *y, int incy);
    void (*cdotu_sub)(int n, const void *x, int incx, const void *y, int incy, void *result);
    void (*zdotu_sub)(int n, const void *x, int incx, const void *y, int incy, void *result);
    void (*cdotc_sub)(int n, const void *x, int incx, const void *y, int incy, void *result);
    void (*zdotc_sub)(int n, const void *x, int incx, const void *y, int incy, void *result);
    float (*snrm2)(int n, const void *x, int incx);
    double (*dnrm2)(int n, const void *x, int incx);
    float (*scnrm2)(int n, const void *x, int incx);
    double (*dznrm2)(int n, const void *x, int incx);
    void (*srot)(int n, void *x, int incx, void *y, int incy, float c, float s);
    void (*drot)(int n, void *x, int incx, void *y, int incy, double c, double s);
    void (*srotm)(int n, void *x, int incx, void *y, int incy, const void *param);
    void (*drotm)(int n, void *x, int incx, void *y, int incy, const void *param);
    void (*sswap)(int n, void *x, int incx, void *y, int incy);
    void (*dswap)(int n, void *x, int incx, void *y, int incy);
    void (*cswap)(int n, void *x, int incx, void *y, int incy);
    void (*zswap)(int n, void *x, int incx, void *y, int incy);
    void (*sgemv)(int order, int trans, int m, int n, float alpha, const void *a, int lda,
                  const void *x, int incx, float beta, void *y, int incy);
    void (*dgemv)(int order, int trans, int m, int n, double alpha, const void *a, int lda,
                  const void *x, int incx, double beta, void *y, int incy);
    void (*cgemv)(int order, int trans, int m, int n, const void *alpha, const void *a, int lda,
                  const void *x, int incx, const void *beta, void *y, int incy);
    void (*zgemv)(int order, int trans, int m, int n, const void *alpha, const void *a, int lda,
                  const void *x, int incx, const void *beta, void *y, int incy);
    void (*sgbmv)(int order, int trans, int m, int n, int kl, int ku, float alpha, const void *a,
                  int lda, const void *x, int incx, float beta, void *y, int incy);
    void (*dgbmv)(int order, int trans, int m, int n, int kl, int ku, double alpha, const void *a,
                  int lda, const void *x, int incx, double beta, void *y, int incy);
    void (*cgbmv)(int order, int trans, int m, int n, int kl, int ku, const void *alpha,
                  const void *a, int lda, const void *x, int incx, const void *beta, void *y,
                  int incy);
    void (*zgbmv)(int order, int trans, int m, int n, int kl, int ku, const void *alpha,
                  const void *a, int lda, const void *x, int incx, const void *beta, void *y,
                  int incy);
    void (*sger)(int order, int m, int n, float alpha, const void *x, int incx, const void *y,
                 int incy, void *a, int lda);
    void (*dger)(int order, int m, int n, double alpha, const void *x, int incx, const void *y,
                 int incy, void *a, int lda);
    void (*cgeru)(int order, int m, int n, const void *alpha, const void *x, int incx,
                  const void *y, int incy, void *a, int lda);
    void (*zgeru)(int order, int m, int n, const void *alpha, const void *x, int incx,
                  const void *y, int incy, void *a, int lda);
    void (*cgerc)(int order, int m, int n, const void *alpha, const void *x, int incx,
                  const void *y, int incy, void *a, int lda);
    void (*zgerc)(int order, int m, int n, const void *alpha, const void *x, int incx,
                  const void *y, int incy, void *a, int lda);
    void (*ssymv)(int order, int uplo, int n, float alpha, const void *a, int lda, const void *x,
                  int incx, float beta, void *y, int incy);
    void (*dsymv)(int order, int uplo, int n, double alpha, const void *a, int lda, const void *x,
                  int incx, double beta, void *y, int incy);
    void (*chemv)(int order, int uplo, int n, const void *alpha, const void *a, int lda,
                  const void *x, int incx, const void *beta, void *y, int incy);
    void (*zhemv)(int order, int uplo, int n, const void *alpha, const void *a, int lda,
                  const void *x, int incx, const void *beta, void *y, int incy);
    void (*ssbmv)(int order, int uplo, int n, int k, float alpha, const void *a, int lda,
                  const void *x, int incx, float beta, void *y, int incy);
    void (*dsbmv)(int order, int uplo, int n, int k, double alpha, const void *a, int lda,
                  const void *x, int incx, double beta, void *y, int incy);
    void (*chbmv)(int order, int uplo, int n, int k, const void *alpha, const void *a, int lda,
                  const void *x, int incx, const void *beta, void *y, int incy);
    void (*zhbmv)(int order, int uplo, int n, int k, const void *alpha, const void *a, int lda,
                  const void *x, int incx, const void *beta, void *y, int incy);
    void (*sspmv)(int order, int uplo, int n, float alpha, const void *a, const void *x, int incx,
                  float beta, void *y, int incy);
    void (*dspmv)(int order, int uplo, int n, double alpha, const void *a, const void *x, int incx,
                  double beta, void *y, int incy);
    void (*chpmv)(int order, int uplo, int n, const void *alpha, const void *a, const void *x,
                  int incx, const void *beta, void *y, int incy);
    void (*zhpmv)(int order, int uplo, int n, const void *alpha, const void *a, const void *x,
                  int incx, const void *beta, void *y, int incy);
    void (*ssyr)(int order, int uplo, int n, float alpha, const void *x, int incx, void *a,
                 int lda);
    void (*dsyr)(int order, int uplo, int n, double alpha, const void *x, int incx, void *a,
                 int lda);
    void (*cher)(int order, int uplo, int n, float alpha, const void *x, int incx, void *a,
                 int lda);
    void (*zher)(int order, int uplo, int n, double alpha, const void *x, int incx, void *a,
                 int lda);
    void (*sspr)(int order, int uplo, int n, float alpha, const void *x, int incx, void *a);
    void (*dspr)(int order, int uplo, int n, double alpha, const void *x, int incx, void *a);
    void (*chpr)(int order, int uplo, int n, float alpha, const void *x, int incx, void *a);
    void (*zhpr)(int order, int uplo, int n, double alpha, const void *x, int incx, void *a);
    void (*ssyr2)(int order, int uplo, int n, float alpha, const void *x, int incx, const void *y,
                  int incy, void *a, int lda);
    void (*dsyr2)(int order, int uplo, int n, double alpha, const void *x, int incx, const void *y,
                  int incy, void *a, int lda);
    void (*cher2)(int order, int uplo, int n, const void *alpha, const void *x, int incx,
                  const void *y, int incy, void *a, int lda);
    void (*zher2)(int order, int uplo, int n, const void *alpha, const void *x, int incx,
                  const void *y, int incy, void *a, int lda);
    void (*sspr2)(int order, int uplo, int n, float alpha, const void *x, int incx, const void *y,
                  int incy, void *a);
    void (*dspr2)(int order, int uplo, int n, double alpha, const void *x, int incx, const void *y,
                  int incy, void *a);
    void (*chpr2)(int order, int uplo, int n, const void *alpha, const void *x, int incx,
                  const void *y, int incy, void *a);
    void (*zhpr2)(int order, int uplo, int n, const void *alpha, const void *x, int incx,
                  const void *y, int incy, void *a);
    void (*strmv)(int order, int uplo, int trans, int diag, int n, const void *a, int lda, void *x,
                  int incx);
    void (*dtrmv)(int order, int uplo, int trans, int diag, int n, const void *a, int lda, void *x,
                  int incx);
    void (*ctrmv)(int order, int uplo, int trans, int diag, int n, const void *a, int lda, void *x,
                  int incx);
    void (*ztrmv)(int order, int uplo, int trans, int diag, int n, const void *a, int lda, void *x,
                  int incx);
    void (*stbmv)(int order, int uplo, int trans, int diag, int n, int k, const void *a, int lda,
                  void *x, int incx);
    void (*dtbmv)(int order, int uplo, int trans, int diag, int n, int k, const void *a, int lda,
                  void *x, int incx);
    void (*ctbmv)(int order, int uplo, int trans, int diag, int n, int k, const void *a, int lda,
                  void *x, int incx);
    void (*ztbmv)(int order, int uplo, int trans, int diag, int n, int k, const void *a, int lda,
                  void *x, int incx);
    void (*stpmv)(int order, int uplo, int trans, int diag, int n, const void *a, void *x,
                  int incx);
    void (*dtpmv)(int order, int uplo, int trans, int diag, int n, const void *a, void *x,
                  int incx);
    void (*ctpmv)(int order, int uplo, int trans, int diag, int n, const void *a, void *x,
                  int incx);
    void (*ztpmv)(int order, int uplo, int trans, int diag, int n, const void *a, void *x,
                  int incx);
    void (*strsv)(int order, int uplo, int trans, int diag, int n, const void *a, int lda, void *x,
                  int incx);
    void (*dtrsv)(int order, int uplo, int trans, int diag, int n, const void *a, int lda, void *x,
                  int incx);
    void (*ctrsv)(int order, int uplo, int trans, int diag, int n, const void *a, int lda, void *x,
                  int incx);
    void (*ztrsv)(int order, int uplo, int trans, int diag, int n, const void *a, int lda, void *x,
                  int incx);
    void (*stbsv)(int order, int uplo, int trans, int diag, int n, int k, const void *a, int lda,
                  void *x, int incx);
    void (*dtbsv)(int order, int uplo, int trans, int diag, int n, int k, const void *a, int lda,
                  void *x, int incx);
    void (*ctbsv)(int order, int uplo, int trans, int diag, int n, int k, const void *a, int lda,
                  void *x, int incx);
    void (*ztbsv)(int order, int uplo, int trans, int diag, int n, int k, const void *a, int lda,
                  void *x, int incx);
    void (*stpsv)(int order, int uplo, int trans, int diag, int n, const void *a, void *x,
                  int incx);
    void (*dtpsv)(int order, int uplo, int trans, int diag, int n, const void *a, void *x,
                  int incx);
    void (*ctpsv)(int order, int uplo, int trans, int diag, int n, const void *a, void *x,
                  int incx);
    void (*ztpsv)(int order, int uplo, int trans, int diag, int n, const void *a, void *x,
                  int incx);
    void (*sgemm)(int order, int transa, int transb, int m, int n, int k, float alpha,
                  const void *a, int lda, const void *b, int ldb, float beta, void *c, int ldc);
    void (*dgemm)(int order, int transa, int transb, int m, int n, int k, double alpha,
                  const void *a, int lda, const void *b, int ldb, double beta, void *c, int ldc);
    void (*cgemm)(int order, int transa, int transb, int m, int n, int k, const void *alpha,
                  const void *a, int lda, const void *b, int ldb, const void *beta, void *c,
                  int ldc);
    void (*zgemm)(int order, int transa, int transb, int m, int n, int k, const void *alpha,
                  const void *a, int lda, const void *b, int ldb, const void *beta, void *c,
                  int ldc);
    void (*ssymm)(int order, int side, int uplo, int m, int n, float alpha, const void *a, int lda,
                  const void *b, int ldb, float beta, void *c, int ldc);
    void (*dsymm)(int order, int side, int uplo, int m, int n, double alpha, const void *a, int lda,
                  const void *b, int ldb, double beta, void *c, int ldc);
    void (*csymm)(int order, int side, int uplo, int m, int n, const void *alpha, const void *a,
                  int lda, const void *b, int ldb, const void *beta, void *c, int ldc);
    void (*zsymm)(int order, int side, int uplo, int m, int n, const void *alpha, const void *a,
                  int lda, const void *b, int ldb, const void *beta, void *c, int ldc);
    void (*chemm)(int order, int side, int uplo, int m, int n, const void *alpha, const void *a,
                  int lda, const void *b, int ldb, const void *beta, void *c, int ldc);
    void (*zhemm)(int order, int side, int uplo, int m, int n, const void *alpha, const void *a,
                  int lda, const void *b, int ldb, const void *beta, void *c, int ldc);
    void (*ssyrk)(int order, int uplo, int trans, int n, int k, float alpha, const void *a, int lda,
                  float beta, void *c, int ldc);
    void (*dsyrk)(int order, int uplo, int trans, int n, int k, double alpha, const void *a,
                  int lda, double beta, void *c, int ldc);
    void (*csyrk)(int order, int uplo, int trans, int n, int k, const void *alpha, const void *a,
                  int lda, const void *beta, void *c, int ldc);
    void (*zsyrk)(int order, int uplo, int trans, int n, int k, const void *alpha, const void *a,
                  int lda, const void *beta, void *c, int ldc);
    void (*cherk)(int order, int uplo, int trans, int n, int k, float alpha, const void *a, int lda,
                  float beta, void *c, int ldc);
    void (*zherk)(int order, int uplo, int trans, int n, int k, double alpha, const void *a,
                  int lda, double beta, void *c, int ldc);
    void (*ssyr2k)(int order, int uplo, int trans, int n, int k, float alpha, const void *a,
                   int lda, const void *b, int ldb, float beta, void *c, int ldc);
    void (*dsyr2k)(int order, int uplo, int trans, int n, int k, double alpha, const void *a,
                   int lda, const void *b, int ldb, double beta, void *c, int ldc);
    void (*csyr2k)(int order, int uplo, int trans, int n, int k, const void *alpha, const void *a,
                   int lda, const void *b, int ldb, const void *beta, void *c, int ldc);
    void (*zsyr2k)(int order, int uplo, int trans, int n, int k, const void *alpha, const void *a,
                   int lda, const void *b, int ldb, const void *beta, void *c, int ldc);
    void (*cher2k)(int order, int uplo, int trans, int n, int k, const void *alpha, const void *a,
                   int lda, const void *b, int ldb, float beta, void *c, int ldc);
    void (*zher2k)(int order, int uplo, int trans, int n, int k, const void *alpha, const void *a,
                   int lda, const void *b, int ldb, double beta, void *c, int ldc);
    void (*strmm)(int order, int side, int uplo, int trans, int diag, int m, int n, float alpha,
                  const void *a, int lda, void *c, int ldc);
    void (*dtrmm)(int order, int side, int uplo, int trans, int diag, int m, int n, double alpha,
                  const void *a, int lda, void *c, int ldc);
    void (*ctrmm)(int order, int side, int uplo, int trans, int diag, int m, int n,
                  const void *alpha, const void *a, int lda, void *c, int ldc);
    void (*ztrmm)(int order, int side, int uplo, int trans, int diag, int m, int n,
                  const void *alpha, const void *a, int lda, void *c, int ldc);
    void (*strsm)(int order, int side, int uplo, int trans, int diag, int m, int n, float alpha,
                  const void *a, int lda, void *b, int ldb);
    void (*dtrsm)(int order, int side, int uplo, int trans, int diag, int m, int n, double alpha,
                  const void *a, int lda, void *b, int ldb);
    void (*ctrsm)(int order, int side, int uplo, int trans, int diag, int m, int n,
                  const void *alpha, const void *a, int lda, void *b, int ldb);
    void (*ztrsm)(int order, int side, int uplo, int trans, int diag, int m, int n,
                  const void *alpha, const void *a, int lda, void *b, int ldb);
} lb_cblas_table;

#endif
