// Matrix-vector products in one launch, for a matrix in any storage. A block owns a few elements of
// y, and gathers all their terms or a slice of them.
#include "matvec.cuh"
#include "overlap.cuh"

namespace lb
{

// A thread takes one in every 1 << shift terms of a sum.
struct part {
    int index, shift;

    __device__ int64_t stride() const
    {
        return int64_t(1) << shift;
    }
};

// Sums a[k] x[k] over a part of an interval, from its first k on. The step between the a's grows by
// bend.
template <class T>
__device__ T sum_terms(const T *a, int64_t step, int64_t bend, const lb_strided &vector,
                       lb_interval ks, part own, bool conjugate)
{
    constexpr int depth = sizeof(T) == 4 ? 10 : sizeof(T) == 8 ? 6 : 4; // as registers allow
    const T *x = element<T>(vector, ks.first);
    const int64_t x_step = vector.inc * own.stride();
    T sum{};
    int terms = int(lb_max(0, ks.end - ks.first + own.stride() - 1) >> own.shift);
    in_batches<depth>(terms, [&](int count) {
        T as[depth], xs[depth];
#pragma unroll
        for (int d = 0; d < depth; d++, a += step, step += bend, x += x_step)
            if (d < count)
                as[d] = *a, xs[d] = *x;
#pragma unroll
        for (int d = 0; d < depth; d++)
            if (d < count)
                sum = madd(conj_if(conjugate, as[d]), xs[d], sum);
    });
    return sum;
}

template <class T> __device__ T sum_of_row(const lb_gather_params &p, int64_t i, part own)
{
    const lb_columns &columns = p.product.columns;
    lb_interval js = lb_crossed(lb_mirrored(p.diagonals), {i, i + 1}, p.product.a.cols);
    // Rows may start in different columns, but must go on in the same ones for loads to coalesce.
    js.first += (own.index - js.first) & (own.stride() - 1);
    int64_t start = lb_column_start(&columns, js.first);
    int64_t step = lb_column_start(&columns, js.first + own.stride()) - start;
    const T *a = static_cast<const T *>(p.product.a.data) + start + i;
    if (columns.bend == 0) // compiled apart, as it is the leaner loop
        return sum_terms(a, step, 0, p.product.x, js, own, false);
    return sum_terms(a, step, columns.bend * own.stride() * own.stride(), p.product.x, js, own,
                     false);
}

template <class T> __device__ T sum_of_col(const lb_gather_params &p, int64_t j, part own)
{
    lb_interval is = lb_crossed(p.diagonals, {j, j + 1}, p.product.a.rows);
    is.first += own.index;
    const T *column =
        static_cast<const T *>(p.product.a.data) + lb_column_start(&p.product.columns, j);
    return sum_terms(column + is.first, own.stride(), 0, p.product.x, is, own, p.product.conjugate);
}

// The sums of a block's elements of y. Neighbouring threads read neighbouring elements of A, so
// they have different outputs in a sum by row, and the same in a sum by column.
template <class T> class block_sums
{
    const int share_shift, part_shift;
    T *const left; // by the warps, in layers of one sum for each output
    int layers = 0;

    __device__ static T across_lanes(T sum, int first_mask, int end_mask)
    {
        for (int mask = first_mask; mask < min(end_mask, warp_size); mask *= 2)
            sum = sum + shuffle_xor(sum, mask);
        return sum;
    }

  public:
    __device__ block_sums(const lb_gather_plan &plan, T *memory)
        : share_shift(plan.share_shift), part_shift(plan.part_shift), left(memory)
    {
    }

    // Each adds term(output, part) over the block's parts.
    template <class Term> __device__ void add_by_row(Term term)
    {
        const int share = 1 << share_shift, output = threadIdx.x & (share - 1);
        T sum = across_lanes(term(output, threadIdx.x >> share_shift), share, warp_size);
        const int layer_shift = max(share_shift, warp_shift);
        if (threadIdx.x % warp_size < share)
            left[(layers + (threadIdx.x >> layer_shift)) * share + output] = sum;
        layers += blockDim.x >> layer_shift;
    }

    template <class Term> __device__ void add_by_col(Term term)
    {
        const int parts = 1 << part_shift, output = threadIdx.x >> part_shift;
        const int own = threadIdx.x & (parts - 1);
        T sum = across_lanes(term(output, own), 1, parts);
        if (own % warp_size == 0)
            left[((layers + own / warp_size) << share_shift) + output] = sum;
        layers += (parts + warp_size - 1) / warp_size;
    }

    // Gives the first threads the totals of their outputs.
    __device__ T total() const
    {
        __syncthreads();
        T sum{};
        if (threadIdx.x >> share_shift == 0)
#pragma unroll 4
            for (int layer = 0; layer < layers; layer++)
                sum = sum + left[(layer << share_shift) + threadIdx.x];
        return sum;
    }
};

template <class T> __device__ void copy_held_back(const lb_gather_params &p)
{
    constexpr int depth = sizeof(T) == 16 ? 4 : 8;
    const T *held_back = static_cast<const T *>(p.held_back);
    const lb_strided &y = p.product.y;
    for (int64_t start = threadIdx.x; start < y.size; start += depth * blockDim.x) {
        T value[depth];
#pragma unroll
        for (int d = 0; d < depth; d++)
            value[d] = held_back[lb_min(start + d * blockDim.x, y.size - 1)];
#pragma unroll
        for (int d = 0; d < depth; d++)
            if (start + d * blockDim.x < y.size)
                *element<T>(y, start + d * blockDim.x) = value[d];
    }
}

template <class T, bool by_row, bool by_col> __device__ void gather(const lb_gather_params &p)
{
    __shared__ T memory[(by_row + by_col) * LB_GATHER_THREADS];
    let_next_kernel_start();
    const lb_matvec &product = p.product;
    const lb_gather_plan &plan = p.plan;
    const int64_t size = product.y.size, first = int64_t(blockIdx.x) << plan.share_shift;
    const int outputs = int(lb_min(1 << plan.share_shift, size - first));
    const bool writes = threadIdx.x < outputs;
    const int64_t i = first + threadIdx.x;
    const result<T> y(product, i, writes);

    auto part_at = [&](int index) {
        return part{int(blockIdx.y << plan.part_shift) + index, plan.part_shift + plan.slice_shift};
    };
    block_sums<T> sums(plan, memory);
    if constexpr (by_row)
        sums.add_by_row([&](int output, int index) {
            return output < outputs ? sum_of_row<T>(p, first + output, part_at(index)) : T{};
        });
    if constexpr (by_col)
        sums.add_by_col([&](int output, int index) {
            return output < outputs ? sum_of_col<T>(p, first + output, part_at(index)) : T{};
        });
    T sum = sums.total();

    T *held_back = static_cast<T *>(p.held_back);
    if (gridDim.y > 1) {
        if (writes)
            held_back[blockIdx.y * size + i] = sum;
        if (!arrives_last(&p.counters[blockIdx.x], gridDim.y))
            return;
        block_sums<T> slices(plan, memory);
        slices.add_by_row([&](int output, int index) {
            T own{};
#pragma unroll 4
            for (int slice = index; slice < gridDim.y && output < outputs;
                 slice += 1 << plan.part_shift)
                own = own + held_back[slice * size + first + output];
            return own;
        });
        sum = slices.total();
    }
    const bool in_place = held_back && gridDim.y == 1;
    if (writes) // the main term is loaded late, from the cache, to spare the sums' registers
        *(in_place ? &held_back[i] : element<T>(product.y, i)) =
            y.from(product, main_term<T>(product, i).plus(sum));
    if (in_place && arrives_last(p.counters, gridDim.x))
        copy_held_back<T>(p);
}

} // namespace lb

LB_KERNEL(gather_rows, lb_gather_params, (LB_GATHER_THREADS, 2), lb::gather<T, true, false>)
LB_KERNEL(gather_cols, lb_gather_params, (LB_GATHER_THREADS, 2), lb::gather<T, false, true>)
LB_KERNEL(gather_both, lb_gather_params, (LB_GATHER_THREADS, 2), lb::gather<T, true, true>)
