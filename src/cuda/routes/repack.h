/* Level 3 with vast leading dimensions. Several of cuBLAS's kernels count the bytes between a
 * tile's columns in 32 bits: syr2k, her2k and trsm then give wrong results or kill the context. So
 * cuBLAS gets compact copies of such operands. */
#ifndef LB_CUDA_ROUTES_REPACK_H
#define LB_CUDA_ROUTES_REPACK_H

#include "cuda/routes/route.h"

bool lb_has_vast_stride(const lb_call *call);
bool lb_spans_past_32_bits(const lb_call *call); /* in elements, some operand */

lb_route lb_route_repacked;

#endif
