// gemv and ger for a matrix whose columns are too short to fill a warp's patch. A thread keeps to
// one row, and the threads of a block cover whole columns.
#include "flat.h"
#include "matvec.cuh"

namespace lb
{

template <class T> struct flat_thread {
    static constexpr int depth = LB_FLAT_DEPTH(sizeof(T));
    const int rows, row, col, cols_at_once, per_block;

    __device__ explicit flat_thread(int64_t rows, int elements = depth)
        : rows(int(rows)), row(threadIdx.x % unsigned(rows)), col(threadIdx.x / unsigned(rows)),
          cols_at_once(LB_FLAT_THREADS / unsigned(rows)), per_block(elements * cols_at_once)
    {
    }

    // Passes the thread's elements of A to use, with their addresses and the factors of their
    // columns. The given number of blocks share the columns.
    template <class Factor, class Use>
    __device__ void each(T *a, int64_t ld, int64_t cols, unsigned block, unsigned blocks,
                         Factor factor, Use use) const
    {
        for (int64_t first = int64_t(block) * per_block + col; first < cols && col < cols_at_once;
             first += int64_t(blocks) * per_block) {
            T *stored = a + first * ld + row;
            T value[depth], times[depth];
            int left = int(lb_min(cols - first, per_block));
#pragma unroll
            for (int d = 0; d < depth; d++) {
                value[d] = d * cols_at_once < left ? stored[d * cols_at_once * ld] : T{};
                times[d] = d * cols_at_once < left ? factor(first + d * cols_at_once) : T{};
            }
#pragma unroll
            for (int d = 0; d < depth; d++)
                if (d * cols_at_once < left)
                    use(value[d], times[d], stored + d * cols_at_once * ld);
        }
    }

    // For the threads of the first column, the block's total in their rows.
    __device__ T total(T own) const
    {
        __shared__ T of_thread[LB_FLAT_THREADS];
        for (int count = cols_at_once; count > 1;) {
            int kept = (count + 1) / 2;
            if (col >= kept && col < count)
                of_thread[threadIdx.x] = own;
            __syncthreads();
            if (col + kept < count)
                own = own + of_thread[threadIdx.x + kept * rows];
            count = kept;
        }
        return own;
    }
};

// The blocks' sums are the columns of another such matrix, which the last block to finish adds up.
template <class T> __device__ void flat_matvec(const lb_flat_matvec_params &p)
{
    const lb_operand &a = p.product.a;
    const flat_thread<T> thread(a.rows);
    T *sums = static_cast<T *>(p.sums);
    T sum{};
    thread.each(
        static_cast<T *>(a.data), a.ld, a.cols, blockIdx.x, gridDim.x,
        [&](int64_t j) { return *element<T>(p.product.x, j); },
        [&](T value, T x, T *) { sum = madd(value, x, sum); });
    sum = thread.total(sum);
    if (thread.col == 0)
        sums[blockIdx.x * thread.rows + thread.row] = sum;
    if (!arrives_last(p.counter, gridDim.x))
        return;
    result<T> y(p.product, thread.row);
    sum = T{};
    thread.each(
        sums, thread.rows, gridDim.x, 0, 1, [](int64_t) { return T{}; },
        [&](T value, T, T *) { sum = sum + value; });
    sum = thread.total(sum);
    if (thread.col == 0)
        *element<T>(p.product.y, thread.row) = y.from(sum);
}

template <class T> __device__ void flat_outer(const lb_flat_outer_params &p)
{
    const flat_thread<T> thread(p.a.rows, p.depth);
    const T alpha = value_of<T>(p.alpha), x = *element<T>(p.x, thread.row);
    if (is_zero(alpha))
        return;
    thread.each(
        static_cast<T *>(p.a.data), p.a.ld, p.a.cols, blockIdx.x, gridDim.x,
        [&](int64_t j) { return *element<T>(p.y, j); },
        [&](T value, T y, T *stored) {
            *stored = madd(x, alpha * conj_if(p.conjugate, y), value);
        });
}

} // namespace lb

LB_KERNEL(flat_matvec, lb_flat_matvec_params, (LB_FLAT_THREADS, LB_FLAT_RESIDENT),
          lb::flat_matvec<T>)
LB_KERNEL(flat_outer, lb_flat_outer_params, (LB_FLAT_THREADS, LB_FLAT_RESIDENT), lb::flat_outer<T>)
