! Generated from codegen/blas.yaml by `make regen`. Do not edit.

! The BLAS-style form of each C function: the same name and arguments, then stat.
module leaseblas_routines
  use, intrinsic :: iso_c_binding
  use leaseblas_types
  use leaseblas_errors
  use leaseblas_verdicts
  use leaseblas_sections, only: array_view
  use leaseblas_views
  use leaseblas_structures
  use leaseblas_interfaces
  use leaseblas_arguments
  implicit none
  private
  public :: lblas_isamax, lblas_idamax, lblas_icamax, lblas_izamax, lblas_isamax_dev, &
      lblas_idamax_dev, lblas_icamax_dev, lblas_izamax_dev
  public :: lblas_isamin, lblas_idamin, lblas_icamin, lblas_izamin, lblas_isamin_dev, &
      lblas_idamin_dev, lblas_icamin_dev, lblas_izamin_dev
  public :: lblas_sasum, lblas_dasum, lblas_scasum, lblas_dzasum, lblas_sasum_dev, &
      lblas_dasum_dev, lblas_scasum_dev, lblas_dzasum_dev
  public :: lblas_saxpy, lblas_daxpy, lblas_caxpy, lblas_zaxpy, lblas_saxpy_dev, lblas_daxpy_dev, &
      lblas_caxpy_dev, lblas_zaxpy_dev
  public :: lblas_scopy, lblas_dcopy, lblas_ccopy, lblas_zcopy
  public :: lblas_sdot, lblas_ddot, lblas_sdot_dev, lblas_ddot_dev
  public :: lblas_cdotu, lblas_zdotu, lblas_cdotu_dev, lblas_zdotu_dev
  public :: lblas_cdotc, lblas_zdotc, lblas_cdotc_dev, lblas_zdotc_dev
  public :: lblas_snrm2, lblas_dnrm2, lblas_scnrm2, lblas_dznrm2, lblas_snrm2_dev, &
      lblas_dnrm2_dev, lblas_scnrm2_dev, lblas_dznrm2_dev
  public :: lblas_srot, lblas_drot, lblas_crot, lblas_zrot, lblas_srot_dev, lblas_drot_dev, &
      lblas_crot_dev, lblas_zrot_dev
  public :: lblas_csrot, lblas_zdrot, lblas_csrot_dev, lblas_zdrot_dev
  public :: lblas_srotg, lblas_drotg, lblas_crotg, lblas_zrotg, lblas_srotg_dev, lblas_drotg_dev, &
      lblas_crotg_dev, lblas_zrotg_dev
  public :: lblas_srotm, lblas_drotm, lblas_srotm_dev, lblas_drotm_dev
  public :: lblas_srotmg, lblas_drotmg, lblas_srotmg_dev, lblas_drotmg_dev
  public :: lblas_sscal, lblas_dscal, lblas_cscal, lblas_zscal, lblas_sscal_dev, lblas_dscal_dev, &
      lblas_cscal_dev, lblas_zscal_dev
  public :: lblas_csscal, lblas_zdscal, lblas_csscal_dev, lblas_zdscal_dev
  public :: lblas_sswap, lblas_dswap, lblas_cswap, lblas_zswap
  public :: lblas_saxpby, lblas_daxpby, lblas_caxpby, lblas_zaxpby, lblas_saxpby_dev, &
      lblas_daxpby_dev, lblas_caxpby_dev, lblas_zaxpby_dev
  public :: lblas_shadamard, lblas_dhadamard, lblas_chadamard, lblas_zhadamard, &
      lblas_shadamard_dev, lblas_dhadamard_dev, lblas_chadamard_dev, lblas_zhadamard_dev
  public :: lblas_saxpy_dot, lblas_daxpy_dot, lblas_caxpy_dotc, lblas_zaxpy_dotc, &
      lblas_saxpy_dot_dev, lblas_daxpy_dot_dev, lblas_caxpy_dotc_dev, lblas_zaxpy_dotc_dev
  public :: lblas_saxpy_nrm2, lblas_daxpy_nrm2, lblas_caxpy_nrm2, lblas_zaxpy_nrm2, &
      lblas_saxpy_nrm2_dev, lblas_daxpy_nrm2_dev, lblas_caxpy_nrm2_dev, lblas_zaxpy_nrm2_dev
  public :: lblas_saxpy2_dot, lblas_daxpy2_dot, lblas_caxpy2_dotc, lblas_zaxpy2_dotc, &
      lblas_saxpy2_dot_dev, lblas_daxpy2_dot_dev, lblas_caxpy2_dotc_dev, lblas_zaxpy2_dotc_dev
  public :: lblas_snormalize, lblas_dnormalize, lblas_cnormalize, lblas_znormalize, &
      lblas_snormalize_dev, lblas_dnormalize_dev, lblas_cnormalize_dev, lblas_znormalize_dev
  public :: lblas_sgemv, lblas_dgemv, lblas_cgemv, lblas_zgemv, lblas_sgemv_dev, lblas_dgemv_dev, &
      lblas_cgemv_dev, lblas_zgemv_dev
  public :: lblas_sgemv_strided_batched, lblas_dgemv_strided_batched, lblas_cgemv_strided_batched, &
      lblas_zgemv_strided_batched, lblas_sgemv_strided_batched_dev, &
      lblas_dgemv_strided_batched_dev, lblas_cgemv_strided_batched_dev, &
      lblas_zgemv_strided_batched_dev
  public :: lblas_sgemv_batched, lblas_dgemv_batched, lblas_cgemv_batched, lblas_zgemv_batched, &
      lblas_sgemv_batched_dev, lblas_dgemv_batched_dev, lblas_cgemv_batched_dev, &
      lblas_zgemv_batched_dev
  public :: lblas_sgbmv, lblas_dgbmv, lblas_cgbmv, lblas_zgbmv, lblas_sgbmv_dev, lblas_dgbmv_dev, &
      lblas_cgbmv_dev, lblas_zgbmv_dev
  public :: lblas_sger, lblas_dger, lblas_sger_dev, lblas_dger_dev
  public :: lblas_cgeru, lblas_zgeru, lblas_cgeru_dev, lblas_zgeru_dev
  public :: lblas_cgerc, lblas_zgerc, lblas_cgerc_dev, lblas_zgerc_dev
  public :: lblas_ssymv, lblas_dsymv, lblas_csymv, lblas_zsymv, lblas_ssymv_dev, lblas_dsymv_dev, &
      lblas_csymv_dev, lblas_zsymv_dev
  public :: lblas_chemv, lblas_zhemv, lblas_chemv_dev, lblas_zhemv_dev
  public :: lblas_ssbmv, lblas_dsbmv, lblas_ssbmv_dev, lblas_dsbmv_dev
  public :: lblas_chbmv, lblas_zhbmv, lblas_chbmv_dev, lblas_zhbmv_dev
  public :: lblas_sspmv, lblas_dspmv, lblas_sspmv_dev, lblas_dspmv_dev
  public :: lblas_chpmv, lblas_zhpmv, lblas_chpmv_dev, lblas_zhpmv_dev
  public :: lblas_ssyr, lblas_dsyr, lblas_csyr, lblas_zsyr, lblas_ssyr_dev, lblas_dsyr_dev, &
      lblas_csyr_dev, lblas_zsyr_dev
  public :: lblas_cher, lblas_zher, lblas_cher_dev, lblas_zher_dev
  public :: lblas_sspr, lblas_dspr, lblas_sspr_dev, lblas_dspr_dev
  public :: lblas_chpr, lblas_zhpr, lblas_chpr_dev, lblas_zhpr_dev
  public :: lblas_ssyr2, lblas_dsyr2, lblas_csyr2, lblas_zsyr2, lblas_ssyr2_dev, lblas_dsyr2_dev, &
      lblas_csyr2_dev, lblas_zsyr2_dev
  public :: lblas_cher2, lblas_zher2, lblas_cher2_dev, lblas_zher2_dev
  public :: lblas_sspr2, lblas_dspr2, lblas_sspr2_dev, lblas_dspr2_dev
  public :: lblas_chpr2, lblas_zhpr2, lblas_chpr2_dev, lblas_zhpr2_dev
  public :: lblas_strmv, lblas_dtrmv, lblas_ctrmv, lblas_ztrmv
  public :: lblas_stbmv, lblas_dtbmv, lblas_ctbmv, lblas_ztbmv
  public :: lblas_stpmv, lblas_dtpmv, lblas_ctpmv, lblas_ztpmv
  public :: lblas_strsv, lblas_dtrsv, lblas_ctrsv, lblas_ztrsv
  public :: lblas_stbsv, lblas_dtbsv, lblas_ctbsv, lblas_ztbsv
  public :: lblas_stpsv, lblas_dtpsv, lblas_ctpsv, lblas_ztpsv
  public :: lblas_sgemm, lblas_dgemm, lblas_cgemm, lblas_zgemm, lblas_sgemm_dev, lblas_dgemm_dev, &
      lblas_cgemm_dev, lblas_zgemm_dev
  public :: lblas_sgemm_strided_batched, lblas_dgemm_strided_batched, lblas_cgemm_strided_batched, &
      lblas_zgemm_strided_batched, lblas_sgemm_strided_batched_dev, &
      lblas_dgemm_strided_batched_dev, lblas_cgemm_strided_batched_dev, &
      lblas_zgemm_strided_batched_dev
  public :: lblas_sgemm_batched, lblas_dgemm_batched, lblas_cgemm_batched, lblas_zgemm_batched, &
      lblas_sgemm_batched_dev, lblas_dgemm_batched_dev, lblas_cgemm_batched_dev, &
      lblas_zgemm_batched_dev
  public :: lblas_ssymm, lblas_dsymm, lblas_csymm, lblas_zsymm, lblas_ssymm_dev, lblas_dsymm_dev, &
      lblas_csymm_dev, lblas_zsymm_dev
  public :: lblas_chemm, lblas_zhemm, lblas_chemm_dev, lblas_zhemm_dev
  public :: lblas_ssyrk, lblas_dsyrk, lblas_csyrk, lblas_zsyrk, lblas_ssyrk_dev, lblas_dsyrk_dev, &
      lblas_csyrk_dev, lblas_zsyrk_dev
  public :: lblas_cherk, lblas_zherk, lblas_cherk_dev, lblas_zherk_dev
  public :: lblas_ssyr2k, lblas_dsyr2k, lblas_csyr2k, lblas_zsyr2k, lblas_ssyr2k_dev, &
      lblas_dsyr2k_dev, lblas_csyr2k_dev, lblas_zsyr2k_dev
  public :: lblas_cher2k, lblas_zher2k, lblas_cher2k_dev, lblas_zher2k_dev
  public :: lblas_ssyrkx, lblas_dsyrkx, lblas_csyrkx, lblas_zsyrkx, lblas_ssyrkx_dev, &
      lblas_dsyrkx_dev, lblas_csyrkx_dev, lblas_zsyrkx_dev
  public :: lblas_cherkx, lblas_zherkx, lblas_cherkx_dev, lblas_zherkx_dev
  public :: lblas_strmm, lblas_dtrmm, lblas_ctrmm, lblas_ztrmm, lblas_strmm_dev, lblas_dtrmm_dev, &
      lblas_ctrmm_dev, lblas_ztrmm_dev
  public :: lblas_strsm, lblas_dtrsm, lblas_ctrsm, lblas_ztrsm, lblas_strsm_dev, lblas_dtrsm_dev, &
      lblas_ctrsm_dev, lblas_ztrsm_dev
  public :: lblas_strsm_strided_batched, lblas_dtrsm_strided_batched, lblas_ctrsm_strided_batched, &
      lblas_ztrsm_strided_batched, lblas_strsm_strided_batched_dev, &
      lblas_dtrsm_strided_batched_dev, lblas_ctrsm_strided_batched_dev, &
      lblas_ztrsm_strided_batched_dev
  public :: lblas_strsm_batched, lblas_dtrsm_batched, lblas_ctrsm_batched, lblas_ztrsm_batched, &
      lblas_strsm_batched_dev, lblas_dtrsm_batched_dev, lblas_ctrsm_batched_dev, &
      lblas_ztrsm_batched_dev
  public :: lblas_sgeam, lblas_dgeam, lblas_cgeam, lblas_zgeam, lblas_sgeam_dev, lblas_dgeam_dev, &
      lblas_cgeam_dev, lblas_zgeam_dev
  public :: lblas_sdgmm, lblas_ddgmm, lblas_cdgmm, lblas_zdgmm
  public :: lblas_sgemm_grouped, lblas_dgemm_grouped, lblas_cgemm_grouped, lblas_zgemm_grouped
  public :: lblas_sgemm_grouped_prepare, lblas_dgemm_grouped_prepare, lblas_cgemm_grouped_prepare, &
      lblas_zgemm_grouped_prepare

