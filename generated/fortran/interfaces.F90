! Generated from codegen/blas.yaml by `make regen`. Do not edit.

! The C functions of routines.h and batches.h.
module leaseblas_interfaces
  use, intrinsic :: iso_c_binding
  use leaseblas_structures
  implicit none

  interface
    integer(c_int) function c_isamax(lease, n, x, incx, result) bind(C, name='lblas_isamax')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_idamax(lease, n, x, incx, result) bind(C, name='lblas_idamax')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_icamax(lease, n, x, incx, result) bind(C, name='lblas_icamax')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_izamax(lease, n, x, incx, result) bind(C, name='lblas_izamax')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_isamax_dev(lease, n, x, incx, result) bind(C, name='lblas_isamax_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_idamax_dev(lease, n, x, incx, result) bind(C, name='lblas_idamax_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_icamax_dev(lease, n, x, incx, result) bind(C, name='lblas_icamax_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_izamax_dev(lease, n, x, incx, result) bind(C, name='lblas_izamax_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_isamin(lease, n, x, incx, result) bind(C, name='lblas_isamin')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_idamin(lease, n, x, incx, result) bind(C, name='lblas_idamin')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_icamin(lease, n, x, incx, result) bind(C, name='lblas_icamin')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_izamin(lease, n, x, incx, result) bind(C, name='lblas_izamin')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_isamin_dev(lease, n, x, incx, result) bind(C, name='lblas_isamin_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_idamin_dev(lease, n, x, incx, result) bind(C, name='lblas_idamin_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_icamin_dev(lease, n, x, incx, result) bind(C, name='lblas_icamin_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_izamin_dev(lease, n, x, incx, result) bind(C, name='lblas_izamin_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      integer(c_int64_t), intent(inout) :: result
    end function

    integer(c_int) function c_sasum(lease, n, x, incx, result) bind(C, name='lblas_sasum')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_dasum(lease, n, x, incx, result) bind(C, name='lblas_dasum')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_scasum(lease, n, x, incx, result) bind(C, name='lblas_scasum')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_dzasum(lease, n, x, incx, result) bind(C, name='lblas_dzasum')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_sasum_dev(lease, n, x, incx, result) bind(C, name='lblas_sasum_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_dasum_dev(lease, n, x, incx, result) bind(C, name='lblas_dasum_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_scasum_dev(lease, n, x, incx, result) bind(C, name='lblas_scasum_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_dzasum_dev(lease, n, x, incx, result) bind(C, name='lblas_dzasum_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_saxpy(lease, n, alpha, x, incx, y, incy) bind(C, name='lblas_saxpy')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_float), value :: alpha
    end function

    integer(c_int) function c_daxpy(lease, n, alpha, x, incx, y, incy) bind(C, name='lblas_daxpy')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_double), value :: alpha
    end function

    integer(c_int) function c_caxpy(lease, n, alpha, x, incx, y, incy) bind(C, name='lblas_caxpy')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      complex(c_float), value :: alpha
    end function

    integer(c_int) function c_zaxpy(lease, n, alpha, x, incx, y, incy) bind(C, name='lblas_zaxpy')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      complex(c_double), value :: alpha
    end function

    integer(c_int) function c_saxpy_dev(lease, n, alpha, x, incx, y, incy) &
        bind(C, name='lblas_saxpy_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_sscalar), value :: alpha
    end function

    integer(c_int) function c_daxpy_dev(lease, n, alpha, x, incx, y, incy) &
        bind(C, name='lblas_daxpy_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_dscalar), value :: alpha
    end function

    integer(c_int) function c_caxpy_dev(lease, n, alpha, x, incx, y, incy) &
        bind(C, name='lblas_caxpy_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_cscalar), value :: alpha
    end function

    integer(c_int) function c_zaxpy_dev(lease, n, alpha, x, incx, y, incy) &
        bind(C, name='lblas_zaxpy_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_zscalar), value :: alpha
    end function

    integer(c_int) function c_scopy(lease, n, x, incx, y, incy) bind(C, name='lblas_scopy')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
    end function

    integer(c_int) function c_dcopy(lease, n, x, incx, y, incy) bind(C, name='lblas_dcopy')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
    end function

    integer(c_int) function c_ccopy(lease, n, x, incx, y, incy) bind(C, name='lblas_ccopy')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
    end function

    integer(c_int) function c_zcopy(lease, n, x, incx, y, incy) bind(C, name='lblas_zcopy')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
    end function

    integer(c_int) function c_sdot(lease, n, x, incx, y, incy, result) bind(C, name='lblas_sdot')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_ddot(lease, n, x, incx, y, incy, result) bind(C, name='lblas_ddot')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_sdot_dev(lease, n, x, incx, y, incy, result) &
        bind(C, name='lblas_sdot_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_ddot_dev(lease, n, x, incx, y, incy, result) &
        bind(C, name='lblas_ddot_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_cdotu(lease, n, x, incx, y, incy, result) bind(C, name='lblas_cdotu')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      complex(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_zdotu(lease, n, x, incx, y, incy, result) bind(C, name='lblas_zdotu')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      complex(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_cdotu_dev(lease, n, x, incx, y, incy, result) &
        bind(C, name='lblas_cdotu_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      complex(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_zdotu_dev(lease, n, x, incx, y, incy, result) &
        bind(C, name='lblas_zdotu_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      complex(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_cdotc(lease, n, x, incx, y, incy, result) bind(C, name='lblas_cdotc')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      complex(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_zdotc(lease, n, x, incx, y, incy, result) bind(C, name='lblas_zdotc')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      complex(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_cdotc_dev(lease, n, x, incx, y, incy, result) &
        bind(C, name='lblas_cdotc_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      complex(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_zdotc_dev(lease, n, x, incx, y, incy, result) &
        bind(C, name='lblas_zdotc_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      complex(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_snrm2(lease, n, x, incx, result) bind(C, name='lblas_snrm2')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_dnrm2(lease, n, x, incx, result) bind(C, name='lblas_dnrm2')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_scnrm2(lease, n, x, incx, result) bind(C, name='lblas_scnrm2')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_dznrm2(lease, n, x, incx, result) bind(C, name='lblas_dznrm2')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_snrm2_dev(lease, n, x, incx, result) bind(C, name='lblas_snrm2_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_dnrm2_dev(lease, n, x, incx, result) bind(C, name='lblas_dnrm2_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_scnrm2_dev(lease, n, x, incx, result) bind(C, name='lblas_scnrm2_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_dznrm2_dev(lease, n, x, incx, result) bind(C, name='lblas_dznrm2_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_srot(lease, n, x, incx, y, incy, c, s) bind(C, name='lblas_srot')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_float), value :: c, s
    end function

    integer(c_int) function c_drot(lease, n, x, incx, y, incy, c, s) bind(C, name='lblas_drot')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_double), value :: c, s
    end function

    integer(c_int) function c_crot(lease, n, x, incx, y, incy, c, s) bind(C, name='lblas_crot')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_float), value :: c
      complex(c_float), value :: s
    end function

    integer(c_int) function c_zrot(lease, n, x, incx, y, incy, c, s) bind(C, name='lblas_zrot')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_double), value :: c
      complex(c_double), value :: s
    end function

    integer(c_int) function c_srot_dev(lease, n, x, incx, y, incy, c, s) &
        bind(C, name='lblas_srot_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_sscalar), value :: c, s
    end function

    integer(c_int) function c_drot_dev(lease, n, x, incx, y, incy, c, s) &
        bind(C, name='lblas_drot_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_dscalar), value :: c, s
    end function

    integer(c_int) function c_crot_dev(lease, n, x, incx, y, incy, c, s) &
        bind(C, name='lblas_crot_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_sscalar), value :: c
      type(lblas_cscalar), value :: s
    end function

    integer(c_int) function c_zrot_dev(lease, n, x, incx, y, incy, c, s) &
        bind(C, name='lblas_zrot_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_dscalar), value :: c
      type(lblas_zscalar), value :: s
    end function

    integer(c_int) function c_csrot(lease, n, x, incx, y, incy, c, s) bind(C, name='lblas_csrot')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_float), value :: c, s
    end function

    integer(c_int) function c_zdrot(lease, n, x, incx, y, incy, c, s) bind(C, name='lblas_zdrot')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_double), value :: c, s
    end function

    integer(c_int) function c_csrot_dev(lease, n, x, incx, y, incy, c, s) &
        bind(C, name='lblas_csrot_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_sscalar), value :: c, s
    end function

    integer(c_int) function c_zdrot_dev(lease, n, x, incx, y, incy, c, s) &
        bind(C, name='lblas_zdrot_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_dscalar), value :: c, s
    end function

    integer(c_int) function c_srotg(lease, a, b, c, s) bind(C, name='lblas_srotg')
      import
      type(c_ptr), value :: lease
      real(c_float), intent(inout) :: a, b, c, s
    end function

    integer(c_int) function c_drotg(lease, a, b, c, s) bind(C, name='lblas_drotg')
      import
      type(c_ptr), value :: lease
      real(c_double), intent(inout) :: a, b, c, s
    end function

    integer(c_int) function c_crotg(lease, a, b, c, s) bind(C, name='lblas_crotg')
      import
      type(c_ptr), value :: lease
      complex(c_float), intent(inout) :: a, b, s
      real(c_float), intent(inout) :: c
    end function

    integer(c_int) function c_zrotg(lease, a, b, c, s) bind(C, name='lblas_zrotg')
      import
      type(c_ptr), value :: lease
      complex(c_double), intent(inout) :: a, b, s
      real(c_double), intent(inout) :: c
    end function

    integer(c_int) function c_srotg_dev(lease, a, b, c, s) bind(C, name='lblas_srotg_dev')
      import
      type(c_ptr), value :: lease
      real(c_float), intent(inout) :: a, b, c, s
    end function

    integer(c_int) function c_drotg_dev(lease, a, b, c, s) bind(C, name='lblas_drotg_dev')
      import
      type(c_ptr), value :: lease
      real(c_double), intent(inout) :: a, b, c, s
    end function

    integer(c_int) function c_crotg_dev(lease, a, b, c, s) bind(C, name='lblas_crotg_dev')
      import
      type(c_ptr), value :: lease
      complex(c_float), intent(inout) :: a, b, s
      real(c_float), intent(inout) :: c
    end function

    integer(c_int) function c_zrotg_dev(lease, a, b, c, s) bind(C, name='lblas_zrotg_dev')
      import
      type(c_ptr), value :: lease
      complex(c_double), intent(inout) :: a, b, s
      real(c_double), intent(inout) :: c
    end function

    integer(c_int) function c_srotm(lease, n, x, incx, y, incy, param) bind(C, name='lblas_srotm')
      import
      type(c_ptr), value :: lease, x, y, param
      integer(c_int64_t), value :: n, incx, incy
    end function

    integer(c_int) function c_drotm(lease, n, x, incx, y, incy, param) bind(C, name='lblas_drotm')
      import
      type(c_ptr), value :: lease, x, y, param
      integer(c_int64_t), value :: n, incx, incy
    end function

    integer(c_int) function c_srotm_dev(lease, n, x, incx, y, incy, param) &
        bind(C, name='lblas_srotm_dev')
      import
      type(c_ptr), value :: lease, x, y, param
      integer(c_int64_t), value :: n, incx, incy
    end function

    integer(c_int) function c_drotm_dev(lease, n, x, incx, y, incy, param) &
        bind(C, name='lblas_drotm_dev')
      import
      type(c_ptr), value :: lease, x, y, param
      integer(c_int64_t), value :: n, incx, incy
    end function

    integer(c_int) function c_srotmg(lease, d1, d2, x1, y1, param) bind(C, name='lblas_srotmg')
      import
      type(c_ptr), value :: lease, param
      real(c_float), intent(inout) :: d1, d2, x1
      real(c_float), intent(in) :: y1
    end function

    integer(c_int) function c_drotmg(lease, d1, d2, x1, y1, param) bind(C, name='lblas_drotmg')
      import
      type(c_ptr), value :: lease, param
      real(c_double), intent(inout) :: d1, d2, x1
      real(c_double), intent(in) :: y1
    end function

    integer(c_int) function c_srotmg_dev(lease, d1, d2, x1, y1, param) &
        bind(C, name='lblas_srotmg_dev')
      import
      type(c_ptr), value :: lease, param
      real(c_float), intent(inout) :: d1, d2, x1
      real(c_float), intent(in) :: y1
    end function

    integer(c_int) function c_drotmg_dev(lease, d1, d2, x1, y1, param) &
        bind(C, name='lblas_drotmg_dev')
      import
      type(c_ptr), value :: lease, param
      real(c_double), intent(inout) :: d1, d2, x1
      real(c_double), intent(in) :: y1
    end function

    integer(c_int) function c_sscal(lease, n, alpha, x, incx) bind(C, name='lblas_sscal')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_float), value :: alpha
    end function

    integer(c_int) function c_dscal(lease, n, alpha, x, incx) bind(C, name='lblas_dscal')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_double), value :: alpha
    end function

    integer(c_int) function c_cscal(lease, n, alpha, x, incx) bind(C, name='lblas_cscal')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      complex(c_float), value :: alpha
    end function

    integer(c_int) function c_zscal(lease, n, alpha, x, incx) bind(C, name='lblas_zscal')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      complex(c_double), value :: alpha
    end function

    integer(c_int) function c_sscal_dev(lease, n, alpha, x, incx) bind(C, name='lblas_sscal_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      type(lblas_sscalar), value :: alpha
    end function

    integer(c_int) function c_dscal_dev(lease, n, alpha, x, incx) bind(C, name='lblas_dscal_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      type(lblas_dscalar), value :: alpha
    end function

    integer(c_int) function c_cscal_dev(lease, n, alpha, x, incx) bind(C, name='lblas_cscal_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      type(lblas_cscalar), value :: alpha
    end function

    integer(c_int) function c_zscal_dev(lease, n, alpha, x, incx) bind(C, name='lblas_zscal_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      type(lblas_zscalar), value :: alpha
    end function

    integer(c_int) function c_csscal(lease, n, alpha, x, incx) bind(C, name='lblas_csscal')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_float), value :: alpha
    end function

    integer(c_int) function c_zdscal(lease, n, alpha, x, incx) bind(C, name='lblas_zdscal')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_double), value :: alpha
    end function

    integer(c_int) function c_csscal_dev(lease, n, alpha, x, incx) bind(C, name='lblas_csscal_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      type(lblas_sscalar), value :: alpha
    end function

    integer(c_int) function c_zdscal_dev(lease, n, alpha, x, incx) bind(C, name='lblas_zdscal_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      type(lblas_dscalar), value :: alpha
    end function

    integer(c_int) function c_sswap(lease, n, x, incx, y, incy) bind(C, name='lblas_sswap')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
    end function

    integer(c_int) function c_dswap(lease, n, x, incx, y, incy) bind(C, name='lblas_dswap')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
    end function

    integer(c_int) function c_cswap(lease, n, x, incx, y, incy) bind(C, name='lblas_cswap')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
    end function

    integer(c_int) function c_zswap(lease, n, x, incx, y, incy) bind(C, name='lblas_zswap')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
    end function

    integer(c_int) function c_saxpby(lease, n, alpha, x, incx, beta, y, incy) &
        bind(C, name='lblas_saxpby')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_daxpby(lease, n, alpha, x, incx, beta, y, incy) &
        bind(C, name='lblas_daxpby')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_caxpby(lease, n, alpha, x, incx, beta, y, incy) &
        bind(C, name='lblas_caxpby')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zaxpby(lease, n, alpha, x, incx, beta, y, incy) &
        bind(C, name='lblas_zaxpby')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_saxpby_dev(lease, n, alpha, x, incx, beta, y, incy) &
        bind(C, name='lblas_saxpby_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_daxpby_dev(lease, n, alpha, x, incx, beta, y, incy) &
        bind(C, name='lblas_daxpby_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_caxpby_dev(lease, n, alpha, x, incx, beta, y, incy) &
        bind(C, name='lblas_caxpby_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zaxpby_dev(lease, n, alpha, x, incx, beta, y, incy) &
        bind(C, name='lblas_zaxpby_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_shadamard(lease, n, alpha, x, incx, y, incy, beta, z, incz) &
        bind(C, name='lblas_shadamard')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dhadamard(lease, n, alpha, x, incx, y, incy, beta, z, incz) &
        bind(C, name='lblas_dhadamard')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_chadamard(lease, n, alpha, x, incx, y, incy, beta, z, incz) &
        bind(C, name='lblas_chadamard')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zhadamard(lease, n, alpha, x, incx, y, incy, beta, z, incz) &
        bind(C, name='lblas_zhadamard')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_shadamard_dev(lease, n, alpha, x, incx, y, incy, beta, z, incz) &
        bind(C, name='lblas_shadamard_dev')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dhadamard_dev(lease, n, alpha, x, incx, y, incy, beta, z, incz) &
        bind(C, name='lblas_dhadamard_dev')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_chadamard_dev(lease, n, alpha, x, incx, y, incy, beta, z, incz) &
        bind(C, name='lblas_chadamard_dev')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zhadamard_dev(lease, n, alpha, x, incx, y, incy, beta, z, incz) &
        bind(C, name='lblas_zhadamard_dev')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_saxpy_dot(lease, n, alpha, x, incx, y, incy, z, incz, result) &
        bind(C, name='lblas_saxpy_dot')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      real(c_float), value :: alpha
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_daxpy_dot(lease, n, alpha, x, incx, y, incy, z, incz, result) &
        bind(C, name='lblas_daxpy_dot')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      real(c_double), value :: alpha
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_caxpy_dotc(lease, n, alpha, x, incx, y, incy, z, incz, result) &
        bind(C, name='lblas_caxpy_dotc')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      complex(c_float), value :: alpha
      complex(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_zaxpy_dotc(lease, n, alpha, x, incx, y, incy, z, incz, result) &
        bind(C, name='lblas_zaxpy_dotc')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      complex(c_double), value :: alpha
      complex(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_saxpy_dot_dev(lease, n, alpha, x, incx, y, incy, z, incz, result) &
        bind(C, name='lblas_saxpy_dot_dev')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      type(lblas_sscalar), value :: alpha
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_daxpy_dot_dev(lease, n, alpha, x, incx, y, incy, z, incz, result) &
        bind(C, name='lblas_daxpy_dot_dev')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      type(lblas_dscalar), value :: alpha
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_caxpy_dotc_dev(lease, n, alpha, x, incx, y, incy, z, incz, result) &
        bind(C, name='lblas_caxpy_dotc_dev')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      type(lblas_cscalar), value :: alpha
      complex(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_zaxpy_dotc_dev(lease, n, alpha, x, incx, y, incy, z, incz, result) &
        bind(C, name='lblas_zaxpy_dotc_dev')
      import
      type(c_ptr), value :: lease, x, y, z
      integer(c_int64_t), value :: n, incx, incy, incz
      type(lblas_zscalar), value :: alpha
      complex(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_saxpy_nrm2(lease, n, alpha, x, incx, y, incy, result) &
        bind(C, name='lblas_saxpy_nrm2')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_float), value :: alpha
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_daxpy_nrm2(lease, n, alpha, x, incx, y, incy, result) &
        bind(C, name='lblas_daxpy_nrm2')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      real(c_double), value :: alpha
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_caxpy_nrm2(lease, n, alpha, x, incx, y, incy, result) &
        bind(C, name='lblas_caxpy_nrm2')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      complex(c_float), value :: alpha
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_zaxpy_nrm2(lease, n, alpha, x, incx, y, incy, result) &
        bind(C, name='lblas_zaxpy_nrm2')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      complex(c_double), value :: alpha
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_saxpy_nrm2_dev(lease, n, alpha, x, incx, y, incy, result) &
        bind(C, name='lblas_saxpy_nrm2_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_sscalar), value :: alpha
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_daxpy_nrm2_dev(lease, n, alpha, x, incx, y, incy, result) &
        bind(C, name='lblas_daxpy_nrm2_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_dscalar), value :: alpha
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_caxpy_nrm2_dev(lease, n, alpha, x, incx, y, incy, result) &
        bind(C, name='lblas_caxpy_nrm2_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_cscalar), value :: alpha
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_zaxpy_nrm2_dev(lease, n, alpha, x, incx, y, incy, result) &
        bind(C, name='lblas_zaxpy_nrm2_dev')
      import
      type(c_ptr), value :: lease, x, y
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_zscalar), value :: alpha
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_saxpy2_dot(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, z, &
                                         incz, result) bind(C, name='lblas_saxpy2_dot')
      import
      type(c_ptr), value :: lease, p, x, q, r, z
      integer(c_int64_t), value :: n, incp, incx, incq, incr, incz
      real(c_float), value :: alpha
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_daxpy2_dot(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, z, &
                                         incz, result) bind(C, name='lblas_daxpy2_dot')
      import
      type(c_ptr), value :: lease, p, x, q, r, z
      integer(c_int64_t), value :: n, incp, incx, incq, incr, incz
      real(c_double), value :: alpha
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_caxpy2_dotc(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, z, &
                                          incz, result) bind(C, name='lblas_caxpy2_dotc')
      import
      type(c_ptr), value :: lease, p, x, q, r, z
      integer(c_int64_t), value :: n, incp, incx, incq, incr, incz
      complex(c_float), value :: alpha
      complex(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_zaxpy2_dotc(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, z, &
                                          incz, result) bind(C, name='lblas_zaxpy2_dotc')
      import
      type(c_ptr), value :: lease, p, x, q, r, z
      integer(c_int64_t), value :: n, incp, incx, incq, incr, incz
      complex(c_double), value :: alpha
      complex(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_saxpy2_dot_dev(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, &
                                             z, incz, result) bind(C, name='lblas_saxpy2_dot_dev')
      import
      type(c_ptr), value :: lease, p, x, q, r, z
      integer(c_int64_t), value :: n, incp, incx, incq, incr, incz
      type(lblas_sscalar), value :: alpha
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_daxpy2_dot_dev(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, &
                                             z, incz, result) bind(C, name='lblas_daxpy2_dot_dev')
      import
      type(c_ptr), value :: lease, p, x, q, r, z
      integer(c_int64_t), value :: n, incp, incx, incq, incr, incz
      type(lblas_dscalar), value :: alpha
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_caxpy2_dotc_dev(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, &
                                              z, incz, result) bind(C, name='lblas_caxpy2_dotc_dev')
      import
      type(c_ptr), value :: lease, p, x, q, r, z
      integer(c_int64_t), value :: n, incp, incx, incq, incr, incz
      type(lblas_cscalar), value :: alpha
      complex(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_zaxpy2_dotc_dev(lease, n, alpha, p, incp, x, incx, q, incq, r, incr, &
                                              z, incz, result) bind(C, name='lblas_zaxpy2_dotc_dev')
      import
      type(c_ptr), value :: lease, p, x, q, r, z
      integer(c_int64_t), value :: n, incp, incx, incq, incr, incz
      type(lblas_zscalar), value :: alpha
      complex(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_snormalize(lease, n, x, incx, result) bind(C, name='lblas_snormalize')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_dnormalize(lease, n, x, incx, result) bind(C, name='lblas_dnormalize')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_cnormalize(lease, n, x, incx, result) bind(C, name='lblas_cnormalize')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_znormalize(lease, n, x, incx, result) bind(C, name='lblas_znormalize')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_snormalize_dev(lease, n, x, incx, result) &
        bind(C, name='lblas_snormalize_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_dnormalize_dev(lease, n, x, incx, result) &
        bind(C, name='lblas_dnormalize_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_cnormalize_dev(lease, n, x, incx, result) &
        bind(C, name='lblas_cnormalize_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_float), intent(inout) :: result
    end function

    integer(c_int) function c_znormalize_dev(lease, n, x, incx, result) &
        bind(C, name='lblas_znormalize_dev')
      import
      type(c_ptr), value :: lease, x
      integer(c_int64_t), value :: n, incx
      real(c_double), intent(inout) :: result
    end function

    integer(c_int) function c_sgemv(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_sgemv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dgemv(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_dgemv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_cgemv(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_cgemv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zgemv(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_zgemv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_sgemv_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_sgemv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dgemv_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_dgemv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_cgemv_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_cgemv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zgemv_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_zgemv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_sgemv_strided_batched(lease, trans, m, n, alpha, a, lda, stride_a, &
        x, incx, stride_x, beta, y, incy, stride_y, count) &
        bind(C, name='lblas_sgemv_strided_batched')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dgemv_strided_batched(lease, trans, m, n, alpha, a, lda, stride_a, &
        x, incx, stride_x, beta, y, incy, stride_y, count) &
        bind(C, name='lblas_dgemv_strided_batched')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_cgemv_strided_batched(lease, trans, m, n, alpha, a, lda, stride_a, &
        x, incx, stride_x, beta, y, incy, stride_y, count) &
        bind(C, name='lblas_cgemv_strided_batched')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zgemv_strided_batched(lease, trans, m, n, alpha, a, lda, stride_a, &
        x, incx, stride_x, beta, y, incy, stride_y, count) &
        bind(C, name='lblas_zgemv_strided_batched')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_sgemv_strided_batched_dev(lease, trans, m, n, alpha, a, lda, &
        stride_a, x, incx, stride_x, beta, y, incy, stride_y, count) &
        bind(C, name='lblas_sgemv_strided_batched_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dgemv_strided_batched_dev(lease, trans, m, n, alpha, a, lda, &
        stride_a, x, incx, stride_x, beta, y, incy, stride_y, count) &
        bind(C, name='lblas_dgemv_strided_batched_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_cgemv_strided_batched_dev(lease, trans, m, n, alpha, a, lda, &
        stride_a, x, incx, stride_x, beta, y, incy, stride_y, count) &
        bind(C, name='lblas_cgemv_strided_batched_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zgemv_strided_batched_dev(lease, trans, m, n, alpha, a, lda, &
        stride_a, x, incx, stride_x, beta, y, incy, stride_y, count) &
        bind(C, name='lblas_zgemv_strided_batched_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, stride_a, incx, stride_x, incy, stride_y, count
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_sgemv_batched(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, &
                                            incy, count) bind(C, name='lblas_sgemv_batched')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy, count
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dgemv_batched(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, &
                                            incy, count) bind(C, name='lblas_dgemv_batched')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy, count
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_cgemv_batched(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, &
                                            incy, count) bind(C, name='lblas_cgemv_batched')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy, count
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zgemv_batched(lease, trans, m, n, alpha, a, lda, x, incx, beta, y, &
                                            incy, count) bind(C, name='lblas_zgemv_batched')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy, count
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_sgemv_batched_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, &
                                                y, incy, count) &
        bind(C, name='lblas_sgemv_batched_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy, count
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dgemv_batched_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, &
                                                y, incy, count) &
        bind(C, name='lblas_dgemv_batched_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy, count
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_cgemv_batched_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, &
                                                y, incy, count) &
        bind(C, name='lblas_cgemv_batched_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy, count
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zgemv_batched_dev(lease, trans, m, n, alpha, a, lda, x, incx, beta, &
                                                y, incy, count) &
        bind(C, name='lblas_zgemv_batched_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, lda, incx, incy, count
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_sgbmv(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, &
                                    incy) bind(C, name='lblas_sgbmv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dgbmv(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, &
                                    incy) bind(C, name='lblas_dgbmv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_cgbmv(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, &
                                    incy) bind(C, name='lblas_cgbmv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zgbmv(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, y, &
                                    incy) bind(C, name='lblas_zgbmv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_sgbmv_dev(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
                                        y, incy) bind(C, name='lblas_sgbmv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dgbmv_dev(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
                                        y, incy) bind(C, name='lblas_dgbmv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_cgbmv_dev(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
                                        y, incy) bind(C, name='lblas_cgbmv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zgbmv_dev(lease, trans, m, n, kl, ku, alpha, a, lda, x, incx, beta, &
                                        y, incy) bind(C, name='lblas_zgbmv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: trans
      integer(c_int64_t), value :: m, n, kl, ku, lda, incx, incy
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_sger(lease, m, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_sger')
      import
      type(c_ptr), value :: lease, x, y, a
      integer(c_int64_t), value :: m, n, incx, incy, lda
      real(c_float), value :: alpha
    end function

    integer(c_int) function c_dger(lease, m, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_dger')
      import
      type(c_ptr), value :: lease, x, y, a
      integer(c_int64_t), value :: m, n, incx, incy, lda
      real(c_double), value :: alpha
    end function

    integer(c_int) function c_sger_dev(lease, m, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_sger_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      integer(c_int64_t), value :: m, n, incx, incy, lda
      type(lblas_sscalar), value :: alpha
    end function

    integer(c_int) function c_dger_dev(lease, m, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_dger_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      integer(c_int64_t), value :: m, n, incx, incy, lda
      type(lblas_dscalar), value :: alpha
    end function

    integer(c_int) function c_cgeru(lease, m, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_cgeru')
      import
      type(c_ptr), value :: lease, x, y, a
      integer(c_int64_t), value :: m, n, incx, incy, lda
      complex(c_float), value :: alpha
    end function

    integer(c_int) function c_zgeru(lease, m, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_zgeru')
      import
      type(c_ptr), value :: lease, x, y, a
      integer(c_int64_t), value :: m, n, incx, incy, lda
      complex(c_double), value :: alpha
    end function

    integer(c_int) function c_cgeru_dev(lease, m, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_cgeru_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      integer(c_int64_t), value :: m, n, incx, incy, lda
      type(lblas_cscalar), value :: alpha
    end function

    integer(c_int) function c_zgeru_dev(lease, m, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_zgeru_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      integer(c_int64_t), value :: m, n, incx, incy, lda
      type(lblas_zscalar), value :: alpha
    end function

    integer(c_int) function c_cgerc(lease, m, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_cgerc')
      import
      type(c_ptr), value :: lease, x, y, a
      integer(c_int64_t), value :: m, n, incx, incy, lda
      complex(c_float), value :: alpha
    end function

    integer(c_int) function c_zgerc(lease, m, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_zgerc')
      import
      type(c_ptr), value :: lease, x, y, a
      integer(c_int64_t), value :: m, n, incx, incy, lda
      complex(c_double), value :: alpha
    end function

    integer(c_int) function c_cgerc_dev(lease, m, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_cgerc_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      integer(c_int64_t), value :: m, n, incx, incy, lda
      type(lblas_cscalar), value :: alpha
    end function

    integer(c_int) function c_zgerc_dev(lease, m, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_zgerc_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      integer(c_int64_t), value :: m, n, incx, incy, lda
      type(lblas_zscalar), value :: alpha
    end function

    integer(c_int) function c_ssymv(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_ssymv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, lda, incx, incy
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dsymv(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_dsymv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, lda, incx, incy
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_csymv(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_csymv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, lda, incx, incy
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zsymv(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_zsymv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, lda, incx, incy
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_ssymv_dev(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_ssymv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, lda, incx, incy
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dsymv_dev(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_dsymv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, lda, incx, incy
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_csymv_dev(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_csymv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, lda, incx, incy
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zsymv_dev(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_zsymv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, lda, incx, incy
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_chemv(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_chemv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, lda, incx, incy
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zhemv(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_zhemv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, lda, incx, incy
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_chemv_dev(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_chemv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, lda, incx, incy
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zhemv_dev(lease, uplo, n, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_zhemv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, lda, incx, incy
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_ssbmv(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_ssbmv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, k, lda, incx, incy
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dsbmv(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_dsbmv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, k, lda, incx, incy
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_ssbmv_dev(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_ssbmv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, k, lda, incx, incy
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dsbmv_dev(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_dsbmv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, k, lda, incx, incy
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_chbmv(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_chbmv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, k, lda, incx, incy
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zhbmv(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_zhbmv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, k, lda, incx, incy
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_chbmv_dev(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_chbmv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, k, lda, incx, incy
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zhbmv_dev(lease, uplo, n, k, alpha, a, lda, x, incx, beta, y, incy) &
        bind(C, name='lblas_zhbmv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, k, lda, incx, incy
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_sspmv(lease, uplo, n, alpha, a, x, incx, beta, y, incy) &
        bind(C, name='lblas_sspmv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dspmv(lease, uplo, n, alpha, a, x, incx, beta, y, incy) &
        bind(C, name='lblas_dspmv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_sspmv_dev(lease, uplo, n, alpha, a, x, incx, beta, y, incy) &
        bind(C, name='lblas_sspmv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dspmv_dev(lease, uplo, n, alpha, a, x, incx, beta, y, incy) &
        bind(C, name='lblas_dspmv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_chpmv(lease, uplo, n, alpha, a, x, incx, beta, y, incy) &
        bind(C, name='lblas_chpmv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zhpmv(lease, uplo, n, alpha, a, x, incx, beta, y, incy) &
        bind(C, name='lblas_zhpmv')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_chpmv_dev(lease, uplo, n, alpha, a, x, incx, beta, y, incy) &
        bind(C, name='lblas_chpmv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zhpmv_dev(lease, uplo, n, alpha, a, x, incx, beta, y, incy) &
        bind(C, name='lblas_zhpmv_dev')
      import
      type(c_ptr), value :: lease, a, x, y
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_ssyr(lease, uplo, n, alpha, x, incx, a, lda) &
        bind(C, name='lblas_ssyr')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, lda
      real(c_float), value :: alpha
    end function

    integer(c_int) function c_dsyr(lease, uplo, n, alpha, x, incx, a, lda) &
        bind(C, name='lblas_dsyr')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, lda
      real(c_double), value :: alpha
    end function

    integer(c_int) function c_csyr(lease, uplo, n, alpha, x, incx, a, lda) &
        bind(C, name='lblas_csyr')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, lda
      complex(c_float), value :: alpha
    end function

    integer(c_int) function c_zsyr(lease, uplo, n, alpha, x, incx, a, lda) &
        bind(C, name='lblas_zsyr')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, lda
      complex(c_double), value :: alpha
    end function

    integer(c_int) function c_ssyr_dev(lease, uplo, n, alpha, x, incx, a, lda) &
        bind(C, name='lblas_ssyr_dev')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, lda
      type(lblas_sscalar), value :: alpha
    end function

    integer(c_int) function c_dsyr_dev(lease, uplo, n, alpha, x, incx, a, lda) &
        bind(C, name='lblas_dsyr_dev')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, lda
      type(lblas_dscalar), value :: alpha
    end function

    integer(c_int) function c_csyr_dev(lease, uplo, n, alpha, x, incx, a, lda) &
        bind(C, name='lblas_csyr_dev')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, lda
      type(lblas_cscalar), value :: alpha
    end function

    integer(c_int) function c_zsyr_dev(lease, uplo, n, alpha, x, incx, a, lda) &
        bind(C, name='lblas_zsyr_dev')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, lda
      type(lblas_zscalar), value :: alpha
    end function

    integer(c_int) function c_cher(lease, uplo, n, alpha, x, incx, a, lda) &
        bind(C, name='lblas_cher')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, lda
      real(c_float), value :: alpha
    end function

    integer(c_int) function c_zher(lease, uplo, n, alpha, x, incx, a, lda) &
        bind(C, name='lblas_zher')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, lda
      real(c_double), value :: alpha
    end function

    integer(c_int) function c_cher_dev(lease, uplo, n, alpha, x, incx, a, lda) &
        bind(C, name='lblas_cher_dev')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, lda
      type(lblas_sscalar), value :: alpha
    end function

    integer(c_int) function c_zher_dev(lease, uplo, n, alpha, x, incx, a, lda) &
        bind(C, name='lblas_zher_dev')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, lda
      type(lblas_dscalar), value :: alpha
    end function

    integer(c_int) function c_sspr(lease, uplo, n, alpha, x, incx, a) bind(C, name='lblas_sspr')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx
      real(c_float), value :: alpha
    end function

    integer(c_int) function c_dspr(lease, uplo, n, alpha, x, incx, a) bind(C, name='lblas_dspr')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx
      real(c_double), value :: alpha
    end function

    integer(c_int) function c_sspr_dev(lease, uplo, n, alpha, x, incx, a) &
        bind(C, name='lblas_sspr_dev')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx
      type(lblas_sscalar), value :: alpha
    end function

    integer(c_int) function c_dspr_dev(lease, uplo, n, alpha, x, incx, a) &
        bind(C, name='lblas_dspr_dev')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx
      type(lblas_dscalar), value :: alpha
    end function

    integer(c_int) function c_chpr(lease, uplo, n, alpha, x, incx, a) bind(C, name='lblas_chpr')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx
      real(c_float), value :: alpha
    end function

    integer(c_int) function c_zhpr(lease, uplo, n, alpha, x, incx, a) bind(C, name='lblas_zhpr')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx
      real(c_double), value :: alpha
    end function

    integer(c_int) function c_chpr_dev(lease, uplo, n, alpha, x, incx, a) &
        bind(C, name='lblas_chpr_dev')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx
      type(lblas_sscalar), value :: alpha
    end function

    integer(c_int) function c_zhpr_dev(lease, uplo, n, alpha, x, incx, a) &
        bind(C, name='lblas_zhpr_dev')
      import
      type(c_ptr), value :: lease, x, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx
      type(lblas_dscalar), value :: alpha
    end function

    integer(c_int) function c_ssyr2(lease, uplo, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_ssyr2')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy, lda
      real(c_float), value :: alpha
    end function

    integer(c_int) function c_dsyr2(lease, uplo, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_dsyr2')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy, lda
      real(c_double), value :: alpha
    end function

    integer(c_int) function c_csyr2(lease, uplo, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_csyr2')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy, lda
      complex(c_float), value :: alpha
    end function

    integer(c_int) function c_zsyr2(lease, uplo, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_zsyr2')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy, lda
      complex(c_double), value :: alpha
    end function

    integer(c_int) function c_ssyr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_ssyr2_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy, lda
      type(lblas_sscalar), value :: alpha
    end function

    integer(c_int) function c_dsyr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_dsyr2_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy, lda
      type(lblas_dscalar), value :: alpha
    end function

    integer(c_int) function c_csyr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_csyr2_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy, lda
      type(lblas_cscalar), value :: alpha
    end function

    integer(c_int) function c_zsyr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_zsyr2_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy, lda
      type(lblas_zscalar), value :: alpha
    end function

    integer(c_int) function c_cher2(lease, uplo, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_cher2')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy, lda
      complex(c_float), value :: alpha
    end function

    integer(c_int) function c_zher2(lease, uplo, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_zher2')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy, lda
      complex(c_double), value :: alpha
    end function

    integer(c_int) function c_cher2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_cher2_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy, lda
      type(lblas_cscalar), value :: alpha
    end function

    integer(c_int) function c_zher2_dev(lease, uplo, n, alpha, x, incx, y, incy, a, lda) &
        bind(C, name='lblas_zher2_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy, lda
      type(lblas_zscalar), value :: alpha
    end function

    integer(c_int) function c_sspr2(lease, uplo, n, alpha, x, incx, y, incy, a) &
        bind(C, name='lblas_sspr2')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      real(c_float), value :: alpha
    end function

    integer(c_int) function c_dspr2(lease, uplo, n, alpha, x, incx, y, incy, a) &
        bind(C, name='lblas_dspr2')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      real(c_double), value :: alpha
    end function

    integer(c_int) function c_sspr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a) &
        bind(C, name='lblas_sspr2_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_sscalar), value :: alpha
    end function

    integer(c_int) function c_dspr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a) &
        bind(C, name='lblas_dspr2_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_dscalar), value :: alpha
    end function

    integer(c_int) function c_chpr2(lease, uplo, n, alpha, x, incx, y, incy, a) &
        bind(C, name='lblas_chpr2')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      complex(c_float), value :: alpha
    end function

    integer(c_int) function c_zhpr2(lease, uplo, n, alpha, x, incx, y, incy, a) &
        bind(C, name='lblas_zhpr2')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      complex(c_double), value :: alpha
    end function

    integer(c_int) function c_chpr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a) &
        bind(C, name='lblas_chpr2_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_cscalar), value :: alpha
    end function

    integer(c_int) function c_zhpr2_dev(lease, uplo, n, alpha, x, incx, y, incy, a) &
        bind(C, name='lblas_zhpr2_dev')
      import
      type(c_ptr), value :: lease, x, y, a
      character(kind=c_char), value :: uplo
      integer(c_int64_t), value :: n, incx, incy
      type(lblas_zscalar), value :: alpha
    end function

    integer(c_int) function c_strmv(lease, uplo, trans, diag, n, a, lda, x, incx) &
        bind(C, name='lblas_strmv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, lda, incx
    end function

    integer(c_int) function c_dtrmv(lease, uplo, trans, diag, n, a, lda, x, incx) &
        bind(C, name='lblas_dtrmv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, lda, incx
    end function

    integer(c_int) function c_ctrmv(lease, uplo, trans, diag, n, a, lda, x, incx) &
        bind(C, name='lblas_ctrmv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, lda, incx
    end function

    integer(c_int) function c_ztrmv(lease, uplo, trans, diag, n, a, lda, x, incx) &
        bind(C, name='lblas_ztrmv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, lda, incx
    end function

    integer(c_int) function c_stbmv(lease, uplo, trans, diag, n, k, a, lda, x, incx) &
        bind(C, name='lblas_stbmv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, k, lda, incx
    end function

    integer(c_int) function c_dtbmv(lease, uplo, trans, diag, n, k, a, lda, x, incx) &
        bind(C, name='lblas_dtbmv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, k, lda, incx
    end function

    integer(c_int) function c_ctbmv(lease, uplo, trans, diag, n, k, a, lda, x, incx) &
        bind(C, name='lblas_ctbmv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, k, lda, incx
    end function

    integer(c_int) function c_ztbmv(lease, uplo, trans, diag, n, k, a, lda, x, incx) &
        bind(C, name='lblas_ztbmv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, k, lda, incx
    end function

    integer(c_int) function c_stpmv(lease, uplo, trans, diag, n, a, x, incx) &
        bind(C, name='lblas_stpmv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, incx
    end function

    integer(c_int) function c_dtpmv(lease, uplo, trans, diag, n, a, x, incx) &
        bind(C, name='lblas_dtpmv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, incx
    end function

    integer(c_int) function c_ctpmv(lease, uplo, trans, diag, n, a, x, incx) &
        bind(C, name='lblas_ctpmv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, incx
    end function

    integer(c_int) function c_ztpmv(lease, uplo, trans, diag, n, a, x, incx) &
        bind(C, name='lblas_ztpmv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, incx
    end function

    integer(c_int) function c_strsv(lease, uplo, trans, diag, n, a, lda, x, incx) &
        bind(C, name='lblas_strsv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, lda, incx
    end function

    integer(c_int) function c_dtrsv(lease, uplo, trans, diag, n, a, lda, x, incx) &
        bind(C, name='lblas_dtrsv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, lda, incx
    end function

    integer(c_int) function c_ctrsv(lease, uplo, trans, diag, n, a, lda, x, incx) &
        bind(C, name='lblas_ctrsv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, lda, incx
    end function

    integer(c_int) function c_ztrsv(lease, uplo, trans, diag, n, a, lda, x, incx) &
        bind(C, name='lblas_ztrsv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, lda, incx
    end function

    integer(c_int) function c_stbsv(lease, uplo, trans, diag, n, k, a, lda, x, incx) &
        bind(C, name='lblas_stbsv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, k, lda, incx
    end function

    integer(c_int) function c_dtbsv(lease, uplo, trans, diag, n, k, a, lda, x, incx) &
        bind(C, name='lblas_dtbsv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, k, lda, incx
    end function

    integer(c_int) function c_ctbsv(lease, uplo, trans, diag, n, k, a, lda, x, incx) &
        bind(C, name='lblas_ctbsv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, k, lda, incx
    end function

    integer(c_int) function c_ztbsv(lease, uplo, trans, diag, n, k, a, lda, x, incx) &
        bind(C, name='lblas_ztbsv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, k, lda, incx
    end function

    integer(c_int) function c_stpsv(lease, uplo, trans, diag, n, a, x, incx) &
        bind(C, name='lblas_stpsv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, incx
    end function

    integer(c_int) function c_dtpsv(lease, uplo, trans, diag, n, a, x, incx) &
        bind(C, name='lblas_dtpsv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, incx
    end function

    integer(c_int) function c_ctpsv(lease, uplo, trans, diag, n, a, x, incx) &
        bind(C, name='lblas_ctpsv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, incx
    end function

    integer(c_int) function c_ztpsv(lease, uplo, trans, diag, n, a, x, incx) &
        bind(C, name='lblas_ztpsv')
      import
      type(c_ptr), value :: lease, a, x
      character(kind=c_char), value :: uplo, trans, diag
      integer(c_int64_t), value :: n, incx
    end function

    integer(c_int) function c_sgemm(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, &
                                    c, ldc) bind(C, name='lblas_sgemm')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dgemm(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, &
                                    c, ldc) bind(C, name='lblas_dgemm')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_cgemm(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, &
                                    c, ldc) bind(C, name='lblas_cgemm')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zgemm(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, &
                                    c, ldc) bind(C, name='lblas_zgemm')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_sgemm_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                        beta, c, ldc) bind(C, name='lblas_sgemm_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dgemm_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                        beta, c, ldc) bind(C, name='lblas_dgemm_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_cgemm_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                        beta, c, ldc) bind(C, name='lblas_cgemm_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zgemm_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                        beta, c, ldc) bind(C, name='lblas_zgemm_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_sgemm_strided_batched(lease, transa, transb, m, n, k, alpha, a, lda, &
        stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count) &
        bind(C, name='lblas_sgemm_strided_batched')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dgemm_strided_batched(lease, transa, transb, m, n, k, alpha, a, lda, &
        stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count) &
        bind(C, name='lblas_dgemm_strided_batched')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_cgemm_strided_batched(lease, transa, transb, m, n, k, alpha, a, lda, &
        stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count) &
        bind(C, name='lblas_cgemm_strided_batched')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zgemm_strided_batched(lease, transa, transb, m, n, k, alpha, a, lda, &
        stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count) &
        bind(C, name='lblas_zgemm_strided_batched')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_sgemm_strided_batched_dev(lease, transa, transb, m, n, k, alpha, a, &
        lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count) &
        bind(C, name='lblas_sgemm_strided_batched_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dgemm_strided_batched_dev(lease, transa, transb, m, n, k, alpha, a, &
        lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count) &
        bind(C, name='lblas_dgemm_strided_batched_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_cgemm_strided_batched_dev(lease, transa, transb, m, n, k, alpha, a, &
        lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count) &
        bind(C, name='lblas_cgemm_strided_batched_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zgemm_strided_batched_dev(lease, transa, transb, m, n, k, alpha, a, &
        lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count) &
        bind(C, name='lblas_zgemm_strided_batched_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, stride_a, ldb, stride_b, ldc, stride_c, count
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_sgemm_batched(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                            beta, c, ldc, count) bind(C, name='lblas_sgemm_batched')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, count
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dgemm_batched(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                            beta, c, ldc, count) bind(C, name='lblas_dgemm_batched')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, count
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_cgemm_batched(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                            beta, c, ldc, count) bind(C, name='lblas_cgemm_batched')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, count
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zgemm_batched(lease, transa, transb, m, n, k, alpha, a, lda, b, ldb, &
                                            beta, c, ldc, count) bind(C, name='lblas_zgemm_batched')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, count
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_sgemm_batched_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, &
                                                ldb, beta, c, ldc, count) &
        bind(C, name='lblas_sgemm_batched_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, count
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dgemm_batched_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, &
                                                ldb, beta, c, ldc, count) &
        bind(C, name='lblas_dgemm_batched_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, count
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_cgemm_batched_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, &
                                                ldb, beta, c, ldc, count) &
        bind(C, name='lblas_cgemm_batched_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, count
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zgemm_batched_dev(lease, transa, transb, m, n, k, alpha, a, lda, b, &
                                                ldb, beta, c, ldc, count) &
        bind(C, name='lblas_zgemm_batched_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, k, lda, ldb, ldc, count
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_ssymm(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc) &
        bind(C, name='lblas_ssymm')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dsymm(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc) &
        bind(C, name='lblas_dsymm')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_csymm(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc) &
        bind(C, name='lblas_csymm')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zsymm(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc) &
        bind(C, name='lblas_zsymm')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_ssymm_dev(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
                                        ldc) bind(C, name='lblas_ssymm_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dsymm_dev(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
                                        ldc) bind(C, name='lblas_dsymm_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_csymm_dev(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
                                        ldc) bind(C, name='lblas_csymm_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zsymm_dev(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
                                        ldc) bind(C, name='lblas_zsymm_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_chemm(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc) &
        bind(C, name='lblas_chemm')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zhemm(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc) &
        bind(C, name='lblas_zhemm')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_chemm_dev(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
                                        ldc) bind(C, name='lblas_chemm_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zhemm_dev(lease, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, &
                                        ldc) bind(C, name='lblas_zhemm_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_ssyrk(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc) &
        bind(C, name='lblas_ssyrk')
      import
      type(c_ptr), value :: lease, a, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldc
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dsyrk(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc) &
        bind(C, name='lblas_dsyrk')
      import
      type(c_ptr), value :: lease, a, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldc
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_csyrk(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc) &
        bind(C, name='lblas_csyrk')
      import
      type(c_ptr), value :: lease, a, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldc
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zsyrk(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc) &
        bind(C, name='lblas_zsyrk')
      import
      type(c_ptr), value :: lease, a, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldc
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_ssyrk_dev(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc) &
        bind(C, name='lblas_ssyrk_dev')
      import
      type(c_ptr), value :: lease, a, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldc
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dsyrk_dev(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc) &
        bind(C, name='lblas_dsyrk_dev')
      import
      type(c_ptr), value :: lease, a, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldc
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_csyrk_dev(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc) &
        bind(C, name='lblas_csyrk_dev')
      import
      type(c_ptr), value :: lease, a, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldc
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zsyrk_dev(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc) &
        bind(C, name='lblas_zsyrk_dev')
      import
      type(c_ptr), value :: lease, a, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldc
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_cherk(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc) &
        bind(C, name='lblas_cherk')
      import
      type(c_ptr), value :: lease, a, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldc
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zherk(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc) &
        bind(C, name='lblas_zherk')
      import
      type(c_ptr), value :: lease, a, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldc
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_cherk_dev(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc) &
        bind(C, name='lblas_cherk_dev')
      import
      type(c_ptr), value :: lease, a, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldc
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zherk_dev(lease, uplo, trans, n, k, alpha, a, lda, beta, c, ldc) &
        bind(C, name='lblas_zherk_dev')
      import
      type(c_ptr), value :: lease, a, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldc
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_ssyr2k(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                     ldc) bind(C, name='lblas_ssyr2k')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dsyr2k(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                     ldc) bind(C, name='lblas_dsyr2k')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_csyr2k(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                     ldc) bind(C, name='lblas_csyr2k')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zsyr2k(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                     ldc) bind(C, name='lblas_zsyr2k')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_ssyr2k_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                         ldc) bind(C, name='lblas_ssyr2k_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dsyr2k_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                         ldc) bind(C, name='lblas_dsyr2k_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_csyr2k_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                         ldc) bind(C, name='lblas_csyr2k_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zsyr2k_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                         ldc) bind(C, name='lblas_zsyr2k_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_cher2k(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                     ldc) bind(C, name='lblas_cher2k')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      complex(c_float), value :: alpha
      real(c_float), value :: beta
    end function

    integer(c_int) function c_zher2k(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                     ldc) bind(C, name='lblas_zher2k')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      complex(c_double), value :: alpha
      real(c_double), value :: beta
    end function

    integer(c_int) function c_cher2k_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                         ldc) bind(C, name='lblas_cher2k_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      type(lblas_cscalar), value :: alpha
      type(lblas_sscalar), value :: beta
    end function

    integer(c_int) function c_zher2k_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                         ldc) bind(C, name='lblas_zher2k_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      type(lblas_zscalar), value :: alpha
      type(lblas_dscalar), value :: beta
    end function

    integer(c_int) function c_ssyrkx(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                     ldc) bind(C, name='lblas_ssyrkx')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dsyrkx(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                     ldc) bind(C, name='lblas_dsyrkx')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_csyrkx(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                     ldc) bind(C, name='lblas_csyrkx')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zsyrkx(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                     ldc) bind(C, name='lblas_zsyrkx')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_ssyrkx_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                         ldc) bind(C, name='lblas_ssyrkx_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dsyrkx_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                         ldc) bind(C, name='lblas_dsyrkx_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_csyrkx_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                         ldc) bind(C, name='lblas_csyrkx_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zsyrkx_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                         ldc) bind(C, name='lblas_zsyrkx_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_cherkx(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                     ldc) bind(C, name='lblas_cherkx')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      complex(c_float), value :: alpha
      real(c_float), value :: beta
    end function

    integer(c_int) function c_zherkx(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                     ldc) bind(C, name='lblas_zherkx')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      complex(c_double), value :: alpha
      real(c_double), value :: beta
    end function

    integer(c_int) function c_cherkx_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                         ldc) bind(C, name='lblas_cherkx_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      type(lblas_cscalar), value :: alpha
      type(lblas_sscalar), value :: beta
    end function

    integer(c_int) function c_zherkx_dev(lease, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, &
                                         ldc) bind(C, name='lblas_zherkx_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: uplo, trans
      integer(c_int64_t), value :: n, k, lda, ldb, ldc
      type(lblas_zscalar), value :: alpha
      type(lblas_dscalar), value :: beta
    end function

    integer(c_int) function c_strmm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, &
                                    c, ldc) bind(C, name='lblas_strmm')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      real(c_float), value :: alpha
    end function

    integer(c_int) function c_dtrmm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, &
                                    c, ldc) bind(C, name='lblas_dtrmm')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      real(c_double), value :: alpha
    end function

    integer(c_int) function c_ctrmm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, &
                                    c, ldc) bind(C, name='lblas_ctrmm')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      complex(c_float), value :: alpha
    end function

    integer(c_int) function c_ztrmm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb, &
                                    c, ldc) bind(C, name='lblas_ztrmm')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      complex(c_double), value :: alpha
    end function

    integer(c_int) function c_strmm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                        ldb, c, ldc) bind(C, name='lblas_strmm_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      type(lblas_sscalar), value :: alpha
    end function

    integer(c_int) function c_dtrmm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                        ldb, c, ldc) bind(C, name='lblas_dtrmm_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      type(lblas_dscalar), value :: alpha
    end function

    integer(c_int) function c_ctrmm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                        ldb, c, ldc) bind(C, name='lblas_ctrmm_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      type(lblas_cscalar), value :: alpha
    end function

    integer(c_int) function c_ztrmm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                        ldb, c, ldc) bind(C, name='lblas_ztrmm_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      type(lblas_zscalar), value :: alpha
    end function

    integer(c_int) function c_strsm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb) &
        bind(C, name='lblas_strsm')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb
      real(c_float), value :: alpha
    end function

    integer(c_int) function c_dtrsm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb) &
        bind(C, name='lblas_dtrsm')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb
      real(c_double), value :: alpha
    end function

    integer(c_int) function c_ctrsm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb) &
        bind(C, name='lblas_ctrsm')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb
      complex(c_float), value :: alpha
    end function

    integer(c_int) function c_ztrsm(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, ldb) &
        bind(C, name='lblas_ztrsm')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb
      complex(c_double), value :: alpha
    end function

    integer(c_int) function c_strsm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                        ldb) bind(C, name='lblas_strsm_dev')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb
      type(lblas_sscalar), value :: alpha
    end function

    integer(c_int) function c_dtrsm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                        ldb) bind(C, name='lblas_dtrsm_dev')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb
      type(lblas_dscalar), value :: alpha
    end function

    integer(c_int) function c_ctrsm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                        ldb) bind(C, name='lblas_ctrsm_dev')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb
      type(lblas_cscalar), value :: alpha
    end function

    integer(c_int) function c_ztrsm_dev(lease, side, uplo, trans, diag, m, n, alpha, a, lda, b, &
                                        ldb) bind(C, name='lblas_ztrsm_dev')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb
      type(lblas_zscalar), value :: alpha
    end function

    integer(c_int) function c_strsm_strided_batched(lease, side, uplo, trans, diag, m, n, alpha, &
        a, lda, stride_a, b, ldb, stride_b, count) bind(C, name='lblas_strsm_strided_batched')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, count
      real(c_float), value :: alpha
    end function

    integer(c_int) function c_dtrsm_strided_batched(lease, side, uplo, trans, diag, m, n, alpha, &
        a, lda, stride_a, b, ldb, stride_b, count) bind(C, name='lblas_dtrsm_strided_batched')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, count
      real(c_double), value :: alpha
    end function

    integer(c_int) function c_ctrsm_strided_batched(lease, side, uplo, trans, diag, m, n, alpha, &
        a, lda, stride_a, b, ldb, stride_b, count) bind(C, name='lblas_ctrsm_strided_batched')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, count
      complex(c_float), value :: alpha
    end function

    integer(c_int) function c_ztrsm_strided_batched(lease, side, uplo, trans, diag, m, n, alpha, &
        a, lda, stride_a, b, ldb, stride_b, count) bind(C, name='lblas_ztrsm_strided_batched')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, count
      complex(c_double), value :: alpha
    end function

    integer(c_int) function c_strsm_strided_batched_dev(lease, side, uplo, trans, diag, m, n, &
        alpha, a, lda, stride_a, b, ldb, stride_b, count) &
        bind(C, name='lblas_strsm_strided_batched_dev')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, count
      type(lblas_sscalar), value :: alpha
    end function

    integer(c_int) function c_dtrsm_strided_batched_dev(lease, side, uplo, trans, diag, m, n, &
        alpha, a, lda, stride_a, b, ldb, stride_b, count) &
        bind(C, name='lblas_dtrsm_strided_batched_dev')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, count
      type(lblas_dscalar), value :: alpha
    end function

    integer(c_int) function c_ctrsm_strided_batched_dev(lease, side, uplo, trans, diag, m, n, &
        alpha, a, lda, stride_a, b, ldb, stride_b, count) &
        bind(C, name='lblas_ctrsm_strided_batched_dev')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, count
      type(lblas_cscalar), value :: alpha
    end function

    integer(c_int) function c_ztrsm_strided_batched_dev(lease, side, uplo, trans, diag, m, n, &
        alpha, a, lda, stride_a, b, ldb, stride_b, count) &
        bind(C, name='lblas_ztrsm_strided_batched_dev')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, stride_a, ldb, stride_b, count
      type(lblas_zscalar), value :: alpha
    end function

    integer(c_int) function c_strsm_batched(lease, side, uplo, trans, diag, m, n, alpha, a, lda, &
                                            b, ldb, count) bind(C, name='lblas_strsm_batched')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, count
      real(c_float), value :: alpha
    end function

    integer(c_int) function c_dtrsm_batched(lease, side, uplo, trans, diag, m, n, alpha, a, lda, &
                                            b, ldb, count) bind(C, name='lblas_dtrsm_batched')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, count
      real(c_double), value :: alpha
    end function

    integer(c_int) function c_ctrsm_batched(lease, side, uplo, trans, diag, m, n, alpha, a, lda, &
                                            b, ldb, count) bind(C, name='lblas_ctrsm_batched')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, count
      complex(c_float), value :: alpha
    end function

    integer(c_int) function c_ztrsm_batched(lease, side, uplo, trans, diag, m, n, alpha, a, lda, &
                                            b, ldb, count) bind(C, name='lblas_ztrsm_batched')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, count
      complex(c_double), value :: alpha
    end function

    integer(c_int) function c_strsm_batched_dev(lease, side, uplo, trans, diag, m, n, alpha, a, &
                                                lda, b, ldb, count) &
        bind(C, name='lblas_strsm_batched_dev')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, count
      type(lblas_sscalar), value :: alpha
    end function

    integer(c_int) function c_dtrsm_batched_dev(lease, side, uplo, trans, diag, m, n, alpha, a, &
                                                lda, b, ldb, count) &
        bind(C, name='lblas_dtrsm_batched_dev')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, count
      type(lblas_dscalar), value :: alpha
    end function

    integer(c_int) function c_ctrsm_batched_dev(lease, side, uplo, trans, diag, m, n, alpha, a, &
                                                lda, b, ldb, count) &
        bind(C, name='lblas_ctrsm_batched_dev')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, count
      type(lblas_cscalar), value :: alpha
    end function

    integer(c_int) function c_ztrsm_batched_dev(lease, side, uplo, trans, diag, m, n, alpha, a, &
                                                lda, b, ldb, count) &
        bind(C, name='lblas_ztrsm_batched_dev')
      import
      type(c_ptr), value :: lease, a, b
      character(kind=c_char), value :: side, uplo, trans, diag
      integer(c_int64_t), value :: m, n, lda, ldb, count
      type(lblas_zscalar), value :: alpha
    end function

    integer(c_int) function c_sgeam(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
                                    ldc) bind(C, name='lblas_sgeam')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      real(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_dgeam(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
                                    ldc) bind(C, name='lblas_dgeam')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      real(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_cgeam(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
                                    ldc) bind(C, name='lblas_cgeam')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      complex(c_float), value :: alpha, beta
    end function

    integer(c_int) function c_zgeam(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, &
                                    ldc) bind(C, name='lblas_zgeam')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      complex(c_double), value :: alpha, beta
    end function

    integer(c_int) function c_sgeam_dev(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
                                        c, ldc) bind(C, name='lblas_sgeam_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      type(lblas_sscalar), value :: alpha, beta
    end function

    integer(c_int) function c_dgeam_dev(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
                                        c, ldc) bind(C, name='lblas_dgeam_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      type(lblas_dscalar), value :: alpha, beta
    end function

    integer(c_int) function c_cgeam_dev(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
                                        c, ldc) bind(C, name='lblas_cgeam_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      type(lblas_cscalar), value :: alpha, beta
    end function

    integer(c_int) function c_zgeam_dev(lease, transa, transb, m, n, alpha, a, lda, beta, b, ldb, &
                                        c, ldc) bind(C, name='lblas_zgeam_dev')
      import
      type(c_ptr), value :: lease, a, b, c
      character(kind=c_char), value :: transa, transb
      integer(c_int64_t), value :: m, n, lda, ldb, ldc
      type(lblas_zscalar), value :: alpha, beta
    end function

    integer(c_int) function c_sdgmm(lease, side, m, n, a, lda, x, incx, c, ldc) &
        bind(C, name='lblas_sdgmm')
      import
      type(c_ptr), value :: lease, a, x, c
      character(kind=c_char), value :: side
      integer(c_int64_t), value :: m, n, lda, incx, ldc
    end function

    integer(c_int) function c_ddgmm(lease, side, m, n, a, lda, x, incx, c, ldc) &
        bind(C, name='lblas_ddgmm')
      import
      type(c_ptr), value :: lease, a, x, c
      character(kind=c_char), value :: side
      integer(c_int64_t), value :: m, n, lda, incx, ldc
    end function

    integer(c_int) function c_cdgmm(lease, side, m, n, a, lda, x, incx, c, ldc) &
        bind(C, name='lblas_cdgmm')
      import
      type(c_ptr), value :: lease, a, x, c
      character(kind=c_char), value :: side
      integer(c_int64_t), value :: m, n, lda, incx, ldc
    end function

    integer(c_int) function c_zdgmm(lease, side, m, n, a, lda, x, incx, c, ldc) &
        bind(C, name='lblas_zdgmm')
      import
      type(c_ptr), value :: lease, a, x, c
      character(kind=c_char), value :: side
      integer(c_int64_t), value :: m, n, lda, incx, ldc
    end function

    integer(c_int) function c_sgemm_grouped(lease, count, problems) &
        bind(C, name='lblas_sgemm_grouped')
      import
      type(c_ptr), value :: lease
      integer(c_int64_t), value :: count
      type(lblas_sgemm_problem), intent(in) :: problems(*)
    end function

    integer(c_int) function c_sgemm_grouped_prepare(lease, count, problems, plan) &
        bind(C, name='lblas_sgemm_grouped_prepare')
      import
      type(c_ptr), value :: lease
      integer(c_int64_t), value :: count
      type(lblas_sgemm_problem), intent(in) :: problems(*)
      type(c_ptr), intent(out) :: plan
    end function

    integer(c_int) function c_dgemm_grouped(lease, count, problems) &
        bind(C, name='lblas_dgemm_grouped')
      import
      type(c_ptr), value :: lease
      integer(c_int64_t), value :: count
      type(lblas_dgemm_problem), intent(in) :: problems(*)
    end function

    integer(c_int) function c_dgemm_grouped_prepare(lease, count, problems, plan) &
        bind(C, name='lblas_dgemm_grouped_prepare')
      import
      type(c_ptr), value :: lease
      integer(c_int64_t), value :: count
      type(lblas_dgemm_problem), intent(in) :: problems(*)
      type(c_ptr), intent(out) :: plan
    end function

    integer(c_int) function c_cgemm_grouped(lease, count, problems) &
        bind(C, name='lblas_cgemm_grouped')
      import
      type(c_ptr), value :: lease
      integer(c_int64_t), value :: count
      type(lblas_cgemm_problem), intent(in) :: problems(*)
    end function

    integer(c_int) function c_cgemm_grouped_prepare(lease, count, problems, plan) &
        bind(C, name='lblas_cgemm_grouped_prepare')
      import
      type(c_ptr), value :: lease
      integer(c_int64_t), value :: count
      type(lblas_cgemm_problem), intent(in) :: problems(*)
      type(c_ptr), intent(out) :: plan
    end function

    integer(c_int) function c_zgemm_grouped(lease, count, problems) &
        bind(C, name='lblas_zgemm_grouped')
      import
      type(c_ptr), value :: lease
      integer(c_int64_t), value :: count
      type(lblas_zgemm_problem), intent(in) :: problems(*)
    end function

    integer(c_int) function c_zgemm_grouped_prepare(lease, count, problems, plan) &
        bind(C, name='lblas_zgemm_grouped_prepare')
      import
      type(c_ptr), value :: lease
      integer(c_int64_t), value :: count
      type(lblas_zgemm_problem), intent(in) :: problems(*)
      type(c_ptr), intent(out) :: plan
    end function

  end interface
end module
