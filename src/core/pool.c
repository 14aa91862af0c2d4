/* Making, finding and ending pools. */
#include "core/pool.h"

#include <stdlib.h>

#include "core/device.h"
#include "core/failure.h"
#include "core/process.h"
#include "core/report.h"
#include "core/settings.h"
#include "core/token.h"

static _Atomic(lb_pool *) default_pools[LB_MAX_DEVICES + 1]; /* the host's is last */

void lb_pool_free(lb_pool *pool)
{
    pthread_mutex_destroy(&pool->lock);
    pthread_cond_destroy(&pool->work);
    free(pool);
}

static lblas_status make_pool(int ordinal, const lblas_pool_options *options, lb_pool **made)
{
    lb_device *device;
    lb_settings settings;
    LB_TRY(lb_device_open(ordinal, &device));
    LB_TRY(lb_device_check(device));
    LB_TRY(lb_settings_read(device, options, &settings));
    lb_pool *pool = malloc(sizeof *pool);
    if (!pool)
        return LB_NO_HOST_MEMORY();
    *pool = (lb_pool){.device = device,
                      .settings = settings,
                      .process = lb_process,
                      .patience = 10,
                      .shelf = {[LB_HANDLES].limit = settings.handles,
                                [LB_OWN_LANES].limit = settings.streams,
                                [LB_BORROWED_LANES].limit = settings.streams}};
    pthread_mutex_init(&pool->lock, NULL);
    lb_condition_init(&pool->work);
    TAILQ_INIT(&pool->queue);
    TAILQ_INIT(&pool->served);

    lblas_status status = settings.eager ? lb_stock_make_all(pool) : LBLAS_OK;
    if (status == LBLAS_OK && !(pool->token = lb_token_new(LB_TOKEN_POOL, pool)))
        status = LBLAS_OUT_OF_MEMORY;
    if (status == LBLAS_OK) {
        *made = pool;
        return LBLAS_OK;
    }
    lb_stock_destroy(pool);
    lb_pool_free(pool);
    return lb_device_diagnose(device, status) == LBLAS_DEVICE_FAULT ? LBLAS_DEVICE_FAULT : status;
}

static bool is_ours(const lb_pool *pool)
{
    return pool && pool->process == lb_process;
}

static lblas_status default_pool(int ordinal, const lblas_pool_options *options, lb_pool **pool)
{
    LB_TRY(lb_device_resolve(&ordinal));
    _Atomic(lb_pool *) *known = &default_pools[ordinal < 0 ? LB_MAX_DEVICES : ordinal];
    lblas_status status = LBLAS_OK;
    if (!is_ours(*known)) {
        lb_lock(LB_LOCK_DEFAULT_POOLS);
        if (!is_ours(*known) && (status = make_pool(ordinal, options, pool)) == LBLAS_OK) {
            (*pool)->is_default = true;
            *known = *pool;
        }
        lb_unlock(LB_LOCK_DEFAULT_POOLS);
    }
    LB_TRY(status);
    *pool = *known;
    return options ? lb_settings_match(&(*pool)->settings, options) : LBLAS_OK;
}

static lblas_status private_pool(int ordinal, const lblas_pool_options *options, lb_pool **pool)
{
    LB_TRY(lb_device_resolve(&ordinal));
    return make_pool(ordinal, options, pool);
}

lblas_status lb_pool_find(lblas_pool *token, int device, lb_pool **pool)
{
    if (!token)
        return default_pool(device, NULL, pool);
    return lb_token_find(LB_TOKEN_POOL, token, (void **)pool);
}

static lblas_status give(const char *routine, __typeof__(default_pool) *get, int device,
                         const lblas_pool_options *options, lblas_pool **token)
{
    lb_pool *pool = NULL;
    lblas_status status = token ? get(device, options, &pool) : LB_REFUSE_NULL("pool");
    if (token)
        *token = status == LBLAS_OK ? pool->token : NULL;
    return lb_report(routine, NULL, status, NULL);
}

lblas_status lblas_pool_default(int device, const lblas_pool_options *options, lblas_pool **pool)
{
    return give(__func__, default_pool, device, options, pool);
}

lblas_status lblas_pool_create(int device, const lblas_pool_options *options, lblas_pool **pool)
{
    return give(__func__, private_pool, device, options, pool);
}

static lblas_status destroy(lb_pool *pool)
{
    if (pool->is_default)
        return LB_REFUSE("pool", "a default pool lasts until the process ends");
    pthread_mutex_lock(&pool->lock);
    int leases = pool->leases;
    int waiters = pool->tally.waiters;
    pthread_mutex_unlock(&pool->lock);
    if (leases > 0 || waiters > 0)
        return LB_FAIL(LBLAS_IN_USE, "the pool still has %d lease(s) and %d waiter(s)", leases,
                       waiters);
    lb_token_retire(pool->token);
    lb_stock_destroy(pool);

    pthread_mutex_lock(&pool->lock);
    pool->destroyed = true;
    bool unattended = pool->workers == 0;
    pthread_cond_broadcast(&pool->work);
    pthread_mutex_unlock(&pool->lock);
    if (unattended)
        lb_pool_free(pool);
    return LBLAS_OK;
}

lblas_status lblas_pool_destroy(lblas_pool *pool)
{
    lb_pool *found;
    lblas_status status = lb_token_find(LB_TOKEN_POOL, pool, (void **)&found);
    lb_device *device = status == LBLAS_OK ? found->device : NULL;
    return lb_report(__func__, device, device ? destroy(found) : status, NULL);
}

static lblas_status get_stats(lblas_pool *token, lblas_pool_stats *stats)
{
    if (!stats || stats->size != sizeof *stats)
        return LB_REFUSE("stats", "stats must start from LBLAS_POOL_STATS_INIT");
    lb_pool *pool;
    LB_TRY(lb_pool_find(token, LBLAS_DEVICE_AUTO, &pool));
    pthread_mutex_lock(&pool->lock);
    *stats = pool->tally;
    stats->leases = pool->leases;
    stats->handles = pool->shelf[LB_HANDLES].count;
    stats->streams = pool->shelf[LB_OWN_LANES].count;
    int lanes = stats->streams + pool->shelf[LB_BORROWED_LANES].count;
    pthread_mutex_unlock(&pool->lock);
    stats->size = sizeof *stats;
    stats->device = pool->device->ordinal;
    stats->max_streams = pool->settings.streams;
    stats->max_handles = pool->settings.handles;
    stats->memory = pool->device->workspace ? (size_t)lanes * pool->settings.workspace : 0;
    return LBLAS_OK;
}

lblas_status lblas_pool_get_stats(lblas_pool *pool, lblas_pool_stats *stats)
{
    return lb_report(__func__, NULL, get_stats(pool, stats), NULL);
}
