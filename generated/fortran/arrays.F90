! Generated from codegen/blas.yaml by `make regen`. Do not edit.

! memory.h, for addresses and for typed arrays.
module leaseblas_arrays
  use, intrinsic :: iso_c_binding
  use leaseblas_types
  use leaseblas_sections
  use leaseblas_views
  use leaseblas_memory
  implicit none
  private

  public :: lblas_fill
  interface lblas_fill
    module procedure fill_bytes_64, fill_bytes_64_32, fill_bytes_32_64, fill_bytes_32
  end interface

  public :: lblas_alloc
  interface lblas_alloc
    module procedure alloc_bytes_64, alloc_bytes_32
  end interface

  public :: lblas_free
  interface lblas_free
    module procedure free_bytes
  end interface

  public :: lblas_alloc_pinned
  interface lblas_alloc_pinned
    module procedure alloc_pinned_bytes_64, alloc_pinned_bytes_32
  end interface

  public :: lblas_free_pinned
  interface lblas_free_pinned
    module procedure free_pinned_bytes
  end interface

  public :: lblas_upload
  interface lblas_upload
    module procedure upload_bytes_64, upload_bytes_32
  end interface

  public :: lblas_upload_matrix
  interface lblas_upload_matrix
    module procedure upload_matrix_bytes_64, upload_matrix_bytes_64_32, upload_matrix_bytes_32_64, &
        upload_matrix_bytes_32
  end interface

  public :: lblas_upload_async
  interface lblas_upload_async
    module procedure upload_async_bytes_64, upload_async_bytes_32
  end interface

  public :: lblas_upload_matrix_async
  interface lblas_upload_matrix_async
    module procedure upload_matrix_async_bytes_64, upload_matrix_async_bytes_64_32, &
        upload_matrix_async_bytes_32_64, upload_matrix_async_bytes_32
  end interface

  public :: lblas_download
  interface lblas_download
    module procedure download_bytes_64, download_bytes_32
  end interface

  public :: lblas_download_matrix
  interface lblas_download_matrix
    module procedure download_matrix_bytes_64, download_matrix_bytes_64_32, &
        download_matrix_bytes_32_64, download_matrix_bytes_32
  end interface

  public :: lblas_download_async
  interface lblas_download_async
    module procedure download_async_bytes_64, download_async_bytes_32
  end interface

  public :: lblas_download_matrix_async
  interface lblas_download_matrix_async
    module procedure download_matrix_async_bytes_64, download_matrix_async_bytes_64_32, &
        download_matrix_async_bytes_32_64, download_matrix_async_bytes_32
  end interface

  public :: lblas_memcpy
  interface lblas_memcpy
    module procedure memcpy_bytes_64, memcpy_bytes_32
  end interface

  public :: lblas_memcpy_matrix
  interface lblas_memcpy_matrix
    module procedure memcpy_matrix_bytes_64, memcpy_matrix_bytes_64_32, memcpy_matrix_bytes_32_64, &
        memcpy_matrix_bytes_32
  end interface

  interface lblas_alloc
    module procedure alloc_s0
    module procedure alloc_s1_64, alloc_s1_32
    module procedure alloc_s2_64, alloc_s2_64_32, alloc_s2_32_64, alloc_s2_32
    module procedure alloc_s3_64, alloc_s3_64_32, alloc_s3_32_64, alloc_s3_32
    module procedure alloc_s4_64, alloc_s4_64_32, alloc_s4_32_64, alloc_s4_32
    module procedure alloc_d0
    module procedure alloc_d1_64, alloc_d1_32
    module procedure alloc_d2_64, alloc_d2_64_32, alloc_d2_32_64, alloc_d2_32
    module procedure alloc_d3_64, alloc_d3_64_32, alloc_d3_32_64, alloc_d3_32
    module procedure alloc_d4_64, alloc_d4_64_32, alloc_d4_32_64, alloc_d4_32
    module procedure alloc_c0
    module procedure alloc_c1_64, alloc_c1_32
    module procedure alloc_c2_64, alloc_c2_64_32, alloc_c2_32_64, alloc_c2_32
    module procedure alloc_c3_64, alloc_c3_64_32, alloc_c3_32_64, alloc_c3_32
    module procedure alloc_c4_64, alloc_c4_64_32, alloc_c4_32_64, alloc_c4_32
    module procedure alloc_z0
    module procedure alloc_z1_64, alloc_z1_32
    module procedure alloc_z2_64, alloc_z2_64_32, alloc_z2_32_64, alloc_z2_32
    module procedure alloc_z3_64, alloc_z3_64_32, alloc_z3_32_64, alloc_z3_32
    module procedure alloc_z4_64, alloc_z4_64_32, alloc_z4_32_64, alloc_z4_32
    module procedure alloc_i0
    module procedure alloc_i1_64, alloc_i1_32
    module procedure alloc_i2_64, alloc_i2_64_32, alloc_i2_32_64, alloc_i2_32
    module procedure alloc_i3_64, alloc_i3_64_32, alloc_i3_32_64, alloc_i3_32
    module procedure alloc_i4_64, alloc_i4_64_32, alloc_i4_32_64, alloc_i4_32
    module procedure alloc_index0
    module procedure alloc_index1_64, alloc_index1_32
    module procedure alloc_index2_64, alloc_index2_64_32, alloc_index2_32_64, alloc_index2_32
    module procedure alloc_index3_64, alloc_index3_64_32, alloc_index3_32_64, alloc_index3_32
    module procedure alloc_index4_64, alloc_index4_64_32, alloc_index4_32_64, alloc_index4_32
  end interface

  interface lblas_free
    module procedure free_s0, free_s1, free_s2, free_s3, free_s4
    module procedure free_d0, free_d1, free_d2, free_d3, free_d4
    module procedure free_c0, free_c1, free_c2, free_c3, free_c4
    module procedure free_z0, free_z1, free_z2, free_z3, free_z4
    module procedure free_i0, free_i1, free_i2, free_i3, free_i4
    module procedure free_index0, free_index1, free_index2, free_index3, free_index4
  end interface

  interface lblas_alloc_pinned
    module procedure alloc_pinned_s0
    module procedure alloc_pinned_s1_64, alloc_pinned_s1_32
    module procedure alloc_pinned_s2_64, alloc_pinned_s2_64_32, alloc_pinned_s2_32_64, &
        alloc_pinned_s2_32
    module procedure alloc_pinned_s3_64, alloc_pinned_s3_64_32, alloc_pinned_s3_32_64, &
        alloc_pinned_s3_32
    module procedure alloc_pinned_s4_64, alloc_pinned_s4_64_32, alloc_pinned_s4_32_64, &
        alloc_pinned_s4_32
    module procedure alloc_pinned_d0
    module procedure alloc_pinned_d1_64, alloc_pinned_d1_32
    module procedure alloc_pinned_d2_64, alloc_pinned_d2_64_32, alloc_pinned_d2_32_64, &
        alloc_pinned_d2_32
    module procedure alloc_pinned_d3_64, alloc_pinned_d3_64_32, alloc_pinned_d3_32_64, &
        alloc_pinned_d3_32
    module procedure alloc_pinned_d4_64, alloc_pinned_d4_64_32, alloc_pinned_d4_32_64, &
        alloc_pinned_d4_32
    module procedure alloc_pinned_c0
    module procedure alloc_pinned_c1_64, alloc_pinned_c1_32
    module procedure alloc_pinned_c2_64, alloc_pinned_c2_64_32, alloc_pinned_c2_32_64, &
        alloc_pinned_c2_32
    module procedure alloc_pinned_c3_64, alloc_pinned_c3_64_32, alloc_pinned_c3_32_64, &
        alloc_pinned_c3_32
    module procedure alloc_pinned_c4_64, alloc_pinned_c4_64_32, alloc_pinned_c4_32_64, &
        alloc_pinned_c4_32
    module procedure alloc_pinned_z0
    module procedure alloc_pinned_z1_64, alloc_pinned_z1_32
    module procedure alloc_pinned_z2_64, alloc_pinned_z2_64_32, alloc_pinned_z2_32_64, &
        alloc_pinned_z2_32
    module procedure alloc_pinned_z3_64, alloc_pinned_z3_64_32, alloc_pinned_z3_32_64, &
        alloc_pinned_z3_32
    module procedure alloc_pinned_z4_64, alloc_pinned_z4_64_32, alloc_pinned_z4_32_64, &
        alloc_pinned_z4_32
    module procedure alloc_pinned_i0
    module procedure alloc_pinned_i1_64, alloc_pinned_i1_32
    module procedure alloc_pinned_i2_64, alloc_pinned_i2_64_32, alloc_pinned_i2_32_64, &
        alloc_pinned_i2_32
    module procedure alloc_pinned_i3_64, alloc_pinned_i3_64_32, alloc_pinned_i3_32_64, &
        alloc_pinned_i3_32
    module procedure alloc_pinned_i4_64, alloc_pinned_i4_64_32, alloc_pinned_i4_32_64, &
        alloc_pinned_i4_32
    module procedure alloc_pinned_index0
    module procedure alloc_pinned_index1_64, alloc_pinned_index1_32
    module procedure alloc_pinned_index2_64, alloc_pinned_index2_64_32, alloc_pinned_index2_32_64, &
        alloc_pinned_index2_32
    module procedure alloc_pinned_index3_64, alloc_pinned_index3_64_32, alloc_pinned_index3_32_64, &
        alloc_pinned_index3_32
    module procedure alloc_pinned_index4_64, alloc_pinned_index4_64_32, alloc_pinned_index4_32_64, &
        alloc_pinned_index4_32
  end interface

  interface lblas_free_pinned
    module procedure free_pinned_s0, free_pinned_s1, free_pinned_s2, free_pinned_s3, free_pinned_s4
    module procedure free_pinned_d0, free_pinned_d1, free_pinned_d2, free_pinned_d3, free_pinned_d4
    module procedure free_pinned_c0, free_pinned_c1, free_pinned_c2, free_pinned_c3, free_pinned_c4
    module procedure free_pinned_z0, free_pinned_z1, free_pinned_z2, free_pinned_z3, free_pinned_z4
    module procedure free_pinned_i0, free_pinned_i1, free_pinned_i2, free_pinned_i3, free_pinned_i4
    module procedure free_pinned_index0, free_pinned_index1, free_pinned_index2, &
        free_pinned_index3, free_pinned_index4
  end interface

  interface lblas_upload
