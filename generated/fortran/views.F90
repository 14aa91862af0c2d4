! Generated from codegen/blas.yaml by `make regen`. Do not edit.

! The view of an array of each type. Only the addresses of elements are taken.
module leaseblas_views
  use, intrinsic :: iso_c_binding
  use leaseblas_sections
  implicit none
  private
  public :: view_array, view_any

  ! For an array of known rank.
  interface view_array
    module procedure view_s1, view_s2, view_s3
    module procedure view_d1, view_d2, view_d3
    module procedure view_c1, view_c2, view_c3
    module procedure view_z1, view_z2, view_z3
    module procedure view_i1, view_i2, view_i3
    module procedure view_index1, view_index2, view_index3
    module procedure view_p1
  end interface

  ! For an element or an array of any rank.
  interface view_any
    module procedure view_any_s, view_any_d, view_any_c, view_any_z, view_any_i, view_any_index
  end interface

contains

  recursive subroutine view_s1(view, a)
    real(c_float), intent(in), target :: a(:)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(1)
    type(c_ptr) :: seconds(1)
    n(1) = size(a, 1, c_int64_t)
    view%extent(:1) = n
    if (any(n == 0)) then
      call view_section(view, 1, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1))))
      call view_section(view, 1, storage_size(a), c_loc(a(1)), seconds)
    end if
  end subroutine

  recursive subroutine view_s2(view, a)
    real(c_float), intent(in), target :: a(:, :)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(2)
    type(c_ptr) :: seconds(2)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    view%extent(:2) = n
    if (any(n == 0)) then
      call view_section(view, 2, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2))))
      call view_section(view, 2, storage_size(a), c_loc(a(1, 1)), seconds)
    end if
  end subroutine

  recursive subroutine view_s3(view, a)
    real(c_float), intent(in), target :: a(:, :, :)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(3)
    type(c_ptr) :: seconds(3)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    n(3) = size(a, 3, c_int64_t)
    view%extent(:3) = n
    if (any(n == 0)) then
      call view_section(view, 3, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1, 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2)), 1))
      seconds(3) = c_loc(a(1, 1, min(2_c_int64_t, n(3))))
      call view_section(view, 3, storage_size(a), c_loc(a(1, 1, 1)), seconds)
    end if
  end subroutine

  recursive subroutine view_d1(view, a)
    real(c_double), intent(in), target :: a(:)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(1)
    type(c_ptr) :: seconds(1)
    n(1) = size(a, 1, c_int64_t)
    view%extent(:1) = n
    if (any(n == 0)) then
      call view_section(view, 1, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1))))
      call view_section(view, 1, storage_size(a), c_loc(a(1)), seconds)
    end if
  end subroutine

  recursive subroutine view_d2(view, a)
    real(c_double), intent(in), target :: a(:, :)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(2)
    type(c_ptr) :: seconds(2)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    view%extent(:2) = n
    if (any(n == 0)) then
      call view_section(view, 2, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2))))
      call view_section(view, 2, storage_size(a), c_loc(a(1, 1)), seconds)
    end if
  end subroutine

  recursive subroutine view_d3(view, a)
    real(c_double), intent(in), target :: a(:, :, :)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(3)
    type(c_ptr) :: seconds(3)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    n(3) = size(a, 3, c_int64_t)
    view%extent(:3) = n
    if (any(n == 0)) then
      call view_section(view, 3, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1, 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2)), 1))
      seconds(3) = c_loc(a(1, 1, min(2_c_int64_t, n(3))))
      call view_section(view, 3, storage_size(a), c_loc(a(1, 1, 1)), seconds)
    end if
  end subroutine

  recursive subroutine view_c1(view, a)
    complex(c_float), intent(in), target :: a(:)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(1)
    type(c_ptr) :: seconds(1)
    n(1) = size(a, 1, c_int64_t)
    view%extent(:1) = n
    if (any(n == 0)) then
      call view_section(view, 1, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1))))
      call view_section(view, 1, storage_size(a), c_loc(a(1)), seconds)
    end if
  end subroutine

  recursive subroutine view_c2(view, a)
    complex(c_float), intent(in), target :: a(:, :)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(2)
    type(c_ptr) :: seconds(2)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    view%extent(:2) = n
    if (any(n == 0)) then
      call view_section(view, 2, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2))))
      call view_section(view, 2, storage_size(a), c_loc(a(1, 1)), seconds)
    end if
  end subroutine

  recursive subroutine view_c3(view, a)
    complex(c_float), intent(in), target :: a(:, :, :)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(3)
    type(c_ptr) :: seconds(3)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    n(3) = size(a, 3, c_int64_t)
    view%extent(:3) = n
    if (any(n == 0)) then
      call view_section(view, 3, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1, 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2)), 1))
      seconds(3) = c_loc(a(1, 1, min(2_c_int64_t, n(3))))
      call view_section(view, 3, storage_size(a), c_loc(a(1, 1, 1)), seconds)
    end if
  end subroutine

  recursive subroutine view_z1(view, a)
    complex(c_double), intent(in), target :: a(:)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(1)
    type(c_ptr) :: seconds(1)
    n(1) = size(a, 1, c_int64_t)
    view%extent(:1) = n
    if (any(n == 0)) then
      call view_section(view, 1, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1))))
      call view_section(view, 1, storage_size(a), c_loc(a(1)), seconds)
    end if
  end subroutine

  recursive subroutine view_z2(view, a)
    complex(c_double), intent(in), target :: a(:, :)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(2)
    type(c_ptr) :: seconds(2)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    view%extent(:2) = n
    if (any(n == 0)) then
      call view_section(view, 2, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2))))
      call view_section(view, 2, storage_size(a), c_loc(a(1, 1)), seconds)
    end if
  end subroutine

  recursive subroutine view_z3(view, a)
    complex(c_double), intent(in), target :: a(:, :, :)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(3)
    type(c_ptr) :: seconds(3)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    n(3) = size(a, 3, c_int64_t)
    view%extent(:3) = n
    if (any(n == 0)) then
      call view_section(view, 3, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1, 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2)), 1))
      seconds(3) = c_loc(a(1, 1, min(2_c_int64_t, n(3))))
      call view_section(view, 3, storage_size(a), c_loc(a(1, 1, 1)), seconds)
    end if
  end subroutine

  recursive subroutine view_i1(view, a)
    integer(c_int32_t), intent(in), target :: a(:)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(1)
    type(c_ptr) :: seconds(1)
    n(1) = size(a, 1, c_int64_t)
    view%extent(:1) = n
    if (any(n == 0)) then
      call view_section(view, 1, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1))))
      call view_section(view, 1, storage_size(a), c_loc(a(1)), seconds)
    end if
  end subroutine

  recursive subroutine view_i2(view, a)
    integer(c_int32_t), intent(in), target :: a(:, :)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(2)
    type(c_ptr) :: seconds(2)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    view%extent(:2) = n
    if (any(n == 0)) then
      call view_section(view, 2, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2))))
      call view_section(view, 2, storage_size(a), c_loc(a(1, 1)), seconds)
    end if
  end subroutine

  recursive subroutine view_i3(view, a)
    integer(c_int32_t), intent(in), target :: a(:, :, :)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(3)
    type(c_ptr) :: seconds(3)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    n(3) = size(a, 3, c_int64_t)
    view%extent(:3) = n
    if (any(n == 0)) then
      call view_section(view, 3, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1, 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2)), 1))
      seconds(3) = c_loc(a(1, 1, min(2_c_int64_t, n(3))))
      call view_section(view, 3, storage_size(a), c_loc(a(1, 1, 1)), seconds)
    end if
  end subroutine

  recursive subroutine view_index1(view, a)
    integer(c_int64_t), intent(in), target :: a(:)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(1)
    type(c_ptr) :: seconds(1)
    n(1) = size(a, 1, c_int64_t)
    view%extent(:1) = n
    if (any(n == 0)) then
      call view_section(view, 1, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1))))
      call view_section(view, 1, storage_size(a), c_loc(a(1)), seconds)
    end if
  end subroutine

  recursive subroutine view_index2(view, a)
    integer(c_int64_t), intent(in), target :: a(:, :)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(2)
    type(c_ptr) :: seconds(2)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    view%extent(:2) = n
    if (any(n == 0)) then
      call view_section(view, 2, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2))))
      call view_section(view, 2, storage_size(a), c_loc(a(1, 1)), seconds)
    end if
  end subroutine

  recursive subroutine view_index3(view, a)
    integer(c_int64_t), intent(in), target :: a(:, :, :)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(3)
    type(c_ptr) :: seconds(3)
    n(1) = size(a, 1, c_int64_t)
    n(2) = size(a, 2, c_int64_t)
    n(3) = size(a, 3, c_int64_t)
    view%extent(:3) = n
    if (any(n == 0)) then
      call view_section(view, 3, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1)), 1, 1))
      seconds(2) = c_loc(a(1, min(2_c_int64_t, n(2)), 1))
      seconds(3) = c_loc(a(1, 1, min(2_c_int64_t, n(3))))
      call view_section(view, 3, storage_size(a), c_loc(a(1, 1, 1)), seconds)
    end if
  end subroutine

  recursive subroutine view_p1(view, a)
    type(c_ptr), intent(in), target :: a(:)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(1)
    type(c_ptr) :: seconds(1)
    n(1) = size(a, 1, c_int64_t)
    view%extent(:1) = n
    if (any(n == 0)) then
      call view_section(view, 1, storage_size(a))
    else
      seconds(1) = c_loc(a(min(2_c_int64_t, n(1))))
      call view_section(view, 1, storage_size(a), c_loc(a(1)), seconds)
    end if
  end subroutine

  recursive subroutine view_any_s(view, a)
    real(c_float), intent(in), target :: a(ANY_SHAPE)
    type(array_view), intent(out) :: view
