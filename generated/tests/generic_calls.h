/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */

/* Each generic form in each of its precisions, with the function that it must equal.
 * tests/generic/calls.h describes the macros. */

CALL(lblas_iamax, lblas_isamax, LB_IAMAX, LB_S, false, SINGLE, call->n, INPUT(s, 0),
     call->operand[0].ld, OUTPUT(index, 1))
CALL(lblas_iamax, lblas_idamax, LB_IAMAX, LB_D, false, SINGLE, call->n, INPUT(d, 0),
     call->operand[0].ld, OUTPUT(index, 1))
CALL(lblas_iamax, lblas_icamax, LB_IAMAX, LB_C, false, SINGLE, call->n, INPUT(c, 0),
     call->operand[0].ld, OUTPUT(index, 1))
CALL(lblas_iamax, lblas_izamax, LB_IAMAX, LB_Z, false, SINGLE, call->n, INPUT(z, 0),
     call->operand[0].ld, OUTPUT(index, 1))
CALL(lblas_iamax_dev, lblas_isamax_dev, LB_IAMAX, LB_S, true, SINGLE, call->n, INPUT(s, 0),
     call->operand[0].ld, OUTPUT(index, 1))
CALL(lblas_iamax_dev, lblas_idamax_dev, LB_IAMAX, LB_D, true, SINGLE, call->n, INPUT(d, 0),
     call->operand[0].ld, OUTPUT(index, 1))
CALL(lblas_iamax_dev, lblas_icamax_dev, LB_IAMAX, LB_C, true, SINGLE, call->n, INPUT(c, 0),
     call->operand[0].ld, OUTPUT(index, 1))
CALL(lblas_iamax_dev, lblas_izamax_dev, LB_IAMAX, LB_Z, true, SINGLE, call->n, INPUT(z, 0),
     call->operand[0].ld, OUTPUT(index, 1))

CALL(lblas_iamin, lblas_isamin, LB_IAMIN, LB_S, false, SINGLE, call->n, INPUT(s, 0),
     call->operand[0].ld, OUTPUT(index, 1))
CALL(lblas_iamin, lblas_idamin, LB_IAMIN, LB_D, false, SINGLE, call->n, INPUT(d, 0),
     call->operand[0].ld, OUTPUT(index, 1))
CALL(lblas_iamin, lblas_icamin, LB_IAMIN, LB_C, false, SINGLE, call->n, INPUT(c, 0),
     call->operand[0].ld, OUTPUT(index, 1))
CALL(lblas_iamin, lblas_izamin, LB_IAMIN, LB_Z, false, SINGLE, call->n, INPUT(z, 0),
     call->operand[0].ld, OUTPUT(index, 1))
CALL(lblas_iamin_dev, lblas_isamin_dev, LB_IAMIN, LB_S, true, SINGLE, call->n, INPUT(s, 0),
     call->operand[0].ld, OUTPUT(index, 1))
CALL(lblas_iamin_dev, lblas_idamin_dev, LB_IAMIN, LB_D, true, SINGLE, call->n, INPUT(d, 0),
     call->operand[0].ld, OUTPUT(index, 1))
CALL(lblas_iamin_dev, lblas_icamin_dev, LB_IAMIN, LB_C, true, SINGLE, call->n, INPUT(c, 0),
     call->operand[0].ld, OUTPUT(index, 1))
CALL(lblas_iamin_dev, lblas_izamin_dev, LB_IAMIN, LB_Z, true, SINGLE, call->n, INPUT(z, 0),
     call->operand[0].ld, OUTPUT(index, 1))

CALL(lblas_asum, lblas_sasum, LB_ASUM, LB_S, false, SINGLE, call->n, INPUT(s, 0),
     call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_asum, lblas_dasum, LB_ASUM, LB_D, false, SINGLE, call->n, INPUT(d, 0),
     call->operand[0].ld, OUTPUT(d, 1))
CALL(lblas_asum, lblas_scasum, LB_ASUM, LB_C, false, SINGLE, call->n, INPUT(c, 0),
     call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_asum, lblas_dzasum, LB_ASUM, LB_Z, false, SINGLE, call->n, INPUT(z, 0),
     call->operand[0].ld, OUTPUT(d, 1))
CALL(lblas_asum_dev, lblas_sasum_dev, LB_ASUM, LB_S, true, SINGLE, call->n, INPUT(s, 0),
     call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_asum_dev, lblas_dasum_dev, LB_ASUM, LB_D, true, SINGLE, call->n, INPUT(d, 0),
     call->operand[0].ld, OUTPUT(d, 1))
CALL(lblas_asum_dev, lblas_scasum_dev, LB_ASUM, LB_C, true, SINGLE, call->n, INPUT(c, 0),
     call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_asum_dev, lblas_dzasum_dev, LB_ASUM, LB_Z, true, SINGLE, call->n, INPUT(z, 0),
     call->operand[0].ld, OUTPUT(d, 1))

CALL(lblas_axpy, lblas_saxpy, LB_AXPY, LB_S, false, SINGLE, call->n, VALUE(s, 0), INPUT(s, 0),
     call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_axpy, lblas_daxpy, LB_AXPY, LB_D, false, SINGLE, call->n, VALUE(d, 0), INPUT(d, 0),
     call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_axpy, lblas_caxpy, LB_AXPY, LB_C, false, SINGLE, call->n, VALUE(c, 0), INPUT(c, 0),
     call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_axpy, lblas_zaxpy, LB_AXPY, LB_Z, false, SINGLE, call->n, VALUE(z, 0), INPUT(z, 0),
     call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld)
CALL(lblas_axpy_dev, lblas_saxpy_dev, LB_AXPY, LB_S, true, SINGLE, call->n, QUOTIENT(s, 0),
     INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_axpy_dev, lblas_daxpy_dev, LB_AXPY, LB_D, true, SINGLE, call->n, QUOTIENT(d, 0),
     INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_axpy_dev, lblas_caxpy_dev, LB_AXPY, LB_C, true, SINGLE, call->n, QUOTIENT(c, 0),
     INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_axpy_dev, lblas_zaxpy_dev, LB_AXPY, LB_Z, true, SINGLE, call->n, QUOTIENT(z, 0),
     INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld)

CALL(lblas_copy, lblas_scopy, LB_COPY, LB_S, false, SINGLE, call->n, INPUT(s, 0),
     call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_copy, lblas_dcopy, LB_COPY, LB_D, false, SINGLE, call->n, INPUT(d, 0),
     call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_copy, lblas_ccopy, LB_COPY, LB_C, false, SINGLE, call->n, INPUT(c, 0),
     call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_copy, lblas_zcopy, LB_COPY, LB_Z, false, SINGLE, call->n, INPUT(z, 0),
     call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld)

CALL(lblas_dot, lblas_sdot, LB_DOT, LB_S, false, SINGLE, call->n, INPUT(s, 0), call->operand[0].ld,
     INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2))
CALL(lblas_dot, lblas_ddot, LB_DOT, LB_D, false, SINGLE, call->n, INPUT(d, 0), call->operand[0].ld,
     INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2))
CALL(lblas_dot_dev, lblas_sdot_dev, LB_DOT, LB_S, true, SINGLE, call->n, INPUT(s, 0),
     call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2))
CALL(lblas_dot_dev, lblas_ddot_dev, LB_DOT, LB_D, true, SINGLE, call->n, INPUT(d, 0),
     call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2))

CALL(lblas_dotu, lblas_sdot, LB_DOT, LB_S, false, SINGLE, call->n, INPUT(s, 0), call->operand[0].ld,
     INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2))
CALL(lblas_dotu, lblas_ddot, LB_DOT, LB_D, false, SINGLE, call->n, INPUT(d, 0), call->operand[0].ld,
     INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2))
CALL(lblas_dotu, lblas_cdotu, LB_DOTU, LB_C, false, SINGLE, call->n, INPUT(c, 0),
     call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, OUTPUT(c, 2))
CALL(lblas_dotu, lblas_zdotu, LB_DOTU, LB_Z, false, SINGLE, call->n, INPUT(z, 0),
     call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, OUTPUT(z, 2))
CALL(lblas_dotu_dev, lblas_sdot_dev, LB_DOT, LB_S, true, SINGLE, call->n, INPUT(s, 0),
     call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2))
CALL(lblas_dotu_dev, lblas_ddot_dev, LB_DOT, LB_D, true, SINGLE, call->n, INPUT(d, 0),
     call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2))
CALL(lblas_dotu_dev, lblas_cdotu_dev, LB_DOTU, LB_C, true, SINGLE, call->n, INPUT(c, 0),
     call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, OUTPUT(c, 2))
CALL(lblas_dotu_dev, lblas_zdotu_dev, LB_DOTU, LB_Z, true, SINGLE, call->n, INPUT(z, 0),
     call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, OUTPUT(z, 2))

CALL(lblas_dotc, lblas_sdot, LB_DOT, LB_S, false, SINGLE, call->n, INPUT(s, 0), call->operand[0].ld,
     INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2))
CALL(lblas_dotc, lblas_ddot, LB_DOT, LB_D, false, SINGLE, call->n, INPUT(d, 0), call->operand[0].ld,
     INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2))
CALL(lblas_dotc, lblas_cdotc, LB_DOTC, LB_C, false, SINGLE, call->n, INPUT(c, 0),
     call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, OUTPUT(c, 2))
CALL(lblas_dotc, lblas_zdotc, LB_DOTC, LB_Z, false, SINGLE, call->n, INPUT(z, 0),
     call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, OUTPUT(z, 2))
CALL(lblas_dotc_dev, lblas_sdot_dev, LB_DOT, LB_S, true, SINGLE, call->n, INPUT(s, 0),
     call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2))
CALL(lblas_dotc_dev, lblas_ddot_dev, LB_DOT, LB_D, true, SINGLE, call->n, INPUT(d, 0),
     call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2))
CALL(lblas_dotc_dev, lblas_cdotc_dev, LB_DOTC, LB_C, true, SINGLE, call->n, INPUT(c, 0),
     call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, OUTPUT(c, 2))
CALL(lblas_dotc_dev, lblas_zdotc_dev, LB_DOTC, LB_Z, true, SINGLE, call->n, INPUT(z, 0),
     call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, OUTPUT(z, 2))

CALL(lblas_nrm2, lblas_snrm2, LB_NRM2, LB_S, false, SINGLE, call->n, INPUT(s, 0),
     call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_nrm2, lblas_dnrm2, LB_NRM2, LB_D, false, SINGLE, call->n, INPUT(d, 0),
     call->operand[0].ld, OUTPUT(d, 1))
CALL(lblas_nrm2, lblas_scnrm2, LB_NRM2, LB_C, false, SINGLE, call->n, INPUT(c, 0),
     call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_nrm2, lblas_dznrm2, LB_NRM2, LB_Z, false, SINGLE, call->n, INPUT(z, 0),
     call->operand[0].ld, OUTPUT(d, 1))
CALL(lblas_nrm2_dev, lblas_snrm2_dev, LB_NRM2, LB_S, true, SINGLE, call->n, INPUT(s, 0),
     call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_nrm2_dev, lblas_dnrm2_dev, LB_NRM2, LB_D, true, SINGLE, call->n, INPUT(d, 0),
     call->operand[0].ld, OUTPUT(d, 1))
CALL(lblas_nrm2_dev, lblas_scnrm2_dev, LB_NRM2, LB_C, true, SINGLE, call->n, INPUT(c, 0),
     call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_nrm2_dev, lblas_dznrm2_dev, LB_NRM2, LB_Z, true, SINGLE, call->n, INPUT(z, 0),
     call->operand[0].ld, OUTPUT(d, 1))

CALL(lblas_rot, lblas_srot, LB_ROT, LB_S, false, SINGLE, call->n, OUTPUT(s, 0), call->operand[0].ld,
     OUTPUT(s, 1), call->operand[1].ld, VALUE(s, 0), VALUE(s, 1))
CALL(lblas_rot, lblas_drot, LB_ROT, LB_D, false, SINGLE, call->n, OUTPUT(d, 0), call->operand[0].ld,
     OUTPUT(d, 1), call->operand[1].ld, VALUE(d, 0), VALUE(d, 1))
CALL(lblas_rot, lblas_crot, LB_ROT, LB_C, false, SINGLE, call->n, OUTPUT(c, 0), call->operand[0].ld,
     OUTPUT(c, 1), call->operand[1].ld, VALUE(s, 0), VALUE(c, 1))
CALL(lblas_rot, lblas_zrot, LB_ROT, LB_Z, false, SINGLE, call->n, OUTPUT(z, 0), call->operand[0].ld,
     OUTPUT(z, 1), call->operand[1].ld, VALUE(d, 0), VALUE(z, 1))
CALL(lblas_rot_dev, lblas_srot_dev, LB_ROT, LB_S, true, SINGLE, call->n, OUTPUT(s, 0),
     call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld, QUOTIENT(s, 0), QUOTIENT(s, 1))
