/* The ways in which a lease begins. */
#include <math.h>
#include <stdlib.h>

#include "core/device.h"
#include "core/failure.h"
#include "core/lease.h"
#include "core/recording.h"
#include "core/report.h"
#include "core/token.h"

lblas_status lb_lease_open(lb_pool *pool, const lb_claim *claim, lb_lease *parent,
                           lblas_lease **token)
{
    bool shares = parent && parent->lane == claim->lane;
    lb_lease *lease = malloc(sizeof *lease);
    *token = lease ? lb_token_new(LB_TOKEN_LEASE, lease) : NULL;
    if (!*token) {
        free(lease);
        if (!shares)
            lb_queue_return(pool, claim);
        return LB_NO_HOST_MEMORY();
    }
    /* Field by field, to spare the acquire the clearing of the long failure record. */
    lease->device = pool->device;
    lease->settings = &pool->settings;
    lease->handle = claim->handle;
    lease->lane = claim->lane;
    lease->stream_key = claim->stream_key;
    lease->math = parent ? parent->math : LBLAS_MATH_DEFAULT;
    lease->recording = claim->recording;
    lease->capturing = claim->recording != NULL;
    lease->pool = pool;
    lease->parent = parent;
    lease->forks = 0;
    memset(lease->buffer, 0, sizeof lease->buffer);
    memset(lease->host_pages, 0, sizeof lease->host_pages);
    lease->failure.status = LBLAS_OK;
    if (parent)
        parent->forks++;
    if (!shares) {
        lease->lane->stream = claim->stream;
        pool->device->backend->begin(lease);
    }
    return LBLAS_OK;
}

static lblas_status identify(lb_device *device, lb_claim *claim)
{
    lb_scope scope;
    LB_TRY(device->backend->enter(device, &scope));
    lblas_status status = device->backend->identify(device, claim->stream, &claim->stream_key);
    device->backend->leave(&scope);
    return status;
}

static lblas_status take(lblas_pool *token, lb_claim *claim, double seconds, lb_device **device,
                         lblas_lease **lease)
{
    if (!lease)
        return LB_REFUSE_NULL("lease");
    *lease = NULL;
    if (!(seconds >= 0))
        return LB_REFUSE("seconds", "seconds = %g, but must be at least 0", seconds);
    int ordinal = LBLAS_DEVICE_AUTO;
    if (claim->borrowed && !token)
        LB_TRY(lb_device_of_stream(claim->stream, &ordinal));
    lb_pool *pool;
    LB_TRY(lb_pool_find(token, ordinal, &pool));
    *device = pool->device;
    if (claim->borrowed)
        LB_TRY(identify(*device, claim));
    LB_TRY(lb_queue_wait(pool, claim, seconds));
    return lb_lease_open(pool, claim, NULL, lease);
}

static lblas_status acquire(const char *routine, lblas_pool *token, lb_claim claim, double seconds,
                            lblas_lease **lease)
{
    lb_device *device = NULL;
    lblas_status status = take(token, &claim, seconds, &device, lease);
    return status == LBLAS_OK ? status : lb_report(routine, device, status, NULL);
}

lblas_status lblas_acquire(lblas_pool *pool, lblas_lease **lease)
{
    return acquire(__func__, pool, (lb_claim){0}, INFINITY, lease);
}

lblas_status lblas_try_acquire(lblas_pool *pool, lblas_lease **lease)
{
    return acquire(__func__, pool, (lb_claim){0}, 0, lease);
}

lblas_status lblas_acquire_for(lblas_pool *pool, double seconds, lblas_lease **lease)
{
    return acquire(__func__, pool, (lb_claim){0}, seconds, lease);
}

lblas_status lblas_borrow(lblas_pool *pool, void *cuda_stream, lblas_lease **lease)
{
    return acquire(__func__, pool, (lb_claim){.borrowed = true, .stream = cuda_stream}, INFINITY,
                   lease);
}

static lblas_status record(lblas_pool *token, lb_device **device, lblas_lease **lease)
{
    if (!lease)
        return LB_REFUSE_NULL("lease");
    *lease = NULL;
    lb_pool *pool;
    LB_TRY(lb_pool_find(token, LBLAS_DEVICE_AUTO, &pool));
    *device = pool->device;
    lb_claim claim = {.borrowed = true};
    LB_TRY(lb_queue_wait(pool, &claim, INFINITY));
    lblas_status status =
        lb_recording_begin(*device, &pool->settings, &claim.recording, &claim.stream);
    if (status != LBLAS_OK)
        lb_queue_return(pool, &claim);
    else if ((status = lb_lease_open(pool, &claim, NULL, lease)) != LBLAS_OK)
        lb_recording_end(claim.recording, NULL);
    return status;
}

lblas_status lblas_record_begin(lblas_pool *pool, lblas_lease **lease)
{
    lb_device *device = NULL;
    lblas_status status = record(pool, &device, lease);
    return lb_report(__func__, device, status, NULL);
}

lblas_status lblas_acquired_per_thread(lblas_status status, lblas_lease **lease)
{
    LB_TRY(status);
    if (lblas_wait_stream(*lease, LBLAS_STREAM_PER_THREAD) == LBLAS_OK)
        return LBLAS_OK;
    return lblas_release(lease);
}

static lblas_status fork_from(lb_lease *parent, lblas_lease **child)
{
    lb_pool *pool = parent->pool;
    lb_claim claim = {0};
    lblas_status status = parent->capturing ? LBLAS_BUSY : lb_queue_wait(pool, &claim, 0);
    if (status == LBLAS_BUSY || status == LBLAS_OUT_OF_MEMORY) {
        claim = (lb_claim){.stream_key = parent->stream_key,
                           .recording = parent->recording,
                           .handle = parent->handle,
                           .lane = parent->lane};
        return lb_lease_open(pool, &claim, parent, child);
    }
    LB_TRY(status);
    status = pool->device->backend->follow(claim.lane, parent->lane);
    if (status != LBLAS_OK) {
        lb_queue_return(pool, &claim);
        return status;
    }
    LB_TRY(lb_lease_open(pool, &claim, parent, child));
    claim.lane->busy = true;
    return LBLAS_OK;
}

lblas_status lblas_fork(lblas_lease *parent, lblas_lease **child)
{
    if (child)
        *child = NULL;
    lb_visit visit;
    lblas_status status = lb_enter(&visit, parent, __func__);
    if (status == LBLAS_OK)
        status = child ? fork_from(visit.lease, child) : LB_REFUSE_NULL("child");
    return lb_leave(&visit, status);
}