#ifdef LBLAS_ASSUMED_SIZE
    module procedure upload_s0, upload_s1, upload_s2, upload_s3
    module procedure upload_d0, upload_d1, upload_d2, upload_d3
    module procedure upload_c0, upload_c1, upload_c2, upload_c3
    module procedure upload_z0, upload_z1, upload_z2, upload_z3
    module procedure upload_i0, upload_i1, upload_i2, upload_i3
    module procedure upload_index0, upload_index1, upload_index2, upload_index3
#else
    module procedure upload_s, upload_d, upload_c, upload_z, upload_i, upload_index
#endif
  end interface

  interface lblas_upload_async
#ifdef LBLAS_ASSUMED_SIZE
    module procedure upload_async_s0, upload_async_s1, upload_async_s2, upload_async_s3
    module procedure upload_async_d0, upload_async_d1, upload_async_d2, upload_async_d3
    module procedure upload_async_c0, upload_async_c1, upload_async_c2, upload_async_c3
    module procedure upload_async_z0, upload_async_z1, upload_async_z2, upload_async_z3
    module procedure upload_async_i0, upload_async_i1, upload_async_i2, upload_async_i3
    module procedure upload_async_index0, upload_async_index1, upload_async_index2, &
        upload_async_index3
#else
    module procedure upload_async_s, upload_async_d, upload_async_c, upload_async_z, &
        upload_async_i, upload_async_index
#endif
  end interface

  interface lblas_download
#ifdef LBLAS_ASSUMED_SIZE
    module procedure download_s0, download_s1, download_s2, download_s3
    module procedure download_d0, download_d1, download_d2, download_d3
    module procedure download_c0, download_c1, download_c2, download_c3
    module procedure download_z0, download_z1, download_z2, download_z3
    module procedure download_i0, download_i1, download_i2, download_i3
    module procedure download_index0, download_index1, download_index2, download_index3
#else
    module procedure download_s, download_d, download_c, download_z, download_i, download_index
#endif
  end interface

  interface lblas_download_async
#ifdef LBLAS_ASSUMED_SIZE
    module procedure download_async_s0, download_async_s1, download_async_s2, download_async_s3
    module procedure download_async_d0, download_async_d1, download_async_d2, download_async_d3
    module procedure download_async_c0, download_async_c1, download_async_c2, download_async_c3
    module procedure download_async_z0, download_async_z1, download_async_z2, download_async_z3
    module procedure download_async_i0, download_async_i1, download_async_i2, download_async_i3
    module procedure download_async_index0, download_async_index1, download_async_index2, &
        download_async_index3
#else
    module procedure download_async_s, download_async_d, download_async_c, download_async_z, &
        download_async_i, download_async_index
#endif
  end interface

  interface lblas_memcpy
#ifdef LBLAS_ASSUMED_SIZE
    module procedure memcpy_s0, memcpy_s1, memcpy_s2, memcpy_s3
    module procedure memcpy_d0, memcpy_d1, memcpy_d2, memcpy_d3
    module procedure memcpy_c0, memcpy_c1, memcpy_c2, memcpy_c3
    module procedure memcpy_z0, memcpy_z1, memcpy_z2, memcpy_z3
    module procedure memcpy_i0, memcpy_i1, memcpy_i2, memcpy_i3
    module procedure memcpy_index0, memcpy_index1, memcpy_index2, memcpy_index3
#else
    module procedure memcpy_s, memcpy_d, memcpy_c, memcpy_z, memcpy_i, memcpy_index
