/* Replaying and freeing graphs, and the caller's own steps. */
#include <sched.h>

#include "core/failure.h"
#include "core/lease.h"
#include "core/recording.h"
#include "core/report.h"
#include "core/token.h"
#include "core/trace.h"

/* CUDA orders the launches of one graph, but two threads may not be inside one at a time. */
static lblas_status launch(lb_lease *lease, lb_graph *graph)
{
    while (atomic_exchange_explicit(&graph->launching, true, memory_order_acquire))
        sched_yield();
    lblas_status status = lease->device->backend->replay(lease, graph->native);
    atomic_store_explicit(&graph->launching, false, memory_order_release);
    return status;
}

static lblas_status replay(lb_visit *visit, lblas_graph *token)
{
    lb_lease *lease = visit->lease;
    LB_TRACE(visit, "graph=%p", (void *)token);
    lb_graph *graph;
    LB_TRY(lb_token_find(LB_TOKEN_GRAPH, token, (void **)&graph));
    if (graph->device != lease->device)
        return LB_REFUSE("graph", "the graph was recorded for another device");
    if (lease->capturing)
        return LB_FAIL(LBLAS_CAPTURING, "a graph cannot become part of another: record its calls");
    LB_TRY(lb_graph_guard(lease, graph));
    LB_TRY(launch(lease, graph));
    return lb_settle(lease);
}

lblas_status lblas_replay(lblas_lease *lease, lblas_graph *graph)
{
    lb_visit visit;
    lblas_status status = lb_enter(&visit, lease, __func__);
    return lb_leave(&visit, status == LBLAS_OK ? replay(&visit, graph) : status);
}

lblas_status lblas_graph_free(lblas_graph **graph)
{
    if (graph && !*graph)
        return LBLAS_OK;
    lb_graph *found;
    lblas_status status =
        graph ? lb_token_find(LB_TOKEN_GRAPH, *graph, (void **)&found) : LB_REFUSE_NULL("graph");
    if (status != LBLAS_OK)
        return lb_report(__func__, NULL, status, NULL);
    lb_token_retire(*graph);
    *graph = NULL;
    lb_graph_destroy(found);
    return LBLAS_OK;
}

static lblas_status enqueue(lb_visit *visit, lblas_step *step, void *data)
{
    LB_TRACE(visit, "data=%p", data);
    if (!step)
        return LB_REFUSE_NULL("step");
    visit->lease->lane->exposed = true;
    LB_TRY(visit->lease->device->backend->enqueue(visit->lease, step, data));
    return lb_settle(visit->lease);
}

lblas_status lblas_enqueue(lblas_lease *lease, lblas_step *step, void *data)
{
    lb_visit visit;
    lblas_status status = lb_enter(&visit, lease, __func__);
    return lb_leave(&visit, status == LBLAS_OK ? enqueue(&visit, step, data) : status);
}
