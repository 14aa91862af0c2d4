/* GPUs and their contexts. */
#include <stdlib.h>

#include "cuda/state.h"

int lb_cuda_current(void)
{
    /* Without a context, asking for its device is a slow failure. */
    CUcontext context = NULL;
    CUdevice device;
    lb_cu.CtxGetCurrent(&context);
    return context && lb_cu.CtxGetDevice(&device) == CUDA_SUCCESS ? device : -1;
}

bool lb_cuda_is_active(int ordinal)
{
    unsigned flags;
    int active = 0;
    lb_cu.DevicePrimaryCtxGetState(ordinal, &flags, &active);
    return active;
}

lblas_status lb_cuda_device_of(void *stream, int *ordinal)
{
    CUcontext context;
    LB_TRY(LB_CU(StreamGetCtx, stream, &context));
    LB_TRY(LB_CU(CtxPushCurrent, context));
    lblas_status status = LB_CU(CtxGetDevice, ordinal);
    lb_cu.CtxPopCurrent(&context);
    return status;
}

/* Pushing leaves the caller's context as it was, where cudaSetDevice would not. In relaxed mode,
 * what we allocate, poll and wait for breaks no capture that another thread has under way. */
lblas_status lb_cuda_enter(lb_device *device, lb_scope *scope)
{
    LB_TRY(lb_driver_check_process());
    CUcontext ours = ((lb_cuda_device *)device)->context;
    CUcontext current;
    LB_TRY(LB_CU(CtxGetCurrent, &current));
    scope->pushed = current != ours;
    if (scope->pushed)
        LB_TRY(LB_CU(CtxPushCurrent, ours));
    CUstreamCaptureMode mode = CU_STREAM_CAPTURE_MODE_RELAXED;
    lb_cu.ThreadExchangeStreamCaptureMode(&mode);
    scope->mode = (int)mode;
    return LBLAS_OK;
}

void lb_cuda_leave(const lb_scope *scope)
{
    CUstreamCaptureMode mode = (CUstreamCaptureMode)scope->mode;
    lb_cu.ThreadExchangeStreamCaptureMode(&mode);
    CUcontext popped;
    if (scope->pushed)
        lb_cu.CtxPopCurrent(&popped);
}

static int attribute(int ordinal, CUdevice_attribute which)
{
    int value = 0;
    lb_cu.DeviceGetAttribute(&value, which, ordinal);
    return value;
}

static lblas_status set_up(lb_cuda_device *device, int ordinal)
{
    LB_TRY(LB_CU(DeviceGetName, device->base.name, sizeof device->base.name, ordinal));
    device->traits = (lb_gpu_traits){
        .ordinal = ordinal,
        .capability = 10 * attribute(ordinal, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) +
                      attribute(ordinal, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR),
        .processors = attribute(ordinal, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
        .shared_memory = attribute(ordinal, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN),
        .double_cost =
            attribute(ordinal, CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO),
        .l2_cache = attribute(ordinal, CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE)};
    LB_TRY(LB_CU(DriverGetVersion, &device->traits.driver));
    device->reads_pageable = attribute(ordinal, CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS);
    device->max_pitch = (size_t)attribute(ordinal, CU_DEVICE_ATTRIBUTE_MAX_PITCH);
    device->base.workspace = (size_t)(device->traits.capability >= 90 ? 32 : 4) << 20;
    pthread_mutex_init(&device->lock, NULL);

    lb_scope scope;
    LB_TRY(lb_cuda_enter(&device->base, &scope));
    lblas_status status = LB_CU(StreamCreateWithPriority, &device->side, CU_STREAM_NON_BLOCKING, 0);
    lb_cuda_leave(&scope);
    return status;
}

lblas_status lb_cuda_open(int ordinal, lb_device **opened)
{
    lb_cuda_device *device = calloc(1, sizeof *device);
    if (!device)
        return LB_NO_HOST_MEMORY();
    lblas_status status = LB_CU(DevicePrimaryCtxRetain, &device->context, ordinal);
    if (status == LBLAS_OK && (status = set_up(device, ordinal)) != LBLAS_OK)
        lb_cu.DevicePrimaryCtxRelease(ordinal);
    if (status == LBLAS_OK)
        *opened = &device->base;
    else
        free(device);
    return status;
}

/* Nothing can go wrong on the side stream, except for what kills the whole context. */
lblas_status lb_cuda_probe(lb_device *device)
{
    CUresult result = lb_cu.StreamQuery(((lb_cuda_device *)device)->side);
    if (result == CUDA_SUCCESS || result == CUDA_ERROR_NOT_READY)
        return LBLAS_OK;
    lb_cuda_status(result, "cuStreamQuery");
    return LBLAS_DEVICE_FAULT;
}

lblas_status lb_cuda_identify(lb_device *device, void *stream, uint64_t *key)
{
    *key = 0;
    CUcontext context = ((lb_cuda_device *)device)->context;
    if (!lb_is_default_stream(stream))
        LB_TRY(LB_CU(StreamGetCtx, stream, &context));
    if (context != ((lb_cuda_device *)device)->context)
        return LB_REFUSE("cuda_stream",
                         "cuda_stream is not of the primary context of the pool's GPU");
    /* Asking for the id would end a capture. */
    CUstreamCaptureStatus capture;
    LB_TRY(LB_CU(StreamIsCapturing, stream, &capture));
    unsigned long long id;
    if (capture != CU_STREAM_CAPTURE_STATUS_NONE)
        return LBLAS_OK;
    LB_TRY(LB_CU(StreamGetId, stream, &id));
    *key = id + 1;
    return LBLAS_OK;
}
