/* Who serves a level-3 call. tiles.c says how the tile routes then divide their work.
 *
 * cuBLAS keeps what it does at the speed of its gemm: large calls in double precision, mostly only
 * with aligned arrays. */
#include "cuda/routes/level3.h"

#include "core/extent.h"
#include "core/lease.h"

enum { TILE_SHARED_MEMORY = 128 << 10 }; /* enough for every tile kernel */

/* Estimates for the tile kernels, in microseconds, under which another way cannot win. */
static const double trmm_call = 12; /* cuBLAS's trmm */
static const double by_gemm = 18;   /* a kernel of ours, and then a call to cuBLAS */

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

static double tile_time(const lb_gpu *gpu, const lb_product *x)
{
    return lb_plan_product(gpu, x).microseconds;
}

static bool fits(const lb_gpu *gpu, lb_type type, int64_t rows, int64_t cols)
{
    return rows * cols * lb_size_of(type) <= (int64_t)gpu->room;
}

static bool has_aligned_factors(const lb_product *x)
{
    return lb_is_aligned(x->type, &x->p) && lb_is_aligned(x->type, &x->q);
}

/* A thread for each vector needs many vectors, the more the longer they are. */
static bool is_thin(lb_type type, int64_t order, int64_t vectors)
{
    return order <= 8 || (order <= 16 && vectors >= 4096) ||
           (order <= LB_THIN_PRODUCT && vectors >= (type == LB_Z ? 65536 : 8192));
}

/* Whether one launch of ours is over before the host would be back from cuBLAS's gemm. */
static bool gemm_is_small(const lb_product *x)
{
    int64_t k = x->p.cols;
    int64_t elements = x->c.rows * lb_max(x->c.cols, 16);
    return k <= 512 && elements * lb_size_of(x->type) <= 6 << 20 &&
           elements * (k + 32) <= (lb_is_complex(x->type) ? 20000000 : 50000000);
}

static lb_choice choose_gemm(const lb_gpu *gpu, const lb_product *x)
{
    int64_t widest_gram = by_type(x->type, 64, 64, 64, 16);
    int64_t tallest_narrow = by_type(x->type, 16384, 8192, 16384, 0);
    int64_t m = x->c.rows;
    int64_t n = x->c.cols; /* at most m */
    int64_t k = x->p.cols;
    if (gpu->lease->math != LBLAS_MATH_DEFAULT)
        return (lb_choice){0};
    if (is_thin(x->type, lb_max(n, k), m))
        return faster_if(!lb_is_complex(x->type) || (n * k <= 600 && (k > 1 || n <= 8)),
                         lb_route_thin_product);
    /* With one column, cuBLAS turns to its gemv, which needs many rows only for complex data, or
     * past 32 bits. */
    bool is_gram =
        m <= widest_gram && k >= 64 * m && (n > 1 || lb_is_complex(x->type) || k > INT32_MAX);
    bool is_narrow = n > 1 && n <= 16 && k >= 256 && m <= tallest_narrow;
    return tiles_if(gpu, is_gram || is_narrow || gemm_is_small(x), lb_route_tiles);
}

static lb_choice choose_symm(const lb_gpu *gpu, const lb_product *x)
{
    int64_t many = by_type(x->type, INT64_MAX, 512, 1024, 256);
    int64_t order = x->p.rows;
    int64_t vectors = x->q.rows;
    if (is_thin(x->type, order, vectors))
        return faster_if(true, lb_route_thin_product);
    /* Only in single complex is cuBLAS so slow that several panels pay. */
    bool has_room = fits(gpu, x->type, order, x->type == LB_C ? lb_min(order, 512) : order);
    if (!tiles_are_fast(gpu))
        return faster_if(has_room && order >= 512 && vectors >= 512, lb_route_expanded);
    /* Writing out a large A pays only if gemm then uses it often. */
    bool repays = order <= 768 || vectors >= order * by_type(x->type, 0, 1, 0, 2);
    if (vectors >= many && (has_room || x->type != LB_C) &&
        tile_time(gpu, x) >= (x->type == LB_D ? 1.5 : 1) * by_gemm)
        return faster_if(has_room && repays, lb_route_expanded);
    if (x->type == LB_Z)
        return tiles_if(gpu, vectors <= 32 || tile_time(gpu, x) < by_gemm, lb_route_tiles);
    bool is_large = x->type == LB_D && has_aligned_factors(x) && order >= 384 && vectors > 64;
    return tiles_if(gpu, !is_large, lb_route_tiles);
}

