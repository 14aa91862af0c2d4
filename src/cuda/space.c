/* Workspaces, and the memory that a call takes for itself. */
#include "cuda/state.h"

enum {
    COUNTER_BYTES = LB_COUNTERS * sizeof(unsigned),
    HEAD_BYTES = COUNTER_BYTES + LB_WORKSPACE_ALIGNMENT
};

/* Bytes of temporaries that the device keeps between calls. */
static const cuuint64_t kept_temporaries = 128 << 20;

static lblas_status clear_counters(lb_cuda_device *device, const lb_space *space)
{
    LB_TRY(LB_CU(MemsetD8Async, space->memory, 0, COUNTER_BYTES, device->side));
    return LB_CU(StreamSynchronize, device->side);
}

lblas_status lb_space_create(lb_cuda_device *device, size_t workspace, lb_space *space)
{
    lb_space made = {.workspace = workspace};
    LB_TRY(LB_CU(MemAlloc, &made.memory, HEAD_BYTES + made.workspace));
    lblas_status status = clear_counters(device, &made);
    if (status == LBLAS_OK)
        *space = made;
    else
        lb_space_destroy(&made);
    return status;
}

void lb_space_destroy(lb_space *space)
{
    if (space->memory)
        lb_cu.MemFree(space->memory);
    space->memory = 0;
}

void lb_space_lend(const lb_space *space, lb_gpu *gpu)
{
    gpu->counters = lb_pointer(space->memory);
    gpu->scalars = lb_pointer(space->memory + COUNTER_BYTES);
    gpu->workspace = lb_pointer(space->memory + HEAD_BYTES);
    gpu->room = space->workspace;
}

void *lb_workspace_take(lb_gpu *gpu, size_t bytes)
{
    if (bytes > gpu->room)
        return NULL;
    gpu->room -= bytes;
    gpu->room -= gpu->room % LB_WORKSPACE_ALIGNMENT;
    return gpu->workspace + gpu->room;
}

/* A pool of our own, as the settings of the device's default one are the program's. */
static lblas_status make_temporaries(lb_cuda_device *device)
{
    CUmemPoolProps properties = {
        .allocType = CU_MEM_ALLOCATION_TYPE_PINNED,
        .location = {.type = CU_MEM_LOCATION_TYPE_DEVICE, .id = device->base.ordinal}};
    CUmemoryPool made;
    LB_TRY(LB_CU(MemPoolCreate, &made, &properties));
    device->temporaries = made;
    cuuint64_t threshold = kept_temporaries;
    return LB_CU(MemPoolSetAttribute, made, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, &threshold);
}

lblas_status lb_temporary_alloc(lb_gpu *gpu, size_t bytes, void **memory)
{
    lb_cuda_device *device = lb_device_of(gpu->lease);
    if (!device->temporaries) {
        pthread_mutex_lock(&device->lock);
        lblas_status status = device->temporaries ? LBLAS_OK : make_temporaries(device);
        pthread_mutex_unlock(&device->lock);
        LB_TRY(status);
    }
    CUdeviceptr address;
    LB_TRY(LB_CU(MemAllocFromPoolAsync, &address, bytes, device->temporaries, gpu->stream));
    *memory = lb_pointer(address);
    return LBLAS_OK;
}

void lb_temporary_free(lb_gpu *gpu, void *memory)
{
    lb_cu.MemFreeAsync(lb_address(memory), gpu->stream);
}
