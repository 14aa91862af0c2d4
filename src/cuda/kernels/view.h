/* A matrix as the level-3 routes see it: with its op applied, so that a call's sides and
 * transpositions all come down to one case. */
#ifndef LB_CUDA_KERNELS_VIEW_H
#define LB_CUDA_KERNELS_VIEW_H

#include "core/operand.h"

typedef struct {
    void *data;
    int64_t ld, rows, cols;
    lb_structure structure;
    bool transposed; /* its rows, not its columns, are contiguous */
    bool conjugate;
    bool lower, unit; /* unless the structure is general */
} lb_view;

LB_INLINE int64_t lb_offset(const lb_view *a, int64_t i, int64_t j)
{
    return a->transposed ? i * a->ld + j : i + j * a->ld;
}

/* Whether (i, j) lies in the stored triangle or on the diagonal, if there is a triangle. */
LB_INLINE bool lb_is_inside(const lb_view *a, int64_t i, int64_t j)
{
    return a->structure == LB_GENERAL || (a->lower ? i >= j : i <= j);
}

LB_INLINE lb_view lb_transpose(lb_view a)
{
    int64_t rows = a.rows;
    a.rows = a.cols;
    a.cols = rows;
    a.transposed = !a.transposed;
    a.lower = !a.lower;
    return a;
}

#endif
