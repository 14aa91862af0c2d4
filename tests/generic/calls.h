/* The ways to make each call of generated/tests/generic_calls.h, whose entries are
 *
 *     CALL(generic, named, routine, type, dev, form, arguments...)
 *     LIST(generic, named, routine, type, the type of a problem, its members...)
 *
 * The caller of a LIST prepares it if it is given a place for the plan, and else runs it. */
#ifndef GENERIC_CALLS_H
#define GENERIC_CALLS_H

#include "core/batch.h"

typedef enum { SINGLE, STRIDED, POINTERS, GROUPED } call_form;

typedef lblas_status caller(lblas_lease *lease, const lb_call *call, const lb_batch *batch,
                            lblas_plan **plan);

/* The parameters of a caller, few of which use them all. */
#define CALLER_PARAMETERS                                                                          \
    lblas_lease *lease, const lb_call *call, __attribute__((unused)) const lb_batch *batch,        \
        __attribute__((unused)) lblas_plan **plan

/* Each has one caller for each call, in order. */
extern caller *const generic_in_c[];
extern caller *const generic_with_std_complex[];
extern caller *const named_with_cu_complex[];

#endif
