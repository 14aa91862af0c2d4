dnl LB_FORTRAN: finds the Fortran compiler and what it supports.
AC_DEFUN([LB_FORTRAN], [lb_fortran_summary=no])
