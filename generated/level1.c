/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */
#include <leaseblas/routines.h>

#include "checks.h"
#include "core/submit.h"

LB_SHIM submit_iamax(lblas_lease *lease, lb_type type, bool dev, int64_t n, const void *x,
                     int64_t incx, void *result)
{
    lb_call call = {
        .routine = &lb_specs[LB_IAMAX], .type = type, .dev = dev,
        .n = n,
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = result},
    };
    return lb_submit(lease, &call, check_iamax(&call));
}

lblas_status lblas_isamax(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                          int64_t *result)
{
    return submit_iamax(lease, LB_S, false, n, x, incx, result);
}

lblas_status lblas_idamax(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                          int64_t *result)
{
    return submit_iamax(lease, LB_D, false, n, x, incx, result);
}

lblas_status lblas_icamax(lblas_lease *lease, int64_t n, const float _Complex *x, int64_t incx,
                          int64_t *result)
{
    return submit_iamax(lease, LB_C, false, n, x, incx, result);
}

lblas_status lblas_izamax(lblas_lease *lease, int64_t n, const double _Complex *x, int64_t incx,
                          int64_t *result)
{
    return submit_iamax(lease, LB_Z, false, n, x, incx, result);
}

lblas_status lblas_isamax_dev(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                              int64_t *result)
{
    return submit_iamax(lease, LB_S, true, n, x, incx, result);
}

lblas_status lblas_idamax_dev(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                              int64_t *result)
{
    return submit_iamax(lease, LB_D, true, n, x, incx, result);
}

lblas_status lblas_icamax_dev(lblas_lease *lease, int64_t n, const float _Complex *x, int64_t incx,
                              int64_t *result)
{
    return submit_iamax(lease, LB_C, true, n, x, incx, result);
}

lblas_status lblas_izamax_dev(lblas_lease *lease, int64_t n, const double _Complex *x, int64_t incx,
                              int64_t *result)
{
    return submit_iamax(lease, LB_Z, true, n, x, incx, result);
}

LB_SHIM submit_iamin(lblas_lease *lease, lb_type type, bool dev, int64_t n, const void *x,
                     int64_t incx, void *result)
{
    lb_call call = {
        .routine = &lb_specs[LB_IAMIN], .type = type, .dev = dev,
        .n = n,
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = result},
    };
    return lb_submit(lease, &call, check_iamin(&call));
}

lblas_status lblas_isamin(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                          int64_t *result)
{
    return submit_iamin(lease, LB_S, false, n, x, incx, result);
}

lblas_status lblas_idamin(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                          int64_t *result)
{
    return submit_iamin(lease, LB_D, false, n, x, incx, result);
}

lblas_status lblas_icamin(lblas_lease *lease, int64_t n, const float _Complex *x, int64_t incx,
                          int64_t *result)
{
    return submit_iamin(lease, LB_C, false, n, x, incx, result);
}

lblas_status lblas_izamin(lblas_lease *lease, int64_t n, const double _Complex *x, int64_t incx,
                          int64_t *result)
{
    return submit_iamin(lease, LB_Z, false, n, x, incx, result);
}

lblas_status lblas_isamin_dev(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                              int64_t *result)
{
    return submit_iamin(lease, LB_S, true, n, x, incx, result);
}

lblas_status lblas_idamin_dev(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                              int64_t *result)
{
    return submit_iamin(lease, LB_D, true, n, x, incx, result);
}

lblas_status lblas_icamin_dev(lblas_lease *lease, int64_t n, const float _Complex *x, int64_t incx,
                              int64_t *result)
{
    return submit_iamin(lease, LB_C, true, n, x, incx, result);
}

lblas_status lblas_izamin_dev(lblas_lease *lease, int64_t n, const double _Complex *x, int64_t incx,
                              int64_t *result)
{
    return submit_iamin(lease, LB_Z, true, n, x, incx, result);
}

LB_SHIM submit_asum(lblas_lease *lease, lb_type type, bool dev, int64_t n, const void *x,
                    int64_t incx, void *result)
{
    lb_call call = {
        .routine = &lb_specs[LB_ASUM], .type = type, .dev = dev,
        .n = n,
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = result},
    };
    return lb_submit(lease, &call, check_asum(&call));
}

lblas_status lblas_sasum(lblas_lease *lease, int64_t n, const float *x, int64_t incx, float *result)
{
    return submit_asum(lease, LB_S, false, n, x, incx, result);
}

lblas_status lblas_dasum(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                         double *result)
{
    return submit_asum(lease, LB_D, false, n, x, incx, result);
}

lblas_status lblas_scasum(lblas_lease *lease, int64_t n, const float _Complex *x, int64_t incx,
                          float *result)
{
    return submit_asum(lease, LB_C, false, n, x, incx, result);
}

lblas_status lblas_dzasum(lblas_lease *lease, int64_t n, const double _Complex *x, int64_t incx,
                          double *result)
{
    return submit_asum(lease, LB_Z, false, n, x, incx, result);
}

lblas_status lblas_sasum_dev(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                             float *result)
{
    return submit_asum(lease, LB_S, true, n, x, incx, result);
}

lblas_status lblas_dasum_dev(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                             double *result)
{
    return submit_asum(lease, LB_D, true, n, x, incx, result);
}

lblas_status lblas_scasum_dev(lblas_lease *lease, int64_t n, const float _Complex *x, int64_t incx,
                              float *result)
{
    return submit_asum(lease, LB_C, true, n, x, incx, result);
}

lblas_status lblas_dzasum_dev(lblas_lease *lease, int64_t n, const double _Complex *x, int64_t incx,
                              double *result)
{
    return submit_asum(lease, LB_Z, true, n, x, incx, result);
}

LB_SHIM submit_axpy(lblas_lease *lease, lb_type type, bool dev, int64_t n, lb_scalar alpha,
                    const void *x, int64_t incx, void *y, int64_t incy)
{
    lb_call call = {
        .routine = &lb_specs[LB_AXPY], .type = type, .dev = dev,
        .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = y, .ld = incy},
    };
    return lb_submit(lease, &call, check_axpy(&call));
}

lblas_status lblas_saxpy(lblas_lease *lease, int64_t n, float alpha, const float *x, int64_t incx,
                         float *y, int64_t incy)
{
    return submit_axpy(lease, LB_S, false, n, lb_constant(LB_S, alpha), x, incx, y, incy);
}

lblas_status lblas_daxpy(lblas_lease *lease, int64_t n, double alpha, const double *x, int64_t incx,
                         double *y, int64_t incy)
{
    return submit_axpy(lease, LB_D, false, n, lb_constant(LB_D, alpha), x, incx, y, incy);
}

