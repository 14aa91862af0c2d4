// Matrix-vector products in one launch, for a matrix in any storage that is small enough for the
// cache. A block owns a few elements of y, and reads all that bears on them.
#include "matvec.cuh"
#include "overlap.cuh"

namespace lb
{

// Sums a[k] x[k] over every parts-th k of an interval. The step between the a's grows by bend.
template <class T>
__device__ T sum_part(const T *a, int64_t step, int bend, const lb_strided &vector, lb_interval ks,
                      int parts, bool conjugate)
{
    constexpr int depth = sizeof(T) == 16 ? 6 : 12;
    const T *x = element<T>(vector, ks.first);
    T sum{};
    for (int left = int(lb_max(0, ks.end - ks.first)); left > 0; left -= depth * parts) {
        T as[depth], xs[depth];
#pragma unroll
        for (int d = 0; d < depth; d++, a += step, step += bend, x += parts * vector.inc) {
            as[d] = d * parts < left ? *a : T{};
            xs[d] = d * parts < left ? *x : T{};
        }
#pragma unroll
        for (int d = 0; d < depth; d++)
            sum = madd(conj_if(conjugate, as[d]), xs[d], sum);
    }
    return sum;
}

template <class T>
__device__ T sum_of_row(const lb_smallvec_params &p, int64_t i, int part, int parts)
{
    const lb_matvec &product = p.product;
    lb_interval js = lb_crossed(lb_mirrored(p.diagonals), {i, i + 1}, product.a.cols);
    js.first += part;
    int64_t start = lb_column_start(&product.columns, js.first);
    return sum_part(static_cast<const T *>(product.a.data) + start + i,
                    lb_column_start(&product.columns, js.first + parts) - start,
                    product.columns.bend * parts * parts, product.x, js, parts, false);
}

template <class T>
__device__ T sum_of_col(const lb_smallvec_params &p, int64_t j, int part, int parts)
{
    const lb_matvec &product = p.product;
    lb_interval is = lb_crossed(p.diagonals, {j, j + 1}, product.a.rows);
    is.first += part;
    int64_t start = lb_column_start(&product.columns, j);
    return sum_part(static_cast<const T *>(product.a.data) + start + is.first, parts, 0, product.x,
                    is, parts, product.conjugate);
}

template <class T> __device__ void smallvec(const lb_smallvec_params &p)
{
    __shared__ T row_sums[LB_SMALLVEC_THREADS + LB_SMALLVEC_THREADS / warp_size];
    auto row_sum = [&](int thread) -> T & { return row_sums[thread + thread / warp_size]; };
    let_next_kernel_start();
    const lb_matvec &product = p.product;
    const int parts = 1 << p.part_shift, share = blockDim.x >> p.part_shift;
    const int64_t first = int64_t(blockIdx.x) * share, i = first + (threadIdx.x >> p.part_shift);
    const int part = threadIdx.x & (parts - 1);
    const bool exists = i < product.y.size;
    result<T> y(product, exists ? i : first);

    // Neighbouring threads read neighbouring elements: different rows, but the same column.
    if (product.by_row) {
        int row = threadIdx.x & (share - 1), row_part = threadIdx.x >> (__ffs(share) - 1);
        row_sum(row * parts + row_part) =
            first + row < product.y.size ? sum_of_row<T>(p, first + row, row_part, parts) : T{};
    }
    T sum = product.by_col && exists ? sum_of_col<T>(p, i, part, parts) : T{};
    __syncthreads();
    if (product.by_row)
        sum = sum + row_sum(threadIdx.x);
    for (int mask = parts / 2; mask > 0; mask /= 2)
        sum = sum + shuffle_xor(sum, mask);

    T *held_back = static_cast<T *>(p.held_back);
    if (exists && part == 0)
        *(held_back ? &held_back[i] : element<T>(product.y, i)) = y.from(sum);
    if (!held_back || !arrives_last(p.counter, gridDim.x))
        return;
    constexpr int depth = 4;
    for (int64_t start = threadIdx.x; start < product.y.size; start += depth * blockDim.x) {
        T value[depth];
#pragma unroll
        for (int d = 0; d < depth; d++)
            value[d] = held_back[lb_min(start + d * blockDim.x, product.y.size - 1)];
#pragma unroll
        for (int d = 0; d < depth; d++)
            if (start + d * blockDim.x < product.y.size)
                *element<T>(product.y, start + d * blockDim.x) = value[d];
    }
}

} // namespace lb

LB_KERNEL(smallvec, lb_smallvec_params, (LB_SMALLVEC_THREADS, 1), lb::smallvec<T>)
