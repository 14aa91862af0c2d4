#include "core/rules.h"

#include <inttypes.h>
#include <stdio.h>

static lblas_status refuse_option(const char *name, char option, const char *letters)
{
    char given[8];
    snprintf(given, sizeof given, option >= ' ' && option <= '~' ? "'%c'" : "%d", option);
    if (letters[1] && letters[2])
        return LB_REFUSE(name, "%s = %s, but must be %c, %c or %c", name, given, letters[0],
                         letters[1], letters[2]);
    return LB_REFUSE(name, "%s = %s, but must be %c%s%s", name, given, letters[0],
                     letters[1] ? " or " : "", letters + 1);
}

lblas_status lb_check_option(const char *name, char *option, const char *letters)
{
    for (const char *letter = letters; *letter; letter++) {
        if (*option == *letter || *option == *letter - 'A' + 'a') {
            *option = *letter;
            return LBLAS_OK;
        }
    }
    return refuse_option(name, *option, letters);
}

lblas_status lb_check_op(const lb_call *call, const char *name, char *op, const char *letters)
{
    if (lb_is_complex(call->type))
        return lb_check_option(name, op, letters);
    LB_TRY(lb_check_option(name, op, "NTC"));
    if (*op == 'C')
        *op = 'T';
    return LBLAS_OK;
}

lblas_status lb_check_size(lb_dim size)
{
    if (size.value >= 0)
        return LBLAS_OK;
    return LB_REFUSE(size.name, "%s = %" PRId64 ", but must be at least 0", size.name, size.value);
}

static lb_operand *shape_dense(lb_call *call, int i, lb_storage storage, int64_t rows, int64_t cols)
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

void lb_shape_cells(lb_call *call, int i, int count)
{
    shape_dense(call, i, LB_CELLS, 1, count)->ld = 1;
}

lblas_status lb_check_vector(lb_call *call, int i, lb_dim length)
{
    const lb_operand_spec *spec = &call->routine->operand[i];
    int64_t inc = shape_dense(call, i, LB_VECTOR, 1, length.value)->ld;
    if (inc > 0 || spec->inc == LB_INC_ANY)
        return LBLAS_OK;
    if (spec->inc == LB_INC_POSITIVE)
        return LB_REFUSE(spec->ld_name, "%s = %" PRId64 ", but must be at least 1", spec->ld_name,
                         inc);
    if (inc < 0 || (spec->inc == LB_INC_ZERO_WITH_INPUT && call->operand[0].ld == 0))
        return LBLAS_OK;
    return LB_REFUSE(spec->ld_name, "%s = 0, but must not be", spec->ld_name);
}

static lblas_status check_band_ld(const char *name, const lb_operand *a, const lb_shape *shape)
{
    uint64_t diagonals = (uint64_t)a->kl + (uint64_t)a->ku + 1;
    if (a->ld > 0 && (uint64_t)a->ld >= diagonals)
        return LBLAS_OK;
    bool both = a->structure == LB_GENERAL;
    return LB_REFUSE(name, "%s = %" PRId64 ", but must be at least %s%s%s + 1 = %" PRIu64, name,
                     a->ld, shape->kl.name, both ? " + " : "", both ? shape->ku.name : "",
                     diagonals);
}

lblas_status lb_check_matrix(lb_call *call, int i, const lb_shape *shape)
{
    bool swapped = shape->after_op && shape->op != 'N';
    lb_dim rows = swapped ? shape->cols : shape->rows;
    lb_dim cols = swapped ? shape->rows : shape->cols;
    lb_operand *a = shape_dense(call, i, shape->storage, rows.value, cols.value);
    if (shape->op)
        a->op = shape->op;
    if (a->storage == LB_BAND) {
        a->kl = shape->kl.value;
        a->ku = shape->ku.value;
    }
    if (shape->structure != LB_GENERAL) {
        a->structure = shape->structure;
        a->uplo = call->uplo;
        a->unit = a->structure == LB_TRIANGULAR && call->diag == 'U';
        *(a->uplo == 'U' ? &a->kl : &a->ku) = 0;
    }

    const char *name = call->routine->operand[i].ld_name;
    if (a->storage == LB_BAND)
        return check_band_ld(name, a, shape);
    if (a->storage == LB_PACKED || a->ld >= lb_max(1, a->rows))
        return LBLAS_OK;
    return LB_REFUSE(name, "%s = %" PRId64 ", but must be at least max(1, %s) = %" PRId64, name,
                     a->ld, rows.name, lb_max(1, a->rows));
}
