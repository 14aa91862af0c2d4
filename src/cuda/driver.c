#include "cuda/driver.h"

#include <cuda_runtime_api.h>
#include <glob.h>
#include <unistd.h>

#include "core/process.h"

enum { RELEASE = 12000 };

lb_driver lb_cu;

static atomic_int gpus = -1;
static unsigned owner; /* the lb_process that started the driver */

lblas_status lb_cuda_status(CUresult result, const char *what)
{
    if (result == CUDA_SUCCESS)
        return LBLAS_OK;
    const char *name = NULL;
    lb_cu.GetErrorName(result, &name);
    lb_describe_provider((int)result, name ? name : "an unknown error", what);
    if (result >= CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED &&
        result <= CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD)
        return LBLAS_CAPTURING;
    return result == CUDA_ERROR_OUT_OF_MEMORY ? LBLAS_OUT_OF_MEMORY : LBLAS_PROVIDER_ERROR;
}

lblas_status lb_cublas_status(cublasStatus_t result, const char *what)
{
    if (result == CUBLAS_STATUS_SUCCESS)
        return LBLAS_OK;
    lb_describe_provider((int)result, cublasGetStatusName(result), what);
    switch (result) {
    case CUBLAS_STATUS_ALLOC_FAILED: return LBLAS_OUT_OF_MEMORY;
    case CUBLAS_STATUS_NOT_SUPPORTED: return LBLAS_NOT_SUPPORTED;
    default: return LBLAS_PROVIDER_ERROR;
    }
}

static cudaError_t find_lookup(void **lookup)
{
#if CUDART_VERSION >= 12050
    return cudaGetDriverEntryPointByVersion("cuGetProcAddress", lookup, RELEASE, 0, NULL);
#else
    return cudaGetDriverEntryPoint("cuGetProcAddress", lookup, 0, NULL);
#endif
}

/* Login nodes often have a driver, a stub of one or an old one, and no GPU. */
static bool means_no_gpu(cudaError_t error)
{
    glob_t nodes = {0};
    bool has_node = glob("/dev/nvidia[0-9]*", 0, NULL, &nodes) == 0;
    globfree(&nodes);
    /* Under WSL one node stands for the GPUs of all makers. */
    int driver = 0;
    cudaDriverGetVersion(&driver);
    return error == cudaErrorNoDevice ||
           !(has_node || (driver > 0 && access("/dev/dxg", F_OK) == 0));
}

static lblas_status refuse_start(cudaError_t error, const char *what)
{
    if (means_no_gpu(error))
        return LBLAS_OK;
    lb_describe_provider((int)error, cudaGetErrorName(error), what);
    return LBLAS_PROVIDER_ERROR;
}

static lblas_status start(int *count)
{
#define LB_DRIVER_ENTRY(name, release) {"cu" #name, (void **)&lb_cu.name},
    static const struct {
        const char *name;
        void **pointer;
    } entries[] = {LB_DRIVER_FUNCTIONS(LB_DRIVER_ENTRY)};

    *count = 0;
    PFN_cuGetProcAddress_v12000 lookup = NULL;
    cudaError_t error = find_lookup((void **)&lookup);
    if (error != cudaSuccess || !lookup) {
        lblas_status status = refuse_start(error, "starting CUDA");
        cudaGetLastError();
        return status;
    }
    for (size_t i = 0; i < sizeof entries / sizeof *entries; i++) {
        lookup(entries[i].name, entries[i].pointer, RELEASE, CU_GET_PROC_ADDRESS_LEGACY_STREAM,
               NULL);
        if (!*entries[i].pointer)
            return LB_FAIL(LBLAS_PROVIDER_ERROR, "the driver has no %s", entries[i].name);
    }
    CUresult result = lb_cu.Init(0);
    if (result == CUDA_ERROR_NOT_INITIALIZED)
        return LB_FAIL(LBLAS_FORKED, "CUDA was started before fork, and belongs to the parent");
    /* The runtime and the driver number their errors alike. */
    if (result != CUDA_SUCCESS)
        return refuse_start((cudaError_t)result, "cuInit");
    return LB_CU(DeviceGetCount, count);
}

lblas_status lb_driver_check_process(void)
{
    if (owner == lb_process)
        return LBLAS_OK;
    return LB_FAIL(LBLAS_FORKED, "the GPU was opened before fork, and belongs to the parent");
}

lblas_status lb_driver_start(int *count)
{
    lblas_status status = LBLAS_OK;
    if (gpus < 0) {
        lb_lock(LB_LOCK_BACKEND);
        if (gpus < 0 && (status = start(count)) == LBLAS_OK) {
            owner = lb_process;
            gpus = *count;
        }
        lb_unlock(LB_LOCK_BACKEND);
    }
    LB_TRY(status);
    *count = gpus;
    return *count > 0 ? lb_driver_check_process() : LBLAS_OK;
}