lblas_status lblas_caxpy(lblas_lease *lease, int64_t n, float _Complex alpha,
                         const float _Complex *x, int64_t incx, float _Complex *y, int64_t incy)
{
    return submit_axpy(lease, LB_C, false, n, lb_constant(LB_C, alpha), x, incx, y, incy);
}

lblas_status lblas_zaxpy(lblas_lease *lease, int64_t n, double _Complex alpha,
                         const double _Complex *x, int64_t incx, double _Complex *y, int64_t incy)
{
    return submit_axpy(lease, LB_Z, false, n, lb_constant(LB_Z, alpha), x, incx, y, incy);
}

lblas_status lblas_saxpy_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha, const float *x,
                             int64_t incx, float *y, int64_t incy)
{
    return submit_axpy(lease, LB_S, true, n, LB_QUOTIENT(LB_S, alpha), x, incx, y, incy);
}

lblas_status lblas_daxpy_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha, const double *x,
                             int64_t incx, double *y, int64_t incy)
{
    return submit_axpy(lease, LB_D, true, n, LB_QUOTIENT(LB_D, alpha), x, incx, y, incy);
}

lblas_status lblas_caxpy_dev(lblas_lease *lease, int64_t n, lblas_cscalar alpha,
                             const float _Complex *x, int64_t incx, float _Complex *y, int64_t incy)
{
    return submit_axpy(lease, LB_C, true, n, LB_QUOTIENT(LB_C, alpha), x, incx, y, incy);
}

lblas_status lblas_zaxpy_dev(lblas_lease *lease, int64_t n, lblas_zscalar alpha,
                             const double _Complex *x, int64_t incx, double _Complex *y,
                             int64_t incy)
{
    return submit_axpy(lease, LB_Z, true, n, LB_QUOTIENT(LB_Z, alpha), x, incx, y, incy);
}

LB_SHIM submit_copy(lblas_lease *lease, lb_type type, bool dev, int64_t n, const void *x,
                    int64_t incx, void *y, int64_t incy)
{
    lb_call call = {
        .routine = &lb_specs[LB_COPY], .type = type, .dev = dev,
        .n = n,
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = y, .ld = incy},
    };
    return lb_submit(lease, &call, check_copy(&call));
}

lblas_status lblas_scopy(lblas_lease *lease, int64_t n, const float *x, int64_t incx, float *y,
                         int64_t incy)
{
    return submit_copy(lease, LB_S, false, n, x, incx, y, incy);
}

lblas_status lblas_dcopy(lblas_lease *lease, int64_t n, const double *x, int64_t incx, double *y,
                         int64_t incy)
{
    return submit_copy(lease, LB_D, false, n, x, incx, y, incy);
}

lblas_status lblas_ccopy(lblas_lease *lease, int64_t n, const float _Complex *x, int64_t incx,
                         float _Complex *y, int64_t incy)
{
    return submit_copy(lease, LB_C, false, n, x, incx, y, incy);
}

lblas_status lblas_zcopy(lblas_lease *lease, int64_t n, const double _Complex *x, int64_t incx,
                         double _Complex *y, int64_t incy)
{
    return submit_copy(lease, LB_Z, false, n, x, incx, y, incy);
}

LB_SHIM submit_dot(lblas_lease *lease, lb_type type, bool dev, int64_t n, const void *x,
                   int64_t incx, const void *y, int64_t incy, void *result)
{
    lb_call call = {
        .routine = &lb_specs[LB_DOT], .type = type, .dev = dev,
        .n = n,
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = (void *)y, .ld = incy},
        .operand[2] = {.data = result},
    };
    return lb_submit(lease, &call, check_dot(&call));
}

lblas_status lblas_sdot(lblas_lease *lease, int64_t n, const float *x, int64_t incx, const float *y,
                        int64_t incy, float *result)
{
    return submit_dot(lease, LB_S, false, n, x, incx, y, incy, result);
}

lblas_status lblas_ddot(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                        const double *y, int64_t incy, double *result)
{
    return submit_dot(lease, LB_D, false, n, x, incx, y, incy, result);
}

lblas_status lblas_sdot_dev(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                            const float *y, int64_t incy, float *result)
{
    return submit_dot(lease, LB_S, true, n, x, incx, y, incy, result);
}

lblas_status lblas_ddot_dev(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                            const double *y, int64_t incy, double *result)
{
    return submit_dot(lease, LB_D, true, n, x, incx, y, incy, result);
}

LB_SHIM submit_dotu(lblas_lease *lease, lb_type type, bool dev, int64_t n, const void *x,
                    int64_t incx, const void *y, int64_t incy, void *result)
{
    lb_call call = {
        .routine = &lb_specs[LB_DOTU], .type = type, .dev = dev,
        .n = n,
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = (void *)y, .ld = incy},
        .operand[2] = {.data = result},
    };
    return lb_submit(lease, &call, check_dotu(&call));
}

lblas_status lblas_cdotu(lblas_lease *lease, int64_t n, const float _Complex *x, int64_t incx,
                         const float _Complex *y, int64_t incy, float _Complex *result)
{
    return submit_dotu(lease, LB_C, false, n, x, incx, y, incy, result);
}

lblas_status lblas_zdotu(lblas_lease *lease, int64_t n, const double _Complex *x, int64_t incx,
                         const double _Complex *y, int64_t incy, double _Complex *result)
{
    return submit_dotu(lease, LB_Z, false, n, x, incx, y, incy, result);
}

lblas_status lblas_cdotu_dev(lblas_lease *lease, int64_t n, const float _Complex *x, int64_t incx,
                             const float _Complex *y, int64_t incy, float _Complex *result)
{
    return submit_dotu(lease, LB_C, true, n, x, incx, y, incy, result);
}

lblas_status lblas_zdotu_dev(lblas_lease *lease, int64_t n, const double _Complex *x, int64_t incx,
                             const double _Complex *y, int64_t incy, double _Complex *result)
{
    return submit_dotu(lease, LB_Z, true, n, x, incx, y, incy, result);
}

LB_SHIM submit_dotc(lblas_lease *lease, lb_type type, bool dev, int64_t n, const void *x,
                    int64_t incx, const void *y, int64_t incy, void *result)
{
    lb_call call = {
        .routine = &lb_specs[LB_DOTC], .type = type, .dev = dev,
        .n = n,
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = (void *)y, .ld = incy},
        .operand[2] = {.data = result},
    };
    return lb_submit(lease, &call, check_dotc(&call));
}

lblas_status lblas_cdotc(lblas_lease *lease, int64_t n, const float _Complex *x, int64_t incx,
                         const float _Complex *y, int64_t incy, float _Complex *result)
{
    return submit_dotc(lease, LB_C, false, n, x, incx, y, incy, result);
}

