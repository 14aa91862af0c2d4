#include "host/tape.h"

#include <stdlib.h>
#include <sys/queue.h>

#include "core/failure.h"
#include "core/recording.h"
#include "core/submit.h"

typedef struct entry {
    STAILQ_ENTRY(entry) link;
    enum { TRANSFER, FILL, RUN, SCALE, BATCH, STEP } kind;
    union {
        lb_transfer transfer;
        struct {
            void *to;
            int64_t count;
            size_t size;
        } fill;
        struct {
            lb_call call;
            lb_batch batch;
            lb_task task;
        };
        struct {
            lb_operand operand;
            lb_scalar factor;
        };
        struct {
            lblas_step *step;
            void *data;
        };
    };
    lb_number copy[]; /* of what the caller's memory held for the call */
} entry;

typedef STAILQ_HEAD(tape, entry) tape;

lblas_status lb_tape_record_begin(lb_device *device, const lb_settings *settings, void **recording,
                                  void **stream)
{
    (void)device, (void)settings;
    tape *made = *recording = malloc(sizeof *made);
    if (!made)
        return LB_NO_HOST_MEMORY();
    STAILQ_INIT(made);
    *stream = NULL;
    return LBLAS_OK;
}

lblas_status lb_tape_record_end(lb_device *device, void *recording, void **graph)
{
    (void)device;
    if (graph)
        *graph = recording;
    else
        lb_tape_graph_destroy(recording);
    return LBLAS_OK;
}

void lb_tape_graph_destroy(void *graph)
{
    for (entry *e = STAILQ_FIRST((tape *)graph), *next; e; e = next) {
        next = STAILQ_NEXT(e, link);
        free(e);
    }
    free(graph);
}

static lblas_status play(lb_lease *lease, const entry *e)
{
    const lb_backend *host = &lb_host_backend;
    switch (e->kind) {
    case TRANSFER: return host->transfer(lease, &e->transfer);
    case FILL: return host->fill(lease, e->fill.to, e->fill.count, e->copy, e->fill.size);
    case RUN: return host->run(lease, &e->call);
    case SCALE: return host->scale(lease, &e->operand, &e->factor);
    case BATCH: return lb_perform_members(lease, &e->call, &e->batch, e->task);
    default: return host->enqueue(lease, e->step, e->data);
    }
}

lblas_status lb_tape_replay(lb_lease *lease, void *graph)
{
    for (const entry *e = STAILQ_FIRST((tape *)graph); e; e = STAILQ_NEXT(e, link))
        LB_TRY(play(lease, e));
    return LBLAS_OK;
}

/* Adds an entry with room for a copy of so many bytes. *added may be NULL. */
static lblas_status add(lb_lease *lease, const entry *contents, size_t bytes, entry **added)
{
    entry *e = malloc(sizeof *e + bytes);
    if (!e)
        return LB_NO_HOST_MEMORY();
    *e = *contents;
    STAILQ_INSERT_TAIL((tape *)lease->recording->native, e, link);
    if (added)
        *added = e;
    return LBLAS_OK;
}

lblas_status lb_tape_transfer(lb_lease *lease, const lb_transfer *transfer)
{
    entry *e;
    size_t bytes = transfer->wait ? transfer->width * transfer->cols : 0;
    LB_TRY(add(lease, &(entry){.kind = TRANSFER, .transfer = *transfer}, bytes, &e));
    if (transfer->wait)
        lb_transfer_stage(&e->transfer, e->copy);
    return LBLAS_OK;
}

lblas_status lb_tape_fill(lb_lease *lease, void *to, int64_t count, const void *value, size_t size)
{
    entry *e;
    LB_TRY(add(lease, &(entry){.kind = FILL, .fill = {to, count, size}}, size, &e));
    memcpy(e->copy, value, size);
    return LBLAS_OK;
}

lblas_status lb_tape_run(lb_lease *lease, const lb_call *call)
{
    size_t cells = 0;
    for (int i = 0; i < call->routine->operands; i++)
        cells += lb_is_on_host(call, i) ? LB_MAX_CELLS : 0;
    entry *e;
    LB_TRY(add(lease, &(entry){.kind = RUN, .call = *call}, cells * sizeof(lb_number), &e));
    for (int i = 0; i < call->routine->operands; i++) {
        if (!lb_is_on_host(call, i))
            continue;
        cells -= LB_MAX_CELLS;
        e->call.operand[i].data = memcpy(e->copy + cells, call->operand[i].data,
                                         (size_t)lb_span_bytes(&call->operand[i]));
    }
    return LBLAS_OK;
}

lblas_status lb_tape_scale(lb_lease *lease, const lb_operand *operand, const lb_scalar *scalar)
{
    return add(lease, &(entry){.kind = SCALE, .operand = *operand, .factor = *scalar}, 0, NULL);
}

/* Tables in the lease's memory are read at each replay. Other batches are recorded as a loop. */
lblas_status lb_tape_run_batch(lb_lease *lease, const lb_call *call, const lb_batch *batch,
                               const lb_scalar *factor)
{
    if (batch->form != LB_POINTERS || !call->dev)
        return LBLAS_BUSY;
    lb_task task = factor ? LB_SCALE_OUTPUT : LB_RUN;
    return add(lease, &(entry){.kind = BATCH, .call = *call, .batch = *batch, .task = task}, 0,
               NULL);
}

lblas_status lb_tape_enqueue(lb_lease *lease, lblas_step *step, void *data)
{
    return add(lease, &(entry){.kind = STEP, .step = step, .data = data}, 0, NULL);
}
