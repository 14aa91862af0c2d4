/* The fused routines. They go in pieces that stay in the cache between their steps and their sum,
 * which is CBLAS's. */
#include "core/failure.h"
#include "host/cblas.h"
#include "host/loops.h"

enum { PIECE_BYTES = 8192, PACK_BYTES = 32 }; /* of each vector */

/* Where a vector's elements come from and go to. One that is not read counts as zeros. */
typedef struct {
    const void *from;
    void *to;
    int64_t from_inc, to_inc;
} stream;

typedef struct {
    stream vector[LB_MAX_OPERANDS];
    int64_t length;
    unsigned follows;
    bool contiguous;
} piece_of_work;

typedef void steps(const lb_call *call, piece_of_work work);

#define FOLLOW(input, output) at[input] = work.follows >> (input)&1 ? at[output] : at[input]

/* NOLINTBEGIN(bugprone-macro-parentheses): k is a name to declare, and T a type */
#define UNROLLED(k, count) _Pragma("GCC unroll 8") for (int k = 0; k < (int)(count); k++)

/* Goes on from element i, `width` at a time. All are loaded before any is stored, so that the
 * compiler can use vector instructions without knowing that the arrays are apart. */
#define SWEEP(T, vectors, writes, width, ...)                                                      \
    for (; i + (int)(width) <= work.length; i += (width)) {                                        \
        T held[width][vectors];                                                                    \
        UNROLLED (k, vectors)                                                                      \
            UNROLLED (e, width)                                                                    \
                held[e][k] = ((const T *)work.vector[k].from)[i * work.vector[k].from_inc + e];    \
        UNROLLED (e, width) {                                                                      \
            T *at = held[e];                                                                       \
            __VA_ARGS__                                                                            \
        }                                                                                          \
        UNROLLED (k, vectors)                                                                      \
            if ((writes) >> k & 1)                                                                 \
                UNROLLED (e, width)                                                                \
                    ((T *)work.vector[k].to)[i * work.vector[k].to_inc + e] = held[e][k];          \
    }

#define STEPS(name, T, vectors, writes, ...)                                                       \
    static void name(const lb_call *call, piece_of_work work)                                      \
    {                                                                                              \
        T scalar[LB_MAX_SCALARS];                                                                  \
        UNROLLED (k, LB_MAX_SCALARS)                                                               \
            scalar[k] = (T)lb_factor(&call->scalar[k]);                                            \
        (void)scalar;                                                                              \
        int64_t i = 0;                                                                             \
        if (work.contiguous)                                                                       \
            SWEEP(T, vectors, writes, PACK_BYTES / sizeof(T), __VA_ARGS__)                         \
        SWEEP(T, vectors, writes, 1, __VA_ARGS__)                                                  \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#define FUSED(name, id, vectors, writes, sum, left, right, divides, ...)                           \
    STEPS(name##_s, float, vectors, writes, __VA_ARGS__)                                           \
    STEPS(name##_d, double, vectors, writes, __VA_ARGS__)                                          \
    STEPS(name##_c, float _Complex, vectors, writes, __VA_ARGS__)                                  \
    STEPS(name##_z, double _Complex, vectors, writes, __VA_ARGS__)
#include "fused_steps.h"
#undef FUSED

static steps *const steps_of[LB_ROUTINES][LB_PRECISIONS] = {
#define FUSED(name, id, ...) [id] = {name##_s, name##_d, name##_c, name##_z},
#include "fused_steps.h"
};

static void take_steps(const lb_call *call, int vectors, int64_t first, int64_t length)
{
    static const lb_number zeros[PACK_BYTES / sizeof(lb_number)];
    piece_of_work work = {.length = length, .contiguous = true};
    for (int i = 0; i < vectors; i++) {
        const lb_operand *x = &call->operand[i];
        char *start = NULL;
        if (lb_is_referenced(call, i)) {
            start = (char *)x->data + lb_column(x, first) * lb_size_of(x->type);
            work.contiguous &= x->ld == 1;
        }
        work.vector[i] = lb_is_read(call, i) ? (stream){start, start, x->ld, x->ld}
                                             : (stream){zeros, start, 0, x->ld};
        work.follows |= (unsigned)lb_follows(call, i) << i;
    }
    steps_of[call->routine->id][call->type](call, work);
}

/* The plain reduction that gives a fused call's result, once its steps are done. */
static lb_call sum_of(const lb_call *call)
{
    const lb_fusion *fusion = &call->routine->fusion;
    lb_routine_id id = fusion->sum == LB_SUM_NRM2   ? LB_NRM2
                       : !lb_is_complex(call->type) ? LB_DOT
                       : fusion->sum == LB_SUM_DOTC ? LB_DOTC
                                                    : LB_DOTU;
    lb_call sum = {.routine = &lb_routines[id],
                   .type = call->type,
                   .n = call->n,
                   .operand = {call->operand[fusion->left], call->operand[fusion->right]}};
    sum.operand[sum.routine->operands - 1] = *lb_output(call);
    return sum;
}

static void divide(const lb_operand *x, double divisor)
{
    int parts = lb_is_complex(x->type) ? 2 : 1;
    for (int64_t i = 0; i < x->cols; i++) {
        for (int64_t at = i * lb_abs(x->ld) * parts, end = at + parts; at < end; at++) {
            if (lb_real_type(x->type) == LB_S)
                ((float *)x->data)[at] /= (float)divisor;
            else
                ((double *)x->data)[at] /= divisor;
        }
    }
}

lblas_status lb_host_fused(const lb_call *call)
{
    const lb_fusion *fusion = &call->routine->fusion;
    if (fusion->sum == LB_SUM_NONE) {
        take_steps(call, call->routine->operands, 0, call->n);
        return LBLAS_OK;
    }
    lb_call sum = sum_of(call);
    int64_t most = PIECE_BYTES / lb_size_of(call->type);
    double _Complex total = 0;
    for (int64_t first = 0; first < call->n; first += most) {
        lb_call piece = lb_piece_of(&sum, first, lb_min(most, call->n - first));
        take_steps(call, call->routine->operands - 1, first, piece.n);
        if (fusion->sum == LB_SUM_NRM2) /* OpenBLAS gives 0 for a backward one */
            piece.operand[0].ld = lb_abs(piece.operand[0].ld);
        LB_TRY(lb_cblas_run(&piece));
        total = lb_combined(total, &piece);
    }
    lb_store(lb_output(call)->type, lb_output(call)->data, total);
    if (fusion->divides && total != 0)
        divide(&call->operand[fusion->left], creal(total));
    return LBLAS_OK;
}
