/* Who serves a level-3 call. tiles.c estimates the tile routes' time and says how they divide their
 * work; rivals.c estimates the other ways. */
#include "cuda/routes/level3.h"

#include <math.h>

#include "core/extent.h"
#include "core/lease.h"
#include "cuda/routes/repack.h"

enum { TILE_SHARED_MEMORY = 128 << 10 }; /* enough for every tile kernel */

static int64_t by_type(lb_type type, int64_t s, int64_t d, int64_t c, int64_t z)
{
    return type == LB_S ? s : type == LB_D ? d : type == LB_C ? c : z;
}

static lb_choice faster_if(bool condition, lb_route *route)
{
    return (lb_choice){route, condition ? LB_FASTER : LB_SLOWER};
}

/* The tile kernels work in double precision on the tensor cores. Their rules are Hopper's, where
 * that is as fast as single precision. */
static bool tiles_are_fast(const lb_gpu *gpu)
{
    return gpu->traits->capability == 90;
}

static lb_choice tiles_if(const lb_gpu *gpu, bool condition, lb_route *route)
{
    bool fit = gpu->traits->shared_memory >= TILE_SHARED_MEMORY;
    return faster_if(condition && tiles_are_fast(gpu), fit ? route : NULL);
}

typedef struct {
    lb_route *route;
    double microseconds;
} way;

/* The fastest of the tiles, another route of ours, and cuBLAS. */
static lb_choice fastest(const lb_gpu *gpu, const lb_product *x, lb_route *tiles, way other,
                         double cublas)
{
    if (!other.route)
        other.microseconds = INFINITY;
    bool has_rival = isfinite(cublas) || isfinite(other.microseconds);
    double tile_time = has_rival ? lb_plan_product(gpu, x).microseconds : 0;
    if (other.microseconds < tile_time && tiles_are_fast(gpu))
        return faster_if(other.microseconds <= cublas, other.route);
    return tiles_if(gpu, tile_time <= cublas, tiles);
}

static bool fits(const lb_gpu *gpu, lb_type type, int64_t rows, int64_t cols)
{
    return rows * cols * lb_size_of(type) <= (int64_t)gpu->room;
}

/* A thread for each vector needs many vectors, the more the longer they are. */
static bool is_thin(int64_t order, int64_t vectors)
{
    return order <= 8 || (order <= 16 && vectors >= 12288) ||
           (order <= LB_THIN_PRODUCT && vectors >= 24576);
}

/* Too few vectors for a thread each, and too many for tiles that are mostly empty. */
static bool is_between(lb_type type, int64_t order, int64_t vectors)
{
    int64_t fewest = type == LB_C ? 8704 : 5632;
    int64_t most = type == LB_C ? 20000 : 14000;
    return lb_is_complex(type) && order > 8 && order <= 16 && vectors >= fewest && vectors <= most;
}

/* Whether one launch of ours is over before the host would be back from cuBLAS's gemm. It does
 * without a plan, whose making would add to the calls that go on to cuBLAS. */
static bool gemm_is_small(const lb_product *x)
{
    /* The shares of that time that a billion terms take, in whole tiles, and a GB of C and of the
     * factors. */
    static const struct {
        double terms, result, factors;
    } share[LB_PRECISIONS] = {{7.5, 110, 2.2}, {12, 36, 34}, {8.1, 66, 5.8}, {11, 1, 6.9}};
    double size = (double)lb_size_of(x->type);
    double m = (double)x->c.rows;
    double n = (double)x->c.cols;
    double k = (double)x->p.cols;
    double terms = m * (double)(lb_max(x->c.cols, 32) * lb_max(x->p.cols, 32)) *
                   (lb_is_complex(x->type) ? 4 : 1);
    double shares = share[x->type].terms * terms + share[x->type].result * size * m * n +
                    share[x->type].factors * size * (m + n) * k;
    return shares * (lb_has_aligned_factors(x) ? 1 : 1.2) < 1e9;
}

