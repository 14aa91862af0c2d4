#include <stdio.h>

#include "bench.h"
#include "config.h"
#include "host/cblas.h"

#if HAVE_CUDA
#include "cuda/cublas_calls.h"
#endif

enum { WORKSPACE_BYTES = 32 << 20 };

struct baseline {
    lblas_lease *lease;
    void *handle; /* NULL on the host */
    void *workspace;
};

static void insist(bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "lblas-bench: the baseline failed in %s\n", what);
    exit(1);
}

baseline *baseline_open(lblas_lease *lease)
{
    baseline *base = calloc(1, sizeof *base);
    insist(base, "calloc");
    base->lease = lease;
    const char *library;
    if (lblas_device(lease) == LBLAS_DEVICE_HOST) {
        insist(lb_cblas_open(&library) == LBLAS_OK, "dlopen");
        return base;
    }
#if HAVE_CUDA
    cublasHandle_t handle = NULL;
    require(lblas_alloc(lease, WORKSPACE_BYTES, &base->workspace));
    insist(!cudaSetDevice(lblas_device(lease)) && !cublasCreate(&handle) &&
               !cublasSetStream(handle, lblas_stream(lease)) &&
               !cublasSetWorkspace(handle, base->workspace, WORKSPACE_BYTES),
           "its set-up");
    base->handle = handle;
#endif
    return base;
}

void baseline_close(baseline *base)
{
#if HAVE_CUDA
    if (base->handle)
        cublasDestroy(base->handle);
#endif
    require(lblas_free(base->lease, base->workspace));
    free(base);
}

bool baseline_has(const baseline *base, const lb_call *call)
{
#if HAVE_CUDA
    if (base->handle)
        return lb_cublas_calls[call->routine->id][call->type] != NULL;
#else
    (void)base;
#endif
    return lb_cblas_bindings[call->routine->id][call->type].call != NULL;
}

void baseline_run(baseline *base, const lb_call *call, int times)
{
    if (!base->handle)
        for (int i = 0; i < times; i++)
            insist(lb_cblas_run(call) == LBLAS_OK, lb_call_name(call));
#if HAVE_CUDA
    if (!base->handle)
        return;
    lb_number value[LB_MAX_SCALARS];
    const void *address[LB_MAX_SCALARS];
    for (int i = 0; i < call->routine->scalars; i++) {
        value[i] = lb_number_of(call->scalar[i].type, lb_factor(&call->scalar[i]));
        address[i] = call->scalar[i].num ? call->scalar[i].num : &value[i];
    }
    bool on_device = call->dev && (call->routine->scalars ? call->scalar[0].num != NULL : true);
    cublasSetPointerMode(base->handle,
                         on_device ? CUBLAS_POINTER_MODE_DEVICE : CUBLAS_POINTER_MODE_HOST);
    lb_cublas_call *function = lb_cublas_calls[call->routine->id][call->type];
    for (int i = 0; i < times; i++)
        insist(!function(base->handle, call, address), lb_call_name(call));
#endif
}