#ifdef LBLAS_ASSUMED_SIZE
    call view_sequence(view, c_loc(a))
#else
    if (rank(a) == 0) then
      call view_sequence(view, c_loc(a))
    else if (size(a, kind=c_int64_t) == 0) then
      call view_sequence(view, c_null_ptr)
      ! gfortran 11 gives an assumed-size array the size 0.
      select rank (a)
      rank (*)
        view%first = c_loc(a(1))
      end select
    else if (is_contiguous(a)) then
      call view_sequence(view, c_loc(a))
    else
      select rank (a)
      rank (1)
        call view_s1(view, a)
      rank (2)
        call view_s2(view, a)
      rank (3)
        call view_s3(view, a)
      rank default
        call view_high_rank_s(view, a)
      end select
      call note_contiguity(view)
    end if
#endif
  end subroutine

  recursive subroutine view_any_d(view, a)
    real(c_double), intent(in), target :: a(ANY_SHAPE)
    type(array_view), intent(out) :: view
#ifdef LBLAS_ASSUMED_SIZE
    call view_sequence(view, c_loc(a))
#else
    if (rank(a) == 0) then
      call view_sequence(view, c_loc(a))
    else if (size(a, kind=c_int64_t) == 0) then
      call view_sequence(view, c_null_ptr)
      ! gfortran 11 gives an assumed-size array the size 0.
      select rank (a)
      rank (*)
        view%first = c_loc(a(1))
      end select
    else if (is_contiguous(a)) then
      call view_sequence(view, c_loc(a))
    else
      select rank (a)
      rank (1)
        call view_d1(view, a)
      rank (2)
        call view_d2(view, a)
      rank (3)
        call view_d3(view, a)
      rank default
        call view_high_rank_d(view, a)
      end select
      call note_contiguity(view)
    end if
