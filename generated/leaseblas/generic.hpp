/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */

/* The generic forms for C++, and the named complex functions for C++'s complex types. They are
 * macros so that a function's name still gives its address, and so that those not used cost the
 * compiler nothing. */
#ifndef LEASEBLAS_GENERIC_HPP
#define LEASEBLAS_GENERIC_HPP

#include <leaseblas/batches.h>
#include <leaseblas/choose.hpp>
#include <leaseblas/routines.h>

/* Index, from 1, of the first NaN or else the first largest |re| + |im|; 0 if n is 0. */
#define lblas_iamax(...) \
    LBLAS_AMONG(lblas_isamax, lblas_idamax, lblas_icamax, lblas_izamax)(__VA_ARGS__)
#define lblas_icamax(...) LBLAS_AMONG(lblas_icamax)(__VA_ARGS__)
#define lblas_izamax(...) LBLAS_AMONG(lblas_izamax)(__VA_ARGS__)
#define lblas_iamax_dev(...) \
    LBLAS_AMONG(lblas_isamax_dev, lblas_idamax_dev, lblas_icamax_dev, \
                lblas_izamax_dev)(__VA_ARGS__)
#define lblas_icamax_dev(...) LBLAS_AMONG(lblas_icamax_dev)(__VA_ARGS__)
#define lblas_izamax_dev(...) LBLAS_AMONG(lblas_izamax_dev)(__VA_ARGS__)

/* Index, from 1, of the first NaN or else the first smallest |re| + |im|; 0 if n is 0. */
#define lblas_iamin(...) \
    LBLAS_AMONG(lblas_isamin, lblas_idamin, lblas_icamin, lblas_izamin)(__VA_ARGS__)
#define lblas_icamin(...) LBLAS_AMONG(lblas_icamin)(__VA_ARGS__)
#define lblas_izamin(...) LBLAS_AMONG(lblas_izamin)(__VA_ARGS__)
#define lblas_iamin_dev(...) \
    LBLAS_AMONG(lblas_isamin_dev, lblas_idamin_dev, lblas_icamin_dev, \
                lblas_izamin_dev)(__VA_ARGS__)
#define lblas_icamin_dev(...) LBLAS_AMONG(lblas_icamin_dev)(__VA_ARGS__)
#define lblas_izamin_dev(...) LBLAS_AMONG(lblas_izamin_dev)(__VA_ARGS__)

/* Sum of |re| + |im|. */
#define lblas_asum(...) \
    LBLAS_AMONG(lblas_sasum, lblas_dasum, lblas_scasum, lblas_dzasum)(__VA_ARGS__)
#define lblas_scasum(...) LBLAS_AMONG(lblas_scasum)(__VA_ARGS__)
#define lblas_dzasum(...) LBLAS_AMONG(lblas_dzasum)(__VA_ARGS__)
#define lblas_asum_dev(...) \
    LBLAS_AMONG(lblas_sasum_dev, lblas_dasum_dev, lblas_scasum_dev, lblas_dzasum_dev)(__VA_ARGS__)
#define lblas_scasum_dev(...) LBLAS_AMONG(lblas_scasum_dev)(__VA_ARGS__)
#define lblas_dzasum_dev(...) LBLAS_AMONG(lblas_dzasum_dev)(__VA_ARGS__)

/* Scaled vector sum. */
#define lblas_axpy(...) \
    LBLAS_AMONG(lblas_saxpy, lblas_daxpy, lblas_caxpy, lblas_zaxpy)(__VA_ARGS__)
#define lblas_caxpy(...) LBLAS_AMONG(lblas_caxpy)(__VA_ARGS__)
#define lblas_zaxpy(...) LBLAS_AMONG(lblas_zaxpy)(__VA_ARGS__)
#define lblas_axpy_dev(...) \
    LBLAS_AMONG(lblas_saxpy_dev, lblas_daxpy_dev, lblas_caxpy_dev, lblas_zaxpy_dev)(__VA_ARGS__)
#define lblas_caxpy_dev(...) LBLAS_AMONG(lblas_caxpy_dev)(__VA_ARGS__)
#define lblas_zaxpy_dev(...) LBLAS_AMONG(lblas_zaxpy_dev)(__VA_ARGS__)

/* Vector copy. */
#define lblas_copy(...) \
    LBLAS_AMONG(lblas_scopy, lblas_dcopy, lblas_ccopy, lblas_zcopy)(__VA_ARGS__)
#define lblas_ccopy(...) LBLAS_AMONG(lblas_ccopy)(__VA_ARGS__)
#define lblas_zcopy(...) LBLAS_AMONG(lblas_zcopy)(__VA_ARGS__)

/* Dot product. */
#define lblas_dot(...) \
    LBLAS_AMONG(lblas_sdot, lblas_ddot)(__VA_ARGS__)
#define lblas_dot_dev(...) \
    LBLAS_AMONG(lblas_sdot_dev, lblas_ddot_dev)(__VA_ARGS__)

/* Dot product without conjugation. */
#define lblas_dotu(...) \
    LBLAS_AMONG(lblas_sdot, lblas_ddot, lblas_cdotu, lblas_zdotu)(__VA_ARGS__)
#define lblas_cdotu(...) LBLAS_AMONG(lblas_cdotu)(__VA_ARGS__)
#define lblas_zdotu(...) LBLAS_AMONG(lblas_zdotu)(__VA_ARGS__)
#define lblas_dotu_dev(...) \
    LBLAS_AMONG(lblas_sdot_dev, lblas_ddot_dev, lblas_cdotu_dev, lblas_zdotu_dev)(__VA_ARGS__)
#define lblas_cdotu_dev(...) LBLAS_AMONG(lblas_cdotu_dev)(__VA_ARGS__)
#define lblas_zdotu_dev(...) LBLAS_AMONG(lblas_zdotu_dev)(__VA_ARGS__)

/* Dot product that conjugates x. */
#define lblas_dotc(...) \
    LBLAS_AMONG(lblas_sdot, lblas_ddot, lblas_cdotc, lblas_zdotc)(__VA_ARGS__)
#define lblas_cdotc(...) LBLAS_AMONG(lblas_cdotc)(__VA_ARGS__)
#define lblas_zdotc(...) LBLAS_AMONG(lblas_zdotc)(__VA_ARGS__)
#define lblas_dotc_dev(...) \
    LBLAS_AMONG(lblas_sdot_dev, lblas_ddot_dev, lblas_cdotc_dev, lblas_zdotc_dev)(__VA_ARGS__)
#define lblas_cdotc_dev(...) LBLAS_AMONG(lblas_cdotc_dev)(__VA_ARGS__)
#define lblas_zdotc_dev(...) LBLAS_AMONG(lblas_zdotc_dev)(__VA_ARGS__)

/* Euclidean norm, free of overflow and underflow on the way. */
#define lblas_nrm2(...) \
    LBLAS_AMONG(lblas_snrm2, lblas_dnrm2, lblas_scnrm2, lblas_dznrm2)(__VA_ARGS__)
#define lblas_scnrm2(...) LBLAS_AMONG(lblas_scnrm2)(__VA_ARGS__)
#define lblas_dznrm2(...) LBLAS_AMONG(lblas_dznrm2)(__VA_ARGS__)
#define lblas_nrm2_dev(...) \
    LBLAS_AMONG(lblas_snrm2_dev, lblas_dnrm2_dev, lblas_scnrm2_dev, lblas_dznrm2_dev)(__VA_ARGS__)
