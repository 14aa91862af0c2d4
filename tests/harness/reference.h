/* The judge: matrix expressions, evaluated naively in long double, one element at a time. It has
 * its own idea of the storage formats, and shares no arithmetic or indexing with the library. */
#ifndef HARNESS_REFERENCE_H
#define HARNESS_REFERENCE_H

#include "harness/catalog.h"

typedef struct {
    long double re, im;
    long double bound; /* the same expression over magnitudes, which rounding errors scale with */
} ref_value;

/* Owns expressions. Start from {0}. */
struct ref_scope {
    ref *newest;
};

void ref_scope_free(ref_scope *scope);

/* The rows of column j that hold numbers; those of a vector or cells count as one column. */
void ref_stored_rows(const lb_operand *a, int64_t j, int64_t *first, int64_t *end);
int64_t ref_columns(const lb_operand *a);
int64_t ref_offset(const lb_operand *a, int64_t i, int64_t j);

/* Runs the statement after it for each element (i, j) that the operand stores. */
/* NOLINTBEGIN(bugprone-macro-parentheses): i and j are names to declare */
#define FOR_STORED(a, i, j)                                                                        \
    for (int64_t j = 0, first_##i, end_##i; j < ref_columns(a); j++)                               \
        for (int64_t i = (ref_stored_rows(a, j, &first_##i, &end_##i), first_##i); i < end_##i; i++)
/* NOLINTEND(bugprone-macro-parentheses) */

ref_value ref_at(const ref *a, int64_t row, int64_t col);

const ref *ref_scalar(ref_scope *scope, const lb_scalar *scalar);
const ref *ref_operand(ref_scope *scope, const lb_operand *a);

const ref *ref_op(const ref *operand);
const ref *ref_conj(const ref *a);
const ref *ref_transpose(const ref *a);
const ref *ref_adjoint(const ref *a);
const ref *ref_diagonal(const ref *x);
/* a is a number, or a vector to go element by element. Nothing is read if the number is 0. */
const ref *ref_times(const ref *a, const ref *b);
const ref *ref_divided(const ref *a, const ref *real_number); /* a itself if that is 0 */
const ref *ref_sum(const ref *a, const ref *b);
const ref *ref_difference(const ref *a, const ref *b);
const ref *ref_product(const ref *a, const ref *b);
const ref *ref_solve(const ref *triangle, const ref *b);
const ref *ref_asum(const ref *x);
const ref *ref_nrm2(const ref *x);
const ref *ref_iamax(const ref *x);
const ref *ref_iamin(const ref *x);
const ref *ref_rotm_x(const ref *param, const ref *x, const ref *y);
const ref *ref_rotm_y(const ref *param, const ref *x, const ref *y);

#endif
