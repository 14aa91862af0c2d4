/* The argument rules that the generated checks are made of. They are inline so that each routine's
 * shim folds to straight code; only refusals are calls. */
#ifndef LB_RULES_H
#define LB_RULES_H

#include "core/call.h"
#include "core/failure.h"

/* A size, and its name for messages. */
typedef struct {
    int64_t value;
    const char *name;
} lb_dim;

#define LB_DIM(size) ((lb_dim){call->size, #size})

typedef struct {
    lb_storage storage;
    lb_structure structure;
    lb_dim rows, cols, kl, ku;
    char op;       /* 0 for none */
    bool after_op; /* rows and cols are those of op(A) */
} lb_shape;

#define LB_REFUSAL __attribute__((cold)) void

LB_REFUSAL lb_describe_option(const char *name, char option, const char *letters);

/* `name` is below a least value, which is a number, max(1, size), or size [+ other] + 1. */
LB_REFUSAL lb_describe_least(const char *name, int64_t value, int least);
LB_REFUSAL lb_describe_ld(const char *name, int64_t ld, lb_dim rows);
LB_REFUSAL lb_describe_band_ld(const char *name, int64_t ld, lb_dim size, lb_dim other);

/* Turns *option to upper case, if it is one of up to three letters. */
static inline lblas_status lb_check_option(const char *name, char *option, const char *letters)
{
    char upper = (char)(*option & ~('a' - 'A'));
    if (upper &&
        (upper == letters[0] || upper == letters[1] || (letters[1] && upper == letters[2]))) {
        *option = upper;
        return LBLAS_OK;
    }
    lb_describe_option(name, *option, letters);
    return LBLAS_INVALID_ARGUMENT;
}

/* The same for a transposition. On real data C is always allowed, and becomes T. */
static inline lblas_status lb_check_op(const lb_call *call, const char *name, char *op,
                                       const char *letters)
{
    if (lb_is_complex(call->type))
        return lb_check_option(name, op, letters);
    LB_TRY(lb_check_option(name, op, "NTC"));
    if (*op == 'C')
        *op = 'T';
    return LBLAS_OK;
}

static inline lblas_status lb_check_size(lb_dim size)
{
    if (size.value >= 0)
        return LBLAS_OK;
    lb_describe_least(size.name, size.value, 0);
    return LBLAS_INVALID_ARGUMENT;
}

static inline lblas_status lb_check_ld(const char *name, int64_t ld, lb_dim rows)
{
    if (ld >= lb_max(1, rows.value))
        return LBLAS_OK;
    lb_describe_ld(name, ld, rows);
    return LBLAS_INVALID_ARGUMENT;
}

static inline lb_operand *lb_shape_dense(lb_call *call, int i, lb_storage storage, int64_t rows,
                                         int64_t cols)
{
    lb_operand *a = &call->operand[i];
    a->type = lb_type_in(call->routine->operand[i].domain, call->type);
    a->storage = storage;
    a->structure = LB_GENERAL;
    a->rows = a->kl = rows;
    a->cols = a->ku = cols;
    a->op = 'N';
    a->uplo = 0;
    a->unit = false;
    return a;
}

/* Each of these gives operand i its shape, even when it refuses the stride. */

static inline void lb_shape_cells(lb_call *call, int i, int count)
{
    lb_shape_dense(call, i, LB_CELLS, 1, count)->ld = 1;
}

static inline lblas_status lb_check_vector(lb_call *call, int i, lb_dim length)
{
    const lb_operand_spec *spec = &call->routine->operand[i];
    int64_t inc = lb_shape_dense(call, i, LB_VECTOR, 1, length.value)->ld;
    if (inc > 0 || spec->inc == LB_INC_ANY)
        return LBLAS_OK;
    if (spec->inc == LB_INC_POSITIVE) {
        lb_describe_least(spec->ld_name, inc, 1);
        return LBLAS_INVALID_ARGUMENT;
    }
    if (inc < 0 || (spec->inc == LB_INC_ZERO_WITH_INPUT && call->operand[0].ld == 0))
        return LBLAS_OK;
    return LB_REFUSE(spec->ld_name, "%s = 0, but must not be", spec->ld_name);
}

static inline lblas_status lb_check_matrix(lb_call *call, int i, const lb_shape *shape)
{
    bool swapped = shape->after_op && shape->op != 'N';
    lb_dim rows = swapped ? shape->cols : shape->rows;
    lb_dim cols = swapped ? shape->rows : shape->cols;
    lb_operand *a = lb_shape_dense(call, i, shape->storage, rows.value, cols.value);
    if (shape->op)
        a->op = shape->op;
    if (shape->storage == LB_BAND) {
        a->kl = shape->kl.value;
        a->ku = shape->ku.value;
    }
    if (shape->structure != LB_GENERAL) {
        a->structure = shape->structure;
        a->uplo = call->uplo;
        a->unit = shape->structure == LB_TRIANGULAR && call->diag == 'U';
        a->kl = a->uplo == 'U' ? 0 : a->kl;
        a->ku = a->uplo == 'U' ? a->ku : 0;
    }

    const char *name = call->routine->operand[i].ld_name;
    if (shape->storage == LB_FULL)
        return lb_check_ld(name, a->ld, rows);
    if (shape->storage == LB_PACKED ||
        (a->ld > 0 && (uint64_t)a->ld > (uint64_t)a->kl + (uint64_t)a->ku))
        return LBLAS_OK;
    lb_describe_band_ld(name, a->ld, shape->kl,
                        shape->structure == LB_GENERAL ? shape->ku : (lb_dim){0, NULL});
    return LBLAS_INVALID_ARGUMENT;
}

#endif