#define lblas_scnrm2_dev(...) LBLAS_AMONG(lblas_scnrm2_dev)(__VA_ARGS__)
#define lblas_dznrm2_dev(...) LBLAS_AMONG(lblas_dznrm2_dev)(__VA_ARGS__)

/* Plane rotation. */
#define lblas_rot(...) \
    LBLAS_AMONG(lblas_srot, lblas_drot, lblas_crot, lblas_zrot)(__VA_ARGS__)
#define lblas_crot(...) LBLAS_AMONG(lblas_crot)(__VA_ARGS__)
#define lblas_zrot(...) LBLAS_AMONG(lblas_zrot)(__VA_ARGS__)
#define lblas_rot_dev(...) \
    LBLAS_AMONG(lblas_srot_dev, lblas_drot_dev, lblas_crot_dev, lblas_zrot_dev)(__VA_ARGS__)
#define lblas_crot_dev(...) LBLAS_AMONG(lblas_crot_dev)(__VA_ARGS__)
#define lblas_zrot_dev(...) LBLAS_AMONG(lblas_zrot_dev)(__VA_ARGS__)

/* Plane rotation of complex vectors by a real angle. */
#define lblas_rrot(...) \
    LBLAS_AMONG(lblas_srot, lblas_drot, lblas_csrot, lblas_zdrot)(__VA_ARGS__)
#define lblas_csrot(...) LBLAS_AMONG(lblas_csrot)(__VA_ARGS__)
#define lblas_zdrot(...) LBLAS_AMONG(lblas_zdrot)(__VA_ARGS__)
#define lblas_rrot_dev(...) \
    LBLAS_AMONG(lblas_srot_dev, lblas_drot_dev, lblas_csrot_dev, lblas_zdrot_dev)(__VA_ARGS__)
#define lblas_csrot_dev(...) LBLAS_AMONG(lblas_csrot_dev)(__VA_ARGS__)
#define lblas_zdrot_dev(...) LBLAS_AMONG(lblas_zdrot_dev)(__VA_ARGS__)

/* Rotation (c, s) that zeroes b. a becomes r; a real b becomes Netlib's z, a complex one stays. */
#define lblas_rotg(...) \
    LBLAS_AMONG(lblas_srotg, lblas_drotg, lblas_crotg, lblas_zrotg)(__VA_ARGS__)
#define lblas_crotg(...) LBLAS_AMONG(lblas_crotg)(__VA_ARGS__)
#define lblas_zrotg(...) LBLAS_AMONG(lblas_zrotg)(__VA_ARGS__)
#define lblas_rotg_dev(...) \
    LBLAS_AMONG(lblas_srotg_dev, lblas_drotg_dev, lblas_crotg_dev, lblas_zrotg_dev)(__VA_ARGS__)
#define lblas_crotg_dev(...) LBLAS_AMONG(lblas_crotg_dev)(__VA_ARGS__)
#define lblas_zrotg_dev(...) LBLAS_AMONG(lblas_zrotg_dev)(__VA_ARGS__)

/* Modified plane rotation by the H that param holds. */
#define lblas_rotm(...) \
    LBLAS_AMONG(lblas_srotm, lblas_drotm)(__VA_ARGS__)
#define lblas_rotm_dev(...) \
    LBLAS_AMONG(lblas_srotm_dev, lblas_drotm_dev)(__VA_ARGS__)

/* Modified rotation that zeroes y1 in (sqrt(d1) x1, sqrt(d2) y1), as flag, h11, h21, h12, h22. */
#define lblas_rotmg(...) \
    LBLAS_AMONG(lblas_srotmg, lblas_drotmg)(__VA_ARGS__)
#define lblas_rotmg_dev(...) \
    LBLAS_AMONG(lblas_srotmg_dev, lblas_drotmg_dev)(__VA_ARGS__)

/* Vector scaling. It multiplies, so 0 times NaN is NaN. */
#define lblas_scal(...) \
    LBLAS_AMONG(lblas_sscal, lblas_dscal, lblas_cscal, lblas_zscal)(__VA_ARGS__)
#define lblas_cscal(...) LBLAS_AMONG(lblas_cscal)(__VA_ARGS__)
#define lblas_zscal(...) LBLAS_AMONG(lblas_zscal)(__VA_ARGS__)
#define lblas_scal_dev(...) \
    LBLAS_AMONG(lblas_sscal_dev, lblas_dscal_dev, lblas_cscal_dev, lblas_zscal_dev)(__VA_ARGS__)
#define lblas_cscal_dev(...) LBLAS_AMONG(lblas_cscal_dev)(__VA_ARGS__)
#define lblas_zscal_dev(...) LBLAS_AMONG(lblas_zscal_dev)(__VA_ARGS__)

/* Scaling of a complex vector by a real number. */
#define lblas_rscal(...) \
    LBLAS_AMONG(lblas_sscal, lblas_dscal, lblas_csscal, lblas_zdscal)(__VA_ARGS__)
#define lblas_csscal(...) LBLAS_AMONG(lblas_csscal)(__VA_ARGS__)
#define lblas_zdscal(...) LBLAS_AMONG(lblas_zdscal)(__VA_ARGS__)
#define lblas_rscal_dev(...) \
    LBLAS_AMONG(lblas_sscal_dev, lblas_dscal_dev, lblas_csscal_dev, lblas_zdscal_dev)(__VA_ARGS__)
#define lblas_csscal_dev(...) LBLAS_AMONG(lblas_csscal_dev)(__VA_ARGS__)
#define lblas_zdscal_dev(...) LBLAS_AMONG(lblas_zdscal_dev)(__VA_ARGS__)

/* Vector exchange. */
#define lblas_swap(...) \
    LBLAS_AMONG(lblas_sswap, lblas_dswap, lblas_cswap, lblas_zswap)(__VA_ARGS__)
#define lblas_cswap(...) LBLAS_AMONG(lblas_cswap)(__VA_ARGS__)
#define lblas_zswap(...) LBLAS_AMONG(lblas_zswap)(__VA_ARGS__)

/* Sum of two scaled vectors. */
#define lblas_axpby(...) \
    LBLAS_AMONG(lblas_saxpby, lblas_daxpby, lblas_caxpby, lblas_zaxpby)(__VA_ARGS__)
#define lblas_caxpby(...) LBLAS_AMONG(lblas_caxpby)(__VA_ARGS__)
#define lblas_zaxpby(...) LBLAS_AMONG(lblas_zaxpby)(__VA_ARGS__)
#define lblas_axpby_dev(...) \
    LBLAS_AMONG(lblas_saxpby_dev, lblas_daxpby_dev, lblas_caxpby_dev, \
                lblas_zaxpby_dev)(__VA_ARGS__)
#define lblas_caxpby_dev(...) LBLAS_AMONG(lblas_caxpby_dev)(__VA_ARGS__)
#define lblas_zaxpby_dev(...) LBLAS_AMONG(lblas_zaxpby_dev)(__VA_ARGS__)

/* Element-wise product. */
#define lblas_hadamard(...) \
    LBLAS_AMONG(lblas_shadamard, lblas_dhadamard, lblas_chadamard, lblas_zhadamard)(__VA_ARGS__)
