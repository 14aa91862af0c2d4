! Allocation and transfers, of typed arrays and of addresses.
module memory_tests
  use support
  implicit none
  private
  public :: test_memory

  type :: grid
    integer :: n = 3
  contains
    procedure :: rows
  end type

contains

  integer function rows(this)
    class(grid), intent(in) :: this
    rows = this%n
  end function

  subroutine test_memory()
    call allocation()
    call each_type()
    call sections()
    call addresses()
    call tables()
    call sizes_from(grid())
#ifndef LBLAS_ASSUMED_SIZE
    call high_rank()
#endif
  end subroutine

  subroutine allocation()
    real(dp), pointer :: lone, x(:), a(:, :), four(:, :, :, :)
    call lblas_alloc(lease, lone)
    call lblas_alloc(lease, four, 2_long, 3, 4, 5)
    call check(associated(lone) .and. all(shape(four) == [2, 3, 4, 5]), 'ranks 0 and 4')
    call lblas_free(lease, lone)
    call lblas_free(lease, four)
    call check(.not. (associated(lone) .or. associated(four)), 'freeing nullifies')
    call lblas_free(lease, four)
    call lblas_alloc(lease, a, 0, 3)
    call check(all(shape(a) == [0, 3]), 'an empty array')
    call lblas_free(lease, a)
    call lblas_alloc(lease, a, 3, -1, stat)
    call check_refused('n2', 'lblas_alloc: n2 = -1, but must be at least 0')
    call lblas_alloc(lease, a, 2_long**32, 2_long**32, stat)
    call check(stat == LBLAS_OUT_OF_MEMORY .and. .not. associated(a), 'a size that overflows')
    call lblas_sync(lease, stat)

    call lblas_alloc_pinned(lease, a, 4, 2)
    call lblas_alloc(lease, x, 4)
    a(:, 1) = counting(4)
    call lblas_upload_async(lease, x, a(:, 1))
    call lblas_download_async(lease, a(:, 2), x)
    call lblas_sync(lease)
    call check(all(nint(a(:, 2)) == [1, 2, 3, 4]), 'pinned memory')
    call lblas_free_pinned(lease, a)
    call lblas_free(lease, x)
  end subroutine

  subroutine each_type()
    real(c_float), pointer :: s(:)
    complex(c_float), pointer :: c(:)
    complex(dp), pointer :: z(:)
    integer(c_int32_t), pointer :: i(:)
    integer(long), pointer :: l(:)
    real(c_float) :: host_s
    complex(c_float) :: host_c
    complex(dp) :: host_z
    integer(c_int32_t) :: host_i
    integer(long) :: host_l
    call lblas_alloc(lease, s, 3)
    call lblas_alloc(lease, c, 3)
    call lblas_alloc(lease, z, 3)
    call lblas_alloc(lease, i, 3)
    call lblas_alloc(lease, l, 3)
    call lblas_fill(lease, s, 1.0_c_float)
    call lblas_fill(lease, c, (0.0_c_float, 2.0_c_float))
    call lblas_fill(lease, z, (0.0_dp, 3.0_dp))
    call lblas_fill(lease, i, 4_c_int32_t)
    call lblas_fill(lease, l, 2_long**40)
    call lblas_download(lease, host_s, s(3))
    call lblas_download(lease, host_c, c(3))
    call lblas_download(lease, host_z, z(3))
    call lblas_download(lease, host_i, i(3))
    call lblas_download(lease, host_l, l(3))
    call check(nint(host_s) == 1 .and. nint(aimag(host_c)) == 2 .and. nint(aimag(host_z)) == 3 &
               .and. host_i == 4 .and. host_l == 2_long**40, 'each type')
    call lblas_free(lease, s)
    call lblas_free(lease, c)
    call lblas_free(lease, z)
    call lblas_free(lease, i)
    call lblas_free(lease, l)
  end subroutine

  subroutine sections()
    real(dp), pointer :: t(:, :, :)
    real(dp) :: source(4, 5, 3), wanted(4, 5, 3), got(4, 5, 3)
    source = reshape(counting(60), shape(source))
    wanted = 0
    call lblas_alloc(lease, t, 4, 5, 3)
    call lblas_fill(lease, t, zero)
    call lblas_upload(lease, t(2:3, :, :2), source(:2, :, 2:))
    wanted(2:3, :, :2) = source(:2, :, 2:)
    call lblas_upload(lease, t(1, :3, 1), source(:3, 2, 1))
    wanted(1, :3, 1) = source(:3, 2, 1)
    call lblas_memcpy(lease, t(:, ::2, 3), t(:, :3, 1))
    wanted(:, ::2, 3) = wanted(:, :3, 1)
    call lblas_fill(lease, t(:, 4:, 2), one)
    wanted(:, 4:, 2) = 1
    call lblas_upload(lease, t(:0, :, 1), source(3:2, :, 1))

    call lblas_upload(lease, t(:, :, 1), source(:, :3, 1), stat)
    call check_refused('from', 'lblas_upload: from has the shape [4, 3], but to has [4, 5]')
    call lblas_upload(lease, t(4:1:-1, 1, 1), source(:, 1, 1), stat)
    call check_refused('to', 'lblas_upload: to runs backwards, or no one leading dimension')
    call lblas_memcpy(lease, t(:2, :2, :2), t(3:, :2, :2), stat)
    call check_refused('to', 'lblas_memcpy: to runs backwards, or no one leading dimension')
    call lblas_download(lease, got(:2, :, 1), t(::2, :2, 1), stat)
    call check_refused('from', 'lblas_download: from has the shape')
    call lblas_download(lease, got(:2, :2, 1), t(::2, :2, 1), stat)
    call check_refused('to', 'lblas_download: to ')
    call lblas_fill(lease, t(1, :, 1), one, stat)
    call check_refused('to', 'lblas_fill: to is not contiguous')
