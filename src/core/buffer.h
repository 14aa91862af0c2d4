/* Host memory that only grows, so that a second call of the same size allocates none. */
#ifndef LB_BUFFER_H
#define LB_BUFFER_H

#include <stddef.h>

/* The buffers of a lease. */
enum { LB_PRODUCTS, LB_ENTRIES, LB_REGIONS, LB_OUTLOOKS, LB_TABLES, LB_BUFFERS };

typedef struct {
    void *memory;
    size_t bytes;
} lb_buffer;

/* At least so many bytes, with the contents kept; NULL if there is no room. */
void *lb_buffer_reserve(lb_buffer *buffer, size_t bytes);

/* Leaves the buffer empty, and gives its first bytes to the caller to free. */
void *lb_buffer_take(lb_buffer *buffer, size_t bytes);

#endif
