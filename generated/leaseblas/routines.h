/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */

/* The BLAS routines. Storage is column-major, options are letters of either case, and arrays are in
 * the lease's memory. A routine with a result on the host returns once it is there; no other waits.
 * Each _dev twin reads its scalars from, and writes its results to, the lease's memory. */
#ifndef LEASEBLAS_ROUTINES_H
#define LEASEBLAS_ROUTINES_H

#include <leaseblas/types.h>

/* Index, from 1, of the first NaN or else the first largest |re| + |im|; 0 if n is 0: result =
 * iamax(x) */
LBLAS_API lblas_status lblas_isamax(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                                    int64_t *result);
LBLAS_API lblas_status lblas_idamax(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                                    int64_t *result);
LBLAS_API lblas_status lblas_icamax(lblas_lease *lease, int64_t n, const float _Complex *x,
                                    int64_t incx, int64_t *result);
LBLAS_API lblas_status lblas_izamax(lblas_lease *lease, int64_t n, const double _Complex *x,
                                    int64_t incx, int64_t *result);
LBLAS_API lblas_status lblas_isamax_dev(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                                        int64_t *result);
LBLAS_API lblas_status lblas_idamax_dev(lblas_lease *lease, int64_t n, const double *x,
                                        int64_t incx, int64_t *result);
LBLAS_API lblas_status lblas_icamax_dev(lblas_lease *lease, int64_t n, const float _Complex *x,
                                        int64_t incx, int64_t *result);
LBLAS_API lblas_status lblas_izamax_dev(lblas_lease *lease, int64_t n, const double _Complex *x,
                                        int64_t incx, int64_t *result);

/* Index, from 1, of the first NaN or else the first smallest |re| + |im|; 0 if n is 0: result =
 * iamin(x) */
LBLAS_API lblas_status lblas_isamin(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                                    int64_t *result);
LBLAS_API lblas_status lblas_idamin(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                                    int64_t *result);
LBLAS_API lblas_status lblas_icamin(lblas_lease *lease, int64_t n, const float _Complex *x,
                                    int64_t incx, int64_t *result);
LBLAS_API lblas_status lblas_izamin(lblas_lease *lease, int64_t n, const double _Complex *x,
                                    int64_t incx, int64_t *result);
LBLAS_API lblas_status lblas_isamin_dev(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                                        int64_t *result);
LBLAS_API lblas_status lblas_idamin_dev(lblas_lease *lease, int64_t n, const double *x,
                                        int64_t incx, int64_t *result);
LBLAS_API lblas_status lblas_icamin_dev(lblas_lease *lease, int64_t n, const float _Complex *x,
                                        int64_t incx, int64_t *result);
LBLAS_API lblas_status lblas_izamin_dev(lblas_lease *lease, int64_t n, const double _Complex *x,
                                        int64_t incx, int64_t *result);

/* Sum of |re| + |im|: result = asum(x) */
LBLAS_API lblas_status lblas_sasum(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                                   float *result);
LBLAS_API lblas_status lblas_dasum(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                                   double *result);
LBLAS_API lblas_status lblas_scasum(lblas_lease *lease, int64_t n, const float _Complex *x,
                                    int64_t incx, float *result);
LBLAS_API lblas_status lblas_dzasum(lblas_lease *lease, int64_t n, const double _Complex *x,
                                    int64_t incx, double *result);
LBLAS_API lblas_status lblas_sasum_dev(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                                       float *result);
LBLAS_API lblas_status lblas_dasum_dev(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                                       double *result);
LBLAS_API lblas_status lblas_scasum_dev(lblas_lease *lease, int64_t n, const float _Complex *x,
                                        int64_t incx, float *result);
LBLAS_API lblas_status lblas_dzasum_dev(lblas_lease *lease, int64_t n, const double _Complex *x,
                                        int64_t incx, double *result);

/* Scaled vector sum: y = alpha * x + y */
LBLAS_API lblas_status lblas_saxpy(lblas_lease *lease, int64_t n, float alpha, const float *x,
                                   int64_t incx, float *y, int64_t incy);
LBLAS_API lblas_status lblas_daxpy(lblas_lease *lease, int64_t n, double alpha, const double *x,
                                   int64_t incx, double *y, int64_t incy);
LBLAS_API lblas_status lblas_caxpy(lblas_lease *lease, int64_t n, float _Complex alpha,
                                   const float _Complex *x, int64_t incx, float _Complex *y,
                                   int64_t incy);
LBLAS_API lblas_status lblas_zaxpy(lblas_lease *lease, int64_t n, double _Complex alpha,
                                   const double _Complex *x, int64_t incx, double _Complex *y,
                                   int64_t incy);
LBLAS_API lblas_status lblas_saxpy_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha,
                                       const float *x, int64_t incx, float *y, int64_t incy);
LBLAS_API lblas_status lblas_daxpy_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha,
                                       const double *x, int64_t incx, double *y, int64_t incy);
LBLAS_API lblas_status lblas_caxpy_dev(lblas_lease *lease, int64_t n, lblas_cscalar alpha,
                                       const float _Complex *x, int64_t incx, float _Complex *y,
                                       int64_t incy);
LBLAS_API lblas_status lblas_zaxpy_dev(lblas_lease *lease, int64_t n, lblas_zscalar alpha,
                                       const double _Complex *x, int64_t incx, double _Complex *y,
                                       int64_t incy);

