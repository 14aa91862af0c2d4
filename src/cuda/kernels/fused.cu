// The fused routines of the spec. As in reduce.cu, only n and the grid decide the order of a sum.
#include "core/fusion.h"
#include "fused.h"
#include "reduce.cuh"

namespace lb
{

struct no_sum {
    template <class T> __device__ void add(const lb_reduce_params &, T, T, int64_t)
    {
    }
};

template <class T, lb_sum> struct accumulator {
    using type = dot<T>;
};

template <class T> struct accumulator<T, LB_SUM_NRM2> {
    using type = nrm2<T>;
};

template <class T> struct accumulator<T, LB_SUM_NONE> {
    using type = no_sum;
};

template <bool packed, class T>
__device__ void store(T *x, int64_t inc, int64_t which, const pack<T> &value)
{
    if constexpr (packed)
        reinterpret_cast<pack<T> *>(x)[which] = value;
    else
        for (int e = 0; e < pack<T>::size; e++)
            x[(which * pack<T>::size + e) * inc] = value.at[e];
}

// Has `step` work on each element that is this block's, in the first `vectors` arrays at v. One
// that is not read counts as zeros.
template <bool packed, class T, int vectors, unsigned writes, class Step>
__device__ void sweep(const lb_strided *v, int64_t n, unsigned reads, unsigned own, unsigned blocks,
                      Step step)
{
    constexpr int size = pack<T>::size, depth = packed ? LB_FUSED_DEPTH(vectors) : 1;
    int64_t packs = n / size, stride = int64_t(blocks) * LB_REDUCE_THREADS;
    int64_t thread = int64_t(own) * LB_REDUCE_THREADS + threadIdx.x;
#pragma unroll 1
    for (int64_t first = thread; first < packs; first += depth * stride) {
        pack<T> held[depth][vectors] = {};
#pragma unroll
        for (int d = 0; d < depth; d++)
#pragma unroll
            for (int k = 0; k < vectors; k++)
                if (first + d * stride < packs && reads >> k & 1)
                    held[d][k] = load<packed>(element<T>(v[k], 0), v[k].inc, first + d * stride);
#pragma unroll
        for (int d = 0; d < depth; d++) {
            if (first + d * stride >= packs)
                break;
#pragma unroll
            for (int e = 0; e < size; e++) {
                T at[vectors];
                for (int k = 0; k < vectors; k++)
                    at[k] = held[d][k].at[e];
                step(at);
                for (int k = 0; k < vectors; k++)
                    held[d][k].at[e] = at[k];
            }
#pragma unroll
            for (int k = 0; k < vectors; k++)
                if (writes >> k & 1)
                    store<packed>(element<T>(v[k], 0), v[k].inc, first + d * stride, held[d][k]);
        }
    }
    if (int64_t i = packs * size + thread; i < n) {
        T at[vectors] = {};
#pragma unroll
        for (int k = 0; k < vectors; k++)
            if (reads >> k & 1)
                at[k] = *element<T>(v[k], i);
        step(at);
#pragma unroll
        for (int k = 0; k < vectors; k++)
            if (writes >> k & 1)
                *element<T>(v[k], i) = at[k];
    }
}

template <class T, int vectors, unsigned writes, class Step>
__device__ void each_element(const lb_fused_params &p, const lb_strided *v, unsigned reads,
                             unsigned own, unsigned blocks, Step step)
{
    if (p.packed)
        sweep<true, T, vectors, writes>(v, p.reduce.n, reads, own, blocks, step);
    else
        sweep<false, T, vectors, writes>(v, p.reduce.n, reads, own, blocks, step);
}

// The steps and the sum for one block's share. `done` runs in one thread of all, with the result.
template <class T, class F, class Done>
__device__ void apply(const lb_fused_params &p, unsigned own, unsigned blocks, Done done)
{
    T scalar[LB_MAX_SCALARS];
    unsigned reads = p.reads;
#pragma unroll
    for (int i = 0; i < LB_MAX_SCALARS; i++) {
        scalar[i] = value_of<T>(p.scalar[i]);
        reads &= is_zero(scalar[i]) ? ~p.cancels[i] : ~0U;
    }
    typename accumulator<T, F::sum>::type total{};
    each_element<T, F::vectors, F::writes>(p, p.vector, reads, own, blocks, [&](T *at) {
        F::step(scalar, at, p.follows);
        total.add(p.reduce, at[F::left], at[F::right], 0);
    });
    if constexpr (F::sum != LB_SUM_NONE)
        merge_grid(p.reduce, total, own, blocks, done);
}

// A lone block sums and then divides. Otherwise the first half of the blocks to start sum, and the
// second half divide. Those wait only for blocks that are running already, so a full GPU cannot
// make them deadlock.
template <class T, class F> __device__ void sum_and_divide(const lb_fused_params &p)
{
    using R = real_t<T>;
    unsigned *tickets = p.reduce.counter + 1, *ready = tickets + 1, *readers = ready + 1;
    bool alone = gridDim.x == 1;
    unsigned shares = alone ? 1 : gridDim.x / 2;
    __shared__ unsigned ticket;
    __shared__ R divisor;
    if (threadIdx.x == 0)
        ticket = alone ? 0 : atomicInc(tickets, gridDim.x - 1);
    __syncthreads();
    if (ticket < shares) {
        apply<T, F>(p, ticket, shares, [&](R norm) {
            *static_cast<R *>(p.divisor) = divisor = norm;
            if (!alone) {
                __threadfence();
                atomicExch(ready, 1);
            }
            deliver(p.reduce, norm);
        });
        if (!alone)
            return;
    } else if (threadIdx.x == 0) {
        while (*static_cast<volatile unsigned *>(ready) == 0) {
        }
        __threadfence();
        divisor = load_shared_by_blocks(static_cast<const R *>(p.divisor));
        if (atomicInc(readers, shares - 1) == shares - 1)
            atomicExch(ready, 0);
    }
    __syncthreads();
    if (R norm = divisor; norm != 0)
        each_element<T, 1, 1>(p, p.vector + F::left, 1, ticket % shares, shares,
                              [=](T *at) { *at = make<T>(real(*at) / norm, imag(*at) / norm); });
}

template <class T, class F> __device__ void fused(const lb_fused_params &p)
{
    admit_next_kernel_if_small();
    if constexpr (F::divides)
        sum_and_divide<T, F>(p);
    else
        apply<T, F>(p, blockIdx.x, gridDim.x, [&](auto result) { deliver(p.reduce, result); });
}

} // namespace lb

#define FOLLOW(input, output) at[input] = follows >> (input)&1 ? at[output] : at[input]
#define FUSED(name, id, count, written, kind, first, second, has_division, ...)                    \
    namespace lb                                                                                   \
    {                                                                                              \
    struct name##_steps {                                                                          \
        static constexpr int vectors = count, left = first, right = second;                        \
        static constexpr unsigned writes = written;                                                \
        static constexpr lb_sum sum = kind;                                                        \
        static constexpr bool divides = has_division;                                              \
                                                                                                   \
        template <class T> __device__ static void step(const T *scalar, T *at, unsigned follows)   \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    };                                                                                             \
    }                                                                                              \
    LB_KERNEL(name, lb_fused_params, (LB_REDUCE_THREADS, LB_REDUCE_RESIDENT),                      \
              lb::fused<T, lb::name##_steps>)

#include "fused_steps.h"
