// What a program that solves by conjugate gradients writes for itself: its operator, and for plain
// cuBLAS the arithmetic on scalars.
#include "stencil.h"

extern "C" __global__ void stencil(const stencil_params a)
{
    int64_t i = int64_t(blockIdx.x) * STENCIL_THREADS + threadIdx.x;
    if (i < a.n)
        a.q[i] = 2 * a.p[i] - (i > 0 ? a.p[i - 1] : 0) - (i + 1 < a.n ? a.p[i + 1] : 0);
}

extern "C" __global__ void ratio(const ratio_params a)
{
    a.to[0] = *a.num / *a.den;
    a.to[1] = -a.to[0];
}