/* Vector copy: y = x */
LBLAS_API lblas_status lblas_scopy(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                                   float *y, int64_t incy);
LBLAS_API lblas_status lblas_dcopy(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                                   double *y, int64_t incy);
LBLAS_API lblas_status lblas_ccopy(lblas_lease *lease, int64_t n, const float _Complex *x,
                                   int64_t incx, float _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_zcopy(lblas_lease *lease, int64_t n, const double _Complex *x,
                                   int64_t incx, double _Complex *y, int64_t incy);

/* Dot product: result = x.T @ y */
LBLAS_API lblas_status lblas_sdot(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                                  const float *y, int64_t incy, float *result);
LBLAS_API lblas_status lblas_ddot(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                                  const double *y, int64_t incy, double *result);
LBLAS_API lblas_status lblas_sdot_dev(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                                      const float *y, int64_t incy, float *result);
LBLAS_API lblas_status lblas_ddot_dev(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                                      const double *y, int64_t incy, double *result);

/* Dot product without conjugation: result = x.T @ y */
LBLAS_API lblas_status lblas_cdotu(lblas_lease *lease, int64_t n, const float _Complex *x,
                                   int64_t incx, const float _Complex *y, int64_t incy,
                                   float _Complex *result);
LBLAS_API lblas_status lblas_zdotu(lblas_lease *lease, int64_t n, const double _Complex *x,
                                   int64_t incx, const double _Complex *y, int64_t incy,
                                   double _Complex *result);
LBLAS_API lblas_status lblas_cdotu_dev(lblas_lease *lease, int64_t n, const float _Complex *x,
                                       int64_t incx, const float _Complex *y, int64_t incy,
                                       float _Complex *result);
LBLAS_API lblas_status lblas_zdotu_dev(lblas_lease *lease, int64_t n, const double _Complex *x,
                                       int64_t incx, const double _Complex *y, int64_t incy,
                                       double _Complex *result);

/* Dot product that conjugates x: result = x.H @ y */
LBLAS_API lblas_status lblas_cdotc(lblas_lease *lease, int64_t n, const float _Complex *x,
                                   int64_t incx, const float _Complex *y, int64_t incy,
                                   float _Complex *result);
LBLAS_API lblas_status lblas_zdotc(lblas_lease *lease, int64_t n, const double _Complex *x,
                                   int64_t incx, const double _Complex *y, int64_t incy,
                                   double _Complex *result);
LBLAS_API lblas_status lblas_cdotc_dev(lblas_lease *lease, int64_t n, const float _Complex *x,
                                       int64_t incx, const float _Complex *y, int64_t incy,
                                       float _Complex *result);
LBLAS_API lblas_status lblas_zdotc_dev(lblas_lease *lease, int64_t n, const double _Complex *x,
                                       int64_t incx, const double _Complex *y, int64_t incy,
                                       double _Complex *result);

/* Euclidean norm, free of overflow and underflow on the way: result = nrm2(x) */
LBLAS_API lblas_status lblas_snrm2(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                                   float *result);
LBLAS_API lblas_status lblas_dnrm2(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                                   double *result);
LBLAS_API lblas_status lblas_scnrm2(lblas_lease *lease, int64_t n, const float _Complex *x,
                                    int64_t incx, float *result);
LBLAS_API lblas_status lblas_dznrm2(lblas_lease *lease, int64_t n, const double _Complex *x,
                                    int64_t incx, double *result);
LBLAS_API lblas_status lblas_snrm2_dev(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                                       float *result);
LBLAS_API lblas_status lblas_dnrm2_dev(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                                       double *result);
LBLAS_API lblas_status lblas_scnrm2_dev(lblas_lease *lease, int64_t n, const float _Complex *x,
                                        int64_t incx, float *result);
LBLAS_API lblas_status lblas_dznrm2_dev(lblas_lease *lease, int64_t n, const double _Complex *x,
                                        int64_t incx, double *result);

/* Plane rotation: x, y = c * x + s * y, c * y - conj(s) * x */
LBLAS_API lblas_status lblas_srot(lblas_lease *lease, int64_t n, float *x, int64_t incx, float *y,
                                  int64_t incy, float c, float s);
LBLAS_API lblas_status lblas_drot(lblas_lease *lease, int64_t n, double *x, int64_t incx, double *y,
                                  int64_t incy, double c, double s);
LBLAS_API lblas_status lblas_crot(lblas_lease *lease, int64_t n, float _Complex *x, int64_t incx,
                                  float _Complex *y, int64_t incy, float c, float _Complex s);
LBLAS_API lblas_status lblas_zrot(lblas_lease *lease, int64_t n, double _Complex *x, int64_t incx,
                                  double _Complex *y, int64_t incy, double c, double _Complex s);
LBLAS_API lblas_status lblas_srot_dev(lblas_lease *lease, int64_t n, float *x, int64_t incx,
                                      float *y, int64_t incy, lblas_sscalar c, lblas_sscalar s);
LBLAS_API lblas_status lblas_drot_dev(lblas_lease *lease, int64_t n, double *x, int64_t incx,
                                      double *y, int64_t incy, lblas_dscalar c, lblas_dscalar s);
LBLAS_API lblas_status lblas_crot_dev(lblas_lease *lease, int64_t n, float _Complex *x,
                                      int64_t incx, float _Complex *y, int64_t incy,
                                      lblas_sscalar c, lblas_cscalar s);
LBLAS_API lblas_status lblas_zrot_dev(lblas_lease *lease, int64_t n, double _Complex *x,
                                      int64_t incx, double _Complex *y, int64_t incy,
                                      lblas_dscalar c, lblas_zscalar s);

/* Plane rotation of complex vectors by a real angle: x, y = c * x + s * y, c * y - conj(s) * x */
LBLAS_API lblas_status lblas_csrot(lblas_lease *lease, int64_t n, float _Complex *x, int64_t incx,
                                   float _Complex *y, int64_t incy, float c, float s);
LBLAS_API lblas_status lblas_zdrot(lblas_lease *lease, int64_t n, double _Complex *x, int64_t incx,
                                   double _Complex *y, int64_t incy, double c, double s);
LBLAS_API lblas_status lblas_csrot_dev(lblas_lease *lease, int64_t n, float _Complex *x,
                                       int64_t incx, float _Complex *y, int64_t incy,
                                       lblas_sscalar c, lblas_sscalar s);
LBLAS_API lblas_status lblas_zdrot_dev(lblas_lease *lease, int64_t n, double _Complex *x,
                                       int64_t incx, double _Complex *y, int64_t incy,
                                       lblas_dscalar c, lblas_dscalar s);

/* Rotation (c, s) that zeroes b. a becomes r; a real b becomes Netlib's z, a complex one stays. */
LBLAS_API lblas_status lblas_srotg(lblas_lease *lease, float *a, float *b, float *c, float *s);
LBLAS_API lblas_status lblas_drotg(lblas_lease *lease, double *a, double *b, double *c, double *s);
LBLAS_API lblas_status lblas_crotg(lblas_lease *lease, float _Complex *a, float _Complex *b,
                                   float *c, float _Complex *s);
LBLAS_API lblas_status lblas_zrotg(lblas_lease *lease, double _Complex *a, double _Complex *b,
                                   double *c, double _Complex *s);
LBLAS_API lblas_status lblas_srotg_dev(lblas_lease *lease, float *a, float *b, float *c, float *s);
LBLAS_API lblas_status lblas_drotg_dev(lblas_lease *lease, double *a, double *b, double *c,
                                       double *s);
LBLAS_API lblas_status lblas_crotg_dev(lblas_lease *lease, float _Complex *a, float _Complex *b,
                                       float *c, float _Complex *s);
LBLAS_API lblas_status lblas_zrotg_dev(lblas_lease *lease, double _Complex *a, double _Complex *b,
                                       double *c, double _Complex *s);

/* Modified plane rotation by the H that param holds: x, y = rotm_x(param, x, y), rotm_y(param, x,
 * y) */
LBLAS_API lblas_status lblas_srotm(lblas_lease *lease, int64_t n, float *x, int64_t incx, float *y,
                                   int64_t incy, const float *param);
LBLAS_API lblas_status lblas_drotm(lblas_lease *lease, int64_t n, double *x, int64_t incx,
                                   double *y, int64_t incy, const double *param);
LBLAS_API lblas_status lblas_srotm_dev(lblas_lease *lease, int64_t n, float *x, int64_t incx,
                                       float *y, int64_t incy, const float *param);
LBLAS_API lblas_status lblas_drotm_dev(lblas_lease *lease, int64_t n, double *x, int64_t incx,
                                       double *y, int64_t incy, const double *param);

/* Modified rotation that zeroes y1 in (sqrt(d1) x1, sqrt(d2) y1), as flag, h11, h21, h12, h22. */
LBLAS_API lblas_status lblas_srotmg(lblas_lease *lease, float *d1, float *d2, float *x1,
                                    const float *y1, float *param);
LBLAS_API lblas_status lblas_drotmg(lblas_lease *lease, double *d1, double *d2, double *x1,
                                    const double *y1, double *param);
LBLAS_API lblas_status lblas_srotmg_dev(lblas_lease *lease, float *d1, float *d2, float *x1,
                                        const float *y1, float *param);
LBLAS_API lblas_status lblas_drotmg_dev(lblas_lease *lease, double *d1, double *d2, double *x1,
                                        const double *y1, double *param);

/* Vector scaling. It multiplies, so 0 times NaN is NaN: x = alpha * x */
LBLAS_API lblas_status lblas_sscal(lblas_lease *lease, int64_t n, float alpha, float *x,
                                   int64_t incx);
LBLAS_API lblas_status lblas_dscal(lblas_lease *lease, int64_t n, double alpha, double *x,
                                   int64_t incx);
LBLAS_API lblas_status lblas_cscal(lblas_lease *lease, int64_t n, float _Complex alpha,
                                   float _Complex *x, int64_t incx);
LBLAS_API lblas_status lblas_zscal(lblas_lease *lease, int64_t n, double _Complex alpha,
                                   double _Complex *x, int64_t incx);
LBLAS_API lblas_status lblas_sscal_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha, float *x,
                                       int64_t incx);
LBLAS_API lblas_status lblas_dscal_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha,
                                       double *x, int64_t incx);
LBLAS_API lblas_status lblas_cscal_dev(lblas_lease *lease, int64_t n, lblas_cscalar alpha,
                                       float _Complex *x, int64_t incx);
LBLAS_API lblas_status lblas_zscal_dev(lblas_lease *lease, int64_t n, lblas_zscalar alpha,
                                       double _Complex *x, int64_t incx);

/* Scaling of a complex vector by a real number: x = alpha * x */
LBLAS_API lblas_status lblas_csscal(lblas_lease *lease, int64_t n, float alpha, float _Complex *x,
                                    int64_t incx);
LBLAS_API lblas_status lblas_zdscal(lblas_lease *lease, int64_t n, double alpha, double _Complex *x,
                                    int64_t incx);
LBLAS_API lblas_status lblas_csscal_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha,
                                        float _Complex *x, int64_t incx);
LBLAS_API lblas_status lblas_zdscal_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha,
                                        double _Complex *x, int64_t incx);

/* Vector exchange: x, y = y, x */
LBLAS_API lblas_status lblas_sswap(lblas_lease *lease, int64_t n, float *x, int64_t incx, float *y,
                                   int64_t incy);
LBLAS_API lblas_status lblas_dswap(lblas_lease *lease, int64_t n, double *x, int64_t incx,
                                   double *y, int64_t incy);
LBLAS_API lblas_status lblas_cswap(lblas_lease *lease, int64_t n, float _Complex *x, int64_t incx,
                                   float _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_zswap(lblas_lease *lease, int64_t n, double _Complex *x, int64_t incx,
                                   double _Complex *y, int64_t incy);

/* Sum of two scaled vectors: y = alpha * x + beta * y */
LBLAS_API lblas_status lblas_saxpby(lblas_lease *lease, int64_t n, float alpha, const float *x,
                                    int64_t incx, float beta, float *y, int64_t incy);
LBLAS_API lblas_status lblas_daxpby(lblas_lease *lease, int64_t n, double alpha, const double *x,
                                    int64_t incx, double beta, double *y, int64_t incy);
LBLAS_API lblas_status lblas_caxpby(lblas_lease *lease, int64_t n, float _Complex alpha,
                                    const float _Complex *x, int64_t incx, float _Complex beta,
                                    float _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_zaxpby(lblas_lease *lease, int64_t n, double _Complex alpha,
                                    const double _Complex *x, int64_t incx, double _Complex beta,
                                    double _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_saxpby_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha,
                                        const float *x, int64_t incx, lblas_sscalar beta, float *y,
                                        int64_t incy);
LBLAS_API lblas_status lblas_daxpby_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha,
                                        const double *x, int64_t incx, lblas_dscalar beta,
                                        double *y, int64_t incy);
LBLAS_API lblas_status lblas_caxpby_dev(lblas_lease *lease, int64_t n, lblas_cscalar alpha,
                                        const float _Complex *x, int64_t incx, lblas_cscalar beta,
                                        float _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_zaxpby_dev(lblas_lease *lease, int64_t n, lblas_zscalar alpha,
                                        const double _Complex *x, int64_t incx, lblas_zscalar beta,
                                        double _Complex *y, int64_t incy);

/* Element-wise product: z = alpha * x * y + beta * z */
LBLAS_API lblas_status lblas_shadamard(lblas_lease *lease, int64_t n, float alpha, const float *x,
                                       int64_t incx, const float *y, int64_t incy, float beta,
                                       float *z, int64_t incz);
LBLAS_API lblas_status lblas_dhadamard(lblas_lease *lease, int64_t n, double alpha, const double *x,
                                       int64_t incx, const double *y, int64_t incy, double beta,
                                       double *z, int64_t incz);
LBLAS_API lblas_status lblas_chadamard(lblas_lease *lease, int64_t n, float _Complex alpha,
                                       const float _Complex *x, int64_t incx,
                                       const float _Complex *y, int64_t incy, float _Complex beta,
                                       float _Complex *z, int64_t incz);
LBLAS_API lblas_status lblas_zhadamard(lblas_lease *lease, int64_t n, double _Complex alpha,
                                       const double _Complex *x, int64_t incx,
                                       const double _Complex *y, int64_t incy, double _Complex beta,
                                       double _Complex *z, int64_t incz);
LBLAS_API lblas_status lblas_shadamard_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha,
                                           const float *x, int64_t incx, const float *y,
                                           int64_t incy, lblas_sscalar beta, float *z,
                                           int64_t incz);
LBLAS_API lblas_status lblas_dhadamard_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha,
                                           const double *x, int64_t incx, const double *y,
                                           int64_t incy, lblas_dscalar beta, double *z,
                                           int64_t incz);