#define lblas_chadamard(...) LBLAS_AMONG(lblas_chadamard)(__VA_ARGS__)
#define lblas_zhadamard(...) LBLAS_AMONG(lblas_zhadamard)(__VA_ARGS__)
#define lblas_hadamard_dev(...) \
    LBLAS_AMONG(lblas_shadamard_dev, lblas_dhadamard_dev, lblas_chadamard_dev, \
                lblas_zhadamard_dev)(__VA_ARGS__)
#define lblas_chadamard_dev(...) LBLAS_AMONG(lblas_chadamard_dev)(__VA_ARGS__)
#define lblas_zhadamard_dev(...) LBLAS_AMONG(lblas_zhadamard_dev)(__VA_ARGS__)

/* axpy, and a dot product with its outcome. */
#define lblas_axpy_dotc(...) \
    LBLAS_AMONG(lblas_saxpy_dot, lblas_daxpy_dot, lblas_caxpy_dotc, lblas_zaxpy_dotc)(__VA_ARGS__)
#define lblas_caxpy_dotc(...) LBLAS_AMONG(lblas_caxpy_dotc)(__VA_ARGS__)
#define lblas_zaxpy_dotc(...) LBLAS_AMONG(lblas_zaxpy_dotc)(__VA_ARGS__)
#define lblas_axpy_dotc_dev(...) \
    LBLAS_AMONG(lblas_saxpy_dot_dev, lblas_daxpy_dot_dev, lblas_caxpy_dotc_dev, \
                lblas_zaxpy_dotc_dev)(__VA_ARGS__)
#define lblas_caxpy_dotc_dev(...) LBLAS_AMONG(lblas_caxpy_dotc_dev)(__VA_ARGS__)
#define lblas_zaxpy_dotc_dev(...) LBLAS_AMONG(lblas_zaxpy_dotc_dev)(__VA_ARGS__)

/* axpy, and the norm of its outcome. */
#define lblas_axpy_nrm2(...) \
    LBLAS_AMONG(lblas_saxpy_nrm2, lblas_daxpy_nrm2, lblas_caxpy_nrm2, \
                lblas_zaxpy_nrm2)(__VA_ARGS__)
#define lblas_caxpy_nrm2(...) LBLAS_AMONG(lblas_caxpy_nrm2)(__VA_ARGS__)
#define lblas_zaxpy_nrm2(...) LBLAS_AMONG(lblas_zaxpy_nrm2)(__VA_ARGS__)
#define lblas_axpy_nrm2_dev(...) \
    LBLAS_AMONG(lblas_saxpy_nrm2_dev, lblas_daxpy_nrm2_dev, lblas_caxpy_nrm2_dev, \
                lblas_zaxpy_nrm2_dev)(__VA_ARGS__)
#define lblas_caxpy_nrm2_dev(...) LBLAS_AMONG(lblas_caxpy_nrm2_dev)(__VA_ARGS__)
#define lblas_zaxpy_nrm2_dev(...) LBLAS_AMONG(lblas_zaxpy_nrm2_dev)(__VA_ARGS__)

/* The update of solution and residual in CG and BiCGStab, and a dot product with the residual. */
#define lblas_axpy2_dotc(...) \
    LBLAS_AMONG(lblas_saxpy2_dot, lblas_daxpy2_dot, lblas_caxpy2_dotc, \
                lblas_zaxpy2_dotc)(__VA_ARGS__)
#define lblas_caxpy2_dotc(...) LBLAS_AMONG(lblas_caxpy2_dotc)(__VA_ARGS__)
#define lblas_zaxpy2_dotc(...) LBLAS_AMONG(lblas_zaxpy2_dotc)(__VA_ARGS__)
#define lblas_axpy2_dotc_dev(...) \
    LBLAS_AMONG(lblas_saxpy2_dot_dev, lblas_daxpy2_dot_dev, lblas_caxpy2_dotc_dev, \
                lblas_zaxpy2_dotc_dev)(__VA_ARGS__)
#define lblas_caxpy2_dotc_dev(...) LBLAS_AMONG(lblas_caxpy2_dotc_dev)(__VA_ARGS__)
#define lblas_zaxpy2_dotc_dev(...) LBLAS_AMONG(lblas_zaxpy2_dotc_dev)(__VA_ARGS__)

/* Division of a vector by its norm, unless that is 0. */
#define lblas_normalize(...) \
    LBLAS_AMONG(lblas_snormalize, lblas_dnormalize, lblas_cnormalize, \
                lblas_znormalize)(__VA_ARGS__)
#define lblas_cnormalize(...) LBLAS_AMONG(lblas_cnormalize)(__VA_ARGS__)
#define lblas_znormalize(...) LBLAS_AMONG(lblas_znormalize)(__VA_ARGS__)
#define lblas_normalize_dev(...) \
    LBLAS_AMONG(lblas_snormalize_dev, lblas_dnormalize_dev, lblas_cnormalize_dev, \
                lblas_znormalize_dev)(__VA_ARGS__)
#define lblas_cnormalize_dev(...) LBLAS_AMONG(lblas_cnormalize_dev)(__VA_ARGS__)
#define lblas_znormalize_dev(...) LBLAS_AMONG(lblas_znormalize_dev)(__VA_ARGS__)

/* General matrix-vector product. */
#define lblas_gemv(...) \
    LBLAS_AMONG(lblas_sgemv, lblas_dgemv, lblas_cgemv, lblas_zgemv)(__VA_ARGS__)
#define lblas_cgemv(...) LBLAS_AMONG(lblas_cgemv)(__VA_ARGS__)
#define lblas_zgemv(...) LBLAS_AMONG(lblas_zgemv)(__VA_ARGS__)
#define lblas_gemv_dev(...) \
    LBLAS_AMONG(lblas_sgemv_dev, lblas_dgemv_dev, lblas_cgemv_dev, lblas_zgemv_dev)(__VA_ARGS__)
#define lblas_cgemv_dev(...) LBLAS_AMONG(lblas_cgemv_dev)(__VA_ARGS__)
#define lblas_zgemv_dev(...) LBLAS_AMONG(lblas_zgemv_dev)(__VA_ARGS__)
#define lblas_gemv_strided_batched(...) \
    LBLAS_AMONG(lblas_sgemv_strided_batched, lblas_dgemv_strided_batched, \
                lblas_cgemv_strided_batched, lblas_zgemv_strided_batched)(__VA_ARGS__)
#define lblas_cgemv_strided_batched(...) LBLAS_AMONG(lblas_cgemv_strided_batched)(__VA_ARGS__)
#define lblas_zgemv_strided_batched(...) LBLAS_AMONG(lblas_zgemv_strided_batched)(__VA_ARGS__)
#define lblas_gemv_strided_batched_dev(...) \
    LBLAS_AMONG(lblas_sgemv_strided_batched_dev, lblas_dgemv_strided_batched_dev, \
                lblas_cgemv_strided_batched_dev, lblas_zgemv_strided_batched_dev)(__VA_ARGS__)
#define lblas_cgemv_strided_batched_dev(...) \
    LBLAS_AMONG(lblas_cgemv_strided_batched_dev)(__VA_ARGS__)
#define lblas_zgemv_strided_batched_dev(...) \
    LBLAS_AMONG(lblas_zgemv_strided_batched_dev)(__VA_ARGS__)
