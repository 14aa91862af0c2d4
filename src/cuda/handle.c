/* cuBLAS handles, and keeping their state from leaking between calls and holders. */
#include <stdlib.h>

#include "cuda/routes/route.h"
#include "cuda/state.h"

/* Every setting of a handle but its stream and workspace, by the name after cublasGet and Set. */
#define BASIC_SETTINGS(X)                                                                          \
    X(PointerMode_v2, cublasPointerMode_t)                                                         \
    X(MathMode, cublasMath_t)                                                                      \
    X(AtomicsMode, cublasAtomicsMode_t)                                                            \
    X(SmCountTarget, int)

#if CUBLAS_VERSION >= 130100
#define EMULATED_MATH (CUBLAS_FP32_EMULATED_BF16X9_MATH | CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH)
#define SETTINGS(X)                                                                                \
    BASIC_SETTINGS(X)                                                                              \
    X(EmulationStrategy, cublasEmulationStrategy_t)                                                \
    X(EmulationSpecialValuesSupport, cudaEmulationSpecialValuesSupport)                            \
    X(FixedPointEmulationMantissaControl, cudaEmulationMantissaControl)                            \
    X(FixedPointEmulationMaxMantissaBitCount, int)                                                 \
    X(FixedPointEmulationMantissaBitOffset, int)                                                   \
    X(FixedPointEmulationMantissaBitCountPointer, int *)
#elif CUBLAS_VERSION >= 120900
#define EMULATED_MATH CUBLAS_FP32_EMULATED_BF16X9_MATH
#define SETTINGS(X) BASIC_SETTINGS(X) X(EmulationStrategy, cublasEmulationStrategy_t)
#else
#define EMULATED_MATH CUBLAS_DEFAULT_MATH
#define SETTINGS(X) BASIC_SETTINGS(X)
#endif

#define DECLARE(name, type) type name;
#define GET(name, type) cublasGet##name(raw, &settings.name);
#define SET(name, type) cublasSet##name(raw, settings->name);

typedef struct {
    SETTINGS(DECLARE)
} handle_settings;

typedef struct {
    lb_handle base;
    lb_cuda_device *device;
    cublasHandle_t raw;
    handle_settings pristine;
    const lb_lease *guest;  /* a fork that shares the handle, whose raw settings it has now */
    handle_settings parked; /* the holder's, meanwhile */
    /* What the handle is known to be set to. Without a workspace, its stream is not known. */
    CUstream stream;
    const char *workspace;
    size_t room;
    cublasPointerMode_t mode;
    lblas_math math;
} cuda_handle;

static handle_settings get_settings(cublasHandle_t raw)
{
    handle_settings settings = {0};
    SETTINGS(GET)
    return settings;
}

static void set_settings(cublasHandle_t raw, const handle_settings *settings)
{
    SETTINGS(SET)
}

/* With the device's lock. */
static cuda_handle *take_retired(lb_cuda_device *device)
{
    lb_slot *first = device->retired;
    if (first)
        device->retired = first->next;
    return (cuda_handle *)first;
}

lblas_status lb_cuda_handle_create(lb_device *base, lb_handle **made)
{
    lb_cuda_device *device = (lb_cuda_device *)base;
    pthread_mutex_lock(&device->lock);
    *made = (lb_handle *)take_retired(device);
    pthread_mutex_unlock(&device->lock);
    if (*made)
        return LBLAS_OK;
    cuda_handle *handle = calloc(1, sizeof *handle);
    if (!handle)
        return LB_NO_HOST_MEMORY();
    cublasStatus_t result = cublasCreate(&handle->raw);
    if (result != CUBLAS_STATUS_SUCCESS) {
        free(handle);
        lblas_status status = lb_cublas_status(result, "cublasCreate");
        /* With the context up, this is how cuBLAS says that its own set-up found no memory. */
        return result == CUBLAS_STATUS_NOT_INITIALIZED ? LBLAS_OUT_OF_MEMORY : status;
    }
    handle->device = device;
    handle->pristine = get_settings(handle->raw);
    *made = &handle->base;
    return LBLAS_OK;
}

/* cublasDestroy waits for the whole device, which would spoil any recording. During one, the handle
 * is left for the next pool to use or destroy. */