contains

  ! Index, from 1, of the first NaN or else the first largest |re| + |im|; 0 if n is 0.

  recursive subroutine lblas_isamax(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    class(*), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamax(args, n, x_view, incx)
    call check_index(args%verdict, 'result', result, args%n)
    if (refused(args%verdict, lease, 'lblas_isamax', stat)) return
    status = c_isamax(lease%handle, args%n, args%x, args%incx, found)
    if (status == LBLAS_OK) call put_index(found, result)
    call finish(status, stat)
  end subroutine

  recursive subroutine lblas_idamax(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    class(*), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamax(args, n, x_view, incx)
    call check_index(args%verdict, 'result', result, args%n)
    if (refused(args%verdict, lease, 'lblas_idamax', stat)) return
    status = c_idamax(lease%handle, args%n, args%x, args%incx, found)
    if (status == LBLAS_OK) call put_index(found, result)
    call finish(status, stat)
  end subroutine

  recursive subroutine lblas_icamax(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    class(*), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamax(args, n, x_view, incx)
    call check_index(args%verdict, 'result', result, args%n)
    if (refused(args%verdict, lease, 'lblas_icamax', stat)) return
    status = c_icamax(lease%handle, args%n, args%x, args%incx, found)
    if (status == LBLAS_OK) call put_index(found, result)
    call finish(status, stat)
  end subroutine

  recursive subroutine lblas_izamax(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    class(*), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamax(args, n, x_view, incx)
    call check_index(args%verdict, 'result', result, args%n)
    if (refused(args%verdict, lease, 'lblas_izamax', stat)) return
    status = c_izamax(lease%handle, args%n, args%x, args%incx, found)
    if (status == LBLAS_OK) call put_index(found, result)
    call finish(status, stat)
  end subroutine

  recursive subroutine lblas_isamax_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamax(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_isamax_dev', stat)) return
    call finish(c_isamax_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_idamax_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamax(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_idamax_dev', stat)) return
    call finish(c_idamax_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_icamax_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamax(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_icamax_dev', stat)) return
    call finish(c_icamax_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_izamax_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamax(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_izamax_dev', stat)) return
    call finish(c_izamax_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  ! Index, from 1, of the first NaN or else the first smallest |re| + |im|; 0 if n is 0.

  recursive subroutine lblas_isamin(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    class(*), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamin(args, n, x_view, incx)
    call check_index(args%verdict, 'result', result, args%n)
    if (refused(args%verdict, lease, 'lblas_isamin', stat)) return
    status = c_isamin(lease%handle, args%n, args%x, args%incx, found)
    if (status == LBLAS_OK) call put_index(found, result)
    call finish(status, stat)
  end subroutine

  recursive subroutine lblas_idamin(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    class(*), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamin(args, n, x_view, incx)
    call check_index(args%verdict, 'result', result, args%n)
    if (refused(args%verdict, lease, 'lblas_idamin', stat)) return
    status = c_idamin(lease%handle, args%n, args%x, args%incx, found)
    if (status == LBLAS_OK) call put_index(found, result)
    call finish(status, stat)
  end subroutine

  recursive subroutine lblas_icamin(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    class(*), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamin(args, n, x_view, incx)
    call check_index(args%verdict, 'result', result, args%n)
    if (refused(args%verdict, lease, 'lblas_icamin', stat)) return
    status = c_icamin(lease%handle, args%n, args%x, args%incx, found)
    if (status == LBLAS_OK) call put_index(found, result)
    call finish(status, stat)
  end subroutine

  recursive subroutine lblas_izamin(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    class(*), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    integer(c_int64_t) :: found
    integer(c_int) :: status
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamin(args, n, x_view, incx)
    call check_index(args%verdict, 'result', result, args%n)
    if (refused(args%verdict, lease, 'lblas_izamin', stat)) return
    status = c_izamin(lease%handle, args%n, args%x, args%incx, found)
    if (status == LBLAS_OK) call put_index(found, result)
    call finish(status, stat)
  end subroutine

  recursive subroutine lblas_isamin_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamin(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_isamin_dev', stat)) return
    call finish(c_isamin_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_idamin_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamin(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_idamin_dev', stat)) return
    call finish(c_idamin_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_icamin_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamin(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_icamin_dev', stat)) return
    call finish(c_icamin_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_izamin_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    integer(c_int64_t), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_iamin(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_izamin_dev', stat)) return
    call finish(c_izamin_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  ! Sum of |re| + |im|.

  recursive subroutine lblas_sasum(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_asum(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_sasum', stat)) return
    call finish(c_sasum(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_dasum(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_asum(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dasum', stat)) return
    call finish(c_dasum(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_scasum(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_asum(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_scasum', stat)) return
    call finish(c_scasum(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_dzasum(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_asum(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dzasum', stat)) return
    call finish(c_dzasum(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_sasum_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_asum(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_sasum_dev', stat)) return
    call finish(c_sasum_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_dasum_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_asum(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dasum_dev', stat)) return
    call finish(c_dasum_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_scasum_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_asum(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_scasum_dev', stat)) return
    call finish(c_scasum_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_dzasum_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_asum(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dzasum_dev', stat)) return
    call finish(c_dzasum_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  ! Scaled vector sum.

  recursive subroutine lblas_saxpy(lease, n, alpha, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_float), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_saxpy', stat)) return
    call finish(c_saxpy(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_daxpy(lease, n, alpha, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_double), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_daxpy', stat)) return
    call finish(c_daxpy(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_caxpy(lease, n, alpha, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_caxpy', stat)) return
    call finish(c_caxpy(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_zaxpy(lease, n, alpha, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zaxpy', stat)) return
    call finish(c_zaxpy(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_saxpy_dev(lease, n, alpha, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    type(lblas_sscalar), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_saxpy_dev', stat)) return
    call finish(c_saxpy_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy), &
                stat)
  end subroutine

  recursive subroutine lblas_daxpy_dev(lease, n, alpha, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    type(lblas_dscalar), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_daxpy_dev', stat)) return
    call finish(c_daxpy_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy), &
                stat)
  end subroutine

  recursive subroutine lblas_caxpy_dev(lease, n, alpha, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_caxpy_dev', stat)) return
    call finish(c_caxpy_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy), &
                stat)
  end subroutine

  recursive subroutine lblas_zaxpy_dev(lease, n, alpha, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zaxpy_dev', stat)) return
    call finish(c_zaxpy_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy), &
                stat)
  end subroutine

  ! Vector copy.

  recursive subroutine lblas_scopy(lease, n, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_copy(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_scopy', stat)) return
    call finish(c_scopy(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_dcopy(lease, n, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_copy(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_dcopy', stat)) return
    call finish(c_dcopy(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_ccopy(lease, n, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_copy(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_ccopy', stat)) return
    call finish(c_ccopy(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_zcopy(lease, n, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_copy(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zcopy', stat)) return
    call finish(c_zcopy(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  ! Dot product.

  recursive subroutine lblas_sdot(lease, n, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_dot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_sdot', stat)) return
    call finish(c_sdot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine lblas_ddot(lease, n, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_dot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_ddot', stat)) return
    call finish(c_ddot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine lblas_sdot_dev(lease, n, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_dot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_sdot_dev', stat)) return
    call finish(c_sdot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), &
                stat)
  end subroutine

  recursive subroutine lblas_ddot_dev(lease, n, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_dot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_ddot_dev', stat)) return
    call finish(c_ddot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), &
                stat)
  end subroutine

  ! Dot product without conjugation.

  recursive subroutine lblas_cdotu(lease, n, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_dotu(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_cdotu', stat)) return
    call finish(c_cdotu(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine lblas_zdotu(lease, n, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_dotu(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zdotu', stat)) return
    call finish(c_zdotu(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine lblas_cdotu_dev(lease, n, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_dotu(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_cdotu_dev', stat)) return
    call finish(c_cdotu_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), &
                stat)
  end subroutine

  recursive subroutine lblas_zdotu_dev(lease, n, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_dotu(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zdotu_dev', stat)) return
    call finish(c_zdotu_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), &
                stat)
  end subroutine

  ! Dot product that conjugates x.

  recursive subroutine lblas_cdotc(lease, n, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_dotc(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_cdotc', stat)) return
    call finish(c_cdotc(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine lblas_zdotc(lease, n, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_dotc(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zdotc', stat)) return
    call finish(c_zdotc(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), stat)
  end subroutine

  recursive subroutine lblas_cdotc_dev(lease, n, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_dotc(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_cdotc_dev', stat)) return
    call finish(c_cdotc_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), &
                stat)
  end subroutine

  recursive subroutine lblas_zdotc_dev(lease, n, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_dotc(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zdotc_dev', stat)) return
    call finish(c_zdotc_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, result), &
                stat)
  end subroutine

  ! Euclidean norm, free of overflow and underflow on the way.

  recursive subroutine lblas_snrm2(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_nrm2(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_snrm2', stat)) return
    call finish(c_snrm2(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_dnrm2(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_nrm2(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dnrm2', stat)) return
    call finish(c_dnrm2(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_scnrm2(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_nrm2(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_scnrm2', stat)) return
    call finish(c_scnrm2(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_dznrm2(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_nrm2(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dznrm2', stat)) return
    call finish(c_dznrm2(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_snrm2_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_nrm2(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_snrm2_dev', stat)) return
    call finish(c_snrm2_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_dnrm2_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_nrm2(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dnrm2_dev', stat)) return
    call finish(c_dnrm2_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_scnrm2_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_nrm2(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_scnrm2_dev', stat)) return
    call finish(c_scnrm2_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_dznrm2_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_nrm2(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dznrm2_dev', stat)) return
    call finish(c_dznrm2_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  ! Plane rotation.

  recursive subroutine lblas_srot(lease, n, x, incx, y, incy, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_float), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_float), intent(in) :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_rot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_srot', stat)) return
    call finish(c_srot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine lblas_drot(lease, n, x, incx, y, incy, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_double), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_double), intent(in) :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_rot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_drot', stat)) return
    call finish(c_drot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine lblas_crot(lease, n, x, incx, y, incy, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_float), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_float), intent(in) :: c
    complex(c_float), intent(in) :: s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_rot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_crot', stat)) return
    call finish(c_crot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine lblas_zrot(lease, n, x, incx, y, incy, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_double), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_double), intent(in) :: c
    complex(c_double), intent(in) :: s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_rot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zrot', stat)) return
    call finish(c_zrot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine lblas_srot_dev(lease, n, x, incx, y, incy, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_float), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    type(lblas_sscalar), intent(in) :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_rot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_srot_dev', stat)) return
    call finish(c_srot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine lblas_drot_dev(lease, n, x, incx, y, incy, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_double), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    type(lblas_dscalar), intent(in) :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_rot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_drot_dev', stat)) return
    call finish(c_drot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine lblas_crot_dev(lease, n, x, incx, y, incy, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_float), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    type(lblas_sscalar), intent(in) :: c
    type(lblas_cscalar), intent(in) :: s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_rot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_crot_dev', stat)) return
    call finish(c_crot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine lblas_zrot_dev(lease, n, x, incx, y, incy, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_double), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    type(lblas_dscalar), intent(in) :: c
    type(lblas_zscalar), intent(in) :: s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_rot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zrot_dev', stat)) return
    call finish(c_zrot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  ! Plane rotation of complex vectors by a real angle.

  recursive subroutine lblas_csrot(lease, n, x, incx, y, incy, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_float), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_float), intent(in) :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_rrot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_csrot', stat)) return
    call finish(c_csrot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine lblas_zdrot(lease, n, x, incx, y, incy, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_double), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_double), intent(in) :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_rrot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zdrot', stat)) return
    call finish(c_zdrot(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine lblas_csrot_dev(lease, n, x, incx, y, incy, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_float), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    type(lblas_sscalar), intent(in) :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_rrot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_csrot_dev', stat)) return
    call finish(c_csrot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  recursive subroutine lblas_zdrot_dev(lease, n, x, incx, y, incy, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_double), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    type(lblas_dscalar), intent(in) :: c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_rrot(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zdrot_dev', stat)) return
    call finish(c_zdrot_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, c, s), stat)
  end subroutine

  ! Rotation (c, s) that zeroes b. a becomes r; a real b becomes Netlib's z, a complex one stays.

  recursive subroutine lblas_srotg(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout) :: a, b, c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_rotg(args)
    if (refused(args%verdict, lease, 'lblas_srotg', stat)) return
    call finish(c_srotg(lease%handle, a, b, c, s), stat)
  end subroutine

  recursive subroutine lblas_drotg(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout) :: a, b, c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_rotg(args)
    if (refused(args%verdict, lease, 'lblas_drotg', stat)) return
    call finish(c_drotg(lease%handle, a, b, c, s), stat)
  end subroutine

  recursive subroutine lblas_crotg(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout) :: a, b, s
    real(c_float), intent(inout) :: c
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_rotg(args)
    if (refused(args%verdict, lease, 'lblas_crotg', stat)) return
    call finish(c_crotg(lease%handle, a, b, c, s), stat)
  end subroutine

  recursive subroutine lblas_zrotg(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout) :: a, b, s
    real(c_double), intent(inout) :: c
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_rotg(args)
    if (refused(args%verdict, lease, 'lblas_zrotg', stat)) return
    call finish(c_zrotg(lease%handle, a, b, c, s), stat)
  end subroutine

  recursive subroutine lblas_srotg_dev(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: a, b, c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_rotg(args)
    if (refused(args%verdict, lease, 'lblas_srotg_dev', stat)) return
    call finish(c_srotg_dev(lease%handle, a, b, c, s), stat)
  end subroutine

  recursive subroutine lblas_drotg_dev(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: a, b, c, s
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_rotg(args)
    if (refused(args%verdict, lease, 'lblas_drotg_dev', stat)) return
    call finish(c_drotg_dev(lease%handle, a, b, c, s), stat)
  end subroutine

  recursive subroutine lblas_crotg_dev(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: a, b, s
    real(c_float), intent(inout), target :: c
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_rotg(args)
    if (refused(args%verdict, lease, 'lblas_crotg_dev', stat)) return
    call finish(c_crotg_dev(lease%handle, a, b, c, s), stat)
  end subroutine

  recursive subroutine lblas_zrotg_dev(lease, a, b, c, s, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: a, b, s
    real(c_double), intent(inout), target :: c
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_rotg(args)
    if (refused(args%verdict, lease, 'lblas_zrotg_dev', stat)) return
    call finish(c_zrotg_dev(lease%handle, a, b, c, s), stat)
  end subroutine

  ! Modified plane rotation by the H that param holds.

  recursive subroutine lblas_srotm(lease, n, x, incx, y, incy, param, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_float), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_float), intent(in), target :: param(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, param_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(param_view, param)
    call take_rotm(args, n, x_view, incx, y_view, incy, param_view)
    if (refused(args%verdict, lease, 'lblas_srotm', stat)) return
    call finish(c_srotm(lease%handle, args%n, args%x, args%incx, args%y, args%incy, args%param), &
                stat)
  end subroutine

  recursive subroutine lblas_drotm(lease, n, x, incx, y, incy, param, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_double), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_double), intent(in), target :: param(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, param_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(param_view, param)
    call take_rotm(args, n, x_view, incx, y_view, incy, param_view)
    if (refused(args%verdict, lease, 'lblas_drotm', stat)) return
    call finish(c_drotm(lease%handle, args%n, args%x, args%incx, args%y, args%incy, args%param), &
                stat)
  end subroutine

  recursive subroutine lblas_srotm_dev(lease, n, x, incx, y, incy, param, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_float), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_float), intent(in), target :: param(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, param_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(param_view, param)
    call take_rotm(args, n, x_view, incx, y_view, incy, param_view)
    if (refused(args%verdict, lease, 'lblas_srotm_dev', stat)) return
    call finish(c_srotm_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, &
                            args%param), stat)
  end subroutine

  recursive subroutine lblas_drotm_dev(lease, n, x, incx, y, incy, param, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_double), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_double), intent(in), target :: param(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, param_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(param_view, param)
    call take_rotm(args, n, x_view, incx, y_view, incy, param_view)
    if (refused(args%verdict, lease, 'lblas_drotm_dev', stat)) return
    call finish(c_drotm_dev(lease%handle, args%n, args%x, args%incx, args%y, args%incy, &
                            args%param), stat)
  end subroutine

  ! Modified rotation that zeroes y1 in (sqrt(d1) x1, sqrt(d2) y1), as flag, h11, h21, h12, h22.

  recursive subroutine lblas_srotmg(lease, d1, d2, x1, y1, param, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout) :: d1, d2, x1
    real(c_float), intent(in) :: y1
    real(c_float), intent(inout), target :: param(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: param_view
    call view_any(param_view, param)
    call take_rotmg(args, param_view)
    if (refused(args%verdict, lease, 'lblas_srotmg', stat)) return
    call finish(c_srotmg(lease%handle, d1, d2, x1, y1, args%param), stat)
  end subroutine

  recursive subroutine lblas_drotmg(lease, d1, d2, x1, y1, param, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout) :: d1, d2, x1
    real(c_double), intent(in) :: y1
    real(c_double), intent(inout), target :: param(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: param_view
    call view_any(param_view, param)
    call take_rotmg(args, param_view)
    if (refused(args%verdict, lease, 'lblas_drotmg', stat)) return
    call finish(c_drotmg(lease%handle, d1, d2, x1, y1, args%param), stat)
  end subroutine

  recursive subroutine lblas_srotmg_dev(lease, d1, d2, x1, y1, param, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: d1, d2, x1, param(ANY_SHAPE)
    real(c_float), intent(in), target :: y1
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: param_view
    call view_any(param_view, param)
    call take_rotmg(args, param_view)
    if (refused(args%verdict, lease, 'lblas_srotmg_dev', stat)) return
    call finish(c_srotmg_dev(lease%handle, d1, d2, x1, y1, args%param), stat)
  end subroutine

  recursive subroutine lblas_drotmg_dev(lease, d1, d2, x1, y1, param, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: d1, d2, x1, param(ANY_SHAPE)
    real(c_double), intent(in), target :: y1
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: param_view
    call view_any(param_view, param)
    call take_rotmg(args, param_view)
    if (refused(args%verdict, lease, 'lblas_drotmg_dev', stat)) return
    call finish(c_drotmg_dev(lease%handle, d1, d2, x1, y1, args%param), stat)
  end subroutine

  ! Vector scaling. It multiplies, so 0 times NaN is NaN.

  recursive subroutine lblas_sscal(lease, n, alpha, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_float), intent(in) :: alpha
    real(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_scal(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_sscal', stat)) return
    call finish(c_sscal(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_dscal(lease, n, alpha, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_double), intent(in) :: alpha
    real(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_scal(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dscal', stat)) return
    call finish(c_dscal(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_cscal(lease, n, alpha, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_scal(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_cscal', stat)) return
    call finish(c_cscal(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_zscal(lease, n, alpha, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_scal(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_zscal', stat)) return
    call finish(c_zscal(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_sscal_dev(lease, n, alpha, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    type(lblas_sscalar), intent(in) :: alpha
    real(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_scal(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_sscal_dev', stat)) return
    call finish(c_sscal_dev(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_dscal_dev(lease, n, alpha, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    type(lblas_dscalar), intent(in) :: alpha
    real(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_scal(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dscal_dev', stat)) return
    call finish(c_dscal_dev(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_cscal_dev(lease, n, alpha, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_scal(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_cscal_dev', stat)) return
    call finish(c_cscal_dev(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_zscal_dev(lease, n, alpha, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_scal(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_zscal_dev', stat)) return
    call finish(c_zscal_dev(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  ! Scaling of a complex vector by a real number.

  recursive subroutine lblas_csscal(lease, n, alpha, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_float), intent(in) :: alpha
    complex(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_rscal(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_csscal', stat)) return
    call finish(c_csscal(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_zdscal(lease, n, alpha, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_double), intent(in) :: alpha
    complex(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_rscal(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_zdscal', stat)) return
    call finish(c_zdscal(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_csscal_dev(lease, n, alpha, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    type(lblas_sscalar), intent(in) :: alpha
    complex(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_rscal(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_csscal_dev', stat)) return
    call finish(c_csscal_dev(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_zdscal_dev(lease, n, alpha, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    type(lblas_dscalar), intent(in) :: alpha
    complex(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_rscal(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_zdscal_dev', stat)) return
    call finish(c_zdscal_dev(lease%handle, args%n, alpha, args%x, args%incx), stat)
  end subroutine

  ! Vector exchange.

  recursive subroutine lblas_sswap(lease, n, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_float), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_swap(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_sswap', stat)) return
    call finish(c_sswap(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_dswap(lease, n, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_double), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_swap(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_dswap', stat)) return
    call finish(c_dswap(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_cswap(lease, n, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_float), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_swap(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_cswap', stat)) return
    call finish(c_cswap(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_zswap(lease, n, x, incx, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_double), intent(inout), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_swap(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zswap', stat)) return
    call finish(c_zswap(lease%handle, args%n, args%x, args%incx, args%y, args%incy), stat)
  end subroutine

  ! Sum of two scaled vectors.

  recursive subroutine lblas_saxpby(lease, n, alpha, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpby(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_saxpby', stat)) return
    call finish(c_saxpby(lease%handle, args%n, alpha, args%x, args%incx, beta, args%y, args%incy), &
                stat)
  end subroutine

  recursive subroutine lblas_daxpby(lease, n, alpha, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpby(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_daxpby', stat)) return
    call finish(c_daxpby(lease%handle, args%n, alpha, args%x, args%incx, beta, args%y, args%incy), &
                stat)
  end subroutine

  recursive subroutine lblas_caxpby(lease, n, alpha, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpby(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_caxpby', stat)) return
    call finish(c_caxpby(lease%handle, args%n, alpha, args%x, args%incx, beta, args%y, args%incy), &
                stat)
  end subroutine

  recursive subroutine lblas_zaxpby(lease, n, alpha, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpby(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zaxpby', stat)) return
    call finish(c_zaxpby(lease%handle, args%n, alpha, args%x, args%incx, beta, args%y, args%incy), &
                stat)
  end subroutine

  recursive subroutine lblas_saxpby_dev(lease, n, alpha, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    type(lblas_sscalar), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpby(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_saxpby_dev', stat)) return
    call finish(c_saxpby_dev(lease%handle, args%n, alpha, args%x, args%incx, beta, args%y, &
                             args%incy), stat)
  end subroutine

  recursive subroutine lblas_daxpby_dev(lease, n, alpha, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    type(lblas_dscalar), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpby(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_daxpby_dev', stat)) return
    call finish(c_daxpby_dev(lease%handle, args%n, alpha, args%x, args%incx, beta, args%y, &
                             args%incy), stat)
  end subroutine

  recursive subroutine lblas_caxpby_dev(lease, n, alpha, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpby(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_caxpby_dev', stat)) return
    call finish(c_caxpby_dev(lease%handle, args%n, alpha, args%x, args%incx, beta, args%y, &
                             args%incy), stat)
  end subroutine

  recursive subroutine lblas_zaxpby_dev(lease, n, alpha, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpby(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zaxpby_dev', stat)) return
    call finish(c_zaxpby_dev(lease%handle, args%n, alpha, args%x, args%incx, beta, args%y, &
                             args%incy), stat)
  end subroutine

  ! Element-wise product.

  recursive subroutine lblas_shadamard(lease, n, alpha, x, incx, y, incy, beta, z, incz, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_float), intent(inout), target :: z(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_hadamard(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_shadamard', stat)) return
    call finish(c_shadamard(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                            beta, args%z, args%incz), stat)
  end subroutine

  recursive subroutine lblas_dhadamard(lease, n, alpha, x, incx, y, incy, beta, z, incz, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_double), intent(inout), target :: z(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_hadamard(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_dhadamard', stat)) return
    call finish(c_dhadamard(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                            beta, args%z, args%incz), stat)
  end subroutine

  recursive subroutine lblas_chadamard(lease, n, alpha, x, incx, y, incy, beta, z, incz, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout), target :: z(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_hadamard(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_chadamard', stat)) return
    call finish(c_chadamard(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                            beta, args%z, args%incz), stat)
  end subroutine

  recursive subroutine lblas_zhadamard(lease, n, alpha, x, incx, y, incy, beta, z, incz, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout), target :: z(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_hadamard(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_zhadamard', stat)) return
    call finish(c_zhadamard(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                            beta, args%z, args%incz), stat)
  end subroutine

  recursive subroutine lblas_shadamard_dev(lease, n, alpha, x, incx, y, incy, beta, z, incz, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    type(lblas_sscalar), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_float), intent(inout), target :: z(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_hadamard(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_shadamard_dev', stat)) return
    call finish(c_shadamard_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                                beta, args%z, args%incz), stat)
  end subroutine

  recursive subroutine lblas_dhadamard_dev(lease, n, alpha, x, incx, y, incy, beta, z, incz, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    type(lblas_dscalar), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_double), intent(inout), target :: z(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_hadamard(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_dhadamard_dev', stat)) return
    call finish(c_dhadamard_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                                beta, args%z, args%incz), stat)
  end subroutine

  recursive subroutine lblas_chadamard_dev(lease, n, alpha, x, incx, y, incy, beta, z, incz, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout), target :: z(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_hadamard(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_chadamard_dev', stat)) return
    call finish(c_chadamard_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                                beta, args%z, args%incz), stat)
  end subroutine

  recursive subroutine lblas_zhadamard_dev(lease, n, alpha, x, incx, y, incy, beta, z, incz, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout), target :: z(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_hadamard(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_zhadamard_dev', stat)) return
    call finish(c_zhadamard_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                                beta, args%z, args%incz), stat)
  end subroutine

  ! axpy, and a dot product with its outcome.

  recursive subroutine lblas_saxpy_dot(lease, n, alpha, x, incx, y, incy, z, incz, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    real(c_float), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE), z(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_axpy_dotc(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_saxpy_dot', stat)) return
    call finish(c_saxpy_dot(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                            args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine lblas_daxpy_dot(lease, n, alpha, x, incx, y, incy, z, incz, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    real(c_double), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE), z(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_axpy_dotc(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_daxpy_dot', stat)) return
    call finish(c_daxpy_dot(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                            args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine lblas_caxpy_dotc(lease, n, alpha, x, incx, y, incy, z, incz, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE), z(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    complex(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_axpy_dotc(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_caxpy_dotc', stat)) return
    call finish(c_caxpy_dotc(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                             args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine lblas_zaxpy_dotc(lease, n, alpha, x, incx, y, incy, z, incz, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE), z(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    complex(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_axpy_dotc(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_zaxpy_dotc', stat)) return
    call finish(c_zaxpy_dotc(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                             args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine lblas_saxpy_dot_dev(lease, n, alpha, x, incx, y, incy, z, incz, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    type(lblas_sscalar), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE), z(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE), result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_axpy_dotc(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_saxpy_dot_dev', stat)) return
    call finish(c_saxpy_dot_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                                args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine lblas_daxpy_dot_dev(lease, n, alpha, x, incx, y, incy, z, incz, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    type(lblas_dscalar), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE), z(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE), result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_axpy_dotc(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_daxpy_dot_dev', stat)) return
    call finish(c_daxpy_dot_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                                args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine lblas_caxpy_dotc_dev(lease, n, alpha, x, incx, y, incy, z, incz, result, &
                                            stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE), z(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE), result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_axpy_dotc(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_caxpy_dotc_dev', stat)) return
    call finish(c_caxpy_dotc_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, &
                                 args%incy, args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine lblas_zaxpy_dotc_dev(lease, n, alpha, x, incx, y, incy, z, incz, result, &
                                            stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy, incz
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE), z(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE), result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, z_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(z_view, z)
    call take_axpy_dotc(args, n, x_view, incx, y_view, incy, z_view, incz)
    if (refused(args%verdict, lease, 'lblas_zaxpy_dotc_dev', stat)) return
    call finish(c_zaxpy_dotc_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, &
                                 args%incy, args%z, args%incz, result), stat)
  end subroutine

  ! axpy, and the norm of its outcome.

  recursive subroutine lblas_saxpy_nrm2(lease, n, alpha, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_float), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy_nrm2(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_saxpy_nrm2', stat)) return
    call finish(c_saxpy_nrm2(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                             result), stat)
  end subroutine

  recursive subroutine lblas_daxpy_nrm2(lease, n, alpha, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    real(c_double), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy_nrm2(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_daxpy_nrm2', stat)) return
    call finish(c_daxpy_nrm2(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                             result), stat)
  end subroutine

  recursive subroutine lblas_caxpy_nrm2(lease, n, alpha, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy_nrm2(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_caxpy_nrm2', stat)) return
    call finish(c_caxpy_nrm2(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                             result), stat)
  end subroutine

  recursive subroutine lblas_zaxpy_nrm2(lease, n, alpha, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy_nrm2(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zaxpy_nrm2', stat)) return
    call finish(c_zaxpy_nrm2(lease%handle, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                             result), stat)
  end subroutine

  recursive subroutine lblas_saxpy_nrm2_dev(lease, n, alpha, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    type(lblas_sscalar), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE), result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy_nrm2(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_saxpy_nrm2_dev', stat)) return
    call finish(c_saxpy_nrm2_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, &
                                 args%incy, result), stat)
  end subroutine

  recursive subroutine lblas_daxpy_nrm2_dev(lease, n, alpha, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    type(lblas_dscalar), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE), result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy_nrm2(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_daxpy_nrm2_dev', stat)) return
    call finish(c_daxpy_nrm2_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, &
                                 args%incy, result), stat)
  end subroutine

  recursive subroutine lblas_caxpy_nrm2_dev(lease, n, alpha, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    real(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy_nrm2(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_caxpy_nrm2_dev', stat)) return
    call finish(c_caxpy_nrm2_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, &
                                 args%incy, result), stat)
  end subroutine

  recursive subroutine lblas_zaxpy_nrm2_dev(lease, n, alpha, x, incx, y, incy, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx, incy
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    real(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_axpy_nrm2(args, n, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zaxpy_nrm2_dev', stat)) return
    call finish(c_zaxpy_nrm2_dev(lease%handle, args%n, alpha, args%x, args%incx, args%y, &
                                 args%incy, result), stat)
  end subroutine

  ! The update of solution and residual in CG and BiCGStab, and a dot product with the residual.

  recursive subroutine lblas_saxpy2_dot(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, z, &
                                        incz, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incp, incx, incq, incr, incz
    real(c_float), intent(in) :: alpha
    real(c_float), intent(in), target :: p(ANY_SHAPE), q(ANY_SHAPE), z(ANY_SHAPE)
    real(c_float), intent(inout), target :: x(ANY_SHAPE), r(ANY_SHAPE)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_any(p_view, p)
    call view_any(x_view, x)
    call view_any(q_view, q)
    call view_any(r_view, r)
    call view_any(z_view, z)
    call take_axpy2_dotc(args, n, p_view, incp, x_view, incx, q_view, incq, r_view, incr, z_view, &
                         incz)
    if (refused(args%verdict, lease, 'lblas_saxpy2_dot', stat)) return
    call finish(c_saxpy2_dot(lease%handle, args%n, alpha, args%p, args%incp, args%x, args%incx, &
                             args%q, args%incq, args%r, args%incr, args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine lblas_daxpy2_dot(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, z, &
                                        incz, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incp, incx, incq, incr, incz
    real(c_double), intent(in) :: alpha
    real(c_double), intent(in), target :: p(ANY_SHAPE), q(ANY_SHAPE), z(ANY_SHAPE)
    real(c_double), intent(inout), target :: x(ANY_SHAPE), r(ANY_SHAPE)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_any(p_view, p)
    call view_any(x_view, x)
    call view_any(q_view, q)
    call view_any(r_view, r)
    call view_any(z_view, z)
    call take_axpy2_dotc(args, n, p_view, incp, x_view, incx, q_view, incq, r_view, incr, z_view, &
                         incz)
    if (refused(args%verdict, lease, 'lblas_daxpy2_dot', stat)) return
    call finish(c_daxpy2_dot(lease%handle, args%n, alpha, args%p, args%incp, args%x, args%incx, &
                             args%q, args%incq, args%r, args%incr, args%z, args%incz, result), stat)
  end subroutine

  recursive subroutine lblas_caxpy2_dotc(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, z, &
                                         incz, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incp, incx, incq, incr, incz
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: p(ANY_SHAPE), q(ANY_SHAPE), z(ANY_SHAPE)
    complex(c_float), intent(inout), target :: x(ANY_SHAPE), r(ANY_SHAPE)
    complex(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_any(p_view, p)
    call view_any(x_view, x)
    call view_any(q_view, q)
    call view_any(r_view, r)
    call view_any(z_view, z)
    call take_axpy2_dotc(args, n, p_view, incp, x_view, incx, q_view, incq, r_view, incr, z_view, &
                         incz)
    if (refused(args%verdict, lease, 'lblas_caxpy2_dotc', stat)) return
    call finish(c_caxpy2_dotc(lease%handle, args%n, alpha, args%p, args%incp, args%x, args%incx, &
                              args%q, args%incq, args%r, args%incr, args%z, args%incz, result), &
                stat)
  end subroutine

  recursive subroutine lblas_zaxpy2_dotc(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, z, &
                                         incz, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incp, incx, incq, incr, incz
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: p(ANY_SHAPE), q(ANY_SHAPE), z(ANY_SHAPE)
    complex(c_double), intent(inout), target :: x(ANY_SHAPE), r(ANY_SHAPE)
    complex(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_any(p_view, p)
    call view_any(x_view, x)
    call view_any(q_view, q)
    call view_any(r_view, r)
    call view_any(z_view, z)
    call take_axpy2_dotc(args, n, p_view, incp, x_view, incx, q_view, incq, r_view, incr, z_view, &
                         incz)
    if (refused(args%verdict, lease, 'lblas_zaxpy2_dotc', stat)) return
    call finish(c_zaxpy2_dotc(lease%handle, args%n, alpha, args%p, args%incp, args%x, args%incx, &
                              args%q, args%incq, args%r, args%incr, args%z, args%incz, result), &
                stat)
  end subroutine

  recursive subroutine lblas_saxpy2_dot_dev(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, &
                                            z, incz, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incp, incx, incq, incr, incz
    type(lblas_sscalar), intent(in) :: alpha
    real(c_float), intent(in), target :: p(ANY_SHAPE), q(ANY_SHAPE), z(ANY_SHAPE)
    real(c_float), intent(inout), target :: x(ANY_SHAPE), r(ANY_SHAPE), result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_any(p_view, p)
    call view_any(x_view, x)
    call view_any(q_view, q)
    call view_any(r_view, r)
    call view_any(z_view, z)
    call take_axpy2_dotc(args, n, p_view, incp, x_view, incx, q_view, incq, r_view, incr, z_view, &
                         incz)
    if (refused(args%verdict, lease, 'lblas_saxpy2_dot_dev', stat)) return
    call finish(c_saxpy2_dot_dev(lease%handle, args%n, alpha, args%p, args%incp, args%x, &
                                 args%incx, args%q, args%incq, args%r, args%incr, args%z, &
                                 args%incz, result), stat)
  end subroutine

  recursive subroutine lblas_daxpy2_dot_dev(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, &
                                            z, incz, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incp, incx, incq, incr, incz
    type(lblas_dscalar), intent(in) :: alpha
    real(c_double), intent(in), target :: p(ANY_SHAPE), q(ANY_SHAPE), z(ANY_SHAPE)
    real(c_double), intent(inout), target :: x(ANY_SHAPE), r(ANY_SHAPE), result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_any(p_view, p)
    call view_any(x_view, x)
    call view_any(q_view, q)
    call view_any(r_view, r)
    call view_any(z_view, z)
    call take_axpy2_dotc(args, n, p_view, incp, x_view, incx, q_view, incq, r_view, incr, z_view, &
                         incz)
    if (refused(args%verdict, lease, 'lblas_daxpy2_dot_dev', stat)) return
    call finish(c_daxpy2_dot_dev(lease%handle, args%n, alpha, args%p, args%incp, args%x, &
                                 args%incx, args%q, args%incq, args%r, args%incr, args%z, &
                                 args%incz, result), stat)
  end subroutine

  recursive subroutine lblas_caxpy2_dotc_dev(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, &
                                             z, incz, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incp, incx, incq, incr, incz
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: p(ANY_SHAPE), q(ANY_SHAPE), z(ANY_SHAPE)
    complex(c_float), intent(inout), target :: x(ANY_SHAPE), r(ANY_SHAPE), result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_any(p_view, p)
    call view_any(x_view, x)
    call view_any(q_view, q)
    call view_any(r_view, r)
    call view_any(z_view, z)
    call take_axpy2_dotc(args, n, p_view, incp, x_view, incx, q_view, incq, r_view, incr, z_view, &
                         incz)
    if (refused(args%verdict, lease, 'lblas_caxpy2_dotc_dev', stat)) return
    call finish(c_caxpy2_dotc_dev(lease%handle, args%n, alpha, args%p, args%incp, args%x, &
                                  args%incx, args%q, args%incq, args%r, args%incr, args%z, &
                                  args%incz, result), stat)
  end subroutine

  recursive subroutine lblas_zaxpy2_dotc_dev(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, &
                                             z, incz, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incp, incx, incq, incr, incz
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: p(ANY_SHAPE), q(ANY_SHAPE), z(ANY_SHAPE)
    complex(c_double), intent(inout), target :: x(ANY_SHAPE), r(ANY_SHAPE), result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: p_view, x_view, q_view, r_view, z_view
    call view_any(p_view, p)
    call view_any(x_view, x)
    call view_any(q_view, q)
    call view_any(r_view, r)
    call view_any(z_view, z)
    call take_axpy2_dotc(args, n, p_view, incp, x_view, incx, q_view, incq, r_view, incr, z_view, &
                         incz)
    if (refused(args%verdict, lease, 'lblas_zaxpy2_dotc_dev', stat)) return
    call finish(c_zaxpy2_dotc_dev(lease%handle, args%n, alpha, args%p, args%incp, args%x, &
                                  args%incx, args%q, args%incq, args%r, args%incr, args%z, &
                                  args%incz, result), stat)
  end subroutine

  ! Division of a vector by its norm, unless that is 0.

  recursive subroutine lblas_snormalize(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_float), intent(inout), target :: x(ANY_SHAPE)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_normalize(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_snormalize', stat)) return
    call finish(c_snormalize(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_dnormalize(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_double), intent(inout), target :: x(ANY_SHAPE)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_normalize(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dnormalize', stat)) return
    call finish(c_dnormalize(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_cnormalize(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_float), intent(inout), target :: x(ANY_SHAPE)
    real(c_float), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_normalize(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_cnormalize', stat)) return
    call finish(c_cnormalize(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_znormalize(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_double), intent(inout), target :: x(ANY_SHAPE)
    real(c_double), intent(inout) :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_normalize(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_znormalize', stat)) return
    call finish(c_znormalize(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_snormalize_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_float), intent(inout), target :: x(ANY_SHAPE), result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_normalize(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_snormalize_dev', stat)) return
    call finish(c_snormalize_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_dnormalize_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    real(c_double), intent(inout), target :: x(ANY_SHAPE), result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_normalize(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dnormalize_dev', stat)) return
    call finish(c_dnormalize_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_cnormalize_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_float), intent(inout), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_normalize(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_cnormalize_dev', stat)) return
    call finish(c_cnormalize_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  recursive subroutine lblas_znormalize_dev(lease, n, x, incx, result, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: n, incx
    complex(c_double), intent(inout), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: result
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view
    call view_any(x_view, x)
    call take_normalize(args, n, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_znormalize_dev', stat)) return
    call finish(c_znormalize_dev(lease%handle, args%n, args%x, args%incx, result), stat)
  end subroutine

  ! General matrix-vector product.

  recursive subroutine lblas_sgemv(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_sgemv', stat)) return
    call finish(c_sgemv(lease%handle, args%trans, args%m, args%n, alpha, args%a, args%lda, args%x, &
                        args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_dgemv(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_dgemv', stat)) return
    call finish(c_dgemv(lease%handle, args%trans, args%m, args%n, alpha, args%a, args%lda, args%x, &
                        args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_cgemv(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_cgemv', stat)) return
    call finish(c_cgemv(lease%handle, args%trans, args%m, args%n, alpha, args%a, args%lda, args%x, &
                        args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_zgemv(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zgemv', stat)) return
    call finish(c_zgemv(lease%handle, args%trans, args%m, args%n, alpha, args%a, args%lda, args%x, &
                        args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_sgemv_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, &
                                       stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy
    type(lblas_sscalar), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_sgemv_dev', stat)) return
    call finish(c_sgemv_dev(lease%handle, args%trans, args%m, args%n, alpha, args%a, args%lda, &
                            args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_dgemv_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, &
                                       stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy
    type(lblas_dscalar), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_dgemv_dev', stat)) return
    call finish(c_dgemv_dev(lease%handle, args%trans, args%m, args%n, alpha, args%a, args%lda, &
                            args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_cgemv_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, &
                                       stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_cgemv_dev', stat)) return
    call finish(c_cgemv_dev(lease%handle, args%trans, args%m, args%n, alpha, args%a, args%lda, &
                            args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_zgemv_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy, &
                                       stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zgemv_dev', stat)) return
    call finish(c_zgemv_dev(lease%handle, args%trans, args%m, args%n, alpha, args%a, args%lda, &
                            args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  ! General matrix-vector product, for each member of a batch.

  recursive subroutine lblas_sgemv_strided_batched(lease, trans, m, n, alpha, a, lda, stride_a, x, &
      incx, stride_x, beta, y, incy, stride_y, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv_strided_batched(args, trans, m, n, a_view, lda, stride_a, x_view, incx, &
                                   stride_x, y_view, incy, stride_y, count)
    if (refused(args%verdict, lease, 'lblas_sgemv_strided_batched', stat)) return
    call finish(c_sgemv_strided_batched(lease%handle, args%trans, args%m, args%n, alpha, args%a, &
                                        args%lda, args%stride_a, args%x, args%incx, args%stride_x, &
                                        beta, args%y, args%incy, args%stride_y, args%count), stat)
  end subroutine

  recursive subroutine lblas_dgemv_strided_batched(lease, trans, m, n, alpha, a, lda, stride_a, x, &
      incx, stride_x, beta, y, incy, stride_y, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv_strided_batched(args, trans, m, n, a_view, lda, stride_a, x_view, incx, &
                                   stride_x, y_view, incy, stride_y, count)
    if (refused(args%verdict, lease, 'lblas_dgemv_strided_batched', stat)) return
    call finish(c_dgemv_strided_batched(lease%handle, args%trans, args%m, args%n, alpha, args%a, &
                                        args%lda, args%stride_a, args%x, args%incx, args%stride_x, &
                                        beta, args%y, args%incy, args%stride_y, args%count), stat)
  end subroutine

  recursive subroutine lblas_cgemv_strided_batched(lease, trans, m, n, alpha, a, lda, stride_a, x, &
      incx, stride_x, beta, y, incy, stride_y, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv_strided_batched(args, trans, m, n, a_view, lda, stride_a, x_view, incx, &
                                   stride_x, y_view, incy, stride_y, count)
    if (refused(args%verdict, lease, 'lblas_cgemv_strided_batched', stat)) return
    call finish(c_cgemv_strided_batched(lease%handle, args%trans, args%m, args%n, alpha, args%a, &
                                        args%lda, args%stride_a, args%x, args%incx, args%stride_x, &
                                        beta, args%y, args%incy, args%stride_y, args%count), stat)
  end subroutine

  recursive subroutine lblas_zgemv_strided_batched(lease, trans, m, n, alpha, a, lda, stride_a, x, &
      incx, stride_x, beta, y, incy, stride_y, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv_strided_batched(args, trans, m, n, a_view, lda, stride_a, x_view, incx, &
                                   stride_x, y_view, incy, stride_y, count)
    if (refused(args%verdict, lease, 'lblas_zgemv_strided_batched', stat)) return
    call finish(c_zgemv_strided_batched(lease%handle, args%trans, args%m, args%n, alpha, args%a, &
                                        args%lda, args%stride_a, args%x, args%incx, args%stride_x, &
                                        beta, args%y, args%incy, args%stride_y, args%count), stat)
  end subroutine

  recursive subroutine lblas_sgemv_strided_batched_dev(lease, trans, m, n, alpha, a, lda, &
      stride_a, x, incx, stride_x, beta, y, incy, stride_y, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
    type(lblas_sscalar), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv_strided_batched(args, trans, m, n, a_view, lda, stride_a, x_view, incx, &
                                   stride_x, y_view, incy, stride_y, count)
    if (refused(args%verdict, lease, 'lblas_sgemv_strided_batched_dev', stat)) return
    call finish(c_sgemv_strided_batched_dev(lease%handle, args%trans, args%m, args%n, alpha, &
                                            args%a, args%lda, args%stride_a, args%x, args%incx, &
                                            args%stride_x, beta, args%y, args%incy, args%stride_y, &
                                            args%count), stat)
  end subroutine

  recursive subroutine lblas_dgemv_strided_batched_dev(lease, trans, m, n, alpha, a, lda, &
      stride_a, x, incx, stride_x, beta, y, incy, stride_y, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
    type(lblas_dscalar), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv_strided_batched(args, trans, m, n, a_view, lda, stride_a, x_view, incx, &
                                   stride_x, y_view, incy, stride_y, count)
    if (refused(args%verdict, lease, 'lblas_dgemv_strided_batched_dev', stat)) return
    call finish(c_dgemv_strided_batched_dev(lease%handle, args%trans, args%m, args%n, alpha, &
                                            args%a, args%lda, args%stride_a, args%x, args%incx, &
                                            args%stride_x, beta, args%y, args%incy, args%stride_y, &
                                            args%count), stat)
  end subroutine

  recursive subroutine lblas_cgemv_strided_batched_dev(lease, trans, m, n, alpha, a, lda, &
      stride_a, x, incx, stride_x, beta, y, incy, stride_y, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv_strided_batched(args, trans, m, n, a_view, lda, stride_a, x_view, incx, &
                                   stride_x, y_view, incy, stride_y, count)
    if (refused(args%verdict, lease, 'lblas_cgemv_strided_batched_dev', stat)) return
    call finish(c_cgemv_strided_batched_dev(lease%handle, args%trans, args%m, args%n, alpha, &
                                            args%a, args%lda, args%stride_a, args%x, args%incx, &
                                            args%stride_x, beta, args%y, args%incy, args%stride_y, &
                                            args%count), stat)
  end subroutine

  recursive subroutine lblas_zgemv_strided_batched_dev(lease, trans, m, n, alpha, a, lda, &
      stride_a, x, incx, stride_x, beta, y, incy, stride_y, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gemv_strided_batched(args, trans, m, n, a_view, lda, stride_a, x_view, incx, &
                                   stride_x, y_view, incy, stride_y, count)
    if (refused(args%verdict, lease, 'lblas_zgemv_strided_batched_dev', stat)) return
    call finish(c_zgemv_strided_batched_dev(lease%handle, args%trans, args%m, args%n, alpha, &
                                            args%a, args%lda, args%stride_a, args%x, args%incx, &
                                            args%stride_x, beta, args%y, args%incy, args%stride_y, &
                                            args%count), stat)
  end subroutine

  ! General matrix-vector product, for each member of a batch.

  recursive subroutine lblas_sgemv_batched(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, &
                                           incy, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy, count
    real(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), x(:), y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call take_gemv_batched(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy, count)
    if (refused(args%verdict, lease, 'lblas_sgemv_batched', stat)) return
    call finish(c_sgemv_batched(lease%handle, args%trans, args%m, args%n, alpha, args%a, args%lda, &
                                args%x, args%incx, beta, args%y, args%incy, args%count), stat)
  end subroutine

  recursive subroutine lblas_dgemv_batched(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, &
                                           incy, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy, count
    real(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), x(:), y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call take_gemv_batched(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy, count)
    if (refused(args%verdict, lease, 'lblas_dgemv_batched', stat)) return
    call finish(c_dgemv_batched(lease%handle, args%trans, args%m, args%n, alpha, args%a, args%lda, &
                                args%x, args%incx, beta, args%y, args%incy, args%count), stat)
  end subroutine

  recursive subroutine lblas_cgemv_batched(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, &
                                           incy, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy, count
    complex(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), x(:), y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call take_gemv_batched(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy, count)
    if (refused(args%verdict, lease, 'lblas_cgemv_batched', stat)) return
    call finish(c_cgemv_batched(lease%handle, args%trans, args%m, args%n, alpha, args%a, args%lda, &
                                args%x, args%incx, beta, args%y, args%incy, args%count), stat)
  end subroutine

  recursive subroutine lblas_zgemv_batched(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, &
                                           incy, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy, count
    complex(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), x(:), y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call take_gemv_batched(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy, count)
    if (refused(args%verdict, lease, 'lblas_zgemv_batched', stat)) return
    call finish(c_zgemv_batched(lease%handle, args%trans, args%m, args%n, alpha, args%a, args%lda, &
                                args%x, args%incx, beta, args%y, args%incy, args%count), stat)
  end subroutine

  recursive subroutine lblas_sgemv_batched_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, &
                                               y, incy, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy, count
    type(lblas_sscalar), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), x(:), y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call take_gemv_batched(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy, count)
    if (refused(args%verdict, lease, 'lblas_sgemv_batched_dev', stat)) return
    call finish(c_sgemv_batched_dev(lease%handle, args%trans, args%m, args%n, alpha, args%a, &
                                    args%lda, args%x, args%incx, beta, args%y, args%incy, &
                                    args%count), stat)
  end subroutine

  recursive subroutine lblas_dgemv_batched_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, &
                                               y, incy, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy, count
    type(lblas_dscalar), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), x(:), y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call take_gemv_batched(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy, count)
    if (refused(args%verdict, lease, 'lblas_dgemv_batched_dev', stat)) return
    call finish(c_dgemv_batched_dev(lease%handle, args%trans, args%m, args%n, alpha, args%a, &
                                    args%lda, args%x, args%incx, beta, args%y, args%incy, &
                                    args%count), stat)
  end subroutine

  recursive subroutine lblas_cgemv_batched_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, &
                                               y, incy, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy, count
    type(lblas_cscalar), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), x(:), y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call take_gemv_batched(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy, count)
    if (refused(args%verdict, lease, 'lblas_cgemv_batched_dev', stat)) return
    call finish(c_cgemv_batched_dev(lease%handle, args%trans, args%m, args%n, alpha, args%a, &
                                    args%lda, args%x, args%incx, beta, args%y, args%incy, &
                                    args%count), stat)
  end subroutine

  recursive subroutine lblas_zgemv_batched_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, &
                                               y, incy, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, lda, incx, incy, count
    type(lblas_zscalar), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), x(:), y(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_array(a_view, a)
    call view_array(x_view, x)
    call view_array(y_view, y)
    call take_gemv_batched(args, trans, m, n, a_view, lda, x_view, incx, y_view, incy, count)
    if (refused(args%verdict, lease, 'lblas_zgemv_batched_dev', stat)) return
    call finish(c_zgemv_batched_dev(lease%handle, args%trans, args%m, args%n, alpha, args%a, &
                                    args%lda, args%x, args%incx, beta, args%y, args%incy, &
                                    args%count), stat)
  end subroutine

  ! General band matrix-vector product.

  recursive subroutine lblas_sgbmv(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, &
                                   incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, kl, ku, lda, incx, incy
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gbmv(args, trans, m, n, kl, ku, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_sgbmv', stat)) return
    call finish(c_sgbmv(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, alpha, args%a, &
                        args%lda, args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_dgbmv(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, &
                                   incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, kl, ku, lda, incx, incy
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gbmv(args, trans, m, n, kl, ku, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_dgbmv', stat)) return
    call finish(c_dgbmv(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, alpha, args%a, &
                        args%lda, args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_cgbmv(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, &
                                   incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, kl, ku, lda, incx, incy
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gbmv(args, trans, m, n, kl, ku, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_cgbmv', stat)) return
    call finish(c_cgbmv(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, alpha, args%a, &
                        args%lda, args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_zgbmv(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, &
                                   incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, kl, ku, lda, incx, incy
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gbmv(args, trans, m, n, kl, ku, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zgbmv', stat)) return
    call finish(c_zgbmv(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, alpha, args%a, &
                        args%lda, args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_sgbmv_dev(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
                                       y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, kl, ku, lda, incx, incy
    type(lblas_sscalar), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gbmv(args, trans, m, n, kl, ku, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_sgbmv_dev', stat)) return
    call finish(c_sgbmv_dev(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, alpha, &
                            args%a, args%lda, args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_dgbmv_dev(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
                                       y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, kl, ku, lda, incx, incy
    type(lblas_dscalar), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gbmv(args, trans, m, n, kl, ku, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_dgbmv_dev', stat)) return
    call finish(c_dgbmv_dev(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, alpha, &
                            args%a, args%lda, args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_cgbmv_dev(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
                                       y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, kl, ku, lda, incx, incy
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gbmv(args, trans, m, n, kl, ku, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_cgbmv_dev', stat)) return
    call finish(c_cgbmv_dev(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, alpha, &
                            args%a, args%lda, args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_zgbmv_dev(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
                                       y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: trans
    class(*), intent(in) :: m, n, kl, ku, lda, incx, incy
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_gbmv(args, trans, m, n, kl, ku, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zgbmv_dev', stat)) return
    call finish(c_zgbmv_dev(lease%handle, args%trans, args%m, args%n, args%kl, args%ku, alpha, &
                            args%a, args%lda, args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  ! General rank-1 update.

  recursive subroutine lblas_sger(lease, m, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: m, n, incx, incy, lda
    real(c_float), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_ger(args, m, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_sger', stat)) return
    call finish(c_sger(lease%handle, args%m, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                       args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_dger(lease, m, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: m, n, incx, incy, lda
    real(c_double), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_ger(args, m, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_dger', stat)) return
    call finish(c_dger(lease%handle, args%m, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                       args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_sger_dev(lease, m, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: m, n, incx, incy, lda
    type(lblas_sscalar), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_ger(args, m, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_sger_dev', stat)) return
    call finish(c_sger_dev(lease%handle, args%m, args%n, alpha, args%x, args%incx, args%y, &
                           args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_dger_dev(lease, m, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: m, n, incx, incy, lda
    type(lblas_dscalar), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_ger(args, m, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_dger_dev', stat)) return
    call finish(c_dger_dev(lease%handle, args%m, args%n, alpha, args%x, args%incx, args%y, &
                           args%incy, args%a, args%lda), stat)
  end subroutine

  ! General rank-1 update without conjugation.

  recursive subroutine lblas_cgeru(lease, m, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: m, n, incx, incy, lda
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_geru(args, m, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_cgeru', stat)) return
    call finish(c_cgeru(lease%handle, args%m, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                        args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_zgeru(lease, m, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: m, n, incx, incy, lda
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_geru(args, m, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_zgeru', stat)) return
    call finish(c_zgeru(lease%handle, args%m, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                        args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_cgeru_dev(lease, m, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: m, n, incx, incy, lda
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_geru(args, m, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_cgeru_dev', stat)) return
    call finish(c_cgeru_dev(lease%handle, args%m, args%n, alpha, args%x, args%incx, args%y, &
                            args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_zgeru_dev(lease, m, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: m, n, incx, incy, lda
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_geru(args, m, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_zgeru_dev', stat)) return
    call finish(c_zgeru_dev(lease%handle, args%m, args%n, alpha, args%x, args%incx, args%y, &
                            args%incy, args%a, args%lda), stat)
  end subroutine

  ! General rank-1 update that conjugates y.

  recursive subroutine lblas_cgerc(lease, m, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: m, n, incx, incy, lda
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_gerc(args, m, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_cgerc', stat)) return
    call finish(c_cgerc(lease%handle, args%m, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                        args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_zgerc(lease, m, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: m, n, incx, incy, lda
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_gerc(args, m, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_zgerc', stat)) return
    call finish(c_zgerc(lease%handle, args%m, args%n, alpha, args%x, args%incx, args%y, args%incy, &
                        args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_cgerc_dev(lease, m, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: m, n, incx, incy, lda
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_gerc(args, m, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_cgerc_dev', stat)) return
    call finish(c_cgerc_dev(lease%handle, args%m, args%n, alpha, args%x, args%incx, args%y, &
                            args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_zgerc_dev(lease, m, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: m, n, incx, incy, lda
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_gerc(args, m, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_zgerc_dev', stat)) return
    call finish(c_zgerc_dev(lease%handle, args%m, args%n, alpha, args%x, args%incx, args%y, &
                            args%incy, args%a, args%lda), stat)
  end subroutine

  ! Symmetric matrix-vector product.

  recursive subroutine lblas_ssymv(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, lda, incx, incy
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_symv(args, uplo, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_ssymv', stat)) return
    call finish(c_ssymv(lease%handle, args%uplo, args%n, alpha, args%a, args%lda, args%x, &
                        args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_dsymv(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, lda, incx, incy
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_symv(args, uplo, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_dsymv', stat)) return
    call finish(c_dsymv(lease%handle, args%uplo, args%n, alpha, args%a, args%lda, args%x, &
                        args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_csymv(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, lda, incx, incy
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_symv(args, uplo, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_csymv', stat)) return
    call finish(c_csymv(lease%handle, args%uplo, args%n, alpha, args%a, args%lda, args%x, &
                        args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_zsymv(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, lda, incx, incy
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_symv(args, uplo, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zsymv', stat)) return
    call finish(c_zsymv(lease%handle, args%uplo, args%n, alpha, args%a, args%lda, args%x, &
                        args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_ssymv_dev(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, lda, incx, incy
    type(lblas_sscalar), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_symv(args, uplo, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_ssymv_dev', stat)) return
    call finish(c_ssymv_dev(lease%handle, args%uplo, args%n, alpha, args%a, args%lda, args%x, &
                            args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_dsymv_dev(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, lda, incx, incy
    type(lblas_dscalar), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_symv(args, uplo, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_dsymv_dev', stat)) return
    call finish(c_dsymv_dev(lease%handle, args%uplo, args%n, alpha, args%a, args%lda, args%x, &
                            args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_csymv_dev(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, lda, incx, incy
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_symv(args, uplo, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_csymv_dev', stat)) return
    call finish(c_csymv_dev(lease%handle, args%uplo, args%n, alpha, args%a, args%lda, args%x, &
                            args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_zsymv_dev(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, lda, incx, incy
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_symv(args, uplo, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zsymv_dev', stat)) return
    call finish(c_zsymv_dev(lease%handle, args%uplo, args%n, alpha, args%a, args%lda, args%x, &
                            args%incx, beta, args%y, args%incy), stat)
  end subroutine

  ! Hermitian matrix-vector product.

  recursive subroutine lblas_chemv(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, lda, incx, incy
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_hemv(args, uplo, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_chemv', stat)) return
    call finish(c_chemv(lease%handle, args%uplo, args%n, alpha, args%a, args%lda, args%x, &
                        args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_zhemv(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, lda, incx, incy
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_hemv(args, uplo, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zhemv', stat)) return
    call finish(c_zhemv(lease%handle, args%uplo, args%n, alpha, args%a, args%lda, args%x, &
                        args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_chemv_dev(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, lda, incx, incy
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_hemv(args, uplo, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_chemv_dev', stat)) return
    call finish(c_chemv_dev(lease%handle, args%uplo, args%n, alpha, args%a, args%lda, args%x, &
                            args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_zhemv_dev(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, lda, incx, incy
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_hemv(args, uplo, n, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zhemv_dev', stat)) return
    call finish(c_zhemv_dev(lease%handle, args%uplo, args%n, alpha, args%a, args%lda, args%x, &
                            args%incx, beta, args%y, args%incy), stat)
  end subroutine

  ! Symmetric band matrix-vector product.

  recursive subroutine lblas_ssbmv(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, k, lda, incx, incy
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_sbmv(args, uplo, n, k, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_ssbmv', stat)) return
    call finish(c_ssbmv(lease%handle, args%uplo, args%n, args%k, alpha, args%a, args%lda, args%x, &
                        args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_dsbmv(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, k, lda, incx, incy
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_sbmv(args, uplo, n, k, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_dsbmv', stat)) return
    call finish(c_dsbmv(lease%handle, args%uplo, args%n, args%k, alpha, args%a, args%lda, args%x, &
                        args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_ssbmv_dev(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, &
                                       stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, k, lda, incx, incy
    type(lblas_sscalar), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_sbmv(args, uplo, n, k, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_ssbmv_dev', stat)) return
    call finish(c_ssbmv_dev(lease%handle, args%uplo, args%n, args%k, alpha, args%a, args%lda, &
                            args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_dsbmv_dev(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, &
                                       stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, k, lda, incx, incy
    type(lblas_dscalar), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_sbmv(args, uplo, n, k, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_dsbmv_dev', stat)) return
    call finish(c_dsbmv_dev(lease%handle, args%uplo, args%n, args%k, alpha, args%a, args%lda, &
                            args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  ! Hermitian band matrix-vector product.

  recursive subroutine lblas_chbmv(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, k, lda, incx, incy
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_hbmv(args, uplo, n, k, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_chbmv', stat)) return
    call finish(c_chbmv(lease%handle, args%uplo, args%n, args%k, alpha, args%a, args%lda, args%x, &
                        args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_zhbmv(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, k, lda, incx, incy
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_hbmv(args, uplo, n, k, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zhbmv', stat)) return
    call finish(c_zhbmv(lease%handle, args%uplo, args%n, args%k, alpha, args%a, args%lda, args%x, &
                        args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_chbmv_dev(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, &
                                       stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, k, lda, incx, incy
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_hbmv(args, uplo, n, k, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_chbmv_dev', stat)) return
    call finish(c_chbmv_dev(lease%handle, args%uplo, args%n, args%k, alpha, args%a, args%lda, &
                            args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_zhbmv_dev(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy, &
                                       stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, k, lda, incx, incy
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_hbmv(args, uplo, n, k, a_view, lda, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zhbmv_dev', stat)) return
    call finish(c_zhbmv_dev(lease%handle, args%uplo, args%n, args%k, alpha, args%a, args%lda, &
                            args%x, args%incx, beta, args%y, args%incy), stat)
  end subroutine

  ! Symmetric packed matrix-vector product.

  recursive subroutine lblas_sspmv(lease, uplo, n, alpha, a, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_spmv(args, uplo, n, a_view, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_sspmv', stat)) return
    call finish(c_sspmv(lease%handle, args%uplo, args%n, alpha, args%a, args%x, args%incx, beta, &
                        args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_dspmv(lease, uplo, n, alpha, a, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_spmv(args, uplo, n, a_view, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_dspmv', stat)) return
    call finish(c_dspmv(lease%handle, args%uplo, args%n, alpha, args%a, args%x, args%incx, beta, &
                        args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_sspmv_dev(lease, uplo, n, alpha, a, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    type(lblas_sscalar), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_spmv(args, uplo, n, a_view, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_sspmv_dev', stat)) return
    call finish(c_sspmv_dev(lease%handle, args%uplo, args%n, alpha, args%a, args%x, args%incx, &
                            beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_dspmv_dev(lease, uplo, n, alpha, a, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    type(lblas_dscalar), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_spmv(args, uplo, n, a_view, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_dspmv_dev', stat)) return
    call finish(c_dspmv_dev(lease%handle, args%uplo, args%n, alpha, args%a, args%x, args%incx, &
                            beta, args%y, args%incy), stat)
  end subroutine

  ! Hermitian packed matrix-vector product.

  recursive subroutine lblas_chpmv(lease, uplo, n, alpha, a, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_hpmv(args, uplo, n, a_view, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_chpmv', stat)) return
    call finish(c_chpmv(lease%handle, args%uplo, args%n, alpha, args%a, args%x, args%incx, beta, &
                        args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_zhpmv(lease, uplo, n, alpha, a, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_hpmv(args, uplo, n, a_view, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zhpmv', stat)) return
    call finish(c_zhpmv(lease%handle, args%uplo, args%n, alpha, args%a, args%x, args%incx, beta, &
                        args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_chpmv_dev(lease, uplo, n, alpha, a, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_hpmv(args, uplo, n, a_view, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_chpmv_dev', stat)) return
    call finish(c_chpmv_dev(lease%handle, args%uplo, args%n, alpha, args%a, args%x, args%incx, &
                            beta, args%y, args%incy), stat)
  end subroutine

  recursive subroutine lblas_zhpmv_dev(lease, uplo, n, alpha, a, x, incx, beta, y, incy, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: y(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, y_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(y_view, y)
    call take_hpmv(args, uplo, n, a_view, x_view, incx, y_view, incy)
    if (refused(args%verdict, lease, 'lblas_zhpmv_dev', stat)) return
    call finish(c_zhpmv_dev(lease%handle, args%uplo, args%n, alpha, args%a, args%x, args%incx, &
                            beta, args%y, args%incy), stat)
  end subroutine

  ! Symmetric rank-1 update.

  recursive subroutine lblas_ssyr(lease, uplo, n, alpha, x, incx, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, lda
    real(c_float), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_syr(args, uplo, n, x_view, incx, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_ssyr', stat)) return
    call finish(c_ssyr(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a, &
                       args%lda), stat)
  end subroutine

  recursive subroutine lblas_dsyr(lease, uplo, n, alpha, x, incx, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, lda
    real(c_double), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_syr(args, uplo, n, x_view, incx, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_dsyr', stat)) return
    call finish(c_dsyr(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a, &
                       args%lda), stat)
  end subroutine

  recursive subroutine lblas_csyr(lease, uplo, n, alpha, x, incx, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, lda
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_syr(args, uplo, n, x_view, incx, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_csyr', stat)) return
    call finish(c_csyr(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a, &
                       args%lda), stat)
  end subroutine

  recursive subroutine lblas_zsyr(lease, uplo, n, alpha, x, incx, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, lda
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_syr(args, uplo, n, x_view, incx, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_zsyr', stat)) return
    call finish(c_zsyr(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a, &
                       args%lda), stat)
  end subroutine

  recursive subroutine lblas_ssyr_dev(lease, uplo, n, alpha, x, incx, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, lda
    type(lblas_sscalar), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_syr(args, uplo, n, x_view, incx, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_ssyr_dev', stat)) return
    call finish(c_ssyr_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a, &
                           args%lda), stat)
  end subroutine

  recursive subroutine lblas_dsyr_dev(lease, uplo, n, alpha, x, incx, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, lda
    type(lblas_dscalar), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_syr(args, uplo, n, x_view, incx, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_dsyr_dev', stat)) return
    call finish(c_dsyr_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a, &
                           args%lda), stat)
  end subroutine

  recursive subroutine lblas_csyr_dev(lease, uplo, n, alpha, x, incx, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, lda
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_syr(args, uplo, n, x_view, incx, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_csyr_dev', stat)) return
    call finish(c_csyr_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a, &
                           args%lda), stat)
  end subroutine

  recursive subroutine lblas_zsyr_dev(lease, uplo, n, alpha, x, incx, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, lda
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_syr(args, uplo, n, x_view, incx, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_zsyr_dev', stat)) return
    call finish(c_zsyr_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a, &
                           args%lda), stat)
  end subroutine

  ! Hermitian rank-1 update.

  recursive subroutine lblas_cher(lease, uplo, n, alpha, x, incx, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, lda
    real(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_her(args, uplo, n, x_view, incx, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_cher', stat)) return
    call finish(c_cher(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a, &
                       args%lda), stat)
  end subroutine

  recursive subroutine lblas_zher(lease, uplo, n, alpha, x, incx, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, lda
    real(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_her(args, uplo, n, x_view, incx, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_zher', stat)) return
    call finish(c_zher(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a, &
                       args%lda), stat)
  end subroutine

  recursive subroutine lblas_cher_dev(lease, uplo, n, alpha, x, incx, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, lda
    type(lblas_sscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_her(args, uplo, n, x_view, incx, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_cher_dev', stat)) return
    call finish(c_cher_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a, &
                           args%lda), stat)
  end subroutine

  recursive subroutine lblas_zher_dev(lease, uplo, n, alpha, x, incx, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, lda
    type(lblas_dscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_her(args, uplo, n, x_view, incx, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_zher_dev', stat)) return
    call finish(c_zher_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a, &
                           args%lda), stat)
  end subroutine

  ! Symmetric packed rank-1 update.

  recursive subroutine lblas_sspr(lease, uplo, n, alpha, x, incx, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx
    real(c_float), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_spr(args, uplo, n, x_view, incx, a_view)
    if (refused(args%verdict, lease, 'lblas_sspr', stat)) return
    call finish(c_sspr(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a), stat)
  end subroutine

  recursive subroutine lblas_dspr(lease, uplo, n, alpha, x, incx, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx
    real(c_double), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_spr(args, uplo, n, x_view, incx, a_view)
    if (refused(args%verdict, lease, 'lblas_dspr', stat)) return
    call finish(c_dspr(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a), stat)
  end subroutine

  recursive subroutine lblas_sspr_dev(lease, uplo, n, alpha, x, incx, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx
    type(lblas_sscalar), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE)
    real(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_spr(args, uplo, n, x_view, incx, a_view)
    if (refused(args%verdict, lease, 'lblas_sspr_dev', stat)) return
    call finish(c_sspr_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a), stat)
  end subroutine

  recursive subroutine lblas_dspr_dev(lease, uplo, n, alpha, x, incx, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx
    type(lblas_dscalar), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE)
    real(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_spr(args, uplo, n, x_view, incx, a_view)
    if (refused(args%verdict, lease, 'lblas_dspr_dev', stat)) return
    call finish(c_dspr_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a), stat)
  end subroutine

  ! Hermitian packed rank-1 update.

  recursive subroutine lblas_chpr(lease, uplo, n, alpha, x, incx, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx
    real(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_hpr(args, uplo, n, x_view, incx, a_view)
    if (refused(args%verdict, lease, 'lblas_chpr', stat)) return
    call finish(c_chpr(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a), stat)
  end subroutine

  recursive subroutine lblas_zhpr(lease, uplo, n, alpha, x, incx, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx
    real(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_hpr(args, uplo, n, x_view, incx, a_view)
    if (refused(args%verdict, lease, 'lblas_zhpr', stat)) return
    call finish(c_zhpr(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a), stat)
  end subroutine

  recursive subroutine lblas_chpr_dev(lease, uplo, n, alpha, x, incx, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx
    type(lblas_sscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_hpr(args, uplo, n, x_view, incx, a_view)
    if (refused(args%verdict, lease, 'lblas_chpr_dev', stat)) return
    call finish(c_chpr_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a), stat)
  end subroutine

  recursive subroutine lblas_zhpr_dev(lease, uplo, n, alpha, x, incx, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx
    type(lblas_dscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, a_view
    call view_any(x_view, x)
    call view_any(a_view, a)
    call take_hpr(args, uplo, n, x_view, incx, a_view)
    if (refused(args%verdict, lease, 'lblas_zhpr_dev', stat)) return
    call finish(c_zhpr_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%a), stat)
  end subroutine

  ! Symmetric rank-2 update.

  recursive subroutine lblas_ssyr2(lease, uplo, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy, lda
    real(c_float), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_syr2(args, uplo, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_ssyr2', stat)) return
    call finish(c_ssyr2(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                        args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_dsyr2(lease, uplo, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy, lda
    real(c_double), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_syr2(args, uplo, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_dsyr2', stat)) return
    call finish(c_dsyr2(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                        args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_csyr2(lease, uplo, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy, lda
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_syr2(args, uplo, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_csyr2', stat)) return
    call finish(c_csyr2(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                        args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_zsyr2(lease, uplo, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy, lda
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_syr2(args, uplo, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_zsyr2', stat)) return
    call finish(c_zsyr2(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                        args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_ssyr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy, lda
    type(lblas_sscalar), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_syr2(args, uplo, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_ssyr2_dev', stat)) return
    call finish(c_ssyr2_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                            args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_dsyr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy, lda
    type(lblas_dscalar), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_syr2(args, uplo, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_dsyr2_dev', stat)) return
    call finish(c_dsyr2_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                            args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_csyr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy, lda
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_syr2(args, uplo, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_csyr2_dev', stat)) return
    call finish(c_csyr2_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                            args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_zsyr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy, lda
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_syr2(args, uplo, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_zsyr2_dev', stat)) return
    call finish(c_zsyr2_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                            args%incy, args%a, args%lda), stat)
  end subroutine

  ! Hermitian rank-2 update.

  recursive subroutine lblas_cher2(lease, uplo, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy, lda
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_her2(args, uplo, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_cher2', stat)) return
    call finish(c_cher2(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                        args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_zher2(lease, uplo, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy, lda
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_her2(args, uplo, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_zher2', stat)) return
    call finish(c_zher2(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                        args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_cher2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy, lda
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_her2(args, uplo, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_cher2_dev', stat)) return
    call finish(c_cher2_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                            args%incy, args%a, args%lda), stat)
  end subroutine

  recursive subroutine lblas_zher2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, lda, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy, lda
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_her2(args, uplo, n, x_view, incx, y_view, incy, a_view, lda)
    if (refused(args%verdict, lease, 'lblas_zher2_dev', stat)) return
    call finish(c_zher2_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                            args%incy, args%a, args%lda), stat)
  end subroutine

  ! Symmetric packed rank-2 update.

  recursive subroutine lblas_sspr2(lease, uplo, n, alpha, x, incx, y, incy, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    real(c_float), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_spr2(args, uplo, n, x_view, incx, y_view, incy, a_view)
    if (refused(args%verdict, lease, 'lblas_sspr2', stat)) return
    call finish(c_sspr2(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                        args%incy, args%a), stat)
  end subroutine

  recursive subroutine lblas_dspr2(lease, uplo, n, alpha, x, incx, y, incy, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    real(c_double), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_spr2(args, uplo, n, x_view, incx, y_view, incy, a_view)
    if (refused(args%verdict, lease, 'lblas_dspr2', stat)) return
    call finish(c_dspr2(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                        args%incy, args%a), stat)
  end subroutine

  recursive subroutine lblas_sspr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    type(lblas_sscalar), intent(in) :: alpha
    real(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_spr2(args, uplo, n, x_view, incx, y_view, incy, a_view)
    if (refused(args%verdict, lease, 'lblas_sspr2_dev', stat)) return
    call finish(c_sspr2_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                            args%incy, args%a), stat)
  end subroutine

  recursive subroutine lblas_dspr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    type(lblas_dscalar), intent(in) :: alpha
    real(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    real(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_spr2(args, uplo, n, x_view, incx, y_view, incy, a_view)
    if (refused(args%verdict, lease, 'lblas_dspr2_dev', stat)) return
    call finish(c_dspr2_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                            args%incy, args%a), stat)
  end subroutine

  ! Hermitian packed rank-2 update.

  recursive subroutine lblas_chpr2(lease, uplo, n, alpha, x, incx, y, incy, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_hpr2(args, uplo, n, x_view, incx, y_view, incy, a_view)
    if (refused(args%verdict, lease, 'lblas_chpr2', stat)) return
    call finish(c_chpr2(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                        args%incy, args%a), stat)
  end subroutine

  recursive subroutine lblas_zhpr2(lease, uplo, n, alpha, x, incx, y, incy, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_hpr2(args, uplo, n, x_view, incx, y_view, incy, a_view)
    if (refused(args%verdict, lease, 'lblas_zhpr2', stat)) return
    call finish(c_zhpr2(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                        args%incy, args%a), stat)
  end subroutine

  recursive subroutine lblas_chpr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_float), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_hpr2(args, uplo, n, x_view, incx, y_view, incy, a_view)
    if (refused(args%verdict, lease, 'lblas_chpr2_dev', stat)) return
    call finish(c_chpr2_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                            args%incy, args%a), stat)
  end subroutine

  recursive subroutine lblas_zhpr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo
    class(*), intent(in) :: n, incx, incy
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: x(ANY_SHAPE), y(ANY_SHAPE)
    complex(c_double), intent(inout), target :: a(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: x_view, y_view, a_view
    call view_any(x_view, x)
    call view_any(y_view, y)
    call view_any(a_view, a)
    call take_hpr2(args, uplo, n, x_view, incx, y_view, incy, a_view)
    if (refused(args%verdict, lease, 'lblas_zhpr2_dev', stat)) return
    call finish(c_zhpr2_dev(lease%handle, args%uplo, args%n, alpha, args%x, args%incx, args%y, &
                            args%incy, args%a), stat)
  end subroutine

  ! Triangular matrix-vector product.

  recursive subroutine lblas_strmv(lease, uplo, trans, diag, n, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, lda, incx
    real(c_float), intent(in), target :: a(ANY_SHAPE)
    real(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_trmv(args, uplo, trans, diag, n, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_strmv', stat)) return
    call finish(c_strmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_dtrmv(lease, uplo, trans, diag, n, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, lda, incx
    real(c_double), intent(in), target :: a(ANY_SHAPE)
    real(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_trmv(args, uplo, trans, diag, n, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dtrmv', stat)) return
    call finish(c_dtrmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_ctrmv(lease, uplo, trans, diag, n, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, lda, incx
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    complex(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_trmv(args, uplo, trans, diag, n, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_ctrmv', stat)) return
    call finish(c_ctrmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_ztrmv(lease, uplo, trans, diag, n, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, lda, incx
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    complex(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_trmv(args, uplo, trans, diag, n, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_ztrmv', stat)) return
    call finish(c_ztrmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  ! Triangular band matrix-vector product.

  recursive subroutine lblas_stbmv(lease, uplo, trans, diag, n, k, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, k, lda, incx
    real(c_float), intent(in), target :: a(ANY_SHAPE)
    real(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tbmv(args, uplo, trans, diag, n, k, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_stbmv', stat)) return
    call finish(c_stbmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_dtbmv(lease, uplo, trans, diag, n, k, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, k, lda, incx
    real(c_double), intent(in), target :: a(ANY_SHAPE)
    real(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tbmv(args, uplo, trans, diag, n, k, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dtbmv', stat)) return
    call finish(c_dtbmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_ctbmv(lease, uplo, trans, diag, n, k, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, k, lda, incx
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    complex(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tbmv(args, uplo, trans, diag, n, k, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_ctbmv', stat)) return
    call finish(c_ctbmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_ztbmv(lease, uplo, trans, diag, n, k, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, k, lda, incx
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    complex(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tbmv(args, uplo, trans, diag, n, k, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_ztbmv', stat)) return
    call finish(c_ztbmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  ! Triangular packed matrix-vector product.

  recursive subroutine lblas_stpmv(lease, uplo, trans, diag, n, a, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, incx
    real(c_float), intent(in), target :: a(ANY_SHAPE)
    real(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tpmv(args, uplo, trans, diag, n, a_view, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_stpmv', stat)) return
    call finish(c_stpmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  recursive subroutine lblas_dtpmv(lease, uplo, trans, diag, n, a, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, incx
    real(c_double), intent(in), target :: a(ANY_SHAPE)
    real(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tpmv(args, uplo, trans, diag, n, a_view, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dtpmv', stat)) return
    call finish(c_dtpmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  recursive subroutine lblas_ctpmv(lease, uplo, trans, diag, n, a, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, incx
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    complex(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tpmv(args, uplo, trans, diag, n, a_view, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_ctpmv', stat)) return
    call finish(c_ctpmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  recursive subroutine lblas_ztpmv(lease, uplo, trans, diag, n, a, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, incx
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    complex(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tpmv(args, uplo, trans, diag, n, a_view, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_ztpmv', stat)) return
    call finish(c_ztpmv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  ! Triangular solve.

  recursive subroutine lblas_strsv(lease, uplo, trans, diag, n, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, lda, incx
    real(c_float), intent(in), target :: a(ANY_SHAPE)
    real(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_trsv(args, uplo, trans, diag, n, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_strsv', stat)) return
    call finish(c_strsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_dtrsv(lease, uplo, trans, diag, n, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, lda, incx
    real(c_double), intent(in), target :: a(ANY_SHAPE)
    real(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_trsv(args, uplo, trans, diag, n, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dtrsv', stat)) return
    call finish(c_dtrsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_ctrsv(lease, uplo, trans, diag, n, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, lda, incx
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    complex(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_trsv(args, uplo, trans, diag, n, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_ctrsv', stat)) return
    call finish(c_ctrsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_ztrsv(lease, uplo, trans, diag, n, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, lda, incx
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    complex(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_trsv(args, uplo, trans, diag, n, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_ztrsv', stat)) return
    call finish(c_ztrsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%lda, &
                        args%x, args%incx), stat)
  end subroutine

  ! Triangular band solve.

  recursive subroutine lblas_stbsv(lease, uplo, trans, diag, n, k, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, k, lda, incx
    real(c_float), intent(in), target :: a(ANY_SHAPE)
    real(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tbsv(args, uplo, trans, diag, n, k, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_stbsv', stat)) return
    call finish(c_stbsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_dtbsv(lease, uplo, trans, diag, n, k, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, k, lda, incx
    real(c_double), intent(in), target :: a(ANY_SHAPE)
    real(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tbsv(args, uplo, trans, diag, n, k, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dtbsv', stat)) return
    call finish(c_dtbsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_ctbsv(lease, uplo, trans, diag, n, k, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, k, lda, incx
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    complex(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tbsv(args, uplo, trans, diag, n, k, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_ctbsv', stat)) return
    call finish(c_ctbsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  recursive subroutine lblas_ztbsv(lease, uplo, trans, diag, n, k, a, lda, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, k, lda, incx
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    complex(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tbsv(args, uplo, trans, diag, n, k, a_view, lda, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_ztbsv', stat)) return
    call finish(c_ztbsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%k, args%a, &
                        args%lda, args%x, args%incx), stat)
  end subroutine

  ! Triangular packed solve.

  recursive subroutine lblas_stpsv(lease, uplo, trans, diag, n, a, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, incx
    real(c_float), intent(in), target :: a(ANY_SHAPE)
    real(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tpsv(args, uplo, trans, diag, n, a_view, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_stpsv', stat)) return
    call finish(c_stpsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  recursive subroutine lblas_dtpsv(lease, uplo, trans, diag, n, a, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, incx
    real(c_double), intent(in), target :: a(ANY_SHAPE)
    real(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tpsv(args, uplo, trans, diag, n, a_view, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_dtpsv', stat)) return
    call finish(c_dtpsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  recursive subroutine lblas_ctpsv(lease, uplo, trans, diag, n, a, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, incx
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    complex(c_float), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tpsv(args, uplo, trans, diag, n, a_view, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_ctpsv', stat)) return
    call finish(c_ctpsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  recursive subroutine lblas_ztpsv(lease, uplo, trans, diag, n, a, x, incx, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans, diag
    class(*), intent(in) :: n, incx
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    complex(c_double), intent(inout), target :: x(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call take_tpsv(args, uplo, trans, diag, n, a_view, x_view, incx)
    if (refused(args%verdict, lease, 'lblas_ztpsv', stat)) return
    call finish(c_ztpsv(lease%handle, args%uplo, args%trans, args%diag, args%n, args%a, args%x, &
                        args%incx), stat)
  end subroutine

  ! General matrix product.

  recursive subroutine lblas_sgemm(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
                                   ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_sgemm', stat)) return
    call finish(c_sgemm(lease%handle, args%transa, args%transb, args%m, args%n, args%k, alpha, &
                        args%a, args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_dgemm(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
                                   ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_dgemm', stat)) return
    call finish(c_dgemm(lease%handle, args%transa, args%transb, args%m, args%n, args%k, alpha, &
                        args%a, args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_cgemm(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
                                   ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_cgemm', stat)) return
    call finish(c_cgemm(lease%handle, args%transa, args%transb, args%m, args%n, args%k, alpha, &
                        args%a, args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zgemm(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, &
                                   ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zgemm', stat)) return
    call finish(c_zgemm(lease%handle, args%transa, args%transb, args%m, args%n, args%k, alpha, &
                        args%a, args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_sgemm_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                       beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc
    type(lblas_sscalar), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_sgemm_dev', stat)) return
    call finish(c_sgemm_dev(lease%handle, args%transa, args%transb, args%m, args%n, args%k, alpha, &
                            args%a, args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_dgemm_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                       beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc
    type(lblas_dscalar), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_dgemm_dev', stat)) return
    call finish(c_dgemm_dev(lease%handle, args%transa, args%transb, args%m, args%n, args%k, alpha, &
                            args%a, args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_cgemm_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                       beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_cgemm_dev', stat)) return
    call finish(c_cgemm_dev(lease%handle, args%transa, args%transb, args%m, args%n, args%k, alpha, &
                            args%a, args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zgemm_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                       beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zgemm_dev', stat)) return
    call finish(c_zgemm_dev(lease%handle, args%transa, args%transb, args%m, args%n, args%k, alpha, &
                            args%a, args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  ! General matrix product, for each member of a batch.

  recursive subroutine lblas_sgemm_strided_batched(lease, transa, transb, m, n, k, alpha, a, lda, &
      stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm_strided_batched(args, transa, transb, m, n, k, a_view, lda, stride_a, b_view, &
                                   ldb, stride_b, c_view, ldc, stride_c, count)
    if (refused(args%verdict, lease, 'lblas_sgemm_strided_batched', stat)) return
    call finish(c_sgemm_strided_batched(lease%handle, args%transa, args%transb, args%m, args%n, &
                                        args%k, alpha, args%a, args%lda, args%stride_a, args%b, &
                                        args%ldb, args%stride_b, beta, args%c, args%ldc, &
                                        args%stride_c, args%count), stat)
  end subroutine

  recursive subroutine lblas_dgemm_strided_batched(lease, transa, transb, m, n, k, alpha, a, lda, &
      stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm_strided_batched(args, transa, transb, m, n, k, a_view, lda, stride_a, b_view, &
                                   ldb, stride_b, c_view, ldc, stride_c, count)
    if (refused(args%verdict, lease, 'lblas_dgemm_strided_batched', stat)) return
    call finish(c_dgemm_strided_batched(lease%handle, args%transa, args%transb, args%m, args%n, &
                                        args%k, alpha, args%a, args%lda, args%stride_a, args%b, &
                                        args%ldb, args%stride_b, beta, args%c, args%ldc, &
                                        args%stride_c, args%count), stat)
  end subroutine

  recursive subroutine lblas_cgemm_strided_batched(lease, transa, transb, m, n, k, alpha, a, lda, &
      stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm_strided_batched(args, transa, transb, m, n, k, a_view, lda, stride_a, b_view, &
                                   ldb, stride_b, c_view, ldc, stride_c, count)
    if (refused(args%verdict, lease, 'lblas_cgemm_strided_batched', stat)) return
    call finish(c_cgemm_strided_batched(lease%handle, args%transa, args%transb, args%m, args%n, &
                                        args%k, alpha, args%a, args%lda, args%stride_a, args%b, &
                                        args%ldb, args%stride_b, beta, args%c, args%ldc, &
                                        args%stride_c, args%count), stat)
  end subroutine

  recursive subroutine lblas_zgemm_strided_batched(lease, transa, transb, m, n, k, alpha, a, lda, &
      stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm_strided_batched(args, transa, transb, m, n, k, a_view, lda, stride_a, b_view, &
                                   ldb, stride_b, c_view, ldc, stride_c, count)
    if (refused(args%verdict, lease, 'lblas_zgemm_strided_batched', stat)) return
    call finish(c_zgemm_strided_batched(lease%handle, args%transa, args%transb, args%m, args%n, &
                                        args%k, alpha, args%a, args%lda, args%stride_a, args%b, &
                                        args%ldb, args%stride_b, beta, args%c, args%ldc, &
                                        args%stride_c, args%count), stat)
  end subroutine

  recursive subroutine lblas_sgemm_strided_batched_dev(lease, transa, transb, m, n, k, alpha, a, &
      lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
    type(lblas_sscalar), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm_strided_batched(args, transa, transb, m, n, k, a_view, lda, stride_a, b_view, &
                                   ldb, stride_b, c_view, ldc, stride_c, count)
    if (refused(args%verdict, lease, 'lblas_sgemm_strided_batched_dev', stat)) return
    call finish(c_sgemm_strided_batched_dev(lease%handle, args%transa, args%transb, args%m, &
                                            args%n, args%k, alpha, args%a, args%lda, &
                                            args%stride_a, args%b, args%ldb, args%stride_b, beta, &
                                            args%c, args%ldc, args%stride_c, args%count), stat)
  end subroutine

  recursive subroutine lblas_dgemm_strided_batched_dev(lease, transa, transb, m, n, k, alpha, a, &
      lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
    type(lblas_dscalar), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm_strided_batched(args, transa, transb, m, n, k, a_view, lda, stride_a, b_view, &
                                   ldb, stride_b, c_view, ldc, stride_c, count)
    if (refused(args%verdict, lease, 'lblas_dgemm_strided_batched_dev', stat)) return
    call finish(c_dgemm_strided_batched_dev(lease%handle, args%transa, args%transb, args%m, &
                                            args%n, args%k, alpha, args%a, args%lda, &
                                            args%stride_a, args%b, args%ldb, args%stride_b, beta, &
                                            args%c, args%ldc, args%stride_c, args%count), stat)
  end subroutine

  recursive subroutine lblas_cgemm_strided_batched_dev(lease, transa, transb, m, n, k, alpha, a, &
      lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm_strided_batched(args, transa, transb, m, n, k, a_view, lda, stride_a, b_view, &
                                   ldb, stride_b, c_view, ldc, stride_c, count)
    if (refused(args%verdict, lease, 'lblas_cgemm_strided_batched_dev', stat)) return
    call finish(c_cgemm_strided_batched_dev(lease%handle, args%transa, args%transb, args%m, &
                                            args%n, args%k, alpha, args%a, args%lda, &
                                            args%stride_a, args%b, args%ldb, args%stride_b, beta, &
                                            args%c, args%ldc, args%stride_c, args%count), stat)
  end subroutine

  recursive subroutine lblas_zgemm_strided_batched_dev(lease, transa, transb, m, n, k, alpha, a, &
      lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_gemm_strided_batched(args, transa, transb, m, n, k, a_view, lda, stride_a, b_view, &
                                   ldb, stride_b, c_view, ldc, stride_c, count)
    if (refused(args%verdict, lease, 'lblas_zgemm_strided_batched_dev', stat)) return
    call finish(c_zgemm_strided_batched_dev(lease%handle, args%transa, args%transb, args%m, &
                                            args%n, args%k, alpha, args%a, args%lda, &
                                            args%stride_a, args%b, args%ldb, args%stride_b, beta, &
                                            args%c, args%ldc, args%stride_c, args%count), stat)
  end subroutine

  ! General matrix product, for each member of a batch.

  recursive subroutine lblas_sgemm_batched(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                           beta, c, ldc, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc, count
    real(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), b(:), c(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call take_gemm_batched(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc, &
                           count)
    if (refused(args%verdict, lease, 'lblas_sgemm_batched', stat)) return
    call finish(c_sgemm_batched(lease%handle, args%transa, args%transb, args%m, args%n, args%k, &
                                alpha, args%a, args%lda, args%b, args%ldb, beta, args%c, args%ldc, &
                                args%count), stat)
  end subroutine

  recursive subroutine lblas_dgemm_batched(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                           beta, c, ldc, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc, count
    real(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), b(:), c(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call take_gemm_batched(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc, &
                           count)
    if (refused(args%verdict, lease, 'lblas_dgemm_batched', stat)) return
    call finish(c_dgemm_batched(lease%handle, args%transa, args%transb, args%m, args%n, args%k, &
                                alpha, args%a, args%lda, args%b, args%ldb, beta, args%c, args%ldc, &
                                args%count), stat)
  end subroutine

  recursive subroutine lblas_cgemm_batched(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                           beta, c, ldc, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc, count
    complex(c_float), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), b(:), c(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call take_gemm_batched(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc, &
                           count)
    if (refused(args%verdict, lease, 'lblas_cgemm_batched', stat)) return
    call finish(c_cgemm_batched(lease%handle, args%transa, args%transb, args%m, args%n, args%k, &
                                alpha, args%a, args%lda, args%b, args%ldb, beta, args%c, args%ldc, &
                                args%count), stat)
  end subroutine

  recursive subroutine lblas_zgemm_batched(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                           beta, c, ldc, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc, count
    complex(c_double), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), b(:), c(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call take_gemm_batched(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc, &
                           count)
    if (refused(args%verdict, lease, 'lblas_zgemm_batched', stat)) return
    call finish(c_zgemm_batched(lease%handle, args%transa, args%transb, args%m, args%n, args%k, &
                                alpha, args%a, args%lda, args%b, args%ldb, beta, args%c, args%ldc, &
                                args%count), stat)
  end subroutine

  recursive subroutine lblas_sgemm_batched_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, &
                                               ldb, beta, c, ldc, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc, count
    type(lblas_sscalar), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), b(:), c(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call take_gemm_batched(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc, &
                           count)
    if (refused(args%verdict, lease, 'lblas_sgemm_batched_dev', stat)) return
    call finish(c_sgemm_batched_dev(lease%handle, args%transa, args%transb, args%m, args%n, &
                                    args%k, alpha, args%a, args%lda, args%b, args%ldb, beta, &
                                    args%c, args%ldc, args%count), stat)
  end subroutine

  recursive subroutine lblas_dgemm_batched_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, &
                                               ldb, beta, c, ldc, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc, count
    type(lblas_dscalar), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), b(:), c(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call take_gemm_batched(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc, &
                           count)
    if (refused(args%verdict, lease, 'lblas_dgemm_batched_dev', stat)) return
    call finish(c_dgemm_batched_dev(lease%handle, args%transa, args%transb, args%m, args%n, &
                                    args%k, alpha, args%a, args%lda, args%b, args%ldb, beta, &
                                    args%c, args%ldc, args%count), stat)
  end subroutine

  recursive subroutine lblas_cgemm_batched_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, &
                                               ldb, beta, c, ldc, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc, count
    type(lblas_cscalar), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), b(:), c(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call take_gemm_batched(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc, &
                           count)
    if (refused(args%verdict, lease, 'lblas_cgemm_batched_dev', stat)) return
    call finish(c_cgemm_batched_dev(lease%handle, args%transa, args%transb, args%m, args%n, &
                                    args%k, alpha, args%a, args%lda, args%b, args%ldb, beta, &
                                    args%c, args%ldc, args%count), stat)
  end subroutine

  recursive subroutine lblas_zgemm_batched_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, &
                                               ldb, beta, c, ldc, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, k, lda, ldb, ldc, count
    type(lblas_zscalar), intent(in) :: alpha, beta
    type(c_ptr), intent(in), target :: a(:), b(:), c(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call view_array(c_view, c)
    call take_gemm_batched(args, transa, transb, m, n, k, a_view, lda, b_view, ldb, c_view, ldc, &
                           count)
    if (refused(args%verdict, lease, 'lblas_zgemm_batched_dev', stat)) return
    call finish(c_zgemm_batched_dev(lease%handle, args%transa, args%transb, args%m, args%n, &
                                    args%k, alpha, args%a, args%lda, args%b, args%ldb, beta, &
                                    args%c, args%ldc, args%count), stat)
  end subroutine

  ! Symmetric matrix product.

  recursive subroutine lblas_ssymm(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, &
                                   stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo
    class(*), intent(in) :: m, n, lda, ldb, ldc
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_symm(args, side, uplo, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_ssymm', stat)) return
    call finish(c_ssymm(lease%handle, args%side, args%uplo, args%m, args%n, alpha, args%a, &
                        args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_dsymm(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, &
                                   stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo
    class(*), intent(in) :: m, n, lda, ldb, ldc
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_symm(args, side, uplo, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_dsymm', stat)) return
    call finish(c_dsymm(lease%handle, args%side, args%uplo, args%m, args%n, alpha, args%a, &
                        args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_csymm(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, &
                                   stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo
    class(*), intent(in) :: m, n, lda, ldb, ldc
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_symm(args, side, uplo, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_csymm', stat)) return
    call finish(c_csymm(lease%handle, args%side, args%uplo, args%m, args%n, alpha, args%a, &
                        args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zsymm(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, &
                                   stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo
    class(*), intent(in) :: m, n, lda, ldb, ldc
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_symm(args, side, uplo, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zsymm', stat)) return
    call finish(c_zsymm(lease%handle, args%side, args%uplo, args%m, args%n, alpha, args%a, &
                        args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_ssymm_dev(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
                                       ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo
    class(*), intent(in) :: m, n, lda, ldb, ldc
    type(lblas_sscalar), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_symm(args, side, uplo, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_ssymm_dev', stat)) return
    call finish(c_ssymm_dev(lease%handle, args%side, args%uplo, args%m, args%n, alpha, args%a, &
                            args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_dsymm_dev(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
                                       ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo
    class(*), intent(in) :: m, n, lda, ldb, ldc
    type(lblas_dscalar), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_symm(args, side, uplo, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_dsymm_dev', stat)) return
    call finish(c_dsymm_dev(lease%handle, args%side, args%uplo, args%m, args%n, alpha, args%a, &
                            args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_csymm_dev(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
                                       ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo
    class(*), intent(in) :: m, n, lda, ldb, ldc
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_symm(args, side, uplo, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_csymm_dev', stat)) return
    call finish(c_csymm_dev(lease%handle, args%side, args%uplo, args%m, args%n, alpha, args%a, &
                            args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zsymm_dev(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
                                       ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo
    class(*), intent(in) :: m, n, lda, ldb, ldc
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_symm(args, side, uplo, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zsymm_dev', stat)) return
    call finish(c_zsymm_dev(lease%handle, args%side, args%uplo, args%m, args%n, alpha, args%a, &
                            args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  ! Hermitian matrix product.

  recursive subroutine lblas_chemm(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, &
                                   stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo
    class(*), intent(in) :: m, n, lda, ldb, ldc
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_hemm(args, side, uplo, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_chemm', stat)) return
    call finish(c_chemm(lease%handle, args%side, args%uplo, args%m, args%n, alpha, args%a, &
                        args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zhemm(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc, &
                                   stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo
    class(*), intent(in) :: m, n, lda, ldb, ldc
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_hemm(args, side, uplo, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zhemm', stat)) return
    call finish(c_zhemm(lease%handle, args%side, args%uplo, args%m, args%n, alpha, args%a, &
                        args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_chemm_dev(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
                                       ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo
    class(*), intent(in) :: m, n, lda, ldb, ldc
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_hemm(args, side, uplo, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_chemm_dev', stat)) return
    call finish(c_chemm_dev(lease%handle, args%side, args%uplo, args%m, args%n, alpha, args%a, &
                            args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zhemm_dev(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
                                       ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo
    class(*), intent(in) :: m, n, lda, ldb, ldc
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_hemm(args, side, uplo, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zhemm_dev', stat)) return
    call finish(c_zhemm_dev(lease%handle, args%side, args%uplo, args%m, args%n, alpha, args%a, &
                            args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  ! Symmetric rank-k update.

  recursive subroutine lblas_ssyrk(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldc
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_any(a_view, a)
    call view_any(c_view, c)
    call take_syrk(args, uplo, trans, n, k, a_view, lda, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_ssyrk', stat)) return
    call finish(c_ssyrk(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                        args%lda, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_dsyrk(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldc
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_any(a_view, a)
    call view_any(c_view, c)
    call take_syrk(args, uplo, trans, n, k, a_view, lda, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_dsyrk', stat)) return
    call finish(c_dsyrk(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                        args%lda, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_csyrk(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldc
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_any(a_view, a)
    call view_any(c_view, c)
    call take_syrk(args, uplo, trans, n, k, a_view, lda, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_csyrk', stat)) return
    call finish(c_csyrk(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                        args%lda, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zsyrk(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldc
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_any(a_view, a)
    call view_any(c_view, c)
    call take_syrk(args, uplo, trans, n, k, a_view, lda, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zsyrk', stat)) return
    call finish(c_zsyrk(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                        args%lda, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_ssyrk_dev(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldc
    type(lblas_sscalar), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_any(a_view, a)
    call view_any(c_view, c)
    call take_syrk(args, uplo, trans, n, k, a_view, lda, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_ssyrk_dev', stat)) return
    call finish(c_ssyrk_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                            args%lda, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_dsyrk_dev(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldc
    type(lblas_dscalar), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_any(a_view, a)
    call view_any(c_view, c)
    call take_syrk(args, uplo, trans, n, k, a_view, lda, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_dsyrk_dev', stat)) return
    call finish(c_dsyrk_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                            args%lda, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_csyrk_dev(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldc
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_any(a_view, a)
    call view_any(c_view, c)
    call take_syrk(args, uplo, trans, n, k, a_view, lda, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_csyrk_dev', stat)) return
    call finish(c_csyrk_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                            args%lda, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zsyrk_dev(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldc
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_any(a_view, a)
    call view_any(c_view, c)
    call take_syrk(args, uplo, trans, n, k, a_view, lda, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zsyrk_dev', stat)) return
    call finish(c_zsyrk_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                            args%lda, beta, args%c, args%ldc), stat)
  end subroutine

  ! Hermitian rank-k update.

  recursive subroutine lblas_cherk(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldc
    real(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_any(a_view, a)
    call view_any(c_view, c)
    call take_herk(args, uplo, trans, n, k, a_view, lda, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_cherk', stat)) return
    call finish(c_cherk(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                        args%lda, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zherk(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldc
    real(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_any(a_view, a)
    call view_any(c_view, c)
    call take_herk(args, uplo, trans, n, k, a_view, lda, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zherk', stat)) return
    call finish(c_zherk(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                        args%lda, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_cherk_dev(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldc
    type(lblas_sscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_any(a_view, a)
    call view_any(c_view, c)
    call take_herk(args, uplo, trans, n, k, a_view, lda, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_cherk_dev', stat)) return
    call finish(c_cherk_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                            args%lda, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zherk_dev(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldc
    type(lblas_dscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, c_view
    call view_any(a_view, a)
    call view_any(c_view, c)
    call take_herk(args, uplo, trans, n, k, a_view, lda, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zherk_dev', stat)) return
    call finish(c_zherk_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                            args%lda, beta, args%c, args%ldc), stat)
  end subroutine

  ! Symmetric rank-2k update.

  recursive subroutine lblas_ssyr2k(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
                                    stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syr2k(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_ssyr2k', stat)) return
    call finish(c_ssyr2k(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                         args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_dsyr2k(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
                                    stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syr2k(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_dsyr2k', stat)) return
    call finish(c_dsyr2k(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                         args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_csyr2k(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
                                    stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syr2k(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_csyr2k', stat)) return
    call finish(c_csyr2k(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                         args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zsyr2k(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
                                    stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syr2k(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zsyr2k', stat)) return
    call finish(c_zsyr2k(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                         args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_ssyr2k_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                        ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    type(lblas_sscalar), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syr2k(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_ssyr2k_dev', stat)) return
    call finish(c_ssyr2k_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                             args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_dsyr2k_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                        ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    type(lblas_dscalar), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syr2k(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_dsyr2k_dev', stat)) return
    call finish(c_dsyr2k_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                             args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_csyr2k_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                        ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syr2k(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_csyr2k_dev', stat)) return
    call finish(c_csyr2k_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                             args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zsyr2k_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                        ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syr2k(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zsyr2k_dev', stat)) return
    call finish(c_zsyr2k_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                             args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  ! Hermitian rank-2k update.

  recursive subroutine lblas_cher2k(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
                                    stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(in) :: beta
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_her2k(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_cher2k', stat)) return
    call finish(c_cher2k(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                         args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zher2k(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
                                    stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(in) :: beta
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_her2k(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zher2k', stat)) return
    call finish(c_zher2k(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                         args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_cher2k_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                        ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    type(lblas_sscalar), intent(in) :: beta
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_her2k(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_cher2k_dev', stat)) return
    call finish(c_cher2k_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                             args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zher2k_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                        ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    type(lblas_dscalar), intent(in) :: beta
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_her2k(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zher2k_dev', stat)) return
    call finish(c_zher2k_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                             args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  ! One triangle of a product that is known to be symmetric.

  recursive subroutine lblas_ssyrkx(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
                                    stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syrkx(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_ssyrkx', stat)) return
    call finish(c_ssyrkx(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                         args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_dsyrkx(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
                                    stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syrkx(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_dsyrkx', stat)) return
    call finish(c_dsyrkx(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                         args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_csyrkx(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
                                    stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syrkx(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_csyrkx', stat)) return
    call finish(c_csyrkx(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                         args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zsyrkx(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
                                    stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syrkx(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zsyrkx', stat)) return
    call finish(c_zsyrkx(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                         args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_ssyrkx_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                        ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    type(lblas_sscalar), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syrkx(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_ssyrkx_dev', stat)) return
    call finish(c_ssyrkx_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                             args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_dsyrkx_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                        ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    type(lblas_dscalar), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syrkx(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_dsyrkx_dev', stat)) return
    call finish(c_dsyrkx_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                             args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_csyrkx_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                        ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syrkx(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_csyrkx_dev', stat)) return
    call finish(c_csyrkx_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                             args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zsyrkx_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                        ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_syrkx(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zsyrkx_dev', stat)) return
    call finish(c_zsyrkx_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                             args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  ! One triangle of a product that is known to be Hermitian.

  recursive subroutine lblas_cherkx(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
                                    stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(in) :: beta
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_herkx(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_cherkx', stat)) return
    call finish(c_cherkx(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                         args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zherkx(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc, &
                                    stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(in) :: beta
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_herkx(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zherkx', stat)) return
    call finish(c_zherkx(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                         args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_cherkx_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                        ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    type(lblas_sscalar), intent(in) :: beta
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_herkx(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_cherkx_dev', stat)) return
    call finish(c_cherkx_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                             args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zherkx_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                        ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: uplo, trans
    class(*), intent(in) :: n, k, lda, ldb, ldc
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    type(lblas_dscalar), intent(in) :: beta
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_herkx(args, uplo, trans, n, k, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zherkx_dev', stat)) return
    call finish(c_zherkx_dev(lease%handle, args%uplo, args%trans, args%n, args%k, alpha, args%a, &
                             args%lda, args%b, args%ldb, beta, args%c, args%ldc), stat)
  end subroutine

  ! Triangular matrix product.

  recursive subroutine lblas_strmm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, c, &
                                   ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, ldc
    real(c_float), intent(in) :: alpha
    real(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_trmm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_strmm', stat)) return
    call finish(c_strmm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        alpha, args%a, args%lda, args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_dtrmm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, c, &
                                   ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, ldc
    real(c_double), intent(in) :: alpha
    real(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_trmm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_dtrmm', stat)) return
    call finish(c_dtrmm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        alpha, args%a, args%lda, args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_ctrmm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, c, &
                                   ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, ldc
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_trmm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_ctrmm', stat)) return
    call finish(c_ctrmm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        alpha, args%a, args%lda, args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_ztrmm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, c, &
                                   ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, ldc
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_trmm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_ztrmm', stat)) return
    call finish(c_ztrmm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        alpha, args%a, args%lda, args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_strmm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                       ldb, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, ldc
    type(lblas_sscalar), intent(in) :: alpha
    real(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_trmm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_strmm_dev', stat)) return
    call finish(c_strmm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, alpha, args%a, args%lda, args%b, args%ldb, args%c, args%ldc), &
                stat)
  end subroutine

  recursive subroutine lblas_dtrmm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                       ldb, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, ldc
    type(lblas_dscalar), intent(in) :: alpha
    real(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_trmm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_dtrmm_dev', stat)) return
    call finish(c_dtrmm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, alpha, args%a, args%lda, args%b, args%ldb, args%c, args%ldc), &
                stat)
  end subroutine

  recursive subroutine lblas_ctrmm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                       ldb, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, ldc
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_trmm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_ctrmm_dev', stat)) return
    call finish(c_ctrmm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, alpha, args%a, args%lda, args%b, args%ldb, args%c, args%ldc), &
                stat)
  end subroutine

  recursive subroutine lblas_ztrmm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                       ldb, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, ldc
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_trmm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_ztrmm_dev', stat)) return
    call finish(c_ztrmm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, alpha, args%a, args%lda, args%b, args%ldb, args%c, args%ldc), &
                stat)
  end subroutine

  ! Triangular solve with many right-hand sides.

  recursive subroutine lblas_strsm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, &
                                   stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb
    real(c_float), intent(in) :: alpha
    real(c_float), intent(in), target :: a(ANY_SHAPE)
    real(c_float), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb)
    if (refused(args%verdict, lease, 'lblas_strsm', stat)) return
    call finish(c_strsm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        alpha, args%a, args%lda, args%b, args%ldb), stat)
  end subroutine

  recursive subroutine lblas_dtrsm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, &
                                   stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb
    real(c_double), intent(in) :: alpha
    real(c_double), intent(in), target :: a(ANY_SHAPE)
    real(c_double), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb)
    if (refused(args%verdict, lease, 'lblas_dtrsm', stat)) return
    call finish(c_dtrsm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        alpha, args%a, args%lda, args%b, args%ldb), stat)
  end subroutine

  recursive subroutine lblas_ctrsm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, &
                                   stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    complex(c_float), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb)
    if (refused(args%verdict, lease, 'lblas_ctrsm', stat)) return
    call finish(c_ctrsm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        alpha, args%a, args%lda, args%b, args%ldb), stat)
  end subroutine

  recursive subroutine lblas_ztrsm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, &
                                   stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    complex(c_double), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb)
    if (refused(args%verdict, lease, 'lblas_ztrsm', stat)) return
    call finish(c_ztrsm(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, args%n, &
                        alpha, args%a, args%lda, args%b, args%ldb), stat)
  end subroutine

  recursive subroutine lblas_strsm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                       ldb, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb
    type(lblas_sscalar), intent(in) :: alpha
    real(c_float), intent(in), target :: a(ANY_SHAPE)
    real(c_float), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb)
    if (refused(args%verdict, lease, 'lblas_strsm_dev', stat)) return
    call finish(c_strsm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, alpha, args%a, args%lda, args%b, args%ldb), stat)
  end subroutine

  recursive subroutine lblas_dtrsm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                       ldb, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb
    type(lblas_dscalar), intent(in) :: alpha
    real(c_double), intent(in), target :: a(ANY_SHAPE)
    real(c_double), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb)
    if (refused(args%verdict, lease, 'lblas_dtrsm_dev', stat)) return
    call finish(c_dtrsm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, alpha, args%a, args%lda, args%b, args%ldb), stat)
  end subroutine

  recursive subroutine lblas_ctrsm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                       ldb, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    complex(c_float), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb)
    if (refused(args%verdict, lease, 'lblas_ctrsm_dev', stat)) return
    call finish(c_ctrsm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, alpha, args%a, args%lda, args%b, args%ldb), stat)
  end subroutine

  recursive subroutine lblas_ztrsm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                       ldb, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    complex(c_double), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb)
    if (refused(args%verdict, lease, 'lblas_ztrsm_dev', stat)) return
    call finish(c_ztrsm_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                            args%n, alpha, args%a, args%lda, args%b, args%ldb), stat)
  end subroutine

  ! Triangular solve with many right-hand sides, for each member of a batch.

  recursive subroutine lblas_strsm_strided_batched(lease, side, uplo, trans, diag, m, n, alpha, a, &
      lda, stride_a, b, ldb, stride_b, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, stride_a, ldb, stride_b, count
    real(c_float), intent(in) :: alpha
    real(c_float), intent(in), target :: a(ANY_SHAPE)
    real(c_float), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm_strided_batched(args, side, uplo, trans, diag, m, n, a_view, lda, stride_a, &
                                   b_view, ldb, stride_b, count)
    if (refused(args%verdict, lease, 'lblas_strsm_strided_batched', stat)) return
    call finish(c_strsm_strided_batched(lease%handle, args%side, args%uplo, args%trans, args%diag, &
                                        args%m, args%n, alpha, args%a, args%lda, args%stride_a, &
                                        args%b, args%ldb, args%stride_b, args%count), stat)
  end subroutine

  recursive subroutine lblas_dtrsm_strided_batched(lease, side, uplo, trans, diag, m, n, alpha, a, &
      lda, stride_a, b, ldb, stride_b, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, stride_a, ldb, stride_b, count
    real(c_double), intent(in) :: alpha
    real(c_double), intent(in), target :: a(ANY_SHAPE)
    real(c_double), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm_strided_batched(args, side, uplo, trans, diag, m, n, a_view, lda, stride_a, &
                                   b_view, ldb, stride_b, count)
    if (refused(args%verdict, lease, 'lblas_dtrsm_strided_batched', stat)) return
    call finish(c_dtrsm_strided_batched(lease%handle, args%side, args%uplo, args%trans, args%diag, &
                                        args%m, args%n, alpha, args%a, args%lda, args%stride_a, &
                                        args%b, args%ldb, args%stride_b, args%count), stat)
  end subroutine

  recursive subroutine lblas_ctrsm_strided_batched(lease, side, uplo, trans, diag, m, n, alpha, a, &
      lda, stride_a, b, ldb, stride_b, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, stride_a, ldb, stride_b, count
    complex(c_float), intent(in) :: alpha
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    complex(c_float), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm_strided_batched(args, side, uplo, trans, diag, m, n, a_view, lda, stride_a, &
                                   b_view, ldb, stride_b, count)
    if (refused(args%verdict, lease, 'lblas_ctrsm_strided_batched', stat)) return
    call finish(c_ctrsm_strided_batched(lease%handle, args%side, args%uplo, args%trans, args%diag, &
                                        args%m, args%n, alpha, args%a, args%lda, args%stride_a, &
                                        args%b, args%ldb, args%stride_b, args%count), stat)
  end subroutine

  recursive subroutine lblas_ztrsm_strided_batched(lease, side, uplo, trans, diag, m, n, alpha, a, &
      lda, stride_a, b, ldb, stride_b, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, stride_a, ldb, stride_b, count
    complex(c_double), intent(in) :: alpha
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    complex(c_double), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm_strided_batched(args, side, uplo, trans, diag, m, n, a_view, lda, stride_a, &
                                   b_view, ldb, stride_b, count)
    if (refused(args%verdict, lease, 'lblas_ztrsm_strided_batched', stat)) return
    call finish(c_ztrsm_strided_batched(lease%handle, args%side, args%uplo, args%trans, args%diag, &
                                        args%m, args%n, alpha, args%a, args%lda, args%stride_a, &
                                        args%b, args%ldb, args%stride_b, args%count), stat)
  end subroutine

  recursive subroutine lblas_strsm_strided_batched_dev(lease, side, uplo, trans, diag, m, n, &
      alpha, a, lda, stride_a, b, ldb, stride_b, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, stride_a, ldb, stride_b, count
    type(lblas_sscalar), intent(in) :: alpha
    real(c_float), intent(in), target :: a(ANY_SHAPE)
    real(c_float), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm_strided_batched(args, side, uplo, trans, diag, m, n, a_view, lda, stride_a, &
                                   b_view, ldb, stride_b, count)
    if (refused(args%verdict, lease, 'lblas_strsm_strided_batched_dev', stat)) return
    call finish(c_strsm_strided_batched_dev(lease%handle, args%side, args%uplo, args%trans, &
                                            args%diag, args%m, args%n, alpha, args%a, args%lda, &
                                            args%stride_a, args%b, args%ldb, args%stride_b, &
                                            args%count), stat)
  end subroutine

  recursive subroutine lblas_dtrsm_strided_batched_dev(lease, side, uplo, trans, diag, m, n, &
      alpha, a, lda, stride_a, b, ldb, stride_b, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, stride_a, ldb, stride_b, count
    type(lblas_dscalar), intent(in) :: alpha
    real(c_double), intent(in), target :: a(ANY_SHAPE)
    real(c_double), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm_strided_batched(args, side, uplo, trans, diag, m, n, a_view, lda, stride_a, &
                                   b_view, ldb, stride_b, count)
    if (refused(args%verdict, lease, 'lblas_dtrsm_strided_batched_dev', stat)) return
    call finish(c_dtrsm_strided_batched_dev(lease%handle, args%side, args%uplo, args%trans, &
                                            args%diag, args%m, args%n, alpha, args%a, args%lda, &
                                            args%stride_a, args%b, args%ldb, args%stride_b, &
                                            args%count), stat)
  end subroutine

  recursive subroutine lblas_ctrsm_strided_batched_dev(lease, side, uplo, trans, diag, m, n, &
      alpha, a, lda, stride_a, b, ldb, stride_b, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, stride_a, ldb, stride_b, count
    type(lblas_cscalar), intent(in) :: alpha
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    complex(c_float), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm_strided_batched(args, side, uplo, trans, diag, m, n, a_view, lda, stride_a, &
                                   b_view, ldb, stride_b, count)
    if (refused(args%verdict, lease, 'lblas_ctrsm_strided_batched_dev', stat)) return
    call finish(c_ctrsm_strided_batched_dev(lease%handle, args%side, args%uplo, args%trans, &
                                            args%diag, args%m, args%n, alpha, args%a, args%lda, &
                                            args%stride_a, args%b, args%ldb, args%stride_b, &
                                            args%count), stat)
  end subroutine

  recursive subroutine lblas_ztrsm_strided_batched_dev(lease, side, uplo, trans, diag, m, n, &
      alpha, a, lda, stride_a, b, ldb, stride_b, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, stride_a, ldb, stride_b, count
    type(lblas_zscalar), intent(in) :: alpha
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    complex(c_double), intent(inout), target :: b(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call take_trsm_strided_batched(args, side, uplo, trans, diag, m, n, a_view, lda, stride_a, &
                                   b_view, ldb, stride_b, count)
    if (refused(args%verdict, lease, 'lblas_ztrsm_strided_batched_dev', stat)) return
    call finish(c_ztrsm_strided_batched_dev(lease%handle, args%side, args%uplo, args%trans, &
                                            args%diag, args%m, args%n, alpha, args%a, args%lda, &
                                            args%stride_a, args%b, args%ldb, args%stride_b, &
                                            args%count), stat)
  end subroutine

  ! Triangular solve with many right-hand sides, for each member of a batch.

  recursive subroutine lblas_strsm_batched(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                           ldb, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, count
    real(c_float), intent(in) :: alpha
    type(c_ptr), intent(in), target :: a(:), b(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call take_trsm_batched(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, count)
    if (refused(args%verdict, lease, 'lblas_strsm_batched', stat)) return
    call finish(c_strsm_batched(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                                args%n, alpha, args%a, args%lda, args%b, args%ldb, args%count), &
                stat)
  end subroutine

  recursive subroutine lblas_dtrsm_batched(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                           ldb, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, count
    real(c_double), intent(in) :: alpha
    type(c_ptr), intent(in), target :: a(:), b(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call take_trsm_batched(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, count)
    if (refused(args%verdict, lease, 'lblas_dtrsm_batched', stat)) return
    call finish(c_dtrsm_batched(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                                args%n, alpha, args%a, args%lda, args%b, args%ldb, args%count), &
                stat)
  end subroutine

  recursive subroutine lblas_ctrsm_batched(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                           ldb, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, count
    complex(c_float), intent(in) :: alpha
    type(c_ptr), intent(in), target :: a(:), b(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call take_trsm_batched(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, count)
    if (refused(args%verdict, lease, 'lblas_ctrsm_batched', stat)) return
    call finish(c_ctrsm_batched(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                                args%n, alpha, args%a, args%lda, args%b, args%ldb, args%count), &
                stat)
  end subroutine

  recursive subroutine lblas_ztrsm_batched(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                           ldb, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, count
    complex(c_double), intent(in) :: alpha
    type(c_ptr), intent(in), target :: a(:), b(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call take_trsm_batched(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, count)
    if (refused(args%verdict, lease, 'lblas_ztrsm_batched', stat)) return
    call finish(c_ztrsm_batched(lease%handle, args%side, args%uplo, args%trans, args%diag, args%m, &
                                args%n, alpha, args%a, args%lda, args%b, args%ldb, args%count), &
                stat)
  end subroutine

  recursive subroutine lblas_strsm_batched_dev(lease, side, uplo, trans, diag, m, n, alpha, a, &
                                               lda, b, ldb, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, count
    type(lblas_sscalar), intent(in) :: alpha
    type(c_ptr), intent(in), target :: a(:), b(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call take_trsm_batched(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, count)
    if (refused(args%verdict, lease, 'lblas_strsm_batched_dev', stat)) return
    call finish(c_strsm_batched_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, &
                                    args%m, args%n, alpha, args%a, args%lda, args%b, args%ldb, &
                                    args%count), stat)
  end subroutine

  recursive subroutine lblas_dtrsm_batched_dev(lease, side, uplo, trans, diag, m, n, alpha, a, &
                                               lda, b, ldb, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, count
    type(lblas_dscalar), intent(in) :: alpha
    type(c_ptr), intent(in), target :: a(:), b(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call take_trsm_batched(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, count)
    if (refused(args%verdict, lease, 'lblas_dtrsm_batched_dev', stat)) return
    call finish(c_dtrsm_batched_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, &
                                    args%m, args%n, alpha, args%a, args%lda, args%b, args%ldb, &
                                    args%count), stat)
  end subroutine

  recursive subroutine lblas_ctrsm_batched_dev(lease, side, uplo, trans, diag, m, n, alpha, a, &
                                               lda, b, ldb, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, count
    type(lblas_cscalar), intent(in) :: alpha
    type(c_ptr), intent(in), target :: a(:), b(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call take_trsm_batched(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, count)
    if (refused(args%verdict, lease, 'lblas_ctrsm_batched_dev', stat)) return
    call finish(c_ctrsm_batched_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, &
                                    args%m, args%n, alpha, args%a, args%lda, args%b, args%ldb, &
                                    args%count), stat)
  end subroutine

  recursive subroutine lblas_ztrsm_batched_dev(lease, side, uplo, trans, diag, m, n, alpha, a, &
                                               lda, b, ldb, count, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side, uplo, trans, diag
    class(*), intent(in) :: m, n, lda, ldb, count
    type(lblas_zscalar), intent(in) :: alpha
    type(c_ptr), intent(in), target :: a(:), b(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view
    call view_array(a_view, a)
    call view_array(b_view, b)
    call take_trsm_batched(args, side, uplo, trans, diag, m, n, a_view, lda, b_view, ldb, count)
    if (refused(args%verdict, lease, 'lblas_ztrsm_batched_dev', stat)) return
    call finish(c_ztrsm_batched_dev(lease%handle, args%side, args%uplo, args%trans, args%diag, &
                                    args%m, args%n, alpha, args%a, args%lda, args%b, args%ldb, &
                                    args%count), stat)
  end subroutine

  ! Matrix sum and transposition.

  recursive subroutine lblas_sgeam(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
                                   ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, lda, ldb, ldc
    real(c_float), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_geam(args, transa, transb, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_sgeam', stat)) return
    call finish(c_sgeam(lease%handle, args%transa, args%transb, args%m, args%n, alpha, args%a, &
                        args%lda, beta, args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_dgeam(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
                                   ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, lda, ldb, ldc
    real(c_double), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_geam(args, transa, transb, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_dgeam', stat)) return
    call finish(c_dgeam(lease%handle, args%transa, args%transb, args%m, args%n, alpha, args%a, &
                        args%lda, beta, args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_cgeam(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
                                   ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, lda, ldb, ldc
    complex(c_float), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_geam(args, transa, transb, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_cgeam', stat)) return
    call finish(c_cgeam(lease%handle, args%transa, args%transb, args%m, args%n, alpha, args%a, &
                        args%lda, beta, args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zgeam(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
                                   ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, lda, ldb, ldc
    complex(c_double), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_geam(args, transa, transb, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zgeam', stat)) return
    call finish(c_zgeam(lease%handle, args%transa, args%transb, args%m, args%n, alpha, args%a, &
                        args%lda, beta, args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_sgeam_dev(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
                                       c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, lda, ldb, ldc
    type(lblas_sscalar), intent(in) :: alpha, beta
    real(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_geam(args, transa, transb, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_sgeam_dev', stat)) return
    call finish(c_sgeam_dev(lease%handle, args%transa, args%transb, args%m, args%n, alpha, args%a, &
                            args%lda, beta, args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_dgeam_dev(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
                                       c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, lda, ldb, ldc
    type(lblas_dscalar), intent(in) :: alpha, beta
    real(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_geam(args, transa, transb, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_dgeam_dev', stat)) return
    call finish(c_dgeam_dev(lease%handle, args%transa, args%transb, args%m, args%n, alpha, args%a, &
                            args%lda, beta, args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_cgeam_dev(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
                                       c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, lda, ldb, ldc
    type(lblas_cscalar), intent(in) :: alpha, beta
    complex(c_float), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_geam(args, transa, transb, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_cgeam_dev', stat)) return
    call finish(c_cgeam_dev(lease%handle, args%transa, args%transb, args%m, args%n, alpha, args%a, &
                            args%lda, beta, args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zgeam_dev(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
                                       c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: transa, transb
    class(*), intent(in) :: m, n, lda, ldb, ldc
    type(lblas_zscalar), intent(in) :: alpha, beta
    complex(c_double), intent(in), target :: a(ANY_SHAPE), b(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, b_view, c_view
    call view_any(a_view, a)
    call view_any(b_view, b)
    call view_any(c_view, c)
    call take_geam(args, transa, transb, m, n, a_view, lda, b_view, ldb, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zgeam_dev', stat)) return
    call finish(c_zgeam_dev(lease%handle, args%transa, args%transb, args%m, args%n, alpha, args%a, &
                            args%lda, beta, args%b, args%ldb, args%c, args%ldc), stat)
  end subroutine

  ! Scaling of rows or columns.

  recursive subroutine lblas_sdgmm(lease, side, m, n, a, lda, x, incx, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side
    class(*), intent(in) :: m, n, lda, incx, ldc
    real(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, c_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(c_view, c)
    call take_dgmm(args, side, m, n, a_view, lda, x_view, incx, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_sdgmm', stat)) return
    call finish(c_sdgmm(lease%handle, args%side, args%m, args%n, args%a, args%lda, args%x, &
                        args%incx, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_ddgmm(lease, side, m, n, a, lda, x, incx, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side
    class(*), intent(in) :: m, n, lda, incx, ldc
    real(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    real(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, c_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(c_view, c)
    call take_dgmm(args, side, m, n, a_view, lda, x_view, incx, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_ddgmm', stat)) return
    call finish(c_ddgmm(lease%handle, args%side, args%m, args%n, args%a, args%lda, args%x, &
                        args%incx, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_cdgmm(lease, side, m, n, a, lda, x, incx, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side
    class(*), intent(in) :: m, n, lda, incx, ldc
    complex(c_float), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_float), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, c_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(c_view, c)
    call take_dgmm(args, side, m, n, a_view, lda, x_view, incx, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_cdgmm', stat)) return
    call finish(c_cdgmm(lease%handle, args%side, args%m, args%n, args%a, args%lda, args%x, &
                        args%incx, args%c, args%ldc), stat)
  end subroutine

  recursive subroutine lblas_zdgmm(lease, side, m, n, a, lda, x, incx, c, ldc, stat)
    type(lblas_lease), intent(in) :: lease
    character(*), intent(in) :: side
    class(*), intent(in) :: m, n, lda, incx, ldc
    complex(c_double), intent(in), target :: a(ANY_SHAPE), x(ANY_SHAPE)
    complex(c_double), intent(inout), target :: c(ANY_SHAPE)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    type(array_view) :: a_view, x_view, c_view
    call view_any(a_view, a)
    call view_any(x_view, x)
    call view_any(c_view, c)
    call take_dgmm(args, side, m, n, a_view, lda, x_view, incx, c_view, ldc)
    if (refused(args%verdict, lease, 'lblas_zdgmm', stat)) return
    call finish(c_zdgmm(lease%handle, args%side, args%m, args%n, args%a, args%lda, args%x, &
                        args%incx, args%c, args%ldc), stat)
  end subroutine

  ! General matrix product, for each problem of a list.

  recursive subroutine lblas_sgemm_grouped(lease, count, problems, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: count
    type(lblas_sgemm_problem), intent(in) :: problems(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_list(args, count, size(problems, kind=c_int64_t))
    if (refused(args%verdict, lease, 'lblas_sgemm_grouped', stat)) return
    call finish(c_sgemm_grouped(lease%handle, args%count, problems), stat)
  end subroutine

  recursive subroutine lblas_dgemm_grouped(lease, count, problems, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: count
    type(lblas_dgemm_problem), intent(in) :: problems(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_list(args, count, size(problems, kind=c_int64_t))
    if (refused(args%verdict, lease, 'lblas_dgemm_grouped', stat)) return
    call finish(c_dgemm_grouped(lease%handle, args%count, problems), stat)
  end subroutine

  recursive subroutine lblas_cgemm_grouped(lease, count, problems, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: count
    type(lblas_cgemm_problem), intent(in) :: problems(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_list(args, count, size(problems, kind=c_int64_t))
    if (refused(args%verdict, lease, 'lblas_cgemm_grouped', stat)) return
    call finish(c_cgemm_grouped(lease%handle, args%count, problems), stat)
  end subroutine

  recursive subroutine lblas_zgemm_grouped(lease, count, problems, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: count
    type(lblas_zgemm_problem), intent(in) :: problems(:)
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_list(args, count, size(problems, kind=c_int64_t))
    if (refused(args%verdict, lease, 'lblas_zgemm_grouped', stat)) return
    call finish(c_zgemm_grouped(lease%handle, args%count, problems), stat)
  end subroutine

  recursive subroutine lblas_sgemm_grouped_prepare(lease, count, problems, plan, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: count
    type(lblas_sgemm_problem), intent(in) :: problems(:)
    type(lblas_plan), intent(out) :: plan
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_list(args, count, size(problems, kind=c_int64_t))
    if (refused(args%verdict, lease, 'lblas_sgemm_grouped_prepare', stat)) return
    call finish(c_sgemm_grouped_prepare(lease%handle, args%count, problems, plan%handle), stat)
  end subroutine

  recursive subroutine lblas_dgemm_grouped_prepare(lease, count, problems, plan, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: count
    type(lblas_dgemm_problem), intent(in) :: problems(:)
    type(lblas_plan), intent(out) :: plan
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_list(args, count, size(problems, kind=c_int64_t))
    if (refused(args%verdict, lease, 'lblas_dgemm_grouped_prepare', stat)) return
    call finish(c_dgemm_grouped_prepare(lease%handle, args%count, problems, plan%handle), stat)
  end subroutine

  recursive subroutine lblas_cgemm_grouped_prepare(lease, count, problems, plan, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: count
    type(lblas_cgemm_problem), intent(in) :: problems(:)
    type(lblas_plan), intent(out) :: plan
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_list(args, count, size(problems, kind=c_int64_t))
    if (refused(args%verdict, lease, 'lblas_cgemm_grouped_prepare', stat)) return
    call finish(c_cgemm_grouped_prepare(lease%handle, args%count, problems, plan%handle), stat)
  end subroutine

  recursive subroutine lblas_zgemm_grouped_prepare(lease, count, problems, plan, stat)
    type(lblas_lease), intent(in) :: lease
    class(*), intent(in) :: count
    type(lblas_zgemm_problem), intent(in) :: problems(:)
    type(lblas_plan), intent(out) :: plan
    integer(c_int), intent(out), optional :: stat
    type(c_arguments) :: args
    call take_list(args, count, size(problems, kind=c_int64_t))
    if (refused(args%verdict, lease, 'lblas_zgemm_grouped_prepare', stat)) return
    call finish(c_zgemm_grouped_prepare(lease%handle, args%count, problems, plan%handle), stat)
  end subroutine
end module