CALL(lblas_rot_dev, lblas_drot_dev, LB_ROT, LB_D, true, SINGLE, call->n, OUTPUT(d, 0),
     call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld, QUOTIENT(d, 0), QUOTIENT(d, 1))
CALL(lblas_rot_dev, lblas_crot_dev, LB_ROT, LB_C, true, SINGLE, call->n, OUTPUT(c, 0),
     call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld, QUOTIENT(s, 0), QUOTIENT(c, 1))
CALL(lblas_rot_dev, lblas_zrot_dev, LB_ROT, LB_Z, true, SINGLE, call->n, OUTPUT(z, 0),
     call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld, QUOTIENT(d, 0), QUOTIENT(z, 1))

CALL(lblas_rrot, lblas_srot, LB_ROT, LB_S, false, SINGLE, call->n, OUTPUT(s, 0),
     call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld, VALUE(s, 0), VALUE(s, 1))
CALL(lblas_rrot, lblas_drot, LB_ROT, LB_D, false, SINGLE, call->n, OUTPUT(d, 0),
     call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld, VALUE(d, 0), VALUE(d, 1))
CALL(lblas_rrot, lblas_csrot, LB_RROT, LB_C, false, SINGLE, call->n, OUTPUT(c, 0),
     call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld, VALUE(s, 0), VALUE(s, 1))
CALL(lblas_rrot, lblas_zdrot, LB_RROT, LB_Z, false, SINGLE, call->n, OUTPUT(z, 0),
     call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld, VALUE(d, 0), VALUE(d, 1))
CALL(lblas_rrot_dev, lblas_srot_dev, LB_ROT, LB_S, true, SINGLE, call->n, OUTPUT(s, 0),
     call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld, QUOTIENT(s, 0), QUOTIENT(s, 1))
CALL(lblas_rrot_dev, lblas_drot_dev, LB_ROT, LB_D, true, SINGLE, call->n, OUTPUT(d, 0),
     call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld, QUOTIENT(d, 0), QUOTIENT(d, 1))
CALL(lblas_rrot_dev, lblas_csrot_dev, LB_RROT, LB_C, true, SINGLE, call->n, OUTPUT(c, 0),
     call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld, QUOTIENT(s, 0), QUOTIENT(s, 1))
CALL(lblas_rrot_dev, lblas_zdrot_dev, LB_RROT, LB_Z, true, SINGLE, call->n, OUTPUT(z, 0),
     call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld, QUOTIENT(d, 0), QUOTIENT(d, 1))

CALL(lblas_rotg, lblas_srotg, LB_ROTG, LB_S, false, SINGLE, OUTPUT(s, 0), OUTPUT(s, 1),
     OUTPUT(s, 2), OUTPUT(s, 3))
CALL(lblas_rotg, lblas_drotg, LB_ROTG, LB_D, false, SINGLE, OUTPUT(d, 0), OUTPUT(d, 1),
     OUTPUT(d, 2), OUTPUT(d, 3))
CALL(lblas_rotg, lblas_crotg, LB_ROTG, LB_C, false, SINGLE, OUTPUT(c, 0), OUTPUT(c, 1),
     OUTPUT(s, 2), OUTPUT(c, 3))
CALL(lblas_rotg, lblas_zrotg, LB_ROTG, LB_Z, false, SINGLE, OUTPUT(z, 0), OUTPUT(z, 1),
     OUTPUT(d, 2), OUTPUT(z, 3))
CALL(lblas_rotg_dev, lblas_srotg_dev, LB_ROTG, LB_S, true, SINGLE, OUTPUT(s, 0), OUTPUT(s, 1),
     OUTPUT(s, 2), OUTPUT(s, 3))
CALL(lblas_rotg_dev, lblas_drotg_dev, LB_ROTG, LB_D, true, SINGLE, OUTPUT(d, 0), OUTPUT(d, 1),
     OUTPUT(d, 2), OUTPUT(d, 3))
CALL(lblas_rotg_dev, lblas_crotg_dev, LB_ROTG, LB_C, true, SINGLE, OUTPUT(c, 0), OUTPUT(c, 1),
     OUTPUT(s, 2), OUTPUT(c, 3))
CALL(lblas_rotg_dev, lblas_zrotg_dev, LB_ROTG, LB_Z, true, SINGLE, OUTPUT(z, 0), OUTPUT(z, 1),
     OUTPUT(d, 2), OUTPUT(z, 3))

CALL(lblas_rotm, lblas_srotm, LB_ROTM, LB_S, false, SINGLE, call->n, OUTPUT(s, 0),
     call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld, INPUT(s, 2))
CALL(lblas_rotm, lblas_drotm, LB_ROTM, LB_D, false, SINGLE, call->n, OUTPUT(d, 0),
     call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld, INPUT(d, 2))
CALL(lblas_rotm_dev, lblas_srotm_dev, LB_ROTM, LB_S, true, SINGLE, call->n, OUTPUT(s, 0),
     call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld, INPUT(s, 2))
CALL(lblas_rotm_dev, lblas_drotm_dev, LB_ROTM, LB_D, true, SINGLE, call->n, OUTPUT(d, 0),
     call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld, INPUT(d, 2))

CALL(lblas_rotmg, lblas_srotmg, LB_ROTMG, LB_S, false, SINGLE, OUTPUT(s, 0), OUTPUT(s, 1),
     OUTPUT(s, 2), INPUT(s, 3), OUTPUT(s, 4))
CALL(lblas_rotmg, lblas_drotmg, LB_ROTMG, LB_D, false, SINGLE, OUTPUT(d, 0), OUTPUT(d, 1),
     OUTPUT(d, 2), INPUT(d, 3), OUTPUT(d, 4))
CALL(lblas_rotmg_dev, lblas_srotmg_dev, LB_ROTMG, LB_S, true, SINGLE, OUTPUT(s, 0), OUTPUT(s, 1),
     OUTPUT(s, 2), INPUT(s, 3), OUTPUT(s, 4))
CALL(lblas_rotmg_dev, lblas_drotmg_dev, LB_ROTMG, LB_D, true, SINGLE, OUTPUT(d, 0), OUTPUT(d, 1),
     OUTPUT(d, 2), INPUT(d, 3), OUTPUT(d, 4))

CALL(lblas_scal, lblas_sscal, LB_SCAL, LB_S, false, SINGLE, call->n, VALUE(s, 0), OUTPUT(s, 0),
     call->operand[0].ld)
CALL(lblas_scal, lblas_dscal, LB_SCAL, LB_D, false, SINGLE, call->n, VALUE(d, 0), OUTPUT(d, 0),
     call->operand[0].ld)
CALL(lblas_scal, lblas_cscal, LB_SCAL, LB_C, false, SINGLE, call->n, VALUE(c, 0), OUTPUT(c, 0),
     call->operand[0].ld)
CALL(lblas_scal, lblas_zscal, LB_SCAL, LB_Z, false, SINGLE, call->n, VALUE(z, 0), OUTPUT(z, 0),
     call->operand[0].ld)
CALL(lblas_scal_dev, lblas_sscal_dev, LB_SCAL, LB_S, true, SINGLE, call->n, QUOTIENT(s, 0),
     OUTPUT(s, 0), call->operand[0].ld)
CALL(lblas_scal_dev, lblas_dscal_dev, LB_SCAL, LB_D, true, SINGLE, call->n, QUOTIENT(d, 0),
     OUTPUT(d, 0), call->operand[0].ld)
CALL(lblas_scal_dev, lblas_cscal_dev, LB_SCAL, LB_C, true, SINGLE, call->n, QUOTIENT(c, 0),
     OUTPUT(c, 0), call->operand[0].ld)
CALL(lblas_scal_dev, lblas_zscal_dev, LB_SCAL, LB_Z, true, SINGLE, call->n, QUOTIENT(z, 0),
     OUTPUT(z, 0), call->operand[0].ld)

CALL(lblas_rscal, lblas_sscal, LB_SCAL, LB_S, false, SINGLE, call->n, VALUE(s, 0), OUTPUT(s, 0),
     call->operand[0].ld)
CALL(lblas_rscal, lblas_dscal, LB_SCAL, LB_D, false, SINGLE, call->n, VALUE(d, 0), OUTPUT(d, 0),
     call->operand[0].ld)
CALL(lblas_rscal, lblas_csscal, LB_RSCAL, LB_C, false, SINGLE, call->n, VALUE(s, 0), OUTPUT(c, 0),
     call->operand[0].ld)
CALL(lblas_rscal, lblas_zdscal, LB_RSCAL, LB_Z, false, SINGLE, call->n, VALUE(d, 0), OUTPUT(z, 0),
     call->operand[0].ld)
CALL(lblas_rscal_dev, lblas_sscal_dev, LB_SCAL, LB_S, true, SINGLE, call->n, QUOTIENT(s, 0),
     OUTPUT(s, 0), call->operand[0].ld)
CALL(lblas_rscal_dev, lblas_dscal_dev, LB_SCAL, LB_D, true, SINGLE, call->n, QUOTIENT(d, 0),
     OUTPUT(d, 0), call->operand[0].ld)
CALL(lblas_rscal_dev, lblas_csscal_dev, LB_RSCAL, LB_C, true, SINGLE, call->n, QUOTIENT(s, 0),
     OUTPUT(c, 0), call->operand[0].ld)
CALL(lblas_rscal_dev, lblas_zdscal_dev, LB_RSCAL, LB_Z, true, SINGLE, call->n, QUOTIENT(d, 0),
     OUTPUT(z, 0), call->operand[0].ld)

CALL(lblas_swap, lblas_sswap, LB_SWAP, LB_S, false, SINGLE, call->n, OUTPUT(s, 0),
     call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_swap, lblas_dswap, LB_SWAP, LB_D, false, SINGLE, call->n, OUTPUT(d, 0),
     call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_swap, lblas_cswap, LB_SWAP, LB_C, false, SINGLE, call->n, OUTPUT(c, 0),
     call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_swap, lblas_zswap, LB_SWAP, LB_Z, false, SINGLE, call->n, OUTPUT(z, 0),
     call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld)

CALL(lblas_axpby, lblas_saxpby, LB_AXPBY, LB_S, false, SINGLE, call->n, VALUE(s, 0), INPUT(s, 0),
     call->operand[0].ld, VALUE(s, 1), OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_axpby, lblas_daxpby, LB_AXPBY, LB_D, false, SINGLE, call->n, VALUE(d, 0), INPUT(d, 0),
     call->operand[0].ld, VALUE(d, 1), OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_axpby, lblas_caxpby, LB_AXPBY, LB_C, false, SINGLE, call->n, VALUE(c, 0), INPUT(c, 0),
     call->operand[0].ld, VALUE(c, 1), OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_axpby, lblas_zaxpby, LB_AXPBY, LB_Z, false, SINGLE, call->n, VALUE(z, 0), INPUT(z, 0),
     call->operand[0].ld, VALUE(z, 1), OUTPUT(z, 1), call->operand[1].ld)
CALL(lblas_axpby_dev, lblas_saxpby_dev, LB_AXPBY, LB_S, true, SINGLE, call->n, QUOTIENT(s, 0),
     INPUT(s, 0), call->operand[0].ld, QUOTIENT(s, 1), OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_axpby_dev, lblas_daxpby_dev, LB_AXPBY, LB_D, true, SINGLE, call->n, QUOTIENT(d, 0),
     INPUT(d, 0), call->operand[0].ld, QUOTIENT(d, 1), OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_axpby_dev, lblas_caxpby_dev, LB_AXPBY, LB_C, true, SINGLE, call->n, QUOTIENT(c, 0),
     INPUT(c, 0), call->operand[0].ld, QUOTIENT(c, 1), OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_axpby_dev, lblas_zaxpby_dev, LB_AXPBY, LB_Z, true, SINGLE, call->n, QUOTIENT(z, 0),
     INPUT(z, 0), call->operand[0].ld, QUOTIENT(z, 1), OUTPUT(z, 1), call->operand[1].ld)

CALL(lblas_hadamard, lblas_shadamard, LB_HADAMARD, LB_S, false, SINGLE, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, VALUE(s, 1), OUTPUT(s, 2),
     call->operand[2].ld)
CALL(lblas_hadamard, lblas_dhadamard, LB_HADAMARD, LB_D, false, SINGLE, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, VALUE(d, 1), OUTPUT(d, 2),
     call->operand[2].ld)
CALL(lblas_hadamard, lblas_chadamard, LB_HADAMARD, LB_C, false, SINGLE, call->n, VALUE(c, 0),
     INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, VALUE(c, 1), OUTPUT(c, 2),
     call->operand[2].ld)
CALL(lblas_hadamard, lblas_zhadamard, LB_HADAMARD, LB_Z, false, SINGLE, call->n, VALUE(z, 0),
     INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, VALUE(z, 1), OUTPUT(z, 2),
     call->operand[2].ld)
