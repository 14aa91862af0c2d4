/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */
#include "suite/conformance.h"

START_TEST(isamax_matches_the_reference)
{
    expect_conformance(LB_IAMAX, LB_S);
}
END_TEST

START_TEST(isamax_refuses_bad_arguments)
{
    expect_refusals(LB_IAMAX, LB_S);
}
END_TEST

START_TEST(idamax_matches_the_reference)
{
    expect_conformance(LB_IAMAX, LB_D);
}
END_TEST

START_TEST(idamax_refuses_bad_arguments)
{
    expect_refusals(LB_IAMAX, LB_D);
}
END_TEST

START_TEST(icamax_matches_the_reference)
{
    expect_conformance(LB_IAMAX, LB_C);
}
END_TEST

START_TEST(icamax_refuses_bad_arguments)
{
    expect_refusals(LB_IAMAX, LB_C);
}
END_TEST

START_TEST(izamax_matches_the_reference)
{
    expect_conformance(LB_IAMAX, LB_Z);
}
END_TEST

START_TEST(izamax_refuses_bad_arguments)
{
    expect_refusals(LB_IAMAX, LB_Z);
}
END_TEST

START_TEST(isamin_matches_the_reference)
{
    expect_conformance(LB_IAMIN, LB_S);
}
END_TEST

START_TEST(isamin_refuses_bad_arguments)
{
    expect_refusals(LB_IAMIN, LB_S);
}
END_TEST

START_TEST(idamin_matches_the_reference)
{
    expect_conformance(LB_IAMIN, LB_D);
}
END_TEST

START_TEST(idamin_refuses_bad_arguments)
{
    expect_refusals(LB_IAMIN, LB_D);
}
END_TEST

START_TEST(icamin_matches_the_reference)
{
    expect_conformance(LB_IAMIN, LB_C);
}
END_TEST

START_TEST(icamin_refuses_bad_arguments)
{
    expect_refusals(LB_IAMIN, LB_C);
}
END_TEST

START_TEST(izamin_matches_the_reference)
{
    expect_conformance(LB_IAMIN, LB_Z);
}
END_TEST

START_TEST(izamin_refuses_bad_arguments)
{
    expect_refusals(LB_IAMIN, LB_Z);
}
END_TEST

START_TEST(sasum_matches_the_reference)
{
    expect_conformance(LB_ASUM, LB_S);
}
END_TEST

START_TEST(sasum_refuses_bad_arguments)
{
    expect_refusals(LB_ASUM, LB_S);
}
END_TEST

START_TEST(dasum_matches_the_reference)
{
    expect_conformance(LB_ASUM, LB_D);
}
END_TEST

START_TEST(dasum_refuses_bad_arguments)
{
    expect_refusals(LB_ASUM, LB_D);
}
END_TEST

START_TEST(scasum_matches_the_reference)
{
    expect_conformance(LB_ASUM, LB_C);
}
END_TEST

START_TEST(scasum_refuses_bad_arguments)
{
    expect_refusals(LB_ASUM, LB_C);
}
END_TEST

START_TEST(dzasum_matches_the_reference)
{
    expect_conformance(LB_ASUM, LB_Z);
}
END_TEST

START_TEST(dzasum_refuses_bad_arguments)
{
    expect_refusals(LB_ASUM, LB_Z);
}
END_TEST

START_TEST(saxpy_matches_the_reference)
{
    expect_conformance(LB_AXPY, LB_S);
}
END_TEST

START_TEST(saxpy_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY, LB_S);
}
END_TEST

START_TEST(daxpy_matches_the_reference)
{
    expect_conformance(LB_AXPY, LB_D);
}
END_TEST

START_TEST(daxpy_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY, LB_D);
}
END_TEST

START_TEST(caxpy_matches_the_reference)
{
    expect_conformance(LB_AXPY, LB_C);
}
END_TEST

START_TEST(caxpy_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY, LB_C);
}
END_TEST

START_TEST(zaxpy_matches_the_reference)
{
    expect_conformance(LB_AXPY, LB_Z);
}
END_TEST

START_TEST(zaxpy_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY, LB_Z);
}
END_TEST

START_TEST(scopy_matches_the_reference)
{
    expect_conformance(LB_COPY, LB_S);
}
END_TEST

START_TEST(scopy_refuses_bad_arguments)
{
    expect_refusals(LB_COPY, LB_S);
}
END_TEST

START_TEST(dcopy_matches_the_reference)
{
    expect_conformance(LB_COPY, LB_D);
}
END_TEST

START_TEST(dcopy_refuses_bad_arguments)
{
    expect_refusals(LB_COPY, LB_D);
}
END_TEST

START_TEST(ccopy_matches_the_reference)
{
    expect_conformance(LB_COPY, LB_C);
}
END_TEST

START_TEST(ccopy_refuses_bad_arguments)
{
    expect_refusals(LB_COPY, LB_C);
}
END_TEST

START_TEST(zcopy_matches_the_reference)
{
    expect_conformance(LB_COPY, LB_Z);
}
END_TEST

START_TEST(zcopy_refuses_bad_arguments)
{
    expect_refusals(LB_COPY, LB_Z);
}
END_TEST

START_TEST(sdot_matches_the_reference)
{
    expect_conformance(LB_DOT, LB_S);
}
END_TEST

START_TEST(sdot_refuses_bad_arguments)
{
    expect_refusals(LB_DOT, LB_S);
}
END_TEST

START_TEST(ddot_matches_the_reference)
{
    expect_conformance(LB_DOT, LB_D);
}
END_TEST

START_TEST(ddot_refuses_bad_arguments)
{
    expect_refusals(LB_DOT, LB_D);
}
END_TEST

START_TEST(cdotu_matches_the_reference)
{
    expect_conformance(LB_DOTU, LB_C);
}
END_TEST

START_TEST(cdotu_refuses_bad_arguments)
{
    expect_refusals(LB_DOTU, LB_C);
}
END_TEST

START_TEST(zdotu_matches_the_reference)
{
    expect_conformance(LB_DOTU, LB_Z);
}
END_TEST

START_TEST(zdotu_refuses_bad_arguments)
{
    expect_refusals(LB_DOTU, LB_Z);
}
END_TEST

START_TEST(cdotc_matches_the_reference)
{
    expect_conformance(LB_DOTC, LB_C);
}
END_TEST

START_TEST(cdotc_refuses_bad_arguments)
{
    expect_refusals(LB_DOTC, LB_C);
}
END_TEST

START_TEST(zdotc_matches_the_reference)
{
    expect_conformance(LB_DOTC, LB_Z);
}
END_TEST

START_TEST(zdotc_refuses_bad_arguments)
{
    expect_refusals(LB_DOTC, LB_Z);
}
END_TEST

START_TEST(snrm2_matches_the_reference)
{
    expect_conformance(LB_NRM2, LB_S);
}
END_TEST

START_TEST(snrm2_refuses_bad_arguments)
{
    expect_refusals(LB_NRM2, LB_S);
}
END_TEST

START_TEST(dnrm2_matches_the_reference)
{
    expect_conformance(LB_NRM2, LB_D);
}
END_TEST

START_TEST(dnrm2_refuses_bad_arguments)
{
    expect_refusals(LB_NRM2, LB_D);
}
END_TEST

START_TEST(scnrm2_matches_the_reference)
{
    expect_conformance(LB_NRM2, LB_C);
}
END_TEST

START_TEST(scnrm2_refuses_bad_arguments)
{
    expect_refusals(LB_NRM2, LB_C);
}
END_TEST

START_TEST(dznrm2_matches_the_reference)
{
    expect_conformance(LB_NRM2, LB_Z);
}
END_TEST

START_TEST(dznrm2_refuses_bad_arguments)
{
    expect_refusals(LB_NRM2, LB_Z);
}
END_TEST

START_TEST(srot_matches_the_reference)
{
    expect_conformance(LB_ROT, LB_S);
}
END_TEST

START_TEST(srot_refuses_bad_arguments)
{
    expect_refusals(LB_ROT, LB_S);
}
END_TEST

START_TEST(drot_matches_the_reference)
{
    expect_conformance(LB_ROT, LB_D);
}
END_TEST

START_TEST(drot_refuses_bad_arguments)
{
    expect_refusals(LB_ROT, LB_D);
}
END_TEST

START_TEST(crot_matches_the_reference)
{
    expect_conformance(LB_ROT, LB_C);
}
END_TEST

START_TEST(crot_refuses_bad_arguments)
{
    expect_refusals(LB_ROT, LB_C);
}
END_TEST

START_TEST(zrot_matches_the_reference)
{
    expect_conformance(LB_ROT, LB_Z);
}
END_TEST

START_TEST(zrot_refuses_bad_arguments)
{
    expect_refusals(LB_ROT, LB_Z);
}
END_TEST

START_TEST(csrot_matches_the_reference)
{
    expect_conformance(LB_RROT, LB_C);
}
END_TEST

START_TEST(csrot_refuses_bad_arguments)
{
    expect_refusals(LB_RROT, LB_C);
}
END_TEST

START_TEST(zdrot_matches_the_reference)
{
    expect_conformance(LB_RROT, LB_Z);
}
END_TEST

START_TEST(zdrot_refuses_bad_arguments)
{
    expect_refusals(LB_RROT, LB_Z);
}
END_TEST

START_TEST(srotg_refuses_bad_arguments)
{
    expect_refusals(LB_ROTG, LB_S);
}
END_TEST

START_TEST(drotg_refuses_bad_arguments)
{
    expect_refusals(LB_ROTG, LB_D);
}
END_TEST

START_TEST(crotg_refuses_bad_arguments)
{
    expect_refusals(LB_ROTG, LB_C);
}
END_TEST

START_TEST(zrotg_refuses_bad_arguments)
{
    expect_refusals(LB_ROTG, LB_Z);
}
END_TEST

START_TEST(srotm_matches_the_reference)
{
    expect_conformance(LB_ROTM, LB_S);
}
END_TEST

START_TEST(srotm_refuses_bad_arguments)
{
    expect_refusals(LB_ROTM, LB_S);
}
END_TEST

START_TEST(drotm_matches_the_reference)
{
    expect_conformance(LB_ROTM, LB_D);
}
END_TEST

START_TEST(drotm_refuses_bad_arguments)
{
    expect_refusals(LB_ROTM, LB_D);
}
END_TEST

