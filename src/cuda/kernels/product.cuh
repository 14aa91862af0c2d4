// The tile kernel behind symm, trmm, the rank-k updates and narrow gemm.
#pragma once

#include "level3.h"
#include "tile.cuh"

namespace lb
{

struct corner {
    int64_t row, col;
};

// The order of tiles: a triangle of C row by row; otherwise in bands of columns, whose part of Q
// stays in the cache, and within a band the longest sums first.
template <int rows, int cols>
__device__ corner corner_of(const lb_product_params &p, unsigned index)
{
    if (p.product.c.structure != LB_GENERAL) {
        int64_t i = (sqrtf(8.0F * index + 1) - 1) / 2;
        i += ((i + 1) * (i + 2) / 2 <= index) - (i * (i + 1) / 2 > index);
        return {i * rows, (index - i * (i + 1) / 2) * cols};
    }
    unsigned band = min(p.tiles_by, 64U), first = index / (band * p.tiles_down) * band;
    unsigned width = min(band, p.tiles_by - first), rest = index - first * p.tiles_down;
    unsigned i = rest / width;
    if (p.product.p.structure == LB_TRIANGULAR && p.product.p.lower)
        i = p.tiles_down - 1 - i;
    return {int64_t(i) * rows, int64_t(first + rest % width) * cols};
}

// A thread's share of a tile of C, in the terms of the array: one place along each of several
// lines.
template <class T, class Tile> struct share {
    static constexpr int rows = Tile::rows, cols = Tile::cols;

    int along, line, lines_on;
    int diagonal;   // the line in which the place is on the diagonal of C
    int begin, end; // the lines in which it is stored
    T *first;
    int64_t step;

    __device__ share(const lb_view &c, corner at, int64_t offset)
        : along(c.transposed ? threadIdx.x % cols : threadIdx.x % rows),
          line(c.transposed ? threadIdx.x / cols : threadIdx.x / rows),
          lines_on(c.transposed ? Tile::threads / cols : Tile::threads / rows),
          first(address<T>(c, at.row, at.col) + offset + along + line * c.ld), step(lines_on * c.ld)
    {
        int height = lb_min(rows, c.rows - at.row), width = lb_min(cols, c.cols - at.col);
        int below = lb_min(at.row - at.col, rows + cols);
        bool triangle = c.structure != LB_GENERAL;
        diagonal = c.transposed ? along - below : along + below;
        begin = triangle && c.transposed ? diagonal : 0;
        end = c.transposed ? height : triangle ? min(width, diagonal + 1) : width;
        if (along >= (c.transposed ? width : height))
            end = 0;
    }
    __device__ bool holds(int which) const
    {
        return which >= begin && which < end;
    }
};

// The old tile of C comes to the cache while the product is being summed.
template <class T, class Tile> __device__ void prefetch_tile(const lb_view &c, corner at)
{
    constexpr int run = 64 / sizeof(T) < 8 ? 64 / sizeof(T) : 8;
    share<T, Tile> own(c, at, 0);
    // Of the threads whose elements lie in one run, each takes other lines.
    for (int pass = own.along % run; own.line + pass * own.lines_on < own.end; pass += run)
        if (own.holds(own.line + pass * own.lines_on))
            prefetch(own.first + pass * own.step);
}

// Passes the sums through shared memory, to add up the slices and to write whole lines.
template <class T, class Tile>
__device__ void write_tile(const Tile &tile, const lb_view &c, corner at, int64_t offset, T alpha,
                           T beta)
{
    constexpr int slice_step = lb_result_elements(Tile::tiling, sizeof(T));
    T *staged = dynamic_shared<T>();
    int ld = (c.transposed ? Tile::cols : Tile::rows) + pack<T>::size;
    int row_step = c.transposed ? ld : 1, col_step = c.transposed ? 1 : ld;
    T *own = staged + Tile::slice() * slice_step + Tile::warp_row() * row_step +
             Tile::warp_col() * col_step;
#pragma unroll
    for (int i = 0; i < Tile::down; i++)
#pragma unroll
        for (int j = 0; j < Tile::by; j++)
#pragma unroll
            for (int e = 0; e < (Tile::rows > 8 ? 4 : 2); e++)
                own[(16 * i + row_of_sum(e)) * row_step + (8 * j + col_of_sum(e)) * col_step] =
                    convert<T>(tile.sum[i][j].at[e]);
    __syncthreads();

    constexpr int passes = (Tile::rows * Tile::cols + Tile::threads - 1) / Tile::threads;
    constexpr int batch = passes < 8 ? passes : is_complex<T> || passes < 16 ? 8 : 16;
    share<T, Tile> mine(c, at, offset);
    int real_line = c.structure == LB_HERMITIAN ? mine.diagonal : -1;
    T *to = mine.first;
#pragma unroll 1
    for (int first = mine.line; first < mine.end; first += batch * mine.lines_on) {
        T old[batch] = {};
        if (!is_zero(beta)) {
            const T *from = to;
#pragma unroll
            for (int b = 0; b < batch; b++, from += mine.step)
                if (mine.holds(first + b * mine.lines_on))
                    old[b] = *from;
        }
#pragma unroll
        for (int b = 0; b < batch; b++, to += mine.step) {
            int line = first + b * mine.lines_on;
            const T *sums = staged + mine.along + line * ld;
            T sum = sums[0];
#pragma unroll
            for (int s = 1; s < Tile::slices; s++)
                sum = sum + sums[s * slice_step];
            T result = updated(alpha * sum, beta, old[b], line == real_line);
            if (mine.holds(line))
                *to = result;
        }
    }
}

template <class T, lb_tile_shape shape> __device__ void product(const lb_product_params &params)
{
    using Tile = tile<T, shape>;
    using Left = typename Tile::template left_panel<true>;
    using Right = typename Tile::right_panel;
    constexpr int rows = Tile::rows, cols = Tile::cols, depth = Tile::depth;
    admit_next_kernel_if_small();
    const lb_product &x = params.product;
    unsigned part = blockIdx.x % params.parts;
    corner at = corner_of<rows, cols>(params, blockIdx.x / params.parts);

    T alpha = value_of<T>(x.alpha);
    if (!is_zero(value_of<T>(x.beta)))
        prefetch_tile<T, Tile>(x.c, at);

    // The steps that meet the stored part of P, and this block's share of them.
    bool triangular = x.p.structure == LB_TRIANGULAR;
    int64_t begin = triangular && !x.p.lower ? at.row / depth : 0;
    int64_t end =
        lb_ceil_div(triangular && x.p.lower ? lb_min(at.row + rows, x.p.cols) : x.p.cols, depth);
    unsigned each = unsigned(end - begin) / params.parts, more = (end - begin) % params.parts;
    int64_t first = (begin + part * each + min(part, more)) * depth;
    int steps = each + (part < more);

    // The second term swaps the arrays of P and Q. If its factor is not the first's, each is
    // applied to the panels instead of the sum.
    bool hermitian = x.c.structure == LB_HERMITIAN;
    bool factors_differ = x.twice && hermitian && imag(alpha) != 0;
    auto factor = convert<wide_t<T>>(factors_differ ? alpha : T{});
    bool one_panel = rows == cols && at.row == at.col && x.p.data == x.q.data && x.p.ld == x.q.ld &&
                     x.p.transposed == x.q.transposed && x.p.rows == x.q.rows &&
                     x.p.structure == LB_GENERAL;
    auto inner = [&](int step) {
        return first + int64_t(step < steps ? step : step - steps) * depth;
    };
    auto left_reader = [&](int step) {
        return Left{x.p, at.row, inner(step)}.reader(Tile::lane_row(), Tile::lane_inner());
    };
    panel_reader<T> p = left_reader(0), q = Right{x.q}.reader(Tile::lane_col(), Tile::lane_inner());
    int last_width = Left{x.p, at.row, inner(steps - 1)}.width();
    int64_t warp_row = at.row + Tile::warp_row(), warp_col = at.col + Tile::warp_col();
    bool has_work = warp_row < x.c.rows && warp_col < x.c.cols &&
                    lb_is_inside(&x.c, warp_row + Tile::warp_rows - 1, warp_col);
    feeder<Left> left_feeder;
    feeder<Right> right_feeder;
    Tile tile;
    Tile::pipeline(
        dynamic_shared<T>(), x.twice ? 2 * steps : steps,
        [&](int step, T *left, T *right) {
            if (step == steps) {
                left_feeder.restart();
                right_feeder.restart();
            }
            left_feeder.start_loading({step < steps ? x.p : x.q, at.row, inner(step)}, left);
            if (!one_panel)
                right_feeder.start_loading({step < steps ? x.q : x.p, at.col, inner(step)}, right);
        },
        [&](int step, const T *left, const T *right) {
            int width = step == steps - 1 || step == 2 * steps - 1 ? last_width : depth;
            if (has_work)
                tile.add(left, p, one_panel ? left : right, q, width,
                         conj_if(step >= steps, factor));
            if (x.p.structure != LB_GENERAL && !triangular)
                p = left_reader(step + 1);
        },
        [](T *) {});
    write_tile(tile, x.c, at, part * params.part_step, factors_differ ? make<T>(1) : alpha,
               value_of<T>(x.beta));
}

} // namespace lb
