/* One BLAS call with its precision erased: what checks, guards, back ends and routes work on. */
#ifndef LB_CALL_H
#define LB_CALL_H

#include <leaseblas/types.h>

#include "core/fusion.h"
#include "core/operand.h"
#include "routine_ids.h"

enum { LB_NO_SCALAR = -1 };

typedef enum { LB_IN = 1, LB_OUT = 2, LB_INOUT = LB_IN | LB_OUT } lb_intent;

/* The type of an argument, given the call's precision. */
typedef enum { LB_OF_DATA, LB_OF_REAL, LB_OF_INDEX } lb_domain;

typedef enum { LB_INC_NONZERO, LB_INC_POSITIVE, LB_INC_ANY, LB_INC_ZERO_WITH_INPUT } lb_inc_rule;

/* How the results of two parts of a vector give the result of the whole. */
typedef enum { LB_COMBINE_NONE, LB_COMBINE_SUM, LB_COMBINE_HYPOT } lb_combine;

typedef struct {
    const char *name;
    lb_domain domain;
} lb_scalar_spec;

typedef struct {
    const char *name, *ld_name;
    lb_intent intent;
    lb_domain domain;
    lb_inc_rule inc;
    int times;       /* the scalar that multiplies it and, when 0, keeps it from being read */
    unsigned may_be; /* a bit for each earlier operand that this one may be, whole */
} lb_operand_spec;

typedef struct lb_call lb_call;

/* A routine's entry in the spec. Scalars and operands stand in the order of its arguments. */
typedef struct {
    lb_routine_id id;
    const char *name;
    int level;
    const char *arguments;               /* their names, in order */
    const char *entry[2][LB_PRECISIONS]; /* C names, plain and _dev; NULL where there is none */
    int scalars, operands;
    lb_scalar_spec scalar[LB_MAX_SCALARS];
    lb_operand_spec operand[LB_MAX_OPERANDS];
    lb_combine combine;
    lb_fusion fusion;
    int products;         /* of matrices, and solves, in its formula */
    bool idle_when_empty; /* an empty input leaves the output alone, rather than scaled */
    /* Checks options, sizes and strides, and gives each operand its shape. */
    lblas_status (*check)(lb_call *call);
} lb_routine;

/* Whoever makes a call sets the options and sizes that its routine has, each scalar, and each
 * operand's data and ld. The routine's check works out the rest. */
struct lb_call {
    const lb_routine *routine;
    lb_type type;
    bool dev; /* the _dev twin: cells are in the lease's memory */
    char side, uplo, trans, transa, transb, diag;
    int64_t m, n, k, kl, ku;
    lb_scalar scalar[LB_MAX_SCALARS];
    lb_operand operand[LB_MAX_OPERANDS];
};

/* By id. */
extern const lb_routine *const lb_routines;

static inline lb_type lb_type_in(lb_domain domain, lb_type type)
{
    return domain == LB_OF_DATA ? type : domain == LB_OF_REAL ? lb_real_type(type) : LB_INDEX;
}

static inline const char *lb_call_name(const lb_call *call)
{
    return call->routine->entry[call->dev][call->type];
}

/* The last operand, which is the only output of most routines. */
static inline const lb_operand *lb_output(const lb_call *call)
{
    return &call->operand[call->routine->operands - 1];
}

static inline bool lb_is_empty(const lb_operand *operand)
{
    return operand->rows == 0 || operand->cols == 0;
}

/* Whether the host knows that operand i is multiplied by 0. */
static inline bool lb_is_cancelled(const lb_call *call, int i)
{
    int times = call->routine->operand[i].times;
    return times != LB_NO_SCALAR && lb_is(&call->scalar[times], 0);
}

/* Whether the call touches operand i at all. One that it does not touch may be NULL. */
static inline bool lb_is_referenced(const lb_call *call, int i)
{
    return !lb_is_empty(&call->operand[i]) &&
           (call->routine->operand[i].intent != LB_IN || !lb_is_cancelled(call, i));
}

/* Whether operand i is an input that is also an earlier output, whose new values it then has. */
static inline bool lb_follows(const lb_call *call, int i)
{
    const lb_operand_spec *spec = &call->routine->operand[i];
    return spec->intent == LB_IN && spec->may_be && call->operand[i].data &&
           call->operand[i].data == call->operand[__builtin_ctz(spec->may_be)].data;
}

/* Whether the call needs the values that operand i has at the start, as far as the host knows. */
static inline bool lb_is_read(const lb_call *call, int i)
{
    return (call->routine->operand[i].intent & LB_IN) && !lb_is_cancelled(call, i) &&
           !lb_follows(call, i);
}

static inline bool lb_is_on_host(const lb_call *call, int i)
{
    return call->operand[i].storage == LB_CELLS && !call->dev;
}

/* Whether the call turns vectors into one result. */
static inline bool lb_is_reduction(const lb_call *call)
{
    int last = call->routine->operands - 1;
    return call->operand[0].storage == LB_VECTOR && call->operand[last].storage == LB_CELLS &&
           call->routine->operand[last].intent == LB_OUT;
}

#endif
