// Reductions in one launch: each block leaves a partial result, and the last to finish merges them.
// The order of every sum depends only on n and the grid, not on timing, strides or alignment.
#include "kernel.cuh"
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

template <bool packed, class T, class A> __device__ A sweep(const lb_reduce_params &p)
{
    constexpr int size = pack<T>::size, depth = 4;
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

template <class T, class A> __device__ void reduce(const lb_reduce_params &p)
{
    static_assert(sizeof(A) <= LB_PARTIAL_BYTES);
    bool packed = p.incx == 1 && p.incy == 1 && is_packable(static_cast<const T *>(p.x)) &&
                  is_packable(static_cast<const T *>(p.y));
    A total = merge_block(packed ? sweep<true, T, A>(p) : sweep<false, T, A>(p));
    if (gridDim.x > 1) {
        A *partials = static_cast<A *>(p.partials);
        if (threadIdx.x == 0)
            partials[blockIdx.x] = total;
        if (!arrives_last(p.counter, gridDim.x))
            return;
        total = A{};
        for (unsigned block = threadIdx.x; block < gridDim.x; block += LB_REDUCE_THREADS)
            total.merge(load_shared_by_blocks(&partials[block]));
        total = merge_block(total);
    }
    if (threadIdx.x == 0)
        deliver(p, total.result());
}

} // namespace lb

#define REDUCTION(name)                                                                            \
    LB_KERNEL(name, lb_reduce_params, (LB_REDUCE_THREADS, LB_REDUCE_RESIDENT),                     \
              lb::reduce<T, lb::name<T>>)

REDUCTION(dot)
REDUCTION(asum)
REDUCTION(nrm2)
REDUCTION(extreme)
