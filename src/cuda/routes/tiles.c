/* Launching the tile kernels. */
#include "cuda/launch.h"
#include "cuda/routes/level3.h"

extern lb_module lb_module_product_large, lb_module_product_small, lb_module_solve;

static lb_kernel kernels[LB_TILE_SHAPES] = {
    [LB_PRODUCT_64X64] = {.module = &lb_module_product_large, .name = "product_64x64"},
    [LB_PRODUCT_64X16] = {.module = &lb_module_product_large, .name = "product_64x16"},
    [LB_PRODUCT_32X32] = {.module = &lb_module_product_small, .name = "product_32x32"},
    [LB_PRODUCT_16X16] = {.module = &lb_module_product_small, .name = "product_16x16"},
    [LB_PRODUCT_8X8] = {.module = &lb_module_product_small, .name = "product_8x8"},
    [LB_SOLVE_64X64] = {.module = &lb_module_solve, .name = "solve_64x64"},
    [LB_SOLVE_32X64] = {.module = &lb_module_solve, .name = "solve_32x64"},
    [LB_SOLVE_16X64] = {.module = &lb_module_solve, .name = "solve_16x64"}};

/* The elements of shared memory that a pipeline takes. A short one leaves room for more blocks. */
static int64_t pipeline_elements(lb_tiling tiling, lb_type type, int64_t steps)
{
    return lb_min(steps, tiling.stages) * lb_stage_elements(tiling, (int)lb_size_of(type));
}

static lblas_status launch(lb_gpu *gpu, lb_tile_shape shape, lb_type type, int64_t blocks,
                           int64_t shared_elements, const void *params)
{
    lb_grid grid = {.blocks = (unsigned)blocks,
                    .threads = (unsigned)lb_threads_of(lb_tiling_for(shape, type)),
                    .shared = (unsigned)(shared_elements * lb_size_of(type))};
    return lb_launch(gpu, &kernels[shape], type, grid, params);
}

static lblas_status launch_product(lb_gpu *gpu, const lb_product *product, lb_tile_plan plan)
{
    lb_type type = product->type;
    const lb_view *c = &product->c;
    lb_tiling tiling = lb_tiling_for(plan.shape, type);
    lb_product_params params = {.product = *product,
                                .tiles_down = (unsigned)lb_ceil_div(c->rows, tiling.rows),
                                .tiles_by = (unsigned)lb_ceil_div(c->cols, tiling.cols),
                                .parts = (unsigned)plan.parts,
                                .part_step = c->rows * c->cols};
    int64_t steps = lb_ceil_div(product->p.cols, (int64_t)tiling.depth * plan.parts);
    int result = tiling.slices * lb_result_elements(tiling, (int)lb_size_of(type));
    int64_t shared = lb_max(result, pipeline_elements(tiling, type, steps * (1 + product->twice)));
    return launch(gpu, plan.shape, type, lb_count_tiles(tiling, c) * plan.parts, shared, &params);
}

lblas_status lb_multiply_tiles(lb_gpu *gpu, const lb_product *product)
{
    lb_tile_plan plan = lb_plan_product(gpu, product);
    if (plan.is_direct)
        return launch_product(gpu, product, plan);
    size_t room = gpu->room;
    size_t bytes = (size_t)(plan.parts * lb_bytes_of(product->type, &product->c));
    lb_product bare = lb_bare_product(product, lb_workspace_take(gpu, bytes));
    LB_TRY(launch_product(gpu, &bare, plan));
    gpu->room = room;
    return lb_merge_parts(gpu, product, &bare.c, plan.parts);
}

lblas_status lb_route_tiles(lb_gpu *gpu, const lb_call *call)
{
    lb_product product = lb_product_of(call);
    return lb_multiply_tiles(gpu, &product);
}

lblas_status lb_solve_tiles(lb_gpu *gpu, const lb_system *system)
{
    lb_type type = system->type;
    lb_tile_shape shape = lb_plan_solve(gpu, system);
    lb_tiling tiling = lb_tiling_for(shape, type);
    int64_t tiles = lb_ceil_div(system->t.rows, LB_SOLVE_ORDER);
    int64_t steps = (tiles - 1) * (LB_SOLVE_ORDER / tiling.depth);
    int64_t shared = LB_SOLVE_TRIANGLE + pipeline_elements(tiling, type, steps);
    /* A slab of several tiles needs a counter. */
    int64_t most_slabs = tiles > 1 ? LB_COUNTERS / LB_SOLVE_SPACING - 1 : INT32_MAX;
    int64_t rows = system->x.rows;
    int64_t all_slabs = lb_ceil_div(rows, tiling.rows);
    int64_t piece = lb_ceil_div(all_slabs, lb_ceil_div(all_slabs, most_slabs)) * tiling.rows;
    for (int64_t first = 0; first < rows; first += piece) {
        lb_solve_params params = {.system = *system, .counters = gpu->counters};
        params.system.x =
            lb_rows_of(type, system->x, (lb_range){first, lb_min(piece, rows - first)});
        params.slabs = (unsigned)lb_ceil_div(params.system.x.rows, tiling.rows);
        LB_TRY(launch(gpu, shape, type, params.slabs * tiles, shared, &params));
    }
    return LBLAS_OK;
}
