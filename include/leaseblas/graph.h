/* Recording calls once, and replaying them with one launch. */
#ifndef LEASEBLAS_GRAPH_H
#define LEASEBLAS_GRAPH_H

#include <leaseblas/types.h>

typedef struct lblas_graph lblas_graph;

/* A lease that records its calls, and any work queued on its private, non-blocking stream, in place
 * of running them. It waits for a handle as lblas_acquire does, so the pool must have one beside
 * those that the caller holds. A call that would wait, or give the host a result, gets
 * LBLAS_CAPTURING and leaves the recording usable. Releasing the lease discards the recording. CUDA
 * lets no thread call cudaDeviceSynchronize meanwhile. */
LBLAS_API lblas_status lblas_record_begin(lblas_pool *pool, lblas_lease **lease);

/* Ends the lease as a release does, and returns its first failure. *graph gets the calls that were
 * not refused, or NULL after any other failure. The graph owns its workspace and outlives the pool,
 * but the arrays stay the caller's. */
LBLAS_API lblas_status lblas_record_end(lblas_lease **lease, lblas_graph **graph);

/* Queues the graph on any lease of its device that is not recording or being captured. It is
 * refused if an allocation that the calls use has been freed. Replays of one graph never overlap.
 */
LBLAS_API lblas_status lblas_replay(lblas_lease *lease, lblas_graph *graph);

/* Frees the graph once its queued replays are done, without waiting, and sets *graph to NULL.
 * A NULL *graph is ignored. */
LBLAS_API lblas_status lblas_graph_free(lblas_graph **graph);

/* A step of the caller's own, such as a stencil. On a GPU it queues its work on cuda_stream, whose
 * device is current. On the host it does the work. It may not call LeaseBLAS. */
typedef void lblas_step(void *cuda_stream, void *data);

/* Calls the step in the lease's order, so that one program records on both back ends. A recording
 * on a GPU calls it now; one on the host calls it at each replay, so data must last until then. */
LBLAS_API lblas_status lblas_enqueue(lblas_lease *lease, lblas_step *step, void *data);

#endif
