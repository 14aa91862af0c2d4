/* Leases and events. Calls on a lease run in the order made. A lease may move between threads, but
 * serves one at a time. It keeps its first failure until lblas_sync or a release returns it. */
#ifndef LEASEBLAS_LEASE_H
#define LEASEBLAS_LEASE_H

#include <leaseblas/types.h>

/* Waits for the lease's work, then returns and forgets its first failure. */
LBLAS_API lblas_status lblas_sync(lblas_lease *lease);

/* Waits, ends the lease, sets *lease to NULL and returns the first failure. A borrowed lease does
 * not wait, as its stream orders the work. *lease stays valid only if the release itself is
 * refused: with forks still out, while the pool's stream is being captured, or on another thread
 * than the one whose per-thread stream it has used. */
LBLAS_API lblas_status lblas_release(lblas_lease **lease);

/* The same without waiting. *done, unless done is NULL, gets an event for the end of the work,
 * which carries later faults; free it with lblas_event_free. */
LBLAS_API lblas_status lblas_release_async(lblas_lease **lease, lblas_event **done);

/* Releases a lease when its variable goes out of scope, unless it is NULL by then:
 *     LBLAS_AUTO_RELEASE lblas_lease *lease = NULL; */
#define LBLAS_AUTO_RELEASE __attribute__((cleanup(lblas_release_at_exit)))

static inline void lblas_release_at_exit(lblas_lease **lease)
{
    if (*lease)
        (void)lblas_release(lease);
}

/* A second lease whose work starts after what the parent holds now. It never waits for a slot: when
 * the pool is empty or the parent is capturing, it shares the parent's stream. So a parent and its
 * forks together serve one thread at a time. */
LBLAS_API lblas_status lblas_fork(lblas_lease *parent, lblas_lease **child);

/* Ends a fork without waiting. The parent's later work follows the fork's, and the parent takes
 * over its first failure, which is also returned. Releasing a fork joins it too. */
LBLAS_API lblas_status lblas_join(lblas_lease **child);

typedef enum lblas_math {
    LBLAS_MATH_DEFAULT = 0, /* full precision */
    LBLAS_MATH_TF32 = 1,    /* cuBLAS may round single-precision inputs to TF32 */
    LBLAS_MATH_EMULATED = 2 /* cuBLAS may emulate single and double precision on tensor cores */
} lblas_math;

/* Allows faster arithmetic until the lease ends. Forks inherit it; the host ignores it. */
LBLAS_API lblas_status lblas_set_math(lblas_lease *lease, lblas_math math);

/* The lease's ordinal or LBLAS_DEVICE_HOST; LBLAS_DEVICE_AUTO if the lease is not valid. */
LBLAS_API int lblas_device(lblas_lease *lease);

/* Such as "NVIDIA H100 80GB HBM3" or "host (libopenblas.so.0)"; "" if the lease is not valid. */
LBLAS_API const char *lblas_device_name(lblas_lease *lease);

/* The raw cudaStream_t and cublasHandle_t, good until the release; NULL on the host. Settings made
 * through them reach no LeaseBLAS call and no later holder. */
LBLAS_API void *lblas_stream(lblas_lease *lease);
LBLAS_API void *lblas_cublas(lblas_lease *lease);

/* cudaStreamPerThread, for code without CUDA's headers. */
#define LBLAS_STREAM_PER_THREAD ((void *)2)

/* Makes the lease's later work follow what cuda_stream, of the same device, holds now. */
LBLAS_API lblas_status lblas_wait_stream(lblas_lease *lease, void *cuda_stream);

/* A new event for the lease's work so far. It outlives the lease and the pool, and any number of
 * threads may wait for it. */
LBLAS_API lblas_status lblas_event_record(lblas_lease *lease, lblas_event **event);

/* Makes the lease's later work follow the event. */
LBLAS_API lblas_status lblas_event_wait(lblas_lease *lease, lblas_event *event);

/* Blocks the calling thread until the event has happened. */
LBLAS_API lblas_status lblas_event_sync(lblas_event *event);

/* LBLAS_OK if it has happened, LBLAS_BUSY if not yet, or the device's fault. */
LBLAS_API lblas_status lblas_event_poll(lblas_event *event);

/* Frees the event, happened or not, and sets *event to NULL. */
LBLAS_API lblas_status lblas_event_free(lblas_event **event);

#endif