CALL(lblas_hadamard_dev, lblas_shadamard_dev, LB_HADAMARD, LB_S, true, SINGLE, call->n,
     QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     QUOTIENT(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_hadamard_dev, lblas_dhadamard_dev, LB_HADAMARD, LB_D, true, SINGLE, call->n,
     QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     QUOTIENT(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_hadamard_dev, lblas_chadamard_dev, LB_HADAMARD, LB_C, true, SINGLE, call->n,
     QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     QUOTIENT(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_hadamard_dev, lblas_zhadamard_dev, LB_HADAMARD, LB_Z, true, SINGLE, call->n,
     QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     QUOTIENT(z, 1), OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_axpy_dotc, lblas_saxpy_dot, LB_AXPY_DOTC, LB_S, false, SINGLE, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld, INPUT(s, 2),
     call->operand[2].ld, OUTPUT(s, 3))
CALL(lblas_axpy_dotc, lblas_daxpy_dot, LB_AXPY_DOTC, LB_D, false, SINGLE, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld, INPUT(d, 2),
     call->operand[2].ld, OUTPUT(d, 3))
CALL(lblas_axpy_dotc, lblas_caxpy_dotc, LB_AXPY_DOTC, LB_C, false, SINGLE, call->n, VALUE(c, 0),
     INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld, INPUT(c, 2),
     call->operand[2].ld, OUTPUT(c, 3))
CALL(lblas_axpy_dotc, lblas_zaxpy_dotc, LB_AXPY_DOTC, LB_Z, false, SINGLE, call->n, VALUE(z, 0),
     INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld, INPUT(z, 2),
     call->operand[2].ld, OUTPUT(z, 3))
CALL(lblas_axpy_dotc_dev, lblas_saxpy_dot_dev, LB_AXPY_DOTC, LB_S, true, SINGLE, call->n,
     QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld,
     INPUT(s, 2), call->operand[2].ld, OUTPUT(s, 3))
CALL(lblas_axpy_dotc_dev, lblas_daxpy_dot_dev, LB_AXPY_DOTC, LB_D, true, SINGLE, call->n,
     QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld,
     INPUT(d, 2), call->operand[2].ld, OUTPUT(d, 3))
CALL(lblas_axpy_dotc_dev, lblas_caxpy_dotc_dev, LB_AXPY_DOTC, LB_C, true, SINGLE, call->n,
     QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld,
     INPUT(c, 2), call->operand[2].ld, OUTPUT(c, 3))
CALL(lblas_axpy_dotc_dev, lblas_zaxpy_dotc_dev, LB_AXPY_DOTC, LB_Z, true, SINGLE, call->n,
     QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld,
     INPUT(z, 2), call->operand[2].ld, OUTPUT(z, 3))

CALL(lblas_axpy_nrm2, lblas_saxpy_nrm2, LB_AXPY_NRM2, LB_S, false, SINGLE, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2))
CALL(lblas_axpy_nrm2, lblas_daxpy_nrm2, LB_AXPY_NRM2, LB_D, false, SINGLE, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2))
CALL(lblas_axpy_nrm2, lblas_caxpy_nrm2, LB_AXPY_NRM2, LB_C, false, SINGLE, call->n, VALUE(c, 0),
     INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld, OUTPUT(s, 2))
CALL(lblas_axpy_nrm2, lblas_zaxpy_nrm2, LB_AXPY_NRM2, LB_Z, false, SINGLE, call->n, VALUE(z, 0),
     INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld, OUTPUT(d, 2))
CALL(lblas_axpy_nrm2_dev, lblas_saxpy_nrm2_dev, LB_AXPY_NRM2, LB_S, true, SINGLE, call->n,
     QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld,
     OUTPUT(s, 2))
CALL(lblas_axpy_nrm2_dev, lblas_daxpy_nrm2_dev, LB_AXPY_NRM2, LB_D, true, SINGLE, call->n,
     QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld,
     OUTPUT(d, 2))
CALL(lblas_axpy_nrm2_dev, lblas_caxpy_nrm2_dev, LB_AXPY_NRM2, LB_C, true, SINGLE, call->n,
     QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld,
     OUTPUT(s, 2))
CALL(lblas_axpy_nrm2_dev, lblas_zaxpy_nrm2_dev, LB_AXPY_NRM2, LB_Z, true, SINGLE, call->n,
     QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld,
     OUTPUT(d, 2))

CALL(lblas_axpy2_dotc, lblas_saxpy2_dot, LB_AXPY2_DOTC, LB_S, false, SINGLE, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld, INPUT(s, 2),
     call->operand[2].ld, OUTPUT(s, 3), call->operand[3].ld, INPUT(s, 4), call->operand[4].ld,
     OUTPUT(s, 5))
CALL(lblas_axpy2_dotc, lblas_daxpy2_dot, LB_AXPY2_DOTC, LB_D, false, SINGLE, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld, INPUT(d, 2),
     call->operand[2].ld, OUTPUT(d, 3), call->operand[3].ld, INPUT(d, 4), call->operand[4].ld,
     OUTPUT(d, 5))
CALL(lblas_axpy2_dotc, lblas_caxpy2_dotc, LB_AXPY2_DOTC, LB_C, false, SINGLE, call->n, VALUE(c, 0),
     INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld, INPUT(c, 2),
     call->operand[2].ld, OUTPUT(c, 3), call->operand[3].ld, INPUT(c, 4), call->operand[4].ld,
     OUTPUT(c, 5))
CALL(lblas_axpy2_dotc, lblas_zaxpy2_dotc, LB_AXPY2_DOTC, LB_Z, false, SINGLE, call->n, VALUE(z, 0),
     INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld, INPUT(z, 2),
     call->operand[2].ld, OUTPUT(z, 3), call->operand[3].ld, INPUT(z, 4), call->operand[4].ld,
     OUTPUT(z, 5))
CALL(lblas_axpy2_dotc_dev, lblas_saxpy2_dot_dev, LB_AXPY2_DOTC, LB_S, true, SINGLE, call->n,
     QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld,
     INPUT(s, 2), call->operand[2].ld, OUTPUT(s, 3), call->operand[3].ld, INPUT(s, 4),
     call->operand[4].ld, OUTPUT(s, 5))
CALL(lblas_axpy2_dotc_dev, lblas_daxpy2_dot_dev, LB_AXPY2_DOTC, LB_D, true, SINGLE, call->n,
     QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld,
     INPUT(d, 2), call->operand[2].ld, OUTPUT(d, 3), call->operand[3].ld, INPUT(d, 4),
     call->operand[4].ld, OUTPUT(d, 5))
CALL(lblas_axpy2_dotc_dev, lblas_caxpy2_dotc_dev, LB_AXPY2_DOTC, LB_C, true, SINGLE, call->n,
     QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld,
     INPUT(c, 2), call->operand[2].ld, OUTPUT(c, 3), call->operand[3].ld, INPUT(c, 4),
     call->operand[4].ld, OUTPUT(c, 5))
CALL(lblas_axpy2_dotc_dev, lblas_zaxpy2_dotc_dev, LB_AXPY2_DOTC, LB_Z, true, SINGLE, call->n,
     QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld,
     INPUT(z, 2), call->operand[2].ld, OUTPUT(z, 3), call->operand[3].ld, INPUT(z, 4),
     call->operand[4].ld, OUTPUT(z, 5))

CALL(lblas_normalize, lblas_snormalize, LB_NORMALIZE, LB_S, false, SINGLE, call->n, OUTPUT(s, 0),
     call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_normalize, lblas_dnormalize, LB_NORMALIZE, LB_D, false, SINGLE, call->n, OUTPUT(d, 0),
     call->operand[0].ld, OUTPUT(d, 1))
CALL(lblas_normalize, lblas_cnormalize, LB_NORMALIZE, LB_C, false, SINGLE, call->n, OUTPUT(c, 0),
     call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_normalize, lblas_znormalize, LB_NORMALIZE, LB_Z, false, SINGLE, call->n, OUTPUT(z, 0),
     call->operand[0].ld, OUTPUT(d, 1))
CALL(lblas_normalize_dev, lblas_snormalize_dev, LB_NORMALIZE, LB_S, true, SINGLE, call->n,
     OUTPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_normalize_dev, lblas_dnormalize_dev, LB_NORMALIZE, LB_D, true, SINGLE, call->n,
     OUTPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1))
CALL(lblas_normalize_dev, lblas_cnormalize_dev, LB_NORMALIZE, LB_C, true, SINGLE, call->n,
     OUTPUT(c, 0), call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_normalize_dev, lblas_znormalize_dev, LB_NORMALIZE, LB_Z, true, SINGLE, call->n,
     OUTPUT(z, 0), call->operand[0].ld, OUTPUT(d, 1))

