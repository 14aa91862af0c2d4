#include "core/recording.h"

#include <stdlib.h>

#include "core/failure.h"
#include "core/token.h"

static void forget(lb_graph *graph)
{
    free(graph->holdings);
    free(graph);
}

lblas_status lb_recording_begin(lb_device *device, const lb_settings *settings, lb_graph **graph,
                                void **stream)
{
    lb_graph *made = malloc(sizeof *made);
    if (!made)
        return LB_NO_HOST_MEMORY();
    *made = (lb_graph){.device = device};
    lb_scope scope;
    lblas_status status = device->backend->enter(device, &scope);
    if (status == LBLAS_OK) {
        status = device->backend->record_begin(settings, &made->native, stream);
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
        status = backend->record_end(graph->native, wanted ? &graph->native : NULL);
        backend->leave(&scope);
    }
    if (status != LBLAS_OK || !wanted) {
        forget(graph);
        /* The lease may have forgotten the failure by now. */
        return token && !wanted ? LB_FAIL(LBLAS_CAPTURING, "a failure has spoilt the recording")
                                : status;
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

/* As far as the back end knows it: no more than the one byte, if it does not. */
static lb_addresses allocation_at(lb_lease *lease, uintptr_t address, bool on_host)
{
    const void *memory = (const void *)address; /* NOLINT(performance-no-int-to-ptr) */
    lb_addresses usable;
    if (lease->device->backend->check_memory(lease, "", memory, 1, on_host, &usable) != LBLAS_OK)
        return (lb_addresses){address, address};
    return usable;
}

lblas_status lb_recording_hold(lb_lease *lease, const lb_array *array)
{
    lb_graph *graph = lease->recording;
    uintptr_t address = (uintptr_t)array->operand->data;
    for (int64_t i = graph->holding_count - 1; i >= 0; i--)
        if (address >= graph->holdings[i].addresses.start &&
            address < graph->holdings[i].addresses.end)
            return LBLAS_OK;
    lb_addresses allocation = allocation_at(lease, address, array->on_host);
    if (allocation.end - allocation.start <= 1)
        return LBLAS_OK;
    if (graph->holding_count == graph->holding_room) {
        int64_t room = 2 * graph->holding_room + 8;
        lb_holding *holdings = realloc(graph->holdings, (size_t)room * sizeof *holdings);
        if (!holdings)
            return LB_NO_HOST_MEMORY();
        graph->holdings = holdings;
        graph->holding_room = room;
    }
    graph->holdings[graph->holding_count++] = (lb_holding){allocation, array->name, array->on_host};
    return LBLAS_OK;
}

lblas_status lb_graph_guard(lb_lease *lease, const lb_graph *graph)
{
    for (int64_t i = 0; i < graph->holding_count && lease->settings->guards != LB_GUARDS_OFF; i++) {
        const lb_holding *held = &graph->holdings[i];
        if (allocation_at(lease, held->addresses.start, held->on_host).end < held->addresses.end)
            return LB_REFUSE("graph", "the memory at %#jx, recorded as a call's %s, has been freed",
                             (uintmax_t)held->addresses.start, held->name);
    }
    return LBLAS_OK;
}
