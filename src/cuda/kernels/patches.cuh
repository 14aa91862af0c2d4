// A block's tile, and a warp's walk across it.
#pragma once

#include "kernel.cuh"
#include "patches.h"
#include "strided.h"

namespace lb
{

__device__ inline lb_interval common(lb_interval a, lb_interval b)
{
    return {lb_max(a.first, b.first), lb_min(a.end, b.end)};
}

__device__ inline bool is_empty(lb_interval a)
{
    return a.end <= a.first;
}

struct tile {
    lb_interval rows, cols;
    // Its place among the tiles that share its columns, and among those that share its rows.
    int64_t place_down, place_across;
    bool exists;

    __device__ explicit tile(const lb_patching &t)
    {
        int64_t across = blockIdx.x / t.rows.most_met;
        place_down = blockIdx.x % t.rows.most_met;
        lb_interval met = lb_tiles_met(&t.rows, &t.cols, across);
        int64_t down = met.first + place_down;
        exists = down < met.end;
        place_across = across - lb_tiles_met(&t.cols, &t.rows, down).first;
        rows = {down << t.rows.shift, lb_min(t.rows.size, (down + 1) << t.rows.shift)};
        cols = {across << t.cols.shift, lb_min(t.cols.size, (across + 1) << t.cols.shift)};
    }
};

// A warp's rows, LB_PATCH_COLS columns at a time. A thread's rows are a warp apart, so that loads
// coalesce however a column is aligned.
template <class T> struct patch {
    static constexpr int rows = LB_PATCH_BYTES / sizeof(T), cols = LB_PATCH_COLS;
    static constexpr int height = rows * warp_size;

    const lb_patching &tiling;
    int64_t top, left;
    lb_interval whole; // the values of left at which every element is held
    unsigned held;     // a bit for each of the thread's elements that is on the tiling's diagonals
    T at[rows][cols];

    // The warp's first rows in a tile, and the distance to its next.
    __device__ static int64_t first_top(const tile &own)
    {
        return own.rows.first + threadIdx.x / warp_size * height;
    }
    __device__ static int top_step()
    {
        return blockDim.x * rows;
    }

    __device__ patch(const lb_patching &tiling, int64_t top) : tiling(tiling), top(top)
    {
        lb_diagonals d = tiling.rows.diagonals;
        whole = {top + height - 1 - d.high, lb_min(top - d.low + 1, tiling.cols.size) - cols + 1};
        if (top + height > tiling.rows.size)
            whole.end = 0;
    }

    __device__ int64_t row(int r) const
    {
        return top + threadIdx.x % warp_size + r * warp_size;
    }
    __device__ bool has_row(int r) const
    {
        return row(r) < tiling.rows.size;
    }
    __device__ bool holds(int r, int c) const
    {
        return held >> (r * cols + c) & 1;
    }

    // The columns to walk, out of those given, from the start of a patch.
    __device__ lb_interval walk(lb_interval given) const
    {
        lb_interval crossed =
            lb_crossed(tiling.cols.diagonals, {top, top + height}, tiling.cols.size);
        crossed.first &= -cols;
        return common(crossed, given);
    }

    // The thread's elements of a vector that runs along the rows.
    __device__ void load_by_row(const lb_strided &x, T (&to)[rows]) const
    {
        const T *from = element<T>(x, row(0));
#pragma unroll
        for (int r = 0; r < rows; r++, from += warp_size * x.inc)
            to[r] = has_row(r) ? *from : T{};
    }

    // In lane c, the element for column c of a vector that runs along the columns.
    __device__ T load_by_col(const lb_strided &x) const
    {
        int64_t j = left + threadIdx.x % cols;
        return j < tiling.cols.size ? *element<T>(x, j) : T{};
    }

    // Calls work at each patch of a walk. It is compiled once more for patches that are held whole.
    template <class Work> __device__ void each_step(lb_interval walk, Work work)
    {
        for (left = walk.first; left < walk.end; left += cols) {
            if (left >= whole.first && left < whole.end) {
                held = ~0U;
                work();
            } else {
                find_held();
                work();
            }
        }
    }

    __device__ void load()
    {
        each([](T &own, const T *stored, bool is_held) { own = is_held ? *stored : T{}; });
    }

    __device__ void store()
    {
        each([](const T &own, T *stored, bool is_held) {
            if (is_held)
                *stored = own;
        });
    }

  private:
    __device__ void find_held()
    {
        lb_diagonals d = tiling.rows.diagonals;
        auto near = [](int64_t value) { return int(lb_max(-height, lb_min(value, height))); };
        int first = near(row(0) - d.high - left), end = near(row(0) - d.low - left + 1);
        int width = int(lb_min(cols, tiling.cols.size - left));
        auto below = [=](int c) { return (1U << max(0, min(c, width))) - 1; };
        held = 0;
#pragma unroll
        for (int r = 0; r < rows; r++)
            if (has_row(r))
                held |= (below(end + r * warp_size) & ~below(first + r * warp_size)) << r * cols;
    }

    template <class Visit> __device__ void each(Visit visit)
    {
        T *column = static_cast<T *>(tiling.data) + lb_column_start(&tiling.columns, left) + row(0);
        int64_t step = lb_column_step(&tiling.columns, left);
#pragma unroll
        for (int c = 0; c < cols; c++, column += step, step += tiling.columns.bend)
#pragma unroll
            for (int r = 0; r < rows; r++)
                visit(at[r][c], column + r * warp_size, holds(r, c));
    }
};

} // namespace lb