LBLAS_API lblas_status lblas_chadamard_dev(lblas_lease *lease, int64_t n, lblas_cscalar alpha,
                                           const float _Complex *x, int64_t incx,
                                           const float _Complex *y, int64_t incy,
                                           lblas_cscalar beta, float _Complex *z, int64_t incz);
LBLAS_API lblas_status lblas_zhadamard_dev(lblas_lease *lease, int64_t n, lblas_zscalar alpha,
                                           const double _Complex *x, int64_t incx,
                                           const double _Complex *y, int64_t incy,
                                           lblas_zscalar beta, double _Complex *z, int64_t incz);

/* axpy, and a dot product with its outcome: y = alpha * x + y; result = z.H @ y */
LBLAS_API lblas_status lblas_saxpy_dot(lblas_lease *lease, int64_t n, float alpha, const float *x,
                                       int64_t incx, float *y, int64_t incy, const float *z,
                                       int64_t incz, float *result);
LBLAS_API lblas_status lblas_daxpy_dot(lblas_lease *lease, int64_t n, double alpha, const double *x,
                                       int64_t incx, double *y, int64_t incy, const double *z,
                                       int64_t incz, double *result);
LBLAS_API lblas_status lblas_caxpy_dotc(lblas_lease *lease, int64_t n, float _Complex alpha,
                                        const float _Complex *x, int64_t incx, float _Complex *y,
                                        int64_t incy, const float _Complex *z, int64_t incz,
                                        float _Complex *result);
LBLAS_API lblas_status lblas_zaxpy_dotc(lblas_lease *lease, int64_t n, double _Complex alpha,
                                        const double _Complex *x, int64_t incx, double _Complex *y,
                                        int64_t incy, const double _Complex *z, int64_t incz,
                                        double _Complex *result);
LBLAS_API lblas_status lblas_saxpy_dot_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha,
                                           const float *x, int64_t incx, float *y, int64_t incy,
                                           const float *z, int64_t incz, float *result);
LBLAS_API lblas_status lblas_daxpy_dot_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha,
                                           const double *x, int64_t incx, double *y, int64_t incy,
                                           const double *z, int64_t incz, double *result);
LBLAS_API lblas_status lblas_caxpy_dotc_dev(lblas_lease *lease, int64_t n, lblas_cscalar alpha,
                                            const float _Complex *x, int64_t incx,
                                            float _Complex *y, int64_t incy,
                                            const float _Complex *z, int64_t incz,
                                            float _Complex *result);
LBLAS_API lblas_status lblas_zaxpy_dotc_dev(lblas_lease *lease, int64_t n, lblas_zscalar alpha,
                                            const double _Complex *x, int64_t incx,
                                            double _Complex *y, int64_t incy,
                                            const double _Complex *z, int64_t incz,
                                            double _Complex *result);

/* axpy, and the norm of its outcome: y = alpha * x + y; result = nrm2(y) */
LBLAS_API lblas_status lblas_saxpy_nrm2(lblas_lease *lease, int64_t n, float alpha, const float *x,
                                        int64_t incx, float *y, int64_t incy, float *result);
LBLAS_API lblas_status lblas_daxpy_nrm2(lblas_lease *lease, int64_t n, double alpha,
                                        const double *x, int64_t incx, double *y, int64_t incy,
                                        double *result);
LBLAS_API lblas_status lblas_caxpy_nrm2(lblas_lease *lease, int64_t n, float _Complex alpha,
                                        const float _Complex *x, int64_t incx, float _Complex *y,
                                        int64_t incy, float *result);
LBLAS_API lblas_status lblas_zaxpy_nrm2(lblas_lease *lease, int64_t n, double _Complex alpha,
                                        const double _Complex *x, int64_t incx, double _Complex *y,
                                        int64_t incy, double *result);
LBLAS_API lblas_status lblas_saxpy_nrm2_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha,
                                            const float *x, int64_t incx, float *y, int64_t incy,
                                            float *result);
LBLAS_API lblas_status lblas_daxpy_nrm2_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha,
                                            const double *x, int64_t incx, double *y, int64_t incy,
                                            double *result);
LBLAS_API lblas_status lblas_caxpy_nrm2_dev(lblas_lease *lease, int64_t n, lblas_cscalar alpha,
                                            const float _Complex *x, int64_t incx,
                                            float _Complex *y, int64_t incy, float *result);
LBLAS_API lblas_status lblas_zaxpy_nrm2_dev(lblas_lease *lease, int64_t n, lblas_zscalar alpha,
                                            const double _Complex *x, int64_t incx,
                                            double _Complex *y, int64_t incy, double *result);

/* The update of solution and residual in CG and BiCGStab, and a dot product with the residual: x =
 * x + alpha * p; r = r - alpha * q; result = z.H @ r */
LBLAS_API lblas_status lblas_saxpy2_dot(lblas_lease *lease, int64_t n, float alpha, const float *p,
                                        int64_t incp, float *x, int64_t incx, const float *q,
                                        int64_t incq, float *r, int64_t incr, const float *z,
                                        int64_t incz, float *result);
LBLAS_API lblas_status lblas_daxpy2_dot(lblas_lease *lease, int64_t n, double alpha,
                                        const double *p, int64_t incp, double *x, int64_t incx,
                                        const double *q, int64_t incq, double *r, int64_t incr,
                                        const double *z, int64_t incz, double *result);
LBLAS_API lblas_status lblas_caxpy2_dotc(lblas_lease *lease, int64_t n, float _Complex alpha,
                                         const float _Complex *p, int64_t incp, float _Complex *x,
                                         int64_t incx, const float _Complex *q, int64_t incq,
                                         float _Complex *r, int64_t incr, const float _Complex *z,
                                         int64_t incz, float _Complex *result);
LBLAS_API lblas_status lblas_zaxpy2_dotc(lblas_lease *lease, int64_t n, double _Complex alpha,
                                         const double _Complex *p, int64_t incp, double _Complex *x,
                                         int64_t incx, const double _Complex *q, int64_t incq,
                                         double _Complex *r, int64_t incr, const double _Complex *z,
                                         int64_t incz, double _Complex *result);
LBLAS_API lblas_status lblas_saxpy2_dot_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha,
                                            const float *p, int64_t incp, float *x, int64_t incx,
                                            const float *q, int64_t incq, float *r, int64_t incr,
                                            const float *z, int64_t incz, float *result);
LBLAS_API lblas_status lblas_daxpy2_dot_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha,
                                            const double *p, int64_t incp, double *x, int64_t incx,
                                            const double *q, int64_t incq, double *r, int64_t incr,
                                            const double *z, int64_t incz, double *result);
LBLAS_API lblas_status lblas_caxpy2_dotc_dev(lblas_lease *lease, int64_t n, lblas_cscalar alpha,
                                             const float _Complex *p, int64_t incp,
                                             float _Complex *x, int64_t incx,
                                             const float _Complex *q, int64_t incq,
                                             float _Complex *r, int64_t incr,
                                             const float _Complex *z, int64_t incz,
                                             float _Complex *result);
LBLAS_API lblas_status lblas_zaxpy2_dotc_dev(lblas_lease *lease, int64_t n, lblas_zscalar alpha,
                                             const double _Complex *p, int64_t incp,
                                             double _Complex *x, int64_t incx,
                                             const double _Complex *q, int64_t incq,
                                             double _Complex *r, int64_t incr,
                                             const double _Complex *z, int64_t incz,
                                             double _Complex *result);

/* Division of a vector by its norm, unless that is 0: result = nrm2(x); x = x / result */
LBLAS_API lblas_status lblas_snormalize(lblas_lease *lease, int64_t n, float *x, int64_t incx,
                                        float *result);
LBLAS_API lblas_status lblas_dnormalize(lblas_lease *lease, int64_t n, double *x, int64_t incx,
                                        double *result);
LBLAS_API lblas_status lblas_cnormalize(lblas_lease *lease, int64_t n, float _Complex *x,
                                        int64_t incx, float *result);
LBLAS_API lblas_status lblas_znormalize(lblas_lease *lease, int64_t n, double _Complex *x,
                                        int64_t incx, double *result);
LBLAS_API lblas_status lblas_snormalize_dev(lblas_lease *lease, int64_t n, float *x, int64_t incx,
                                            float *result);
LBLAS_API lblas_status lblas_dnormalize_dev(lblas_lease *lease, int64_t n, double *x, int64_t incx,
                                            double *result);
LBLAS_API lblas_status lblas_cnormalize_dev(lblas_lease *lease, int64_t n, float _Complex *x,
                                            int64_t incx, float *result);
LBLAS_API lblas_status lblas_znormalize_dev(lblas_lease *lease, int64_t n, double _Complex *x,
                                            int64_t incx, double *result);

