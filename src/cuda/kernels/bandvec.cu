// Matrix-vector products with a narrow band. A block owns a run of y, and passes the columns that
// bear on it through shared memory, where rows are as easy to follow as columns.
#include "kernel.cuh"
#include "matvec.h"
#include "overlap.cuh"

namespace lb
{

__device__ inline lb_interval hull(lb_interval a, lb_interval b)
{
    return {lb_min(a.first, b.first), lb_max(a.end, b.end)};
}

// Indices count from the block's first element of y, so they fit an int.
struct span {
    int first, end;

    __device__ span(lb_interval a, int64_t base)
    {
        constexpr int far = 1 << 20;
        first = int(lb_min(a.first - base, far));
        end = int(lb_max(a.end - base, -far));
    }
};

// What a block works on.
struct band_share {
    lb_interval y, x, rows, cols;

    __device__ band_share(const lb_bandvec_params &p, int64_t block)
    {
        const lb_matvec &product = p.product;
        y = {block * p.share, lb_min((block + 1) * p.share, product.y.size)};
        rows = lb_crossed(p.diagonals, y, product.a.rows);
        cols = lb_crossed(lb_mirrored(p.diagonals), y, product.a.cols);
        if (product.by_row && product.by_col) {
            x = hull(rows, cols);
        } else if (product.by_row) {
            x = cols;
            rows = y;
        } else {
            x = rows;
            cols = y;
        }
    }
};

// A triangle's block reads x on one side of its share only. The copy runs outward from the share.
template <class T> __device__ void bandvec_borders(const lb_bandvec_params &p)
{
    let_next_kernel_start();
    int64_t item = int64_t(blockIdx.x) * LB_BANDVEC_THREADS + threadIdx.x;
    int64_t place = item % p.reach;
    band_share own(p, item / p.reach);
    int64_t j = own.x.first < own.y.first ? own.y.first - 1 - place : own.y.end + place;
    if (own.y.first < own.y.end && j >= own.x.first && j < own.x.end)
        static_cast<T *>(p.borders)[item] = *element<T>(p.product.x, j);
}

// Adds a[k * step] * x[k] for `count` values of k, with a conjugated on request.
template <class T>
__device__ T add_dot(T sum, const T *a, int step, const T *x, int count, bool conjugate)
{
    auto add_runs = [&](int length) {
#pragma unroll 1
        for (; count >= length; count -= length, x += length)
#pragma unroll
            for (int k = 0; k < length; k++, a += step)
                sum = madd(conj_if(conjugate, *a), x[k], sum);
    };
    add_runs(4);
    add_runs(1);
    return sum;
}

// Starts to copy the elements of a vector from first up to end, to the same places of an array.
template <class T>
__device__ void start_copies(T *to, const T *from, int64_t inc, int first, int end)
{
    from += (first + int(threadIdx.x)) * inc;
#pragma unroll 2
    for (int i = first + threadIdx.x; i < end; i += blockDim.x, from += blockDim.x * inc)
        start_copy(&to[i], from);
}

template <class T> class band_block
{
    const lb_bandvec_params &p;
    const lb_matvec &product;
    const int64_t base;
    const span xs, rows, cols;
    const int outputs, low, high;
    T *const chunk, *const y, *const x; // in shared memory

    // A thread keeps to one diagonal, and the threads of the block cover whole columns.
    __device__ void start_chunk(int left) const
    {
        const lb_operand &a = product.a;
        const unsigned width = high - low + 1;
        const int cols_at_once = blockDim.x / width, own_col = threadIdx.x / width;
        const int diagonal = low + int(threadIdx.x % width);
        if (own_col >= cols_at_once)
            return;
        int j = left + own_col, end = min(min(left + p.chunk, cols.end), rows.end - diagonal);
        if (int above = rows.first - diagonal - j; above > 0)
            j += (above + cols_at_once - 1) / cols_at_once * cols_at_once;
        const T *from = static_cast<const T *>(a.data) + (base + j) * a.ld + a.ku + diagonal;
        T *to = staged(left, j + diagonal, j);
#pragma unroll 4
        for (; j < end;
             j += cols_at_once, from += cols_at_once * a.ld, to += cols_at_once * p.pitch)
            start_copy(to, from);
    }

    __device__ T *staged(int left, int i, int j) const
    {
        return &chunk[(j - left) * p.pitch + i - j - low];
    }

    __device__ void start_x() const
    {
        const T *own = element<T>(product.x, base);
        if (!p.borders) {
            start_copies(x, own, product.x.inc, xs.first, xs.end);
            return;
        }
        const T *border = static_cast<const T *>(p.borders) + int64_t(blockIdx.x) * p.reach;
        start_copies(x, own, product.x.inc, 0, outputs);
        start_copies(x, border - 1, -1, xs.first, 0);
        start_copies(x, border - outputs, 1, outputs, xs.end);
    }

    // Adds the terms of the chunk's columns to y.
    template <bool by_row, bool by_col> __device__ void add_chunk(int left, T alpha) const
    {
        // The sums by row of a symmetric matrix leave its main diagonal to those by column.
        const int row_low = by_col && low == 0 ? 1 : low,
                  row_high = by_col && high == 0 ? -1 : high;
        const int right = min(left + p.chunk, cols.end);
        const int first = max(0, by_row ? left + low : left);
        const int end = min(outputs, by_row ? right + high : right);
#pragma unroll 1
        for (int i = first + threadIdx.x; i < end; i += blockDim.x) {
            T sum{};
            if constexpr (by_row) {
                int from = max(left, i - row_high), to = min(right, i - row_low + 1);
                sum = add_dot(sum, staged(left, i, from), p.pitch - 1, &x[from], to - from, false);
            }
            if (by_col && i >= left && i < right) {
                int from = max(rows.first, i + low), to = min(rows.end, i + high + 1);
                if (is_complex<T> && product.a.structure == LB_HERMITIAN)
                    *staged(left, i, i) = make<T>(real(*staged(left, i, i)));
                sum =
                    add_dot(sum, staged(left, from, i), 1, &x[from], to - from, product.conjugate);
            }
            y[i] = scaled(alpha, sum, y[i]);
        }
    }

  public:
    __device__ band_block(const lb_bandvec_params &p, const band_share &own, T *memory)
        : p(p), product(p.product), base(own.y.first), xs(own.x, base), rows(own.rows, base),
          cols(own.cols, base), outputs(int(own.y.end - base)), low(int(p.diagonals.low)),
          high(int(p.diagonals.high)), chunk(memory), y(chunk + p.chunk * p.pitch),
          x(y + p.share - min(0, xs.first))
    {
    }

    __device__ void run() const
    {
        start_chunk(cols.first);
        start_x();
        T *stored_y = element<T>(product.y, base);
        const T alpha = value_of<T>(product.alpha), beta = value_of<T>(product.beta);
        if (!is_zero(beta))
            start_copies(y, stored_y, product.y.inc, 0, outputs);
        finish_copies();
#pragma unroll 2
        for (int i = threadIdx.x; i < outputs; i += blockDim.x)
            y[i] = is_zero(beta) ? T{} : scaled(beta, y[i]);

        for (int left = cols.first; left < cols.end && !is_zero(alpha); left += p.chunk) {
            if (left != cols.first) {
                __syncthreads();
                start_chunk(left);
                finish_copies();
            }
            __syncthreads();
            if (!product.by_col)
                add_chunk<true, false>(left, alpha);
            else if (!product.by_row)
                add_chunk<false, true>(left, alpha);
            else
                add_chunk<true, true>(left, alpha);
        }
        __syncthreads();
        stored_y += threadIdx.x * product.y.inc;
#pragma unroll 2
        for (int i = threadIdx.x; i < outputs;
             i += blockDim.x, stored_y += blockDim.x * product.y.inc)
            *stored_y = y[i];
    }
};

template <class T> __device__ void bandvec(const lb_bandvec_params &p)
{
    extern __shared__ uint4 bandvec_memory[];
    let_next_kernel_start();
    band_block<T>(p, band_share(p, blockIdx.x), reinterpret_cast<T *>(bandvec_memory)).run();
}

} // namespace lb

// Turing holds only 1,024 threads on a processor.
#if __CUDA_ARCH__ == 750
#define RESIDENT 4
#else
#define RESIDENT LB_BANDVEC_RESIDENT
#endif

LB_KERNEL(bandvec, lb_bandvec_params, (LB_BANDVEC_THREADS, RESIDENT), lb::bandvec<T>)
LB_KERNEL(bandvec_borders, lb_bandvec_params, (LB_BANDVEC_THREADS), lb::bandvec_borders<T>)
