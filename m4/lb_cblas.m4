# LB_CBLAS: finds a shared CBLAS with 32-bit integers, which the library opens at run time.
# Sets lb_cblas to yes or no, and lb_cblas_summary.
AC_DEFUN([LB_CBLAS], [
AC_ARG_WITH([cblas],
    [AS_HELP_STRING([--with-cblas=LIBRARY],
        [build the host back end on this shared library: a path, a file name, or a name such as
         openblas @<:@default: the first that is found@:>@])],
    [], [with_cblas=check])
AS_CASE([$with_cblas],
    [no], [lb_candidates=],
    [yes | check], [lb_candidates="libopenblas.so.0 libflexiblas.so.3 libmkl_rt.so libblis.so.4
                                   libcblas.so.3 libblas.so.3"],
    [/* | lib*.so*], [lb_candidates=$with_cblas],
    [*/*], [lb_candidates=`pwd`/$with_cblas],
    [lb_candidates=lib${with_cblas@%:@-l}.so])

lb_library=
for lb_candidate in $lb_candidates; do
    AC_MSG_CHECKING([for CBLAS in $lb_candidate])
    # With 64-bit integers, the upper half of the length would not be ignored.
    AC_RUN_IFELSE([AC_LANG_PROGRAM([[#include <dlfcn.h>]], [[
        void *library = dlopen("$lb_candidate", RTLD_NOW);
        double (*asum)(long long, const double *, long long) = 0;
        double x = 3;
        if (library)
            *(void **)&asum = dlsym(library, "cblas_dasum");
        return !asum || asum(-(1LL << 32) + 1, &x, 1) != 3;]])],
        [lb_library=$lb_candidate], [],
        [AS_CASE([$with_cblas], [yes | check], [], [lb_library=$lb_candidate])])
    AS_IF([test -n "$lb_library"], [AC_MSG_RESULT([yes]); break], [AC_MSG_RESULT([no])])
done

AS_IF([test -n "$lb_library"], [lb_cblas=yes lb_cblas_summary=$lb_library], [
    lb_cblas=no
    AS_CASE([$with_cblas],
        [no], [lb_cblas_summary="no: --without-cblas was given"],
        [check], [lb_cblas_summary="no: no CBLAS was found (Debian: libopenblas-dev)"],
        [AC_MSG_ERROR([--with-cblas was given, but no shared CBLAS with 32-bit integers loads from:
$lb_candidates])])
])
AC_DEFINE_UNQUOTED([LB_CBLAS_LIBRARY], ["$lb_library"], [The host's CBLAS; empty for none.])
])
