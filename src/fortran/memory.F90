! memory.h: what the forms in leaseblas_arrays have in common.
module leaseblas_memory
  use, intrinsic :: iso_c_binding
  use leaseblas_types
  use leaseblas_errors
  use leaseblas_prototypes
  use leaseblas_verdicts
  use leaseblas_sections
  implicit none
  private
  public :: allocate_elements, free_elements, move, fill
  public :: allocate_address, free_address, move_address, move_matrix, fill_address

  integer, parameter, public :: upload = 1, upload_async = 2, download = 3, download_async = 4
  integer, parameter, public :: memcpy = 5
  character(*), parameter :: plain_names(5) = [character(20) :: &
    'lblas_upload', 'lblas_upload_async', 'lblas_download', 'lblas_download_async', 'lblas_memcpy']
  character(*), parameter :: matrix_names(5) = [character(27) :: &
    'lblas_upload_matrix', 'lblas_upload_matrix_async', 'lblas_download_matrix', &
    'lblas_download_matrix_async', 'lblas_memcpy_matrix']

  ! What a pointer to an empty array points to, so that it is associated.
  complex(c_double), target :: nothing

  abstract interface
    integer(c_int) function allocates(lease, bytes, memory) bind(C)
      import
      type(c_ptr), value :: lease
      integer(c_size_t), value :: bytes
      type(c_ptr), intent(out) :: memory
    end function

    integer(c_int) function moves_bytes(lease, to, from, bytes) bind(C)
      import
      type(c_ptr), value :: lease, to, from
      integer(c_size_t), value :: bytes
    end function

    integer(c_int) function moves_block(lease, rows, cols, size, to, ld_to, from, ld_from) bind(C)
      import :: c_int, c_int64_t, c_ptr, c_size_t
      type(c_ptr), value :: lease, to, from
      integer(c_int64_t), value :: rows, cols, ld_to, ld_from
      integer(c_size_t), value :: size
    end function
  end interface

  procedure(allocates), bind(C, name='lblas_alloc') :: c_alloc
  procedure(allocates), bind(C, name='lblas_alloc_pinned') :: c_alloc_pinned
  procedure(uses_two), bind(C, name='lblas_free') :: c_free
  procedure(uses_two), bind(C, name='lblas_free_pinned') :: c_free_pinned
  procedure(moves_bytes), bind(C, name='lblas_upload') :: c_upload
  procedure(moves_bytes), bind(C, name='lblas_upload_async') :: c_upload_async
  procedure(moves_bytes), bind(C, name='lblas_download') :: c_download
  procedure(moves_bytes), bind(C, name='lblas_download_async') :: c_download_async
  procedure(moves_bytes), bind(C, name='lblas_memcpy') :: c_memcpy
  procedure(moves_block), bind(C, name='lblas_upload_matrix') :: c_upload_matrix
  procedure(moves_block), bind(C, name='lblas_upload_matrix_async') :: c_upload_matrix_async
  procedure(moves_block), bind(C, name='lblas_download_matrix') :: c_download_matrix
  procedure(moves_block), bind(C, name='lblas_download_matrix_async') :: c_download_matrix_async
  procedure(moves_block), bind(C, name='lblas_memcpy_matrix') :: c_memcpy_matrix

  interface
    integer(c_int) function c_fill(lease, to, count, value, size) bind(C, name='lblas_fill')
      import
      type(c_ptr), value :: lease, to, value
      integer(c_int64_t), value :: count
      integer(c_size_t), value :: size
    end function
  end interface

