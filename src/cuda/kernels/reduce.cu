// dot, asum, nrm2, iamax and iamin, each in one launch. The order of every sum depends only on n
// and the grid, not on timing, strides or alignment.
#include "reduce.cuh"

namespace lb
{

template <class T> struct asum {
    static constexpr bool takes_y = false;
    real_t<T> sum;

    __device__ void add(const lb_reduce_params &, T x, T, int64_t)
    {
        sum += abs1(x);
    }
    __device__ void merge(const asum &other)
    {
        sum += other.sum;
    }
    __device__ real_t<T> result() const
    {
        return sum;
    }
};

__device__ inline unsigned bits_of(float x)
{
    return __float_as_uint(x);
}

__device__ inline unsigned long long bits_of(double x)
{
    return __double_as_longlong(x);
}

// The bits of a magnitude order as it does. The best element has the highest rank; NaN beats all.
template <class T> struct extreme {
    static constexpr bool takes_y = false;
    using rank_t = decltype(bits_of(real_t<T>{}));
    rank_t rank;
    int64_t index;

    // A thread meets its elements in rising order, so the first of equals stays.
    __device__ void add(const lb_reduce_params &p, T x, T, int64_t i)
    {
        constexpr rank_t top = ~rank_t{};
        real_t<T> size = abs1(x);
        rank_t own = isnan(size) ? top : p.smallest ? top - 1 - bits_of(size) : bits_of(size) + 1;
        if (own > rank) {
            rank = own;
            index = i;
        }
    }
    __device__ void merge(const extreme &other)
    {
        if (other.rank > rank || (other.rank == rank && other.index < index))
            *this = other;
    }
    __device__ int64_t result() const
    {
        return index + 1;
    }
};

template <bool packed, class T, class A> __device__ A sweep(const lb_reduce_params &p)
{
    constexpr int size = pack<T>::size;
    constexpr int depth = size == 1 && A::takes_y ? 3 : 4; // as registers allow
    const T *x = static_cast<const T *>(p.x), *y = static_cast<const T *>(p.y);
    int64_t packs = p.n / size, step = int64_t(gridDim.x) * LB_REDUCE_THREADS;
    int64_t thread = int64_t(blockIdx.x) * LB_REDUCE_THREADS + threadIdx.x;
    A total{};
    for (int64_t first = thread; first < packs; first += depth * step) {
        pack<T> xs[depth], ys[depth] = {};
#pragma unroll
        for (int d = 0; d < depth; d++) {
            if (first + d * step < packs) {
                xs[d] = load<packed>(x, p.incx, first + d * step);
                if constexpr (A::takes_y)
                    ys[d] = load<packed>(y, p.incy, first + d * step);
            }
        }
#pragma unroll
        for (int d = 0; d < depth; d++)
#pragma unroll
            for (int e = 0; e < size; e++)
                if (first + d * step < packs)
                    total.add(p, xs[d].at[e], ys[d].at[e], (first + d * step) * size + e);
    }
    if (int64_t i = packs * size + thread; i < p.n)
        total.add(p, x[i * p.incx], A::takes_y ? y[i * p.incy] : T{}, i);
    return total;
}

template <class T, class A> __device__ void reduce(const lb_reduce_params &p)
{
    admit_next_kernel_if_small();
    bool packed = p.incx == 1 && p.incy == 1 && is_packable(static_cast<const T *>(p.x)) &&
                  is_packable(static_cast<const T *>(p.y));
    merge_grid(p, packed ? sweep<true, T, A>(p) : sweep<false, T, A>(p), blockIdx.x, gridDim.x,
               [&](auto result) { deliver(p, result); });
}

} // namespace lb

#define REDUCTION(name)                                                                            \
    LB_KERNEL(name, lb_reduce_params, (LB_REDUCE_THREADS, LB_REDUCE_RESIDENT),                     \
              lb::reduce<T, lb::name<T>>)

REDUCTION(dot)
REDUCTION(asum)
REDUCTION(nrm2)
REDUCTION(extreme)
