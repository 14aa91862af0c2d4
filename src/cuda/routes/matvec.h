/* Matrix-vector products: gemv, symv, hemv and trmv, and their band and packed kin. */
#ifndef LB_CUDA_ROUTES_MATVEC_H
#define LB_CUDA_ROUTES_MATVEC_H

#include "cuda/kernels/matvec.h"
#include "cuda/routes/route.h"

enum { LB_BANDVEC_MOST_DIAGONALS = LB_BANDVEC_THREADS };

lb_matvec lb_matvec_of(const lb_call *call);

/* For any of them. */
lb_route lb_route_matvec;

/* For any of them, if a row or column has under 2^31 elements. */
lb_route lb_route_smallvec;

/* For band storage with up to LB_BANDVEC_MOST_DIAGONALS. */
lb_route lb_route_bandvec;

#endif
