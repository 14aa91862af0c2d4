/* The guards: what is refused about memory before anything runs. */
#ifndef LB_GUARD_H
#define LB_GUARD_H

#include "core/backend.h"

/* An array of a call. */
typedef struct {
    const char *name;
    const lb_operand *operand;
    int64_t bytes; /* its lb_span_bytes; 0 if it is not touched */
    int64_t alignment;
    bool on_host; /* whatever the lease's device */
    bool written;
    unsigned may_be; /* a bit for each earlier array that this one may be, whole */
} lb_array;

enum { LB_MAX_ARRAYS = LB_MAX_OPERANDS + 2 * LB_MAX_SCALARS };

lblas_status lb_guard(lb_lease *lease, const lb_array *arrays, int count);

/* The part of it that concerns one array's address, with the back end's usable range. */
lblas_status lb_guard_pointer(lb_lease *lease, const lb_array *array, lb_addresses *usable);

/* Refusals that read the same whoever finds the fault. */
lblas_status lb_refuse_extent(const char *name);
lblas_status lb_refuse_overrun(const char *name, size_t bytes, size_t room);
lblas_status lb_refuse_free(const void *memory, bool pinned);

#endif
