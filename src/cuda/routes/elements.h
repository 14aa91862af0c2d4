/* Small jobs on single elements. */
#ifndef LB_CUDA_ROUTES_ELEMENTS_H
#define LB_CUDA_ROUTES_ELEMENTS_H

#include "cuda/routes/route.h"

/* rotg and rotmg. */
lb_route lb_route_givens;

/* operand = scalar * operand over its stored elements, which are not read if the scalar is 0. */
lblas_status lb_gpu_scale(lb_gpu *gpu, const lb_operand *operand, const lb_scalar *scalar);
lblas_status lb_gpu_scale_batch(lb_gpu *gpu, const lb_operand *operand, const lb_scalar *scalar,
                                lb_batch_form form, int64_t count, int64_t stride);

/* Copies the stored elements between operands that differ only in data and ld. */
lblas_status lb_gpu_copy(lb_gpu *gpu, const lb_operand *to, const lb_operand *from);

lblas_status lb_gpu_fill(lb_gpu *gpu, void *to, int64_t count, const void *value, size_t size);

/* Writes the value of each of the call's scalars, in its own type, 16 bytes after the last. */
lblas_status lb_gpu_quotients(lb_gpu *gpu, const lb_call *call, void *values);

#endif