START_TEST(srotmg_refuses_bad_arguments)
{
    expect_refusals(LB_ROTMG, LB_S);
}
END_TEST

START_TEST(drotmg_refuses_bad_arguments)
{
    expect_refusals(LB_ROTMG, LB_D);
}
END_TEST

START_TEST(sscal_matches_the_reference)
{
    expect_conformance(LB_SCAL, LB_S);
}
END_TEST

START_TEST(sscal_refuses_bad_arguments)
{
    expect_refusals(LB_SCAL, LB_S);
}
END_TEST

START_TEST(dscal_matches_the_reference)
{
    expect_conformance(LB_SCAL, LB_D);
}
END_TEST

START_TEST(dscal_refuses_bad_arguments)
{
    expect_refusals(LB_SCAL, LB_D);
}
END_TEST

START_TEST(cscal_matches_the_reference)
{
    expect_conformance(LB_SCAL, LB_C);
}
END_TEST

START_TEST(cscal_refuses_bad_arguments)
{
    expect_refusals(LB_SCAL, LB_C);
}
END_TEST

START_TEST(zscal_matches_the_reference)
{
    expect_conformance(LB_SCAL, LB_Z);
}
END_TEST

START_TEST(zscal_refuses_bad_arguments)
{
    expect_refusals(LB_SCAL, LB_Z);
}
END_TEST

START_TEST(csscal_matches_the_reference)
{
    expect_conformance(LB_RSCAL, LB_C);
}
END_TEST

START_TEST(csscal_refuses_bad_arguments)
{
    expect_refusals(LB_RSCAL, LB_C);
}
END_TEST

START_TEST(zdscal_matches_the_reference)
{
    expect_conformance(LB_RSCAL, LB_Z);
}
END_TEST

START_TEST(zdscal_refuses_bad_arguments)
{
    expect_refusals(LB_RSCAL, LB_Z);
}
END_TEST

START_TEST(sswap_matches_the_reference)
{
    expect_conformance(LB_SWAP, LB_S);
}
END_TEST

START_TEST(sswap_refuses_bad_arguments)
{
    expect_refusals(LB_SWAP, LB_S);
}
END_TEST

START_TEST(dswap_matches_the_reference)
{
    expect_conformance(LB_SWAP, LB_D);
}
END_TEST

START_TEST(dswap_refuses_bad_arguments)
{
    expect_refusals(LB_SWAP, LB_D);
}
END_TEST

START_TEST(cswap_matches_the_reference)
{
    expect_conformance(LB_SWAP, LB_C);
}
END_TEST

START_TEST(cswap_refuses_bad_arguments)
{
    expect_refusals(LB_SWAP, LB_C);
}
END_TEST

START_TEST(zswap_matches_the_reference)
{
    expect_conformance(LB_SWAP, LB_Z);
}
END_TEST

START_TEST(zswap_refuses_bad_arguments)
{
    expect_refusals(LB_SWAP, LB_Z);
}
END_TEST

START_TEST(saxpby_matches_the_reference)
{
    expect_conformance(LB_AXPBY, LB_S);
}
END_TEST

START_TEST(saxpby_refuses_bad_arguments)
{
    expect_refusals(LB_AXPBY, LB_S);
}
END_TEST

START_TEST(daxpby_matches_the_reference)
{
    expect_conformance(LB_AXPBY, LB_D);
}
END_TEST

START_TEST(daxpby_refuses_bad_arguments)
{
    expect_refusals(LB_AXPBY, LB_D);
}
END_TEST

START_TEST(caxpby_matches_the_reference)
{
    expect_conformance(LB_AXPBY, LB_C);
}
END_TEST

START_TEST(caxpby_refuses_bad_arguments)
{
    expect_refusals(LB_AXPBY, LB_C);
}
END_TEST

START_TEST(zaxpby_matches_the_reference)
{
    expect_conformance(LB_AXPBY, LB_Z);
}
END_TEST

START_TEST(zaxpby_refuses_bad_arguments)
{
    expect_refusals(LB_AXPBY, LB_Z);
}
END_TEST

START_TEST(shadamard_matches_the_reference)
{
    expect_conformance(LB_HADAMARD, LB_S);
}
END_TEST

START_TEST(shadamard_refuses_bad_arguments)
{
    expect_refusals(LB_HADAMARD, LB_S);
}
END_TEST

START_TEST(dhadamard_matches_the_reference)
{
    expect_conformance(LB_HADAMARD, LB_D);
}
END_TEST

START_TEST(dhadamard_refuses_bad_arguments)
{
    expect_refusals(LB_HADAMARD, LB_D);
}
END_TEST

START_TEST(chadamard_matches_the_reference)
{
    expect_conformance(LB_HADAMARD, LB_C);
}
END_TEST

START_TEST(chadamard_refuses_bad_arguments)
{
    expect_refusals(LB_HADAMARD, LB_C);
}
END_TEST

START_TEST(zhadamard_matches_the_reference)
{
    expect_conformance(LB_HADAMARD, LB_Z);
}
END_TEST

START_TEST(zhadamard_refuses_bad_arguments)
{
    expect_refusals(LB_HADAMARD, LB_Z);
}
END_TEST

START_TEST(saxpy_dot_matches_the_reference)
{
    expect_conformance(LB_AXPY_DOTC, LB_S);
}
END_TEST

START_TEST(saxpy_dot_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY_DOTC, LB_S);
}
END_TEST

START_TEST(daxpy_dot_matches_the_reference)
{
    expect_conformance(LB_AXPY_DOTC, LB_D);
}
END_TEST

START_TEST(daxpy_dot_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY_DOTC, LB_D);
}
END_TEST

START_TEST(caxpy_dotc_matches_the_reference)
{
    expect_conformance(LB_AXPY_DOTC, LB_C);
}
END_TEST

START_TEST(caxpy_dotc_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY_DOTC, LB_C);
}
END_TEST

START_TEST(zaxpy_dotc_matches_the_reference)
{
    expect_conformance(LB_AXPY_DOTC, LB_Z);
}
END_TEST

START_TEST(zaxpy_dotc_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY_DOTC, LB_Z);
}
END_TEST

START_TEST(saxpy_nrm2_matches_the_reference)
{
    expect_conformance(LB_AXPY_NRM2, LB_S);
}
END_TEST

START_TEST(saxpy_nrm2_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY_NRM2, LB_S);
}
END_TEST

START_TEST(daxpy_nrm2_matches_the_reference)
{
    expect_conformance(LB_AXPY_NRM2, LB_D);
}
END_TEST

START_TEST(daxpy_nrm2_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY_NRM2, LB_D);
}
END_TEST

START_TEST(caxpy_nrm2_matches_the_reference)
{
    expect_conformance(LB_AXPY_NRM2, LB_C);
}
END_TEST

START_TEST(caxpy_nrm2_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY_NRM2, LB_C);
}
END_TEST

START_TEST(zaxpy_nrm2_matches_the_reference)
{
    expect_conformance(LB_AXPY_NRM2, LB_Z);
}
END_TEST

START_TEST(zaxpy_nrm2_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY_NRM2, LB_Z);
}
END_TEST

START_TEST(saxpy2_dot_matches_the_reference)
{
    expect_conformance(LB_AXPY2_DOTC, LB_S);
}
END_TEST

START_TEST(saxpy2_dot_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY2_DOTC, LB_S);
}
END_TEST

START_TEST(daxpy2_dot_matches_the_reference)
{
    expect_conformance(LB_AXPY2_DOTC, LB_D);
}
END_TEST

START_TEST(daxpy2_dot_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY2_DOTC, LB_D);
}
END_TEST

START_TEST(caxpy2_dotc_matches_the_reference)
{
    expect_conformance(LB_AXPY2_DOTC, LB_C);
}
END_TEST

START_TEST(caxpy2_dotc_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY2_DOTC, LB_C);
}
END_TEST

START_TEST(zaxpy2_dotc_matches_the_reference)
{
    expect_conformance(LB_AXPY2_DOTC, LB_Z);
}
END_TEST

START_TEST(zaxpy2_dotc_refuses_bad_arguments)
{
    expect_refusals(LB_AXPY2_DOTC, LB_Z);
}
END_TEST

START_TEST(snormalize_matches_the_reference)
{
    expect_conformance(LB_NORMALIZE, LB_S);
}
END_TEST

START_TEST(snormalize_refuses_bad_arguments)
{
    expect_refusals(LB_NORMALIZE, LB_S);
}
END_TEST

START_TEST(dnormalize_matches_the_reference)
{
    expect_conformance(LB_NORMALIZE, LB_D);
}
END_TEST

START_TEST(dnormalize_refuses_bad_arguments)
{
    expect_refusals(LB_NORMALIZE, LB_D);
}
END_TEST

START_TEST(cnormalize_matches_the_reference)
{
    expect_conformance(LB_NORMALIZE, LB_C);
}
END_TEST

START_TEST(cnormalize_refuses_bad_arguments)
{
    expect_refusals(LB_NORMALIZE, LB_C);
}
END_TEST

START_TEST(znormalize_matches_the_reference)
{
    expect_conformance(LB_NORMALIZE, LB_Z);
}
END_TEST

START_TEST(znormalize_refuses_bad_arguments)
{
    expect_refusals(LB_NORMALIZE, LB_Z);
}
END_TEST

START_TEST(sgemv_matches_the_reference)
{
    expect_conformance(LB_GEMV, LB_S);
}
END_TEST

START_TEST(sgemv_refuses_bad_arguments)
{
    expect_refusals(LB_GEMV, LB_S);
}
END_TEST

START_TEST(sgemv_batches_match_a_loop)
{
    expect_batches(LB_GEMV, LB_S, LB_STRIDED);
    expect_batches(LB_GEMV, LB_S, LB_POINTERS);
}
END_TEST

START_TEST(dgemv_matches_the_reference)
{
    expect_conformance(LB_GEMV, LB_D);
}
END_TEST

START_TEST(dgemv_refuses_bad_arguments)
{
    expect_refusals(LB_GEMV, LB_D);
}
END_TEST

START_TEST(dgemv_batches_match_a_loop)
{
    expect_batches(LB_GEMV, LB_D, LB_STRIDED);
    expect_batches(LB_GEMV, LB_D, LB_POINTERS);
}
END_TEST

START_TEST(cgemv_matches_the_reference)
{
    expect_conformance(LB_GEMV, LB_C);
}
END_TEST

