/* Allocation, transfers and fill. */
#include <inttypes.h>
#include <leaseblas/memory.h>

#include "core/extent.h"
#include "core/guard.h"
#include "core/lease.h"
#include "core/recording.h"
#include "core/rules.h"
#include "core/trace.h"

static lblas_status allocate(const char *routine, lblas_lease *lease, bool pinned, size_t bytes,
                             void **memory)
{
    if (memory)
        *memory = NULL;
    lb_visit visit;
    lblas_status status = lb_enter(&visit, lease, routine);
    if (status == LBLAS_OK && !memory)
        status = LB_REFUSE_NULL("memory");
    if (status == LBLAS_OK && bytes > PTRDIFF_MAX)
        status = LB_FAIL(LBLAS_OUT_OF_MEMORY, "no memory could hold %zu bytes", bytes);
    if (status == LBLAS_OK && bytes > 0)
        status = visit.lease->device->backend->alloc(visit.lease, pinned, bytes, memory);
    return lb_leave(&visit, status);
}

lblas_status lblas_alloc(lblas_lease *lease, size_t bytes, void **memory)
{
    return allocate(__func__, lease, false, bytes, memory);
}

lblas_status lblas_alloc_pinned(lblas_lease *lease, size_t bytes, void **memory)
{
    return allocate(__func__, lease, true, bytes, memory);
}

static lblas_status free_memory(lb_lease *lease, bool pinned, void *memory)
{
    LB_TRY(lb_may_wait(lease, "free it after the capture"));
    LB_TRY(lease->device->backend->sync(lease));
    return lease->device->backend->free(lease, pinned, memory);
}

static lblas_status deallocate(const char *routine, lblas_lease *lease, bool pinned, void *memory)
{
    lb_visit visit;
    lblas_status status = lb_enter(&visit, lease, routine);
    if (status == LBLAS_OK && memory)
        status = free_memory(visit.lease, pinned, memory);
    return lb_leave(&visit, status);
}

lblas_status lblas_free(lblas_lease *lease, void *memory)
{
    return deallocate(__func__, lease, false, memory);
}

lblas_status lblas_free_pinned(lblas_lease *lease, void *memory)
{
    return deallocate(__func__, lease, true, memory);
}

typedef struct {
    int64_t rows, cols;
    size_t size;
    void *to;
    int64_t ld_to;
    const void *from;
    int64_t ld_from;
} block_pair;

/* One side of a transfer, in bytes. What overflows saturates, for the guards to refuse. */
static lblas_status side_of(const block_pair *pair, const void *data, lb_dim ld, lb_operand *side)
{
    LB_TRY(lb_check_ld(ld.name, ld.value, (lb_dim){pair->rows, "rows"}));
    int64_t width;
    int64_t pitch;
    if (__builtin_mul_overflow(pair->rows, pair->size, &width))
        width = INT64_MAX;
    if (__builtin_mul_overflow(pair->cols > 1 ? ld.value : pair->rows, pair->size, &pitch))
        pitch = INT64_MAX;
    *side = lb_block(LB_BYTE, data, width, pair->cols, pitch);
    return LBLAS_OK;
}

static lblas_status move(lb_visit *visit, lb_direction direction, bool wait, const block_pair *pair)
{
    lb_lease *lease = visit->lease;
    LB_TRACE(visit,
             "rows=%" PRId64 " cols=%" PRId64 " size=%zu to=%p ld_to=%" PRId64
             " from=%p ld_from=%" PRId64,
             pair->rows, pair->cols, pair->size, pair->to, pair->ld_to, pair->from, pair->ld_from);
    lb_operand to;
    lb_operand from;
    LB_TRY(lb_check_size((lb_dim){pair->rows, "rows"}));
    LB_TRY(lb_check_size((lb_dim){pair->cols, "cols"}));
    LB_TRY(side_of(pair, pair->to, (lb_dim){pair->ld_to, "ld_to"}, &to));
    LB_TRY(side_of(pair, pair->from, (lb_dim){pair->ld_from, "ld_from"}, &from));
    if (lb_is_empty(&to))
        return LBLAS_OK;
    const lb_array arrays[] = {
        {"from", &from, lb_span(&from), 1, direction == LB_TO_DEVICE, false, 0},
        {"to", &to, lb_span(&to), 1, direction == LB_TO_HOST, true, 0}};
    LB_TRY(lb_guard(lease, arrays, 2));
    if (wait && direction == LB_TO_HOST)
        LB_TRY(lb_may_wait(lease, "use the _async form, with pinned memory"));
    if (lease->recording && !wait && direction != LB_WITHIN_DEVICE)
        LB_TRY(lb_recording_hold(lease, &arrays[direction == LB_TO_HOST]));
    if (visit->traced)
        lb_trace_work((double)to.rows * (double)to.cols, 0);

    lb_transfer transfer = {direction,       pair->to,        pair->from,      (size_t)to.ld,
                            (size_t)from.ld, (size_t)to.rows, (size_t)to.cols, wait};
    if (to.ld == to.rows && from.ld == to.rows) {
        transfer.width = transfer.to_pitch = transfer.from_pitch = transfer.width * transfer.cols;
        transfer.cols = 1;
    }
    LB_TRY(lease->device->backend->transfer(lease, &transfer));
    return lb_settle(lease);
}

