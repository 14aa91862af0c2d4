/* A graph, and its making. To the pool, a recording is a lease that borrows a stream of its own. */
#ifndef LB_RECORDING_H
#define LB_RECORDING_H

#include "core/buffer.h"
#include "core/guard.h"

/* An allocation that recorded calls use, and the first of their arguments in it. */
typedef struct {
    lb_allocation allocation;
    const void *memory;
    const char *name;
} lb_holding;

typedef struct lb_graph {
    lb_device *device;
    void *native; /* the back end's recording, and then its graph */
    uint64_t serial;
    lb_buffer holdings; /* of lb_holding */
    int64_t holding_count;
    int64_t holdings_kept; /* those of calls that have been accepted */
    bool spoilt;           /* by a call that failed part of the way */
    atomic_bool launching;
} lb_graph;

/* *stream is for the lease to borrow. */
lblas_status lb_recording_begin(lb_device *device, const lb_settings *settings, lb_graph **graph,
                                void **stream);

/* Once no lease uses the stream. Without a token to set, it discards the recording. */
lblas_status lb_recording_end(lb_graph *graph, lblas_graph **token);

/* Notes the allocation of an array that has passed the guards, if the back end knows it. */
lblas_status lb_recording_hold(lb_lease *lease, const lb_array *array);

/* Ends a call on a lease that records. */
void lb_recording_note(lb_graph *graph, lblas_status status);

/* Refuses a graph whose allocations are no longer all there. */
lblas_status lb_graph_guard(lb_lease *lease, const lb_graph *graph);

/* Of a graph that lb_recording_end has made. */
void lb_graph_destroy(lb_graph *graph);

#endif
