#ifndef LB_CUDA_ROUTES_VECTOR_H
#define LB_CUDA_ROUTES_VECTOR_H

#include "cuda/routes/route.h"

/* axpy, scal, copy, swap, rot and rotm, with the real-scalar twins. */
lb_route lb_route_vector;

#endif
