/* All that the core knows of a back end. Back ends extend lb_device, lb_handle and lb_lane by
 * putting them first in structures of their own. A function that fails describes why (failure.h).
 */
#ifndef LB_BACKEND_H
#define LB_BACKEND_H

#include <leaseblas/error.h>
#include <leaseblas/graph.h>
#include <leaseblas/lease.h>
#include <stdatomic.h>
#include <string.h>

#include "core/batch.h"
#include "core/buffer.h"
#include "core/members.h"

enum { LB_MAX_DEVICES = 64, LB_WORKSPACE_ALIGNMENT = 256 /* cuBLAS's demand */ };

typedef struct lb_backend lb_backend;

typedef enum { LB_GUARDS_ON, LB_GUARDS_OFF, LB_GUARDS_SYNC } lb_guards;
typedef enum { LB_ROUTES_AUTO, LB_ROUTES_VENDOR, LB_ROUTES_OWN } lb_routes;
enum { LB_LOG_CALLS = 1, LB_LOG_PROFILE = 2, LB_LOG_NVTX = 4 };

/* A pool's options and environment, with the defaults filled in. */
typedef struct {
    int streams, handles, priority;
    bool eager;
    size_t workspace;
    lb_guards guards;
    lb_routes routes;
    unsigned log;
} lb_settings;

/* Opened once and kept until the process ends. */
typedef struct {
    const lb_backend *backend;
    int ordinal;
    char name[128];
    size_t workspace; /* the default size */
    atomic_bool faulted;
    int fault_code;
    const char *fault_name;
} lb_device;

/* The pool's link in a handle or lane. */
typedef struct lb_slot {
    struct lb_slot *next;
} lb_slot;

typedef struct {
    lb_slot slot;
    bool exposed; /* the caller has the raw object */
} lb_handle;

/* A workspace and the stream that orders its use: one of the pool's, or the borrower's. */
typedef struct {
    lb_slot slot;
    bool borrowed;
    bool exposed;
    bool busy;           /* work was queued, and nobody has waited for it */
    void *stream;        /* the borrower's */
    uint64_t stream_key; /* of the stream that used the workspace last; 0 if unknown */
} lb_lane;

typedef struct lb_lease {
    lb_device *device;
    const lb_settings *settings;
    lb_handle *handle;
    lb_lane *lane;
    uint64_t stream_key; /* of a borrowed stream; 0 if unknown */
    lblas_math math;
    bool capturing;             /* as of the current call; so is a lease that records */
    struct lb_graph *recording; /* which its forks share */

    struct lb_pool *pool;
    struct lb_lease *parent; /* of a fork */
    int forks;
    lb_buffer buffer[LB_BUFFERS];
    uintptr_t host_pages[4]; /* the latest that is_out_of_reach found to be plain memory */
    lblas_error failure;     /* the first; only its status is set until then */
} lb_lease;

/* Whether a fork has its parent's handle and lane. */
static inline bool lb_shares_with_parent(const lb_lease *lease)
{
    return lease->parent && lease->parent->lane == lease->lane;
}

void lb_trace_route(const char *name);

/* Tells LBLAS_LOG=calls of a kernel or provider that the current call has used. */
static inline void lb_note_route(const lb_lease *lease, const char *name)
{
    if (lease->settings->log)
        lb_trace_route(name);
}

/* What a back end changed in the calling thread for the length of a call. */
typedef struct {
    bool pushed;
    int mode;
} lb_scope;

/* Addresses from start up to, and without, end. */
typedef struct {
    uintptr_t start, end;
} lb_addresses;

/* An allocation, and a number that tells it from a later one in its place. */
typedef struct {
    lb_addresses addresses;
    uint64_t serial;
} lb_allocation;

typedef enum { LB_TO_DEVICE, LB_TO_HOST, LB_WITHIN_DEVICE } lb_direction;

/* cols runs of width bytes. */
typedef struct {
    lb_direction direction;
    void *to;
    const void *from;
    size_t to_pitch, from_pitch, width, cols;
    bool wait; /* until the host's side is free */
} lb_transfer;

/* Copies the source to width * cols bytes of the host's, which become the source. */
static inline void lb_transfer_stage(lb_transfer *t, void *staged)
{
    for (size_t j = 0; j < t->cols; j++)
        memcpy((char *)staged + j * t->width, (const char *)t->from + j * t->from_pitch, t->width);
    t->from = staged;
    t->from_pitch = t->width;
}

struct lb_backend {
    /* Finding GPUs. count gives 0 where there is none, and fails if one is there but unusable. */
    lblas_status (*count)(int *count);
    int (*current)(void); /* the device of the thread's context, or -1 */
    bool (*is_active)(int ordinal);
    lblas_status (*device_of)(void *stream, int *ordinal);