START_TEST(cgemv_refuses_bad_arguments)
{
    expect_refusals(LB_GEMV, LB_C);
}
END_TEST

START_TEST(cgemv_batches_match_a_loop)
{
    expect_batches(LB_GEMV, LB_C, LB_STRIDED);
    expect_batches(LB_GEMV, LB_C, LB_POINTERS);
}
END_TEST

START_TEST(zgemv_matches_the_reference)
{
    expect_conformance(LB_GEMV, LB_Z);
}
END_TEST

START_TEST(zgemv_refuses_bad_arguments)
{
    expect_refusals(LB_GEMV, LB_Z);
}
END_TEST

START_TEST(zgemv_batches_match_a_loop)
{
    expect_batches(LB_GEMV, LB_Z, LB_STRIDED);
    expect_batches(LB_GEMV, LB_Z, LB_POINTERS);
}
END_TEST

START_TEST(sgbmv_matches_the_reference)
{
    expect_conformance(LB_GBMV, LB_S);
}
END_TEST

START_TEST(sgbmv_refuses_bad_arguments)
{
    expect_refusals(LB_GBMV, LB_S);
}
END_TEST

START_TEST(dgbmv_matches_the_reference)
{
    expect_conformance(LB_GBMV, LB_D);
}
END_TEST

START_TEST(dgbmv_refuses_bad_arguments)
{
    expect_refusals(LB_GBMV, LB_D);
}
END_TEST

START_TEST(cgbmv_matches_the_reference)
{
    expect_conformance(LB_GBMV, LB_C);
}
END_TEST

START_TEST(cgbmv_refuses_bad_arguments)
{
    expect_refusals(LB_GBMV, LB_C);
}
END_TEST

START_TEST(zgbmv_matches_the_reference)
{
    expect_conformance(LB_GBMV, LB_Z);
}
END_TEST

START_TEST(zgbmv_refuses_bad_arguments)
{
    expect_refusals(LB_GBMV, LB_Z);
}
END_TEST

START_TEST(sger_matches_the_reference)
{
    expect_conformance(LB_GER, LB_S);
}
END_TEST

START_TEST(sger_refuses_bad_arguments)
{
    expect_refusals(LB_GER, LB_S);
}
END_TEST

START_TEST(dger_matches_the_reference)
{
    expect_conformance(LB_GER, LB_D);
}
END_TEST

START_TEST(dger_refuses_bad_arguments)
{
    expect_refusals(LB_GER, LB_D);
}
END_TEST

START_TEST(cgeru_matches_the_reference)
{
    expect_conformance(LB_GERU, LB_C);
}
END_TEST

START_TEST(cgeru_refuses_bad_arguments)
{
    expect_refusals(LB_GERU, LB_C);
}
END_TEST

START_TEST(zgeru_matches_the_reference)
{
    expect_conformance(LB_GERU, LB_Z);
}
END_TEST

START_TEST(zgeru_refuses_bad_arguments)
{
    expect_refusals(LB_GERU, LB_Z);
}
END_TEST

START_TEST(cgerc_matches_the_reference)
{
    expect_conformance(LB_GERC, LB_C);
}
END_TEST

START_TEST(cgerc_refuses_bad_arguments)
{
    expect_refusals(LB_GERC, LB_C);
}
END_TEST

START_TEST(zgerc_matches_the_reference)
{
    expect_conformance(LB_GERC, LB_Z);
}
END_TEST

START_TEST(zgerc_refuses_bad_arguments)
{
    expect_refusals(LB_GERC, LB_Z);
}
END_TEST

START_TEST(ssymv_matches_the_reference)
{
    expect_conformance(LB_SYMV, LB_S);
}
END_TEST

START_TEST(ssymv_refuses_bad_arguments)
{
    expect_refusals(LB_SYMV, LB_S);
}
END_TEST

START_TEST(dsymv_matches_the_reference)
{
    expect_conformance(LB_SYMV, LB_D);
}
END_TEST

START_TEST(dsymv_refuses_bad_arguments)
{
    expect_refusals(LB_SYMV, LB_D);
}
END_TEST

START_TEST(csymv_matches_the_reference)
{
    expect_conformance(LB_SYMV, LB_C);
}
END_TEST

START_TEST(csymv_refuses_bad_arguments)
{
    expect_refusals(LB_SYMV, LB_C);
}
END_TEST

START_TEST(zsymv_matches_the_reference)
{
    expect_conformance(LB_SYMV, LB_Z);
}
END_TEST

START_TEST(zsymv_refuses_bad_arguments)
{
    expect_refusals(LB_SYMV, LB_Z);
}
END_TEST

START_TEST(chemv_matches_the_reference)
{
    expect_conformance(LB_HEMV, LB_C);
}
END_TEST

START_TEST(chemv_refuses_bad_arguments)
{
    expect_refusals(LB_HEMV, LB_C);
}
END_TEST

START_TEST(zhemv_matches_the_reference)
{
    expect_conformance(LB_HEMV, LB_Z);
}
END_TEST

START_TEST(zhemv_refuses_bad_arguments)
{
    expect_refusals(LB_HEMV, LB_Z);
}
END_TEST

START_TEST(ssbmv_matches_the_reference)
{
    expect_conformance(LB_SBMV, LB_S);
}
END_TEST

START_TEST(ssbmv_refuses_bad_arguments)
{
    expect_refusals(LB_SBMV, LB_S);
}
END_TEST

START_TEST(dsbmv_matches_the_reference)
{
    expect_conformance(LB_SBMV, LB_D);
}
END_TEST

START_TEST(dsbmv_refuses_bad_arguments)
{
    expect_refusals(LB_SBMV, LB_D);
}
END_TEST

START_TEST(chbmv_matches_the_reference)
{
    expect_conformance(LB_HBMV, LB_C);
}
END_TEST

START_TEST(chbmv_refuses_bad_arguments)
{
    expect_refusals(LB_HBMV, LB_C);
}
END_TEST

START_TEST(zhbmv_matches_the_reference)
{
    expect_conformance(LB_HBMV, LB_Z);
}
END_TEST

START_TEST(zhbmv_refuses_bad_arguments)
{
    expect_refusals(LB_HBMV, LB_Z);
}
END_TEST

START_TEST(sspmv_matches_the_reference)
{
    expect_conformance(LB_SPMV, LB_S);
}
END_TEST

START_TEST(sspmv_refuses_bad_arguments)
{
    expect_refusals(LB_SPMV, LB_S);
}
END_TEST

START_TEST(dspmv_matches_the_reference)
{
    expect_conformance(LB_SPMV, LB_D);
}
END_TEST

START_TEST(dspmv_refuses_bad_arguments)
{
    expect_refusals(LB_SPMV, LB_D);
}
END_TEST

START_TEST(chpmv_matches_the_reference)
{
    expect_conformance(LB_HPMV, LB_C);
}
END_TEST

START_TEST(chpmv_refuses_bad_arguments)
{
    expect_refusals(LB_HPMV, LB_C);
}
END_TEST

START_TEST(zhpmv_matches_the_reference)
{
    expect_conformance(LB_HPMV, LB_Z);
}
END_TEST

START_TEST(zhpmv_refuses_bad_arguments)
{
    expect_refusals(LB_HPMV, LB_Z);
}
END_TEST

START_TEST(ssyr_matches_the_reference)
{
    expect_conformance(LB_SYR, LB_S);
}
END_TEST

START_TEST(ssyr_refuses_bad_arguments)
{
    expect_refusals(LB_SYR, LB_S);
}
END_TEST

START_TEST(dsyr_matches_the_reference)
{
    expect_conformance(LB_SYR, LB_D);
}
END_TEST

START_TEST(dsyr_refuses_bad_arguments)
{
    expect_refusals(LB_SYR, LB_D);
}
END_TEST

START_TEST(csyr_matches_the_reference)
{
    expect_conformance(LB_SYR, LB_C);
}
END_TEST

START_TEST(csyr_refuses_bad_arguments)
{
    expect_refusals(LB_SYR, LB_C);
}
END_TEST

START_TEST(zsyr_matches_the_reference)
{
    expect_conformance(LB_SYR, LB_Z);
}
END_TEST

START_TEST(zsyr_refuses_bad_arguments)
{
    expect_refusals(LB_SYR, LB_Z);
}
END_TEST

START_TEST(cher_matches_the_reference)
{
    expect_conformance(LB_HER, LB_C);
}
END_TEST

START_TEST(cher_refuses_bad_arguments)
{
    expect_refusals(LB_HER, LB_C);
}
END_TEST

START_TEST(zher_matches_the_reference)
{
    expect_conformance(LB_HER, LB_Z);
}
END_TEST

START_TEST(zher_refuses_bad_arguments)
{
    expect_refusals(LB_HER, LB_Z);
}
END_TEST

START_TEST(sspr_matches_the_reference)
{
    expect_conformance(LB_SPR, LB_S);
}
END_TEST

START_TEST(sspr_refuses_bad_arguments)
{
    expect_refusals(LB_SPR, LB_S);
}
END_TEST

START_TEST(dspr_matches_the_reference)
{
    expect_conformance(LB_SPR, LB_D);
}
END_TEST

START_TEST(dspr_refuses_bad_arguments)
{
    expect_refusals(LB_SPR, LB_D);
}
END_TEST

START_TEST(chpr_matches_the_reference)
{
    expect_conformance(LB_HPR, LB_C);
}
END_TEST

START_TEST(chpr_refuses_bad_arguments)
{
    expect_refusals(LB_HPR, LB_C);
}
END_TEST

START_TEST(zhpr_matches_the_reference)
{
    expect_conformance(LB_HPR, LB_Z);
}
END_TEST

START_TEST(zhpr_refuses_bad_arguments)
{
    expect_refusals(LB_HPR, LB_Z);
}
END_TEST

START_TEST(ssyr2_matches_the_reference)
{
    expect_conformance(LB_SYR2, LB_S);
}
END_TEST

START_TEST(ssyr2_refuses_bad_arguments)
{
    expect_refusals(LB_SYR2, LB_S);
}
END_TEST

START_TEST(dsyr2_matches_the_reference)
{
    expect_conformance(LB_SYR2, LB_D);
}
END_TEST

START_TEST(dsyr2_refuses_bad_arguments)
{
    expect_refusals(LB_SYR2, LB_D);
}
END_TEST

START_TEST(csyr2_matches_the_reference)
{
    expect_conformance(LB_SYR2, LB_C);
}
END_TEST

