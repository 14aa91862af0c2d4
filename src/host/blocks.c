/* A sorted table, kept twice. A writer turns readers to one copy while it changes the other, and a
 * reader that was turned in the middle of its search starts again. */
#include "host/blocks.h"

#include <stdlib.h>

#include "core/process.h"

/* The address is kept inverted, or leak checkers would take it for a reference. */
typedef struct {
    _Atomic(uintptr_t) inverted;
    _Atomic(size_t) bytes;
    _Atomic(uint64_t) serial; /* odd for pinned memory */
} row;

typedef struct table {
    struct table *outgrown; /* never freed, as a reader may still be in it */
    size_t room;
    _Atomic(size_t) count;
    row at[];
} table;

static _Atomic(table *) copies[2];
static _Atomic(uint64_t) turn; /* its lowest bit is the readers' copy */

/* The number of blocks that start at the address or below it. */
static size_t rank_of(const table *t, uintptr_t address)
{
    size_t low = 0;
    for (size_t high = t ? t->count : 0; low < high;) {
        size_t middle = (low + high) / 2;
        if (~t->at[middle].inverted <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void set(row *r, uintptr_t inverted, size_t bytes, uint64_t serial)
{
    atomic_store_explicit(&r->inverted, inverted, memory_order_release);
    atomic_store_explicit(&r->bytes, bytes, memory_order_release);
    atomic_store_explicit(&r->serial, serial, memory_order_release);
}

static void move(row *to, const row *from)
{
    set(to, from->inverted, from->bytes, from->serial);
}

static bool make_room(int which)
{
    table *old = copies[which];
    size_t count = old ? old->count : 0;
    if (old && count < old->room)
        return true;
    size_t room = 2 * count + 64;
    table *larger = calloc(1, sizeof *larger + room * sizeof(row));
    if (!larger)
        return false;
    larger->outgrown = old;
    larger->room = room;
    larger->count = count;
    for (size_t i = 0; i < count; i++)
        move(&larger->at[i], &old->at[i]);
    copies[which] = larger;
    return true;
}

/* Turns the readers away from their copy, and gives that. */
static table *take_copy(void)
{
    return copies[turn++ % 2];
}

bool lb_blocks_add(const void *memory, size_t bytes, bool pinned)
{
    lb_lock(LB_LOCK_BACKEND);
    bool has_room = make_room(0) && make_room(1);
    uint64_t serial = turn + pinned; /* turn is even between writers, and rises with each */
    size_t place = rank_of(copies[0], (uintptr_t)memory);
    for (int pass = 0; pass < 2 && has_room; pass++) {
        table *t = take_copy();
        for (size_t i = t->count++; i > place; i--)
            move(&t->at[i], &t->at[i - 1]);
        set(&t->at[place], ~(uintptr_t)memory, bytes, serial);
    }
    lb_unlock(LB_LOCK_BACKEND);
    return has_room;
}

bool lb_blocks_remove(const void *memory, bool pinned)
{
    lb_lock(LB_LOCK_BACKEND);
    size_t rank = rank_of(copies[0], (uintptr_t)memory);
    const row *found = rank > 0 ? &copies[0]->at[rank - 1] : NULL;
    bool known = found && ~found->inverted == (uintptr_t)memory && found->serial % 2 == pinned;
    for (int pass = 0; pass < 2 && known; pass++) {
        table *t = take_copy();
        for (size_t i = rank, end = t->count--; i < end; i++)
            move(&t->at[i - 1], &t->at[i]);
    }
    lb_unlock(LB_LOCK_BACKEND);
    return known;
}

bool lb_blocks_find(const void *memory, lb_allocation *block)
{
    uint64_t seen;
    do {
        seen = turn;
        const table *t = copies[seen % 2];
        size_t rank = rank_of(t, (uintptr_t)memory);
        const row *r = rank > 0 ? &t->at[rank - 1] : NULL;
        uintptr_t start = r ? ~r->inverted : 0;
        *block = r ? (lb_allocation){{start, start + r->bytes}, r->serial} : (lb_allocation){0};
    } while (turn != seen);
    return (uintptr_t)memory < block->addresses.end;
}