lblas_status lblas_zdotc(lblas_lease *lease, int64_t n, const double _Complex *x, int64_t incx,
                         const double _Complex *y, int64_t incy, double _Complex *result)
{
    return submit_dotc(lease, LB_Z, false, n, x, incx, y, incy, result);
}

lblas_status lblas_cdotc_dev(lblas_lease *lease, int64_t n, const float _Complex *x, int64_t incx,
                             const float _Complex *y, int64_t incy, float _Complex *result)
{
    return submit_dotc(lease, LB_C, true, n, x, incx, y, incy, result);
}

lblas_status lblas_zdotc_dev(lblas_lease *lease, int64_t n, const double _Complex *x, int64_t incx,
                             const double _Complex *y, int64_t incy, double _Complex *result)
{
    return submit_dotc(lease, LB_Z, true, n, x, incx, y, incy, result);
}

LB_SHIM submit_nrm2(lblas_lease *lease, lb_type type, bool dev, int64_t n, const void *x,
                    int64_t incx, void *result)
{
    lb_call call = {
        .routine = &lb_specs[LB_NRM2], .type = type, .dev = dev,
        .n = n,
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = result},
    };
    return lb_submit(lease, &call, check_nrm2(&call));
}

lblas_status lblas_snrm2(lblas_lease *lease, int64_t n, const float *x, int64_t incx, float *result)
{
    return submit_nrm2(lease, LB_S, false, n, x, incx, result);
}

lblas_status lblas_dnrm2(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                         double *result)
{
    return submit_nrm2(lease, LB_D, false, n, x, incx, result);
}

lblas_status lblas_scnrm2(lblas_lease *lease, int64_t n, const float _Complex *x, int64_t incx,
                          float *result)
{
    return submit_nrm2(lease, LB_C, false, n, x, incx, result);
}

lblas_status lblas_dznrm2(lblas_lease *lease, int64_t n, const double _Complex *x, int64_t incx,
                          double *result)
{
    return submit_nrm2(lease, LB_Z, false, n, x, incx, result);
}

lblas_status lblas_snrm2_dev(lblas_lease *lease, int64_t n, const float *x, int64_t incx,
                             float *result)
{
    return submit_nrm2(lease, LB_S, true, n, x, incx, result);
}

lblas_status lblas_dnrm2_dev(lblas_lease *lease, int64_t n, const double *x, int64_t incx,
                             double *result)
{
    return submit_nrm2(lease, LB_D, true, n, x, incx, result);
}

lblas_status lblas_scnrm2_dev(lblas_lease *lease, int64_t n, const float _Complex *x, int64_t incx,
                              float *result)
{
    return submit_nrm2(lease, LB_C, true, n, x, incx, result);
}

lblas_status lblas_dznrm2_dev(lblas_lease *lease, int64_t n, const double _Complex *x, int64_t incx,
                              double *result)
{
    return submit_nrm2(lease, LB_Z, true, n, x, incx, result);
}

LB_SHIM submit_rot(lblas_lease *lease, lb_type type, bool dev, int64_t n, void *x, int64_t incx,
                   void *y, int64_t incy, lb_scalar c, lb_scalar s)
{
    lb_call call = {
        .routine = &lb_specs[LB_ROT], .type = type, .dev = dev,
        .n = n,
        .scalar = {c, s},
        .operand[0] = {.data = x, .ld = incx},
        .operand[1] = {.data = y, .ld = incy},
    };
    return lb_submit(lease, &call, check_rot(&call));
}

lblas_status lblas_srot(lblas_lease *lease, int64_t n, float *x, int64_t incx, float *y,
                        int64_t incy, float c, float s)
{
    return submit_rot(lease, LB_S, false, n, x, incx, y, incy, lb_constant(LB_S, c),
                      lb_constant(LB_S, s));
}

lblas_status lblas_drot(lblas_lease *lease, int64_t n, double *x, int64_t incx, double *y,
                        int64_t incy, double c, double s)
{
    return submit_rot(lease, LB_D, false, n, x, incx, y, incy, lb_constant(LB_D, c),
                      lb_constant(LB_D, s));
}

lblas_status lblas_crot(lblas_lease *lease, int64_t n, float _Complex *x, int64_t incx,
                        float _Complex *y, int64_t incy, float c, float _Complex s)
{
    return submit_rot(lease, LB_C, false, n, x, incx, y, incy, lb_constant(LB_S, c),
                      lb_constant(LB_C, s));
}

lblas_status lblas_zrot(lblas_lease *lease, int64_t n, double _Complex *x, int64_t incx,
                        double _Complex *y, int64_t incy, double c, double _Complex s)
{
    return submit_rot(lease, LB_Z, false, n, x, incx, y, incy, lb_constant(LB_D, c),
                      lb_constant(LB_Z, s));
}

lblas_status lblas_srot_dev(lblas_lease *lease, int64_t n, float *x, int64_t incx, float *y,
                            int64_t incy, lblas_sscalar c, lblas_sscalar s)
{
    return submit_rot(lease, LB_S, true, n, x, incx, y, incy, LB_QUOTIENT(LB_S, c),
                      LB_QUOTIENT(LB_S, s));
}

lblas_status lblas_drot_dev(lblas_lease *lease, int64_t n, double *x, int64_t incx, double *y,
                            int64_t incy, lblas_dscalar c, lblas_dscalar s)
{
    return submit_rot(lease, LB_D, true, n, x, incx, y, incy, LB_QUOTIENT(LB_D, c),
                      LB_QUOTIENT(LB_D, s));
}

lblas_status lblas_crot_dev(lblas_lease *lease, int64_t n, float _Complex *x, int64_t incx,
                            float _Complex *y, int64_t incy, lblas_sscalar c, lblas_cscalar s)
{
    return submit_rot(lease, LB_C, true, n, x, incx, y, incy, LB_QUOTIENT(LB_S, c),
                      LB_QUOTIENT(LB_C, s));
}

lblas_status lblas_zrot_dev(lblas_lease *lease, int64_t n, double _Complex *x, int64_t incx,
                            double _Complex *y, int64_t incy, lblas_dscalar c, lblas_zscalar s)
{
    return submit_rot(lease, LB_Z, true, n, x, incx, y, incy, LB_QUOTIENT(LB_D, c),
                      LB_QUOTIENT(LB_Z, s));
}

LB_SHIM submit_rrot(lblas_lease *lease, lb_type type, bool dev, int64_t n, void *x, int64_t incx,
                    void *y, int64_t incy, lb_scalar c, lb_scalar s)
{
    lb_call call = {
        .routine = &lb_specs[LB_RROT], .type = type, .dev = dev,
        .n = n,
        .scalar = {c, s},
        .operand[0] = {.data = x, .ld = incx},
        .operand[1] = {.data = y, .ld = incy},
    };
    return lb_submit(lease, &call, check_rrot(&call));
}