#define lblas_gemv_batched(...) \
    LBLAS_AMONG(lblas_sgemv_batched, lblas_dgemv_batched, lblas_cgemv_batched, \
                lblas_zgemv_batched)(__VA_ARGS__)
#define lblas_cgemv_batched(...) LBLAS_AMONG(lblas_cgemv_batched)(__VA_ARGS__)
#define lblas_zgemv_batched(...) LBLAS_AMONG(lblas_zgemv_batched)(__VA_ARGS__)
#define lblas_gemv_batched_dev(...) \
    LBLAS_AMONG(lblas_sgemv_batched_dev, lblas_dgemv_batched_dev, lblas_cgemv_batched_dev, \
                lblas_zgemv_batched_dev)(__VA_ARGS__)
#define lblas_cgemv_batched_dev(...) LBLAS_AMONG(lblas_cgemv_batched_dev)(__VA_ARGS__)
#define lblas_zgemv_batched_dev(...) LBLAS_AMONG(lblas_zgemv_batched_dev)(__VA_ARGS__)

/* General band matrix-vector product. */
#define lblas_gbmv(...) \
    LBLAS_AMONG(lblas_sgbmv, lblas_dgbmv, lblas_cgbmv, lblas_zgbmv)(__VA_ARGS__)
#define lblas_cgbmv(...) LBLAS_AMONG(lblas_cgbmv)(__VA_ARGS__)
#define lblas_zgbmv(...) LBLAS_AMONG(lblas_zgbmv)(__VA_ARGS__)
#define lblas_gbmv_dev(...) \
    LBLAS_AMONG(lblas_sgbmv_dev, lblas_dgbmv_dev, lblas_cgbmv_dev, lblas_zgbmv_dev)(__VA_ARGS__)
#define lblas_cgbmv_dev(...) LBLAS_AMONG(lblas_cgbmv_dev)(__VA_ARGS__)
#define lblas_zgbmv_dev(...) LBLAS_AMONG(lblas_zgbmv_dev)(__VA_ARGS__)

/* General rank-1 update. */
#define lblas_ger(...) \
    LBLAS_AMONG(lblas_sger, lblas_dger)(__VA_ARGS__)
#define lblas_ger_dev(...) \
    LBLAS_AMONG(lblas_sger_dev, lblas_dger_dev)(__VA_ARGS__)

/* General rank-1 update without conjugation. */
#define lblas_geru(...) \
    LBLAS_AMONG(lblas_sger, lblas_dger, lblas_cgeru, lblas_zgeru)(__VA_ARGS__)
#define lblas_cgeru(...) LBLAS_AMONG(lblas_cgeru)(__VA_ARGS__)
#define lblas_zgeru(...) LBLAS_AMONG(lblas_zgeru)(__VA_ARGS__)
#define lblas_geru_dev(...) \
    LBLAS_AMONG(lblas_sger_dev, lblas_dger_dev, lblas_cgeru_dev, lblas_zgeru_dev)(__VA_ARGS__)
#define lblas_cgeru_dev(...) LBLAS_AMONG(lblas_cgeru_dev)(__VA_ARGS__)
#define lblas_zgeru_dev(...) LBLAS_AMONG(lblas_zgeru_dev)(__VA_ARGS__)

/* General rank-1 update that conjugates y. */
#define lblas_gerc(...) \
    LBLAS_AMONG(lblas_sger, lblas_dger, lblas_cgerc, lblas_zgerc)(__VA_ARGS__)
#define lblas_cgerc(...) LBLAS_AMONG(lblas_cgerc)(__VA_ARGS__)
#define lblas_zgerc(...) LBLAS_AMONG(lblas_zgerc)(__VA_ARGS__)
#define lblas_gerc_dev(...) \
    LBLAS_AMONG(lblas_sger_dev, lblas_dger_dev, lblas_cgerc_dev, lblas_zgerc_dev)(__VA_ARGS__)
#define lblas_cgerc_dev(...) LBLAS_AMONG(lblas_cgerc_dev)(__VA_ARGS__)
#define lblas_zgerc_dev(...) LBLAS_AMONG(lblas_zgerc_dev)(__VA_ARGS__)

/* Symmetric matrix-vector product. */
#define lblas_symv(...) \
    LBLAS_AMONG(lblas_ssymv, lblas_dsymv, lblas_csymv, lblas_zsymv)(__VA_ARGS__)
#define lblas_csymv(...) LBLAS_AMONG(lblas_csymv)(__VA_ARGS__)
#define lblas_zsymv(...) LBLAS_AMONG(lblas_zsymv)(__VA_ARGS__)
#define lblas_symv_dev(...) \
    LBLAS_AMONG(lblas_ssymv_dev, lblas_dsymv_dev, lblas_csymv_dev, lblas_zsymv_dev)(__VA_ARGS__)
#define lblas_csymv_dev(...) LBLAS_AMONG(lblas_csymv_dev)(__VA_ARGS__)
#define lblas_zsymv_dev(...) LBLAS_AMONG(lblas_zsymv_dev)(__VA_ARGS__)

/* Hermitian matrix-vector product. */
#define lblas_hemv(...) \
    LBLAS_AMONG(lblas_ssymv, lblas_dsymv, lblas_chemv, lblas_zhemv)(__VA_ARGS__)
#define lblas_chemv(...) LBLAS_AMONG(lblas_chemv)(__VA_ARGS__)
#define lblas_zhemv(...) LBLAS_AMONG(lblas_zhemv)(__VA_ARGS__)
#define lblas_hemv_dev(...) \
    LBLAS_AMONG(lblas_ssymv_dev, lblas_dsymv_dev, lblas_chemv_dev, lblas_zhemv_dev)(__VA_ARGS__)
#define lblas_chemv_dev(...) LBLAS_AMONG(lblas_chemv_dev)(__VA_ARGS__)
#define lblas_zhemv_dev(...) LBLAS_AMONG(lblas_zhemv_dev)(__VA_ARGS__)

/* Symmetric band matrix-vector product. */
#define lblas_sbmv(...) \
    LBLAS_AMONG(lblas_ssbmv, lblas_dsbmv)(__VA_ARGS__)
#define lblas_sbmv_dev(...) \
    LBLAS_AMONG(lblas_ssbmv_dev, lblas_dsbmv_dev)(__VA_ARGS__)

/* Hermitian band matrix-vector product. */
#define lblas_hbmv(...) \
    LBLAS_AMONG(lblas_ssbmv, lblas_dsbmv, lblas_chbmv, lblas_zhbmv)(__VA_ARGS__)
#define lblas_chbmv(...) LBLAS_AMONG(lblas_chbmv)(__VA_ARGS__)
#define lblas_zhbmv(...) LBLAS_AMONG(lblas_zhbmv)(__VA_ARGS__)
#define lblas_hbmv_dev(...) \
    LBLAS_AMONG(lblas_ssbmv_dev, lblas_dsbmv_dev, lblas_chbmv_dev, lblas_zhbmv_dev)(__VA_ARGS__)
#define lblas_chbmv_dev(...) LBLAS_AMONG(lblas_chbmv_dev)(__VA_ARGS__)
#define lblas_zhbmv_dev(...) LBLAS_AMONG(lblas_zhbmv_dev)(__VA_ARGS__)

