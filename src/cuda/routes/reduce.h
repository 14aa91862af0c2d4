#ifndef LB_CUDA_ROUTES_REDUCE_H
#define LB_CUDA_ROUTES_REDUCE_H

#include "cuda/routes/route.h"

/* dot, dotu, dotc, nrm2, asum, iamax and iamin. */
lb_route lb_route_reduce;

#endif
