# LB_MPI: finds MPI for the example. The library never links it. Sets lb_mpi_summary.
AC_DEFUN([LB_MPI], [
AC_ARG_VAR([MPICC], [MPI's C compiler, for the example, or `no'])
AC_ARG_VAR([MPIEXEC], [MPI's launcher, for the tests])
AC_CHECK_PROGS([MPICC], [mpicc], [no])
AC_CHECK_PROGS([MPIEXEC], [mpiexec mpirun])
lb_mpi=no lb_mpi_summary="no: MPICC is not found or is no (Debian: libopenmpi-dev)"
AS_IF([test "$MPICC" != no], [
    AC_MSG_CHECKING([whether $MPICC links an MPI program])
    lb_save_CC=$CC CC=$MPICC
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <mpi.h>]], [[return MPI_Finalize();]])],
        [lb_mpi=yes lb_mpi_summary=$MPICC],
        [lb_mpi_summary="no: $MPICC cannot link an MPI program (see config.log)"])
    CC=$lb_save_CC
    AC_MSG_RESULT([$lb_mpi])
])
AM_CONDITIONAL([HAVE_MPI], [test $lb_mpi = yes])
])
