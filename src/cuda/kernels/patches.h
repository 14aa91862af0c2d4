/* A matrix cut into tiles, one for each block. A block's warps stand one above the other, and each
 * walks across the tile in patches, so that the block reads long runs of each column. */
#ifndef LB_CUDA_KERNELS_PATCHES_H
#define LB_CUDA_KERNELS_PATCHES_H

#include "columns.h"
#include "diagonals.h"

enum {
    LB_TILE_THREADS = 256, /* at most */
    LB_PATCH_BYTES = 16,   /* of each column, for one thread */
    LB_PATCH_COLS = 8
};

/* The rows or the columns of a tiling. */
typedef struct {
    int64_t size;
    lb_diagonals diagonals; /* as this index less the other one */
    int shift;              /* a tile takes 1 << shift of them */
    unsigned most_met;      /* no lb_tiles_met along this axis is longer */
} lb_axis;

typedef struct {
    void *data;
    lb_columns columns;
    lb_axis rows, cols;
} lb_patching;

/* The tiles along an axis that the diagonals cross, at the given tile of the other axis. */
LB_INLINE lb_interval lb_tiles_met(const lb_axis *axis, const lb_axis *other, int64_t tile)
{
    lb_interval given = {tile << other->shift, (tile + 1) << other->shift};
    lb_interval crossed = lb_crossed(axis->diagonals, given, axis->size);
    lb_interval met = {crossed.first >> axis->shift,
                       crossed.end > 0 ? ((crossed.end - 1) >> axis->shift) + 1 : 0};
    return met;
}

#endif
