/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */
#include <leaseblas.h>

#include "harness/catalog.h"
#include "harness/reference.h"

static lblas_status invoke_isamax(lblas_lease *lease, const lb_call *call)
{
    return lblas_isamax(lease, call->n, call->operand[0].data, call->operand[0].ld,
                        call->operand[1].data);
}

static lblas_status invoke_idamax(lblas_lease *lease, const lb_call *call)
{
    return lblas_idamax(lease, call->n, call->operand[0].data, call->operand[0].ld,
                        call->operand[1].data);
}

static lblas_status invoke_icamax(lblas_lease *lease, const lb_call *call)
{
    return lblas_icamax(lease, call->n, call->operand[0].data, call->operand[0].ld,
                        call->operand[1].data);
}

static lblas_status invoke_izamax(lblas_lease *lease, const lb_call *call)
{
    return lblas_izamax(lease, call->n, call->operand[0].data, call->operand[0].ld,
                        call->operand[1].data);
}

static lblas_status invoke_isamax_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_isamax_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

static lblas_status invoke_idamax_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_idamax_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

static lblas_status invoke_icamax_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_icamax_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

static lblas_status invoke_izamax_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_izamax_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

/* result = iamax(x) */
static void formula_iamax(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *x = ref_operand(scope, &call->operand[0]);
    result[1] = ref_iamax(x);
}

static lblas_status invoke_isamin(lblas_lease *lease, const lb_call *call)
{
    return lblas_isamin(lease, call->n, call->operand[0].data, call->operand[0].ld,
                        call->operand[1].data);
}

static lblas_status invoke_idamin(lblas_lease *lease, const lb_call *call)
{
    return lblas_idamin(lease, call->n, call->operand[0].data, call->operand[0].ld,
                        call->operand[1].data);
}

static lblas_status invoke_icamin(lblas_lease *lease, const lb_call *call)
{
    return lblas_icamin(lease, call->n, call->operand[0].data, call->operand[0].ld,
                        call->operand[1].data);
}

static lblas_status invoke_izamin(lblas_lease *lease, const lb_call *call)
{
    return lblas_izamin(lease, call->n, call->operand[0].data, call->operand[0].ld,
                        call->operand[1].data);
}

static lblas_status invoke_isamin_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_isamin_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

static lblas_status invoke_idamin_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_idamin_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

static lblas_status invoke_icamin_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_icamin_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

static lblas_status invoke_izamin_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_izamin_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

/* result = iamin(x) */
static void formula_iamin(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *x = ref_operand(scope, &call->operand[0]);
    result[1] = ref_iamin(x);
}

static lblas_status invoke_sasum(lblas_lease *lease, const lb_call *call)
{
    return lblas_sasum(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data);
}

static lblas_status invoke_dasum(lblas_lease *lease, const lb_call *call)
{
    return lblas_dasum(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data);
}

static lblas_status invoke_scasum(lblas_lease *lease, const lb_call *call)
{
    return lblas_scasum(lease, call->n, call->operand[0].data, call->operand[0].ld,
                        call->operand[1].data);
}

static lblas_status invoke_dzasum(lblas_lease *lease, const lb_call *call)
{
    return lblas_dzasum(lease, call->n, call->operand[0].data, call->operand[0].ld,
                        call->operand[1].data);
}

static lblas_status invoke_sasum_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_sasum_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static lblas_status invoke_dasum_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dasum_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static lblas_status invoke_scasum_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_scasum_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

static lblas_status invoke_dzasum_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dzasum_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

/* result = asum(x) */
static void formula_asum(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *x = ref_operand(scope, &call->operand[0]);
    result[1] = ref_asum(x);
}

