// Matrix-vector products by tiles, in any storage. Each stored element is read once. A tile leaves
// its sums by row and by column in the workspace, and these are added in an order that is fixed.
#include "matvec.cuh"
#include "overlap.cuh"
#include "patches.cuh"

namespace lb
{

constexpr int batch_cols = 128; // whose sums a block holds at a time

// Lane l gets the warp's total of value[l / 4]. Each exchange halves what a lane still carries.
template <class T> __device__ T total_by_col(T (&value)[LB_PATCH_COLS])
{
    int mask = warp_size / 2;
#pragma unroll
    for (int half = LB_PATCH_COLS / 2; half > 0; half /= 2, mask /= 2) {
        bool upper = threadIdx.x & mask;
#pragma unroll
        for (int c = 0; c < half; c++) {
            T low = value[c], high = value[c + half];
            value[c] = (upper ? high : low) + shuffle_xor(upper ? low : high, mask);
        }
    }
#pragma unroll
    for (; mask > 0; mask /= 2)
        value[0] = value[0] + shuffle_xor(value[0], mask);
    return value[0];
}

// One warp's rows in a batch of the tile's columns. of_warp gathers the sums by column.
template <class T, bool by_row, bool by_col>
__device__ void sum_strip(const lb_matvec_params &p, const tile &own, int64_t top,
                          lb_interval batch, T *of_warp)
{
    constexpr int rows = patch<T>::rows, cols = patch<T>::cols, lanes_per_col = warp_size / cols;
    const lb_matvec &product = p.product;
    patch<T> a(p.tiling, top);
    lb_interval walk = a.walk(batch);
    bool resumes = batch.first != own.cols.first;
    if (is_empty(walk) && (resumes || !by_row))
        return;

    T *row_sums = static_cast<T *>(p.sums) + own.place_across * product.y.size + a.row(0);
    T row_sum[rows], x_row[rows];
#pragma unroll
    for (int r = 0; r < rows; r++)
        row_sum[r] = by_row && resumes && a.has_row(r) ? row_sums[r * warp_size] : T{};
    if constexpr (by_col)
        a.load_by_row(product.x, x_row);

    a.each_step(walk, [&] {
        T x_cols = by_row ? a.load_by_col(product.x) : T{};
        a.load();
        T col_sum[cols] = {};
#pragma unroll
        for (int c = 0; c < cols; c++) {
            T x_col = by_row ? shuffle(x_cols, c) : T{};
#pragma unroll
            for (int r = 0; r < rows; r++) {
                // What is not stored must not meet an infinite x, even as a zero.
                if (by_row && a.holds(r, c))
                    row_sum[r] = madd(a.at[r][c], x_col, row_sum[r]);
                if (by_col && a.holds(r, c))
                    col_sum[c] = madd(conj_if(product.conjugate, a.at[r][c]), x_row[r], col_sum[c]);
            }
        }
        if constexpr (by_col) {
            T total = total_by_col(col_sum);
            T &gathered =
                of_warp[int(a.left - batch.first) + threadIdx.x % warp_size / lanes_per_col];
            if (threadIdx.x % lanes_per_col == 0)
                gathered = gathered + total;
        }
    });

#pragma unroll
    for (int r = 0; r < rows; r++)
        if (by_row && a.has_row(r))
            row_sums[r * warp_size] = row_sum[r];
}

template <class T, bool by_row, bool by_col>
__device__ void sum_tile(const lb_matvec_params &p, const tile &own)
{
    __shared__ T of_warp[LB_TILE_THREADS / warp_size][by_col ? batch_cols : 1];
    T *own_sums = of_warp[threadIdx.x / warp_size];
    for (lb_interval batch = own.cols; batch.first < own.cols.end; batch.first = batch.end) {
        if constexpr (by_col) {
            batch.end = lb_min(batch.first + batch_cols, own.cols.end);
            for (int c = threadIdx.x % warp_size; c < batch_cols; c += warp_size)
                own_sums[c] = T{};
            __syncwarp();
        }
        for (int64_t top = patch<T>::first_top(own); top < own.rows.end;
             top += patch<T>::top_step())
            sum_strip<T, by_row, by_col>(p, own, top, batch, own_sums);
        if constexpr (by_col) {
            __syncthreads();
            for (int c = threadIdx.x; c < int(batch.end - batch.first); c += blockDim.x) {
                T sum = of_warp[0][c];
                for (unsigned warp = 1; warp < blockDim.x / warp_size; warp++)
                    sum = sum + of_warp[warp][c];
                int64_t j = batch.first + c;
                static_cast<T *>(p.sums)[(p.row_places + own.place_down) * p.product.y.size + j] =
                    sum;
            }
            __syncthreads();
        }
    }
}

template <class T, bool by_row, bool by_col> __device__ void matvec(const lb_matvec_params &p)
{
    let_next_kernel_start();
    if (tile own(p.tiling); own.exists)
        sum_tile<T, by_row, by_col>(p, own);
}

__device__ inline int count_met(const lb_axis &axis, const lb_axis &other, int64_t i)
{
    lb_interval met = lb_tiles_met(&axis, &other, i >> other.shift);
    return int(lb_max(0, met.end - met.first));
}

// Adds every parts-th of the sums that the tiles left for element i.
template <class T> __device__ T add_part(const lb_matvec_params &p, int64_t i, int part, int parts)
{
    const lb_patching &t = p.tiling;
    int by_row = p.product.by_row ? count_met(t.cols, t.rows, i) : 0;
    int count = by_row + (p.product.by_col ? count_met(t.rows, t.cols, i) : 0);
    const T *sums = static_cast<const T *>(p.sums) + i;
    T total{};
    for (int first = part; first < count; first += LB_SUMS_AT_ONCE * parts) {
        T sum[LB_SUMS_AT_ONCE];
#pragma unroll
        for (int d = 0; d < LB_SUMS_AT_ONCE; d++) {
            int k = first + d * parts, place = k < by_row ? k : k - by_row + p.row_places;
            sum[d] = k < count ? sums[place * p.product.y.size] : T{};
        }
#pragma unroll
        for (int d = 0; d < LB_SUMS_AT_ONCE; d++)
            total = total + sum[d];
    }
    return total;
}

template <class T> __device__ void matvec_add(const lb_matvec_params &p)
{
    __shared__ T of_thread[LB_TILE_THREADS];
    let_next_kernel_start();
    const int share = 1 << p.add_shift, parts = LB_TILE_THREADS >> p.add_shift;
    const int part = threadIdx.x >> p.add_shift;
    const int64_t first = int64_t(blockIdx.x) * share, i = first + (threadIdx.x & (share - 1));
    const bool writes = i < p.product.y.size && part == 0;
    const result<T> y(p.product, i, writes);
    const main_term<T> main(p.product, writes ? i : first);
    T sum = i < p.product.y.size ? add_part<T>(p, i, part, parts) : T{};
    of_thread[threadIdx.x] = sum;
    __syncthreads();
    if (!writes)
        return;
#pragma unroll 8
    for (int other = 1; other < parts; other++)
        sum = sum + of_thread[threadIdx.x + other * share];
    *element<T>(p.product.y, i) = y.from(p.product, main.plus(sum));
}

} // namespace lb

LB_KERNEL(matvec_rows, lb_matvec_params, (LB_TILE_THREADS, 3), lb::matvec<T, true, false>)
LB_KERNEL(matvec_cols, lb_matvec_params, (LB_TILE_THREADS, 3), lb::matvec<T, false, true>)
LB_KERNEL(matvec_both, lb_matvec_params, (LB_TILE_THREADS, 2), lb::matvec<T, true, true>)
LB_KERNEL(matvec_add, lb_matvec_params, (LB_TILE_THREADS, 3), lb::matvec_add<T>)