/* Symmetric packed matrix-vector product. */
#define lblas_spmv(...) \
    LBLAS_AMONG(lblas_sspmv, lblas_dspmv)(__VA_ARGS__)
#define lblas_spmv_dev(...) \
    LBLAS_AMONG(lblas_sspmv_dev, lblas_dspmv_dev)(__VA_ARGS__)

/* Hermitian packed matrix-vector product. */
#define lblas_hpmv(...) \
    LBLAS_AMONG(lblas_sspmv, lblas_dspmv, lblas_chpmv, lblas_zhpmv)(__VA_ARGS__)
#define lblas_chpmv(...) LBLAS_AMONG(lblas_chpmv)(__VA_ARGS__)
#define lblas_zhpmv(...) LBLAS_AMONG(lblas_zhpmv)(__VA_ARGS__)
#define lblas_hpmv_dev(...) \
    LBLAS_AMONG(lblas_sspmv_dev, lblas_dspmv_dev, lblas_chpmv_dev, lblas_zhpmv_dev)(__VA_ARGS__)
#define lblas_chpmv_dev(...) LBLAS_AMONG(lblas_chpmv_dev)(__VA_ARGS__)
#define lblas_zhpmv_dev(...) LBLAS_AMONG(lblas_zhpmv_dev)(__VA_ARGS__)

/* Symmetric rank-1 update. */
#define lblas_syr(...) \
    LBLAS_AMONG(lblas_ssyr, lblas_dsyr, lblas_csyr, lblas_zsyr)(__VA_ARGS__)
#define lblas_csyr(...) LBLAS_AMONG(lblas_csyr)(__VA_ARGS__)
#define lblas_zsyr(...) LBLAS_AMONG(lblas_zsyr)(__VA_ARGS__)
#define lblas_syr_dev(...) \
    LBLAS_AMONG(lblas_ssyr_dev, lblas_dsyr_dev, lblas_csyr_dev, lblas_zsyr_dev)(__VA_ARGS__)
#define lblas_csyr_dev(...) LBLAS_AMONG(lblas_csyr_dev)(__VA_ARGS__)
#define lblas_zsyr_dev(...) LBLAS_AMONG(lblas_zsyr_dev)(__VA_ARGS__)

/* Hermitian rank-1 update. */
#define lblas_her(...) \
    LBLAS_AMONG(lblas_ssyr, lblas_dsyr, lblas_cher, lblas_zher)(__VA_ARGS__)
#define lblas_cher(...) LBLAS_AMONG(lblas_cher)(__VA_ARGS__)
#define lblas_zher(...) LBLAS_AMONG(lblas_zher)(__VA_ARGS__)
#define lblas_her_dev(...) \
    LBLAS_AMONG(lblas_ssyr_dev, lblas_dsyr_dev, lblas_cher_dev, lblas_zher_dev)(__VA_ARGS__)
#define lblas_cher_dev(...) LBLAS_AMONG(lblas_cher_dev)(__VA_ARGS__)
#define lblas_zher_dev(...) LBLAS_AMONG(lblas_zher_dev)(__VA_ARGS__)

/* Symmetric packed rank-1 update. */
#define lblas_spr(...) \
    LBLAS_AMONG(lblas_sspr, lblas_dspr)(__VA_ARGS__)
#define lblas_spr_dev(...) \
    LBLAS_AMONG(lblas_sspr_dev, lblas_dspr_dev)(__VA_ARGS__)

/* Hermitian packed rank-1 update. */
#define lblas_hpr(...) \
    LBLAS_AMONG(lblas_sspr, lblas_dspr, lblas_chpr, lblas_zhpr)(__VA_ARGS__)
#define lblas_chpr(...) LBLAS_AMONG(lblas_chpr)(__VA_ARGS__)
#define lblas_zhpr(...) LBLAS_AMONG(lblas_zhpr)(__VA_ARGS__)
#define lblas_hpr_dev(...) \
    LBLAS_AMONG(lblas_sspr_dev, lblas_dspr_dev, lblas_chpr_dev, lblas_zhpr_dev)(__VA_ARGS__)
#define lblas_chpr_dev(...) LBLAS_AMONG(lblas_chpr_dev)(__VA_ARGS__)
#define lblas_zhpr_dev(...) LBLAS_AMONG(lblas_zhpr_dev)(__VA_ARGS__)

/* Symmetric rank-2 update. */
#define lblas_syr2(...) \
    LBLAS_AMONG(lblas_ssyr2, lblas_dsyr2, lblas_csyr2, lblas_zsyr2)(__VA_ARGS__)
#define lblas_csyr2(...) LBLAS_AMONG(lblas_csyr2)(__VA_ARGS__)
#define lblas_zsyr2(...) LBLAS_AMONG(lblas_zsyr2)(__VA_ARGS__)
#define lblas_syr2_dev(...) \
    LBLAS_AMONG(lblas_ssyr2_dev, lblas_dsyr2_dev, lblas_csyr2_dev, lblas_zsyr2_dev)(__VA_ARGS__)
#define lblas_csyr2_dev(...) LBLAS_AMONG(lblas_csyr2_dev)(__VA_ARGS__)
#define lblas_zsyr2_dev(...) LBLAS_AMONG(lblas_zsyr2_dev)(__VA_ARGS__)

/* Hermitian rank-2 update. */
#define lblas_her2(...) \
    LBLAS_AMONG(lblas_ssyr2, lblas_dsyr2, lblas_cher2, lblas_zher2)(__VA_ARGS__)
#define lblas_cher2(...) LBLAS_AMONG(lblas_cher2)(__VA_ARGS__)
#define lblas_zher2(...) LBLAS_AMONG(lblas_zher2)(__VA_ARGS__)
#define lblas_her2_dev(...) \
    LBLAS_AMONG(lblas_ssyr2_dev, lblas_dsyr2_dev, lblas_cher2_dev, lblas_zher2_dev)(__VA_ARGS__)
#define lblas_cher2_dev(...) LBLAS_AMONG(lblas_cher2_dev)(__VA_ARGS__)
#define lblas_zher2_dev(...) LBLAS_AMONG(lblas_zher2_dev)(__VA_ARGS__)

/* Symmetric packed rank-2 update. */
#define lblas_spr2(...) \
    LBLAS_AMONG(lblas_sspr2, lblas_dspr2)(__VA_ARGS__)
#define lblas_spr2_dev(...) \
    LBLAS_AMONG(lblas_sspr2_dev, lblas_dspr2_dev)(__VA_ARGS__)

/* Hermitian packed rank-2 update. */
#define lblas_hpr2(...) \
    LBLAS_AMONG(lblas_sspr2, lblas_dspr2, lblas_chpr2, lblas_zhpr2)(__VA_ARGS__)
#define lblas_chpr2(...) LBLAS_AMONG(lblas_chpr2)(__VA_ARGS__)
#define lblas_zhpr2(...) LBLAS_AMONG(lblas_zhpr2)(__VA_ARGS__)
#define lblas_hpr2_dev(...) \
    LBLAS_AMONG(lblas_sspr2_dev, lblas_dspr2_dev, lblas_chpr2_dev, lblas_zhpr2_dev)(__VA_ARGS__)