/* General matrix-vector product: y = alpha * op(A) @ x + beta * y */
LBLAS_API lblas_status lblas_sgemv(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                   float alpha, const float *a, int64_t lda, const float *x,
                                   int64_t incx, float beta, float *y, int64_t incy);
LBLAS_API lblas_status lblas_dgemv(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                   double alpha, const double *a, int64_t lda, const double *x,
                                   int64_t incx, double beta, double *y, int64_t incy);
LBLAS_API lblas_status lblas_cgemv(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                   float _Complex alpha, const float _Complex *a, int64_t lda,
                                   const float _Complex *x, int64_t incx, float _Complex beta,
                                   float _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_zgemv(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                   double _Complex alpha, const double _Complex *a, int64_t lda,
                                   const double _Complex *x, int64_t incx, double _Complex beta,
                                   double _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_sgemv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                       lblas_sscalar alpha, const float *a, int64_t lda,
                                       const float *x, int64_t incx, lblas_sscalar beta, float *y,
                                       int64_t incy);
LBLAS_API lblas_status lblas_dgemv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                       lblas_dscalar alpha, const double *a, int64_t lda,
                                       const double *x, int64_t incx, lblas_dscalar beta, double *y,
                                       int64_t incy);
LBLAS_API lblas_status lblas_cgemv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                       lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                                       const float _Complex *x, int64_t incx, lblas_cscalar beta,
                                       float _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_zgemv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                       lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                                       const double _Complex *x, int64_t incx, lblas_zscalar beta,
                                       double _Complex *y, int64_t incy);

/* General band matrix-vector product: y = alpha * op(A) @ x + beta * y */
LBLAS_API lblas_status lblas_sgbmv(lblas_lease *lease, char trans, int64_t m, int64_t n, int64_t kl,
                                   int64_t ku, float alpha, const float *a, int64_t lda,
                                   const float *x, int64_t incx, float beta, float *y,
                                   int64_t incy);
LBLAS_API lblas_status lblas_dgbmv(lblas_lease *lease, char trans, int64_t m, int64_t n, int64_t kl,
                                   int64_t ku, double alpha, const double *a, int64_t lda,
                                   const double *x, int64_t incx, double beta, double *y,
                                   int64_t incy);
LBLAS_API lblas_status lblas_cgbmv(lblas_lease *lease, char trans, int64_t m, int64_t n, int64_t kl,
                                   int64_t ku, float _Complex alpha, const float _Complex *a,
                                   int64_t lda, const float _Complex *x, int64_t incx,
                                   float _Complex beta, float _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_zgbmv(lblas_lease *lease, char trans, int64_t m, int64_t n, int64_t kl,
                                   int64_t ku, double _Complex alpha, const double _Complex *a,
                                   int64_t lda, const double _Complex *x, int64_t incx,
                                   double _Complex beta, double _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_sgbmv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                       int64_t kl, int64_t ku, lblas_sscalar alpha, const float *a,
                                       int64_t lda, const float *x, int64_t incx,
                                       lblas_sscalar beta, float *y, int64_t incy);
LBLAS_API lblas_status lblas_dgbmv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                       int64_t kl, int64_t ku, lblas_dscalar alpha, const double *a,
                                       int64_t lda, const double *x, int64_t incx,
                                       lblas_dscalar beta, double *y, int64_t incy);
LBLAS_API lblas_status lblas_cgbmv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                       int64_t kl, int64_t ku, lblas_cscalar alpha,
                                       const float _Complex *a, int64_t lda,
                                       const float _Complex *x, int64_t incx, lblas_cscalar beta,
                                       float _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_zgbmv_dev(lblas_lease *lease, char trans, int64_t m, int64_t n,
                                       int64_t kl, int64_t ku, lblas_zscalar alpha,
                                       const double _Complex *a, int64_t lda,
                                       const double _Complex *x, int64_t incx, lblas_zscalar beta,
                                       double _Complex *y, int64_t incy);

/* General rank-1 update: A = alpha * x @ y.T + A */
LBLAS_API lblas_status lblas_sger(lblas_lease *lease, int64_t m, int64_t n, float alpha,
                                  const float *x, int64_t incx, const float *y, int64_t incy,
                                  float *a, int64_t lda);
LBLAS_API lblas_status lblas_dger(lblas_lease *lease, int64_t m, int64_t n, double alpha,
                                  const double *x, int64_t incx, const double *y, int64_t incy,
                                  double *a, int64_t lda);
LBLAS_API lblas_status lblas_sger_dev(lblas_lease *lease, int64_t m, int64_t n, lblas_sscalar alpha,
                                      const float *x, int64_t incx, const float *y, int64_t incy,
                                      float *a, int64_t lda);
LBLAS_API lblas_status lblas_dger_dev(lblas_lease *lease, int64_t m, int64_t n, lblas_dscalar alpha,
                                      const double *x, int64_t incx, const double *y, int64_t incy,
                                      double *a, int64_t lda);

/* General rank-1 update without conjugation: A = alpha * x @ y.T + A */
LBLAS_API lblas_status lblas_cgeru(lblas_lease *lease, int64_t m, int64_t n, float _Complex alpha,
                                   const float _Complex *x, int64_t incx, const float _Complex *y,
                                   int64_t incy, float _Complex *a, int64_t lda);
LBLAS_API lblas_status lblas_zgeru(lblas_lease *lease, int64_t m, int64_t n, double _Complex alpha,
                                   const double _Complex *x, int64_t incx, const double _Complex *y,
                                   int64_t incy, double _Complex *a, int64_t lda);
LBLAS_API lblas_status lblas_cgeru_dev(lblas_lease *lease, int64_t m, int64_t n,
                                       lblas_cscalar alpha, const float _Complex *x, int64_t incx,
                                       const float _Complex *y, int64_t incy, float _Complex *a,
                                       int64_t lda);
LBLAS_API lblas_status lblas_zgeru_dev(lblas_lease *lease, int64_t m, int64_t n,
                                       lblas_zscalar alpha, const double _Complex *x, int64_t incx,
                                       const double _Complex *y, int64_t incy, double _Complex *a,
                                       int64_t lda);

/* General rank-1 update that conjugates y: A = alpha * x @ y.H + A */
LBLAS_API lblas_status lblas_cgerc(lblas_lease *lease, int64_t m, int64_t n, float _Complex alpha,
                                   const float _Complex *x, int64_t incx, const float _Complex *y,
                                   int64_t incy, float _Complex *a, int64_t lda);
LBLAS_API lblas_status lblas_zgerc(lblas_lease *lease, int64_t m, int64_t n, double _Complex alpha,
                                   const double _Complex *x, int64_t incx, const double _Complex *y,
                                   int64_t incy, double _Complex *a, int64_t lda);
LBLAS_API lblas_status lblas_cgerc_dev(lblas_lease *lease, int64_t m, int64_t n,
                                       lblas_cscalar alpha, const float _Complex *x, int64_t incx,
                                       const float _Complex *y, int64_t incy, float _Complex *a,
                                       int64_t lda);
LBLAS_API lblas_status lblas_zgerc_dev(lblas_lease *lease, int64_t m, int64_t n,
                                       lblas_zscalar alpha, const double _Complex *x, int64_t incx,
                                       const double _Complex *y, int64_t incy, double _Complex *a,
                                       int64_t lda);

/* Symmetric matrix-vector product: y = alpha * A @ x + beta * y */
LBLAS_API lblas_status lblas_ssymv(lblas_lease *lease, char uplo, int64_t n, float alpha,
                                   const float *a, int64_t lda, const float *x, int64_t incx,
                                   float beta, float *y, int64_t incy);
LBLAS_API lblas_status lblas_dsymv(lblas_lease *lease, char uplo, int64_t n, double alpha,
                                   const double *a, int64_t lda, const double *x, int64_t incx,
                                   double beta, double *y, int64_t incy);
LBLAS_API lblas_status lblas_csymv(lblas_lease *lease, char uplo, int64_t n, float _Complex alpha,
                                   const float _Complex *a, int64_t lda, const float _Complex *x,
                                   int64_t incx, float _Complex beta, float _Complex *y,
                                   int64_t incy);
LBLAS_API lblas_status lblas_zsymv(lblas_lease *lease, char uplo, int64_t n, double _Complex alpha,
                                   const double _Complex *a, int64_t lda, const double _Complex *x,
                                   int64_t incx, double _Complex beta, double _Complex *y,
                                   int64_t incy);
LBLAS_API lblas_status lblas_ssymv_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_sscalar alpha, const float *a, int64_t lda,
                                       const float *x, int64_t incx, lblas_sscalar beta, float *y,
                                       int64_t incy);
LBLAS_API lblas_status lblas_dsymv_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_dscalar alpha, const double *a, int64_t lda,
                                       const double *x, int64_t incx, lblas_dscalar beta, double *y,
                                       int64_t incy);
LBLAS_API lblas_status lblas_csymv_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                                       const float _Complex *x, int64_t incx, lblas_cscalar beta,
                                       float _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_zsymv_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                                       const double _Complex *x, int64_t incx, lblas_zscalar beta,
                                       double _Complex *y, int64_t incy);

/* Hermitian matrix-vector product: y = alpha * A @ x + beta * y */
LBLAS_API lblas_status lblas_chemv(lblas_lease *lease, char uplo, int64_t n, float _Complex alpha,
                                   const float _Complex *a, int64_t lda, const float _Complex *x,
                                   int64_t incx, float _Complex beta, float _Complex *y,
                                   int64_t incy);
LBLAS_API lblas_status lblas_zhemv(lblas_lease *lease, char uplo, int64_t n, double _Complex alpha,
                                   const double _Complex *a, int64_t lda, const double _Complex *x,
                                   int64_t incx, double _Complex beta, double _Complex *y,
                                   int64_t incy);
