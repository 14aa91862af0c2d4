# LB_FORTRAN: finds whether the compiler of AC_PROG_FC will do, and whether it has assumed rank.
# Sets the conditional HAVE_FORTRAN, FORTRAN_CPPFLAGS, FORTRAN_FCFLAGS, fmoddir, fsourcedir and
# lb_fortran_summary.
AC_DEFUN([LB_FORTRAN], [
lb_fortran=no
AC_LANG_PUSH([Fortran])
AS_IF([test -n "$FC" && test "$FC" != no], [
    AC_FC_PP_SRCEXT([F90], [lb_fortran=yes], [:])
])
AS_IF([test $lb_fortran = yes], [
    AC_MSG_CHECKING([whether $FC has Fortran 2008])
    AC_LINK_IFELSE([[
program probe
  use, intrinsic :: iso_c_binding
  character(:), allocatable :: text
  allocate (character(20) :: text)
  call show(1_c_int)
contains
  recursive subroutine show(number)
    integer(c_int), intent(in) :: number
    if (number < 0) error stop 1
    write (text, '(*(g0))') shifta(storage_size(number), trailz(number))
  end subroutine
end program]], [], [lb_fortran=no])
    AC_MSG_RESULT([$lb_fortran])
])
lb_assumed_rank=no
AS_IF([test $lb_fortran = yes && test "$with_fortran" != assumed-size], [
    AC_MSG_CHECKING([whether $FC has assumed rank])
    AC_LINK_IFELSE([[
program probe
  use, intrinsic :: iso_c_binding
  real, target :: a(2, 2)
  call show(a(1, :))
contains
  subroutine show(a)
    real, intent(in), target :: a(..)
    if (is_contiguous(a)) print *, c_associated(c_loc(a)), rank(a), size(a), shape(a, c_int64_t)
    select rank (a)
    rank (1)
      print *, c_associated(c_loc(a(1)))
    rank (*)
      print *, c_associated(c_loc(a(1)))
    end select
  end subroutine
end program]], [lb_assumed_rank=yes])
    AC_MSG_RESULT([$lb_assumed_rank])
])
FORTRAN_FCFLAGS=
AS_IF([test $lb_fortran = yes], [
    dnl Without it, no small procedure of a shared library is inlined.
    AC_MSG_CHECKING([whether $FC takes -fno-semantic-interposition])
    lb_save_FCFLAGS=$FCFLAGS FCFLAGS="$FCFLAGS -fno-semantic-interposition"
    AC_COMPILE_IFELSE([AC_LANG_PROGRAM], [lb_takes=yes FORTRAN_FCFLAGS=-fno-semantic-interposition],
        [lb_takes=no])
    FCFLAGS=$lb_save_FCFLAGS
    AC_MSG_RESULT([$lb_takes])
])
AC_LANG_POP([Fortran])

FORTRAN_CPPFLAGS=
AS_CASE([$lb_fortran,$lb_assumed_rank,$with_fortran],
    [yes,yes,*], [lb_fortran_summary=$FC],
    [yes,no,*], [FORTRAN_CPPFLAGS=-DLBLAS_ASSUMED_SIZE
                 lb_fortran_summary="$FC, with assumed-size arrays"],
    [*,no], [lb_fortran_summary="no: --without-fortran was given"],
    [*,check], [lb_fortran_summary="no: no Fortran 2008 compiler was found (Debian: gfortran)"],
    [AC_MSG_ERROR([--with-fortran was given, but no Fortran 2008 compiler was found (Debian: gfortran)])])
AC_SUBST([FORTRAN_CPPFLAGS])
AC_SUBST([FORTRAN_FCFLAGS])
AC_SUBST([fmoddir], ['${libdir}/leaseblas/fortran'])
AC_SUBST([fsourcedir], ['${datadir}/leaseblas/fortran'])
AM_CONDITIONAL([HAVE_FORTRAN], [test $lb_fortran = yes])
AC_CONFIG_FILES([leaseblas-fortran.pc])
])

# LB_FORTRAN_OPTION: comes before AC_PROG_FC, which Libtool needs to be outside any macro.
AC_DEFUN([LB_FORTRAN_OPTION], [
AC_ARG_WITH([fortran],
    [AS_HELP_STRING([--with-fortran@<:@=assumed-size@:>@],
        [build the Fortran library, with assumed-size arrays even if the compiler has assumed rank
         @<:@default: if a compiler is found@:>@])],
    [], [with_fortran=check])
AS_CASE([$with_fortran],
    [no], [FC=no],
    [yes | check | assumed-size], [],
    [AC_MSG_ERROR([--with-fortran takes yes, no or assumed-size; name the compiler with FC=])])
])
