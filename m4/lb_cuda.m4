# LB_CUDA: finds the CUDA toolkit. Sets lb_cuda to yes or no, and lb_cuda_summary.
AC_DEFUN([LB_CUDA], [
AC_ARG_WITH([cuda],
    [AS_HELP_STRING([--with-cuda@<:@=DIR@:>@],
        [build the GPU back end with the toolkit in DIR @<:@default: if one is found@:>@])],
    [], [with_cuda=check])
AC_ARG_WITH([cuda-arch],
    [AS_HELP_STRING([--with-cuda-arch=LIST],
        [GPU architectures, such as 80,90 @<:@default: all-major@:>@])],
    [], [with_cuda_arch=all-major])
AC_ARG_VAR([NVCCFLAGS], [more flags for nvcc, such as -ccbin])

lb_missing="--without-cuda was given"
AS_IF([test "$with_cuda" != no], [_LB_CUDA_FIND])
AS_IF([test -z "$lb_missing"], [
    lb_cuda=yes
    lb_cuda_summary="CUDA $lb_cuda_release ($NVCC), architectures: $with_cuda_arch"
], [
    AS_CASE([$with_cuda], [no | check], [], [AC_MSG_ERROR([--with-cuda was given, but $lb_missing])])
    lb_cuda=no
    lb_cuda_summary="no: $lb_missing"
    CUDA_CPPFLAGS= CUDA_LIBS= CUDA_RPATH=
])
AC_DEFINE_UNQUOTED([HAVE_CUDA], [`test $lb_cuda = yes && echo 1 || echo 0`],
    [Whether the GPU back end is built.])
AM_CONDITIONAL([HAVE_CUDA], [test $lb_cuda = yes])
AC_SUBST([CUDA_CPPFLAGS])
AC_SUBST([CUDA_LIBS])
AC_SUBST([CUDA_RPATH])
AC_SUBST([NVCC_ARCH])
])

# Leaves lb_missing empty, or saying what is missing.
AC_DEFUN([_LB_CUDA_FIND], [
AS_CASE([$with_cuda],
    [yes | check], [lb_path=${CUDA_HOME:+$CUDA_HOME/bin:}$PATH:/usr/local/cuda/bin],
    [lb_path=$with_cuda/bin])
AC_PATH_PROG([NVCC], [nvcc], [], [$lb_path])
AS_IF([test -z "$NVCC"], [lb_missing="nvcc was not found (name the toolkit with --with-cuda=DIR)"], [
    lb_missing=
    lb_cuda_release=`"$NVCC" --version | sed -n 's/.*release \(@<:@0-9.@:>@*\).*/\1/p'`
    # nvcc may be a link or a wrapper, so it is asked where its toolkit is.
    lb_here=`"$NVCC" --dryrun -E -x cu /dev/null 2>&1 | sed -n 's/^.. _HERE_=//p'`
    lb_root=`AS_DIRNAME(["$lb_here"])`
    AC_PATH_PROG([BIN2C], [bin2c], [], [$lb_here:$lb_path])
    AS_IF([test -z "$BIN2C"], [lb_missing="bin2c was not found beside $NVCC"])

    # NVIDIA's HPC SDK keeps cuBLAS apart, and conda keeps everything under targets/.
    CUDA_CPPFLAGS= CUDA_LIBS= CUDA_RPATH=
    for lb_dir in "$lb_root" "$lb_root"/targets/* "$lb_root/../../math_libs/$lb_cuda_release"; do
        test "$lb_dir" = /usr && continue
        for lb_part in cudart:cuda.h cublas:cublas_v2.h; do
            test -f "$lb_dir/include/${lb_part@%:@*:}" &&
                AS_CASE([" $CUDA_CPPFLAGS "], [*" $lb_dir/include "*], [],
                    [CUDA_CPPFLAGS="$CUDA_CPPFLAGS -isystem $lb_dir/include"])
            for lb_lib in "$lb_dir/lib64" "$lb_dir/lib"; do
                test -f "$lb_lib/lib${lb_part%:*}.so" || continue
                AS_CASE(["$CUDA_LIBS "], [*"-l${lb_part%:*} "*], [], [
                    CUDA_LIBS="$CUDA_LIBS -L$lb_lib -l${lb_part%:*}"
                    AS_CASE(["$CUDA_RPATH "], [*",$lb_lib "*], [],
                        [CUDA_RPATH="$CUDA_RPATH -Wl,-rpath,$lb_lib"])
                ])
            done
        done
    done
    : ${CUDA_LIBS:=-lcublas -lcudart}

    AC_MSG_CHECKING([for CUDA 12.0 or later with cuBLAS])
    lb_save_CPPFLAGS=$CPPFLAGS lb_save_LIBS=$LIBS
    CPPFLAGS="$CPPFLAGS $CUDA_CPPFLAGS" LIBS="$CUDA_LIBS $CUDA_RPATH $LIBS"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <cublas_v2.h>
#include <cudaTypedefs.h>
#include <cuda_runtime_api.h>
#if CUDA_VERSION < 12000
#error too old
#endif]], [[return cudaGetLastError() + cublasDcopy_64(0, 0, 0, 0, 0, 0);]])],
        [AC_MSG_RESULT([yes])],
        [AC_MSG_RESULT([no])
         lb_missing="CUDA $lb_cuda_release ($NVCC) is older than 12.0, or lacks cuBLAS"])
    AC_CHECK_HEADERS([nvtx3/nvToolsExt.h])
    CPPFLAGS=$lb_save_CPPFLAGS LIBS=$lb_save_LIBS

    # Machine code for each architecture listed, and for later GPUs the PTX of the last.
    AS_CASE([$with_cuda_arch], [all | all-major | native], [NVCC_ARCH=-arch=$with_cuda_arch], [
        NVCC_ARCH=
        for lb_arch in `AS_ECHO(["$with_cuda_arch"]) | sed 's/sm_//g; s/,/ /g'`; do
            NVCC_ARCH="$NVCC_ARCH -gencode=arch=compute_$lb_arch,code=sm_$lb_arch"
        done
        NVCC_ARCH="$NVCC_ARCH -gencode=arch=compute_$lb_arch,code=compute_$lb_arch"
    ])
    AS_IF([test -z "$lb_missing"], [
        AC_MSG_CHECKING([whether nvcc builds for $with_cuda_arch])
        echo '__global__ void kernel() {}' >conftest.cu
        AS_IF([AC_RUN_LOG(["$NVCC" -std=c++17 $NVCC_ARCH $NVCCFLAGS -fatbin conftest.cu])],
            [AC_MSG_RESULT([yes])],
            [AC_MSG_RESULT([no])
             AC_MSG_ERROR([$NVCC cannot build for "$with_cuda_arch" (see config.log). Check
--with-cuda-arch, name a host compiler with NVCCFLAGS=-ccbin=..., or use --without-cuda.])])
        rm -f conftest.cu conftest.fatbin
    ])
])
])
