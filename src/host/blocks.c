/* A sorted table, kept twice. A writer turns readers to one copy while it changes the other, and a
 * reader that was turned in the middle of its search starts again. */
#include "host/blocks.h"

#include <stdlib.h>

#include "core/process.h"

/* The address is kept inverted, or leak checkers would take it for a reference. */
typedef struct {
    _Atomic(uintptr_t) inverted;
    _Atomic(size_t) bytes;
    bool pinned; /* only for writers */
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

static void set(row *r, uintptr_t inverted, size_t bytes, bool pinned)
{
    atomic_store_explicit(&r->inverted, inverted, memory_order_release);
    atomic_store_explicit(&r->bytes, bytes, memory_order_release);
    r->pinned = pinned;
}

static void move(row *to, const row *from)
{
    set(to, from->inverted, from->bytes, from->pinned);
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
    size_t place = rank_of(copies[0], (uintptr_t)memory);
    for (int pass = 0; pass < 2 && has_room; pass++) {
        table *t = take_copy();
        for (size_t i = t->count++; i > place; i--)
            move(&t->at[i], &t->at[i - 1]);
        set(&t->at[place], ~(uintptr_t)memory, bytes, pinned);
    }
    lb_unlock(LB_LOCK_BACKEND);
    return has_room;
}

bool lb_blocks_remove(const void *memory, bool pinned)
{
    lb_lock(LB_LOCK_BACKEND);
    size_t rank = rank_of(copies[0], (uintptr_t)memory);
    const row *found = rank > 0 ? &copies[0]->at[rank - 1] : NULL;
    bool known = found && ~found->inverted == (uintptr_t)memory && found->pinned == pinned;
    for (int pass = 0; pass < 2 && known; pass++) {
        table *t = take_copy();
        for (size_t i = rank, end = t->count--; i < end; i++)
            move(&t->at[i - 1], &t->at[i]);
    }
    lb_unlock(LB_LOCK_BACKEND);
    return known;
}

bool lb_blocks_find(const void *memory, lb_addresses *block)
{
    uint64_t seen;
    do {
        seen = turn;
        const table *t = copies[seen % 2];
        size_t rank = rank_of(t, (uintptr_t)memory);
        block->start = rank > 0 ? ~t->at[rank - 1].inverted : 0;
        block->end = rank > 0 ? block->start + t->at[rank - 1].bytes : 0;
    } while (turn != seen);
    return (uintptr_t)memory < block->end;
}
