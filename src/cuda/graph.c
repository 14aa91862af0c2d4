/* Recordings, which are captures of a stream made for them, and their graphs. */
#include "cuda/state.h"

static void count_recordings(lb_device *base, int more)
{
    lb_cuda_device *device = (lb_cuda_device *)base;
    pthread_mutex_lock(&device->lock);
    device->recordings += more;
    pthread_mutex_unlock(&device->lock);
}

/* The stream is non-blocking, or the default stream would be unusable meanwhile. In relaxed mode
 * threads may still allocate and wait for other streams, and any of them may end the capture. */
lblas_status lb_cuda_record_begin(lb_device *device, const lb_settings *settings, void **recording,
                                  void **stream)
{
    CUstream made;
    LB_TRY(LB_CU(StreamCreateWithPriority, &made, CU_STREAM_NON_BLOCKING, settings->priority));
    count_recordings(device, 1);
    lblas_status status = LB_CU(StreamBeginCapture, made, CU_STREAM_CAPTURE_MODE_RELAXED);
    if (status == LBLAS_OK) {
        *recording = *stream = made;
    } else {
        count_recordings(device, -1);
        lb_cu.StreamDestroy(made);
    }
    return status;
}

lblas_status lb_cuda_record_end(lb_device *device, void *recording, void **graph)
{
    CUgraph captured = NULL;
    CUresult ended = lb_cu.StreamEndCapture(recording, &captured);
    count_recordings(device, -1);
    lb_cu.StreamDestroy(recording);
    lblas_status status = graph ? lb_cu_status(ended, "cuStreamEndCapture") : LBLAS_OK;
    CUgraphExec executable = NULL;
    /* The executable takes its own references to the workspace and the staged data. */
    if (graph && status == LBLAS_OK) {
        status = LB_CU(GraphInstantiateWithFlags, &executable, captured, 0);
        *graph = executable;
    }
    if (captured)
        lb_cu.GraphDestroy(captured);
    return status;
}

lblas_status lb_cuda_replay(lb_lease *lease, void *graph)
{
    return LB_CU(GraphLaunch, graph, lb_lane_of(lease)->stream);
}

void lb_cuda_graph_destroy(void *graph)
{
    lb_cu.GraphExecDestroy(graph);
}

lblas_status lb_cuda_enqueue(lb_lease *lease, lblas_step *step, void *data)
{
    step(lb_lane_of(lease)->stream, data);
    return LBLAS_OK;
}