lblas_status lblas_csrot(lblas_lease *lease, int64_t n, float _Complex *x, int64_t incx,
                         float _Complex *y, int64_t incy, float c, float s)
{
    return submit_rrot(lease, LB_C, false, n, x, incx, y, incy, lb_constant(LB_S, c),
                       lb_constant(LB_S, s));
}

lblas_status lblas_zdrot(lblas_lease *lease, int64_t n, double _Complex *x, int64_t incx,
                         double _Complex *y, int64_t incy, double c, double s)
{
    return submit_rrot(lease, LB_Z, false, n, x, incx, y, incy, lb_constant(LB_D, c),
                       lb_constant(LB_D, s));
}

lblas_status lblas_csrot_dev(lblas_lease *lease, int64_t n, float _Complex *x, int64_t incx,
                             float _Complex *y, int64_t incy, lblas_sscalar c, lblas_sscalar s)
{
    return submit_rrot(lease, LB_C, true, n, x, incx, y, incy, LB_QUOTIENT(LB_S, c),
                       LB_QUOTIENT(LB_S, s));
}

lblas_status lblas_zdrot_dev(lblas_lease *lease, int64_t n, double _Complex *x, int64_t incx,
                             double _Complex *y, int64_t incy, lblas_dscalar c, lblas_dscalar s)
{
    return submit_rrot(lease, LB_Z, true, n, x, incx, y, incy, LB_QUOTIENT(LB_D, c),
                       LB_QUOTIENT(LB_D, s));
}

LB_SHIM submit_rotg(lblas_lease *lease, lb_type type, bool dev, void *a, void *b, void *c, void *s)
{
    lb_call call = {
        .routine = &lb_specs[LB_ROTG], .type = type, .dev = dev,
        .operand[0] = {.data = a},
        .operand[1] = {.data = b},
        .operand[2] = {.data = c},
        .operand[3] = {.data = s},
    };
    return lb_submit(lease, &call, check_rotg(&call));
}

lblas_status lblas_srotg(lblas_lease *lease, float *a, float *b, float *c, float *s)
{
    return submit_rotg(lease, LB_S, false, a, b, c, s);
}

lblas_status lblas_drotg(lblas_lease *lease, double *a, double *b, double *c, double *s)
{
    return submit_rotg(lease, LB_D, false, a, b, c, s);
}

lblas_status lblas_crotg(lblas_lease *lease, float _Complex *a, float _Complex *b, float *c,
                         float _Complex *s)
{
    return submit_rotg(lease, LB_C, false, a, b, c, s);
}

lblas_status lblas_zrotg(lblas_lease *lease, double _Complex *a, double _Complex *b, double *c,
                         double _Complex *s)
{
    return submit_rotg(lease, LB_Z, false, a, b, c, s);
}

lblas_status lblas_srotg_dev(lblas_lease *lease, float *a, float *b, float *c, float *s)
{
    return submit_rotg(lease, LB_S, true, a, b, c, s);
}

lblas_status lblas_drotg_dev(lblas_lease *lease, double *a, double *b, double *c, double *s)
{
    return submit_rotg(lease, LB_D, true, a, b, c, s);
}

lblas_status lblas_crotg_dev(lblas_lease *lease, float _Complex *a, float _Complex *b, float *c,
                             float _Complex *s)
{
    return submit_rotg(lease, LB_C, true, a, b, c, s);
}

lblas_status lblas_zrotg_dev(lblas_lease *lease, double _Complex *a, double _Complex *b, double *c,
                             double _Complex *s)
{
    return submit_rotg(lease, LB_Z, true, a, b, c, s);
}

LB_SHIM submit_rotm(lblas_lease *lease, lb_type type, bool dev, int64_t n, void *x, int64_t incx,
                    void *y, int64_t incy, const void *param)
{
    lb_call call = {
        .routine = &lb_specs[LB_ROTM], .type = type, .dev = dev,
        .n = n,
        .operand[0] = {.data = x, .ld = incx},
        .operand[1] = {.data = y, .ld = incy},
        .operand[2] = {.data = (void *)param},
    };
    return lb_submit(lease, &call, check_rotm(&call));
}

lblas_status lblas_srotm(lblas_lease *lease, int64_t n, float *x, int64_t incx, float *y,
                         int64_t incy, const float *param)
{
    return submit_rotm(lease, LB_S, false, n, x, incx, y, incy, param);
}

lblas_status lblas_drotm(lblas_lease *lease, int64_t n, double *x, int64_t incx, double *y,
                         int64_t incy, const double *param)
{
    return submit_rotm(lease, LB_D, false, n, x, incx, y, incy, param);
}

lblas_status lblas_srotm_dev(lblas_lease *lease, int64_t n, float *x, int64_t incx, float *y,
                             int64_t incy, const float *param)
{
    return submit_rotm(lease, LB_S, true, n, x, incx, y, incy, param);
}

lblas_status lblas_drotm_dev(lblas_lease *lease, int64_t n, double *x, int64_t incx, double *y,
                             int64_t incy, const double *param)
{
    return submit_rotm(lease, LB_D, true, n, x, incx, y, incy, param);
}

LB_SHIM submit_rotmg(lblas_lease *lease, lb_type type, bool dev, void *d1, void *d2, void *x1,
                     const void *y1, void *param)
{
    lb_call call = {
        .routine = &lb_specs[LB_ROTMG], .type = type, .dev = dev,
        .operand[0] = {.data = d1},
        .operand[1] = {.data = d2},
        .operand[2] = {.data = x1},
        .operand[3] = {.data = (void *)y1},
        .operand[4] = {.data = param},
    };
    return lb_submit(lease, &call, check_rotmg(&call));
}

lblas_status lblas_srotmg(lblas_lease *lease, float *d1, float *d2, float *x1, const float *y1,
                          float *param)
{
    return submit_rotmg(lease, LB_S, false, d1, d2, x1, y1, param);
}

lblas_status lblas_drotmg(lblas_lease *lease, double *d1, double *d2, double *x1, const double *y1,
                          double *param)
{
    return submit_rotmg(lease, LB_D, false, d1, d2, x1, y1, param);
}

lblas_status lblas_srotmg_dev(lblas_lease *lease, float *d1, float *d2, float *x1, const float *y1,
                              float *param)
{
    return submit_rotmg(lease, LB_S, true, d1, d2, x1, y1, param);
}

lblas_status lblas_drotmg_dev(lblas_lease *lease, double *d1, double *d2, double *x1,
                              const double *y1, double *param)
{
    return submit_rotmg(lease, LB_D, true, d1, d2, x1, y1, param);
}

