! Generated from codegen/blas.yaml by `make regen`. Do not edit.

! memory.h for typed arrays. These extend the generic names of leaseblas_memory.
module leaseblas_arrays
  use, intrinsic :: iso_c_binding
  use leaseblas_types
  use leaseblas_sections
  use leaseblas_views
  use leaseblas_memory
  implicit none
  private
  public :: lblas_alloc, lblas_alloc_pinned, lblas_free, lblas_free_pinned, lblas_fill
  public :: lblas_upload, lblas_upload_async, lblas_download, lblas_download_async, lblas_memcpy

  interface lblas_alloc
    module procedure alloc_s0, alloc_s1, alloc_s2, alloc_s3, alloc_s4
    module procedure alloc_d0, alloc_d1, alloc_d2, alloc_d3, alloc_d4
    module procedure alloc_c0, alloc_c1, alloc_c2, alloc_c3, alloc_c4
    module procedure alloc_z0, alloc_z1, alloc_z2, alloc_z3, alloc_z4
    module procedure alloc_i0, alloc_i1, alloc_i2, alloc_i3, alloc_i4
    module procedure alloc_index0, alloc_index1, alloc_index2, alloc_index3, alloc_index4
  end interface

  interface lblas_alloc_pinned
    module procedure alloc_pinned_s0, alloc_pinned_s1, alloc_pinned_s2, alloc_pinned_s3, &
        alloc_pinned_s4
    module procedure alloc_pinned_d0, alloc_pinned_d1, alloc_pinned_d2, alloc_pinned_d3, &
        alloc_pinned_d4
    module procedure alloc_pinned_c0, alloc_pinned_c1, alloc_pinned_c2, alloc_pinned_c3, &
        alloc_pinned_c4
    module procedure alloc_pinned_z0, alloc_pinned_z1, alloc_pinned_z2, alloc_pinned_z3, &
        alloc_pinned_z4
    module procedure alloc_pinned_i0, alloc_pinned_i1, alloc_pinned_i2, alloc_pinned_i3, &
        alloc_pinned_i4
    module procedure alloc_pinned_index0, alloc_pinned_index1, alloc_pinned_index2, &
        alloc_pinned_index3, alloc_pinned_index4
  end interface

  interface lblas_free
    module procedure free_s0, free_s1, free_s2, free_s3, free_s4
    module procedure free_d0, free_d1, free_d2, free_d3, free_d4
    module procedure free_c0, free_c1, free_c2, free_c3, free_c4
    module procedure free_z0, free_z1, free_z2, free_z3, free_z4
    module procedure free_i0, free_i1, free_i2, free_i3, free_i4
    module procedure free_index0, free_index1, free_index2, free_index3, free_index4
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

  recursive subroutine alloc_s0(lease, memory, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat)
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

  recursive subroutine alloc_s1(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:)
    class(*), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:1))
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

  recursive subroutine alloc_s2(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :)
    class(*), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:2))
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

  recursive subroutine alloc_s3(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :)
    class(*), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2, n3)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:3))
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

  recursive subroutine alloc_s4(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :, :)
    class(*), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2, n3, n4)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:4))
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
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat)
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

  recursive subroutine alloc_d1(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:)
    class(*), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:1))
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

  recursive subroutine alloc_d2(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :)
    class(*), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:2))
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

  recursive subroutine alloc_d3(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :)
    class(*), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2, n3)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:3))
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

  recursive subroutine alloc_d4(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :, :)
    class(*), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2, n3, n4)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:4))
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
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat)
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

  recursive subroutine alloc_c1(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:)
    class(*), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:1))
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

  recursive subroutine alloc_c2(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :)
    class(*), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:2))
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

  recursive subroutine alloc_c3(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :)
    class(*), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2, n3)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:3))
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

  recursive subroutine alloc_c4(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :, :)
    class(*), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2, n3, n4)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:4))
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
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat)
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

  recursive subroutine alloc_z1(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:)
    class(*), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:1))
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

  recursive subroutine alloc_z2(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :)
    class(*), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:2))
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

  recursive subroutine alloc_z3(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :)
    class(*), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2, n3)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:3))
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

  recursive subroutine alloc_z4(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :, :)
    class(*), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2, n3, n4)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:4))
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
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat)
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

  recursive subroutine alloc_i1(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:)
    class(*), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:1))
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

  recursive subroutine alloc_i2(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :)
    class(*), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:2))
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

  recursive subroutine alloc_i3(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :)
    class(*), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2, n3)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:3))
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

  recursive subroutine alloc_i4(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :, :)
    class(*), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2, n3, n4)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:4))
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
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat)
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

  recursive subroutine alloc_index1(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:)
    class(*), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:1))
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

  recursive subroutine alloc_index2(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :)
    class(*), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:2))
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

  recursive subroutine alloc_index3(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :)
    class(*), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2, n3)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:3))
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

  recursive subroutine alloc_index4(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :, :)
    class(*), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .false., storage_size(memory), address, n, stat, n1, n2, n3, n4)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:4))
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
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat)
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

  recursive subroutine alloc_pinned_s1(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:)
    class(*), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:1))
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

  recursive subroutine alloc_pinned_s2(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :)
    class(*), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:2))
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

  recursive subroutine alloc_pinned_s3(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :)
    class(*), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2, n3)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:3))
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

  recursive subroutine alloc_pinned_s4(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_float), pointer, intent(out) :: memory(:, :, :, :)
    class(*), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2, n3, n4)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:4))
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
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat)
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

  recursive subroutine alloc_pinned_d1(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:)
    class(*), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:1))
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

  recursive subroutine alloc_pinned_d2(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :)
    class(*), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:2))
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

  recursive subroutine alloc_pinned_d3(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :)
    class(*), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2, n3)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:3))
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

  recursive subroutine alloc_pinned_d4(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    real(c_double), pointer, intent(out) :: memory(:, :, :, :)
    class(*), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2, n3, n4)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:4))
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
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat)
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

  recursive subroutine alloc_pinned_c1(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:)
    class(*), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:1))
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

  recursive subroutine alloc_pinned_c2(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :)
    class(*), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:2))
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

  recursive subroutine alloc_pinned_c3(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :)
    class(*), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2, n3)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:3))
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

  recursive subroutine alloc_pinned_c4(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_float), pointer, intent(out) :: memory(:, :, :, :)
    class(*), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2, n3, n4)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:4))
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
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat)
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

  recursive subroutine alloc_pinned_z1(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:)
    class(*), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:1))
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

  recursive subroutine alloc_pinned_z2(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :)
    class(*), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:2))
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

  recursive subroutine alloc_pinned_z3(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :)
    class(*), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2, n3)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:3))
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

  recursive subroutine alloc_pinned_z4(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    complex(c_double), pointer, intent(out) :: memory(:, :, :, :)
    class(*), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2, n3, n4)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:4))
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
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat)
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

  recursive subroutine alloc_pinned_i1(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:)
    class(*), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:1))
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

  recursive subroutine alloc_pinned_i2(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :)
    class(*), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:2))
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

  recursive subroutine alloc_pinned_i3(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :)
    class(*), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2, n3)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:3))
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

  recursive subroutine alloc_pinned_i4(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int32_t), pointer, intent(out) :: memory(:, :, :, :)
    class(*), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2, n3, n4)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:4))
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
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat)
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

  recursive subroutine alloc_pinned_index1(lease, memory, n1, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:)
    class(*), intent(in) :: n1
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:1))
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

  recursive subroutine alloc_pinned_index2(lease, memory, n1, n2, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :)
    class(*), intent(in) :: n1, n2
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:2))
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

  recursive subroutine alloc_pinned_index3(lease, memory, n1, n2, n3, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :)
    class(*), intent(in) :: n1, n2, n3
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2, n3)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:3))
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

  recursive subroutine alloc_pinned_index4(lease, memory, n1, n2, n3, n4, stat)
    type(lblas_lease), intent(in) :: lease
    integer(c_int64_t), pointer, intent(out) :: memory(:, :, :, :)
    class(*), intent(in) :: n1, n2, n3, n4
    integer(c_int), intent(out), optional :: stat
    type(c_ptr) :: address
    integer(c_int64_t) :: n(4)
    nullify (memory)
    call allocate_elements(lease, .true., storage_size(memory), address, n, stat, n1, n2, n3, n4)
    if (c_associated(address)) call c_f_pointer(address, memory, n(:4))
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
