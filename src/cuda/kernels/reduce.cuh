// Sums over a whole launch: each block leaves a partial one, and the last to finish merges them.
#pragma once

#include "kernel.cuh"
#include "overlap.cuh"
#include "reduce.h"

namespace lb
{

// An accumulator starts as all zeros, takes elements by add and other accumulators by merge.

template <class T> struct dot {
    static constexpr bool takes_y = true;
    T sum;

    __device__ void add(const lb_reduce_params &p, T x, T y, int64_t)
    {
        sum = madd(conj_if(p.conjugate, x), y, sum);
    }
    __device__ void merge(const dot &other)
    {
        sum = sum + other.sum;
    }
    __device__ T result() const
    {
        return sum;
    }
};

// Squares are summed in double, where those of a float always fit. Doubles whose squares would not
// are scaled by a power of two into sums of their own, after Blue.
template <class T> struct nrm2 {
    static constexpr bool takes_y = false;
    static constexpr bool scales = sizeof(real_t<T>) == sizeof(double);
    static constexpr double edge = 0x1p480, factor = 0x1p600;
    double sum[scales ? 3 : 1]; // of middling, huge and tiny numbers

    __device__ void add_part(double x)
    {
        if constexpr (scales) {
            if (fabs(x) > edge) {
                sum[1] = fma(x * (1 / factor), x * (1 / factor), sum[1]);
                return;
            }
            if (fabs(x) < 1 / edge) {
                sum[2] = fma(x * factor, x * factor, sum[2]);
                return;
            }
        }
        sum[0] = fma(x, x, sum[0]);
    }
    __device__ void add(const lb_reduce_params &, T x, T, int64_t)
    {
        add_part(real(x));
        if constexpr (is_complex<T>)
            add_part(imag(x));
    }
    __device__ void merge(const nrm2 &other)
    {
        for (int i = 0; i < (scales ? 3 : 1); i++)
            sum[i] += other.sum[i];
    }
    __device__ real_t<T> result() const
    {
        double norm = sqrt(sum[0]);
        if constexpr (scales)
            if (!isnan(norm) && (sum[1] != 0 || sum[2] != 0))
                norm = hypot(sqrt(sum[1]) * factor, hypot(norm, sqrt(sum[2]) * (1 / factor)));
        return norm;
    }
};

template <bool packed, class T> __device__ pack<T> load(const T *x, int64_t inc, int64_t which)
{
    pack<T> loaded;
    if constexpr (packed)
        loaded = reinterpret_cast<const pack<T> *>(x)[which];
    else
        for (int e = 0; e < pack<T>::size; e++)
            loaded.at[e] = x[(which * pack<T>::size + e) * inc];
    return loaded;
}

template <class A> __device__ A merge_lanes(A own, int lanes)
{
#pragma unroll
    for (int mask = lanes / 2; mask > 0; mask /= 2)
        own.merge(shuffle_xor(own, mask));
    return own;
}

// The result is thread 0's.
template <class A> __device__ A merge_block(A own)
{
    constexpr int warps = LB_REDUCE_THREADS / warp_size;
    __shared__ A of_warp[warps];
    own = merge_lanes(own, warp_size);
    if (threadIdx.x % warp_size == 0)
        of_warp[threadIdx.x / warp_size] = own;
    __syncthreads();
    return threadIdx.x < warp_size ? merge_lanes(of_warp[threadIdx.x % warps], warps) : own;
}

// Takes each thread's total, and calls `done` with the result in one thread of all the blocks.
template <class A, class Done>
__device__ void merge_grid(const lb_reduce_params &p, A total, unsigned own, unsigned blocks,
                           Done done)
{
    static_assert(sizeof(A) <= LB_PARTIAL_BYTES);
    total = merge_block(total);
    if (blocks > 1) {
        A *partials = static_cast<A *>(p.partials);
        if (threadIdx.x == 0)
            partials[own] = total;
        if (!arrives_last(p.counter, blocks))
            return;
        total = A{};
        for (unsigned block = threadIdx.x; block < blocks; block += LB_REDUCE_THREADS)
            total.merge(load_shared_by_blocks(&partials[block]));
        total = merge_block(total);
    }
    if (threadIdx.x == 0)
        done(total.result());
}

template <class V> __device__ void deliver(const lb_reduce_params &p, V value)
{
    if (!p.to_mailbox) {
        *static_cast<V *>(p.result) = value;
        return;
    }
    by_words(value, [&](unsigned word, int i) {
        static_cast<volatile uint64_t *>(p.result)[i] = uint64_t(1) << 32 | word;
        return word;
    });
}

} // namespace lb
