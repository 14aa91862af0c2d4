/* What CBLAS lacks, or does against our rules. */
#ifndef LB_HOST_LOOPS_H
#define LB_HOST_LOOPS_H

#include "core/call.h"

/* Serves a call whose scalars are constants. */
typedef lblas_status lb_host_loop(const lb_call *call);

/* NULL where CBLAS is to serve the call, or nothing can. */
lb_host_loop *lb_host_loop_for(const lb_call *call);

/* Any fused routine. */
lb_host_loop lb_host_fused;

void lb_host_scale(const lb_operand *operand, double _Complex factor);

#endif
