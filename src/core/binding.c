/* What bindings to other languages need to report failures of their own. */
#include <leaseblas/binding.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "core/failure.h"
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
