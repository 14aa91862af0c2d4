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
    double step;         /* the step itself */
    double block;        /* a block, besides its steps */
    double result_byte;  /* each byte of its tile */
    double lone_factor;  /* on a step's cost, when no other block hides its latency */
    double lone_block;   /* the latency of a block */
    double scaled_twice; /* on the sum of her2k, whose two terms have factors of their own */
    double launch;       /* of the whole call, as are the next two */
    double merge, merge_byte;
} cost = {.term = 3.75e-6,
          .byte = 8.3e-6,
          .unaligned = 1.6e-5,
          .step = 0.047,
          .block = 0.9,
          .result_byte = 1.45e-5,
          .lone_factor = 1.15,
          .lone_block = 1,
          .scaled_twice = 2.5,
          .launch = 2.2,
          .merge = 2.4,
          .merge_byte = 3.4e-7};

enum {
    LEAST_PART = 48,       /* terms of a sum that are worth a block */
    SHORT_SUM_BYTES = 2048 /* with few tiles, such a product is done before a search would be */
};

static bool can_be_direct(const lb_product *product, lb_tiling tiling)
{
    return !lb_is_in_place(product) || product->p.rows <= tiling.rows;
}

/* A shape of tile, with what follows from it for one product. */
typedef struct {
    lb_tiling tiling;
    int64_t steps;
    double step, block; /* costs */
    double length;      /* of the average tile's sum, as a share of the longest */
} candidate;

static double larger(double a, double b)
{
    return a > b ? a : b;
}

static double whole(double count)
{
    return (double)(int64_t)(count + 0.9999);
}

static candidate candidate_for(const lb_product *product, lb_tiling tiling)
{
    lb_type type = product->type;
    int size = (int)lb_size_of(type);
    int terms = (int)lb_max(tiling.rows, 16) * tiling.cols * (lb_is_complex(type) ? 4 : 1);
    int unaligned = (lb_is_aligned(type, &product->p) ? 0 : tiling.rows) +
                    (lb_is_aligned(type, &product->q) ? 0 : tiling.cols);
    double column = terms * cost.term + (tiling.rows + tiling.cols) * size * cost.byte +
                    unaligned * cost.unaligned;
    bool tapers = product->p.structure == LB_TRIANGULAR && product->p.rows > tiling.rows;
    return (candidate){.tiling = tiling,
                       .steps = lb_ceil_div(product->p.cols, tiling.depth),
                       .step = cost.step + tiling.depth * column,
                       .block = cost.block + tiling.rows * tiling.cols * size * cost.result_byte,
                       .length = tapers ? (1 + tiling.rows / (double)product->p.rows) / 2 : 1};
}

static double estimate(const lb_gpu *gpu, const lb_product *product, const candidate *c,
                       int64_t tiles, lb_tile_plan plan)
{
    double sum = c->step * (double)(plan.parts > 1 ? lb_ceil_div(c->steps, plan.parts) : c->steps);
    if (product->twice && plan.is_direct)
        sum *= product->c.structure == LB_HERMITIAN ? cost.scaled_twice : 2;

    /* Blocks of equal length come in whole waves; those of a triangle fill each other's gaps. */
    double load = (double)(tiles * plan.parts) / gpu->traits->processors;
    double crowd = load / c->tiling.resident;
    double blocks = c->length < 1 ? larger(load, 1) : whole(load);
    double waves = c->length < 1 ? larger(crowd * c->length, 1) : whole(crowd);
    double busy = blocks * (c->length * sum + c->block);
    double idle = waves * (sum * cost.lone_factor + cost.lone_block);
    double bytes = (double)(plan.parts * lb_bytes_of(product->type, &product->c));
    return cost.launch + sqrt(busy * busy + idle * idle) +
           (plan.is_direct ? 0 : cost.merge + bytes * cost.merge_byte);
}

/* Improves on `best` with the given shape: whole, or in up to `most_parts` that make full waves. */
static void try_shape(const lb_gpu *gpu, const lb_product *product, lb_tile_shape shape,
                      int64_t most_parts, lb_tile_plan *best)
{
    static const int blocks_each[] = {0, 1, 2, 3, 4, 6};
    lb_tiling tiling = lb_tiling_for(shape, product->type);
    if (product->c.structure != LB_GENERAL && tiling.rows != tiling.cols)
        return;
    candidate c = candidate_for(product, tiling);
    int64_t tiles = lb_count_tiles(tiling, &product->c);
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

lb_tile_plan lb_plan_product(const lb_gpu *gpu, const lb_product *product)
{
    lb_tiling small = lb_tiling_for(LB_PRODUCT_16X16, product->type);
    if (product->p.cols * (1 + product->twice) * lb_size_of(product->type) <= SHORT_SUM_BYTES &&
        can_be_direct(product, small) &&
        lb_count_tiles(small, &product->c) <= gpu->traits->processors)
        return (lb_tile_plan){LB_PRODUCT_16X16, 1, true, 2 * cost.launch};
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
