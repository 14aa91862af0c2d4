! The constants and handles of the C headers.
module leaseblas_types
  use, intrinsic :: iso_c_binding, only: c_int, c_null_ptr, c_ptr
  implicit none
  private :: c_int, c_null_ptr, c_ptr

  integer(c_int), parameter :: LBLAS_OK = 0
  integer(c_int), parameter :: LBLAS_INVALID_ARGUMENT = 1
  integer(c_int), parameter :: LBLAS_BUSY = 2
  integer(c_int), parameter :: LBLAS_OUT_OF_MEMORY = 3
  integer(c_int), parameter :: LBLAS_NO_DEVICE = 4
  integer(c_int), parameter :: LBLAS_DEVICE_FAULT = 5
  integer(c_int), parameter :: LBLAS_PROVIDER_ERROR = 6
  integer(c_int), parameter :: LBLAS_NOT_SUPPORTED = 7
  integer(c_int), parameter :: LBLAS_CAPTURING = 8
  integer(c_int), parameter :: LBLAS_FORKED = 9
  integer(c_int), parameter :: LBLAS_IN_USE = 10

  integer(c_int), parameter :: LBLAS_DEVICE_AUTO = -1
  integer(c_int), parameter :: LBLAS_DEVICE_HOST = -2

  integer(c_int), parameter :: LBLAS_MATH_DEFAULT = 0
  integer(c_int), parameter :: LBLAS_MATH_TF32 = 1
  integer(c_int), parameter :: LBLAS_MATH_EMULATED = 2

  ! Each holds the C pointer of the same name, so the two languages can share one.
  type, bind(C) :: lblas_pool
    type(c_ptr) :: handle = c_null_ptr
  end type

  type, bind(C) :: lblas_lease
    type(c_ptr) :: handle = c_null_ptr
  end type

  type, bind(C) :: lblas_event
    type(c_ptr) :: handle = c_null_ptr
  end type

  type, bind(C) :: lblas_graph
    type(c_ptr) :: handle = c_null_ptr
  end type

  type, bind(C) :: lblas_plan
    type(c_ptr) :: handle = c_null_ptr
  end type
end module