#endif
  end interface

  interface lblas_fill
#ifdef LBLAS_ASSUMED_SIZE
    module procedure fill_s0, fill_s1, fill_s2, fill_s3
    module procedure fill_d0, fill_d1, fill_d2, fill_d3
    module procedure fill_c0, fill_c1, fill_c2, fill_c3
    module procedure fill_z0, fill_z1, fill_z2, fill_z3
    module procedure fill_i0, fill_i1, fill_i2, fill_i3
    module procedure fill_index0, fill_index1, fill_index2, fill_index3
#else
    module procedure fill_s, fill_d, fill_c, fill_z, fill_i, fill_index
#endif
  end interface

contains

  recursive subroutine fill_bytes_64(lease, to, count, value, size, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, value
    integer(c_int64_t), intent(in) :: count, size
    integer(c_int), intent(out), optional :: stat
    call fill_address(lease, to, count, value, size, stat)
  end subroutine

  recursive subroutine fill_bytes_64_32(lease, to, count, value, size, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, value
    integer(c_int64_t), intent(in) :: count
    integer(c_int32_t), intent(in) :: size
    integer(c_int), intent(out), optional :: stat
    call fill_address(lease, to, count, value, int(size, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_bytes_32_64(lease, to, count, value, size, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, value
    integer(c_int32_t), intent(in) :: count
    integer(c_int64_t), intent(in) :: size
    integer(c_int), intent(out), optional :: stat
    call fill_address(lease, to, int(count, c_int64_t), value, size, stat)
  end subroutine

  recursive subroutine fill_bytes_32(lease, to, count, value, size, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, value
    integer(c_int32_t), intent(in) :: count, size
    integer(c_int), intent(out), optional :: stat
    call fill_address(lease, to, int(count, c_int64_t), value, int(size, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_bytes_64(lease, memory, bytes, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(out) :: memory
    integer(c_int64_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    call allocate_address(lease, .false., memory, bytes, stat)
  end subroutine

  recursive subroutine alloc_bytes_32(lease, memory, bytes, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(out) :: memory
    integer(c_int32_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    call allocate_address(lease, .false., memory, int(bytes, c_int64_t), stat)
  end subroutine

  recursive subroutine free_bytes(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(inout) :: memory
    integer(c_int), intent(out), optional :: stat
    call free_address(lease, .false., memory, stat)
  end subroutine

  recursive subroutine alloc_pinned_bytes_64(lease, memory, bytes, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(out) :: memory
    integer(c_int64_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    call allocate_address(lease, .true., memory, bytes, stat)
  end subroutine

  recursive subroutine alloc_pinned_bytes_32(lease, memory, bytes, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(out) :: memory
    integer(c_int32_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    call allocate_address(lease, .true., memory, int(bytes, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_bytes(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(inout) :: memory
    integer(c_int), intent(out), optional :: stat
    call free_address(lease, .true., memory, stat)
  end subroutine

  recursive subroutine upload_bytes_64(lease, to, from, bytes, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, from
    integer(c_int64_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    call move_address(upload, lease, to, from, bytes, stat)
  end subroutine

  recursive subroutine upload_bytes_32(lease, to, from, bytes, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, from
    integer(c_int32_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    call move_address(upload, lease, to, from, int(bytes, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_matrix_bytes_64(lease, rows, cols, size, to, ld_to, from, ld_from, &
                                              stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(in) :: rows, cols, size, ld_to, ld_from
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(upload, lease, rows, cols, size, to, ld_to, from, ld_from, stat)
  end subroutine

  recursive subroutine upload_matrix_bytes_64_32(lease, rows, cols, size, to, ld_to, from, &
                                                 ld_from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(in) :: rows, cols, ld_to, ld_from
    integer(c_int32_t), intent(in) :: size
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(upload, lease, rows, cols, int(size, c_int64_t), to, ld_to, from, ld_from, &
                     stat)
  end subroutine

  recursive subroutine upload_matrix_bytes_32_64(lease, rows, cols, size, to, ld_to, from, &
                                                 ld_from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(in) :: rows, cols, ld_to, ld_from
    integer(c_int64_t), intent(in) :: size
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(upload, lease, int(rows, c_int64_t), int(cols, c_int64_t), size, to, &
                     int(ld_to, c_int64_t), from, int(ld_from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_matrix_bytes_32(lease, rows, cols, size, to, ld_to, from, ld_from, &
                                              stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(in) :: rows, cols, size, ld_to, ld_from
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(upload, lease, int(rows, c_int64_t), int(cols, c_int64_t), &
                     int(size, c_int64_t), to, int(ld_to, c_int64_t), from, &
                     int(ld_from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_bytes_64(lease, to, from, bytes, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, from
    integer(c_int64_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    call move_address(upload_async, lease, to, from, bytes, stat)
  end subroutine

  recursive subroutine upload_async_bytes_32(lease, to, from, bytes, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, from
    integer(c_int32_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    call move_address(upload_async, lease, to, from, int(bytes, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_matrix_async_bytes_64(lease, rows, cols, size, to, ld_to, from, &
      ld_from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(in) :: rows, cols, size, ld_to, ld_from
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(upload_async, lease, rows, cols, size, to, ld_to, from, ld_from, stat)
  end subroutine

  recursive subroutine upload_matrix_async_bytes_64_32(lease, rows, cols, size, to, ld_to, from, &
      ld_from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(in) :: rows, cols, ld_to, ld_from
    integer(c_int32_t), intent(in) :: size
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(upload_async, lease, rows, cols, int(size, c_int64_t), to, ld_to, from, &
                     ld_from, stat)
  end subroutine

  recursive subroutine upload_matrix_async_bytes_32_64(lease, rows, cols, size, to, ld_to, from, &
      ld_from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(in) :: rows, cols, ld_to, ld_from
    integer(c_int64_t), intent(in) :: size
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(upload_async, lease, int(rows, c_int64_t), int(cols, c_int64_t), size, to, &
                     int(ld_to, c_int64_t), from, int(ld_from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_matrix_async_bytes_32(lease, rows, cols, size, to, ld_to, from, &
      ld_from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(in) :: rows, cols, size, ld_to, ld_from
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(upload_async, lease, int(rows, c_int64_t), int(cols, c_int64_t), &
                     int(size, c_int64_t), to, int(ld_to, c_int64_t), from, &
                     int(ld_from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_bytes_64(lease, to, from, bytes, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, from
    integer(c_int64_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    call move_address(download, lease, to, from, bytes, stat)
  end subroutine

  recursive subroutine download_bytes_32(lease, to, from, bytes, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, from
    integer(c_int32_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    call move_address(download, lease, to, from, int(bytes, c_int64_t), stat)
  end subroutine

  recursive subroutine download_matrix_bytes_64(lease, rows, cols, size, to, ld_to, from, ld_from, &
                                                stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(in) :: rows, cols, size, ld_to, ld_from
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(download, lease, rows, cols, size, to, ld_to, from, ld_from, stat)
  end subroutine

  recursive subroutine download_matrix_bytes_64_32(lease, rows, cols, size, to, ld_to, from, &
      ld_from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(in) :: rows, cols, ld_to, ld_from
    integer(c_int32_t), intent(in) :: size
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(download, lease, rows, cols, int(size, c_int64_t), to, ld_to, from, ld_from, &
                     stat)
  end subroutine

  recursive subroutine download_matrix_bytes_32_64(lease, rows, cols, size, to, ld_to, from, &
      ld_from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(in) :: rows, cols, ld_to, ld_from
    integer(c_int64_t), intent(in) :: size
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(download, lease, int(rows, c_int64_t), int(cols, c_int64_t), size, to, &
                     int(ld_to, c_int64_t), from, int(ld_from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_matrix_bytes_32(lease, rows, cols, size, to, ld_to, from, ld_from, &
                                                stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(in) :: rows, cols, size, ld_to, ld_from
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(download, lease, int(rows, c_int64_t), int(cols, c_int64_t), &
                     int(size, c_int64_t), to, int(ld_to, c_int64_t), from, &
                     int(ld_from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_bytes_64(lease, to, from, bytes, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, from
    integer(c_int64_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    call move_address(download_async, lease, to, from, bytes, stat)
  end subroutine

  recursive subroutine download_async_bytes_32(lease, to, from, bytes, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, from
    integer(c_int32_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    call move_address(download_async, lease, to, from, int(bytes, c_int64_t), stat)
  end subroutine

  recursive subroutine download_matrix_async_bytes_64(lease, rows, cols, size, to, ld_to, from, &
      ld_from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(in) :: rows, cols, size, ld_to, ld_from
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(download_async, lease, rows, cols, size, to, ld_to, from, ld_from, stat)
  end subroutine

  recursive subroutine download_matrix_async_bytes_64_32(lease, rows, cols, size, to, ld_to, from, &
      ld_from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(in) :: rows, cols, ld_to, ld_from
    integer(c_int32_t), intent(in) :: size
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(download_async, lease, rows, cols, int(size, c_int64_t), to, ld_to, from, &
                     ld_from, stat)
  end subroutine

  recursive subroutine download_matrix_async_bytes_32_64(lease, rows, cols, size, to, ld_to, from, &
      ld_from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(in) :: rows, cols, ld_to, ld_from
    integer(c_int64_t), intent(in) :: size
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(download_async, lease, int(rows, c_int64_t), int(cols, c_int64_t), size, to, &
                     int(ld_to, c_int64_t), from, int(ld_from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_matrix_async_bytes_32(lease, rows, cols, size, to, ld_to, from, &
      ld_from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(in) :: rows, cols, size, ld_to, ld_from
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(download_async, lease, int(rows, c_int64_t), int(cols, c_int64_t), &
                     int(size, c_int64_t), to, int(ld_to, c_int64_t), from, &
                     int(ld_from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_bytes_64(lease, to, from, bytes, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, from
    integer(c_int64_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    call move_address(memcpy, lease, to, from, bytes, stat)
  end subroutine

  recursive subroutine memcpy_bytes_32(lease, to, from, bytes, stat)
    type(lblas_lease), intent(in) :: lease
    type(c_ptr), intent(in) :: to, from
    integer(c_int32_t), intent(in) :: bytes
    integer(c_int), intent(out), optional :: stat
    call move_address(memcpy, lease, to, from, int(bytes, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_matrix_bytes_64(lease, rows, cols, size, to, ld_to, from, ld_from, &
                                              stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(in) :: rows, cols, size, ld_to, ld_from
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(memcpy, lease, rows, cols, size, to, ld_to, from, ld_from, stat)
  end subroutine

  recursive subroutine memcpy_matrix_bytes_64_32(lease, rows, cols, size, to, ld_to, from, &
                                                 ld_from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(in) :: rows, cols, ld_to, ld_from
    integer(c_int32_t), intent(in) :: size
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(memcpy, lease, rows, cols, int(size, c_int64_t), to, ld_to, from, ld_from, &
                     stat)
  end subroutine

  recursive subroutine memcpy_matrix_bytes_32_64(lease, rows, cols, size, to, ld_to, from, &
                                                 ld_from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(in) :: rows, cols, ld_to, ld_from
    integer(c_int64_t), intent(in) :: size
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(memcpy, lease, int(rows, c_int64_t), int(cols, c_int64_t), size, to, &
                     int(ld_to, c_int64_t), from, int(ld_from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_matrix_bytes_32(lease, rows, cols, size, to, ld_to, from, ld_from, &
                                              stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(in) :: rows, cols, size, ld_to, ld_from
    type(c_ptr), intent(in) :: to, from
    integer(c_int), intent(out), optional :: stat
    call move_matrix(memcpy, lease, int(rows, c_int64_t), int(cols, c_int64_t), &
                     int(size, c_int64_t), to, int(ld_to, c_int64_t), from, &
                     int(ld_from, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_s0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [integer(c_int64_t) ::], address, &
                           stat)
    if (c_associated(address)) call c_f_pointer(address, memory)
  end subroutine

  recursive subroutine free_s0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(inout) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) address = c_loc(memory)
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_s1_64(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1])
  end subroutine

  recursive subroutine alloc_s1_32(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    call alloc_s1_64(lease, memory, int(n1, c_int64_t), stat)
  end subroutine

  recursive subroutine free_s1(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(inout) :: memory(:)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_s2_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2])
  end subroutine

  recursive subroutine alloc_s2_64_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_s2_64(lease, memory, n1, int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_s2_32_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_s2_64(lease, memory, int(n1, c_int64_t), n2, stat)
  end subroutine

  recursive subroutine alloc_s2_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    call alloc_s2_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine free_s2(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(inout) :: memory(:, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_s3_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2, n3], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3])
  end subroutine

  recursive subroutine alloc_s3_64_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_s3_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_s3_32_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_s3_64(lease, memory, int(n1, c_int64_t), n2, n3, stat)
  end subroutine

  recursive subroutine alloc_s3_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_s3_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), int(n3, c_int64_t), &
                     stat)
  end subroutine

  recursive subroutine free_s3(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(inout) :: memory(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_s4_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2, n3, n4], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3, n4])
  end subroutine

  recursive subroutine alloc_s4_64_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_s4_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), &
                     int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_s4_32_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_s4_64(lease, memory, int(n1, c_int64_t), n2, n3, n4, stat)
  end subroutine

  recursive subroutine alloc_s4_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_s4_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), int(n3, c_int64_t), &
                     int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine free_s4(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(inout) :: memory(:, :, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_d0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [integer(c_int64_t) ::], address, &
                           stat)
    if (c_associated(address)) call c_f_pointer(address, memory)
  end subroutine

  recursive subroutine free_d0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(inout) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) address = c_loc(memory)
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_d1_64(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1])
  end subroutine

  recursive subroutine alloc_d1_32(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    call alloc_d1_64(lease, memory, int(n1, c_int64_t), stat)
  end subroutine

  recursive subroutine free_d1(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(inout) :: memory(:)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_d2_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2])
  end subroutine

  recursive subroutine alloc_d2_64_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_d2_64(lease, memory, n1, int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_d2_32_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_d2_64(lease, memory, int(n1, c_int64_t), n2, stat)
  end subroutine

  recursive subroutine alloc_d2_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    call alloc_d2_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine free_d2(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(inout) :: memory(:, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_d3_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2, n3], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3])
  end subroutine

  recursive subroutine alloc_d3_64_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_d3_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_d3_32_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_d3_64(lease, memory, int(n1, c_int64_t), n2, n3, stat)
  end subroutine

  recursive subroutine alloc_d3_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_d3_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), int(n3, c_int64_t), &
                     stat)
  end subroutine

  recursive subroutine free_d3(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(inout) :: memory(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_d4_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2, n3, n4], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3, n4])
  end subroutine

  recursive subroutine alloc_d4_64_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_d4_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), &
                     int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_d4_32_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_d4_64(lease, memory, int(n1, c_int64_t), n2, n3, n4, stat)
  end subroutine

  recursive subroutine alloc_d4_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_d4_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), int(n3, c_int64_t), &
                     int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine free_d4(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(inout) :: memory(:, :, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_c0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [integer(c_int64_t) ::], address, &
                           stat)
    if (c_associated(address)) call c_f_pointer(address, memory)
  end subroutine

  recursive subroutine free_c0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(inout) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) address = c_loc(memory)
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_c1_64(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1])
  end subroutine

  recursive subroutine alloc_c1_32(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    call alloc_c1_64(lease, memory, int(n1, c_int64_t), stat)
  end subroutine

  recursive subroutine free_c1(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(inout) :: memory(:)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_c2_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2])
  end subroutine

  recursive subroutine alloc_c2_64_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_c2_64(lease, memory, n1, int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_c2_32_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_c2_64(lease, memory, int(n1, c_int64_t), n2, stat)
  end subroutine

  recursive subroutine alloc_c2_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    call alloc_c2_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine free_c2(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(inout) :: memory(:, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_c3_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2, n3], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3])
  end subroutine

  recursive subroutine alloc_c3_64_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_c3_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_c3_32_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_c3_64(lease, memory, int(n1, c_int64_t), n2, n3, stat)
  end subroutine

  recursive subroutine alloc_c3_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_c3_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), int(n3, c_int64_t), &
                     stat)
  end subroutine

  recursive subroutine free_c3(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(inout) :: memory(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_c4_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2, n3, n4], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3, n4])
  end subroutine

  recursive subroutine alloc_c4_64_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_c4_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), &
                     int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_c4_32_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_c4_64(lease, memory, int(n1, c_int64_t), n2, n3, n4, stat)
  end subroutine

  recursive subroutine alloc_c4_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_c4_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), int(n3, c_int64_t), &
                     int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine free_c4(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(inout) :: memory(:, :, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_z0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [integer(c_int64_t) ::], address, &
                           stat)
    if (c_associated(address)) call c_f_pointer(address, memory)
  end subroutine

  recursive subroutine free_z0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(inout) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) address = c_loc(memory)
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_z1_64(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1])
  end subroutine

  recursive subroutine alloc_z1_32(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    call alloc_z1_64(lease, memory, int(n1, c_int64_t), stat)
  end subroutine

  recursive subroutine free_z1(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(inout) :: memory(:)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_z2_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2])
  end subroutine

  recursive subroutine alloc_z2_64_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_z2_64(lease, memory, n1, int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_z2_32_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_z2_64(lease, memory, int(n1, c_int64_t), n2, stat)
  end subroutine

  recursive subroutine alloc_z2_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    call alloc_z2_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine free_z2(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(inout) :: memory(:, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_z3_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2, n3], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3])
  end subroutine

  recursive subroutine alloc_z3_64_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_z3_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_z3_32_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_z3_64(lease, memory, int(n1, c_int64_t), n2, n3, stat)
  end subroutine

  recursive subroutine alloc_z3_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_z3_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), int(n3, c_int64_t), &
                     stat)
  end subroutine

  recursive subroutine free_z3(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(inout) :: memory(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_z4_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2, n3, n4], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3, n4])
  end subroutine

  recursive subroutine alloc_z4_64_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_z4_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), &
                     int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_z4_32_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_z4_64(lease, memory, int(n1, c_int64_t), n2, n3, n4, stat)
  end subroutine

  recursive subroutine alloc_z4_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_z4_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), int(n3, c_int64_t), &
                     int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine free_z4(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(inout) :: memory(:, :, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_i0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [integer(c_int64_t) ::], address, &
                           stat)
    if (c_associated(address)) call c_f_pointer(address, memory)
  end subroutine

  recursive subroutine free_i0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(inout) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) address = c_loc(memory)
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_i1_64(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1])
  end subroutine

  recursive subroutine alloc_i1_32(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    call alloc_i1_64(lease, memory, int(n1, c_int64_t), stat)
  end subroutine

  recursive subroutine free_i1(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(inout) :: memory(:)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_i2_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2])
  end subroutine

  recursive subroutine alloc_i2_64_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_i2_64(lease, memory, n1, int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_i2_32_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_i2_64(lease, memory, int(n1, c_int64_t), n2, stat)
  end subroutine

  recursive subroutine alloc_i2_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    call alloc_i2_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine free_i2(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(inout) :: memory(:, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_i3_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2, n3], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3])
  end subroutine

  recursive subroutine alloc_i3_64_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_i3_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_i3_32_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_i3_64(lease, memory, int(n1, c_int64_t), n2, n3, stat)
  end subroutine

  recursive subroutine alloc_i3_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_i3_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), int(n3, c_int64_t), &
                     stat)
  end subroutine

  recursive subroutine free_i3(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(inout) :: memory(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_i4_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2, n3, n4], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3, n4])
  end subroutine

  recursive subroutine alloc_i4_64_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_i4_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), &
                     int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_i4_32_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_i4_64(lease, memory, int(n1, c_int64_t), n2, n3, n4, stat)
  end subroutine

  recursive subroutine alloc_i4_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_i4_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), int(n3, c_int64_t), &
                     int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine free_i4(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(inout) :: memory(:, :, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_index0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [integer(c_int64_t) ::], address, &
                           stat)
    if (c_associated(address)) call c_f_pointer(address, memory)
  end subroutine

  recursive subroutine free_index0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(inout) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) address = c_loc(memory)
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_index1_64(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1])
  end subroutine

  recursive subroutine alloc_index1_32(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    call alloc_index1_64(lease, memory, int(n1, c_int64_t), stat)
  end subroutine

  recursive subroutine free_index1(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(inout) :: memory(:)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_index2_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2])
  end subroutine

  recursive subroutine alloc_index2_64_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_index2_64(lease, memory, n1, int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_index2_32_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_index2_64(lease, memory, int(n1, c_int64_t), n2, stat)
  end subroutine

  recursive subroutine alloc_index2_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    call alloc_index2_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine free_index2(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(inout) :: memory(:, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_index3_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2, n3], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3])
  end subroutine

  recursive subroutine alloc_index3_64_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_index3_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_index3_32_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_index3_64(lease, memory, int(n1, c_int64_t), n2, n3, stat)
  end subroutine

  recursive subroutine alloc_index3_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_index3_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), &
                         int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine free_index3(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(inout) :: memory(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_index4_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), [n1, n2, n3, n4], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3, n4])
  end subroutine

  recursive subroutine alloc_index4_64_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_index4_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), &
                         int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_index4_32_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_index4_64(lease, memory, int(n1, c_int64_t), n2, n3, n4, stat)
  end subroutine

  recursive subroutine alloc_index4_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_index4_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), &
                         int(n3, c_int64_t), int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine free_index4(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(inout) :: memory(:, :, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .false., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_s0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [integer(c_int64_t) ::], address, &
                           stat)
    if (c_associated(address)) call c_f_pointer(address, memory)
  end subroutine

  recursive subroutine free_pinned_s0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(inout) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) address = c_loc(memory)
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_s1_64(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1])
  end subroutine

  recursive subroutine alloc_pinned_s1_32(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_s1_64(lease, memory, int(n1, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_s1(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(inout) :: memory(:)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_s2_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2])
  end subroutine

  recursive subroutine alloc_pinned_s2_64_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_s2_64(lease, memory, n1, int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_s2_32_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_s2_64(lease, memory, int(n1, c_int64_t), n2, stat)
  end subroutine

  recursive subroutine alloc_pinned_s2_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_s2_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_s2(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(inout) :: memory(:, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_s3_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2, n3], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3])
  end subroutine

  recursive subroutine alloc_pinned_s3_64_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_s3_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_s3_32_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_s3_64(lease, memory, int(n1, c_int64_t), n2, n3, stat)
  end subroutine

  recursive subroutine alloc_pinned_s3_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_s3_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), &
                            int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_s3(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(inout) :: memory(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_s4_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2, n3, n4], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3, n4])
  end subroutine

  recursive subroutine alloc_pinned_s4_64_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_s4_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), &
                            int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_s4_32_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_s4_64(lease, memory, int(n1, c_int64_t), n2, n3, n4, stat)
  end subroutine

  recursive subroutine alloc_pinned_s4_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_s4_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), &
                            int(n3, c_int64_t), int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_s4(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(inout) :: memory(:, :, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_d0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [integer(c_int64_t) ::], address, &
                           stat)
    if (c_associated(address)) call c_f_pointer(address, memory)
  end subroutine

  recursive subroutine free_pinned_d0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(inout) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) address = c_loc(memory)
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_d1_64(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1])
  end subroutine

  recursive subroutine alloc_pinned_d1_32(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_d1_64(lease, memory, int(n1, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_d1(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(inout) :: memory(:)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_d2_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2])
  end subroutine

  recursive subroutine alloc_pinned_d2_64_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_d2_64(lease, memory, n1, int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_d2_32_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_d2_64(lease, memory, int(n1, c_int64_t), n2, stat)
  end subroutine

  recursive subroutine alloc_pinned_d2_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_d2_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_d2(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(inout) :: memory(:, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_d3_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2, n3], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3])
  end subroutine

  recursive subroutine alloc_pinned_d3_64_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_d3_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_d3_32_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_d3_64(lease, memory, int(n1, c_int64_t), n2, n3, stat)
  end subroutine

  recursive subroutine alloc_pinned_d3_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_d3_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), &
                            int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_d3(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(inout) :: memory(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_d4_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2, n3, n4], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3, n4])
  end subroutine

  recursive subroutine alloc_pinned_d4_64_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_d4_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), &
                            int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_d4_32_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_d4_64(lease, memory, int(n1, c_int64_t), n2, n3, n4, stat)
  end subroutine

  recursive subroutine alloc_pinned_d4_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_d4_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), &
                            int(n3, c_int64_t), int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_d4(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(inout) :: memory(:, :, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_c0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [integer(c_int64_t) ::], address, &
                           stat)
    if (c_associated(address)) call c_f_pointer(address, memory)
  end subroutine

  recursive subroutine free_pinned_c0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(inout) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) address = c_loc(memory)
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_c1_64(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1])
  end subroutine

  recursive subroutine alloc_pinned_c1_32(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_c1_64(lease, memory, int(n1, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_c1(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(inout) :: memory(:)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_c2_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2])
  end subroutine

  recursive subroutine alloc_pinned_c2_64_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_c2_64(lease, memory, n1, int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_c2_32_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_c2_64(lease, memory, int(n1, c_int64_t), n2, stat)
  end subroutine

  recursive subroutine alloc_pinned_c2_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_c2_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_c2(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(inout) :: memory(:, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_c3_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2, n3], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3])
  end subroutine

  recursive subroutine alloc_pinned_c3_64_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_c3_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_c3_32_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_c3_64(lease, memory, int(n1, c_int64_t), n2, n3, stat)
  end subroutine

  recursive subroutine alloc_pinned_c3_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_c3_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), &
                            int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_c3(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(inout) :: memory(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_c4_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2, n3, n4], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3, n4])
  end subroutine

  recursive subroutine alloc_pinned_c4_64_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_c4_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), &
                            int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_c4_32_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_c4_64(lease, memory, int(n1, c_int64_t), n2, n3, n4, stat)
  end subroutine

  recursive subroutine alloc_pinned_c4_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_c4_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), &
                            int(n3, c_int64_t), int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_c4(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(inout) :: memory(:, :, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_z0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [integer(c_int64_t) ::], address, &
                           stat)
    if (c_associated(address)) call c_f_pointer(address, memory)
  end subroutine

  recursive subroutine free_pinned_z0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(inout) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) address = c_loc(memory)
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_z1_64(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1])
  end subroutine

  recursive subroutine alloc_pinned_z1_32(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_z1_64(lease, memory, int(n1, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_z1(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(inout) :: memory(:)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_z2_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2])
  end subroutine

  recursive subroutine alloc_pinned_z2_64_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_z2_64(lease, memory, n1, int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_z2_32_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_z2_64(lease, memory, int(n1, c_int64_t), n2, stat)
  end subroutine

  recursive subroutine alloc_pinned_z2_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_z2_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_z2(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(inout) :: memory(:, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_z3_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2, n3], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3])
  end subroutine

  recursive subroutine alloc_pinned_z3_64_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_z3_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_z3_32_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_z3_64(lease, memory, int(n1, c_int64_t), n2, n3, stat)
  end subroutine

  recursive subroutine alloc_pinned_z3_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_z3_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), &
                            int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_z3(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(inout) :: memory(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_z4_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2, n3, n4], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3, n4])
  end subroutine

  recursive subroutine alloc_pinned_z4_64_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_z4_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), &
                            int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_z4_32_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_z4_64(lease, memory, int(n1, c_int64_t), n2, n3, n4, stat)
  end subroutine

  recursive subroutine alloc_pinned_z4_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_z4_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), &
                            int(n3, c_int64_t), int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_z4(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(inout) :: memory(:, :, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_i0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [integer(c_int64_t) ::], address, &
                           stat)
    if (c_associated(address)) call c_f_pointer(address, memory)
  end subroutine

  recursive subroutine free_pinned_i0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(inout) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) address = c_loc(memory)
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_i1_64(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1])
  end subroutine

  recursive subroutine alloc_pinned_i1_32(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_i1_64(lease, memory, int(n1, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_i1(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(inout) :: memory(:)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_i2_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2])
  end subroutine

  recursive subroutine alloc_pinned_i2_64_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_i2_64(lease, memory, n1, int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_i2_32_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_i2_64(lease, memory, int(n1, c_int64_t), n2, stat)
  end subroutine

  recursive subroutine alloc_pinned_i2_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_i2_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_i2(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(inout) :: memory(:, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_i3_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2, n3], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3])
  end subroutine

  recursive subroutine alloc_pinned_i3_64_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_i3_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_i3_32_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_i3_64(lease, memory, int(n1, c_int64_t), n2, n3, stat)
  end subroutine

  recursive subroutine alloc_pinned_i3_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_i3_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), &
                            int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_i3(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(inout) :: memory(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_i4_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2, n3, n4], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3, n4])
  end subroutine

  recursive subroutine alloc_pinned_i4_64_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_i4_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), &
                            int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_i4_32_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_i4_64(lease, memory, int(n1, c_int64_t), n2, n3, n4, stat)
  end subroutine

  recursive subroutine alloc_pinned_i4_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_i4_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), &
                            int(n3, c_int64_t), int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_i4(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(inout) :: memory(:, :, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_index0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [integer(c_int64_t) ::], address, &
                           stat)
    if (c_associated(address)) call c_f_pointer(address, memory)
  end subroutine

  recursive subroutine free_pinned_index0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(inout) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) address = c_loc(memory)
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_index1_64(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1])
  end subroutine

  recursive subroutine alloc_pinned_index1_32(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_index1_64(lease, memory, int(n1, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_index1(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(inout) :: memory(:)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_index2_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2])
  end subroutine

  recursive subroutine alloc_pinned_index2_64_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_index2_64(lease, memory, n1, int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_index2_32_64(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_index2_64(lease, memory, int(n1, c_int64_t), n2, stat)
  end subroutine

  recursive subroutine alloc_pinned_index2_32(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :)
    integer(c_int32_t), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_index2_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_index2(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(inout) :: memory(:, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_index3_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2, n3], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3])
  end subroutine

  recursive subroutine alloc_pinned_index3_64_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_index3_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_index3_32_64(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_index3_64(lease, memory, int(n1, c_int64_t), n2, n3, stat)
  end subroutine

  recursive subroutine alloc_pinned_index3_32(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_index3_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), &
                                int(n3, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_index3(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(inout) :: memory(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

  recursive subroutine alloc_pinned_index4_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), [n1, n2, n3, n4], address, stat)
    if (c_associated(address)) call c_f_pointer(address, memory, [n1, n2, n3, n4])
  end subroutine

  recursive subroutine alloc_pinned_index4_64_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int64_t), intent(in) :: n1
    integer(c_int32_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_index4_64(lease, memory, n1, int(n2, c_int64_t), int(n3, c_int64_t), &
                                int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine alloc_pinned_index4_32_64(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1
    integer(c_int64_t), intent(in) :: n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_index4_64(lease, memory, int(n1, c_int64_t), n2, n3, n4, stat)
  end subroutine

  recursive subroutine alloc_pinned_index4_32(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :, :)
    integer(c_int32_t), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    call alloc_pinned_index4_64(lease, memory, int(n1, c_int64_t), int(n2, c_int64_t), &
                                int(n3, c_int64_t), int(n4, c_int64_t), stat)
  end subroutine

  recursive subroutine free_pinned_index4(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(inout) :: memory(:, :, :, :)
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    logical :: freed
    address = c_null_ptr
    if (associated(memory)) then
      if (size(memory, kind=c_int64_t) > 0) address = c_loc(memory)
    end if
    call free_elements(lease, .true., address, freed, stat)
    if (freed) nullify (memory)
  end subroutine

#ifdef LBLAS_ASSUMED_SIZE

  recursive subroutine upload_s0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to
    real(c_float), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_s0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to
    real(c_float), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_s0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to
    real(c_float), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_s0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to
    real(c_float), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_s0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to
    real(c_float), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_s0(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to
    real(c_float), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_sequence(to_view, c_loc(to))
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_s1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:)
    real(c_float), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_s1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:)
    real(c_float), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_s1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:)
    real(c_float), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_s1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:)
    real(c_float), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_s1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:)
    real(c_float), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_s1(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:)
    real(c_float), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_s2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:, :)
    real(c_float), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_s2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:, :)
    real(c_float), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_s2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:, :)
    real(c_float), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_s2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:, :)
    real(c_float), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_s2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:, :)
    real(c_float), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_s2(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:, :)
    real(c_float), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_s3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:, :, :)
    real(c_float), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_s3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:, :, :)
    real(c_float), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_s3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:, :, :)
    real(c_float), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_s3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:, :, :)
    real(c_float), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_s3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:, :, :)
    real(c_float), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_s3(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(:, :, :)
    real(c_float), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_d0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to
    real(c_double), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_d0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to
    real(c_double), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_d0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to
    real(c_double), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_d0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to
    real(c_double), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_d0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to
    real(c_double), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_d0(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to
    real(c_double), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_sequence(to_view, c_loc(to))
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_d1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:)
    real(c_double), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_d1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:)
    real(c_double), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_d1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:)
    real(c_double), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_d1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:)
    real(c_double), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_d1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:)
    real(c_double), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_d1(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:)
    real(c_double), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_d2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:, :)
    real(c_double), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_d2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:, :)
    real(c_double), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_d2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:, :)
    real(c_double), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_d2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:, :)
    real(c_double), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_d2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:, :)
    real(c_double), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_d2(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:, :)
    real(c_double), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_d3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:, :, :)
    real(c_double), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_d3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:, :, :)
    real(c_double), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_d3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:, :, :)
    real(c_double), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_d3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:, :, :)
    real(c_double), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_d3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:, :, :)
    real(c_double), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_d3(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(:, :, :)
    real(c_double), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_c0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to
    complex(c_float), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_c0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to
    complex(c_float), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_c0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to
    complex(c_float), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_c0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to
    complex(c_float), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_c0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to
    complex(c_float), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_c0(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to
    complex(c_float), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_sequence(to_view, c_loc(to))
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_c1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:)
    complex(c_float), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_c1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:)
    complex(c_float), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_c1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:)
    complex(c_float), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_c1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:)
    complex(c_float), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_c1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:)
    complex(c_float), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_c1(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:)
    complex(c_float), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_c2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:, :)
    complex(c_float), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_c2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:, :)
    complex(c_float), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_c2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:, :)
    complex(c_float), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_c2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:, :)
    complex(c_float), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_c2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:, :)
    complex(c_float), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_c2(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:, :)
    complex(c_float), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_c3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:, :, :)
    complex(c_float), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_c3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:, :, :)
    complex(c_float), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_c3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:, :, :)
    complex(c_float), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_c3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:, :, :)
    complex(c_float), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_c3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:, :, :)
    complex(c_float), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_c3(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(:, :, :)
    complex(c_float), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_z0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to
    complex(c_double), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_z0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to
    complex(c_double), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_z0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to
    complex(c_double), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_z0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to
    complex(c_double), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_z0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to
    complex(c_double), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_z0(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to
    complex(c_double), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_sequence(to_view, c_loc(to))
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_z1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:)
    complex(c_double), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_z1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:)
    complex(c_double), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_z1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:)
    complex(c_double), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_z1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:)
    complex(c_double), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_z1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:)
    complex(c_double), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_z1(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:)
    complex(c_double), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_z2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:, :)
    complex(c_double), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_z2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:, :)
    complex(c_double), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_z2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:, :)
    complex(c_double), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_z2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:, :)
    complex(c_double), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_z2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:, :)
    complex(c_double), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_z2(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:, :)
    complex(c_double), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_z3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:, :, :)
    complex(c_double), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_z3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:, :, :)
    complex(c_double), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_z3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:, :, :)
    complex(c_double), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_z3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:, :, :)
    complex(c_double), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_z3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:, :, :)
    complex(c_double), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_z3(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(:, :, :)
    complex(c_double), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_i0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to
    integer(c_int32_t), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_i0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to
    integer(c_int32_t), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_i0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to
    integer(c_int32_t), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_i0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to
    integer(c_int32_t), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_i0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to
    integer(c_int32_t), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_i0(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to
    integer(c_int32_t), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_sequence(to_view, c_loc(to))
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_i1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:)
    integer(c_int32_t), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_i1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:)
    integer(c_int32_t), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_i1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:)
    integer(c_int32_t), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_i1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:)
    integer(c_int32_t), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_i1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:)
    integer(c_int32_t), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_i1(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:)
    integer(c_int32_t), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_i2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:, :)
    integer(c_int32_t), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_i2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:, :)
    integer(c_int32_t), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_i2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:, :)
    integer(c_int32_t), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_i2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:, :)
    integer(c_int32_t), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_i2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:, :)
    integer(c_int32_t), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_i2(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:, :)
    integer(c_int32_t), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_i3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:, :, :)
    integer(c_int32_t), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_i3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:, :, :)
    integer(c_int32_t), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_i3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:, :, :)
    integer(c_int32_t), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_i3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:, :, :)
    integer(c_int32_t), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_i3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:, :, :)
    integer(c_int32_t), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_i3(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(:, :, :)
    integer(c_int32_t), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_index0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to
    integer(c_int64_t), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_index0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to
    integer(c_int64_t), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_index0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to
    integer(c_int64_t), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_index0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to
    integer(c_int64_t), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_index0(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to
    integer(c_int64_t), intent(in), target :: from
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_sequence(to_view, c_loc(to))
    call view_sequence(from_view, c_loc(from))
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_index0(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to
    integer(c_int64_t), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_sequence(to_view, c_loc(to))
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_index1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:)
    integer(c_int64_t), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_index1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:)
    integer(c_int64_t), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_index1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:)
    integer(c_int64_t), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_index1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:)
    integer(c_int64_t), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_index1(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:)
    integer(c_int64_t), intent(in), target :: from(:)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_index1(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:)
    integer(c_int64_t), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_index2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:, :)
    integer(c_int64_t), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_index2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:, :)
    integer(c_int64_t), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_index2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:, :)
    integer(c_int64_t), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_index2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:, :)
    integer(c_int64_t), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_index2(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:, :)
    integer(c_int64_t), intent(in), target :: from(:, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_index2(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:, :)
    integer(c_int64_t), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_index3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:, :, :)
    integer(c_int64_t), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_index3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:, :, :)
    integer(c_int64_t), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_index3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:, :, :)
    integer(c_int64_t), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_index3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:, :, :)
    integer(c_int64_t), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_index3(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:, :, :)
    integer(c_int64_t), intent(in), target :: from(:, :, :)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_array(to_view, to)
    call view_array(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_index3(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(:, :, :)
    integer(c_int64_t), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_array(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

#else

  recursive subroutine upload_s(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(..)
    real(c_float), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_s(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(..)
    real(c_float), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_s(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(..)
    real(c_float), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_s(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(..)
    real(c_float), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_s(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(..)
    real(c_float), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_s(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), intent(inout), target :: to(..)
    real(c_float), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_any(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_d(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(..)
    real(c_double), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_d(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(..)
    real(c_double), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_d(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(..)
    real(c_double), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_d(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(..)
    real(c_double), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_d(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(..)
    real(c_double), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_d(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), intent(inout), target :: to(..)
    real(c_double), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_any(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_c(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(..)
    complex(c_float), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_c(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(..)
    complex(c_float), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_c(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(..)
    complex(c_float), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_c(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(..)
    complex(c_float), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_c(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(..)
    complex(c_float), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_c(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), intent(inout), target :: to(..)
    complex(c_float), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_any(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_z(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(..)
    complex(c_double), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_z(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(..)
    complex(c_double), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_z(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(..)
    complex(c_double), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_z(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(..)
    complex(c_double), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_z(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(..)
    complex(c_double), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_z(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), intent(inout), target :: to(..)
    complex(c_double), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_any(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_i(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(..)
    integer(c_int32_t), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_i(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(..)
    integer(c_int32_t), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_i(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(..)
    integer(c_int32_t), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_i(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(..)
    integer(c_int32_t), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_i(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(..)
    integer(c_int32_t), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_i(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), intent(inout), target :: to(..)
    integer(c_int32_t), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_any(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

  recursive subroutine upload_index(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(..)
    integer(c_int64_t), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(upload, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine upload_async_index(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(..)
    integer(c_int64_t), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(upload_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_index(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(..)
    integer(c_int64_t), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(download, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine download_async_index(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(..)
    integer(c_int64_t), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(download_async, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine memcpy_index(lease, to, from, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(..)
    integer(c_int64_t), intent(in), target :: from(..)
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view, from_view
    call view_any(to_view, to)
    call view_any(from_view, from)
    call move(memcpy, lease, storage_size(to), to_view, shape(to, c_int64_t), from_view, &
              shape(from, c_int64_t), stat)
  end subroutine

  recursive subroutine fill_index(lease, to, value, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), intent(inout), target :: to(..)
    integer(c_int64_t), intent(in), target :: value
    integer(c_int), intent(out), optional :: stat
    type(array_view) :: to_view
    call view_any(to_view, to)
    call fill(lease, storage_size(to), to_view, shape(to, c_int64_t), c_loc(value), stat)
  end subroutine

#endif
end module