LB_SHIM submit_scal(lblas_lease *lease, lb_type type, bool dev, int64_t n, lb_scalar alpha, void *x,
                    int64_t incx)
{
    lb_call call = {
        .routine = &lb_specs[LB_SCAL], .type = type, .dev = dev,
        .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = x, .ld = incx},
    };
    return lb_submit(lease, &call, check_scal(&call));
}

lblas_status lblas_sscal(lblas_lease *lease, int64_t n, float alpha, float *x, int64_t incx)
{
    return submit_scal(lease, LB_S, false, n, lb_constant(LB_S, alpha), x, incx);
}

lblas_status lblas_dscal(lblas_lease *lease, int64_t n, double alpha, double *x, int64_t incx)
{
    return submit_scal(lease, LB_D, false, n, lb_constant(LB_D, alpha), x, incx);
}

lblas_status lblas_cscal(lblas_lease *lease, int64_t n, float _Complex alpha, float _Complex *x,
                         int64_t incx)
{
    return submit_scal(lease, LB_C, false, n, lb_constant(LB_C, alpha), x, incx);
}

lblas_status lblas_zscal(lblas_lease *lease, int64_t n, double _Complex alpha, double _Complex *x,
                         int64_t incx)
{
    return submit_scal(lease, LB_Z, false, n, lb_constant(LB_Z, alpha), x, incx);
}

lblas_status lblas_sscal_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha, float *x,
                             int64_t incx)
{
    return submit_scal(lease, LB_S, true, n, LB_QUOTIENT(LB_S, alpha), x, incx);
}

lblas_status lblas_dscal_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha, double *x,
                             int64_t incx)
{
    return submit_scal(lease, LB_D, true, n, LB_QUOTIENT(LB_D, alpha), x, incx);
}

lblas_status lblas_cscal_dev(lblas_lease *lease, int64_t n, lblas_cscalar alpha, float _Complex *x,
                             int64_t incx)
{
    return submit_scal(lease, LB_C, true, n, LB_QUOTIENT(LB_C, alpha), x, incx);
}

lblas_status lblas_zscal_dev(lblas_lease *lease, int64_t n, lblas_zscalar alpha, double _Complex *x,
                             int64_t incx)
{
    return submit_scal(lease, LB_Z, true, n, LB_QUOTIENT(LB_Z, alpha), x, incx);
}

LB_SHIM submit_rscal(lblas_lease *lease, lb_type type, bool dev, int64_t n, lb_scalar alpha,
                     void *x, int64_t incx)
{
    lb_call call = {
        .routine = &lb_specs[LB_RSCAL], .type = type, .dev = dev,
        .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = x, .ld = incx},
    };
    return lb_submit(lease, &call, check_rscal(&call));
}

lblas_status lblas_csscal(lblas_lease *lease, int64_t n, float alpha, float _Complex *x,
                          int64_t incx)
{
    return submit_rscal(lease, LB_C, false, n, lb_constant(LB_S, alpha), x, incx);
}

lblas_status lblas_zdscal(lblas_lease *lease, int64_t n, double alpha, double _Complex *x,
                          int64_t incx)
{
    return submit_rscal(lease, LB_Z, false, n, lb_constant(LB_D, alpha), x, incx);
}

lblas_status lblas_csscal_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha, float _Complex *x,
                              int64_t incx)
{
    return submit_rscal(lease, LB_C, true, n, LB_QUOTIENT(LB_S, alpha), x, incx);
}

lblas_status lblas_zdscal_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha,
                              double _Complex *x, int64_t incx)
{
    return submit_rscal(lease, LB_Z, true, n, LB_QUOTIENT(LB_D, alpha), x, incx);
}

LB_SHIM submit_swap(lblas_lease *lease, lb_type type, bool dev, int64_t n, void *x, int64_t incx,
                    void *y, int64_t incy)
{
    lb_call call = {
        .routine = &lb_specs[LB_SWAP], .type = type, .dev = dev,
        .n = n,
        .operand[0] = {.data = x, .ld = incx},
        .operand[1] = {.data = y, .ld = incy},
    };
    return lb_submit(lease, &call, check_swap(&call));
}

lblas_status lblas_sswap(lblas_lease *lease, int64_t n, float *x, int64_t incx, float *y,
                         int64_t incy)
{
    return submit_swap(lease, LB_S, false, n, x, incx, y, incy);
}

lblas_status lblas_dswap(lblas_lease *lease, int64_t n, double *x, int64_t incx, double *y,
                         int64_t incy)
{
    return submit_swap(lease, LB_D, false, n, x, incx, y, incy);
}

lblas_status lblas_cswap(lblas_lease *lease, int64_t n, float _Complex *x, int64_t incx,
                         float _Complex *y, int64_t incy)
{
    return submit_swap(lease, LB_C, false, n, x, incx, y, incy);
}

lblas_status lblas_zswap(lblas_lease *lease, int64_t n, double _Complex *x, int64_t incx,
                         double _Complex *y, int64_t incy)
{
    return submit_swap(lease, LB_Z, false, n, x, incx, y, incy);
}

LB_SHIM submit_axpby(lblas_lease *lease, lb_type type, bool dev, int64_t n, lb_scalar alpha,
                     const void *x, int64_t incx, lb_scalar beta, void *y, int64_t incy)
{
    lb_call call = {
        .routine = &lb_specs[LB_AXPBY], .type = type, .dev = dev,
        .n = n,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = y, .ld = incy},
    };
    return lb_submit(lease, &call, check_axpby(&call));
}

lblas_status lblas_saxpby(lblas_lease *lease, int64_t n, float alpha, const float *x, int64_t incx,
                          float beta, float *y, int64_t incy)
{
    return submit_axpby(lease, LB_S, false, n, lb_constant(LB_S, alpha), x, incx,
                        lb_constant(LB_S, beta), y, incy);
}

lblas_status lblas_daxpby(lblas_lease *lease, int64_t n, double alpha, const double *x,
                          int64_t incx, double beta, double *y, int64_t incy)
{
    return submit_axpby(lease, LB_D, false, n, lb_constant(LB_D, alpha), x, incx,
                        lb_constant(LB_D, beta), y, incy);
}

lblas_status lblas_caxpby(lblas_lease *lease, int64_t n, float _Complex alpha,
                          const float _Complex *x, int64_t incx, float _Complex beta,
                          float _Complex *y, int64_t incy)
{
    return submit_axpby(lease, LB_C, false, n, lb_constant(LB_C, alpha), x, incx,
                        lb_constant(LB_C, beta), y, incy);
}

lblas_status lblas_zaxpby(lblas_lease *lease, int64_t n, double _Complex alpha,
                          const double _Complex *x, int64_t incx, double _Complex beta,
                          double _Complex *y, int64_t incy)
{
    return submit_axpby(lease, LB_Z, false, n, lb_constant(LB_Z, alpha), x, incx,
                        lb_constant(LB_Z, beta), y, incy);
}