CALL(lblas_gemv, lblas_sgemv, LB_GEMV, LB_S, false, SINGLE, call->trans, call->m, call->n,
     VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, VALUE(s, 1),
     OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_gemv, lblas_dgemv, LB_GEMV, LB_D, false, SINGLE, call->trans, call->m, call->n,
     VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, VALUE(d, 1),
     OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_gemv, lblas_cgemv, LB_GEMV, LB_C, false, SINGLE, call->trans, call->m, call->n,
     VALUE(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, VALUE(c, 1),
     OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_gemv, lblas_zgemv, LB_GEMV, LB_Z, false, SINGLE, call->trans, call->m, call->n,
     VALUE(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, VALUE(z, 1),
     OUTPUT(z, 2), call->operand[2].ld)
CALL(lblas_gemv_dev, lblas_sgemv_dev, LB_GEMV, LB_S, true, SINGLE, call->trans, call->m, call->n,
     QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     QUOTIENT(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_gemv_dev, lblas_dgemv_dev, LB_GEMV, LB_D, true, SINGLE, call->trans, call->m, call->n,
     QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     QUOTIENT(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_gemv_dev, lblas_cgemv_dev, LB_GEMV, LB_C, true, SINGLE, call->trans, call->m, call->n,
     QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     QUOTIENT(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_gemv_dev, lblas_zgemv_dev, LB_GEMV, LB_Z, true, SINGLE, call->trans, call->m, call->n,
     QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     QUOTIENT(z, 1), OUTPUT(z, 2), call->operand[2].ld)
CALL(lblas_gemv_strided_batched, lblas_sgemv_strided_batched, LB_GEMV, LB_S, false, STRIDED,
     call->trans, call->m, call->n, VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, batch->stride[0],
     INPUT(s, 1), call->operand[1].ld, batch->stride[1], VALUE(s, 1), OUTPUT(s, 2),
     call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemv_strided_batched, lblas_dgemv_strided_batched, LB_GEMV, LB_D, false, STRIDED,
     call->trans, call->m, call->n, VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, batch->stride[0],
     INPUT(d, 1), call->operand[1].ld, batch->stride[1], VALUE(d, 1), OUTPUT(d, 2),
     call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemv_strided_batched, lblas_cgemv_strided_batched, LB_GEMV, LB_C, false, STRIDED,
     call->trans, call->m, call->n, VALUE(c, 0), INPUT(c, 0), call->operand[0].ld, batch->stride[0],
     INPUT(c, 1), call->operand[1].ld, batch->stride[1], VALUE(c, 1), OUTPUT(c, 2),
     call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemv_strided_batched, lblas_zgemv_strided_batched, LB_GEMV, LB_Z, false, STRIDED,
     call->trans, call->m, call->n, VALUE(z, 0), INPUT(z, 0), call->operand[0].ld, batch->stride[0],
     INPUT(z, 1), call->operand[1].ld, batch->stride[1], VALUE(z, 1), OUTPUT(z, 2),
     call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemv_strided_batched_dev, lblas_sgemv_strided_batched_dev, LB_GEMV, LB_S, true, STRIDED,
     call->trans, call->m, call->n, QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld,
     batch->stride[0], INPUT(s, 1), call->operand[1].ld, batch->stride[1], QUOTIENT(s, 1),
     OUTPUT(s, 2), call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemv_strided_batched_dev, lblas_dgemv_strided_batched_dev, LB_GEMV, LB_D, true, STRIDED,
     call->trans, call->m, call->n, QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld,
     batch->stride[0], INPUT(d, 1), call->operand[1].ld, batch->stride[1], QUOTIENT(d, 1),
     OUTPUT(d, 2), call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemv_strided_batched_dev, lblas_cgemv_strided_batched_dev, LB_GEMV, LB_C, true, STRIDED,
     call->trans, call->m, call->n, QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld,
     batch->stride[0], INPUT(c, 1), call->operand[1].ld, batch->stride[1], QUOTIENT(c, 1),
     OUTPUT(c, 2), call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemv_strided_batched_dev, lblas_zgemv_strided_batched_dev, LB_GEMV, LB_Z, true, STRIDED,
     call->trans, call->m, call->n, QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld,
     batch->stride[0], INPUT(z, 1), call->operand[1].ld, batch->stride[1], QUOTIENT(z, 1),
     OUTPUT(z, 2), call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemv_batched, lblas_sgemv_batched, LB_GEMV, LB_S, false, POINTERS, call->trans, call->m,
     call->n, VALUE(s, 0), INPUTS(s, 0), call->operand[0].ld, INPUTS(s, 1), call->operand[1].ld,
     VALUE(s, 1), OUTPUTS(s, 2), call->operand[2].ld, batch->count)
CALL(lblas_gemv_batched, lblas_dgemv_batched, LB_GEMV, LB_D, false, POINTERS, call->trans, call->m,
     call->n, VALUE(d, 0), INPUTS(d, 0), call->operand[0].ld, INPUTS(d, 1), call->operand[1].ld,
     VALUE(d, 1), OUTPUTS(d, 2), call->operand[2].ld, batch->count)
CALL(lblas_gemv_batched, lblas_cgemv_batched, LB_GEMV, LB_C, false, POINTERS, call->trans, call->m,
     call->n, VALUE(c, 0), INPUTS(c, 0), call->operand[0].ld, INPUTS(c, 1), call->operand[1].ld,
     VALUE(c, 1), OUTPUTS(c, 2), call->operand[2].ld, batch->count)
CALL(lblas_gemv_batched, lblas_zgemv_batched, LB_GEMV, LB_Z, false, POINTERS, call->trans, call->m,
     call->n, VALUE(z, 0), INPUTS(z, 0), call->operand[0].ld, INPUTS(z, 1), call->operand[1].ld,
     VALUE(z, 1), OUTPUTS(z, 2), call->operand[2].ld, batch->count)
CALL(lblas_gemv_batched_dev, lblas_sgemv_batched_dev, LB_GEMV, LB_S, true, POINTERS, call->trans,
     call->m, call->n, QUOTIENT(s, 0), INPUTS(s, 0), call->operand[0].ld, INPUTS(s, 1),
     call->operand[1].ld, QUOTIENT(s, 1), OUTPUTS(s, 2), call->operand[2].ld, batch->count)
CALL(lblas_gemv_batched_dev, lblas_dgemv_batched_dev, LB_GEMV, LB_D, true, POINTERS, call->trans,
     call->m, call->n, QUOTIENT(d, 0), INPUTS(d, 0), call->operand[0].ld, INPUTS(d, 1),
     call->operand[1].ld, QUOTIENT(d, 1), OUTPUTS(d, 2), call->operand[2].ld, batch->count)
CALL(lblas_gemv_batched_dev, lblas_cgemv_batched_dev, LB_GEMV, LB_C, true, POINTERS, call->trans,
     call->m, call->n, QUOTIENT(c, 0), INPUTS(c, 0), call->operand[0].ld, INPUTS(c, 1),
     call->operand[1].ld, QUOTIENT(c, 1), OUTPUTS(c, 2), call->operand[2].ld, batch->count)
CALL(lblas_gemv_batched_dev, lblas_zgemv_batched_dev, LB_GEMV, LB_Z, true, POINTERS, call->trans,
     call->m, call->n, QUOTIENT(z, 0), INPUTS(z, 0), call->operand[0].ld, INPUTS(z, 1),
     call->operand[1].ld, QUOTIENT(z, 1), OUTPUTS(z, 2), call->operand[2].ld, batch->count)

CALL(lblas_gbmv, lblas_sgbmv, LB_GBMV, LB_S, false, SINGLE, call->trans, call->m, call->n, call->kl,
     call->ku, VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     VALUE(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_gbmv, lblas_dgbmv, LB_GBMV, LB_D, false, SINGLE, call->trans, call->m, call->n, call->kl,
     call->ku, VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     VALUE(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_gbmv, lblas_cgbmv, LB_GBMV, LB_C, false, SINGLE, call->trans, call->m, call->n, call->kl,
     call->ku, VALUE(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     VALUE(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_gbmv, lblas_zgbmv, LB_GBMV, LB_Z, false, SINGLE, call->trans, call->m, call->n, call->kl,
     call->ku, VALUE(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     VALUE(z, 1), OUTPUT(z, 2), call->operand[2].ld)
CALL(lblas_gbmv_dev, lblas_sgbmv_dev, LB_GBMV, LB_S, true, SINGLE, call->trans, call->m, call->n,
     call->kl, call->ku, QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1),
     call->operand[1].ld, QUOTIENT(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_gbmv_dev, lblas_dgbmv_dev, LB_GBMV, LB_D, true, SINGLE, call->trans, call->m, call->n,
     call->kl, call->ku, QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1),
     call->operand[1].ld, QUOTIENT(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_gbmv_dev, lblas_cgbmv_dev, LB_GBMV, LB_C, true, SINGLE, call->trans, call->m, call->n,
     call->kl, call->ku, QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1),
     call->operand[1].ld, QUOTIENT(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_gbmv_dev, lblas_zgbmv_dev, LB_GBMV, LB_Z, true, SINGLE, call->trans, call->m, call->n,
     call->kl, call->ku, QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1),
     call->operand[1].ld, QUOTIENT(z, 1), OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_ger, lblas_sger, LB_GER, LB_S, false, SINGLE, call->m, call->n, VALUE(s, 0), INPUT(s, 0),
     call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_ger, lblas_dger, LB_GER, LB_D, false, SINGLE, call->m, call->n, VALUE(d, 0), INPUT(d, 0),
     call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_ger_dev, lblas_sger_dev, LB_GER, LB_S, true, SINGLE, call->m, call->n, QUOTIENT(s, 0),
     INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2),
     call->operand[2].ld)
CALL(lblas_ger_dev, lblas_dger_dev, LB_GER, LB_D, true, SINGLE, call->m, call->n, QUOTIENT(d, 0),
     INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2),
     call->operand[2].ld)

CALL(lblas_geru, lblas_sger, LB_GER, LB_S, false, SINGLE, call->m, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2),
     call->operand[2].ld)
CALL(lblas_geru, lblas_dger, LB_GER, LB_D, false, SINGLE, call->m, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2),
     call->operand[2].ld)
CALL(lblas_geru, lblas_cgeru, LB_GERU, LB_C, false, SINGLE, call->m, call->n, VALUE(c, 0),
     INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, OUTPUT(c, 2),
     call->operand[2].ld)
CALL(lblas_geru, lblas_zgeru, LB_GERU, LB_Z, false, SINGLE, call->m, call->n, VALUE(z, 0),
     INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, OUTPUT(z, 2),
     call->operand[2].ld)
CALL(lblas_geru_dev, lblas_sger_dev, LB_GER, LB_S, true, SINGLE, call->m, call->n, QUOTIENT(s, 0),
     INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2),
     call->operand[2].ld)
CALL(lblas_geru_dev, lblas_dger_dev, LB_GER, LB_D, true, SINGLE, call->m, call->n, QUOTIENT(d, 0),
     INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2),
     call->operand[2].ld)
CALL(lblas_geru_dev, lblas_cgeru_dev, LB_GERU, LB_C, true, SINGLE, call->m, call->n, QUOTIENT(c, 0),
     INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, OUTPUT(c, 2),
     call->operand[2].ld)
CALL(lblas_geru_dev, lblas_zgeru_dev, LB_GERU, LB_Z, true, SINGLE, call->m, call->n, QUOTIENT(z, 0),
     INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, OUTPUT(z, 2),
     call->operand[2].ld)

CALL(lblas_gerc, lblas_sger, LB_GER, LB_S, false, SINGLE, call->m, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2),
     call->operand[2].ld)
CALL(lblas_gerc, lblas_dger, LB_GER, LB_D, false, SINGLE, call->m, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2),
     call->operand[2].ld)
CALL(lblas_gerc, lblas_cgerc, LB_GERC, LB_C, false, SINGLE, call->m, call->n, VALUE(c, 0),
     INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, OUTPUT(c, 2),
     call->operand[2].ld)
CALL(lblas_gerc, lblas_zgerc, LB_GERC, LB_Z, false, SINGLE, call->m, call->n, VALUE(z, 0),
     INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, OUTPUT(z, 2),
     call->operand[2].ld)
CALL(lblas_gerc_dev, lblas_sger_dev, LB_GER, LB_S, true, SINGLE, call->m, call->n, QUOTIENT(s, 0),
     INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2),
     call->operand[2].ld)
CALL(lblas_gerc_dev, lblas_dger_dev, LB_GER, LB_D, true, SINGLE, call->m, call->n, QUOTIENT(d, 0),
     INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2),
     call->operand[2].ld)
CALL(lblas_gerc_dev, lblas_cgerc_dev, LB_GERC, LB_C, true, SINGLE, call->m, call->n, QUOTIENT(c, 0),
     INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, OUTPUT(c, 2),
     call->operand[2].ld)
CALL(lblas_gerc_dev, lblas_zgerc_dev, LB_GERC, LB_Z, true, SINGLE, call->m, call->n, QUOTIENT(z, 0),
     INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, OUTPUT(z, 2),
     call->operand[2].ld)

CALL(lblas_symv, lblas_ssymv, LB_SYMV, LB_S, false, SINGLE, call->uplo, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, VALUE(s, 1), OUTPUT(s, 2),
     call->operand[2].ld)
CALL(lblas_symv, lblas_dsymv, LB_SYMV, LB_D, false, SINGLE, call->uplo, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, VALUE(d, 1), OUTPUT(d, 2),
     call->operand[2].ld)
CALL(lblas_symv, lblas_csymv, LB_SYMV, LB_C, false, SINGLE, call->uplo, call->n, VALUE(c, 0),
     INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, VALUE(c, 1), OUTPUT(c, 2),
     call->operand[2].ld)
CALL(lblas_symv, lblas_zsymv, LB_SYMV, LB_Z, false, SINGLE, call->uplo, call->n, VALUE(z, 0),
     INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, VALUE(z, 1), OUTPUT(z, 2),
     call->operand[2].ld)
