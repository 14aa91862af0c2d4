! Generated from codegen/blas.yaml by `make regen`. Do not edit.

! The view of an array of each type. Only the addresses of elements are taken.
module leaseblas_views
  use, intrinsic :: iso_c_binding
  use leaseblas_sections
  implicit none
  private
  public :: view_of, any_view_of

  ! For an array of known rank.
  interface view_of
    module procedure view_s1, view_s2, view_s3
    module procedure view_d1, view_d2, view_d3
    module procedure view_c1, view_c2, view_c3
    module procedure view_z1, view_z2, view_z3
    module procedure view_i1, view_i2, view_i3
    module procedure view_index1, view_index2, view_index3
    module procedure view_p1
  end interface

  ! For an element or an array of any rank.
  interface any_view_of
    module procedure any_view_s, any_view_d, any_view_c, any_view_z, any_view_i, any_view_index
  end interface

contains

  recursive function view_s1(a) result(view)
    real(c_float), intent(in), target :: a(:)
    type(array_view) :: view
    integer(c_int64_t) :: n(1)
    type(c_ptr) :: seconds(1)
    n(1) = size(a, 1, c_int64_t)
    if (any(n == 0)) then
      view = section_at(1, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1))))
      view = section_at(1, n, storage_size(a), c_loc(a(1)), seconds)
    end if
  end function

  recursive function view_s2(a) result(view)
    real(c_float), intent(in), target :: a(:, :)
    type(array_view) :: view
    integer(c_int64_t) :: n(2)
    type(c_ptr) :: seconds(2)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    if (any(n == 0)) then
      view = section_at(2, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2))))
      view = section_at(2, n, storage_size(a), c_loc(a(1, 1)), seconds)
    end if
  end function

  recursive function view_s3(a) result(view)
    real(c_float), intent(in), target :: a(:, :, :)
    type(array_view) :: view
    integer(c_int64_t) :: n(3)
    type(c_ptr) :: seconds(3)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    n(3) = size(a, 3, c_int64_t)
    if (any(n == 0)) then
      view = section_at(3, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1, 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2)), 1))
      seconds(3) = c_loc(a(1, 1, min(2_c_int64_t, n(3))))
      view = section_at(3, n, storage_size(a), c_loc(a(1, 1, 1)), seconds)
    end if
  end function

  recursive function view_d1(a) result(view)
    real(c_double), intent(in), target :: a(:)
    type(array_view) :: view
    integer(c_int64_t) :: n(1)
    type(c_ptr) :: seconds(1)
    n(1) = size(a, 1, c_int64_t)
    if (any(n == 0)) then
      view = section_at(1, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1))))
      view = section_at(1, n, storage_size(a), c_loc(a(1)), seconds)
    end if
  end function

  recursive function view_d2(a) result(view)
    real(c_double), intent(in), target :: a(:, :)
    type(array_view) :: view
    integer(c_int64_t) :: n(2)
    type(c_ptr) :: seconds(2)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    if (any(n == 0)) then
      view = section_at(2, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2))))
      view = section_at(2, n, storage_size(a), c_loc(a(1, 1)), seconds)
    end if
  end function

  recursive function view_d3(a) result(view)
    real(c_double), intent(in), target :: a(:, :, :)
    type(array_view) :: view
    integer(c_int64_t) :: n(3)
    type(c_ptr) :: seconds(3)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    n(3) = size(a, 3, c_int64_t)
    if (any(n == 0)) then
      view = section_at(3, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1, 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2)), 1))
      seconds(3) = c_loc(a(1, 1, min(2_c_int64_t, n(3))))
      view = section_at(3, n, storage_size(a), c_loc(a(1, 1, 1)), seconds)
    end if
  end function

  recursive function view_c1(a) result(view)
    complex(c_float), intent(in), target :: a(:)
    type(array_view) :: view
    integer(c_int64_t) :: n(1)
    type(c_ptr) :: seconds(1)
    n(1) = size(a, 1, c_int64_t)
    if (any(n == 0)) then
      view = section_at(1, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1))))
      view = section_at(1, n, storage_size(a), c_loc(a(1)), seconds)
    end if
  end function

  recursive function view_c2(a) result(view)
    complex(c_float), intent(in), target :: a(:, :)
    type(array_view) :: view
    integer(c_int64_t) :: n(2)
    type(c_ptr) :: seconds(2)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    if (any(n == 0)) then
      view = section_at(2, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2))))
      view = section_at(2, n, storage_size(a), c_loc(a(1, 1)), seconds)
    end if
  end function

  recursive function view_c3(a) result(view)
    complex(c_float), intent(in), target :: a(:, :, :)
    type(array_view) :: view
    integer(c_int64_t) :: n(3)
    type(c_ptr) :: seconds(3)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    n(3) = size(a, 3, c_int64_t)
    if (any(n == 0)) then
      view = section_at(3, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1, 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2)), 1))
      seconds(3) = c_loc(a(1, 1, min(2_c_int64_t, n(3))))
      view = section_at(3, n, storage_size(a), c_loc(a(1, 1, 1)), seconds)
    end if
  end function

  recursive function view_z1(a) result(view)
    complex(c_double), intent(in), target :: a(:)
    type(array_view) :: view
    integer(c_int64_t) :: n(1)
    type(c_ptr) :: seconds(1)
    n(1) = size(a, 1, c_int64_t)
    if (any(n == 0)) then
      view = section_at(1, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1))))
      view = section_at(1, n, storage_size(a), c_loc(a(1)), seconds)
    end if
  end function

  recursive function view_z2(a) result(view)
    complex(c_double), intent(in), target :: a(:, :)
    type(array_view) :: view
    integer(c_int64_t) :: n(2)
    type(c_ptr) :: seconds(2)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    if (any(n == 0)) then
      view = section_at(2, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2))))
      view = section_at(2, n, storage_size(a), c_loc(a(1, 1)), seconds)
    end if
  end function

  recursive function view_z3(a) result(view)
    complex(c_double), intent(in), target :: a(:, :, :)
    type(array_view) :: view
    integer(c_int64_t) :: n(3)
    type(c_ptr) :: seconds(3)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    n(3) = size(a, 3, c_int64_t)
    if (any(n == 0)) then
      view = section_at(3, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1, 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2)), 1))
      seconds(3) = c_loc(a(1, 1, min(2_c_int64_t, n(3))))
      view = section_at(3, n, storage_size(a), c_loc(a(1, 1, 1)), seconds)
    end if
  end function

  recursive function view_i1(a) result(view)
    integer(c_int32_t), intent(in), target :: a(:)
    type(array_view) :: view
    integer(c_int64_t) :: n(1)
    type(c_ptr) :: seconds(1)
    n(1) = size(a, 1, c_int64_t)
    if (any(n == 0)) then
      view = section_at(1, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1))))
      view = section_at(1, n, storage_size(a), c_loc(a(1)), seconds)
    end if
  end function

  recursive function view_i2(a) result(view)
    integer(c_int32_t), intent(in), target :: a(:, :)
    type(array_view) :: view
    integer(c_int64_t) :: n(2)
    type(c_ptr) :: seconds(2)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    if (any(n == 0)) then
      view = section_at(2, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2))))
      view = section_at(2, n, storage_size(a), c_loc(a(1, 1)), seconds)
    end if
  end function

  recursive function view_i3(a) result(view)
    integer(c_int32_t), intent(in), target :: a(:, :, :)
    type(array_view) :: view
    integer(c_int64_t) :: n(3)
    type(c_ptr) :: seconds(3)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    n(3) = size(a, 3, c_int64_t)
    if (any(n == 0)) then
      view = section_at(3, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1, 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2)), 1))
      seconds(3) = c_loc(a(1, 1, min(2_c_int64_t, n(3))))
      view = section_at(3, n, storage_size(a), c_loc(a(1, 1, 1)), seconds)
    end if
  end function

  recursive function view_index1(a) result(view)
    integer(c_int64_t), intent(in), target :: a(:)
    type(array_view) :: view
    integer(c_int64_t) :: n(1)
    type(c_ptr) :: seconds(1)
    n(1) = size(a, 1, c_int64_t)
    if (any(n == 0)) then
      view = section_at(1, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1))))
      view = section_at(1, n, storage_size(a), c_loc(a(1)), seconds)
    end if
  end function

  recursive function view_index2(a) result(view)
    integer(c_int64_t), intent(in), target :: a(:, :)
    type(array_view) :: view
    integer(c_int64_t) :: n(2)
    type(c_ptr) :: seconds(2)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    if (any(n == 0)) then
      view = section_at(2, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2))))
      view = section_at(2, n, storage_size(a), c_loc(a(1, 1)), seconds)
    end if
  end function

  recursive function view_index3(a) result(view)
    integer(c_int64_t), intent(in), target :: a(:, :, :)
    type(array_view) :: view
    integer(c_int64_t) :: n(3)
    type(c_ptr) :: seconds(3)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    n(3) = size(a, 3, c_int64_t)
    if (any(n == 0)) then
      view = section_at(3, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1, 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2)), 1))
      seconds(3) = c_loc(a(1, 1, min(2_c_int64_t, n(3))))
      view = section_at(3, n, storage_size(a), c_loc(a(1, 1, 1)), seconds)
    end if
  end function

  recursive function view_p1(a) result(view)
    type(c_ptr), intent(in), target :: a(:)
    type(array_view) :: view
    integer(c_int64_t) :: n(1)
    type(c_ptr) :: seconds(1)
    n(1) = size(a, 1, c_int64_t)
    if (any(n == 0)) then
      view = section_at(1, n, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1))))
      view = section_at(1, n, storage_size(a), c_loc(a(1)), seconds)
    end if
  end function

  recursive function any_view_s(a) result(view)
    real(c_float), intent(in), target :: a(ANY_SHAPE)
    type(array_view) :: view
