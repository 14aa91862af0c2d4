# LB_CXX: finds a C++17 compiler for the tests of the header. The library has no use for one, so
# Automake and Libtool are not told of it.
AC_DEFUN([LB_CXX], [
AC_ARG_VAR([CXX], [C++17 compiler, for the tests])
AC_CHECK_TOOLS([CXX], [g++ c++ clang++], [false])
AC_MSG_CHECKING([whether $CXX compiles C++17])
echo '@%:@include <variant>' >conftest.cpp
AS_IF([AC_RUN_LOG([$CXX -std=c++17 -E conftest.cpp >/dev/null])], [lb_cxx=1], [lb_cxx=0 CXX=])
rm -f conftest.cpp
AC_MSG_RESULT([`test $lb_cxx = 1 && echo yes || echo no`])
AC_DEFINE_UNQUOTED([HAVE_CXX], [$lb_cxx], [Whether the tests have a C++ compiler.])
AM_CONDITIONAL([HAVE_CXX], [test $lb_cxx = 1])
])
