#include "core/recording.h"

#include <stdlib.h>

#include "core/failure.h"
#include "core/token.h"

static void forget(lb_graph *graph)
{
    free(graph->holdings.memory);
    free(graph);
}

lblas_status lb_recording_begin(lb_device *device, const lb_settings *settings, lb_graph **graph,
                                void **stream)
{
    static _Atomic(uint64_t) recordings;
    lb_graph *made = malloc(sizeof *made);
    if (!made)
        return LB_NO_HOST_MEMORY();
    *made = (lb_graph){.device = device, .serial = ++recordings};
    lb_scope scope;
    lblas_status status = device->backend->enter(device, &scope);
    if (status == LBLAS_OK) {
        status = device->backend->record_begin(device, settings, &made->native, stream);
        device->backend->leave(&scope);
    }
    if (status == LBLAS_OK)
        *graph = made;
    else
        forget(made);
    return status;
}

lblas_status lb_recording_end(lb_graph *graph, lblas_graph **token)
{
    const lb_backend *backend = graph->device->backend;
    bool wanted = token && !graph->spoilt;
    lb_scope scope;
    lblas_status status = backend->enter(graph->device, &scope);
    if (status == LBLAS_OK) {
        status = backend->record_end(graph->device, graph->native, wanted ? &graph->native : NULL);
        backend->leave(&scope);
    }
    if (status != LBLAS_OK || !wanted) {
        forget(graph);
        return status;
    }
    if ((*token = lb_token_new(LB_TOKEN_GRAPH, graph)))
        return LBLAS_OK;
    lb_graph_destroy(graph);
    return LBLAS_OUT_OF_MEMORY;
}

void lb_graph_destroy(lb_graph *graph)
{
    const lb_backend *backend = graph->device->backend;
    lb_scope scope;
    if (backend->enter(graph->device, &scope) == LBLAS_OK) {
        backend->graph_destroy(graph->native);
        backend->leave(&scope);
    }
    forget(graph);
}

static bool is_same(const lb_allocation *a, const lb_allocation *b)
{
    return a->addresses.start == b->addresses.start && a->addresses.end == b->addresses.end &&
           a->serial == b->serial;
}

lblas_status lb_recording_hold(lb_lease *lease, const lb_array *array)
{
    lb_graph *graph = lease->recording;
    const void *memory = array->operand->data;
    lb_allocation allocation;
    if (!lease->device->backend->find_allocation(memory, &allocation))
        return LBLAS_OK;
    lb_holding *holdings = graph->holdings.memory;
    for (int64_t i = graph->holding_count - 1; i >= 0; i--)
        if (is_same(&holdings[i].allocation, &allocation))
            return LBLAS_OK;
    holdings =
        lb_buffer_reserve(&graph->holdings, (size_t)(graph->holding_count + 1) * sizeof *holdings);
    if (!holdings)
        return LB_NO_HOST_MEMORY();
    holdings[graph->holding_count++] = (lb_holding){allocation, memory, array->name};
    return LBLAS_OK;
}

void lb_recording_note(lb_graph *graph, lblas_status status)
{
    if (status == LBLAS_OK)
        graph->holdings_kept = graph->holding_count;
    else if (status == LBLAS_INVALID_ARGUMENT || status == LBLAS_CAPTURING)
        graph->holding_count = graph->holdings_kept;
    else
        graph->spoilt = true;
}

lblas_status lb_graph_guard(lb_lease *lease, const lb_graph *graph)
{
    const lb_holding *holdings = graph->holdings.memory;
    for (int64_t i = 0; i < graph->holding_count && lease->settings->guards != LB_GUARDS_OFF; i++) {
        const lb_holding *held = &holdings[i];
        lb_allocation now;
        if (!lease->device->backend->find_allocation(held->memory, &now) ||
            !is_same(&now, &held->allocation))
            return LB_REFUSE("graph", "the memory at %p, recorded as a call's %s, has been freed",
                             held->memory, held->name);
    }
    return LBLAS_OK;
}
