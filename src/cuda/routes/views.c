#include "cuda/routes/views.h"

#include "core/number.h"

lb_view lb_view_of(const lb_operand *a)
{
    lb_view stored = {.data = a->data,
                      .ld = a->ld,
                      .rows = a->rows,
                      .cols = a->cols,
                      .structure = a->structure,
                      .conjugate = a->op == 'C',
                      .lower = a->uplo == 'L',
                      .unit = a->unit};
    return a->op == 'N' ? stored : lb_transpose(stored);
}

lb_product lb_product_of(const lb_call *call)
{
    const lb_operand *c = lb_output(call);
    lb_routine_id id = call->routine->id;
    lb_product product = {.type = call->type,
                          .p = lb_view_of(&call->operand[0]),
                          .q = lb_view_of(c - 1),
                          .c = lb_view_of(c),
                          .alpha = call->scalar[0],
                          .beta = id == LB_TRMM ? lb_constant(call->type, 0) : call->scalar[1],
                          .twice = id == LB_SYR2K || id == LB_HER2K};
    if (c->structure != LB_GENERAL) {
        product.q.conjugate ^= c->structure == LB_HERMITIAN;
    } else if (id != LB_GEMM && call->side == 'R') {
        product.p = lb_transpose(product.p);
        product.c = lb_transpose(product.c);
    } else {
        product.q = lb_transpose(product.q);
    }
    bool flips = id == LB_GEMM ? c->rows < c->cols : c->uplo == 'U';
    return flips ? lb_transpose_product(&product) : product;
}

lb_system lb_system_of(const lb_call *call)
{
    lb_view a = lb_view_of(&call->operand[0]);
    lb_view b = lb_view_of(&call->operand[1]);
    bool left = call->side == 'L';
    return (lb_system){.type = call->type,
                       .t = left ? a : lb_transpose(a),
                       .x = left ? lb_transpose(b) : b,
                       .alpha = call->scalar[0]};
}

lb_product lb_transpose_product(const lb_product *product)
{
    lb_product transposed = *product;
    transposed.p = product->q;
    transposed.q = product->p;
    transposed.c = lb_transpose(product->c);
    return transposed;
}

lb_product lb_bare_product(const lb_product *product, void *room)
{
    lb_product bare = *product;
    bare.c.data = room;
    bare.c.ld = bare.c.transposed ? bare.c.cols : bare.c.rows;
    bare.alpha = lb_constant(bare.type, 1);
    bare.beta = lb_constant(bare.type, 0);
    bare.twice = false;
    /* Both triangles of a term go into its sum with its transpose. And the diagonal of a term is
     * not real before it has its factor. */
    if (bare.c.structure != LB_GENERAL)
        bare.c.structure = product->twice ? LB_GENERAL : LB_SYMMETRIC;
    return bare;
}

lb_view lb_block_of(lb_type type, lb_view a, lb_range rows, lb_range cols)
{
    a.data = (char *)a.data + lb_offset(&a, rows.first, cols.first) * lb_size_of(type);
    a.rows = rows.count;
    a.cols = cols.count;
    if (rows.first != cols.first || rows.count != cols.count) {
        a.structure = LB_GENERAL;
        a.unit = false;
    }
    return a;
}

lb_view lb_rows_of(lb_type type, lb_view a, lb_range rows)
{
    return lb_block_of(type, a, rows, (lb_range){0, a.cols});
}

lb_view lb_cols_of(lb_type type, lb_view a, lb_range cols)
{
    return lb_block_of(type, a, (lb_range){0, a.rows}, cols);
}
