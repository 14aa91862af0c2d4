/* Batches of one shape. cuBLAS's batched routines serve them, with any table in device memory. */
#include <string.h>

#include "core/extent.h"
#include "cuda/cublas_calls.h"
#include "cuda/routes/elements.h"
#include "cuda/routes/scratch.h"
#include "cuda/state.h"

/* A member with this many elements fills the GPU alone, and so can take its own best route. */
static const int64_t large_member = 1 << 22;

static bool in_cublas(const lb_call *call, lb_batch_form form)
{
    return lb_cublas_batch_calls[call->routine->id][form][call->type] != NULL;
}

static int64_t widest_span(const lb_call *call)
{
    int64_t bytes = 0;
    for (int i = 0; i < call->routine->operands; i++)
        bytes = lb_max(bytes, lb_span_bytes(&call->operand[i]));
    return bytes;
}

static lblas_status launch(lb_gpu *gpu, const lb_call *call, const lb_batch *batch,
                           const lb_scalar *factor)
{
    if (factor)
        return lb_gpu_scale_batch(gpu, lb_output(call), factor, batch->form, batch->count,
                                  batch->stride[call->routine->operands - 1]);
    return gpu->lease->handle->exposed ? lb_handle_shield(gpu, call, batch)
                                       : lb_vendor_batch(gpu, call, batch);
}

static lblas_status launch_with_tables(lb_gpu *gpu, const lb_call *call, const lb_batch *batch,
                                       const lb_scalar *factor)
{
    int operands = call->routine->operands;
    size_t bytes;
    void **tables = NULL;
    if (__builtin_mul_overflow(batch->count, (size_t)operands * sizeof *tables, &bytes) ||
        !(tables = lb_buffer_reserve(&gpu->lease->buffer[LB_TABLES], bytes)))
        return LB_NO_HOST_MEMORY();
    for (int i = 0; i < operands; i++) {
        void **table = tables + i * batch->count;
        if (!lb_is_referenced(call, i))
            memset(table, 0, (size_t)batch->count * sizeof *table);
        else if (batch->form == LB_POINTERS)
            memcpy(table, call->operand[i].data, (size_t)batch->count * sizeof *table);
        else
            for (int64_t k = 0; k < batch->count; k++)
                table[k] = lb_member_data(call, batch, i, k);
    }
    lb_scratch staged;
    LB_TRY(lb_scratch_stage(gpu, tables, bytes, &staged));
    lb_call listed = *call;
    for (int i = 0; i < operands; i++)
        listed.operand[i].data = (void **)staged.memory + i * batch->count;
    lblas_status status =
        launch(gpu, &listed, &(lb_batch){.form = LB_POINTERS, .count = batch->count}, factor);
    lb_scratch_return(gpu, &staged);
    return status;
}

lblas_status lb_cuda_run_batch(lb_lease *lease, const lb_call *call, const lb_batch *batch,
                               const lb_scalar *factor)
{
    bool hidden = batch->form == LB_POINTERS && call->dev;
    bool is_direct = factor || in_cublas(call, batch->form);
    /* Single calls know their way around the offsets that cuBLAS counts in 32 bits. */
    bool needs_loop =
        !factor && (widest_span(call) > INT32_MAX || !(is_direct || in_cublas(call, LB_POINTERS)));
    if (needs_loop && hidden)
        return LB_FAIL(LBLAS_NOT_SUPPORTED, "members of 2 GiB or more need tables on the host");
    const lb_operand *a = &call->operand[0];
    if (needs_loop || (!hidden && (batch->count == 1 || a->rows * a->cols >= large_member)))
        return LBLAS_BUSY;
    lb_gpu gpu;
    LB_TRY(lb_gpu_of(lease, &gpu));
    if (hidden || (batch->form == LB_STRIDED && is_direct))
        return launch(&gpu, call, batch, factor);
    return launch_with_tables(&gpu, call, batch, factor);
}
