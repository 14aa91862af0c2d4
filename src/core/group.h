/* Lists of products, each with its own shape, and the plans that are prepared from them. */
#ifndef LB_GROUP_H
#define LB_GROUP_H

#include "core/ledger.h"
#include "core/submit.h"

typedef struct {
    lb_ledger ledger;
    lb_group_member *products;
    int64_t index; /* of the problem being read */
    bool located;  /* a failure names it already */
} lb_group_builder;

/* The caller's list. read checks problem i, and passes it to lb_group_enter. */
typedef struct {
    lb_routine_id id;
    lb_type type;
    int64_t count;
    const void *problems;
    size_t size;
    lblas_status (*read)(lb_group_builder *builder, const void *problems, int64_t i);
} lb_problems;

static inline lblas_status lb_group_enter(lb_group_builder *builder, const lb_call *call)
{
    const lb_operand *operand = call->operand;
    lb_task task = lb_task_of(call);
    builder->products[builder->index] =
        (lb_group_member){.a = operand[0].data,
                          .b = operand[1].data,
                          .c = operand[2].data,
                          .lda = operand[0].ld,
                          .ldb = operand[1].ld,
                          .ldc = operand[2].ld,
                          .m = task == LB_NOTHING ? 0 : call->m,
                          .n = call->n,
                          .k = task == LB_RUN ? call->k : 0,
                          .alpha = {call->scalar[0].re, call->scalar[0].im},
                          .beta = {call->scalar[1].re, call->scalar[1].im},
                          .transa = call->transa,
                          .transb = call->transb};
    builder->located = true;
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++)
        if (task == LB_RUN || (task == LB_SCALE_OUTPUT && i == 2))
            LB_TRY(lb_ledger_enter(&builder->ledger, builder->index, i, &operand[i],
                                   lb_span_bytes(&operand[i])));
    builder->located = false;
    return LBLAS_OK;
}

lblas_status lb_group_submit(const char *name, lblas_lease *lease, const lb_problems *list);
lblas_status lb_group_prepare(const char *name, lblas_lease *lease, const lb_problems *list,
                              lblas_plan **plan);

#endif
