#include "core/buffer.h"

#include <stdlib.h>

void *lb_buffer_reserve(lb_buffer *buffer, size_t bytes)
{
    if (bytes <= buffer->bytes)
        return buffer->memory;
    void *larger = realloc(buffer->memory, bytes);
    if (larger)
        *buffer = (lb_buffer){larger, bytes};
    return larger;
}

void *lb_buffer_take(lb_buffer *buffer, size_t bytes)
{
    void *taken = buffer->memory;
    void *fitted = bytes > 0 && bytes < buffer->bytes ? realloc(taken, bytes) : NULL;
    *buffer = (lb_buffer){0};
    return fitted ? fitted : taken;
}
