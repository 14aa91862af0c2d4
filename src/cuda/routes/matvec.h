/* Matrix-vector products: gemv, symv, hemv and trmv, and their band and packed kin. */
#ifndef LB_CUDA_ROUTES_MATVEC_H
#define LB_CUDA_ROUTES_MATVEC_H

#include "core/extent.h"
#include "cuda/kernels/matvec.h"
#include "cuda/launch.h"
#include "cuda/routes/route.h"

enum { LB_BANDVEC_MOST_DIAGONALS = LB_BANDVEC_THREADS };

lb_matvec lb_matvec_of(const lb_call *call);

/* Of three kernels, for sums by row, by column and both, the one that a product needs. */
static inline lb_kernel *lb_matvec_kernel(const lb_matvec *product, lb_kernel kernels[3])
{
    return &kernels[!product->by_col ? 0 : !product->by_row ? 1 : 2];
}

/* For any of them. */
lb_route lb_route_gather;

/* For a triangular, symmetric or Hermitian matrix. */
lb_route lb_route_matvec;

/* For gemv with fewer than 2^31 terms in a sum. */
lb_route lb_route_tall;

/* For band storage with up to LB_BANDVEC_MOST_DIAGONALS. */
lb_route lb_route_bandvec;

/* The leading elements of y that get a term from a general band. */
static inline int64_t lb_outputs_reached(const lb_operand *a)
{
    return a->op == 'N' ? lb_min(a->rows, a->cols + a->kl) : lb_used_cols(a);
}

/* For gbmv, if those are not all. */
lb_route lb_route_trimmed;

#endif
