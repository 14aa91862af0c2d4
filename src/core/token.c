#include "core/token.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "core/failure.h"
#include "core/process.h"

/* From the lowest bit: the kind, the index, and in the other 37 bits the count of uses. */
enum { KIND_BITS = 3, INDEX_BITS = 24, CHUNK = 4096, CHUNKS = (1 << INDEX_BITS) / CHUNK };
_Static_assert(sizeof(uintptr_t) == 8, "tokens need 64-bit pointers");

typedef struct entry {
    _Atomic(uintptr_t) token; /* its kind is 0 while the entry is free */
    void *object;
    unsigned process;
    struct entry *next_free;
} entry;

static _Atomic(entry *) chunks[CHUNKS];
static uintptr_t made;
static entry *first_free;

static const uintptr_t kind_mask = (1U << KIND_BITS) - 1;

static entry *entry_of(uintptr_t token)
{
    uintptr_t index = (token >> KIND_BITS) % (1U << INDEX_BITS);
    entry *chunk = atomic_load_explicit(&chunks[index / CHUNK], memory_order_acquire);
    return chunk ? &chunk[index % CHUNK] : NULL;
}

static entry *take_entry(void)
{
    entry *taken = first_free;
    if (taken) {
        first_free = taken->next_free;
        return taken;
    }
    if (made == 1U << INDEX_BITS)
        return NULL;
    if (!chunks[made / CHUNK])
        chunks[made / CHUNK] = calloc(CHUNK, sizeof(entry));
    taken = entry_of(made << KIND_BITS);
    if (taken)
        taken->token = made++ << KIND_BITS;
    return taken;
}

void *lb_token_new(lb_token_kind kind, void *object)
{
    lb_lock(LB_LOCK_TOKENS);
    entry *taken = take_entry();
    lb_unlock(LB_LOCK_TOKENS);
    if (!taken) {
        lb_describe("", "no room for another pool, lease, event, plan or graph");
        return NULL;
    }
    uintptr_t token = taken->token + ((uintptr_t)1 << (KIND_BITS + INDEX_BITS)) + kind;
    taken->object = object;
    taken->process = lb_process;
    atomic_store_explicit(&taken->token, token, memory_order_release);
    return (void *)token; /* NOLINT(performance-no-int-to-ptr) */
}

lblas_status lb_token_find(lb_token_kind kind, const void *token, void **object)
{
    static const char *const names[] = {"", "pool", "lease", "event", "plan", "graph"};
    static const char *const endings[] = {"", "destroyed", "released", "freed", "freed", "freed"};
    uintptr_t bits = (uintptr_t)token;
    const entry *found = (bits & kind_mask) == kind ? entry_of(bits) : NULL;
    if (!found || atomic_load_explicit(&found->token, memory_order_acquire) != bits)
        return LB_REFUSE(names[kind], "%s is %s: it was %s, or never made", names[kind],
                         token ? "not valid" : "NULL", endings[kind]);
    if (found->process != lb_process)
        return LB_FAIL(LBLAS_FORKED, "the %s was made before fork, and belongs to the parent",
                       names[kind]);
    *object = found->object;
    return LBLAS_OK;
}

void lb_token_retire(const void *token)
{
    entry *ended = entry_of((uintptr_t)token);
    atomic_store_explicit(&ended->token, (uintptr_t)token & ~kind_mask, memory_order_release);
    ended->object = NULL;
    lb_lock(LB_LOCK_TOKENS);
    ended->next_free = first_free;
    first_free = ended;
    lb_unlock(LB_LOCK_TOKENS);
}