LBLAS_API lblas_status lblas_chemv_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                                       const float _Complex *x, int64_t incx, lblas_cscalar beta,
                                       float _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_zhemv_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                                       const double _Complex *x, int64_t incx, lblas_zscalar beta,
                                       double _Complex *y, int64_t incy);

/* Symmetric band matrix-vector product: y = alpha * A @ x + beta * y */
LBLAS_API lblas_status lblas_ssbmv(lblas_lease *lease, char uplo, int64_t n, int64_t k, float alpha,
                                   const float *a, int64_t lda, const float *x, int64_t incx,
                                   float beta, float *y, int64_t incy);
LBLAS_API lblas_status lblas_dsbmv(lblas_lease *lease, char uplo, int64_t n, int64_t k,
                                   double alpha, const double *a, int64_t lda, const double *x,
                                   int64_t incx, double beta, double *y, int64_t incy);
LBLAS_API lblas_status lblas_ssbmv_dev(lblas_lease *lease, char uplo, int64_t n, int64_t k,
                                       lblas_sscalar alpha, const float *a, int64_t lda,
                                       const float *x, int64_t incx, lblas_sscalar beta, float *y,
                                       int64_t incy);
LBLAS_API lblas_status lblas_dsbmv_dev(lblas_lease *lease, char uplo, int64_t n, int64_t k,
                                       lblas_dscalar alpha, const double *a, int64_t lda,
                                       const double *x, int64_t incx, lblas_dscalar beta, double *y,
                                       int64_t incy);

/* Hermitian band matrix-vector product: y = alpha * A @ x + beta * y */
LBLAS_API lblas_status lblas_chbmv(lblas_lease *lease, char uplo, int64_t n, int64_t k,
                                   float _Complex alpha, const float _Complex *a, int64_t lda,
                                   const float _Complex *x, int64_t incx, float _Complex beta,
                                   float _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_zhbmv(lblas_lease *lease, char uplo, int64_t n, int64_t k,
                                   double _Complex alpha, const double _Complex *a, int64_t lda,
                                   const double _Complex *x, int64_t incx, double _Complex beta,
                                   double _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_chbmv_dev(lblas_lease *lease, char uplo, int64_t n, int64_t k,
                                       lblas_cscalar alpha, const float _Complex *a, int64_t lda,
                                       const float _Complex *x, int64_t incx, lblas_cscalar beta,
                                       float _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_zhbmv_dev(lblas_lease *lease, char uplo, int64_t n, int64_t k,
                                       lblas_zscalar alpha, const double _Complex *a, int64_t lda,
                                       const double _Complex *x, int64_t incx, lblas_zscalar beta,
                                       double _Complex *y, int64_t incy);

/* Symmetric packed matrix-vector product: y = alpha * A @ x + beta * y */
LBLAS_API lblas_status lblas_sspmv(lblas_lease *lease, char uplo, int64_t n, float alpha,
                                   const float *a, const float *x, int64_t incx, float beta,
                                   float *y, int64_t incy);
LBLAS_API lblas_status lblas_dspmv(lblas_lease *lease, char uplo, int64_t n, double alpha,
                                   const double *a, const double *x, int64_t incx, double beta,
                                   double *y, int64_t incy);
LBLAS_API lblas_status lblas_sspmv_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_sscalar alpha, const float *a, const float *x,
                                       int64_t incx, lblas_sscalar beta, float *y, int64_t incy);
LBLAS_API lblas_status lblas_dspmv_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_dscalar alpha, const double *a, const double *x,
                                       int64_t incx, lblas_dscalar beta, double *y, int64_t incy);

/* Hermitian packed matrix-vector product: y = alpha * A @ x + beta * y */
LBLAS_API lblas_status lblas_chpmv(lblas_lease *lease, char uplo, int64_t n, float _Complex alpha,
                                   const float _Complex *a, const float _Complex *x, int64_t incx,
                                   float _Complex beta, float _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_zhpmv(lblas_lease *lease, char uplo, int64_t n, double _Complex alpha,
                                   const double _Complex *a, const double _Complex *x, int64_t incx,
                                   double _Complex beta, double _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_chpmv_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_cscalar alpha, const float _Complex *a,
                                       const float _Complex *x, int64_t incx, lblas_cscalar beta,
                                       float _Complex *y, int64_t incy);
LBLAS_API lblas_status lblas_zhpmv_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_zscalar alpha, const double _Complex *a,
                                       const double _Complex *x, int64_t incx, lblas_zscalar beta,
                                       double _Complex *y, int64_t incy);

/* Symmetric rank-1 update: A = alpha * x @ x.T + A */
LBLAS_API lblas_status lblas_ssyr(lblas_lease *lease, char uplo, int64_t n, float alpha,
                                  const float *x, int64_t incx, float *a, int64_t lda);
LBLAS_API lblas_status lblas_dsyr(lblas_lease *lease, char uplo, int64_t n, double alpha,
                                  const double *x, int64_t incx, double *a, int64_t lda);
LBLAS_API lblas_status lblas_csyr(lblas_lease *lease, char uplo, int64_t n, float _Complex alpha,
                                  const float _Complex *x, int64_t incx, float _Complex *a,
                                  int64_t lda);
LBLAS_API lblas_status lblas_zsyr(lblas_lease *lease, char uplo, int64_t n, double _Complex alpha,
                                  const double _Complex *x, int64_t incx, double _Complex *a,
                                  int64_t lda);
LBLAS_API lblas_status lblas_ssyr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_sscalar alpha,
                                      const float *x, int64_t incx, float *a, int64_t lda);
LBLAS_API lblas_status lblas_dsyr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_dscalar alpha,
                                      const double *x, int64_t incx, double *a, int64_t lda);
LBLAS_API lblas_status lblas_csyr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_cscalar alpha,
                                      const float _Complex *x, int64_t incx, float _Complex *a,
                                      int64_t lda);
LBLAS_API lblas_status lblas_zsyr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_zscalar alpha,
                                      const double _Complex *x, int64_t incx, double _Complex *a,
                                      int64_t lda);

/* Hermitian rank-1 update: A = alpha * x @ x.H + A */
LBLAS_API lblas_status lblas_cher(lblas_lease *lease, char uplo, int64_t n, float alpha,
                                  const float _Complex *x, int64_t incx, float _Complex *a,
                                  int64_t lda);
LBLAS_API lblas_status lblas_zher(lblas_lease *lease, char uplo, int64_t n, double alpha,
                                  const double _Complex *x, int64_t incx, double _Complex *a,
                                  int64_t lda);
LBLAS_API lblas_status lblas_cher_dev(lblas_lease *lease, char uplo, int64_t n, lblas_sscalar alpha,
                                      const float _Complex *x, int64_t incx, float _Complex *a,
                                      int64_t lda);
LBLAS_API lblas_status lblas_zher_dev(lblas_lease *lease, char uplo, int64_t n, lblas_dscalar alpha,
                                      const double _Complex *x, int64_t incx, double _Complex *a,
                                      int64_t lda);

/* Symmetric packed rank-1 update: A = alpha * x @ x.T + A */
LBLAS_API lblas_status lblas_sspr(lblas_lease *lease, char uplo, int64_t n, float alpha,
                                  const float *x, int64_t incx, float *a);
LBLAS_API lblas_status lblas_dspr(lblas_lease *lease, char uplo, int64_t n, double alpha,
                                  const double *x, int64_t incx, double *a);
LBLAS_API lblas_status lblas_sspr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_sscalar alpha,
                                      const float *x, int64_t incx, float *a);
LBLAS_API lblas_status lblas_dspr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_dscalar alpha,
                                      const double *x, int64_t incx, double *a);

/* Hermitian packed rank-1 update: A = alpha * x @ x.H + A */
LBLAS_API lblas_status lblas_chpr(lblas_lease *lease, char uplo, int64_t n, float alpha,
                                  const float _Complex *x, int64_t incx, float _Complex *a);
LBLAS_API lblas_status lblas_zhpr(lblas_lease *lease, char uplo, int64_t n, double alpha,
                                  const double _Complex *x, int64_t incx, double _Complex *a);
LBLAS_API lblas_status lblas_chpr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_sscalar alpha,
                                      const float _Complex *x, int64_t incx, float _Complex *a);
LBLAS_API lblas_status lblas_zhpr_dev(lblas_lease *lease, char uplo, int64_t n, lblas_dscalar alpha,
                                      const double _Complex *x, int64_t incx, double _Complex *a);

/* Symmetric rank-2 update: A = alpha * x @ y.T + alpha * y @ x.T + A */
LBLAS_API lblas_status lblas_ssyr2(lblas_lease *lease, char uplo, int64_t n, float alpha,
                                   const float *x, int64_t incx, const float *y, int64_t incy,
                                   float *a, int64_t lda);
LBLAS_API lblas_status lblas_dsyr2(lblas_lease *lease, char uplo, int64_t n, double alpha,
                                   const double *x, int64_t incx, const double *y, int64_t incy,
                                   double *a, int64_t lda);
LBLAS_API lblas_status lblas_csyr2(lblas_lease *lease, char uplo, int64_t n, float _Complex alpha,
                                   const float _Complex *x, int64_t incx, const float _Complex *y,
                                   int64_t incy, float _Complex *a, int64_t lda);
LBLAS_API lblas_status lblas_zsyr2(lblas_lease *lease, char uplo, int64_t n, double _Complex alpha,
                                   const double _Complex *x, int64_t incx, const double _Complex *y,
                                   int64_t incy, double _Complex *a, int64_t lda);
LBLAS_API lblas_status lblas_ssyr2_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_sscalar alpha, const float *x, int64_t incx,
                                       const float *y, int64_t incy, float *a, int64_t lda);
