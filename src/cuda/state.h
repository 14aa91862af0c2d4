/* The CUDA back end's devices, lanes and handles, and its parts of the back-end interface. */
#ifndef LB_CUDA_STATE_H
#define LB_CUDA_STATE_H

#include <pthread.h>

#include "core/backend.h"
#include "cuda/driver.h"

/* One allocation: the counters, the scalars, then the workspace proper. */
typedef struct {
    CUdeviceptr memory;
    size_t workspace;
} lb_space;

typedef struct lb_graph_space lb_graph_space;

typedef struct {
    lb_device base;
    lb_gpu_traits traits;
    CUcontext context; /* the primary one */
    CUstream side;     /* ordered with nothing; for probes and set-up */
    bool reads_pageable;
    size_t max_pitch;

    pthread_mutex_t lock;              /* over what follows */
    _Atomic(CUmemoryPool) temporaries; /* set once */
    lb_graph_space *graph_spaces;
    int recordings;   /* under way */
    lb_slot *retired; /* handles of pools that were destroyed meanwhile */
} lb_cuda_device;

enum { LB_STREAM_ATTRIBUTES = 4 };

/* What a holder can change through the raw stream. */
typedef union {
    CUstreamAttrValue value[LB_STREAM_ATTRIBUTES];
    char bytes[sizeof(CUstreamAttrValue[LB_STREAM_ATTRIBUTES])];
} lb_stream_attributes;

typedef struct {
    lb_lane base;
    lb_cuda_device *device;
    CUstream stream;
    lb_space space;
    uint64_t *mailbox;
    CUevent drained;  /* follows the last use of a lane that was returned busy */
    CUevent link;     /* for making another stream follow this one, or this one another */
    bool unmarked;    /* drained could not be recorded: only the same stream may use the space */
    bool claimed;     /* this lease has used the space */
    pthread_t thread; /* that borrowed a per-thread stream */
    lb_graph_space *graph_space;
    lb_stream_attributes pristine;
} lb_cuda_lane;

static inline lb_cuda_device *lb_device_of(const lb_lease *lease)
{
    return (lb_cuda_device *)lease->device;
}

static inline lb_cuda_lane *lb_lane_of(const lb_lease *lease)
{
    return (lb_cuda_lane *)lease->lane;
}

/* Declares a function as the member of lb_backend whose name it bears. */
#define LB_CUDA_PART(member) __typeof__(*lb_gpu_backend.member) lb_cuda_##member

/* device.c */
LB_CUDA_PART(current);
LB_CUDA_PART(is_active);
LB_CUDA_PART(device_of);
LB_CUDA_PART(open);
LB_CUDA_PART(enter);
LB_CUDA_PART(leave);
LB_CUDA_PART(probe);
LB_CUDA_PART(identify);

/* lane.c */
LB_CUDA_PART(lane_create);
LB_CUDA_PART(lane_destroy);
LB_CUDA_PART(lane_poll);
LB_CUDA_PART(begin);
LB_CUDA_PART(inspect);
LB_CUDA_PART(end);
LB_CUDA_PART(raw_stream);

/* The lease as a route sees it, with the workspace of its lane or of the graph being captured. */
lblas_status lb_gpu_of(lb_lease *lease, lb_gpu *gpu);

/* order.c */
LB_CUDA_PART(sync);
LB_CUDA_PART(follow);
LB_CUDA_PART(follow_stream);
LB_CUDA_PART(event_record);
LB_CUDA_PART(event_follow);
LB_CUDA_PART(event_query);
LB_CUDA_PART(event_destroy);

/* space.c */
lblas_status lb_space_create(lb_cuda_device *device, size_t workspace, lb_space *space);
void lb_space_destroy(lb_space *space); /* waits for the device */
void lb_space_lend(const lb_space *space, lb_gpu *gpu);

/* capture.c */
lblas_status lb_graph_space_get(lb_lease *lease, const lb_space **space);
void lb_graph_space_put(lb_lease *lease);
void lb_graph_spaces_sweep(lb_cuda_device *device); /* may wait for the device */

/* Has the graph that is being captured call `drop` when it and all its launches are gone.
 * A failure calls it too. */
lblas_status lb_graph_adopt(CUstream stream, void *object, CUhostFn drop);

/* graph.c */
LB_CUDA_PART(record_begin);
LB_CUDA_PART(record_end);
LB_CUDA_PART(replay);
LB_CUDA_PART(graph_destroy);
LB_CUDA_PART(enqueue);

/* handle.c */
LB_CUDA_PART(handle_create);
LB_CUDA_PART(handle_destroy);
LB_CUDA_PART(raw_handle);
void lb_handle_forget(lb_handle *base);       /* its stream, workspace and last holder's settings */
void lb_handle_dismiss(const lb_lease *fork); /* takes back what a fork that shares it has set */
lblas_status lb_handle_bind(lb_gpu *gpu, cublasPointerMode_t mode, cublasHandle_t *raw);

/* Runs a call, or a batch of them, with an exposed handle, apart from the holder's own settings. */
lblas_status lb_handle_shield(lb_gpu *gpu, const lb_call *call, const lb_batch *batch);

/* routes/batch.c and routes/grouped.c */
LB_CUDA_PART(run_batch);
LB_CUDA_PART(plan_group);
LB_CUDA_PART(run_group);

/* memory.c and pointers.c */
LB_CUDA_PART(alloc);
LB_CUDA_PART(free);
LB_CUDA_PART(transfer);
LB_CUDA_PART(check_memory);
LB_CUDA_PART(find_allocation);
LB_CUDA_PART(is_out_of_reach);

#endif
