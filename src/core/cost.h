/* The least work that a checked call takes, for the profile and the benchmark. */
#ifndef LB_COST_H
#define LB_COST_H

#include "core/call.h"

double lb_call_bytes(const lb_call *call);

/* Of level 3. The other levels move more bytes than they have arithmetic for. */
double lb_call_flops(const lb_call *call);

#endif
