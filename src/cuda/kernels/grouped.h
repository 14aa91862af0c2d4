/* The parameters of the kernel in grouped.cu. */
#ifndef LB_CUDA_KERNELS_GROUPED_H
#define LB_CUDA_KERNELS_GROUPED_H

#include "core/members.h"

/* A warp's tile of C. A complex one has half the columns. */
enum { LB_GROUPED_WARPS = 4, LB_TILE_ROWS = 32, LB_TILE_COLS = 32 };

typedef struct {
    const lb_group_member *products; /* with their tile totals */
    int32_t count, tiles;
} lb_grouped_params;

LB_INLINE int64_t lb_tiles_of(const lb_group_member *p, bool is_complex)
{
    return lb_ceil_div(p->m, LB_TILE_ROWS) * lb_ceil_div(p->n << is_complex, LB_TILE_COLS);
}

#endif
