/* Who serves a level-2 call. docs/routes-level2.md describes the routes. */
#include "core/extent.h"
#include "cuda/routes/flat.h"
#include "cuda/routes/matvec.h"
#include "cuda/routes/outer.h"
#include "cuda/routes/patches.h"
#include "cuda/routes/repack.h"
#include "cuda/routes/substitute.h"

enum {
    /* Up to here one launch is all the cost, even in place, where one block copies the result. */
    FEW_OUTPUTS = 2048,

    /* Shared memory beats the cache for a narrow band, and for a medium one that is long enough to
     * give each block several times its width. Bands are measured in bytes down a column. */
    NARROW_BAND = 256,
    MEDIUM_BAND = 1024,
    TRIANGULAR_OUTPUTS_PER_BYTE = 48,
    SYMMETRIC_OUTPUTS_PER_BYTE = 128,
    LONG_GENERAL_BAND = 1 << 17, /* outputs: with fewer, gather does better at any width */
    CACHED_BAND = 2048,          /* is still in the cache when it is read a second time */

    MOST_UNREACHED = 32768, /* outputs past the end of a band, before they are worth a launch */
    FEW_ELEMENTS = 1 << 20,

    /* A thread for each sum must fill the GPU, and down a column its loads do not coalesce. */
    TALL_OUTPUTS = 32768,
    TALL_OUTPUTS_PER_TERM = 1024,
    TALL_ROW_TERMS = 64,
    TALL_COLUMN_TERMS = 7,

    /* With more columns, cuBLAS's gemv keeps a matrix that nearly fills the L2 cache in it. */
    FILLING_COLS = 16,

    FLAT_UPDATE_ROWS_PER_BYTE = 16, /* of an element: a tile's strip is lower for a larger one */
};

_Static_assert(MEDIUM_BAND <= LB_BANDVEC_MOST_DIAGONALS * sizeof(float),
               "bandvec has a thread for each diagonal");

/* Shares of the L2 cache. A matrix that fills much over half of it comes from memory again. */
static const double SYMMETRIC_SHARE = 0.5;
static const double GEMV_SHARE = 0.5;
static const double SGEMV_SHARE = 0.45;

typedef struct {
    int rows, cols;
} gemv_limit;

/* Beyond the cache, cuBLAS's gemv runs at the speed of memory, unless the matrix is within one of
 * these limits. The first index is whether A is transposed. */
static const gemv_limit gemv_limits[2][4] = {
    {[LB_S] = {4, 48}, [LB_D] = {8, 64}, [LB_C] = {16, 64}, [LB_Z] = {64, 16}},
    {[LB_S] = {64, 4}, [LB_D] = {48, 8}, [LB_C] = {8, 8}, [LB_Z] = {8, 16}},
};

static int64_t diagonals_in(const lb_operand *a)
{
    return lb_count_diagonals(lb_diagonals_of(a, true));
}

static int64_t band_bytes(const lb_operand *a)
{
    return diagonals_in(a) * lb_size_of(a->type);
}

static double share_of_cache(const lb_gpu *gpu, const lb_operand *a)
{
    return lb_count_elements(a) * (double)lb_size_of(a->type) / (double)gpu->traits->l2_cache;
}

static bool suits_bandvec(const lb_operand *a, int64_t outputs)
{
    int64_t bytes = band_bytes(a);
    if (a->storage != LB_BAND || bytes >= MEDIUM_BAND)
        return false;
    if (a->structure == LB_GENERAL)
        return outputs >= LONG_GENERAL_BAND && lb_min(a->rows, a->cols) >= diagonals_in(a);
    int per_byte =
        a->structure == LB_TRIANGULAR ? TRIANGULAR_OUTPUTS_PER_BYTE : SYMMETRIC_OUTPUTS_PER_BYTE;
    return bytes < NARROW_BAND ? outputs > FEW_OUTPUTS : outputs >= per_byte * bytes;
}

/* Tiles take a second launch, but read a symmetric matrix once and copy no result. */
static bool suits_tiles(const lb_gpu *gpu, const lb_operand *a, int64_t outputs)
{
    switch (a->structure) {
    case LB_GENERAL: return false;
    case LB_TRIANGULAR: return outputs > FEW_OUTPUTS;
    default: return share_of_cache(gpu, a) > SYMMETRIC_SHARE && band_bytes(a) > CACHED_BAND;
    }
}

static lb_route *product_route(const lb_gpu *gpu, const lb_call *call)
{
    const lb_operand *a = &call->operand[0];
    int64_t outputs = lb_output(call)->cols;
    int64_t terms = lb_min(call->operand[1].cols, diagonals_in(a));
    if (a->storage == LB_BAND && outputs - lb_outputs_reached(a) > MOST_UNREACHED &&
        outputs > FEW_ELEMENTS / terms)
        return lb_route_trimmed;
    if (suits_bandvec(a, outputs))
        return lb_route_bandvec;
    return suits_tiles(gpu, a, outputs) ? lb_route_matvec : lb_route_gather;
}

static lb_choice choose_gemv(const lb_gpu *gpu, const lb_call *call)
{
    const lb_operand *a = &call->operand[0];
    bool transposed = a->op != 'N';
    int64_t outputs = lb_output(call)->cols;
    int64_t terms = call->operand[1].cols;
    bool is_tall = terms <= (transposed ? TALL_COLUMN_TERMS : TALL_ROW_TERMS) &&
                   outputs >= lb_max(TALL_OUTPUTS, TALL_OUTPUTS_PER_TERM * terms);
    const gemv_limit *most = &gemv_limits[transposed][a->type];
    double share = share_of_cache(gpu, a);
    bool wins = share <= (a->type == LB_S ? SGEMV_SHARE : GEMV_SHARE) || a->rows <= most->rows ||
                a->cols <= (share > 1 ? most->cols : lb_min(most->cols, FILLING_COLS));
    return (lb_choice){is_tall ? lb_route_tall : lb_route_gather, wins ? LB_FASTER : LB_SLOWER};
}

static lb_route *update_route(const lb_operand *a)
{
    bool is_flat =
        a->structure == LB_GENERAL && a->rows <= FLAT_UPDATE_ROWS_PER_BYTE * lb_size_of(a->type);
    return is_flat ? lb_route_flat_outer : lb_route_outer;
}

static lb_choice choose_for_speed(const lb_gpu *gpu, const lb_call *call)
{
    const lb_operand *output = lb_output(call);
    switch (call->routine->id) {
    case LB_GEMV: return choose_gemv(gpu, call);
    case LB_TRSV:
    case LB_TPSV:
    case LB_TBSV: return (lb_choice){lb_route_substitute, LB_FASTER};
    default:
        return (lb_choice){output->storage == LB_VECTOR ? product_route(gpu, call)
                                                        : update_route(output),
                           LB_FASTER};
    }
}

lb_choice lb_choose_level2(const lb_gpu *gpu, const lb_call *call)
{
    lb_choice choice = choose_for_speed(gpu, call);
    /* Some of cuBLAS's kernels work out offsets in 32 bits, even behind its 64-bit interface. */
    if (lb_spans_past_32_bits(call) || lb_has_vast_stride(call))
        choice.merit = LB_NEEDED;
    return choice;
}
