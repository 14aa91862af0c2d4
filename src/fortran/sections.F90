! Where an array's elements lie, and how that maps to BLAS's sizes and strides. Nothing here reads
! an element, since the host may not be able to.
module leaseblas_sections
  use, intrinsic :: iso_c_binding
  use leaseblas_verdicts
  implicit none
  private
  public :: array_view, max_rank, view_sequence, view_section, note_contiguity, is_regular
  public :: axis, check_section
  public :: found_size, fit_vector, fit_matrix, fit_run, fit_band, fit_members, agree

  integer, parameter :: max_rank = 15

  type :: array_view
    type(c_ptr) :: first ! null if the array is empty
    logical :: is_sequence ! it is contiguous or an element, and the rest is not set
    integer :: rank
    logical :: is_uneven ! a step is not a whole number of elements
    integer(c_int64_t) :: bytes ! of an element
    integer(c_int64_t) :: extent(max_rank) ! this and step are set up to the rank
    integer(c_int64_t) :: step(max_rank) ! in elements; 0 where there is no second one
  end type

  ! One direction in which a BLAS-style call walks through an array.
  type :: axis
    integer(c_int64_t) :: length
    integer(c_int64_t) :: step = 1
    character(32) :: argument = '' ! that gives the step
  end type

  ! A size of a generic call, and the array that gave it first.
  type :: found_size
    integer(c_int64_t) :: value = -1
    character(16) :: array
    integer :: counts
  end type

  ! What an extent counts.
  integer, parameter, public :: elements = 1, rows = 2, columns = 3, members = 4
  character(*), parameter :: nouns(4) = [character(7) :: 'element', 'row', 'column', 'member']