#ifndef LBLAS_ASSUMED_SIZE
    call upload_assumed_size(t(:, 1, 1), source)
    call check_refused('from', 'lblas_upload: from has an assumed size')
#endif
    call lblas_download(lease, got, t)
    call check(all(nint(got) == nint(wanted)), 'transfers between sections')
    call lblas_free(lease, t)
  end subroutine

  ! gfortran 12 would pass these wrongly to a class(*) dummy.
  subroutine sizes_from(this)
    class(grid), intent(in) :: this
    real(dp), pointer :: x(:), a(:, :)
    real(dp), target :: source(3)
    call lblas_alloc(lease, x, this%rows())
    call lblas_alloc(lease, a, this%rows(), this%rows())
    source = counting(3)
    call lblas_upload_matrix(lease, this%rows(), 1, c_sizeof(one), c_loc(x), 3, c_loc(source), 3)
    call scale(x)
    call check(size(a) == 9 .and. holds(x, [2, 4, 6]*one), 'sizes from a type-bound function')
    call lblas_free(lease, x)
    call lblas_free(lease, a)
  contains
    subroutine scale(p)
      real(dp) :: p(*)
      call lblas_dscal(lease, this%rows(), 2*one, p, 1)
    end subroutine
  end subroutine

#ifndef LBLAS_ASSUMED_SIZE
  subroutine high_rank()
    real(dp), pointer :: t(:, :, :, :)
    real(dp) :: source(2, 3, 3, 2), wanted(2, 3, 3, 2), got(2, 3, 3, 2)
    source = reshape(counting(36), shape(source))
    call lblas_alloc(lease, t, 2, 3, 3, 2)
    call lblas_fill(lease, t, zero)
    wanted = 0
    call lblas_fill(lease, t(:, :, 1:2, 1:1), one)
    wanted(:, :, 1:2, 1:1) = 1
    call lblas_upload(lease, t(:, :, 2:2, 2:2), source(:, :, 3:3, 1:1))
    wanted(:, :, 2:2, 2:2) = source(:, :, 3:3, 1:1)
    call lblas_upload(lease, t(:, 2:, 3:3, :), source(:, :2, 1:1, :))
    wanted(:, 2:, 3:3, :) = source(:, :2, 1:1, :)
    call lblas_fill(lease, t(:, :, 1:2, :), one, stat)
    call check_refused('to', 'lblas_fill: to is not contiguous')
    call lblas_download(lease, got, t)
    call check(all(nint(got) == nint(wanted)), 'sections of rank 4')
    call lblas_free(lease, t)
  end subroutine

  subroutine upload_assumed_size(to, from)
    real(dp) :: to(:), from(*)
    call lblas_upload(lease, to, from, stat)
  end subroutine
