// Reading and updating single elements of a view, and hints that the level-3 kernels share.
#pragma once

#include "kernel.cuh"
#include "overlap.cuh"
#include "view.h"

namespace lb
{

template <class T> __device__ T *address(const lb_view &a, int64_t i, int64_t j)
{
    return static_cast<T *>(a.data) + lb_offset(&a, i, j);
}

// Any element of the matrix that a view stands for, stored or not.
template <class T> __device__ T element(const lb_view &a, int64_t i, int64_t j)
{
    bool mirrored = !lb_is_inside(&a, i, j), hermitian = a.structure == LB_HERMITIAN;
    if (a.structure == LB_TRIANGULAR && (mirrored || (a.unit && i == j)))
        return make<T>(i == j);
    T value = *address<T>(a, mirrored ? j : i, mirrored ? i : j);
    if (hermitian && i == j)
        return make<T>(real(value));
    return conj_if(a.conjugate != (hermitian && mirrored), value);
}

// term + beta * old, for an element that may be on the diagonal of a Hermitian matrix.
template <class T> __device__ T updated(T term, T beta, T old, bool is_real)
{
    T sum = scaled(beta, is_real ? make<T>(real(old)) : old, term);
    return is_real ? make<T>(real(sum)) : sum;
}

__device__ inline void prefetch(const void *address)
{
    asm volatile("prefetch.global.L2 [%0];" ::"l"(__cvta_generic_to_global(address)));
}

} // namespace lb