lblas_status lblas_saxpby_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha, const float *x,
                              int64_t incx, lblas_sscalar beta, float *y, int64_t incy)
{
    return submit_axpby(lease, LB_S, true, n, LB_QUOTIENT(LB_S, alpha), x, incx,
                        LB_QUOTIENT(LB_S, beta), y, incy);
}

lblas_status lblas_daxpby_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha, const double *x,
                              int64_t incx, lblas_dscalar beta, double *y, int64_t incy)
{
    return submit_axpby(lease, LB_D, true, n, LB_QUOTIENT(LB_D, alpha), x, incx,
                        LB_QUOTIENT(LB_D, beta), y, incy);
}

lblas_status lblas_caxpby_dev(lblas_lease *lease, int64_t n, lblas_cscalar alpha,
                              const float _Complex *x, int64_t incx, lblas_cscalar beta,
                              float _Complex *y, int64_t incy)
{
    return submit_axpby(lease, LB_C, true, n, LB_QUOTIENT(LB_C, alpha), x, incx,
                        LB_QUOTIENT(LB_C, beta), y, incy);
}

lblas_status lblas_zaxpby_dev(lblas_lease *lease, int64_t n, lblas_zscalar alpha,
                              const double _Complex *x, int64_t incx, lblas_zscalar beta,
                              double _Complex *y, int64_t incy)
{
    return submit_axpby(lease, LB_Z, true, n, LB_QUOTIENT(LB_Z, alpha), x, incx,
                        LB_QUOTIENT(LB_Z, beta), y, incy);
}

LB_SHIM submit_hadamard(lblas_lease *lease, lb_type type, bool dev, int64_t n, lb_scalar alpha,
                        const void *x, int64_t incx, const void *y, int64_t incy, lb_scalar beta,
                        void *z, int64_t incz)
{
    lb_call call = {
        .routine = &lb_specs[LB_HADAMARD], .type = type, .dev = dev,
        .n = n,
        .scalar = {alpha, beta},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = (void *)y, .ld = incy},
        .operand[2] = {.data = z, .ld = incz},
    };
    return lb_submit(lease, &call, check_hadamard(&call));
}

lblas_status lblas_shadamard(lblas_lease *lease, int64_t n, float alpha, const float *x,
                             int64_t incx, const float *y, int64_t incy, float beta, float *z,
                             int64_t incz)
{
    return submit_hadamard(lease, LB_S, false, n, lb_constant(LB_S, alpha), x, incx, y, incy,
                           lb_constant(LB_S, beta), z, incz);
}

lblas_status lblas_dhadamard(lblas_lease *lease, int64_t n, double alpha, const double *x,
                             int64_t incx, const double *y, int64_t incy, double beta, double *z,
                             int64_t incz)
{
    return submit_hadamard(lease, LB_D, false, n, lb_constant(LB_D, alpha), x, incx, y, incy,
                           lb_constant(LB_D, beta), z, incz);
}

lblas_status lblas_chadamard(lblas_lease *lease, int64_t n, float _Complex alpha,
                             const float _Complex *x, int64_t incx, const float _Complex *y,
                             int64_t incy, float _Complex beta, float _Complex *z, int64_t incz)
{
    return submit_hadamard(lease, LB_C, false, n, lb_constant(LB_C, alpha), x, incx, y, incy,
                           lb_constant(LB_C, beta), z, incz);
}

lblas_status lblas_zhadamard(lblas_lease *lease, int64_t n, double _Complex alpha,
                             const double _Complex *x, int64_t incx, const double _Complex *y,
                             int64_t incy, double _Complex beta, double _Complex *z, int64_t incz)
{
    return submit_hadamard(lease, LB_Z, false, n, lb_constant(LB_Z, alpha), x, incx, y, incy,
                           lb_constant(LB_Z, beta), z, incz);
}

lblas_status lblas_shadamard_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha, const float *x,
                                 int64_t incx, const float *y, int64_t incy, lblas_sscalar beta,
                                 float *z, int64_t incz)
{
    return submit_hadamard(lease, LB_S, true, n, LB_QUOTIENT(LB_S, alpha), x, incx, y, incy,
                           LB_QUOTIENT(LB_S, beta), z, incz);
}

lblas_status lblas_dhadamard_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha,
                                 const double *x, int64_t incx, const double *y, int64_t incy,
                                 lblas_dscalar beta, double *z, int64_t incz)
{
    return submit_hadamard(lease, LB_D, true, n, LB_QUOTIENT(LB_D, alpha), x, incx, y, incy,
                           LB_QUOTIENT(LB_D, beta), z, incz);
}

lblas_status lblas_chadamard_dev(lblas_lease *lease, int64_t n, lblas_cscalar alpha,
                                 const float _Complex *x, int64_t incx, const float _Complex *y,
                                 int64_t incy, lblas_cscalar beta, float _Complex *z, int64_t incz)
{
    return submit_hadamard(lease, LB_C, true, n, LB_QUOTIENT(LB_C, alpha), x, incx, y, incy,
                           LB_QUOTIENT(LB_C, beta), z, incz);
}

lblas_status lblas_zhadamard_dev(lblas_lease *lease, int64_t n, lblas_zscalar alpha,
                                 const double _Complex *x, int64_t incx, const double _Complex *y,
                                 int64_t incy, lblas_zscalar beta, double _Complex *z, int64_t incz)
{
    return submit_hadamard(lease, LB_Z, true, n, LB_QUOTIENT(LB_Z, alpha), x, incx, y, incy,
                           LB_QUOTIENT(LB_Z, beta), z, incz);
}

LB_SHIM submit_axpy_dotc(lblas_lease *lease, lb_type type, bool dev, int64_t n, lb_scalar alpha,
                         const void *x, int64_t incx, void *y, int64_t incy, const void *z,
                         int64_t incz, void *result)
{
    lb_call call = {
        .routine = &lb_specs[LB_AXPY_DOTC], .type = type, .dev = dev,
        .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = y, .ld = incy},
        .operand[2] = {.data = (void *)z, .ld = incz},
        .operand[3] = {.data = result},
    };
    return lb_submit(lease, &call, check_axpy_dotc(&call));
}

lblas_status lblas_saxpy_dot(lblas_lease *lease, int64_t n, float alpha, const float *x,
                             int64_t incx, float *y, int64_t incy, const float *z, int64_t incz,
                             float *result)
{
    return submit_axpy_dotc(lease, LB_S, false, n, lb_constant(LB_S, alpha), x, incx, y, incy, z,
                            incz, result);
}

