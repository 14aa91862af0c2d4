#ifndef LB_CUDA_ROUTES_FUSED_H
#define LB_CUDA_ROUTES_FUSED_H

#include "cuda/routes/route.h"

/* Any fused routine, in one launch. Its scalars may be 0, and vectors that they cancel NULL. */
lb_route lb_route_fused;

#endif
