// What the kernels of matrix-vector products that work from global memory share. The loads of each
// class start when it is made, and are waited for only when its value is asked for.
#pragma once

#include "kernel.cuh"
#include "matvec.h"

namespace lb
{

// Calls work(depth) for full batches of the terms, and then once with the number left. The last
// call takes a full batch too, so that lanes with one term more or less stay together.
template <int depth, class Work> __device__ void in_batches(int terms, Work work)
{
#pragma unroll 1
    for (; terms > depth; terms -= depth)
        work(depth);
    work(terms);
}

// The term of element i of y that the sums leave out, unless A is general.
template <class T> class main_term
{
    const lb_matvec &p;
    T a{}, x{};

  public:
    __device__ main_term(const lb_matvec &p, int64_t i) : p(p)
    {
        if (p.a.structure == LB_GENERAL || p.a.unit)
            return;
        a = static_cast<const T *>(p.a.data)[lb_column_start(&p.columns, i) + i];
        x = *element<T>(p.x, i);
    }

    __device__ T plus(T sum) const
    {
        return madd(p.a.structure == LB_HERMITIAN ? make<T>(real(a)) : conj_if(p.conjugate, a), x,
                    sum);
    }
};

// Element i of y, if it is wanted.
template <class T> class result
{
    T old{};

  public:
    result() = default;
    __device__ result(const lb_matvec &p, int64_t i, bool wanted)
    {
        if (wanted && !is_zero(value_of<T>(p.beta)))
            old = *element<T>(p.y, i);
    }

    __device__ T from(const lb_matvec &p, T sum) const
    {
        T alpha = value_of<T>(p.alpha), kept = scaled(value_of<T>(p.beta), old);
        return is_zero(alpha) ? kept : scaled(alpha, sum, kept);
    }
};

} // namespace lb