CALL(lblas_symv_dev, lblas_ssymv_dev, LB_SYMV, LB_S, true, SINGLE, call->uplo, call->n,
     QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     QUOTIENT(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_symv_dev, lblas_dsymv_dev, LB_SYMV, LB_D, true, SINGLE, call->uplo, call->n,
     QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     QUOTIENT(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_symv_dev, lblas_csymv_dev, LB_SYMV, LB_C, true, SINGLE, call->uplo, call->n,
     QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     QUOTIENT(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_symv_dev, lblas_zsymv_dev, LB_SYMV, LB_Z, true, SINGLE, call->uplo, call->n,
     QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     QUOTIENT(z, 1), OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_hemv, lblas_ssymv, LB_SYMV, LB_S, false, SINGLE, call->uplo, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, VALUE(s, 1), OUTPUT(s, 2),
     call->operand[2].ld)
CALL(lblas_hemv, lblas_dsymv, LB_SYMV, LB_D, false, SINGLE, call->uplo, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, VALUE(d, 1), OUTPUT(d, 2),
     call->operand[2].ld)
CALL(lblas_hemv, lblas_chemv, LB_HEMV, LB_C, false, SINGLE, call->uplo, call->n, VALUE(c, 0),
     INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, VALUE(c, 1), OUTPUT(c, 2),
     call->operand[2].ld)
CALL(lblas_hemv, lblas_zhemv, LB_HEMV, LB_Z, false, SINGLE, call->uplo, call->n, VALUE(z, 0),
     INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, VALUE(z, 1), OUTPUT(z, 2),
     call->operand[2].ld)
CALL(lblas_hemv_dev, lblas_ssymv_dev, LB_SYMV, LB_S, true, SINGLE, call->uplo, call->n,
     QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     QUOTIENT(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_hemv_dev, lblas_dsymv_dev, LB_SYMV, LB_D, true, SINGLE, call->uplo, call->n,
     QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     QUOTIENT(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_hemv_dev, lblas_chemv_dev, LB_HEMV, LB_C, true, SINGLE, call->uplo, call->n,
     QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     QUOTIENT(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_hemv_dev, lblas_zhemv_dev, LB_HEMV, LB_Z, true, SINGLE, call->uplo, call->n,
     QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     QUOTIENT(z, 1), OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_sbmv, lblas_ssbmv, LB_SBMV, LB_S, false, SINGLE, call->uplo, call->n, call->k,
     VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, VALUE(s, 1),
     OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_sbmv, lblas_dsbmv, LB_SBMV, LB_D, false, SINGLE, call->uplo, call->n, call->k,
     VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, VALUE(d, 1),
     OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_sbmv_dev, lblas_ssbmv_dev, LB_SBMV, LB_S, true, SINGLE, call->uplo, call->n, call->k,
     QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     QUOTIENT(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_sbmv_dev, lblas_dsbmv_dev, LB_SBMV, LB_D, true, SINGLE, call->uplo, call->n, call->k,
     QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     QUOTIENT(d, 1), OUTPUT(d, 2), call->operand[2].ld)

CALL(lblas_hbmv, lblas_ssbmv, LB_SBMV, LB_S, false, SINGLE, call->uplo, call->n, call->k,
     VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, VALUE(s, 1),
     OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_hbmv, lblas_dsbmv, LB_SBMV, LB_D, false, SINGLE, call->uplo, call->n, call->k,
     VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, VALUE(d, 1),
     OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_hbmv, lblas_chbmv, LB_HBMV, LB_C, false, SINGLE, call->uplo, call->n, call->k,
     VALUE(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, VALUE(c, 1),
     OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_hbmv, lblas_zhbmv, LB_HBMV, LB_Z, false, SINGLE, call->uplo, call->n, call->k,
     VALUE(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, VALUE(z, 1),
     OUTPUT(z, 2), call->operand[2].ld)
CALL(lblas_hbmv_dev, lblas_ssbmv_dev, LB_SBMV, LB_S, true, SINGLE, call->uplo, call->n, call->k,
     QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     QUOTIENT(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_hbmv_dev, lblas_dsbmv_dev, LB_SBMV, LB_D, true, SINGLE, call->uplo, call->n, call->k,
     QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     QUOTIENT(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_hbmv_dev, lblas_chbmv_dev, LB_HBMV, LB_C, true, SINGLE, call->uplo, call->n, call->k,
     QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     QUOTIENT(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_hbmv_dev, lblas_zhbmv_dev, LB_HBMV, LB_Z, true, SINGLE, call->uplo, call->n, call->k,
     QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     QUOTIENT(z, 1), OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_spmv, lblas_sspmv, LB_SPMV, LB_S, false, SINGLE, call->uplo, call->n, VALUE(s, 0),
     INPUT(s, 0), INPUT(s, 1), call->operand[1].ld, VALUE(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_spmv, lblas_dspmv, LB_SPMV, LB_D, false, SINGLE, call->uplo, call->n, VALUE(d, 0),
     INPUT(d, 0), INPUT(d, 1), call->operand[1].ld, VALUE(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_spmv_dev, lblas_sspmv_dev, LB_SPMV, LB_S, true, SINGLE, call->uplo, call->n,
     QUOTIENT(s, 0), INPUT(s, 0), INPUT(s, 1), call->operand[1].ld, QUOTIENT(s, 1), OUTPUT(s, 2),
     call->operand[2].ld)
CALL(lblas_spmv_dev, lblas_dspmv_dev, LB_SPMV, LB_D, true, SINGLE, call->uplo, call->n,
     QUOTIENT(d, 0), INPUT(d, 0), INPUT(d, 1), call->operand[1].ld, QUOTIENT(d, 1), OUTPUT(d, 2),
     call->operand[2].ld)

CALL(lblas_hpmv, lblas_sspmv, LB_SPMV, LB_S, false, SINGLE, call->uplo, call->n, VALUE(s, 0),
     INPUT(s, 0), INPUT(s, 1), call->operand[1].ld, VALUE(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_hpmv, lblas_dspmv, LB_SPMV, LB_D, false, SINGLE, call->uplo, call->n, VALUE(d, 0),
     INPUT(d, 0), INPUT(d, 1), call->operand[1].ld, VALUE(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_hpmv, lblas_chpmv, LB_HPMV, LB_C, false, SINGLE, call->uplo, call->n, VALUE(c, 0),
     INPUT(c, 0), INPUT(c, 1), call->operand[1].ld, VALUE(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_hpmv, lblas_zhpmv, LB_HPMV, LB_Z, false, SINGLE, call->uplo, call->n, VALUE(z, 0),
     INPUT(z, 0), INPUT(z, 1), call->operand[1].ld, VALUE(z, 1), OUTPUT(z, 2), call->operand[2].ld)
CALL(lblas_hpmv_dev, lblas_sspmv_dev, LB_SPMV, LB_S, true, SINGLE, call->uplo, call->n,
     QUOTIENT(s, 0), INPUT(s, 0), INPUT(s, 1), call->operand[1].ld, QUOTIENT(s, 1), OUTPUT(s, 2),
     call->operand[2].ld)
CALL(lblas_hpmv_dev, lblas_dspmv_dev, LB_SPMV, LB_D, true, SINGLE, call->uplo, call->n,
     QUOTIENT(d, 0), INPUT(d, 0), INPUT(d, 1), call->operand[1].ld, QUOTIENT(d, 1), OUTPUT(d, 2),
     call->operand[2].ld)
CALL(lblas_hpmv_dev, lblas_chpmv_dev, LB_HPMV, LB_C, true, SINGLE, call->uplo, call->n,
     QUOTIENT(c, 0), INPUT(c, 0), INPUT(c, 1), call->operand[1].ld, QUOTIENT(c, 1), OUTPUT(c, 2),
     call->operand[2].ld)
CALL(lblas_hpmv_dev, lblas_zhpmv_dev, LB_HPMV, LB_Z, true, SINGLE, call->uplo, call->n,
     QUOTIENT(z, 0), INPUT(z, 0), INPUT(z, 1), call->operand[1].ld, QUOTIENT(z, 1), OUTPUT(z, 2),
     call->operand[2].ld)

CALL(lblas_syr, lblas_ssyr, LB_SYR, LB_S, false, SINGLE, call->uplo, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_syr, lblas_dsyr, LB_SYR, LB_D, false, SINGLE, call->uplo, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_syr, lblas_csyr, LB_SYR, LB_C, false, SINGLE, call->uplo, call->n, VALUE(c, 0),
     INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_syr, lblas_zsyr, LB_SYR, LB_Z, false, SINGLE, call->uplo, call->n, VALUE(z, 0),
     INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld)
CALL(lblas_syr_dev, lblas_ssyr_dev, LB_SYR, LB_S, true, SINGLE, call->uplo, call->n, QUOTIENT(s, 0),
     INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_syr_dev, lblas_dsyr_dev, LB_SYR, LB_D, true, SINGLE, call->uplo, call->n, QUOTIENT(d, 0),
     INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_syr_dev, lblas_csyr_dev, LB_SYR, LB_C, true, SINGLE, call->uplo, call->n, QUOTIENT(c, 0),
     INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_syr_dev, lblas_zsyr_dev, LB_SYR, LB_Z, true, SINGLE, call->uplo, call->n, QUOTIENT(z, 0),
     INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld)

CALL(lblas_her, lblas_ssyr, LB_SYR, LB_S, false, SINGLE, call->uplo, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_her, lblas_dsyr, LB_SYR, LB_D, false, SINGLE, call->uplo, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_her, lblas_cher, LB_HER, LB_C, false, SINGLE, call->uplo, call->n, VALUE(s, 0),
     INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_her, lblas_zher, LB_HER, LB_Z, false, SINGLE, call->uplo, call->n, VALUE(d, 0),
     INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld)
CALL(lblas_her_dev, lblas_ssyr_dev, LB_SYR, LB_S, true, SINGLE, call->uplo, call->n, QUOTIENT(s, 0),
     INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_her_dev, lblas_dsyr_dev, LB_SYR, LB_D, true, SINGLE, call->uplo, call->n, QUOTIENT(d, 0),
     INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_her_dev, lblas_cher_dev, LB_HER, LB_C, true, SINGLE, call->uplo, call->n, QUOTIENT(s, 0),
     INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_her_dev, lblas_zher_dev, LB_HER, LB_Z, true, SINGLE, call->uplo, call->n, QUOTIENT(d, 0),
     INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld)

CALL(lblas_spr, lblas_sspr, LB_SPR, LB_S, false, SINGLE, call->uplo, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_spr, lblas_dspr, LB_SPR, LB_D, false, SINGLE, call->uplo, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1))
CALL(lblas_spr_dev, lblas_sspr_dev, LB_SPR, LB_S, true, SINGLE, call->uplo, call->n, QUOTIENT(s, 0),
     INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_spr_dev, lblas_dspr_dev, LB_SPR, LB_D, true, SINGLE, call->uplo, call->n, QUOTIENT(d, 0),
     INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1))

CALL(lblas_hpr, lblas_sspr, LB_SPR, LB_S, false, SINGLE, call->uplo, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_hpr, lblas_dspr, LB_SPR, LB_D, false, SINGLE, call->uplo, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1))
CALL(lblas_hpr, lblas_chpr, LB_HPR, LB_C, false, SINGLE, call->uplo, call->n, VALUE(s, 0),
     INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1))
CALL(lblas_hpr, lblas_zhpr, LB_HPR, LB_Z, false, SINGLE, call->uplo, call->n, VALUE(d, 0),
     INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1))
CALL(lblas_hpr_dev, lblas_sspr_dev, LB_SPR, LB_S, true, SINGLE, call->uplo, call->n, QUOTIENT(s, 0),
     INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1))
CALL(lblas_hpr_dev, lblas_dspr_dev, LB_SPR, LB_D, true, SINGLE, call->uplo, call->n, QUOTIENT(d, 0),
     INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1))
CALL(lblas_hpr_dev, lblas_chpr_dev, LB_HPR, LB_C, true, SINGLE, call->uplo, call->n, QUOTIENT(s, 0),
     INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1))
CALL(lblas_hpr_dev, lblas_zhpr_dev, LB_HPR, LB_Z, true, SINGLE, call->uplo, call->n, QUOTIENT(d, 0),
     INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1))

CALL(lblas_syr2, lblas_ssyr2, LB_SYR2, LB_S, false, SINGLE, call->uplo, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2),
     call->operand[2].ld)
CALL(lblas_syr2, lblas_dsyr2, LB_SYR2, LB_D, false, SINGLE, call->uplo, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2),
     call->operand[2].ld)
CALL(lblas_syr2, lblas_csyr2, LB_SYR2, LB_C, false, SINGLE, call->uplo, call->n, VALUE(c, 0),
     INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, OUTPUT(c, 2),
     call->operand[2].ld)
CALL(lblas_syr2, lblas_zsyr2, LB_SYR2, LB_Z, false, SINGLE, call->uplo, call->n, VALUE(z, 0),
     INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, OUTPUT(z, 2),
     call->operand[2].ld)
CALL(lblas_syr2_dev, lblas_ssyr2_dev, LB_SYR2, LB_S, true, SINGLE, call->uplo, call->n,
     QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_syr2_dev, lblas_dsyr2_dev, LB_SYR2, LB_D, true, SINGLE, call->uplo, call->n,
     QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_syr2_dev, lblas_csyr2_dev, LB_SYR2, LB_C, true, SINGLE, call->uplo, call->n,
     QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_syr2_dev, lblas_zsyr2_dev, LB_SYR2, LB_Z, true, SINGLE, call->uplo, call->n,
     QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_her2, lblas_ssyr2, LB_SYR2, LB_S, false, SINGLE, call->uplo, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2),
     call->operand[2].ld)
CALL(lblas_her2, lblas_dsyr2, LB_SYR2, LB_D, false, SINGLE, call->uplo, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2),
     call->operand[2].ld)
CALL(lblas_her2, lblas_cher2, LB_HER2, LB_C, false, SINGLE, call->uplo, call->n, VALUE(c, 0),
     INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, OUTPUT(c, 2),
     call->operand[2].ld)
CALL(lblas_her2, lblas_zher2, LB_HER2, LB_Z, false, SINGLE, call->uplo, call->n, VALUE(z, 0),
     INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, OUTPUT(z, 2),
     call->operand[2].ld)
CALL(lblas_her2_dev, lblas_ssyr2_dev, LB_SYR2, LB_S, true, SINGLE, call->uplo, call->n,
     QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_her2_dev, lblas_dsyr2_dev, LB_SYR2, LB_D, true, SINGLE, call->uplo, call->n,
     QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_her2_dev, lblas_cher2_dev, LB_HER2, LB_C, true, SINGLE, call->uplo, call->n,
     QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_her2_dev, lblas_zher2_dev, LB_HER2, LB_Z, true, SINGLE, call->uplo, call->n,
     QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_spr2, lblas_sspr2, LB_SPR2, LB_S, false, SINGLE, call->uplo, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2))
CALL(lblas_spr2, lblas_dspr2, LB_SPR2, LB_D, false, SINGLE, call->uplo, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2))
CALL(lblas_spr2_dev, lblas_sspr2_dev, LB_SPR2, LB_S, true, SINGLE, call->uplo, call->n,
     QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     OUTPUT(s, 2))
CALL(lblas_spr2_dev, lblas_dspr2_dev, LB_SPR2, LB_D, true, SINGLE, call->uplo, call->n,
     QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     OUTPUT(d, 2))

CALL(lblas_hpr2, lblas_sspr2, LB_SPR2, LB_S, false, SINGLE, call->uplo, call->n, VALUE(s, 0),
     INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2))
CALL(lblas_hpr2, lblas_dspr2, LB_SPR2, LB_D, false, SINGLE, call->uplo, call->n, VALUE(d, 0),
     INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2))
CALL(lblas_hpr2, lblas_chpr2, LB_HPR2, LB_C, false, SINGLE, call->uplo, call->n, VALUE(c, 0),
     INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, OUTPUT(c, 2))
CALL(lblas_hpr2, lblas_zhpr2, LB_HPR2, LB_Z, false, SINGLE, call->uplo, call->n, VALUE(z, 0),
     INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, OUTPUT(z, 2))
