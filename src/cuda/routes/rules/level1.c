/* Who serves a level-1 call. */
#include "cuda/routes/elements.h"
#include "cuda/routes/fused.h"
#include "cuda/routes/reduce.h"
#include "cuda/routes/vector.h"

lb_choice lb_choose_level1(const lb_gpu *gpu, const lb_call *call)
{
    (void)gpu;
    if (call->routine->fusion.is_fused)
        return (lb_choice){lb_route_fused, LB_NEEDED};
    switch (call->routine->id) {
    /* One launch and no copy back, where cuBLAS takes two or three. */
    case LB_DOT:
    case LB_DOTU:
    case LB_DOTC:
    case LB_NRM2:
    case LB_ASUM:
    case LB_IAMAX:
    case LB_IAMIN: return (lb_choice){lb_route_reduce, LB_FASTER};
    /* Wide loads in every precision, a cheaper launch, and none for a quotient. */
    case LB_AXPY:
    case LB_SCAL:
    case LB_RSCAL:
    case LB_COPY:
    case LB_SWAP:
    case LB_ROT:
    case LB_ROTM:
    case LB_RROT: return (lb_choice){lb_route_vector, LB_FASTER};
    case LB_ROTG:
    case LB_ROTMG: return (lb_choice){lb_route_givens, LB_NEEDED};
    default: return (lb_choice){0};
    }
}