contains

  ! An integer that C takes without a sign.
  recursive subroutine check_count(verdict, name, number)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    integer(c_int64_t), intent(in) :: number
    character(200) :: reason
    if (number >= 0) return
    write (reason, words) name, ' = ', number, ', but must be at least 0'
    call object(verdict, name, reason)
  end subroutine

  recursive subroutine allocate_bytes(lease, pinned, verdict, bytes, memory, stat)
    type(lblas_lease), intent(in) :: lease
    logical, intent(in) :: pinned
    type(call_verdict), intent(in) :: verdict
    integer(c_int64_t), intent(in) :: bytes
    type(c_ptr), intent(out) :: memory
    integer(c_int), intent(out), optional :: stat
    memory = c_null_ptr
    if (pinned) then
      if (refused(verdict, lease, 'lblas_alloc_pinned', stat)) return
      call finish(c_alloc_pinned(lease%handle, bytes, memory), stat)
    else
      if (refused(verdict, lease, 'lblas_alloc', stat)) return
      call finish(c_alloc(lease%handle, bytes, memory), stat)
    end if
  end subroutine

  ! Memory for an array; null after a failure.
  recursive subroutine allocate_elements(lease, pinned, bits, extent, memory, stat)
    type(lblas_lease), intent(in) :: lease
    logical, intent(in) :: pinned
    integer, intent(in) :: bits
    integer(c_int64_t), intent(in) :: extent(:)
    type(c_ptr), intent(out) :: memory
    integer(c_int), intent(out), optional :: stat
    type(call_verdict) :: verdict
    integer(c_int64_t) :: bytes
    integer(c_int) :: status
    integer :: i
    call start(verdict)
    do i = 1, size(extent)
      call check_count(verdict, 'n'//achar(iachar('0') + i), extent(i))
    end do
    bytes = merge(bits/8, 0, all(extent > 0))
    do i = 1, size(extent)
      if (bytes > huge(bytes)/max(1_c_int64_t, extent(i))) then
        bytes = huge(bytes)
      else
        bytes = bytes*extent(i)
      end if
    end do
    call allocate_bytes(lease, pinned, verdict, bytes, memory, status)
    if (status == LBLAS_OK .and. bytes == 0) memory = c_loc(nothing)
    call finish(status, stat)
  end subroutine

  recursive subroutine free_elements(lease, pinned, memory, freed, stat)
    type(lblas_lease), intent(in) :: lease
    logical, intent(in) :: pinned
    type(c_ptr), value :: memory
    logical, intent(out) :: freed
    integer(c_int), intent(out), optional :: stat
    integer(c_int) :: status
    if (pinned) then
      status = c_free_pinned(lease%handle, memory)
    else
      status = c_free(lease%handle, memory)
    end if
    freed = status == LBLAS_OK
    call finish(status, stat)
  end subroutine

  recursive integer(c_int) function move_bytes(how, lease, to, from, bytes) result(status)
    integer, intent(in) :: how
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, from
    integer(c_int64_t), intent(in) :: bytes
    select case (how)
    case (upload)
      status = c_upload(lease%handle, to, from, bytes)
    case (upload_async)
      status = c_upload_async(lease%handle, to, from, bytes)
    case (download)
      status = c_download(lease%handle, to, from, bytes)
    case (download_async)
      status = c_download_async(lease%handle, to, from, bytes)
    case default
      status = c_memcpy(lease%handle, to, from, bytes)
    end select
  end function

  recursive integer(c_int) function move_block(how, lease, m, n, bytes, to, ld_to, from, ld_from) &
      result(status)
    integer, intent(in) :: how
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(in) :: m, n, bytes, ld_to, ld_from
    type(c_ptr), intent(in) :: to, from
    select case (how)
    case (upload)
      status = c_upload_matrix(lease%handle, m, n, bytes, to, ld_to, from, ld_from)
    case (upload_async)
      status = c_upload_matrix_async(lease%handle, m, n, bytes, to, ld_to, from, ld_from)
    case (download)
      status = c_download_matrix(lease%handle, m, n, bytes, to, ld_to, from, ld_from)
    case (download_async)
      status = c_download_matrix_async(lease%handle, m, n, bytes, to, ld_to, from, ld_from)
    case default
      status = c_memcpy_matrix(lease%handle, m, n, bytes, to, ld_to, from, ld_from)
    end select
  end function

  ! The step of each dimension of an array, in elements.
  recursive subroutine find_steps(verdict, name, view, extent, step)
    type(call_verdict), intent(inout) :: verdict
    character(*), intent(in) :: name
    type(array_view), intent(in) :: view
    integer(c_int64_t), intent(in) :: extent(:)
    integer(c_int64_t), intent(out) :: step(:)
    integer :: i
    do i = 1, size(extent)
      step(i) = product(extent(:i - 1))
    end do
    if (any(extent < 0)) then
      call object(verdict, name, name//' has an assumed size, so pass a section of it')
    else if (.not. view%is_sequence .and. all(extent > 0)) then
      if (is_regular(verdict, name, view)) step = view%step(:size(step))
    end if
  end subroutine

  ! A transfer between arrays of one shape, which together must make a block of columns.
  recursive subroutine move(how, lease, bits, to, extent, from, from_extent, stat)
    integer, intent(in) :: how, bits
    type(lblas_lease), intent(in) :: lease
    type(array_view), intent(in) :: to, from
    integer(c_int64_t), intent(in) :: extent(:), from_extent(:)
    integer(c_int), intent(out), optional :: stat
    type(call_verdict) :: verdict
    integer(c_int64_t) :: to_step(size(extent)), from_step(size(from_extent))
    integer(c_int64_t) :: m, n, bytes, step(2), ld(2)
    integer :: i
    call start(verdict)
    call find_steps(verdict, 'to', to, extent, to_step)
    call find_steps(verdict, 'from', from, from_extent, from_step)
    call compare_shapes(verdict, extent, from_extent)
    m = merge(1, 0, all(extent > 0))
    n = 1
    ld = 0
    do i = 1, size(extent)
      if (verdict%refused .or. m == 0) exit
      if (extent(i) == 1) cycle
      step = [to_step(i), from_step(i)]
      if (n == 1 .and. all(step == m)) then
        m = m*extent(i)
      else if (n == 1 .and. all(step >= m)) then
        n = extent(i)
        ld = step
      else if (n > 1 .and. all(step == ld*n)) then
        n = n*extent(i)
      else if (step(1) < m .or. (n > 1 .and. step(1) /= ld(1)*n)) then
        call object(verdict, 'to', 'to runs backwards, or no one leading dimension describes it')
      else
        call object(verdict, 'from', &
                    'from runs backwards, or no one leading dimension describes it')
      end if
    end do
    if (refused(verdict, lease, plain_names(how), stat)) return
    bytes = bits/8
    if (n == 1) then
      call finish(move_bytes(how, lease, to%first, from%first, m*bytes), stat)
    else
      call finish(move_block(how, lease, m, n, bytes, to%first, ld(1), from%first, ld(2)), stat)
    end if
  end subroutine

  recursive subroutine compare_shapes(verdict, to, from)
    type(call_verdict), intent(inout) :: verdict
    integer(c_int64_t), intent(in) :: to(:), from(:)
    character(400) :: to_text, from_text
    if (size(to) == size(from)) then
      if (all(to == from)) return
    end if
    write (to_text, '(*(i0, :, ", "))') to
    write (from_text, '(*(i0, :, ", "))') from
    call object(verdict, 'from', &
                'from has the shape ['//trim(from_text)//'], but to has ['//trim(to_text)//']')
  end subroutine

  recursive subroutine fill(lease, bits, to, extent, value, stat)
    type(lblas_lease), intent(in) :: lease
    integer, intent(in) :: bits
    type(array_view), intent(in) :: to
    integer(c_int64_t), intent(in) :: extent(:)
    type(c_ptr), intent(in) :: value
    integer(c_int), intent(out), optional :: stat
    type(call_verdict) :: verdict
    integer(c_int64_t) :: step(size(extent))
    integer :: i
    call start(verdict)
    call find_steps(verdict, 'to', to, extent, step)
    do i = 1, size(extent)
      if (extent(i) > 1 .and. step(i) /= product(extent(:i - 1))) &
        call object(verdict, 'to', 'to is not contiguous')
    end do
    if (refused(verdict, lease, 'lblas_fill', stat)) return
    call finish(c_fill(lease%handle, to%first, product(extent), value, int(bits/8, c_size_t)), stat)
  end subroutine

  ! The rest are for addresses.

  recursive subroutine allocate_address(lease, pinned, memory, bytes, stat)
    type(lblas_lease), intent(in) :: lease
    logical, intent(in) :: pinned
    type(c_ptr), intent(out) :: memory
    integer(c_int64_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    type(call_verdict) :: verdict
    call start(verdict)
    call check_count(verdict, 'bytes', bytes)
    call allocate_bytes(lease, pinned, verdict, bytes, memory, stat)
  end subroutine

  recursive subroutine free_address(lease, pinned, memory, stat)
    type(lblas_lease), intent(in) :: lease
    logical, intent(in) :: pinned
    type(c_ptr), intent(inout) :: memory
    integer(c_int), intent(out), optional :: stat
    logical :: freed
    call free_elements(lease, pinned, memory, freed, stat)
    if (freed) memory = c_null_ptr
  end subroutine

  recursive subroutine fill_address(lease, to, count, value, size, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, value
    integer(c_int64_t), intent(in) :: count, size
    integer(c_int), intent(out), optional :: stat
    type(call_verdict) :: verdict
    call start(verdict)
    call check_count(verdict, 'size', size)
    if (refused(verdict, lease, 'lblas_fill', stat)) return
    call finish(c_fill(lease%handle, to, count, value, size), stat)
  end subroutine

  recursive subroutine move_address(how, lease, to, from, bytes, stat)
    integer, intent(in) :: how
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, from
    integer(c_int64_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    type(call_verdict) :: verdict
    call start(verdict)
    call check_count(verdict, 'bytes', bytes)
    if (refused(verdict, lease, plain_names(how), stat)) return
    call finish(move_bytes(how, lease, to, from, bytes), stat)
  end subroutine

  recursive subroutine move_matrix(how, lease, rows, cols, size, to, ld_to, from, ld_from, stat)
    integer, intent(in) :: how
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(in) :: rows, cols, size, ld_to, ld_from
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    type(call_verdict) :: verdict
    call start(verdict)
    call check_count(verdict, 'size', size)
    if (refused(verdict, lease, matrix_names(how), stat)) return
    call finish(move_block(how, lease, rows, cols, size, to, ld_to, from, ld_from), stat)
  end subroutine
end module