#endif

  subroutine addresses()
    type(c_ptr) :: first, second, pinned
    real(dp), pointer :: x(:), y(:), staged(:)
    real(dp), target :: source(6), got(6), nine
    source = counting(6)
    nine = 9
    call lblas_alloc(lease, first, 48)
    call lblas_alloc(lease, second, c_sizeof(source))
    call lblas_alloc_pinned(lease, pinned, 48)
    call c_f_pointer(first, x, [6])
    call c_f_pointer(second, y, [6])
    call c_f_pointer(pinned, staged, [6])
    call lblas_upload(lease, first, c_loc(source), 48)
    call lblas_fill(lease, second, 6, c_loc(nine), 8)
    call lblas_memcpy(lease, second, first, 16)
    call lblas_download(lease, c_loc(got), second, 48)
    call check(all(nint(got) == [1, 2, 9, 9, 9, 9]), 'bytes')
    call lblas_download_async(lease, pinned, second, 48)
    call lblas_upload_async(lease, first, pinned, 48)
    call check(holds(x, got), 'bytes, without waiting')

    call lblas_upload_matrix(lease, 1, 2, 8, first, 3, c_loc(source), 5)
    call check(holds(x, [1, 2, 9, 6, 9, 9]*one), 'a block up')
    call lblas_memcpy_matrix(lease, 1, 2, 8, second, 5, first, 3)
    call lblas_download_matrix(lease, 1, 2, 8, c_loc(got), 1, second, 5)
    call check(all(nint(got(:2)) == [1, 6]), 'a block across and down')
    call lblas_download_matrix_async(lease, 2, 2, 8, pinned, 2, first, 3)
    call lblas_upload_matrix_async(lease, 1, 2, 8, second, 1, pinned, 2)
    call check(holds(y(:2), [1, 6]*one), 'blocks, without waiting')
    call check(all(nint(staged(:4)) == [1, 2, 6, 9]), 'the block in between')
    call lblas_memcpy(lease, second, first, -8, stat)
    call check_refused('bytes', 'lblas_memcpy: bytes = -8, but must be at least 0')
    call lblas_free(lease, first)
    call lblas_free(lease, second)
    call lblas_free_pinned(lease, pinned)
    call check(.not. (c_associated(first) .or. c_associated(pinned)), 'freeing clears an address')
  end subroutine

  subroutine tables()
    type(c_ptr), pointer :: table(:)
    type(c_ptr), target :: entries(4)
    type(c_ptr) :: memory
    real(dp), pointer :: x(:)
    integer :: i
    call lblas_alloc(lease, x, 4)
    call lblas_alloc(lease, memory, 32)
    call c_f_pointer(memory, table, [4])
    do i = 1, 4
      entries(i) = c_loc(x(i))
    end do
    call lblas_upload(lease, x, [2, 4, 6, 8]*one)
    call lblas_upload(lease, memory, c_loc(entries), 32)
    call lblas_dtrsm_batched_dev(lease, 'L', 'L', 'N', 'N', 1, 1, lblas_quotient(one), table(:2), &
                                 1, table(3:), 1, 2)
    call check(holds(x, [2, 4, 3, 2]*one), 'a table in the lease''s memory')
    call lblas_free(lease, memory)
    call lblas_free(lease, x)
  end subroutine
end module