static lblas_status transfer(const char *routine, lblas_lease *lease, lb_direction direction,
                             bool wait, block_pair pair)
{
    lb_visit visit;
    lblas_status status = lb_enter(&visit, lease, routine);
    return lb_leave(&visit, status == LBLAS_OK ? move(&visit, direction, wait, &pair) : status);
}

/* A transfer of bytes, and its form for blocks. */
#define TRANSFERS(plain, matrix, direction, wait)                                                  \
    lblas_status plain(lblas_lease *lease, void *to, const void *from, size_t bytes)               \
    {                                                                                              \
        return transfer(__func__, lease, direction, wait,                                          \
                        (block_pair){1, 1, bytes, to, 1, from, 1});                                \
    }                                                                                              \
    lblas_status matrix(lblas_lease *lease, int64_t rows, int64_t cols, size_t size, void *to,     \
                        int64_t ld_to, const void *from, int64_t ld_from)                          \
    {                                                                                              \
        return transfer(__func__, lease, direction, wait,                                          \
                        (block_pair){rows, cols, size, to, ld_to, from, ld_from});                 \
    }

TRANSFERS(lblas_upload, lblas_upload_matrix, LB_TO_DEVICE, true)
TRANSFERS(lblas_upload_async, lblas_upload_matrix_async, LB_TO_DEVICE, false)
TRANSFERS(lblas_download, lblas_download_matrix, LB_TO_HOST, true)
TRANSFERS(lblas_download_async, lblas_download_matrix_async, LB_TO_HOST, false)
TRANSFERS(lblas_memcpy, lblas_memcpy_matrix, LB_WITHIN_DEVICE, false)

static lblas_status fill(lb_visit *visit, void *to, int64_t count, const void *value, size_t size)
{
    lb_lease *lease = visit->lease;
    LB_TRACE(visit, "to=%p count=%" PRId64 " size=%zu", to, count, size);
    LB_TRY(lb_check_size((lb_dim){count, "count"}));
    if (size == 0 || size > 16 || (size & (size - 1)))
        return LB_REFUSE("size", "size = %zu, but must be 1, 2, 4, 8 or 16", size);
    if (count == 0)
        return LBLAS_OK;
    lb_operand target = lb_block(LB_BYTE, to, (int64_t)size, count, (int64_t)size);
    lb_operand source = lb_block(LB_BYTE, value, (int64_t)size, 1, (int64_t)size);
    LB_TRY(lb_guard(
        lease, &(lb_array){"to", &target, lb_span(&target), (int64_t)size, false, true, 0}, 1));
    LB_TRY(lb_guard(lease, &(lb_array){"value", &source, (int64_t)size, 1, true, false, 0}, 1));
    if (visit->traced)
        lb_trace_work((double)count * (double)size, 0);
    LB_TRY(lease->device->backend->fill(lease, to, count, value, size));
    return lb_settle(lease);
}

lblas_status lblas_fill(lblas_lease *lease, void *to, int64_t count, const void *value, size_t size)
{
    lb_visit visit;
    lblas_status status = lb_enter(&visit, lease, __func__);
    return lb_leave(&visit, status == LBLAS_OK ? fill(&visit, to, count, value, size) : status);
}
