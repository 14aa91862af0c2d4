/* The part of a matrix that a level-2 kernel visits. In any storage it is a run of diagonals. */
#ifndef LB_CUDA_KERNELS_DIAGONALS_H
#define LB_CUDA_KERNELS_DIAGONALS_H

#include "core/operand.h"

/* The elements (i, j) with low <= i - j <= high. */
typedef struct {
    int64_t low, high;
} lb_diagonals;

/* The indices from first up to, and without, end. */
typedef struct {
    int64_t first, end;
} lb_interval;

LB_INLINE int64_t lb_count_diagonals(lb_diagonals d)
{
    return d.high - d.low + 1;
}

LB_INLINE lb_diagonals lb_mirrored(lb_diagonals d)
{
    lb_diagonals mirrored = {-d.high, -d.low};
    return mirrored;
}

/* Those of a that hold elements, less the main one of a triangle if it is not wanted. */
LB_INLINE lb_diagonals lb_diagonals_of(const lb_operand *a, bool with_main)
{
    lb_diagonals d = {-lb_min(a->ku, a->cols - 1), lb_min(a->kl, a->rows - 1)};
    if (!with_main && a->uplo == 'L')
        d.low = 1;
    if (!with_main && a->uplo == 'U')
        d.high = -1;
    return d;
}

/* The rows, out of `size`, in which the diagonals cross the given columns. With mirrored diagonals,
 * the columns in which they cross the given rows. If there are none, end may be less than first. */
LB_INLINE lb_interval lb_crossed(lb_diagonals d, lb_interval given, int64_t size)
{
    lb_interval crossed = {lb_max(0, given.first + d.low), lb_min(size, given.end + d.high)};
    return crossed;
}

#endif
