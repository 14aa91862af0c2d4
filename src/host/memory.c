#include "host/memory.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "core/failure.h"
#include "core/process.h"

enum { ALIGNMENT = 256 }; /* as cudaMalloc's */

/* What is allocated, plain and pinned, so that a wrong free is refused as it is on a GPU.
 * Addresses are kept inverted, or leak checkers would take them for references. */
static void *allocations[2];

static void *key_of(const void *memory)
{
    return (void *)~(uintptr_t)memory; /* NOLINT(performance-no-int-to-ptr) */
}

static int compare(const void *a, const void *b)
{
    return ((uintptr_t)a > (uintptr_t)b) - ((uintptr_t)a < (uintptr_t)b);
}

lblas_status lb_host_alloc(lb_lease *lease, bool pinned, size_t bytes, void **memory)
{
    (void)lease;
    void *made = NULL;
    bool noted = false;
    if (posix_memalign(&made, ALIGNMENT, bytes) == 0) {
        lb_lock(LB_LOCK_BACKEND);
        noted = tsearch(key_of(made), &allocations[pinned], compare) != NULL;
        lb_unlock(LB_LOCK_BACKEND);
    }
    if (!noted) {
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
    bool known = tdelete(key_of(memory), &allocations[pinned], compare) != NULL;
    lb_unlock(LB_LOCK_BACKEND);
    if (!known)
        return LB_REFUSE("memory", "memory = %p is freed already, or is not from lblas_alloc%s",
                         memory, pinned ? "_pinned" : "");
    free(memory);
    return LBLAS_OK;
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
