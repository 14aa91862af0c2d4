#ifndef LB_CUDA_ROUTES_SUBSTITUTE_H
#define LB_CUDA_ROUTES_SUBSTITUTE_H

#include "cuda/routes/route.h"

/* trsv, tpsv and tbsv. */
lb_route lb_route_substitute;

#endif
