#include "core/cost.h"

#include <math.h>

static double stored_elements(const lb_operand *a)
{
    double rows = (double)a->rows;
    double cols = (double)a->cols;
    if (a->storage == LB_BAND)
        return fmin(cols, rows + (double)a->ku) * fmin(rows, (double)(a->kl + a->ku + 1));
    if (a->storage == LB_VECTOR && a->ld == 0)
        return 1;
    return a->structure == LB_GENERAL ? rows * cols : rows * (rows + 1) / 2;
}

double lb_call_bytes(const lb_call *call)
{
    double bytes = 0;
    for (int i = 0; i < call->routine->operands; i++) {
        int passes = lb_is_read(call, i) + (call->routine->operand[i].intent != LB_IN);
        bytes +=
            passes * stored_elements(&call->operand[i]) * (double)lb_size_of(call->operand[i].type);
    }
    return bytes;
}

double lb_call_flops(const lb_call *call)
{
    const lb_operand *a = &call->operand[0];
    double depth = call->side ? (double)a->rows : (double)call->k;
    if (call->routine->level < 3)
        return 0;
    return call->routine->products * stored_elements(lb_output(call)) * depth *
           (lb_is_complex(call->type) ? 8 : 2) / (a->structure == LB_TRIANGULAR ? 2 : 1);
}
