#include "core/extent.h"

static bool is_block(const lb_operand *a)
{
    return a->storage != LB_BAND && a->structure == LB_GENERAL;
}

/* The smallest block that holds a, as one column if it has no gaps. */
static lb_operand bounding_block(const lb_operand *a)
{
    int64_t span = lb_span(a);
    int64_t rows = a->storage == LB_BAND ? a->kl + a->ku + 1 : a->rows;
    if (a->storage == LB_PACKED || lb_used_cols(a) == 1 || lb_abs(a->ld) <= rows)
        return lb_block(a->type, a->data, span, 1, span);
    return lb_block(a->type, a->data, rows, lb_used_cols(a), lb_abs(a->ld));
}

static int64_t address_of(const lb_operand *a, int64_t i, int64_t j)
{
    return (int64_t)(intptr_t)a->data + (lb_column(a, j) + i) * lb_size_of(a->type);
}

/* A column before which all end at or below the address; the last such, or close to it. */
static int64_t column_near(const lb_operand *a, int64_t address)
{
    int64_t offset = lb_max(0, address - (int64_t)(intptr_t)a->data) / lb_size_of(a->type);
    if (a->storage != LB_PACKED)
        return offset / a->ld;
    int64_t low = 0;
    for (int64_t high = a->cols; high - low > 1;) {
        int64_t middle = low + (high - low) / 2;
        *(lb_column(a, middle) + lb_first_row(a, middle) <= offset ? &low : &high) = middle;
    }
    return low;
}

/* Whether a stores anything from address `from` up to `to`. */
static bool touches(const lb_operand *a, int64_t from, int64_t to)
{
    for (int64_t j = column_near(a, from); j < lb_used_cols(a); j++) {
        int64_t start = address_of(a, lb_first_row(a, j), j);
        int64_t end = address_of(a, lb_end_row(a, j), j);
        if (start >= to)
            break;
        if (start < end && end > from)
            return true;
    }
    return false;
}

/* Tries up to `limit` of a's columns against b, from where b starts. */
static bool columns_touch(const lb_operand *a, const lb_operand *b, int64_t limit)
{
    int64_t b_start = (int64_t)(intptr_t)b->data;
    int64_t b_end = b_start + lb_span_bytes(b);
    for (int64_t j = column_near(a, b_start); j < lb_used_cols(a) && limit > 0; j++, limit--) {
        int64_t start = address_of(a, lb_first_row(a, j), j);
        int64_t end = address_of(a, lb_end_row(a, j), j);
        if (start >= b_end)
            break;
        if (start < end && touches(b, start, end))
            return true;
    }
    return false;
}

/* Inside b, the places of a's columns among b's repeat. So one period decides, with one column more
 * for the start: blocks of one matrix take two steps however large they are. */
static bool blocks_overlap(const lb_operand *a, const lb_operand *b)
{
    int64_t b_step = b->ld * lb_size_of(b->type);
    int64_t divisor = a->ld * lb_size_of(a->type);
    for (int64_t rest = b_step; rest != 0;) {
        int64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    return columns_touch(a, b, b_step / divisor + 1);
}

/* The common case, blocks in different rows of one matrix, for one division. */
static bool are_in_other_rows(const lb_operand *a, const lb_operand *b)
{
    if (a->storage != LB_FULL || b->storage != LB_FULL || a->ld != b->ld || a->type != b->type)
        return false;
    int64_t size = lb_size_of(a->type);
    int64_t pitch = a->ld * size;
    int64_t below = ((int64_t)(intptr_t)b->data - (int64_t)(intptr_t)a->data) % pitch;
    below += below < 0 ? pitch : 0;
    return below >= a->rows * size && below + b->rows * size <= pitch;
}

bool lb_overlap(const lb_operand *a, const lb_operand *b)
{
    if (a->cols > 1 && are_in_other_rows(a, b))
        return false;
    lb_operand a_block = bounding_block(a);
    lb_operand b_block = bounding_block(b);
    bool a_first = a_block.cols <= b_block.cols;
    if (!(a_first ? blocks_overlap(&a_block, &b_block) : blocks_overlap(&b_block, &a_block)))
        return false;
    if (is_block(a) && is_block(b))
        return true;
    const lb_operand *x = is_block(a) ? &a_block : a;
    const lb_operand *y = is_block(b) ? &b_block : b;
    return x->cols <= y->cols ? columns_touch(x, y, INT64_MAX) : columns_touch(y, x, INT64_MAX);
}
