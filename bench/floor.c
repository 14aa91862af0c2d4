#include "bench.h"
#include "core/extent.h"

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

double call_bytes(const lb_call *call)
{
    double bytes = 0;
    for (int i = 0; i < call->routine->operands; i++) {
        const lb_operand_spec *spec = &call->routine->operand[i];
        bool cancelled = spec->times != LB_NO_SCALAR && lb_is(&call->scalar[spec->times], 0);
        int passes = ((spec->intent & LB_IN) && !cancelled) + (spec->intent != LB_IN);
        bytes +=
            passes * stored_elements(&call->operand[i]) * (double)lb_size_of(call->operand[i].type);
    }
    return bytes;
}

/* Of level 3. The other levels move more bytes than they have arithmetic for. */
double call_flops(const lb_call *call)
{
    const lb_operand *a = &call->operand[0];
    double depth = call->side ? (double)a->rows : (double)call->k;
    if (call->routine->level < 3)
        return 0;
    return catalog_of(call)->products * stored_elements(lb_output(call)) * depth *
           (lb_is_complex(call->type) ? 8 : 2) / (a->structure == LB_TRIANGULAR ? 2 : 1);
}

/* Work over time for one problem. These set the floor, so they have none of their own. */
static double rate(const bench *b, lb_routine_id id, lb_type type, int64_t size,
                   double (*work)(const lb_call *))
{
    problem open = problem_of(id, type);
    open.call.m = open.call.n = open.call.k = size;
    problem p = problem_variant(&open, 0);
    problem_shape(&p);
    bench quiet = {b->lease, b->base, .ours_only = true, .unchecked = true, .rounds = 3};
    return work(&p.call) / measure(&quiet, &p).ours;
}

static double one(const lb_call *call)
{
    (void)call;
    return 1;
}

double floor_seconds(const bench *b, const lb_call *call)
{
    static double calls_a_second;
    static double bytes_a_second;
    static double flops_a_second[LB_PRECISIONS];
    static bool measuring;
    if (measuring)
        return 0;
    measuring = true;
    bool on_gpu = lblas_device(b->lease) >= 0;
    double flops = call_flops(call);
    if (bytes_a_second == 0) {
        bytes_a_second = rate(b, LB_COPY, LB_Z, on_gpu ? 1 << 26 : 1 << 23, call_bytes);
        calls_a_second = rate(b, LB_COPY, LB_Z, 1, one);
    }
    if (flops > 0 && flops_a_second[call->type] == 0)
        flops_a_second[call->type] = rate(b, LB_GEMM, call->type, on_gpu ? 4096 : 768, call_flops);
    measuring = false;
    double moving = fmax(1 / calls_a_second, call_bytes(call) / bytes_a_second);
    return flops > 0 ? fmax(moving, flops / flops_a_second[call->type]) : moving;
}