#endif
  end subroutine

  recursive subroutine view_any_c(view, a)
    complex(c_float), intent(in), target :: a(ANY_SHAPE)
    type(array_view), intent(out) :: view
#ifdef LBLAS_ASSUMED_SIZE
    call view_sequence(view, c_loc(a))
#else
    if (rank(a) == 0) then
      call view_sequence(view, c_loc(a))
    else if (size(a, kind=c_int64_t) == 0) then
      call view_sequence(view, c_null_ptr)
      ! gfortran 11 gives an assumed-size array the size 0.
      select rank (a)
      rank (*)
        view%first = c_loc(a(1))
      end select
    else if (is_contiguous(a)) then
      call view_sequence(view, c_loc(a))
    else
      select rank (a)
      rank (1)
        call view_c1(view, a)
      rank (2)
        call view_c2(view, a)
      rank (3)
        call view_c3(view, a)
      rank default
        call view_high_rank_c(view, a)
      end select
      call note_contiguity(view)
    end if
#endif
  end subroutine

  recursive subroutine view_any_z(view, a)
    complex(c_double), intent(in), target :: a(ANY_SHAPE)
    type(array_view), intent(out) :: view
#ifdef LBLAS_ASSUMED_SIZE
    call view_sequence(view, c_loc(a))
