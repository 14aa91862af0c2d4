/* The argument rules that the generated checks are made of. */
#ifndef LB_RULES_H
#define LB_RULES_H

#include "core/call.h"
#include "core/failure.h"

/* A size, and its name for messages. */
typedef struct {
    int64_t value;
    const char *name;
} lb_dim;

#define LB_DIM(size) ((lb_dim){call->size, #size})

typedef struct {
    lb_storage storage;
    lb_structure structure;
    lb_dim rows, cols, kl, ku;
    char op;       /* 0 for none */
    bool after_op; /* rows and cols are those of op(A) */
} lb_shape;

/* Turns *option to upper case, if it is one of the letters. */
lblas_status lb_check_option(const char *name, char *option, const char *letters);

/* The same for a transposition. On real data C is always allowed, and becomes T. */
lblas_status lb_check_op(const lb_call *call, const char *name, char *op, const char *letters);

lblas_status lb_check_size(lb_dim size);

/* Each of these gives operand i its shape, even when it refuses the stride. */
void lb_shape_cells(lb_call *call, int i, int count);
lblas_status lb_check_vector(lb_call *call, int i, lb_dim length);
lblas_status lb_check_matrix(lb_call *call, int i, const lb_shape *shape);

#endif
