/* A pool: its stock of handles and lanes (stock.c), and its queue of waiters (queue.c). */
#ifndef LB_POOL_H
#define LB_POOL_H

#include <leaseblas/pool.h>
#include <pthread.h>
#include <sys/queue.h>

#include "core/backend.h"

typedef enum { LB_HANDLES, LB_OWN_LANES, LB_BORROWED_LANES, LB_SHELVES } lb_shelf_id;

/* One kind of slot. */
typedef struct {
    lb_slot *idle;     /* the most recently used first */
    lb_slot *draining; /* lanes whose work may still run, the oldest first */
    int count;         /* made, or being made */
    int limit;
    double retry_at; /* after a lack of memory, no more is made before this time */
} lb_shelf;

/* What a lease is made of. While it is only reserved, NULL stands for a slot yet to be made. */
typedef struct {
    bool borrowed;
    void *stream;
    uint64_t stream_key;
    struct lb_graph *recording;
    lb_handle *handle;
    lb_lane *lane;
} lb_claim;

typedef TAILQ_HEAD(lb_waiters, lb_waiter) lb_waiters;

typedef struct lb_pool {
    lb_device *device;
    lb_settings settings;
    lblas_pool *token;
    bool is_default;
    unsigned process;
    double patience; /* seconds until a waiter complains, or gives up on a pool that cannot grow */

    pthread_mutex_t lock; /* over all that follows */
    lb_shelf shelf[LB_SHELVES];
    int leases;             /* reserved ones too */
    uint64_t returns;       /* of leases */
    lblas_pool_stats tally; /* its waiters, acquired, waits and wait_seconds */

    lb_waiters queue;
    lb_waiters served; /* asynchronous waiters whose callback is due */
    uint64_t requests; /* asynchronous ones, ever */
    int pending;       /* those of them that are in either list */
    bool complained;

    pthread_cond_t work; /* for the threads that run callbacks */
    int workers, free_workers;
    bool destroyed; /* the last worker frees the pool */
} lb_pool;

/* The pool that a caller means; with NULL, the default pool of the device. */
lblas_status lb_pool_find(lblas_pool *token, int device, lb_pool **pool);
void lb_pool_free(lb_pool *pool);

/* ---- stock.c; with the lock held, except where noted ---- */

/* Reserves a handle and a lane, or returns false and changes nothing. */
bool lb_stock_reserve(lb_pool *pool, lb_claim *claim);

/* Without the lock: makes the slots that a claim lacks. After a failure the claim is undone, and
 * *can_wait says that memory was short but the pool has other such slots to wait for. */
lblas_status lb_stock_make(lb_pool *pool, lb_claim *claim, bool *can_wait);

void lb_stock_return(lb_pool *pool, const lb_claim *claim);

/* Without the lock, on a pool that no one else uses. */
lblas_status lb_stock_make_all(lb_pool *pool);
void lb_stock_destroy(lb_pool *pool);

/* ---- queue.c; without the lock ---- */

/* Fills the claim, waiting in line for up to the given time. */
lblas_status lb_queue_wait(lb_pool *pool, lb_claim *claim, double seconds);

/* Gives a claim back, and serves whoever waits. */
void lb_queue_return(lb_pool *pool, const lb_claim *claim);

/* A condition variable on the clock of lb_now. */
void lb_condition_init(pthread_cond_t *condition);

#endif
