/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */
#include "cuda/cublas_calls.h"

static cublasStatus_t call_isamax(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    (void)scalar;
    return cublasIsamax_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static cublasStatus_t call_idamax(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    (void)scalar;
    return cublasIdamax_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static cublasStatus_t call_icamax(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    (void)scalar;
    return cublasIcamax_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static cublasStatus_t call_izamax(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    (void)scalar;
    return cublasIzamax_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static cublasStatus_t call_isamin(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    (void)scalar;
    return cublasIsamin_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static cublasStatus_t call_idamin(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    (void)scalar;
    return cublasIdamin_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static cublasStatus_t call_icamin(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    (void)scalar;
    return cublasIcamin_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static cublasStatus_t call_izamin(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    (void)scalar;
    return cublasIzamin_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static cublasStatus_t call_sasum(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasSasum_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data);
}

static cublasStatus_t call_dasum(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasDasum_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data);
}

static cublasStatus_t call_scasum(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    (void)scalar;
    return cublasScasum_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static cublasStatus_t call_dzasum(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    (void)scalar;
    return cublasDzasum_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static cublasStatus_t call_saxpy(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasSaxpy_64(handle, call->n, scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_daxpy(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasDaxpy_64(handle, call->n, scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_caxpy(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCaxpy_64(handle, call->n, scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_zaxpy(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZaxpy_64(handle, call->n, scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_scopy(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasScopy_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_dcopy(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasDcopy_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ccopy(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasCcopy_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_zcopy(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasZcopy_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_sdot(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    (void)scalar;
    return cublasSdot_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                         call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static cublasStatus_t call_ddot(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    (void)scalar;
    return cublasDdot_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                         call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static cublasStatus_t call_cdotu(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasCdotu_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static cublasStatus_t call_zdotu(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasZdotu_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static cublasStatus_t call_cdotc(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasCdotc_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static cublasStatus_t call_zdotc(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasZdotc_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static cublasStatus_t call_snrm2(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasSnrm2_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data);
}

static cublasStatus_t call_dnrm2(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasDnrm2_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data);
}

static cublasStatus_t call_scnrm2(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    (void)scalar;
    return cublasScnrm2_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static cublasStatus_t call_dznrm2(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    (void)scalar;
    return cublasDznrm2_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data);
}

static cublasStatus_t call_srot(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasSrot_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                         call->operand[1].data, call->operand[1].ld, scalar[0], scalar[1]);
}

static cublasStatus_t call_drot(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasDrot_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                         call->operand[1].data, call->operand[1].ld, scalar[0], scalar[1]);
}

static cublasStatus_t call_crot(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasCrot_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                         call->operand[1].data, call->operand[1].ld, scalar[0], scalar[1]);
}

static cublasStatus_t call_zrot(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasZrot_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                         call->operand[1].data, call->operand[1].ld, scalar[0], scalar[1]);
}

static cublasStatus_t call_csrot(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCsrot_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[0], scalar[1]);
}

static cublasStatus_t call_zdrot(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZdrot_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[0], scalar[1]);
}

static cublasStatus_t call_srotm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasSrotm_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static cublasStatus_t call_drotm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasDrotm_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data);
}

static cublasStatus_t call_sscal(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasSscal_64(handle, call->n, scalar[0], call->operand[0].data, call->operand[0].ld);
}

static cublasStatus_t call_dscal(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasDscal_64(handle, call->n, scalar[0], call->operand[0].data, call->operand[0].ld);
}

static cublasStatus_t call_cscal(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCscal_64(handle, call->n, scalar[0], call->operand[0].data, call->operand[0].ld);
}

static cublasStatus_t call_zscal(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZscal_64(handle, call->n, scalar[0], call->operand[0].data, call->operand[0].ld);
}

static cublasStatus_t call_csscal(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    return cublasCsscal_64(handle, call->n, scalar[0], call->operand[0].data, call->operand[0].ld);
}

static cublasStatus_t call_zdscal(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    return cublasZdscal_64(handle, call->n, scalar[0], call->operand[0].data, call->operand[0].ld);
}

static cublasStatus_t call_sswap(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasSswap_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_dswap(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasDswap_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_cswap(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasCswap_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_zswap(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasZswap_64(handle, call->n, call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_sgemv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasSgemv_64(handle, lb_cublas_op(call->trans), call->m, call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, scalar[1], call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_dgemv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasDgemv_64(handle, lb_cublas_op(call->trans), call->m, call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, scalar[1], call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_cgemv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCgemv_64(handle, lb_cublas_op(call->trans), call->m, call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, scalar[1], call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_zgemv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZgemv_64(handle, lb_cublas_op(call->trans), call->m, call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, scalar[1], call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_sgbmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasSgbmv_64(handle, lb_cublas_op(call->trans), call->m, call->n, call->kl, call->ku,
                          scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[1],
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_dgbmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasDgbmv_64(handle, lb_cublas_op(call->trans), call->m, call->n, call->kl, call->ku,
                          scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[1],
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_cgbmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCgbmv_64(handle, lb_cublas_op(call->trans), call->m, call->n, call->kl, call->ku,
                          scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[1],
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_zgbmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZgbmv_64(handle, lb_cublas_op(call->trans), call->m, call->n, call->kl, call->ku,
                          scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[1],
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_sger(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasSger_64(handle, call->m, call->n, scalar[0], call->operand[0].data,
                         call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                         call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_dger(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasDger_64(handle, call->m, call->n, scalar[0], call->operand[0].data,
                         call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                         call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_cgeru(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCgeru_64(handle, call->m, call->n, scalar[0], call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_zgeru(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZgeru_64(handle, call->m, call->n, scalar[0], call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_cgerc(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCgerc_64(handle, call->m, call->n, scalar[0], call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_zgerc(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZgerc_64(handle, call->m, call->n, scalar[0], call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_ssymv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasSsymv_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, scalar[1], call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_dsymv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasDsymv_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, scalar[1], call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_csymv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCsymv_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, scalar[1], call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_zsymv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZsymv_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, scalar[1], call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_chemv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasChemv_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, scalar[1], call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_zhemv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZhemv_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, scalar[1], call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_ssbmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasSsbmv_64(handle, lb_cublas_uplo(call->uplo), call->n, call->k, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, scalar[1], call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_dsbmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasDsbmv_64(handle, lb_cublas_uplo(call->uplo), call->n, call->k, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, scalar[1], call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_chbmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasChbmv_64(handle, lb_cublas_uplo(call->uplo), call->n, call->k, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, scalar[1], call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_zhbmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZhbmv_64(handle, lb_cublas_uplo(call->uplo), call->n, call->k, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, scalar[1], call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_sspmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasSspmv_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[1].data, call->operand[1].ld,
                          scalar[1], call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_dspmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasDspmv_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[1].data, call->operand[1].ld,
                          scalar[1], call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_chpmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasChpmv_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[1].data, call->operand[1].ld,
                          scalar[1], call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_zhpmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZhpmv_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[1].data, call->operand[1].ld,
                          scalar[1], call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_ssyr(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasSsyr_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                         call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                         call->operand[1].ld);
}

static cublasStatus_t call_dsyr(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasDsyr_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                         call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                         call->operand[1].ld);
}

static cublasStatus_t call_csyr(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasCsyr_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                         call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                         call->operand[1].ld);
}

static cublasStatus_t call_zsyr(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasZsyr_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                         call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                         call->operand[1].ld);
}

static cublasStatus_t call_cher(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasCher_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                         call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                         call->operand[1].ld);
}

static cublasStatus_t call_zher(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasZher_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                         call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                         call->operand[1].ld);
}

static cublasStatus_t call_sspr(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasSspr_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                         call->operand[0].data, call->operand[0].ld, call->operand[1].data);
}

static cublasStatus_t call_dspr(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasDspr_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                         call->operand[0].data, call->operand[0].ld, call->operand[1].data);
}

static cublasStatus_t call_chpr(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasChpr_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                         call->operand[0].data, call->operand[0].ld, call->operand[1].data);
}

static cublasStatus_t call_zhpr(cublasHandle_t handle, const lb_call *call,
                                const void *const *scalar)
{
    return cublasZhpr_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                         call->operand[0].data, call->operand[0].ld, call->operand[1].data);
}

static cublasStatus_t call_ssyr2(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasSsyr2_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_dsyr2(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasDsyr2_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_csyr2(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCsyr2_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_zsyr2(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZsyr2_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_cher2(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCher2_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_zher2(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZher2_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_sspr2(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasSspr2_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data);
}

static cublasStatus_t call_dspr2(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasDspr2_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data);
}

static cublasStatus_t call_chpr2(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasChpr2_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data);
}

static cublasStatus_t call_zhpr2(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZhpr2_64(handle, lb_cublas_uplo(call->uplo), call->n, scalar[0],
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data);
}

static cublasStatus_t call_strmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasStrmv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_dtrmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasDtrmv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ctrmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasCtrmv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ztrmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasZtrmv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_stbmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasStbmv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->k, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_dtbmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasDtbmv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->k, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ctbmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasCtbmv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->k, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ztbmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasZtbmv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->k, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_stpmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasStpmv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_dtpmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasDtpmv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ctpmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasCtpmv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ztpmv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasZtpmv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_strsv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasStrsv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_dtrsv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasDtrsv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ctrsv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasCtrsv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ztrsv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasZtrsv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_stbsv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasStbsv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->k, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_dtbsv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasDtbsv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->k, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ctbsv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasCtbsv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->k, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ztbsv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasZtbsv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->k, call->operand[0].data,
                          call->operand[0].ld, call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_stpsv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasStpsv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_dtpsv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasDtpsv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ctpsv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasCtpsv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ztpsv(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasZtpsv_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans),
                          lb_cublas_diag(call->diag), call->n, call->operand[0].data,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_sgemm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasSgemm_64(handle, lb_cublas_op(call->transa), lb_cublas_op(call->transb), call->m,
                          call->n, call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[1],
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_dgemm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasDgemm_64(handle, lb_cublas_op(call->transa), lb_cublas_op(call->transb), call->m,
                          call->n, call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[1],
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_cgemm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCgemm_64(handle, lb_cublas_op(call->transa), lb_cublas_op(call->transb), call->m,
                          call->n, call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[1],
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_zgemm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZgemm_64(handle, lb_cublas_op(call->transa), lb_cublas_op(call->transb), call->m,
                          call->n, call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[1],
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_ssymm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasSsymm_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo), call->m,
                          call->n, scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[1],
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_dsymm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasDsymm_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo), call->m,
                          call->n, scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[1],
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_csymm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCsymm_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo), call->m,
                          call->n, scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[1],
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_zsymm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZsymm_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo), call->m,
                          call->n, scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[1],
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_chemm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasChemm_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo), call->m,
                          call->n, scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[1],
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_zhemm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZhemm_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo), call->m,
                          call->n, scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, scalar[1],
                          call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_ssyrk(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasSsyrk_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                          call->k, scalar[0], call->operand[0].data, call->operand[0].ld, scalar[1],
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_dsyrk(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasDsyrk_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                          call->k, scalar[0], call->operand[0].data, call->operand[0].ld, scalar[1],
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_csyrk(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCsyrk_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                          call->k, scalar[0], call->operand[0].data, call->operand[0].ld, scalar[1],
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_zsyrk(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZsyrk_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                          call->k, scalar[0], call->operand[0].data, call->operand[0].ld, scalar[1],
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_cherk(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCherk_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                          call->k, scalar[0], call->operand[0].data, call->operand[0].ld, scalar[1],
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_zherk(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZherk_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                          call->k, scalar[0], call->operand[0].data, call->operand[0].ld, scalar[1],
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ssyr2k(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    return cublasSsyr2k_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                           call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, scalar[1],
                           call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_dsyr2k(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    return cublasDsyr2k_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                           call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, scalar[1],
                           call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_csyr2k(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    return cublasCsyr2k_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                           call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, scalar[1],
                           call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_zsyr2k(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    return cublasZsyr2k_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                           call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, scalar[1],
                           call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_cher2k(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    return cublasCher2k_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                           call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, scalar[1],
                           call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_zher2k(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    return cublasZher2k_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                           call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, scalar[1],
                           call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_ssyrkx(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    return cublasSsyrkx_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                           call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, scalar[1],
                           call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_dsyrkx(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    return cublasDsyrkx_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                           call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, scalar[1],
                           call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_csyrkx(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    return cublasCsyrkx_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                           call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, scalar[1],
                           call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_zsyrkx(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    return cublasZsyrkx_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                           call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, scalar[1],
                           call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_cherkx(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    return cublasCherkx_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                           call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, scalar[1],
                           call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_zherkx(cublasHandle_t handle, const lb_call *call,
                                  const void *const *scalar)
{
    return cublasZherkx_64(handle, lb_cublas_uplo(call->uplo), lb_cublas_op(call->trans), call->n,
                           call->k, scalar[0], call->operand[0].data, call->operand[0].ld,
                           call->operand[1].data, call->operand[1].ld, scalar[1],
                           call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_strmm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasStrmm_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo),
                          lb_cublas_op(call->trans), lb_cublas_diag(call->diag), call->m, call->n,
                          scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_dtrmm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasDtrmm_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo),
                          lb_cublas_op(call->trans), lb_cublas_diag(call->diag), call->m, call->n,
                          scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_ctrmm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCtrmm_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo),
                          lb_cublas_op(call->trans), lb_cublas_diag(call->diag), call->m, call->n,
                          scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_ztrmm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZtrmm_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo),
                          lb_cublas_op(call->trans), lb_cublas_diag(call->diag), call->m, call->n,
                          scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_strsm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasStrsm_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo),
                          lb_cublas_op(call->trans), lb_cublas_diag(call->diag), call->m, call->n,
                          scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_dtrsm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasDtrsm_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo),
                          lb_cublas_op(call->trans), lb_cublas_diag(call->diag), call->m, call->n,
                          scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ctrsm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCtrsm_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo),
                          lb_cublas_op(call->trans), lb_cublas_diag(call->diag), call->m, call->n,
                          scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_ztrsm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZtrsm_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo),
                          lb_cublas_op(call->trans), lb_cublas_diag(call->diag), call->m, call->n,
                          scalar[0], call->operand[0].data, call->operand[0].ld,
                          call->operand[1].data, call->operand[1].ld);
}

static cublasStatus_t call_sgeam(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasSgeam_64(handle, lb_cublas_op(call->transa), lb_cublas_op(call->transb), call->m,
                          call->n, scalar[0], call->operand[0].data, call->operand[0].ld, scalar[1],
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_dgeam(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasDgeam_64(handle, lb_cublas_op(call->transa), lb_cublas_op(call->transb), call->m,
                          call->n, scalar[0], call->operand[0].data, call->operand[0].ld, scalar[1],
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_cgeam(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasCgeam_64(handle, lb_cublas_op(call->transa), lb_cublas_op(call->transb), call->m,
                          call->n, scalar[0], call->operand[0].data, call->operand[0].ld, scalar[1],
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_zgeam(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    return cublasZgeam_64(handle, lb_cublas_op(call->transa), lb_cublas_op(call->transb), call->m,
                          call->n, scalar[0], call->operand[0].data, call->operand[0].ld, scalar[1],
                          call->operand[1].data, call->operand[1].ld, call->operand[2].data,
                          call->operand[2].ld);
}

static cublasStatus_t call_sdgmm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasSdgmm_64(handle, lb_cublas_side(call->side), call->m, call->n,
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_ddgmm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasDdgmm_64(handle, lb_cublas_side(call->side), call->m, call->n,
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_cdgmm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasCdgmm_64(handle, lb_cublas_side(call->side), call->m, call->n,
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_zdgmm(cublasHandle_t handle, const lb_call *call,
                                 const void *const *scalar)
{
    (void)scalar;
    return cublasZdgmm_64(handle, lb_cublas_side(call->side), call->m, call->n,
                          call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                          call->operand[1].ld, call->operand[2].data, call->operand[2].ld);
}

static cublasStatus_t call_sgemv_strided_batched(cublasHandle_t handle, const lb_call *call,
                                                 const lb_batch *batch, const void *const *scalar)
{
    return cublasSgemvStridedBatched_64(handle, lb_cublas_op(call->trans), call->m, call->n,
                                        scalar[0], call->operand[0].data, call->operand[0].ld,
                                        batch->stride[0], call->operand[1].data,
                                        call->operand[1].ld, batch->stride[1], scalar[1],
                                        call->operand[2].data, call->operand[2].ld,
                                        batch->stride[2], batch->count);
}

static cublasStatus_t call_dgemv_strided_batched(cublasHandle_t handle, const lb_call *call,
                                                 const lb_batch *batch, const void *const *scalar)
{
    return cublasDgemvStridedBatched_64(handle, lb_cublas_op(call->trans), call->m, call->n,
                                        scalar[0], call->operand[0].data, call->operand[0].ld,
                                        batch->stride[0], call->operand[1].data,
                                        call->operand[1].ld, batch->stride[1], scalar[1],
                                        call->operand[2].data, call->operand[2].ld,
                                        batch->stride[2], batch->count);
}

static cublasStatus_t call_cgemv_strided_batched(cublasHandle_t handle, const lb_call *call,
                                                 const lb_batch *batch, const void *const *scalar)
{
    return cublasCgemvStridedBatched_64(handle, lb_cublas_op(call->trans), call->m, call->n,
                                        scalar[0], call->operand[0].data, call->operand[0].ld,
                                        batch->stride[0], call->operand[1].data,
                                        call->operand[1].ld, batch->stride[1], scalar[1],
                                        call->operand[2].data, call->operand[2].ld,
                                        batch->stride[2], batch->count);
}

static cublasStatus_t call_zgemv_strided_batched(cublasHandle_t handle, const lb_call *call,
                                                 const lb_batch *batch, const void *const *scalar)
{
    return cublasZgemvStridedBatched_64(handle, lb_cublas_op(call->trans), call->m, call->n,
                                        scalar[0], call->operand[0].data, call->operand[0].ld,
                                        batch->stride[0], call->operand[1].data,
                                        call->operand[1].ld, batch->stride[1], scalar[1],
                                        call->operand[2].data, call->operand[2].ld,
                                        batch->stride[2], batch->count);
}

static cublasStatus_t call_sgemv_batched(cublasHandle_t handle, const lb_call *call,
                                         const lb_batch *batch, const void *const *scalar)
{
    return cublasSgemvBatched_64(handle, lb_cublas_op(call->trans), call->m, call->n, scalar[0],
                                 call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                                 call->operand[1].ld, scalar[1], call->operand[2].data,
                                 call->operand[2].ld, batch->count);
}

static cublasStatus_t call_dgemv_batched(cublasHandle_t handle, const lb_call *call,
                                         const lb_batch *batch, const void *const *scalar)
{
    return cublasDgemvBatched_64(handle, lb_cublas_op(call->trans), call->m, call->n, scalar[0],
                                 call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                                 call->operand[1].ld, scalar[1], call->operand[2].data,
                                 call->operand[2].ld, batch->count);
}

static cublasStatus_t call_cgemv_batched(cublasHandle_t handle, const lb_call *call,
                                         const lb_batch *batch, const void *const *scalar)
{
    return cublasCgemvBatched_64(handle, lb_cublas_op(call->trans), call->m, call->n, scalar[0],
                                 call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                                 call->operand[1].ld, scalar[1], call->operand[2].data,
                                 call->operand[2].ld, batch->count);
}

static cublasStatus_t call_zgemv_batched(cublasHandle_t handle, const lb_call *call,
                                         const lb_batch *batch, const void *const *scalar)
{
    return cublasZgemvBatched_64(handle, lb_cublas_op(call->trans), call->m, call->n, scalar[0],
                                 call->operand[0].data, call->operand[0].ld, call->operand[1].data,
                                 call->operand[1].ld, scalar[1], call->operand[2].data,
                                 call->operand[2].ld, batch->count);
}

static cublasStatus_t call_sgemm_strided_batched(cublasHandle_t handle, const lb_call *call,
                                                 const lb_batch *batch, const void *const *scalar)
{
    return cublasSgemmStridedBatched_64(handle, lb_cublas_op(call->transa),
                                        lb_cublas_op(call->transb), call->m, call->n, call->k,
                                        scalar[0], call->operand[0].data, call->operand[0].ld,
                                        batch->stride[0], call->operand[1].data,
                                        call->operand[1].ld, batch->stride[1], scalar[1],
                                        call->operand[2].data, call->operand[2].ld,
                                        batch->stride[2], batch->count);
}

static cublasStatus_t call_dgemm_strided_batched(cublasHandle_t handle, const lb_call *call,
                                                 const lb_batch *batch, const void *const *scalar)
{
    return cublasDgemmStridedBatched_64(handle, lb_cublas_op(call->transa),
                                        lb_cublas_op(call->transb), call->m, call->n, call->k,
                                        scalar[0], call->operand[0].data, call->operand[0].ld,
                                        batch->stride[0], call->operand[1].data,
                                        call->operand[1].ld, batch->stride[1], scalar[1],
                                        call->operand[2].data, call->operand[2].ld,
                                        batch->stride[2], batch->count);
}

static cublasStatus_t call_cgemm_strided_batched(cublasHandle_t handle, const lb_call *call,
                                                 const lb_batch *batch, const void *const *scalar)
{
    return cublasCgemmStridedBatched_64(handle, lb_cublas_op(call->transa),
                                        lb_cublas_op(call->transb), call->m, call->n, call->k,
                                        scalar[0], call->operand[0].data, call->operand[0].ld,
                                        batch->stride[0], call->operand[1].data,
                                        call->operand[1].ld, batch->stride[1], scalar[1],
                                        call->operand[2].data, call->operand[2].ld,
                                        batch->stride[2], batch->count);
}

static cublasStatus_t call_zgemm_strided_batched(cublasHandle_t handle, const lb_call *call,
                                                 const lb_batch *batch, const void *const *scalar)
{
    return cublasZgemmStridedBatched_64(handle, lb_cublas_op(call->transa),
                                        lb_cublas_op(call->transb), call->m, call->n, call->k,
                                        scalar[0], call->operand[0].data, call->operand[0].ld,
                                        batch->stride[0], call->operand[1].data,
                                        call->operand[1].ld, batch->stride[1], scalar[1],
                                        call->operand[2].data, call->operand[2].ld,
                                        batch->stride[2], batch->count);
}

static cublasStatus_t call_sgemm_batched(cublasHandle_t handle, const lb_call *call,
                                         const lb_batch *batch, const void *const *scalar)
{
    return cublasSgemmBatched_64(handle, lb_cublas_op(call->transa), lb_cublas_op(call->transb),
                                 call->m, call->n, call->k, scalar[0], call->operand[0].data,
                                 call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                 scalar[1], call->operand[2].data, call->operand[2].ld,
                                 batch->count);
}

static cublasStatus_t call_dgemm_batched(cublasHandle_t handle, const lb_call *call,
                                         const lb_batch *batch, const void *const *scalar)
{
    return cublasDgemmBatched_64(handle, lb_cublas_op(call->transa), lb_cublas_op(call->transb),
                                 call->m, call->n, call->k, scalar[0], call->operand[0].data,
                                 call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                 scalar[1], call->operand[2].data, call->operand[2].ld,
                                 batch->count);
}

static cublasStatus_t call_cgemm_batched(cublasHandle_t handle, const lb_call *call,
                                         const lb_batch *batch, const void *const *scalar)
{
    return cublasCgemmBatched_64(handle, lb_cublas_op(call->transa), lb_cublas_op(call->transb),
                                 call->m, call->n, call->k, scalar[0], call->operand[0].data,
                                 call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                 scalar[1], call->operand[2].data, call->operand[2].ld,
                                 batch->count);
}

static cublasStatus_t call_zgemm_batched(cublasHandle_t handle, const lb_call *call,
                                         const lb_batch *batch, const void *const *scalar)
{
    return cublasZgemmBatched_64(handle, lb_cublas_op(call->transa), lb_cublas_op(call->transb),
                                 call->m, call->n, call->k, scalar[0], call->operand[0].data,
                                 call->operand[0].ld, call->operand[1].data, call->operand[1].ld,
                                 scalar[1], call->operand[2].data, call->operand[2].ld,
                                 batch->count);
}

static cublasStatus_t call_strsm_batched(cublasHandle_t handle, const lb_call *call,
                                         const lb_batch *batch, const void *const *scalar)
{
    return cublasStrsmBatched_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo),
                                 lb_cublas_op(call->trans), lb_cublas_diag(call->diag), call->m,
                                 call->n, scalar[0], call->operand[0].data, call->operand[0].ld,
                                 call->operand[1].data, call->operand[1].ld, batch->count);
}

static cublasStatus_t call_dtrsm_batched(cublasHandle_t handle, const lb_call *call,
                                         const lb_batch *batch, const void *const *scalar)
{
    return cublasDtrsmBatched_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo),
                                 lb_cublas_op(call->trans), lb_cublas_diag(call->diag), call->m,
                                 call->n, scalar[0], call->operand[0].data, call->operand[0].ld,
                                 call->operand[1].data, call->operand[1].ld, batch->count);
}

static cublasStatus_t call_ctrsm_batched(cublasHandle_t handle, const lb_call *call,
                                         const lb_batch *batch, const void *const *scalar)
{
    return cublasCtrsmBatched_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo),
                                 lb_cublas_op(call->trans), lb_cublas_diag(call->diag), call->m,
                                 call->n, scalar[0], call->operand[0].data, call->operand[0].ld,
                                 call->operand[1].data, call->operand[1].ld, batch->count);
}

static cublasStatus_t call_ztrsm_batched(cublasHandle_t handle, const lb_call *call,
                                         const lb_batch *batch, const void *const *scalar)
{
    return cublasZtrsmBatched_64(handle, lb_cublas_side(call->side), lb_cublas_uplo(call->uplo),
                                 lb_cublas_op(call->trans), lb_cublas_diag(call->diag), call->m,
                                 call->n, scalar[0], call->operand[0].data, call->operand[0].ld,
                                 call->operand[1].data, call->operand[1].ld, batch->count);
}

lb_cublas_batch_call *const lb_cublas_batch_calls[LB_ROUTINES][LB_BATCH_FORMS][LB_PRECISIONS] = {
    [LB_GEMV][LB_STRIDED] = {[LB_S] = call_sgemv_strided_batched,
                             [LB_D] = call_dgemv_strided_batched,
                             [LB_C] = call_cgemv_strided_batched,
                             [LB_Z] = call_zgemv_strided_batched},
    [LB_GEMV][LB_POINTERS] = {[LB_S] = call_sgemv_batched, [LB_D] = call_dgemv_batched,
                              [LB_C] = call_cgemv_batched, [LB_Z] = call_zgemv_batched},
    [LB_GEMM][LB_STRIDED] = {[LB_S] = call_sgemm_strided_batched,
                             [LB_D] = call_dgemm_strided_batched,
                             [LB_C] = call_cgemm_strided_batched,
                             [LB_Z] = call_zgemm_strided_batched},
    [LB_GEMM][LB_POINTERS] = {[LB_S] = call_sgemm_batched, [LB_D] = call_dgemm_batched,
                              [LB_C] = call_cgemm_batched, [LB_Z] = call_zgemm_batched},
    [LB_TRSM][LB_POINTERS] = {[LB_S] = call_strsm_batched, [LB_D] = call_dtrsm_batched,
                              [LB_C] = call_ctrsm_batched, [LB_Z] = call_ztrsm_batched},
};

lb_cublas_call *const lb_cublas_calls[LB_ROUTINES][LB_PRECISIONS] = {
    [LB_IAMAX] = {[LB_S] = call_isamax, [LB_D] = call_idamax, [LB_C] = call_icamax,
                  [LB_Z] = call_izamax},
    [LB_IAMIN] = {[LB_S] = call_isamin, [LB_D] = call_idamin, [LB_C] = call_icamin,
                  [LB_Z] = call_izamin},
    [LB_ASUM] = {[LB_S] = call_sasum, [LB_D] = call_dasum, [LB_C] = call_scasum,
                 [LB_Z] = call_dzasum},
    [LB_AXPY] = {[LB_S] = call_saxpy, [LB_D] = call_daxpy, [LB_C] = call_caxpy,
                 [LB_Z] = call_zaxpy},
    [LB_COPY] = {[LB_S] = call_scopy, [LB_D] = call_dcopy, [LB_C] = call_ccopy,
                 [LB_Z] = call_zcopy},
    [LB_DOT] = {[LB_S] = call_sdot, [LB_D] = call_ddot},
    [LB_DOTU] = {[LB_C] = call_cdotu, [LB_Z] = call_zdotu},
    [LB_DOTC] = {[LB_C] = call_cdotc, [LB_Z] = call_zdotc},
    [LB_NRM2] = {[LB_S] = call_snrm2, [LB_D] = call_dnrm2, [LB_C] = call_scnrm2,
                 [LB_Z] = call_dznrm2},
    [LB_ROT] = {[LB_S] = call_srot, [LB_D] = call_drot, [LB_C] = call_crot, [LB_Z] = call_zrot},
    [LB_RROT] = {[LB_C] = call_csrot, [LB_Z] = call_zdrot},
    [LB_ROTM] = {[LB_S] = call_srotm, [LB_D] = call_drotm},
    [LB_SCAL] = {[LB_S] = call_sscal, [LB_D] = call_dscal, [LB_C] = call_cscal,
                 [LB_Z] = call_zscal},
    [LB_RSCAL] = {[LB_C] = call_csscal, [LB_Z] = call_zdscal},
    [LB_SWAP] = {[LB_S] = call_sswap, [LB_D] = call_dswap, [LB_C] = call_cswap,
                 [LB_Z] = call_zswap},
    [LB_GEMV] = {[LB_S] = call_sgemv, [LB_D] = call_dgemv, [LB_C] = call_cgemv,
                 [LB_Z] = call_zgemv},
    [LB_GBMV] = {[LB_S] = call_sgbmv, [LB_D] = call_dgbmv, [LB_C] = call_cgbmv,
                 [LB_Z] = call_zgbmv},
    [LB_GER] = {[LB_S] = call_sger, [LB_D] = call_dger},
    [LB_GERU] = {[LB_C] = call_cgeru, [LB_Z] = call_zgeru},
    [LB_GERC] = {[LB_C] = call_cgerc, [LB_Z] = call_zgerc},
    [LB_SYMV] = {[LB_S] = call_ssymv, [LB_D] = call_dsymv, [LB_C] = call_csymv,
                 [LB_Z] = call_zsymv},
    [LB_HEMV] = {[LB_C] = call_chemv, [LB_Z] = call_zhemv},
    [LB_SBMV] = {[LB_S] = call_ssbmv, [LB_D] = call_dsbmv},
    [LB_HBMV] = {[LB_C] = call_chbmv, [LB_Z] = call_zhbmv},
    [LB_SPMV] = {[LB_S] = call_sspmv, [LB_D] = call_dspmv},
    [LB_HPMV] = {[LB_C] = call_chpmv, [LB_Z] = call_zhpmv},
    [LB_SYR] = {[LB_S] = call_ssyr, [LB_D] = call_dsyr, [LB_C] = call_csyr, [LB_Z] = call_zsyr},
    [LB_HER] = {[LB_C] = call_cher, [LB_Z] = call_zher},
    [LB_SPR] = {[LB_S] = call_sspr, [LB_D] = call_dspr},
    [LB_HPR] = {[LB_C] = call_chpr, [LB_Z] = call_zhpr},
    [LB_SYR2] = {[LB_S] = call_ssyr2, [LB_D] = call_dsyr2, [LB_C] = call_csyr2,
                 [LB_Z] = call_zsyr2},
    [LB_HER2] = {[LB_C] = call_cher2, [LB_Z] = call_zher2},
    [LB_SPR2] = {[LB_S] = call_sspr2, [LB_D] = call_dspr2},
    [LB_HPR2] = {[LB_C] = call_chpr2, [LB_Z] = call_zhpr2},
    [LB_TRMV] = {[LB_S] = call_strmv, [LB_D] = call_dtrmv, [LB_C] = call_ctrmv,
                 [LB_Z] = call_ztrmv},
    [LB_TBMV] = {[LB_S] = call_stbmv, [LB_D] = call_dtbmv, [LB_C] = call_ctbmv,
                 [LB_Z] = call_ztbmv},
    [LB_TPMV] = {[LB_S] = call_stpmv, [LB_D] = call_dtpmv, [LB_C] = call_ctpmv,
                 [LB_Z] = call_ztpmv},
    [LB_TRSV] = {[LB_S] = call_strsv, [LB_D] = call_dtrsv, [LB_C] = call_ctrsv,
                 [LB_Z] = call_ztrsv},
    [LB_TBSV] = {[LB_S] = call_stbsv, [LB_D] = call_dtbsv, [LB_C] = call_ctbsv,
                 [LB_Z] = call_ztbsv},
    [LB_TPSV] = {[LB_S] = call_stpsv, [LB_D] = call_dtpsv, [LB_C] = call_ctpsv,
                 [LB_Z] = call_ztpsv},
    [LB_GEMM] = {[LB_S] = call_sgemm, [LB_D] = call_dgemm, [LB_C] = call_cgemm,
                 [LB_Z] = call_zgemm},
    [LB_SYMM] = {[LB_S] = call_ssymm, [LB_D] = call_dsymm, [LB_C] = call_csymm,
                 [LB_Z] = call_zsymm},
    [LB_HEMM] = {[LB_C] = call_chemm, [LB_Z] = call_zhemm},
    [LB_SYRK] = {[LB_S] = call_ssyrk, [LB_D] = call_dsyrk, [LB_C] = call_csyrk,
                 [LB_Z] = call_zsyrk},
    [LB_HERK] = {[LB_C] = call_cherk, [LB_Z] = call_zherk},
    [LB_SYR2K] = {[LB_S] = call_ssyr2k, [LB_D] = call_dsyr2k, [LB_C] = call_csyr2k,
                  [LB_Z] = call_zsyr2k},
    [LB_HER2K] = {[LB_C] = call_cher2k, [LB_Z] = call_zher2k},
    [LB_SYRKX] = {[LB_S] = call_ssyrkx, [LB_D] = call_dsyrkx, [LB_C] = call_csyrkx,
                  [LB_Z] = call_zsyrkx},
    [LB_HERKX] = {[LB_C] = call_cherkx, [LB_Z] = call_zherkx},
    [LB_TRMM] = {[LB_S] = call_strmm, [LB_D] = call_dtrmm, [LB_C] = call_ctrmm,
                 [LB_Z] = call_ztrmm},
    [LB_TRSM] = {[LB_S] = call_strsm, [LB_D] = call_dtrsm, [LB_C] = call_ctrsm,
                 [LB_Z] = call_ztrsm},
    [LB_GEAM] = {[LB_S] = call_sgeam, [LB_D] = call_dgeam, [LB_C] = call_cgeam,
                 [LB_Z] = call_zgeam},
    [LB_DGMM] = {[LB_S] = call_sdgmm, [LB_D] = call_ddgmm, [LB_C] = call_cdgmm,
                 [LB_Z] = call_zdgmm},
};
