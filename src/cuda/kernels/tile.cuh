// A block's tile of a product P Q^T, summed in registers from a pipeline of panels.
#pragma once

#include "panel.cuh"

namespace lb
{

template <class T> __device__ T *dynamic_shared()
{
    extern __shared__ uint4 memory[];
    return reinterpret_cast<T *>(memory);
}

template <class T, lb_tile_shape shape> struct tile {
    using W = wide_t<T>;
    static constexpr lb_tiling tiling = lb_tiling_of(shape, sizeof(T), is_complex<T>);
    static constexpr int rows = tiling.rows, cols = tiling.cols, depth = tiling.depth;
    static constexpr int slices = tiling.slices, stages = tiling.stages;
    static constexpr int warps_down = tiling.warps_down, warps_by = tiling.warps_by;
    static constexpr int threads = lb_threads_of(tiling), resident = tiling.resident;
    static constexpr int warp_rows = rows / warps_down, warp_cols = cols / warps_by;
    static constexpr int down = (warp_rows + 15) / 16, by = warp_cols / 8; // a warp's fragments
    static constexpr int stage_elements = lb_stage_elements(tiling, sizeof(T));

    template <bool structured> using left_panel = panel<T, rows, depth, threads, structured>;
    using right_panel = panel<T, cols, depth, threads, false>;

    fragment<W, 4> sum[down][by] = {};

    // Where this warp's part starts. The slices take turns at a panel's columns, eight at a time.
    __device__ static int warp_row()
    {
        return threadIdx.x / warp_size / warps_by % warps_down * warp_rows;
    }
    __device__ static int warp_col()
    {
        return threadIdx.x / warp_size % warps_by * warp_cols;
    }
    __device__ static int slice()
    {
        return slices == 1 ? 0 : threadIdx.x / (threads / slices);
    }
    __device__ static int lane_row()
    {
        return warp_row() + lane_group();
    }
    __device__ static int lane_col()
    {
        return warp_col() + lane_group();
    }
    __device__ static int lane_inner()
    {
        return 8 * slice() + lane_in_group();
    }

    // Adds the product of the first `width` columns of two panels, the right one times `factor` if
    // that is not real.
    __device__ void add(const T *left_panel, const panel_reader<T> &left_reader,
                        const T *right_panel, const panel_reader<T> &right_reader, int width,
                        W factor = {})
    {
        auto p = [&](int row, int col) { return left_reader(left_panel, row, col); };
        auto q = [&](int row, int col) { return right_reader(right_panel, row, col); };
        auto add_eight = [&](int k) {
            fragment<W, 2> right[by];
#pragma unroll
            for (int j = 0; j < by; j++)
                right[j] = {q(8 * j, k), q(8 * j, k + 4)};
            if (imag(factor) != 0) {
#pragma unroll
                for (int j = 0; j < by; j++)
                    right[j] = {factor * right[j].at[0], factor * right[j].at[1]};
            }
#pragma unroll
            for (int i = 0; i < down; i++) {
                fragment<W, 4> left = {p(16 * i, k), rows > 8 ? p(16 * i + 8, k) : W{},
                                       p(16 * i, k + 4), rows > 8 ? p(16 * i + 8, k + 4) : W{}};
#pragma unroll
                for (int j = 0; j < by; j++)
                    add_product(sum[i][j], left, right[j]);
            }
        };
        constexpr int together = !is_complex<T> ? 4 : down * by > 2 ? 1 : sizeof(T) / 4;
        if (together > 1 && width == depth) {
#pragma unroll(together)
            for (int k = 0; k < depth; k += 8 * slices)
                add_eight(k);
        } else {
#pragma unroll 1
            for (int k = 0; k < width - 8 * slice(); k += 8 * slices)
                add_eight(k);
        }
    }

    // Calls load(step, left, right) a few steps before use(step, left, right), with the places of
    // the step's two panels; then after(left), for what load has put off. All copies, also
    // those started before, are complete on return.
    template <class Load, class Use, class After>
    __device__ static void pipeline(T *memory, int steps, Load load, Use use, After after)
    {
        constexpr int split = left_panel<false>::elements;
        int stage = 0;
#pragma unroll 1
        for (int step = 1 - stages; step < steps; step++) {
            await_copy_groups<stages - 2>();
            T *next = memory + stage * stage_elements;
            if (step + stages - 1 < steps)
                load(step + stages - 1, next, next + split);
            end_copy_group();
            stage = stage == stages - 1 ? 0 : stage + 1;
            const T *ready = memory + stage * stage_elements;
            if (step >= 0)
                use(step, ready, ready + split);
            after(next);
        }
        await_copy_groups<0>();
    }
};

} // namespace lb

// The entry point of `body` for one type and shape of tile.
#define LB_TILE_ENTRY(symbol, type, params_type, shape, body)                                      \
    LB_ENTRY(symbol, type, params_type,                                                            \
             (lb::tile<type, shape>::threads, lb::tile<type, shape>::resident), body<T, shape>)

#define LB_TILE_KERNEL(name, params_type, shape, body)                                             \
    LB_TILE_ENTRY(name##_s, float, params_type, shape, body)                                       \
    LB_TILE_ENTRY(name##_d, double, params_type, shape, body)                                      \
    LB_TILE_ENTRY(name##_c, lb::complex<float>, params_type, shape, body)                          \
    LB_TILE_ENTRY(name##_z, lb::complex<double>, params_type, shape, body)
