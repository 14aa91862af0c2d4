/* Routes for a general matrix in full storage with up to LB_FLAT_THREADS rows. */
#ifndef LB_CUDA_ROUTES_FLAT_H
#define LB_CUDA_ROUTES_FLAT_H

#include "cuda/routes/route.h"

/* gemv without transposition. */
lb_route lb_route_flat_matvec;

/* ger, geru and gerc. */
lb_route lb_route_flat_outer;

#endif
