/* Handing a call to cuBLAS, with its scalars where cuBLAS wants them. */
#include "core/extent.h"
#include "core/number.h"
#include "cuda/cublas_calls.h"
#include "cuda/routes/elements.h"
#include "cuda/routes/repack.h"
#include "cuda/state.h"

static bool needs_device_mode(const lb_call *call)
{
    for (int i = 0; i < call->routine->scalars; i++)
        if (!lb_is_constant(&call->scalar[i]))
            return true;
    return call->dev && lb_output(call)->storage == LB_CELLS;
}

/* Scalars that are all plain pointers serve as they are. Others take a launch to work out. */
static lblas_status place_on_device(lb_gpu *gpu, const lb_call *call, const void **address)
{
    bool plain = true;
    for (int i = 0; i < call->routine->scalars; i++) {
        const lb_scalar *scalar = &call->scalar[i];
        plain = plain && scalar->num && !scalar->den && lb_factor(scalar) == 1;
    }
    for (int i = 0; i < call->routine->scalars; i++)
        address[i] = plain ? call->scalar[i].num : (const lb_number *)gpu->scalars + i;
    return plain ? LBLAS_OK : lb_gpu_quotients(gpu, call, gpu->scalars);
}

typedef struct {
    lb_number value[LB_MAX_SCALARS];
    const void *address[LB_MAX_SCALARS];
} scalar_list;

static lblas_status prepare(lb_gpu *gpu, const lb_call *call, scalar_list *scalars,
                            cublasHandle_t *handle)
{
    bool on_device = needs_device_mode(call);
    if (on_device)
        LB_TRY(place_on_device(gpu, call, scalars->address));
    for (int i = 0; i < call->routine->scalars && !on_device; i++) {
        scalars->value[i] = lb_number_of(call->scalar[i].type, lb_factor(&call->scalar[i]));
        scalars->address[i] = &scalars->value[i];
    }
    return lb_handle_bind(gpu, on_device ? CUBLAS_POINTER_MODE_DEVICE : CUBLAS_POINTER_MODE_HOST,
                          handle);
}

static lblas_status clear_imaginary_diagonal(lb_gpu *gpu, const lb_operand *c)
{
    lb_operand parts = lb_block(LB_S, (float *)c->data + 1, 1, c->cols, 2 * (c->ld + 1));
    return lb_gpu_scale(gpu, &parts, &(lb_scalar){.type = LB_S});
}

lblas_status lb_vendor(lb_gpu *gpu, const lb_call *call)
{
    lb_cublas_call *function = lb_cublas_calls[call->routine->id][call->type];
    if (!function)
        return LB_FAIL(LBLAS_NOT_SUPPORTED, "neither cuBLAS nor a route serves this call");
    if (call->routine->level == 3 && lb_has_vast_stride(call))
        return lb_route_repacked(gpu, call);
    if (call->routine->level == 3 &&
        lb_vendor_clears_diagonal(call->type, lb_output(call)->structure) &&
        !lb_is(&call->scalar[1], 0))
        LB_TRY(clear_imaginary_diagonal(gpu, lb_output(call)));
    scalar_list scalars;
    cublasHandle_t handle;
    LB_TRY(prepare(gpu, call, &scalars, &handle));
    return lb_cublas_status(function(handle, call, scalars.address), "cuBLAS");
}

lblas_status lb_vendor_batch(lb_gpu *gpu, const lb_call *call, const lb_batch *batch)
{
    lb_cublas_batch_call *function =
        lb_cublas_batch_calls[call->routine->id][batch->form][call->type];
    scalar_list scalars;
    cublasHandle_t handle;
    /* In its fast modes cuBLAS takes the entries of a table to be aligned to 16 bytes. */
    lblas_math math = gpu->lease->math;
    gpu->lease->math = batch->form == LB_POINTERS ? LBLAS_MATH_DEFAULT : math;
    lblas_status status = prepare(gpu, call, &scalars, &handle);
    gpu->lease->math = math;
    LB_TRY(status);
    return lb_cublas_status(function(handle, call, batch, scalars.address), "cuBLAS");
}