#ifdef LBLAS_ASSUMED_SIZE
    view = sequence_at(c_loc(a))
#else
    if (rank(a) == 0) then
      view = sequence_at(c_loc(a))
    else if (size(a, kind=c_int64_t) == 0) then
      view = sequence_at(c_null_ptr)
    else if (is_contiguous(a)) then
      view = sequence_at(c_loc(a))
    else
      select rank (a)
      rank (1)
        view = view_s1(a)
      rank (2)
        view = view_s2(a)
      rank (3)
        view = view_s3(a)
      rank default
        view = section_at(rank(a), shape(a, c_int64_t), storage_size(a))
      end select
    end if
#endif
  end function

  recursive function any_view_d(a) result(view)
    real(c_double), intent(in), target :: a(ANY_SHAPE)
    type(array_view) :: view
#ifdef LBLAS_ASSUMED_SIZE
    view = sequence_at(c_loc(a))
#else
    if (rank(a) == 0) then
      view = sequence_at(c_loc(a))
    else if (size(a, kind=c_int64_t) == 0) then
      view = sequence_at(c_null_ptr)
    else if (is_contiguous(a)) then
      view = sequence_at(c_loc(a))
    else
      select rank (a)
      rank (1)
        view = view_d1(a)
      rank (2)
        view = view_d2(a)
      rank (3)
        view = view_d3(a)
      rank default
        view = section_at(rank(a), shape(a, c_int64_t), storage_size(a))
      end select
    end if