START_TEST(csyr2_refuses_bad_arguments)
{
    expect_refusals(LB_SYR2, LB_C);
}
END_TEST

START_TEST(zsyr2_matches_the_reference)
{
    expect_conformance(LB_SYR2, LB_Z);
}
END_TEST

START_TEST(zsyr2_refuses_bad_arguments)
{
    expect_refusals(LB_SYR2, LB_Z);
}
END_TEST

START_TEST(cher2_matches_the_reference)
{
    expect_conformance(LB_HER2, LB_C);
}
END_TEST

START_TEST(cher2_refuses_bad_arguments)
{
    expect_refusals(LB_HER2, LB_C);
}
END_TEST

START_TEST(zher2_matches_the_reference)
{
    expect_conformance(LB_HER2, LB_Z);
}
END_TEST

START_TEST(zher2_refuses_bad_arguments)
{
    expect_refusals(LB_HER2, LB_Z);
}
END_TEST

START_TEST(sspr2_matches_the_reference)
{
    expect_conformance(LB_SPR2, LB_S);
}
END_TEST

START_TEST(sspr2_refuses_bad_arguments)
{
    expect_refusals(LB_SPR2, LB_S);
}
END_TEST

START_TEST(dspr2_matches_the_reference)
{
    expect_conformance(LB_SPR2, LB_D);
}
END_TEST

START_TEST(dspr2_refuses_bad_arguments)
{
    expect_refusals(LB_SPR2, LB_D);
}
END_TEST

START_TEST(chpr2_matches_the_reference)
{
    expect_conformance(LB_HPR2, LB_C);
}
END_TEST

START_TEST(chpr2_refuses_bad_arguments)
{
    expect_refusals(LB_HPR2, LB_C);
}
END_TEST

START_TEST(zhpr2_matches_the_reference)
{
    expect_conformance(LB_HPR2, LB_Z);
}
END_TEST

START_TEST(zhpr2_refuses_bad_arguments)
{
    expect_refusals(LB_HPR2, LB_Z);
}
END_TEST

START_TEST(strmv_matches_the_reference)
{
    expect_conformance(LB_TRMV, LB_S);
}
END_TEST

START_TEST(strmv_refuses_bad_arguments)
{
    expect_refusals(LB_TRMV, LB_S);
}
END_TEST

START_TEST(dtrmv_matches_the_reference)
{
    expect_conformance(LB_TRMV, LB_D);
}
END_TEST

START_TEST(dtrmv_refuses_bad_arguments)
{
    expect_refusals(LB_TRMV, LB_D);
}
END_TEST

START_TEST(ctrmv_matches_the_reference)
{
    expect_conformance(LB_TRMV, LB_C);
}
END_TEST

START_TEST(ctrmv_refuses_bad_arguments)
{
    expect_refusals(LB_TRMV, LB_C);
}
END_TEST

START_TEST(ztrmv_matches_the_reference)
{
    expect_conformance(LB_TRMV, LB_Z);
}
END_TEST

START_TEST(ztrmv_refuses_bad_arguments)
{
    expect_refusals(LB_TRMV, LB_Z);
}
END_TEST

START_TEST(stbmv_matches_the_reference)
{
    expect_conformance(LB_TBMV, LB_S);
}
END_TEST

START_TEST(stbmv_refuses_bad_arguments)
{
    expect_refusals(LB_TBMV, LB_S);
}
END_TEST

START_TEST(dtbmv_matches_the_reference)
{
    expect_conformance(LB_TBMV, LB_D);
}
END_TEST

START_TEST(dtbmv_refuses_bad_arguments)
{
    expect_refusals(LB_TBMV, LB_D);
}
END_TEST

START_TEST(ctbmv_matches_the_reference)
{
    expect_conformance(LB_TBMV, LB_C);
}
END_TEST

START_TEST(ctbmv_refuses_bad_arguments)
{
    expect_refusals(LB_TBMV, LB_C);
}
END_TEST

START_TEST(ztbmv_matches_the_reference)
{
    expect_conformance(LB_TBMV, LB_Z);
}
END_TEST

START_TEST(ztbmv_refuses_bad_arguments)
{
    expect_refusals(LB_TBMV, LB_Z);
}
END_TEST

START_TEST(stpmv_matches_the_reference)
{
    expect_conformance(LB_TPMV, LB_S);
}
END_TEST

START_TEST(stpmv_refuses_bad_arguments)
{
    expect_refusals(LB_TPMV, LB_S);
}
END_TEST

START_TEST(dtpmv_matches_the_reference)
{
    expect_conformance(LB_TPMV, LB_D);
}
END_TEST

START_TEST(dtpmv_refuses_bad_arguments)
{
    expect_refusals(LB_TPMV, LB_D);
}
END_TEST

START_TEST(ctpmv_matches_the_reference)
{
    expect_conformance(LB_TPMV, LB_C);
}
END_TEST

START_TEST(ctpmv_refuses_bad_arguments)
{
    expect_refusals(LB_TPMV, LB_C);
}
END_TEST

START_TEST(ztpmv_matches_the_reference)
{
    expect_conformance(LB_TPMV, LB_Z);
}
END_TEST

START_TEST(ztpmv_refuses_bad_arguments)
{
    expect_refusals(LB_TPMV, LB_Z);
}
END_TEST

START_TEST(strsv_matches_the_reference)
{
    expect_conformance(LB_TRSV, LB_S);
}
END_TEST

START_TEST(strsv_refuses_bad_arguments)
{
    expect_refusals(LB_TRSV, LB_S);
}
END_TEST

START_TEST(dtrsv_matches_the_reference)
{
    expect_conformance(LB_TRSV, LB_D);
}
END_TEST

START_TEST(dtrsv_refuses_bad_arguments)
{
    expect_refusals(LB_TRSV, LB_D);
}
END_TEST

START_TEST(ctrsv_matches_the_reference)
{
    expect_conformance(LB_TRSV, LB_C);
}
END_TEST

START_TEST(ctrsv_refuses_bad_arguments)
{
    expect_refusals(LB_TRSV, LB_C);
}
END_TEST

START_TEST(ztrsv_matches_the_reference)
{
    expect_conformance(LB_TRSV, LB_Z);
}
END_TEST

START_TEST(ztrsv_refuses_bad_arguments)
{
    expect_refusals(LB_TRSV, LB_Z);
}
END_TEST

START_TEST(stbsv_matches_the_reference)
{
    expect_conformance(LB_TBSV, LB_S);
}
END_TEST

START_TEST(stbsv_refuses_bad_arguments)
{
    expect_refusals(LB_TBSV, LB_S);
}
END_TEST

START_TEST(dtbsv_matches_the_reference)
{
    expect_conformance(LB_TBSV, LB_D);
}
END_TEST

START_TEST(dtbsv_refuses_bad_arguments)
{
    expect_refusals(LB_TBSV, LB_D);
}
END_TEST

START_TEST(ctbsv_matches_the_reference)
{
    expect_conformance(LB_TBSV, LB_C);
}
END_TEST

START_TEST(ctbsv_refuses_bad_arguments)
{
    expect_refusals(LB_TBSV, LB_C);
}
END_TEST

START_TEST(ztbsv_matches_the_reference)
{
    expect_conformance(LB_TBSV, LB_Z);
}
END_TEST

START_TEST(ztbsv_refuses_bad_arguments)
{
    expect_refusals(LB_TBSV, LB_Z);
}
END_TEST

START_TEST(stpsv_matches_the_reference)
{
    expect_conformance(LB_TPSV, LB_S);
}
END_TEST

START_TEST(stpsv_refuses_bad_arguments)
{
    expect_refusals(LB_TPSV, LB_S);
}
END_TEST

START_TEST(dtpsv_matches_the_reference)
{
    expect_conformance(LB_TPSV, LB_D);
}
END_TEST

START_TEST(dtpsv_refuses_bad_arguments)
{
    expect_refusals(LB_TPSV, LB_D);
}
END_TEST

START_TEST(ctpsv_matches_the_reference)
{
    expect_conformance(LB_TPSV, LB_C);
}
END_TEST

START_TEST(ctpsv_refuses_bad_arguments)
{
    expect_refusals(LB_TPSV, LB_C);
}
END_TEST

START_TEST(ztpsv_matches_the_reference)
{
    expect_conformance(LB_TPSV, LB_Z);
}
END_TEST

START_TEST(ztpsv_refuses_bad_arguments)
{
    expect_refusals(LB_TPSV, LB_Z);
}
END_TEST

START_TEST(sgemm_matches_the_reference)
{
    expect_conformance(LB_GEMM, LB_S);
}
END_TEST

START_TEST(sgemm_refuses_bad_arguments)
{
    expect_refusals(LB_GEMM, LB_S);
}
END_TEST

START_TEST(sgemm_batches_match_a_loop)
{
    expect_batches(LB_GEMM, LB_S, LB_STRIDED);
    expect_batches(LB_GEMM, LB_S, LB_POINTERS);
}
END_TEST

START_TEST(dgemm_matches_the_reference)
{
    expect_conformance(LB_GEMM, LB_D);
}
END_TEST

START_TEST(dgemm_refuses_bad_arguments)
{
    expect_refusals(LB_GEMM, LB_D);
}
END_TEST

START_TEST(dgemm_batches_match_a_loop)
{
    expect_batches(LB_GEMM, LB_D, LB_STRIDED);
    expect_batches(LB_GEMM, LB_D, LB_POINTERS);
}
END_TEST

START_TEST(cgemm_matches_the_reference)
{
    expect_conformance(LB_GEMM, LB_C);
}
END_TEST

START_TEST(cgemm_refuses_bad_arguments)
{
    expect_refusals(LB_GEMM, LB_C);
}
END_TEST

START_TEST(cgemm_batches_match_a_loop)
{
    expect_batches(LB_GEMM, LB_C, LB_STRIDED);
    expect_batches(LB_GEMM, LB_C, LB_POINTERS);
}
END_TEST

START_TEST(zgemm_matches_the_reference)
{
    expect_conformance(LB_GEMM, LB_Z);
}
END_TEST

START_TEST(zgemm_refuses_bad_arguments)
{
    expect_refusals(LB_GEMM, LB_Z);
}
END_TEST

START_TEST(zgemm_batches_match_a_loop)
{
    expect_batches(LB_GEMM, LB_Z, LB_STRIDED);
    expect_batches(LB_GEMM, LB_Z, LB_POINTERS);
}
END_TEST

