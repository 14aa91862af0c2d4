/* Products that gemm works out, once a triangle has been made a full matrix. */
#include "core/number.h"
#include "cuda/routes/level3.h"

/* Panels end on whole tiles of cuBLAS, and their columns start on whole cache lines. */
enum { PANEL_MULTIPLE = 128, LD_MULTIPLE = 32 };

static char op_of(const lb_view *a)
{
    return (char)(!a->transposed ? 'N' : a->conjugate ? 'C' : 'T');
}

static lb_operand array_of(const lb_view *a)
{
    return (lb_operand){.data = a->data, .ld = a->ld};
}

/* Structures are ignored. With C in its array's order, only transposed factors are conjugated. */
lblas_status lb_multiply_by_gemm(lb_gpu *gpu, const lb_product *product)
{
    lb_product x = product->c.transposed ? lb_transpose_product(product) : *product;
    lb_view b = lb_transpose(x.q);
    lb_call gemm = {.routine = &lb_routines[LB_GEMM],
                    .type = x.type,
                    .transa = op_of(&x.p),
                    .transb = op_of(&b),
                    .m = x.c.rows,
                    .n = x.c.cols,
                    .k = x.p.cols,
                    .scalar = {x.alpha, x.beta},
                    .operand = {array_of(&x.p), array_of(&b), array_of(&x.c)}};
    LB_TRY(gemm.routine->check(&gemm));
    return lb_dispatch(gpu, &gemm);
}

lblas_status lb_route_expanded(lb_gpu *gpu, const lb_call *call)
{
    lb_product whole = lb_product_of(call);
    lb_type type = call->type;
    int64_t order = whole.p.rows;
    lb_view panel = {.ld = lb_ceil_div(order, LD_MULTIPLE) * LD_MULTIPLE, .rows = order};
    int64_t width = (int64_t)gpu->room / (panel.ld * lb_size_of(type));
    if (width == 0)
        return lb_vendor(gpu, call);
    int64_t multiple = width < PANEL_MULTIPLE ? 1 : PANEL_MULTIPLE;
    int64_t panels = lb_ceil_div(order, width - width % multiple);
    width = lb_min(order, lb_ceil_div(order, panels * multiple) * multiple);
    panel.data = lb_workspace_take(gpu, (size_t)(width * panel.ld * lb_size_of(type)));

    for (int64_t first = 0; first < order; first += width) {
        panel.cols = lb_min(width, order - first);
        LB_TRY(lb_expand(gpu, type, &whole.p, first, &panel));
        lb_product part = whole;
        part.p = panel;
        part.q = lb_cols_of(type, whole.q, (lb_range){first, panel.cols});
        if (first > 0)
            part.beta = lb_constant(type, 1);
        LB_TRY(lb_multiply_by_gemm(gpu, &part));
    }
    return LBLAS_OK;
}

lblas_status lb_route_squared(lb_gpu *gpu, const lb_call *call)
{
    lb_product product = lb_product_of(call);
    void *square = lb_workspace_take(gpu, (size_t)lb_bytes_of(call->type, &product.c));
    lb_product bare = lb_bare_product(&product, square);
    LB_TRY(lb_multiply_by_gemm(gpu, &bare));
    return lb_merge_parts(gpu, &product, &bare.c, 1);
}
