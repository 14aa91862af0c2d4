! The signatures that many C functions share, since they take nothing but handles.
module leaseblas_prototypes
  use, intrinsic :: iso_c_binding
  implicit none

  abstract interface
    integer(c_int) function uses_one(handle) bind(C)
      import
      type(c_ptr), value :: handle
    end function

    integer(c_int) function uses_two(handle, other) bind(C)
      import
      type(c_ptr), value :: handle, other
    end function

    integer(c_int) function sets_one(handle) bind(C)
      import
      type(c_ptr), intent(inout) :: handle
    end function

    integer(c_int) function sets_other(handle, other) bind(C)
      import
      type(c_ptr), value :: handle
      type(c_ptr), intent(inout) :: other
    end function

    integer(c_int) function gives_lease(pool, lease) bind(C)
      import
      type(c_ptr), value :: pool
      type(c_ptr), intent(out) :: lease
    end function

    type(c_ptr) function gives_pointer(handle) bind(C)
      import
      type(c_ptr), value :: handle
    end function
  end interface
end module
