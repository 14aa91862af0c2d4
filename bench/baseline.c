#include <stdio.h>

#include "bench.h"
#include "config.h"
#include "core/process.h"
#include "host/cblas.h"

#if HAVE_CUDA
#include <cuda_runtime_api.h>

#include "cuda/cublas_calls.h"
#endif

enum { WORKSPACE_BYTES = 32 << 20 };

struct baseline {
    lblas_lease *lease;
    void *handle; /* NULL on the host */
    void *workspace;
};

void insist(bool holds, const char *what)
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

void *baseline_handle(const baseline *base)
{
    return base->handle;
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

#if HAVE_CUDA
typedef struct {
    lb_number value[LB_MAX_SCALARS];
    const void *address[LB_MAX_SCALARS];
} scalar_list;

static void set_scalars(baseline *base, const lb_call *call, scalar_list *scalars)
{
    for (int i = 0; i < call->routine->scalars; i++) {
        scalars->value[i] = lb_number_of(call->scalar[i].type, lb_factor(&call->scalar[i]));
        scalars->address[i] = call->scalar[i].num ? call->scalar[i].num : &scalars->value[i];
    }
    bool on_device = call->dev && (call->routine->scalars ? call->scalar[0].num != NULL : true);
    cublasSetPointerMode(base->handle,
                         on_device ? CUBLAS_POINTER_MODE_DEVICE : CUBLAS_POINTER_MODE_HOST);
}
#endif

void baseline_run(baseline *base, const lb_call *call, int times)
{
    if (!base->handle)
        for (int i = 0; i < times; i++)
            insist(lb_cblas_run(call) == LBLAS_OK, lb_call_name(call));
#if HAVE_CUDA
    if (!base->handle)
        return;
    scalar_list scalars;
    set_scalars(base, call, &scalars);
    lb_cublas_call *function = lb_cublas_calls[call->routine->id][call->type];
    for (int i = 0; i < times; i++)
        insist(!function(base->handle, call, scalars.address), lb_call_name(call));
#endif
}

bool baseline_run_batch(baseline *base, const lb_call *call, const lb_batch *batch)
{
#if HAVE_CUDA
    lb_cublas_batch_call *function =
        lb_cublas_batch_calls[call->routine->id][batch->form][call->type];
    if (base->handle && function) {
        scalar_list scalars;
        set_scalars(base, call, &scalars);
        insist(!function(base->handle, call, batch, scalars.address), lb_call_name(call));
        return true;
    }
#else
    (void)base, (void)call, (void)batch;
#endif
    return false;
}

double baseline_time_grouped(baseline *base, const lb_call *calls, int count, int times)
{
#if HAVE_CUDA && CUBLAS_VERSION >= 120500
    if (!base->handle || calls->type != LB_D || count > GROUP_SIZE)
        return 0;
    static cublasOperation_t op[2][GROUP_SIZE];
    static int size[3][GROUP_SIZE], ld[3][GROUP_SIZE], ones[GROUP_SIZE];
    static double scalar[2][GROUP_SIZE];
    static void *table[3][GROUP_SIZE];
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < 3; k++) {
            size[k][i] = (int)(k == 0 ? calls[i].m : k == 1 ? calls[i].n : calls[i].k);
            ld[k][i] = (int)calls[i].operand[k].ld;
            table[k][i] = calls[i].operand[k].data;
        }
        for (int k = 0; k < 2; k++) {
            op[k][i] = lb_cublas_op(calls[i].operand[k].op);
            scalar[k][i] = calls[i].scalar[k].re;
        }
        ones[i] = 1;
    }
    void *(*tables)[GROUP_SIZE];
    require(lblas_alloc(base->lease, sizeof table, (void **)&tables));
    require(lblas_upload(base->lease, tables, table, sizeof table));
    double start = 0;
    for (int run = -1; run < times; run++) {
        start = run == 0 ? lb_now() : start;
        insist(!cublasDgemmGroupedBatched(base->handle, op[0], op[1], size[0], size[1], size[2],
                                          scalar[0], (const double **)tables[0], ld[0],
                                          (const double **)tables[1], ld[1], scalar[1],
                                          (double **)tables[2], ld[2], count, ones),
               "cublasDgemmGroupedBatched");
        if (run == -1 || run == times - 1)
            require(lblas_sync(base->lease));
    }
    double seconds = (lb_now() - start) / times;
    require(lblas_free(base->lease, tables));
    return seconds;
#else
    (void)base, (void)calls, (void)count, (void)times;
    return 0;
#endif
}