static lb_choice choose_gemm(const lb_gpu *gpu, const lb_call *call, const lb_product *x)
{
    int64_t widest_gram = by_type(x->type, 96, lb_has_aligned_factors(x) ? 64 : 48, 80, 24);
    int64_t tallest_narrow = by_type(x->type, 16384, 3584, 16384, 768);
    int64_t m = x->c.rows;
    int64_t n = x->c.cols; /* at most m */
    int64_t k = x->p.cols;
    /* With one column, cuBLAS turns to its gemv, which works out some offsets in 32 bits. */
    if (n == 1 && lb_spans_past_32_bits(call))
        return (lb_choice){k <= LB_THIN_PRODUCT ? lb_route_thin_product
                                                : tiles_if(gpu, true, lb_route_tiles).route,
                           LB_NEEDED};
    if (gpu->lease->math != LBLAS_MATH_DEFAULT)
        return (lb_choice){0};
    if (is_thin(lb_max(n, k), m) && (x->type != LB_Z || lb_max(n, k) <= 16)) {
        bool is_wide = k == 1 ? n > 8 : n > 16 && lb_bytes_of(x->type, &x->c) > 8 << 20;
        bool is_level2 =
            (n == 1 || (k == 1 && x->type == LB_Z)) && m > 1 << 17 && !lb_spans_past_32_bits(call);
        return faster_if(!is_wide && !is_level2, lb_route_thin_product);
    }
    /* That gemv is back sooner than gemm, and needs many rows only for complex data. */
    bool is_gram = m <= widest_gram && k >= 64 * m && (n > 1 || lb_is_complex(x->type));
    bool is_narrow = n > 1 && n <= 16 && k >= 256 && m <= tallest_narrow;
    bool is_small = (n > 1 || k <= 512) && gemm_is_small(x);
    return tiles_if(gpu, is_gram || is_narrow || is_small, lb_route_tiles);
}

static lb_choice choose_symm(const lb_gpu *gpu, const lb_product *x)
{
    int64_t order = x->p.rows;
    int64_t vectors = x->q.rows;
    /* Only in single complex is cuBLAS so slow that several panels pay. */
    bool has_room = fits(gpu, x->type, order, x->type == LB_C ? lb_min(order, 512) : order);
    if (!tiles_are_fast(gpu))
        return faster_if(has_room && order >= 512 && vectors >= 512, lb_route_expanded);
    way expanded = {has_room ? lb_route_expanded : NULL, lb_rival_time(LB_EXPANDED, x)};
    return fastest(gpu, x, lb_route_tiles, expanded, lb_rival_time(LB_CUBLAS_SYMM, x));
}

/* A few outer products, on more tiles than start at once but too few to hide their start. */
static bool is_shallow(const lb_product *x)
{
    bool takes_longer = lb_vendor_clears_diagonal(x->type, x->c.structure);
    return x->p.cols <= by_type(x->type, 8, 3, 16, 11) &&
           x->c.rows > (takes_longer ? 1400 : by_type(x->type, 864, 720, 672, 720)) &&
           x->c.rows <= by_type(x->type, 3400, 1100, 2300, 2000);
}

static lb_choice choose_rank_k(const lb_gpu *gpu, const lb_product *x)
{
    int64_t n = x->c.rows;
    int64_t k = x->p.cols;
    bool has_room = fits(gpu, x->type, n, n);
    if (!tiles_are_fast(gpu) && has_room)
        return faster_if(n <= 256 && k >= 32 * n && k >= 2048, lb_route_squared);
    /* One gemm gives both terms of a rank-2k update, so none of its work is wasted. */
    if (x->twice) {
        way squared = {has_room ? lb_route_squared : NULL, lb_rival_time(LB_SQUARED, x)};
        return fastest(gpu, x, lb_route_tiles, squared, lb_rival_time(LB_CUBLAS_RANK_2K, x));
    }
    if (is_shallow(x))
        return tiles_if(gpu, false, lb_route_tiles);
    return fastest(gpu, x, lb_route_tiles, (way){0}, lb_rival_time(LB_CUBLAS_RANK_K, x));
}

