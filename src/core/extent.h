/* The memory that an operand covers. */
#ifndef LB_EXTENT_H
#define LB_EXTENT_H

#include "core/operand.h"

/* The number of elements from data to the end of the last stored one; -1 if no memory could hold
 * them. When it is not -1, no offset into the operand overflows. */
int64_t lb_span(const lb_operand *a);

static inline int64_t lb_span_bytes(const lb_operand *a)
{
    return lb_span(a) * lb_size_of(a->type);
}

/* Whether two operands, neither empty and with spans that fit, store elements in the same bytes. */
bool lb_overlap(const lb_operand *a, const lb_operand *b);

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