lblas_status lblas_daxpy_dot(lblas_lease *lease, int64_t n, double alpha, const double *x,
                             int64_t incx, double *y, int64_t incy, const double *z, int64_t incz,
                             double *result)
{
    return submit_axpy_dotc(lease, LB_D, false, n, lb_constant(LB_D, alpha), x, incx, y, incy, z,
                            incz, result);
}

lblas_status lblas_caxpy_dotc(lblas_lease *lease, int64_t n, float _Complex alpha,
                              const float _Complex *x, int64_t incx, float _Complex *y,
                              int64_t incy, const float _Complex *z, int64_t incz,
                              float _Complex *result)
{
    return submit_axpy_dotc(lease, LB_C, false, n, lb_constant(LB_C, alpha), x, incx, y, incy, z,
                            incz, result);
}

lblas_status lblas_zaxpy_dotc(lblas_lease *lease, int64_t n, double _Complex alpha,
                              const double _Complex *x, int64_t incx, double _Complex *y,
                              int64_t incy, const double _Complex *z, int64_t incz,
                              double _Complex *result)
{
    return submit_axpy_dotc(lease, LB_Z, false, n, lb_constant(LB_Z, alpha), x, incx, y, incy, z,
                            incz, result);
}

lblas_status lblas_saxpy_dot_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha, const float *x,
                                 int64_t incx, float *y, int64_t incy, const float *z, int64_t incz,
                                 float *result)
{
    return submit_axpy_dotc(lease, LB_S, true, n, LB_QUOTIENT(LB_S, alpha), x, incx, y, incy, z,
                            incz, result);
}

lblas_status lblas_daxpy_dot_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha,
                                 const double *x, int64_t incx, double *y, int64_t incy,
                                 const double *z, int64_t incz, double *result)
{
    return submit_axpy_dotc(lease, LB_D, true, n, LB_QUOTIENT(LB_D, alpha), x, incx, y, incy, z,
                            incz, result);
}

lblas_status lblas_caxpy_dotc_dev(lblas_lease *lease, int64_t n, lblas_cscalar alpha,
                                  const float _Complex *x, int64_t incx, float _Complex *y,
                                  int64_t incy, const float _Complex *z, int64_t incz,
                                  float _Complex *result)
{
    return submit_axpy_dotc(lease, LB_C, true, n, LB_QUOTIENT(LB_C, alpha), x, incx, y, incy, z,
                            incz, result);
}

lblas_status lblas_zaxpy_dotc_dev(lblas_lease *lease, int64_t n, lblas_zscalar alpha,
                                  const double _Complex *x, int64_t incx, double _Complex *y,
                                  int64_t incy, const double _Complex *z, int64_t incz,
                                  double _Complex *result)
{
    return submit_axpy_dotc(lease, LB_Z, true, n, LB_QUOTIENT(LB_Z, alpha), x, incx, y, incy, z,
                            incz, result);
}

LB_SHIM submit_axpy_nrm2(lblas_lease *lease, lb_type type, bool dev, int64_t n, lb_scalar alpha,
                         const void *x, int64_t incx, void *y, int64_t incy, void *result)
{
    lb_call call = {
        .routine = &lb_specs[LB_AXPY_NRM2], .type = type, .dev = dev,
        .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)x, .ld = incx},
        .operand[1] = {.data = y, .ld = incy},
        .operand[2] = {.data = result},
    };
    return lb_submit(lease, &call, check_axpy_nrm2(&call));
}

lblas_status lblas_saxpy_nrm2(lblas_lease *lease, int64_t n, float alpha, const float *x,
                              int64_t incx, float *y, int64_t incy, float *result)
{
    return submit_axpy_nrm2(lease, LB_S, false, n, lb_constant(LB_S, alpha), x, incx, y, incy,
                            result);
}

lblas_status lblas_daxpy_nrm2(lblas_lease *lease, int64_t n, double alpha, const double *x,
                              int64_t incx, double *y, int64_t incy, double *result)
{
    return submit_axpy_nrm2(lease, LB_D, false, n, lb_constant(LB_D, alpha), x, incx, y, incy,
                            result);
}

lblas_status lblas_caxpy_nrm2(lblas_lease *lease, int64_t n, float _Complex alpha,
                              const float _Complex *x, int64_t incx, float _Complex *y,
                              int64_t incy, float *result)
{
    return submit_axpy_nrm2(lease, LB_C, false, n, lb_constant(LB_C, alpha), x, incx, y, incy,
                            result);
}

lblas_status lblas_zaxpy_nrm2(lblas_lease *lease, int64_t n, double _Complex alpha,
                              const double _Complex *x, int64_t incx, double _Complex *y,
                              int64_t incy, double *result)
{
    return submit_axpy_nrm2(lease, LB_Z, false, n, lb_constant(LB_Z, alpha), x, incx, y, incy,
                            result);
}

lblas_status lblas_saxpy_nrm2_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha,
                                  const float *x, int64_t incx, float *y, int64_t incy,
                                  float *result)
{
    return submit_axpy_nrm2(lease, LB_S, true, n, LB_QUOTIENT(LB_S, alpha), x, incx, y, incy,
                            result);
}

lblas_status lblas_daxpy_nrm2_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha,
                                  const double *x, int64_t incx, double *y, int64_t incy,
                                  double *result)
{
    return submit_axpy_nrm2(lease, LB_D, true, n, LB_QUOTIENT(LB_D, alpha), x, incx, y, incy,
                            result);
}

lblas_status lblas_caxpy_nrm2_dev(lblas_lease *lease, int64_t n, lblas_cscalar alpha,
                                  const float _Complex *x, int64_t incx, float _Complex *y,
                                  int64_t incy, float *result)
{
    return submit_axpy_nrm2(lease, LB_C, true, n, LB_QUOTIENT(LB_C, alpha), x, incx, y, incy,
                            result);
}

lblas_status lblas_zaxpy_nrm2_dev(lblas_lease *lease, int64_t n, lblas_zscalar alpha,
                                  const double _Complex *x, int64_t incx, double _Complex *y,
                                  int64_t incy, double *result)
{
    return submit_axpy_nrm2(lease, LB_Z, true, n, LB_QUOTIENT(LB_Z, alpha), x, incx, y, incy,
                            result);
}

LB_SHIM submit_axpy2_dotc(lblas_lease *lease, lb_type type, bool dev, int64_t n, lb_scalar alpha,
                          const void *p, int64_t incp, void *x, int64_t incx, const void *q,
                          int64_t incq, void *r, int64_t incr, const void *z, int64_t incz,
                          void *result)
{
    lb_call call = {
        .routine = &lb_specs[LB_AXPY2_DOTC], .type = type, .dev = dev,
        .n = n,
        .scalar = {alpha},
        .operand[0] = {.data = (void *)p, .ld = incp},
        .operand[1] = {.data = x, .ld = incx},
        .operand[2] = {.data = (void *)q, .ld = incq},
        .operand[3] = {.data = r, .ld = incr},
        .operand[4] = {.data = (void *)z, .ld = incz},
        .operand[5] = {.data = result},
    };
    return lb_submit(lease, &call, check_axpy2_dotc(&call));
}

