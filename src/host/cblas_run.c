/* Fitting a call to CBLAS: its 32-bit integers, and the routines that it does in place. */
#include <limits.h>
#include <math.h>

#include "core/extent.h"
#include "core/failure.h"
#include "host/cblas.h"

/* Implementations multiply an index by an increment, and by 2 for complex data, in 32 bits. */
static const int64_t longest_span = INT_MAX / 2;

static void call_cblas(const lb_call *call)
{
    lb_number scalar[LB_MAX_SCALARS];
    for (int i = 0; i < call->routine->scalars; i++)
        scalar[i] = lb_number_of(call->scalar[i].type, lb_factor(&call->scalar[i]));
    lb_cblas_bindings[call->routine->id][call->type].call(call, scalar);
}

/* The first operand that CBLAS cannot index, or -1. */
static int first_too_large(const lb_call *call)
{
    for (int i = 0; i < call->routine->operands; i++) {
        const lb_operand *a = &call->operand[i];
        bool has_columns = a->storage == LB_FULL || a->storage == LB_BAND;
        if (lb_max(a->rows, a->cols) > INT_MAX ||
            (has_columns ? a->ld > INT_MAX : lb_span(a) > longest_span))
            return i;
    }
    return -1;
}

lb_call lb_piece_of(const lb_call *call, int64_t first, int64_t length)
{
    lb_call piece = *call;
    piece.n = length;
    for (int i = 0; i < call->routine->operands; i++)
        if (call->operand[i].storage == LB_VECTOR)
            piece.operand[i] = lb_stretch_of(&call->operand[i], first, length);
    return piece;
}

double _Complex lb_combined(double _Complex total, const lb_call *piece)
{
    double _Complex more = lb_load(lb_output(piece)->type, lb_output(piece)->data);
    /* hypot would let an infinity hide a NaN. */
    bool adds = piece->routine->combine == LB_COMBINE_SUM || isnan(creal(total) + creal(more));
    return adds ? total + more : hypot(creal(total), creal(more));
}

/* Debian 12's OpenBLAS loads the element after the last of a strided complex dot product. That can
 * be outside the array, so the last element becomes a piece of its own. */
static bool reads_ahead(const lb_call *call)
{
    return call->routine->combine && lb_is_complex(lb_output(call)->type) &&
           (call->operand[0].ld != 1 || call->operand[1].ld != 1);
}

static void run_in_pieces(const lb_call *call)
{
    int64_t widest = 1;
    for (int i = 0; i < call->routine->operands; i++)
        widest = lb_max(widest, lb_abs(call->operand[i].ld));
    int64_t length = lb_max(1, longest_span / widest);
    lb_combine combine = call->routine->combine;
    const lb_operand *result = lb_output(call);
    double _Complex total = 0;
    int64_t end = call->n - reads_ahead(call);
    for (int64_t first = 0; first < call->n;) {
        lb_call piece = lb_piece_of(call, first, lb_max(1, lb_min(length, end - first)));
        first += piece.n;
        call_cblas(&piece);
        if (combine != LB_COMBINE_NONE)
            total = lb_combined(total, &piece);
    }
    if (combine != LB_COMBINE_NONE)
        lb_store(result->type, result->data, total);
}

static void copy_block(const lb_operand *to, const lb_operand *from)
{
    int64_t size = lb_size_of(to->type);
    for (int64_t j = 0; j < to->cols && to->data != from->data; j++)
        memcpy((char *)to->data + j * to->ld * size, (const char *)from->data + j * from->ld * size,
               (size_t)(to->rows * size));
}

lblas_status lb_cblas_run(const lb_call *call)
{
    const lb_routine *routine = call->routine;
    int large = first_too_large(call);
    if (large < 0 && !reads_ahead(call)) {
        int in_place = lb_cblas_bindings[routine->id][call->type].in_place;
        if (in_place != LB_NOT_IN_PLACE)
            copy_block(lb_output(call), &call->operand[in_place]);
        call_cblas(call);
    } else if (routine->level == 1 && (routine->combine || !lb_is_reduction(call))) {
        run_in_pieces(call);
    } else {
        const char *name = routine->operand[large].name;
        lb_describe(name, "%s is too large for the 32-bit integers of the host's CBLAS", name);
        return LBLAS_NOT_SUPPORTED;
    }
    return LBLAS_OK;
}