/* Whether large tiles of C make one wave of blocks that is at least three quarters full. */
static bool fills_one_wave(const lb_gpu *gpu, const lb_product *x)
{
    int64_t tiles = lb_count_tiles(lb_tiling_for(LB_PRODUCT_64X64, x->type), &x->c);
    int64_t processors = gpu->traits->processors;
    return tiles <= processors && 4 * tiles >= 3 * processors;
}

static bool rank_k_is_large(const lb_gpu *gpu, const lb_product *x)
{
    int64_t n = x->c.rows;
    int64_t k = x->p.cols;
    switch (x->type) {
    case LB_D: return n > 1100 && k >= (has_aligned_factors(x) ? 96 : 1024);
    case LB_C: return n > 1100 && k >= 256 && !x->twice;
    case LB_Z:
        return k >= 128 && (n > 1100 || (n >= 512 && 4 * k > 5 * n) || fills_one_wave(gpu, x));
    default: return false;
    }
}

static lb_choice choose_rank_k(const lb_gpu *gpu, const lb_product *x)
{
    int64_t largest_square = by_type(x->type, 0, 1200, INT64_MAX, 1200);
    int64_t n = x->c.rows;
    int64_t k = x->p.cols;
    bool has_room = fits(gpu, x->type, n, n);
    if (!tiles_are_fast(gpu) && has_room)
        return faster_if(n <= 256 && k >= 32 * n && k >= 2048, lb_route_squared);
    /* One gemm gives both terms of a rank-2k update, so none of its work is wasted. */
    if (x->twice && has_room && n >= 256 && n <= largest_square && k >= 256 &&
        tile_time(gpu, x) >= by_gemm)
        return faster_if(true, lb_route_squared);
    /* A few outer products, on more tiles than start at once but too few to hide their start.
     * cuBLAS's cherk would need a launch of ours before it. */
    bool is_cherk = x->type == LB_C && x->c.structure == LB_HERMITIAN;
    bool is_shallow = !x->twice && !is_cherk && k <= 24 && n > 512 && n <= 1280;
    return tiles_if(gpu, !is_shallow && !rank_k_is_large(gpu, x), lb_route_tiles);
}

static lb_choice choose_trmm(const lb_gpu *gpu, const lb_product *x)
{
    int64_t order = x->p.rows;
    int64_t vectors = x->q.rows;
    if (is_thin(x->type, order, vectors))
        return faster_if(true, lb_route_thin_product);
    if (!lb_is_in_place(x)) {
        bool is_large = x->type == LB_Z ? order > 64 && vectors > 32
                                        : x->type == LB_D && has_aligned_factors(x) &&
                                              order > 256 && vectors > 96;
        return tiles_if(gpu, !is_large || tile_time(gpu, x) < trmm_call, lb_route_trmm);
    }
    /* cuBLAS is many times slower in place than out of place. */
    bool has_room = fits(gpu, x->type, order, vectors);
    if (!tiles_are_fast(gpu) && has_room)
        return faster_if(order >= 512, lb_route_trmm_copied);
    if (x->type == LB_Z && has_room && order >= 256 && tile_time(gpu, x) >= 2 * by_gemm)
        return faster_if(true, lb_route_trmm_copied);
    return tiles_if(gpu, true, lb_route_trmm);
}

static lb_choice choose_trsm(const lb_gpu *gpu, const lb_call *call)
{
    if (call->operand[0].rows <= LB_THIN_SOLVE)
        return faster_if(true, lb_route_thin_solve);
    return tiles_if(gpu, true, lb_route_trsm);
}

/* cuBLAS runs these at the speed of memory. Ours is only the cheaper launch. */
static lb_choice choose_entrywise(const lb_call *call)
{
    int64_t elements = call->m * call->n;
    int64_t most = call->type == LB_Z ? 1 << 18 : 1 << 19;
    return faster_if(elements <= most, elements <= INT32_MAX / 2 ? lb_route_entrywise : NULL);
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
    return lb_bytes_of(x->type, &x->c) <= 16000000 / (terms + 4) &&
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
    switch (id) {
    case LB_GEMM: return choose_gemm(gpu, &product);
    case LB_SYMM:
    case LB_HEMM: return choose_symm(gpu, &product);
    case LB_TRMM: return choose_trmm(gpu, &product);
    default: return choose_rank_k(gpu, &product);
    }
}
