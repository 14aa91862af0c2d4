/* Matrix-vector products with a square matrix, by tiles. */
#include "cuda/routes/matvec.h"

#include "core/number.h"
#include "cuda/routes/patches.h"
#include "cuda/routes/scratch.h"

extern lb_module lb_module_matvec;

lb_matvec lb_matvec_of(const lb_call *call)
{
    const lb_operand *a = &call->operand[0];
    bool triangular = a->structure == LB_TRIANGULAR;
    bool mirrored = a->structure == LB_SYMMETRIC || a->structure == LB_HERMITIAN;
    return (lb_matvec){.a = *a,
                       .columns = lb_columns_of(a),
                       .x = lb_strided_of(&call->operand[1]),
                       .y = lb_strided_of(lb_output(call)),
                       .alpha = triangular ? lb_constant(a->type, 1) : call->scalar[0],
                       .beta = triangular ? lb_constant(a->type, a->unit) : call->scalar[1],
                       .by_row = mirrored || a->op == 'N',
                       .by_col = mirrored || a->op != 'N',
                       .conjugate = a->structure == LB_HERMITIAN || a->op == 'C'};
}

enum { LEAST_ADD_SHIFT = 3 }; /* so that a warp reads whole sectors */

/* A sum by row is left for each tile across, so those want few and wide tiles. A sum by column
 * costs little in any tile, so those want many, which end together, and high ones once there are
 * enough. */
static lb_tiling_wish wish_for(const lb_gpu *gpu, const lb_matvec *product)
{
    int64_t processors = gpu->traits->processors;
    double bytes = lb_count_elements(&product->a) * (double)lb_size_of(product->a.type);
    double high_from = product->by_row ? 1 << 30 : 48 << 20;
    bool high = bytes >= high_from;
    int64_t per_processor = !product->by_col ? 4 : product->by_row ? 6 : high ? 16 : 8;
    return (lb_tiling_wish){.tiles = per_processor * processors,
                            .threads = high ? LB_TILE_THREADS : LB_TILE_THREADS / 2,
                            .flat = !product->by_col};
}

/* The threads of a block share out the sums of fewer elements when there are many for each,
 * until the blocks fill the GPU. */
static int add_shift_for(const lb_gpu *gpu, int64_t outputs, int64_t places)
{
    int shift = __builtin_ctz(LB_TILE_THREADS);
    while (shift > LEAST_ADD_SHIFT && outputs >> shift < (int64_t)4 * gpu->traits->processors &&
           places > (int64_t)(LB_TILE_THREADS >> shift) * LB_SUMS_AT_ONCE)
        shift--;
    return shift;
}

lblas_status lb_route_matvec(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel kernels[] = {{.module = &lb_module_matvec, .name = "matvec_rows"},
                                  {.module = &lb_module_matvec, .name = "matvec_cols"},
                                  {.module = &lb_module_matvec, .name = "matvec_both"}};
    static lb_kernel add = {.module = &lb_module_matvec, .name = "matvec_add"};
    lb_matvec_params params = {.product = lb_matvec_of(call)};
    const lb_matvec *product = &params.product;
    const lb_operand *a = &product->a;
    lb_grid grid =
        lb_plan_tiling(a, lb_diagonals_of(a, false), wish_for(gpu, product), &params.tiling);

    params.row_places = product->by_row ? (int)params.tiling.cols.most_met : 0;
    int64_t places = params.row_places + (product->by_col ? params.tiling.rows.most_met : 0);
    lb_scratch sums;
    LB_TRY(lb_scratch_take(gpu, places * product->y.size * lb_size_of(a->type), &sums));
    params.sums = sums.memory;
    params.add_shift = add_shift_for(gpu, product->y.size, places);
    lb_grid adders = {.blocks = (unsigned)lb_ceil_div(product->y.size, 1 << params.add_shift),
                      .threads = LB_TILE_THREADS};
    lblas_status status =
        lb_launch(gpu, lb_matvec_kernel(product, kernels), a->type, grid, &params);
    if (status == LBLAS_OK)
        status = lb_launch(gpu, &add, a->type, adders, &params);
    lb_scratch_return(gpu, &sums);
    return status;
}