    lblas_status (*open)(int ordinal, lb_device **device);

    /* Everything below is called between these two. */
    lblas_status (*enter)(lb_device *device, lb_scope *scope);
    void (*leave)(const lb_scope *scope);

    /* LBLAS_DEVICE_FAULT if the device is dead. Never waits. */
    lblas_status (*probe)(lb_device *device);

    lblas_status (*handle_create)(lb_device *device, lb_handle **handle);
    void (*handle_destroy)(lb_handle *handle);
    lblas_status (*lane_create)(lb_device *device, const lb_settings *settings, bool borrowed,
                                lb_lane **lane);
    void (*lane_destroy)(lb_lane *lane);      /* waits for its work */
    lblas_status (*lane_poll)(lb_lane *lane); /* LBLAS_BUSY while its last lease's work runs */

    /* Checks a caller's stream, and gives a number that no other stream ever has, or 0. */
    lblas_status (*identify)(lb_device *device, void *stream, uint64_t *key);

    /* A lease's life. inspect starts each call on it, and sets capturing. end leaves the handle and
     * lane fit for the next holder, and a busy lane fit for lane_poll; a fork that shares them
     * has no begin, but an end. */
    void (*begin)(lb_lease *lease);
    lblas_status (*inspect)(lb_lease *lease);
    lblas_status (*end)(lb_lease *lease);
    void *(*raw_stream)(lb_lease *lease);
    lblas_status (*raw_handle)(lb_lease *lease, void **handle);
    lblas_status (*raw_status)(int status, const char *call);

    /* Order. An event is NULL when it has happened already. */
    lblas_status (*sync)(lb_lease *lease);
    lblas_status (*follow)(lb_lane *lane, lb_lane *earlier);
    lblas_status (*follow_stream)(lb_lease *lease, void *stream);
    lblas_status (*event_record)(lb_lease *lease, void **event);
    lblas_status (*event_follow)(lb_lease *lease, void *event);
    lblas_status (*event_query)(void *event, bool wait);
    void (*event_destroy)(void *event); /* needs no enter */

    /* Memory. check_memory refuses bytes that the device, or else the host, cannot use. Otherwise
     * *usable holds them, and as much around them as is known to be alike. */
    lblas_status (*alloc)(lb_lease *lease, bool pinned, size_t bytes, void **memory);
    lblas_status (*free)(lb_lease *lease, bool pinned, void *memory);
    lblas_status (*check_memory)(lb_lease *lease, const char *name, const void *memory,
                                 size_t bytes, bool on_host, lb_addresses *usable);
    bool (*find_allocation)(const void *memory, lb_allocation *allocation); /* false if unknown */
    /* Whether the host cannot read a number. It needs no enter, and is NULL for the host. */
    bool (*is_out_of_reach)(lb_lease *lease, const void *memory);
    lblas_status (*transfer)(lb_lease *lease, const lb_transfer *transfer);
    lblas_status (*fill)(lb_lease *lease, void *to, int64_t count, const void *value, size_t size);

    /* Arithmetic. scale multiplies the stored elements, and reads none if the scalar is 0. */
    lblas_status (*run)(lb_lease *lease, const lb_call *call);
    lblas_status (*scale)(lb_lease *lease, const lb_operand *operand, const lb_scalar *scalar);

    /* Many small calls at once. run_batch scales the outputs if given a factor, and answers
     * LBLAS_BUSY to have the core loop after all. plan_group gives tiles to the chains that
     * run_group is to serve, and marks their products; both are NULL where a loop is as good. */
    lblas_status (*run_batch)(lb_lease *lease, const lb_call *call, const lb_batch *batch,
                              const lb_scalar *factor);
    void (*plan_group)(const lb_lease *lease, lb_group *group);
    lblas_status (*run_group)(lb_lease *lease, const lb_group *group);

    /* Recordings. record_begin gives a stream for a lease to borrow. record_end is the last of the
     * recording, whatever it returns; it makes no graph if given no place for one. */
    lblas_status (*record_begin)(lb_device *device, const lb_settings *settings, void **recording,
                                 void **stream);
    lblas_status (*record_end)(lb_device *device, void *recording, void **graph);
    lblas_status (*replay)(lb_lease *lease, void *graph);
    void (*graph_destroy)(void *graph);
    lblas_status (*enqueue)(lb_lease *lease, lblas_step *step, void *data);
};

/* NULL, cudaStreamLegacy or cudaStreamPerThread: the names that every device has a stream for. */
static inline bool lb_is_default_stream(const void *stream)
{
    return (uintptr_t)stream <= (uintptr_t)LBLAS_STREAM_PER_THREAD;
}

extern const lb_backend lb_host_backend;
extern const lb_backend lb_gpu_backend;

#endif
