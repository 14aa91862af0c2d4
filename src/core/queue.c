/* Waiting for a lease. Whoever frees a slot hands it to the first waiter, so nobody overtakes. */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "core/device.h"
#include "core/failure.h"
#include "core/process.h"
#include "core/waiter.h"

/* Seconds between the first waiter's looks at draining streams, and at the device. */
static const double shortest_poll = 1e-5, longest_poll = 1e-3, probe_period = 0.05;

void lb_condition_init(pthread_cond_t *condition)
{
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

bool lb_queue_sleep(lb_pool *pool, pthread_cond_t *condition, double until)
{
    double wake = fmin(until, lb_now() + 3600);
    struct timespec time = {(time_t)wake, (long)(1e9 * (wake - floor(wake)))};
    pthread_cond_timedwait(condition, &pool->lock, &time);
    return lb_now() >= until;
}

static void wake(lb_pool *pool, lb_waiter *waiter)
{
    if (waiter->wake)
        pthread_cond_signal(waiter->wake);
    else
        lb_async_attend(pool);
}

static void dequeue(lb_pool *pool, lb_waiter *waiter)
{
    TAILQ_REMOVE(&pool->queue, waiter, link);
    if (waiter->counted)
        pool->tally.wait_seconds += lb_now() - waiter->since;
}

/* Serves waiters from the front for as long as it can. The one left in front is woken to take up
 * the watch if it is new there, or if there is news for it. */
static void serve(lb_pool *pool, bool news)
{
    lb_waiter *first;
    while ((first = TAILQ_FIRST(&pool->queue))) {
        if (pool->device->faulted)
            first->state = LB_FAULTED;
        else if (lb_stock_reserve(pool, &first->claim))
            first->state = LB_RESERVED;
        else
            break;
        dequeue(pool, first);
        if (!first->wake)
            TAILQ_INSERT_TAIL(&pool->served, first, link);
        wake(pool, first);
        news = true;
    }
    if (first && news)
        wake(pool, first);
}

static void enqueue(lb_pool *pool, lb_waiter *waiter, bool in_front)
{
    waiter->state = LB_WAITING;
    waiter->since = waiter->probed_at = lb_now();
    if (in_front)
        TAILQ_INSERT_HEAD(&pool->queue, waiter, link);
    else
        TAILQ_INSERT_TAIL(&pool->queue, waiter, link);
    serve(pool, waiter == TAILQ_FIRST(&pool->queue));
    if (waiter->state == LB_WAITING && !waiter->counted) {
        waiter->counted = true;
        pool->tally.waits++;
    }
}

void lb_queue_join(lb_pool *pool, lb_waiter *waiter)
{
    pool->tally.waiters++;
    enqueue(pool, waiter, false);
}

void lb_queue_leave(lb_pool *pool, lb_waiter *waiter)
{
    pool->tally.waiters--;
    dequeue(pool, waiter);
    serve(pool, true);
}

static void complain(lb_pool *pool)
{
    pool->complained = true;
    fprintf(stderr,
            "LeaseBLAS: a request has waited %g s for a lease: the pool on %s is exhausted "
            "(%d streams, %d handles, %d leases out). Raise LBLAS_STREAMS and LBLAS_HANDLES or "
            "the pool's options, and hold no lease across a barrier.\n",
            pool->patience, pool->device->name, pool->settings.streams, pool->settings.handles,
            pool->leases);
}

void lb_queue_watch(lb_pool *pool, pthread_cond_t *condition, double until)
{
    lb_waiter *first = TAILQ_FIRST(&pool->queue);
    double now = lb_now();
    double waited = now - first->since;
    if (waited >= pool->patience && !pool->complained)
        complain(pool);
    if (now - first->probed_at >= probe_period) {
        first->probed_at = now;
        if (lb_device_probe(pool->device) != LBLAS_OK)
            until = now;
    }
    double pause = pool->shelf[LB_OWN_LANES].draining
                       ? fmin(fmax(waited / 8, shortest_poll), longest_poll)
                       : probe_period;
    lb_queue_sleep(pool, condition, fmin(until, now + pause));
    serve(pool, false);
}

/* Whether the pool has neither grown nor had a lease back for so long that waiting looks futile. */
static bool is_starved(const lb_pool *pool, lb_waiter *waiter)
{
    if (waiter->starved_since == 0 || waiter->returns != pool->returns) {
        waiter->starved_since = lb_now();
        waiter->returns = pool->returns;
    }
    return lb_now() - waiter->starved_since >= pool->patience;
}

lblas_status lb_queue_collect(lb_pool *pool, lb_waiter *waiter)
{
    lblas_status status = LBLAS_OK;
    if (waiter->state == LB_FAULTED) {
        status = lb_device_check(pool->device);
    } else if (!waiter->claim.handle || !waiter->claim.lane) {
        bool can_wait;
        pthread_mutex_unlock(&pool->lock);
        status = lb_stock_make(pool, &waiter->claim, &can_wait);
        pthread_mutex_lock(&pool->lock);
        if (can_wait && !is_starved(pool, waiter)) {
            enqueue(pool, waiter, true);
            return LBLAS_BUSY;
        }
    }
    pool->tally.waiters--;
    if (status == LBLAS_OK)
        pool->tally.acquired++;
    else
        serve(pool, true);
    return status;
}

static lblas_status wait_in_line(lb_pool *pool, lb_waiter *waiter, double seconds)
{
    double deadline = lb_now() + seconds;
    for (;;) {
        if (waiter->state != LB_WAITING) {
            lblas_status status = lb_queue_collect(pool, waiter);
            if (status != LBLAS_BUSY)
                return status;
        } else if (lb_now() >= deadline) {
            lb_queue_leave(pool, waiter);
            return LBLAS_BUSY;
        } else if (waiter == TAILQ_FIRST(&pool->queue)) {
            lb_queue_watch(pool, waiter->wake, deadline);
        } else {
            lb_queue_sleep(pool, waiter->wake, deadline);
        }
    }
}

lblas_status lb_queue_wait(lb_pool *pool, lb_claim *claim, double seconds)
{
    lb_device *device = pool->device; /* a waiter that gives up no longer keeps the pool alive */
    LB_TRY(lb_device_check(device));
    pthread_mutex_lock(&pool->lock);
    bool reserved = TAILQ_EMPTY(&pool->queue) && lb_stock_reserve(pool, claim);
    lblas_status status = LBLAS_OK;
    if (reserved && claim->handle && claim->lane) {
        pool->tally.acquired++;
    } else if (!reserved && seconds == 0) {
        status = LBLAS_BUSY;
    } else {
        pthread_cond_t condition;
        lb_condition_init(&condition);
        lb_waiter waiter = {.claim = *claim, .state = LB_RESERVED, .wake = &condition};
        if (reserved)
            pool->tally.waiters++;
        else
            lb_queue_join(pool, &waiter);
        status = wait_in_line(pool, &waiter, seconds);
        *claim = waiter.claim;
        pthread_cond_destroy(&condition);
    }
    pthread_mutex_unlock(&pool->lock);
    /* A caller that keeps trying must learn of a fault too. */
    if (status == LBLAS_BUSY)
        LB_TRY(lb_device_probe(device));
    return status;
}

void lb_queue_return(lb_pool *pool, const lb_claim *claim)
{
    pthread_mutex_lock(&pool->lock);
    lb_stock_return(pool, claim);
    serve(pool, true);
    pthread_mutex_unlock(&pool->lock);
}
