/* Lanes: a stream, a workspace, and the handing on of both from one lease to the next. */
#include <stdlib.h>
#include <string.h>

#include "cuda/kernels/reduce.h"
#include "cuda/state.h"

static lb_stream_attributes attributes_of(CUstream stream)
{
    static const CUstreamAttrID names[LB_STREAM_ATTRIBUTES] = {
        CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW, CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY,
        CU_LAUNCH_ATTRIBUTE_PRIORITY, CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN};
    lb_stream_attributes attributes = {.bytes = {0}};
    for (int i = 0; i < LB_STREAM_ATTRIBUTES; i++)
        lb_cu.StreamGetAttribute(stream, names[i], &attributes.value[i]);
    return attributes;
}

static lblas_status equip(lb_cuda_lane *lane, const lb_settings *settings)
{
    LB_TRY(lb_space_create(lane->device, settings->workspace, &lane->space));
    LB_TRY(LB_CU(MemHostAlloc, (void **)&lane->mailbox, LB_MAILBOX_WORDS * sizeof(uint64_t),
                 CU_MEMHOSTALLOC_DEVICEMAP));
    LB_TRY(LB_CU(EventCreate, &lane->drained, CU_EVENT_DISABLE_TIMING));
    LB_TRY(LB_CU(EventCreate, &lane->link, CU_EVENT_DISABLE_TIMING));
    if (lane->base.borrowed)
        return LBLAS_OK;
    LB_TRY(LB_CU(StreamCreateWithPriority, &lane->stream, CU_STREAM_DEFAULT, settings->priority));
    lane->pristine = attributes_of(lane->stream);
    return LBLAS_OK;
}

lblas_status lb_cuda_lane_create(lb_device *device, const lb_settings *settings, bool borrowed,
                                 lb_lane **made)
{
    lb_cuda_lane *lane = calloc(1, sizeof *lane);
    if (!lane)
        return LB_NO_HOST_MEMORY();
    lane->base.borrowed = borrowed;
    lane->device = (lb_cuda_device *)device;
    lblas_status status = equip(lane, settings);
    if (status == LBLAS_OK)
        *made = &lane->base;
    else
        lb_cuda_lane_destroy(&lane->base);
    return status;
}

void lb_cuda_lane_destroy(lb_lane *base)
{
    lb_cuda_lane *lane = (lb_cuda_lane *)base;
    if (lane->drained) {
        lb_cu.EventSynchronize(lane->drained);
        lb_cu.EventDestroy(lane->drained);
    }
    if (lane->link)
        lb_cu.EventDestroy(lane->link);
    if (lane->stream && !base->borrowed)
        lb_cu.StreamDestroy(lane->stream);
    if (lane->mailbox)
        lb_cu.MemFreeHost(lane->mailbox);
    lb_space_destroy(&lane->space);
    lb_graph_spaces_sweep(lane->device);
    free(lane);
}

lblas_status lb_cuda_lane_poll(lb_lane *base)
{
    const lb_cuda_lane *lane = (const lb_cuda_lane *)base;
    if (!lane->unmarked)
        return lb_cuda_event_query(lane->drained, false);
    if (base->borrowed)
        return LBLAS_BUSY;
    return lb_cu.StreamQuery(lane->stream) == CUDA_SUCCESS ? LBLAS_OK : LBLAS_BUSY;
}

void lb_cuda_begin(lb_lease *lease)
{
    lb_cuda_lane *lane = lb_lane_of(lease);
    lane->claimed = !lane->base.borrowed;
    if (lane->base.borrowed) {
        lane->stream = lane->base.stream;
        lane->thread = pthread_self();
    }
}

lblas_status lb_cuda_inspect(lb_lease *lease)
{
    const lb_cuda_lane *lane = lb_lane_of(lease);
    if (!lane->base.borrowed && !lane->base.exposed)
        return LBLAS_OK; /* nobody else has the stream to capture it */
    if (lane->stream == CU_STREAM_PER_THREAD && !pthread_equal(lane->thread, pthread_self()))
        return LB_REFUSE("lease", "the lease borrows another thread's per-thread stream");
    CUstreamCaptureStatus capture;
    LB_TRY(LB_CU(StreamIsCapturing, lane->stream, &capture));
    lease->capturing = capture != CU_STREAM_CAPTURE_STATUS_NONE;
    return LBLAS_OK;
}

/* Orders a borrower's first use of the workspace after the last stream's. */
static lblas_status claim(lb_lease *lease)
{
    lb_cuda_lane *lane = lb_lane_of(lease);
    if (!lease->stream_key)
        LB_TRY(lb_cuda_identify(lease->device, lane->stream, &lease->stream_key));
    if (lease->stream_key != lane->base.stream_key) {
        if (lane->unmarked)
            lb_space_destroy(&lane->space);
        else
            LB_TRY(LB_CU(StreamWaitEvent, lane->stream, lane->drained, 0));
    }
    if (!lane->space.memory)
        LB_TRY(lb_space_create(lane->device, lease->settings->workspace, &lane->space));
    lane->base.stream_key = lease->stream_key;
    lane->claimed = true;
    return LBLAS_OK;
}

lblas_status lb_gpu_of(lb_lease *lease, lb_gpu *gpu)
{
    lb_cuda_lane *lane = lb_lane_of(lease);
    const lb_space *space = &lane->space;
    if (lease->capturing)
        LB_TRY(lb_graph_space_get(lease, &space));
    else if (!lane->claimed)
        LB_TRY(claim(lease));
    *gpu = (lb_gpu){.traits = &lane->device->traits,
                    .lease = lease,
                    .stream = lane->stream,
                    .capturing = lease->capturing,
                    .mailbox = lane->mailbox};
    lb_space_lend(space, gpu);
    return LBLAS_OK;
}

void *lb_cuda_raw_stream(lb_lease *lease)
{
    return lb_lane_of(lease)->stream;
}

/* Not every attribute can be set back to its default, so a stream that was changed is replaced. */
static lblas_status restore_stream(lb_cuda_lane *lane, int priority)
{
    lb_stream_attributes now = attributes_of(lane->stream);
    if (memcmp(now.bytes, lane->pristine.bytes, sizeof now.bytes) == 0)
        return LBLAS_OK;
    lb_cuda_lane old = *lane;
    LB_TRY(LB_CU(StreamCreateWithPriority, &lane->stream, CU_STREAM_DEFAULT, priority));
    lblas_status status = lb_cuda_follow(&lane->base, &old.base);
    lb_cu.StreamDestroy(old.stream);
    return status;
}

lblas_status lb_cuda_end(lb_lease *lease)
{
    lb_cuda_lane *lane = lb_lane_of(lease);
    if (lb_shares_with_parent(lease)) {
        lb_handle_dismiss(lease);
        return LBLAS_OK;
    }
    lb_handle_forget(lease->handle);
    lb_graph_space_put(lease);
    if (!lane->claimed)
        return LBLAS_OK;
    /* An event recorded in a capture would not follow what the lease ran before it. */
    lane->unmarked = lane->base.busy;
    if (lane->base.exposed && !lane->base.borrowed)
        LB_TRY(restore_stream(lane, lease->settings->priority));
    if (lease->capturing || !lane->base.busy)
        return LBLAS_OK;
    LB_TRY(LB_CU(EventRecord, lane->drained, lane->stream));
    lane->unmarked = false;
    return LBLAS_OK;
}