LBLAS_API lblas_status lblas_dsyr2_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_dscalar alpha, const double *x, int64_t incx,
                                       const double *y, int64_t incy, double *a, int64_t lda);
LBLAS_API lblas_status lblas_csyr2_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_cscalar alpha, const float _Complex *x, int64_t incx,
                                       const float _Complex *y, int64_t incy, float _Complex *a,
                                       int64_t lda);
LBLAS_API lblas_status lblas_zsyr2_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_zscalar alpha, const double _Complex *x, int64_t incx,
                                       const double _Complex *y, int64_t incy, double _Complex *a,
                                       int64_t lda);

/* Hermitian rank-2 update: A = alpha * x @ y.H + conj(alpha) * y @ x.H + A */
LBLAS_API lblas_status lblas_cher2(lblas_lease *lease, char uplo, int64_t n, float _Complex alpha,
                                   const float _Complex *x, int64_t incx, const float _Complex *y,
                                   int64_t incy, float _Complex *a, int64_t lda);
LBLAS_API lblas_status lblas_zher2(lblas_lease *lease, char uplo, int64_t n, double _Complex alpha,
                                   const double _Complex *x, int64_t incx, const double _Complex *y,
                                   int64_t incy, double _Complex *a, int64_t lda);
LBLAS_API lblas_status lblas_cher2_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_cscalar alpha, const float _Complex *x, int64_t incx,
                                       const float _Complex *y, int64_t incy, float _Complex *a,
                                       int64_t lda);
LBLAS_API lblas_status lblas_zher2_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_zscalar alpha, const double _Complex *x, int64_t incx,
                                       const double _Complex *y, int64_t incy, double _Complex *a,
                                       int64_t lda);

/* Symmetric packed rank-2 update: A = alpha * x @ y.T + alpha * y @ x.T + A */
LBLAS_API lblas_status lblas_sspr2(lblas_lease *lease, char uplo, int64_t n, float alpha,
                                   const float *x, int64_t incx, const float *y, int64_t incy,
                                   float *a);
LBLAS_API lblas_status lblas_dspr2(lblas_lease *lease, char uplo, int64_t n, double alpha,
                                   const double *x, int64_t incx, const double *y, int64_t incy,
                                   double *a);
LBLAS_API lblas_status lblas_sspr2_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_sscalar alpha, const float *x, int64_t incx,
                                       const float *y, int64_t incy, float *a);
LBLAS_API lblas_status lblas_dspr2_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_dscalar alpha, const double *x, int64_t incx,
                                       const double *y, int64_t incy, double *a);

/* Hermitian packed rank-2 update: A = alpha * x @ y.H + conj(alpha) * y @ x.H + A */
LBLAS_API lblas_status lblas_chpr2(lblas_lease *lease, char uplo, int64_t n, float _Complex alpha,
                                   const float _Complex *x, int64_t incx, const float _Complex *y,
                                   int64_t incy, float _Complex *a);
LBLAS_API lblas_status lblas_zhpr2(lblas_lease *lease, char uplo, int64_t n, double _Complex alpha,
                                   const double _Complex *x, int64_t incx, const double _Complex *y,
                                   int64_t incy, double _Complex *a);
LBLAS_API lblas_status lblas_chpr2_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_cscalar alpha, const float _Complex *x, int64_t incx,
                                       const float _Complex *y, int64_t incy, float _Complex *a);
LBLAS_API lblas_status lblas_zhpr2_dev(lblas_lease *lease, char uplo, int64_t n,
                                       lblas_zscalar alpha, const double _Complex *x, int64_t incx,
                                       const double _Complex *y, int64_t incy, double _Complex *a);

/* Triangular matrix-vector product: x = op(A) @ x */
LBLAS_API lblas_status lblas_strmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const float *a, int64_t lda, float *x, int64_t incx);
LBLAS_API lblas_status lblas_dtrmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const double *a, int64_t lda, double *x, int64_t incx);
LBLAS_API lblas_status lblas_ctrmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const float _Complex *a, int64_t lda, float _Complex *x,
                                   int64_t incx);
LBLAS_API lblas_status lblas_ztrmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const double _Complex *a, int64_t lda, double _Complex *x,
                                   int64_t incx);

/* Triangular band matrix-vector product: x = op(A) @ x */
LBLAS_API lblas_status lblas_stbmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   int64_t k, const float *a, int64_t lda, float *x, int64_t incx);
LBLAS_API lblas_status lblas_dtbmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   int64_t k, const double *a, int64_t lda, double *x,
                                   int64_t incx);
LBLAS_API lblas_status lblas_ctbmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   int64_t k, const float _Complex *a, int64_t lda,
                                   float _Complex *x, int64_t incx);
LBLAS_API lblas_status lblas_ztbmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   int64_t k, const double _Complex *a, int64_t lda,
                                   double _Complex *x, int64_t incx);

/* Triangular packed matrix-vector product: x = op(A) @ x */
LBLAS_API lblas_status lblas_stpmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const float *a, float *x, int64_t incx);
LBLAS_API lblas_status lblas_dtpmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const double *a, double *x, int64_t incx);
LBLAS_API lblas_status lblas_ctpmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const float _Complex *a, float _Complex *x, int64_t incx);
LBLAS_API lblas_status lblas_ztpmv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const double _Complex *a, double _Complex *x, int64_t incx);

/* Triangular solve: x = solve(op(A), x) */
LBLAS_API lblas_status lblas_strsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const float *a, int64_t lda, float *x, int64_t incx);
LBLAS_API lblas_status lblas_dtrsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const double *a, int64_t lda, double *x, int64_t incx);
LBLAS_API lblas_status lblas_ctrsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const float _Complex *a, int64_t lda, float _Complex *x,
                                   int64_t incx);
LBLAS_API lblas_status lblas_ztrsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const double _Complex *a, int64_t lda, double _Complex *x,
                                   int64_t incx);

/* Triangular band solve: x = solve(op(A), x) */
LBLAS_API lblas_status lblas_stbsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   int64_t k, const float *a, int64_t lda, float *x, int64_t incx);
LBLAS_API lblas_status lblas_dtbsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   int64_t k, const double *a, int64_t lda, double *x,
                                   int64_t incx);
LBLAS_API lblas_status lblas_ctbsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   int64_t k, const float _Complex *a, int64_t lda,
                                   float _Complex *x, int64_t incx);
LBLAS_API lblas_status lblas_ztbsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   int64_t k, const double _Complex *a, int64_t lda,
                                   double _Complex *x, int64_t incx);

/* Triangular packed solve: x = solve(op(A), x) */
LBLAS_API lblas_status lblas_stpsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const float *a, float *x, int64_t incx);
LBLAS_API lblas_status lblas_dtpsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const double *a, double *x, int64_t incx);
LBLAS_API lblas_status lblas_ctpsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const float _Complex *a, float _Complex *x, int64_t incx);
LBLAS_API lblas_status lblas_ztpsv(lblas_lease *lease, char uplo, char trans, char diag, int64_t n,
                                   const double _Complex *a, double _Complex *x, int64_t incx);

/* General matrix product: C = alpha * op(A) @ op(B) + beta * C */
LBLAS_API lblas_status lblas_sgemm(lblas_lease *lease, char transa, char transb, int64_t m,
                                   int64_t n, int64_t k, float alpha, const float *a, int64_t lda,
                                   const float *b, int64_t ldb, float beta, float *c, int64_t ldc);
LBLAS_API lblas_status lblas_dgemm(lblas_lease *lease, char transa, char transb, int64_t m,
                                   int64_t n, int64_t k, double alpha, const double *a, int64_t lda,
                                   const double *b, int64_t ldb, double beta, double *c,
                                   int64_t ldc);
LBLAS_API lblas_status lblas_cgemm(lblas_lease *lease, char transa, char transb, int64_t m,
                                   int64_t n, int64_t k, float _Complex alpha,
                                   const float _Complex *a, int64_t lda, const float _Complex *b,
                                   int64_t ldb, float _Complex beta, float _Complex *c,
                                   int64_t ldc);
LBLAS_API lblas_status lblas_zgemm(lblas_lease *lease, char transa, char transb, int64_t m,
                                   int64_t n, int64_t k, double _Complex alpha,
                                   const double _Complex *a, int64_t lda, const double _Complex *b,
                                   int64_t ldb, double _Complex beta, double _Complex *c,
                                   int64_t ldc);
LBLAS_API lblas_status lblas_sgemm_dev(lblas_lease *lease, char transa, char transb, int64_t m,
                                       int64_t n, int64_t k, lblas_sscalar alpha, const float *a,
                                       int64_t lda, const float *b, int64_t ldb, lblas_sscalar beta,
                                       float *c, int64_t ldc);
LBLAS_API lblas_status lblas_dgemm_dev(lblas_lease *lease, char transa, char transb, int64_t m,
                                       int64_t n, int64_t k, lblas_dscalar alpha, const double *a,
                                       int64_t lda, const double *b, int64_t ldb,
                                       lblas_dscalar beta, double *c, int64_t ldc);
