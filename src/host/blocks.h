/* What lblas_alloc and lblas_alloc_pinned have given on the host, so that the guards know it as
 * they would on a GPU. */
#ifndef LB_HOST_BLOCKS_H
#define LB_HOST_BLOCKS_H

#include "core/backend.h"

/* False if there is no room to note it. */
bool lb_blocks_add(const void *memory, size_t bytes, bool pinned);

/* False if no block of that kind starts there. */
bool lb_blocks_remove(const void *memory, bool pinned);

/* Whether a block holds the address, and if so which. It takes no lock and waits for no thread. */
bool lb_blocks_find(const void *memory, lb_allocation *block);

#endif
