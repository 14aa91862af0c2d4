#ifndef LB_CUDA_ROUTES_REDUCE_H
#define LB_CUDA_ROUTES_REDUCE_H

#include "cuda/kernels/reduce.h"
#include "cuda/routes/route.h"

/* dot, dotu, dotc, nrm2, asum, iamax and iamin. */
lb_route lb_route_reduce;

/* For a kernel built on reduce.cuh that goes through so many vectors: its blocks, and the
 * parameters that concern the result. After the launch, collect waits for one that is the host's.
 */
unsigned lb_reduce_prepare(lb_gpu *gpu, const lb_call *call, int vectors, lb_reduce_params *params);
lblas_status lb_reduce_collect(lb_gpu *gpu, const lb_call *call);

#endif