#else
    if (rank(a) == 0) then
      call view_sequence(view, c_loc(a))
    else if (size(a, kind=c_int64_t) == 0) then
      call view_sequence(view, c_null_ptr)
      ! gfortran 11 gives an assumed-size array the size 0.
      select rank (a)
      rank (*)
        view%first = c_loc(a(1))
      end select
    else if (is_contiguous(a)) then
      call view_sequence(view, c_loc(a))
    else
      select rank (a)
      rank (1)
        call view_z1(view, a)
      rank (2)
        call view_z2(view, a)
      rank (3)
        call view_z3(view, a)
      rank default
        call view_high_rank_z(view, a)
      end select
      call note_contiguity(view)
    end if
#endif
  end subroutine

  recursive subroutine view_any_i(view, a)
    integer(c_int32_t), intent(in), target :: a(ANY_SHAPE)
    type(array_view), intent(out) :: view
#ifdef LBLAS_ASSUMED_SIZE
    call view_sequence(view, c_loc(a))
#else
    if (rank(a) == 0) then
      call view_sequence(view, c_loc(a))
    else if (size(a, kind=c_int64_t) == 0) then
      call view_sequence(view, c_null_ptr)
      ! gfortran 11 gives an assumed-size array the size 0.
      select rank (a)
      rank (*)
        view%first = c_loc(a(1))
      end select
    else if (is_contiguous(a)) then
      call view_sequence(view, c_loc(a))
    else
      select rank (a)
      rank (1)
        call view_i1(view, a)
      rank (2)
        call view_i2(view, a)
      rank (3)
        call view_i3(view, a)
      rank default
        call view_high_rank_i(view, a)
      end select
      call note_contiguity(view)
    end if
#endif
  end subroutine

  recursive subroutine view_any_index(view, a)
    integer(c_int64_t), intent(in), target :: a(ANY_SHAPE)
    type(array_view), intent(out) :: view
#ifdef LBLAS_ASSUMED_SIZE
    call view_sequence(view, c_loc(a))
#else
    if (rank(a) == 0) then
      call view_sequence(view, c_loc(a))
    else if (size(a, kind=c_int64_t) == 0) then
      call view_sequence(view, c_null_ptr)
      ! gfortran 11 gives an assumed-size array the size 0.
      select rank (a)
      rank (*)
        view%first = c_loc(a(1))
      end select
    else if (is_contiguous(a)) then
      call view_sequence(view, c_loc(a))
    else
      select rank (a)
      rank (1)
        call view_index1(view, a)
      rank (2)
        call view_index2(view, a)
      rank (3)
        call view_index3(view, a)
      rank default
        call view_high_rank_index(view, a)
      end select
      call note_contiguity(view)
    end if
#endif
  end subroutine

