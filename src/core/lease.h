/* What the public functions that take a lease have in common. Each runs:
 *     lb_visit visit;
 *     lblas_status status = lb_enter(&visit, lease, __func__);
 *     return lb_leave(&visit, status == LBLAS_OK ? its_work(visit.lease) : status); */
#ifndef LB_LEASE_H
#define LB_LEASE_H

#include "core/pool.h"

typedef struct {
    const char *routine;
    lb_lease *lease; /* NULL if the caller's is not valid */
    bool entered, traced;
    lb_scope scope;
} lb_visit;

/* Finds the lease, without touching its device. */
lblas_status lb_find(lb_visit *visit, lblas_lease *token, const char *routine);

/* Makes the device of a lease that was found ready for work, which the lease must then wait for. */
lblas_status lb_proceed(lb_visit *visit);

static inline lblas_status lb_enter(lb_visit *visit, lblas_lease *token, const char *routine)
{
    lblas_status status = lb_find(visit, token, routine);
    return status == LBLAS_OK ? lb_proceed(visit) : status;
}

/* Ends a visit, whether it got far or not. A failure is reported, and the lease keeps its first. */
lblas_status lb_leave(lb_visit *visit, lblas_status status);

/* Refuses to go on with something that waits, if the lease's stream is being captured. */
lblas_status lb_may_wait(const lb_lease *lease, const char *instead);

/* Under LBLAS_GUARDS=sync, waits for the work that was just queued. */
lblas_status lb_settle(lb_lease *lease);

/* Makes a lease of a filled claim, which goes back to the pool on failure. */
lblas_status lb_lease_open(lb_pool *pool, const lb_claim *claim, lb_lease *parent,
                           lblas_lease **token);

/* A new event for the work of a lease that is being visited. */
lblas_status lb_event_record(lb_lease *lease, lblas_event **token);

#endif
