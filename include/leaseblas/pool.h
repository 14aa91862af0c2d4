/* Pools, and the ways to get a lease from one. Any thread may call these at any time, except that
 * no call on a pool may start while another thread destroys it. A NULL pool means the default pool
 * of LBLAS_DEVICE_AUTO. A call that fails sets its output to NULL. */
#ifndef LEASEBLAS_POOL_H
#define LEASEBLAS_POOL_H

#include <leaseblas/lease.h>
#include <leaseblas/types.h>

enum { LBLAS_DEVICE_AUTO = -1, LBLAS_DEVICE_HOST = -2 };

/* Start from LBLAS_POOL_OPTIONS_INIT. A field left at 0 takes its default. */
typedef struct lblas_pool_options {
    size_t size;
    int streams;      /* at most this many; default LBLAS_STREAMS, else 16 */
    int handles;      /* default LBLAS_HANDLES, else streams; never more than streams */
    int priority;     /* of the streams, as in CUDA: lower runs sooner */
    int eager;        /* not 0: make all handles and streams now, or fail */
    size_t workspace; /* bytes for each stream, at least 1 MiB; default 32 MiB from Hopper on */
} lblas_pool_options;

/* clang-format off */
#define LBLAS_POOL_OPTIONS_INIT {sizeof(lblas_pool_options), 0, 0, 0, 0, 0}
/* clang-format on */

/* The device's default pool, made on first use and kept until the process ends. Options (NULL for
 * none) apply then; asking later for other ones is an error. */
LBLAS_API lblas_status lblas_pool_default(int device, const lblas_pool_options *options,
                                          lblas_pool **pool);

/* A private pool. device is an ordinal, LBLAS_DEVICE_AUTO or LBLAS_DEVICE_HOST. */
LBLAS_API lblas_status lblas_pool_create(int device, const lblas_pool_options *options,
                                         lblas_pool **pool);

/* Waits for a private pool's work and frees it; LBLAS_IN_USE while it has leases or waiters.
 * cuBLAS waits for the whole GPU here, so no thread may be capturing, other than by
 * lblas_record_begin. */
LBLAS_API lblas_status lblas_pool_destroy(lblas_pool *pool);

typedef struct lblas_pool_stats {
    size_t size;
    int device;
    int max_streams, max_handles;
    int streams, handles; /* made so far */
    int leases, waiters;  /* at this moment */
    uint64_t acquired;    /* leases given out */
    uint64_t waits;       /* requests that had to wait for a slot */
    double wait_seconds;  /* their total */
    size_t memory;        /* bytes of workspace held; cuBLAS keeps more for each handle */
} lblas_pool_stats;

/* clang-format off */
#define LBLAS_POOL_STATS_INIT {sizeof(lblas_pool_stats), 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}
/* clang-format on */

LBLAS_API lblas_status lblas_pool_get_stats(lblas_pool *pool, lblas_pool_stats *stats);

/* A handle and an idle stream. Waiters of all kinds are served in order of arrival. */
LBLAS_API lblas_status lblas_acquire(lblas_pool *pool, lblas_lease **lease);

/* The same, but LBLAS_BUSY if none is free at once, or within the given time. */
LBLAS_API lblas_status lblas_try_acquire(lblas_pool *pool, lblas_lease **lease);
LBLAS_API lblas_status lblas_acquire_for(lblas_pool *pool, double seconds, lblas_lease **lease);

/* A handle on the caller's own stream, which may be a default, per-thread or capturing one and must
 * outlive the lease. With a NULL pool the stream decides the device. */
LBLAS_API lblas_status lblas_borrow(lblas_pool *pool, void *cuda_stream, lblas_lease **lease);

/* Runs once, on a thread of the library's, and owns the lease, which is NULL after a failure.
 * The pool's device is current. It may block, and may call CUDA and LeaseBLAS. Callbacks can run at
 * the same time. */
typedef void lblas_lease_callback(lblas_status status, lblas_lease *lease, void *data);

/* Names an asynchronous acquire. It needs no freeing. */
typedef struct lblas_request {
    lblas_pool *pool;
    uint64_t id;
} lblas_request;

/* Joins the queue and returns. request may be NULL. After a failure the callback never runs. */
LBLAS_API lblas_status lblas_acquire_async(lblas_pool *pool, lblas_lease_callback *callback,
                                           void *data, lblas_request *request);

/* LBLAS_OK: the callback will never run. LBLAS_BUSY: the request had left the queue already. */
LBLAS_API lblas_status lblas_cancel(lblas_request request);

/* Pool streams follow the legacy default stream by themselves. In code built for per-thread default
 * streams, a new lease follows what the thread's stream holds at that moment. */
LBLAS_API lblas_status lblas_acquired_per_thread(lblas_status status, lblas_lease **lease);

#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
static inline lblas_status lblas_acquire_per_thread(lblas_pool *pool, double seconds,
                                                    lblas_lease **lease)
{
    return lblas_acquired_per_thread(lblas_acquire_for(pool, seconds, lease), lease);
}

static inline lblas_status lblas_borrow_per_thread(lblas_pool *pool, void *cuda_stream,
                                                   lblas_lease **lease)
{
    return lblas_borrow(pool, cuda_stream ? cuda_stream : LBLAS_STREAM_PER_THREAD, lease);
}

#define lblas_acquire(pool, lease) lblas_acquire_per_thread(pool, __builtin_inf(), lease)
#define lblas_try_acquire(pool, lease) lblas_acquire_per_thread(pool, 0, lease)
#define lblas_acquire_for lblas_acquire_per_thread
#define lblas_borrow lblas_borrow_per_thread
#endif

#endif