#define lblas_chpr2_dev(...) LBLAS_AMONG(lblas_chpr2_dev)(__VA_ARGS__)
#define lblas_zhpr2_dev(...) LBLAS_AMONG(lblas_zhpr2_dev)(__VA_ARGS__)

/* Triangular matrix-vector product. */
#define lblas_trmv(...) \
    LBLAS_AMONG(lblas_strmv, lblas_dtrmv, lblas_ctrmv, lblas_ztrmv)(__VA_ARGS__)
#define lblas_ctrmv(...) LBLAS_AMONG(lblas_ctrmv)(__VA_ARGS__)
#define lblas_ztrmv(...) LBLAS_AMONG(lblas_ztrmv)(__VA_ARGS__)

/* Triangular band matrix-vector product. */
#define lblas_tbmv(...) \
    LBLAS_AMONG(lblas_stbmv, lblas_dtbmv, lblas_ctbmv, lblas_ztbmv)(__VA_ARGS__)
#define lblas_ctbmv(...) LBLAS_AMONG(lblas_ctbmv)(__VA_ARGS__)
#define lblas_ztbmv(...) LBLAS_AMONG(lblas_ztbmv)(__VA_ARGS__)

/* Triangular packed matrix-vector product. */
#define lblas_tpmv(...) \
    LBLAS_AMONG(lblas_stpmv, lblas_dtpmv, lblas_ctpmv, lblas_ztpmv)(__VA_ARGS__)
#define lblas_ctpmv(...) LBLAS_AMONG(lblas_ctpmv)(__VA_ARGS__)
#define lblas_ztpmv(...) LBLAS_AMONG(lblas_ztpmv)(__VA_ARGS__)

/* Triangular solve. */
#define lblas_trsv(...) \
    LBLAS_AMONG(lblas_strsv, lblas_dtrsv, lblas_ctrsv, lblas_ztrsv)(__VA_ARGS__)
#define lblas_ctrsv(...) LBLAS_AMONG(lblas_ctrsv)(__VA_ARGS__)
#define lblas_ztrsv(...) LBLAS_AMONG(lblas_ztrsv)(__VA_ARGS__)

/* Triangular band solve. */
#define lblas_tbsv(...) \
    LBLAS_AMONG(lblas_stbsv, lblas_dtbsv, lblas_ctbsv, lblas_ztbsv)(__VA_ARGS__)
#define lblas_ctbsv(...) LBLAS_AMONG(lblas_ctbsv)(__VA_ARGS__)
#define lblas_ztbsv(...) LBLAS_AMONG(lblas_ztbsv)(__VA_ARGS__)

/* Triangular packed solve. */
#define lblas_tpsv(...) \
    LBLAS_AMONG(lblas_stpsv, lblas_dtpsv, lblas_ctpsv, lblas_ztpsv)(__VA_ARGS__)
#define lblas_ctpsv(...) LBLAS_AMONG(lblas_ctpsv)(__VA_ARGS__)
#define lblas_ztpsv(...) LBLAS_AMONG(lblas_ztpsv)(__VA_ARGS__)

/* General matrix product. */
#define lblas_gemm(...) \
    LBLAS_AMONG(lblas_sgemm, lblas_dgemm, lblas_cgemm, lblas_zgemm)(__VA_ARGS__)
#define lblas_cgemm(...) LBLAS_AMONG(lblas_cgemm)(__VA_ARGS__)
#define lblas_zgemm(...) LBLAS_AMONG(lblas_zgemm)(__VA_ARGS__)
#define lblas_gemm_dev(...) \
    LBLAS_AMONG(lblas_sgemm_dev, lblas_dgemm_dev, lblas_cgemm_dev, lblas_zgemm_dev)(__VA_ARGS__)
#define lblas_cgemm_dev(...) LBLAS_AMONG(lblas_cgemm_dev)(__VA_ARGS__)
#define lblas_zgemm_dev(...) LBLAS_AMONG(lblas_zgemm_dev)(__VA_ARGS__)
#define lblas_gemm_strided_batched(...) \
    LBLAS_AMONG(lblas_sgemm_strided_batched, lblas_dgemm_strided_batched, \
                lblas_cgemm_strided_batched, lblas_zgemm_strided_batched)(__VA_ARGS__)
#define lblas_cgemm_strided_batched(...) LBLAS_AMONG(lblas_cgemm_strided_batched)(__VA_ARGS__)
#define lblas_zgemm_strided_batched(...) LBLAS_AMONG(lblas_zgemm_strided_batched)(__VA_ARGS__)
#define lblas_gemm_strided_batched_dev(...) \
    LBLAS_AMONG(lblas_sgemm_strided_batched_dev, lblas_dgemm_strided_batched_dev, \
                lblas_cgemm_strided_batched_dev, lblas_zgemm_strided_batched_dev)(__VA_ARGS__)
#define lblas_cgemm_strided_batched_dev(...) \
    LBLAS_AMONG(lblas_cgemm_strided_batched_dev)(__VA_ARGS__)
#define lblas_zgemm_strided_batched_dev(...) \
    LBLAS_AMONG(lblas_zgemm_strided_batched_dev)(__VA_ARGS__)
#define lblas_gemm_batched(...) \
    LBLAS_AMONG(lblas_sgemm_batched, lblas_dgemm_batched, lblas_cgemm_batched, \
                lblas_zgemm_batched)(__VA_ARGS__)
#define lblas_cgemm_batched(...) LBLAS_AMONG(lblas_cgemm_batched)(__VA_ARGS__)
#define lblas_zgemm_batched(...) LBLAS_AMONG(lblas_zgemm_batched)(__VA_ARGS__)
#define lblas_gemm_batched_dev(...) \
    LBLAS_AMONG(lblas_sgemm_batched_dev, lblas_dgemm_batched_dev, lblas_cgemm_batched_dev, \
                lblas_zgemm_batched_dev)(__VA_ARGS__)
#define lblas_cgemm_batched_dev(...) LBLAS_AMONG(lblas_cgemm_batched_dev)(__VA_ARGS__)
#define lblas_zgemm_batched_dev(...) LBLAS_AMONG(lblas_zgemm_batched_dev)(__VA_ARGS__)
#define lblas_gemm_grouped(...) \
    LBLAS_AMONG(lblas_sgemm_grouped, lblas_dgemm_grouped, lblas_cgemm_grouped, \
                lblas_zgemm_grouped)(__VA_ARGS__)
#define lblas_sgemm_grouped(...) LBLAS_AMONG(lblas_sgemm_grouped)(__VA_ARGS__)
#define lblas_dgemm_grouped(...) LBLAS_AMONG(lblas_dgemm_grouped)(__VA_ARGS__)
#define lblas_cgemm_grouped(...) LBLAS_AMONG(lblas_cgemm_grouped)(__VA_ARGS__)
#define lblas_zgemm_grouped(...) LBLAS_AMONG(lblas_zgemm_grouped)(__VA_ARGS__)
#define lblas_gemm_grouped_prepare(...) \
    LBLAS_AMONG(lblas_sgemm_grouped_prepare, lblas_dgemm_grouped_prepare, \
                lblas_cgemm_grouped_prepare, lblas_zgemm_grouped_prepare)(__VA_ARGS__)
