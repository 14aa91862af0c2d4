/* How the tile routes divide their work: the shape of tile, the parts of a long sum, and when a
 * triangle is halved first. */
#include <math.h>

#include "cuda/routes/level3.h"

/* What a tile kernel costs, in microseconds of one processor unless said otherwise. Fitted to an
 * H100 over random shapes of all routines. */
static const struct {
    double term;         /* each real multiply-add of a step */
    double byte;         /* each byte of its panels */
    double unaligned;    /* each element of them that is copied alone */
    double diagonal;     /* each element of the panels that meet the diagonal of P */
    double block;        /* a block, besides its steps */
    double result_byte;  /* each byte of its tile */
    double lone_step;    /* the latency of a step, when no other block hides it */
    double lone_block;   /* and of a block */
    double scaled_twice; /* on the terms of her2k, which have factors of their own */
    double launch;       /* of the whole call, as are the rest */
    double memory_byte, merge, merge_byte;
    double host_launch; /* the host's own time for each */
} cost = {.term = 4.55e-6,
          .byte = 4.84e-6,
          .unaligned = 2.52e-5,
          .diagonal = 3.53e-4,
          .block = 0.584,
          .result_byte = 2.53e-5,
          .lone_step = 0.312,
          .lone_block = 1.47,
          .scaled_twice = 1.25,
          .launch = 1.97,
          .memory_byte = 3.04e-7,
          .merge = 1.99,
          .merge_byte = 2.18e-7,
          .host_launch = 3.5};

enum {
    LEAST_PART = 48,            /* terms of a sum that are worth a block */
    SYSTEM_SHARED_BYTES = 1024, /* that CUDA takes for each block */
};

/* A triangle needs square tiles. */
static bool covers(const lb_product *product, lb_tiling tiling)
{
    return product->c.structure == LB_GENERAL || tiling.rows == tiling.cols;
}

static bool can_be_direct(const lb_product *product, lb_tiling tiling)
{
    return !lb_is_in_place(product) || product->p.rows <= tiling.rows;
}

/* A shape of tile, with what follows from it for one product. */
typedef struct {
    lb_tiling tiling;
    int64_t steps;
    int64_t stage_bytes;
    double terms, panels;   /* costs of a step */
    double block, diagonal; /* of a block, and of all the parts of a tile */
    double memory;          /* of the call */
    double length;          /* of the average tile's sum, as a share of the longest */
} candidate;

static double larger(double a, double b)
{
    return a > b ? a : b;
}

static double whole(double count)
{
    return (double)(int64_t)(count + 0.9999);
}

/* C is read and written. */
double lb_memory_time(const lb_product *x)
{
    double p = (double)lb_bytes_of(x->type, &x->p) / (x->p.structure == LB_TRIANGULAR ? 2 : 1);
    double q = x->q.data == x->p.data ? 0 : (double)lb_bytes_of(x->type, &x->q);
    double c = (double)lb_bytes_of(x->type, &x->c) * (x->c.structure == LB_GENERAL ? 2 : 1);
    return (p + q + c) * cost.memory_byte;
}

static candidate candidate_for(const lb_product *x, lb_tiling tiling)
{
    int size = (int)lb_size_of(x->type);
    int rows = (int)lb_min(tiling.rows, x->c.rows);
    int cols = (int)lb_min(tiling.cols, x->c.cols);
    int terms = (int)lb_max(tiling.rows, 16) * tiling.cols * (lb_is_complex(x->type) ? 4 : 1);
    int unaligned =
        (lb_is_aligned(x->type, &x->p) ? 0 : rows) + (lb_is_aligned(x->type, &x->q) ? 0 : cols);
    int64_t steps = lb_ceil_div(x->p.cols, tiling.depth);
    double depth = (double)x->p.cols / (double)steps;
    int around_diagonal = rows * (int)lb_min(lb_max(tiling.rows, tiling.depth), x->p.cols);
    bool tapers = x->p.structure == LB_TRIANGULAR && x->p.rows > tiling.rows;
    return (candidate){
        .tiling = tiling,
        .steps = steps,
        .stage_bytes = (int64_t)lb_stage_elements(tiling, size) * size,
        .terms = depth * terms * cost.term,
        .panels = depth * ((rows + cols) * size * cost.byte + unaligned * cost.unaligned),
        .block = cost.block + rows * cols * size * cost.result_byte,
        .diagonal = x->p.structure == LB_GENERAL ? 0 : around_diagonal * cost.diagonal,
        .memory = lb_memory_time(x),
        .length = tapers ? (1 + tiling.rows / (double)x->p.rows) / 2 : 1};
}

/* The blocks on one processor, which their pipelines may limit. */
static int residents(const lb_gpu *gpu, const candidate *c, int64_t steps)
{
    int64_t each = lb_min(steps, c->tiling.stages) * c->stage_bytes + SYSTEM_SHARED_BYTES;
    int count = c->tiling.resident;
    while (count > 1 && count * each > gpu->traits->shared_memory + SYSTEM_SHARED_BYTES)
        count--;
    return count;
}

