/* Who serves a level-2 call. docs/routes-level2.md describes the routes. */
#include "core/extent.h"
#include "cuda/routes/flat.h"
#include "cuda/routes/matvec.h"
#include "cuda/routes/outer.h"
#include "cuda/routes/repack.h"
#include "cuda/routes/substitute.h"

enum {
    /* One launch beats two while a warp can take a whole sum, and the matrix is in the cache. */
    SMALL_TERMS = 2048,
    SMALL_OUTPUTS = 2048,
    SMALL_OUTPUTS_IN_PLACE = 1200, /* one block copies them all at the end */
    SMALL_ELEMENTS = 1 << 20,      /* with more outputs than that */

    /* Shared memory beats tiles for a narrow band, and for a medium one that is long enough to give
     * each block several times its width. */
    NARROW_DIAGONALS = 40,
    MEDIUM_DIAGONALS = 144,
    LENGTH_PER_DIAGONAL = 512,
    MOST_UNREACHED = 32768, /* outputs past the end of a band, before they are worth a launch */

    /* Short columns leave most of a tile's lanes idle. */
    FLAT_ROWS = 64,
    FLAT_UPDATE_ROWS_PER_BYTE = 16, /* of an element: a tile's strip is lower for a larger one */
    SHORT_COLUMN_BYTES = 96,        /* one thread does well to sum such a column alone */
    TILE_COLUMN_BYTES = 256,
    LONG_COLUMN_BYTES = 2048 /* fills a tile from top to bottom */
};

static int64_t diagonals_in(const lb_operand *a)
{
    return lb_count_diagonals(lb_diagonals_of(a, true));
}

static int64_t column_bytes(const lb_operand *a)
{
    return a->rows * lb_size_of(a->type);
}

static bool suits_bandvec(const lb_operand *a, int64_t outputs)
{
    int64_t diagonals = diagonals_in(a);
    bool blocks_overlap = a->op == 'N' || a->structure != LB_GENERAL;
    int64_t most = blocks_overlap ? MEDIUM_DIAGONALS : LB_BANDVEC_MOST_DIAGONALS;
    return a->storage == LB_BAND && (diagonals <= NARROW_DIAGONALS ||
                                     (diagonals <= most && lb_min(a->rows, a->cols) >= diagonals &&
                                      outputs >= LENGTH_PER_DIAGONAL * diagonals));
}

static lb_route *product_route(const lb_call *call)
{
    const lb_operand *a = &call->operand[0];
    int64_t outputs = lb_output(call)->cols;
    int64_t terms = lb_min(call->operand[1].cols, diagonals_in(a));
    bool in_place = a->structure == LB_TRIANGULAR;
    if (terms <= SMALL_TERMS && outputs <= (in_place ? SMALL_OUTPUTS_IN_PLACE : SMALL_OUTPUTS))
        return lb_route_smallvec;
    if (a->storage == LB_BAND && outputs - lb_outputs_reached(a) > MOST_UNREACHED &&
        outputs > SMALL_ELEMENTS / terms)
        return lb_route_trimmed;
    if (suits_bandvec(a, outputs))
        return lb_route_bandvec;
    if (!in_place && terms <= SMALL_TERMS && outputs <= SMALL_ELEMENTS / terms)
        return lb_route_smallvec;
    if (a->storage == LB_FULL && a->op == 'N' && a->rows <= FLAT_ROWS)
        return lb_route_flat_matvec;
    if (a->op != 'N' && column_bytes(a) <= SHORT_COLUMN_BYTES)
        return lb_route_smallvec;
    return lb_route_matvec;
}

/* Once a matrix comes from memory, cuBLAS's gemv is as fast as our tiles and spares their sums. */
static lb_choice choose_gemv(const lb_gpu *gpu, const lb_call *call)
{
    const lb_operand *a = &call->operand[0];
    lb_route *route = product_route(call);
    /* Transposed, a tile takes as long over a few columns as over a whole patch. */
    int64_t cols = a->op == 'N' ? a->cols : lb_max(a->cols, LB_PATCH_COLS);
    int64_t cache_share = a->op == 'N' || column_bytes(a) >= LONG_COLUMN_BYTES ? 2 : 3;
    bool wins =
        route != lb_route_matvec || (column_bytes(a) >= TILE_COLUMN_BYTES &&
                                     cols <= gpu->traits->l2_cache / cache_share / column_bytes(a));
    return (lb_choice){route, wins ? LB_FASTER : LB_SLOWER};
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
        return (lb_choice){
            output->storage == LB_VECTOR ? product_route(call) : update_route(output), LB_FASTER};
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