#define lblas_sgemm_grouped_prepare(...) LBLAS_AMONG(lblas_sgemm_grouped_prepare)(__VA_ARGS__)
#define lblas_dgemm_grouped_prepare(...) LBLAS_AMONG(lblas_dgemm_grouped_prepare)(__VA_ARGS__)
#define lblas_cgemm_grouped_prepare(...) LBLAS_AMONG(lblas_cgemm_grouped_prepare)(__VA_ARGS__)
#define lblas_zgemm_grouped_prepare(...) LBLAS_AMONG(lblas_zgemm_grouped_prepare)(__VA_ARGS__)

/* Symmetric matrix product. */
#define lblas_symm(...) \
    LBLAS_AMONG(lblas_ssymm, lblas_dsymm, lblas_csymm, lblas_zsymm)(__VA_ARGS__)
#define lblas_csymm(...) LBLAS_AMONG(lblas_csymm)(__VA_ARGS__)
#define lblas_zsymm(...) LBLAS_AMONG(lblas_zsymm)(__VA_ARGS__)
#define lblas_symm_dev(...) \
    LBLAS_AMONG(lblas_ssymm_dev, lblas_dsymm_dev, lblas_csymm_dev, lblas_zsymm_dev)(__VA_ARGS__)
#define lblas_csymm_dev(...) LBLAS_AMONG(lblas_csymm_dev)(__VA_ARGS__)
#define lblas_zsymm_dev(...) LBLAS_AMONG(lblas_zsymm_dev)(__VA_ARGS__)

/* Hermitian matrix product. */
#define lblas_hemm(...) \
    LBLAS_AMONG(lblas_ssymm, lblas_dsymm, lblas_chemm, lblas_zhemm)(__VA_ARGS__)
#define lblas_chemm(...) LBLAS_AMONG(lblas_chemm)(__VA_ARGS__)
#define lblas_zhemm(...) LBLAS_AMONG(lblas_zhemm)(__VA_ARGS__)
#define lblas_hemm_dev(...) \
    LBLAS_AMONG(lblas_ssymm_dev, lblas_dsymm_dev, lblas_chemm_dev, lblas_zhemm_dev)(__VA_ARGS__)
#define lblas_chemm_dev(...) LBLAS_AMONG(lblas_chemm_dev)(__VA_ARGS__)
#define lblas_zhemm_dev(...) LBLAS_AMONG(lblas_zhemm_dev)(__VA_ARGS__)

/* Symmetric rank-k update. */
#define lblas_syrk(...) \
    LBLAS_AMONG(lblas_ssyrk, lblas_dsyrk, lblas_csyrk, lblas_zsyrk)(__VA_ARGS__)
#define lblas_csyrk(...) LBLAS_AMONG(lblas_csyrk)(__VA_ARGS__)
#define lblas_zsyrk(...) LBLAS_AMONG(lblas_zsyrk)(__VA_ARGS__)
#define lblas_syrk_dev(...) \
    LBLAS_AMONG(lblas_ssyrk_dev, lblas_dsyrk_dev, lblas_csyrk_dev, lblas_zsyrk_dev)(__VA_ARGS__)
#define lblas_csyrk_dev(...) LBLAS_AMONG(lblas_csyrk_dev)(__VA_ARGS__)
#define lblas_zsyrk_dev(...) LBLAS_AMONG(lblas_zsyrk_dev)(__VA_ARGS__)

/* Hermitian rank-k update. */
#define lblas_herk(...) \
    LBLAS_AMONG(lblas_ssyrk, lblas_dsyrk, lblas_cherk, lblas_zherk)(__VA_ARGS__)
#define lblas_cherk(...) LBLAS_AMONG(lblas_cherk)(__VA_ARGS__)
#define lblas_zherk(...) LBLAS_AMONG(lblas_zherk)(__VA_ARGS__)
#define lblas_herk_dev(...) \
    LBLAS_AMONG(lblas_ssyrk_dev, lblas_dsyrk_dev, lblas_cherk_dev, lblas_zherk_dev)(__VA_ARGS__)
#define lblas_cherk_dev(...) LBLAS_AMONG(lblas_cherk_dev)(__VA_ARGS__)
#define lblas_zherk_dev(...) LBLAS_AMONG(lblas_zherk_dev)(__VA_ARGS__)

/* Symmetric rank-2k update. */
#define lblas_syr2k(...) \
    LBLAS_AMONG(lblas_ssyr2k, lblas_dsyr2k, lblas_csyr2k, lblas_zsyr2k)(__VA_ARGS__)
#define lblas_csyr2k(...) LBLAS_AMONG(lblas_csyr2k)(__VA_ARGS__)
#define lblas_zsyr2k(...) LBLAS_AMONG(lblas_zsyr2k)(__VA_ARGS__)
#define lblas_syr2k_dev(...) \
    LBLAS_AMONG(lblas_ssyr2k_dev, lblas_dsyr2k_dev, lblas_csyr2k_dev, \
                lblas_zsyr2k_dev)(__VA_ARGS__)
#define lblas_csyr2k_dev(...) LBLAS_AMONG(lblas_csyr2k_dev)(__VA_ARGS__)
#define lblas_zsyr2k_dev(...) LBLAS_AMONG(lblas_zsyr2k_dev)(__VA_ARGS__)

/* Hermitian rank-2k update. */
#define lblas_her2k(...) \
    LBLAS_AMONG(lblas_ssyr2k, lblas_dsyr2k, lblas_cher2k, lblas_zher2k)(__VA_ARGS__)
#define lblas_cher2k(...) LBLAS_AMONG(lblas_cher2k)(__VA_ARGS__)
#define lblas_zher2k(...) LBLAS_AMONG(lblas_zher2k)(__VA_ARGS__)
#define lblas_her2k_dev(...) \
    LBLAS_AMONG(lblas_ssyr2k_dev, lblas_dsyr2k_dev, lblas_cher2k_dev, \
                lblas_zher2k_dev)(__VA_ARGS__)
#define lblas_cher2k_dev(...) LBLAS_AMONG(lblas_cher2k_dev)(__VA_ARGS__)
#define lblas_zher2k_dev(...) LBLAS_AMONG(lblas_zher2k_dev)(__VA_ARGS__)

/* One triangle of a product that is known to be symmetric. */
#define lblas_syrkx(...) \
    LBLAS_AMONG(lblas_ssyrkx, lblas_dsyrkx, lblas_csyrkx, lblas_zsyrkx)(__VA_ARGS__)
#define lblas_csyrkx(...) LBLAS_AMONG(lblas_csyrkx)(__VA_ARGS__)
#define lblas_zsyrkx(...) LBLAS_AMONG(lblas_zsyrkx)(__VA_ARGS__)
#define lblas_syrkx_dev(...) \
    LBLAS_AMONG(lblas_ssyrkx_dev, lblas_dsyrkx_dev, lblas_csyrkx_dev, \
                lblas_zsyrkx_dev)(__VA_ARGS__)
#define lblas_csyrkx_dev(...) LBLAS_AMONG(lblas_csyrkx_dev)(__VA_ARGS__)
#define lblas_zsyrkx_dev(...) LBLAS_AMONG(lblas_zsyrkx_dev)(__VA_ARGS__)

/* One triangle of a product that is known to be Hermitian. */
#define lblas_herkx(...) \
    LBLAS_AMONG(lblas_ssyrkx, lblas_dsyrkx, lblas_cherkx, lblas_zherkx)(__VA_ARGS__)
