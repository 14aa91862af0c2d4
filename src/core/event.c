/* Events, and ordering a lease after other work. */
#include <stdlib.h>

#include "core/device.h"
#include "core/failure.h"
#include "core/lease.h"
#include "core/recording.h"
#include "core/report.h"
#include "core/token.h"

typedef struct {
    lb_device *device;
    void *native;
    bool captured;      /* it marks a place in a graph, not a time */
    uint64_t recording; /* the serial of that graph, if it is one of ours; else 0 */
} lb_event;

lblas_status lb_event_record(lb_lease *lease, lblas_event **token)
{
    lb_event *event = malloc(sizeof *event);
    if (!event)
        return LB_NO_HOST_MEMORY();
    *event = (lb_event){.device = lease->device,
                        .captured = lease->capturing,
                        .recording = lease->recording ? lease->recording->serial : 0};
    lblas_status status = lease->device->backend->event_record(lease, &event->native);
    if (status == LBLAS_OK) {
        if ((*token = lb_token_new(LB_TOKEN_EVENT, event)))
            return LBLAS_OK;
        if (event->native)
            lease->device->backend->event_destroy(event->native);
        status = LBLAS_OUT_OF_MEMORY;
    }
    free(event);
    return status;
}

lblas_status lblas_event_record(lblas_lease *lease, lblas_event **event)
{
    if (event)
        *event = NULL;
    lb_visit visit;
    lblas_status status = lb_enter(&visit, lease, __func__);
    if (status == LBLAS_OK)
        status = event ? lb_event_record(visit.lease, event) : LB_REFUSE_NULL("event");
    return lb_leave(&visit, status);
}

static lblas_status query(const lb_event *event, bool wait)
{
    lb_device *device = event->device;
    LB_TRY(lb_device_check(device));
    if (event->captured)
        return LB_FAIL(LBLAS_CAPTURING, "the event was recorded in a capture, and never happens");
    if (!event->native)
        return LBLAS_OK;
    lb_scope scope;
    LB_TRY(device->backend->enter(device, &scope));
    lblas_status status = device->backend->event_query(event->native, wait);
    device->backend->leave(&scope);
    return lb_device_diagnose(device, status);
}

static lblas_status follow(lb_lease *lease, lblas_event *token)
{
    lb_event *event;
    LB_TRY(lb_token_find(LB_TOKEN_EVENT, token, (void **)&event));
    if (event->device->backend != lease->device->backend)
        return query(event, true);
    if (event->captured != lease->capturing)
        return LB_FAIL(LBLAS_CAPTURING, "the event and the lease are not both in a capture");
    if (event->recording && lease->recording && event->recording != lease->recording->serial)
        return LB_FAIL(LBLAS_CAPTURING, "the event is of another recording");
    if (!event->native)
        return LBLAS_OK;
    LB_TRY(lb_device_check(event->device));
    return lease->device->backend->event_follow(lease, event->native);
}

lblas_status lblas_event_wait(lblas_lease *lease, lblas_event *event)
{
    lb_visit visit;
    lblas_status status = lb_enter(&visit, lease, __func__);
    return lb_leave(&visit, status == LBLAS_OK ? follow(visit.lease, event) : status);
}

lblas_status lblas_wait_stream(lblas_lease *lease, void *cuda_stream)
{
    lb_visit visit;
    lblas_status status = lb_enter(&visit, lease, __func__);
    if (status == LBLAS_OK)
        status = visit.lease->device->backend->follow_stream(visit.lease, cuda_stream);
    return lb_leave(&visit, status);
}

static lblas_status ask(const char *routine, lblas_event *token, bool wait)
{
    lb_event *event;
    lblas_status status = lb_token_find(LB_TOKEN_EVENT, token, (void **)&event);
    if (status != LBLAS_OK)
        return lb_report(routine, NULL, status, NULL);
    return lb_report(routine, event->device, query(event, wait), NULL);
}

lblas_status lblas_event_sync(lblas_event *event)
{
    return ask(__func__, event, true);
}

lblas_status lblas_event_poll(lblas_event *event)
{
    return ask(__func__, event, false);
}

lblas_status lblas_event_free(lblas_event **event)
{
    lb_event *found;
    lblas_status status =
        event ? lb_token_find(LB_TOKEN_EVENT, *event, (void **)&found) : LB_REFUSE_NULL("event");
    if (status != LBLAS_OK)
        return lb_report(__func__, NULL, status, NULL);
    lb_token_retire(*event);
    *event = NULL;
    if (found->native)
        found->device->backend->event_destroy(found->native);
    free(found);
    return LBLAS_OK;
}
