/* The host back end. Each call is done when it returns, so there is nothing to order. */
#include "core/backend.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/failure.h"
#include "core/quotient.h"
#include "host/blocks.h"
#include "host/cblas.h"
#include "host/loops.h"
#include "host/memory.h"
#include "host/tape.h"

/* Most of the interface has nothing to do here. */
#pragma GCC diagnostic ignored "-Wunused-parameter"

static lblas_status open_host(int ordinal, lb_device **device)
{
    static lb_device host;
    const char *library;
    LB_TRY(lb_cblas_open(&library));
    const char *slash = strrchr(library, '/');
    snprintf(host.name, sizeof host.name, "host (%s)", slash ? slash + 1 : library);
    *device = &host;
    return LBLAS_OK;
}

static lblas_status enter(lb_device *device, lb_scope *scope)
{
    return LBLAS_OK;
}

static void leave(const lb_scope *scope)
{
}

static lblas_status probe(lb_device *device)
{
    return LBLAS_OK;
}

static lblas_status handle_create(lb_device *device, lb_handle **handle)
{
    *handle = calloc(1, sizeof **handle);
    return *handle ? LBLAS_OK : LB_NO_HOST_MEMORY();
}

static void handle_destroy(lb_handle *handle)
{
    free(handle);
}

static lblas_status lane_create(lb_device *device, const lb_settings *settings, bool borrowed,
                                lb_lane **lane)
{
    *lane = calloc(1, sizeof **lane);
    if (!*lane)
        return LB_NO_HOST_MEMORY();
    (*lane)->borrowed = borrowed;
    return LBLAS_OK;
}

static void lane_destroy(lb_lane *lane)
{
    free(lane);
}

static lblas_status lane_poll(lb_lane *lane)
{
    return LBLAS_OK;
}

static lblas_status identify(lb_device *device, void *stream, uint64_t *key)
{
    *key = 0;
    if (lb_is_default_stream(stream))
        return LBLAS_OK;
    return LB_REFUSE("cuda_stream", "cuda_stream is a GPU's, but the pool is the host's");
}

static lblas_status follow_stream(lb_lease *lease, void *stream)
{
    LB_TRY(identify(lease->device, stream, &(uint64_t){0}));
    return lease->recording ? LB_FAIL(LBLAS_CAPTURING, "the stream is not part of the recording")
                            : LBLAS_OK;
}

static void begin(lb_lease *lease)
{
}

static lblas_status succeed(lb_lease *lease)
{
    return LBLAS_OK;
}

static void *raw_stream(lb_lease *lease)
{
    return NULL;
}

static lblas_status no_object(lb_lease *lease, void **object)
{
    *object = NULL;
    return LBLAS_OK;
}

static lblas_status raw_status(int status, const char *call)
{
    lb_describe_provider(status, "a cuBLAS error", call);
    return LBLAS_PROVIDER_ERROR;
}

static lblas_status follow(lb_lane *lane, lb_lane *earlier)
{
    return LBLAS_OK;
}

static double _Complex value_of(const lb_scalar *scalar)
{
    if (lb_is_constant(scalar))
        return lb_factor(scalar);
    lb_pair value = lb_quotient_value(scalar);
    return __builtin_complex(value.re, value.im);
}

static lblas_status run(lb_lease *lease, const lb_call *call)
{
    if (lease->recording)
        return lb_tape_run(lease, call);
    lb_call resolved;
    if (call->dev) {
        resolved = *call;
        for (int i = 0; i < call->routine->scalars; i++)
            resolved.scalar[i] = lb_constant(call->scalar[i].type, value_of(&call->scalar[i]));
        call = &resolved;
    }
    lb_host_loop *loop = lb_host_loop_for(call);
    lb_note_route(lease, loop ? "loop" : "CBLAS");
    if (loop)
        return loop(call);
    if (lb_cblas_bindings[call->routine->id][call->type].call)
        return lb_cblas_run(call);
    return LB_FAIL(LBLAS_NOT_SUPPORTED, "the host has no such routine");
}

static lblas_status scale(lb_lease *lease, const lb_operand *operand, const lb_scalar *scalar)
{
    if (lease->recording)
        return lb_tape_scale(lease, operand, scalar);
    lb_note_route(lease, "scale");
    lb_host_scale(operand, value_of(scalar));
    return LBLAS_OK;
}

static lblas_status run_batch(lb_lease *lease, const lb_call *call, const lb_batch *batch,
                              const lb_scalar *factor)
{
    return lease->recording ? lb_tape_run_batch(lease, call, batch, factor) : LBLAS_BUSY;
}

static lblas_status enqueue(lb_lease *lease, lblas_step *step, void *data)
{
    if (lease->recording)
        return lb_tape_enqueue(lease, step, data);
    step(NULL, data);
    return LBLAS_OK;
}

const lb_backend lb_host_backend = {
    .open = open_host,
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
    .inspect = succeed,
    .end = succeed,
    .raw_stream = raw_stream,
    .raw_handle = no_object,
    .raw_status = raw_status,
    .sync = succeed,
    .follow = follow,
    .follow_stream = follow_stream,
    .event_record = no_object,
    .alloc = lb_host_alloc,
    .free = lb_host_free,
    .check_memory = lb_host_check_memory,
    .find_allocation = lb_blocks_find,
    .transfer = lb_host_transfer,
    .fill = lb_host_fill,
    .run = run,
    .scale = scale,
    .run_batch = run_batch,
    .record_begin = lb_tape_record_begin,
    .record_end = lb_tape_record_end,
    .replay = lb_tape_replay,
    .graph_destroy = lb_tape_graph_destroy,
    .enqueue = enqueue,
};
