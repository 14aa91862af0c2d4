#include "host/memory.h"

#include <stdlib.h>
#include <string.h>

#include "core/failure.h"
#include "core/guard.h"
#include "host/blocks.h"
#include "host/tape.h"

enum { ALIGNMENT = 256 }; /* as cudaMalloc's */

lblas_status lb_host_alloc(lb_lease *lease, bool pinned, size_t bytes, void **memory)
{
    (void)lease;
    void *made = NULL;
    if (posix_memalign(&made, ALIGNMENT, bytes) != 0 || !lb_blocks_add(made, bytes, pinned)) {
        free(made);
        return LB_FAIL(LBLAS_OUT_OF_MEMORY, "the host has no room for %zu bytes", bytes);
    }
    *memory = made;
    return LBLAS_OK;
}

lblas_status lb_host_free(lb_lease *lease, bool pinned, void *memory)
{
    (void)lease;
    if (!lb_blocks_remove(memory, pinned))
        return lb_refuse_free(memory, pinned);
    free(memory);
    return LBLAS_OK;
}

/* Of any other memory the host knows nothing. */
lblas_status lb_host_check_memory(lb_lease *lease, const char *name, const void *memory,
                                  size_t bytes, bool on_host, lb_addresses *usable)
{
    (void)lease, (void)on_host;
    uintptr_t start = (uintptr_t)memory;
    lb_allocation block;
    *usable =
        lb_blocks_find(memory, &block) ? block.addresses : (lb_addresses){start, start + bytes};
    return start + bytes <= usable->end ? LBLAS_OK
                                        : lb_refuse_overrun(name, bytes, usable->end - start);
}

lblas_status lb_host_transfer(lb_lease *lease, const lb_transfer *transfer)
{
    if (lease->recording)
        return lb_tape_transfer(lease, transfer);
    for (size_t j = 0; j < transfer->cols; j++)
        memcpy((char *)transfer->to + j * transfer->to_pitch,
               (const char *)transfer->from + j * transfer->from_pitch, transfer->width);
    return LBLAS_OK;
}

lblas_status lb_host_fill(lb_lease *lease, void *to, int64_t count, const void *value, size_t size)
{
    if (lease->recording)
        return lb_tape_fill(lease, to, count, value, size);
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
