/* Level-3 calls as products and systems of views, and parts of those. */
#ifndef LB_CUDA_ROUTES_VIEWS_H
#define LB_CUDA_ROUTES_VIEWS_H

#include "core/call.h"
#include "cuda/kernels/level3.h"

lb_view lb_view_of(const lb_operand *a);

/* Of a call to gemm, symm, hemm, trmm or a rank-k update. It is written so that a triangle of C is
 * the lower one, and gemm's C is no wider than high. */
lb_product lb_product_of(const lb_call *call);

/* Of a call to trsm. */
lb_system lb_system_of(const lb_call *call);

/* The same product, written for the transpose of C. P must have no structure. */
lb_product lb_transpose_product(const lb_product *product);

/* The term P Q^T alone, with the same view of C laid over `room` without gaps. */
lb_product lb_bare_product(const lb_product *product, void *room);

/* A range of rows or columns. */
typedef struct {
    int64_t first, count;
} lb_range;

/* A block keeps the view's structure if it lies on the diagonal. Otherwise it must lie within the
 * stored part. */
lb_view lb_block_of(lb_type type, lb_view a, lb_range rows, lb_range cols);
lb_view lb_rows_of(lb_type type, lb_view a, lb_range rows);
lb_view lb_cols_of(lb_type type, lb_view a, lb_range cols);

static inline int64_t lb_bytes_of(lb_type type, const lb_view *a)
{
    return a->rows * a->cols * lb_size_of(type);
}

/* Whether every line starts at a multiple of 16 bytes, so that wide loads can read it. */
static inline bool lb_is_aligned(lb_type type, const lb_view *a)
{
    return (uintptr_t)a->data % 16 == 0 && a->ld * lb_size_of(type) % 16 == 0;
}

/* Whether C takes the place of Q^T, as trmm allows. */
static inline bool lb_is_in_place(const lb_product *product)
{
    return product->c.data == product->q.data;
}

static inline bool lb_has_aligned_factors(const lb_product *x)
{
    return lb_is_aligned(x->type, &x->p) && lb_is_aligned(x->type, &x->q);
}

/* Real multiply-adds. */
static inline double lb_count_terms(const lb_product *x)
{
    bool is_half = x->p.structure == LB_TRIANGULAR || (x->c.structure != LB_GENERAL && !x->twice);
    return (double)x->c.rows * (double)x->c.cols * (double)x->p.cols *
           (lb_is_complex(x->type) ? 4 : 1) / (is_half ? 2 : 1);
}

#endif