void lb_cuda_handle_destroy(lb_handle *handle)
{
    lb_cuda_device *device = ((cuda_handle *)handle)->device;
    pthread_mutex_lock(&device->lock);
    handle->slot.next = device->retired;
    device->retired = &handle->slot;
    for (cuda_handle *old; device->recordings == 0 && (old = take_retired(device)); free(old))
        cublasDestroy(old->raw);
    pthread_mutex_unlock(&device->lock);
}

void lb_handle_forget(lb_handle *base)
{
    cuda_handle *handle = (cuda_handle *)base;
    /* The next call may be a stream's successor with the same address, or come after it is gone. */
    handle->workspace = NULL;
    if (base->exposed) {
        set_settings(handle->raw, &handle->pristine);
        handle->mode = CUBLAS_POINTER_MODE_HOST;
        handle->math = LBLAS_MATH_DEFAULT;
    }
}

static lblas_status bind_workspace(cuda_handle *handle, const lb_gpu *gpu)
{
    /* In this order: setting the stream drops the workspace. */
    if (!handle->workspace || handle->stream != gpu->stream) {
        handle->workspace = NULL;
        LB_TRY(lb_cublas_status(cublasSetStream(handle->raw, gpu->stream), "cublasSetStream"));
        handle->stream = gpu->stream;
    }
    if (handle->workspace != gpu->workspace || handle->room != gpu->room) {
        LB_TRY(lb_cublas_status(cublasSetWorkspace(handle->raw, gpu->workspace, gpu->room),
                                "cublasSetWorkspace"));
        handle->workspace = gpu->workspace;
        handle->room = gpu->room;
    }
    return LBLAS_OK;
}

lblas_status lb_handle_bind(lb_gpu *gpu, cublasPointerMode_t mode, cublasHandle_t *raw)
{
    static const int modes[] = {CUBLAS_DEFAULT_MATH, CUBLAS_TF32_TENSOR_OP_MATH, EMULATED_MATH};
    cuda_handle *handle = (cuda_handle *)gpu->lease->handle;
    *raw = handle->raw;
    lb_note_route(gpu->lease, "cuBLAS");
    LB_TRY(bind_workspace(handle, gpu));
    if (handle->mode != mode) {
        LB_TRY(lb_cublas_status(cublasSetPointerMode(*raw, mode), "cublasSetPointerMode"));
        handle->mode = mode;
    }
    lblas_math math = gpu->lease->math;
    if (handle->math != math) {
        LB_TRY(lb_cublas_status(cublasSetMathMode(*raw, (cublasMath_t)modes[math]),
                                "cublasSetMathMode"));
        handle->math = math;
    }
    return LBLAS_OK;
}

lblas_status lb_vendor_handle(lb_gpu *gpu, cublasHandle_t *handle)
{
    return lb_handle_bind(gpu, CUBLAS_POINTER_MODE_HOST, handle);
}

void lb_handle_dismiss(const lb_lease *fork)
{
    cuda_handle *handle = (cuda_handle *)fork->handle;
    if (handle->guest != fork)
        return;
    set_settings(handle->raw, &handle->parked);
    handle->guest = NULL;
}

lblas_status lb_cuda_raw_handle(lb_lease *lease, void **raw)
{
    cuda_handle *handle = (cuda_handle *)lease->handle;
    lb_gpu gpu;
    LB_TRY(lb_gpu_of(lease, &gpu));
    if (handle->guest && handle->guest != lease)
        lb_handle_dismiss(handle->guest);
    bool is_new = !handle->base.exposed;
    if (lb_shares_with_parent(lease) && !handle->guest) {
        handle->parked = is_new ? handle->pristine : get_settings(handle->raw);
        handle->guest = lease;
        lb_handle_forget(&handle->base);
        is_new = true;
    }
    handle->workspace = NULL;
    cublasHandle_t bound = handle->raw;
    LB_TRY(is_new ? lb_vendor_handle(&gpu, &bound) : bind_workspace(handle, &gpu));
    *raw = bound;
    return LBLAS_OK;
}

lblas_status lb_handle_shield(lb_gpu *gpu, const lb_call *call, const lb_batch *batch)
{
    cuda_handle *handle = (cuda_handle *)gpu->lease->handle;
    handle_settings holders = get_settings(handle->raw);
    lb_handle_forget(&handle->base);
    lblas_status status = batch ? lb_vendor_batch(gpu, call, batch) : lb_dispatch(gpu, call);
    set_settings(handle->raw, &holders);
    LB_TRY(status);
    return bind_workspace(handle, gpu);
}
