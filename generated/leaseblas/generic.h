/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */

/* The generic forms for C. Each takes the arguments of the functions that it chooses between, and
 * the type of its output decides. Arrays of another precision are an error. */
#ifndef LEASEBLAS_GENERIC_H
#define LEASEBLAS_GENERIC_H

#include <leaseblas/batches.h>
#include <leaseblas/choose.h>
#include <leaseblas/routines.h>

/* Index, from 1, of the first NaN or else the first largest |re| + |im|; 0 if n is 0. */
#define LBLAS_CHOOSE_IAMAX(element, form) \
    _Generic(element, float: lblas_isamax##form, double: lblas_idamax##form, \
             float _Complex: lblas_icamax##form, double _Complex: lblas_izamax##form)
#define lblas_iamax(...) \
    LBLAS_CALL(LBLAS_CHOOSE_IAMAX, , *LBLAS_FROM_START(2, __VA_ARGS__), __VA_ARGS__)
#define lblas_iamax_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_IAMAX, _dev, *LBLAS_FROM_START(2, __VA_ARGS__), __VA_ARGS__)

/* Index, from 1, of the first NaN or else the first smallest |re| + |im|; 0 if n is 0. */
#define LBLAS_CHOOSE_IAMIN(element, form) \
    _Generic(element, float: lblas_isamin##form, double: lblas_idamin##form, \
             float _Complex: lblas_icamin##form, double _Complex: lblas_izamin##form)
#define lblas_iamin(...) \
    LBLAS_CALL(LBLAS_CHOOSE_IAMIN, , *LBLAS_FROM_START(2, __VA_ARGS__), __VA_ARGS__)
#define lblas_iamin_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_IAMIN, _dev, *LBLAS_FROM_START(2, __VA_ARGS__), __VA_ARGS__)

/* Sum of |re| + |im|. */
#define LBLAS_CHOOSE_ASUM(element, form) \
    _Generic(element, float: lblas_sasum##form, double: lblas_dasum##form, \
             float _Complex: lblas_scasum##form, double _Complex: lblas_dzasum##form)
#define lblas_asum(...) \
    LBLAS_CALL(LBLAS_CHOOSE_ASUM, , *LBLAS_FROM_START(2, __VA_ARGS__), __VA_ARGS__)
#define lblas_asum_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_ASUM, _dev, *LBLAS_FROM_START(2, __VA_ARGS__), __VA_ARGS__)

/* Scaled vector sum. */
#define LBLAS_CHOOSE_AXPY(element, form) \
    _Generic(element, float: lblas_saxpy##form, double: lblas_daxpy##form, \
             float _Complex: lblas_caxpy##form, double _Complex: lblas_zaxpy##form)
#define lblas_axpy(...) \
    (LBLAS_FITS(LBLAS_FROM_START(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_AXPY, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_axpy_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_AXPY, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Vector copy. */
#define LBLAS_CHOOSE_COPY(element, form) \
    _Generic(element, float: lblas_scopy##form, double: lblas_dcopy##form, \
             float _Complex: lblas_ccopy##form, double _Complex: lblas_zcopy##form)
#define lblas_copy(...) \
    LBLAS_CALL(LBLAS_CHOOSE_COPY, , *LBLAS_FROM_START(4, __VA_ARGS__), __VA_ARGS__)

/* Dot product. */
#define LBLAS_CHOOSE_DOT(element, form) \
    _Generic(element, float: lblas_sdot##form, double: lblas_ddot##form)
#define lblas_dot(...) \
    LBLAS_CALL(LBLAS_CHOOSE_DOT, , *LBLAS_FROM_START(6, __VA_ARGS__), __VA_ARGS__)
#define lblas_dot_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_DOT, _dev, *LBLAS_FROM_START(6, __VA_ARGS__), __VA_ARGS__)

/* Dot product without conjugation. */
#define LBLAS_CHOOSE_DOTU(element, form) \
    _Generic(element, float: lblas_sdot##form, double: lblas_ddot##form, \
             float _Complex: lblas_cdotu##form, double _Complex: lblas_zdotu##form)
#define lblas_dotu(...) \
    LBLAS_CALL(LBLAS_CHOOSE_DOTU, , *LBLAS_FROM_START(6, __VA_ARGS__), __VA_ARGS__)
#define lblas_dotu_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_DOTU, _dev, *LBLAS_FROM_START(6, __VA_ARGS__), __VA_ARGS__)

/* Dot product that conjugates x. */
#define LBLAS_CHOOSE_DOTC(element, form) \
    _Generic(element, float: lblas_sdot##form, double: lblas_ddot##form, \
             float _Complex: lblas_cdotc##form, double _Complex: lblas_zdotc##form)
#define lblas_dotc(...) \
    LBLAS_CALL(LBLAS_CHOOSE_DOTC, , *LBLAS_FROM_START(6, __VA_ARGS__), __VA_ARGS__)
#define lblas_dotc_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_DOTC, _dev, *LBLAS_FROM_START(6, __VA_ARGS__), __VA_ARGS__)

/* Euclidean norm, free of overflow and underflow on the way. */
#define LBLAS_CHOOSE_NRM2(element, form) \
    _Generic(element, float: lblas_snrm2##form, double: lblas_dnrm2##form, \
             float _Complex: lblas_scnrm2##form, double _Complex: lblas_dznrm2##form)
#define lblas_nrm2(...) \
    LBLAS_CALL(LBLAS_CHOOSE_NRM2, , *LBLAS_FROM_START(2, __VA_ARGS__), __VA_ARGS__)
#define lblas_nrm2_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_NRM2, _dev, *LBLAS_FROM_START(2, __VA_ARGS__), __VA_ARGS__)

/* Plane rotation. */
#define LBLAS_CHOOSE_ROT(element, form) \
    _Generic(element, float: lblas_srot##form, double: lblas_drot##form, \
             float _Complex: lblas_crot##form, double _Complex: lblas_zrot##form)
#define lblas_rot(...) \
    (LBLAS_FITS(LBLAS_FROM_END(1, __VA_ARGS__), 0), \
     LBLAS_FITS(LBLAS_FROM_END(0, __VA_ARGS__), *LBLAS_FROM_START(4, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_ROT, , *LBLAS_FROM_START(4, __VA_ARGS__), __VA_ARGS__))
#define lblas_rot_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_ROT, _dev, *LBLAS_FROM_START(4, __VA_ARGS__), __VA_ARGS__)

/* Plane rotation of complex vectors by a real angle. */
#define LBLAS_CHOOSE_RROT(element, form) \
    _Generic(element, float: lblas_srot##form, double: lblas_drot##form, \
             float _Complex: lblas_csrot##form, double _Complex: lblas_zdrot##form)
#define lblas_rrot(...) \
    (LBLAS_FITS(LBLAS_FROM_END(1, __VA_ARGS__), 0), \
     LBLAS_FITS(LBLAS_FROM_END(0, __VA_ARGS__), 0), \
     LBLAS_CALL(LBLAS_CHOOSE_RROT, , *LBLAS_FROM_START(4, __VA_ARGS__), __VA_ARGS__))
#define lblas_rrot_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_RROT, _dev, *LBLAS_FROM_START(4, __VA_ARGS__), __VA_ARGS__)

/* Rotation (c, s) that zeroes b. a becomes r; a real b becomes Netlib's z, a complex one stays. */
#define LBLAS_CHOOSE_ROTG(element, form) \
    _Generic(element, float: lblas_srotg##form, double: lblas_drotg##form, \
             float _Complex: lblas_crotg##form, double _Complex: lblas_zrotg##form)
#define lblas_rotg(...) \
    LBLAS_CALL(LBLAS_CHOOSE_ROTG, , *LBLAS_FROM_START(4, __VA_ARGS__), __VA_ARGS__)
#define lblas_rotg_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_ROTG, _dev, *LBLAS_FROM_START(4, __VA_ARGS__), __VA_ARGS__)

/* Modified plane rotation by the H that param holds. */
#define LBLAS_CHOOSE_ROTM(element, form) \
    _Generic(element, float: lblas_srotm##form, double: lblas_drotm##form)
#define lblas_rotm(...) \
    LBLAS_CALL(LBLAS_CHOOSE_ROTM, , *LBLAS_FROM_START(4, __VA_ARGS__), __VA_ARGS__)
#define lblas_rotm_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_ROTM, _dev, *LBLAS_FROM_START(4, __VA_ARGS__), __VA_ARGS__)

/* Modified rotation that zeroes y1 in (sqrt(d1) x1, sqrt(d2) y1), as flag, h11, h21, h12, h22. */
#define LBLAS_CHOOSE_ROTMG(element, form) \
    _Generic(element, float: lblas_srotmg##form, double: lblas_drotmg##form)
#define lblas_rotmg(...) \
    LBLAS_CALL(LBLAS_CHOOSE_ROTMG, , *LBLAS_FROM_START(5, __VA_ARGS__), __VA_ARGS__)
#define lblas_rotmg_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_ROTMG, _dev, *LBLAS_FROM_START(5, __VA_ARGS__), __VA_ARGS__)

/* Vector scaling. It multiplies, so 0 times NaN is NaN. */
#define LBLAS_CHOOSE_SCAL(element, form) \
    _Generic(element, float: lblas_sscal##form, double: lblas_dscal##form, \
             float _Complex: lblas_cscal##form, double _Complex: lblas_zscal##form)
#define lblas_scal(...) \
    (LBLAS_FITS(LBLAS_FROM_START(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_SCAL, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_scal_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_SCAL, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Scaling of a complex vector by a real number. */
#define LBLAS_CHOOSE_RSCAL(element, form) \
    _Generic(element, float: lblas_sscal##form, double: lblas_dscal##form, \
             float _Complex: lblas_csscal##form, double _Complex: lblas_zdscal##form)
#define lblas_rscal(...) \
    (LBLAS_FITS(LBLAS_FROM_START(2, __VA_ARGS__), 0), \
     LBLAS_CALL(LBLAS_CHOOSE_RSCAL, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_rscal_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_RSCAL, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Vector exchange. */
#define LBLAS_CHOOSE_SWAP(element, form) \
    _Generic(element, float: lblas_sswap##form, double: lblas_dswap##form, \
             float _Complex: lblas_cswap##form, double _Complex: lblas_zswap##form)
#define lblas_swap(...) \
    LBLAS_CALL(LBLAS_CHOOSE_SWAP, , *LBLAS_FROM_START(4, __VA_ARGS__), __VA_ARGS__)

/* Sum of two scaled vectors. */
#define LBLAS_CHOOSE_AXPBY(element, form) \
    _Generic(element, float: lblas_saxpby##form, double: lblas_daxpby##form, \
             float _Complex: lblas_caxpby##form, double _Complex: lblas_zaxpby##form)
#define lblas_axpby(...) \
    (LBLAS_FITS(LBLAS_FROM_START(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_AXPBY, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_axpby_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_AXPBY, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Element-wise product. */
#define LBLAS_CHOOSE_HADAMARD(element, form) \
    _Generic(element, float: lblas_shadamard##form, double: lblas_dhadamard##form, \
             float _Complex: lblas_chadamard##form, double _Complex: lblas_zhadamard##form)
#define lblas_hadamard(...) \
    (LBLAS_FITS(LBLAS_FROM_START(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_HADAMARD, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_hadamard_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_HADAMARD, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* axpy, and a dot product with its outcome. */
#define LBLAS_CHOOSE_AXPY_DOTC(element, form) \
    _Generic(element, float: lblas_saxpy_dot##form, double: lblas_daxpy_dot##form, \
             float _Complex: lblas_caxpy_dotc##form, double _Complex: lblas_zaxpy_dotc##form)
#define lblas_axpy_dotc(...) \
    (LBLAS_FITS(LBLAS_FROM_START(2, __VA_ARGS__), *LBLAS_FROM_END(4, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_AXPY_DOTC, , *LBLAS_FROM_END(4, __VA_ARGS__), __VA_ARGS__))
#define lblas_axpy_dotc_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_AXPY_DOTC, _dev, *LBLAS_FROM_END(4, __VA_ARGS__), __VA_ARGS__)

/* axpy, and the norm of its outcome. */
#define LBLAS_CHOOSE_AXPY_NRM2(element, form) \
    _Generic(element, float: lblas_saxpy_nrm2##form, double: lblas_daxpy_nrm2##form, \
             float _Complex: lblas_caxpy_nrm2##form, double _Complex: lblas_zaxpy_nrm2##form)
#define lblas_axpy_nrm2(...) \
    (LBLAS_FITS(LBLAS_FROM_START(2, __VA_ARGS__), *LBLAS_FROM_END(2, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_AXPY_NRM2, , *LBLAS_FROM_END(2, __VA_ARGS__), __VA_ARGS__))
#define lblas_axpy_nrm2_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_AXPY_NRM2, _dev, *LBLAS_FROM_END(2, __VA_ARGS__), __VA_ARGS__)

/* The update of solution and residual in CG and BiCGStab, and a dot product with the residual. */
#define LBLAS_CHOOSE_AXPY2_DOTC(element, form) \
    _Generic(element, float: lblas_saxpy2_dot##form, double: lblas_daxpy2_dot##form, \
             float _Complex: lblas_caxpy2_dotc##form, double _Complex: lblas_zaxpy2_dotc##form)
#define lblas_axpy2_dotc(...) \
    (LBLAS_FITS(LBLAS_FROM_START(2, __VA_ARGS__), *LBLAS_FROM_END(4, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_AXPY2_DOTC, , *LBLAS_FROM_END(4, __VA_ARGS__), __VA_ARGS__))
#define lblas_axpy2_dotc_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_AXPY2_DOTC, _dev, *LBLAS_FROM_END(4, __VA_ARGS__), __VA_ARGS__)

/* Division of a vector by its norm, unless that is 0. */
#define LBLAS_CHOOSE_NORMALIZE(element, form) \
    _Generic(element, float: lblas_snormalize##form, double: lblas_dnormalize##form, \
             float _Complex: lblas_cnormalize##form, double _Complex: lblas_znormalize##form)
#define lblas_normalize(...) \
    LBLAS_CALL(LBLAS_CHOOSE_NORMALIZE, , *LBLAS_FROM_START(2, __VA_ARGS__), __VA_ARGS__)
#define lblas_normalize_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_NORMALIZE, _dev, *LBLAS_FROM_START(2, __VA_ARGS__), __VA_ARGS__)

/* General matrix-vector product. */
#define LBLAS_CHOOSE_GEMV(element, form) \
    _Generic(element, float: lblas_sgemv##form, double: lblas_dgemv##form, \
             float _Complex: lblas_cgemv##form, double _Complex: lblas_zgemv##form)
#define lblas_gemv(...) \
    (LBLAS_FITS(LBLAS_FROM_START(4, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_GEMV, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_gemv_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_GEMV, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)
#define lblas_gemv_strided_batched(...) \
    (LBLAS_FITS(LBLAS_FROM_START(4, __VA_ARGS__), *LBLAS_FROM_END(3, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(4, __VA_ARGS__), *LBLAS_FROM_END(3, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_GEMV, _strided_batched, *LBLAS_FROM_END(3, __VA_ARGS__), \
                __VA_ARGS__))
#define lblas_gemv_strided_batched_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_GEMV, _strided_batched_dev, *LBLAS_FROM_END(3, __VA_ARGS__), \
               __VA_ARGS__)
#define lblas_gemv_batched(...) \
    (LBLAS_FITS(LBLAS_FROM_START(4, __VA_ARGS__), **LBLAS_FROM_END(2, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(3, __VA_ARGS__), **LBLAS_FROM_END(2, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_GEMV, _batched, **LBLAS_FROM_END(2, __VA_ARGS__), __VA_ARGS__))
#define lblas_gemv_batched_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_GEMV, _batched_dev, **LBLAS_FROM_END(2, __VA_ARGS__), __VA_ARGS__)

/* General band matrix-vector product. */
#define LBLAS_CHOOSE_GBMV(element, form) \
    _Generic(element, float: lblas_sgbmv##form, double: lblas_dgbmv##form, \
             float _Complex: lblas_cgbmv##form, double _Complex: lblas_zgbmv##form)
#define lblas_gbmv(...) \
    (LBLAS_FITS(LBLAS_FROM_START(6, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_GBMV, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_gbmv_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_GBMV, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* General rank-1 update. */
#define LBLAS_CHOOSE_GER(element, form) \
    _Generic(element, float: lblas_sger##form, double: lblas_dger##form)
#define lblas_ger(...) \
    (LBLAS_FITS(LBLAS_FROM_START(3, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_GER, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_ger_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_GER, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* General rank-1 update without conjugation. */
#define LBLAS_CHOOSE_GERU(element, form) \
    _Generic(element, float: lblas_sger##form, double: lblas_dger##form, \
             float _Complex: lblas_cgeru##form, double _Complex: lblas_zgeru##form)
#define lblas_geru(...) \
    (LBLAS_FITS(LBLAS_FROM_START(3, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_GERU, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_geru_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_GERU, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* General rank-1 update that conjugates y. */
#define LBLAS_CHOOSE_GERC(element, form) \
    _Generic(element, float: lblas_sger##form, double: lblas_dger##form, \
             float _Complex: lblas_cgerc##form, double _Complex: lblas_zgerc##form)
#define lblas_gerc(...) \
    (LBLAS_FITS(LBLAS_FROM_START(3, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_GERC, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_gerc_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_GERC, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Symmetric matrix-vector product. */
#define LBLAS_CHOOSE_SYMV(element, form) \
    _Generic(element, float: lblas_ssymv##form, double: lblas_dsymv##form, \
             float _Complex: lblas_csymv##form, double _Complex: lblas_zsymv##form)
#define lblas_symv(...) \
    (LBLAS_FITS(LBLAS_FROM_START(3, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_SYMV, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_symv_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_SYMV, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Hermitian matrix-vector product. */
#define LBLAS_CHOOSE_HEMV(element, form) \
    _Generic(element, float: lblas_ssymv##form, double: lblas_dsymv##form, \
             float _Complex: lblas_chemv##form, double _Complex: lblas_zhemv##form)
#define lblas_hemv(...) \
    (LBLAS_FITS(LBLAS_FROM_START(3, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_HEMV, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_hemv_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_HEMV, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Symmetric band matrix-vector product. */
#define LBLAS_CHOOSE_SBMV(element, form) \
    _Generic(element, float: lblas_ssbmv##form, double: lblas_dsbmv##form)
#define lblas_sbmv(...) \
    (LBLAS_FITS(LBLAS_FROM_START(4, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_SBMV, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_sbmv_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_SBMV, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Hermitian band matrix-vector product. */
#define LBLAS_CHOOSE_HBMV(element, form) \
    _Generic(element, float: lblas_ssbmv##form, double: lblas_dsbmv##form, \
             float _Complex: lblas_chbmv##form, double _Complex: lblas_zhbmv##form)
#define lblas_hbmv(...) \
    (LBLAS_FITS(LBLAS_FROM_START(4, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_HBMV, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_hbmv_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_HBMV, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Symmetric packed matrix-vector product. */
#define LBLAS_CHOOSE_SPMV(element, form) \
    _Generic(element, float: lblas_sspmv##form, double: lblas_dspmv##form)
#define lblas_spmv(...) \
    (LBLAS_FITS(LBLAS_FROM_START(3, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_SPMV, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_spmv_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_SPMV, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Hermitian packed matrix-vector product. */
#define LBLAS_CHOOSE_HPMV(element, form) \
    _Generic(element, float: lblas_sspmv##form, double: lblas_dspmv##form, \
             float _Complex: lblas_chpmv##form, double _Complex: lblas_zhpmv##form)
#define lblas_hpmv(...) \
    (LBLAS_FITS(LBLAS_FROM_START(3, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_HPMV, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_hpmv_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_HPMV, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Symmetric rank-1 update. */
#define LBLAS_CHOOSE_SYR(element, form) \
    _Generic(element, float: lblas_ssyr##form, double: lblas_dsyr##form, \
             float _Complex: lblas_csyr##form, double _Complex: lblas_zsyr##form)
#define lblas_syr(...) \
    (LBLAS_FITS(LBLAS_FROM_START(3, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_SYR, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_syr_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_SYR, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Hermitian rank-1 update. */
#define LBLAS_CHOOSE_HER(element, form) \
    _Generic(element, float: lblas_ssyr##form, double: lblas_dsyr##form, \
             float _Complex: lblas_cher##form, double _Complex: lblas_zher##form)
#define lblas_her(...) \
    (LBLAS_FITS(LBLAS_FROM_START(3, __VA_ARGS__), 0), \
     LBLAS_CALL(LBLAS_CHOOSE_HER, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_her_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_HER, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Symmetric packed rank-1 update. */
#define LBLAS_CHOOSE_SPR(element, form) \
    _Generic(element, float: lblas_sspr##form, double: lblas_dspr##form)
#define lblas_spr(...) \
    (LBLAS_FITS(LBLAS_FROM_START(3, __VA_ARGS__), *LBLAS_FROM_END(0, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_SPR, , *LBLAS_FROM_END(0, __VA_ARGS__), __VA_ARGS__))
#define lblas_spr_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_SPR, _dev, *LBLAS_FROM_END(0, __VA_ARGS__), __VA_ARGS__)

/* Hermitian packed rank-1 update. */
#define LBLAS_CHOOSE_HPR(element, form) \
    _Generic(element, float: lblas_sspr##form, double: lblas_dspr##form, \
             float _Complex: lblas_chpr##form, double _Complex: lblas_zhpr##form)
#define lblas_hpr(...) \
    (LBLAS_FITS(LBLAS_FROM_START(3, __VA_ARGS__), 0), \
     LBLAS_CALL(LBLAS_CHOOSE_HPR, , *LBLAS_FROM_END(0, __VA_ARGS__), __VA_ARGS__))
#define lblas_hpr_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_HPR, _dev, *LBLAS_FROM_END(0, __VA_ARGS__), __VA_ARGS__)

/* Symmetric rank-2 update. */
#define LBLAS_CHOOSE_SYR2(element, form) \
    _Generic(element, float: lblas_ssyr2##form, double: lblas_dsyr2##form, \
             float _Complex: lblas_csyr2##form, double _Complex: lblas_zsyr2##form)
#define lblas_syr2(...) \
    (LBLAS_FITS(LBLAS_FROM_START(3, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_SYR2, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_syr2_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_SYR2, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Hermitian rank-2 update. */
#define LBLAS_CHOOSE_HER2(element, form) \
    _Generic(element, float: lblas_ssyr2##form, double: lblas_dsyr2##form, \
             float _Complex: lblas_cher2##form, double _Complex: lblas_zher2##form)
#define lblas_her2(...) \
    (LBLAS_FITS(LBLAS_FROM_START(3, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_HER2, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_her2_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_HER2, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Symmetric packed rank-2 update. */
#define LBLAS_CHOOSE_SPR2(element, form) \
    _Generic(element, float: lblas_sspr2##form, double: lblas_dspr2##form)
#define lblas_spr2(...) \
    (LBLAS_FITS(LBLAS_FROM_START(3, __VA_ARGS__), *LBLAS_FROM_END(0, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_SPR2, , *LBLAS_FROM_END(0, __VA_ARGS__), __VA_ARGS__))
#define lblas_spr2_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_SPR2, _dev, *LBLAS_FROM_END(0, __VA_ARGS__), __VA_ARGS__)

/* Hermitian packed rank-2 update. */
#define LBLAS_CHOOSE_HPR2(element, form) \
    _Generic(element, float: lblas_sspr2##form, double: lblas_dspr2##form, \
             float _Complex: lblas_chpr2##form, double _Complex: lblas_zhpr2##form)
#define lblas_hpr2(...) \
    (LBLAS_FITS(LBLAS_FROM_START(3, __VA_ARGS__), *LBLAS_FROM_END(0, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_HPR2, , *LBLAS_FROM_END(0, __VA_ARGS__), __VA_ARGS__))
#define lblas_hpr2_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_HPR2, _dev, *LBLAS_FROM_END(0, __VA_ARGS__), __VA_ARGS__)

/* Triangular matrix-vector product. */
#define LBLAS_CHOOSE_TRMV(element, form) \
    _Generic(element, float: lblas_strmv##form, double: lblas_dtrmv##form, \
             float _Complex: lblas_ctrmv##form, double _Complex: lblas_ztrmv##form)
#define lblas_trmv(...) \
    LBLAS_CALL(LBLAS_CHOOSE_TRMV, , *LBLAS_FROM_START(7, __VA_ARGS__), __VA_ARGS__)

/* Triangular band matrix-vector product. */
#define LBLAS_CHOOSE_TBMV(element, form) \
    _Generic(element, float: lblas_stbmv##form, double: lblas_dtbmv##form, \
             float _Complex: lblas_ctbmv##form, double _Complex: lblas_ztbmv##form)
#define lblas_tbmv(...) \
    LBLAS_CALL(LBLAS_CHOOSE_TBMV, , *LBLAS_FROM_START(8, __VA_ARGS__), __VA_ARGS__)

/* Triangular packed matrix-vector product. */
#define LBLAS_CHOOSE_TPMV(element, form) \
    _Generic(element, float: lblas_stpmv##form, double: lblas_dtpmv##form, \
             float _Complex: lblas_ctpmv##form, double _Complex: lblas_ztpmv##form)
#define lblas_tpmv(...) \
    LBLAS_CALL(LBLAS_CHOOSE_TPMV, , *LBLAS_FROM_START(6, __VA_ARGS__), __VA_ARGS__)

/* Triangular solve. */
#define LBLAS_CHOOSE_TRSV(element, form) \
    _Generic(element, float: lblas_strsv##form, double: lblas_dtrsv##form, \
             float _Complex: lblas_ctrsv##form, double _Complex: lblas_ztrsv##form)
#define lblas_trsv(...) \
    LBLAS_CALL(LBLAS_CHOOSE_TRSV, , *LBLAS_FROM_START(7, __VA_ARGS__), __VA_ARGS__)

/* Triangular band solve. */
#define LBLAS_CHOOSE_TBSV(element, form) \
    _Generic(element, float: lblas_stbsv##form, double: lblas_dtbsv##form, \
             float _Complex: lblas_ctbsv##form, double _Complex: lblas_ztbsv##form)
#define lblas_tbsv(...) \
    LBLAS_CALL(LBLAS_CHOOSE_TBSV, , *LBLAS_FROM_START(8, __VA_ARGS__), __VA_ARGS__)

/* Triangular packed solve. */
#define LBLAS_CHOOSE_TPSV(element, form) \
    _Generic(element, float: lblas_stpsv##form, double: lblas_dtpsv##form, \
             float _Complex: lblas_ctpsv##form, double _Complex: lblas_ztpsv##form)
#define lblas_tpsv(...) \
    LBLAS_CALL(LBLAS_CHOOSE_TPSV, , *LBLAS_FROM_START(6, __VA_ARGS__), __VA_ARGS__)

/* General matrix product. */
#define LBLAS_CHOOSE_GEMM(element, form) \
    _Generic(element, float: lblas_sgemm##form, double: lblas_dgemm##form, \
             float _Complex: lblas_cgemm##form, double _Complex: lblas_zgemm##form)
#define lblas_gemm(...) \
    (LBLAS_FITS(LBLAS_FROM_START(6, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_GEMM, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_gemm_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_GEMM, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)
#define lblas_gemm_strided_batched(...) \
    (LBLAS_FITS(LBLAS_FROM_START(6, __VA_ARGS__), *LBLAS_FROM_END(3, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(4, __VA_ARGS__), *LBLAS_FROM_END(3, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_GEMM, _strided_batched, *LBLAS_FROM_END(3, __VA_ARGS__), \
                __VA_ARGS__))
#define lblas_gemm_strided_batched_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_GEMM, _strided_batched_dev, *LBLAS_FROM_END(3, __VA_ARGS__), \
               __VA_ARGS__)
#define lblas_gemm_batched(...) \
    (LBLAS_FITS(LBLAS_FROM_START(6, __VA_ARGS__), **LBLAS_FROM_END(2, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(3, __VA_ARGS__), **LBLAS_FROM_END(2, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_GEMM, _batched, **LBLAS_FROM_END(2, __VA_ARGS__), __VA_ARGS__))
#define lblas_gemm_batched_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_GEMM, _batched_dev, **LBLAS_FROM_END(2, __VA_ARGS__), __VA_ARGS__)
#define LBLAS_CHOOSE_GEMM_GROUPED(problems, form) \
    _Generic(*(problems), lblas_sgemm_problem: lblas_sgemm_grouped##form, \
             lblas_dgemm_problem: lblas_dgemm_grouped##form, \
             lblas_cgemm_problem: lblas_cgemm_grouped##form, \
             lblas_zgemm_problem: lblas_zgemm_grouped##form)
#define lblas_gemm_grouped(lease, count, ...) \
    LBLAS_CHOOSE_GEMM_GROUPED((__VA_ARGS__), )(lease, count, __VA_ARGS__)
#define lblas_gemm_grouped_prepare(lease, count, problems, plan) \
    LBLAS_CHOOSE_GEMM_GROUPED(problems, _prepare)(lease, count, problems, plan)

/* Symmetric matrix product. */
#define LBLAS_CHOOSE_SYMM(element, form) \
    _Generic(element, float: lblas_ssymm##form, double: lblas_dsymm##form, \
             float _Complex: lblas_csymm##form, double _Complex: lblas_zsymm##form)
#define lblas_symm(...) \
    (LBLAS_FITS(LBLAS_FROM_START(5, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_SYMM, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_symm_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_SYMM, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Hermitian matrix product. */
#define LBLAS_CHOOSE_HEMM(element, form) \
    _Generic(element, float: lblas_ssymm##form, double: lblas_dsymm##form, \
             float _Complex: lblas_chemm##form, double _Complex: lblas_zhemm##form)
#define lblas_hemm(...) \
    (LBLAS_FITS(LBLAS_FROM_START(5, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_HEMM, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_hemm_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_HEMM, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Symmetric rank-k update. */
#define LBLAS_CHOOSE_SYRK(element, form) \
    _Generic(element, float: lblas_ssyrk##form, double: lblas_dsyrk##form, \
             float _Complex: lblas_csyrk##form, double _Complex: lblas_zsyrk##form)
#define lblas_syrk(...) \
    (LBLAS_FITS(LBLAS_FROM_START(5, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_SYRK, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_syrk_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_SYRK, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Hermitian rank-k update. */
#define LBLAS_CHOOSE_HERK(element, form) \
    _Generic(element, float: lblas_ssyrk##form, double: lblas_dsyrk##form, \
             float _Complex: lblas_cherk##form, double _Complex: lblas_zherk##form)
#define lblas_herk(...) \
    (LBLAS_FITS(LBLAS_FROM_START(5, __VA_ARGS__), 0), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), 0), \
     LBLAS_CALL(LBLAS_CHOOSE_HERK, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_herk_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_HERK, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Symmetric rank-2k update. */
#define LBLAS_CHOOSE_SYR2K(element, form) \
    _Generic(element, float: lblas_ssyr2k##form, double: lblas_dsyr2k##form, \
             float _Complex: lblas_csyr2k##form, double _Complex: lblas_zsyr2k##form)
#define lblas_syr2k(...) \
    (LBLAS_FITS(LBLAS_FROM_START(5, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_SYR2K, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_syr2k_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_SYR2K, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Hermitian rank-2k update. */
#define LBLAS_CHOOSE_HER2K(element, form) \
    _Generic(element, float: lblas_ssyr2k##form, double: lblas_dsyr2k##form, \
             float _Complex: lblas_cher2k##form, double _Complex: lblas_zher2k##form)
#define lblas_her2k(...) \
    (LBLAS_FITS(LBLAS_FROM_START(5, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), 0), \
     LBLAS_CALL(LBLAS_CHOOSE_HER2K, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_her2k_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_HER2K, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* One triangle of a product that is known to be symmetric. */
#define LBLAS_CHOOSE_SYRKX(element, form) \
    _Generic(element, float: lblas_ssyrkx##form, double: lblas_dsyrkx##form, \
             float _Complex: lblas_csyrkx##form, double _Complex: lblas_zsyrkx##form)
#define lblas_syrkx(...) \
    (LBLAS_FITS(LBLAS_FROM_START(5, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_SYRKX, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_syrkx_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_SYRKX, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* One triangle of a product that is known to be Hermitian. */
#define LBLAS_CHOOSE_HERKX(element, form) \
    _Generic(element, float: lblas_ssyrkx##form, double: lblas_dsyrkx##form, \
             float _Complex: lblas_cherkx##form, double _Complex: lblas_zherkx##form)
#define lblas_herkx(...) \
    (LBLAS_FITS(LBLAS_FROM_START(5, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(2, __VA_ARGS__), 0), \
     LBLAS_CALL(LBLAS_CHOOSE_HERKX, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_herkx_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_HERKX, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Triangular matrix product. */
#define LBLAS_CHOOSE_TRMM(element, form) \
    _Generic(element, float: lblas_strmm##form, double: lblas_dtrmm##form, \
             float _Complex: lblas_ctrmm##form, double _Complex: lblas_ztrmm##form)
#define lblas_trmm(...) \
    (LBLAS_FITS(LBLAS_FROM_START(7, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_TRMM, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_trmm_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_TRMM, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Triangular solve with many right-hand sides. */
#define LBLAS_CHOOSE_TRSM(element, form) \
    _Generic(element, float: lblas_strsm##form, double: lblas_dtrsm##form, \
             float _Complex: lblas_ctrsm##form, double _Complex: lblas_ztrsm##form)
#define lblas_trsm(...) \
    (LBLAS_FITS(LBLAS_FROM_START(7, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_TRSM, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_trsm_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_TRSM, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)
#define lblas_trsm_strided_batched(...) \
    (LBLAS_FITS(LBLAS_FROM_START(7, __VA_ARGS__), *LBLAS_FROM_END(3, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_TRSM, _strided_batched, *LBLAS_FROM_END(3, __VA_ARGS__), \
                __VA_ARGS__))
#define lblas_trsm_strided_batched_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_TRSM, _strided_batched_dev, *LBLAS_FROM_END(3, __VA_ARGS__), \
               __VA_ARGS__)
#define lblas_trsm_batched(...) \
    (LBLAS_FITS(LBLAS_FROM_START(7, __VA_ARGS__), **LBLAS_FROM_END(2, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_TRSM, _batched, **LBLAS_FROM_END(2, __VA_ARGS__), __VA_ARGS__))
#define lblas_trsm_batched_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_TRSM, _batched_dev, **LBLAS_FROM_END(2, __VA_ARGS__), __VA_ARGS__)

/* Matrix sum and transposition. */
#define LBLAS_CHOOSE_GEAM(element, form) \
    _Generic(element, float: lblas_sgeam##form, double: lblas_dgeam##form, \
             float _Complex: lblas_cgeam##form, double _Complex: lblas_zgeam##form)
#define lblas_geam(...) \
    (LBLAS_FITS(LBLAS_FROM_START(5, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_FITS(LBLAS_FROM_END(4, __VA_ARGS__), *LBLAS_FROM_END(1, __VA_ARGS__)), \
     LBLAS_CALL(LBLAS_CHOOSE_GEAM, , *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__))
#define lblas_geam_dev(...) \
    LBLAS_CALL(LBLAS_CHOOSE_GEAM, _dev, *LBLAS_FROM_END(1, __VA_ARGS__), __VA_ARGS__)

/* Scaling of rows or columns. */
#define LBLAS_CHOOSE_DGMM(element, form) \
    _Generic(element, float: lblas_sdgmm##form, double: lblas_ddgmm##form, \
             float _Complex: lblas_cdgmm##form, double _Complex: lblas_zdgmm##form)
#define lblas_dgmm(...) \
    LBLAS_CALL(LBLAS_CHOOSE_DGMM, , *LBLAS_FROM_START(8, __VA_ARGS__), __VA_ARGS__)

#endif
