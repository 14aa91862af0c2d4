/* What bindings to other languages need to report failures of their own. */
#include <leaseblas/binding.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "core/device.h"
#include "core/extent.h"
#include "core/failure.h"
#include "core/guard.h"
#include "core/lease.h"

typedef struct interned {
    struct interned *next;
    char name[];
} interned;

static _Atomic(interned *) names;

lblas_status lblas_refuse(lblas_lease *lease, const char *routine, const char *argument,
                          const char *reason)
{
    const char *missing = !routine ? "routine" : !argument ? "argument" : !reason ? "reason" : NULL;
    lb_visit visit;
    lblas_status status = lb_find(&visit, lease, missing ? __func__ : routine);
    if (status == LBLAS_OK)
        status = missing ? LB_REFUSE_NULL(missing) : LB_REFUSE(argument, "%s", reason);
    return lb_leave(&visit, status);
}

static lblas_status guard_host(lb_lease *lease, const char *name, const void *memory, size_t bytes)
{
    lb_operand cells = lb_block(LB_BYTE, memory, (int64_t)bytes, 1, (int64_t)bytes);
    lb_array array = {
        .name = name, .operand = &cells, .bytes = (int64_t)bytes, .alignment = 1, .on_host = true};
    return lb_guard(lease, &array, 1);
}

lblas_status lblas_guard_host(lblas_lease *lease, const char *routine, const char *argument,
                              const void *memory, size_t bytes)
{
    const char *missing = !routine ? "routine" : !argument ? "argument" : NULL;
    lb_visit visit;
    lblas_status status = lb_enter(&visit, lease, missing ? __func__ : routine);
    if (status == LBLAS_OK)
        status =
            missing ? LB_REFUSE_NULL(missing) : guard_host(visit.lease, argument, memory, bytes);
    return lb_leave(&visit, status);
}

int lblas_is_gpu_memory(lblas_lease *lease, const void *memory)
{
    lb_visit visit;
    if (lb_find(&visit, lease, __func__) != LBLAS_OK)
        return false;
    const lb_backend *backend = visit.lease->device->backend;
    return backend->is_out_of_reach && visit.lease->settings->guards != LB_GUARDS_OFF &&
           backend->is_out_of_reach(visit.lease, memory);
}

size_t lblas_device_name_length(lblas_lease *lease)
{
    lb_visit visit;
    return lb_find(&visit, lease, __func__) == LBLAS_OK ? strlen(visit.lease->device->name) : 0;
}

const char *lblas_intern(const char *name)
{
    if (!name)
        return "";
    size_t bytes = strlen(name) + 1;
    interned *first = atomic_load(&names);
    for (;;) {
        for (const interned *known = first; known; known = known->next)
            if (strcmp(known->name, name) == 0)
                return known->name;
        interned *fresh = malloc(sizeof *fresh + bytes);
        if (!fresh)
            return "";
        fresh->next = first;
        memcpy(fresh->name, name, bytes);
        if (atomic_compare_exchange_strong(&names, &first, fresh))
            return fresh->name;
        free(fresh);
    }
}
