#include "cuda/routes/vector.h"

#include <string.h>

#include "core/extent.h"
#include "cuda/kernels/vector.h"
#include "cuda/launch.h"

extern lb_module lb_module_vector;

static lb_kernel *kernel_for(lb_routine_id id)
{
    static lb_kernel axpy = {.module = &lb_module_vector, .name = "axpy"};
    static lb_kernel scal = {.module = &lb_module_vector, .name = "scal"};
    static lb_kernel copy = {.module = &lb_module_vector, .name = "copy"};
    static lb_kernel swap = {.module = &lb_module_vector, .name = "swap"};
    static lb_kernel rot = {.module = &lb_module_vector, .name = "rot"};
    static lb_kernel rotm = {.module = &lb_module_vector, .name = "rotm"};
    switch (id) {
    case LB_AXPY: return &axpy;
    case LB_SCAL:
    case LB_RSCAL: return &scal;
    case LB_COPY: return &copy;
    case LB_SWAP: return &swap;
    case LB_ROTM: return &rotm;
    default: return &rot;
    }
}

/* Lays out the work, and returns the elements that a thread takes at a time. */
static int64_t plan(const lb_call *call, lb_vector_params *params)
{
    int64_t size = lb_size_of(call->type);
    int64_t n = params->y.size;
    if (params->x.inc == 1 && params->y.inc == 1) {
        uintptr_t y = (uintptr_t)params->y.first;
        params->head = lb_min(n, (int64_t)(-y % LB_LINE_BYTES) / size);
        params->packed = (y - (uintptr_t)params->x.first) % LB_PACK_BYTES == 0;
    }
    int64_t per_item = params->packed ? LB_PACK_BYTES / size : 1;
    params->body = (n - params->head) / per_item * per_item;
    /* Gaps between elements are fetched too. With more in flight, lines that are to be written
     * leave the cache before they are. */
    int64_t item_bytes =
        per_item * size * lb_max(2, lb_abs(params->x.inc) + lb_abs(params->y.inc)) / 2;
    /* A copy does not read y, so the cache must fill the gaps of each line that it writes. */
    bool fills_gaps = call->routine->id == LB_COPY && lb_abs(params->y.inc) > 1;
    int64_t most = fills_gaps ? LB_VECTOR_DEPTH / 2 : LB_VECTOR_DEPTH;
    params->depth = (int)lb_max(1, lb_min(most, LB_VECTOR_BYTES / item_bytes));
    return params->depth * per_item;
}

lblas_status lb_route_vector(lb_gpu *gpu, const lb_call *call)
{
    const lb_operand *last = lb_output(call);
    bool has_cells = last->storage == LB_CELLS;
    lb_vector_params params = {.x = lb_strided_of(&call->operand[0]),
                               .y = lb_strided_of(last - has_cells)};
    if (params.y.inc == 0) /* a copy of one element onto one other */
        params.y.size = 1;
    memcpy(params.scalar, call->scalar, (size_t)call->routine->scalars * sizeof *params.scalar);
    if (has_cells && call->dev)
        params.cells = last->data;
    else if (has_cells)
        memcpy(params.host_cells, last->data, (size_t)lb_span_bytes(last));
    int64_t per_block = plan(call, &params) * LB_VECTOR_THREADS;
    lb_grid grid = {.blocks =
                        (unsigned)lb_min(lb_ceil_div(lb_max(params.body, 1), per_block), INT32_MAX),
                    .threads = LB_VECTOR_THREADS};
    return lb_launch(gpu, kernel_for(call->routine->id), call->type, grid, &params);
}