START_TEST(ssymm_matches_the_reference)
{
    expect_conformance(LB_SYMM, LB_S);
}
END_TEST

START_TEST(ssymm_refuses_bad_arguments)
{
    expect_refusals(LB_SYMM, LB_S);
}
END_TEST

START_TEST(dsymm_matches_the_reference)
{
    expect_conformance(LB_SYMM, LB_D);
}
END_TEST

START_TEST(dsymm_refuses_bad_arguments)
{
    expect_refusals(LB_SYMM, LB_D);
}
END_TEST

START_TEST(csymm_matches_the_reference)
{
    expect_conformance(LB_SYMM, LB_C);
}
END_TEST

START_TEST(csymm_refuses_bad_arguments)
{
    expect_refusals(LB_SYMM, LB_C);
}
END_TEST

START_TEST(zsymm_matches_the_reference)
{
    expect_conformance(LB_SYMM, LB_Z);
}
END_TEST

START_TEST(zsymm_refuses_bad_arguments)
{
    expect_refusals(LB_SYMM, LB_Z);
}
END_TEST

START_TEST(chemm_matches_the_reference)
{
    expect_conformance(LB_HEMM, LB_C);
}
END_TEST

START_TEST(chemm_refuses_bad_arguments)
{
    expect_refusals(LB_HEMM, LB_C);
}
END_TEST

START_TEST(zhemm_matches_the_reference)
{
    expect_conformance(LB_HEMM, LB_Z);
}
END_TEST

START_TEST(zhemm_refuses_bad_arguments)
{
    expect_refusals(LB_HEMM, LB_Z);
}
END_TEST

START_TEST(ssyrk_matches_the_reference)
{
    expect_conformance(LB_SYRK, LB_S);
}
END_TEST

START_TEST(ssyrk_refuses_bad_arguments)
{
    expect_refusals(LB_SYRK, LB_S);
}
END_TEST

START_TEST(dsyrk_matches_the_reference)
{
    expect_conformance(LB_SYRK, LB_D);
}
END_TEST

START_TEST(dsyrk_refuses_bad_arguments)
{
    expect_refusals(LB_SYRK, LB_D);
}
END_TEST

START_TEST(csyrk_matches_the_reference)
{
    expect_conformance(LB_SYRK, LB_C);
}
END_TEST

START_TEST(csyrk_refuses_bad_arguments)
{
    expect_refusals(LB_SYRK, LB_C);
}
END_TEST

START_TEST(zsyrk_matches_the_reference)
{
    expect_conformance(LB_SYRK, LB_Z);
}
END_TEST

START_TEST(zsyrk_refuses_bad_arguments)
{
    expect_refusals(LB_SYRK, LB_Z);
}
END_TEST

START_TEST(cherk_matches_the_reference)
{
    expect_conformance(LB_HERK, LB_C);
}
END_TEST

START_TEST(cherk_refuses_bad_arguments)
{
    expect_refusals(LB_HERK, LB_C);
}
END_TEST

START_TEST(zherk_matches_the_reference)
{
    expect_conformance(LB_HERK, LB_Z);
}
END_TEST

START_TEST(zherk_refuses_bad_arguments)
{
    expect_refusals(LB_HERK, LB_Z);
}
END_TEST

START_TEST(ssyr2k_matches_the_reference)
{
    expect_conformance(LB_SYR2K, LB_S);
}
END_TEST

START_TEST(ssyr2k_refuses_bad_arguments)
{
    expect_refusals(LB_SYR2K, LB_S);
}
END_TEST

START_TEST(dsyr2k_matches_the_reference)
{
    expect_conformance(LB_SYR2K, LB_D);
}
END_TEST

START_TEST(dsyr2k_refuses_bad_arguments)
{
    expect_refusals(LB_SYR2K, LB_D);
}
END_TEST

START_TEST(csyr2k_matches_the_reference)
{
    expect_conformance(LB_SYR2K, LB_C);
}
END_TEST

START_TEST(csyr2k_refuses_bad_arguments)
{
    expect_refusals(LB_SYR2K, LB_C);
}
END_TEST

START_TEST(zsyr2k_matches_the_reference)
{
    expect_conformance(LB_SYR2K, LB_Z);
}
END_TEST

START_TEST(zsyr2k_refuses_bad_arguments)
{
    expect_refusals(LB_SYR2K, LB_Z);
}
END_TEST

START_TEST(cher2k_matches_the_reference)
{
    expect_conformance(LB_HER2K, LB_C);
}
END_TEST

START_TEST(cher2k_refuses_bad_arguments)
{
    expect_refusals(LB_HER2K, LB_C);
}
END_TEST

START_TEST(zher2k_matches_the_reference)
{
    expect_conformance(LB_HER2K, LB_Z);
}
END_TEST

START_TEST(zher2k_refuses_bad_arguments)
{
    expect_refusals(LB_HER2K, LB_Z);
}
END_TEST

START_TEST(ssyrkx_matches_the_reference)
{
    expect_conformance(LB_SYRKX, LB_S);
}
END_TEST

START_TEST(ssyrkx_refuses_bad_arguments)
{
    expect_refusals(LB_SYRKX, LB_S);
}
END_TEST

START_TEST(dsyrkx_matches_the_reference)
{
    expect_conformance(LB_SYRKX, LB_D);
}
END_TEST

START_TEST(dsyrkx_refuses_bad_arguments)
{
    expect_refusals(LB_SYRKX, LB_D);
}
END_TEST

START_TEST(csyrkx_matches_the_reference)
{
    expect_conformance(LB_SYRKX, LB_C);
}
END_TEST

START_TEST(csyrkx_refuses_bad_arguments)
{
    expect_refusals(LB_SYRKX, LB_C);
}
END_TEST

START_TEST(zsyrkx_matches_the_reference)
{
    expect_conformance(LB_SYRKX, LB_Z);
}
END_TEST

START_TEST(zsyrkx_refuses_bad_arguments)
{
    expect_refusals(LB_SYRKX, LB_Z);
}
END_TEST

START_TEST(cherkx_matches_the_reference)
{
    expect_conformance(LB_HERKX, LB_C);
}
END_TEST

START_TEST(cherkx_refuses_bad_arguments)
{
    expect_refusals(LB_HERKX, LB_C);
}
END_TEST

START_TEST(zherkx_matches_the_reference)
{
    expect_conformance(LB_HERKX, LB_Z);
}
END_TEST

START_TEST(zherkx_refuses_bad_arguments)
{
    expect_refusals(LB_HERKX, LB_Z);
}
END_TEST

START_TEST(strmm_matches_the_reference)
{
    expect_conformance(LB_TRMM, LB_S);
}
END_TEST

START_TEST(strmm_refuses_bad_arguments)
{
    expect_refusals(LB_TRMM, LB_S);
}
END_TEST

START_TEST(dtrmm_matches_the_reference)
{
    expect_conformance(LB_TRMM, LB_D);
}
END_TEST

START_TEST(dtrmm_refuses_bad_arguments)
{
    expect_refusals(LB_TRMM, LB_D);
}
END_TEST

START_TEST(ctrmm_matches_the_reference)
{
    expect_conformance(LB_TRMM, LB_C);
}
END_TEST

START_TEST(ctrmm_refuses_bad_arguments)
{
    expect_refusals(LB_TRMM, LB_C);
}
END_TEST

START_TEST(ztrmm_matches_the_reference)
{
    expect_conformance(LB_TRMM, LB_Z);
}
END_TEST

START_TEST(ztrmm_refuses_bad_arguments)
{
    expect_refusals(LB_TRMM, LB_Z);
}
END_TEST

START_TEST(strsm_matches_the_reference)
{
    expect_conformance(LB_TRSM, LB_S);
}
END_TEST

START_TEST(strsm_refuses_bad_arguments)
{
    expect_refusals(LB_TRSM, LB_S);
}
END_TEST

START_TEST(strsm_batches_match_a_loop)
{
    expect_batches(LB_TRSM, LB_S, LB_STRIDED);
    expect_batches(LB_TRSM, LB_S, LB_POINTERS);
}
END_TEST

START_TEST(dtrsm_matches_the_reference)
{
    expect_conformance(LB_TRSM, LB_D);
}
END_TEST

START_TEST(dtrsm_refuses_bad_arguments)
{
    expect_refusals(LB_TRSM, LB_D);
}
END_TEST

START_TEST(dtrsm_batches_match_a_loop)
{
    expect_batches(LB_TRSM, LB_D, LB_STRIDED);
    expect_batches(LB_TRSM, LB_D, LB_POINTERS);
}
END_TEST

START_TEST(ctrsm_matches_the_reference)
{
    expect_conformance(LB_TRSM, LB_C);
}
END_TEST

START_TEST(ctrsm_refuses_bad_arguments)
{
    expect_refusals(LB_TRSM, LB_C);
}
END_TEST

START_TEST(ctrsm_batches_match_a_loop)
{
    expect_batches(LB_TRSM, LB_C, LB_STRIDED);
    expect_batches(LB_TRSM, LB_C, LB_POINTERS);
}
END_TEST

START_TEST(ztrsm_matches_the_reference)
{
    expect_conformance(LB_TRSM, LB_Z);
}
END_TEST

START_TEST(ztrsm_refuses_bad_arguments)
{
    expect_refusals(LB_TRSM, LB_Z);
}
END_TEST

START_TEST(ztrsm_batches_match_a_loop)
{
    expect_batches(LB_TRSM, LB_Z, LB_STRIDED);
    expect_batches(LB_TRSM, LB_Z, LB_POINTERS);
}
END_TEST

START_TEST(sgeam_matches_the_reference)
{
    expect_conformance(LB_GEAM, LB_S);
}
END_TEST

START_TEST(sgeam_refuses_bad_arguments)
{
    expect_refusals(LB_GEAM, LB_S);
}
END_TEST

START_TEST(dgeam_matches_the_reference)
{
    expect_conformance(LB_GEAM, LB_D);
}
END_TEST

START_TEST(dgeam_refuses_bad_arguments)
{
    expect_refusals(LB_GEAM, LB_D);
}
END_TEST

START_TEST(cgeam_matches_the_reference)
{
    expect_conformance(LB_GEAM, LB_C);
}
END_TEST

START_TEST(cgeam_refuses_bad_arguments)
{
    expect_refusals(LB_GEAM, LB_C);
}
END_TEST

