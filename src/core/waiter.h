/* A place in a pool's queue: what queue.c shares with the threads of async.c. */
#ifndef LB_WAITER_H
#define LB_WAITER_H

#include "core/pool.h"

typedef enum { LB_WAITING, LB_RESERVED, LB_FAULTED } lb_waiter_state;

typedef struct lb_waiter {
    TAILQ_ENTRY(lb_waiter) link;
    lb_claim claim;
    lb_waiter_state state;
    double since;         /* in the queue */
    double probed_at;     /* the device */
    bool counted;         /* as a wait */
    double starved_since; /* memory has been short and no lease has come back; else 0 */
    uint64_t returns;     /* the pool's, at that time */

    pthread_cond_t *wake; /* of a blocked thread; NULL for an asynchronous waiter, which has: */
    lblas_lease_callback *callback;
    void *data;
    uint64_t id;
} lb_waiter;

/* All of these need the pool's lock. */

/* Puts a waiter in line, and serves it at once if it can be. */
void lb_queue_join(lb_pool *pool, lb_waiter *waiter);
void lb_queue_leave(lb_pool *pool, lb_waiter *waiter);

/* One round of the first waiter's duty: sleeps on the condition until the time at most, then looks
 * for drained streams and a dead device. Nobody else would learn of those. */
void lb_queue_watch(lb_pool *pool, pthread_cond_t *condition, double until);

/* Finishes the claim of a waiter that has been served, dropping the lock meanwhile. LBLAS_BUSY
 * means that memory was short, and the waiter is at the head of the line again. */
lblas_status lb_queue_collect(lb_pool *pool, lb_waiter *waiter);

/* Returns whether the time has come. */
bool lb_queue_sleep(lb_pool *pool, pthread_cond_t *condition, double until);

/* Sees to it that a thread attends to asynchronous waiters; false if there is none and none starts.
 */
bool lb_async_attend(lb_pool *pool);

#endif