lblas_status lblas_saxpy2_dot(lblas_lease *lease, int64_t n, float alpha, const float *p,
                              int64_t incp, float *x, int64_t incx, const float *q, int64_t incq,
                              float *r, int64_t incr, const float *z, int64_t incz, float *result)
{
    return submit_axpy2_dotc(lease, LB_S, false, n, lb_constant(LB_S, alpha), p, incp, x, incx, q,
                             incq, r, incr, z, incz, result);
}

lblas_status lblas_daxpy2_dot(lblas_lease *lease, int64_t n, double alpha, const double *p,
                              int64_t incp, double *x, int64_t incx, const double *q, int64_t incq,
                              double *r, int64_t incr, const double *z, int64_t incz,
                              double *result)
{
    return submit_axpy2_dotc(lease, LB_D, false, n, lb_constant(LB_D, alpha), p, incp, x, incx, q,
                             incq, r, incr, z, incz, result);
}

lblas_status lblas_caxpy2_dotc(lblas_lease *lease, int64_t n, float _Complex alpha,
                               const float _Complex *p, int64_t incp, float _Complex *x,
                               int64_t incx, const float _Complex *q, int64_t incq,
                               float _Complex *r, int64_t incr, const float _Complex *z,
                               int64_t incz, float _Complex *result)
{
    return submit_axpy2_dotc(lease, LB_C, false, n, lb_constant(LB_C, alpha), p, incp, x, incx, q,
                             incq, r, incr, z, incz, result);
}

lblas_status lblas_zaxpy2_dotc(lblas_lease *lease, int64_t n, double _Complex alpha,
                               const double _Complex *p, int64_t incp, double _Complex *x,
                               int64_t incx, const double _Complex *q, int64_t incq,
                               double _Complex *r, int64_t incr, const double _Complex *z,
                               int64_t incz, double _Complex *result)
{
    return submit_axpy2_dotc(lease, LB_Z, false, n, lb_constant(LB_Z, alpha), p, incp, x, incx, q,
                             incq, r, incr, z, incz, result);
}

lblas_status lblas_saxpy2_dot_dev(lblas_lease *lease, int64_t n, lblas_sscalar alpha,
                                  const float *p, int64_t incp, float *x, int64_t incx,
                                  const float *q, int64_t incq, float *r, int64_t incr,
                                  const float *z, int64_t incz, float *result)
{
    return submit_axpy2_dotc(lease, LB_S, true, n, LB_QUOTIENT(LB_S, alpha), p, incp, x, incx, q,
                             incq, r, incr, z, incz, result);
}

lblas_status lblas_daxpy2_dot_dev(lblas_lease *lease, int64_t n, lblas_dscalar alpha,
                                  const double *p, int64_t incp, double *x, int64_t incx,
                                  const double *q, int64_t incq, double *r, int64_t incr,
                                  const double *z, int64_t incz, double *result)
{
    return submit_axpy2_dotc(lease, LB_D, true, n, LB_QUOTIENT(LB_D, alpha), p, incp, x, incx, q,
                             incq, r, incr, z, incz, result);
}

lblas_status lblas_caxpy2_dotc_dev(lblas_lease *lease, int64_t n, lblas_cscalar alpha,
                                   const float _Complex *p, int64_t incp, float _Complex *x,
                                   int64_t incx, const float _Complex *q, int64_t incq,
                                   float _Complex *r, int64_t incr, const float _Complex *z,
                                   int64_t incz, float _Complex *result)
{
    return submit_axpy2_dotc(lease, LB_C, true, n, LB_QUOTIENT(LB_C, alpha), p, incp, x, incx, q,
                             incq, r, incr, z, incz, result);
}

lblas_status lblas_zaxpy2_dotc_dev(lblas_lease *lease, int64_t n, lblas_zscalar alpha,
                                   const double _Complex *p, int64_t incp, double _Complex *x,
                                   int64_t incx, const double _Complex *q, int64_t incq,
                                   double _Complex *r, int64_t incr, const double _Complex *z,
                                   int64_t incz, double _Complex *result)
{
    return submit_axpy2_dotc(lease, LB_Z, true, n, LB_QUOTIENT(LB_Z, alpha), p, incp, x, incx, q,
                             incq, r, incr, z, incz, result);
}

LB_SHIM submit_normalize(lblas_lease *lease, lb_type type, bool dev, int64_t n, void *x,
                         int64_t incx, void *result)
{
    lb_call call = {
        .routine = &lb_specs[LB_NORMALIZE], .type = type, .dev = dev,
        .n = n,
        .operand[0] = {.data = x, .ld = incx},
        .operand[1] = {.data = result},
    };
    return lb_submit(lease, &call, check_normalize(&call));
}

lblas_status lblas_snormalize(lblas_lease *lease, int64_t n, float *x, int64_t incx, float *result)
{
    return submit_normalize(lease, LB_S, false, n, x, incx, result);
}

lblas_status lblas_dnormalize(lblas_lease *lease, int64_t n, double *x, int64_t incx,
                              double *result)
{
    return submit_normalize(lease, LB_D, false, n, x, incx, result);
}

lblas_status lblas_cnormalize(lblas_lease *lease, int64_t n, float _Complex *x, int64_t incx,
                              float *result)
{
    return submit_normalize(lease, LB_C, false, n, x, incx, result);
}

lblas_status lblas_znormalize(lblas_lease *lease, int64_t n, double _Complex *x, int64_t incx,
                              double *result)
{
    return submit_normalize(lease, LB_Z, false, n, x, incx, result);
}

lblas_status lblas_snormalize_dev(lblas_lease *lease, int64_t n, float *x, int64_t incx,
                                  float *result)
{
    return submit_normalize(lease, LB_S, true, n, x, incx, result);
}

lblas_status lblas_dnormalize_dev(lblas_lease *lease, int64_t n, double *x, int64_t incx,
                                  double *result)
{
    return submit_normalize(lease, LB_D, true, n, x, incx, result);
}

lblas_status lblas_cnormalize_dev(lblas_lease *lease, int64_t n, float _Complex *x, int64_t incx,
                                  float *result)
{
    return submit_normalize(lease, LB_C, true, n, x, incx, result);
}

lblas_status lblas_znormalize_dev(lblas_lease *lease, int64_t n, double _Complex *x, int64_t incx,
                                  double *result)
{
    return submit_normalize(lease, LB_Z, true, n, x, incx, result);
}