CALL(lblas_hpr2_dev, lblas_sspr2_dev, LB_SPR2, LB_S, true, SINGLE, call->uplo, call->n,
     QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     OUTPUT(s, 2))
CALL(lblas_hpr2_dev, lblas_dspr2_dev, LB_SPR2, LB_D, true, SINGLE, call->uplo, call->n,
     QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     OUTPUT(d, 2))
CALL(lblas_hpr2_dev, lblas_chpr2_dev, LB_HPR2, LB_C, true, SINGLE, call->uplo, call->n,
     QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     OUTPUT(c, 2))
CALL(lblas_hpr2_dev, lblas_zhpr2_dev, LB_HPR2, LB_Z, true, SINGLE, call->uplo, call->n,
     QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     OUTPUT(z, 2))

CALL(lblas_trmv, lblas_strmv, LB_TRMV, LB_S, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_trmv, lblas_dtrmv, LB_TRMV, LB_D, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_trmv, lblas_ctrmv, LB_TRMV, LB_C, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_trmv, lblas_ztrmv, LB_TRMV, LB_Z, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld)

CALL(lblas_tbmv, lblas_stbmv, LB_TBMV, LB_S, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, call->k, INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_tbmv, lblas_dtbmv, LB_TBMV, LB_D, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, call->k, INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_tbmv, lblas_ctbmv, LB_TBMV, LB_C, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, call->k, INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_tbmv, lblas_ztbmv, LB_TBMV, LB_Z, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, call->k, INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld)

CALL(lblas_tpmv, lblas_stpmv, LB_TPMV, LB_S, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(s, 0), OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_tpmv, lblas_dtpmv, LB_TPMV, LB_D, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(d, 0), OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_tpmv, lblas_ctpmv, LB_TPMV, LB_C, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(c, 0), OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_tpmv, lblas_ztpmv, LB_TPMV, LB_Z, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(z, 0), OUTPUT(z, 1), call->operand[1].ld)

CALL(lblas_trsv, lblas_strsv, LB_TRSV, LB_S, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_trsv, lblas_dtrsv, LB_TRSV, LB_D, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_trsv, lblas_ctrsv, LB_TRSV, LB_C, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_trsv, lblas_ztrsv, LB_TRSV, LB_Z, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld)

CALL(lblas_tbsv, lblas_stbsv, LB_TBSV, LB_S, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, call->k, INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_tbsv, lblas_dtbsv, LB_TBSV, LB_D, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, call->k, INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_tbsv, lblas_ctbsv, LB_TBSV, LB_C, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, call->k, INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_tbsv, lblas_ztbsv, LB_TBSV, LB_Z, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, call->k, INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1), call->operand[1].ld)

CALL(lblas_tpsv, lblas_stpsv, LB_TPSV, LB_S, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(s, 0), OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_tpsv, lblas_dtpsv, LB_TPSV, LB_D, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(d, 0), OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_tpsv, lblas_ctpsv, LB_TPSV, LB_C, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(c, 0), OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_tpsv, lblas_ztpsv, LB_TPSV, LB_Z, false, SINGLE, call->uplo, call->trans, call->diag,
     call->n, INPUT(z, 0), OUTPUT(z, 1), call->operand[1].ld)

CALL(lblas_gemm, lblas_sgemm, LB_GEMM, LB_S, false, SINGLE, call->transa, call->transb, call->m,
     call->n, call->k, VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1),
     call->operand[1].ld, VALUE(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_gemm, lblas_dgemm, LB_GEMM, LB_D, false, SINGLE, call->transa, call->transb, call->m,
     call->n, call->k, VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1),
     call->operand[1].ld, VALUE(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_gemm, lblas_cgemm, LB_GEMM, LB_C, false, SINGLE, call->transa, call->transb, call->m,
     call->n, call->k, VALUE(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1),
     call->operand[1].ld, VALUE(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_gemm, lblas_zgemm, LB_GEMM, LB_Z, false, SINGLE, call->transa, call->transb, call->m,
     call->n, call->k, VALUE(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1),
     call->operand[1].ld, VALUE(z, 1), OUTPUT(z, 2), call->operand[2].ld)
CALL(lblas_gemm_dev, lblas_sgemm_dev, LB_GEMM, LB_S, true, SINGLE, call->transa, call->transb,
     call->m, call->n, call->k, QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1),
     call->operand[1].ld, QUOTIENT(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_gemm_dev, lblas_dgemm_dev, LB_GEMM, LB_D, true, SINGLE, call->transa, call->transb,
     call->m, call->n, call->k, QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1),
     call->operand[1].ld, QUOTIENT(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_gemm_dev, lblas_cgemm_dev, LB_GEMM, LB_C, true, SINGLE, call->transa, call->transb,
     call->m, call->n, call->k, QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1),
     call->operand[1].ld, QUOTIENT(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_gemm_dev, lblas_zgemm_dev, LB_GEMM, LB_Z, true, SINGLE, call->transa, call->transb,
     call->m, call->n, call->k, QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1),
     call->operand[1].ld, QUOTIENT(z, 1), OUTPUT(z, 2), call->operand[2].ld)
CALL(lblas_gemm_strided_batched, lblas_sgemm_strided_batched, LB_GEMM, LB_S, false, STRIDED,
     call->transa, call->transb, call->m, call->n, call->k, VALUE(s, 0), INPUT(s, 0),
     call->operand[0].ld, batch->stride[0], INPUT(s, 1), call->operand[1].ld, batch->stride[1],
     VALUE(s, 1), OUTPUT(s, 2), call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemm_strided_batched, lblas_dgemm_strided_batched, LB_GEMM, LB_D, false, STRIDED,
     call->transa, call->transb, call->m, call->n, call->k, VALUE(d, 0), INPUT(d, 0),
     call->operand[0].ld, batch->stride[0], INPUT(d, 1), call->operand[1].ld, batch->stride[1],
     VALUE(d, 1), OUTPUT(d, 2), call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemm_strided_batched, lblas_cgemm_strided_batched, LB_GEMM, LB_C, false, STRIDED,
     call->transa, call->transb, call->m, call->n, call->k, VALUE(c, 0), INPUT(c, 0),
     call->operand[0].ld, batch->stride[0], INPUT(c, 1), call->operand[1].ld, batch->stride[1],
     VALUE(c, 1), OUTPUT(c, 2), call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemm_strided_batched, lblas_zgemm_strided_batched, LB_GEMM, LB_Z, false, STRIDED,
     call->transa, call->transb, call->m, call->n, call->k, VALUE(z, 0), INPUT(z, 0),
     call->operand[0].ld, batch->stride[0], INPUT(z, 1), call->operand[1].ld, batch->stride[1],
     VALUE(z, 1), OUTPUT(z, 2), call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemm_strided_batched_dev, lblas_sgemm_strided_batched_dev, LB_GEMM, LB_S, true, STRIDED,
     call->transa, call->transb, call->m, call->n, call->k, QUOTIENT(s, 0), INPUT(s, 0),
     call->operand[0].ld, batch->stride[0], INPUT(s, 1), call->operand[1].ld, batch->stride[1],
     QUOTIENT(s, 1), OUTPUT(s, 2), call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemm_strided_batched_dev, lblas_dgemm_strided_batched_dev, LB_GEMM, LB_D, true, STRIDED,
     call->transa, call->transb, call->m, call->n, call->k, QUOTIENT(d, 0), INPUT(d, 0),
     call->operand[0].ld, batch->stride[0], INPUT(d, 1), call->operand[1].ld, batch->stride[1],
     QUOTIENT(d, 1), OUTPUT(d, 2), call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemm_strided_batched_dev, lblas_cgemm_strided_batched_dev, LB_GEMM, LB_C, true, STRIDED,
     call->transa, call->transb, call->m, call->n, call->k, QUOTIENT(c, 0), INPUT(c, 0),
     call->operand[0].ld, batch->stride[0], INPUT(c, 1), call->operand[1].ld, batch->stride[1],
     QUOTIENT(c, 1), OUTPUT(c, 2), call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemm_strided_batched_dev, lblas_zgemm_strided_batched_dev, LB_GEMM, LB_Z, true, STRIDED,
     call->transa, call->transb, call->m, call->n, call->k, QUOTIENT(z, 0), INPUT(z, 0),
     call->operand[0].ld, batch->stride[0], INPUT(z, 1), call->operand[1].ld, batch->stride[1],
     QUOTIENT(z, 1), OUTPUT(z, 2), call->operand[2].ld, batch->stride[2], batch->count)
CALL(lblas_gemm_batched, lblas_sgemm_batched, LB_GEMM, LB_S, false, POINTERS, call->transa,
     call->transb, call->m, call->n, call->k, VALUE(s, 0), INPUTS(s, 0), call->operand[0].ld,
     INPUTS(s, 1), call->operand[1].ld, VALUE(s, 1), OUTPUTS(s, 2), call->operand[2].ld,
     batch->count)
CALL(lblas_gemm_batched, lblas_dgemm_batched, LB_GEMM, LB_D, false, POINTERS, call->transa,
     call->transb, call->m, call->n, call->k, VALUE(d, 0), INPUTS(d, 0), call->operand[0].ld,
     INPUTS(d, 1), call->operand[1].ld, VALUE(d, 1), OUTPUTS(d, 2), call->operand[2].ld,
     batch->count)
CALL(lblas_gemm_batched, lblas_cgemm_batched, LB_GEMM, LB_C, false, POINTERS, call->transa,
     call->transb, call->m, call->n, call->k, VALUE(c, 0), INPUTS(c, 0), call->operand[0].ld,
     INPUTS(c, 1), call->operand[1].ld, VALUE(c, 1), OUTPUTS(c, 2), call->operand[2].ld,
     batch->count)
CALL(lblas_gemm_batched, lblas_zgemm_batched, LB_GEMM, LB_Z, false, POINTERS, call->transa,
     call->transb, call->m, call->n, call->k, VALUE(z, 0), INPUTS(z, 0), call->operand[0].ld,
     INPUTS(z, 1), call->operand[1].ld, VALUE(z, 1), OUTPUTS(z, 2), call->operand[2].ld,
     batch->count)
CALL(lblas_gemm_batched_dev, lblas_sgemm_batched_dev, LB_GEMM, LB_S, true, POINTERS, call->transa,
     call->transb, call->m, call->n, call->k, QUOTIENT(s, 0), INPUTS(s, 0), call->operand[0].ld,
     INPUTS(s, 1), call->operand[1].ld, QUOTIENT(s, 1), OUTPUTS(s, 2), call->operand[2].ld,
     batch->count)
CALL(lblas_gemm_batched_dev, lblas_dgemm_batched_dev, LB_GEMM, LB_D, true, POINTERS, call->transa,
     call->transb, call->m, call->n, call->k, QUOTIENT(d, 0), INPUTS(d, 0), call->operand[0].ld,
     INPUTS(d, 1), call->operand[1].ld, QUOTIENT(d, 1), OUTPUTS(d, 2), call->operand[2].ld,
     batch->count)
CALL(lblas_gemm_batched_dev, lblas_cgemm_batched_dev, LB_GEMM, LB_C, true, POINTERS, call->transa,
     call->transb, call->m, call->n, call->k, QUOTIENT(c, 0), INPUTS(c, 0), call->operand[0].ld,
     INPUTS(c, 1), call->operand[1].ld, QUOTIENT(c, 1), OUTPUTS(c, 2), call->operand[2].ld,
     batch->count)
CALL(lblas_gemm_batched_dev, lblas_zgemm_batched_dev, LB_GEMM, LB_Z, true, POINTERS, call->transa,
     call->transb, call->m, call->n, call->k, QUOTIENT(z, 0), INPUTS(z, 0), call->operand[0].ld,
     INPUTS(z, 1), call->operand[1].ld, QUOTIENT(z, 1), OUTPUTS(z, 2), call->operand[2].ld,
     batch->count)
LIST(lblas_gemm_grouped, lblas_sgemm_grouped, LB_GEMM, LB_S, PROBLEM(gemm, sgemm, s), call->transa,
     call->transb, call->m, call->n, call->k, VALUE(s, 0), INPUT(s, 0), call->operand[0].ld,
     INPUT(s, 1), call->operand[1].ld, VALUE(s, 1), OUTPUT(s, 2), call->operand[2].ld)
LIST(lblas_gemm_grouped, lblas_dgemm_grouped, LB_GEMM, LB_D, PROBLEM(gemm, dgemm, d), call->transa,
     call->transb, call->m, call->n, call->k, VALUE(d, 0), INPUT(d, 0), call->operand[0].ld,
     INPUT(d, 1), call->operand[1].ld, VALUE(d, 1), OUTPUT(d, 2), call->operand[2].ld)
LIST(lblas_gemm_grouped, lblas_cgemm_grouped, LB_GEMM, LB_C, PROBLEM(gemm, cgemm, c), call->transa,
     call->transb, call->m, call->n, call->k, VALUE(c, 0), INPUT(c, 0), call->operand[0].ld,
     INPUT(c, 1), call->operand[1].ld, VALUE(c, 1), OUTPUT(c, 2), call->operand[2].ld)
