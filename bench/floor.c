#include "bench.h"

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
    double flops = lb_call_flops(call);
    if (bytes_a_second == 0) {
        bytes_a_second = rate(b, LB_COPY, LB_Z, on_gpu ? 1 << 26 : 1 << 23, lb_call_bytes);
        calls_a_second = rate(b, LB_COPY, LB_Z, 1, one);
    }
    if (flops > 0 && flops_a_second[call->type] == 0)
        flops_a_second[call->type] =
            rate(b, LB_GEMM, call->type, on_gpu ? 4096 : 768, lb_call_flops);
    measuring = false;
    double moving = fmax(1 / calls_a_second, lb_call_bytes(call) / bytes_a_second);
    return flops > 0 ? fmax(moving, flops / flops_a_second[call->type]) : moving;
}
