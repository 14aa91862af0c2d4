/* Many calls of one shape. The call's operands hold the first member's addresses, or tables of all
 * the members': on the host, or for a _dev call in the lease's memory. */
#ifndef LB_BATCH_H
#define LB_BATCH_H

#include "core/call.h"

typedef enum { LB_STRIDED, LB_POINTERS, LB_BATCH_FORMS } lb_batch_form;

typedef struct {
    lb_batch_form form;
    int64_t count;
    int64_t stride[LB_MAX_OPERANDS]; /* in elements */
} lb_batch;

/* The address of a member's operand i, which is referenced. Any table must be readable here. */
static inline void *lb_member_data(const lb_call *call, const lb_batch *batch, int i,
                                   int64_t member)
{
    const lb_operand *a = &call->operand[i];
    if (batch->form == LB_POINTERS)
        return ((void *const *)a->data)[member];
    return (char *)a->data + member * batch->stride[i] * lb_size_of(a->type);
}

lblas_status lb_submit_batch(const char *name, lblas_lease *lease, lb_call *call,
                             const lb_batch *batch);

#endif
