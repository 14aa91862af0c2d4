/* What a captured graph owns. It keeps addresses and may run at any time, beside any lease, so its
 * workspace is its own until the graph is gone. These belong to the device and outlive pools. */
#include <stdlib.h>

#include "cuda/state.h"

struct lb_graph_space {
    lb_graph_space *next;
    lb_space space;
    cuuint64_t capture; /* in which it can be taken up again; 0 for none */
    CUstream stream;    /* only a hint: the event gives the order */
    CUevent last_use;   /* within the capture */
    bool held;          /* by a lease */
    atomic_bool abandoned;
};

/* Runs on a thread of CUDA's, which may not call CUDA. */
static void abandon(void *object)
{
    ((lb_graph_space *)object)->abandoned = true;
}

static lblas_status capture_of(CUstream stream, cuuint64_t *capture, CUgraph *graph)
{
    CUstreamCaptureStatus status;
    LB_TRY(LB_CU(StreamGetCaptureInfo, stream, &status, capture, graph, NULL, NULL));
    if (status == CU_STREAM_CAPTURE_STATUS_ACTIVE)
        return LBLAS_OK;
    return LB_FAIL(LBLAS_CAPTURING, "the stream's capture has been invalidated");
}

lblas_status lb_graph_adopt(CUstream stream, void *object, CUhostFn drop)
{
    cuuint64_t capture;
    CUgraph graph;
    CUuserObject reference;
    lblas_status status = capture_of(stream, &capture, &graph);
    if (status == LBLAS_OK)
        status =
            LB_CU(UserObjectCreate, &reference, object, drop, 1, CU_USER_OBJECT_NO_DESTRUCTOR_SYNC);
    if (status != LBLAS_OK) {
        drop(object);
        return status;
    }
    status = LB_CU(GraphRetainUserObject, graph, reference, 1, CU_GRAPH_USER_OBJECT_MOVE);
    if (status != LBLAS_OK)
        lb_cu.UserObjectRelease(reference, 1);
    return status;
}

static void destroy(lb_graph_space *space)
{
    if (space->last_use)
        lb_cu.EventDestroy(space->last_use);
    lb_space_destroy(&space->space);
    free(space);
}

static lblas_status create(lb_cuda_device *device, size_t workspace, lb_graph_space **made)
{
    lb_graph_space *space = calloc(1, sizeof *space);
    if (!space)
        return LB_NO_HOST_MEMORY();
    lblas_status status = LB_CU(EventCreate, &space->last_use, CU_EVENT_DISABLE_TIMING);
    if (status == LBLAS_OK)
        status = lb_space_create(device, workspace, &space->space);
    if (status != LBLAS_OK) {
        destroy(space);
        return status;
    }
    space->held = true;
    pthread_mutex_lock(&device->lock);
    space->next = device->graph_spaces;
    device->graph_spaces = *made = space;
    pthread_mutex_unlock(&device->lock);
    return LBLAS_OK;
}

/* The one that this stream used before in this capture, else one whose graph is gone, else NULL. */
static lb_graph_space *take(lb_cuda_device *device, size_t workspace, cuuint64_t capture,
                            CUstream stream)
{
    lb_graph_space *found = NULL;
    pthread_mutex_lock(&device->lock);
    for (lb_graph_space *space = device->graph_spaces; space; space = space->next) {
        if (space->held || space->space.workspace != workspace)
            continue;
        if (space->abandoned ? !found : space->capture == capture && space->stream == stream)
            found = space;
    }
    if (found)
        found->held = true;
    pthread_mutex_unlock(&device->lock);
    return found;
}

static void let_go(lb_cuda_lane *lane, bool resumable)
{
    pthread_mutex_lock(&lane->device->lock);
    if (!resumable)
        lane->graph_space->capture = 0;
    lane->graph_space->held = false;
    pthread_mutex_unlock(&lane->device->lock);
    lane->graph_space = NULL;
}

static lblas_status hold(lb_cuda_lane *lane, size_t workspace, cuuint64_t capture)
{
    lane->graph_space = take(lane->device, workspace, capture, lane->stream);
    if (lane->graph_space && !lane->graph_space->abandoned)
        return LB_CU(StreamWaitEvent, lane->stream, lane->graph_space->last_use, 0);
    if (!lane->graph_space)
        LB_TRY(create(lane->device, workspace, &lane->graph_space));
    lb_graph_space *space = lane->graph_space;
    space->capture = capture;
    space->stream = lane->stream;
    space->abandoned = false;
    return lb_graph_adopt(lane->stream, space, abandon);
}

lblas_status lb_graph_space_get(lb_lease *lease, const lb_space **space)
{
    lb_cuda_lane *lane = lb_lane_of(lease);
    cuuint64_t capture;
    LB_TRY(capture_of(lane->stream, &capture, NULL));
    if (lane->graph_space && lane->graph_space->capture != capture)
        let_go(lane, false);
    lblas_status status =
        lane->graph_space ? LBLAS_OK : hold(lane, lease->settings->workspace, capture);
    if (status == LBLAS_OK)
        *space = &lane->graph_space->space;
    else if (lane->graph_space)
        let_go(lane, false);
    return status;
}

void lb_graph_space_put(lb_lease *lease)
{
    lb_cuda_lane *lane = lb_lane_of(lease);
    if (!lane->graph_space)
        return;
    CUstreamCaptureStatus status;
    cuuint64_t capture = 0;
    if (lease->capturing)
        lb_cu.StreamGetCaptureInfo(lane->stream, &status, &capture, NULL, NULL, NULL);
    let_go(lane, capture == lane->graph_space->capture &&
                     lb_cu.EventRecord(lane->graph_space->last_use, lane->stream) == CUDA_SUCCESS);
}

void lb_graph_spaces_sweep(lb_cuda_device *device)
{
    lb_graph_space *swept = NULL;
    pthread_mutex_lock(&device->lock);
    for (lb_graph_space **link = &device->graph_spaces; *link;) {
        lb_graph_space *space = *link;
        if (space->held || !space->abandoned) {
            link = &space->next;
            continue;
        }
        *link = space->next;
        space->next = swept;
        swept = space;
    }
    pthread_mutex_unlock(&device->lock);
    while (swept) {
        lb_graph_space *next = swept->next;
        destroy(swept);
        swept = next;
    }
}