contains

  ! Views are filled in place: as function results, copying them would double the cost of a call.
  recursive subroutine view_sequence(view, first)
    type(array_view), intent(out) :: view
    type(c_ptr), intent(in) :: first
    view%first = first
    view%is_sequence = .true.
  end subroutine

  ! Completes a view that has its extents. seconds holds the address of the second element in each
  ! dimension, or else of the first.
  recursive subroutine view_section(view, rank, bits, first, seconds)
    type(array_view), intent(inout) :: view
    integer, intent(in) :: rank, bits
    type(c_ptr), intent(in), optional :: first, seconds(rank)
    integer(c_intptr_t) :: distance
    integer :: i
    view%first = c_null_ptr
    view%is_sequence = .false.
    view%rank = rank
    view%is_uneven = .false.
    view%bytes = bits/8
    if (present(first)) view%first = first
    do i = 1, rank
      distance = 0
      if (present(first)) distance = transfer(seconds(i), distance) - transfer(first, distance)
      view%step(i) = shifta(distance, trailz(view%bytes))
      if (view%step(i)*view%bytes /= distance) view%is_uneven = .true.
    end do
  end subroutine

  ! A compiler's is_contiguous may go by the stride of a dimension that has only one element.
  recursive subroutine note_contiguity(view)
    type(array_view), intent(inout) :: view
    integer(c_int64_t) :: span
    integer :: i
    span = 1
    do i = 1, view%rank
      if (view%extent(i) > 1 .and. view%step(i) /= span) return
      span = span*view%extent(i)
    end do
    view%is_sequence = .not. view%is_uneven
  end subroutine

  ! Whether the steps of a section can be told in elements. If not, it is objected to.
  recursive logical function is_regular(verdict, name, view)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    type(array_view), intent(in) :: view
    is_regular = .not. view%is_uneven
    if (.not. is_regular) call object_to_uneven(verdict, name)
  end function

  recursive subroutine object_to_uneven(verdict, name)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    call object(verdict, name, name//' has a stride that is not a whole number of elements')
  end subroutine

  ! For a BLAS-style call with an array that is not contiguous: each axis must run along a dimension
  ! of its own, and stay inside it. Dimensions without a gap between them serve as one.
  recursive subroutine check_section(verdict, name, view, axes)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    type(array_view), intent(in) :: view
    type(axis), intent(in) :: axes(:)
    logical :: free(max_rank)
    integer(c_int64_t) :: room
    integer :: i, j
    if (any(axes%length <= 0)) return
    if (.not. is_regular(verdict, name, view)) return
    ! A BLAS is given a packed copy, in which a negative increment turns the order round again.
    if (any(view%step(:view%rank) < 0)) then
      call object(verdict, name, name//' is a section that runs backwards: pass a forward one, '// &
                  'or use the generic form, which takes the strides from the arrays')
      return
    end if
    free(:view%rank) = view%extent(:view%rank) > 1
    do i = 1, size(axes)
      if (axes(i)%length == 1 .or. axes(i)%step == 0) cycle
      room = 1
      do j = 1, view%rank
        if (room >= axes(i)%length) exit
        if (.not. free(j) .or. mod(view%step(j), room) /= 0) cycle
        if (view%step(j)/room /= axes(i)%step) cycle
        free(j) = .false.
        room = room*view%extent(j)
      end do
      if (room < axes(i)%length) then
        call object_to_axis(verdict, name, view, axes(i), room, &
                            pack(view%step(:view%rank), free(:view%rank)))
        return
      end if
    end do
  end subroutine

  recursive subroutine object_to_axis(verdict, name, view, along, room, free_steps)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    type(array_view), intent(in) :: view
    type(axis), intent(in) :: along
    integer(c_int64_t), intent(in) :: room, free_steps(:)
    character(200) :: reason
    if (room > 1 .or. size(free_steps) == 0) then
      write (reason, words) 'the call needs ', along%length, ' elements of ', name, &
        ' at a stride of ', along%step, ', but the section has ', room
      call object(verdict, name, reason)
    else if (along%argument == '') then
      call object_to_gaps(verdict, name, view)
    else
      write (reason, words) trim(along%argument), ' = ', along%step, ', but ', name, &
        ' is a section with a stride of ', free_steps(1)
      call object(verdict, along%argument, reason)
    end if
  end subroutine

  recursive subroutine object_to_gaps(verdict, name, view)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    type(array_view), intent(in) :: view
    character(200) :: reason
    if (view%extent(1) > 1) then
      write (reason, words) name, ' has a stride of ', view%step(1), &
        ' in its first dimension, but must have 1'
    else
      write (reason, words) name, ' has 1 row, but the call needs more'
    end if
    call object(verdict, name, reason)
  end subroutine

  ! The rest is for generic calls, which take their sizes and strides from the arrays.

  recursive subroutine fit_vector(verdict, name, view, address, inc)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    type(array_view), intent(in) :: view
    type(c_ptr), intent(out) :: address
    integer(c_int64_t), intent(out) :: inc
    inc = 1
    if (is_regular(verdict, name, view) .and. view%step(1) /= 0) inc = view%step(1)
    address = view%first
    ! BLAS wants the lowest address of a vector that runs backwards.
    if (inc < 0) address = transfer(transfer(address, 0_c_intptr_t) + &
                                    (view%extent(1) - 1)*inc*view%bytes, address)
  end subroutine

  recursive subroutine fit_matrix(verdict, name, view, address, ld)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    type(array_view), intent(in) :: view
    type(c_ptr), intent(out) :: address
    integer(c_int64_t), intent(out) :: ld
    address = view%first
    ld = max(1_c_int64_t, view%extent(1))
    if (.not. is_regular(verdict, name, view)) return
    if (view%step(1) /= 0 .and. view%step(1) /= 1) call object_to_gaps(verdict, name, view)
    if (view%step(2) < 0) call object(verdict, name, 'the columns of '//name//' run backwards')
    if (view%step(2) > 0) ld = view%step(2)
  end subroutine

  ! An array without a stride of its own, such as a packed matrix. It may be longer unless exact.
  recursive subroutine fit_run(verdict, name, view, length, exact, address)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    type(array_view), intent(in) :: view
    integer(c_int64_t), intent(in) :: length
    logical, intent(in) :: exact
    type(c_ptr), intent(out) :: address
    character(200) :: reason
    address = view%first
    if (.not. is_regular(verdict, name, view)) return
    if (view%step(1) /= 0 .and. view%step(1) /= 1) call object_to_gaps(verdict, name, view)
    if (view%extent(1) == length .or. (view%extent(1) > length .and. .not. exact)) return
    write (reason, words) name, ' has ', view%extent(1), ' ', &
      trim(noun(elements, view%extent(1))), ', but the call needs ', length
    call object(verdict, name, reason)
  end subroutine

  ! The diagonals that a band matrix has rows for, beside the main one and those below it.
  recursive subroutine fit_band(verdict, name, view, below, diagonals)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    type(array_view), intent(in) :: view
    integer(c_int64_t), intent(in) :: below
    integer(c_int64_t), intent(out) :: diagonals
    character(200) :: reason
    diagonals = view%extent(1) - 1 - max(0_c_int64_t, below)
    if (diagonals >= 0) return
    write (reason, words) name, ' has ', view%extent(1), ' ', trim(noun(rows, view%extent(1))), &
      ', but the band needs more than ', max(0_c_int64_t, below)
    call object(verdict, name, reason)
  end subroutine

  ! The last dimension counts the members of a batch. Once the count is known, one serves them all.
  recursive subroutine fit_members(verdict, name, view, count, stride)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    type(array_view), intent(in) :: view
    type(found_size), intent(inout) :: count
    integer(c_int64_t), intent(out) :: stride
    stride = view%step(view%rank)
    if (count%value >= 0 .and. view%extent(view%rank) == 1) return
    call agree(verdict, name, view%extent(view%rank), members, count)
  end subroutine

  ! The first extent gives a size, and later ones must equal it.
  recursive subroutine agree(verdict, name, extent, counts, found)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    integer(c_int64_t), intent(in) :: extent
    integer, intent(in) :: counts
    type(found_size), intent(inout) :: found
    if (found%value < 0) then
      found%value = extent
      found%array = name
      found%counts = counts
    else if (found%value /= extent) then
      call object_to_extent(verdict, name, extent, counts, found)
    end if
  end subroutine

  recursive subroutine object_to_extent(verdict, name, extent, counts, found)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    integer(c_int64_t), intent(in) :: extent
    integer, intent(in) :: counts
    type(found_size), intent(in) :: found
    character(200) :: reason
    write (reason, words) name, ' has ', extent, ' ', trim(noun(counts, extent)), ', but ', &
      trim(found%array), ' has ', found%value, ' ', trim(noun(found%counts, found%value))
    call object(verdict, name, reason)
  end subroutine

  recursive character(8) function noun(counts, number)
    integer, intent(in) :: counts
    integer(c_int64_t), intent(in) :: number
    noun = trim(nouns(counts))//merge(' ', 's', number == 1)
  end function
end module
