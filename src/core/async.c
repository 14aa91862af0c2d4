/* Asynchronous acquire. Worker threads stand in line for the callers and run their callbacks. One
 * more starts whenever all are inside callbacks, so that a callback may block, even for a lease. */
#include <math.h>
#include <signal.h>
#include <stdlib.h>

#include "core/device.h"
#include "core/failure.h"
#include "core/lease.h"
#include "core/process.h"
#include "core/report.h"
#include "core/token.h"
#include "core/waiter.h"

static const double idle_seconds = 1; /* after which a worker ends */

static bool must_watch(const lb_pool *pool)
{
    return !TAILQ_EMPTY(&pool->queue) && !TAILQ_FIRST(&pool->queue)->wake;
}

/* The pool's device is current in the callback, for its own CUDA calls and for AUTO. */
static void call_back(lb_pool *pool, const lb_waiter *waiter, lblas_status status)
{
    lb_device *device = pool->device;
    lblas_lease *lease = NULL;
    if (status == LBLAS_OK)
        status = lb_lease_open(pool, &waiter->claim, NULL, &lease);
    status = lb_report("lblas_acquire_async", device, status, NULL);
    lb_scope scope;
    bool entered = device->backend->enter(device, &scope) == LBLAS_OK;
    waiter->callback(status, lease, waiter->data);
    if (entered)
        device->backend->leave(&scope);
}

static void deliver(lb_pool *pool, lb_waiter *waiter)
{
    TAILQ_REMOVE(&pool->served, waiter, link);
    pool->free_workers--;
    if (!TAILQ_EMPTY(&pool->served) || must_watch(pool))
        lb_async_attend(pool);
    lblas_status status = lb_queue_collect(pool, waiter);
    if (status != LBLAS_BUSY) {
        pool->pending--;
        pthread_mutex_unlock(&pool->lock);
        call_back(pool, waiter, status);
        free(waiter);
        pthread_mutex_lock(&pool->lock);
    }
    pool->free_workers++;
}

static void *work(void *argument)
{
    lb_pool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    bool bored = false;
    while (!pool->destroyed) {
        if (bored && (pool->pending == 0 ||
                      (pool->free_workers > 1 && TAILQ_EMPTY(&pool->served) && !must_watch(pool))))
            break;
        bored = false;
        if (!TAILQ_EMPTY(&pool->served))
            deliver(pool, TAILQ_FIRST(&pool->served));
        else if (must_watch(pool))
            lb_queue_watch(pool, &pool->work, INFINITY);
        else
            bored = lb_queue_sleep(pool, &pool->work, lb_now() + idle_seconds);
    }
    pool->free_workers--;
    bool last = --pool->workers == 0 && pool->destroyed;
    pthread_mutex_unlock(&pool->lock);
    if (last)
        lb_pool_free(pool);
    return NULL;
}

bool lb_async_attend(lb_pool *pool)
{
    if (pool->free_workers > 0) {
        pthread_cond_signal(&pool->work);
        return true;
    }
    /* The worker inherits the mask, and so takes none of the application's signals. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t thread;
    if (pthread_create(&thread, NULL, work, pool) == 0) {
        pthread_detach(thread);
        pool->workers++;
        pool->free_workers++;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return pool->workers > 0;
}

static lblas_status submit(lb_pool *pool, lblas_lease_callback *callback, void *data,
                           lblas_request *request)
{
    if (!callback)
        return LB_REFUSE_NULL("callback");
    LB_TRY(lb_device_check(pool->device));
    lb_waiter *waiter = malloc(sizeof *waiter);
    if (!waiter)
        return LB_NO_HOST_MEMORY();
    pthread_mutex_lock(&pool->lock);
    bool attended = pool->workers > 0 || lb_async_attend(pool);
    if (attended) {
        *waiter = (lb_waiter){.callback = callback, .data = data, .id = ++pool->requests};
        if (request)
            *request = (lblas_request){pool->token, waiter->id};
        pool->pending++;
        lb_queue_join(pool, waiter);
    }
    pthread_mutex_unlock(&pool->lock);
    if (attended)
        return LBLAS_OK;
    free(waiter);
    return LB_FAIL(LBLAS_OUT_OF_MEMORY, "no thread could be started for the callback");
}

lblas_status lblas_acquire_async(lblas_pool *pool, lblas_lease_callback *callback, void *data,
                                 lblas_request *request)
{
    if (request)
        *request = (lblas_request){NULL, 0};
    lb_pool *found;
    lblas_status status = lb_pool_find(pool, LBLAS_DEVICE_AUTO, &found);
    lb_device *device = status == LBLAS_OK ? found->device : NULL;
    return lb_report(__func__, device, device ? submit(found, callback, data, request) : status,
                     NULL);
}

lblas_status lblas_cancel(lblas_request request)
{
    lb_pool *pool;
    lblas_status status = lb_token_find(LB_TOKEN_POOL, request.pool, (void **)&pool);
    if (status != LBLAS_OK)
        return lb_report(__func__, NULL, status, NULL);
    pthread_mutex_lock(&pool->lock);
    lb_waiter *waiter = TAILQ_FIRST(&pool->queue);
    while (waiter && (waiter->wake || waiter->id != request.id))
        waiter = TAILQ_NEXT(waiter, link);
    if (waiter) {
        pool->pending--;
        lb_queue_leave(pool, waiter);
    }
    pthread_mutex_unlock(&pool->lock);
    status = waiter ? LBLAS_OK : LBLAS_BUSY;
    free(waiter);
    return status;
}