static lblas_status invoke_saxpy(lblas_lease *lease, const lb_call *call)
{
    return lblas_saxpy(lease, call->n, as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_daxpy(lblas_lease *lease, const lb_call *call)
{
    return lblas_daxpy(lease, call->n, as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_caxpy(lblas_lease *lease, const lb_call *call)
{
    return lblas_caxpy(lease, call->n, as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_zaxpy(lblas_lease *lease, const lb_call *call)
{
    return lblas_zaxpy(lease, call->n, as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_saxpy_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_saxpy_dev(lease, call->n, as_sscalar(&call->scalar[0]), call->operand[0].data,
                           call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_daxpy_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_daxpy_dev(lease, call->n, as_dscalar(&call->scalar[0]), call->operand[0].data,
                           call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_caxpy_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_caxpy_dev(lease, call->n, as_cscalar(&call->scalar[0]), call->operand[0].data,
                           call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_zaxpy_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zaxpy_dev(lease, call->n, as_zscalar(&call->scalar[0]), call->operand[0].data,
                           call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

/* y = alpha * x + y */
static void formula_axpy(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    result[1] = ref_sum(ref_times(alpha, x), y);
}

static lblas_status invoke_scopy(lblas_lease *lease, const lb_call *call)
{
    return lblas_scopy(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_dcopy(lblas_lease *lease, const lb_call *call)
{
    return lblas_dcopy(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_ccopy(lblas_lease *lease, const lb_call *call)
{
    return lblas_ccopy(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_zcopy(lblas_lease *lease, const lb_call *call)
{
    return lblas_zcopy(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld);
}

/* y = x */
static void formula_copy(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *x = ref_operand(scope, &call->operand[0]);
    result[1] = x;
}

static lblas_status invoke_sdot(lblas_lease *lease, const lb_call *call)
{
    return lblas_sdot(lease, call->n, call->operand[0].data, call->operand[0].ld,
                      call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_ddot(lblas_lease *lease, const lb_call *call)
{
    return lblas_ddot(lease, call->n, call->operand[0].data, call->operand[0].ld,
                      call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_sdot_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_sdot_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_ddot_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_ddot_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

/* result = x.T @ y */
static void formula_dot(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    result[2] = ref_product(ref_transpose(x), y);
}

static lblas_status invoke_cdotu(lblas_lease *lease, const lb_call *call)
{
    return lblas_cdotu(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_zdotu(lblas_lease *lease, const lb_call *call)
{
    return lblas_zdotu(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_cdotu_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_cdotu_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_zdotu_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zdotu_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

/* result = x.T @ y */
static void formula_dotu(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    result[2] = ref_product(ref_transpose(x), y);
}

static lblas_status invoke_cdotc(lblas_lease *lease, const lb_call *call)
{
    return lblas_cdotc(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_zdotc(lblas_lease *lease, const lb_call *call)
{
    return lblas_zdotc(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_cdotc_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_cdotc_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_zdotc_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zdotc_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

/* result = x.H @ y */
static void formula_dotc(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    result[2] = ref_product(ref_adjoint(x), y);
}

static lblas_status invoke_snrm2(lblas_lease *lease, const lb_call *call)
{
    return lblas_snrm2(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data);
}

static lblas_status invoke_dnrm2(lblas_lease *lease, const lb_call *call)
{
    return lblas_dnrm2(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data);
}

static lblas_status invoke_scnrm2(lblas_lease *lease, const lb_call *call)
{
    return lblas_scnrm2(lease, call->n, call->operand[0].data, call->operand[0].ld,
                        call->operand[1].data);
}

static lblas_status invoke_dznrm2(lblas_lease *lease, const lb_call *call)
{
    return lblas_dznrm2(lease, call->n, call->operand[0].data, call->operand[0].ld,
                        call->operand[1].data);
}

static lblas_status invoke_snrm2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_snrm2_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static lblas_status invoke_dnrm2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dnrm2_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static lblas_status invoke_scnrm2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_scnrm2_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

static lblas_status invoke_dznrm2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dznrm2_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

/* result = nrm2(x) */
static void formula_nrm2(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *x = ref_operand(scope, &call->operand[0]);
    result[1] = ref_nrm2(x);
}

static lblas_status invoke_srot(lblas_lease *lease, const lb_call *call)
{
    return lblas_srot(lease, call->n, call->operand[0].data, call->operand[0].ld,
                      call->operand[1].data, call->operand[1].ld,
                      as_sscalar(&call->scalar[0]).factor, as_sscalar(&call->scalar[1]).factor);
}

static lblas_status invoke_drot(lblas_lease *lease, const lb_call *call)
{
    return lblas_drot(lease, call->n, call->operand[0].data, call->operand[0].ld,
                      call->operand[1].data, call->operand[1].ld,
                      as_dscalar(&call->scalar[0]).factor, as_dscalar(&call->scalar[1]).factor);
}

static lblas_status invoke_crot(lblas_lease *lease, const lb_call *call)
{
    return lblas_crot(lease, call->n, call->operand[0].data, call->operand[0].ld,
                      call->operand[1].data, call->operand[1].ld,
                      as_sscalar(&call->scalar[0]).factor, as_cscalar(&call->scalar[1]).factor);
}

static lblas_status invoke_zrot(lblas_lease *lease, const lb_call *call)
{
    return lblas_zrot(lease, call->n, call->operand[0].data, call->operand[0].ld,
                      call->operand[1].data, call->operand[1].ld,
                      as_dscalar(&call->scalar[0]).factor, as_zscalar(&call->scalar[1]).factor);
}

static lblas_status invoke_srot_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_srot_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, as_sscalar(&call->scalar[0]),
                          as_sscalar(&call->scalar[1]));
}

static lblas_status invoke_drot_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_drot_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, as_dscalar(&call->scalar[0]),
                          as_dscalar(&call->scalar[1]));
}

static lblas_status invoke_crot_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_crot_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, as_sscalar(&call->scalar[0]),
                          as_cscalar(&call->scalar[1]));
}

static lblas_status invoke_zrot_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zrot_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, as_dscalar(&call->scalar[0]),
                          as_zscalar(&call->scalar[1]));
}

/* x, y = c * x + s * y, c * y - conj(s) * x */
static void formula_rot(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *c = ref_scalar(scope, &call->scalar[0]);
    const ref *s = ref_scalar(scope, &call->scalar[1]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    result[0] = ref_sum(ref_times(c, x), ref_times(s, y));
    result[1] = ref_difference(ref_times(c, y), ref_times(ref_conj(s), x));
}

static lblas_status invoke_csrot(lblas_lease *lease, const lb_call *call)
{
    return lblas_csrot(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld,
                       as_sscalar(&call->scalar[0]).factor, as_sscalar(&call->scalar[1]).factor);
}

static lblas_status invoke_zdrot(lblas_lease *lease, const lb_call *call)
{
    return lblas_zdrot(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld,
                       as_dscalar(&call->scalar[0]).factor, as_dscalar(&call->scalar[1]).factor);
}

static lblas_status invoke_csrot_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_csrot_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_sscalar(&call->scalar[0]),
                           as_sscalar(&call->scalar[1]));
}

static lblas_status invoke_zdrot_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zdrot_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_dscalar(&call->scalar[0]),
                           as_dscalar(&call->scalar[1]));
}

/* x, y = c * x + s * y, c * y - conj(s) * x */
static void formula_rrot(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *c = ref_scalar(scope, &call->scalar[0]);
    const ref *s = ref_scalar(scope, &call->scalar[1]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    result[0] = ref_sum(ref_times(c, x), ref_times(s, y));
    result[1] = ref_difference(ref_times(c, y), ref_times(ref_conj(s), x));
}

static lblas_status invoke_srotg(lblas_lease *lease, const lb_call *call)
{
    return lblas_srotg(lease, call->operand[0].data, call->operand[1].data, call->operand[2].data,
                       call->operand[3].data);
}

static lblas_status invoke_drotg(lblas_lease *lease, const lb_call *call)
{
    return lblas_drotg(lease, call->operand[0].data, call->operand[1].data, call->operand[2].data,
                       call->operand[3].data);
}

static lblas_status invoke_crotg(lblas_lease *lease, const lb_call *call)
{
    return lblas_crotg(lease, call->operand[0].data, call->operand[1].data, call->operand[2].data,
                       call->operand[3].data);
}

static lblas_status invoke_zrotg(lblas_lease *lease, const lb_call *call)
{
    return lblas_zrotg(lease, call->operand[0].data, call->operand[1].data, call->operand[2].data,
                       call->operand[3].data);
}

static lblas_status invoke_srotg_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_srotg_dev(lease, call->operand[0].data, call->operand[1].data,
                           call->operand[2].data, call->operand[3].data);
}

static lblas_status invoke_drotg_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_drotg_dev(lease, call->operand[0].data, call->operand[1].data,
                           call->operand[2].data, call->operand[3].data);
}

static lblas_status invoke_crotg_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_crotg_dev(lease, call->operand[0].data, call->operand[1].data,
                           call->operand[2].data, call->operand[3].data);
}

static lblas_status invoke_zrotg_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zrotg_dev(lease, call->operand[0].data, call->operand[1].data,
                           call->operand[2].data, call->operand[3].data);
}

static lblas_status invoke_srotm(lblas_lease *lease, const lb_call *call)
{
    return lblas_srotm(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_drotm(lblas_lease *lease, const lb_call *call)
{
    return lblas_drotm(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_srotm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_srotm_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_drotm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_drotm_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

/* x, y = rotm_x(param, x, y), rotm_y(param, x, y) */
static void formula_rotm(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    const ref *param = ref_operand(scope, &call->operand[2]);
    result[0] = ref_rotm_x(param, x, y);
    result[1] = ref_rotm_y(param, x, y);
}

static lblas_status invoke_srotmg(lblas_lease *lease, const lb_call *call)
{
    return lblas_srotmg(lease, call->operand[0].data, call->operand[1].data, call->operand[2].data,
                        call->operand[3].data, call->operand[4].data);
}

static lblas_status invoke_drotmg(lblas_lease *lease, const lb_call *call)
{
    return lblas_drotmg(lease, call->operand[0].data, call->operand[1].data, call->operand[2].data,
                        call->operand[3].data, call->operand[4].data);
}

static lblas_status invoke_srotmg_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_srotmg_dev(lease, call->operand[0].data, call->operand[1].data,
                            call->operand[2].data, call->operand[3].data, call->operand[4].data);
}

static lblas_status invoke_drotmg_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_drotmg_dev(lease, call->operand[0].data, call->operand[1].data,
                            call->operand[2].data, call->operand[3].data, call->operand[4].data);
}

static lblas_status invoke_sscal(lblas_lease *lease, const lb_call *call)
{
    return lblas_sscal(lease, call->n, as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld);
}

static lblas_status invoke_dscal(lblas_lease *lease, const lb_call *call)
{
    return lblas_dscal(lease, call->n, as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld);
}

static lblas_status invoke_cscal(lblas_lease *lease, const lb_call *call)
{
    return lblas_cscal(lease, call->n, as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld);
}

static lblas_status invoke_zscal(lblas_lease *lease, const lb_call *call)
{
    return lblas_zscal(lease, call->n, as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld);
}

static lblas_status invoke_sscal_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_sscal_dev(lease, call->n, as_sscalar(&call->scalar[0]), call->operand[0].data,
                           call->operand[0].ld);
}

static lblas_status invoke_dscal_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dscal_dev(lease, call->n, as_dscalar(&call->scalar[0]), call->operand[0].data,
                           call->operand[0].ld);
}

static lblas_status invoke_cscal_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_cscal_dev(lease, call->n, as_cscalar(&call->scalar[0]), call->operand[0].data,
                           call->operand[0].ld);
}

static lblas_status invoke_zscal_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zscal_dev(lease, call->n, as_zscalar(&call->scalar[0]), call->operand[0].data,
                           call->operand[0].ld);
}

/* x = alpha * x */
static void formula_scal(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    result[0] = ref_times(alpha, x);
}

static lblas_status invoke_csscal(lblas_lease *lease, const lb_call *call)
{
    return lblas_csscal(lease, call->n, as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld);
}

static lblas_status invoke_zdscal(lblas_lease *lease, const lb_call *call)
{
    return lblas_zdscal(lease, call->n, as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld);
}

static lblas_status invoke_csscal_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_csscal_dev(lease, call->n, as_sscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld);
}

static lblas_status invoke_zdscal_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zdscal_dev(lease, call->n, as_dscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld);
}

/* x = alpha * x */
static void formula_rscal(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    result[0] = ref_times(alpha, x);
}

static lblas_status invoke_sswap(lblas_lease *lease, const lb_call *call)
{
    return lblas_sswap(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_dswap(lblas_lease *lease, const lb_call *call)
{
    return lblas_dswap(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_cswap(lblas_lease *lease, const lb_call *call)
{
    return lblas_cswap(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_zswap(lblas_lease *lease, const lb_call *call)
{
    return lblas_zswap(lease, call->n, call->operand[0].data, call->operand[0].ld,
                       call->operand[1].data, call->operand[1].ld);
}

/* x, y = y, x */
static void formula_swap(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    result[0] = y;
    result[1] = x;
}

static lblas_status invoke_saxpby(lblas_lease *lease, const lb_call *call)
{
    return lblas_saxpby(lease, call->n, as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, as_sscalar(&call->scalar[1]).factor,
                        call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_daxpby(lblas_lease *lease, const lb_call *call)
{
    return lblas_daxpby(lease, call->n, as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, as_dscalar(&call->scalar[1]).factor,
                        call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_caxpby(lblas_lease *lease, const lb_call *call)
{
    return lblas_caxpby(lease, call->n, as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, as_cscalar(&call->scalar[1]).factor,
                        call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_zaxpby(lblas_lease *lease, const lb_call *call)
{
    return lblas_zaxpby(lease, call->n, as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, as_zscalar(&call->scalar[1]).factor,
                        call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_saxpby_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_saxpby_dev(lease, call->n, as_sscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, as_sscalar(&call->scalar[1]),
                            call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_daxpby_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_daxpby_dev(lease, call->n, as_dscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, as_dscalar(&call->scalar[1]),
                            call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_caxpby_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_caxpby_dev(lease, call->n, as_cscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, as_cscalar(&call->scalar[1]),
                            call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_zaxpby_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zaxpby_dev(lease, call->n, as_zscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, as_zscalar(&call->scalar[1]),
                            call->operand[1].data, call->operand[1].ld);
}

/* y = alpha * x + beta * y */
static void formula_axpby(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    result[1] = ref_sum(ref_times(alpha, x), ref_times(beta, y));
}

static lblas_status invoke_shadamard(lblas_lease *lease, const lb_call *call)
{
    return lblas_shadamard(lease, call->n, as_sscalar(&call->scalar[0]).factor,
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_sscalar(&call->scalar[1]).factor,
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_dhadamard(lblas_lease *lease, const lb_call *call)
{
    return lblas_dhadamard(lease, call->n, as_dscalar(&call->scalar[0]).factor,
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_dscalar(&call->scalar[1]).factor,
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_chadamard(lblas_lease *lease, const lb_call *call)
{
    return lblas_chadamard(lease, call->n, as_cscalar(&call->scalar[0]).factor,
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_cscalar(&call->scalar[1]).factor,
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zhadamard(lblas_lease *lease, const lb_call *call)
{
    return lblas_zhadamard(lease, call->n, as_zscalar(&call->scalar[0]).factor,
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_zscalar(&call->scalar[1]).factor,
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_shadamard_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_shadamard_dev(lease, call->n, as_sscalar(&call->scalar[0]), call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               as_sscalar(&call->scalar[1]), call->operand[2].data,
                               call->operand[2].ld);
}

static lblas_status invoke_dhadamard_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dhadamard_dev(lease, call->n, as_dscalar(&call->scalar[0]), call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               as_dscalar(&call->scalar[1]), call->operand[2].data,
                               call->operand[2].ld);
}

static lblas_status invoke_chadamard_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_chadamard_dev(lease, call->n, as_cscalar(&call->scalar[0]), call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               as_cscalar(&call->scalar[1]), call->operand[2].data,
                               call->operand[2].ld);
}

static lblas_status invoke_zhadamard_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zhadamard_dev(lease, call->n, as_zscalar(&call->scalar[0]), call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               as_zscalar(&call->scalar[1]), call->operand[2].data,
                               call->operand[2].ld);
}

/* z = alpha * x * y + beta * z */
static void formula_hadamard(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    const ref *z = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_times(ref_times(alpha, x), y), ref_times(beta, z));
}

static lblas_status invoke_saxpy_dot(lblas_lease *lease, const lb_call *call)
{
    return lblas_saxpy_dot(lease, call->n, as_sscalar(&call->scalar[0]).factor,
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data, call->operand[2].ld,
                           call->operand[3].data);
}

static lblas_status invoke_daxpy_dot(lblas_lease *lease, const lb_call *call)
{
    return lblas_daxpy_dot(lease, call->n, as_dscalar(&call->scalar[0]).factor,
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data, call->operand[2].ld,
                           call->operand[3].data);
}

static lblas_status invoke_caxpy_dotc(lblas_lease *lease, const lb_call *call)
{
    return lblas_caxpy_dotc(lease, call->n, as_cscalar(&call->scalar[0]).factor,
                            call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                            call->operand[1].ld, call->operand[2].data, call->operand[2].ld,
                            call->operand[3].data);
}

static lblas_status invoke_zaxpy_dotc(lblas_lease *lease, const lb_call *call)
{
    return lblas_zaxpy_dotc(lease, call->n, as_zscalar(&call->scalar[0]).factor,
                            call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                            call->operand[1].ld, call->operand[2].data, call->operand[2].ld,
                            call->operand[3].data);
}

static lblas_status invoke_saxpy_dot_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_saxpy_dot_dev(lease, call->n, as_sscalar(&call->scalar[0]), call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               call->operand[2].data, call->operand[2].ld, call->operand[3].data);
}

static lblas_status invoke_daxpy_dot_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_daxpy_dot_dev(lease, call->n, as_dscalar(&call->scalar[0]), call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               call->operand[2].data, call->operand[2].ld, call->operand[3].data);
}

static lblas_status invoke_caxpy_dotc_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_caxpy_dotc_dev(lease, call->n, as_cscalar(&call->scalar[0]), call->operand[0].data,
                                call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                call->operand[2].data, call->operand[2].ld, call->operand[3].data);
}

static lblas_status invoke_zaxpy_dotc_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zaxpy_dotc_dev(lease, call->n, as_zscalar(&call->scalar[0]), call->operand[0].data,
                                call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                call->operand[2].data, call->operand[2].ld, call->operand[3].data);
}

/* y = alpha * x + y; result = z.H @ y */
static void formula_axpy_dotc(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    const ref *z = ref_operand(scope, &call->operand[2]);
    result[1] = ref_sum(ref_times(alpha, x), y);
    result[3] = ref_product(ref_adjoint(lb_follows(call, 2) ? result[1] : z), result[1]);
}

static lblas_status invoke_saxpy_nrm2(lblas_lease *lease, const lb_call *call)
{
    return lblas_saxpy_nrm2(lease, call->n, as_sscalar(&call->scalar[0]).factor,
                            call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                            call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_daxpy_nrm2(lblas_lease *lease, const lb_call *call)
{
    return lblas_daxpy_nrm2(lease, call->n, as_dscalar(&call->scalar[0]).factor,
                            call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                            call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_caxpy_nrm2(lblas_lease *lease, const lb_call *call)
{
    return lblas_caxpy_nrm2(lease, call->n, as_cscalar(&call->scalar[0]).factor,
                            call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                            call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_zaxpy_nrm2(lblas_lease *lease, const lb_call *call)
{
    return lblas_zaxpy_nrm2(lease, call->n, as_zscalar(&call->scalar[0]).factor,
                            call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                            call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_saxpy_nrm2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_saxpy_nrm2_dev(lease, call->n, as_sscalar(&call->scalar[0]), call->operand[0].data,
                                call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                call->operand[2].data);
}

static lblas_status invoke_daxpy_nrm2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_daxpy_nrm2_dev(lease, call->n, as_dscalar(&call->scalar[0]), call->operand[0].data,
                                call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                call->operand[2].data);
}

static lblas_status invoke_caxpy_nrm2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_caxpy_nrm2_dev(lease, call->n, as_cscalar(&call->scalar[0]), call->operand[0].data,
                                call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                call->operand[2].data);
}

static lblas_status invoke_zaxpy_nrm2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zaxpy_nrm2_dev(lease, call->n, as_zscalar(&call->scalar[0]), call->operand[0].data,
                                call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                call->operand[2].data);
}

/* y = alpha * x + y; result = nrm2(y) */
static void formula_axpy_nrm2(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    result[1] = ref_sum(ref_times(alpha, x), y);
    result[2] = ref_nrm2(result[1]);
}

static lblas_status invoke_saxpy2_dot(lblas_lease *lease, const lb_call *call)
{
    return lblas_saxpy2_dot(lease, call->n, as_sscalar(&call->scalar[0]).factor,
                            call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                            call->operand[1].ld, call->operand[2].data, call->operand[2].ld,
                            call->operand[3].data, call->operand[3].ld, call->operand[4].data,
                            call->operand[4].ld, call->operand[5].data);
}

static lblas_status invoke_daxpy2_dot(lblas_lease *lease, const lb_call *call)
{
    return lblas_daxpy2_dot(lease, call->n, as_dscalar(&call->scalar[0]).factor,
                            call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                            call->operand[1].ld, call->operand[2].data, call->operand[2].ld,
                            call->operand[3].data, call->operand[3].ld, call->operand[4].data,
                            call->operand[4].ld, call->operand[5].data);
}

static lblas_status invoke_caxpy2_dotc(lblas_lease *lease, const lb_call *call)
{
    return lblas_caxpy2_dotc(lease, call->n, as_cscalar(&call->scalar[0]).factor,
                             call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                             call->operand[1].ld, call->operand[2].data, call->operand[2].ld,
                             call->operand[3].data, call->operand[3].ld, call->operand[4].data,
                             call->operand[4].ld, call->operand[5].data);
}

static lblas_status invoke_zaxpy2_dotc(lblas_lease *lease, const lb_call *call)
{
    return lblas_zaxpy2_dotc(lease, call->n, as_zscalar(&call->scalar[0]).factor,
                             call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                             call->operand[1].ld, call->operand[2].data, call->operand[2].ld,
                             call->operand[3].data, call->operand[3].ld, call->operand[4].data,
                             call->operand[4].ld, call->operand[5].data);
}

static lblas_status invoke_saxpy2_dot_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_saxpy2_dot_dev(lease, call->n, as_sscalar(&call->scalar[0]), call->operand[0].data,
                                call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                call->operand[2].data, call->operand[2].ld, call->operand[3].data,
                                call->operand[3].ld, call->operand[4].data, call->operand[4].ld,
                                call->operand[5].data);
}

static lblas_status invoke_daxpy2_dot_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_daxpy2_dot_dev(lease, call->n, as_dscalar(&call->scalar[0]), call->operand[0].data,
                                call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                call->operand[2].data, call->operand[2].ld, call->operand[3].data,
                                call->operand[3].ld, call->operand[4].data, call->operand[4].ld,
                                call->operand[5].data);
}

static lblas_status invoke_caxpy2_dotc_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_caxpy2_dotc_dev(lease, call->n, as_cscalar(&call->scalar[0]),
                                 call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                                 call->operand[1].ld, call->operand[2].data, call->operand[2].ld,
                                 call->operand[3].data, call->operand[3].ld, call->operand[4].data,
                                 call->operand[4].ld, call->operand[5].data);
}

static lblas_status invoke_zaxpy2_dotc_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zaxpy2_dotc_dev(lease, call->n, as_zscalar(&call->scalar[0]),
                                 call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                                 call->operand[1].ld, call->operand[2].data, call->operand[2].ld,
                                 call->operand[3].data, call->operand[3].ld, call->operand[4].data,
                                 call->operand[4].ld, call->operand[5].data);
}

/* x = x + alpha * p; r = r - alpha * q; result = z.H @ r */
static void formula_axpy2_dotc(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *p = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    const ref *q = ref_operand(scope, &call->operand[2]);
    const ref *r = ref_operand(scope, &call->operand[3]);
    const ref *z = ref_operand(scope, &call->operand[4]);
    result[1] = ref_sum(x, ref_times(alpha, p));
    result[3] = ref_difference(r, ref_times(alpha, q));
    result[5] = ref_product(ref_adjoint(lb_follows(call, 4) ? result[3] : z), result[3]);
}

static lblas_status invoke_snormalize(lblas_lease *lease, const lb_call *call)
{
    return lblas_snormalize(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

static lblas_status invoke_dnormalize(lblas_lease *lease, const lb_call *call)
{
    return lblas_dnormalize(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

static lblas_status invoke_cnormalize(lblas_lease *lease, const lb_call *call)
{
    return lblas_cnormalize(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

static lblas_status invoke_znormalize(lblas_lease *lease, const lb_call *call)
{
    return lblas_znormalize(lease, call->n, call->operand[0].data, call->operand[0].ld,
                            call->operand[1].data);
}

static lblas_status invoke_snormalize_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_snormalize_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                                call->operand[1].data);
}

static lblas_status invoke_dnormalize_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dnormalize_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                                call->operand[1].data);
}

static lblas_status invoke_cnormalize_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_cnormalize_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                                call->operand[1].data);
}

static lblas_status invoke_znormalize_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_znormalize_dev(lease, call->n, call->operand[0].data, call->operand[0].ld,
                                call->operand[1].data);
}

/* result = nrm2(x); x = x / result */
static void formula_normalize(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *x = ref_operand(scope, &call->operand[0]);
    result[1] = ref_nrm2(x);
    result[0] = ref_divided(x, result[1]);
}

static lblas_status invoke_sgemv(lblas_lease *lease, const lb_call *call)
{
    return lblas_sgemv(lease, call->trans, call->m, call->n, as_sscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, as_sscalar(&call->scalar[1]).factor,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_sgemv_strided_batched(lblas_lease *lease, const lb_call *call,
                                                 const lb_batch *batch)
{
    return lblas_sgemv_strided_batched(lease, call->trans, call->m, call->n,
                                       as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                                       call->operand[0].ld, batch->stride[0], call->operand[1].data,
                                       call->operand[1].ld, batch->stride[1],
                                       as_sscalar(&call->scalar[1]).factor, call->operand[2].data,
                                       call->operand[2].ld, batch->stride[2], batch->count);
}

static lblas_status invoke_sgemv_batched(lblas_lease *lease, const lb_call *call,
                                         const lb_batch *batch)
{
    return lblas_sgemv_batched(lease, call->trans, call->m, call->n,
                               as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               as_sscalar(&call->scalar[1]).factor, call->operand[2].data,
                               call->operand[2].ld, batch->count);
}

static lblas_status invoke_dgemv(lblas_lease *lease, const lb_call *call)
{
    return lblas_dgemv(lease, call->trans, call->m, call->n, as_dscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, as_dscalar(&call->scalar[1]).factor,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_dgemv_strided_batched(lblas_lease *lease, const lb_call *call,
                                                 const lb_batch *batch)
{
    return lblas_dgemv_strided_batched(lease, call->trans, call->m, call->n,
                                       as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                                       call->operand[0].ld, batch->stride[0], call->operand[1].data,
                                       call->operand[1].ld, batch->stride[1],
                                       as_dscalar(&call->scalar[1]).factor, call->operand[2].data,
                                       call->operand[2].ld, batch->stride[2], batch->count);
}

static lblas_status invoke_dgemv_batched(lblas_lease *lease, const lb_call *call,
                                         const lb_batch *batch)
{
    return lblas_dgemv_batched(lease, call->trans, call->m, call->n,
                               as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               as_dscalar(&call->scalar[1]).factor, call->operand[2].data,
                               call->operand[2].ld, batch->count);
}

static lblas_status invoke_cgemv(lblas_lease *lease, const lb_call *call)
{
    return lblas_cgemv(lease, call->trans, call->m, call->n, as_cscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, as_cscalar(&call->scalar[1]).factor,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_cgemv_strided_batched(lblas_lease *lease, const lb_call *call,
                                                 const lb_batch *batch)
{
    return lblas_cgemv_strided_batched(lease, call->trans, call->m, call->n,
                                       as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                                       call->operand[0].ld, batch->stride[0], call->operand[1].data,
                                       call->operand[1].ld, batch->stride[1],
                                       as_cscalar(&call->scalar[1]).factor, call->operand[2].data,
                                       call->operand[2].ld, batch->stride[2], batch->count);
}

static lblas_status invoke_cgemv_batched(lblas_lease *lease, const lb_call *call,
                                         const lb_batch *batch)
{
    return lblas_cgemv_batched(lease, call->trans, call->m, call->n,
                               as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               as_cscalar(&call->scalar[1]).factor, call->operand[2].data,
                               call->operand[2].ld, batch->count);
}

static lblas_status invoke_zgemv(lblas_lease *lease, const lb_call *call)
{
    return lblas_zgemv(lease, call->trans, call->m, call->n, as_zscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, as_zscalar(&call->scalar[1]).factor,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zgemv_strided_batched(lblas_lease *lease, const lb_call *call,
                                                 const lb_batch *batch)
{
    return lblas_zgemv_strided_batched(lease, call->trans, call->m, call->n,
                                       as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                                       call->operand[0].ld, batch->stride[0], call->operand[1].data,
                                       call->operand[1].ld, batch->stride[1],
                                       as_zscalar(&call->scalar[1]).factor, call->operand[2].data,
                                       call->operand[2].ld, batch->stride[2], batch->count);
}

static lblas_status invoke_zgemv_batched(lblas_lease *lease, const lb_call *call,
                                         const lb_batch *batch)
{
    return lblas_zgemv_batched(lease, call->trans, call->m, call->n,
                               as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               as_zscalar(&call->scalar[1]).factor, call->operand[2].data,
                               call->operand[2].ld, batch->count);
}

static lblas_status invoke_sgemv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_sgemv_dev(lease, call->trans, call->m, call->n, as_sscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_sscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

static lblas_status invoke_sgemv_strided_batched_dev(lblas_lease *lease, const lb_call *call,
                                                     const lb_batch *batch)
{
    return lblas_sgemv_strided_batched_dev(lease, call->trans, call->m, call->n,
                                           as_sscalar(&call->scalar[0]), call->operand[0].data,
                                           call->operand[0].ld, batch->stride[0],
                                           call->operand[1].data, call->operand[1].ld,
                                           batch->stride[1], as_sscalar(&call->scalar[1]),
                                           call->operand[2].data, call->operand[2].ld,
                                           batch->stride[2], batch->count);
}

static lblas_status invoke_sgemv_batched_dev(lblas_lease *lease, const lb_call *call,
                                             const lb_batch *batch)
{
    return lblas_sgemv_batched_dev(lease, call->trans, call->m, call->n,
                                   as_sscalar(&call->scalar[0]), call->operand[0].data,
                                   call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                   as_sscalar(&call->scalar[1]), call->operand[2].data,
                                   call->operand[2].ld, batch->count);
}

static lblas_status invoke_dgemv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dgemv_dev(lease, call->trans, call->m, call->n, as_dscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_dscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

static lblas_status invoke_dgemv_strided_batched_dev(lblas_lease *lease, const lb_call *call,
                                                     const lb_batch *batch)
{
    return lblas_dgemv_strided_batched_dev(lease, call->trans, call->m, call->n,
                                           as_dscalar(&call->scalar[0]), call->operand[0].data,
                                           call->operand[0].ld, batch->stride[0],
                                           call->operand[1].data, call->operand[1].ld,
                                           batch->stride[1], as_dscalar(&call->scalar[1]),
                                           call->operand[2].data, call->operand[2].ld,
                                           batch->stride[2], batch->count);
}

static lblas_status invoke_dgemv_batched_dev(lblas_lease *lease, const lb_call *call,
                                             const lb_batch *batch)
{
    return lblas_dgemv_batched_dev(lease, call->trans, call->m, call->n,
                                   as_dscalar(&call->scalar[0]), call->operand[0].data,
                                   call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                   as_dscalar(&call->scalar[1]), call->operand[2].data,
                                   call->operand[2].ld, batch->count);
}

static lblas_status invoke_cgemv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_cgemv_dev(lease, call->trans, call->m, call->n, as_cscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_cscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

static lblas_status invoke_cgemv_strided_batched_dev(lblas_lease *lease, const lb_call *call,
                                                     const lb_batch *batch)
{
    return lblas_cgemv_strided_batched_dev(lease, call->trans, call->m, call->n,
                                           as_cscalar(&call->scalar[0]), call->operand[0].data,
                                           call->operand[0].ld, batch->stride[0],
                                           call->operand[1].data, call->operand[1].ld,
                                           batch->stride[1], as_cscalar(&call->scalar[1]),
                                           call->operand[2].data, call->operand[2].ld,
                                           batch->stride[2], batch->count);
}

static lblas_status invoke_cgemv_batched_dev(lblas_lease *lease, const lb_call *call,
                                             const lb_batch *batch)
{
    return lblas_cgemv_batched_dev(lease, call->trans, call->m, call->n,
                                   as_cscalar(&call->scalar[0]), call->operand[0].data,
                                   call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                   as_cscalar(&call->scalar[1]), call->operand[2].data,
                                   call->operand[2].ld, batch->count);
}

static lblas_status invoke_zgemv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zgemv_dev(lease, call->trans, call->m, call->n, as_zscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_zscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

static lblas_status invoke_zgemv_strided_batched_dev(lblas_lease *lease, const lb_call *call,
                                                     const lb_batch *batch)
{
    return lblas_zgemv_strided_batched_dev(lease, call->trans, call->m, call->n,
                                           as_zscalar(&call->scalar[0]), call->operand[0].data,
                                           call->operand[0].ld, batch->stride[0],
                                           call->operand[1].data, call->operand[1].ld,
                                           batch->stride[1], as_zscalar(&call->scalar[1]),
                                           call->operand[2].data, call->operand[2].ld,
                                           batch->stride[2], batch->count);
}

static lblas_status invoke_zgemv_batched_dev(lblas_lease *lease, const lb_call *call,
                                             const lb_batch *batch)
{
    return lblas_zgemv_batched_dev(lease, call->trans, call->m, call->n,
                                   as_zscalar(&call->scalar[0]), call->operand[0].data,
                                   call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                   as_zscalar(&call->scalar[1]), call->operand[2].data,
                                   call->operand[2].ld, batch->count);
}

/* y = alpha * op(A) @ x + beta * y */
static void formula_gemv(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    const ref *y = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_product(ref_times(alpha, ref_op(a)), x), ref_times(beta, y));
}

static lblas_status invoke_sgbmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_sgbmv(lease, call->trans, call->m, call->n, call->kl, call->ku,
                       as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       as_sscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_dgbmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_dgbmv(lease, call->trans, call->m, call->n, call->kl, call->ku,
                       as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       as_dscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_cgbmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_cgbmv(lease, call->trans, call->m, call->n, call->kl, call->ku,
                       as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       as_cscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_zgbmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_zgbmv(lease, call->trans, call->m, call->n, call->kl, call->ku,
                       as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       as_zscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_sgbmv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_sgbmv_dev(lease, call->trans, call->m, call->n, call->kl, call->ku,
                           as_sscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_sscalar(&call->scalar[1]),
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_dgbmv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dgbmv_dev(lease, call->trans, call->m, call->n, call->kl, call->ku,
                           as_dscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_dscalar(&call->scalar[1]),
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_cgbmv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_cgbmv_dev(lease, call->trans, call->m, call->n, call->kl, call->ku,
                           as_cscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_cscalar(&call->scalar[1]),
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zgbmv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zgbmv_dev(lease, call->trans, call->m, call->n, call->kl, call->ku,
                           as_zscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_zscalar(&call->scalar[1]),
                           call->operand[2].data, call->operand[2].ld);
}

/* y = alpha * op(A) @ x + beta * y */
static void formula_gbmv(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    const ref *y = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_product(ref_times(alpha, ref_op(a)), x), ref_times(beta, y));
}

static lblas_status invoke_sger(lblas_lease *lease, const lb_call *call)
{
    return lblas_sger(lease, call->m, call->n, as_sscalar(&call->scalar[0]).factor,
                      call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                      call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_dger(lblas_lease *lease, const lb_call *call)
{
    return lblas_dger(lease, call->m, call->n, as_dscalar(&call->scalar[0]).factor,
                      call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                      call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_sger_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_sger_dev(lease, call->m, call->n, as_sscalar(&call->scalar[0]),
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_dger_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dger_dev(lease, call->m, call->n, as_dscalar(&call->scalar[0]),
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

/* A = alpha * x @ y.T + A */
static void formula_ger(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    const ref *a = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_product(ref_times(alpha, x), ref_transpose(y)), a);
}

static lblas_status invoke_cgeru(lblas_lease *lease, const lb_call *call)
{
    return lblas_cgeru(lease, call->m, call->n, as_cscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zgeru(lblas_lease *lease, const lb_call *call)
{
    return lblas_zgeru(lease, call->m, call->n, as_zscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_cgeru_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_cgeru_dev(lease, call->m, call->n, as_cscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zgeru_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zgeru_dev(lease, call->m, call->n, as_zscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

/* A = alpha * x @ y.T + A */
static void formula_geru(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    const ref *a = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_product(ref_times(alpha, x), ref_transpose(y)), a);
}

static lblas_status invoke_cgerc(lblas_lease *lease, const lb_call *call)
{
    return lblas_cgerc(lease, call->m, call->n, as_cscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zgerc(lblas_lease *lease, const lb_call *call)
{
    return lblas_zgerc(lease, call->m, call->n, as_zscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_cgerc_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_cgerc_dev(lease, call->m, call->n, as_cscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zgerc_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zgerc_dev(lease, call->m, call->n, as_zscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

/* A = alpha * x @ y.H + A */
static void formula_gerc(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    const ref *a = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_product(ref_times(alpha, x), ref_adjoint(y)), a);
}

static lblas_status invoke_ssymv(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssymv(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, as_sscalar(&call->scalar[1]).factor,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_dsymv(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsymv(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, as_dscalar(&call->scalar[1]).factor,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_csymv(lblas_lease *lease, const lb_call *call)
{
    return lblas_csymv(lease, call->uplo, call->n, as_cscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, as_cscalar(&call->scalar[1]).factor,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zsymv(lblas_lease *lease, const lb_call *call)
{
    return lblas_zsymv(lease, call->uplo, call->n, as_zscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, as_zscalar(&call->scalar[1]).factor,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_ssymv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssymv_dev(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_sscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

static lblas_status invoke_dsymv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsymv_dev(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_dscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

static lblas_status invoke_csymv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_csymv_dev(lease, call->uplo, call->n, as_cscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_cscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

static lblas_status invoke_zsymv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zsymv_dev(lease, call->uplo, call->n, as_zscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_zscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

/* y = alpha * A @ x + beta * y */
static void formula_symv(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    const ref *y = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_product(ref_times(alpha, a), x), ref_times(beta, y));
}

static lblas_status invoke_chemv(lblas_lease *lease, const lb_call *call)
{
    return lblas_chemv(lease, call->uplo, call->n, as_cscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, as_cscalar(&call->scalar[1]).factor,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zhemv(lblas_lease *lease, const lb_call *call)
{
    return lblas_zhemv(lease, call->uplo, call->n, as_zscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, as_zscalar(&call->scalar[1]).factor,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_chemv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_chemv_dev(lease, call->uplo, call->n, as_cscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_cscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

static lblas_status invoke_zhemv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zhemv_dev(lease, call->uplo, call->n, as_zscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_zscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

/* y = alpha * A @ x + beta * y */
static void formula_hemv(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    const ref *y = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_product(ref_times(alpha, a), x), ref_times(beta, y));
}

static lblas_status invoke_ssbmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssbmv(lease, call->uplo, call->n, call->k, as_sscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, as_sscalar(&call->scalar[1]).factor,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_dsbmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsbmv(lease, call->uplo, call->n, call->k, as_dscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, as_dscalar(&call->scalar[1]).factor,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_ssbmv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssbmv_dev(lease, call->uplo, call->n, call->k, as_sscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_sscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

static lblas_status invoke_dsbmv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsbmv_dev(lease, call->uplo, call->n, call->k, as_dscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_dscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

/* y = alpha * A @ x + beta * y */
static void formula_sbmv(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    const ref *y = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_product(ref_times(alpha, a), x), ref_times(beta, y));
}

static lblas_status invoke_chbmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_chbmv(lease, call->uplo, call->n, call->k, as_cscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, as_cscalar(&call->scalar[1]).factor,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zhbmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_zhbmv(lease, call->uplo, call->n, call->k, as_zscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, as_zscalar(&call->scalar[1]).factor,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_chbmv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_chbmv_dev(lease, call->uplo, call->n, call->k, as_cscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_cscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

static lblas_status invoke_zhbmv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zhbmv_dev(lease, call->uplo, call->n, call->k, as_zscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, as_zscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

/* y = alpha * A @ x + beta * y */
static void formula_hbmv(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    const ref *y = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_product(ref_times(alpha, a), x), ref_times(beta, y));
}

static lblas_status invoke_sspmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_sspmv(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[1].data, call->operand[1].ld,
                       as_sscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_dspmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_dspmv(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[1].data, call->operand[1].ld,
                       as_dscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_sspmv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_sspmv_dev(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[1].data, call->operand[1].ld,
                           as_sscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

static lblas_status invoke_dspmv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dspmv_dev(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[1].data, call->operand[1].ld,
                           as_dscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

/* y = alpha * A @ x + beta * y */
static void formula_spmv(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    const ref *y = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_product(ref_times(alpha, a), x), ref_times(beta, y));
}

static lblas_status invoke_chpmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_chpmv(lease, call->uplo, call->n, as_cscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[1].data, call->operand[1].ld,
                       as_cscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_zhpmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_zhpmv(lease, call->uplo, call->n, as_zscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[1].data, call->operand[1].ld,
                       as_zscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_chpmv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_chpmv_dev(lease, call->uplo, call->n, as_cscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[1].data, call->operand[1].ld,
                           as_cscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

static lblas_status invoke_zhpmv_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zhpmv_dev(lease, call->uplo, call->n, as_zscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[1].data, call->operand[1].ld,
                           as_zscalar(&call->scalar[1]), call->operand[2].data,
                           call->operand[2].ld);
}

/* y = alpha * A @ x + beta * y */
static void formula_hpmv(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    const ref *y = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_product(ref_times(alpha, a), x), ref_times(beta, y));
}

static lblas_status invoke_ssyr(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssyr(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]).factor,
                      call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                      call->operand[1].ld);
}

static lblas_status invoke_dsyr(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsyr(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]).factor,
                      call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                      call->operand[1].ld);
}

static lblas_status invoke_csyr(lblas_lease *lease, const lb_call *call)
{
    return lblas_csyr(lease, call->uplo, call->n, as_cscalar(&call->scalar[0]).factor,
                      call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                      call->operand[1].ld);
}

static lblas_status invoke_zsyr(lblas_lease *lease, const lb_call *call)
{
    return lblas_zsyr(lease, call->uplo, call->n, as_zscalar(&call->scalar[0]).factor,
                      call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                      call->operand[1].ld);
}

static lblas_status invoke_ssyr_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssyr_dev(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]),
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld);
}

static lblas_status invoke_dsyr_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsyr_dev(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]),
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld);
}

static lblas_status invoke_csyr_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_csyr_dev(lease, call->uplo, call->n, as_cscalar(&call->scalar[0]),
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld);
}

static lblas_status invoke_zsyr_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zsyr_dev(lease, call->uplo, call->n, as_zscalar(&call->scalar[0]),
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld);
}

/* A = alpha * x @ x.T + A */
static void formula_syr(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *a = ref_operand(scope, &call->operand[1]);
    result[1] = ref_sum(ref_product(ref_times(alpha, x), ref_transpose(x)), a);
}

static lblas_status invoke_cher(lblas_lease *lease, const lb_call *call)
{
    return lblas_cher(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]).factor,
                      call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                      call->operand[1].ld);
}

static lblas_status invoke_zher(lblas_lease *lease, const lb_call *call)
{
    return lblas_zher(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]).factor,
                      call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                      call->operand[1].ld);
}

static lblas_status invoke_cher_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_cher_dev(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]),
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld);
}

static lblas_status invoke_zher_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zher_dev(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]),
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld);
}

/* A = alpha * x @ x.H + A */
static void formula_her(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *a = ref_operand(scope, &call->operand[1]);
    result[1] = ref_sum(ref_product(ref_times(alpha, x), ref_adjoint(x)), a);
}

static lblas_status invoke_sspr(lblas_lease *lease, const lb_call *call)
{
    return lblas_sspr(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]).factor,
                      call->operand[0].data, call->operand[0].ld, call->operand[1].data);
}

static lblas_status invoke_dspr(lblas_lease *lease, const lb_call *call)
{
    return lblas_dspr(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]).factor,
                      call->operand[0].data, call->operand[0].ld, call->operand[1].data);
}

static lblas_status invoke_sspr_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_sspr_dev(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]),
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data);
}

static lblas_status invoke_dspr_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dspr_dev(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]),
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data);
}

/* A = alpha * x @ x.T + A */
static void formula_spr(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *a = ref_operand(scope, &call->operand[1]);
    result[1] = ref_sum(ref_product(ref_times(alpha, x), ref_transpose(x)), a);
}

static lblas_status invoke_chpr(lblas_lease *lease, const lb_call *call)
{
    return lblas_chpr(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]).factor,
                      call->operand[0].data, call->operand[0].ld, call->operand[1].data);
}

static lblas_status invoke_zhpr(lblas_lease *lease, const lb_call *call)
{
    return lblas_zhpr(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]).factor,
                      call->operand[0].data, call->operand[0].ld, call->operand[1].data);
}

static lblas_status invoke_chpr_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_chpr_dev(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]),
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data);
}

static lblas_status invoke_zhpr_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zhpr_dev(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]),
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data);
}

/* A = alpha * x @ x.H + A */
static void formula_hpr(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *a = ref_operand(scope, &call->operand[1]);
    result[1] = ref_sum(ref_product(ref_times(alpha, x), ref_adjoint(x)), a);
}

static lblas_status invoke_ssyr2(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssyr2(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_dsyr2(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsyr2(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_csyr2(lblas_lease *lease, const lb_call *call)
{
    return lblas_csyr2(lease, call->uplo, call->n, as_cscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zsyr2(lblas_lease *lease, const lb_call *call)
{
    return lblas_zsyr2(lease, call->uplo, call->n, as_zscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_ssyr2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssyr2_dev(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_dsyr2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsyr2_dev(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_csyr2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_csyr2_dev(lease, call->uplo, call->n, as_cscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zsyr2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zsyr2_dev(lease, call->uplo, call->n, as_zscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

/* A = alpha * x @ y.T + alpha * y @ x.T + A */
static void formula_syr2(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    const ref *a = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_sum(ref_product(ref_times(alpha, x), ref_transpose(y)),
                                ref_product(ref_times(alpha, y), ref_transpose(x))), a);
}

static lblas_status invoke_cher2(lblas_lease *lease, const lb_call *call)
{
    return lblas_cher2(lease, call->uplo, call->n, as_cscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zher2(lblas_lease *lease, const lb_call *call)
{
    return lblas_zher2(lease, call->uplo, call->n, as_zscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_cher2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_cher2_dev(lease, call->uplo, call->n, as_cscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zher2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zher2_dev(lease, call->uplo, call->n, as_zscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

/* A = alpha * x @ y.H + conj(alpha) * y @ x.H + A */
static void formula_her2(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    const ref *a = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_sum(ref_product(ref_times(alpha, x), ref_adjoint(y)),
                                ref_product(ref_times(ref_conj(alpha), y), ref_adjoint(x))), a);
}

static lblas_status invoke_sspr2(lblas_lease *lease, const lb_call *call)
{
    return lblas_sspr2(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_dspr2(lblas_lease *lease, const lb_call *call)
{
    return lblas_dspr2(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_sspr2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_sspr2_dev(lease, call->uplo, call->n, as_sscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_dspr2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dspr2_dev(lease, call->uplo, call->n, as_dscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data);
}

/* A = alpha * x @ y.T + alpha * y @ x.T + A */
static void formula_spr2(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    const ref *a = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_sum(ref_product(ref_times(alpha, x), ref_transpose(y)),
                                ref_product(ref_times(alpha, y), ref_transpose(x))), a);
}

static lblas_status invoke_chpr2(lblas_lease *lease, const lb_call *call)
{
    return lblas_chpr2(lease, call->uplo, call->n, as_cscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_zhpr2(lblas_lease *lease, const lb_call *call)
{
    return lblas_zhpr2(lease, call->uplo, call->n, as_zscalar(&call->scalar[0]).factor,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_chpr2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_chpr2_dev(lease, call->uplo, call->n, as_cscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data);
}

static lblas_status invoke_zhpr2_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zhpr2_dev(lease, call->uplo, call->n, as_zscalar(&call->scalar[0]),
                           call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                           call->operand[1].ld, call->operand[2].data);
}

/* A = alpha * x @ y.H + conj(alpha) * y @ x.H + A */
static void formula_hpr2(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *x = ref_operand(scope, &call->operand[0]);
    const ref *y = ref_operand(scope, &call->operand[1]);
    const ref *a = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_sum(ref_product(ref_times(alpha, x), ref_adjoint(y)),
                                ref_product(ref_times(ref_conj(alpha), y), ref_adjoint(x))), a);
}

static lblas_status invoke_strmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_strmv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_dtrmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_dtrmv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_ctrmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_ctrmv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_ztrmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_ztrmv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

/* x = op(A) @ x */
static void formula_trmv(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    result[1] = ref_product(ref_op(a), x);
}

static lblas_status invoke_stbmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_stbmv(lease, call->uplo, call->trans, call->diag, call->n, call->k,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld);
}

static lblas_status invoke_dtbmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_dtbmv(lease, call->uplo, call->trans, call->diag, call->n, call->k,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld);
}

static lblas_status invoke_ctbmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_ctbmv(lease, call->uplo, call->trans, call->diag, call->n, call->k,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld);
}

static lblas_status invoke_ztbmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_ztbmv(lease, call->uplo, call->trans, call->diag, call->n, call->k,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld);
}

/* x = op(A) @ x */
static void formula_tbmv(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    result[1] = ref_product(ref_op(a), x);
}

static lblas_status invoke_stpmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_stpmv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_dtpmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_dtpmv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_ctpmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_ctpmv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_ztpmv(lblas_lease *lease, const lb_call *call)
{
    return lblas_ztpmv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[1].data, call->operand[1].ld);
}

/* x = op(A) @ x */
static void formula_tpmv(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    result[1] = ref_product(ref_op(a), x);
}

static lblas_status invoke_strsv(lblas_lease *lease, const lb_call *call)
{
    return lblas_strsv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_dtrsv(lblas_lease *lease, const lb_call *call)
{
    return lblas_dtrsv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_ctrsv(lblas_lease *lease, const lb_call *call)
{
    return lblas_ctrsv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_ztrsv(lblas_lease *lease, const lb_call *call)
{
    return lblas_ztrsv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

/* x = solve(op(A), x) */
static void formula_trsv(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    result[1] = ref_solve(ref_op(a), x);
}

static lblas_status invoke_stbsv(lblas_lease *lease, const lb_call *call)
{
    return lblas_stbsv(lease, call->uplo, call->trans, call->diag, call->n, call->k,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld);
}

static lblas_status invoke_dtbsv(lblas_lease *lease, const lb_call *call)
{
    return lblas_dtbsv(lease, call->uplo, call->trans, call->diag, call->n, call->k,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld);
}

static lblas_status invoke_ctbsv(lblas_lease *lease, const lb_call *call)
{
    return lblas_ctbsv(lease, call->uplo, call->trans, call->diag, call->n, call->k,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld);
}

static lblas_status invoke_ztbsv(lblas_lease *lease, const lb_call *call)
{
    return lblas_ztbsv(lease, call->uplo, call->trans, call->diag, call->n, call->k,
                       call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                       call->operand[1].ld);
}

/* x = solve(op(A), x) */
static void formula_tbsv(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    result[1] = ref_solve(ref_op(a), x);
}

static lblas_status invoke_stpsv(lblas_lease *lease, const lb_call *call)
{
    return lblas_stpsv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_dtpsv(lblas_lease *lease, const lb_call *call)
{
    return lblas_dtpsv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_ctpsv(lblas_lease *lease, const lb_call *call)
{
    return lblas_ctpsv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_ztpsv(lblas_lease *lease, const lb_call *call)
{
    return lblas_ztpsv(lease, call->uplo, call->trans, call->diag, call->n, call->operand[0].data,
                       call->operand[1].data, call->operand[1].ld);
}

/* x = solve(op(A), x) */
static void formula_tpsv(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    result[1] = ref_solve(ref_op(a), x);
}

static lblas_status invoke_sgemm(lblas_lease *lease, const lb_call *call)
{
    return lblas_sgemm(lease, call->transa, call->transb, call->m, call->n, call->k,
                       as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       as_sscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_sgemm_strided_batched(lblas_lease *lease, const lb_call *call,
                                                 const lb_batch *batch)
{
    return lblas_sgemm_strided_batched(lease, call->transa, call->transb, call->m, call->n, call->k,
                                       as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                                       call->operand[0].ld, batch->stride[0], call->operand[1].data,
                                       call->operand[1].ld, batch->stride[1],
                                       as_sscalar(&call->scalar[1]).factor, call->operand[2].data,
                                       call->operand[2].ld, batch->stride[2], batch->count);
}

static lblas_status invoke_sgemm_batched(lblas_lease *lease, const lb_call *call,
                                         const lb_batch *batch)
{
    return lblas_sgemm_batched(lease, call->transa, call->transb, call->m, call->n, call->k,
                               as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               as_sscalar(&call->scalar[1]).factor, call->operand[2].data,
                               call->operand[2].ld, batch->count);
}

static lblas_status invoke_dgemm(lblas_lease *lease, const lb_call *call)
{
    return lblas_dgemm(lease, call->transa, call->transb, call->m, call->n, call->k,
                       as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       as_dscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_dgemm_strided_batched(lblas_lease *lease, const lb_call *call,
                                                 const lb_batch *batch)
{
    return lblas_dgemm_strided_batched(lease, call->transa, call->transb, call->m, call->n, call->k,
                                       as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                                       call->operand[0].ld, batch->stride[0], call->operand[1].data,
                                       call->operand[1].ld, batch->stride[1],
                                       as_dscalar(&call->scalar[1]).factor, call->operand[2].data,
                                       call->operand[2].ld, batch->stride[2], batch->count);
}

static lblas_status invoke_dgemm_batched(lblas_lease *lease, const lb_call *call,
                                         const lb_batch *batch)
{
    return lblas_dgemm_batched(lease, call->transa, call->transb, call->m, call->n, call->k,
                               as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               as_dscalar(&call->scalar[1]).factor, call->operand[2].data,
                               call->operand[2].ld, batch->count);
}

static lblas_status invoke_cgemm(lblas_lease *lease, const lb_call *call)
{
    return lblas_cgemm(lease, call->transa, call->transb, call->m, call->n, call->k,
                       as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       as_cscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_cgemm_strided_batched(lblas_lease *lease, const lb_call *call,
                                                 const lb_batch *batch)
{
    return lblas_cgemm_strided_batched(lease, call->transa, call->transb, call->m, call->n, call->k,
                                       as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                                       call->operand[0].ld, batch->stride[0], call->operand[1].data,
                                       call->operand[1].ld, batch->stride[1],
                                       as_cscalar(&call->scalar[1]).factor, call->operand[2].data,
                                       call->operand[2].ld, batch->stride[2], batch->count);
}

static lblas_status invoke_cgemm_batched(lblas_lease *lease, const lb_call *call,
                                         const lb_batch *batch)
{
    return lblas_cgemm_batched(lease, call->transa, call->transb, call->m, call->n, call->k,
                               as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               as_cscalar(&call->scalar[1]).factor, call->operand[2].data,
                               call->operand[2].ld, batch->count);
}

static lblas_status invoke_zgemm(lblas_lease *lease, const lb_call *call)
{
    return lblas_zgemm(lease, call->transa, call->transb, call->m, call->n, call->k,
                       as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       as_zscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_zgemm_strided_batched(lblas_lease *lease, const lb_call *call,
                                                 const lb_batch *batch)
{
    return lblas_zgemm_strided_batched(lease, call->transa, call->transb, call->m, call->n, call->k,
                                       as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                                       call->operand[0].ld, batch->stride[0], call->operand[1].data,
                                       call->operand[1].ld, batch->stride[1],
                                       as_zscalar(&call->scalar[1]).factor, call->operand[2].data,
                                       call->operand[2].ld, batch->stride[2], batch->count);
}

static lblas_status invoke_zgemm_batched(lblas_lease *lease, const lb_call *call,
                                         const lb_batch *batch)
{
    return lblas_zgemm_batched(lease, call->transa, call->transb, call->m, call->n, call->k,
                               as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               as_zscalar(&call->scalar[1]).factor, call->operand[2].data,
                               call->operand[2].ld, batch->count);
}

static lblas_status invoke_sgemm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_sgemm_dev(lease, call->transa, call->transb, call->m, call->n, call->k,
                           as_sscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_sscalar(&call->scalar[1]),
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_sgemm_strided_batched_dev(lblas_lease *lease, const lb_call *call,
                                                     const lb_batch *batch)
{
    return lblas_sgemm_strided_batched_dev(lease, call->transa, call->transb, call->m, call->n,
                                           call->k, as_sscalar(&call->scalar[0]),
                                           call->operand[0].data, call->operand[0].ld,
                                           batch->stride[0], call->operand[1].data,
                                           call->operand[1].ld, batch->stride[1],
                                           as_sscalar(&call->scalar[1]), call->operand[2].data,
                                           call->operand[2].ld, batch->stride[2], batch->count);
}

static lblas_status invoke_sgemm_batched_dev(lblas_lease *lease, const lb_call *call,
                                             const lb_batch *batch)
{
    return lblas_sgemm_batched_dev(lease, call->transa, call->transb, call->m, call->n, call->k,
                                   as_sscalar(&call->scalar[0]), call->operand[0].data,
                                   call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                   as_sscalar(&call->scalar[1]), call->operand[2].data,
                                   call->operand[2].ld, batch->count);
}

static lblas_status invoke_dgemm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dgemm_dev(lease, call->transa, call->transb, call->m, call->n, call->k,
                           as_dscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_dscalar(&call->scalar[1]),
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_dgemm_strided_batched_dev(lblas_lease *lease, const lb_call *call,
                                                     const lb_batch *batch)
{
    return lblas_dgemm_strided_batched_dev(lease, call->transa, call->transb, call->m, call->n,
                                           call->k, as_dscalar(&call->scalar[0]),
                                           call->operand[0].data, call->operand[0].ld,
                                           batch->stride[0], call->operand[1].data,
                                           call->operand[1].ld, batch->stride[1],
                                           as_dscalar(&call->scalar[1]), call->operand[2].data,
                                           call->operand[2].ld, batch->stride[2], batch->count);
}

static lblas_status invoke_dgemm_batched_dev(lblas_lease *lease, const lb_call *call,
                                             const lb_batch *batch)
{
    return lblas_dgemm_batched_dev(lease, call->transa, call->transb, call->m, call->n, call->k,
                                   as_dscalar(&call->scalar[0]), call->operand[0].data,
                                   call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                   as_dscalar(&call->scalar[1]), call->operand[2].data,
                                   call->operand[2].ld, batch->count);
}

static lblas_status invoke_cgemm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_cgemm_dev(lease, call->transa, call->transb, call->m, call->n, call->k,
                           as_cscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_cscalar(&call->scalar[1]),
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_cgemm_strided_batched_dev(lblas_lease *lease, const lb_call *call,
                                                     const lb_batch *batch)
{
    return lblas_cgemm_strided_batched_dev(lease, call->transa, call->transb, call->m, call->n,
                                           call->k, as_cscalar(&call->scalar[0]),
                                           call->operand[0].data, call->operand[0].ld,
                                           batch->stride[0], call->operand[1].data,
                                           call->operand[1].ld, batch->stride[1],
                                           as_cscalar(&call->scalar[1]), call->operand[2].data,
                                           call->operand[2].ld, batch->stride[2], batch->count);
}

static lblas_status invoke_cgemm_batched_dev(lblas_lease *lease, const lb_call *call,
                                             const lb_batch *batch)
{
    return lblas_cgemm_batched_dev(lease, call->transa, call->transb, call->m, call->n, call->k,
                                   as_cscalar(&call->scalar[0]), call->operand[0].data,
                                   call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                   as_cscalar(&call->scalar[1]), call->operand[2].data,
                                   call->operand[2].ld, batch->count);
}

static lblas_status invoke_zgemm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zgemm_dev(lease, call->transa, call->transb, call->m, call->n, call->k,
                           as_zscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_zscalar(&call->scalar[1]),
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zgemm_strided_batched_dev(lblas_lease *lease, const lb_call *call,
                                                     const lb_batch *batch)
{
    return lblas_zgemm_strided_batched_dev(lease, call->transa, call->transb, call->m, call->n,
                                           call->k, as_zscalar(&call->scalar[0]),
                                           call->operand[0].data, call->operand[0].ld,
                                           batch->stride[0], call->operand[1].data,
                                           call->operand[1].ld, batch->stride[1],
                                           as_zscalar(&call->scalar[1]), call->operand[2].data,
                                           call->operand[2].ld, batch->stride[2], batch->count);
}

static lblas_status invoke_zgemm_batched_dev(lblas_lease *lease, const lb_call *call,
                                             const lb_batch *batch)
{
    return lblas_zgemm_batched_dev(lease, call->transa, call->transb, call->m, call->n, call->k,
                                   as_zscalar(&call->scalar[0]), call->operand[0].data,
                                   call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                   as_zscalar(&call->scalar[1]), call->operand[2].data,
                                   call->operand[2].ld, batch->count);
}

static void describe_sgemm(void *problems, int64_t i, const lb_call *call)
{
    ((lblas_sgemm_problem *)problems)[i] = (lblas_sgemm_problem){call->transa, call->transb,
            call->m, call->n, call->k, as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
            as_sscalar(&call->scalar[1]).factor, call->operand[2].data, call->operand[2].ld};
}

static lblas_status invoke_sgemm_grouped(lblas_lease *lease, int64_t count, const void *problems,
                                         lblas_plan **plan)
{
    return plan ? lblas_sgemm_grouped_prepare(lease, count, problems, plan)
            : lblas_sgemm_grouped(lease, count, problems);
}

static void describe_dgemm(void *problems, int64_t i, const lb_call *call)
{
    ((lblas_dgemm_problem *)problems)[i] = (lblas_dgemm_problem){call->transa, call->transb,
            call->m, call->n, call->k, as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
            as_dscalar(&call->scalar[1]).factor, call->operand[2].data, call->operand[2].ld};
}

static lblas_status invoke_dgemm_grouped(lblas_lease *lease, int64_t count, const void *problems,
                                         lblas_plan **plan)
{
    return plan ? lblas_dgemm_grouped_prepare(lease, count, problems, plan)
            : lblas_dgemm_grouped(lease, count, problems);
}

static void describe_cgemm(void *problems, int64_t i, const lb_call *call)
{
    ((lblas_cgemm_problem *)problems)[i] = (lblas_cgemm_problem){call->transa, call->transb,
            call->m, call->n, call->k, as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
            as_cscalar(&call->scalar[1]).factor, call->operand[2].data, call->operand[2].ld};
}

static lblas_status invoke_cgemm_grouped(lblas_lease *lease, int64_t count, const void *problems,
                                         lblas_plan **plan)
{
    return plan ? lblas_cgemm_grouped_prepare(lease, count, problems, plan)
            : lblas_cgemm_grouped(lease, count, problems);
}

static void describe_zgemm(void *problems, int64_t i, const lb_call *call)
{
    ((lblas_zgemm_problem *)problems)[i] = (lblas_zgemm_problem){call->transa, call->transb,
            call->m, call->n, call->k, as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
            as_zscalar(&call->scalar[1]).factor, call->operand[2].data, call->operand[2].ld};
}

static lblas_status invoke_zgemm_grouped(lblas_lease *lease, int64_t count, const void *problems,
                                         lblas_plan **plan)
{
    return plan ? lblas_zgemm_grouped_prepare(lease, count, problems, plan)
            : lblas_zgemm_grouped(lease, count, problems);
}

/* C = alpha * op(A) @ op(B) + beta * C */
static void formula_gemm(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *b = ref_operand(scope, &call->operand[1]);
    const ref *c = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_product(ref_times(alpha, ref_op(a)), ref_op(b)), ref_times(beta, c));
}

static lblas_status invoke_ssymm(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssymm(lease, call->side, call->uplo, call->m, call->n,
                       as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       as_sscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_dsymm(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsymm(lease, call->side, call->uplo, call->m, call->n,
                       as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       as_dscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_csymm(lblas_lease *lease, const lb_call *call)
{
    return lblas_csymm(lease, call->side, call->uplo, call->m, call->n,
                       as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       as_cscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_zsymm(lblas_lease *lease, const lb_call *call)
{
    return lblas_zsymm(lease, call->side, call->uplo, call->m, call->n,
                       as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       as_zscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_ssymm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssymm_dev(lease, call->side, call->uplo, call->m, call->n,
                           as_sscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_sscalar(&call->scalar[1]),
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_dsymm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsymm_dev(lease, call->side, call->uplo, call->m, call->n,
                           as_dscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_dscalar(&call->scalar[1]),
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_csymm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_csymm_dev(lease, call->side, call->uplo, call->m, call->n,
                           as_cscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_cscalar(&call->scalar[1]),
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zsymm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zsymm_dev(lease, call->side, call->uplo, call->m, call->n,
                           as_zscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_zscalar(&call->scalar[1]),
                           call->operand[2].data, call->operand[2].ld);
}

/* C = alpha * (A @ B if side == 'L' else B @ A) + beta * C */
static void formula_symm(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *b = ref_operand(scope, &call->operand[1]);
    const ref *c = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_times(alpha, call->side == 'L' ? ref_product(a, b) : ref_product(b, a)),
                        ref_times(beta, c));
}

static lblas_status invoke_chemm(lblas_lease *lease, const lb_call *call)
{
    return lblas_chemm(lease, call->side, call->uplo, call->m, call->n,
                       as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       as_cscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_zhemm(lblas_lease *lease, const lb_call *call)
{
    return lblas_zhemm(lease, call->side, call->uplo, call->m, call->n,
                       as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       as_zscalar(&call->scalar[1]).factor, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_chemm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_chemm_dev(lease, call->side, call->uplo, call->m, call->n,
                           as_cscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_cscalar(&call->scalar[1]),
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zhemm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zhemm_dev(lease, call->side, call->uplo, call->m, call->n,
                           as_zscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, as_zscalar(&call->scalar[1]),
                           call->operand[2].data, call->operand[2].ld);
}

/* C = alpha * (A @ B if side == 'L' else B @ A) + beta * C */
static void formula_hemm(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *b = ref_operand(scope, &call->operand[1]);
    const ref *c = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_times(alpha, call->side == 'L' ? ref_product(a, b) : ref_product(b, a)),
                        ref_times(beta, c));
}

static lblas_status invoke_ssyrk(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssyrk(lease, call->uplo, call->trans, call->n, call->k,
                       as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, as_sscalar(&call->scalar[1]).factor,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_dsyrk(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsyrk(lease, call->uplo, call->trans, call->n, call->k,
                       as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, as_dscalar(&call->scalar[1]).factor,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_csyrk(lblas_lease *lease, const lb_call *call)
{
    return lblas_csyrk(lease, call->uplo, call->trans, call->n, call->k,
                       as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, as_cscalar(&call->scalar[1]).factor,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_zsyrk(lblas_lease *lease, const lb_call *call)
{
    return lblas_zsyrk(lease, call->uplo, call->trans, call->n, call->k,
                       as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, as_zscalar(&call->scalar[1]).factor,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_ssyrk_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssyrk_dev(lease, call->uplo, call->trans, call->n, call->k,
                           as_sscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           as_sscalar(&call->scalar[1]), call->operand[1].data,
                           call->operand[1].ld);
}

static lblas_status invoke_dsyrk_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsyrk_dev(lease, call->uplo, call->trans, call->n, call->k,
                           as_dscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           as_dscalar(&call->scalar[1]), call->operand[1].data,
                           call->operand[1].ld);
}

static lblas_status invoke_csyrk_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_csyrk_dev(lease, call->uplo, call->trans, call->n, call->k,
                           as_cscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           as_cscalar(&call->scalar[1]), call->operand[1].data,
                           call->operand[1].ld);
}

static lblas_status invoke_zsyrk_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zsyrk_dev(lease, call->uplo, call->trans, call->n, call->k,
                           as_zscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           as_zscalar(&call->scalar[1]), call->operand[1].data,
                           call->operand[1].ld);
}

/* C = alpha * op(A) @ op(A).T + beta * C */
static void formula_syrk(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *c = ref_operand(scope, &call->operand[1]);
    result[1] = ref_sum(ref_product(ref_times(alpha, ref_op(a)), ref_transpose(ref_op(a))),
                        ref_times(beta, c));
}

static lblas_status invoke_cherk(lblas_lease *lease, const lb_call *call)
{
    return lblas_cherk(lease, call->uplo, call->trans, call->n, call->k,
                       as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, as_sscalar(&call->scalar[1]).factor,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_zherk(lblas_lease *lease, const lb_call *call)
{
    return lblas_zherk(lease, call->uplo, call->trans, call->n, call->k,
                       as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, as_dscalar(&call->scalar[1]).factor,
                       call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_cherk_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_cherk_dev(lease, call->uplo, call->trans, call->n, call->k,
                           as_sscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           as_sscalar(&call->scalar[1]), call->operand[1].data,
                           call->operand[1].ld);
}

static lblas_status invoke_zherk_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zherk_dev(lease, call->uplo, call->trans, call->n, call->k,
                           as_dscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           as_dscalar(&call->scalar[1]), call->operand[1].data,
                           call->operand[1].ld);
}

/* C = alpha * op(A) @ op(A).H + beta * C */
static void formula_herk(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *c = ref_operand(scope, &call->operand[1]);
    result[1] = ref_sum(ref_product(ref_times(alpha, ref_op(a)), ref_adjoint(ref_op(a))),
                        ref_times(beta, c));
}

static lblas_status invoke_ssyr2k(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssyr2k(lease, call->uplo, call->trans, call->n, call->k,
                        as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                        as_sscalar(&call->scalar[1]).factor, call->operand[2].data,
                        call->operand[2].ld);
}

static lblas_status invoke_dsyr2k(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsyr2k(lease, call->uplo, call->trans, call->n, call->k,
                        as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                        as_dscalar(&call->scalar[1]).factor, call->operand[2].data,
                        call->operand[2].ld);
}

static lblas_status invoke_csyr2k(lblas_lease *lease, const lb_call *call)
{
    return lblas_csyr2k(lease, call->uplo, call->trans, call->n, call->k,
                        as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                        as_cscalar(&call->scalar[1]).factor, call->operand[2].data,
                        call->operand[2].ld);
}

static lblas_status invoke_zsyr2k(lblas_lease *lease, const lb_call *call)
{
    return lblas_zsyr2k(lease, call->uplo, call->trans, call->n, call->k,
                        as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                        as_zscalar(&call->scalar[1]).factor, call->operand[2].data,
                        call->operand[2].ld);
}

static lblas_status invoke_ssyr2k_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssyr2k_dev(lease, call->uplo, call->trans, call->n, call->k,
                            as_sscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                            as_sscalar(&call->scalar[1]), call->operand[2].data,
                            call->operand[2].ld);
}

static lblas_status invoke_dsyr2k_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsyr2k_dev(lease, call->uplo, call->trans, call->n, call->k,
                            as_dscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                            as_dscalar(&call->scalar[1]), call->operand[2].data,
                            call->operand[2].ld);
}

static lblas_status invoke_csyr2k_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_csyr2k_dev(lease, call->uplo, call->trans, call->n, call->k,
                            as_cscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                            as_cscalar(&call->scalar[1]), call->operand[2].data,
                            call->operand[2].ld);
}

static lblas_status invoke_zsyr2k_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zsyr2k_dev(lease, call->uplo, call->trans, call->n, call->k,
                            as_zscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                            as_zscalar(&call->scalar[1]), call->operand[2].data,
                            call->operand[2].ld);
}

/* C = alpha * op(A) @ op(B).T + alpha * op(B) @ op(A).T + beta * C */
static void formula_syr2k(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *b = ref_operand(scope, &call->operand[1]);
    const ref *c = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_sum(ref_product(ref_times(alpha, ref_op(a)), ref_transpose(ref_op(b))),
                                ref_product(ref_times(alpha, ref_op(b)), ref_transpose(ref_op(a)))),
                        ref_times(beta, c));
}

static lblas_status invoke_cher2k(lblas_lease *lease, const lb_call *call)
{
    return lblas_cher2k(lease, call->uplo, call->trans, call->n, call->k,
                        as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                        as_sscalar(&call->scalar[1]).factor, call->operand[2].data,
                        call->operand[2].ld);
}

static lblas_status invoke_zher2k(lblas_lease *lease, const lb_call *call)
{
    return lblas_zher2k(lease, call->uplo, call->trans, call->n, call->k,
                        as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                        as_dscalar(&call->scalar[1]).factor, call->operand[2].data,
                        call->operand[2].ld);
}

static lblas_status invoke_cher2k_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_cher2k_dev(lease, call->uplo, call->trans, call->n, call->k,
                            as_cscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                            as_sscalar(&call->scalar[1]), call->operand[2].data,
                            call->operand[2].ld);
}

static lblas_status invoke_zher2k_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zher2k_dev(lease, call->uplo, call->trans, call->n, call->k,
                            as_zscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                            as_dscalar(&call->scalar[1]), call->operand[2].data,
                            call->operand[2].ld);
}

/* C = alpha * op(A) @ op(B).H + conj(alpha) * op(B) @ op(A).H + beta * C */
static void formula_her2k(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *b = ref_operand(scope, &call->operand[1]);
    const ref *c = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_sum(ref_product(ref_times(alpha, ref_op(a)), ref_adjoint(ref_op(b))),
                                ref_product(ref_times(ref_conj(alpha), ref_op(b)),
                                            ref_adjoint(ref_op(a)))), ref_times(beta, c));
}

static lblas_status invoke_ssyrkx(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssyrkx(lease, call->uplo, call->trans, call->n, call->k,
                        as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                        as_sscalar(&call->scalar[1]).factor, call->operand[2].data,
                        call->operand[2].ld);
}

static lblas_status invoke_dsyrkx(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsyrkx(lease, call->uplo, call->trans, call->n, call->k,
                        as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                        as_dscalar(&call->scalar[1]).factor, call->operand[2].data,
                        call->operand[2].ld);
}

static lblas_status invoke_csyrkx(lblas_lease *lease, const lb_call *call)
{
    return lblas_csyrkx(lease, call->uplo, call->trans, call->n, call->k,
                        as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                        as_cscalar(&call->scalar[1]).factor, call->operand[2].data,
                        call->operand[2].ld);
}

static lblas_status invoke_zsyrkx(lblas_lease *lease, const lb_call *call)
{
    return lblas_zsyrkx(lease, call->uplo, call->trans, call->n, call->k,
                        as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                        as_zscalar(&call->scalar[1]).factor, call->operand[2].data,
                        call->operand[2].ld);
}

static lblas_status invoke_ssyrkx_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_ssyrkx_dev(lease, call->uplo, call->trans, call->n, call->k,
                            as_sscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                            as_sscalar(&call->scalar[1]), call->operand[2].data,
                            call->operand[2].ld);
}

static lblas_status invoke_dsyrkx_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dsyrkx_dev(lease, call->uplo, call->trans, call->n, call->k,
                            as_dscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                            as_dscalar(&call->scalar[1]), call->operand[2].data,
                            call->operand[2].ld);
}

static lblas_status invoke_csyrkx_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_csyrkx_dev(lease, call->uplo, call->trans, call->n, call->k,
                            as_cscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                            as_cscalar(&call->scalar[1]), call->operand[2].data,
                            call->operand[2].ld);
}

static lblas_status invoke_zsyrkx_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zsyrkx_dev(lease, call->uplo, call->trans, call->n, call->k,
                            as_zscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                            as_zscalar(&call->scalar[1]), call->operand[2].data,
                            call->operand[2].ld);
}

/* C = alpha * op(A) @ op(B).T + beta * C */
static void formula_syrkx(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *b = ref_operand(scope, &call->operand[1]);
    const ref *c = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_product(ref_times(alpha, ref_op(a)), ref_transpose(ref_op(b))),
                        ref_times(beta, c));
}

static lblas_status invoke_cherkx(lblas_lease *lease, const lb_call *call)
{
    return lblas_cherkx(lease, call->uplo, call->trans, call->n, call->k,
                        as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                        as_sscalar(&call->scalar[1]).factor, call->operand[2].data,
                        call->operand[2].ld);
}

static lblas_status invoke_zherkx(lblas_lease *lease, const lb_call *call)
{
    return lblas_zherkx(lease, call->uplo, call->trans, call->n, call->k,
                        as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                        call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                        as_dscalar(&call->scalar[1]).factor, call->operand[2].data,
                        call->operand[2].ld);
}

static lblas_status invoke_cherkx_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_cherkx_dev(lease, call->uplo, call->trans, call->n, call->k,
                            as_cscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                            as_sscalar(&call->scalar[1]), call->operand[2].data,
                            call->operand[2].ld);
}

static lblas_status invoke_zherkx_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zherkx_dev(lease, call->uplo, call->trans, call->n, call->k,
                            as_zscalar(&call->scalar[0]), call->operand[0].data,
                            call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                            as_dscalar(&call->scalar[1]), call->operand[2].data,
                            call->operand[2].ld);
}

/* C = alpha * op(A) @ op(B).H + beta * C */
static void formula_herkx(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *b = ref_operand(scope, &call->operand[1]);
    const ref *c = ref_operand(scope, &call->operand[2]);
    result[2] = ref_sum(ref_product(ref_times(alpha, ref_op(a)), ref_adjoint(ref_op(b))),
                        ref_times(beta, c));
}

static lblas_status invoke_strmm(lblas_lease *lease, const lb_call *call)
{
    return lblas_strmm(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                       as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_dtrmm(lblas_lease *lease, const lb_call *call)
{
    return lblas_dtrmm(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                       as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_ctrmm(lblas_lease *lease, const lb_call *call)
{
    return lblas_ctrmm(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                       as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_ztrmm(lblas_lease *lease, const lb_call *call)
{
    return lblas_ztrmm(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                       as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_strmm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_strmm_dev(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                           as_sscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                           call->operand[2].ld);
}

static lblas_status invoke_dtrmm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dtrmm_dev(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                           as_dscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                           call->operand[2].ld);
}

static lblas_status invoke_ctrmm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_ctrmm_dev(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                           as_cscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                           call->operand[2].ld);
}

static lblas_status invoke_ztrmm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_ztrmm_dev(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                           as_zscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                           call->operand[2].ld);
}

/* C = alpha * (op(A) @ B if side == 'L' else B @ op(A)) */
static void formula_trmm(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *b = ref_operand(scope, &call->operand[1]);
    result[2] = ref_times(alpha, call->side == 'L' ? ref_product(ref_op(a), b)
                          : ref_product(b, ref_op(a)));
}

static lblas_status invoke_strsm(lblas_lease *lease, const lb_call *call)
{
    return lblas_strsm(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                       as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_strsm_strided_batched(lblas_lease *lease, const lb_call *call,
                                                 const lb_batch *batch)
{
    return lblas_strsm_strided_batched(lease, call->side, call->uplo, call->trans, call->diag,
                                       call->m, call->n, as_sscalar(&call->scalar[0]).factor,
                                       call->operand[0].data, call->operand[0].ld, batch->stride[0],
                                       call->operand[1].data, call->operand[1].ld, batch->stride[1],
                                       batch->count);
}

static lblas_status invoke_strsm_batched(lblas_lease *lease, const lb_call *call,
                                         const lb_batch *batch)
{
    return lblas_strsm_batched(lease, call->side, call->uplo, call->trans, call->diag, call->m,
                               call->n, as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               batch->count);
}

static lblas_status invoke_dtrsm(lblas_lease *lease, const lb_call *call)
{
    return lblas_dtrsm(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                       as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_dtrsm_strided_batched(lblas_lease *lease, const lb_call *call,
                                                 const lb_batch *batch)
{
    return lblas_dtrsm_strided_batched(lease, call->side, call->uplo, call->trans, call->diag,
                                       call->m, call->n, as_dscalar(&call->scalar[0]).factor,
                                       call->operand[0].data, call->operand[0].ld, batch->stride[0],
                                       call->operand[1].data, call->operand[1].ld, batch->stride[1],
                                       batch->count);
}

static lblas_status invoke_dtrsm_batched(lblas_lease *lease, const lb_call *call,
                                         const lb_batch *batch)
{
    return lblas_dtrsm_batched(lease, call->side, call->uplo, call->trans, call->diag, call->m,
                               call->n, as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               batch->count);
}

static lblas_status invoke_ctrsm(lblas_lease *lease, const lb_call *call)
{
    return lblas_ctrsm(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                       as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_ctrsm_strided_batched(lblas_lease *lease, const lb_call *call,
                                                 const lb_batch *batch)
{
    return lblas_ctrsm_strided_batched(lease, call->side, call->uplo, call->trans, call->diag,
                                       call->m, call->n, as_cscalar(&call->scalar[0]).factor,
                                       call->operand[0].data, call->operand[0].ld, batch->stride[0],
                                       call->operand[1].data, call->operand[1].ld, batch->stride[1],
                                       batch->count);
}

static lblas_status invoke_ctrsm_batched(lblas_lease *lease, const lb_call *call,
                                         const lb_batch *batch)
{
    return lblas_ctrsm_batched(lease, call->side, call->uplo, call->trans, call->diag, call->m,
                               call->n, as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               batch->count);
}

static lblas_status invoke_ztrsm(lblas_lease *lease, const lb_call *call)
{
    return lblas_ztrsm(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                       as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_ztrsm_strided_batched(lblas_lease *lease, const lb_call *call,
                                                 const lb_batch *batch)
{
    return lblas_ztrsm_strided_batched(lease, call->side, call->uplo, call->trans, call->diag,
                                       call->m, call->n, as_zscalar(&call->scalar[0]).factor,
                                       call->operand[0].data, call->operand[0].ld, batch->stride[0],
                                       call->operand[1].data, call->operand[1].ld, batch->stride[1],
                                       batch->count);
}

static lblas_status invoke_ztrsm_batched(lblas_lease *lease, const lb_call *call,
                                         const lb_batch *batch)
{
    return lblas_ztrsm_batched(lease, call->side, call->uplo, call->trans, call->diag, call->m,
                               call->n, as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                               call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                               batch->count);
}

static lblas_status invoke_strsm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_strsm_dev(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                           as_sscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_strsm_strided_batched_dev(lblas_lease *lease, const lb_call *call,
                                                     const lb_batch *batch)
{
    return lblas_strsm_strided_batched_dev(lease, call->side, call->uplo, call->trans, call->diag,
                                           call->m, call->n, as_sscalar(&call->scalar[0]),
                                           call->operand[0].data, call->operand[0].ld,
                                           batch->stride[0], call->operand[1].data,
                                           call->operand[1].ld, batch->stride[1], batch->count);
}

static lblas_status invoke_strsm_batched_dev(lblas_lease *lease, const lb_call *call,
                                             const lb_batch *batch)
{
    return lblas_strsm_batched_dev(lease, call->side, call->uplo, call->trans, call->diag, call->m,
                                   call->n, as_sscalar(&call->scalar[0]), call->operand[0].data,
                                   call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                   batch->count);
}

static lblas_status invoke_dtrsm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dtrsm_dev(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                           as_dscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_dtrsm_strided_batched_dev(lblas_lease *lease, const lb_call *call,
                                                     const lb_batch *batch)
{
    return lblas_dtrsm_strided_batched_dev(lease, call->side, call->uplo, call->trans, call->diag,
                                           call->m, call->n, as_dscalar(&call->scalar[0]),
                                           call->operand[0].data, call->operand[0].ld,
                                           batch->stride[0], call->operand[1].data,
                                           call->operand[1].ld, batch->stride[1], batch->count);
}

static lblas_status invoke_dtrsm_batched_dev(lblas_lease *lease, const lb_call *call,
                                             const lb_batch *batch)
{
    return lblas_dtrsm_batched_dev(lease, call->side, call->uplo, call->trans, call->diag, call->m,
                                   call->n, as_dscalar(&call->scalar[0]), call->operand[0].data,
                                   call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                   batch->count);
}

static lblas_status invoke_ctrsm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_ctrsm_dev(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                           as_cscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_ctrsm_strided_batched_dev(lblas_lease *lease, const lb_call *call,
                                                     const lb_batch *batch)
{
    return lblas_ctrsm_strided_batched_dev(lease, call->side, call->uplo, call->trans, call->diag,
                                           call->m, call->n, as_cscalar(&call->scalar[0]),
                                           call->operand[0].data, call->operand[0].ld,
                                           batch->stride[0], call->operand[1].data,
                                           call->operand[1].ld, batch->stride[1], batch->count);
}

static lblas_status invoke_ctrsm_batched_dev(lblas_lease *lease, const lb_call *call,
                                             const lb_batch *batch)
{
    return lblas_ctrsm_batched_dev(lease, call->side, call->uplo, call->trans, call->diag, call->m,
                                   call->n, as_cscalar(&call->scalar[0]), call->operand[0].data,
                                   call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                   batch->count);
}

static lblas_status invoke_ztrsm_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_ztrsm_dev(lease, call->side, call->uplo, call->trans, call->diag, call->m, call->n,
                           as_zscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld);
}

static lblas_status invoke_ztrsm_strided_batched_dev(lblas_lease *lease, const lb_call *call,
                                                     const lb_batch *batch)
{
    return lblas_ztrsm_strided_batched_dev(lease, call->side, call->uplo, call->trans, call->diag,
                                           call->m, call->n, as_zscalar(&call->scalar[0]),
                                           call->operand[0].data, call->operand[0].ld,
                                           batch->stride[0], call->operand[1].data,
                                           call->operand[1].ld, batch->stride[1], batch->count);
}

static lblas_status invoke_ztrsm_batched_dev(lblas_lease *lease, const lb_call *call,
                                             const lb_batch *batch)
{
    return lblas_ztrsm_batched_dev(lease, call->side, call->uplo, call->trans, call->diag, call->m,
                                   call->n, as_zscalar(&call->scalar[0]), call->operand[0].data,
                                   call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                   batch->count);
}

/* B = solve(op(A), alpha * B) if side == 'L' else solve(op(A).T, alpha * B.T).T */
static void formula_trsm(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *b = ref_operand(scope, &call->operand[1]);
    result[1] = call->side == 'L' ? ref_solve(ref_op(a), ref_times(alpha, b))
            : ref_transpose(ref_solve(ref_transpose(ref_op(a)),
                                      ref_times(alpha, ref_transpose(b))));
}

static lblas_status invoke_sgeam(lblas_lease *lease, const lb_call *call)
{
    return lblas_sgeam(lease, call->transa, call->transb, call->m, call->n,
                       as_sscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, as_sscalar(&call->scalar[1]).factor,
                       call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_dgeam(lblas_lease *lease, const lb_call *call)
{
    return lblas_dgeam(lease, call->transa, call->transb, call->m, call->n,
                       as_dscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, as_dscalar(&call->scalar[1]).factor,
                       call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_cgeam(lblas_lease *lease, const lb_call *call)
{
    return lblas_cgeam(lease, call->transa, call->transb, call->m, call->n,
                       as_cscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, as_cscalar(&call->scalar[1]).factor,
                       call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_zgeam(lblas_lease *lease, const lb_call *call)
{
    return lblas_zgeam(lease, call->transa, call->transb, call->m, call->n,
                       as_zscalar(&call->scalar[0]).factor, call->operand[0].data,
                       call->operand[0].ld, as_zscalar(&call->scalar[1]).factor,
                       call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                       call->operand[2].ld);
}

static lblas_status invoke_sgeam_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_sgeam_dev(lease, call->transa, call->transb, call->m, call->n,
                           as_sscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           as_sscalar(&call->scalar[1]), call->operand[1].data, call->operand[1].ld,
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_dgeam_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_dgeam_dev(lease, call->transa, call->transb, call->m, call->n,
                           as_dscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           as_dscalar(&call->scalar[1]), call->operand[1].data, call->operand[1].ld,
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_cgeam_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_cgeam_dev(lease, call->transa, call->transb, call->m, call->n,
                           as_cscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           as_cscalar(&call->scalar[1]), call->operand[1].data, call->operand[1].ld,
                           call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zgeam_dev(lblas_lease *lease, const lb_call *call)
{
    return lblas_zgeam_dev(lease, call->transa, call->transb, call->m, call->n,
                           as_zscalar(&call->scalar[0]), call->operand[0].data, call->operand[0].ld,
                           as_zscalar(&call->scalar[1]), call->operand[1].data, call->operand[1].ld,
                           call->operand[2].data, call->operand[2].ld);
}

/* C = alpha * op(A) + beta * op(B) */
static void formula_geam(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *alpha = ref_scalar(scope, &call->scalar[0]);
    const ref *beta = ref_scalar(scope, &call->scalar[1]);
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *b = ref_operand(scope, &call->operand[1]);
    result[2] = ref_sum(ref_times(alpha, ref_op(a)), ref_times(beta, ref_op(b)));
}

static lblas_status invoke_sdgmm(lblas_lease *lease, const lb_call *call)
{
    return lblas_sdgmm(lease, call->side, call->m, call->n, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_ddgmm(lblas_lease *lease, const lb_call *call)
{
    return lblas_ddgmm(lease, call->side, call->m, call->n, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_cdgmm(lblas_lease *lease, const lb_call *call)
{
    return lblas_cdgmm(lease, call->side, call->m, call->n, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       call->operand[2].data, call->operand[2].ld);
}

static lblas_status invoke_zdgmm(lblas_lease *lease, const lb_call *call)
{
    return lblas_zdgmm(lease, call->side, call->m, call->n, call->operand[0].data,
                       call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                       call->operand[2].data, call->operand[2].ld);
}

/* C = diagonal(x) @ A if side == 'L' else A @ diagonal(x) */
static void formula_dgmm(ref_scope *scope, const lb_call *call, const ref **result)
{
    const ref *a = ref_operand(scope, &call->operand[0]);
    const ref *x = ref_operand(scope, &call->operand[1]);
    result[2] = call->side == 'L' ? ref_product(ref_diagonal(x), a)
            : ref_product(a, ref_diagonal(x));
}

const catalog_entry catalog[LB_ROUTINES] = {
    [LB_IAMAX] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_isamax, [LB_D] = invoke_idamax, [LB_C] = invoke_icamax,
                          [LB_Z] = invoke_izamax},
        .invoke[true] = {[LB_S] = invoke_isamax_dev, [LB_D] = invoke_idamax_dev,
                         [LB_C] = invoke_icamax_dev, [LB_Z] = invoke_izamax_dev},
        .formula = formula_iamax,
    },
    [LB_IAMIN] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_isamin, [LB_D] = invoke_idamin, [LB_C] = invoke_icamin,
                          [LB_Z] = invoke_izamin},
        .invoke[true] = {[LB_S] = invoke_isamin_dev, [LB_D] = invoke_idamin_dev,
                         [LB_C] = invoke_icamin_dev, [LB_Z] = invoke_izamin_dev},
        .formula = formula_iamin,
    },
    [LB_ASUM] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_sasum, [LB_D] = invoke_dasum, [LB_C] = invoke_scasum,
                          [LB_Z] = invoke_dzasum},
        .invoke[true] = {[LB_S] = invoke_sasum_dev, [LB_D] = invoke_dasum_dev,
                         [LB_C] = invoke_scasum_dev, [LB_Z] = invoke_dzasum_dev},
        .formula = formula_asum,
    },
    [LB_AXPY] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_saxpy, [LB_D] = invoke_daxpy, [LB_C] = invoke_caxpy,
                          [LB_Z] = invoke_zaxpy},
        .invoke[true] = {[LB_S] = invoke_saxpy_dev, [LB_D] = invoke_daxpy_dev,
                         [LB_C] = invoke_caxpy_dev, [LB_Z] = invoke_zaxpy_dev},
        .formula = formula_axpy,
    },
    [LB_COPY] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_scopy, [LB_D] = invoke_dcopy, [LB_C] = invoke_ccopy,
                          [LB_Z] = invoke_zcopy},
        .formula = formula_copy,
    },
    [LB_DOT] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_sdot, [LB_D] = invoke_ddot},
        .invoke[true] = {[LB_S] = invoke_sdot_dev, [LB_D] = invoke_ddot_dev},
        .formula = formula_dot,
    },
    [LB_DOTU] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_C] = invoke_cdotu, [LB_Z] = invoke_zdotu},
        .invoke[true] = {[LB_C] = invoke_cdotu_dev, [LB_Z] = invoke_zdotu_dev},
        .formula = formula_dotu,
    },
    [LB_DOTC] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_C] = invoke_cdotc, [LB_Z] = invoke_zdotc},
        .invoke[true] = {[LB_C] = invoke_cdotc_dev, [LB_Z] = invoke_zdotc_dev},
        .formula = formula_dotc,
    },
    [LB_NRM2] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_snrm2, [LB_D] = invoke_dnrm2, [LB_C] = invoke_scnrm2,
                          [LB_Z] = invoke_dznrm2},
        .invoke[true] = {[LB_S] = invoke_snrm2_dev, [LB_D] = invoke_dnrm2_dev,
                         [LB_C] = invoke_scnrm2_dev, [LB_Z] = invoke_dznrm2_dev},
        .formula = formula_nrm2,
    },
    [LB_ROT] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_srot, [LB_D] = invoke_drot, [LB_C] = invoke_crot,
                          [LB_Z] = invoke_zrot},
        .invoke[true] = {[LB_S] = invoke_srot_dev, [LB_D] = invoke_drot_dev,
                         [LB_C] = invoke_crot_dev, [LB_Z] = invoke_zrot_dev},
        .formula = formula_rot,
    },
    [LB_RROT] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_C] = invoke_csrot, [LB_Z] = invoke_zdrot},
        .invoke[true] = {[LB_C] = invoke_csrot_dev, [LB_Z] = invoke_zdrot_dev},
        .formula = formula_rrot,
    },
    [LB_ROTG] = {
        .invoke[false] = {[LB_S] = invoke_srotg, [LB_D] = invoke_drotg, [LB_C] = invoke_crotg,
                          [LB_Z] = invoke_zrotg},
        .invoke[true] = {[LB_S] = invoke_srotg_dev, [LB_D] = invoke_drotg_dev,
                         [LB_C] = invoke_crotg_dev, [LB_Z] = invoke_zrotg_dev},
    },
    [LB_ROTM] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .values[2] = VALUES_ROTM,
        .invoke[false] = {[LB_S] = invoke_srotm, [LB_D] = invoke_drotm},
        .invoke[true] = {[LB_S] = invoke_srotm_dev, [LB_D] = invoke_drotm_dev},
        .formula = formula_rotm,
    },
    [LB_ROTMG] = {
        .invoke[false] = {[LB_S] = invoke_srotmg, [LB_D] = invoke_drotmg},
        .invoke[true] = {[LB_S] = invoke_srotmg_dev, [LB_D] = invoke_drotmg_dev},
    },
    [LB_SCAL] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_sscal, [LB_D] = invoke_dscal, [LB_C] = invoke_cscal,
                          [LB_Z] = invoke_zscal},
        .invoke[true] = {[LB_S] = invoke_sscal_dev, [LB_D] = invoke_dscal_dev,
                         [LB_C] = invoke_cscal_dev, [LB_Z] = invoke_zscal_dev},
        .formula = formula_scal,
    },
    [LB_RSCAL] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_C] = invoke_csscal, [LB_Z] = invoke_zdscal},
        .invoke[true] = {[LB_C] = invoke_csscal_dev, [LB_Z] = invoke_zdscal_dev},
        .formula = formula_rscal,
    },
    [LB_SWAP] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_sswap, [LB_D] = invoke_dswap, [LB_C] = invoke_cswap,
                          [LB_Z] = invoke_zswap},
        .formula = formula_swap,
    },
    [LB_AXPBY] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_saxpby, [LB_D] = invoke_daxpby, [LB_C] = invoke_caxpby,
                          [LB_Z] = invoke_zaxpby},
        .invoke[true] = {[LB_S] = invoke_saxpby_dev, [LB_D] = invoke_daxpby_dev,
                         [LB_C] = invoke_caxpby_dev, [LB_Z] = invoke_zaxpby_dev},
        .formula = formula_axpby,
    },
    [LB_HADAMARD] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_shadamard, [LB_D] = invoke_dhadamard,
                          [LB_C] = invoke_chadamard, [LB_Z] = invoke_zhadamard},
        .invoke[true] = {[LB_S] = invoke_shadamard_dev, [LB_D] = invoke_dhadamard_dev,
                         [LB_C] = invoke_chadamard_dev, [LB_Z] = invoke_zhadamard_dev},
        .formula = formula_hadamard,
    },
    [LB_AXPY_DOTC] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_saxpy_dot, [LB_D] = invoke_daxpy_dot,
                          [LB_C] = invoke_caxpy_dotc, [LB_Z] = invoke_zaxpy_dotc},
        .invoke[true] = {[LB_S] = invoke_saxpy_dot_dev, [LB_D] = invoke_daxpy_dot_dev,
                         [LB_C] = invoke_caxpy_dotc_dev, [LB_Z] = invoke_zaxpy_dotc_dev},
        .formula = formula_axpy_dotc,
    },
    [LB_AXPY_NRM2] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_saxpy_nrm2, [LB_D] = invoke_daxpy_nrm2,
                          [LB_C] = invoke_caxpy_nrm2, [LB_Z] = invoke_zaxpy_nrm2},
        .invoke[true] = {[LB_S] = invoke_saxpy_nrm2_dev, [LB_D] = invoke_daxpy_nrm2_dev,
                         [LB_C] = invoke_caxpy_nrm2_dev, [LB_Z] = invoke_zaxpy_nrm2_dev},
        .formula = formula_axpy_nrm2,
    },
    [LB_AXPY2_DOTC] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_saxpy2_dot, [LB_D] = invoke_daxpy2_dot,
                          [LB_C] = invoke_caxpy2_dotc, [LB_Z] = invoke_zaxpy2_dotc},
        .invoke[true] = {[LB_S] = invoke_saxpy2_dot_dev, [LB_D] = invoke_daxpy2_dot_dev,
                         [LB_C] = invoke_caxpy2_dotc_dev, [LB_Z] = invoke_zaxpy2_dotc_dev},
        .formula = formula_axpy2_dotc,
    },
    [LB_NORMALIZE] = {
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_snormalize, [LB_D] = invoke_dnormalize,
                          [LB_C] = invoke_cnormalize, [LB_Z] = invoke_znormalize},
        .invoke[true] = {[LB_S] = invoke_snormalize_dev, [LB_D] = invoke_dnormalize_dev,
                         [LB_C] = invoke_cnormalize_dev, [LB_Z] = invoke_znormalize_dev},
        .formula = formula_normalize,
    },
    [LB_GEMV] = {
        .option[0] = {"trans", offsetof(lb_call, trans), "NTC"},
        .size[0] = {"m", offsetof(lb_call, m), false},
        .size[1] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_sgemv, [LB_D] = invoke_dgemv, [LB_C] = invoke_cgemv,
                          [LB_Z] = invoke_zgemv},
        .invoke_batch[LB_STRIDED][false] = {[LB_S] = invoke_sgemv_strided_batched,
                                            [LB_D] = invoke_dgemv_strided_batched,
                                            [LB_C] = invoke_cgemv_strided_batched,
                                            [LB_Z] = invoke_zgemv_strided_batched},
        .invoke_batch[LB_POINTERS][false] = {[LB_S] = invoke_sgemv_batched,
                                             [LB_D] = invoke_dgemv_batched,
                                             [LB_C] = invoke_cgemv_batched,
                                             [LB_Z] = invoke_zgemv_batched},
        .invoke[true] = {[LB_S] = invoke_sgemv_dev, [LB_D] = invoke_dgemv_dev,
                         [LB_C] = invoke_cgemv_dev, [LB_Z] = invoke_zgemv_dev},
        .invoke_batch[LB_STRIDED][true] = {[LB_S] = invoke_sgemv_strided_batched_dev,
                                           [LB_D] = invoke_dgemv_strided_batched_dev,
                                           [LB_C] = invoke_cgemv_strided_batched_dev,
                                           [LB_Z] = invoke_zgemv_strided_batched_dev},
        .invoke_batch[LB_POINTERS][true] = {[LB_S] = invoke_sgemv_batched_dev,
                                            [LB_D] = invoke_dgemv_batched_dev,
                                            [LB_C] = invoke_cgemv_batched_dev,
                                            [LB_Z] = invoke_zgemv_batched_dev},
        .formula = formula_gemv,
    },
    [LB_GBMV] = {
        .option[0] = {"trans", offsetof(lb_call, trans), "NTC"},
        .size[0] = {"m", offsetof(lb_call, m), false},
        .size[1] = {"n", offsetof(lb_call, n), false},
        .size[2] = {"kl", offsetof(lb_call, kl), true},
        .size[3] = {"ku", offsetof(lb_call, ku), true},
        .invoke[false] = {[LB_S] = invoke_sgbmv, [LB_D] = invoke_dgbmv, [LB_C] = invoke_cgbmv,
                          [LB_Z] = invoke_zgbmv},
        .invoke[true] = {[LB_S] = invoke_sgbmv_dev, [LB_D] = invoke_dgbmv_dev,
                         [LB_C] = invoke_cgbmv_dev, [LB_Z] = invoke_zgbmv_dev},
        .formula = formula_gbmv,
    },
    [LB_GER] = {
        .size[0] = {"m", offsetof(lb_call, m), false},
        .size[1] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_sger, [LB_D] = invoke_dger},
        .invoke[true] = {[LB_S] = invoke_sger_dev, [LB_D] = invoke_dger_dev},
        .formula = formula_ger,
    },
    [LB_GERU] = {
        .size[0] = {"m", offsetof(lb_call, m), false},
        .size[1] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_C] = invoke_cgeru, [LB_Z] = invoke_zgeru},
        .invoke[true] = {[LB_C] = invoke_cgeru_dev, [LB_Z] = invoke_zgeru_dev},
        .formula = formula_geru,
    },
    [LB_GERC] = {
        .size[0] = {"m", offsetof(lb_call, m), false},
        .size[1] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_C] = invoke_cgerc, [LB_Z] = invoke_zgerc},
        .invoke[true] = {[LB_C] = invoke_cgerc_dev, [LB_Z] = invoke_zgerc_dev},
        .formula = formula_gerc,
    },
    [LB_SYMV] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_ssymv, [LB_D] = invoke_dsymv, [LB_C] = invoke_csymv,
                          [LB_Z] = invoke_zsymv},
        .invoke[true] = {[LB_S] = invoke_ssymv_dev, [LB_D] = invoke_dsymv_dev,
                         [LB_C] = invoke_csymv_dev, [LB_Z] = invoke_zsymv_dev},
        .formula = formula_symv,
    },
    [LB_HEMV] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_C] = invoke_chemv, [LB_Z] = invoke_zhemv},
        .invoke[true] = {[LB_C] = invoke_chemv_dev, [LB_Z] = invoke_zhemv_dev},
        .formula = formula_hemv,
    },
    [LB_SBMV] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .size[1] = {"k", offsetof(lb_call, k), true},
        .invoke[false] = {[LB_S] = invoke_ssbmv, [LB_D] = invoke_dsbmv},
        .invoke[true] = {[LB_S] = invoke_ssbmv_dev, [LB_D] = invoke_dsbmv_dev},
        .formula = formula_sbmv,
    },
    [LB_HBMV] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .size[1] = {"k", offsetof(lb_call, k), true},
        .invoke[false] = {[LB_C] = invoke_chbmv, [LB_Z] = invoke_zhbmv},
        .invoke[true] = {[LB_C] = invoke_chbmv_dev, [LB_Z] = invoke_zhbmv_dev},
        .formula = formula_hbmv,
    },
    [LB_SPMV] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_sspmv, [LB_D] = invoke_dspmv},
        .invoke[true] = {[LB_S] = invoke_sspmv_dev, [LB_D] = invoke_dspmv_dev},
        .formula = formula_spmv,
    },
    [LB_HPMV] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_C] = invoke_chpmv, [LB_Z] = invoke_zhpmv},
        .invoke[true] = {[LB_C] = invoke_chpmv_dev, [LB_Z] = invoke_zhpmv_dev},
        .formula = formula_hpmv,
    },
    [LB_SYR] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_ssyr, [LB_D] = invoke_dsyr, [LB_C] = invoke_csyr,
                          [LB_Z] = invoke_zsyr},
        .invoke[true] = {[LB_S] = invoke_ssyr_dev, [LB_D] = invoke_dsyr_dev,
                         [LB_C] = invoke_csyr_dev, [LB_Z] = invoke_zsyr_dev},
        .formula = formula_syr,
    },
    [LB_HER] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_C] = invoke_cher, [LB_Z] = invoke_zher},
        .invoke[true] = {[LB_C] = invoke_cher_dev, [LB_Z] = invoke_zher_dev},
        .formula = formula_her,
    },
    [LB_SPR] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_sspr, [LB_D] = invoke_dspr},
        .invoke[true] = {[LB_S] = invoke_sspr_dev, [LB_D] = invoke_dspr_dev},
        .formula = formula_spr,
    },
    [LB_HPR] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_C] = invoke_chpr, [LB_Z] = invoke_zhpr},
        .invoke[true] = {[LB_C] = invoke_chpr_dev, [LB_Z] = invoke_zhpr_dev},
        .formula = formula_hpr,
    },
    [LB_SYR2] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_ssyr2, [LB_D] = invoke_dsyr2, [LB_C] = invoke_csyr2,
                          [LB_Z] = invoke_zsyr2},
        .invoke[true] = {[LB_S] = invoke_ssyr2_dev, [LB_D] = invoke_dsyr2_dev,
                         [LB_C] = invoke_csyr2_dev, [LB_Z] = invoke_zsyr2_dev},
        .formula = formula_syr2,
    },
    [LB_HER2] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_C] = invoke_cher2, [LB_Z] = invoke_zher2},
        .invoke[true] = {[LB_C] = invoke_cher2_dev, [LB_Z] = invoke_zher2_dev},
        .formula = formula_her2,
    },
    [LB_SPR2] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_sspr2, [LB_D] = invoke_dspr2},
        .invoke[true] = {[LB_S] = invoke_sspr2_dev, [LB_D] = invoke_dspr2_dev},
        .formula = formula_spr2,
    },
    [LB_HPR2] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_C] = invoke_chpr2, [LB_Z] = invoke_zhpr2},
        .invoke[true] = {[LB_C] = invoke_chpr2_dev, [LB_Z] = invoke_zhpr2_dev},
        .formula = formula_hpr2,
    },
    [LB_TRMV] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .option[1] = {"trans", offsetof(lb_call, trans), "NTC"},
        .option[2] = {"diag", offsetof(lb_call, diag), "NU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_strmv, [LB_D] = invoke_dtrmv, [LB_C] = invoke_ctrmv,
                          [LB_Z] = invoke_ztrmv},
        .formula = formula_trmv,
    },
    [LB_TBMV] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .option[1] = {"trans", offsetof(lb_call, trans), "NTC"},
        .option[2] = {"diag", offsetof(lb_call, diag), "NU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .size[1] = {"k", offsetof(lb_call, k), true},
        .invoke[false] = {[LB_S] = invoke_stbmv, [LB_D] = invoke_dtbmv, [LB_C] = invoke_ctbmv,
                          [LB_Z] = invoke_ztbmv},
        .formula = formula_tbmv,
    },
    [LB_TPMV] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .option[1] = {"trans", offsetof(lb_call, trans), "NTC"},
        .option[2] = {"diag", offsetof(lb_call, diag), "NU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_stpmv, [LB_D] = invoke_dtpmv, [LB_C] = invoke_ctpmv,
                          [LB_Z] = invoke_ztpmv},
        .formula = formula_tpmv,
    },
    [LB_TRSV] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .option[1] = {"trans", offsetof(lb_call, trans), "NTC"},
        .option[2] = {"diag", offsetof(lb_call, diag), "NU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_strsv, [LB_D] = invoke_dtrsv, [LB_C] = invoke_ctrsv,
                          [LB_Z] = invoke_ztrsv},
        .formula = formula_trsv,
    },
    [LB_TBSV] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .option[1] = {"trans", offsetof(lb_call, trans), "NTC"},
        .option[2] = {"diag", offsetof(lb_call, diag), "NU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .size[1] = {"k", offsetof(lb_call, k), true},
        .invoke[false] = {[LB_S] = invoke_stbsv, [LB_D] = invoke_dtbsv, [LB_C] = invoke_ctbsv,
                          [LB_Z] = invoke_ztbsv},
        .formula = formula_tbsv,
    },
    [LB_TPSV] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .option[1] = {"trans", offsetof(lb_call, trans), "NTC"},
        .option[2] = {"diag", offsetof(lb_call, diag), "NU"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_stpsv, [LB_D] = invoke_dtpsv, [LB_C] = invoke_ctpsv,
                          [LB_Z] = invoke_ztpsv},
        .formula = formula_tpsv,
    },
    [LB_GEMM] = {
        .option[0] = {"transa", offsetof(lb_call, transa), "NTC"},
        .option[1] = {"transb", offsetof(lb_call, transb), "NTC"},
        .size[0] = {"m", offsetof(lb_call, m), false},
        .size[1] = {"n", offsetof(lb_call, n), false},
        .size[2] = {"k", offsetof(lb_call, k), false},
        .invoke[false] = {[LB_S] = invoke_sgemm, [LB_D] = invoke_dgemm, [LB_C] = invoke_cgemm,
                          [LB_Z] = invoke_zgemm},
        .invoke_batch[LB_STRIDED][false] = {[LB_S] = invoke_sgemm_strided_batched,
                                            [LB_D] = invoke_dgemm_strided_batched,
                                            [LB_C] = invoke_cgemm_strided_batched,
                                            [LB_Z] = invoke_zgemm_strided_batched},
        .invoke_batch[LB_POINTERS][false] = {[LB_S] = invoke_sgemm_batched,
                                             [LB_D] = invoke_dgemm_batched,
                                             [LB_C] = invoke_cgemm_batched,
                                             [LB_Z] = invoke_zgemm_batched},
        .invoke[true] = {[LB_S] = invoke_sgemm_dev, [LB_D] = invoke_dgemm_dev,
                         [LB_C] = invoke_cgemm_dev, [LB_Z] = invoke_zgemm_dev},
        .invoke_batch[LB_STRIDED][true] = {[LB_S] = invoke_sgemm_strided_batched_dev,
                                           [LB_D] = invoke_dgemm_strided_batched_dev,
                                           [LB_C] = invoke_cgemm_strided_batched_dev,
                                           [LB_Z] = invoke_zgemm_strided_batched_dev},
        .invoke_batch[LB_POINTERS][true] = {[LB_S] = invoke_sgemm_batched_dev,
                                            [LB_D] = invoke_dgemm_batched_dev,
                                            [LB_C] = invoke_cgemm_batched_dev,
                                            [LB_Z] = invoke_zgemm_batched_dev},
        .grouped[LB_S] = {sizeof(lblas_sgemm_problem), describe_sgemm, invoke_sgemm_grouped},
        .grouped[LB_D] = {sizeof(lblas_dgemm_problem), describe_dgemm, invoke_dgemm_grouped},
        .grouped[LB_C] = {sizeof(lblas_cgemm_problem), describe_cgemm, invoke_cgemm_grouped},
        .grouped[LB_Z] = {sizeof(lblas_zgemm_problem), describe_zgemm, invoke_zgemm_grouped},
        .formula = formula_gemm,
    },
    [LB_SYMM] = {
        .option[0] = {"side", offsetof(lb_call, side), "LR"},
        .option[1] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"m", offsetof(lb_call, m), false},
        .size[1] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_ssymm, [LB_D] = invoke_dsymm, [LB_C] = invoke_csymm,
                          [LB_Z] = invoke_zsymm},
        .invoke[true] = {[LB_S] = invoke_ssymm_dev, [LB_D] = invoke_dsymm_dev,
                         [LB_C] = invoke_csymm_dev, [LB_Z] = invoke_zsymm_dev},
        .formula = formula_symm,
    },
    [LB_HEMM] = {
        .option[0] = {"side", offsetof(lb_call, side), "LR"},
        .option[1] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .size[0] = {"m", offsetof(lb_call, m), false},
        .size[1] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_C] = invoke_chemm, [LB_Z] = invoke_zhemm},
        .invoke[true] = {[LB_C] = invoke_chemm_dev, [LB_Z] = invoke_zhemm_dev},
        .formula = formula_hemm,
    },
    [LB_SYRK] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .option[1] = {"trans", offsetof(lb_call, trans), "NT"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .size[1] = {"k", offsetof(lb_call, k), false},
        .invoke[false] = {[LB_S] = invoke_ssyrk, [LB_D] = invoke_dsyrk, [LB_C] = invoke_csyrk,
                          [LB_Z] = invoke_zsyrk},
        .invoke[true] = {[LB_S] = invoke_ssyrk_dev, [LB_D] = invoke_dsyrk_dev,
                         [LB_C] = invoke_csyrk_dev, [LB_Z] = invoke_zsyrk_dev},
        .formula = formula_syrk,
    },
    [LB_HERK] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .option[1] = {"trans", offsetof(lb_call, trans), "NC"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .size[1] = {"k", offsetof(lb_call, k), false},
        .invoke[false] = {[LB_C] = invoke_cherk, [LB_Z] = invoke_zherk},
        .invoke[true] = {[LB_C] = invoke_cherk_dev, [LB_Z] = invoke_zherk_dev},
        .formula = formula_herk,
    },
    [LB_SYR2K] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .option[1] = {"trans", offsetof(lb_call, trans), "NT"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .size[1] = {"k", offsetof(lb_call, k), false},
        .invoke[false] = {[LB_S] = invoke_ssyr2k, [LB_D] = invoke_dsyr2k, [LB_C] = invoke_csyr2k,
                          [LB_Z] = invoke_zsyr2k},
        .invoke[true] = {[LB_S] = invoke_ssyr2k_dev, [LB_D] = invoke_dsyr2k_dev,
                         [LB_C] = invoke_csyr2k_dev, [LB_Z] = invoke_zsyr2k_dev},
        .formula = formula_syr2k,
    },
    [LB_HER2K] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .option[1] = {"trans", offsetof(lb_call, trans), "NC"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .size[1] = {"k", offsetof(lb_call, k), false},
        .invoke[false] = {[LB_C] = invoke_cher2k, [LB_Z] = invoke_zher2k},
        .invoke[true] = {[LB_C] = invoke_cher2k_dev, [LB_Z] = invoke_zher2k_dev},
        .formula = formula_her2k,
    },
    [LB_SYRKX] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .option[1] = {"trans", offsetof(lb_call, trans), "NT"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .size[1] = {"k", offsetof(lb_call, k), false},
        .invoke[false] = {[LB_S] = invoke_ssyrkx, [LB_D] = invoke_dsyrkx, [LB_C] = invoke_csyrkx,
                          [LB_Z] = invoke_zsyrkx},
        .invoke[true] = {[LB_S] = invoke_ssyrkx_dev, [LB_D] = invoke_dsyrkx_dev,
                         [LB_C] = invoke_csyrkx_dev, [LB_Z] = invoke_zsyrkx_dev},
        .formula = formula_syrkx,
    },
    [LB_HERKX] = {
        .option[0] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .option[1] = {"trans", offsetof(lb_call, trans), "NC"},
        .size[0] = {"n", offsetof(lb_call, n), false},
        .size[1] = {"k", offsetof(lb_call, k), false},
        .invoke[false] = {[LB_C] = invoke_cherkx, [LB_Z] = invoke_zherkx},
        .invoke[true] = {[LB_C] = invoke_cherkx_dev, [LB_Z] = invoke_zherkx_dev},
        .formula = formula_herkx,
    },
    [LB_TRMM] = {
        .option[0] = {"side", offsetof(lb_call, side), "LR"},
        .option[1] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .option[2] = {"trans", offsetof(lb_call, trans), "NTC"},
        .option[3] = {"diag", offsetof(lb_call, diag), "NU"},
        .size[0] = {"m", offsetof(lb_call, m), false},
        .size[1] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_strmm, [LB_D] = invoke_dtrmm, [LB_C] = invoke_ctrmm,
                          [LB_Z] = invoke_ztrmm},
        .invoke[true] = {[LB_S] = invoke_strmm_dev, [LB_D] = invoke_dtrmm_dev,
                         [LB_C] = invoke_ctrmm_dev, [LB_Z] = invoke_ztrmm_dev},
        .formula = formula_trmm,
    },
    [LB_TRSM] = {
        .option[0] = {"side", offsetof(lb_call, side), "LR"},
        .option[1] = {"uplo", offsetof(lb_call, uplo), "LU"},
        .option[2] = {"trans", offsetof(lb_call, trans), "NTC"},
        .option[3] = {"diag", offsetof(lb_call, diag), "NU"},
        .size[0] = {"m", offsetof(lb_call, m), false},
        .size[1] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_strsm, [LB_D] = invoke_dtrsm, [LB_C] = invoke_ctrsm,
                          [LB_Z] = invoke_ztrsm},
        .invoke_batch[LB_STRIDED][false] = {[LB_S] = invoke_strsm_strided_batched,
                                            [LB_D] = invoke_dtrsm_strided_batched,
                                            [LB_C] = invoke_ctrsm_strided_batched,
                                            [LB_Z] = invoke_ztrsm_strided_batched},
        .invoke_batch[LB_POINTERS][false] = {[LB_S] = invoke_strsm_batched,
                                             [LB_D] = invoke_dtrsm_batched,
                                             [LB_C] = invoke_ctrsm_batched,
                                             [LB_Z] = invoke_ztrsm_batched},
        .invoke[true] = {[LB_S] = invoke_strsm_dev, [LB_D] = invoke_dtrsm_dev,
                         [LB_C] = invoke_ctrsm_dev, [LB_Z] = invoke_ztrsm_dev},
        .invoke_batch[LB_STRIDED][true] = {[LB_S] = invoke_strsm_strided_batched_dev,
                                           [LB_D] = invoke_dtrsm_strided_batched_dev,
                                           [LB_C] = invoke_ctrsm_strided_batched_dev,
                                           [LB_Z] = invoke_ztrsm_strided_batched_dev},
        .invoke_batch[LB_POINTERS][true] = {[LB_S] = invoke_strsm_batched_dev,
                                            [LB_D] = invoke_dtrsm_batched_dev,
                                            [LB_C] = invoke_ctrsm_batched_dev,
                                            [LB_Z] = invoke_ztrsm_batched_dev},
        .formula = formula_trsm,
    },
    [LB_GEAM] = {
        .option[0] = {"transa", offsetof(lb_call, transa), "NTC"},
        .option[1] = {"transb", offsetof(lb_call, transb), "NTC"},
        .size[0] = {"m", offsetof(lb_call, m), false},
        .size[1] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_sgeam, [LB_D] = invoke_dgeam, [LB_C] = invoke_cgeam,
                          [LB_Z] = invoke_zgeam},
        .invoke[true] = {[LB_S] = invoke_sgeam_dev, [LB_D] = invoke_dgeam_dev,
                         [LB_C] = invoke_cgeam_dev, [LB_Z] = invoke_zgeam_dev},
        .formula = formula_geam,
    },
    [LB_DGMM] = {
        .option[0] = {"side", offsetof(lb_call, side), "LR"},
        .size[0] = {"m", offsetof(lb_call, m), false},
        .size[1] = {"n", offsetof(lb_call, n), false},
        .invoke[false] = {[LB_S] = invoke_sdgmm, [LB_D] = invoke_ddgmm, [LB_C] = invoke_cdgmm,
                          [LB_Z] = invoke_zdgmm},
        .formula = formula_dgmm,
    },
};
