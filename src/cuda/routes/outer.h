#ifndef LB_CUDA_ROUTES_OUTER_H
#define LB_CUDA_ROUTES_OUTER_H

#include "cuda/routes/route.h"

/* Updates of rank 1 and 2: ger, geru, gerc, syr, her, syr2 and her2, and their packed kin. */
lb_route lb_route_outer;

#endif
