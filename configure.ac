AC_PREREQ([2.69])
AC_INIT([LeaseBLAS], [0.1.0], [], [leaseblas])
AC_CONFIG_SRCDIR([include/leaseblas.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
LT_INIT([pic-only])
AC_CHECK_TOOL([OBJCOPY], [objcopy])
AS_IF([test -z "$OBJCOPY" && test "$enable_static" = yes],
      [AC_MSG_ERROR([the static library needs objcopy (Debian: binutils), or use --disable-static])])
LIBS="-lm $LIBS"
AC_SEARCH_LIBS([dlopen], [dl])

LB_CUDA
LB_CBLAS
LB_FORTRAN_OPTION
AC_PROG_FC
LB_FORTRAN
LB_MPI
AS_IF([test "$lb_cuda$lb_cblas" = nono],
      [AC_MSG_ERROR([there is no back end to build: LeaseBLAS needs a CUDA toolkit (--with-cuda=DIR)
or a CBLAS (--with-cblas=LIBRARY; Debian: libopenblas-dev)])])

dnl What only the tests and `make regen` need.
AC_OPENMP
LB_CXX
AC_PATH_TOOL([PKG_CONFIG], [pkg-config], [false])
AC_MSG_CHECKING([for Check])
AS_IF([$PKG_CONFIG --exists check], [
    CHECK_CFLAGS=`$PKG_CONFIG --cflags check`
    CHECK_LIBS=`$PKG_CONFIG --libs check`
    lb_check=yes
], [lb_check="no: \`make check' needs Check and pkg-config (Debian: check pkg-config)"])
AC_MSG_RESULT([$lb_check])
AC_SUBST([CHECK_CFLAGS])
AC_SUBST([CHECK_LIBS])
AM_CONDITIONAL([HAVE_CHECK], [test "$lb_check" = yes])

m4_foreach([lb_kind], [[thread], [address]], [
    AC_MSG_CHECKING([for the lb_kind sanitizer])
    lb_save_CFLAGS=$CFLAGS CFLAGS="$CFLAGS -fsanitize=lb_kind"
    AC_LINK_IFELSE([AC_LANG_PROGRAM()], [lb_found=yes], [lb_found=no])
    CFLAGS=$lb_save_CFLAGS
    AC_MSG_RESULT([$lb_found])
    AM_CONDITIONAL([HAVE_]m4_toupper(lb_kind)[_SANITIZER], [test $lb_found = yes])
])

AC_ARG_VAR([PYTHON], [Python 3.10 or later with Jinja2 and PyYAML, for `make regen'])
AC_CACHE_CHECK([for Python with Jinja2 and PyYAML], [ac_cv_path_PYTHON], [
    AC_PATH_PROGS_FEATURE_CHECK([PYTHON], [python3], [
        "$ac_path_PYTHON" -c 'import jinja2, yaml, sys; assert sys.version_info >= (3, 10)' \
            2>/dev/null && ac_cv_path_PYTHON=$ac_path_PYTHON ac_path_PYTHON_found=:
    ], [ac_cv_path_PYTHON=no])
])
AS_IF([test "$ac_cv_path_PYTHON" = no], [
    PYTHON=python3
    lb_python="no: \`make regen' needs Python 3.10, Jinja2, PyYAML (Debian: python3-jinja2 python3-yaml)"
], [PYTHON=$ac_cv_path_PYTHON lb_python=$ac_cv_path_PYTHON])

AC_CONFIG_FILES([Makefile leaseblas.pc])
AC_OUTPUT

AS_ECHO(["
LeaseBLAS $PACKAGE_VERSION
  prefix          $prefix
  libraries       shared: $enable_shared, static: $enable_static
  GPU back end    $lb_cuda_summary
  host back end   $lb_cblas_summary
  Fortran         $lb_fortran_summary
  MPI example     $lb_mpi_summary
  tests           $lb_check
  generator       $lb_python
"])