LIST(lblas_gemm_grouped, lblas_zgemm_grouped, LB_GEMM, LB_Z, PROBLEM(gemm, zgemm, z), call->transa,
     call->transb, call->m, call->n, call->k, VALUE(z, 0), INPUT(z, 0), call->operand[0].ld,
     INPUT(z, 1), call->operand[1].ld, VALUE(z, 1), OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_symm, lblas_ssymm, LB_SYMM, LB_S, false, SINGLE, call->side, call->uplo, call->m,
     call->n, VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     VALUE(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_symm, lblas_dsymm, LB_SYMM, LB_D, false, SINGLE, call->side, call->uplo, call->m,
     call->n, VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     VALUE(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_symm, lblas_csymm, LB_SYMM, LB_C, false, SINGLE, call->side, call->uplo, call->m,
     call->n, VALUE(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     VALUE(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_symm, lblas_zsymm, LB_SYMM, LB_Z, false, SINGLE, call->side, call->uplo, call->m,
     call->n, VALUE(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     VALUE(z, 1), OUTPUT(z, 2), call->operand[2].ld)
CALL(lblas_symm_dev, lblas_ssymm_dev, LB_SYMM, LB_S, true, SINGLE, call->side, call->uplo, call->m,
     call->n, QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     QUOTIENT(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_symm_dev, lblas_dsymm_dev, LB_SYMM, LB_D, true, SINGLE, call->side, call->uplo, call->m,
     call->n, QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     QUOTIENT(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_symm_dev, lblas_csymm_dev, LB_SYMM, LB_C, true, SINGLE, call->side, call->uplo, call->m,
     call->n, QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     QUOTIENT(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_symm_dev, lblas_zsymm_dev, LB_SYMM, LB_Z, true, SINGLE, call->side, call->uplo, call->m,
     call->n, QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     QUOTIENT(z, 1), OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_hemm, lblas_ssymm, LB_SYMM, LB_S, false, SINGLE, call->side, call->uplo, call->m,
     call->n, VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     VALUE(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_hemm, lblas_dsymm, LB_SYMM, LB_D, false, SINGLE, call->side, call->uplo, call->m,
     call->n, VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     VALUE(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_hemm, lblas_chemm, LB_HEMM, LB_C, false, SINGLE, call->side, call->uplo, call->m,
     call->n, VALUE(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     VALUE(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_hemm, lblas_zhemm, LB_HEMM, LB_Z, false, SINGLE, call->side, call->uplo, call->m,
     call->n, VALUE(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     VALUE(z, 1), OUTPUT(z, 2), call->operand[2].ld)
CALL(lblas_hemm_dev, lblas_ssymm_dev, LB_SYMM, LB_S, true, SINGLE, call->side, call->uplo, call->m,
     call->n, QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     QUOTIENT(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_hemm_dev, lblas_dsymm_dev, LB_SYMM, LB_D, true, SINGLE, call->side, call->uplo, call->m,
     call->n, QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     QUOTIENT(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_hemm_dev, lblas_chemm_dev, LB_HEMM, LB_C, true, SINGLE, call->side, call->uplo, call->m,
     call->n, QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     QUOTIENT(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_hemm_dev, lblas_zhemm_dev, LB_HEMM, LB_Z, true, SINGLE, call->side, call->uplo, call->m,
     call->n, QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     QUOTIENT(z, 1), OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_syrk, lblas_ssyrk, LB_SYRK, LB_S, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, VALUE(s, 1), OUTPUT(s, 1),
     call->operand[1].ld)
CALL(lblas_syrk, lblas_dsyrk, LB_SYRK, LB_D, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, VALUE(d, 1), OUTPUT(d, 1),
     call->operand[1].ld)
CALL(lblas_syrk, lblas_csyrk, LB_SYRK, LB_C, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(c, 0), INPUT(c, 0), call->operand[0].ld, VALUE(c, 1), OUTPUT(c, 1),
     call->operand[1].ld)
CALL(lblas_syrk, lblas_zsyrk, LB_SYRK, LB_Z, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(z, 0), INPUT(z, 0), call->operand[0].ld, VALUE(z, 1), OUTPUT(z, 1),
     call->operand[1].ld)
CALL(lblas_syrk_dev, lblas_ssyrk_dev, LB_SYRK, LB_S, true, SINGLE, call->uplo, call->trans, call->n,
     call->k, QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, QUOTIENT(s, 1), OUTPUT(s, 1),
     call->operand[1].ld)
CALL(lblas_syrk_dev, lblas_dsyrk_dev, LB_SYRK, LB_D, true, SINGLE, call->uplo, call->trans, call->n,
     call->k, QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, QUOTIENT(d, 1), OUTPUT(d, 1),
     call->operand[1].ld)
CALL(lblas_syrk_dev, lblas_csyrk_dev, LB_SYRK, LB_C, true, SINGLE, call->uplo, call->trans, call->n,
     call->k, QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, QUOTIENT(c, 1), OUTPUT(c, 1),
     call->operand[1].ld)
CALL(lblas_syrk_dev, lblas_zsyrk_dev, LB_SYRK, LB_Z, true, SINGLE, call->uplo, call->trans, call->n,
     call->k, QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, QUOTIENT(z, 1), OUTPUT(z, 1),
     call->operand[1].ld)

CALL(lblas_herk, lblas_ssyrk, LB_SYRK, LB_S, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, VALUE(s, 1), OUTPUT(s, 1),
     call->operand[1].ld)
CALL(lblas_herk, lblas_dsyrk, LB_SYRK, LB_D, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, VALUE(d, 1), OUTPUT(d, 1),
     call->operand[1].ld)
CALL(lblas_herk, lblas_cherk, LB_HERK, LB_C, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(s, 0), INPUT(c, 0), call->operand[0].ld, VALUE(s, 1), OUTPUT(c, 1),
     call->operand[1].ld)
CALL(lblas_herk, lblas_zherk, LB_HERK, LB_Z, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(d, 0), INPUT(z, 0), call->operand[0].ld, VALUE(d, 1), OUTPUT(z, 1),
     call->operand[1].ld)
CALL(lblas_herk_dev, lblas_ssyrk_dev, LB_SYRK, LB_S, true, SINGLE, call->uplo, call->trans, call->n,
     call->k, QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, QUOTIENT(s, 1), OUTPUT(s, 1),
     call->operand[1].ld)
CALL(lblas_herk_dev, lblas_dsyrk_dev, LB_SYRK, LB_D, true, SINGLE, call->uplo, call->trans, call->n,
     call->k, QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, QUOTIENT(d, 1), OUTPUT(d, 1),
     call->operand[1].ld)
CALL(lblas_herk_dev, lblas_cherk_dev, LB_HERK, LB_C, true, SINGLE, call->uplo, call->trans, call->n,
     call->k, QUOTIENT(s, 0), INPUT(c, 0), call->operand[0].ld, QUOTIENT(s, 1), OUTPUT(c, 1),
     call->operand[1].ld)
CALL(lblas_herk_dev, lblas_zherk_dev, LB_HERK, LB_Z, true, SINGLE, call->uplo, call->trans, call->n,
     call->k, QUOTIENT(d, 0), INPUT(z, 0), call->operand[0].ld, QUOTIENT(d, 1), OUTPUT(z, 1),
     call->operand[1].ld)

CALL(lblas_syr2k, lblas_ssyr2k, LB_SYR2K, LB_S, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     VALUE(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_syr2k, lblas_dsyr2k, LB_SYR2K, LB_D, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     VALUE(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_syr2k, lblas_csyr2k, LB_SYR2K, LB_C, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     VALUE(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_syr2k, lblas_zsyr2k, LB_SYR2K, LB_Z, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     VALUE(z, 1), OUTPUT(z, 2), call->operand[2].ld)
CALL(lblas_syr2k_dev, lblas_ssyr2k_dev, LB_SYR2K, LB_S, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1),
     call->operand[1].ld, QUOTIENT(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_syr2k_dev, lblas_dsyr2k_dev, LB_SYR2K, LB_D, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1),
     call->operand[1].ld, QUOTIENT(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_syr2k_dev, lblas_csyr2k_dev, LB_SYR2K, LB_C, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1),
     call->operand[1].ld, QUOTIENT(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_syr2k_dev, lblas_zsyr2k_dev, LB_SYR2K, LB_Z, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1),
     call->operand[1].ld, QUOTIENT(z, 1), OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_her2k, lblas_ssyr2k, LB_SYR2K, LB_S, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     VALUE(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_her2k, lblas_dsyr2k, LB_SYR2K, LB_D, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     VALUE(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_her2k, lblas_cher2k, LB_HER2K, LB_C, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     VALUE(s, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_her2k, lblas_zher2k, LB_HER2K, LB_Z, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     VALUE(d, 1), OUTPUT(z, 2), call->operand[2].ld)
CALL(lblas_her2k_dev, lblas_ssyr2k_dev, LB_SYR2K, LB_S, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1),
     call->operand[1].ld, QUOTIENT(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_her2k_dev, lblas_dsyr2k_dev, LB_SYR2K, LB_D, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1),
     call->operand[1].ld, QUOTIENT(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_her2k_dev, lblas_cher2k_dev, LB_HER2K, LB_C, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1),
     call->operand[1].ld, QUOTIENT(s, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_her2k_dev, lblas_zher2k_dev, LB_HER2K, LB_Z, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1),
     call->operand[1].ld, QUOTIENT(d, 1), OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_syrkx, lblas_ssyrkx, LB_SYRKX, LB_S, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     VALUE(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_syrkx, lblas_dsyrkx, LB_SYRKX, LB_D, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     VALUE(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_syrkx, lblas_csyrkx, LB_SYRKX, LB_C, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     VALUE(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_syrkx, lblas_zsyrkx, LB_SYRKX, LB_Z, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     VALUE(z, 1), OUTPUT(z, 2), call->operand[2].ld)
CALL(lblas_syrkx_dev, lblas_ssyrkx_dev, LB_SYRKX, LB_S, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1),
     call->operand[1].ld, QUOTIENT(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_syrkx_dev, lblas_dsyrkx_dev, LB_SYRKX, LB_D, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1),
     call->operand[1].ld, QUOTIENT(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_syrkx_dev, lblas_csyrkx_dev, LB_SYRKX, LB_C, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1),
     call->operand[1].ld, QUOTIENT(c, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_syrkx_dev, lblas_zsyrkx_dev, LB_SYRKX, LB_Z, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1),
     call->operand[1].ld, QUOTIENT(z, 1), OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_herkx, lblas_ssyrkx, LB_SYRKX, LB_S, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld,
     VALUE(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_herkx, lblas_dsyrkx, LB_SYRKX, LB_D, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld,
     VALUE(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_herkx, lblas_cherkx, LB_HERKX, LB_C, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld,
     VALUE(s, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_herkx, lblas_zherkx, LB_HERKX, LB_Z, false, SINGLE, call->uplo, call->trans, call->n,
     call->k, VALUE(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld,
     VALUE(d, 1), OUTPUT(z, 2), call->operand[2].ld)
CALL(lblas_herkx_dev, lblas_ssyrkx_dev, LB_SYRKX, LB_S, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1),
     call->operand[1].ld, QUOTIENT(s, 1), OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_herkx_dev, lblas_dsyrkx_dev, LB_SYRKX, LB_D, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1),
     call->operand[1].ld, QUOTIENT(d, 1), OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_herkx_dev, lblas_cherkx_dev, LB_HERKX, LB_C, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1),
     call->operand[1].ld, QUOTIENT(s, 1), OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_herkx_dev, lblas_zherkx_dev, LB_HERKX, LB_Z, true, SINGLE, call->uplo, call->trans,
     call->n, call->k, QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1),
     call->operand[1].ld, QUOTIENT(d, 1), OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_trmm, lblas_strmm, LB_TRMM, LB_S, false, SINGLE, call->side, call->uplo, call->trans,
     call->diag, call->m, call->n, VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, INPUT(s, 1),
     call->operand[1].ld, OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_trmm, lblas_dtrmm, LB_TRMM, LB_D, false, SINGLE, call->side, call->uplo, call->trans,
     call->diag, call->m, call->n, VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, INPUT(d, 1),
     call->operand[1].ld, OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_trmm, lblas_ctrmm, LB_TRMM, LB_C, false, SINGLE, call->side, call->uplo, call->trans,
     call->diag, call->m, call->n, VALUE(c, 0), INPUT(c, 0), call->operand[0].ld, INPUT(c, 1),
     call->operand[1].ld, OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_trmm, lblas_ztrmm, LB_TRMM, LB_Z, false, SINGLE, call->side, call->uplo, call->trans,
     call->diag, call->m, call->n, VALUE(z, 0), INPUT(z, 0), call->operand[0].ld, INPUT(z, 1),
     call->operand[1].ld, OUTPUT(z, 2), call->operand[2].ld)
CALL(lblas_trmm_dev, lblas_strmm_dev, LB_TRMM, LB_S, true, SINGLE, call->side, call->uplo,
     call->trans, call->diag, call->m, call->n, QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld,
     INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_trmm_dev, lblas_dtrmm_dev, LB_TRMM, LB_D, true, SINGLE, call->side, call->uplo,
     call->trans, call->diag, call->m, call->n, QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld,
     INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_trmm_dev, lblas_ctrmm_dev, LB_TRMM, LB_C, true, SINGLE, call->side, call->uplo,
     call->trans, call->diag, call->m, call->n, QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld,
     INPUT(c, 1), call->operand[1].ld, OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_trmm_dev, lblas_ztrmm_dev, LB_TRMM, LB_Z, true, SINGLE, call->side, call->uplo,
     call->trans, call->diag, call->m, call->n, QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld,
     INPUT(z, 1), call->operand[1].ld, OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_trsm, lblas_strsm, LB_TRSM, LB_S, false, SINGLE, call->side, call->uplo, call->trans,
     call->diag, call->m, call->n, VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, OUTPUT(s, 1),
     call->operand[1].ld)
CALL(lblas_trsm, lblas_dtrsm, LB_TRSM, LB_D, false, SINGLE, call->side, call->uplo, call->trans,
     call->diag, call->m, call->n, VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, OUTPUT(d, 1),
     call->operand[1].ld)
CALL(lblas_trsm, lblas_ctrsm, LB_TRSM, LB_C, false, SINGLE, call->side, call->uplo, call->trans,
     call->diag, call->m, call->n, VALUE(c, 0), INPUT(c, 0), call->operand[0].ld, OUTPUT(c, 1),
     call->operand[1].ld)
CALL(lblas_trsm, lblas_ztrsm, LB_TRSM, LB_Z, false, SINGLE, call->side, call->uplo, call->trans,
     call->diag, call->m, call->n, VALUE(z, 0), INPUT(z, 0), call->operand[0].ld, OUTPUT(z, 1),
     call->operand[1].ld)
CALL(lblas_trsm_dev, lblas_strsm_dev, LB_TRSM, LB_S, true, SINGLE, call->side, call->uplo,
     call->trans, call->diag, call->m, call->n, QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld,
     OUTPUT(s, 1), call->operand[1].ld)
CALL(lblas_trsm_dev, lblas_dtrsm_dev, LB_TRSM, LB_D, true, SINGLE, call->side, call->uplo,
     call->trans, call->diag, call->m, call->n, QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld,
     OUTPUT(d, 1), call->operand[1].ld)
CALL(lblas_trsm_dev, lblas_ctrsm_dev, LB_TRSM, LB_C, true, SINGLE, call->side, call->uplo,
     call->trans, call->diag, call->m, call->n, QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld,
     OUTPUT(c, 1), call->operand[1].ld)
CALL(lblas_trsm_dev, lblas_ztrsm_dev, LB_TRSM, LB_Z, true, SINGLE, call->side, call->uplo,
     call->trans, call->diag, call->m, call->n, QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld,
     OUTPUT(z, 1), call->operand[1].ld)
CALL(lblas_trsm_strided_batched, lblas_strsm_strided_batched, LB_TRSM, LB_S, false, STRIDED,
     call->side, call->uplo, call->trans, call->diag, call->m, call->n, VALUE(s, 0), INPUT(s, 0),
     call->operand[0].ld, batch->stride[0], OUTPUT(s, 1), call->operand[1].ld, batch->stride[1],
     batch->count)
CALL(lblas_trsm_strided_batched, lblas_dtrsm_strided_batched, LB_TRSM, LB_D, false, STRIDED,
     call->side, call->uplo, call->trans, call->diag, call->m, call->n, VALUE(d, 0), INPUT(d, 0),
     call->operand[0].ld, batch->stride[0], OUTPUT(d, 1), call->operand[1].ld, batch->stride[1],
     batch->count)
CALL(lblas_trsm_strided_batched, lblas_ctrsm_strided_batched, LB_TRSM, LB_C, false, STRIDED,
     call->side, call->uplo, call->trans, call->diag, call->m, call->n, VALUE(c, 0), INPUT(c, 0),
     call->operand[0].ld, batch->stride[0], OUTPUT(c, 1), call->operand[1].ld, batch->stride[1],
     batch->count)
CALL(lblas_trsm_strided_batched, lblas_ztrsm_strided_batched, LB_TRSM, LB_Z, false, STRIDED,
     call->side, call->uplo, call->trans, call->diag, call->m, call->n, VALUE(z, 0), INPUT(z, 0),
     call->operand[0].ld, batch->stride[0], OUTPUT(z, 1), call->operand[1].ld, batch->stride[1],
     batch->count)
CALL(lblas_trsm_strided_batched_dev, lblas_strsm_strided_batched_dev, LB_TRSM, LB_S, true, STRIDED,
     call->side, call->uplo, call->trans, call->diag, call->m, call->n, QUOTIENT(s, 0), INPUT(s, 0),
     call->operand[0].ld, batch->stride[0], OUTPUT(s, 1), call->operand[1].ld, batch->stride[1],
     batch->count)
CALL(lblas_trsm_strided_batched_dev, lblas_dtrsm_strided_batched_dev, LB_TRSM, LB_D, true, STRIDED,
     call->side, call->uplo, call->trans, call->diag, call->m, call->n, QUOTIENT(d, 0), INPUT(d, 0),
     call->operand[0].ld, batch->stride[0], OUTPUT(d, 1), call->operand[1].ld, batch->stride[1],
     batch->count)
CALL(lblas_trsm_strided_batched_dev, lblas_ctrsm_strided_batched_dev, LB_TRSM, LB_C, true, STRIDED,
     call->side, call->uplo, call->trans, call->diag, call->m, call->n, QUOTIENT(c, 0), INPUT(c, 0),
     call->operand[0].ld, batch->stride[0], OUTPUT(c, 1), call->operand[1].ld, batch->stride[1],
     batch->count)
CALL(lblas_trsm_strided_batched_dev, lblas_ztrsm_strided_batched_dev, LB_TRSM, LB_Z, true, STRIDED,
     call->side, call->uplo, call->trans, call->diag, call->m, call->n, QUOTIENT(z, 0), INPUT(z, 0),
     call->operand[0].ld, batch->stride[0], OUTPUT(z, 1), call->operand[1].ld, batch->stride[1],
     batch->count)
CALL(lblas_trsm_batched, lblas_strsm_batched, LB_TRSM, LB_S, false, POINTERS, call->side,
     call->uplo, call->trans, call->diag, call->m, call->n, VALUE(s, 0), INPUTS(s, 0),
     call->operand[0].ld, OUTPUTS(s, 1), call->operand[1].ld, batch->count)
CALL(lblas_trsm_batched, lblas_dtrsm_batched, LB_TRSM, LB_D, false, POINTERS, call->side,
     call->uplo, call->trans, call->diag, call->m, call->n, VALUE(d, 0), INPUTS(d, 0),
     call->operand[0].ld, OUTPUTS(d, 1), call->operand[1].ld, batch->count)
CALL(lblas_trsm_batched, lblas_ctrsm_batched, LB_TRSM, LB_C, false, POINTERS, call->side,
     call->uplo, call->trans, call->diag, call->m, call->n, VALUE(c, 0), INPUTS(c, 0),
     call->operand[0].ld, OUTPUTS(c, 1), call->operand[1].ld, batch->count)
CALL(lblas_trsm_batched, lblas_ztrsm_batched, LB_TRSM, LB_Z, false, POINTERS, call->side,
     call->uplo, call->trans, call->diag, call->m, call->n, VALUE(z, 0), INPUTS(z, 0),
     call->operand[0].ld, OUTPUTS(z, 1), call->operand[1].ld, batch->count)
CALL(lblas_trsm_batched_dev, lblas_strsm_batched_dev, LB_TRSM, LB_S, true, POINTERS, call->side,
     call->uplo, call->trans, call->diag, call->m, call->n, QUOTIENT(s, 0), INPUTS(s, 0),
     call->operand[0].ld, OUTPUTS(s, 1), call->operand[1].ld, batch->count)
CALL(lblas_trsm_batched_dev, lblas_dtrsm_batched_dev, LB_TRSM, LB_D, true, POINTERS, call->side,
     call->uplo, call->trans, call->diag, call->m, call->n, QUOTIENT(d, 0), INPUTS(d, 0),
     call->operand[0].ld, OUTPUTS(d, 1), call->operand[1].ld, batch->count)
CALL(lblas_trsm_batched_dev, lblas_ctrsm_batched_dev, LB_TRSM, LB_C, true, POINTERS, call->side,
     call->uplo, call->trans, call->diag, call->m, call->n, QUOTIENT(c, 0), INPUTS(c, 0),
     call->operand[0].ld, OUTPUTS(c, 1), call->operand[1].ld, batch->count)
CALL(lblas_trsm_batched_dev, lblas_ztrsm_batched_dev, LB_TRSM, LB_Z, true, POINTERS, call->side,
     call->uplo, call->trans, call->diag, call->m, call->n, QUOTIENT(z, 0), INPUTS(z, 0),
     call->operand[0].ld, OUTPUTS(z, 1), call->operand[1].ld, batch->count)

CALL(lblas_geam, lblas_sgeam, LB_GEAM, LB_S, false, SINGLE, call->transa, call->transb, call->m,
     call->n, VALUE(s, 0), INPUT(s, 0), call->operand[0].ld, VALUE(s, 1), INPUT(s, 1),
     call->operand[1].ld, OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_geam, lblas_dgeam, LB_GEAM, LB_D, false, SINGLE, call->transa, call->transb, call->m,
     call->n, VALUE(d, 0), INPUT(d, 0), call->operand[0].ld, VALUE(d, 1), INPUT(d, 1),
     call->operand[1].ld, OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_geam, lblas_cgeam, LB_GEAM, LB_C, false, SINGLE, call->transa, call->transb, call->m,
     call->n, VALUE(c, 0), INPUT(c, 0), call->operand[0].ld, VALUE(c, 1), INPUT(c, 1),
     call->operand[1].ld, OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_geam, lblas_zgeam, LB_GEAM, LB_Z, false, SINGLE, call->transa, call->transb, call->m,
     call->n, VALUE(z, 0), INPUT(z, 0), call->operand[0].ld, VALUE(z, 1), INPUT(z, 1),
     call->operand[1].ld, OUTPUT(z, 2), call->operand[2].ld)
CALL(lblas_geam_dev, lblas_sgeam_dev, LB_GEAM, LB_S, true, SINGLE, call->transa, call->transb,
     call->m, call->n, QUOTIENT(s, 0), INPUT(s, 0), call->operand[0].ld, QUOTIENT(s, 1),
     INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2), call->operand[2].ld)
CALL(lblas_geam_dev, lblas_dgeam_dev, LB_GEAM, LB_D, true, SINGLE, call->transa, call->transb,
     call->m, call->n, QUOTIENT(d, 0), INPUT(d, 0), call->operand[0].ld, QUOTIENT(d, 1),
     INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2), call->operand[2].ld)
CALL(lblas_geam_dev, lblas_cgeam_dev, LB_GEAM, LB_C, true, SINGLE, call->transa, call->transb,
     call->m, call->n, QUOTIENT(c, 0), INPUT(c, 0), call->operand[0].ld, QUOTIENT(c, 1),
     INPUT(c, 1), call->operand[1].ld, OUTPUT(c, 2), call->operand[2].ld)
CALL(lblas_geam_dev, lblas_zgeam_dev, LB_GEAM, LB_Z, true, SINGLE, call->transa, call->transb,
     call->m, call->n, QUOTIENT(z, 0), INPUT(z, 0), call->operand[0].ld, QUOTIENT(z, 1),
     INPUT(z, 1), call->operand[1].ld, OUTPUT(z, 2), call->operand[2].ld)

CALL(lblas_dgmm, lblas_sdgmm, LB_DGMM, LB_S, false, SINGLE, call->side, call->m, call->n,
     INPUT(s, 0), call->operand[0].ld, INPUT(s, 1), call->operand[1].ld, OUTPUT(s, 2),
     call->operand[2].ld)
CALL(lblas_dgmm, lblas_ddgmm, LB_DGMM, LB_D, false, SINGLE, call->side, call->m, call->n,
     INPUT(d, 0), call->operand[0].ld, INPUT(d, 1), call->operand[1].ld, OUTPUT(d, 2),
     call->operand[2].ld)
CALL(lblas_dgmm, lblas_cdgmm, LB_DGMM, LB_C, false, SINGLE, call->side, call->m, call->n,
     INPUT(c, 0), call->operand[0].ld, INPUT(c, 1), call->operand[1].ld, OUTPUT(c, 2),
     call->operand[2].ld)
CALL(lblas_dgmm, lblas_zdgmm, LB_DGMM, LB_Z, false, SINGLE, call->side, call->m, call->n,
     INPUT(z, 0), call->operand[0].ld, INPUT(z, 1), call->operand[1].ld, OUTPUT(z, 2),
     call->operand[2].ld)