#ifndef LBLAS_ASSUMED_SIZE

  recursive subroutine view_high_rank_s(view, a)
    real(c_float), intent(in), target :: a(..)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(max_rank), at(max_rank)
    type(c_ptr) :: found(0:max_rank)
    integer :: i, j
    n = 1
    n(:rank(a)) = shape(a, c_int64_t)
    ! The first element, then the second in each dimension. gfortran 11 keeps the caller's bounds.
    do i = 0, rank(a)
      at = [(merge(1, 0, j == i .and. n(j) > 1), j=1, max_rank)]
      select rank (a)
      rank (4)
        at(:4) = at(:4) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4)))
      rank (5)
        at(:5) = at(:5) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5)))
      rank (6)
        at(:6) = at(:6) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6)))
      rank (7)
        at(:7) = at(:7) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7)))
      rank (8)
        at(:8) = at(:8) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8)))
      rank (9)
        at(:9) = at(:9) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9)))
      rank (10)
        at(:10) = at(:10) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10)))
      rank (11)
        at(:11) = at(:11) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11)))
      rank (12)
        at(:12) = at(:12) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12)))
      rank (13)
        at(:13) = at(:13) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13)))
      rank (14)
        at(:14) = at(:14) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13), at(14)))
      rank (15)
        at(:15) = at(:15) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13), at(14), at(15)))
      end select
    end do
    view%extent = n
    call view_section(view, rank(a), storage_size(a), found(0), found(1:))
  end subroutine

  recursive subroutine view_high_rank_d(view, a)
    real(c_double), intent(in), target :: a(..)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(max_rank), at(max_rank)
    type(c_ptr) :: found(0:max_rank)
    integer :: i, j
    n = 1
    n(:rank(a)) = shape(a, c_int64_t)
    ! The first element, then the second in each dimension. gfortran 11 keeps the caller's bounds.
    do i = 0, rank(a)
      at = [(merge(1, 0, j == i .and. n(j) > 1), j=1, max_rank)]
      select rank (a)
      rank (4)
        at(:4) = at(:4) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4)))
      rank (5)
        at(:5) = at(:5) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5)))
      rank (6)
        at(:6) = at(:6) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6)))
      rank (7)
        at(:7) = at(:7) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7)))
      rank (8)
        at(:8) = at(:8) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8)))
      rank (9)
        at(:9) = at(:9) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9)))
      rank (10)
        at(:10) = at(:10) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10)))
      rank (11)
        at(:11) = at(:11) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11)))
      rank (12)
        at(:12) = at(:12) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12)))
      rank (13)
        at(:13) = at(:13) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13)))
      rank (14)
        at(:14) = at(:14) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13), at(14)))
      rank (15)
        at(:15) = at(:15) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13), at(14), at(15)))
      end select
    end do
    view%extent = n
    call view_section(view, rank(a), storage_size(a), found(0), found(1:))
  end subroutine

  recursive subroutine view_high_rank_c(view, a)
    complex(c_float), intent(in), target :: a(..)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(max_rank), at(max_rank)
    type(c_ptr) :: found(0:max_rank)
    integer :: i, j
    n = 1
    n(:rank(a)) = shape(a, c_int64_t)
    ! The first element, then the second in each dimension. gfortran 11 keeps the caller's bounds.
    do i = 0, rank(a)
      at = [(merge(1, 0, j == i .and. n(j) > 1), j=1, max_rank)]
      select rank (a)
      rank (4)
        at(:4) = at(:4) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4)))
      rank (5)
        at(:5) = at(:5) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5)))
      rank (6)
        at(:6) = at(:6) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6)))
      rank (7)
        at(:7) = at(:7) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7)))
      rank (8)
        at(:8) = at(:8) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8)))
      rank (9)
        at(:9) = at(:9) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9)))
      rank (10)
        at(:10) = at(:10) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10)))
      rank (11)
        at(:11) = at(:11) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11)))
      rank (12)
        at(:12) = at(:12) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12)))
      rank (13)
        at(:13) = at(:13) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13)))
      rank (14)
        at(:14) = at(:14) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13), at(14)))
      rank (15)
        at(:15) = at(:15) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13), at(14), at(15)))
      end select
    end do
    view%extent = n
    call view_section(view, rank(a), storage_size(a), found(0), found(1:))
  end subroutine

  recursive subroutine view_high_rank_z(view, a)
    complex(c_double), intent(in), target :: a(..)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(max_rank), at(max_rank)
    type(c_ptr) :: found(0:max_rank)
    integer :: i, j
    n = 1
    n(:rank(a)) = shape(a, c_int64_t)
    ! The first element, then the second in each dimension. gfortran 11 keeps the caller's bounds.
    do i = 0, rank(a)
      at = [(merge(1, 0, j == i .and. n(j) > 1), j=1, max_rank)]
      select rank (a)
      rank (4)
        at(:4) = at(:4) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4)))
      rank (5)
        at(:5) = at(:5) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5)))
      rank (6)
        at(:6) = at(:6) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6)))
      rank (7)
        at(:7) = at(:7) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7)))
      rank (8)
        at(:8) = at(:8) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8)))
      rank (9)
        at(:9) = at(:9) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9)))
      rank (10)
        at(:10) = at(:10) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10)))
      rank (11)
        at(:11) = at(:11) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11)))
      rank (12)
        at(:12) = at(:12) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12)))
      rank (13)
        at(:13) = at(:13) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13)))
      rank (14)
        at(:14) = at(:14) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13), at(14)))
      rank (15)
        at(:15) = at(:15) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13), at(14), at(15)))
      end select
    end do
    view%extent = n
    call view_section(view, rank(a), storage_size(a), found(0), found(1:))
  end subroutine

  recursive subroutine view_high_rank_i(view, a)
    integer(c_int32_t), intent(in), target :: a(..)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(max_rank), at(max_rank)
    type(c_ptr) :: found(0:max_rank)
    integer :: i, j
    n = 1
    n(:rank(a)) = shape(a, c_int64_t)
    ! The first element, then the second in each dimension. gfortran 11 keeps the caller's bounds.
    do i = 0, rank(a)
      at = [(merge(1, 0, j == i .and. n(j) > 1), j=1, max_rank)]
      select rank (a)
      rank (4)
        at(:4) = at(:4) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4)))
      rank (5)
        at(:5) = at(:5) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5)))
      rank (6)
        at(:6) = at(:6) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6)))
      rank (7)
        at(:7) = at(:7) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7)))
      rank (8)
        at(:8) = at(:8) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8)))
      rank (9)
        at(:9) = at(:9) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9)))
      rank (10)
        at(:10) = at(:10) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10)))
      rank (11)
        at(:11) = at(:11) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11)))
      rank (12)
        at(:12) = at(:12) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12)))
      rank (13)
        at(:13) = at(:13) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13)))
      rank (14)
        at(:14) = at(:14) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13), at(14)))
      rank (15)
        at(:15) = at(:15) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13), at(14), at(15)))
      end select
    end do
    view%extent = n
    call view_section(view, rank(a), storage_size(a), found(0), found(1:))
  end subroutine

  recursive subroutine view_high_rank_index(view, a)
    integer(c_int64_t), intent(in), target :: a(..)
    type(array_view), intent(out) :: view
    integer(c_int64_t) :: n(max_rank), at(max_rank)
    type(c_ptr) :: found(0:max_rank)
    integer :: i, j
    n = 1
    n(:rank(a)) = shape(a, c_int64_t)
    ! The first element, then the second in each dimension. gfortran 11 keeps the caller's bounds.
    do i = 0, rank(a)
      at = [(merge(1, 0, j == i .and. n(j) > 1), j=1, max_rank)]
      select rank (a)
      rank (4)
        at(:4) = at(:4) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4)))
      rank (5)
        at(:5) = at(:5) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5)))
      rank (6)
        at(:6) = at(:6) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6)))
      rank (7)
        at(:7) = at(:7) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7)))
      rank (8)
        at(:8) = at(:8) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8)))
      rank (9)
        at(:9) = at(:9) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9)))
      rank (10)
        at(:10) = at(:10) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10)))
      rank (11)
        at(:11) = at(:11) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11)))
      rank (12)
        at(:12) = at(:12) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12)))
      rank (13)
        at(:13) = at(:13) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13)))
      rank (14)
        at(:14) = at(:14) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13), at(14)))
      rank (15)
        at(:15) = at(:15) + lbound(a, kind=c_int64_t)
        found(i) = c_loc(a(at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9), at(10), &
                           at(11), at(12), at(13), at(14), at(15)))
      end select
    end do
    view%extent = n
    call view_section(view, rank(a), storage_size(a), found(0), found(1:))
  end subroutine

#endif
end module
