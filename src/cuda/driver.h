/* The driver's functions, looked up at run time so that the library loads where there is none.
 * Using them rather than the runtime's also leaves the program's cudaGetLastError alone. */
#ifndef LB_CUDA_DRIVER_H
#define LB_CUDA_DRIVER_H

#include <cuda.h>
#include <cudaTypedefs.h>

#include "cuda/gpu.h"

/* Each name without its cu, and the release that gave it the signature that it has in CUDA 12.0. */
#define LB_DRIVER_FUNCTIONS(X)                                                                     \
    X(CtxGetCurrent, 4000)                                                                         \
    X(CtxGetDevice, 2000)                                                                          \
    X(CtxPopCurrent, 4000)                                                                         \
    X(CtxPushCurrent, 4000)                                                                        \
    X(DeviceGetAttribute, 2000)                                                                    \
    X(DeviceGetCount, 2000)                                                                        \
    X(DeviceGetName, 2000)                                                                         \
    X(DevicePrimaryCtxGetState, 7000)                                                              \
    X(DevicePrimaryCtxRelease, 11000)                                                              \
    X(DevicePrimaryCtxRetain, 7000)                                                                \
    X(DriverGetVersion, 2020)                                                                      \
    X(EventCreate, 2000)                                                                           \
    X(EventDestroy, 4000)                                                                          \
    X(EventQuery, 2000)                                                                            \
    X(EventRecord, 2000)                                                                           \
    X(EventSynchronize, 2000)                                                                      \
    X(FuncGetAttribute, 2020)                                                                      \
    X(FuncSetAttribute, 9000)                                                                      \
    X(GetErrorName, 6000)                                                                          \
    X(GraphDestroy, 10000)                                                                         \
    X(GraphExecDestroy, 10000)                                                                     \
    X(GraphInstantiateWithFlags, 11040)                                                            \
    X(GraphLaunch, 10000)                                                                          \
    X(GraphRetainUserObject, 11030)                                                                \
    X(Init, 2000)                                                                                  \
    X(KernelGetFunction, 12000)                                                                    \
    X(LaunchKernelEx, 11060)                                                                       \
    X(LibraryGetKernel, 12000)                                                                     \
    X(LibraryLoadData, 12000)                                                                      \
    X(MemAlloc, 3020)                                                                              \
    X(MemAllocFromPoolAsync, 11020)                                                                \
    X(MemFree, 3020)                                                                               \
    X(MemFreeAsync, 11020)                                                                         \
    X(MemFreeHost, 2000)                                                                           \
    X(MemHostAlloc, 2020)                                                                          \
    X(MemPoolCreate, 11020)                                                                        \
    X(MemPoolSetAttribute, 11020)                                                                  \
    X(MemRelease, 10020)                                                                           \
    X(MemRetainAllocationHandle, 11000)                                                            \
    X(Memcpy2DAsync, 3020)                                                                         \
    X(MemcpyAsync, 4000)                                                                           \
    X(MemsetD8Async, 3020)                                                                         \
    X(PointerGetAttribute, 4000)                                                                   \
    X(PointerGetAttributes, 7000)                                                                  \
    X(StreamBeginCapture, 10010)                                                                   \
    X(StreamCreateWithPriority, 5050)                                                              \
    X(StreamDestroy, 4000)                                                                         \
    X(StreamEndCapture, 10000)                                                                     \
    X(StreamGetAttribute, 11000)                                                                   \
    X(StreamGetCaptureInfo, 11030)                                                                 \
    X(StreamGetCtx, 9020)                                                                          \
    X(StreamGetId, 12000)                                                                          \
    X(StreamIsCapturing, 10000)                                                                    \
    X(StreamQuery, 2000)                                                                           \
    X(StreamSynchronize, 2000)                                                                     \
    X(StreamWaitEvent, 3020)                                                                       \
    X(ThreadExchangeStreamCaptureMode, 10010)                                                      \
    X(UserObjectCreate, 11030)                                                                     \
    X(UserObjectRelease, 11030)

#define LB_DRIVER_MEMBER(name, release) PFN_cu##name##_v##release name;

typedef struct {
    LB_DRIVER_FUNCTIONS(LB_DRIVER_MEMBER)
} lb_driver;

extern lb_driver lb_cu;

/* Starts the driver, once, and counts its GPUs. lb_cu is filled if there are any. */
lblas_status lb_driver_start(int *count);

/* Refuses a child of the process that started the driver. */
lblas_status lb_driver_check_process(void);

/* Calls the driver, and has the status as its value. */
#define LB_CU(name, ...) lb_cu_status(lb_cu.name(__VA_ARGS__), "cu" #name)

static inline lblas_status lb_cu_status(CUresult result, const char *what)
{
    return result == CUDA_SUCCESS ? LBLAS_OK : lb_cuda_status(result, what);
}

static inline CUdeviceptr lb_address(const void *pointer)
{
    return (CUdeviceptr)(uintptr_t)pointer;
}

static inline void *lb_pointer(CUdeviceptr address)
{
    return (void *)(uintptr_t)address; /* NOLINT(performance-no-int-to-ptr) */
}

#endif