#endif
  end function

  recursive function any_view_c(a) result(view)
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    type(array_view) :: view
#ifdef LBLAS_ASSUMED_SIZE
    view = sequence_at(c_loc(a))
#else
    if (rank(a) == 0) then
      view = sequence_at(c_loc(a))
    else if (size(a, kind=c_int64_t) == 0) then
      view = sequence_at(c_null_ptr)
    else if (is_contiguous(a)) then
      view = sequence_at(c_loc(a))
    else
      select rank (a)
      rank (1)
        view = view_c1(a)
      rank (2)
        view = view_c2(a)
      rank (3)
        view = view_c3(a)
      rank default
        view = section_at(rank(a), shape(a, c_int64_t), storage_size(a))
      end select
    end if
#endif
  end function

  recursive function any_view_z(a) result(view)
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    type(array_view) :: view
#ifdef LBLAS_ASSUMED_SIZE
    view = sequence_at(c_loc(a))
#else
    if (rank(a) == 0) then
      view = sequence_at(c_loc(a))
    else if (size(a, kind=c_int64_t) == 0) then
      view = sequence_at(c_null_ptr)
    else if (is_contiguous(a)) then
      view = sequence_at(c_loc(a))
    else
      select rank (a)
      rank (1)
        view = view_z1(a)
      rank (2)
        view = view_z2(a)
      rank (3)
        view = view_z3(a)
      rank default
        view = section_at(rank(a), shape(a, c_int64_t), storage_size(a))
      end select
    end if
#endif
  end function

  recursive function any_view_i(a) result(view)
    integer(c_int32_t), intent(in), target :: a(ANY_SHAPE)
    type(array_view) :: view
#ifdef LBLAS_ASSUMED_SIZE
    view = sequence_at(c_loc(a))
#else
    if (rank(a) == 0) then
      view = sequence_at(c_loc(a))
    else if (size(a, kind=c_int64_t) == 0) then
      view = sequence_at(c_null_ptr)
    else if (is_contiguous(a)) then
      view = sequence_at(c_loc(a))
    else
      select rank (a)
      rank (1)
        view = view_i1(a)
      rank (2)
        view = view_i2(a)
      rank (3)
        view = view_i3(a)
      rank default
        view = section_at(rank(a), shape(a, c_int64_t), storage_size(a))
      end select
    end if
#endif
  end function

  recursive function any_view_index(a) result(view)
    integer(c_int64_t), intent(in), target :: a(ANY_SHAPE)
    type(array_view) :: view
#ifdef LBLAS_ASSUMED_SIZE
    view = sequence_at(c_loc(a))
#else
    if (rank(a) == 0) then
      view = sequence_at(c_loc(a))
    else if (size(a, kind=c_int64_t) == 0) then
      view = sequence_at(c_null_ptr)
    else if (is_contiguous(a)) then
      view = sequence_at(c_loc(a))
    else
      select rank (a)
      rank (1)
        view = view_index1(a)
      rank (2)
        view = view_index2(a)
      rank (3)
        view = view_index3(a)
      rank default
        view = section_at(rank(a), shape(a, c_int64_t), storage_size(a))
      end select
    end if
#endif
  end function
end module