static lb_choice choose_trmm(const lb_gpu *gpu, const lb_product *x)
{
    static const double copy_start = 6, copy_byte = 5e-7; /* microseconds */
    int64_t order = x->p.rows;
    int64_t vectors = x->q.rows;
    double cublas = lb_rival_time(LB_CUBLAS_TRMM, x);
    if (!lb_is_in_place(x))
        return fastest(gpu, x, lb_route_trmm, (way){0}, cublas);
    /* Beyond thin orders and these, cuBLAS is many times slower in place than out of it. */
    if (x->type == LB_C && order > 24 && order <= 80 && vectors >= 1800 && vectors <= 50000)
        return tiles_if(gpu, false, lb_route_trmm);
    bool has_room = fits(gpu, x->type, order, vectors);
    if (!tiles_are_fast(gpu) && has_room)
        return faster_if(order >= 512, lb_route_trmm_copied);
    way copied = {has_room ? lb_route_trmm_copied : NULL,
                  cublas + copy_start + copy_byte * (double)lb_bytes_of(x->type, &x->c)};
    return fastest(gpu, x, lb_route_trmm, copied, INFINITY);
}

static lb_choice choose_trsm(const lb_gpu *gpu, const lb_call *call)
{
    const lb_operand *a = &call->operand[0];
    /* With nothing to divide by, cuBLAS is through a few such systems before one thread is. */
    bool is_few =
        a->unit && lb_is_complex(call->type) && a->rows > 8 && call->m * call->n < 2048 * a->rows;
    if (a->rows <= LB_THIN_SOLVE)
        return faster_if(!is_few, lb_route_thin_solve);
    return tiles_if(gpu, true, lb_route_trsm);
}

/* cuBLAS runs these at the speed of memory, unless they are narrow. Ours is the cheaper launch. */
static lb_choice choose_entrywise(const lb_call *call)
{
    int64_t elements = call->m * call->n;
    bool transposes = call->operand[0].op != 'N' || call->operand[1].op != 'N';
    bool is_narrow = call->m <= 16 || call->n <= (transposes ? 2 : 3);
    int64_t most = transposes ? 650000 : call->type == LB_Z ? 1100000 : 820000;
    return faster_if(elements <= most || is_narrow,
                     elements <= INT32_MAX / 2 ? lb_route_entrywise : NULL);
}

/* Whether a thread for each element of C is done before a tile kernel would have filled its
 * pipeline. Orders up to 8 do as well on the thin route, and read less. */
static bool is_short(const lb_gpu *gpu, const lb_call *call, const lb_product *x)
{
    int64_t terms = x->p.cols << x->twice;
    bool is_gemm = call->routine->id == LB_GEMM;
    if (terms > 32 || call->routine->id == LB_TRMM ||
        (is_gemm && gpu->lease->math != LBLAS_MATH_DEFAULT) ||
        (x->c.structure == LB_GENERAL && lb_max(terms, is_gemm ? x->c.cols : 0) <= 8))
        return false;
    /* Each thread of a warp would read a long line of its own, and queue for the L1 cache. */
    const lb_view *along_warp = x->c.transposed ? &x->q : &x->p;
    if (along_warp->transposed && x->p.cols * lb_size_of(x->type) >= 256)
        return false;
    int64_t budget = x->p.structure == LB_GENERAL && x->type != LB_Z ? 40000000 : 30000000;
    return x->c.rows * x->c.cols <= budget / ((terms + 4) * (lb_size_of(x->type) + 8)) &&
           lb_span(&call->operand[0]) <= INT32_MAX && lb_span(lb_output(call) - 1) <= INT32_MAX;
}

lb_choice lb_choose_level3(const lb_gpu *gpu, const lb_call *call)
{
    lb_routine_id id = call->routine->id;
    if (id == LB_GEAM || id == LB_DGMM)
        return choose_entrywise(call);
    if (id == LB_TRSM)
        return choose_trsm(gpu, call);
    lb_product product = lb_product_of(call);
    if (is_short(gpu, call, &product))
        return faster_if(true, lb_route_short_product);
    if (product.p.structure != LB_GENERAL) {
        bool between = is_between(product.type, product.p.rows, product.q.rows);
        if (between || is_thin(product.p.rows, product.q.rows))
            return faster_if(!between, lb_route_thin_product);
    }
    switch (id) {
    case LB_GEMM: return choose_gemm(gpu, call, &product);
    case LB_SYMM:
    case LB_HEMM: return choose_symm(gpu, &product);
    case LB_TRMM: return choose_trmm(gpu, &product);
    default: return choose_rank_k(gpu, &product);
    }
}
