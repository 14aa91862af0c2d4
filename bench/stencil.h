/* The parameters of the kernels in stencil.cu. */
#ifndef BENCH_STENCIL_H
#define BENCH_STENCIL_H

#include <stdint.h>

enum { STENCIL_THREADS = 256 };

/* q = A p, for A = tridiag(-1, 2, -1). */
typedef struct {
    int64_t n;
    const double *p;
    double *q;
} stencil_params;

/* to[0] = *num / *den, and to[1] its negative. */
typedef struct {
    const double *num, *den;
    double *to;
} ratio_params;

#endif
