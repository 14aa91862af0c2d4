#ifndef LB_CUDA_ROUTES_FLAT_H
#define LB_CUDA_ROUTES_FLAT_H

#include "cuda/routes/route.h"

/* ger, geru and gerc with up to LB_FLAT_THREADS rows. */
lb_route lb_route_flat_outer;

#endif