LBLAS_API lblas_status lblas_cgemm_dev(lblas_lease *lease, char transa, char transb, int64_t m,
                                       int64_t n, int64_t k, lblas_cscalar alpha,
                                       const float _Complex *a, int64_t lda,
                                       const float _Complex *b, int64_t ldb, lblas_cscalar beta,
                                       float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zgemm_dev(lblas_lease *lease, char transa, char transb, int64_t m,
                                       int64_t n, int64_t k, lblas_zscalar alpha,
                                       const double _Complex *a, int64_t lda,
                                       const double _Complex *b, int64_t ldb, lblas_zscalar beta,
                                       double _Complex *c, int64_t ldc);

/* Symmetric matrix product: C = alpha * (A @ B if side == 'L' else B @ A) + beta * C */
LBLAS_API lblas_status lblas_ssymm(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                                   float alpha, const float *a, int64_t lda, const float *b,
                                   int64_t ldb, float beta, float *c, int64_t ldc);
LBLAS_API lblas_status lblas_dsymm(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                                   double alpha, const double *a, int64_t lda, const double *b,
                                   int64_t ldb, double beta, double *c, int64_t ldc);
LBLAS_API lblas_status lblas_csymm(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                                   float _Complex alpha, const float _Complex *a, int64_t lda,
                                   const float _Complex *b, int64_t ldb, float _Complex beta,
                                   float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zsymm(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                                   double _Complex alpha, const double _Complex *a, int64_t lda,
                                   const double _Complex *b, int64_t ldb, double _Complex beta,
                                   double _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_ssymm_dev(lblas_lease *lease, char side, char uplo, int64_t m,
                                       int64_t n, lblas_sscalar alpha, const float *a, int64_t lda,
                                       const float *b, int64_t ldb, lblas_sscalar beta, float *c,
                                       int64_t ldc);
LBLAS_API lblas_status lblas_dsymm_dev(lblas_lease *lease, char side, char uplo, int64_t m,
                                       int64_t n, lblas_dscalar alpha, const double *a, int64_t lda,
                                       const double *b, int64_t ldb, lblas_dscalar beta, double *c,
                                       int64_t ldc);
LBLAS_API lblas_status lblas_csymm_dev(lblas_lease *lease, char side, char uplo, int64_t m,
                                       int64_t n, lblas_cscalar alpha, const float _Complex *a,
                                       int64_t lda, const float _Complex *b, int64_t ldb,
                                       lblas_cscalar beta, float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zsymm_dev(lblas_lease *lease, char side, char uplo, int64_t m,
                                       int64_t n, lblas_zscalar alpha, const double _Complex *a,
                                       int64_t lda, const double _Complex *b, int64_t ldb,
                                       lblas_zscalar beta, double _Complex *c, int64_t ldc);

/* Hermitian matrix product: C = alpha * (A @ B if side == 'L' else B @ A) + beta * C */
LBLAS_API lblas_status lblas_chemm(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                                   float _Complex alpha, const float _Complex *a, int64_t lda,
                                   const float _Complex *b, int64_t ldb, float _Complex beta,
                                   float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zhemm(lblas_lease *lease, char side, char uplo, int64_t m, int64_t n,
                                   double _Complex alpha, const double _Complex *a, int64_t lda,
                                   const double _Complex *b, int64_t ldb, double _Complex beta,
                                   double _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_chemm_dev(lblas_lease *lease, char side, char uplo, int64_t m,
                                       int64_t n, lblas_cscalar alpha, const float _Complex *a,
                                       int64_t lda, const float _Complex *b, int64_t ldb,
                                       lblas_cscalar beta, float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zhemm_dev(lblas_lease *lease, char side, char uplo, int64_t m,
                                       int64_t n, lblas_zscalar alpha, const double _Complex *a,
                                       int64_t lda, const double _Complex *b, int64_t ldb,
                                       lblas_zscalar beta, double _Complex *c, int64_t ldc);

/* Symmetric rank-k update: C = alpha * op(A) @ op(A).T + beta * C */
LBLAS_API lblas_status lblas_ssyrk(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                   float alpha, const float *a, int64_t lda, float beta, float *c,
                                   int64_t ldc);
LBLAS_API lblas_status lblas_dsyrk(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                   double alpha, const double *a, int64_t lda, double beta,
                                   double *c, int64_t ldc);
LBLAS_API lblas_status lblas_csyrk(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                   float _Complex alpha, const float _Complex *a, int64_t lda,
                                   float _Complex beta, float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zsyrk(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                   double _Complex alpha, const double _Complex *a, int64_t lda,
                                   double _Complex beta, double _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_ssyrk_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                       int64_t k, lblas_sscalar alpha, const float *a, int64_t lda,
                                       lblas_sscalar beta, float *c, int64_t ldc);
LBLAS_API lblas_status lblas_dsyrk_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                       int64_t k, lblas_dscalar alpha, const double *a, int64_t lda,
                                       lblas_dscalar beta, double *c, int64_t ldc);
LBLAS_API lblas_status lblas_csyrk_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                       int64_t k, lblas_cscalar alpha, const float _Complex *a,
                                       int64_t lda, lblas_cscalar beta, float _Complex *c,
                                       int64_t ldc);
LBLAS_API lblas_status lblas_zsyrk_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                       int64_t k, lblas_zscalar alpha, const double _Complex *a,
                                       int64_t lda, lblas_zscalar beta, double _Complex *c,
                                       int64_t ldc);

/* Hermitian rank-k update: C = alpha * op(A) @ op(A).H + beta * C */
LBLAS_API lblas_status lblas_cherk(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                   float alpha, const float _Complex *a, int64_t lda, float beta,
                                   float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zherk(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                   double alpha, const double _Complex *a, int64_t lda, double beta,
                                   double _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_cherk_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                       int64_t k, lblas_sscalar alpha, const float _Complex *a,
                                       int64_t lda, lblas_sscalar beta, float _Complex *c,
                                       int64_t ldc);
LBLAS_API lblas_status lblas_zherk_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                       int64_t k, lblas_dscalar alpha, const double _Complex *a,
                                       int64_t lda, lblas_dscalar beta, double _Complex *c,
                                       int64_t ldc);

/* Symmetric rank-2k update: C = alpha * op(A) @ op(B).T + alpha * op(B) @ op(A).T + beta * C */
LBLAS_API lblas_status lblas_ssyr2k(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                    float alpha, const float *a, int64_t lda, const float *b,
                                    int64_t ldb, float beta, float *c, int64_t ldc);
LBLAS_API lblas_status lblas_dsyr2k(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                    double alpha, const double *a, int64_t lda, const double *b,
                                    int64_t ldb, double beta, double *c, int64_t ldc);
LBLAS_API lblas_status lblas_csyr2k(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                    float _Complex alpha, const float _Complex *a, int64_t lda,
                                    const float _Complex *b, int64_t ldb, float _Complex beta,
                                    float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zsyr2k(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                    double _Complex alpha, const double _Complex *a, int64_t lda,
                                    const double _Complex *b, int64_t ldb, double _Complex beta,
                                    double _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_ssyr2k_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                        int64_t k, lblas_sscalar alpha, const float *a, int64_t lda,
                                        const float *b, int64_t ldb, lblas_sscalar beta, float *c,
                                        int64_t ldc);
LBLAS_API lblas_status lblas_dsyr2k_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                        int64_t k, lblas_dscalar alpha, const double *a,
                                        int64_t lda, const double *b, int64_t ldb,
                                        lblas_dscalar beta, double *c, int64_t ldc);
LBLAS_API lblas_status lblas_csyr2k_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                        int64_t k, lblas_cscalar alpha, const float _Complex *a,
                                        int64_t lda, const float _Complex *b, int64_t ldb,
                                        lblas_cscalar beta, float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zsyr2k_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                        int64_t k, lblas_zscalar alpha, const double _Complex *a,
                                        int64_t lda, const double _Complex *b, int64_t ldb,
                                        lblas_zscalar beta, double _Complex *c, int64_t ldc);

/* Hermitian rank-2k update: C = alpha * op(A) @ op(B).H + conj(alpha) * op(B) @ op(A).H + beta * C
 * */
LBLAS_API lblas_status lblas_cher2k(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                    float _Complex alpha, const float _Complex *a, int64_t lda,
                                    const float _Complex *b, int64_t ldb, float beta,
                                    float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zher2k(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                    double _Complex alpha, const double _Complex *a, int64_t lda,
                                    const double _Complex *b, int64_t ldb, double beta,
                                    double _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_cher2k_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                        int64_t k, lblas_cscalar alpha, const float _Complex *a,
                                        int64_t lda, const float _Complex *b, int64_t ldb,
                                        lblas_sscalar beta, float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zher2k_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                        int64_t k, lblas_zscalar alpha, const double _Complex *a,
                                        int64_t lda, const double _Complex *b, int64_t ldb,
                                        lblas_dscalar beta, double _Complex *c, int64_t ldc);

/* One triangle of a product that is known to be symmetric: C = alpha * op(A) @ op(B).T + beta * C
 * */
LBLAS_API lblas_status lblas_ssyrkx(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                    float alpha, const float *a, int64_t lda, const float *b,
                                    int64_t ldb, float beta, float *c, int64_t ldc);
LBLAS_API lblas_status lblas_dsyrkx(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                    double alpha, const double *a, int64_t lda, const double *b,
                                    int64_t ldb, double beta, double *c, int64_t ldc);
LBLAS_API lblas_status lblas_csyrkx(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                    float _Complex alpha, const float _Complex *a, int64_t lda,
                                    const float _Complex *b, int64_t ldb, float _Complex beta,
                                    float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zsyrkx(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                    double _Complex alpha, const double _Complex *a, int64_t lda,
                                    const double _Complex *b, int64_t ldb, double _Complex beta,
                                    double _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_ssyrkx_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                        int64_t k, lblas_sscalar alpha, const float *a, int64_t lda,
                                        const float *b, int64_t ldb, lblas_sscalar beta, float *c,
                                        int64_t ldc);
LBLAS_API lblas_status lblas_dsyrkx_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                        int64_t k, lblas_dscalar alpha, const double *a,
                                        int64_t lda, const double *b, int64_t ldb,
                                        lblas_dscalar beta, double *c, int64_t ldc);
LBLAS_API lblas_status lblas_csyrkx_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                        int64_t k, lblas_cscalar alpha, const float _Complex *a,
                                        int64_t lda, const float _Complex *b, int64_t ldb,
                                        lblas_cscalar beta, float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zsyrkx_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                        int64_t k, lblas_zscalar alpha, const double _Complex *a,
                                        int64_t lda, const double _Complex *b, int64_t ldb,
                                        lblas_zscalar beta, double _Complex *c, int64_t ldc);

/* One triangle of a product that is known to be Hermitian: C = alpha * op(A) @ op(B).H + beta * C
 * */
LBLAS_API lblas_status lblas_cherkx(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                    float _Complex alpha, const float _Complex *a, int64_t lda,
                                    const float _Complex *b, int64_t ldb, float beta,
                                    float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zherkx(lblas_lease *lease, char uplo, char trans, int64_t n, int64_t k,
                                    double _Complex alpha, const double _Complex *a, int64_t lda,
                                    const double _Complex *b, int64_t ldb, double beta,
                                    double _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_cherkx_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                        int64_t k, lblas_cscalar alpha, const float _Complex *a,
                                        int64_t lda, const float _Complex *b, int64_t ldb,
                                        lblas_sscalar beta, float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zherkx_dev(lblas_lease *lease, char uplo, char trans, int64_t n,
                                        int64_t k, lblas_zscalar alpha, const double _Complex *a,
                                        int64_t lda, const double _Complex *b, int64_t ldb,
                                        lblas_dscalar beta, double _Complex *c, int64_t ldc);

/* Triangular matrix product: C = alpha * (op(A) @ B if side == 'L' else B @ op(A)) */
LBLAS_API lblas_status lblas_strmm(lblas_lease *lease, char side, char uplo, char trans, char diag,
                                   int64_t m, int64_t n, float alpha, const float *a, int64_t lda,
                                   const float *b, int64_t ldb, float *c, int64_t ldc);
LBLAS_API lblas_status lblas_dtrmm(lblas_lease *lease, char side, char uplo, char trans, char diag,
                                   int64_t m, int64_t n, double alpha, const double *a, int64_t lda,
                                   const double *b, int64_t ldb, double *c, int64_t ldc);
LBLAS_API lblas_status lblas_ctrmm(lblas_lease *lease, char side, char uplo, char trans, char diag,
                                   int64_t m, int64_t n, float _Complex alpha,
                                   const float _Complex *a, int64_t lda, const float _Complex *b,
                                   int64_t ldb, float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_ztrmm(lblas_lease *lease, char side, char uplo, char trans, char diag,
                                   int64_t m, int64_t n, double _Complex alpha,
                                   const double _Complex *a, int64_t lda, const double _Complex *b,
                                   int64_t ldb, double _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_strmm_dev(lblas_lease *lease, char side, char uplo, char trans,
                                       char diag, int64_t m, int64_t n, lblas_sscalar alpha,
                                       const float *a, int64_t lda, const float *b, int64_t ldb,
                                       float *c, int64_t ldc);
LBLAS_API lblas_status lblas_dtrmm_dev(lblas_lease *lease, char side, char uplo, char trans,
                                       char diag, int64_t m, int64_t n, lblas_dscalar alpha,
                                       const double *a, int64_t lda, const double *b, int64_t ldb,
                                       double *c, int64_t ldc);
LBLAS_API lblas_status lblas_ctrmm_dev(lblas_lease *lease, char side, char uplo, char trans,
                                       char diag, int64_t m, int64_t n, lblas_cscalar alpha,
                                       const float _Complex *a, int64_t lda,
                                       const float _Complex *b, int64_t ldb, float _Complex *c,
                                       int64_t ldc);
LBLAS_API lblas_status lblas_ztrmm_dev(lblas_lease *lease, char side, char uplo, char trans,
                                       char diag, int64_t m, int64_t n, lblas_zscalar alpha,
                                       const double _Complex *a, int64_t lda,
                                       const double _Complex *b, int64_t ldb, double _Complex *c,
                                       int64_t ldc);

/* Triangular solve with many right-hand sides: B = solve(op(A), alpha * B) if side == 'L' else
 * solve(op(A).T, alpha * B.T).T */
LBLAS_API lblas_status lblas_strsm(lblas_lease *lease, char side, char uplo, char trans, char diag,
                                   int64_t m, int64_t n, float alpha, const float *a, int64_t lda,
                                   float *b, int64_t ldb);
LBLAS_API lblas_status lblas_dtrsm(lblas_lease *lease, char side, char uplo, char trans, char diag,
                                   int64_t m, int64_t n, double alpha, const double *a, int64_t lda,
                                   double *b, int64_t ldb);
LBLAS_API lblas_status lblas_ctrsm(lblas_lease *lease, char side, char uplo, char trans, char diag,
                                   int64_t m, int64_t n, float _Complex alpha,
                                   const float _Complex *a, int64_t lda, float _Complex *b,
                                   int64_t ldb);
LBLAS_API lblas_status lblas_ztrsm(lblas_lease *lease, char side, char uplo, char trans, char diag,
                                   int64_t m, int64_t n, double _Complex alpha,
                                   const double _Complex *a, int64_t lda, double _Complex *b,
                                   int64_t ldb);
LBLAS_API lblas_status lblas_strsm_dev(lblas_lease *lease, char side, char uplo, char trans,
                                       char diag, int64_t m, int64_t n, lblas_sscalar alpha,
                                       const float *a, int64_t lda, float *b, int64_t ldb);
LBLAS_API lblas_status lblas_dtrsm_dev(lblas_lease *lease, char side, char uplo, char trans,
                                       char diag, int64_t m, int64_t n, lblas_dscalar alpha,
                                       const double *a, int64_t lda, double *b, int64_t ldb);
LBLAS_API lblas_status lblas_ctrsm_dev(lblas_lease *lease, char side, char uplo, char trans,
                                       char diag, int64_t m, int64_t n, lblas_cscalar alpha,
                                       const float _Complex *a, int64_t lda, float _Complex *b,
                                       int64_t ldb);
LBLAS_API lblas_status lblas_ztrsm_dev(lblas_lease *lease, char side, char uplo, char trans,
                                       char diag, int64_t m, int64_t n, lblas_zscalar alpha,
                                       const double _Complex *a, int64_t lda, double _Complex *b,
                                       int64_t ldb);

/* Matrix sum and transposition: C = alpha * op(A) + beta * op(B) */
LBLAS_API lblas_status lblas_sgeam(lblas_lease *lease, char transa, char transb, int64_t m,
                                   int64_t n, float alpha, const float *a, int64_t lda, float beta,
                                   const float *b, int64_t ldb, float *c, int64_t ldc);
LBLAS_API lblas_status lblas_dgeam(lblas_lease *lease, char transa, char transb, int64_t m,
                                   int64_t n, double alpha, const double *a, int64_t lda,
                                   double beta, const double *b, int64_t ldb, double *c,
                                   int64_t ldc);
LBLAS_API lblas_status lblas_cgeam(lblas_lease *lease, char transa, char transb, int64_t m,
                                   int64_t n, float _Complex alpha, const float _Complex *a,
                                   int64_t lda, float _Complex beta, const float _Complex *b,
                                   int64_t ldb, float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zgeam(lblas_lease *lease, char transa, char transb, int64_t m,
                                   int64_t n, double _Complex alpha, const double _Complex *a,
                                   int64_t lda, double _Complex beta, const double _Complex *b,
                                   int64_t ldb, double _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_sgeam_dev(lblas_lease *lease, char transa, char transb, int64_t m,
                                       int64_t n, lblas_sscalar alpha, const float *a, int64_t lda,
                                       lblas_sscalar beta, const float *b, int64_t ldb, float *c,
                                       int64_t ldc);
LBLAS_API lblas_status lblas_dgeam_dev(lblas_lease *lease, char transa, char transb, int64_t m,
                                       int64_t n, lblas_dscalar alpha, const double *a, int64_t lda,
                                       lblas_dscalar beta, const double *b, int64_t ldb, double *c,
                                       int64_t ldc);
LBLAS_API lblas_status lblas_cgeam_dev(lblas_lease *lease, char transa, char transb, int64_t m,
                                       int64_t n, lblas_cscalar alpha, const float _Complex *a,
                                       int64_t lda, lblas_cscalar beta, const float _Complex *b,
                                       int64_t ldb, float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zgeam_dev(lblas_lease *lease, char transa, char transb, int64_t m,
                                       int64_t n, lblas_zscalar alpha, const double _Complex *a,
                                       int64_t lda, lblas_zscalar beta, const double _Complex *b,
                                       int64_t ldb, double _Complex *c, int64_t ldc);

/* Scaling of rows or columns: C = diagonal(x) @ A if side == 'L' else A @ diagonal(x) */
LBLAS_API lblas_status lblas_sdgmm(lblas_lease *lease, char side, int64_t m, int64_t n,
                                   const float *a, int64_t lda, const float *x, int64_t incx,
                                   float *c, int64_t ldc);
LBLAS_API lblas_status lblas_ddgmm(lblas_lease *lease, char side, int64_t m, int64_t n,
                                   const double *a, int64_t lda, const double *x, int64_t incx,
                                   double *c, int64_t ldc);
LBLAS_API lblas_status lblas_cdgmm(lblas_lease *lease, char side, int64_t m, int64_t n,
                                   const float _Complex *a, int64_t lda, const float _Complex *x,
                                   int64_t incx, float _Complex *c, int64_t ldc);
LBLAS_API lblas_status lblas_zdgmm(lblas_lease *lease, char side, int64_t m, int64_t n,
                                   const double _Complex *a, int64_t lda, const double _Complex *x,
                                   int64_t incx, double _Complex *c, int64_t ldc);

#endif
