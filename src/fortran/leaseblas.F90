! LeaseBLAS for Fortran. This file includes the others, so it is the only one to compile:
!
!     $FC -c leaseblas.F90
!
! Add -DLBLAS_ASSUMED_SIZE for a compiler that lacks assumed rank or `select rank`.
!
! Every procedure is recursive, which keeps its variables on the calling thread's stack.

#ifdef LBLAS_ASSUMED_SIZE
#define ANY_SHAPE *
#else
#define ANY_SHAPE ..
#endif

#include "types.F90"
#include "errors.F90"
#include "verdicts.F90"
#include "prototypes.F90"
#include "leases.F90"
#include "pools.F90"
#include "graphs.F90"
#include "devices.F90"
#include "sections.F90"
#include "views.F90"
#include "memory.F90"
#include "arrays.F90"
#include "structures.F90"
#include "interfaces.F90"
#include "arguments.F90"
#include "routines.F90"
#include "generics.F90"

module leaseblas
  use leaseblas_types
  use leaseblas_errors
  use leaseblas_leases
  use leaseblas_pools
  use leaseblas_graphs
  use leaseblas_devices
  use leaseblas_arrays
  use leaseblas_structures
  use leaseblas_routines
  use leaseblas_generics
  implicit none
  private :: finish, copy_from_c, intern, guard_index, handle_of
end module