static double estimate(const lb_gpu *gpu, const lb_product *x, const candidate *c, int64_t tiles,
                       lb_tile_plan plan)
{
    bool twice = x->twice && plan.is_direct;
    int64_t steps = (plan.parts > 1 ? lb_ceil_div(c->steps, plan.parts) : c->steps) << twice;
    double terms = c->terms * (twice && x->c.structure == LB_HERMITIAN ? cost.scaled_twice : 1);
    double sum = (double)steps * (terms + c->panels);
    double block = c->block + c->diagonal / plan.parts;

    /* Blocks of equal length come in whole waves; those of a triangle fill each other's gaps. */
    double load = (double)(tiles * plan.parts) / gpu->traits->processors;
    double crowd = load / residents(gpu, c, steps);
    double blocks = c->length < 1 ? larger(load, 1) : whole(load);
    double waves = c->length < 1 ? larger(crowd * c->length, 1) : whole(crowd);
    double busy = blocks * (c->length * sum + block);
    double idle = waves * (sum + (double)steps * cost.lone_step + block + cost.lone_block);
    double time = cost.launch + sqrt(busy * busy + idle * idle + c->memory * c->memory);
    if (plan.is_direct)
        return larger(time, cost.host_launch);
    double merged = (double)(plan.parts * lb_bytes_of(x->type, &x->c));
    merged *= x->twice ? 2 : x->c.structure == LB_GENERAL ? 1 : 0.5;
    return larger(time + cost.merge + merged * cost.merge_byte, 2 * cost.host_launch);
}

/* Improves on `best` with the given shape: whole, or in up to `most_parts` that make full waves. */
static void try_shape(const lb_gpu *gpu, const lb_product *product, lb_tile_shape shape,
                      int64_t most_parts, lb_tile_plan *best)
{
    static const int blocks_each[] = {0, 1, 2, 3, 4, 6};
    lb_tiling tiling = lb_tiling_for(shape, product->type);
    int64_t tiles = lb_count_tiles(tiling, &product->c);
    /* The least shapes are for results that no other can spread over the device. */
    if (!covers(product, tiling) ||
        (tiling.rows <= 16 && tiles > (int64_t)2 * gpu->traits->processors))
        return;
    candidate c = candidate_for(product, tiling);
    /* Through the workspace, a rank-2k update is one term over the whole square. */
    int64_t bare_tiles =
        product->twice ? 2 * tiles - lb_ceil_div(product->c.rows, tiling.rows) : tiles;
    double filling = gpu->traits->processors / (double)bare_tiles;
    int tried = 0;
    for (size_t i = 0; i < sizeof blocks_each / sizeof *blocks_each; i++) {
        int64_t parts = lb_min((int64_t)(blocks_each[i] * filling), lb_min(most_parts, c.steps));
        lb_tile_plan plan = {.shape = shape, .parts = (int)lb_max(1, parts)};
        plan.is_direct = plan.parts == 1 && can_be_direct(product, tiling);
        if (plan.parts == tried || (!plan.is_direct && most_parts == 0))
            continue;
        tried = plan.parts;
        plan.microseconds = estimate(gpu, product, &c, plan.is_direct ? tiles : bare_tiles, plan);
        if (plan.microseconds < best->microseconds)
            *best = plan;
    }
}

/* A short sum in one wave of tiles is done before a search would be. */
static bool is_brief(const lb_gpu *gpu, const lb_product *x, lb_tile_shape shape)
{
    lb_tiling tiling = lb_tiling_for(shape, x->type);
    bool is_least = shape == LB_PRODUCT_16X16;
    return (x->p.cols << x->twice) * lb_size_of(x->type) <= (is_least ? 2048 : 512) &&
           covers(x, tiling) && can_be_direct(x, tiling) &&
           lb_count_tiles(tiling, &x->c) <=
               (int64_t)(is_least ? 1 : tiling.resident) * gpu->traits->processors;
}

lb_tile_plan lb_plan_product(const lb_gpu *gpu, const lb_product *product)
{
    for (lb_tile_shape shape = LB_PRODUCT_16X16; shape > LB_PRODUCT_64X64; shape--)
        if (is_brief(gpu, product, shape))
            return (lb_tile_plan){shape, 1, true, cost.host_launch};
    int64_t most_parts = lb_min((int64_t)gpu->room / lb_bytes_of(product->type, &product->c),
                                lb_max(1, product->p.cols / LEAST_PART));
    lb_tile_plan best = {.microseconds = INFINITY};
    for (lb_tile_shape shape = 0; shape < LB_PRODUCT_SHAPES; shape++)
        try_shape(gpu, product, shape, most_parts, &best);
    return best;
}

/* Each diagonal tile waits for the one before, and a low tile is through sooner. A high one uses
 * each panel of T for more right-hand sides, which counts once there is work for all processors. */
lb_tile_shape lb_plan_solve(const lb_gpu *gpu, const lb_system *system)
{
    /* Relative to the wait for a diagonal tile, which is twice as long for complex data. */
    static const int64_t weight[LB_PRECISIONS] = {4, 8, 4, 7};
    int64_t sides = system->x.rows;
    int64_t processors = gpu->traits->processors;
    int64_t work = sides * system->t.rows * weight[system->type] / processors;
    if (sides <= 16 || (work <= 75000 && sides <= 32 * processors))
        return LB_SOLVE_16X64;
    if (sides <= 32 || (work <= 200000 && sides <= 48 * processors))
        return LB_SOLVE_32X64;
    return LB_SOLVE_64X64;
}

/* In place, tiles that do not span the order go through the workspace. */
bool lb_halves_product(const lb_gpu *gpu, const lb_product *product)
{
    return !can_be_direct(product, lb_tiling_for(LB_PRODUCT_64X64, product->type)) &&
           lb_bytes_of(product->type, &product->c) > (int64_t)gpu->room;
}

/* In double precision and on aligned arrays, cuBLAS's large gemm is faster than the tile kernel. */
bool lb_halves_system(const lb_system *system)
{
    lb_type type = system->type;
    int64_t order = system->t.rows;
    int64_t sides = system->x.rows;
    return lb_real_type(type) == LB_D && order > 1024 && sides >= 256 && order * sides >= 4 << 20 &&
           lb_is_aligned(type, &system->t) && lb_is_aligned(type, &system->x);
}
