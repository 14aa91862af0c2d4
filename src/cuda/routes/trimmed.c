/* gbmv whose band ends long before y does. */
#include "core/extent.h"
#include "cuda/routes/elements.h"
#include "cuda/routes/matvec.h"

lblas_status lb_route_trimmed(lb_gpu *gpu, const lb_call *call)
{
    const lb_operand *a = &call->operand[0];
    const lb_operand *y = lb_output(call);
    int64_t reached = lb_outputs_reached(a);
    lb_operand rest = lb_stretch_of(y, reached, y->cols - reached);
    if (!lb_is(&call->scalar[1], 1))
        LB_TRY(lb_gpu_scale(gpu, &rest, &call->scalar[1]));
    lb_call trimmed = *call;
    *(a->op == 'N' ? &trimmed.m : &trimmed.n) = reached;
    trimmed.operand[call->routine->operands - 1] = lb_stretch_of(y, 0, reached);
    LB_TRY(trimmed.routine->check(&trimmed));
    return lb_dispatch(gpu, &trimmed);
}
