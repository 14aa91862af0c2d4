// The level-1 routines that treat each pair of elements alone.
#include "kernel.cuh"
#include "vector.h"

namespace lb
{

enum : unsigned { reads_x = 1, reads_y = 2, writes_x = 4, writes_y = 8, uses_all = 15 };

// A scalar that is real by its type does not mix the parts of what it multiplies.
template <class T> struct factor {
    T value;
    bool is_real;

    __device__ explicit factor(const lb_scalar &scalar)
        : value(value_of<T>(scalar)), is_real(!lb_is_complex(scalar.type))
    {
    }
    __device__ T times(T x, bool conjugate = false) const
    {
        return is_real ? make<T>(real(value) * real(x), real(value) * imag(x))
                       : conj_if(conjugate, value) * x;
    }
};

template <class T> struct axpy {
    static constexpr unsigned uses = reads_x | reads_y | writes_y;
    T alpha;

    __device__ explicit axpy(const lb_vector_params &p) : alpha(value_of<T>(p.scalar[0]))
    {
    }
    __device__ void operator()(T &x, T &y) const
    {
        y = is_zero(alpha) ? y : madd(alpha, x, y);
    }
};

template <class T> struct scal {
    static constexpr unsigned uses = reads_x | writes_x;
    factor<T> alpha;

    __device__ explicit scal(const lb_vector_params &p) : alpha(p.scalar[0])
    {
    }
    __device__ void operator()(T &x, T &) const
    {
        x = alpha.times(x);
    }
};

template <class T> struct copy {
    static constexpr unsigned uses = reads_x | writes_y;

    __device__ explicit copy(const lb_vector_params &)
    {
    }
    __device__ void operator()(T &x, T &y) const
    {
        y = x;
    }
};

template <class T> struct swap {
    static constexpr unsigned uses = uses_all;

    __device__ explicit swap(const lb_vector_params &)
    {
    }
    __device__ void operator()(T &x, T &y) const
    {
        T old_x = x;
        x = y;
        y = old_x;
    }
};

template <class T> struct rot {
    static constexpr unsigned uses = uses_all;
    factor<T> c, s;

    __device__ explicit rot(const lb_vector_params &p) : c(p.scalar[0]), s(p.scalar[1])
    {
    }
    __device__ void operator()(T &x, T &y) const
    {
        T old_x = x;
        x = c.times(x) + s.times(y);
        y = c.times(y) - s.times(old_x, true);
    }
};

// The flag says which entries of H are implied, and those are not read.
template <class T> struct rotm {
    static constexpr unsigned uses = uses_all;
    T flag, h11, h21, h12, h22;

    __device__ explicit rotm(const lb_vector_params &p)
    {
        // nvcc 12.0 fails on a choice between a global address and a parameter's.
        T given[5];
        memcpy(given, p.host_cells, sizeof given);
        auto cell = [&](int i) { return p.cells ? static_cast<const T *>(p.cells)[i] : given[i]; };
        flag = cell(0);
        bool has_diagonal = flag != 0 && flag != -2, has_rest = flag <= 0 && flag != -2;
        h11 = has_diagonal ? cell(1) : 1;
        h21 = has_rest ? cell(2) : -1;
        h12 = has_rest ? cell(3) : 1;
        h22 = has_diagonal ? cell(4) : 1;
    }
    __device__ void operator()(T &x, T &y) const
    {
        if (flag == -2)
            return;
        T old_x = x;
        x = madd(h11, x, h12 * y);
        y = madd(h21, old_x, h22 * y);
    }
};

template <class T, class Step> __device__ void apply(const Step &step, T &x, T &y)
{
    step(x, y);
}

template <class T, class Step> __device__ void apply(const Step &step, pack<T> &x, pack<T> &y)
{
#pragma unroll
    for (int e = 0; e < pack<T>::size; e++)
        step(x.at[e], y.at[e]);
}

// An Item is an element or a pack of them. A thread takes up to `most` of each vector at a time.
template <int most, class Item, class Step>
__device__ void sweep(const Step &step, int depth, Item *x, int64_t incx, Item *y, int64_t incy,
                      int64_t items)
{
    const int per_block = depth * LB_VECTOR_THREADS;
#pragma unroll 1
    for (int64_t first = int64_t(blockIdx.x) * per_block + threadIdx.x; first < items;
         first += int64_t(gridDim.x) * per_block) {
        Item *own_x = x + first * incx, *own_y = y + first * incy;
        Item xs[most] = {}, ys[most] = {};
        int left = int(lb_min(items - first, per_block));
#pragma unroll
        for (int d = 0, i = 0; d < most; d++, i += LB_VECTOR_THREADS) {
            if (i < left && Step::uses & reads_x)
                xs[d] = own_x[i * incx];
            if (i < left && Step::uses & reads_y)
                ys[d] = own_y[i * incy];
        }
#pragma unroll
        for (int d = 0, i = 0; d < most; d++, i += LB_VECTOR_THREADS) {
            apply(step, xs[d], ys[d]);
            if (i < left && Step::uses & writes_x)
                own_x[i * incx] = xs[d];
            if (i < left && Step::uses & writes_y)
                own_y[i * incy] = ys[d];
        }
    }
}

template <class T, class Step> __device__ void each_pair(const lb_vector_params &p)
{
    constexpr int most_packs = LB_VECTOR_BYTES / sizeof(pack<T>);
    constexpr int most_elements = pack<T>::size > 1 ? LB_VECTOR_DEPTH : most_packs;
    const Step step(p);
    T *x = element<T>(p.x, p.head), *y = element<T>(p.y, p.head);
    if (pack<T>::size > 1 && p.packed)
        sweep<most_packs>(step, p.depth, reinterpret_cast<pack<T> *>(x), 1,
                          reinterpret_cast<pack<T> *>(y), 1, p.body / pack<T>::size);
    else
        sweep<most_elements>(step, p.depth, x, p.x.inc, y, p.y.inc, p.body);
    if (blockIdx.x == 0 && p.body < p.y.size) {
        sweep<1>(step, 1, x - p.head, 1, y - p.head, 1, p.head);
        sweep<1>(step, 1, x + p.body, 1, y + p.body, 1, p.y.size - p.head - p.body);
    }
}

} // namespace lb

#define BOUNDS (LB_VECTOR_THREADS, 4)
#define EACH_PAIR(name) LB_KERNEL(name, lb_vector_params, BOUNDS, lb::each_pair<T, lb::name<T>>)

EACH_PAIR(axpy)
EACH_PAIR(scal)
EACH_PAIR(copy)
EACH_PAIR(swap)
EACH_PAIR(rot)
LB_ENTRY(rotm_s, float, lb_vector_params, BOUNDS, lb::each_pair<T, lb::rotm<T>>)
LB_ENTRY(rotm_d, double, lb_vector_params, BOUNDS, lb::each_pair<T, lb::rotm<T>>)
