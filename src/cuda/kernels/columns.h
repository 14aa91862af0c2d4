/* lb_column for any storage as one formula, which a kernel follows without a branch. */
#ifndef LB_CUDA_KERNELS_COLUMNS_H
#define LB_CUDA_KERNELS_COLUMNS_H

#include "core/operand.h"

typedef struct {
    int64_t start, step; /* of column 0, and from there to column 1 */
    int bend;            /* what each step adds to the one before: 0 unless the storage is packed */
} lb_columns;

LB_INLINE lb_columns lb_columns_of(const lb_operand *a)
{
    int bend = a->storage != LB_PACKED ? 0 : a->uplo == 'U' ? 1 : -1;
    lb_columns columns = {lb_column(a, 0), lb_column(a, 1) - lb_column(a, 0), bend};
    return columns;
}

/* From column j to the next. */
LB_INLINE int64_t lb_column_step(const lb_columns *columns, int64_t j)
{
    return columns->step + j * columns->bend;
}

LB_INLINE int64_t lb_column_start(const lb_columns *columns, int64_t j)
{
    return columns->start + (j * (columns->step + lb_column_step(columns, j - 1)) >> 1);
}

#endif
