/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */
#include "host/cblas.h"

static void call_sasum(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    *(float *)lb_output(call)->data = lb_cblas.sasum((int)call->n, call->operand[0].data,
                                                     (int)call->operand[0].ld);
}

static void call_dasum(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    *(double *)lb_output(call)->data = lb_cblas.dasum((int)call->n, call->operand[0].data,
                                                      (int)call->operand[0].ld);
}

static void call_scasum(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    *(float *)lb_output(call)->data = lb_cblas.scasum((int)call->n, call->operand[0].data,
                                                      (int)call->operand[0].ld);
}

static void call_dzasum(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    *(double *)lb_output(call)->data = lb_cblas.dzasum((int)call->n, call->operand[0].data,
                                                       (int)call->operand[0].ld);
}

static void call_saxpy(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.saxpy((int)call->n, scalar[0].s, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_daxpy(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.daxpy((int)call->n, scalar[0].d, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_caxpy(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.caxpy((int)call->n, &scalar[0], call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_zaxpy(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zaxpy((int)call->n, &scalar[0], call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_scopy(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.scopy((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_dcopy(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.dcopy((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_ccopy(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.ccopy((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_zcopy(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.zcopy((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_sdot(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    *(float *)lb_output(call)->data = lb_cblas.sdot((int)call->n, call->operand[0].data,
                                                    (int)call->operand[0].ld, call->operand[1].data,
                                                    (int)call->operand[1].ld);
}

static void call_ddot(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    *(double *)lb_output(call)->data = lb_cblas.ddot((int)call->n, call->operand[0].data,
                                                     (int)call->operand[0].ld,
                                                     call->operand[1].data,
                                                     (int)call->operand[1].ld);
}

static void call_cdotu(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.cdotu_sub((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                       call->operand[1].data, (int)call->operand[1].ld, call->operand[2].data);
}

static void call_zdotu(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.zdotu_sub((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                       call->operand[1].data, (int)call->operand[1].ld, call->operand[2].data);
}

static void call_cdotc(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.cdotc_sub((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                       call->operand[1].data, (int)call->operand[1].ld, call->operand[2].data);
}

static void call_zdotc(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.zdotc_sub((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                       call->operand[1].data, (int)call->operand[1].ld, call->operand[2].data);
}

static void call_snrm2(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    *(float *)lb_output(call)->data = lb_cblas.snrm2((int)call->n, call->operand[0].data,
                                                     (int)call->operand[0].ld);
}

static void call_dnrm2(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    *(double *)lb_output(call)->data = lb_cblas.dnrm2((int)call->n, call->operand[0].data,
                                                      (int)call->operand[0].ld);
}

static void call_scnrm2(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    *(float *)lb_output(call)->data = lb_cblas.scnrm2((int)call->n, call->operand[0].data,
                                                      (int)call->operand[0].ld);
}

static void call_dznrm2(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    *(double *)lb_output(call)->data = lb_cblas.dznrm2((int)call->n, call->operand[0].data,
                                                       (int)call->operand[0].ld);
}

static void call_srot(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.srot((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                  call->operand[1].data, (int)call->operand[1].ld, scalar[0].s, scalar[1].s);
}

static void call_drot(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.drot((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                  call->operand[1].data, (int)call->operand[1].ld, scalar[0].d, scalar[1].d);
}

static void call_srotm(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.srotm((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld, call->operand[2].data);
}

static void call_drotm(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.drotm((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld, call->operand[2].data);
}

static void call_sswap(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.sswap((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_dswap(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.dswap((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_cswap(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.cswap((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_zswap(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.zswap((int)call->n, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_sgemv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.sgemv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_op(call->trans), (int)call->m, (int)call->n,
                   scalar[0].s, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld, scalar[1].s,
                   call->operand[2].data, (int)call->operand[2].ld);
}

static void call_dgemv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dgemv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_op(call->trans), (int)call->m, (int)call->n,
                   scalar[0].d, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld, scalar[1].d,
                   call->operand[2].data, (int)call->operand[2].ld);
}

static void call_cgemv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.cgemv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_op(call->trans), (int)call->m, (int)call->n,
                   &scalar[0], call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld, &scalar[1],
                   call->operand[2].data, (int)call->operand[2].ld);
}

static void call_zgemv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zgemv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_op(call->trans), (int)call->m, (int)call->n,
                   &scalar[0], call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld, &scalar[1],
                   call->operand[2].data, (int)call->operand[2].ld);
}

static void call_sgbmv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.sgbmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_op(call->trans), (int)call->m, (int)call->n,
                   (int)call->kl, (int)call->ku, scalar[0].s, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                   scalar[1].s, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_dgbmv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dgbmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_op(call->trans), (int)call->m, (int)call->n,
                   (int)call->kl, (int)call->ku, scalar[0].d, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                   scalar[1].d, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_cgbmv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.cgbmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_op(call->trans), (int)call->m, (int)call->n,
                   (int)call->kl, (int)call->ku, &scalar[0], call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                   &scalar[1], call->operand[2].data, (int)call->operand[2].ld);
}

static void call_zgbmv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zgbmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_op(call->trans), (int)call->m, (int)call->n,
                   (int)call->kl, (int)call->ku, &scalar[0], call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                   &scalar[1], call->operand[2].data, (int)call->operand[2].ld);
}

static void call_sger(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.sger(LB_CBLAS_COLUMN_MAJOR, (int)call->m, (int)call->n, scalar[0].s,
                  call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                  (int)call->operand[1].ld, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_dger(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dger(LB_CBLAS_COLUMN_MAJOR, (int)call->m, (int)call->n, scalar[0].d,
                  call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                  (int)call->operand[1].ld, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_cgeru(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.cgeru(LB_CBLAS_COLUMN_MAJOR, (int)call->m, (int)call->n, &scalar[0],
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_zgeru(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zgeru(LB_CBLAS_COLUMN_MAJOR, (int)call->m, (int)call->n, &scalar[0],
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_cgerc(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.cgerc(LB_CBLAS_COLUMN_MAJOR, (int)call->m, (int)call->n, &scalar[0],
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_zgerc(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zgerc(LB_CBLAS_COLUMN_MAJOR, (int)call->m, (int)call->n, &scalar[0],
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_ssymv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.ssymv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].s,
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, scalar[1].s, call->operand[2].data,
                   (int)call->operand[2].ld);
}

static void call_dsymv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dsymv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].d,
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, scalar[1].d, call->operand[2].data,
                   (int)call->operand[2].ld);
}

static void call_chemv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.chemv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, &scalar[0],
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, &scalar[1], call->operand[2].data,
                   (int)call->operand[2].ld);
}

static void call_zhemv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zhemv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, &scalar[0],
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, &scalar[1], call->operand[2].data,
                   (int)call->operand[2].ld);
}

static void call_ssbmv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.ssbmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, (int)call->k,
                   scalar[0].s, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld, scalar[1].s,
                   call->operand[2].data, (int)call->operand[2].ld);
}

static void call_dsbmv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dsbmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, (int)call->k,
                   scalar[0].d, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld, scalar[1].d,
                   call->operand[2].data, (int)call->operand[2].ld);
}

static void call_chbmv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.chbmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, (int)call->k,
                   &scalar[0], call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld, &scalar[1],
                   call->operand[2].data, (int)call->operand[2].ld);
}

static void call_zhbmv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zhbmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, (int)call->k,
                   &scalar[0], call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld, &scalar[1],
                   call->operand[2].data, (int)call->operand[2].ld);
}

static void call_sspmv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.sspmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].s,
                   call->operand[0].data, call->operand[1].data, (int)call->operand[1].ld,
                   scalar[1].s, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_dspmv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dspmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].d,
                   call->operand[0].data, call->operand[1].data, (int)call->operand[1].ld,
                   scalar[1].d, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_chpmv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.chpmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, &scalar[0],
                   call->operand[0].data, call->operand[1].data, (int)call->operand[1].ld,
                   &scalar[1], call->operand[2].data, (int)call->operand[2].ld);
}

static void call_zhpmv(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zhpmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, &scalar[0],
                   call->operand[0].data, call->operand[1].data, (int)call->operand[1].ld,
                   &scalar[1], call->operand[2].data, (int)call->operand[2].ld);
}

static void call_ssyr(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.ssyr(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].s,
                  call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                  (int)call->operand[1].ld);
}

static void call_dsyr(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dsyr(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].d,
                  call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                  (int)call->operand[1].ld);
}

static void call_cher(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.cher(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].s,
                  call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                  (int)call->operand[1].ld);
}

static void call_zher(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zher(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].d,
                  call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                  (int)call->operand[1].ld);
}

static void call_sspr(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.sspr(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].s,
                  call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data);
}

static void call_dspr(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dspr(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].d,
                  call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data);
}

static void call_chpr(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.chpr(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].s,
                  call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data);
}

static void call_zhpr(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zhpr(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].d,
                  call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data);
}

static void call_ssyr2(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.ssyr2(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].s,
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_dsyr2(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dsyr2(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].d,
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_cher2(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.cher2(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, &scalar[0],
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_zher2(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zher2(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, &scalar[0],
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_sspr2(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.sspr2(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].s,
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, call->operand[2].data);
}

static void call_dspr2(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dspr2(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, scalar[0].d,
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, call->operand[2].data);
}

static void call_chpr2(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.chpr2(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, &scalar[0],
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, call->operand[2].data);
}

static void call_zhpr2(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zhpr2(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), (int)call->n, &scalar[0],
                   call->operand[0].data, (int)call->operand[0].ld, call->operand[1].data,
                   (int)call->operand[1].ld, call->operand[2].data);
}

static void call_strmv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.strmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_dtrmv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.dtrmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_ctrmv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.ctrmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_ztrmv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.ztrmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_stbmv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.stbmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, (int)call->k, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_dtbmv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.dtbmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, (int)call->k, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_ctbmv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.ctbmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, (int)call->k, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_ztbmv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.ztbmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, (int)call->k, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_stpmv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.stpmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_dtpmv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.dtpmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_ctpmv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.ctpmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_ztpmv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.ztpmv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_strsv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.strsv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_dtrsv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.dtrsv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_ctrsv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.ctrsv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_ztrsv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.ztrsv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_stbsv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.stbsv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, (int)call->k, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_dtbsv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.dtbsv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, (int)call->k, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_ctbsv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.ctbsv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, (int)call->k, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_ztbsv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.ztbsv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, (int)call->k, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld);
}

static void call_stpsv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.stpsv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_dtpsv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.dtpsv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_ctpsv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.ctpsv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_ztpsv(const lb_call *call, const lb_number *scalar)
{
    (void)scalar;
    lb_cblas.ztpsv(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   lb_cblas_diag(call->diag), (int)call->n, call->operand[0].data,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_sgemm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.sgemm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_op(call->transa), lb_cblas_op(call->transb),
                   (int)call->m, (int)call->n, (int)call->k, scalar[0].s, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                   scalar[1].s, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_dgemm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dgemm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_op(call->transa), lb_cblas_op(call->transb),
                   (int)call->m, (int)call->n, (int)call->k, scalar[0].d, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                   scalar[1].d, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_cgemm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.cgemm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_op(call->transa), lb_cblas_op(call->transb),
                   (int)call->m, (int)call->n, (int)call->k, &scalar[0], call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                   &scalar[1], call->operand[2].data, (int)call->operand[2].ld);
}

static void call_zgemm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zgemm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_op(call->transa), lb_cblas_op(call->transb),
                   (int)call->m, (int)call->n, (int)call->k, &scalar[0], call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                   &scalar[1], call->operand[2].data, (int)call->operand[2].ld);
}

static void call_ssymm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.ssymm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_side(call->side), lb_cblas_uplo(call->uplo),
                   (int)call->m, (int)call->n, scalar[0].s, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                   scalar[1].s, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_dsymm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dsymm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_side(call->side), lb_cblas_uplo(call->uplo),
                   (int)call->m, (int)call->n, scalar[0].d, call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                   scalar[1].d, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_csymm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.csymm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_side(call->side), lb_cblas_uplo(call->uplo),
                   (int)call->m, (int)call->n, &scalar[0], call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                   &scalar[1], call->operand[2].data, (int)call->operand[2].ld);
}

static void call_zsymm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zsymm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_side(call->side), lb_cblas_uplo(call->uplo),
                   (int)call->m, (int)call->n, &scalar[0], call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                   &scalar[1], call->operand[2].data, (int)call->operand[2].ld);
}

static void call_chemm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.chemm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_side(call->side), lb_cblas_uplo(call->uplo),
                   (int)call->m, (int)call->n, &scalar[0], call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                   &scalar[1], call->operand[2].data, (int)call->operand[2].ld);
}

static void call_zhemm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zhemm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_side(call->side), lb_cblas_uplo(call->uplo),
                   (int)call->m, (int)call->n, &scalar[0], call->operand[0].data,
                   (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                   &scalar[1], call->operand[2].data, (int)call->operand[2].ld);
}

static void call_ssyrk(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.ssyrk(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   (int)call->n, (int)call->k, scalar[0].s, call->operand[0].data,
                   (int)call->operand[0].ld, scalar[1].s, call->operand[1].data,
                   (int)call->operand[1].ld);
}

static void call_dsyrk(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dsyrk(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   (int)call->n, (int)call->k, scalar[0].d, call->operand[0].data,
                   (int)call->operand[0].ld, scalar[1].d, call->operand[1].data,
                   (int)call->operand[1].ld);
}

static void call_csyrk(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.csyrk(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   (int)call->n, (int)call->k, &scalar[0], call->operand[0].data,
                   (int)call->operand[0].ld, &scalar[1], call->operand[1].data,
                   (int)call->operand[1].ld);
}

static void call_zsyrk(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zsyrk(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   (int)call->n, (int)call->k, &scalar[0], call->operand[0].data,
                   (int)call->operand[0].ld, &scalar[1], call->operand[1].data,
                   (int)call->operand[1].ld);
}

static void call_cherk(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.cherk(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   (int)call->n, (int)call->k, scalar[0].s, call->operand[0].data,
                   (int)call->operand[0].ld, scalar[1].s, call->operand[1].data,
                   (int)call->operand[1].ld);
}

static void call_zherk(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zherk(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                   (int)call->n, (int)call->k, scalar[0].d, call->operand[0].data,
                   (int)call->operand[0].ld, scalar[1].d, call->operand[1].data,
                   (int)call->operand[1].ld);
}

static void call_ssyr2k(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.ssyr2k(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                    (int)call->n, (int)call->k, scalar[0].s, call->operand[0].data,
                    (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                    scalar[1].s, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_dsyr2k(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dsyr2k(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                    (int)call->n, (int)call->k, scalar[0].d, call->operand[0].data,
                    (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                    scalar[1].d, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_csyr2k(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.csyr2k(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                    (int)call->n, (int)call->k, &scalar[0], call->operand[0].data,
                    (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                    &scalar[1], call->operand[2].data, (int)call->operand[2].ld);
}

static void call_zsyr2k(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zsyr2k(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                    (int)call->n, (int)call->k, &scalar[0], call->operand[0].data,
                    (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                    &scalar[1], call->operand[2].data, (int)call->operand[2].ld);
}

static void call_cher2k(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.cher2k(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                    (int)call->n, (int)call->k, &scalar[0], call->operand[0].data,
                    (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                    scalar[1].s, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_zher2k(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.zher2k(LB_CBLAS_COLUMN_MAJOR, lb_cblas_uplo(call->uplo), lb_cblas_op(call->trans),
                    (int)call->n, (int)call->k, &scalar[0], call->operand[0].data,
                    (int)call->operand[0].ld, call->operand[1].data, (int)call->operand[1].ld,
                    scalar[1].d, call->operand[2].data, (int)call->operand[2].ld);
}

static void call_strmm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.strmm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_side(call->side), lb_cblas_uplo(call->uplo),
                   lb_cblas_op(call->trans), lb_cblas_diag(call->diag), (int)call->m, (int)call->n,
                   scalar[0].s, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[2].data, (int)call->operand[2].ld);
}

static void call_dtrmm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dtrmm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_side(call->side), lb_cblas_uplo(call->uplo),
                   lb_cblas_op(call->trans), lb_cblas_diag(call->diag), (int)call->m, (int)call->n,
                   scalar[0].d, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[2].data, (int)call->operand[2].ld);
}

static void call_ctrmm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.ctrmm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_side(call->side), lb_cblas_uplo(call->uplo),
                   lb_cblas_op(call->trans), lb_cblas_diag(call->diag), (int)call->m, (int)call->n,
                   &scalar[0], call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[2].data, (int)call->operand[2].ld);
}

static void call_ztrmm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.ztrmm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_side(call->side), lb_cblas_uplo(call->uplo),
                   lb_cblas_op(call->trans), lb_cblas_diag(call->diag), (int)call->m, (int)call->n,
                   &scalar[0], call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[2].data, (int)call->operand[2].ld);
}

static void call_strsm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.strsm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_side(call->side), lb_cblas_uplo(call->uplo),
                   lb_cblas_op(call->trans), lb_cblas_diag(call->diag), (int)call->m, (int)call->n,
                   scalar[0].s, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_dtrsm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.dtrsm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_side(call->side), lb_cblas_uplo(call->uplo),
                   lb_cblas_op(call->trans), lb_cblas_diag(call->diag), (int)call->m, (int)call->n,
                   scalar[0].d, call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_ctrsm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.ctrsm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_side(call->side), lb_cblas_uplo(call->uplo),
                   lb_cblas_op(call->trans), lb_cblas_diag(call->diag), (int)call->m, (int)call->n,
                   &scalar[0], call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

static void call_ztrsm(const lb_call *call, const lb_number *scalar)
{
    lb_cblas.ztrsm(LB_CBLAS_COLUMN_MAJOR, lb_cblas_side(call->side), lb_cblas_uplo(call->uplo),
                   lb_cblas_op(call->trans), lb_cblas_diag(call->diag), (int)call->m, (int)call->n,
                   &scalar[0], call->operand[0].data, (int)call->operand[0].ld,
                   call->operand[1].data, (int)call->operand[1].ld);
}

const lb_cblas_binding lb_cblas_bindings[LB_ROUTINES][LB_PRECISIONS] = {
    [LB_ASUM][LB_S] = {"cblas_sasum", &lb_cblas.sasum, call_sasum, LB_NOT_IN_PLACE},
    [LB_ASUM][LB_D] = {"cblas_dasum", &lb_cblas.dasum, call_dasum, LB_NOT_IN_PLACE},
    [LB_ASUM][LB_C] = {"cblas_scasum", &lb_cblas.scasum, call_scasum, LB_NOT_IN_PLACE},
    [LB_ASUM][LB_Z] = {"cblas_dzasum", &lb_cblas.dzasum, call_dzasum, LB_NOT_IN_PLACE},
    [LB_AXPY][LB_S] = {"cblas_saxpy", &lb_cblas.saxpy, call_saxpy, LB_NOT_IN_PLACE},
    [LB_AXPY][LB_D] = {"cblas_daxpy", &lb_cblas.daxpy, call_daxpy, LB_NOT_IN_PLACE},
    [LB_AXPY][LB_C] = {"cblas_caxpy", &lb_cblas.caxpy, call_caxpy, LB_NOT_IN_PLACE},
    [LB_AXPY][LB_Z] = {"cblas_zaxpy", &lb_cblas.zaxpy, call_zaxpy, LB_NOT_IN_PLACE},
    [LB_COPY][LB_S] = {"cblas_scopy", &lb_cblas.scopy, call_scopy, LB_NOT_IN_PLACE},
    [LB_COPY][LB_D] = {"cblas_dcopy", &lb_cblas.dcopy, call_dcopy, LB_NOT_IN_PLACE},
    [LB_COPY][LB_C] = {"cblas_ccopy", &lb_cblas.ccopy, call_ccopy, LB_NOT_IN_PLACE},
    [LB_COPY][LB_Z] = {"cblas_zcopy", &lb_cblas.zcopy, call_zcopy, LB_NOT_IN_PLACE},
    [LB_DOT][LB_S] = {"cblas_sdot", &lb_cblas.sdot, call_sdot, LB_NOT_IN_PLACE},
    [LB_DOT][LB_D] = {"cblas_ddot", &lb_cblas.ddot, call_ddot, LB_NOT_IN_PLACE},
    [LB_DOTU][LB_C] = {"cblas_cdotu_sub", &lb_cblas.cdotu_sub, call_cdotu, LB_NOT_IN_PLACE},
    [LB_DOTU][LB_Z] = {"cblas_zdotu_sub", &lb_cblas.zdotu_sub, call_zdotu, LB_NOT_IN_PLACE},
    [LB_DOTC][LB_C] = {"cblas_cdotc_sub", &lb_cblas.cdotc_sub, call_cdotc, LB_NOT_IN_PLACE},
    [LB_DOTC][LB_Z] = {"cblas_zdotc_sub", &lb_cblas.zdotc_sub, call_zdotc, LB_NOT_IN_PLACE},
    [LB_NRM2][LB_S] = {"cblas_snrm2", &lb_cblas.snrm2, call_snrm2, LB_NOT_IN_PLACE},
    [LB_NRM2][LB_D] = {"cblas_dnrm2", &lb_cblas.dnrm2, call_dnrm2, LB_NOT_IN_PLACE},
    [LB_NRM2][LB_C] = {"cblas_scnrm2", &lb_cblas.scnrm2, call_scnrm2, LB_NOT_IN_PLACE},
    [LB_NRM2][LB_Z] = {"cblas_dznrm2", &lb_cblas.dznrm2, call_dznrm2, LB_NOT_IN_PLACE},
    [LB_ROT][LB_S] = {"cblas_srot", &lb_cblas.srot, call_srot, LB_NOT_IN_PLACE},
    [LB_ROT][LB_D] = {"cblas_drot", &lb_cblas.drot, call_drot, LB_NOT_IN_PLACE},
    [LB_ROTM][LB_S] = {"cblas_srotm", &lb_cblas.srotm, call_srotm, LB_NOT_IN_PLACE},
    [LB_ROTM][LB_D] = {"cblas_drotm", &lb_cblas.drotm, call_drotm, LB_NOT_IN_PLACE},
    [LB_SWAP][LB_S] = {"cblas_sswap", &lb_cblas.sswap, call_sswap, LB_NOT_IN_PLACE},
    [LB_SWAP][LB_D] = {"cblas_dswap", &lb_cblas.dswap, call_dswap, LB_NOT_IN_PLACE},
    [LB_SWAP][LB_C] = {"cblas_cswap", &lb_cblas.cswap, call_cswap, LB_NOT_IN_PLACE},
    [LB_SWAP][LB_Z] = {"cblas_zswap", &lb_cblas.zswap, call_zswap, LB_NOT_IN_PLACE},
    [LB_GEMV][LB_S] = {"cblas_sgemv", &lb_cblas.sgemv, call_sgemv, LB_NOT_IN_PLACE},
    [LB_GEMV][LB_D] = {"cblas_dgemv", &lb_cblas.dgemv, call_dgemv, LB_NOT_IN_PLACE},
    [LB_GEMV][LB_C] = {"cblas_cgemv", &lb_cblas.cgemv, call_cgemv, LB_NOT_IN_PLACE},
    [LB_GEMV][LB_Z] = {"cblas_zgemv", &lb_cblas.zgemv, call_zgemv, LB_NOT_IN_PLACE},
    [LB_GBMV][LB_S] = {"cblas_sgbmv", &lb_cblas.sgbmv, call_sgbmv, LB_NOT_IN_PLACE},
    [LB_GBMV][LB_D] = {"cblas_dgbmv", &lb_cblas.dgbmv, call_dgbmv, LB_NOT_IN_PLACE},
    [LB_GBMV][LB_C] = {"cblas_cgbmv", &lb_cblas.cgbmv, call_cgbmv, LB_NOT_IN_PLACE},
    [LB_GBMV][LB_Z] = {"cblas_zgbmv", &lb_cblas.zgbmv, call_zgbmv, LB_NOT_IN_PLACE},
    [LB_GER][LB_S] = {"cblas_sger", &lb_cblas.sger, call_sger, LB_NOT_IN_PLACE},
    [LB_GER][LB_D] = {"cblas_dger", &lb_cblas.dger, call_dger, LB_NOT_IN_PLACE},
    [LB_GERU][LB_C] = {"cblas_cgeru", &lb_cblas.cgeru, call_cgeru, LB_NOT_IN_PLACE},
    [LB_GERU][LB_Z] = {"cblas_zgeru", &lb_cblas.zgeru, call_zgeru, LB_NOT_IN_PLACE},
    [LB_GERC][LB_C] = {"cblas_cgerc", &lb_cblas.cgerc, call_cgerc, LB_NOT_IN_PLACE},
    [LB_GERC][LB_Z] = {"cblas_zgerc", &lb_cblas.zgerc, call_zgerc, LB_NOT_IN_PLACE},
    [LB_SYMV][LB_S] = {"cblas_ssymv", &lb_cblas.ssymv, call_ssymv, LB_NOT_IN_PLACE},
    [LB_SYMV][LB_D] = {"cblas_dsymv", &lb_cblas.dsymv, call_dsymv, LB_NOT_IN_PLACE},
    [LB_HEMV][LB_C] = {"cblas_chemv", &lb_cblas.chemv, call_chemv, LB_NOT_IN_PLACE},
    [LB_HEMV][LB_Z] = {"cblas_zhemv", &lb_cblas.zhemv, call_zhemv, LB_NOT_IN_PLACE},
    [LB_SBMV][LB_S] = {"cblas_ssbmv", &lb_cblas.ssbmv, call_ssbmv, LB_NOT_IN_PLACE},
    [LB_SBMV][LB_D] = {"cblas_dsbmv", &lb_cblas.dsbmv, call_dsbmv, LB_NOT_IN_PLACE},
    [LB_HBMV][LB_C] = {"cblas_chbmv", &lb_cblas.chbmv, call_chbmv, LB_NOT_IN_PLACE},
    [LB_HBMV][LB_Z] = {"cblas_zhbmv", &lb_cblas.zhbmv, call_zhbmv, LB_NOT_IN_PLACE},
    [LB_SPMV][LB_S] = {"cblas_sspmv", &lb_cblas.sspmv, call_sspmv, LB_NOT_IN_PLACE},
    [LB_SPMV][LB_D] = {"cblas_dspmv", &lb_cblas.dspmv, call_dspmv, LB_NOT_IN_PLACE},
    [LB_HPMV][LB_C] = {"cblas_chpmv", &lb_cblas.chpmv, call_chpmv, LB_NOT_IN_PLACE},
    [LB_HPMV][LB_Z] = {"cblas_zhpmv", &lb_cblas.zhpmv, call_zhpmv, LB_NOT_IN_PLACE},
    [LB_SYR][LB_S] = {"cblas_ssyr", &lb_cblas.ssyr, call_ssyr, LB_NOT_IN_PLACE},
    [LB_SYR][LB_D] = {"cblas_dsyr", &lb_cblas.dsyr, call_dsyr, LB_NOT_IN_PLACE},
    [LB_HER][LB_C] = {"cblas_cher", &lb_cblas.cher, call_cher, LB_NOT_IN_PLACE},
    [LB_HER][LB_Z] = {"cblas_zher", &lb_cblas.zher, call_zher, LB_NOT_IN_PLACE},
    [LB_SPR][LB_S] = {"cblas_sspr", &lb_cblas.sspr, call_sspr, LB_NOT_IN_PLACE},
    [LB_SPR][LB_D] = {"cblas_dspr", &lb_cblas.dspr, call_dspr, LB_NOT_IN_PLACE},
    [LB_HPR][LB_C] = {"cblas_chpr", &lb_cblas.chpr, call_chpr, LB_NOT_IN_PLACE},
    [LB_HPR][LB_Z] = {"cblas_zhpr", &lb_cblas.zhpr, call_zhpr, LB_NOT_IN_PLACE},
    [LB_SYR2][LB_S] = {"cblas_ssyr2", &lb_cblas.ssyr2, call_ssyr2, LB_NOT_IN_PLACE},
    [LB_SYR2][LB_D] = {"cblas_dsyr2", &lb_cblas.dsyr2, call_dsyr2, LB_NOT_IN_PLACE},
    [LB_HER2][LB_C] = {"cblas_cher2", &lb_cblas.cher2, call_cher2, LB_NOT_IN_PLACE},
    [LB_HER2][LB_Z] = {"cblas_zher2", &lb_cblas.zher2, call_zher2, LB_NOT_IN_PLACE},
    [LB_SPR2][LB_S] = {"cblas_sspr2", &lb_cblas.sspr2, call_sspr2, LB_NOT_IN_PLACE},
    [LB_SPR2][LB_D] = {"cblas_dspr2", &lb_cblas.dspr2, call_dspr2, LB_NOT_IN_PLACE},
    [LB_HPR2][LB_C] = {"cblas_chpr2", &lb_cblas.chpr2, call_chpr2, LB_NOT_IN_PLACE},
    [LB_HPR2][LB_Z] = {"cblas_zhpr2", &lb_cblas.zhpr2, call_zhpr2, LB_NOT_IN_PLACE},
    [LB_TRMV][LB_S] = {"cblas_strmv", &lb_cblas.strmv, call_strmv, LB_NOT_IN_PLACE},
    [LB_TRMV][LB_D] = {"cblas_dtrmv", &lb_cblas.dtrmv, call_dtrmv, LB_NOT_IN_PLACE},
    [LB_TRMV][LB_C] = {"cblas_ctrmv", &lb_cblas.ctrmv, call_ctrmv, LB_NOT_IN_PLACE},
    [LB_TRMV][LB_Z] = {"cblas_ztrmv", &lb_cblas.ztrmv, call_ztrmv, LB_NOT_IN_PLACE},
    [LB_TBMV][LB_S] = {"cblas_stbmv", &lb_cblas.stbmv, call_stbmv, LB_NOT_IN_PLACE},
    [LB_TBMV][LB_D] = {"cblas_dtbmv", &lb_cblas.dtbmv, call_dtbmv, LB_NOT_IN_PLACE},
    [LB_TBMV][LB_C] = {"cblas_ctbmv", &lb_cblas.ctbmv, call_ctbmv, LB_NOT_IN_PLACE},
    [LB_TBMV][LB_Z] = {"cblas_ztbmv", &lb_cblas.ztbmv, call_ztbmv, LB_NOT_IN_PLACE},
    [LB_TPMV][LB_S] = {"cblas_stpmv", &lb_cblas.stpmv, call_stpmv, LB_NOT_IN_PLACE},
    [LB_TPMV][LB_D] = {"cblas_dtpmv", &lb_cblas.dtpmv, call_dtpmv, LB_NOT_IN_PLACE},
    [LB_TPMV][LB_C] = {"cblas_ctpmv", &lb_cblas.ctpmv, call_ctpmv, LB_NOT_IN_PLACE},
    [LB_TPMV][LB_Z] = {"cblas_ztpmv", &lb_cblas.ztpmv, call_ztpmv, LB_NOT_IN_PLACE},
    [LB_TRSV][LB_S] = {"cblas_strsv", &lb_cblas.strsv, call_strsv, LB_NOT_IN_PLACE},
    [LB_TRSV][LB_D] = {"cblas_dtrsv", &lb_cblas.dtrsv, call_dtrsv, LB_NOT_IN_PLACE},
    [LB_TRSV][LB_C] = {"cblas_ctrsv", &lb_cblas.ctrsv, call_ctrsv, LB_NOT_IN_PLACE},
    [LB_TRSV][LB_Z] = {"cblas_ztrsv", &lb_cblas.ztrsv, call_ztrsv, LB_NOT_IN_PLACE},
    [LB_TBSV][LB_S] = {"cblas_stbsv", &lb_cblas.stbsv, call_stbsv, LB_NOT_IN_PLACE},
    [LB_TBSV][LB_D] = {"cblas_dtbsv", &lb_cblas.dtbsv, call_dtbsv, LB_NOT_IN_PLACE},
    [LB_TBSV][LB_C] = {"cblas_ctbsv", &lb_cblas.ctbsv, call_ctbsv, LB_NOT_IN_PLACE},
    [LB_TBSV][LB_Z] = {"cblas_ztbsv", &lb_cblas.ztbsv, call_ztbsv, LB_NOT_IN_PLACE},
    [LB_TPSV][LB_S] = {"cblas_stpsv", &lb_cblas.stpsv, call_stpsv, LB_NOT_IN_PLACE},
    [LB_TPSV][LB_D] = {"cblas_dtpsv", &lb_cblas.dtpsv, call_dtpsv, LB_NOT_IN_PLACE},
    [LB_TPSV][LB_C] = {"cblas_ctpsv", &lb_cblas.ctpsv, call_ctpsv, LB_NOT_IN_PLACE},
    [LB_TPSV][LB_Z] = {"cblas_ztpsv", &lb_cblas.ztpsv, call_ztpsv, LB_NOT_IN_PLACE},
    [LB_GEMM][LB_S] = {"cblas_sgemm", &lb_cblas.sgemm, call_sgemm, LB_NOT_IN_PLACE},
    [LB_GEMM][LB_D] = {"cblas_dgemm", &lb_cblas.dgemm, call_dgemm, LB_NOT_IN_PLACE},
    [LB_GEMM][LB_C] = {"cblas_cgemm", &lb_cblas.cgemm, call_cgemm, LB_NOT_IN_PLACE},
    [LB_GEMM][LB_Z] = {"cblas_zgemm", &lb_cblas.zgemm, call_zgemm, LB_NOT_IN_PLACE},
    [LB_SYMM][LB_S] = {"cblas_ssymm", &lb_cblas.ssymm, call_ssymm, LB_NOT_IN_PLACE},
    [LB_SYMM][LB_D] = {"cblas_dsymm", &lb_cblas.dsymm, call_dsymm, LB_NOT_IN_PLACE},
    [LB_SYMM][LB_C] = {"cblas_csymm", &lb_cblas.csymm, call_csymm, LB_NOT_IN_PLACE},
    [LB_SYMM][LB_Z] = {"cblas_zsymm", &lb_cblas.zsymm, call_zsymm, LB_NOT_IN_PLACE},
    [LB_HEMM][LB_C] = {"cblas_chemm", &lb_cblas.chemm, call_chemm, LB_NOT_IN_PLACE},
    [LB_HEMM][LB_Z] = {"cblas_zhemm", &lb_cblas.zhemm, call_zhemm, LB_NOT_IN_PLACE},
    [LB_SYRK][LB_S] = {"cblas_ssyrk", &lb_cblas.ssyrk, call_ssyrk, LB_NOT_IN_PLACE},
    [LB_SYRK][LB_D] = {"cblas_dsyrk", &lb_cblas.dsyrk, call_dsyrk, LB_NOT_IN_PLACE},
    [LB_SYRK][LB_C] = {"cblas_csyrk", &lb_cblas.csyrk, call_csyrk, LB_NOT_IN_PLACE},
    [LB_SYRK][LB_Z] = {"cblas_zsyrk", &lb_cblas.zsyrk, call_zsyrk, LB_NOT_IN_PLACE},
    [LB_HERK][LB_C] = {"cblas_cherk", &lb_cblas.cherk, call_cherk, LB_NOT_IN_PLACE},
    [LB_HERK][LB_Z] = {"cblas_zherk", &lb_cblas.zherk, call_zherk, LB_NOT_IN_PLACE},
    [LB_SYR2K][LB_S] = {"cblas_ssyr2k", &lb_cblas.ssyr2k, call_ssyr2k, LB_NOT_IN_PLACE},
    [LB_SYR2K][LB_D] = {"cblas_dsyr2k", &lb_cblas.dsyr2k, call_dsyr2k, LB_NOT_IN_PLACE},
    [LB_SYR2K][LB_C] = {"cblas_csyr2k", &lb_cblas.csyr2k, call_csyr2k, LB_NOT_IN_PLACE},
    [LB_SYR2K][LB_Z] = {"cblas_zsyr2k", &lb_cblas.zsyr2k, call_zsyr2k, LB_NOT_IN_PLACE},
    [LB_HER2K][LB_C] = {"cblas_cher2k", &lb_cblas.cher2k, call_cher2k, LB_NOT_IN_PLACE},
    [LB_HER2K][LB_Z] = {"cblas_zher2k", &lb_cblas.zher2k, call_zher2k, LB_NOT_IN_PLACE},
    [LB_TRMM][LB_S] = {"cblas_strmm", &lb_cblas.strmm, call_strmm, 1},
    [LB_TRMM][LB_D] = {"cblas_dtrmm", &lb_cblas.dtrmm, call_dtrmm, 1},
    [LB_TRMM][LB_C] = {"cblas_ctrmm", &lb_cblas.ctrmm, call_ctrmm, 1},
    [LB_TRMM][LB_Z] = {"cblas_ztrmm", &lb_cblas.ztrmm, call_ztrmm, 1},
    [LB_TRSM][LB_S] = {"cblas_strsm", &lb_cblas.strsm, call_strsm, LB_NOT_IN_PLACE},
    [LB_TRSM][LB_D] = {"cblas_dtrsm", &lb_cblas.dtrsm, call_dtrsm, LB_NOT_IN_PLACE},
    [LB_TRSM][LB_C] = {"cblas_ctrsm", &lb_cblas.ctrsm, call_ctrsm, LB_NOT_IN_PLACE},
    [LB_TRSM][LB_Z] = {"cblas_ztrsm", &lb_cblas.ztrsm, call_ztrsm, LB_NOT_IN_PLACE},
};
