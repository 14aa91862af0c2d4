/* The parameters of the kernels in fused.cu. */
#ifndef LB_CUDA_KERNELS_FUSED_H
#define LB_CUDA_KERNELS_FUSED_H

#include "reduce.h"
#include "routine_ids.h"
#include "strided.h"

typedef struct {
    lb_reduce_params reduce; /* of which n, and what concerns the result, are set */
    lb_strided vector[LB_MAX_OPERANDS];
    lb_scalar scalar[LB_MAX_SCALARS];
    /* A bit for each vector: those that a scalar's zero cancels, those that are read unless it
     * does, and the inputs that are also an output. */
    unsigned cancels[LB_MAX_SCALARS], reads, follows;
    bool packed;   /* all that are touched move in items of 16 bytes */
    void *divisor; /* room for one number */
} lb_fused_params;

/* Packs of each vector that a thread has in flight, within its 64 registers. */
#define LB_FUSED_DEPTH(vectors) ((vectors) == 1 ? 4 : (vectors) == 2 ? 2 : 1)

#endif
