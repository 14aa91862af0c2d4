/* The CUDA back end, put together. */
#include "cuda/routes/elements.h"
#include "cuda/routes/route.h"
#include "cuda/state.h"

static lblas_status run(lb_lease *lease, const lb_call *call)
{
    lb_gpu gpu;
    LB_TRY(lb_gpu_of(lease, &gpu));
    return lease->handle->exposed ? lb_handle_shield(&gpu, call, NULL) : lb_dispatch(&gpu, call);
}

static lblas_status scale(lb_lease *lease, const lb_operand *operand, const lb_scalar *scalar)
{
    lb_gpu gpu;
    LB_TRY(lb_gpu_of(lease, &gpu));
    return lb_gpu_scale(&gpu, operand, scalar);
}

static lblas_status fill(lb_lease *lease, void *to, int64_t count, const void *value, size_t size)
{
    lb_gpu gpu;
    LB_TRY(lb_gpu_of(lease, &gpu));
    return lb_gpu_fill(&gpu, to, count, value, size);
}

static lblas_status raw_status(int status, const char *call)
{
    return lb_cublas_status((cublasStatus_t)status, call);
}

const lb_backend lb_gpu_backend = {
    .count = lb_driver_start,
    .current = lb_cuda_current,
    .is_active = lb_cuda_is_active,
    .device_of = lb_cuda_device_of,
    .open = lb_cuda_open,
    .enter = lb_cuda_enter,
    .leave = lb_cuda_leave,
    .probe = lb_cuda_probe,
    .handle_create = lb_cuda_handle_create,
    .handle_destroy = lb_cuda_handle_destroy,
    .lane_create = lb_cuda_lane_create,
    .lane_destroy = lb_cuda_lane_destroy,
    .lane_poll = lb_cuda_lane_poll,
    .identify = lb_cuda_identify,
    .begin = lb_cuda_begin,
    .inspect = lb_cuda_inspect,
    .end = lb_cuda_end,
    .raw_stream = lb_cuda_raw_stream,
    .raw_handle = lb_cuda_raw_handle,
    .raw_status = raw_status,
    .sync = lb_cuda_sync,
    .follow = lb_cuda_follow,
    .follow_stream = lb_cuda_follow_stream,
    .event_record = lb_cuda_event_record,
    .event_follow = lb_cuda_event_follow,
    .event_query = lb_cuda_event_query,
    .event_destroy = lb_cuda_event_destroy,
    .alloc = lb_cuda_alloc,
    .free = lb_cuda_free,
    .check_memory = lb_cuda_check_memory,
    .find_allocation = lb_cuda_find_allocation,
    .is_out_of_reach = lb_cuda_is_out_of_reach,
    .transfer = lb_cuda_transfer,
    .fill = fill,
    .run = run,
    .scale = scale,
    .run_batch = lb_cuda_run_batch,
    .plan_group = lb_cuda_plan_group,
    .run_group = lb_cuda_run_group,
    .record_begin = lb_cuda_record_begin,
    .record_end = lb_cuda_record_end,
    .replay = lb_cuda_replay,
    .graph_destroy = lb_cuda_graph_destroy,
    .enqueue = lb_cuda_enqueue,
};
