/* The host back end's memory. */
#ifndef LB_HOST_MEMORY_H
#define LB_HOST_MEMORY_H

#include "core/backend.h"

lblas_status lb_host_alloc(lb_lease *lease, bool pinned, size_t bytes, void **memory);
lblas_status lb_host_free(lb_lease *lease, bool pinned, void *memory);
lblas_status lb_host_check_memory(lb_lease *lease, const char *name, const void *memory,
                                  size_t bytes, bool on_host, lb_addresses *usable);
lblas_status lb_host_transfer(lb_lease *lease, const lb_transfer *transfer);
lblas_status lb_host_fill(lb_lease *lease, void *to, int64_t count, const void *value, size_t size);

#endif
