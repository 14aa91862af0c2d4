// Thousands of small products in one launch. Each warp owns a tile of one C and applies that C's
// chain to it in order. Operands go from the caches straight to the tensor cores: at these sizes
// staging them in shared memory would cost more in barriers than it saves in loads.
#include "grouped.h"
#include "tensor.cuh"
#include "view.cuh"

namespace lb
{

// The product that a tile belongs to: the last whose running total is not above it. The lanes
// search together, 32 ways at a step.
__device__ inline int product_of(const int32_t *totals, int count, int tile)
{
    int first = 0;
    while (count > 1) {
        int step = (count + warp_size - 1) / warp_size, own = threadIdx.x % warp_size * step;
        int part = __popc(__ballot_sync(all_lanes, own < count && totals[first + own] <= tile)) - 1;
        first += part * step;
        count = min(step, count - part * step);
    }
    return first;
}

// Lines of a factor, eight apart from lane_group() on: rows of op(A), or columns of op(B). Lines
// past the edge repeat the last one; their sums are never stored.
template <class T, int count> struct lines {
    const T *data;
    int offset[count], step, live;
    bool conjugate;

    __device__ lines(const void *matrix, int ld, bool along_ld, char op, int first, int end)
        : data(static_cast<const T *>(matrix)), step(along_ld ? ld : 1), live(end - first),
          conjugate(op == 'C')
    {
#pragma unroll
        for (int i = 0; i < count; i++)
            offset[i] = min(first + 8 * i + lane_group(), end - 1) * (along_ld ? 1 : ld);
    }

    __device__ void load(T (&to)[count], int inner, int k) const
    {
#pragma unroll
        for (int i = 0; i < count; i++)
            to[i] = inner < k && 8 * i < live ? data[offset[i] + inner * step] : T{};
    }

    __device__ wide_t<T> widen(T value) const
    {
        return conj_if(conjugate, convert<wide_t<T>>(value));
    }
};

// Has a warp bring a block to the L2 cache.
template <class T> __device__ void prefetch_block(const T *block, int ld, int rows, int cols)
{
    constexpr int run = 128 / sizeof(T);
    int runs = (rows + run - 2) / run + 1;
    for (int i = threadIdx.x % warp_size; i < runs * cols; i += warp_size)
        prefetch(block + min(i % runs * run, rows - 1) + i / runs * ld);
}

// A factor's lines are shared by `parts` tiles, which start at about the same time. Each asks for a
// part of the inner dimension, so that only the first step of any waits for memory.
template <class T, int count>
__device__ void prefetch_part(const lines<T, count> &factor, int ld, bool along_ld, int first,
                              int k, int part, int parts)
{
    int length = (k + parts - 1) / parts, start = part * length,
        width = min(factor.live, 8 * count);
    length = min(length, k - start);
    if (length > 0)
        prefetch_block(factor.data + first * (along_ld ? 1 : ld) + start * factor.step, ld,
                       along_ld ? width : length, along_ld ? length : width);
}

template <class T> __device__ void apply(const lb_group_member &p, int top, int left)
{
    using W = wide_t<T>;
    constexpr int down = LB_TILE_ROWS / 16, across = (LB_TILE_COLS >> is_complex<T>) / 8;
    // Steps of eight whose loads are in flight together. Double precision gains more from depth
    // than from a third block on each processor.
    constexpr int depth = sizeof(real_t<T>) / 4;
    int m = p.m, n = p.n, k = p.k;
    lines<T, 2 * down> a(p.a, p.lda, p.transa == 'N', p.transa, top, m);
    lines<T, across> b(p.b, p.ldb, p.transb != 'N', p.transb, left, n);
    constexpr int tile_cols = 8 * across;
    if (k > 8 * depth) {
        prefetch_part(a, p.lda, p.transa == 'N', top, k, left / tile_cols,
                      (n + tile_cols - 1) / tile_cols);
        prefetch_part(b, p.ldb, p.transb != 'N', left, k, top / LB_TILE_ROWS,
                      (m + LB_TILE_ROWS - 1) / LB_TILE_ROWS);
    }
    if (p.beta[0] != 0 || p.beta[1] != 0)
        prefetch_block(static_cast<T *>(p.c) + top + left * p.ldc, p.ldc, min(a.live, LB_TILE_ROWS),
                       min(b.live, tile_cols));
    fragment<W, 4> sum[down][across] = {};
    for (int done = 0; done < k; done += 8 * depth) {
        T of_a[2 * depth][2 * down], of_b[2 * depth][across];
#pragma unroll
        for (int q = 0; q < 2 * depth; q++) {
            a.load(of_a[q], done + 4 * q + lane_in_group(), k);
            b.load(of_b[q], done + 4 * q + lane_in_group(), k);
        }
#pragma unroll
        for (int q = 0; q < 2 * depth; q += 2)
#pragma unroll
            for (int i = 0; i < down; i++)
#pragma unroll
                for (int j = 0; j < across; j++)
                    if (done + 4 * q < k && 16 * i < a.live && 8 * j < b.live)
                        add_product(sum[i][j],
                                    {a.widen(of_a[q][2 * i]), a.widen(of_a[q][2 * i + 1]),
                                     a.widen(of_a[q + 1][2 * i]), a.widen(of_a[q + 1][2 * i + 1])},
                                    {b.widen(of_b[q][j]), b.widen(of_b[q + 1][j])});
    }

    W alpha = k ? make<W>(p.alpha[0], p.alpha[1]) : W{}, beta = make<W>(p.beta[0], p.beta[1]);
    T *c = static_cast<T *>(p.c);
    int ldc = p.ldc;
#pragma unroll
    for (int i = 0; i < down; i++) {
        // All of a band's loads come before its stores, which the compiler cannot tell apart.
        T old[across][4];
        auto each = [&](auto visit) {
#pragma unroll
            for (int j = 0; j < across; j++)
#pragma unroll
                for (int e = 0; e < 4; e++) {
                    int row = top + 16 * i + row_of_sum(e), col = left + 8 * j + col_of_sum(e);
                    if (row < m && col < n)
                        visit(c[row + col * ldc], old[j][e], sum[i][j].at[e]);
                }
        };
        each([&](T &own, T &before, W) { before = is_zero(beta) ? T{} : own; });
        each([&](T &own, T &before, W term) {
            own = convert<T>(scaled(beta, convert<W>(before), alpha * term));
        });
    }
}

template <class T> __device__ void grouped(const lb_grouped_params &p)
{
    int tile = blockIdx.x * LB_GROUPED_WARPS + threadIdx.x / warp_size;
    if (tile >= p.tiles)
        return;
    const int32_t *totals = lb_tile_totals(p.products, p.count);
    int index = product_of(totals, p.count, tile);
    tile -= totals[index];
    int down = (int(p.products[index].m) + LB_TILE_ROWS - 1) / LB_TILE_ROWS;
    int top = tile % down * LB_TILE_ROWS, left = tile / down * (LB_TILE_COLS >> is_complex<T>);
    do {
        apply<T>(p.products[index], top, left);
        index = p.products[index].next;
    } while (index);
}

} // namespace lb

#define GROUPED(symbol, type, resident)                                                            \
    LB_ENTRY(symbol, type, lb_grouped_params, (32 * LB_GROUPED_WARPS, resident), lb::grouped<T>)

GROUPED(grouped_s, float, 3)
GROUPED(grouped_d, double, 2)
GROUPED(grouped_c, lb::complex<float>, 3)
GROUPED(grouped_z, lb::complex<double>, 2)
