! Generated from codegen/blas.yaml by `make regen`. Do not edit.

! The quotients that _dev twins take, and the problems of lists.
module leaseblas_structures
  use, intrinsic :: iso_c_binding
  implicit none
  private
  public :: lblas_quotient
  public :: lblas_sscalar, lblas_dscalar, lblas_cscalar, lblas_zscalar
  public :: lblas_sgemm_problem, lblas_dgemm_problem, lblas_cgemm_problem, lblas_zgemm_problem

  type, bind(C) :: lblas_sscalar
    real(c_float) :: factor
    type(c_ptr) :: num = c_null_ptr, den = c_null_ptr
  end type

  type, bind(C) :: lblas_dscalar
    real(c_double) :: factor
    type(c_ptr) :: num = c_null_ptr, den = c_null_ptr
  end type

  type, bind(C) :: lblas_cscalar
    complex(c_float) :: factor
    type(c_ptr) :: num = c_null_ptr, den = c_null_ptr
  end type

  type, bind(C) :: lblas_zscalar
    complex(c_double) :: factor
    type(c_ptr) :: num = c_null_ptr, den = c_null_ptr
  end type

  type, bind(C) :: lblas_sgemm_problem
    character(kind=c_char) :: transa
    character(kind=c_char) :: transb
    integer(c_int64_t) :: m
    integer(c_int64_t) :: n
    integer(c_int64_t) :: k
    real(c_float) :: alpha
    type(c_ptr) :: a
    integer(c_int64_t) :: lda
    type(c_ptr) :: b
    integer(c_int64_t) :: ldb
    real(c_float) :: beta
    type(c_ptr) :: c
    integer(c_int64_t) :: ldc
  end type

  type, bind(C) :: lblas_dgemm_problem
    character(kind=c_char) :: transa
    character(kind=c_char) :: transb
    integer(c_int64_t) :: m
    integer(c_int64_t) :: n
    integer(c_int64_t) :: k
    real(c_double) :: alpha
    type(c_ptr) :: a
    integer(c_int64_t) :: lda
    type(c_ptr) :: b
    integer(c_int64_t) :: ldb
    real(c_double) :: beta
    type(c_ptr) :: c
    integer(c_int64_t) :: ldc
  end type

  type, bind(C) :: lblas_cgemm_problem
    character(kind=c_char) :: transa
    character(kind=c_char) :: transb
    integer(c_int64_t) :: m
    integer(c_int64_t) :: n
    integer(c_int64_t) :: k
    complex(c_float) :: alpha
    type(c_ptr) :: a
    integer(c_int64_t) :: lda
    type(c_ptr) :: b
    integer(c_int64_t) :: ldb
    complex(c_float) :: beta
    type(c_ptr) :: c
    integer(c_int64_t) :: ldc
  end type

  type, bind(C) :: lblas_zgemm_problem
    character(kind=c_char) :: transa
    character(kind=c_char) :: transb
    integer(c_int64_t) :: m
    integer(c_int64_t) :: n
    integer(c_int64_t) :: k
    complex(c_double) :: alpha
    type(c_ptr) :: a
    integer(c_int64_t) :: lda
    type(c_ptr) :: b
    integer(c_int64_t) :: ldb
    complex(c_double) :: beta
    type(c_ptr) :: c
    integer(c_int64_t) :: ldc
  end type

  ! factor * num / den, where num and den are in the lease's memory and count as 1 if absent.
  interface lblas_quotient
    module procedure quotient_s, quotient_d, quotient_c, quotient_z
  end interface

contains

  recursive function quotient_s(factor, num, den) result(scalar)
    real(c_float), intent(in) :: factor
    real(c_float), intent(in), optional, target :: num, den
    type(lblas_sscalar) :: scalar
    scalar = lblas_sscalar(factor, c_null_ptr, c_null_ptr)
    if (present(num)) scalar%num = c_loc(num)
    if (present(den)) scalar%den = c_loc(den)
  end function

  recursive function quotient_d(factor, num, den) result(scalar)
    real(c_double), intent(in) :: factor
    real(c_double), intent(in), optional, target :: num, den
    type(lblas_dscalar) :: scalar
    scalar = lblas_dscalar(factor, c_null_ptr, c_null_ptr)
    if (present(num)) scalar%num = c_loc(num)
    if (present(den)) scalar%den = c_loc(den)
  end function

  recursive function quotient_c(factor, num, den) result(scalar)
    complex(c_float), intent(in) :: factor
    complex(c_float), intent(in), optional, target :: num, den
    type(lblas_cscalar) :: scalar
    scalar = lblas_cscalar(factor, c_null_ptr, c_null_ptr)
    if (present(num)) scalar%num = c_loc(num)
    if (present(den)) scalar%den = c_loc(den)
  end function

  recursive function quotient_z(factor, num, den) result(scalar)
    complex(c_double), intent(in) :: factor
    complex(c_double), intent(in), optional, target :: num, den
    type(lblas_zscalar) :: scalar
    scalar = lblas_zscalar(factor, c_null_ptr, c_null_ptr)
    if (present(num)) scalar%num = c_loc(num)
    if (present(den)) scalar%den = c_loc(den)
  end function
end module
