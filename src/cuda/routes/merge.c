#include "core/number.h"
#include "cuda/launch.h"
#include "cuda/routes/level3.h"

extern lb_module lb_module_merge;

static lblas_status merge(lb_gpu *gpu, lb_type type, lb_merge_params *params)
{
    static lb_kernel kernel = {.module = &lb_module_merge, .name = "merge"};
    /* The more parts an element has, the more threads share them. */
    params->patch_rows = params->parts > 64 ? 8 : 32;
    params->patch_cols = params->parts > 16 ? 1 : LB_MERGE_THREADS / 32;
    params->patches_down = (unsigned)lb_ceil_div(params->c.rows, params->patch_rows);
    int64_t patches = params->patches_down * lb_ceil_div(params->c.cols, params->patch_cols);
    lb_grid grid = {.blocks = (unsigned)patches, .threads = LB_MERGE_THREADS};
    return lb_launch(gpu, &kernel, type, grid, params);
}

lblas_status lb_merge_parts(lb_gpu *gpu, const lb_product *product, const lb_view *first_part,
                            int parts)
{
    bool transposed = product->c.transposed;
    lb_merge_params params = {.source = transposed ? lb_transpose(*first_part) : *first_part,
                              .c = transposed ? lb_transpose(product->c) : product->c,
                              .alpha = product->alpha,
                              .beta = product->beta,
                              .twice = product->twice,
                              .parts = parts,
                              .part_step = first_part->rows * first_part->cols};
    return merge(gpu, product->type, &params);
}

lblas_status lb_expand(lb_gpu *gpu, lb_type type, const lb_view *a, int64_t first_col,
                       const lb_view *to)
{
    lb_merge_params params = {.source = *a,
                              .c = *to,
                              .alpha = lb_constant(type, 1),
                              .beta = lb_constant(type, 0),
                              .parts = 1,
                              .first_col = first_col};
    return merge(gpu, type, &params);
}
