/* Waiting for a lease's work, and the ways in which a lease ends. */
#include <stdlib.h>

#include "core/device.h"
#include "core/failure.h"
#include "core/lease.h"
#include "core/recording.h"
#include "core/report.h"
#include "core/token.h"

static lblas_status wait_for_work(lb_lease *lease)
{
    LB_TRY(lease->device->backend->sync(lease));
    lease->lane->busy = lease->lane->exposed || lease->lane->borrowed;
    return LBLAS_OK;
}

/* Returns and forgets the first failure. */
static lblas_status hand_over(lb_lease *lease)
{
    if (lease->failure.status == LBLAS_OK)
        return LBLAS_OK;
    lblas_status status = lb_report_again(&lease->failure);
    lease->failure.status = LBLAS_OK;
    return status;
}

lblas_status lblas_sync(lblas_lease *lease)
{
    lb_visit visit;
    lblas_status status = lb_enter(&visit, lease, __func__);
    if (status == LBLAS_OK)
        status = lb_may_wait(visit.lease, "end the capture first");
    if (status == LBLAS_OK)
        status = wait_for_work(visit.lease);
    /* The error handler may have released the lease. A recording keeps its failure to its end. */
    status = lb_leave(&visit, status);
    if (lb_find(&visit, lease, __func__) != LBLAS_OK || visit.lease->recording)
        return status;
    return hand_over(visit.lease);
}

/* Enters the device if the end of the lease needs it, and says why the lease cannot end yet. */
static lblas_status prepare(lb_visit *visit, bool needs_device)
{
    lb_lease *lease = visit->lease;
    if (lease->forks > 0)
        return LB_FAIL(LBLAS_IN_USE, "the lease has %d fork(s) to be joined first", lease->forks);
    if (!needs_device && !lease->lane->busy)
        return LBLAS_OK;
    LB_TRY(lb_proceed(visit));
    if (lb_shares_with_parent(lease))
        return LBLAS_OK;
    if (lease->parent)
        LB_TRY(lease->device->backend->inspect(lease->parent));
    if ((lease->capturing && !lease->lane->borrowed) || (lease->parent && lease->parent->capturing))
        return LB_FAIL(LBLAS_CAPTURING, "the lease cannot end before the capture does");
    return LBLAS_OK;
}

static lblas_status wind_up(lb_lease *lease, bool wait, lblas_event **done)
{
    if (done)
        LB_TRY(lb_event_record(lease, done));
    if (lease->parent && !lb_shares_with_parent(lease)) {
        lease->parent->lane->busy = true;
        LB_TRY(lease->device->backend->follow(lease->parent->lane, lease->lane));
    }
    if (!wait || (lease->lane->borrowed && !lease->parent) || lease->capturing)
        return LBLAS_OK;
    LB_TRY(wait_for_work(lease));
    lease->lane->busy &= lb_shares_with_parent(lease);
    return LBLAS_OK;
}

static void dissolve(lb_lease *lease)
{
    lb_lease *parent = lease->parent;
    if (parent) {
        parent->forks--;
        if (parent->failure.status == LBLAS_OK && lease->failure.status != LBLAS_OK)
            parent->failure = lease->failure;
    }
    if (!lb_shares_with_parent(lease)) {
        lease->handle->exposed = lease->lane->exposed = false;
        lb_queue_return(lease->pool, &(lb_claim){.borrowed = lease->lane->borrowed,
                                                 .handle = lease->handle,
                                                 .lane = lease->lane});
    }
}

/* Of a lease that is done with its stream. A failure of the lease's own comes first. */
static void end_recording(const char *routine, lb_lease *lease, lblas_graph **graph)
{
    lblas_status status = lb_recording_end(lease->recording, graph);
    if (lease->failure.status == LBLAS_OK)
        lb_report(routine, lease->device, status, &lease->failure);
}

static lblas_status release(const char *routine, lblas_lease **token, bool wait, lblas_event **done,
                            lblas_graph **graph)
{
    lb_visit visit;
    lblas_status status = lb_find(&visit, token ? *token : NULL, routine);
    if (status != LBLAS_OK || !token)
        return lb_leave(&visit, status);
    lb_lease *lease = visit.lease;
    status = prepare(&visit, done != NULL);
    if (status == LBLAS_IN_USE || status == LBLAS_CAPTURING || status == LBLAS_INVALID_ARGUMENT) {
        /* The lease goes on, and its later release is not to fail for this. */
        lb_leave(&visit, LBLAS_OK);
        return lb_report(routine, lease->device, status, NULL);
    }

    lb_token_retire(*token);
    *token = NULL;
    if (visit.entered) {
        if (status == LBLAS_OK)
            status = wind_up(lease, wait, done);
        lblas_status ended = lease->device->backend->end(lease);
        if (ended != LBLAS_OK)
            status = ended;
    }
    lb_leave(&visit, status);
    if (lease->recording && !lease->parent)
        end_recording(routine, lease, graph);
    dissolve(lease);
    status = hand_over(lease);
    for (int i = 0; i < LB_BUFFERS; i++)
        free(lease->buffer[i].memory);
    free(lease);
    return status;
}

lblas_status lblas_release(lblas_lease **lease)
{
    return release(__func__, lease, true, NULL, NULL);
}

lblas_status lblas_release_async(lblas_lease **lease, lblas_event **done)
{
    if (done)
        *done = NULL;
    return release(__func__, lease, false, done, NULL);
}

lblas_status lblas_join(lblas_lease **child)
{
    lb_visit visit;
    lblas_status status = lb_find(&visit, child ? *child : NULL, __func__);
    if (status == LBLAS_OK && !visit.lease->parent)
        status = LB_REFUSE("child", "child is not a fork");
    return status == LBLAS_OK ? release(__func__, child, false, NULL, NULL)
                              : lb_leave(&visit, status);
}

lblas_status lblas_record_end(lblas_lease **lease, lblas_graph **graph)
{
    if (graph)
        *graph = NULL;
    lb_visit visit;
    lblas_status status = lb_find(&visit, lease ? *lease : NULL, __func__);
    if (status == LBLAS_OK && (!visit.lease->recording || visit.lease->parent))
        status = LB_REFUSE("lease", "lease is not from lblas_record_begin");
    if (status == LBLAS_OK && !graph)
        status = LB_REFUSE_NULL("graph");
    if (status == LBLAS_OK)
        return release(__func__, lease, false, NULL, graph);
    /* As with a refused release, the lease goes on and does not keep this. */
    return lb_report(__func__, visit.lease ? visit.lease->device : NULL, status, NULL);
}