#define lblas_cherkx(...) LBLAS_AMONG(lblas_cherkx)(__VA_ARGS__)
#define lblas_zherkx(...) LBLAS_AMONG(lblas_zherkx)(__VA_ARGS__)
#define lblas_herkx_dev(...) \
    LBLAS_AMONG(lblas_ssyrkx_dev, lblas_dsyrkx_dev, lblas_cherkx_dev, \
                lblas_zherkx_dev)(__VA_ARGS__)
#define lblas_cherkx_dev(...) LBLAS_AMONG(lblas_cherkx_dev)(__VA_ARGS__)
#define lblas_zherkx_dev(...) LBLAS_AMONG(lblas_zherkx_dev)(__VA_ARGS__)

/* Triangular matrix product. */
#define lblas_trmm(...) \
    LBLAS_AMONG(lblas_strmm, lblas_dtrmm, lblas_ctrmm, lblas_ztrmm)(__VA_ARGS__)
#define lblas_ctrmm(...) LBLAS_AMONG(lblas_ctrmm)(__VA_ARGS__)
#define lblas_ztrmm(...) LBLAS_AMONG(lblas_ztrmm)(__VA_ARGS__)
#define lblas_trmm_dev(...) \
    LBLAS_AMONG(lblas_strmm_dev, lblas_dtrmm_dev, lblas_ctrmm_dev, lblas_ztrmm_dev)(__VA_ARGS__)
#define lblas_ctrmm_dev(...) LBLAS_AMONG(lblas_ctrmm_dev)(__VA_ARGS__)
#define lblas_ztrmm_dev(...) LBLAS_AMONG(lblas_ztrmm_dev)(__VA_ARGS__)

/* Triangular solve with many right-hand sides. */
#define lblas_trsm(...) \
    LBLAS_AMONG(lblas_strsm, lblas_dtrsm, lblas_ctrsm, lblas_ztrsm)(__VA_ARGS__)
#define lblas_ctrsm(...) LBLAS_AMONG(lblas_ctrsm)(__VA_ARGS__)
#define lblas_ztrsm(...) LBLAS_AMONG(lblas_ztrsm)(__VA_ARGS__)
#define lblas_trsm_dev(...) \
    LBLAS_AMONG(lblas_strsm_dev, lblas_dtrsm_dev, lblas_ctrsm_dev, lblas_ztrsm_dev)(__VA_ARGS__)
#define lblas_ctrsm_dev(...) LBLAS_AMONG(lblas_ctrsm_dev)(__VA_ARGS__)
#define lblas_ztrsm_dev(...) LBLAS_AMONG(lblas_ztrsm_dev)(__VA_ARGS__)
#define lblas_trsm_strided_batched(...) \
    LBLAS_AMONG(lblas_strsm_strided_batched, lblas_dtrsm_strided_batched, \
                lblas_ctrsm_strided_batched, lblas_ztrsm_strided_batched)(__VA_ARGS__)
#define lblas_ctrsm_strided_batched(...) LBLAS_AMONG(lblas_ctrsm_strided_batched)(__VA_ARGS__)
#define lblas_ztrsm_strided_batched(...) LBLAS_AMONG(lblas_ztrsm_strided_batched)(__VA_ARGS__)
#define lblas_trsm_strided_batched_dev(...) \
    LBLAS_AMONG(lblas_strsm_strided_batched_dev, lblas_dtrsm_strided_batched_dev, \
                lblas_ctrsm_strided_batched_dev, lblas_ztrsm_strided_batched_dev)(__VA_ARGS__)
#define lblas_ctrsm_strided_batched_dev(...) \
    LBLAS_AMONG(lblas_ctrsm_strided_batched_dev)(__VA_ARGS__)
#define lblas_ztrsm_strided_batched_dev(...) \
    LBLAS_AMONG(lblas_ztrsm_strided_batched_dev)(__VA_ARGS__)
#define lblas_trsm_batched(...) \
    LBLAS_AMONG(lblas_strsm_batched, lblas_dtrsm_batched, lblas_ctrsm_batched, \
                lblas_ztrsm_batched)(__VA_ARGS__)
#define lblas_ctrsm_batched(...) LBLAS_AMONG(lblas_ctrsm_batched)(__VA_ARGS__)
#define lblas_ztrsm_batched(...) LBLAS_AMONG(lblas_ztrsm_batched)(__VA_ARGS__)
#define lblas_trsm_batched_dev(...) \
    LBLAS_AMONG(lblas_strsm_batched_dev, lblas_dtrsm_batched_dev, lblas_ctrsm_batched_dev, \
                lblas_ztrsm_batched_dev)(__VA_ARGS__)
#define lblas_ctrsm_batched_dev(...) LBLAS_AMONG(lblas_ctrsm_batched_dev)(__VA_ARGS__)
#define lblas_ztrsm_batched_dev(...) LBLAS_AMONG(lblas_ztrsm_batched_dev)(__VA_ARGS__)

/* Matrix sum and transposition. */
#define lblas_geam(...) \
    LBLAS_AMONG(lblas_sgeam, lblas_dgeam, lblas_cgeam, lblas_zgeam)(__VA_ARGS__)
#define lblas_cgeam(...) LBLAS_AMONG(lblas_cgeam)(__VA_ARGS__)
#define lblas_zgeam(...) LBLAS_AMONG(lblas_zgeam)(__VA_ARGS__)
#define lblas_geam_dev(...) \
    LBLAS_AMONG(lblas_sgeam_dev, lblas_dgeam_dev, lblas_cgeam_dev, lblas_zgeam_dev)(__VA_ARGS__)
#define lblas_cgeam_dev(...) LBLAS_AMONG(lblas_cgeam_dev)(__VA_ARGS__)
#define lblas_zgeam_dev(...) LBLAS_AMONG(lblas_zgeam_dev)(__VA_ARGS__)

/* Scaling of rows or columns. */
#define lblas_dgmm(...) \
    LBLAS_AMONG(lblas_sdgmm, lblas_ddgmm, lblas_cdgmm, lblas_zdgmm)(__VA_ARGS__)
#define lblas_cdgmm(...) LBLAS_AMONG(lblas_cdgmm)(__VA_ARGS__)
#define lblas_zdgmm(...) LBLAS_AMONG(lblas_zdgmm)(__VA_ARGS__)

extern "C++" {
namespace lblas {

/* The arguments of one gemm, for any element type. */
template <class T> struct gemm_problem {
    char transa;
    char transb;
    int64_t m;
    int64_t n;
    int64_t k;
    T alpha;
    const T *a;
    int64_t lda;
    const T *b;
    int64_t ldb;
    T beta;
    T *c;
    int64_t ldc;
};

namespace detail {
template <> struct accept<const lblas_sgemm_problem *> {
    using type = list<lblas_sgemm_problem, gemm_problem, float>;
};
template <> struct accept<const lblas_dgemm_problem *> {
    using type = list<lblas_dgemm_problem, gemm_problem, double>;
};
template <> struct accept<const lblas_cgemm_problem *> {
    using type = list<lblas_cgemm_problem, gemm_problem, float _Complex>;
};
template <> struct accept<const lblas_zgemm_problem *> {
    using type = list<lblas_zgemm_problem, gemm_problem, double _Complex>;
};
} // namespace detail
} // namespace lblas
}

#endif
