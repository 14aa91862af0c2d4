/* How the tile kernels divide their work, for the host that launches them and for the kernels. */
#ifndef LB_CUDA_KERNELS_TILING_H
#define LB_CUDA_KERNELS_TILING_H

#include "core/operand.h"

#ifdef __CUDACC__
#define LB_CONSTEXPR __host__ __device__ constexpr
#else
#define LB_CONSTEXPR static inline
#endif

typedef enum {
    LB_PRODUCT_64X64,
    LB_PRODUCT_64X16,
    LB_PRODUCT_32X32,
    LB_PRODUCT_16X16,
    LB_PRODUCT_8X8,
    LB_PRODUCT_SHAPES,
    LB_SOLVE_64X64 = LB_PRODUCT_SHAPES,
    LB_SOLVE_32X64,
    LB_SOLVE_16X64,
    LB_TILE_SHAPES
} lb_tile_shape;

typedef struct {
    int rows, cols;           /* of a block's tile of the result */
    int warps_down, warps_by; /* that share out its rows and its columns */
    int slices;               /* sets of such warps, which share out the inner dimension */
    int depth;                /* of one step along the inner dimension */
    int stages;               /* steps in shared memory at once */
    int resident;             /* blocks on a processor that the registers must allow */
} lb_tiling;

/* For elements of `size` bytes. */
LB_CONSTEXPR lb_tiling lb_tiling_of(lb_tile_shape shape, int size, bool is_complex)
{
    /* Double complex sums take so many registers that a block has half the threads. */
    int half = size == 16 ? 2 : 1;
    int line = 256 / size;
    int capped = line > 32 ? 32 : line;
    int resident = is_complex ? 2 : 3;
    const lb_tiling tilings[LB_TILE_SHAPES] = {
        /* rows, cols, warps_down, warps_by, slices, depth, stages, resident */
        {64, 64, 2, 2, 1, line, 2, resident},
        {64, 16, 4, 1, 2 / half, line, 3, 1 + half},
        {32, 32, 2, 2, 1, capped, 3, resident + 1},
        {16, 16, 1, 1, 8 / half, 4 * line, 3, 2},
        {8, 8, 1, 1, 8, 8 * capped, 3, 2},
        {64, 64, 4, 1, 1, is_complex ? line / half : line / 2, is_complex ? 2 : 3, resident},
        {32, 64, 2, 2, 1, line, 2, resident},
        {16, 64, 1, 8 / half, 1, size == 16 ? 16 : 64, 2, 2}};
    return tilings[shape];
}

LB_CONSTEXPR int lb_threads_of(lb_tiling tiling)
{
    return 32 * tiling.warps_down * tiling.warps_by * tiling.slices;
}

/* A panel, `rows` by `depth`, lies in shared memory as it does in the matrix. Its lines are padded
 * so that the eight rows by four columns that a warp reads at once fall into different banks. */
LB_CONSTEXPR int lb_panel_ld(int rows, int depth, int size, bool transposed)
{
    return transposed ? depth + 4 : rows == 8 ? rows : rows + 32 / size;
}

LB_CONSTEXPR int lb_panel_elements(int rows, int depth, int size)
{
    int by_rows = rows * lb_panel_ld(rows, depth, size, true);
    int by_cols = depth * lb_panel_ld(rows, depth, size, false);
    return by_rows > by_cols ? by_rows : by_cols;
}

LB_CONSTEXPR int lb_stage_elements(lb_tiling tiling, int size)
{
    return lb_panel_elements(tiling.rows, tiling.depth, size) +
           lb_panel_elements(tiling.cols, tiling.depth, size);
}

#endif
