/* Allocation and transfers. */
#include <stdlib.h>

#include "core/guard.h"
#include "cuda/routes/scratch.h"
#include "cuda/state.h"

lblas_status lb_cuda_alloc(lb_lease *lease, bool pinned, size_t bytes, void **memory)
{
    (void)lease;
    if (pinned)
        return LB_CU(MemHostAlloc, memory, bytes,
                     CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP);
    CUdeviceptr address;
    LB_TRY(LB_CU(MemAlloc, &address, bytes));
    *memory = lb_pointer(address);
    return LBLAS_OK;
}

/* Both of the driver's calls wait for all streams of the device. */
lblas_status lb_cuda_free(lb_lease *lease, bool pinned, void *memory)
{
    CUresult result = pinned ? lb_cu.MemFreeHost(memory) : lb_cu.MemFree(lb_address(memory));
    if (result == CUDA_ERROR_INVALID_VALUE)
        return lb_refuse_free(memory, pinned);
    lb_graph_spaces_sweep(lb_device_of(lease));
    return lb_cu_status(result, pinned ? "cuMemFreeHost" : "cuMemFree");
}

static lblas_status copy(const lb_cuda_lane *lane, const lb_transfer *t)
{
    size_t max_pitch = lane->device->max_pitch;
    if (t->cols > 1 && t->to_pitch <= max_pitch && t->from_pitch <= max_pitch) {
        CUDA_MEMCPY2D block = {.srcMemoryType = CU_MEMORYTYPE_UNIFIED,
                               .srcDevice = lb_address(t->from),
                               .srcPitch = t->from_pitch,
                               .dstMemoryType = CU_MEMORYTYPE_UNIFIED,
                               .dstDevice = lb_address(t->to),
                               .dstPitch = t->to_pitch,
                               .WidthInBytes = t->width,
                               .Height = t->cols};
        return LB_CU(Memcpy2DAsync, &block, lane->stream);
    }
    for (size_t j = 0; j < t->cols; j++)
        LB_TRY(LB_CU(MemcpyAsync, lb_address(t->to) + j * t->to_pitch,
                     lb_address(t->from) + j * t->from_pitch, t->width, lane->stream));
    return LBLAS_OK;
}

/* The graph reads its source at each launch, long after the caller's is gone. */
static lblas_status upload_copy(const lb_cuda_lane *lane, lb_transfer t)
{
    char *staged = malloc(t.width * t.cols);
    if (!staged)
        return LB_NO_HOST_MEMORY();
    lb_transfer_stage(&t, staged);
    LB_TRY(lb_graph_adopt(lane->stream, staged, free));
    return copy(lane, &t);
}

lblas_status lb_cuda_transfer(lb_lease *lease, const lb_transfer *transfer)
{
    if (transfer->wait && lease->capturing)
        return upload_copy(lb_lane_of(lease), *transfer);
    LB_TRY(copy(lb_lane_of(lease), transfer));
    return transfer->wait ? lb_cuda_sync(lease) : LBLAS_OK;
}

lblas_status lb_scratch_stage(lb_gpu *gpu, const void *data, size_t bytes, lb_scratch *scratch)
{
    LB_TRY(lb_scratch_take(gpu, (int64_t)bytes, scratch));
    /* The driver has read pageable memory when it returns. A graph needs its own copy. */
    lb_transfer transfer = {LB_TO_DEVICE, scratch->memory, data, bytes,
                            bytes,        bytes,           1,    gpu->capturing};
    lblas_status status = lb_cuda_transfer(gpu->lease, &transfer);
    if (status != LBLAS_OK)
        lb_scratch_return(gpu, scratch);
    return status;
}
