! Generated from codegen/blas.yaml by `make regen`. Do not edit.

! The generic forms, which take their precision, sizes and strides from the arrays.
module leaseblas_generics
  use, intrinsic :: iso_c_binding
  use leaseblas_types
  use leaseblas_errors
  use leaseblas_verdicts
  use leaseblas_sections, only: array_view
  use leaseblas_views
  use leaseblas_structures
  use leaseblas_interfaces
  use leaseblas_arguments
  use leaseblas_routines
  implicit none
  private

  public :: lblas_iamax
  interface lblas_iamax
    module procedure short_isamax_64, short_isamax_32, short_idamax_64, short_idamax_32, &
        short_icamax_64, short_icamax_32, short_izamax_64, short_izamax_32
  end interface

  public :: lblas_iamax_dev
  interface lblas_iamax_dev
    module procedure short_isamax_dev, short_idamax_dev, short_icamax_dev, short_izamax_dev
  end interface

  public :: lblas_iamin
  interface lblas_iamin
    module procedure short_isamin_64, short_isamin_32, short_idamin_64, short_idamin_32, &
        short_icamin_64, short_icamin_32, short_izamin_64, short_izamin_32
  end interface

  public :: lblas_iamin_dev
  interface lblas_iamin_dev
    module procedure short_isamin_dev, short_idamin_dev, short_icamin_dev, short_izamin_dev
  end interface

  public :: lblas_asum
  interface lblas_asum
    module procedure short_sasum, short_dasum, short_scasum, short_dzasum
  end interface

  public :: lblas_asum_dev
  interface lblas_asum_dev
    module procedure short_sasum_dev, short_dasum_dev, short_scasum_dev, short_dzasum_dev
  end interface

  public :: lblas_axpy
  interface lblas_axpy
    module procedure short_saxpy, short_daxpy, short_caxpy, short_zaxpy
  end interface

  public :: lblas_axpy_dev
  interface lblas_axpy_dev
    module procedure short_saxpy_dev, short_daxpy_dev, short_caxpy_dev, short_zaxpy_dev
  end interface

  public :: lblas_copy
  interface lblas_copy
    module procedure short_scopy, short_dcopy, short_ccopy, short_zcopy
  end interface

  public :: lblas_dot
  interface lblas_dot
    module procedure short_sdot, short_ddot
  end interface

  public :: lblas_dot_dev
  interface lblas_dot_dev
    module procedure short_sdot_dev, short_ddot_dev
  end interface

  public :: lblas_dotu
  interface lblas_dotu
    module procedure short_sdot, short_ddot, short_cdotu, short_zdotu
  end interface

  public :: lblas_dotu_dev
  interface lblas_dotu_dev
    module procedure short_sdot_dev, short_ddot_dev, short_cdotu_dev, short_zdotu_dev
  end interface

  public :: lblas_dotc
  interface lblas_dotc
    module procedure short_sdot, short_ddot, short_cdotc, short_zdotc
  end interface

  public :: lblas_dotc_dev
  interface lblas_dotc_dev
    module procedure short_sdot_dev, short_ddot_dev, short_cdotc_dev, short_zdotc_dev
  end interface

  public :: lblas_nrm2
  interface lblas_nrm2
    module procedure short_snrm2, short_dnrm2, short_scnrm2, short_dznrm2
  end interface

  public :: lblas_nrm2_dev
  interface lblas_nrm2_dev
    module procedure short_snrm2_dev, short_dnrm2_dev, short_scnrm2_dev, short_dznrm2_dev
  end interface

  public :: lblas_rot
  interface lblas_rot
    module procedure short_srot, short_drot, short_crot, short_zrot
  end interface

  public :: lblas_rot_dev
  interface lblas_rot_dev
    module procedure short_srot_dev, short_drot_dev, short_crot_dev, short_zrot_dev
  end interface

  public :: lblas_rrot
  interface lblas_rrot
    module procedure short_srot, short_drot, short_csrot, short_zdrot
  end interface

  public :: lblas_rrot_dev
  interface lblas_rrot_dev
    module procedure short_srot_dev, short_drot_dev, short_csrot_dev, short_zdrot_dev
  end interface

  public :: lblas_rotg
  interface lblas_rotg
    module procedure short_srotg, short_drotg, short_crotg, short_zrotg
  end interface

  public :: lblas_rotg_dev
  interface lblas_rotg_dev
    module procedure short_srotg_dev, short_drotg_dev, short_crotg_dev, short_zrotg_dev
  end interface

  public :: lblas_rotm
  interface lblas_rotm
    module procedure short_srotm, short_drotm
  end interface

  public :: lblas_rotm_dev
  interface lblas_rotm_dev
    module procedure short_srotm_dev, short_drotm_dev
  end interface

  public :: lblas_rotmg
  interface lblas_rotmg
    module procedure short_srotmg, short_drotmg
  end interface

  public :: lblas_rotmg_dev
  interface lblas_rotmg_dev
    module procedure short_srotmg_dev, short_drotmg_dev
  end interface

  public :: lblas_scal
  interface lblas_scal
    module procedure short_sscal, short_dscal, short_cscal, short_zscal
  end interface

  public :: lblas_scal_dev
  interface lblas_scal_dev
    module procedure short_sscal_dev, short_dscal_dev, short_cscal_dev, short_zscal_dev
  end interface

  public :: lblas_rscal
  interface lblas_rscal
    module procedure short_sscal, short_dscal, short_csscal, short_zdscal
  end interface

  public :: lblas_rscal_dev
  interface lblas_rscal_dev
    module procedure short_sscal_dev, short_dscal_dev, short_csscal_dev, short_zdscal_dev
  end interface

  public :: lblas_swap
  interface lblas_swap
    module procedure short_sswap, short_dswap, short_cswap, short_zswap
  end interface

  public :: lblas_axpby
  interface lblas_axpby
    module procedure short_saxpby, short_daxpby, short_caxpby, short_zaxpby
  end interface

  public :: lblas_axpby_dev
  interface lblas_axpby_dev
    module procedure short_saxpby_dev, short_daxpby_dev, short_caxpby_dev, short_zaxpby_dev
  end interface

  public :: lblas_hadamard
  interface lblas_hadamard
    module procedure short_shadamard, short_dhadamard, short_chadamard, short_zhadamard
  end interface

  public :: lblas_hadamard_dev
  interface lblas_hadamard_dev
    module procedure short_shadamard_dev, short_dhadamard_dev, short_chadamard_dev, &
        short_zhadamard_dev
  end interface

  public :: lblas_axpy_dotc
  interface lblas_axpy_dotc
    module procedure short_saxpy_dot, short_daxpy_dot, short_caxpy_dotc, short_zaxpy_dotc
  end interface

  public :: lblas_axpy_dotc_dev
  interface lblas_axpy_dotc_dev
    module procedure short_saxpy_dot_dev, short_daxpy_dot_dev, short_caxpy_dotc_dev, &
        short_zaxpy_dotc_dev
  end interface

  public :: lblas_axpy_nrm2
  interface lblas_axpy_nrm2
    module procedure short_saxpy_nrm2, short_daxpy_nrm2, short_caxpy_nrm2, short_zaxpy_nrm2
  end interface

  public :: lblas_axpy_nrm2_dev
  interface lblas_axpy_nrm2_dev
    module procedure short_saxpy_nrm2_dev, short_daxpy_nrm2_dev, short_caxpy_nrm2_dev, &
        short_zaxpy_nrm2_dev
  end interface

  public :: lblas_axpy2_dotc
  interface lblas_axpy2_dotc
    module procedure short_saxpy2_dot, short_daxpy2_dot, short_caxpy2_dotc, short_zaxpy2_dotc
  end interface

  public :: lblas_axpy2_dotc_dev
  interface lblas_axpy2_dotc_dev
    module procedure short_saxpy2_dot_dev, short_daxpy2_dot_dev, short_caxpy2_dotc_dev, &
        short_zaxpy2_dotc_dev
  end interface

  public :: lblas_normalize
  interface lblas_normalize
    module procedure short_snormalize, short_dnormalize, short_cnormalize, short_znormalize
  end interface

  public :: lblas_normalize_dev
  interface lblas_normalize_dev
    module procedure short_snormalize_dev, short_dnormalize_dev, short_cnormalize_dev, &
        short_znormalize_dev
  end interface

  public :: lblas_gemv
  interface lblas_gemv
    module procedure short_sgemv, short_dgemv, short_cgemv, short_zgemv
  end interface

  public :: lblas_gemv_dev
  interface lblas_gemv_dev
    module procedure short_sgemv_dev, short_dgemv_dev, short_cgemv_dev, short_zgemv_dev
  end interface

  public :: lblas_gemv_strided_batched
  interface lblas_gemv_strided_batched
    module procedure short_sgemv_strided_batched, short_dgemv_strided_batched, &
        short_cgemv_strided_batched, short_zgemv_strided_batched
  end interface

  public :: lblas_gemv_strided_batched_dev
  interface lblas_gemv_strided_batched_dev
    module procedure short_sgemv_strided_batched_dev, short_dgemv_strided_batched_dev, &
        short_cgemv_strided_batched_dev, short_zgemv_strided_batched_dev
  end interface

  public :: lblas_gbmv
  interface lblas_gbmv
    module procedure short_sgbmv_64, short_sgbmv_32, short_dgbmv_64, short_dgbmv_32, &
        short_cgbmv_64, short_cgbmv_32, short_zgbmv_64, short_zgbmv_32
  end interface

  public :: lblas_gbmv_dev
  interface lblas_gbmv_dev
    module procedure short_sgbmv_dev_64, short_sgbmv_dev_32, short_dgbmv_dev_64, &
        short_dgbmv_dev_32, short_cgbmv_dev_64, short_cgbmv_dev_32, short_zgbmv_dev_64, &
        short_zgbmv_dev_32
  end interface

  public :: lblas_ger
  interface lblas_ger
    module procedure short_sger, short_dger
  end interface

  public :: lblas_ger_dev
  interface lblas_ger_dev
    module procedure short_sger_dev, short_dger_dev
  end interface

  public :: lblas_geru
  interface lblas_geru
    module procedure short_sger, short_dger, short_cgeru, short_zgeru
  end interface

  public :: lblas_geru_dev
  interface lblas_geru_dev
    module procedure short_sger_dev, short_dger_dev, short_cgeru_dev, short_zgeru_dev
  end interface

  public :: lblas_gerc
  interface lblas_gerc
    module procedure short_sger, short_dger, short_cgerc, short_zgerc
  end interface

  public :: lblas_gerc_dev
  interface lblas_gerc_dev
    module procedure short_sger_dev, short_dger_dev, short_cgerc_dev, short_zgerc_dev
  end interface

  public :: lblas_symv
  interface lblas_symv
    module procedure short_ssymv, short_dsymv, short_csymv, short_zsymv
  end interface

  public :: lblas_symv_dev
  interface lblas_symv_dev
    module procedure short_ssymv_dev, short_dsymv_dev, short_csymv_dev, short_zsymv_dev
  end interface

  public :: lblas_hemv
  interface lblas_hemv
    module procedure short_ssymv, short_dsymv, short_chemv, short_zhemv
  end interface

  public :: lblas_hemv_dev
  interface lblas_hemv_dev
    module procedure short_ssymv_dev, short_dsymv_dev, short_chemv_dev, short_zhemv_dev
  end interface

  public :: lblas_sbmv
  interface lblas_sbmv
    module procedure short_ssbmv, short_dsbmv
  end interface

  public :: lblas_sbmv_dev
  interface lblas_sbmv_dev
    module procedure short_ssbmv_dev, short_dsbmv_dev
  end interface

  public :: lblas_hbmv
  interface lblas_hbmv
    module procedure short_ssbmv, short_dsbmv, short_chbmv, short_zhbmv
  end interface

  public :: lblas_hbmv_dev
  interface lblas_hbmv_dev
    module procedure short_ssbmv_dev, short_dsbmv_dev, short_chbmv_dev, short_zhbmv_dev
  end interface

  public :: lblas_spmv
  interface lblas_spmv
    module procedure short_sspmv, short_dspmv
  end interface

  public :: lblas_spmv_dev
  interface lblas_spmv_dev
    module procedure short_sspmv_dev, short_dspmv_dev
  end interface

  public :: lblas_hpmv
  interface lblas_hpmv
    module procedure short_sspmv, short_dspmv, short_chpmv, short_zhpmv
  end interface

  public :: lblas_hpmv_dev
  interface lblas_hpmv_dev
    module procedure short_sspmv_dev, short_dspmv_dev, short_chpmv_dev, short_zhpmv_dev
  end interface

  public :: lblas_syr
  interface lblas_syr
    module procedure short_ssyr, short_dsyr, short_csyr, short_zsyr
  end interface

  public :: lblas_syr_dev
  interface lblas_syr_dev
    module procedure short_ssyr_dev, short_dsyr_dev, short_csyr_dev, short_zsyr_dev
  end interface

  public :: lblas_her
  interface lblas_her
    module procedure short_ssyr, short_dsyr, short_cher, short_zher
  end interface

  public :: lblas_her_dev
  interface lblas_her_dev
    module procedure short_ssyr_dev, short_dsyr_dev, short_cher_dev, short_zher_dev
  end interface

  public :: lblas_spr
  interface lblas_spr
    module procedure short_sspr, short_dspr
  end interface

  public :: lblas_spr_dev
  interface lblas_spr_dev
    module procedure short_sspr_dev, short_dspr_dev
  end interface

  public :: lblas_hpr
  interface lblas_hpr
    module procedure short_sspr, short_dspr, short_chpr, short_zhpr
  end interface

  public :: lblas_hpr_dev
  interface lblas_hpr_dev
    module procedure short_sspr_dev, short_dspr_dev, short_chpr_dev, short_zhpr_dev
  end interface

  public :: lblas_syr2
  interface lblas_syr2
    module procedure short_ssyr2, short_dsyr2, short_csyr2, short_zsyr2
  end interface

  public :: lblas_syr2_dev
  interface lblas_syr2_dev
    module procedure short_ssyr2_dev, short_dsyr2_dev, short_csyr2_dev, short_zsyr2_dev
  end interface

  public :: lblas_her2
  interface lblas_her2
    module procedure short_ssyr2, short_dsyr2, short_cher2, short_zher2
  end interface

  public :: lblas_her2_dev
  interface lblas_her2_dev
    module procedure short_ssyr2_dev, short_dsyr2_dev, short_cher2_dev, short_zher2_dev
  end interface

  public :: lblas_spr2
  interface lblas_spr2
    module procedure short_sspr2, short_dspr2
  end interface

  public :: lblas_spr2_dev
  interface lblas_spr2_dev
    module procedure short_sspr2_dev, short_dspr2_dev
  end interface

  public :: lblas_hpr2
  interface lblas_hpr2
    module procedure short_sspr2, short_dspr2, short_chpr2, short_zhpr2
  end interface

  public :: lblas_hpr2_dev
  interface lblas_hpr2_dev
    module procedure short_sspr2_dev, short_dspr2_dev, short_chpr2_dev, short_zhpr2_dev
  end interface

  public :: lblas_trmv
  interface lblas_trmv
    module procedure short_strmv, short_dtrmv, short_ctrmv, short_ztrmv
  end interface

  public :: lblas_tbmv
  interface lblas_tbmv
    module procedure short_stbmv, short_dtbmv, short_ctbmv, short_ztbmv
  end interface

  public :: lblas_tpmv
  interface lblas_tpmv
    module procedure short_stpmv, short_dtpmv, short_ctpmv, short_ztpmv
  end interface

  public :: lblas_trsv
  interface lblas_trsv
    module procedure short_strsv, short_dtrsv, short_ctrsv, short_ztrsv
  end interface

  public :: lblas_tbsv
  interface lblas_tbsv
    module procedure short_stbsv, short_dtbsv, short_ctbsv, short_ztbsv
  end interface

  public :: lblas_tpsv
  interface lblas_tpsv
    module procedure short_stpsv, short_dtpsv, short_ctpsv, short_ztpsv
  end interface

  public :: lblas_gemm
  interface lblas_gemm
    module procedure short_sgemm, short_dgemm, short_cgemm, short_zgemm
  end interface

  public :: lblas_gemm_dev
  interface lblas_gemm_dev
    module procedure short_sgemm_dev, short_dgemm_dev, short_cgemm_dev, short_zgemm_dev
  end interface

  public :: lblas_gemm_strided_batched
  interface lblas_gemm_strided_batched
    module procedure short_sgemm_strided_batched, short_dgemm_strided_batched, &
        short_cgemm_strided_batched, short_zgemm_strided_batched
  end interface

  public :: lblas_gemm_strided_batched_dev
  interface lblas_gemm_strided_batched_dev
    module procedure short_sgemm_strided_batched_dev, short_dgemm_strided_batched_dev, &
        short_cgemm_strided_batched_dev, short_zgemm_strided_batched_dev
  end interface

  public :: lblas_symm
  interface lblas_symm
    module procedure short_ssymm, short_dsymm, short_csymm, short_zsymm
  end interface

  public :: lblas_symm_dev
  interface lblas_symm_dev
    module procedure short_ssymm_dev, short_dsymm_dev, short_csymm_dev, short_zsymm_dev
  end interface

  public :: lblas_hemm
  interface lblas_hemm
    module procedure short_ssymm, short_dsymm, short_chemm, short_zhemm
  end interface

  public :: lblas_hemm_dev
  interface lblas_hemm_dev
    module procedure short_ssymm_dev, short_dsymm_dev, short_chemm_dev, short_zhemm_dev
  end interface

  public :: lblas_syrk
  interface lblas_syrk
    module procedure short_ssyrk, short_dsyrk, short_csyrk, short_zsyrk
  end interface

  public :: lblas_syrk_dev
  interface lblas_syrk_dev
    module procedure short_ssyrk_dev, short_dsyrk_dev, short_csyrk_dev, short_zsyrk_dev
  end interface

  public :: lblas_herk
  interface lblas_herk
    module procedure short_ssyrk, short_dsyrk, short_cherk, short_zherk
  end interface

  public :: lblas_herk_dev
  interface lblas_herk_dev
    module procedure short_ssyrk_dev, short_dsyrk_dev, short_cherk_dev, short_zherk_dev
  end interface

  public :: lblas_syr2k
  interface lblas_syr2k
    module procedure short_ssyr2k, short_dsyr2k, short_csyr2k, short_zsyr2k
  end interface

  public :: lblas_syr2k_dev
  interface lblas_syr2k_dev
    module procedure short_ssyr2k_dev, short_dsyr2k_dev, short_csyr2k_dev, short_zsyr2k_dev
  end interface

  public :: lblas_her2k
  interface lblas_her2k
    module procedure short_ssyr2k, short_dsyr2k, short_cher2k, short_zher2k
  end interface

  public :: lblas_her2k_dev
  interface lblas_her2k_dev
    module procedure short_ssyr2k_dev, short_dsyr2k_dev, short_cher2k_dev, short_zher2k_dev
  end interface

  public :: lblas_syrkx
  interface lblas_syrkx
    module procedure short_ssyrkx, short_dsyrkx, short_csyrkx, short_zsyrkx
  end interface

  public :: lblas_syrkx_dev
  interface lblas_syrkx_dev
    module procedure short_ssyrkx_dev, short_dsyrkx_dev, short_csyrkx_dev, short_zsyrkx_dev
  end interface

  public :: lblas_herkx
  interface lblas_herkx
    module procedure short_ssyrkx, short_dsyrkx, short_cherkx, short_zherkx
  end interface

  public :: lblas_herkx_dev
  interface lblas_herkx_dev
    module procedure short_ssyrkx_dev, short_dsyrkx_dev, short_cherkx_dev, short_zherkx_dev
  end interface

  public :: lblas_trmm
  interface lblas_trmm
    module procedure short_strmm, short_dtrmm, short_ctrmm, short_ztrmm
  end interface

  public :: lblas_trmm_dev
  interface lblas_trmm_dev
    module procedure short_strmm_dev, short_dtrmm_dev, short_ctrmm_dev, short_ztrmm_dev
  end interface

  public :: lblas_trsm
  interface lblas_trsm
    module procedure short_strsm, short_dtrsm, short_ctrsm, short_ztrsm
  end interface

  public :: lblas_trsm_dev
  interface lblas_trsm_dev
    module procedure short_strsm_dev, short_dtrsm_dev, short_ctrsm_dev, short_ztrsm_dev
  end interface

  public :: lblas_trsm_strided_batched
  interface lblas_trsm_strided_batched
    module procedure short_strsm_strided_batched, short_dtrsm_strided_batched, &
        short_ctrsm_strided_batched, short_ztrsm_strided_batched
  end interface

  public :: lblas_trsm_strided_batched_dev
  interface lblas_trsm_strided_batched_dev
    module procedure short_strsm_strided_batched_dev, short_dtrsm_strided_batched_dev, &
        short_ctrsm_strided_batched_dev, short_ztrsm_strided_batched_dev
  end interface

  public :: lblas_geam
  interface lblas_geam
    module procedure short_sgeam, short_dgeam, short_cgeam, short_zgeam
  end interface

  public :: lblas_geam_dev
  interface lblas_geam_dev
    module procedure short_sgeam_dev, short_dgeam_dev, short_cgeam_dev, short_zgeam_dev
  end interface

  public :: lblas_dgmm
  interface lblas_dgmm
    module procedure short_sdgmm, short_ddgmm, short_cdgmm, short_zdgmm
  end interface

  public :: lblas_gemm_problem
  interface lblas_gemm_problem
    module procedure short_sgemm_problem, short_dgemm_problem, short_cgemm_problem, &
        short_zgemm_problem
  end interface

  public :: lblas_gemm_grouped
  interface lblas_gemm_grouped
    module procedure short_sgemm_grouped, short_dgemm_grouped, short_cgemm_grouped, &
        short_zgemm_grouped
  end interface

  public :: lblas_gemm_grouped_prepare
  interface lblas_gemm_grouped_prepare
    module procedure short_sgemm_grouped_prepare, short_dgemm_grouped_prepare, &
        short_cgemm_grouped_prepare, short_zgemm_grouped_prepare
  end interface

