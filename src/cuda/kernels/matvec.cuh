// What the kernels of matrix-vector products that work from global memory share.
#pragma once

#include "kernel.cuh"
#include "matvec.h"

namespace lb
{

// Element i of y. Its loads start at once, and are waited for only when the value is asked for.
template <class T> class result
{
    const lb_matvec &p;
    T alpha, beta, old{}, main{}, x{};

  public:
    __device__ result(const lb_matvec &p, int64_t i)
        : p(p), alpha(value_of<T>(p.alpha)), beta(value_of<T>(p.beta))
    {
        if (!is_zero(beta))
            old = *element<T>(p.y, i);
        if (p.a.structure != LB_GENERAL && !p.a.unit) {
            main = static_cast<const T *>(p.a.data)[lb_column_start(&p.columns, i) + i];
            x = *element<T>(p.x, i);
        }
    }

    // The sum leaves out the main diagonal, unless A is general.
    __device__ T from(T sum) const
    {
        T a = p.a.structure == LB_HERMITIAN ? make<T>(real(main)) : conj_if(p.conjugate, main);
        return is_zero(alpha) ? beta * old : madd(alpha, madd(a, x, sum), beta * old);
    }
};

} // namespace lb
