/* Waits and events. */
#include "cuda/state.h"

lblas_status lb_cuda_sync(lb_lease *lease)
{
    return LB_CU(StreamSynchronize, lb_lane_of(lease)->stream);
}

static lblas_status link_streams(lb_cuda_lane *lane, CUstream earlier)
{
    LB_TRY(LB_CU(EventRecord, lane->link, earlier));
    return LB_CU(StreamWaitEvent, lane->stream, lane->link, 0);
}

lblas_status lb_cuda_follow(lb_lane *lane, lb_lane *earlier)
{
    return link_streams((lb_cuda_lane *)lane, ((lb_cuda_lane *)earlier)->stream);
}

lblas_status lb_cuda_follow_stream(lb_lease *lease, void *stream)
{
    uint64_t key;
    LB_TRY(lb_cuda_identify(lease->device, stream, &key));
    if ((key == 0) != lease->capturing)
        return LB_FAIL(LBLAS_CAPTURING, "the stream and the lease are not both in a capture");
    return link_streams(lb_lane_of(lease), stream);
}

lblas_status lb_cuda_event_record(lb_lease *lease, void **event)
{
    LB_TRY(LB_CU(EventCreate, (CUevent *)event, CU_EVENT_DISABLE_TIMING));
    lblas_status status = LB_CU(EventRecord, *event, lb_lane_of(lease)->stream);
    if (status != LBLAS_OK)
        lb_cuda_event_destroy(*event);
    return status;
}

lblas_status lb_cuda_event_follow(lb_lease *lease, void *event)
{
    return LB_CU(StreamWaitEvent, lb_lane_of(lease)->stream, event, 0);
}

lblas_status lb_cuda_event_query(void *event, bool wait)
{
    if (wait)
        return LB_CU(EventSynchronize, event);
    CUresult result = lb_cu.EventQuery(event);
    return result == CUDA_ERROR_NOT_READY ? LBLAS_BUSY : lb_cu_status(result, "cuEventQuery");
}

void lb_cuda_event_destroy(void *event)
{
    lb_cu.EventDestroy(event);
}
