#include "cuda/routes/repack.h"

#include "core/extent.h"
#include "core/number.h"
#include "cuda/routes/elements.h"

/* Columns that one of cuBLAS's tiles can span, and rows of a copy. */
static const int64_t tile_cols = 256, piece_rows = 1 << 16;

static bool is_vast(const lb_call *call, int i)
{
    const lb_operand *a = &call->operand[i];
    int64_t stride = lb_abs(a->ld);
    if (stride <= piece_rows || !lb_is_referenced(call, i) || (a->cols == 1 && stride == a->rows))
        return false;
    /* gemm steps from column to column in 64 bits. */
    int64_t steps = call->routine->id == LB_GEMM ? 1 : lb_max(1, lb_min(a->cols, tile_cols) - 1);
    return stride > INT32_MAX / (steps * lb_size_of(a->type));
}

static int first_vast(const lb_call *call)
{
    int i = 0;
    while (i < call->routine->operands && !is_vast(call, i))
        i++;
    return i;
}

bool lb_spans_past_32_bits(const lb_call *call)
{
    for (int i = 0; i < call->routine->operands; i++)
        if (lb_span(&call->operand[i]) > INT32_MAX)
            return true;
    return false;
}

bool lb_has_vast_stride(const lb_call *call)
{
    lb_routine_id id = call->routine->id; /* these two count in 64 bits throughout */
    return id != LB_GEAM && id != LB_DGMM && first_vast(call) < call->routine->operands;
}

static int64_t *size_at(lb_call *call, int which)
{
    return which == 0 ? &call->m : which == 1 ? &call->n : &call->k;
}

/* The call for a part of one size. It is sound if no symmetric or triangular operand is cut. */
static bool cut(const lb_call *call, int which, int64_t first, lb_call *piece)
{
    *piece = *call;
    *size_at(piece, which) = lb_min(piece_rows, *size_at(piece, which) - first);
    call->routine->check(piece);
    for (int i = 0; i < call->routine->operands; i++) {
        const lb_operand *whole = &call->operand[i];
        lb_operand *part = &piece->operand[i];
        int64_t offset = 0;
        if (part->rows != whole->rows)
            offset = first;
        else if (part->cols != whole->cols)
            offset = first * whole->ld;
        if (part->rows != whole->rows && part->structure != LB_GENERAL)
            return false;
        part->data = (char *)part->data + offset * lb_size_of(part->type);
    }
    /* Parts of k add up in the output. */
    if (which == 2 && first > 0)
        piece->scalar[1] = lb_constant(piece->scalar[1].type, 1);
    return true;
}

static lblas_status run_on_copy(lb_gpu *gpu, const lb_call *call, int i)
{
    lb_intent intent = call->routine->operand[i].intent;
    const lb_operand *original = &call->operand[i];
    lb_call compact = *call;
    lb_operand *copy = &compact.operand[i];
    copy->ld = copy->rows;
    if (copy->cols == 1)
        return lb_vendor(gpu, &compact);
    LB_TRY(lb_temporary_alloc(gpu, (size_t)lb_span_bytes(copy), &copy->data));
    lblas_status status = intent & LB_IN ? lb_gpu_copy(gpu, copy, original) : LBLAS_OK;
    if (status == LBLAS_OK)
        status = lb_vendor(gpu, &compact);
    if (status == LBLAS_OK && intent & LB_OUT)
        status = lb_gpu_copy(gpu, original, copy);
    lb_temporary_free(gpu, copy->data);
    return status;
}

/* Deals with the first vast operand. lb_vendor comes back here for the next. */
lblas_status lb_route_repacked(lb_gpu *gpu, const lb_call *call)
{
    int i = first_vast(call);
    int64_t rows = call->operand[i].rows;
    lb_call piece;
    for (int which = 0; which < 3 && rows > piece_rows && call->operand[i].cols > 1; which++) {
        if (!cut(call, which, 0, &piece) || piece.operand[i].rows == rows)
            continue;
        for (int64_t first = 0; first < rows; first += piece_rows) {
            cut(call, which, first, &piece);
            LB_TRY(lb_vendor(gpu, &piece));
        }
        return LBLAS_OK;
    }
    return run_on_copy(gpu, call, i);
}
