/* trmm and trsm. A large triangle is two smaller ones and a block between them, which goes to gemm.
 * The leading half is the one that depends on no other: the top one of a lower triangle. */
#include "core/number.h"
#include "cuda/routes/level3.h"

enum { VENDOR_TILE = 256 }; /* a multiple of those of cuBLAS's gemm, and of ours */

typedef struct {
    lb_range leading, trailing;
} halves;

/* The cut falls between tiles, so both halves keep the alignment of the whole. */
static halves halves_of(const lb_view *t)
{
    int64_t multiple = t->rows > VENDOR_TILE ? VENDOR_TILE : LB_SOLVE_ORDER;
    int64_t cut = lb_ceil_div(t->rows, 2 * multiple) * multiple;
    lb_range top = {0, cut};
    lb_range bottom = {cut, t->rows - cut};
    return t->lower ? (halves){top, bottom} : (halves){bottom, top};
}

static lb_product product_block(const lb_product *whole, lb_range rows, lb_range inner)
{
    lb_product part = *whole;
    part.p = lb_block_of(part.type, whole->p, rows, inner);
    part.q = lb_cols_of(part.type, whole->q, inner);
    part.c = lb_rows_of(part.type, whole->c, rows);
    return part;
}

/* In this order, each half of Q has been used up when the result takes its place. */
// NOLINTNEXTLINE(misc-no-recursion): each level halves the order
static lblas_status multiply(lb_gpu *gpu, const lb_product *product)
{
    if (!lb_halves_product(gpu, product))
        return lb_multiply_tiles(gpu, product);
    halves half = halves_of(&product->p);
    lb_product trailing = product_block(product, half.trailing, half.trailing);
    lb_product between = product_block(product, half.trailing, half.leading);
    lb_product leading = product_block(product, half.leading, half.leading);
    between.beta = lb_constant(product->type, 1);
    LB_TRY(multiply(gpu, &trailing));
    LB_TRY(lb_multiply_by_gemm(gpu, &between));
    return multiply(gpu, &leading);
}

lblas_status lb_route_trmm(lb_gpu *gpu, const lb_call *call)
{
    lb_product product = lb_product_of(call);
    return multiply(gpu, &product);
}

lblas_status lb_route_trmm_copied(lb_gpu *gpu, const lb_call *call)
{
    lb_view b = lb_view_of(&call->operand[1]);
    lb_view copy = b;
    copy.data = lb_workspace_take(gpu, (size_t)lb_bytes_of(call->type, &b));
    copy.ld = b.rows;
    LB_TRY(lb_expand(gpu, call->type, &b, 0, &copy));
    lb_call apart = *call;
    apart.operand[1].data = copy.data;
    apart.operand[1].ld = copy.ld;
    return lb_vendor(gpu, &apart);
}

static lb_system system_block(const lb_system *whole, lb_range unknowns)
{
    lb_system part = *whole;
    part.t = lb_block_of(part.type, whole->t, unknowns, unknowns);
    part.x = lb_cols_of(part.type, whole->x, unknowns);
    return part;
}

// NOLINTNEXTLINE(misc-no-recursion): each level halves the order
static lblas_status solve(lb_gpu *gpu, const lb_system *system)
{
    if (!lb_halves_system(system))
        return lb_solve_tiles(gpu, system);
    lb_type type = system->type;
    halves half = halves_of(&system->t);
    lb_system leading = system_block(system, half.leading);
    lb_system trailing = system_block(system, half.trailing);
    lb_product between = {.type = type,
                          .p = leading.x,
                          .q = lb_block_of(type, system->t, half.trailing, half.leading),
                          .c = trailing.x,
                          .alpha = lb_constant(type, -1),
                          .beta = system->alpha};
    trailing.alpha = lb_constant(type, 1);
    LB_TRY(solve(gpu, &leading));
    LB_TRY(lb_multiply_by_gemm(gpu, &between));
    return solve(gpu, &trailing);
}

lblas_status lb_route_trsm(lb_gpu *gpu, const lb_call *call)
{
    lb_system system = lb_system_of(call);
    return solve(gpu, &system);
}
