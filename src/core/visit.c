/* The way in and out of a call on a lease, and the calls that only look at one or set it up. */
#include "core/device.h"
#include "core/failure.h"
#include "core/lease.h"
#include "core/recording.h"
#include "core/report.h"
#include "core/token.h"
#include "core/trace.h"

lblas_status lb_find(lb_visit *visit, lblas_lease *token, const char *routine)
{
    *visit = (lb_visit){.routine = routine};
    return lb_token_find(LB_TOKEN_LEASE, token, (void **)&visit->lease);
}

lblas_status lb_proceed(lb_visit *visit)
{
    lb_lease *lease = visit->lease;
    const lb_backend *backend = lease->device->backend;
    LB_TRY(lb_device_check(lease->device));
    LB_TRY(backend->enter(lease->device, &visit->scope));
    visit->entered = true;
    lease->lane->busy = true;
    return backend->inspect(lease);
}

lblas_status lb_leave(lb_visit *visit, lblas_status status)
{
    lb_lease *lease = visit->lease;
    if (visit->entered)
        lease->device->backend->leave(&visit->scope);
    if (visit->traced)
        lb_trace_end(visit, status);
    if (lease && lease->recording)
        lb_recording_note(lease->recording, status);
    if (status == LBLAS_OK)
        return LBLAS_OK;
    return lb_report(visit->routine, lease ? lease->device : NULL, status,
                     lease ? &lease->failure : NULL);
}

lblas_status lb_may_wait(const lb_lease *lease, const char *instead)
{
    if (!lease->capturing)
        return LBLAS_OK;
    return LB_FAIL(LBLAS_CAPTURING, "the %s, so the call cannot wait: %s",
                   lease->recording ? "lease is recording" : "stream is being captured", instead);
}

lblas_status lb_settle(lb_lease *lease)
{
    if (lease->settings->guards != LB_GUARDS_SYNC || lease->capturing)
        return LBLAS_OK;
    return lease->device->backend->sync(lease);
}

/* NULL, and reported, if the lease is not valid. */
static lb_lease *look_at(lblas_lease *token, const char *routine)
{
    lb_visit visit;
    lb_leave(&visit, lb_find(&visit, token, routine));
    return visit.lease;
}

int lblas_device(lblas_lease *lease)
{
    const lb_lease *found = look_at(lease, __func__);
    return found ? found->device->ordinal : LBLAS_DEVICE_AUTO;
}

const char *lblas_device_name(lblas_lease *lease)
{
    const lb_lease *found = look_at(lease, __func__);
    return found ? found->device->name : "";
}

lblas_status lblas_set_math(lblas_lease *lease, lblas_math math)
{
    lb_visit visit;
    lblas_status status = lb_find(&visit, lease, __func__);
    if (status == LBLAS_OK && (unsigned)math > LBLAS_MATH_EMULATED)
        status = LB_REFUSE("math", "math = %d, which is not an lblas_math", (int)math);
    if (status == LBLAS_OK)
        visit.lease->math = math;
    return lb_leave(&visit, status);
}

void *lblas_stream(lblas_lease *lease)
{
    lb_visit visit;
    void *stream = NULL;
    lblas_status status = lb_enter(&visit, lease, __func__);
    if (status == LBLAS_OK) {
        stream = visit.lease->device->backend->raw_stream(visit.lease);
        visit.lease->lane->exposed = true;
    }
    lb_leave(&visit, status);
    return stream;
}

void *lblas_cublas(lblas_lease *lease)
{
    lb_visit visit;
    void *handle = NULL;
    lblas_status status = lb_enter(&visit, lease, __func__);
    if (status == LBLAS_OK) {
        /* The handle gives the stream away too. */
        visit.lease->lane->exposed = true;
        status = visit.lease->device->backend->raw_handle(visit.lease, &handle);
        visit.lease->handle->exposed = true;
    }
    lb_leave(&visit, status);
    return handle;
}

lblas_status lblas_check_cublas(lblas_lease *lease, int cublas_status, const char *call)
{
    lb_visit visit;
    lblas_status status = lb_find(&visit, lease, "cuBLAS");
    if (status == LBLAS_OK && cublas_status != 0)
        status = visit.lease->device->backend->raw_status(cublas_status, call);
    return lb_leave(&visit, status);
}