START_TEST(zgeam_matches_the_reference)
{
    expect_conformance(LB_GEAM, LB_Z);
}
END_TEST

START_TEST(zgeam_refuses_bad_arguments)
{
    expect_refusals(LB_GEAM, LB_Z);
}
END_TEST

START_TEST(sdgmm_matches_the_reference)
{
    expect_conformance(LB_DGMM, LB_S);
}
END_TEST

START_TEST(sdgmm_refuses_bad_arguments)
{
    expect_refusals(LB_DGMM, LB_S);
}
END_TEST

START_TEST(ddgmm_matches_the_reference)
{
    expect_conformance(LB_DGMM, LB_D);
}
END_TEST

START_TEST(ddgmm_refuses_bad_arguments)
{
    expect_refusals(LB_DGMM, LB_D);
}
END_TEST

START_TEST(cdgmm_matches_the_reference)
{
    expect_conformance(LB_DGMM, LB_C);
}
END_TEST

START_TEST(cdgmm_refuses_bad_arguments)
{
    expect_refusals(LB_DGMM, LB_C);
}
END_TEST

START_TEST(zdgmm_matches_the_reference)
{
    expect_conformance(LB_DGMM, LB_Z);
}
END_TEST

START_TEST(zdgmm_refuses_bad_arguments)
{
    expect_refusals(LB_DGMM, LB_Z);
}
END_TEST

