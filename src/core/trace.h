/* LBLAS_LOG: a line, a row of the profile or an NVTX range for each call that does work. With none
 * of them asked for, a call pays only for tests of the lease's settings. */
#ifndef LB_TRACE_H
#define LB_TRACE_H

#include "core/failure.h"
#include "core/lease.h"

/* Starts tracing a visit whose lease was found; lb_leave ends it. The rest is as for printf. */
#define LB_TRACE(visit, ...)                                                                       \
    do {                                                                                           \
        if ((visit)->lease->settings->log)                                                         \
            lb_trace_begin(visit, __VA_ARGS__);                                                    \
    } while (0)

LB_PRINTF(2) void lb_trace_begin(lb_visit *visit, const char *format, ...);

/* The same for a routine, or a batch of one. */
__attribute__((cold)) void lb_trace_call(lb_visit *visit, const lb_call *call,
                                         const lb_batch *batch);

/* Adds to the work of the visit that is being traced. */
void lb_trace_work(double bytes, double flops);

void lb_trace_end(const lb_visit *visit, lblas_status status);

/* profile.c: adds a call to the table that is printed at exit. */
void lb_profile_add(const char *routine, double seconds, double bytes, double flops);

#endif