contains

  ! An optional scalar, or what stands in for it.

  recursive function s_number_or(given, otherwise) result(scalar)
    real(c_float), intent(in), optional :: given
    integer, intent(in) :: otherwise
    real(c_float) :: scalar
    scalar = real(otherwise, kind=kind(scalar))
    if (present(given)) scalar = given
  end function

  recursive function s_quotient_or(given, otherwise) result(scalar)
    type(lblas_sscalar), intent(in), optional :: given
    integer, intent(in) :: otherwise
    type(lblas_sscalar) :: scalar
    scalar%factor = real(otherwise, kind=kind(scalar%factor))
    if (present(given)) scalar = given
  end function

  recursive function d_number_or(given, otherwise) result(scalar)
    real(c_double), intent(in), optional :: given
    integer, intent(in) :: otherwise
    real(c_double) :: scalar
    scalar = real(otherwise, kind=kind(scalar))
    if (present(given)) scalar = given
  end function

  recursive function d_quotient_or(given, otherwise) result(scalar)
    type(lblas_dscalar), intent(in), optional :: given
    integer, intent(in) :: otherwise
    type(lblas_dscalar) :: scalar
    scalar%factor = real(otherwise, kind=kind(scalar%factor))
    if (present(given)) scalar = given
  end function

  recursive function c_number_or(given, otherwise) result(scalar)
    complex(c_float), intent(in), optional :: given
    integer, intent(in) :: otherwise
    complex(c_float) :: scalar
    scalar = cmplx(otherwise, kind=kind(scalar))
    if (present(given)) scalar = given
  end function

  recursive function c_quotient_or(given, otherwise) result(scalar)
    type(lblas_cscalar), intent(in), optional :: given
    integer, intent(in) :: otherwise
    type(lblas_cscalar) :: scalar
    scalar%factor = cmplx(otherwise, kind=kind(scalar%factor))
    if (present(given)) scalar = given
  end function

  recursive function z_number_or(given, otherwise) result(scalar)
    complex(c_double), intent(in), optional :: given
    integer, intent(in) :: otherwise
    complex(c_double) :: scalar
    scalar = cmplx(otherwise, kind=kind(scalar))
    if (present(given)) scalar = given
  end function

  recursive function z_quotient_or(given, otherwise) result(scalar)
    type(lblas_zscalar), intent(in), optional :: given
    integer, intent(in) :: otherwise
    type(lblas_zscalar) :: scalar
    scalar%factor = cmplx(otherwise, kind=kind(scalar%factor))
    if (present(given)) scalar = given
  end function

  ! Index, from 1, of the first NaN or else the first largest |re| + |im|; 0 if n is 0.

  recursive subroutine short_isamax_64(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamax(args, x_view)
    if (refused(args%verdict, lease, 'lblas_isamax', stat)) return
    call finish(c_isamax(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_isamax_32(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    integer(c_int32_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    call guard_index(lease, 'lblas_isamax', 'result', result, size(x, kind=c_int64_t), status)
    if (status == LBLAS_OK) call short_isamax_64(lease, x, found, status)
    if (status == LBLAS_OK) result = int(found, c_int32_t)
    call finish(status, stat)
  end subroutine

  recursive subroutine short_idamax_64(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamax(args, x_view)
    if (refused(args%verdict, lease, 'lblas_idamax', stat)) return
    call finish(c_idamax(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_idamax_32(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    integer(c_int32_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    call guard_index(lease, 'lblas_idamax', 'result', result, size(x, kind=c_int64_t), status)
    if (status == LBLAS_OK) call short_idamax_64(lease, x, found, status)
    if (status == LBLAS_OK) result = int(found, c_int32_t)
    call finish(status, stat)
  end subroutine

  recursive subroutine short_icamax_64(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamax(args, x_view)
    if (refused(args%verdict, lease, 'lblas_icamax', stat)) return
    call finish(c_icamax(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_icamax_32(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    integer(c_int32_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    call guard_index(lease, 'lblas_icamax', 'result', result, size(x, kind=c_int64_t), status)
    if (status == LBLAS_OK) call short_icamax_64(lease, x, found, status)
    if (status == LBLAS_OK) result = int(found, c_int32_t)
    call finish(status, stat)
  end subroutine

  recursive subroutine short_izamax_64(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamax(args, x_view)
    if (refused(args%verdict, lease, 'lblas_izamax', stat)) return
    call finish(c_izamax(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_izamax_32(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    integer(c_int32_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    call guard_index(lease, 'lblas_izamax', 'result', result, size(x, kind=c_int64_t), status)
    if (status == LBLAS_OK) call short_izamax_64(lease, x, found, status)
    if (status == LBLAS_OK) result = int(found, c_int32_t)
    call finish(status, stat)
  end subroutine

  recursive subroutine short_isamax_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamax(args, x_view)
    if (refused(args%verdict, lease, 'lblas_isamax_dev', stat)) return
    call finish(c_isamax_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_idamax_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamax(args, x_view)
    if (refused(args%verdict, lease, 'lblas_idamax_dev', stat)) return
    call finish(c_idamax_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_icamax_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamax(args, x_view)
    if (refused(args%verdict, lease, 'lblas_icamax_dev', stat)) return
    call finish(c_icamax_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_izamax_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamax(args, x_view)
    if (refused(args%verdict, lease, 'lblas_izamax_dev', stat)) return
    call finish(c_izamax_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  ! Index, from 1, of the first NaN or else the first smallest |re| + |im|; 0 if n is 0.

  recursive subroutine short_isamin_64(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamin(args, x_view)
    if (refused(args%verdict, lease, 'lblas_isamin', stat)) return
    call finish(c_isamin(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_isamin_32(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    integer(c_int32_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    call guard_index(lease, 'lblas_isamin', 'result', result, size(x, kind=c_int64_t), status)
    if (status == LBLAS_OK) call short_isamin_64(lease, x, found, status)
    if (status == LBLAS_OK) result = int(found, c_int32_t)
    call finish(status, stat)
  end subroutine

  recursive subroutine short_idamin_64(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamin(args, x_view)
    if (refused(args%verdict, lease, 'lblas_idamin', stat)) return
    call finish(c_idamin(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_idamin_32(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    integer(c_int32_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    call guard_index(lease, 'lblas_idamin', 'result', result, size(x, kind=c_int64_t), status)
    if (status == LBLAS_OK) call short_idamin_64(lease, x, found, status)
    if (status == LBLAS_OK) result = int(found, c_int32_t)
    call finish(status, stat)
  end subroutine

  recursive subroutine short_icamin_64(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamin(args, x_view)
    if (refused(args%verdict, lease, 'lblas_icamin', stat)) return
    call finish(c_icamin(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_icamin_32(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    integer(c_int32_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    call guard_index(lease, 'lblas_icamin', 'result', result, size(x, kind=c_int64_t), status)
    if (status == LBLAS_OK) call short_icamin_64(lease, x, found, status)
    if (status == LBLAS_OK) result = int(found, c_int32_t)
    call finish(status, stat)
  end subroutine

  recursive subroutine short_izamin_64(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamin(args, x_view)
    if (refused(args%verdict, lease, 'lblas_izamin', stat)) return
    call finish(c_izamin(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_izamin_32(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    integer(c_int32_t), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    call guard_index(lease, 'lblas_izamin', 'result', result, size(x, kind=c_int64_t), status)
    if (status == LBLAS_OK) call short_izamin_64(lease, x, found, status)
    if (status == LBLAS_OK) result = int(found, c_int32_t)
    call finish(status, stat)
  end subroutine

  recursive subroutine short_isamin_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamin(args, x_view)
    if (refused(args%verdict, lease, 'lblas_isamin_dev', stat)) return
    call finish(c_isamin_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_idamin_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamin(args, x_view)
    if (refused(args%verdict, lease, 'lblas_idamin_dev', stat)) return
    call finish(c_idamin_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_icamin_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamin(args, x_view)
    if (refused(args%verdict, lease, 'lblas_icamin_dev', stat)) return
    call finish(c_icamin_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_izamin_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_iamin(args, x_view)
    if (refused(args%verdict, lease, 'lblas_izamin_dev', stat)) return
    call finish(c_izamin_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  ! Sum of |re| + |im|.

  recursive subroutine short_sasum(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_asum(args, x_view)
    if (refused(args%verdict, lease, 'lblas_sasum', stat)) return
    call finish(c_sasum(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_dasum(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_asum(args, x_view)
    if (refused(args%verdict, lease, 'lblas_dasum', stat)) return
    call finish(c_dasum(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_scasum(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_asum(args, x_view)
    if (refused(args%verdict, lease, 'lblas_scasum', stat)) return
    call finish(c_scasum(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_dzasum(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_asum(args, x_view)
    if (refused(args%verdict, lease, 'lblas_dzasum', stat)) return
    call finish(c_dzasum(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_sasum_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_asum(args, x_view)
    if (refused(args%verdict, lease, 'lblas_sasum_dev', stat)) return
    call finish(c_sasum_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_dasum_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_asum(args, x_view)
    if (refused(args%verdict, lease, 'lblas_dasum_dev', stat)) return
    call finish(c_dasum_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_scasum_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_asum(args, x_view)
    if (refused(args%verdict, lease, 'lblas_scasum_dev', stat)) return
    call finish(c_scasum_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_dzasum_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_asum(args, x_view)
    if (refused(args%verdict, lease, 'lblas_dzasum_dev', stat)) return
    call finish(c_dzasum_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  ! Scaled vector sum.

  recursive subroutine short_saxpy(lease, x, y, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout), target :: y(:)
    real(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy(args, x_view, y_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_saxpy', stat)) return
    call finish(c_saxpy(lease%handle, args%n, s_number_or(alpha, 1), args%x, args%incx, args%y, &
                        args%incy), stat)
  end subroutine

  recursive subroutine short_daxpy(lease, x, y, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout), target :: y(:)
    real(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy(args, x_view, y_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_daxpy', stat)) return
    call finish(c_daxpy(lease%handle, args%n, d_number_or(alpha, 1), args%x, args%incx, args%y, &
                        args%incy), stat)
  end subroutine

  recursive subroutine short_caxpy(lease, x, y, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    complex(c_float), intent(inout), target :: y(:)
    complex(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy(args, x_view, y_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_caxpy', stat)) return
    call finish(c_caxpy(lease%handle, args%n, c_number_or(alpha, 1), args%x, args%incx, args%y, &
                        args%incy), stat)
  end subroutine

  recursive subroutine short_zaxpy(lease, x, y, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    complex(c_double), intent(inout), target :: y(:)
    complex(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy(args, x_view, y_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_zaxpy', stat)) return
    call finish(c_zaxpy(lease%handle, args%n, z_number_or(alpha, 1), args%x, args%incx, args%y, &
                        args%incy), stat)
  end subroutine

  recursive subroutine short_saxpy_dev(lease, x, y, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout), target :: y(:)
    type(lblas_sscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_saxpy_dev', stat)) return
    call finish(c_saxpy_dev(lease%handle, args%n, s_quotient_or(alpha, 1), args%x, args%incx, &
                            args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_daxpy_dev(lease, x, y, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout), target :: y(:)
    type(lblas_dscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_daxpy_dev', stat)) return
    call finish(c_daxpy_dev(lease%handle, args%n, d_quotient_or(alpha, 1), args%x, args%incx, &
                            args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_caxpy_dev(lease, x, y, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    complex(c_float), intent(inout), target :: y(:)
    type(lblas_cscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_caxpy_dev', stat)) return
    call finish(c_caxpy_dev(lease%handle, args%n, c_quotient_or(alpha, 1), args%x, args%incx, &
                            args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_zaxpy_dev(lease, x, y, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    complex(c_double), intent(inout), target :: y(:)
    type(lblas_zscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_zaxpy_dev', stat)) return
    call finish(c_zaxpy_dev(lease%handle, args%n, z_quotient_or(alpha, 1), args%x, args%incx, &
                            args%y, args%incy), stat)
  end subroutine

  ! Vector copy.

  recursive subroutine short_scopy(lease, x, y, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout), target :: y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_copy(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_scopy', stat)) return
    call finish(c_scopy(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_dcopy(lease, x, y, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout), target :: y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_copy(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_dcopy', stat)) return
    call finish(c_dcopy(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_ccopy(lease, x, y, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    complex(c_float), intent(inout), target :: y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_copy(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_ccopy', stat)) return
    call finish(c_ccopy(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_zcopy(lease, x, y, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    complex(c_double), intent(inout), target :: y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_copy(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_zcopy', stat)) return
    call finish(c_zcopy(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  ! Dot product.

  recursive subroutine short_sdot(lease, x, y, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:), y(:)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_dot(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_sdot', stat)) return
    call finish(c_sdot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine short_ddot(lease, x, y, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:), y(:)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_dot(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_ddot', stat)) return
    call finish(c_ddot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine short_sdot_dev(lease, x, y, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:), y(:)
    real(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_dot(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_sdot_dev', stat)) return
    call finish(c_sdot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), &
                stat)
  end subroutine

  recursive subroutine short_ddot_dev(lease, x, y, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:), y(:)
    real(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_dot(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_ddot_dev', stat)) return
    call finish(c_ddot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), &
                stat)
  end subroutine

  ! Dot product without conjugation.

  recursive subroutine short_cdotu(lease, x, y, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_dotu(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_cdotu', stat)) return
    call finish(c_cdotu(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine short_zdotu(lease, x, y, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_dotu(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_zdotu', stat)) return
    call finish(c_zdotu(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine short_cdotu_dev(lease, x, y, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_dotu(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_cdotu_dev', stat)) return
    call finish(c_cdotu_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), &
                stat)
  end subroutine

  recursive subroutine short_zdotu_dev(lease, x, y, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_dotu(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_zdotu_dev', stat)) return
    call finish(c_zdotu_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), &
                stat)
  end subroutine

  ! Dot product that conjugates x.

  recursive subroutine short_cdotc(lease, x, y, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_dotc(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_cdotc', stat)) return
    call finish(c_cdotc(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine short_zdotc(lease, x, y, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_dotc(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_zdotc', stat)) return
    call finish(c_zdotc(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine short_cdotc_dev(lease, x, y, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_dotc(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_cdotc_dev', stat)) return
    call finish(c_cdotc_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), &
                stat)
  end subroutine

  recursive subroutine short_zdotc_dev(lease, x, y, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_dotc(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_zdotc_dev', stat)) return
    call finish(c_zdotc_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), &
                stat)
  end subroutine

  ! Euclidean norm, free of overflow and underflow on the way.

  recursive subroutine short_snrm2(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_nrm2(args, x_view)
    if (refused(args%verdict, lease, 'lblas_snrm2', stat)) return
    call finish(c_snrm2(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_dnrm2(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_nrm2(args, x_view)
    if (refused(args%verdict, lease, 'lblas_dnrm2', stat)) return
    call finish(c_dnrm2(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_scnrm2(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_nrm2(args, x_view)
    if (refused(args%verdict, lease, 'lblas_scnrm2', stat)) return
    call finish(c_scnrm2(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_dznrm2(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_nrm2(args, x_view)
    if (refused(args%verdict, lease, 'lblas_dznrm2', stat)) return
    call finish(c_dznrm2(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_snrm2_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_nrm2(args, x_view)
    if (refused(args%verdict, lease, 'lblas_snrm2_dev', stat)) return
    call finish(c_snrm2_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_dnrm2_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_nrm2(args, x_view)
    if (refused(args%verdict, lease, 'lblas_dnrm2_dev', stat)) return
    call finish(c_dnrm2_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_scnrm2_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_nrm2(args, x_view)
    if (refused(args%verdict, lease, 'lblas_scnrm2_dev', stat)) return
    call finish(c_scnrm2_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_dznrm2_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_nrm2(args, x_view)
    if (refused(args%verdict, lease, 'lblas_dznrm2_dev', stat)) return
    call finish(c_dznrm2_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  ! Plane rotation.

  recursive subroutine short_srot(lease, x, y, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: x(:), y(:)
    real(c_float), intent(in), target :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_rot(args, x_view, y_view)
    call guard_number(args%verdict, lease, 'c', c_loc(c))
    call guard_number(args%verdict, lease, 's', c_loc(s))
    if (refused(args%verdict, lease, 'lblas_srot', stat)) return
    call finish(c_srot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine short_drot(lease, x, y, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: x(:), y(:)
    real(c_double), intent(in), target :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_rot(args, x_view, y_view)
    call guard_number(args%verdict, lease, 'c', c_loc(c))
    call guard_number(args%verdict, lease, 's', c_loc(s))
    if (refused(args%verdict, lease, 'lblas_drot', stat)) return
    call finish(c_drot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine short_crot(lease, x, y, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: x(:), y(:)
    real(c_float), intent(in), target :: c
    complex(c_float), intent(in), target :: s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_rot(args, x_view, y_view)
    call guard_number(args%verdict, lease, 'c', c_loc(c))
    call guard_number(args%verdict, lease, 's', c_loc(s))
    if (refused(args%verdict, lease, 'lblas_crot', stat)) return
    call finish(c_crot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine short_zrot(lease, x, y, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: x(:), y(:)
    real(c_double), intent(in), target :: c
    complex(c_double), intent(in), target :: s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_rot(args, x_view, y_view)
    call guard_number(args%verdict, lease, 'c', c_loc(c))
    call guard_number(args%verdict, lease, 's', c_loc(s))
    if (refused(args%verdict, lease, 'lblas_zrot', stat)) return
    call finish(c_zrot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine short_srot_dev(lease, x, y, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: x(:), y(:)
    type(lblas_sscalar), intent(in) :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_rot(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_srot_dev', stat)) return
    call finish(c_srot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine short_drot_dev(lease, x, y, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: x(:), y(:)
    type(lblas_dscalar), intent(in) :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_rot(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_drot_dev', stat)) return
    call finish(c_drot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine short_crot_dev(lease, x, y, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: x(:), y(:)
    type(lblas_sscalar), intent(in) :: c
    type(lblas_cscalar), intent(in) :: s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_rot(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_crot_dev', stat)) return
    call finish(c_crot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine short_zrot_dev(lease, x, y, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: x(:), y(:)
    type(lblas_dscalar), intent(in) :: c
    type(lblas_zscalar), intent(in) :: s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_rot(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_zrot_dev', stat)) return
    call finish(c_zrot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  ! Plane rotation of complex vectors by a real angle.

  recursive subroutine short_csrot(lease, x, y, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: x(:), y(:)
    real(c_float), intent(in), target :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_rrot(args, x_view, y_view)
    call guard_number(args%verdict, lease, 'c', c_loc(c))
    call guard_number(args%verdict, lease, 's', c_loc(s))
    if (refused(args%verdict, lease, 'lblas_csrot', stat)) return
    call finish(c_csrot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine short_zdrot(lease, x, y, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: x(:), y(:)
    real(c_double), intent(in), target :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_rrot(args, x_view, y_view)
    call guard_number(args%verdict, lease, 'c', c_loc(c))
    call guard_number(args%verdict, lease, 's', c_loc(s))
    if (refused(args%verdict, lease, 'lblas_zdrot', stat)) return
    call finish(c_zdrot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine short_csrot_dev(lease, x, y, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: x(:), y(:)
    type(lblas_sscalar), intent(in) :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_rrot(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_csrot_dev', stat)) return
    call finish(c_csrot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine short_zdrot_dev(lease, x, y, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: x(:), y(:)
    type(lblas_dscalar), intent(in) :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_rrot(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_zdrot_dev', stat)) return
    call finish(c_zdrot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  ! Rotation (c, s) that zeroes b. a becomes r; a real b becomes Netlib's z, a complex one stays.

  recursive subroutine short_srotg(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout) :: a, b, c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call fit_rotg(args)
    if (refused(args%verdict, lease, 'lblas_srotg', stat)) return
    call finish(c_srotg(lease%handle, a, b, c, s), stat)
  end subroutine

  recursive subroutine short_drotg(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout) :: a, b, c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call fit_rotg(args)
    if (refused(args%verdict, lease, 'lblas_drotg', stat)) return
    call finish(c_drotg(lease%handle, a, b, c, s), stat)
  end subroutine

  recursive subroutine short_crotg(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout) :: a, b, s
    real(c_float), intent(inout) :: c
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call fit_rotg(args)
    if (refused(args%verdict, lease, 'lblas_crotg', stat)) return
    call finish(c_crotg(lease%handle, a, b, c, s), stat)
  end subroutine

  recursive subroutine short_zrotg(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout) :: a, b, s
    real(c_double), intent(inout) :: c
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call fit_rotg(args)
    if (refused(args%verdict, lease, 'lblas_zrotg', stat)) return
    call finish(c_zrotg(lease%handle, a, b, c, s), stat)
  end subroutine

  recursive subroutine short_srotg_dev(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: a, b, c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call fit_rotg(args)
    if (refused(args%verdict, lease, 'lblas_srotg_dev', stat)) return
    call finish(c_srotg_dev(lease%handle, a, b, c, s), stat)
  end subroutine

  recursive subroutine short_drotg_dev(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: a, b, c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call fit_rotg(args)
    if (refused(args%verdict, lease, 'lblas_drotg_dev', stat)) return
    call finish(c_drotg_dev(lease%handle, a, b, c, s), stat)
  end subroutine

  recursive subroutine short_crotg_dev(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: a, b, s
    real(c_float), intent(inout), target :: c
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call fit_rotg(args)
    if (refused(args%verdict, lease, 'lblas_crotg_dev', stat)) return
    call finish(c_crotg_dev(lease%handle, a, b, c, s), stat)
  end subroutine

  recursive subroutine short_zrotg_dev(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: a, b, s
    real(c_double), intent(inout), target :: c
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call fit_rotg(args)
    if (refused(args%verdict, lease, 'lblas_zrotg_dev', stat)) return
    call finish(c_zrotg_dev(lease%handle, a, b, c, s), stat)
  end subroutine

  ! Modified plane rotation by the H that param holds.

  recursive subroutine short_srotm(lease, x, y, param, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: x(:), y(:)
    real(c_float), intent(in), target :: param(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, param_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(param_view, param)
    call fit_rotm(args, x_view, y_view, param_view)
    if (refused(args%verdict, lease, 'lblas_srotm', stat)) return
    call finish(c_srotm(lease%handle, args%n, args%x, args%incx, args%y, args%incy, args%param), &
                stat)
  end subroutine

  recursive subroutine short_drotm(lease, x, y, param, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: x(:), y(:)
    real(c_double), intent(in), target :: param(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, param_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(param_view, param)
    call fit_rotm(args, x_view, y_view, param_view)
    if (refused(args%verdict, lease, 'lblas_drotm', stat)) return
    call finish(c_drotm(lease%handle, args%n, args%x, args%incx, args%y, args%incy, args%param), &
                stat)
  end subroutine

  recursive subroutine short_srotm_dev(lease, x, y, param, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: x(:), y(:)
    real(c_float), intent(in), target :: param(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, param_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(param_view, param)
    call fit_rotm(args, x_view, y_view, param_view)
    if (refused(args%verdict, lease, 'lblas_srotm_dev', stat)) return
    call finish(c_srotm_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, &
                            args%param), stat)
  end subroutine

  recursive subroutine short_drotm_dev(lease, x, y, param, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: x(:), y(:)
    real(c_double), intent(in), target :: param(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, param_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(param_view, param)
    call fit_rotm(args, x_view, y_view, param_view)
    if (refused(args%verdict, lease, 'lblas_drotm_dev', stat)) return
    call finish(c_drotm_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, &
                            args%param), stat)
  end subroutine

  ! Modified rotation that zeroes y1 in (sqrt(d1) x1, sqrt(d2) y1), as flag, h11, h21, h12, h22.

  recursive subroutine short_srotmg(lease, d1, d2, x1, y1, param, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout) :: d1, d2, x1
    real(c_float), intent(in) :: y1
    real(c_float), intent(inout), target :: param(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: param_view
    call view_array(param_view, param)
    call fit_rotmg(args, param_view)
    if (refused(args%verdict, lease, 'lblas_srotmg', stat)) return
    call finish(c_srotmg(lease%handle, d1, d2, x1, y1, args%param), stat)
  end subroutine

  recursive subroutine short_drotmg(lease, d1, d2, x1, y1, param, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout) :: d1, d2, x1
    real(c_double), intent(in) :: y1
    real(c_double), intent(inout), target :: param(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: param_view
    call view_array(param_view, param)
    call fit_rotmg(args, param_view)
    if (refused(args%verdict, lease, 'lblas_drotmg', stat)) return
    call finish(c_drotmg(lease%handle, d1, d2, x1, y1, args%param), stat)
  end subroutine

  recursive subroutine short_srotmg_dev(lease, d1, d2, x1, y1, param, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: d1, d2, x1, param(:)
    real(c_float), intent(in), target :: y1
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: param_view
    call view_array(param_view, param)
    call fit_rotmg(args, param_view)
    if (refused(args%verdict, lease, 'lblas_srotmg_dev', stat)) return
    call finish(c_srotmg_dev(lease%handle, d1, d2, x1, y1, args%param), stat)
  end subroutine

  recursive subroutine short_drotmg_dev(lease, d1, d2, x1, y1, param, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: d1, d2, x1, param(:)
    real(c_double), intent(in), target :: y1
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: param_view
    call view_array(param_view, param)
    call fit_rotmg(args, param_view)
    if (refused(args%verdict, lease, 'lblas_drotmg_dev', stat)) return
    call finish(c_drotmg_dev(lease%handle, d1, d2, x1, y1, args%param), stat)
  end subroutine

  ! Vector scaling. It multiplies, so 0 times NaN is NaN.

  recursive subroutine short_sscal(lease, x, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: x(:)
    real(c_float), intent(in), target :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_scal(args, x_view)
    call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_sscal', stat)) return
    call finish(c_sscal(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_dscal(lease, x, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: x(:)
    real(c_double), intent(in), target :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_scal(args, x_view)
    call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_dscal', stat)) return
    call finish(c_dscal(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_cscal(lease, x, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: x(:)
    complex(c_float), intent(in), target :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_scal(args, x_view)
    call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_cscal', stat)) return
    call finish(c_cscal(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_zscal(lease, x, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: x(:)
    complex(c_double), intent(in), target :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_scal(args, x_view)
    call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_zscal', stat)) return
    call finish(c_zscal(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_sscal_dev(lease, x, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: x(:)
    type(lblas_sscalar), intent(in) :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_scal(args, x_view)
    if (refused(args%verdict, lease, 'lblas_sscal_dev', stat)) return
    call finish(c_sscal_dev(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_dscal_dev(lease, x, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: x(:)
    type(lblas_dscalar), intent(in) :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_scal(args, x_view)
    if (refused(args%verdict, lease, 'lblas_dscal_dev', stat)) return
    call finish(c_dscal_dev(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_cscal_dev(lease, x, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: x(:)
    type(lblas_cscalar), intent(in) :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_scal(args, x_view)
    if (refused(args%verdict, lease, 'lblas_cscal_dev', stat)) return
    call finish(c_cscal_dev(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_zscal_dev(lease, x, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: x(:)
    type(lblas_zscalar), intent(in) :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_scal(args, x_view)
    if (refused(args%verdict, lease, 'lblas_zscal_dev', stat)) return
    call finish(c_zscal_dev(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  ! Scaling of a complex vector by a real number.

  recursive subroutine short_csscal(lease, x, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: x(:)
    real(c_float), intent(in), target :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_rscal(args, x_view)
    call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_csscal', stat)) return
    call finish(c_csscal(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_zdscal(lease, x, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: x(:)
    real(c_double), intent(in), target :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_rscal(args, x_view)
    call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_zdscal', stat)) return
    call finish(c_zdscal(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_csscal_dev(lease, x, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: x(:)
    type(lblas_sscalar), intent(in) :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_rscal(args, x_view)
    if (refused(args%verdict, lease, 'lblas_csscal_dev', stat)) return
    call finish(c_csscal_dev(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_zdscal_dev(lease, x, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: x(:)
    type(lblas_dscalar), intent(in) :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_rscal(args, x_view)
    if (refused(args%verdict, lease, 'lblas_zdscal_dev', stat)) return
    call finish(c_zdscal_dev(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  ! Vector exchange.

  recursive subroutine short_sswap(lease, x, y, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: x(:), y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_swap(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_sswap', stat)) return
    call finish(c_sswap(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_dswap(lease, x, y, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: x(:), y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_swap(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_dswap', stat)) return
    call finish(c_dswap(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_cswap(lease, x, y, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: x(:), y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_swap(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_cswap', stat)) return
    call finish(c_cswap(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_zswap(lease, x, y, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: x(:), y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_swap(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_zswap', stat)) return
    call finish(c_zswap(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  ! Sum of two scaled vectors.

  recursive subroutine short_saxpby(lease, x, y, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout), target :: y(:)
    real(c_float), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpby(args, x_view, y_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_saxpby', stat)) return
    call finish(c_saxpby(lease%handle, args%n, s_number_or(alpha, 1), args%x, args%incx, &
                         s_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_daxpby(lease, x, y, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout), target :: y(:)
    real(c_double), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpby(args, x_view, y_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_daxpby', stat)) return
    call finish(c_daxpby(lease%handle, args%n, d_number_or(alpha, 1), args%x, args%incx, &
                         d_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_caxpby(lease, x, y, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    complex(c_float), intent(inout), target :: y(:)
    complex(c_float), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpby(args, x_view, y_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_caxpby', stat)) return
    call finish(c_caxpby(lease%handle, args%n, c_number_or(alpha, 1), args%x, args%incx, &
                         c_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_zaxpby(lease, x, y, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    complex(c_double), intent(inout), target :: y(:)
    complex(c_double), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpby(args, x_view, y_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zaxpby', stat)) return
    call finish(c_zaxpby(lease%handle, args%n, z_number_or(alpha, 1), args%x, args%incx, &
                         z_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_saxpby_dev(lease, x, y, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout), target :: y(:)
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpby(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_saxpby_dev', stat)) return
    call finish(c_saxpby_dev(lease%handle, args%n, s_quotient_or(alpha, 1), args%x, args%incx, &
                             s_quotient_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_daxpby_dev(lease, x, y, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout), target :: y(:)
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpby(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_daxpby_dev', stat)) return
    call finish(c_daxpby_dev(lease%handle, args%n, d_quotient_or(alpha, 1), args%x, args%incx, &
                             d_quotient_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_caxpby_dev(lease, x, y, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    complex(c_float), intent(inout), target :: y(:)
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpby(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_caxpby_dev', stat)) return
    call finish(c_caxpby_dev(lease%handle, args%n, c_quotient_or(alpha, 1), args%x, args%incx, &
                             c_quotient_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_zaxpby_dev(lease, x, y, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    complex(c_double), intent(inout), target :: y(:)
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpby(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_zaxpby_dev', stat)) return
    call finish(c_zaxpby_dev(lease%handle, args%n, z_quotient_or(alpha, 1), args%x, args%incx, &
                             z_quotient_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  ! Element-wise product.

  recursive subroutine short_shadamard(lease, x, y, z, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:), y(:)
    real(c_float), intent(inout), target :: z(:)
    real(c_float), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_hadamard(args, x_view, y_view, z_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_shadamard', stat)) return
    call finish(c_shadamard(lease%handle, args%n, s_number_or(alpha, 1), args%x, args%incx, &
                            args%y, args%incy, s_number_or(beta, 0), args%z, args%incz), stat)
  end subroutine

  recursive subroutine short_dhadamard(lease, x, y, z, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:), y(:)
    real(c_double), intent(inout), target :: z(:)
    real(c_double), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_hadamard(args, x_view, y_view, z_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_dhadamard', stat)) return
    call finish(c_dhadamard(lease%handle, args%n, d_number_or(alpha, 1), args%x, args%incx, &
                            args%y, args%incy, d_number_or(beta, 0), args%z, args%incz), stat)
  end subroutine

  recursive subroutine short_chadamard(lease, x, y, z, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout), target :: z(:)
    complex(c_float), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_hadamard(args, x_view, y_view, z_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_chadamard', stat)) return
    call finish(c_chadamard(lease%handle, args%n, c_number_or(alpha, 1), args%x, args%incx, &
                            args%y, args%incy, c_number_or(beta, 0), args%z, args%incz), stat)
  end subroutine

  recursive subroutine short_zhadamard(lease, x, y, z, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout), target :: z(:)
    complex(c_double), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_hadamard(args, x_view, y_view, z_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zhadamard', stat)) return
    call finish(c_zhadamard(lease%handle, args%n, z_number_or(alpha, 1), args%x, args%incx, &
                            args%y, args%incy, z_number_or(beta, 0), args%z, args%incz), stat)
  end subroutine

  recursive subroutine short_shadamard_dev(lease, x, y, z, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:), y(:)
    real(c_float), intent(inout), target :: z(:)
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_hadamard(args, x_view, y_view, z_view)
    if (refused(args%verdict, lease, 'lblas_shadamard_dev', stat)) return
    call finish(c_shadamard_dev(lease%handle, args%n, s_quotient_or(alpha, 1), args%x, args%incx, &
                                args%y, args%incy, s_quotient_or(beta, 0), args%z, args%incz), stat)
  end subroutine

  recursive subroutine short_dhadamard_dev(lease, x, y, z, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:), y(:)
    real(c_double), intent(inout), target :: z(:)
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_hadamard(args, x_view, y_view, z_view)
    if (refused(args%verdict, lease, 'lblas_dhadamard_dev', stat)) return
    call finish(c_dhadamard_dev(lease%handle, args%n, d_quotient_or(alpha, 1), args%x, args%incx, &
                                args%y, args%incy, d_quotient_or(beta, 0), args%z, args%incz), stat)
  end subroutine

  recursive subroutine short_chadamard_dev(lease, x, y, z, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout), target :: z(:)
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_hadamard(args, x_view, y_view, z_view)
    if (refused(args%verdict, lease, 'lblas_chadamard_dev', stat)) return
    call finish(c_chadamard_dev(lease%handle, args%n, c_quotient_or(alpha, 1), args%x, args%incx, &
                                args%y, args%incy, c_quotient_or(beta, 0), args%z, args%incz), stat)
  end subroutine

  recursive subroutine short_zhadamard_dev(lease, x, y, z, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout), target :: z(:)
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_hadamard(args, x_view, y_view, z_view)
    if (refused(args%verdict, lease, 'lblas_zhadamard_dev', stat)) return
    call finish(c_zhadamard_dev(lease%handle, args%n, z_quotient_or(alpha, 1), args%x, args%incx, &
                                args%y, args%incy, z_quotient_or(beta, 0), args%z, args%incz), stat)
  end subroutine

  ! axpy, and a dot product with its outcome.

  recursive subroutine short_saxpy_dot(lease, x, y, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:), z(:)
    real(c_float), intent(inout), target :: y(:)
    real(c_float), intent(inout) :: result
    real(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_axpy_dotc(args, x_view, y_view, z_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_saxpy_dot', stat)) return
    call finish(c_saxpy_dot(lease%handle, args%n, s_number_or(alpha, 1), args%x, args%incx, &
                            args%y, args%incy, args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine short_daxpy_dot(lease, x, y, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:), z(:)
    real(c_double), intent(inout), target :: y(:)
    real(c_double), intent(inout) :: result
    real(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_axpy_dotc(args, x_view, y_view, z_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_daxpy_dot', stat)) return
    call finish(c_daxpy_dot(lease%handle, args%n, d_number_or(alpha, 1), args%x, args%incx, &
                            args%y, args%incy, args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine short_caxpy_dotc(lease, x, y, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), z(:)
    complex(c_float), intent(inout), target :: y(:)
    complex(c_float), intent(inout) :: result
    complex(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_axpy_dotc(args, x_view, y_view, z_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_caxpy_dotc', stat)) return
    call finish(c_caxpy_dotc(lease%handle, args%n, c_number_or(alpha, 1), args%x, args%incx, &
                             args%y, args%incy, args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine short_zaxpy_dotc(lease, x, y, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), z(:)
    complex(c_double), intent(inout), target :: y(:)
    complex(c_double), intent(inout) :: result
    complex(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_axpy_dotc(args, x_view, y_view, z_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_zaxpy_dotc', stat)) return
    call finish(c_zaxpy_dotc(lease%handle, args%n, z_number_or(alpha, 1), args%x, args%incx, &
                             args%y, args%incy, args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine short_saxpy_dot_dev(lease, x, y, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:), z(:)
    real(c_float), intent(inout), target :: y(:), result
    type(lblas_sscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_axpy_dotc(args, x_view, y_view, z_view)
    if (refused(args%verdict, lease, 'lblas_saxpy_dot_dev', stat)) return
    call finish(c_saxpy_dot_dev(lease%handle, args%n, s_quotient_or(alpha, 1), args%x, args%incx, &
                                args%y, args%incy, args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine short_daxpy_dot_dev(lease, x, y, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:), z(:)
    real(c_double), intent(inout), target :: y(:), result
    type(lblas_dscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_axpy_dotc(args, x_view, y_view, z_view)
    if (refused(args%verdict, lease, 'lblas_daxpy_dot_dev', stat)) return
    call finish(c_daxpy_dot_dev(lease%handle, args%n, d_quotient_or(alpha, 1), args%x, args%incx, &
                                args%y, args%incy, args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine short_caxpy_dotc_dev(lease, x, y, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), z(:)
    complex(c_float), intent(inout), target :: y(:), result
    type(lblas_cscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_axpy_dotc(args, x_view, y_view, z_view)
    if (refused(args%verdict, lease, 'lblas_caxpy_dotc_dev', stat)) return
    call finish(c_caxpy_dotc_dev(lease%handle, args%n, c_quotient_or(alpha, 1), args%x, args%incx, &
                                 args%y, args%incy, args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine short_zaxpy_dotc_dev(lease, x, y, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), z(:)
    complex(c_double), intent(inout), target :: y(:), result
    type(lblas_zscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(z_view, z)
    call fit_axpy_dotc(args, x_view, y_view, z_view)
    if (refused(args%verdict, lease, 'lblas_zaxpy_dotc_dev', stat)) return
    call finish(c_zaxpy_dotc_dev(lease%handle, args%n, z_quotient_or(alpha, 1), args%x, args%incx, &
                                 args%y, args%incy, args%z, args%incz, result), stat)
  end subroutine

  ! axpy, and the norm of its outcome.

  recursive subroutine short_saxpy_nrm2(lease, x, y, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout), target :: y(:)
    real(c_float), intent(inout) :: result
    real(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy_nrm2(args, x_view, y_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_saxpy_nrm2', stat)) return
    call finish(c_saxpy_nrm2(lease%handle, args%n, s_number_or(alpha, 1), args%x, args%incx, &
                             args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine short_daxpy_nrm2(lease, x, y, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout), target :: y(:)
    real(c_double), intent(inout) :: result
    real(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy_nrm2(args, x_view, y_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_daxpy_nrm2', stat)) return
    call finish(c_daxpy_nrm2(lease%handle, args%n, d_number_or(alpha, 1), args%x, args%incx, &
                             args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine short_caxpy_nrm2(lease, x, y, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    complex(c_float), intent(inout), target :: y(:)
    real(c_float), intent(inout) :: result
    complex(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy_nrm2(args, x_view, y_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_caxpy_nrm2', stat)) return
    call finish(c_caxpy_nrm2(lease%handle, args%n, c_number_or(alpha, 1), args%x, args%incx, &
                             args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine short_zaxpy_nrm2(lease, x, y, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    complex(c_double), intent(inout), target :: y(:)
    real(c_double), intent(inout) :: result
    complex(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy_nrm2(args, x_view, y_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_zaxpy_nrm2', stat)) return
    call finish(c_zaxpy_nrm2(lease%handle, args%n, z_number_or(alpha, 1), args%x, args%incx, &
                             args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine short_saxpy_nrm2_dev(lease, x, y, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout), target :: y(:), result
    type(lblas_sscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy_nrm2(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_saxpy_nrm2_dev', stat)) return
    call finish(c_saxpy_nrm2_dev(lease%handle, args%n, s_quotient_or(alpha, 1), args%x, args%incx, &
                                 args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine short_daxpy_nrm2_dev(lease, x, y, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout), target :: y(:), result
    type(lblas_dscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy_nrm2(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_daxpy_nrm2_dev', stat)) return
    call finish(c_daxpy_nrm2_dev(lease%handle, args%n, d_quotient_or(alpha, 1), args%x, args%incx, &
                                 args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine short_caxpy_nrm2_dev(lease, x, y, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    complex(c_float), intent(inout), target :: y(:)
    real(c_float), intent(inout), target :: result
    type(lblas_cscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy_nrm2(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_caxpy_nrm2_dev', stat)) return
    call finish(c_caxpy_nrm2_dev(lease%handle, args%n, c_quotient_or(alpha, 1), args%x, args%incx, &
                                 args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine short_zaxpy_nrm2_dev(lease, x, y, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    complex(c_double), intent(inout), target :: y(:)
    real(c_double), intent(inout), target :: result
    type(lblas_zscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_axpy_nrm2(args, x_view, y_view)
    if (refused(args%verdict, lease, 'lblas_zaxpy_nrm2_dev', stat)) return
    call finish(c_zaxpy_nrm2_dev(lease%handle, args%n, z_quotient_or(alpha, 1), args%x, args%incx, &
                                 args%y, args%incy, result), stat)
  end subroutine

  ! The update of solution and residual in CG and BiCGStab, and a dot product with the residual.

  recursive subroutine short_saxpy2_dot(lease, p, x, q, r, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: p(:), q(:), z(:)
    real(c_float), intent(inout), target :: x(:), r(:)
    real(c_float), intent(inout) :: result
    real(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_array(p_view, p)
    call view_array(x_view, x)
    call view_array(q_view, q)
    call view_array(r_view, r)
    call view_array(z_view, z)
    call fit_axpy2_dotc(args, p_view, x_view, q_view, r_view, z_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_saxpy2_dot', stat)) return
    call finish(c_saxpy2_dot(lease%handle, args%n, s_number_or(alpha, 1), args%p, args%incp, &
                             args%x, args%incx, args%q, args%incq, args%r, args%incr, args%z, &
                             args%incz, result), stat)
  end subroutine

  recursive subroutine short_daxpy2_dot(lease, p, x, q, r, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: p(:), q(:), z(:)
    real(c_double), intent(inout), target :: x(:), r(:)
    real(c_double), intent(inout) :: result
    real(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_array(p_view, p)
    call view_array(x_view, x)
    call view_array(q_view, q)
    call view_array(r_view, r)
    call view_array(z_view, z)
    call fit_axpy2_dotc(args, p_view, x_view, q_view, r_view, z_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_daxpy2_dot', stat)) return
    call finish(c_daxpy2_dot(lease%handle, args%n, d_number_or(alpha, 1), args%p, args%incp, &
                             args%x, args%incx, args%q, args%incq, args%r, args%incr, args%z, &
                             args%incz, result), stat)
  end subroutine

  recursive subroutine short_caxpy2_dotc(lease, p, x, q, r, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: p(:), q(:), z(:)
    complex(c_float), intent(inout), target :: x(:), r(:)
    complex(c_float), intent(inout) :: result
    complex(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_array(p_view, p)
    call view_array(x_view, x)
    call view_array(q_view, q)
    call view_array(r_view, r)
    call view_array(z_view, z)
    call fit_axpy2_dotc(args, p_view, x_view, q_view, r_view, z_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_caxpy2_dotc', stat)) return
    call finish(c_caxpy2_dotc(lease%handle, args%n, c_number_or(alpha, 1), args%p, args%incp, &
                              args%x, args%incx, args%q, args%incq, args%r, args%incr, args%z, &
                              args%incz, result), stat)
  end subroutine

  recursive subroutine short_zaxpy2_dotc(lease, p, x, q, r, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: p(:), q(:), z(:)
    complex(c_double), intent(inout), target :: x(:), r(:)
    complex(c_double), intent(inout) :: result
    complex(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_array(p_view, p)
    call view_array(x_view, x)
    call view_array(q_view, q)
    call view_array(r_view, r)
    call view_array(z_view, z)
    call fit_axpy2_dotc(args, p_view, x_view, q_view, r_view, z_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_zaxpy2_dotc', stat)) return
    call finish(c_zaxpy2_dotc(lease%handle, args%n, z_number_or(alpha, 1), args%p, args%incp, &
                              args%x, args%incx, args%q, args%incq, args%r, args%incr, args%z, &
                              args%incz, result), stat)
  end subroutine

  recursive subroutine short_saxpy2_dot_dev(lease, p, x, q, r, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: p(:), q(:), z(:)
    real(c_float), intent(inout), target :: x(:), r(:), result
    type(lblas_sscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_array(p_view, p)
    call view_array(x_view, x)
    call view_array(q_view, q)
    call view_array(r_view, r)
    call view_array(z_view, z)
    call fit_axpy2_dotc(args, p_view, x_view, q_view, r_view, z_view)
    if (refused(args%verdict, lease, 'lblas_saxpy2_dot_dev', stat)) return
    call finish(c_saxpy2_dot_dev(lease%handle, args%n, s_quotient_or(alpha, 1), args%p, args%incp, &
                                 args%x, args%incx, args%q, args%incq, args%r, args%incr, args%z, &
                                 args%incz, result), stat)
  end subroutine

  recursive subroutine short_daxpy2_dot_dev(lease, p, x, q, r, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: p(:), q(:), z(:)
    real(c_double), intent(inout), target :: x(:), r(:), result
    type(lblas_dscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_array(p_view, p)
    call view_array(x_view, x)
    call view_array(q_view, q)
    call view_array(r_view, r)
    call view_array(z_view, z)
    call fit_axpy2_dotc(args, p_view, x_view, q_view, r_view, z_view)
    if (refused(args%verdict, lease, 'lblas_daxpy2_dot_dev', stat)) return
    call finish(c_daxpy2_dot_dev(lease%handle, args%n, d_quotient_or(alpha, 1), args%p, args%incp, &
                                 args%x, args%incx, args%q, args%incq, args%r, args%incr, args%z, &
                                 args%incz, result), stat)
  end subroutine

  recursive subroutine short_caxpy2_dotc_dev(lease, p, x, q, r, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: p(:), q(:), z(:)
    complex(c_float), intent(inout), target :: x(:), r(:), result
    type(lblas_cscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_array(p_view, p)
    call view_array(x_view, x)
    call view_array(q_view, q)
    call view_array(r_view, r)
    call view_array(z_view, z)
    call fit_axpy2_dotc(args, p_view, x_view, q_view, r_view, z_view)
    if (refused(args%verdict, lease, 'lblas_caxpy2_dotc_dev', stat)) return
    call finish(c_caxpy2_dotc_dev(lease%handle, args%n, c_quotient_or(alpha, 1), args%p, &
                                  args%incp, args%x, args%incx, args%q, args%incq, args%r, &
                                  args%incr, args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine short_zaxpy2_dotc_dev(lease, p, x, q, r, z, result, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: p(:), q(:), z(:)
    complex(c_double), intent(inout), target :: x(:), r(:), result
    type(lblas_zscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_array(p_view, p)
    call view_array(x_view, x)
    call view_array(q_view, q)
    call view_array(r_view, r)
    call view_array(z_view, z)
    call fit_axpy2_dotc(args, p_view, x_view, q_view, r_view, z_view)
    if (refused(args%verdict, lease, 'lblas_zaxpy2_dotc_dev', stat)) return
    call finish(c_zaxpy2_dotc_dev(lease%handle, args%n, z_quotient_or(alpha, 1), args%p, &
                                  args%incp, args%x, args%incx, args%q, args%incq, args%r, &
                                  args%incr, args%z, args%incz, result), stat)
  end subroutine

  ! Division of a vector by its norm, unless that is 0.

  recursive subroutine short_snormalize(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: x(:)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_normalize(args, x_view)
    if (refused(args%verdict, lease, 'lblas_snormalize', stat)) return
    call finish(c_snormalize(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_dnormalize(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: x(:)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_normalize(args, x_view)
    if (refused(args%verdict, lease, 'lblas_dnormalize', stat)) return
    call finish(c_dnormalize(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_cnormalize(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: x(:)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_normalize(args, x_view)
    if (refused(args%verdict, lease, 'lblas_cnormalize', stat)) return
    call finish(c_cnormalize(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_znormalize(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: x(:)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_normalize(args, x_view)
    if (refused(args%verdict, lease, 'lblas_znormalize', stat)) return
    call finish(c_znormalize(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_snormalize_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: x(:), result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_normalize(args, x_view)
    if (refused(args%verdict, lease, 'lblas_snormalize_dev', stat)) return
    call finish(c_snormalize_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_dnormalize_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: x(:), result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_normalize(args, x_view)
    if (refused(args%verdict, lease, 'lblas_dnormalize_dev', stat)) return
    call finish(c_dnormalize_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_cnormalize_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: x(:)
    real(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_normalize(args, x_view)
    if (refused(args%verdict, lease, 'lblas_cnormalize_dev', stat)) return
    call finish(c_cnormalize_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine short_znormalize_dev(lease, x, result, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: x(:)
    real(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_array(x_view, x)
    call fit_normalize(args, x_view)
    if (refused(args%verdict, lease, 'lblas_znormalize_dev', stat)) return
    call finish(c_znormalize_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  ! General matrix-vector product.

  recursive subroutine short_sgemv(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), x(:)
    real(c_float), intent(inout), target :: y(:)
    real(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv(args, a_view, x_view, y_view, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_sgemv', stat)) return
    call finish(c_sgemv(lease%handle, args%trans, args%m, args%n, s_number_or(alpha, 1), args%a, &
                        args%lda, args%x, args%incx, s_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_dgemv(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), x(:)
    real(c_double), intent(inout), target :: y(:)
    real(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv(args, a_view, x_view, y_view, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_dgemv', stat)) return
    call finish(c_dgemv(lease%handle, args%trans, args%m, args%n, d_number_or(alpha, 1), args%a, &
                        args%lda, args%x, args%incx, d_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_cgemv(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), x(:)
    complex(c_float), intent(inout), target :: y(:)
    complex(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv(args, a_view, x_view, y_view, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_cgemv', stat)) return
    call finish(c_cgemv(lease%handle, args%trans, args%m, args%n, c_number_or(alpha, 1), args%a, &
                        args%lda, args%x, args%incx, c_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_zgemv(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), x(:)
    complex(c_double), intent(inout), target :: y(:)
    complex(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv(args, a_view, x_view, y_view, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zgemv', stat)) return
    call finish(c_zgemv(lease%handle, args%trans, args%m, args%n, z_number_or(alpha, 1), args%a, &
                        args%lda, args%x, args%incx, z_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_sgemv_dev(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), x(:)
    real(c_float), intent(inout), target :: y(:)
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv(args, a_view, x_view, y_view, trans)
    if (refused(args%verdict, lease, 'lblas_sgemv_dev', stat)) return
    call finish(c_sgemv_dev(lease%handle, args%trans, args%m, args%n, s_quotient_or(alpha, 1), &
                            args%a, args%lda, args%x, args%incx, s_quotient_or(beta, 0), args%y, &
                            args%incy), stat)
  end subroutine

  recursive subroutine short_dgemv_dev(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), x(:)
    real(c_double), intent(inout), target :: y(:)
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv(args, a_view, x_view, y_view, trans)
    if (refused(args%verdict, lease, 'lblas_dgemv_dev', stat)) return
    call finish(c_dgemv_dev(lease%handle, args%trans, args%m, args%n, d_quotient_or(alpha, 1), &
                            args%a, args%lda, args%x, args%incx, d_quotient_or(beta, 0), args%y, &
                            args%incy), stat)
  end subroutine

  recursive subroutine short_cgemv_dev(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), x(:)
    complex(c_float), intent(inout), target :: y(:)
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv(args, a_view, x_view, y_view, trans)
    if (refused(args%verdict, lease, 'lblas_cgemv_dev', stat)) return
    call finish(c_cgemv_dev(lease%handle, args%trans, args%m, args%n, c_quotient_or(alpha, 1), &
                            args%a, args%lda, args%x, args%incx, c_quotient_or(beta, 0), args%y, &
                            args%incy), stat)
  end subroutine

  recursive subroutine short_zgemv_dev(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), x(:)
    complex(c_double), intent(inout), target :: y(:)
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv(args, a_view, x_view, y_view, trans)
    if (refused(args%verdict, lease, 'lblas_zgemv_dev', stat)) return
    call finish(c_zgemv_dev(lease%handle, args%trans, args%m, args%n, z_quotient_or(alpha, 1), &
                            args%a, args%lda, args%x, args%incx, z_quotient_or(beta, 0), args%y, &
                            args%incy), stat)
  end subroutine

  ! General matrix-vector product, for each member of a batch.

  recursive subroutine short_sgemv_strided_batched(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :, :), x(:, :)
    real(c_float), intent(inout), target :: y(:, :)
    real(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv_strided_batched(args, a_view, x_view, y_view, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_sgemv_strided_batched', stat)) return
    call finish(c_sgemv_strided_batched(lease%handle, args%trans, args%m, args%n, &
                                        s_number_or(alpha, 1), args%a, args%lda, args%stride_a, &
                                        args%x, args%incx, args%stride_x, s_number_or(beta, 0), &
                                        args%y, args%incy, args%stride_y, args%count), stat)
  end subroutine

  recursive subroutine short_dgemv_strided_batched(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :, :), x(:, :)
    real(c_double), intent(inout), target :: y(:, :)
    real(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv_strided_batched(args, a_view, x_view, y_view, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_dgemv_strided_batched', stat)) return
    call finish(c_dgemv_strided_batched(lease%handle, args%trans, args%m, args%n, &
                                        d_number_or(alpha, 1), args%a, args%lda, args%stride_a, &
                                        args%x, args%incx, args%stride_x, d_number_or(beta, 0), &
                                        args%y, args%incy, args%stride_y, args%count), stat)
  end subroutine

  recursive subroutine short_cgemv_strided_batched(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :, :), x(:, :)
    complex(c_float), intent(inout), target :: y(:, :)
    complex(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv_strided_batched(args, a_view, x_view, y_view, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_cgemv_strided_batched', stat)) return
    call finish(c_cgemv_strided_batched(lease%handle, args%trans, args%m, args%n, &
                                        c_number_or(alpha, 1), args%a, args%lda, args%stride_a, &
                                        args%x, args%incx, args%stride_x, c_number_or(beta, 0), &
                                        args%y, args%incy, args%stride_y, args%count), stat)
  end subroutine

  recursive subroutine short_zgemv_strided_batched(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :, :), x(:, :)
    complex(c_double), intent(inout), target :: y(:, :)
    complex(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv_strided_batched(args, a_view, x_view, y_view, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zgemv_strided_batched', stat)) return
    call finish(c_zgemv_strided_batched(lease%handle, args%trans, args%m, args%n, &
                                        z_number_or(alpha, 1), args%a, args%lda, args%stride_a, &
                                        args%x, args%incx, args%stride_x, z_number_or(beta, 0), &
                                        args%y, args%incy, args%stride_y, args%count), stat)
  end subroutine

  recursive subroutine short_sgemv_strided_batched_dev(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :, :), x(:, :)
    real(c_float), intent(inout), target :: y(:, :)
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv_strided_batched(args, a_view, x_view, y_view, trans)
    if (refused(args%verdict, lease, 'lblas_sgemv_strided_batched_dev', stat)) return
    call finish(c_sgemv_strided_batched_dev(lease%handle, args%trans, args%m, args%n, &
                                            s_quotient_or(alpha, 1), args%a, args%lda, &
                                            args%stride_a, args%x, args%incx, args%stride_x, &
                                            s_quotient_or(beta, 0), args%y, args%incy, &
                                            args%stride_y, args%count), stat)
  end subroutine

  recursive subroutine short_dgemv_strided_batched_dev(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :, :), x(:, :)
    real(c_double), intent(inout), target :: y(:, :)
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv_strided_batched(args, a_view, x_view, y_view, trans)
    if (refused(args%verdict, lease, 'lblas_dgemv_strided_batched_dev', stat)) return
    call finish(c_dgemv_strided_batched_dev(lease%handle, args%trans, args%m, args%n, &
                                            d_quotient_or(alpha, 1), args%a, args%lda, &
                                            args%stride_a, args%x, args%incx, args%stride_x, &
                                            d_quotient_or(beta, 0), args%y, args%incy, &
                                            args%stride_y, args%count), stat)
  end subroutine

  recursive subroutine short_cgemv_strided_batched_dev(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :, :), x(:, :)
    complex(c_float), intent(inout), target :: y(:, :)
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv_strided_batched(args, a_view, x_view, y_view, trans)
    if (refused(args%verdict, lease, 'lblas_cgemv_strided_batched_dev', stat)) return
    call finish(c_cgemv_strided_batched_dev(lease%handle, args%trans, args%m, args%n, &
                                            c_quotient_or(alpha, 1), args%a, args%lda, &
                                            args%stride_a, args%x, args%incx, args%stride_x, &
                                            c_quotient_or(beta, 0), args%y, args%incy, &
                                            args%stride_y, args%count), stat)
  end subroutine

  recursive subroutine short_zgemv_strided_batched_dev(lease, a, x, y, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :, :), x(:, :)
    complex(c_double), intent(inout), target :: y(:, :)
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gemv_strided_batched(args, a_view, x_view, y_view, trans)
    if (refused(args%verdict, lease, 'lblas_zgemv_strided_batched_dev', stat)) return
    call finish(c_zgemv_strided_batched_dev(lease%handle, args%trans, args%m, args%n, &
                                            z_quotient_or(alpha, 1), args%a, args%lda, &
                                            args%stride_a, args%x, args%incx, args%stride_x, &
                                            z_quotient_or(beta, 0), args%y, args%incy, &
                                            args%stride_y, args%count), stat)
  end subroutine

  ! General band matrix-vector product.

  recursive subroutine short_sgbmv_64(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), x(:)
    real(c_float), intent(inout), target :: y(:)
    integer(c_int64_t), intent(in) :: kl
    real(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gbmv(args, a_view, x_view, y_view, kl, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_sgbmv', stat)) return
    call finish(c_sgbmv(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, &
                        s_number_or(alpha, 1), args%a, args%lda, args%x, args%incx, &
                        s_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_sgbmv_32(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), x(:)
    real(c_float), intent(inout), target :: y(:)
    integer(c_int32_t), intent(in) :: kl
    real(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    call short_sgbmv_64(lease, a, x, y, int(kl, c_int64_t), alpha, beta, trans, stat)
  end subroutine

  recursive subroutine short_dgbmv_64(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), x(:)
    real(c_double), intent(inout), target :: y(:)
    integer(c_int64_t), intent(in) :: kl
    real(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gbmv(args, a_view, x_view, y_view, kl, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_dgbmv', stat)) return
    call finish(c_dgbmv(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, &
                        d_number_or(alpha, 1), args%a, args%lda, args%x, args%incx, &
                        d_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_dgbmv_32(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), x(:)
    real(c_double), intent(inout), target :: y(:)
    integer(c_int32_t), intent(in) :: kl
    real(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    call short_dgbmv_64(lease, a, x, y, int(kl, c_int64_t), alpha, beta, trans, stat)
  end subroutine

  recursive subroutine short_cgbmv_64(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), x(:)
    complex(c_float), intent(inout), target :: y(:)
    integer(c_int64_t), intent(in) :: kl
    complex(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gbmv(args, a_view, x_view, y_view, kl, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_cgbmv', stat)) return
    call finish(c_cgbmv(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, &
                        c_number_or(alpha, 1), args%a, args%lda, args%x, args%incx, &
                        c_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_cgbmv_32(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), x(:)
    complex(c_float), intent(inout), target :: y(:)
    integer(c_int32_t), intent(in) :: kl
    complex(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    call short_cgbmv_64(lease, a, x, y, int(kl, c_int64_t), alpha, beta, trans, stat)
  end subroutine

  recursive subroutine short_zgbmv_64(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), x(:)
    complex(c_double), intent(inout), target :: y(:)
    integer(c_int64_t), intent(in) :: kl
    complex(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gbmv(args, a_view, x_view, y_view, kl, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zgbmv', stat)) return
    call finish(c_zgbmv(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, &
                        z_number_or(alpha, 1), args%a, args%lda, args%x, args%incx, &
                        z_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_zgbmv_32(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), x(:)
    complex(c_double), intent(inout), target :: y(:)
    integer(c_int32_t), intent(in) :: kl
    complex(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    call short_zgbmv_64(lease, a, x, y, int(kl, c_int64_t), alpha, beta, trans, stat)
  end subroutine

  recursive subroutine short_sgbmv_dev_64(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), x(:)
    real(c_float), intent(inout), target :: y(:)
    integer(c_int64_t), intent(in) :: kl
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gbmv(args, a_view, x_view, y_view, kl, trans)
    if (refused(args%verdict, lease, 'lblas_sgbmv_dev', stat)) return
    call finish(c_sgbmv_dev(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, &
                            s_quotient_or(alpha, 1), args%a, args%lda, args%x, args%incx, &
                            s_quotient_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_sgbmv_dev_32(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), x(:)
    real(c_float), intent(inout), target :: y(:)
    integer(c_int32_t), intent(in) :: kl
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    call short_sgbmv_dev_64(lease, a, x, y, int(kl, c_int64_t), alpha, beta, trans, stat)
  end subroutine

  recursive subroutine short_dgbmv_dev_64(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), x(:)
    real(c_double), intent(inout), target :: y(:)
    integer(c_int64_t), intent(in) :: kl
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gbmv(args, a_view, x_view, y_view, kl, trans)
    if (refused(args%verdict, lease, 'lblas_dgbmv_dev', stat)) return
    call finish(c_dgbmv_dev(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, &
                            d_quotient_or(alpha, 1), args%a, args%lda, args%x, args%incx, &
                            d_quotient_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_dgbmv_dev_32(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), x(:)
    real(c_double), intent(inout), target :: y(:)
    integer(c_int32_t), intent(in) :: kl
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    call short_dgbmv_dev_64(lease, a, x, y, int(kl, c_int64_t), alpha, beta, trans, stat)
  end subroutine

  recursive subroutine short_cgbmv_dev_64(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), x(:)
    complex(c_float), intent(inout), target :: y(:)
    integer(c_int64_t), intent(in) :: kl
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gbmv(args, a_view, x_view, y_view, kl, trans)
    if (refused(args%verdict, lease, 'lblas_cgbmv_dev', stat)) return
    call finish(c_cgbmv_dev(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, &
                            c_quotient_or(alpha, 1), args%a, args%lda, args%x, args%incx, &
                            c_quotient_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_cgbmv_dev_32(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), x(:)
    complex(c_float), intent(inout), target :: y(:)
    integer(c_int32_t), intent(in) :: kl
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    call short_cgbmv_dev_64(lease, a, x, y, int(kl, c_int64_t), alpha, beta, trans, stat)
  end subroutine

  recursive subroutine short_zgbmv_dev_64(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), x(:)
    complex(c_double), intent(inout), target :: y(:)
    integer(c_int64_t), intent(in) :: kl
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_gbmv(args, a_view, x_view, y_view, kl, trans)
    if (refused(args%verdict, lease, 'lblas_zgbmv_dev', stat)) return
    call finish(c_zgbmv_dev(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, &
                            z_quotient_or(alpha, 1), args%a, args%lda, args%x, args%incx, &
                            z_quotient_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_zgbmv_dev_32(lease, a, x, y, kl, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), x(:)
    complex(c_double), intent(inout), target :: y(:)
    integer(c_int32_t), intent(in) :: kl
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    call short_zgbmv_dev_64(lease, a, x, y, int(kl, c_int64_t), alpha, beta, trans, stat)
  end subroutine

  ! General rank-1 update.

  recursive subroutine short_sger(lease, x, y, a, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:), y(:)
    real(c_float), intent(inout), target :: a(:, :)
    real(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_ger(args, x_view, y_view, a_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_sger', stat)) return
    call finish(c_sger(lease%handle, args%m, args%n, s_number_or(alpha, 1), args%x, args%incx, &
                       args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_dger(lease, x, y, a, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:), y(:)
    real(c_double), intent(inout), target :: a(:, :)
    real(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_ger(args, x_view, y_view, a_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_dger', stat)) return
    call finish(c_dger(lease%handle, args%m, args%n, d_number_or(alpha, 1), args%x, args%incx, &
                       args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_sger_dev(lease, x, y, a, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:), y(:)
    real(c_float), intent(inout), target :: a(:, :)
    type(lblas_sscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_ger(args, x_view, y_view, a_view)
    if (refused(args%verdict, lease, 'lblas_sger_dev', stat)) return
    call finish(c_sger_dev(lease%handle, args%m, args%n, s_quotient_or(alpha, 1), args%x, &
                           args%incx, args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_dger_dev(lease, x, y, a, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:), y(:)
    real(c_double), intent(inout), target :: a(:, :)
    type(lblas_dscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_ger(args, x_view, y_view, a_view)
    if (refused(args%verdict, lease, 'lblas_dger_dev', stat)) return
    call finish(c_dger_dev(lease%handle, args%m, args%n, d_quotient_or(alpha, 1), args%x, &
                           args%incx, args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  ! General rank-1 update without conjugation.

  recursive subroutine short_cgeru(lease, x, y, a, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout), target :: a(:, :)
    complex(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_geru(args, x_view, y_view, a_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_cgeru', stat)) return
    call finish(c_cgeru(lease%handle, args%m, args%n, c_number_or(alpha, 1), args%x, args%incx, &
                        args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_zgeru(lease, x, y, a, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout), target :: a(:, :)
    complex(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_geru(args, x_view, y_view, a_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_zgeru', stat)) return
    call finish(c_zgeru(lease%handle, args%m, args%n, z_number_or(alpha, 1), args%x, args%incx, &
                        args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_cgeru_dev(lease, x, y, a, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout), target :: a(:, :)
    type(lblas_cscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_geru(args, x_view, y_view, a_view)
    if (refused(args%verdict, lease, 'lblas_cgeru_dev', stat)) return
    call finish(c_cgeru_dev(lease%handle, args%m, args%n, c_quotient_or(alpha, 1), args%x, &
                            args%incx, args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_zgeru_dev(lease, x, y, a, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout), target :: a(:, :)
    type(lblas_zscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_geru(args, x_view, y_view, a_view)
    if (refused(args%verdict, lease, 'lblas_zgeru_dev', stat)) return
    call finish(c_zgeru_dev(lease%handle, args%m, args%n, z_quotient_or(alpha, 1), args%x, &
                            args%incx, args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  ! General rank-1 update that conjugates y.

  recursive subroutine short_cgerc(lease, x, y, a, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout), target :: a(:, :)
    complex(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_gerc(args, x_view, y_view, a_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_cgerc', stat)) return
    call finish(c_cgerc(lease%handle, args%m, args%n, c_number_or(alpha, 1), args%x, args%incx, &
                        args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_zgerc(lease, x, y, a, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout), target :: a(:, :)
    complex(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_gerc(args, x_view, y_view, a_view)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_zgerc', stat)) return
    call finish(c_zgerc(lease%handle, args%m, args%n, z_number_or(alpha, 1), args%x, args%incx, &
                        args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_cgerc_dev(lease, x, y, a, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout), target :: a(:, :)
    type(lblas_cscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_gerc(args, x_view, y_view, a_view)
    if (refused(args%verdict, lease, 'lblas_cgerc_dev', stat)) return
    call finish(c_cgerc_dev(lease%handle, args%m, args%n, c_quotient_or(alpha, 1), args%x, &
                            args%incx, args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_zgerc_dev(lease, x, y, a, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout), target :: a(:, :)
    type(lblas_zscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_gerc(args, x_view, y_view, a_view)
    if (refused(args%verdict, lease, 'lblas_zgerc_dev', stat)) return
    call finish(c_zgerc_dev(lease%handle, args%m, args%n, z_quotient_or(alpha, 1), args%x, &
                            args%incx, args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  ! Symmetric matrix-vector product.

  recursive subroutine short_ssymv(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), x(:)
    real(c_float), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_symv(args, a_view, x_view, y_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_ssymv', stat)) return
    call finish(c_ssymv(lease%handle, args%uplo, args%n, s_number_or(alpha, 1), args%a, args%lda, &
                        args%x, args%incx, s_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_dsymv(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), x(:)
    real(c_double), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_symv(args, a_view, x_view, y_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_dsymv', stat)) return
    call finish(c_dsymv(lease%handle, args%uplo, args%n, d_number_or(alpha, 1), args%a, args%lda, &
                        args%x, args%incx, d_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_csymv(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), x(:)
    complex(c_float), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_symv(args, a_view, x_view, y_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_csymv', stat)) return
    call finish(c_csymv(lease%handle, args%uplo, args%n, c_number_or(alpha, 1), args%a, args%lda, &
                        args%x, args%incx, c_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_zsymv(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), x(:)
    complex(c_double), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_symv(args, a_view, x_view, y_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zsymv', stat)) return
    call finish(c_zsymv(lease%handle, args%uplo, args%n, z_number_or(alpha, 1), args%a, args%lda, &
                        args%x, args%incx, z_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_ssymv_dev(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), x(:)
    real(c_float), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_symv(args, a_view, x_view, y_view, uplo)
    if (refused(args%verdict, lease, 'lblas_ssymv_dev', stat)) return
    call finish(c_ssymv_dev(lease%handle, args%uplo, args%n, s_quotient_or(alpha, 1), args%a, &
                            args%lda, args%x, args%incx, s_quotient_or(beta, 0), args%y, &
                            args%incy), stat)
  end subroutine

  recursive subroutine short_dsymv_dev(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), x(:)
    real(c_double), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_symv(args, a_view, x_view, y_view, uplo)
    if (refused(args%verdict, lease, 'lblas_dsymv_dev', stat)) return
    call finish(c_dsymv_dev(lease%handle, args%uplo, args%n, d_quotient_or(alpha, 1), args%a, &
                            args%lda, args%x, args%incx, d_quotient_or(beta, 0), args%y, &
                            args%incy), stat)
  end subroutine

  recursive subroutine short_csymv_dev(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), x(:)
    complex(c_float), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_symv(args, a_view, x_view, y_view, uplo)
    if (refused(args%verdict, lease, 'lblas_csymv_dev', stat)) return
    call finish(c_csymv_dev(lease%handle, args%uplo, args%n, c_quotient_or(alpha, 1), args%a, &
                            args%lda, args%x, args%incx, c_quotient_or(beta, 0), args%y, &
                            args%incy), stat)
  end subroutine

  recursive subroutine short_zsymv_dev(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), x(:)
    complex(c_double), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_symv(args, a_view, x_view, y_view, uplo)
    if (refused(args%verdict, lease, 'lblas_zsymv_dev', stat)) return
    call finish(c_zsymv_dev(lease%handle, args%uplo, args%n, z_quotient_or(alpha, 1), args%a, &
                            args%lda, args%x, args%incx, z_quotient_or(beta, 0), args%y, &
                            args%incy), stat)
  end subroutine

  ! Hermitian matrix-vector product.

  recursive subroutine short_chemv(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), x(:)
    complex(c_float), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_hemv(args, a_view, x_view, y_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_chemv', stat)) return
    call finish(c_chemv(lease%handle, args%uplo, args%n, c_number_or(alpha, 1), args%a, args%lda, &
                        args%x, args%incx, c_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_zhemv(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), x(:)
    complex(c_double), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_hemv(args, a_view, x_view, y_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zhemv', stat)) return
    call finish(c_zhemv(lease%handle, args%uplo, args%n, z_number_or(alpha, 1), args%a, args%lda, &
                        args%x, args%incx, z_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_chemv_dev(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), x(:)
    complex(c_float), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_hemv(args, a_view, x_view, y_view, uplo)
    if (refused(args%verdict, lease, 'lblas_chemv_dev', stat)) return
    call finish(c_chemv_dev(lease%handle, args%uplo, args%n, c_quotient_or(alpha, 1), args%a, &
                            args%lda, args%x, args%incx, c_quotient_or(beta, 0), args%y, &
                            args%incy), stat)
  end subroutine

  recursive subroutine short_zhemv_dev(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), x(:)
    complex(c_double), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_hemv(args, a_view, x_view, y_view, uplo)
    if (refused(args%verdict, lease, 'lblas_zhemv_dev', stat)) return
    call finish(c_zhemv_dev(lease%handle, args%uplo, args%n, z_quotient_or(alpha, 1), args%a, &
                            args%lda, args%x, args%incx, z_quotient_or(beta, 0), args%y, &
                            args%incy), stat)
  end subroutine

  ! Symmetric band matrix-vector product.

  recursive subroutine short_ssbmv(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), x(:)
    real(c_float), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_sbmv(args, a_view, x_view, y_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_ssbmv', stat)) return
    call finish(c_ssbmv(lease%handle, args%uplo, args%n, args%k, s_number_or(alpha, 1), args%a, &
                        args%lda, args%x, args%incx, s_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_dsbmv(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), x(:)
    real(c_double), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_sbmv(args, a_view, x_view, y_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_dsbmv', stat)) return
    call finish(c_dsbmv(lease%handle, args%uplo, args%n, args%k, d_number_or(alpha, 1), args%a, &
                        args%lda, args%x, args%incx, d_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_ssbmv_dev(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), x(:)
    real(c_float), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_sbmv(args, a_view, x_view, y_view, uplo)
    if (refused(args%verdict, lease, 'lblas_ssbmv_dev', stat)) return
    call finish(c_ssbmv_dev(lease%handle, args%uplo, args%n, args%k, s_quotient_or(alpha, 1), &
                            args%a, args%lda, args%x, args%incx, s_quotient_or(beta, 0), args%y, &
                            args%incy), stat)
  end subroutine

  recursive subroutine short_dsbmv_dev(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), x(:)
    real(c_double), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_sbmv(args, a_view, x_view, y_view, uplo)
    if (refused(args%verdict, lease, 'lblas_dsbmv_dev', stat)) return
    call finish(c_dsbmv_dev(lease%handle, args%uplo, args%n, args%k, d_quotient_or(alpha, 1), &
                            args%a, args%lda, args%x, args%incx, d_quotient_or(beta, 0), args%y, &
                            args%incy), stat)
  end subroutine

  ! Hermitian band matrix-vector product.

  recursive subroutine short_chbmv(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), x(:)
    complex(c_float), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_hbmv(args, a_view, x_view, y_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_chbmv', stat)) return
    call finish(c_chbmv(lease%handle, args%uplo, args%n, args%k, c_number_or(alpha, 1), args%a, &
                        args%lda, args%x, args%incx, c_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_zhbmv(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), x(:)
    complex(c_double), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_hbmv(args, a_view, x_view, y_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zhbmv', stat)) return
    call finish(c_zhbmv(lease%handle, args%uplo, args%n, args%k, z_number_or(alpha, 1), args%a, &
                        args%lda, args%x, args%incx, z_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_chbmv_dev(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), x(:)
    complex(c_float), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_hbmv(args, a_view, x_view, y_view, uplo)
    if (refused(args%verdict, lease, 'lblas_chbmv_dev', stat)) return
    call finish(c_chbmv_dev(lease%handle, args%uplo, args%n, args%k, c_quotient_or(alpha, 1), &
                            args%a, args%lda, args%x, args%incx, c_quotient_or(beta, 0), args%y, &
                            args%incy), stat)
  end subroutine

  recursive subroutine short_zhbmv_dev(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), x(:)
    complex(c_double), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_hbmv(args, a_view, x_view, y_view, uplo)
    if (refused(args%verdict, lease, 'lblas_zhbmv_dev', stat)) return
    call finish(c_zhbmv_dev(lease%handle, args%uplo, args%n, args%k, z_quotient_or(alpha, 1), &
                            args%a, args%lda, args%x, args%incx, z_quotient_or(beta, 0), args%y, &
                            args%incy), stat)
  end subroutine

  ! Symmetric packed matrix-vector product.

  recursive subroutine short_sspmv(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:), x(:)
    real(c_float), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_spmv(args, a_view, x_view, y_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_sspmv', stat)) return
    call finish(c_sspmv(lease%handle, args%uplo, args%n, s_number_or(alpha, 1), args%a, args%x, &
                        args%incx, s_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_dspmv(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:), x(:)
    real(c_double), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_spmv(args, a_view, x_view, y_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_dspmv', stat)) return
    call finish(c_dspmv(lease%handle, args%uplo, args%n, d_number_or(alpha, 1), args%a, args%x, &
                        args%incx, d_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_sspmv_dev(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:), x(:)
    real(c_float), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_spmv(args, a_view, x_view, y_view, uplo)
    if (refused(args%verdict, lease, 'lblas_sspmv_dev', stat)) return
    call finish(c_sspmv_dev(lease%handle, args%uplo, args%n, s_quotient_or(alpha, 1), args%a, &
                            args%x, args%incx, s_quotient_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_dspmv_dev(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:), x(:)
    real(c_double), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_spmv(args, a_view, x_view, y_view, uplo)
    if (refused(args%verdict, lease, 'lblas_dspmv_dev', stat)) return
    call finish(c_dspmv_dev(lease%handle, args%uplo, args%n, d_quotient_or(alpha, 1), args%a, &
                            args%x, args%incx, d_quotient_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  ! Hermitian packed matrix-vector product.

  recursive subroutine short_chpmv(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:), x(:)
    complex(c_float), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_hpmv(args, a_view, x_view, y_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_chpmv', stat)) return
    call finish(c_chpmv(lease%handle, args%uplo, args%n, c_number_or(alpha, 1), args%a, args%x, &
                        args%incx, c_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_zhpmv(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:), x(:)
    complex(c_double), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_hpmv(args, a_view, x_view, y_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zhpmv', stat)) return
    call finish(c_zhpmv(lease%handle, args%uplo, args%n, z_number_or(alpha, 1), args%a, args%x, &
                        args%incx, z_number_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_chpmv_dev(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:), x(:)
    complex(c_float), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_hpmv(args, a_view, x_view, y_view, uplo)
    if (refused(args%verdict, lease, 'lblas_chpmv_dev', stat)) return
    call finish(c_chpmv_dev(lease%handle, args%uplo, args%n, c_quotient_or(alpha, 1), args%a, &
                            args%x, args%incx, c_quotient_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  recursive subroutine short_zhpmv_dev(lease, a, x, y, uplo, alpha, beta, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:), x(:)
    complex(c_double), intent(inout), target :: y(:)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call fit_hpmv(args, a_view, x_view, y_view, uplo)
    if (refused(args%verdict, lease, 'lblas_zhpmv_dev', stat)) return
    call finish(c_zhpmv_dev(lease%handle, args%uplo, args%n, z_quotient_or(alpha, 1), args%a, &
                            args%x, args%incx, z_quotient_or(beta, 0), args%y, args%incy), stat)
  end subroutine

  ! Symmetric rank-1 update.

  recursive subroutine short_ssyr(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_syr(args, x_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_ssyr', stat)) return
    call finish(c_ssyr(lease%handle, args%uplo, args%n, s_number_or(alpha, 1), args%x, args%incx, &
                       args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_dsyr(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_syr(args, x_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_dsyr', stat)) return
    call finish(c_dsyr(lease%handle, args%uplo, args%n, d_number_or(alpha, 1), args%x, args%incx, &
                       args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_csyr(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    complex(c_float), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_syr(args, x_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_csyr', stat)) return
    call finish(c_csyr(lease%handle, args%uplo, args%n, c_number_or(alpha, 1), args%x, args%incx, &
                       args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_zsyr(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    complex(c_double), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_syr(args, x_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_zsyr', stat)) return
    call finish(c_zsyr(lease%handle, args%uplo, args%n, z_number_or(alpha, 1), args%x, args%incx, &
                       args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_ssyr_dev(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_syr(args, x_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_ssyr_dev', stat)) return
    call finish(c_ssyr_dev(lease%handle, args%uplo, args%n, s_quotient_or(alpha, 1), args%x, &
                           args%incx, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_dsyr_dev(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_syr(args, x_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_dsyr_dev', stat)) return
    call finish(c_dsyr_dev(lease%handle, args%uplo, args%n, d_quotient_or(alpha, 1), args%x, &
                           args%incx, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_csyr_dev(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    complex(c_float), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_syr(args, x_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_csyr_dev', stat)) return
    call finish(c_csyr_dev(lease%handle, args%uplo, args%n, c_quotient_or(alpha, 1), args%x, &
                           args%incx, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_zsyr_dev(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    complex(c_double), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_syr(args, x_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_zsyr_dev', stat)) return
    call finish(c_zsyr_dev(lease%handle, args%uplo, args%n, z_quotient_or(alpha, 1), args%x, &
                           args%incx, args%a, args%lda), stat)
  end subroutine

  ! Hermitian rank-1 update.

  recursive subroutine short_cher(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    complex(c_float), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_her(args, x_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_cher', stat)) return
    call finish(c_cher(lease%handle, args%uplo, args%n, s_number_or(alpha, 1), args%x, args%incx, &
                       args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_zher(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    complex(c_double), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_her(args, x_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_zher', stat)) return
    call finish(c_zher(lease%handle, args%uplo, args%n, d_number_or(alpha, 1), args%x, args%incx, &
                       args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_cher_dev(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    complex(c_float), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_her(args, x_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_cher_dev', stat)) return
    call finish(c_cher_dev(lease%handle, args%uplo, args%n, s_quotient_or(alpha, 1), args%x, &
                           args%incx, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_zher_dev(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    complex(c_double), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_her(args, x_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_zher_dev', stat)) return
    call finish(c_zher_dev(lease%handle, args%uplo, args%n, d_quotient_or(alpha, 1), args%x, &
                           args%incx, args%a, args%lda), stat)
  end subroutine

  ! Symmetric packed rank-1 update.

  recursive subroutine short_sspr(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_spr(args, x_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_sspr', stat)) return
    call finish(c_sspr(lease%handle, args%uplo, args%n, s_number_or(alpha, 1), args%x, args%incx, &
                       args%a), stat)
  end subroutine

  recursive subroutine short_dspr(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_spr(args, x_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_dspr', stat)) return
    call finish(c_dspr(lease%handle, args%uplo, args%n, d_number_or(alpha, 1), args%x, args%incx, &
                       args%a), stat)
  end subroutine

  recursive subroutine short_sspr_dev(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:)
    real(c_float), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_spr(args, x_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_sspr_dev', stat)) return
    call finish(c_sspr_dev(lease%handle, args%uplo, args%n, s_quotient_or(alpha, 1), args%x, &
                           args%incx, args%a), stat)
  end subroutine

  recursive subroutine short_dspr_dev(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:)
    real(c_double), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_spr(args, x_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_dspr_dev', stat)) return
    call finish(c_dspr_dev(lease%handle, args%uplo, args%n, d_quotient_or(alpha, 1), args%x, &
                           args%incx, args%a), stat)
  end subroutine

  ! Hermitian packed rank-1 update.

  recursive subroutine short_chpr(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    complex(c_float), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_hpr(args, x_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_chpr', stat)) return
    call finish(c_chpr(lease%handle, args%uplo, args%n, s_number_or(alpha, 1), args%x, args%incx, &
                       args%a), stat)
  end subroutine

  recursive subroutine short_zhpr(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    complex(c_double), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_hpr(args, x_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_zhpr', stat)) return
    call finish(c_zhpr(lease%handle, args%uplo, args%n, d_number_or(alpha, 1), args%x, args%incx, &
                       args%a), stat)
  end subroutine

  recursive subroutine short_chpr_dev(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:)
    complex(c_float), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_hpr(args, x_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_chpr_dev', stat)) return
    call finish(c_chpr_dev(lease%handle, args%uplo, args%n, s_quotient_or(alpha, 1), args%x, &
                           args%incx, args%a), stat)
  end subroutine

  recursive subroutine short_zhpr_dev(lease, x, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:)
    complex(c_double), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_array(x_view, x)
    call view_array(a_view, a)
    call fit_hpr(args, x_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_zhpr_dev', stat)) return
    call finish(c_zhpr_dev(lease%handle, args%uplo, args%n, d_quotient_or(alpha, 1), args%x, &
                           args%incx, args%a), stat)
  end subroutine

  ! Symmetric rank-2 update.

  recursive subroutine short_ssyr2(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:), y(:)
    real(c_float), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_syr2(args, x_view, y_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_ssyr2', stat)) return
    call finish(c_ssyr2(lease%handle, args%uplo, args%n, s_number_or(alpha, 1), args%x, args%incx, &
                        args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_dsyr2(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:), y(:)
    real(c_double), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_syr2(args, x_view, y_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_dsyr2', stat)) return
    call finish(c_dsyr2(lease%handle, args%uplo, args%n, d_number_or(alpha, 1), args%x, args%incx, &
                        args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_csyr2(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_syr2(args, x_view, y_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_csyr2', stat)) return
    call finish(c_csyr2(lease%handle, args%uplo, args%n, c_number_or(alpha, 1), args%x, args%incx, &
                        args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_zsyr2(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_syr2(args, x_view, y_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_zsyr2', stat)) return
    call finish(c_zsyr2(lease%handle, args%uplo, args%n, z_number_or(alpha, 1), args%x, args%incx, &
                        args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_ssyr2_dev(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:), y(:)
    real(c_float), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_syr2(args, x_view, y_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_ssyr2_dev', stat)) return
    call finish(c_ssyr2_dev(lease%handle, args%uplo, args%n, s_quotient_or(alpha, 1), args%x, &
                            args%incx, args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_dsyr2_dev(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:), y(:)
    real(c_double), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_syr2(args, x_view, y_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_dsyr2_dev', stat)) return
    call finish(c_dsyr2_dev(lease%handle, args%uplo, args%n, d_quotient_or(alpha, 1), args%x, &
                            args%incx, args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_csyr2_dev(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_syr2(args, x_view, y_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_csyr2_dev', stat)) return
    call finish(c_csyr2_dev(lease%handle, args%uplo, args%n, c_quotient_or(alpha, 1), args%x, &
                            args%incx, args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_zsyr2_dev(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_syr2(args, x_view, y_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_zsyr2_dev', stat)) return
    call finish(c_zsyr2_dev(lease%handle, args%uplo, args%n, z_quotient_or(alpha, 1), args%x, &
                            args%incx, args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  ! Hermitian rank-2 update.

  recursive subroutine short_cher2(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_her2(args, x_view, y_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_cher2', stat)) return
    call finish(c_cher2(lease%handle, args%uplo, args%n, c_number_or(alpha, 1), args%x, args%incx, &
                        args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_zher2(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_her2(args, x_view, y_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_zher2', stat)) return
    call finish(c_zher2(lease%handle, args%uplo, args%n, z_number_or(alpha, 1), args%x, args%incx, &
                        args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_cher2_dev(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_her2(args, x_view, y_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_cher2_dev', stat)) return
    call finish(c_cher2_dev(lease%handle, args%uplo, args%n, c_quotient_or(alpha, 1), args%x, &
                            args%incx, args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine short_zher2_dev(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout), target :: a(:, :)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_her2(args, x_view, y_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_zher2_dev', stat)) return
    call finish(c_zher2_dev(lease%handle, args%uplo, args%n, z_quotient_or(alpha, 1), args%x, &
                            args%incx, args%y, args%incy, args%a, args%lda), stat)
  end subroutine

  ! Symmetric packed rank-2 update.

  recursive subroutine short_sspr2(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:), y(:)
    real(c_float), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_spr2(args, x_view, y_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_sspr2', stat)) return
    call finish(c_sspr2(lease%handle, args%uplo, args%n, s_number_or(alpha, 1), args%x, args%incx, &
                        args%y, args%incy, args%a), stat)
  end subroutine

  recursive subroutine short_dspr2(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:), y(:)
    real(c_double), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_spr2(args, x_view, y_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_dspr2', stat)) return
    call finish(c_dspr2(lease%handle, args%uplo, args%n, d_number_or(alpha, 1), args%x, args%incx, &
                        args%y, args%incy, args%a), stat)
  end subroutine

  recursive subroutine short_sspr2_dev(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: x(:), y(:)
    real(c_float), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_spr2(args, x_view, y_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_sspr2_dev', stat)) return
    call finish(c_sspr2_dev(lease%handle, args%uplo, args%n, s_quotient_or(alpha, 1), args%x, &
                            args%incx, args%y, args%incy, args%a), stat)
  end subroutine

  recursive subroutine short_dspr2_dev(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: x(:), y(:)
    real(c_double), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_spr2(args, x_view, y_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_dspr2_dev', stat)) return
    call finish(c_dspr2_dev(lease%handle, args%uplo, args%n, d_quotient_or(alpha, 1), args%x, &
                            args%incx, args%y, args%incy, args%a), stat)
  end subroutine

  ! Hermitian packed rank-2 update.

  recursive subroutine short_chpr2(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_hpr2(args, x_view, y_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_chpr2', stat)) return
    call finish(c_chpr2(lease%handle, args%uplo, args%n, c_number_or(alpha, 1), args%x, args%incx, &
                        args%y, args%incy, args%a), stat)
  end subroutine

  recursive subroutine short_zhpr2(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_hpr2(args, x_view, y_view, a_view, uplo)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_zhpr2', stat)) return
    call finish(c_zhpr2(lease%handle, args%uplo, args%n, z_number_or(alpha, 1), args%x, args%incx, &
                        args%y, args%incy, args%a), stat)
  end subroutine

  recursive subroutine short_chpr2_dev(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: x(:), y(:)
    complex(c_float), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_hpr2(args, x_view, y_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_chpr2_dev', stat)) return
    call finish(c_chpr2_dev(lease%handle, args%uplo, args%n, c_quotient_or(alpha, 1), args%x, &
                            args%incx, args%y, args%incy, args%a), stat)
  end subroutine

  recursive subroutine short_zhpr2_dev(lease, x, y, a, uplo, alpha, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: x(:), y(:)
    complex(c_double), intent(inout), target :: a(:)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_array(x_view, x)
    call view_array(y_view, y)
    call view_array(a_view, a)
    call fit_hpr2(args, x_view, y_view, a_view, uplo)
    if (refused(args%verdict, lease, 'lblas_zhpr2_dev', stat)) return
    call finish(c_zhpr2_dev(lease%handle, args%uplo, args%n, z_quotient_or(alpha, 1), args%x, &
                            args%incx, args%y, args%incy, args%a), stat)
  end subroutine

  ! Triangular matrix-vector product.

  recursive subroutine short_strmv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :)
    real(c_float), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_trmv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_strmv', stat)) return
    call finish(c_strmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_dtrmv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :)
    real(c_double), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_trmv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_dtrmv', stat)) return
    call finish(c_dtrmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_ctrmv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :)
    complex(c_float), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_trmv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ctrmv', stat)) return
    call finish(c_ctrmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_ztrmv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :)
    complex(c_double), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_trmv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ztrmv', stat)) return
    call finish(c_ztrmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  ! Triangular band matrix-vector product.

  recursive subroutine short_stbmv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :)
    real(c_float), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tbmv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_stbmv', stat)) return
    call finish(c_stbmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_dtbmv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :)
    real(c_double), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tbmv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_dtbmv', stat)) return
    call finish(c_dtbmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_ctbmv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :)
    complex(c_float), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tbmv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ctbmv', stat)) return
    call finish(c_ctbmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_ztbmv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :)
    complex(c_double), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tbmv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ztbmv', stat)) return
    call finish(c_ztbmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  ! Triangular packed matrix-vector product.

  recursive subroutine short_stpmv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:)
    real(c_float), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tpmv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_stpmv', stat)) return
    call finish(c_stpmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  recursive subroutine short_dtpmv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:)
    real(c_double), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tpmv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_dtpmv', stat)) return
    call finish(c_dtpmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  recursive subroutine short_ctpmv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:)
    complex(c_float), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tpmv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ctpmv', stat)) return
    call finish(c_ctpmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  recursive subroutine short_ztpmv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:)
    complex(c_double), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tpmv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ztpmv', stat)) return
    call finish(c_ztpmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  ! Triangular solve.

  recursive subroutine short_strsv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :)
    real(c_float), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_trsv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_strsv', stat)) return
    call finish(c_strsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_dtrsv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :)
    real(c_double), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_trsv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_dtrsv', stat)) return
    call finish(c_dtrsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_ctrsv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :)
    complex(c_float), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_trsv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ctrsv', stat)) return
    call finish(c_ctrsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_ztrsv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :)
    complex(c_double), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_trsv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ztrsv', stat)) return
    call finish(c_ztrsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  ! Triangular band solve.

  recursive subroutine short_stbsv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :)
    real(c_float), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tbsv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_stbsv', stat)) return
    call finish(c_stbsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_dtbsv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :)
    real(c_double), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tbsv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_dtbsv', stat)) return
    call finish(c_dtbsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_ctbsv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :)
    complex(c_float), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tbsv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ctbsv', stat)) return
    call finish(c_ctbsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  recursive subroutine short_ztbsv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :)
    complex(c_double), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tbsv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ztbsv', stat)) return
    call finish(c_ztbsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  ! Triangular packed solve.

  recursive subroutine short_stpsv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:)
    real(c_float), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tpsv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_stpsv', stat)) return
    call finish(c_stpsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  recursive subroutine short_dtpsv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:)
    real(c_double), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tpsv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_dtpsv', stat)) return
    call finish(c_dtpsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  recursive subroutine short_ctpsv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:)
    complex(c_float), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tpsv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ctpsv', stat)) return
    call finish(c_ctpsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  recursive subroutine short_ztpsv(lease, a, x, uplo, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:)
    complex(c_double), intent(inout), target :: x(:)
    character(*), intent(in) :: uplo
    character(*), intent(in), optional :: trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call fit_tpsv(args, a_view, x_view, uplo, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ztpsv', stat)) return
    call finish(c_ztpsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  ! General matrix product.

  recursive subroutine short_sgemm(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), b(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    real(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_sgemm', stat)) return
    call finish(c_sgemm(lease%handle, args%transa, args%transb, args%m, args%n, args%k, &
                        s_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                        s_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_dgemm(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), b(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    real(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_dgemm', stat)) return
    call finish(c_dgemm(lease%handle, args%transa, args%transb, args%m, args%n, args%k, &
                        d_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                        d_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_cgemm(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    complex(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_cgemm', stat)) return
    call finish(c_cgemm(lease%handle, args%transa, args%transb, args%m, args%n, args%k, &
                        c_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                        c_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zgemm(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    complex(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zgemm', stat)) return
    call finish(c_zgemm(lease%handle, args%transa, args%transb, args%m, args%n, args%k, &
                        z_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                        z_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_sgemm_dev(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), b(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm(args, a_view, b_view, c_view, transa, transb)
    if (refused(args%verdict, lease, 'lblas_sgemm_dev', stat)) return
    call finish(c_sgemm_dev(lease%handle, args%transa, args%transb, args%m, args%n, args%k, &
                            s_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                            s_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_dgemm_dev(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), b(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm(args, a_view, b_view, c_view, transa, transb)
    if (refused(args%verdict, lease, 'lblas_dgemm_dev', stat)) return
    call finish(c_dgemm_dev(lease%handle, args%transa, args%transb, args%m, args%n, args%k, &
                            d_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                            d_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_cgemm_dev(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm(args, a_view, b_view, c_view, transa, transb)
    if (refused(args%verdict, lease, 'lblas_cgemm_dev', stat)) return
    call finish(c_cgemm_dev(lease%handle, args%transa, args%transb, args%m, args%n, args%k, &
                            c_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                            c_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zgemm_dev(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm(args, a_view, b_view, c_view, transa, transb)
    if (refused(args%verdict, lease, 'lblas_zgemm_dev', stat)) return
    call finish(c_zgemm_dev(lease%handle, args%transa, args%transb, args%m, args%n, args%k, &
                            z_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                            z_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  ! General matrix product, for each member of a batch.

  recursive subroutine short_sgemm_strided_batched(lease, a, b, c, alpha, beta, transa, transb, &
      stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :, :), b(:, :, :)
    real(c_float), intent(inout), target :: c(:, :, :)
    real(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm_strided_batched(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_sgemm_strided_batched', stat)) return
    call finish(c_sgemm_strided_batched(lease%handle, args%transa, args%transb, args%m, args%n, &
                                        args%k, s_number_or(alpha, 1), args%a, args%lda, &
                                        args%stride_a, args%b, args%ldb, args%stride_b, &
                                        s_number_or(beta, 0), args%c, args%ldc, args%stride_c, &
                                        args%count), stat)
  end subroutine

  recursive subroutine short_dgemm_strided_batched(lease, a, b, c, alpha, beta, transa, transb, &
      stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :, :), b(:, :, :)
    real(c_double), intent(inout), target :: c(:, :, :)
    real(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm_strided_batched(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_dgemm_strided_batched', stat)) return
    call finish(c_dgemm_strided_batched(lease%handle, args%transa, args%transb, args%m, args%n, &
                                        args%k, d_number_or(alpha, 1), args%a, args%lda, &
                                        args%stride_a, args%b, args%ldb, args%stride_b, &
                                        d_number_or(beta, 0), args%c, args%ldc, args%stride_c, &
                                        args%count), stat)
  end subroutine

  recursive subroutine short_cgemm_strided_batched(lease, a, b, c, alpha, beta, transa, transb, &
      stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :, :), b(:, :, :)
    complex(c_float), intent(inout), target :: c(:, :, :)
    complex(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm_strided_batched(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_cgemm_strided_batched', stat)) return
    call finish(c_cgemm_strided_batched(lease%handle, args%transa, args%transb, args%m, args%n, &
                                        args%k, c_number_or(alpha, 1), args%a, args%lda, &
                                        args%stride_a, args%b, args%ldb, args%stride_b, &
                                        c_number_or(beta, 0), args%c, args%ldc, args%stride_c, &
                                        args%count), stat)
  end subroutine

  recursive subroutine short_zgemm_strided_batched(lease, a, b, c, alpha, beta, transa, transb, &
      stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :, :), b(:, :, :)
    complex(c_double), intent(inout), target :: c(:, :, :)
    complex(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm_strided_batched(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zgemm_strided_batched', stat)) return
    call finish(c_zgemm_strided_batched(lease%handle, args%transa, args%transb, args%m, args%n, &
                                        args%k, z_number_or(alpha, 1), args%a, args%lda, &
                                        args%stride_a, args%b, args%ldb, args%stride_b, &
                                        z_number_or(beta, 0), args%c, args%ldc, args%stride_c, &
                                        args%count), stat)
  end subroutine

  recursive subroutine short_sgemm_strided_batched_dev(lease, a, b, c, alpha, beta, transa, &
      transb, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :, :), b(:, :, :)
    real(c_float), intent(inout), target :: c(:, :, :)
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm_strided_batched(args, a_view, b_view, c_view, transa, transb)
    if (refused(args%verdict, lease, 'lblas_sgemm_strided_batched_dev', stat)) return
    call finish(c_sgemm_strided_batched_dev(lease%handle, args%transa, args%transb, args%m, &
                                            args%n, args%k, s_quotient_or(alpha, 1), args%a, &
                                            args%lda, args%stride_a, args%b, args%ldb, &
                                            args%stride_b, s_quotient_or(beta, 0), args%c, &
                                            args%ldc, args%stride_c, args%count), stat)
  end subroutine

  recursive subroutine short_dgemm_strided_batched_dev(lease, a, b, c, alpha, beta, transa, &
      transb, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :, :), b(:, :, :)
    real(c_double), intent(inout), target :: c(:, :, :)
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm_strided_batched(args, a_view, b_view, c_view, transa, transb)
    if (refused(args%verdict, lease, 'lblas_dgemm_strided_batched_dev', stat)) return
    call finish(c_dgemm_strided_batched_dev(lease%handle, args%transa, args%transb, args%m, &
                                            args%n, args%k, d_quotient_or(alpha, 1), args%a, &
                                            args%lda, args%stride_a, args%b, args%ldb, &
                                            args%stride_b, d_quotient_or(beta, 0), args%c, &
                                            args%ldc, args%stride_c, args%count), stat)
  end subroutine

  recursive subroutine short_cgemm_strided_batched_dev(lease, a, b, c, alpha, beta, transa, &
      transb, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :, :), b(:, :, :)
    complex(c_float), intent(inout), target :: c(:, :, :)
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm_strided_batched(args, a_view, b_view, c_view, transa, transb)
    if (refused(args%verdict, lease, 'lblas_cgemm_strided_batched_dev', stat)) return
    call finish(c_cgemm_strided_batched_dev(lease%handle, args%transa, args%transb, args%m, &
                                            args%n, args%k, c_quotient_or(alpha, 1), args%a, &
                                            args%lda, args%stride_a, args%b, args%ldb, &
                                            args%stride_b, c_quotient_or(beta, 0), args%c, &
                                            args%ldc, args%stride_c, args%count), stat)
  end subroutine

  recursive subroutine short_zgemm_strided_batched_dev(lease, a, b, c, alpha, beta, transa, &
      transb, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :, :), b(:, :, :)
    complex(c_double), intent(inout), target :: c(:, :, :)
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm_strided_batched(args, a_view, b_view, c_view, transa, transb)
    if (refused(args%verdict, lease, 'lblas_zgemm_strided_batched_dev', stat)) return
    call finish(c_zgemm_strided_batched_dev(lease%handle, args%transa, args%transb, args%m, &
                                            args%n, args%k, z_quotient_or(alpha, 1), args%a, &
                                            args%lda, args%stride_a, args%b, args%ldb, &
                                            args%stride_b, z_quotient_or(beta, 0), args%c, &
                                            args%ldc, args%stride_c, args%count), stat)
  end subroutine

  ! Symmetric matrix product.

  recursive subroutine short_ssymm(lease, a, b, c, uplo, alpha, beta, side, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), b(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_symm(args, a_view, b_view, c_view, uplo, side)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_ssymm', stat)) return
    call finish(c_ssymm(lease%handle, args%side, args%uplo, args%m, args%n, s_number_or(alpha, 1), &
                        args%a, args%lda, args%b, args%ldb, s_number_or(beta, 0), args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_dsymm(lease, a, b, c, uplo, alpha, beta, side, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), b(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_symm(args, a_view, b_view, c_view, uplo, side)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_dsymm', stat)) return
    call finish(c_dsymm(lease%handle, args%side, args%uplo, args%m, args%n, d_number_or(alpha, 1), &
                        args%a, args%lda, args%b, args%ldb, d_number_or(beta, 0), args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_csymm(lease, a, b, c, uplo, alpha, beta, side, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_symm(args, a_view, b_view, c_view, uplo, side)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_csymm', stat)) return
    call finish(c_csymm(lease%handle, args%side, args%uplo, args%m, args%n, c_number_or(alpha, 1), &
                        args%a, args%lda, args%b, args%ldb, c_number_or(beta, 0), args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_zsymm(lease, a, b, c, uplo, alpha, beta, side, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_symm(args, a_view, b_view, c_view, uplo, side)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zsymm', stat)) return
    call finish(c_zsymm(lease%handle, args%side, args%uplo, args%m, args%n, z_number_or(alpha, 1), &
                        args%a, args%lda, args%b, args%ldb, z_number_or(beta, 0), args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_ssymm_dev(lease, a, b, c, uplo, alpha, beta, side, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), b(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_symm(args, a_view, b_view, c_view, uplo, side)
    if (refused(args%verdict, lease, 'lblas_ssymm_dev', stat)) return
    call finish(c_ssymm_dev(lease%handle, args%side, args%uplo, args%m, args%n, &
                            s_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                            s_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_dsymm_dev(lease, a, b, c, uplo, alpha, beta, side, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), b(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_symm(args, a_view, b_view, c_view, uplo, side)
    if (refused(args%verdict, lease, 'lblas_dsymm_dev', stat)) return
    call finish(c_dsymm_dev(lease%handle, args%side, args%uplo, args%m, args%n, &
                            d_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                            d_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_csymm_dev(lease, a, b, c, uplo, alpha, beta, side, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_symm(args, a_view, b_view, c_view, uplo, side)
    if (refused(args%verdict, lease, 'lblas_csymm_dev', stat)) return
    call finish(c_csymm_dev(lease%handle, args%side, args%uplo, args%m, args%n, &
                            c_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                            c_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zsymm_dev(lease, a, b, c, uplo, alpha, beta, side, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_symm(args, a_view, b_view, c_view, uplo, side)
    if (refused(args%verdict, lease, 'lblas_zsymm_dev', stat)) return
    call finish(c_zsymm_dev(lease%handle, args%side, args%uplo, args%m, args%n, &
                            z_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                            z_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  ! Hermitian matrix product.

  recursive subroutine short_chemm(lease, a, b, c, uplo, alpha, beta, side, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_hemm(args, a_view, b_view, c_view, uplo, side)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_chemm', stat)) return
    call finish(c_chemm(lease%handle, args%side, args%uplo, args%m, args%n, c_number_or(alpha, 1), &
                        args%a, args%lda, args%b, args%ldb, c_number_or(beta, 0), args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_zhemm(lease, a, b, c, uplo, alpha, beta, side, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_hemm(args, a_view, b_view, c_view, uplo, side)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zhemm', stat)) return
    call finish(c_zhemm(lease%handle, args%side, args%uplo, args%m, args%n, z_number_or(alpha, 1), &
                        args%a, args%lda, args%b, args%ldb, z_number_or(beta, 0), args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_chemm_dev(lease, a, b, c, uplo, alpha, beta, side, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_hemm(args, a_view, b_view, c_view, uplo, side)
    if (refused(args%verdict, lease, 'lblas_chemm_dev', stat)) return
    call finish(c_chemm_dev(lease%handle, args%side, args%uplo, args%m, args%n, &
                            c_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                            c_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zhemm_dev(lease, a, b, c, uplo, alpha, beta, side, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_hemm(args, a_view, b_view, c_view, uplo, side)
    if (refused(args%verdict, lease, 'lblas_zhemm_dev', stat)) return
    call finish(c_zhemm_dev(lease%handle, args%side, args%uplo, args%m, args%n, &
                            z_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                            z_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  ! Symmetric rank-k update.

  recursive subroutine short_ssyrk(lease, a, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_array(a_view, a)
    call view_array(c_view, c)
    call fit_syrk(args, a_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_ssyrk', stat)) return
    call finish(c_ssyrk(lease%handle, args%uplo, args%trans, args%n, args%k, &
                        s_number_or(alpha, 1), args%a, args%lda, s_number_or(beta, 0), args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_dsyrk(lease, a, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_array(a_view, a)
    call view_array(c_view, c)
    call fit_syrk(args, a_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_dsyrk', stat)) return
    call finish(c_dsyrk(lease%handle, args%uplo, args%trans, args%n, args%k, &
                        d_number_or(alpha, 1), args%a, args%lda, d_number_or(beta, 0), args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_csyrk(lease, a, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_array(a_view, a)
    call view_array(c_view, c)
    call fit_syrk(args, a_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_csyrk', stat)) return
    call finish(c_csyrk(lease%handle, args%uplo, args%trans, args%n, args%k, &
                        c_number_or(alpha, 1), args%a, args%lda, c_number_or(beta, 0), args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_zsyrk(lease, a, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_array(a_view, a)
    call view_array(c_view, c)
    call fit_syrk(args, a_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zsyrk', stat)) return
    call finish(c_zsyrk(lease%handle, args%uplo, args%trans, args%n, args%k, &
                        z_number_or(alpha, 1), args%a, args%lda, z_number_or(beta, 0), args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_ssyrk_dev(lease, a, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_array(a_view, a)
    call view_array(c_view, c)
    call fit_syrk(args, a_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_ssyrk_dev', stat)) return
    call finish(c_ssyrk_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                            s_quotient_or(alpha, 1), args%a, args%lda, s_quotient_or(beta, 0), &
                            args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_dsyrk_dev(lease, a, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_array(a_view, a)
    call view_array(c_view, c)
    call fit_syrk(args, a_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_dsyrk_dev', stat)) return
    call finish(c_dsyrk_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                            d_quotient_or(alpha, 1), args%a, args%lda, d_quotient_or(beta, 0), &
                            args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_csyrk_dev(lease, a, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_array(a_view, a)
    call view_array(c_view, c)
    call fit_syrk(args, a_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_csyrk_dev', stat)) return
    call finish(c_csyrk_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                            c_quotient_or(alpha, 1), args%a, args%lda, c_quotient_or(beta, 0), &
                            args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zsyrk_dev(lease, a, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_array(a_view, a)
    call view_array(c_view, c)
    call fit_syrk(args, a_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_zsyrk_dev', stat)) return
    call finish(c_zsyrk_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                            z_quotient_or(alpha, 1), args%a, args%lda, z_quotient_or(beta, 0), &
                            args%c, args%ldc), stat)
  end subroutine

  ! Hermitian rank-k update.

  recursive subroutine short_cherk(lease, a, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_array(a_view, a)
    call view_array(c_view, c)
    call fit_herk(args, a_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_cherk', stat)) return
    call finish(c_cherk(lease%handle, args%uplo, args%trans, args%n, args%k, &
                        s_number_or(alpha, 1), args%a, args%lda, s_number_or(beta, 0), args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_zherk(lease, a, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_array(a_view, a)
    call view_array(c_view, c)
    call fit_herk(args, a_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zherk', stat)) return
    call finish(c_zherk(lease%handle, args%uplo, args%trans, args%n, args%k, &
                        d_number_or(alpha, 1), args%a, args%lda, d_number_or(beta, 0), args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_cherk_dev(lease, a, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_array(a_view, a)
    call view_array(c_view, c)
    call fit_herk(args, a_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_cherk_dev', stat)) return
    call finish(c_cherk_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                            s_quotient_or(alpha, 1), args%a, args%lda, s_quotient_or(beta, 0), &
                            args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zherk_dev(lease, a, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_array(a_view, a)
    call view_array(c_view, c)
    call fit_herk(args, a_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_zherk_dev', stat)) return
    call finish(c_zherk_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                            d_quotient_or(alpha, 1), args%a, args%lda, d_quotient_or(beta, 0), &
                            args%c, args%ldc), stat)
  end subroutine

  ! Symmetric rank-2k update.

  recursive subroutine short_ssyr2k(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), b(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syr2k(args, a_view, b_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_ssyr2k', stat)) return
    call finish(c_ssyr2k(lease%handle, args%uplo, args%trans, args%n, args%k, &
                         s_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                         s_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_dsyr2k(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), b(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syr2k(args, a_view, b_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_dsyr2k', stat)) return
    call finish(c_dsyr2k(lease%handle, args%uplo, args%trans, args%n, args%k, &
                         d_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                         d_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_csyr2k(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syr2k(args, a_view, b_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_csyr2k', stat)) return
    call finish(c_csyr2k(lease%handle, args%uplo, args%trans, args%n, args%k, &
                         c_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                         c_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zsyr2k(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syr2k(args, a_view, b_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zsyr2k', stat)) return
    call finish(c_zsyr2k(lease%handle, args%uplo, args%trans, args%n, args%k, &
                         z_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                         z_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_ssyr2k_dev(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), b(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syr2k(args, a_view, b_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_ssyr2k_dev', stat)) return
    call finish(c_ssyr2k_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                             s_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                             s_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_dsyr2k_dev(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), b(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syr2k(args, a_view, b_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_dsyr2k_dev', stat)) return
    call finish(c_dsyr2k_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                             d_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                             d_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_csyr2k_dev(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syr2k(args, a_view, b_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_csyr2k_dev', stat)) return
    call finish(c_csyr2k_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                             c_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                             c_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zsyr2k_dev(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syr2k(args, a_view, b_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_zsyr2k_dev', stat)) return
    call finish(c_zsyr2k_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                             z_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                             z_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  ! Hermitian rank-2k update.

  recursive subroutine short_cher2k(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha
    real(c_float), intent(in), target, optional :: beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_her2k(args, a_view, b_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_cher2k', stat)) return
    call finish(c_cher2k(lease%handle, args%uplo, args%trans, args%n, args%k, &
                         c_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                         s_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zher2k(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha
    real(c_double), intent(in), target, optional :: beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_her2k(args, a_view, b_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zher2k', stat)) return
    call finish(c_zher2k(lease%handle, args%uplo, args%trans, args%n, args%k, &
                         z_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                         d_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_cher2k_dev(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha
    type(lblas_sscalar), intent(in), optional :: beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_her2k(args, a_view, b_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_cher2k_dev', stat)) return
    call finish(c_cher2k_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                             c_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                             s_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zher2k_dev(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha
    type(lblas_dscalar), intent(in), optional :: beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_her2k(args, a_view, b_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_zher2k_dev', stat)) return
    call finish(c_zher2k_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                             z_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                             d_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  ! One triangle of a product that is known to be symmetric.

  recursive subroutine short_ssyrkx(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), b(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syrkx(args, a_view, b_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_ssyrkx', stat)) return
    call finish(c_ssyrkx(lease%handle, args%uplo, args%trans, args%n, args%k, &
                         s_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                         s_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_dsyrkx(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), b(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syrkx(args, a_view, b_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_dsyrkx', stat)) return
    call finish(c_dsyrkx(lease%handle, args%uplo, args%trans, args%n, args%k, &
                         d_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                         d_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_csyrkx(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syrkx(args, a_view, b_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_csyrkx', stat)) return
    call finish(c_csyrkx(lease%handle, args%uplo, args%trans, args%n, args%k, &
                         c_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                         c_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zsyrkx(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syrkx(args, a_view, b_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zsyrkx', stat)) return
    call finish(c_zsyrkx(lease%handle, args%uplo, args%trans, args%n, args%k, &
                         z_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                         z_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_ssyrkx_dev(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), b(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syrkx(args, a_view, b_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_ssyrkx_dev', stat)) return
    call finish(c_ssyrkx_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                             s_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                             s_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_dsyrkx_dev(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), b(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syrkx(args, a_view, b_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_dsyrkx_dev', stat)) return
    call finish(c_dsyrkx_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                             d_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                             d_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_csyrkx_dev(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syrkx(args, a_view, b_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_csyrkx_dev', stat)) return
    call finish(c_csyrkx_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                             c_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                             c_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zsyrkx_dev(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_syrkx(args, a_view, b_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_zsyrkx_dev', stat)) return
    call finish(c_zsyrkx_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                             z_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                             z_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  ! One triangle of a product that is known to be Hermitian.

  recursive subroutine short_cherkx(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha
    real(c_float), intent(in), target, optional :: beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_herkx(args, a_view, b_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_cherkx', stat)) return
    call finish(c_cherkx(lease%handle, args%uplo, args%trans, args%n, args%k, &
                         c_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                         s_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zherkx(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha
    real(c_double), intent(in), target, optional :: beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_herkx(args, a_view, b_view, c_view, uplo, trans)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zherkx', stat)) return
    call finish(c_zherkx(lease%handle, args%uplo, args%trans, args%n, args%k, &
                         z_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                         d_number_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_cherkx_dev(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha
    type(lblas_sscalar), intent(in), optional :: beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_herkx(args, a_view, b_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_cherkx_dev', stat)) return
    call finish(c_cherkx_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                             c_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                             s_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zherkx_dev(lease, a, b, c, uplo, alpha, beta, trans, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha
    type(lblas_dscalar), intent(in), optional :: beta
    character(*), intent(in), optional :: trans
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_herkx(args, a_view, b_view, c_view, uplo, trans)
    if (refused(args%verdict, lease, 'lblas_zherkx_dev', stat)) return
    call finish(c_zherkx_dev(lease%handle, args%uplo, args%trans, args%n, args%k, &
                             z_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                             d_quotient_or(beta, 0), args%c, args%ldc), stat)
  end subroutine

  ! Triangular matrix product.

  recursive subroutine short_strmm(lease, a, b, c, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), b(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_trmm(args, a_view, b_view, c_view, uplo, side, trans, diag)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_strmm', stat)) return
    call finish(c_strmm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        s_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_dtrmm(lease, a, b, c, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), b(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_trmm(args, a_view, b_view, c_view, uplo, side, trans, diag)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_dtrmm', stat)) return
    call finish(c_dtrmm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        d_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_ctrmm(lease, a, b, c, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_trmm(args, a_view, b_view, c_view, uplo, side, trans, diag)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_ctrmm', stat)) return
    call finish(c_ctrmm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        c_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_ztrmm(lease, a, b, c, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_trmm(args, a_view, b_view, c_view, uplo, side, trans, diag)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_ztrmm', stat)) return
    call finish(c_ztrmm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        z_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, args%c, &
                        args%ldc), stat)
  end subroutine

  recursive subroutine short_strmm_dev(lease, a, b, c, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), b(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_trmm(args, a_view, b_view, c_view, uplo, side, trans, diag)
    if (refused(args%verdict, lease, 'lblas_strmm_dev', stat)) return
    call finish(c_strmm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, s_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                            args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_dtrmm_dev(lease, a, b, c, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), b(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_trmm(args, a_view, b_view, c_view, uplo, side, trans, diag)
    if (refused(args%verdict, lease, 'lblas_dtrmm_dev', stat)) return
    call finish(c_dtrmm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, d_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                            args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_ctrmm_dev(lease, a, b, c, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_trmm(args, a_view, b_view, c_view, uplo, side, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ctrmm_dev', stat)) return
    call finish(c_ctrmm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, c_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                            args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_ztrmm_dev(lease, a, b, c, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_trmm(args, a_view, b_view, c_view, uplo, side, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ztrmm_dev', stat)) return
    call finish(c_ztrmm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, z_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                            args%c, args%ldc), stat)
  end subroutine

  ! Triangular solve with many right-hand sides.

  recursive subroutine short_strsm(lease, a, b, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :)
    real(c_float), intent(inout), target :: b(:, :)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm(args, a_view, b_view, uplo, side, trans, diag)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_strsm', stat)) return
    call finish(c_strsm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        s_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb), stat)
  end subroutine

  recursive subroutine short_dtrsm(lease, a, b, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :)
    real(c_double), intent(inout), target :: b(:, :)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm(args, a_view, b_view, uplo, side, trans, diag)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_dtrsm', stat)) return
    call finish(c_dtrsm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        d_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb), stat)
  end subroutine

  recursive subroutine short_ctrsm(lease, a, b, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :)
    complex(c_float), intent(inout), target :: b(:, :)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm(args, a_view, b_view, uplo, side, trans, diag)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_ctrsm', stat)) return
    call finish(c_ctrsm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        c_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb), stat)
  end subroutine

  recursive subroutine short_ztrsm(lease, a, b, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :)
    complex(c_double), intent(inout), target :: b(:, :)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm(args, a_view, b_view, uplo, side, trans, diag)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_ztrsm', stat)) return
    call finish(c_ztrsm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        z_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb), stat)
  end subroutine

  recursive subroutine short_strsm_dev(lease, a, b, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :)
    real(c_float), intent(inout), target :: b(:, :)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm(args, a_view, b_view, uplo, side, trans, diag)
    if (refused(args%verdict, lease, 'lblas_strsm_dev', stat)) return
    call finish(c_strsm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, s_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb), &
                stat)
  end subroutine

  recursive subroutine short_dtrsm_dev(lease, a, b, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :)
    real(c_double), intent(inout), target :: b(:, :)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm(args, a_view, b_view, uplo, side, trans, diag)
    if (refused(args%verdict, lease, 'lblas_dtrsm_dev', stat)) return
    call finish(c_dtrsm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, d_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb), &
                stat)
  end subroutine

  recursive subroutine short_ctrsm_dev(lease, a, b, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :)
    complex(c_float), intent(inout), target :: b(:, :)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm(args, a_view, b_view, uplo, side, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ctrsm_dev', stat)) return
    call finish(c_ctrsm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, c_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb), &
                stat)
  end subroutine

  recursive subroutine short_ztrsm_dev(lease, a, b, uplo, alpha, side, trans, diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :)
    complex(c_double), intent(inout), target :: b(:, :)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm(args, a_view, b_view, uplo, side, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ztrsm_dev', stat)) return
    call finish(c_ztrsm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, z_quotient_or(alpha, 1), args%a, args%lda, args%b, args%ldb), &
                stat)
  end subroutine

  ! Triangular solve with many right-hand sides, for each member of a batch.

  recursive subroutine short_strsm_strided_batched(lease, a, b, uplo, alpha, side, trans, diag, &
      stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :, :)
    real(c_float), intent(inout), target :: b(:, :, :)
    character(*), intent(in) :: uplo
    real(c_float), intent(in), target, optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm_strided_batched(args, a_view, b_view, uplo, side, trans, diag)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_strsm_strided_batched', stat)) return
    call finish(c_strsm_strided_batched(lease%handle, args%side, args%uplo, args%trans, args%diag, &
                                        args%m, args%n, s_number_or(alpha, 1), args%a, args%lda, &
                                        args%stride_a, args%b, args%ldb, args%stride_b, &
                                        args%count), stat)
  end subroutine

  recursive subroutine short_dtrsm_strided_batched(lease, a, b, uplo, alpha, side, trans, diag, &
      stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :, :)
    real(c_double), intent(inout), target :: b(:, :, :)
    character(*), intent(in) :: uplo
    real(c_double), intent(in), target, optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm_strided_batched(args, a_view, b_view, uplo, side, trans, diag)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_dtrsm_strided_batched', stat)) return
    call finish(c_dtrsm_strided_batched(lease%handle, args%side, args%uplo, args%trans, args%diag, &
                                        args%m, args%n, d_number_or(alpha, 1), args%a, args%lda, &
                                        args%stride_a, args%b, args%ldb, args%stride_b, &
                                        args%count), stat)
  end subroutine

  recursive subroutine short_ctrsm_strided_batched(lease, a, b, uplo, alpha, side, trans, diag, &
      stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :, :)
    complex(c_float), intent(inout), target :: b(:, :, :)
    character(*), intent(in) :: uplo
    complex(c_float), intent(in), target, optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm_strided_batched(args, a_view, b_view, uplo, side, trans, diag)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_ctrsm_strided_batched', stat)) return
    call finish(c_ctrsm_strided_batched(lease%handle, args%side, args%uplo, args%trans, args%diag, &
                                        args%m, args%n, c_number_or(alpha, 1), args%a, args%lda, &
                                        args%stride_a, args%b, args%ldb, args%stride_b, &
                                        args%count), stat)
  end subroutine

  recursive subroutine short_ztrsm_strided_batched(lease, a, b, uplo, alpha, side, trans, diag, &
      stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :, :)
    complex(c_double), intent(inout), target :: b(:, :, :)
    character(*), intent(in) :: uplo
    complex(c_double), intent(in), target, optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm_strided_batched(args, a_view, b_view, uplo, side, trans, diag)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (refused(args%verdict, lease, 'lblas_ztrsm_strided_batched', stat)) return
    call finish(c_ztrsm_strided_batched(lease%handle, args%side, args%uplo, args%trans, args%diag, &
                                        args%m, args%n, z_number_or(alpha, 1), args%a, args%lda, &
                                        args%stride_a, args%b, args%ldb, args%stride_b, &
                                        args%count), stat)
  end subroutine

  recursive subroutine short_strsm_strided_batched_dev(lease, a, b, uplo, alpha, side, trans, &
      diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :, :)
    real(c_float), intent(inout), target :: b(:, :, :)
    character(*), intent(in) :: uplo
    type(lblas_sscalar), intent(in), optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm_strided_batched(args, a_view, b_view, uplo, side, trans, diag)
    if (refused(args%verdict, lease, 'lblas_strsm_strided_batched_dev', stat)) return
    call finish(c_strsm_strided_batched_dev(lease%handle, args%side, args%uplo, args%trans, &
                                            args%diag, args%m, args%n, s_quotient_or(alpha, 1), &
                                            args%a, args%lda, args%stride_a, args%b, args%ldb, &
                                            args%stride_b, args%count), stat)
  end subroutine

  recursive subroutine short_dtrsm_strided_batched_dev(lease, a, b, uplo, alpha, side, trans, &
      diag, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :, :)
    real(c_double), intent(inout), target :: b(:, :, :)
    character(*), intent(in) :: uplo
    type(lblas_dscalar), intent(in), optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm_strided_batched(args, a_view, b_view, uplo, side, trans, diag)
    if (refused(args%verdict, lease, 'lblas_dtrsm_strided_batched_dev', stat)) return
    call finish(c_dtrsm_strided_batched_dev(lease%handle, args%side, args%uplo, args%trans, &
                                            args%diag, args%m, args%n, d_quotient_or(alpha, 1), &
                                            args%a, args%lda, args%stride_a, args%b, args%ldb, &
                                            args%stride_b, args%count), stat)
  end subroutine

  recursive subroutine short_ctrsm_strided_batched_dev(lease, a, b, uplo, alpha, side, trans, &
      diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :, :)
    complex(c_float), intent(inout), target :: b(:, :, :)
    character(*), intent(in) :: uplo
    type(lblas_cscalar), intent(in), optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm_strided_batched(args, a_view, b_view, uplo, side, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ctrsm_strided_batched_dev', stat)) return
    call finish(c_ctrsm_strided_batched_dev(lease%handle, args%side, args%uplo, args%trans, &
                                            args%diag, args%m, args%n, c_quotient_or(alpha, 1), &
                                            args%a, args%lda, args%stride_a, args%b, args%ldb, &
                                            args%stride_b, args%count), stat)
  end subroutine

  recursive subroutine short_ztrsm_strided_batched_dev(lease, a, b, uplo, alpha, side, trans, &
      diag, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :, :)
    complex(c_double), intent(inout), target :: b(:, :, :)
    character(*), intent(in) :: uplo
    type(lblas_zscalar), intent(in), optional :: alpha
    character(*), intent(in), optional :: side, trans, diag
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call fit_trsm_strided_batched(args, a_view, b_view, uplo, side, trans, diag)
    if (refused(args%verdict, lease, 'lblas_ztrsm_strided_batched_dev', stat)) return
    call finish(c_ztrsm_strided_batched_dev(lease%handle, args%side, args%uplo, args%trans, &
                                            args%diag, args%m, args%n, z_quotient_or(alpha, 1), &
                                            args%a, args%lda, args%stride_a, args%b, args%ldb, &
                                            args%stride_b, args%count), stat)
  end subroutine

  ! Matrix sum and transposition.

  recursive subroutine short_sgeam(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), b(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    real(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_geam(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_sgeam', stat)) return
    call finish(c_sgeam(lease%handle, args%transa, args%transb, args%m, args%n, &
                        s_number_or(alpha, 1), args%a, args%lda, s_number_or(beta, 1), args%b, &
                        args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_dgeam(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), b(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    real(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_geam(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_dgeam', stat)) return
    call finish(c_dgeam(lease%handle, args%transa, args%transb, args%m, args%n, &
                        d_number_or(alpha, 1), args%a, args%lda, d_number_or(beta, 1), args%b, &
                        args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_cgeam(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    complex(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_geam(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_cgeam', stat)) return
    call finish(c_cgeam(lease%handle, args%transa, args%transb, args%m, args%n, &
                        c_number_or(alpha, 1), args%a, args%lda, c_number_or(beta, 1), args%b, &
                        args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zgeam(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    complex(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_geam(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    if (refused(args%verdict, lease, 'lblas_zgeam', stat)) return
    call finish(c_zgeam(lease%handle, args%transa, args%transb, args%m, args%n, &
                        z_number_or(alpha, 1), args%a, args%lda, z_number_or(beta, 1), args%b, &
                        args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_sgeam_dev(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), b(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    type(lblas_sscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_geam(args, a_view, b_view, c_view, transa, transb)
    if (refused(args%verdict, lease, 'lblas_sgeam_dev', stat)) return
    call finish(c_sgeam_dev(lease%handle, args%transa, args%transb, args%m, args%n, &
                            s_quotient_or(alpha, 1), args%a, args%lda, s_quotient_or(beta, 1), &
                            args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_dgeam_dev(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), b(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    type(lblas_dscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_geam(args, a_view, b_view, c_view, transa, transb)
    if (refused(args%verdict, lease, 'lblas_dgeam_dev', stat)) return
    call finish(c_dgeam_dev(lease%handle, args%transa, args%transb, args%m, args%n, &
                            d_quotient_or(alpha, 1), args%a, args%lda, d_quotient_or(beta, 1), &
                            args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_cgeam_dev(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    type(lblas_cscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_geam(args, a_view, b_view, c_view, transa, transb)
    if (refused(args%verdict, lease, 'lblas_cgeam_dev', stat)) return
    call finish(c_cgeam_dev(lease%handle, args%transa, args%transb, args%m, args%n, &
                            c_quotient_or(alpha, 1), args%a, args%lda, c_quotient_or(beta, 1), &
                            args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zgeam_dev(lease, a, b, c, alpha, beta, transa, transb, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    type(lblas_zscalar), intent(in), optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_geam(args, a_view, b_view, c_view, transa, transb)
    if (refused(args%verdict, lease, 'lblas_zgeam_dev', stat)) return
    call finish(c_zgeam_dev(lease%handle, args%transa, args%transb, args%m, args%n, &
                            z_quotient_or(alpha, 1), args%a, args%lda, z_quotient_or(beta, 1), &
                            args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  ! Scaling of rows or columns.

  recursive subroutine short_sdgmm(lease, a, x, c, side, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), x(:)
    real(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, c_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(c_view, c)
    call fit_dgmm(args, a_view, x_view, c_view, side)
    if (refused(args%verdict, lease, 'lblas_sdgmm', stat)) return
    call finish(c_sdgmm(lease%handle, args%side, args%m, args%n, args%a, args%lda, args%x, &
                        args%incx, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_ddgmm(lease, a, x, c, side, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), x(:)
    real(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, c_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(c_view, c)
    call fit_dgmm(args, a_view, x_view, c_view, side)
    if (refused(args%verdict, lease, 'lblas_ddgmm', stat)) return
    call finish(c_ddgmm(lease%handle, args%side, args%m, args%n, args%a, args%lda, args%x, &
                        args%incx, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_cdgmm(lease, a, x, c, side, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), x(:)
    complex(c_float), intent(inout), target :: c(:, :)
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, c_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(c_view, c)
    call fit_dgmm(args, a_view, x_view, c_view, side)
    if (refused(args%verdict, lease, 'lblas_cdgmm', stat)) return
    call finish(c_cdgmm(lease%handle, args%side, args%m, args%n, args%a, args%lda, args%x, &
                        args%incx, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine short_zdgmm(lease, a, x, c, side, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), x(:)
    complex(c_double), intent(inout), target :: c(:, :)
    character(*), intent(in), optional :: side
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, c_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(c_view, c)
    call fit_dgmm(args, a_view, x_view, c_view, side)
    if (refused(args%verdict, lease, 'lblas_zdgmm', stat)) return
    call finish(c_zdgmm(lease%handle, args%side, args%m, args%n, args%a, args%lda, args%x, &
                        args%incx, args%c, args%ldc), stat)
  end subroutine

  ! General matrix product, for each problem of a list.

  recursive subroutine short_sgemm_problem(lease, problem, a, b, c, alpha, beta, transa, transb, &
                                           stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(in), target :: a(:, :), b(:, :)
    real(c_float), intent(inout), target :: c(:, :)
    real(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(lblas_sgemm_problem), intent(inout) :: problem
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    ! So that a list with a refused problem is refused too.
    problem%transa = args%transa
    problem%transb = args%transb
    problem%m = -1
    if (refused(args%verdict, lease, 'lblas_sgemm_problem', stat)) return
    problem = lblas_sgemm_problem(args%transa, args%transb, args%m, args%n, args%k, &
                                  s_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                                  s_number_or(beta, 0), args%c, args%ldc)
    call finish(LBLAS_OK, stat)
  end subroutine

  recursive subroutine short_sgemm_grouped(lease, problems, stat)
    type(lblas_lease), intent(in) :: lease
    type(lblas_sgemm_problem), intent(in) :: problems(:)
    integer(c_int), intent(out), optional :: stat
    call lblas_sgemm_grouped_64(lease, size(problems, kind=c_int64_t), problems, stat)
  end subroutine

  recursive subroutine short_sgemm_grouped_prepare(lease, problems, plan, stat)
    type(lblas_lease), intent(in) :: lease
    type(lblas_sgemm_problem), intent(in) :: problems(:)
    type(lblas_plan), intent(out) :: plan
    integer(c_int), intent(out), optional :: stat
    call lblas_sgemm_grouped_prepare_64(lease, size(problems, kind=c_int64_t), problems, plan, stat)
  end subroutine

  recursive subroutine short_dgemm_problem(lease, problem, a, b, c, alpha, beta, transa, transb, &
                                           stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(in), target :: a(:, :), b(:, :)
    real(c_double), intent(inout), target :: c(:, :)
    real(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(lblas_dgemm_problem), intent(inout) :: problem
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    ! So that a list with a refused problem is refused too.
    problem%transa = args%transa
    problem%transb = args%transb
    problem%m = -1
    if (refused(args%verdict, lease, 'lblas_dgemm_problem', stat)) return
    problem = lblas_dgemm_problem(args%transa, args%transb, args%m, args%n, args%k, &
                                  d_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                                  d_number_or(beta, 0), args%c, args%ldc)
    call finish(LBLAS_OK, stat)
  end subroutine

  recursive subroutine short_dgemm_grouped(lease, problems, stat)
    type(lblas_lease), intent(in) :: lease
    type(lblas_dgemm_problem), intent(in) :: problems(:)
    integer(c_int), intent(out), optional :: stat
    call lblas_dgemm_grouped_64(lease, size(problems, kind=c_int64_t), problems, stat)
  end subroutine

  recursive subroutine short_dgemm_grouped_prepare(lease, problems, plan, stat)
    type(lblas_lease), intent(in) :: lease
    type(lblas_dgemm_problem), intent(in) :: problems(:)
    type(lblas_plan), intent(out) :: plan
    integer(c_int), intent(out), optional :: stat
    call lblas_dgemm_grouped_prepare_64(lease, size(problems, kind=c_int64_t), problems, plan, stat)
  end subroutine

  recursive subroutine short_cgemm_problem(lease, problem, a, b, c, alpha, beta, transa, transb, &
                                           stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(in), target :: a(:, :), b(:, :)
    complex(c_float), intent(inout), target :: c(:, :)
    complex(c_float), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(lblas_cgemm_problem), intent(inout) :: problem
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    ! So that a list with a refused problem is refused too.
    problem%transa = args%transa
    problem%transb = args%transb
    problem%m = -1
    if (refused(args%verdict, lease, 'lblas_cgemm_problem', stat)) return
    problem = lblas_cgemm_problem(args%transa, args%transb, args%m, args%n, args%k, &
                                  c_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                                  c_number_or(beta, 0), args%c, args%ldc)
    call finish(LBLAS_OK, stat)
  end subroutine

  recursive subroutine short_cgemm_grouped(lease, problems, stat)
    type(lblas_lease), intent(in) :: lease
    type(lblas_cgemm_problem), intent(in) :: problems(:)
    integer(c_int), intent(out), optional :: stat
    call lblas_cgemm_grouped_64(lease, size(problems, kind=c_int64_t), problems, stat)
  end subroutine

  recursive subroutine short_cgemm_grouped_prepare(lease, problems, plan, stat)
    type(lblas_lease), intent(in) :: lease
    type(lblas_cgemm_problem), intent(in) :: problems(:)
    type(lblas_plan), intent(out) :: plan
    integer(c_int), intent(out), optional :: stat
    call lblas_cgemm_grouped_prepare_64(lease, size(problems, kind=c_int64_t), problems, plan, stat)
  end subroutine

  recursive subroutine short_zgemm_problem(lease, problem, a, b, c, alpha, beta, transa, transb, &
                                           stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(in), target :: a(:, :), b(:, :)
    complex(c_double), intent(inout), target :: c(:, :)
    complex(c_double), intent(in), target, optional :: alpha, beta
    character(*), intent(in), optional :: transa, transb
    integer(c_int), intent(out), optional :: stat
    type(lblas_zgemm_problem), intent(inout) :: problem
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call fit_gemm(args, a_view, b_view, c_view, transa, transb)
    if (present(alpha)) call guard_number(args%verdict, lease, 'alpha', c_loc(alpha))
    if (present(beta)) call guard_number(args%verdict, lease, 'beta', c_loc(beta))
    ! So that a list with a refused problem is refused too.
    problem%transa = args%transa
    problem%transb = args%transb
    problem%m = -1
    if (refused(args%verdict, lease, 'lblas_zgemm_problem', stat)) return
    problem = lblas_zgemm_problem(args%transa, args%transb, args%m, args%n, args%k, &
                                  z_number_or(alpha, 1), args%a, args%lda, args%b, args%ldb, &
                                  z_number_or(beta, 0), args%c, args%ldc)
    call finish(LBLAS_OK, stat)
  end subroutine

  recursive subroutine short_zgemm_grouped(lease, problems, stat)
    type(lblas_lease), intent(in) :: lease
    type(lblas_zgemm_problem), intent(in) :: problems(:)
    integer(c_int), intent(out), optional :: stat
    call lblas_zgemm_grouped_64(lease, size(problems, kind=c_int64_t), problems, stat)
  end subroutine

  recursive subroutine short_zgemm_grouped_prepare(lease, problems, plan, stat)
    type(lblas_lease), intent(in) :: lease
    type(lblas_zgemm_problem), intent(in) :: problems(:)
    type(lblas_plan), intent(out) :: plan
    integer(c_int), intent(out), optional :: stat
    call lblas_zgemm_grouped_prepare_64(lease, size(problems, kind=c_int64_t), problems, plan, stat)
  end subroutine
end module
