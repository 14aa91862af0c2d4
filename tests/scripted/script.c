#include "scripted/script.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

#include "core/failure.h"
#include "core/pool.h"
#include "core/process.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

script_state script = {.gpus = 1};
_Thread_local int script_current = -1;

static _Thread_local int depth; /* of enter */
static _Atomic double held_since = INFINITY;

/* `uses` is not atomic, so that the thread sanitizer sees any sharing without order. */
typedef struct {
    lb_handle base;
    long uses;
} handle;

typedef struct {
    lb_lane base;
    long uses;
    script_stream own, *stream;
    double drained;
} lane;

static void require(bool rule, const char *what)
{
    if (rule)
        return;
    fprintf(stderr, "the core broke a rule: %s\n", what);
    abort();
}

static bool is_due(void)
{
    return script.countdown > 0 && --script.countdown == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names, under --wrap */
void *__real_malloc(size_t bytes);
void *__real_realloc(void *memory, size_t bytes);
int __real_pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);

void *__wrap_malloc(size_t bytes)
{
    return is_due() ? NULL : __real_malloc(bytes);
}

void *__wrap_realloc(void *memory, size_t bytes)
{
    return is_due() ? NULL : __real_realloc(memory, bytes);
}

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*start)(void *), void *argument)
{
    return is_due() ? EAGAIN : __real_pthread_create(thread, attributes, start, argument);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* As with CUDA, a dead device makes calls fail without saying that it is dead. */
static lblas_status alive(void)
{
    require(depth > 0, "a call outside enter and leave");
    if (!script.dead)
        return LBLAS_OK;
    lb_describe_provider(700, "SCRIPTED_FAULT", "a call");
    return LBLAS_PROVIDER_ERROR;
}

static lblas_status step(void)
{
    LB_TRY(alive());
    return is_due() ? LB_FAIL(script.failure, "a scripted failure") : LBLAS_OK;
}

static lblas_status make(size_t bytes, void **object)
{
    LB_TRY(step());
    *object = calloc(1, bytes);
    script.objects++;
    return LBLAS_OK;
}

static void unmake(void *object)
{
    script.objects--;
    free(object);
}

void script_hold(void)
{
    held_since = lb_now();
}

void script_let_go(void)
{
    held_since = INFINITY;
}

static bool has_come(double time)
{
    return time <= lb_now() && time < held_since;
}

static lblas_status await(double time, bool wait)
{
    for (;; usleep(20)) {
        LB_TRY(alive());
        if (has_come(time))
            return LBLAS_OK;
        if (!wait)
            return LBLAS_BUSY;
    }
}

static script_stream *stream_of(const lb_lease *lease)
{
    return ((lane *)lease->lane)->stream;
}

static lblas_status queue_after(script_stream *stream, double time)
{
    LB_TRY(step());
    stream->busy_until = fmax(stream->busy_until, time);
    return LBLAS_OK;
}

static lblas_status count(int *gpus)
{
    *gpus = script.gpus;
    return script.broken ? LB_FAIL(LBLAS_PROVIDER_ERROR, "the driver is broken") : LBLAS_OK;
}

static int current(void)
{
    return script_current;
}

static bool is_active(int ordinal)
{
    return script.active >> ordinal & 1;
}

static lblas_status device_of(void *stream, int *ordinal)
{
    *ordinal = ((script_stream *)stream)->ordinal;
    return LBLAS_OK;
}

static lblas_status open_device(int ordinal, lb_device **device)
{
    static lb_device devices[8];
    if (is_due())
        return LB_FAIL(script.failure, "a scripted failure");
    devices[ordinal].workspace = 1 << 20;
    *device = &devices[ordinal];
    return LBLAS_OK;
}

static lblas_status enter(lb_device *device, lb_scope *scope)
{
    scope->mode = depth++;
    return LBLAS_OK;
}

static void leave(const lb_scope *scope)
{
    require(scope->mode == --depth, "leave does not match enter");
}

static lblas_status probe(lb_device *device)
{
    return alive() == LBLAS_OK ? LBLAS_OK : LBLAS_DEVICE_FAULT;
}

static lblas_status make_slot(size_t bytes, void **slot)
{
    return script.full ? LB_FAIL(LBLAS_OUT_OF_MEMORY, "the GPU is full") : make(bytes, slot);
}

static lblas_status handle_create(lb_device *device, lb_handle **made)
{
    return make_slot(sizeof(handle), (void **)made);
}

static void handle_destroy(lb_handle *made)
{
    unmake(made);
}

static lblas_status lane_create(lb_device *device, const lb_settings *settings, bool borrowed,
                                lb_lane **made)
{
    LB_TRY(make_slot(sizeof(lane), (void **)made));
    (*made)->borrowed = borrowed;
    return LBLAS_OK;
}

static lblas_status lane_poll(lb_lane *base)
{
    return await(base->borrowed ? ((lane *)base)->drained : ((lane *)base)->own.busy_until, false);
}

static void lane_destroy(lb_lane *base)
{
    while (lane_poll(base) == LBLAS_BUSY)
        usleep(20);
    unmake(base);
}

static lblas_status identify(lb_device *device, void *stream, uint64_t *key)
{
    *key = (uintptr_t)stream;
    return step();
}

static void begin(lb_lease *lease)
{
    lane *own = (lane *)lease->lane;
    own->uses++;
    ((handle *)lease->handle)->uses++;
    own->stream = own->base.borrowed ? own->base.stream : &own->own;
    /* A fork's stream already waits for its parent's. */
    require(own->base.borrowed || lease->parent || has_come(own->own.busy_until),
            "a busy stream was given out");
}

static lblas_status inspect(lb_lease *lease)
{
    ((lane *)lease->lane)->uses++;
    ((handle *)lease->handle)->uses++;
    return step();
}

static lblas_status end(lb_lease *lease)
{
    ((lane *)lease->lane)->drained = stream_of(lease)->busy_until;
    return step();
}

static lblas_status sync_lease(lb_lease *lease)
{
    LB_TRY(step());
    return await(stream_of(lease)->busy_until, true);
}

static lblas_status follow(lb_lane *later, lb_lane *earlier)
{
    script_stream *stream = later->borrowed ? later->stream : &((lane *)later)->own;
    return queue_after(stream, ((lane *)earlier)->stream->busy_until);
}

static lblas_status event_record(lb_lease *lease, void **event)
{
    LB_TRY(make(sizeof(double), event));
    *(double *)*event = stream_of(lease)->busy_until;
    return LBLAS_OK;
}

static lblas_status event_follow(lb_lease *lease, void *event)
{
    return queue_after(stream_of(lease), *(double *)event);
}

static lblas_status event_query(void *event, bool wait)
{
    return await(*(double *)event, wait);
}

static lblas_status allocate(lb_lease *lease, bool pinned, size_t bytes, void **memory)
{
    return make(bytes, memory);
}

static lblas_status deallocate(lb_lease *lease, bool pinned, void *memory)
{
    unmake(memory);
    return LBLAS_OK;
}

static lblas_status check_memory(lb_lease *lease, const char *name, const void *memory,
                                 size_t bytes, bool on_host, lb_addresses *usable)
{
    return step();
}

static bool find_allocation(const void *memory, lb_allocation *allocation)
{
    *allocation = (lb_allocation){{(uintptr_t)memory, (uintptr_t)memory + 1}, 0};
    return true;
}

static lblas_status run(lb_lease *lease, const lb_call *call)
{
    script_stream *stream = stream_of(lease);
    return queue_after(stream, fmax(stream->busy_until, lb_now()) + script.delay);
}

static lblas_status record_begin(lb_device *device, const lb_settings *settings, void **recording,
                                 void **stream)
{
    LB_TRY(make(sizeof(script_stream), recording));
    *stream = *recording;
    return LBLAS_OK;
}

static lblas_status record_end(lb_device *device, void *recording, void **graph)
{
    unmake(recording);
    return graph ? make(sizeof(long), graph) : LBLAS_OK;
}

static lblas_status replay(lb_lease *lease, void *graph)
{
    ++*(long *)graph;
    return run(lease, NULL);
}

const lb_backend lb_gpu_backend = {.count = count,
                                   .current = current,
                                   .is_active = is_active,
                                   .device_of = device_of,
                                   .open = open_device,
                                   .enter = enter,
                                   .leave = leave,
                                   .probe = probe,
                                   .handle_create = handle_create,
                                   .handle_destroy = handle_destroy,
                                   .lane_create = lane_create,
                                   .lane_destroy = lane_destroy,
                                   .lane_poll = lane_poll,
                                   .identify = identify,
                                   .begin = begin,
                                   .inspect = inspect,
                                   .end = end,
                                   .sync = sync_lease,
                                   .follow = follow,
                                   .event_record = event_record,
                                   .event_follow = event_follow,
                                   .event_query = event_query,
                                   .event_destroy = unmake,
                                   .alloc = allocate,
                                   .free = deallocate,
                                   .check_memory = check_memory,
                                   .find_allocation = find_allocation,
                                   .run = run,
                                   .record_begin = record_begin,
                                   .record_end = record_end,
                                   .replay = replay,
                                   .graph_destroy = unmake};

lblas_status work_on(lblas_lease *own)
{
    static double x;
    return lblas_dscal(own, 1, 2, &x, 1);
}

void set_patience(lblas_pool *pool, double seconds)
{
    lb_pool *found = NULL;
    expect_ok(lb_pool_find(pool, 0, &found));
    found->patience = seconds;
}
