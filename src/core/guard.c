#include "core/guard.h"

#include <inttypes.h>

#include "core/extent.h"
#include "core/failure.h"
#include "core/recording.h"

lblas_status lb_guard_pointer(lb_lease *lease, const lb_array *array, lb_addresses *usable)
{
    const char *name = array->name;
    const void *data = array->operand->data;
    if (!data)
        return LB_REFUSE_NULL(name);
    if ((uintptr_t)data & (uintptr_t)(array->alignment - 1))
        return LB_REFUSE(name, "%s = %p, but must be aligned to %" PRId64 " bytes", name, data,
                         array->alignment);
    LB_TRY(lease->device->backend->check_memory(lease, name, data, (size_t)array->bytes,
                                                array->on_host, usable));
    /* A recording reads most of the host's arrays at once. */
    return lease->recording && !array->on_host ? lb_recording_hold(lease, array) : LBLAS_OK;
}

lblas_status lb_refuse_extent(const char *name)
{
    return LB_REFUSE(name, "the extent of %s overflows: no memory could hold it", name);
}

lblas_status lb_refuse_overrun(const char *name, size_t bytes, size_t room)
{
    return LB_REFUSE(name, "%s needs %zu bytes, but its allocation ends after %zu", name, bytes,
                     room);
}

lblas_status lb_refuse_free(const void *memory, bool pinned)
{
    return LB_REFUSE("memory", "memory = %p is freed already, or is not from lblas_alloc%s", memory,
                     pinned ? "_pinned" : "");
}

static bool is_same(const lb_operand *a, const lb_operand *b)
{
    return a->data == b->data && a->ld == b->ld && a->op == b->op;
}

static lblas_status refuse_overlap(const lb_array *later, const lb_array *earlier, bool may_be)
{
    const lb_array *output = later->written ? later : earlier;
    const lb_array *other = later->written ? earlier : later;
    return LB_REFUSE(output->name, "%s is written, but overlaps %s%s", output->name, other->name,
                     may_be ? " without being the same array, untransposed and with the same stride"
                            : "");
}

static bool may_meet(const lb_array *a, const lb_array *b)
{
    return (a->written || b->written) && b->bytes > 0 &&
           (uintptr_t)a->operand->data < (uintptr_t)b->operand->data + (uintptr_t)b->bytes &&
           (uintptr_t)b->operand->data < (uintptr_t)a->operand->data + (uintptr_t)a->bytes;
}

lblas_status lb_guard(lb_lease *lease, const lb_array *arrays, int count)
{
    for (const lb_array *array = arrays; array < arrays + count; array++) {
        if (array->bytes < 0)
            return lb_refuse_extent(array->name);
        if (array->bytes == 0 || lease->settings->guards == LB_GUARDS_OFF)
            continue;
        lb_addresses usable;
        LB_TRY(lb_guard_pointer(lease, array, &usable));
        for (const lb_array *earlier = arrays; earlier < array; earlier++) {
            if (!may_meet(array, earlier))
                continue;
            bool may_be = array->may_be >> (earlier - arrays) & 1;
            if (!(may_be && is_same(array->operand, earlier->operand)) &&
                lb_overlap(array->operand, earlier->operand))
                return refuse_overlap(array, earlier, may_be);
        }
    }
    return LBLAS_OK;
}