Suite *routine_suite(void)
{
    Suite *suite = suite_create("routine");
    TCase *tests;

    tests = add_case(suite, "iamax");
    tcase_add_test(tests, isamax_matches_the_reference);
    tcase_add_test(tests, isamax_refuses_bad_arguments);
    tcase_add_test(tests, idamax_matches_the_reference);
    tcase_add_test(tests, idamax_refuses_bad_arguments);
    tcase_add_test(tests, icamax_matches_the_reference);
    tcase_add_test(tests, icamax_refuses_bad_arguments);
    tcase_add_test(tests, izamax_matches_the_reference);
    tcase_add_test(tests, izamax_refuses_bad_arguments);

    tests = add_case(suite, "iamin");
    tcase_add_test(tests, isamin_matches_the_reference);
    tcase_add_test(tests, isamin_refuses_bad_arguments);
    tcase_add_test(tests, idamin_matches_the_reference);
    tcase_add_test(tests, idamin_refuses_bad_arguments);
    tcase_add_test(tests, icamin_matches_the_reference);
    tcase_add_test(tests, icamin_refuses_bad_arguments);
    tcase_add_test(tests, izamin_matches_the_reference);
    tcase_add_test(tests, izamin_refuses_bad_arguments);

    tests = add_case(suite, "asum");
    tcase_add_test(tests, sasum_matches_the_reference);
    tcase_add_test(tests, sasum_refuses_bad_arguments);
    tcase_add_test(tests, dasum_matches_the_reference);
    tcase_add_test(tests, dasum_refuses_bad_arguments);
    tcase_add_test(tests, scasum_matches_the_reference);
    tcase_add_test(tests, scasum_refuses_bad_arguments);
    tcase_add_test(tests, dzasum_matches_the_reference);
    tcase_add_test(tests, dzasum_refuses_bad_arguments);

    tests = add_case(suite, "axpy");
    tcase_add_test(tests, saxpy_matches_the_reference);
    tcase_add_test(tests, saxpy_refuses_bad_arguments);
    tcase_add_test(tests, daxpy_matches_the_reference);
    tcase_add_test(tests, daxpy_refuses_bad_arguments);
    tcase_add_test(tests, caxpy_matches_the_reference);
    tcase_add_test(tests, caxpy_refuses_bad_arguments);
    tcase_add_test(tests, zaxpy_matches_the_reference);
    tcase_add_test(tests, zaxpy_refuses_bad_arguments);

    tests = add_case(suite, "copy");
    tcase_add_test(tests, scopy_matches_the_reference);
    tcase_add_test(tests, scopy_refuses_bad_arguments);
    tcase_add_test(tests, dcopy_matches_the_reference);
    tcase_add_test(tests, dcopy_refuses_bad_arguments);
    tcase_add_test(tests, ccopy_matches_the_reference);
    tcase_add_test(tests, ccopy_refuses_bad_arguments);
    tcase_add_test(tests, zcopy_matches_the_reference);
    tcase_add_test(tests, zcopy_refuses_bad_arguments);

    tests = add_case(suite, "dot");
    tcase_add_test(tests, sdot_matches_the_reference);
    tcase_add_test(tests, sdot_refuses_bad_arguments);
    tcase_add_test(tests, ddot_matches_the_reference);
    tcase_add_test(tests, ddot_refuses_bad_arguments);

    tests = add_case(suite, "dotu");
    tcase_add_test(tests, cdotu_matches_the_reference);
    tcase_add_test(tests, cdotu_refuses_bad_arguments);
    tcase_add_test(tests, zdotu_matches_the_reference);
    tcase_add_test(tests, zdotu_refuses_bad_arguments);

    tests = add_case(suite, "dotc");
    tcase_add_test(tests, cdotc_matches_the_reference);
    tcase_add_test(tests, cdotc_refuses_bad_arguments);
    tcase_add_test(tests, zdotc_matches_the_reference);
    tcase_add_test(tests, zdotc_refuses_bad_arguments);

    tests = add_case(suite, "nrm2");
    tcase_add_test(tests, snrm2_matches_the_reference);
    tcase_add_test(tests, snrm2_refuses_bad_arguments);
    tcase_add_test(tests, dnrm2_matches_the_reference);
    tcase_add_test(tests, dnrm2_refuses_bad_arguments);
    tcase_add_test(tests, scnrm2_matches_the_reference);
    tcase_add_test(tests, scnrm2_refuses_bad_arguments);
    tcase_add_test(tests, dznrm2_matches_the_reference);
    tcase_add_test(tests, dznrm2_refuses_bad_arguments);

    tests = add_case(suite, "rot");
    tcase_add_test(tests, srot_matches_the_reference);
    tcase_add_test(tests, srot_refuses_bad_arguments);
    tcase_add_test(tests, drot_matches_the_reference);
    tcase_add_test(tests, drot_refuses_bad_arguments);
    tcase_add_test(tests, crot_matches_the_reference);
    tcase_add_test(tests, crot_refuses_bad_arguments);
    tcase_add_test(tests, zrot_matches_the_reference);
    tcase_add_test(tests, zrot_refuses_bad_arguments);

    tests = add_case(suite, "rrot");
    tcase_add_test(tests, csrot_matches_the_reference);
    tcase_add_test(tests, csrot_refuses_bad_arguments);
    tcase_add_test(tests, zdrot_matches_the_reference);
    tcase_add_test(tests, zdrot_refuses_bad_arguments);

    tests = add_case(suite, "rotg");
    tcase_add_test(tests, srotg_refuses_bad_arguments);
    tcase_add_test(tests, drotg_refuses_bad_arguments);
    tcase_add_test(tests, crotg_refuses_bad_arguments);
    tcase_add_test(tests, zrotg_refuses_bad_arguments);

    tests = add_case(suite, "rotm");
    tcase_add_test(tests, srotm_matches_the_reference);
    tcase_add_test(tests, srotm_refuses_bad_arguments);
    tcase_add_test(tests, drotm_matches_the_reference);
    tcase_add_test(tests, drotm_refuses_bad_arguments);

    tests = add_case(suite, "rotmg");
    tcase_add_test(tests, srotmg_refuses_bad_arguments);
    tcase_add_test(tests, drotmg_refuses_bad_arguments);

    tests = add_case(suite, "scal");
    tcase_add_test(tests, sscal_matches_the_reference);
    tcase_add_test(tests, sscal_refuses_bad_arguments);
    tcase_add_test(tests, dscal_matches_the_reference);
    tcase_add_test(tests, dscal_refuses_bad_arguments);
    tcase_add_test(tests, cscal_matches_the_reference);
    tcase_add_test(tests, cscal_refuses_bad_arguments);
    tcase_add_test(tests, zscal_matches_the_reference);
    tcase_add_test(tests, zscal_refuses_bad_arguments);

    tests = add_case(suite, "rscal");
    tcase_add_test(tests, csscal_matches_the_reference);
    tcase_add_test(tests, csscal_refuses_bad_arguments);
    tcase_add_test(tests, zdscal_matches_the_reference);
    tcase_add_test(tests, zdscal_refuses_bad_arguments);

    tests = add_case(suite, "swap");
    tcase_add_test(tests, sswap_matches_the_reference);
    tcase_add_test(tests, sswap_refuses_bad_arguments);
    tcase_add_test(tests, dswap_matches_the_reference);
    tcase_add_test(tests, dswap_refuses_bad_arguments);
    tcase_add_test(tests, cswap_matches_the_reference);
    tcase_add_test(tests, cswap_refuses_bad_arguments);
    tcase_add_test(tests, zswap_matches_the_reference);
    tcase_add_test(tests, zswap_refuses_bad_arguments);

    tests = add_case(suite, "axpby");
    tcase_add_test(tests, saxpby_matches_the_reference);
    tcase_add_test(tests, saxpby_refuses_bad_arguments);
    tcase_add_test(tests, daxpby_matches_the_reference);
    tcase_add_test(tests, daxpby_refuses_bad_arguments);
    tcase_add_test(tests, caxpby_matches_the_reference);
    tcase_add_test(tests, caxpby_refuses_bad_arguments);
    tcase_add_test(tests, zaxpby_matches_the_reference);
    tcase_add_test(tests, zaxpby_refuses_bad_arguments);

    tests = add_case(suite, "hadamard");
    tcase_add_test(tests, shadamard_matches_the_reference);
    tcase_add_test(tests, shadamard_refuses_bad_arguments);
    tcase_add_test(tests, dhadamard_matches_the_reference);
    tcase_add_test(tests, dhadamard_refuses_bad_arguments);
    tcase_add_test(tests, chadamard_matches_the_reference);
    tcase_add_test(tests, chadamard_refuses_bad_arguments);
    tcase_add_test(tests, zhadamard_matches_the_reference);
    tcase_add_test(tests, zhadamard_refuses_bad_arguments);

    tests = add_case(suite, "axpy_dotc");
    tcase_add_test(tests, saxpy_dot_matches_the_reference);
    tcase_add_test(tests, saxpy_dot_refuses_bad_arguments);
    tcase_add_test(tests, daxpy_dot_matches_the_reference);
    tcase_add_test(tests, daxpy_dot_refuses_bad_arguments);
    tcase_add_test(tests, caxpy_dotc_matches_the_reference);
    tcase_add_test(tests, caxpy_dotc_refuses_bad_arguments);
    tcase_add_test(tests, zaxpy_dotc_matches_the_reference);
    tcase_add_test(tests, zaxpy_dotc_refuses_bad_arguments);

    tests = add_case(suite, "axpy_nrm2");
    tcase_add_test(tests, saxpy_nrm2_matches_the_reference);
    tcase_add_test(tests, saxpy_nrm2_refuses_bad_arguments);
    tcase_add_test(tests, daxpy_nrm2_matches_the_reference);
    tcase_add_test(tests, daxpy_nrm2_refuses_bad_arguments);
    tcase_add_test(tests, caxpy_nrm2_matches_the_reference);
    tcase_add_test(tests, caxpy_nrm2_refuses_bad_arguments);
    tcase_add_test(tests, zaxpy_nrm2_matches_the_reference);
    tcase_add_test(tests, zaxpy_nrm2_refuses_bad_arguments);

    tests = add_case(suite, "axpy2_dotc");
    tcase_add_test(tests, saxpy2_dot_matches_the_reference);
    tcase_add_test(tests, saxpy2_dot_refuses_bad_arguments);
    tcase_add_test(tests, daxpy2_dot_matches_the_reference);
    tcase_add_test(tests, daxpy2_dot_refuses_bad_arguments);
    tcase_add_test(tests, caxpy2_dotc_matches_the_reference);
    tcase_add_test(tests, caxpy2_dotc_refuses_bad_arguments);
    tcase_add_test(tests, zaxpy2_dotc_matches_the_reference);
    tcase_add_test(tests, zaxpy2_dotc_refuses_bad_arguments);

    tests = add_case(suite, "normalize");
    tcase_add_test(tests, snormalize_matches_the_reference);
    tcase_add_test(tests, snormalize_refuses_bad_arguments);
    tcase_add_test(tests, dnormalize_matches_the_reference);
    tcase_add_test(tests, dnormalize_refuses_bad_arguments);
    tcase_add_test(tests, cnormalize_matches_the_reference);
    tcase_add_test(tests, cnormalize_refuses_bad_arguments);
    tcase_add_test(tests, znormalize_matches_the_reference);
    tcase_add_test(tests, znormalize_refuses_bad_arguments);

    tests = add_case(suite, "gemv");
    tcase_add_test(tests, sgemv_matches_the_reference);
    tcase_add_test(tests, sgemv_refuses_bad_arguments);
    tcase_add_test(tests, sgemv_batches_match_a_loop);
    tcase_add_test(tests, dgemv_matches_the_reference);
    tcase_add_test(tests, dgemv_refuses_bad_arguments);
    tcase_add_test(tests, dgemv_batches_match_a_loop);
    tcase_add_test(tests, cgemv_matches_the_reference);
    tcase_add_test(tests, cgemv_refuses_bad_arguments);
    tcase_add_test(tests, cgemv_batches_match_a_loop);
    tcase_add_test(tests, zgemv_matches_the_reference);
    tcase_add_test(tests, zgemv_refuses_bad_arguments);
    tcase_add_test(tests, zgemv_batches_match_a_loop);

    tests = add_case(suite, "gbmv");
    tcase_add_test(tests, sgbmv_matches_the_reference);
    tcase_add_test(tests, sgbmv_refuses_bad_arguments);
    tcase_add_test(tests, dgbmv_matches_the_reference);
    tcase_add_test(tests, dgbmv_refuses_bad_arguments);
    tcase_add_test(tests, cgbmv_matches_the_reference);
    tcase_add_test(tests, cgbmv_refuses_bad_arguments);
    tcase_add_test(tests, zgbmv_matches_the_reference);
    tcase_add_test(tests, zgbmv_refuses_bad_arguments);

    tests = add_case(suite, "ger");
    tcase_add_test(tests, sger_matches_the_reference);
    tcase_add_test(tests, sger_refuses_bad_arguments);
    tcase_add_test(tests, dger_matches_the_reference);
    tcase_add_test(tests, dger_refuses_bad_arguments);

    tests = add_case(suite, "geru");
    tcase_add_test(tests, cgeru_matches_the_reference);
    tcase_add_test(tests, cgeru_refuses_bad_arguments);
    tcase_add_test(tests, zgeru_matches_the_reference);
    tcase_add_test(tests, zgeru_refuses_bad_arguments);

    tests = add_case(suite, "gerc");
    tcase_add_test(tests, cgerc_matches_the_reference);
    tcase_add_test(tests, cgerc_refuses_bad_arguments);
    tcase_add_test(tests, zgerc_matches_the_reference);
    tcase_add_test(tests, zgerc_refuses_bad_arguments);

    tests = add_case(suite, "symv");
    tcase_add_test(tests, ssymv_matches_the_reference);
    tcase_add_test(tests, ssymv_refuses_bad_arguments);
    tcase_add_test(tests, dsymv_matches_the_reference);
    tcase_add_test(tests, dsymv_refuses_bad_arguments);
    tcase_add_test(tests, csymv_matches_the_reference);
    tcase_add_test(tests, csymv_refuses_bad_arguments);
    tcase_add_test(tests, zsymv_matches_the_reference);
    tcase_add_test(tests, zsymv_refuses_bad_arguments);

    tests = add_case(suite, "hemv");
    tcase_add_test(tests, chemv_matches_the_reference);
    tcase_add_test(tests, chemv_refuses_bad_arguments);
    tcase_add_test(tests, zhemv_matches_the_reference);
    tcase_add_test(tests, zhemv_refuses_bad_arguments);

    tests = add_case(suite, "sbmv");
    tcase_add_test(tests, ssbmv_matches_the_reference);
    tcase_add_test(tests, ssbmv_refuses_bad_arguments);
    tcase_add_test(tests, dsbmv_matches_the_reference);
    tcase_add_test(tests, dsbmv_refuses_bad_arguments);

    tests = add_case(suite, "hbmv");
    tcase_add_test(tests, chbmv_matches_the_reference);
    tcase_add_test(tests, chbmv_refuses_bad_arguments);
    tcase_add_test(tests, zhbmv_matches_the_reference);
    tcase_add_test(tests, zhbmv_refuses_bad_arguments);

    tests = add_case(suite, "spmv");
    tcase_add_test(tests, sspmv_matches_the_reference);
    tcase_add_test(tests, sspmv_refuses_bad_arguments);
    tcase_add_test(tests, dspmv_matches_the_reference);
    tcase_add_test(tests, dspmv_refuses_bad_arguments);

    tests = add_case(suite, "hpmv");
    tcase_add_test(tests, chpmv_matches_the_reference);
    tcase_add_test(tests, chpmv_refuses_bad_arguments);
    tcase_add_test(tests, zhpmv_matches_the_reference);
    tcase_add_test(tests, zhpmv_refuses_bad_arguments);

    tests = add_case(suite, "syr");
    tcase_add_test(tests, ssyr_matches_the_reference);
    tcase_add_test(tests, ssyr_refuses_bad_arguments);
    tcase_add_test(tests, dsyr_matches_the_reference);
    tcase_add_test(tests, dsyr_refuses_bad_arguments);
    tcase_add_test(tests, csyr_matches_the_reference);
    tcase_add_test(tests, csyr_refuses_bad_arguments);
    tcase_add_test(tests, zsyr_matches_the_reference);
    tcase_add_test(tests, zsyr_refuses_bad_arguments);

    tests = add_case(suite, "her");
    tcase_add_test(tests, cher_matches_the_reference);
    tcase_add_test(tests, cher_refuses_bad_arguments);
    tcase_add_test(tests, zher_matches_the_reference);
    tcase_add_test(tests, zher_refuses_bad_arguments);

    tests = add_case(suite, "spr");
    tcase_add_test(tests, sspr_matches_the_reference);
    tcase_add_test(tests, sspr_refuses_bad_arguments);
    tcase_add_test(tests, dspr_matches_the_reference);
    tcase_add_test(tests, dspr_refuses_bad_arguments);

    tests = add_case(suite, "hpr");
    tcase_add_test(tests, chpr_matches_the_reference);
    tcase_add_test(tests, chpr_refuses_bad_arguments);
    tcase_add_test(tests, zhpr_matches_the_reference);
    tcase_add_test(tests, zhpr_refuses_bad_arguments);

    tests = add_case(suite, "syr2");
    tcase_add_test(tests, ssyr2_matches_the_reference);
    tcase_add_test(tests, ssyr2_refuses_bad_arguments);
    tcase_add_test(tests, dsyr2_matches_the_reference);
    tcase_add_test(tests, dsyr2_refuses_bad_arguments);
    tcase_add_test(tests, csyr2_matches_the_reference);
    tcase_add_test(tests, csyr2_refuses_bad_arguments);
    tcase_add_test(tests, zsyr2_matches_the_reference);
    tcase_add_test(tests, zsyr2_refuses_bad_arguments);

    tests = add_case(suite, "her2");
    tcase_add_test(tests, cher2_matches_the_reference);
    tcase_add_test(tests, cher2_refuses_bad_arguments);
    tcase_add_test(tests, zher2_matches_the_reference);
    tcase_add_test(tests, zher2_refuses_bad_arguments);

    tests = add_case(suite, "spr2");
    tcase_add_test(tests, sspr2_matches_the_reference);
    tcase_add_test(tests, sspr2_refuses_bad_arguments);
    tcase_add_test(tests, dspr2_matches_the_reference);
    tcase_add_test(tests, dspr2_refuses_bad_arguments);

    tests = add_case(suite, "hpr2");
    tcase_add_test(tests, chpr2_matches_the_reference);
    tcase_add_test(tests, chpr2_refuses_bad_arguments);
    tcase_add_test(tests, zhpr2_matches_the_reference);
    tcase_add_test(tests, zhpr2_refuses_bad_arguments);

    tests = add_case(suite, "trmv");
    tcase_add_test(tests, strmv_matches_the_reference);
    tcase_add_test(tests, strmv_refuses_bad_arguments);
    tcase_add_test(tests, dtrmv_matches_the_reference);
    tcase_add_test(tests, dtrmv_refuses_bad_arguments);
    tcase_add_test(tests, ctrmv_matches_the_reference);
    tcase_add_test(tests, ctrmv_refuses_bad_arguments);
    tcase_add_test(tests, ztrmv_matches_the_reference);
    tcase_add_test(tests, ztrmv_refuses_bad_arguments);

    tests = add_case(suite, "tbmv");
    tcase_add_test(tests, stbmv_matches_the_reference);
    tcase_add_test(tests, stbmv_refuses_bad_arguments);
    tcase_add_test(tests, dtbmv_matches_the_reference);
    tcase_add_test(tests, dtbmv_refuses_bad_arguments);
    tcase_add_test(tests, ctbmv_matches_the_reference);
    tcase_add_test(tests, ctbmv_refuses_bad_arguments);
    tcase_add_test(tests, ztbmv_matches_the_reference);
    tcase_add_test(tests, ztbmv_refuses_bad_arguments);

    tests = add_case(suite, "tpmv");
    tcase_add_test(tests, stpmv_matches_the_reference);
    tcase_add_test(tests, stpmv_refuses_bad_arguments);
    tcase_add_test(tests, dtpmv_matches_the_reference);
    tcase_add_test(tests, dtpmv_refuses_bad_arguments);
    tcase_add_test(tests, ctpmv_matches_the_reference);
    tcase_add_test(tests, ctpmv_refuses_bad_arguments);
    tcase_add_test(tests, ztpmv_matches_the_reference);
    tcase_add_test(tests, ztpmv_refuses_bad_arguments);

    tests = add_case(suite, "trsv");
    tcase_add_test(tests, strsv_matches_the_reference);
    tcase_add_test(tests, strsv_refuses_bad_arguments);
    tcase_add_test(tests, dtrsv_matches_the_reference);
    tcase_add_test(tests, dtrsv_refuses_bad_arguments);
    tcase_add_test(tests, ctrsv_matches_the_reference);
    tcase_add_test(tests, ctrsv_refuses_bad_arguments);
    tcase_add_test(tests, ztrsv_matches_the_reference);
    tcase_add_test(tests, ztrsv_refuses_bad_arguments);

    tests = add_case(suite, "tbsv");
    tcase_add_test(tests, stbsv_matches_the_reference);
    tcase_add_test(tests, stbsv_refuses_bad_arguments);
    tcase_add_test(tests, dtbsv_matches_the_reference);
    tcase_add_test(tests, dtbsv_refuses_bad_arguments);
    tcase_add_test(tests, ctbsv_matches_the_reference);
    tcase_add_test(tests, ctbsv_refuses_bad_arguments);
    tcase_add_test(tests, ztbsv_matches_the_reference);
    tcase_add_test(tests, ztbsv_refuses_bad_arguments);

    tests = add_case(suite, "tpsv");
    tcase_add_test(tests, stpsv_matches_the_reference);
    tcase_add_test(tests, stpsv_refuses_bad_arguments);
    tcase_add_test(tests, dtpsv_matches_the_reference);
    tcase_add_test(tests, dtpsv_refuses_bad_arguments);
    tcase_add_test(tests, ctpsv_matches_the_reference);
    tcase_add_test(tests, ctpsv_refuses_bad_arguments);
    tcase_add_test(tests, ztpsv_matches_the_reference);
    tcase_add_test(tests, ztpsv_refuses_bad_arguments);

    tests = add_case(suite, "gemm");
    tcase_add_test(tests, sgemm_matches_the_reference);
    tcase_add_test(tests, sgemm_refuses_bad_arguments);
    tcase_add_test(tests, sgemm_batches_match_a_loop);
    tcase_add_test(tests, dgemm_matches_the_reference);
    tcase_add_test(tests, dgemm_refuses_bad_arguments);
    tcase_add_test(tests, dgemm_batches_match_a_loop);
    tcase_add_test(tests, cgemm_matches_the_reference);
    tcase_add_test(tests, cgemm_refuses_bad_arguments);
    tcase_add_test(tests, cgemm_batches_match_a_loop);
    tcase_add_test(tests, zgemm_matches_the_reference);
    tcase_add_test(tests, zgemm_refuses_bad_arguments);
    tcase_add_test(tests, zgemm_batches_match_a_loop);

    tests = add_case(suite, "symm");
    tcase_add_test(tests, ssymm_matches_the_reference);
    tcase_add_test(tests, ssymm_refuses_bad_arguments);
    tcase_add_test(tests, dsymm_matches_the_reference);
    tcase_add_test(tests, dsymm_refuses_bad_arguments);
    tcase_add_test(tests, csymm_matches_the_reference);
    tcase_add_test(tests, csymm_refuses_bad_arguments);
    tcase_add_test(tests, zsymm_matches_the_reference);
    tcase_add_test(tests, zsymm_refuses_bad_arguments);

    tests = add_case(suite, "hemm");
    tcase_add_test(tests, chemm_matches_the_reference);
    tcase_add_test(tests, chemm_refuses_bad_arguments);
    tcase_add_test(tests, zhemm_matches_the_reference);
    tcase_add_test(tests, zhemm_refuses_bad_arguments);

    tests = add_case(suite, "syrk");
    tcase_add_test(tests, ssyrk_matches_the_reference);
    tcase_add_test(tests, ssyrk_refuses_bad_arguments);
    tcase_add_test(tests, dsyrk_matches_the_reference);
    tcase_add_test(tests, dsyrk_refuses_bad_arguments);
    tcase_add_test(tests, csyrk_matches_the_reference);
    tcase_add_test(tests, csyrk_refuses_bad_arguments);
    tcase_add_test(tests, zsyrk_matches_the_reference);
    tcase_add_test(tests, zsyrk_refuses_bad_arguments);

    tests = add_case(suite, "herk");
    tcase_add_test(tests, cherk_matches_the_reference);
    tcase_add_test(tests, cherk_refuses_bad_arguments);
    tcase_add_test(tests, zherk_matches_the_reference);
    tcase_add_test(tests, zherk_refuses_bad_arguments);

    tests = add_case(suite, "syr2k");
    tcase_add_test(tests, ssyr2k_matches_the_reference);
    tcase_add_test(tests, ssyr2k_refuses_bad_arguments);
    tcase_add_test(tests, dsyr2k_matches_the_reference);
    tcase_add_test(tests, dsyr2k_refuses_bad_arguments);
    tcase_add_test(tests, csyr2k_matches_the_reference);
    tcase_add_test(tests, csyr2k_refuses_bad_arguments);
    tcase_add_test(tests, zsyr2k_matches_the_reference);
    tcase_add_test(tests, zsyr2k_refuses_bad_arguments);

    tests = add_case(suite, "her2k");
    tcase_add_test(tests, cher2k_matches_the_reference);
    tcase_add_test(tests, cher2k_refuses_bad_arguments);
    tcase_add_test(tests, zher2k_matches_the_reference);
    tcase_add_test(tests, zher2k_refuses_bad_arguments);

    tests = add_case(suite, "syrkx");
    tcase_add_test(tests, ssyrkx_matches_the_reference);
    tcase_add_test(tests, ssyrkx_refuses_bad_arguments);
    tcase_add_test(tests, dsyrkx_matches_the_reference);
    tcase_add_test(tests, dsyrkx_refuses_bad_arguments);
    tcase_add_test(tests, csyrkx_matches_the_reference);
    tcase_add_test(tests, csyrkx_refuses_bad_arguments);
    tcase_add_test(tests, zsyrkx_matches_the_reference);
    tcase_add_test(tests, zsyrkx_refuses_bad_arguments);

    tests = add_case(suite, "herkx");
    tcase_add_test(tests, cherkx_matches_the_reference);
    tcase_add_test(tests, cherkx_refuses_bad_arguments);
    tcase_add_test(tests, zherkx_matches_the_reference);
    tcase_add_test(tests, zherkx_refuses_bad_arguments);

    tests = add_case(suite, "trmm");
    tcase_add_test(tests, strmm_matches_the_reference);
    tcase_add_test(tests, strmm_refuses_bad_arguments);
    tcase_add_test(tests, dtrmm_matches_the_reference);
    tcase_add_test(tests, dtrmm_refuses_bad_arguments);
    tcase_add_test(tests, ctrmm_matches_the_reference);
    tcase_add_test(tests, ctrmm_refuses_bad_arguments);
    tcase_add_test(tests, ztrmm_matches_the_reference);
    tcase_add_test(tests, ztrmm_refuses_bad_arguments);

    tests = add_case(suite, "trsm");
    tcase_add_test(tests, strsm_matches_the_reference);
    tcase_add_test(tests, strsm_refuses_bad_arguments);
    tcase_add_test(tests, strsm_batches_match_a_loop);
    tcase_add_test(tests, dtrsm_matches_the_reference);
    tcase_add_test(tests, dtrsm_refuses_bad_arguments);
    tcase_add_test(tests, dtrsm_batches_match_a_loop);
    tcase_add_test(tests, ctrsm_matches_the_reference);
    tcase_add_test(tests, ctrsm_refuses_bad_arguments);
    tcase_add_test(tests, ctrsm_batches_match_a_loop);
    tcase_add_test(tests, ztrsm_matches_the_reference);
    tcase_add_test(tests, ztrsm_refuses_bad_arguments);
    tcase_add_test(tests, ztrsm_batches_match_a_loop);

    tests = add_case(suite, "geam");
    tcase_add_test(tests, sgeam_matches_the_reference);
    tcase_add_test(tests, sgeam_refuses_bad_arguments);
    tcase_add_test(tests, dgeam_matches_the_reference);
    tcase_add_test(tests, dgeam_refuses_bad_arguments);
    tcase_add_test(tests, cgeam_matches_the_reference);
    tcase_add_test(tests, cgeam_refuses_bad_arguments);
    tcase_add_test(tests, zgeam_matches_the_reference);
    tcase_add_test(tests, zgeam_refuses_bad_arguments);

    tests = add_case(suite, "dgmm");
    tcase_add_test(tests, sdgmm_matches_the_reference);
    tcase_add_test(tests, sdgmm_refuses_bad_arguments);
    tcase_add_test(tests, ddgmm_matches_the_reference);
    tcase_add_test(tests, ddgmm_refuses_bad_arguments);
    tcase_add_test(tests, cdgmm_matches_the_reference);
    tcase_add_test(tests, cdgmm_refuses_bad_arguments);
    tcase_add_test(tests, zdgmm_matches_the_reference);
    tcase_add_test(tests, zdgmm_refuses_bad_arguments);
    return suite;
}
