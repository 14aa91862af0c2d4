/* The parameters of the kernels in elements.cu. */
#ifndef LB_CUDA_KERNELS_ELEMENTS_H
#define LB_CUDA_KERNELS_ELEMENTS_H

#include "core/operand.h"
#include "routine_ids.h"

enum { LB_ELEMENT_THREADS = 256 };

typedef struct {
    lb_operand operand;
    lb_scalar scalar;
    int64_t count, stride; /* of a batch */
    bool is_table;         /* data holds the members' addresses */
} lb_scale_params;

typedef struct {
    lb_operand to, from;
} lb_copy_params;

typedef struct {
    unsigned char pattern[16]; /* the element, repeated */
    void *to;
    int64_t bytes;
} lb_fill_params;

typedef struct {
    lb_scalar scalar[LB_MAX_SCALARS];
    void *values;
} lb_quotient_params;

typedef struct {
    lb_operand cell[5];
    bool modified;
} lb_givens_params;

#endif
