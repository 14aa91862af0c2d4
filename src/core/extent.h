/* The memory that an operand covers. */
#ifndef LB_EXTENT_H
#define LB_EXTENT_H

#include "core/operand.h"

/* Columns past these hold nothing: a wide band matrix has such. */
static inline int64_t lb_used_cols(const lb_operand *a)
{
    return a->storage == LB_BAND ? lb_min(a->cols, a->rows + a->ku) : a->cols;
}

/* The number of elements from data to the end of the last stored one; -1 if no memory could hold
 * them. When it is not -1, no offset into the operand overflows. */
static inline int64_t lb_span(const lb_operand *a)
{
    /* In bytes, a few times this still leaves room in an int64_t for an address to be added. */
    const uint64_t limit = (uint64_t)1 << 55;
    if (a->rows == 0 || a->cols == 0)
        return 0;
    uint64_t step = a->storage == LB_PACKED ? (uint64_t)a->rows
                    : a->ld < 0             ? -(uint64_t)a->ld
                                            : (uint64_t)a->ld;
    uint64_t last_column;
    if (__builtin_mul_overflow(a->cols - 1, step, &last_column) ||
        (last_column | (uint64_t)(a->rows | a->kl | a->ku)) >= limit)
        return -1;
    if (a->storage != LB_BAND && a->storage != LB_PACKED)
        return (int64_t)last_column + a->rows;
    int64_t last = lb_used_cols(a) - 1;
    return lb_column(a, last) + lb_min(a->rows, last + a->kl + 1);
}

static inline int64_t lb_span_bytes(const lb_operand *a)
{
    return lb_span(a) * lb_size_of(a->type);
}

/* Whether two operands, neither empty and with spans that fit, store elements in the same bytes. */
bool lb_overlap(const lb_operand *a, const lb_operand *b);

/* Some elements of a vector. */
static inline lb_operand lb_stretch_of(const lb_operand *x, int64_t first, int64_t length)
{
    lb_operand stretch = *x;
    int64_t lowest = lb_column(x, x->ld < 0 ? first + length - 1 : first);
    stretch.data = (char *)x->data + lowest * lb_size_of(x->type);
    stretch.cols = length;
    stretch.ld = length == 1 ? 1 : x->ld;
    return stretch;
}

/* A plain column-major block. */
static inline lb_operand lb_block(lb_type type, const void *data, int64_t rows, int64_t cols,
                                  int64_t ld)
{
    return (lb_operand){.data = (void *)data,
                        .ld = ld,
                        .rows = rows,
                        .cols = cols,
                        .kl = rows,
                        .ku = cols,
                        .type = type,
                        .storage = LB_FULL,
                        .op = 'N'};
}

#endif
