#include "host/memory.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "core/failure.h"
#include "core/guard.h"
#include "core/process.h"

enum { ALIGNMENT = 256 }; /* as cudaMalloc's */

/* What lblas_alloc and lblas_alloc_pinned have given, so that the guards know it as they would on a
 * GPU. The address is kept inverted, or leak checkers would take it for a reference. */
typedef struct {
    uintptr_t inverted;
    size_t bytes;
    bool pinned;
} block;

static void *blocks;

/* Blocks that overlap are equal, so that one byte finds its block. */
static int compare(const void *left, const void *right)
{
    const block *a = left;
    const block *b = right;
    return (~a->inverted >= ~b->inverted + b->bytes) - (~b->inverted >= ~a->inverted + a->bytes);
}

/* With the lock. */
static block *block_at(const void *memory)
{
    block **found = tfind(&(block){~(uintptr_t)memory, 1, false}, &blocks, compare);
    return found ? *found : NULL;
}

lblas_status lb_host_alloc(lb_lease *lease, bool pinned, size_t bytes, void **memory)
{
    (void)lease;
    void *made = NULL;
    block *record = malloc(sizeof *record);
    bool noted = false;
    if (record && posix_memalign(&made, ALIGNMENT, bytes) == 0) {
        *record = (block){~(uintptr_t)made, bytes, pinned};
        lb_lock(LB_LOCK_BACKEND);
        noted = tsearch(record, &blocks, compare) != NULL;
        lb_unlock(LB_LOCK_BACKEND);
    }
    if (!noted) {
        free(record);
        free(made);
        return LB_FAIL(LBLAS_OUT_OF_MEMORY, "the host has no room for %zu bytes", bytes);
    }
    *memory = made;
    return LBLAS_OK;
}

lblas_status lb_host_free(lb_lease *lease, bool pinned, void *memory)
{
    (void)lease;
    lb_lock(LB_LOCK_BACKEND);
    block *record = block_at(memory);
    bool known = record && ~record->inverted == (uintptr_t)memory && record->pinned == pinned;
    if (known)
        tdelete(record, &blocks, compare);
    lb_unlock(LB_LOCK_BACKEND);
    if (!known)
        return lb_refuse_free(memory, pinned);
    free(record);
    free(memory);
    return LBLAS_OK;
}

/* Of any other memory the host knows nothing. */
lblas_status lb_host_check_memory(lb_lease *lease, const char *name, const void *memory,
                                  size_t bytes, bool on_host, lb_addresses *usable)
{
    (void)lease, (void)on_host;
    uintptr_t start = (uintptr_t)memory;
    lb_lock(LB_LOCK_BACKEND);
    const block *record = block_at(memory);
    *usable = record ? (lb_addresses){~record->inverted, ~record->inverted + record->bytes}
                     : (lb_addresses){start, start + bytes};
    lb_unlock(LB_LOCK_BACKEND);
    return start + bytes <= usable->end ? LBLAS_OK
                                        : lb_refuse_overrun(name, bytes, usable->end - start);
}

lblas_status lb_host_transfer(lb_lease *lease, const lb_transfer *transfer)
{
    (void)lease;
    for (size_t j = 0; j < transfer->cols; j++)
        memcpy((char *)transfer->to + j * transfer->to_pitch,
               (const char *)transfer->from + j * transfer->from_pitch, transfer->width);
    return LBLAS_OK;
}

lblas_status lb_host_fill(lb_lease *lease, void *to, int64_t count, const void *value, size_t size)
{
    (void)lease;
    enum { CACHED = 16384 };
    size_t bytes = (size_t)count * size;
    memmove(to, value, size);
    for (size_t done = size; done < bytes;) {
        size_t step = (size_t)lb_min(lb_min((int64_t)done, CACHED), (int64_t)(bytes - done));
        memcpy((char *)to + done, to, step);
        done += step;
    }
    return LBLAS_OK;
}
