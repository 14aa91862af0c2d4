/* A pool's handles and lanes: which are free, and when to make more. */
#include "core/device.h"
#include "core/failure.h"
#include "core/pool.h"
#include "core/process.h"

static const double retry_seconds = 0.25;

static lb_slot *unlink_slot(lb_slot **link)
{
    lb_slot *slot = *link;
    if (slot)
        *link = slot->next;
    return slot;
}

static void link_slot(lb_slot **link, lb_slot *slot)
{
    slot->next = *link;
    *link = slot;
}

static lb_shelf *lanes_for(lb_pool *pool, const lb_claim *claim)
{
    return &pool->shelf[claim->borrowed ? LB_BORROWED_LANES : LB_OWN_LANES];
}

static bool can_grow(const lb_shelf *shelf)
{
    return shelf->count < shelf->limit && (shelf->count == 0 || lb_now() >= shelf->retry_at);
}

/* The link to the first draining lane whose work is done, or NULL. */
static lb_slot **find_drained(lb_device *device, lb_shelf *lanes)
{
    lb_scope scope;
    if (!lanes->draining || device->backend->enter(device, &scope) != LBLAS_OK)
        return NULL;
    lb_slot **link = &lanes->draining;
    lblas_status status = LBLAS_BUSY;
    while (*link && (status = device->backend->lane_poll((lb_lane *)*link)) != LBLAS_OK)
        link = &(*link)->next;
    device->backend->leave(&scope);
    if (status != LBLAS_OK)
        return NULL;
    ((lb_lane *)*link)->busy = false;
    return link;
}

/* The link to the lane that the claim's stream used last, which that stream's order makes safe. */
static lb_slot **find_same_stream(lb_shelf *lanes, const lb_claim *claim)
{
    for (lb_slot **link = &lanes->draining; *link && claim->stream_key; link = &(*link)->next)
        if (((lb_lane *)*link)->stream_key == claim->stream_key)
            return link;
    return NULL;
}

bool lb_stock_reserve(lb_pool *pool, lb_claim *claim)
{
    lb_shelf *handles = &pool->shelf[LB_HANDLES];
    lb_shelf *lanes = lanes_for(pool, claim);
    if (!handles->idle && !can_grow(handles))
        return false;

    lb_slot **link = find_same_stream(lanes, claim);
    if (!link)
        link = lanes->idle ? &lanes->idle : find_drained(pool->device, lanes);
    if (!link && !can_grow(lanes)) {
        /* A borrower need not wait here: its stream can wait for the workspace instead. */
        if (!claim->borrowed || !lanes->draining)
            return false;
        link = &lanes->draining;
    }
    claim->handle = (lb_handle *)unlink_slot(&handles->idle);
    claim->lane = link ? (lb_lane *)unlink_slot(link) : NULL;
    handles->count += !claim->handle;
    lanes->count += !claim->lane;
    pool->leases++;
    return true;
}

static void shelve(lb_pool *pool, const lb_claim *claim)
{
    lb_shelf *handles = &pool->shelf[LB_HANDLES];
    lb_shelf *lanes = lanes_for(pool, claim);
    handles->count -= !claim->handle;
    lanes->count -= !claim->lane;
    pool->leases--;
    if (claim->handle)
        link_slot(&handles->idle, &claim->handle->slot);
    if (!claim->lane)
        return;
    lb_slot **link = claim->lane->busy ? &lanes->draining : &lanes->idle;
    while (claim->lane->busy && *link)
        link = &(*link)->next;
    link_slot(link, &claim->lane->slot);
}

void lb_stock_return(lb_pool *pool, const lb_claim *claim)
{
    shelve(pool, claim);
    pool->returns++;
}

static lblas_status make_slots(lb_pool *pool, lb_claim *claim)
{
    lb_device *device = pool->device;
    lb_scope scope;
    LB_TRY(device->backend->enter(device, &scope));
    lblas_status status = LBLAS_OK;
    if (!claim->handle)
        status = device->backend->handle_create(device, &claim->handle);
    if (!claim->lane && status == LBLAS_OK)
        status =
            device->backend->lane_create(device, &pool->settings, claim->borrowed, &claim->lane);
    device->backend->leave(&scope);
    return lb_device_diagnose(device, status);
}

lblas_status lb_stock_make(lb_pool *pool, lb_claim *claim, bool *can_wait)
{
    *can_wait = false;
    lblas_status status = claim->handle && claim->lane ? LBLAS_OK : make_slots(pool, claim);
    if (status == LBLAS_OK)
        return LBLAS_OK;
    pthread_mutex_lock(&pool->lock);
    shelve(pool, claim);
    if (status == LBLAS_OUT_OF_MEMORY) {
        lb_shelf *lacking = claim->handle ? lanes_for(pool, claim) : &pool->shelf[LB_HANDLES];
        lacking->retry_at = lb_now() + retry_seconds;
        *can_wait = lacking->count > 0;
    }
    pthread_mutex_unlock(&pool->lock);
    return status;
}

lblas_status lb_stock_make_all(lb_pool *pool)
{
    lb_shelf *handles = &pool->shelf[LB_HANDLES];
    lb_shelf *lanes = &pool->shelf[LB_OWN_LANES];
    while (lanes->count < lanes->limit) {
        lb_claim claim = {0};
        if (handles->count == handles->limit)
            claim.handle = (lb_handle *)unlink_slot(&handles->idle);
        handles->count += !claim.handle;
        lanes->count++;
        pool->leases++;
        lblas_status status = make_slots(pool, &claim);
        shelve(pool, &claim);
        LB_TRY(status);
    }
    return LBLAS_OK;
}

void lb_stock_destroy(lb_pool *pool)
{
    const lb_backend *backend = pool->device->backend;
    lb_failure pending = *lb_pending_failure();
    lb_scope scope;
    bool entered = backend->enter(pool->device, &scope) == LBLAS_OK;
    lb_slot *slot;
    for (lb_shelf *lanes = &pool->shelf[LB_OWN_LANES]; lanes < &pool->shelf[LB_SHELVES]; lanes++)
        while ((slot = unlink_slot(lanes->idle ? &lanes->idle : &lanes->draining)))
            backend->lane_destroy((lb_lane *)slot);
    while ((slot = unlink_slot(&pool->shelf[LB_HANDLES].idle)))
        backend->handle_destroy((lb_handle *)slot);
    if (entered)
        backend->leave(&scope);
    *lb_pending_failure() = pending;
}
