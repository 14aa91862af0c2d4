/* Memory for one call: from the workspace if it fits, else from the device's temporaries. */
#ifndef LB_CUDA_ROUTES_SCRATCH_H
#define LB_CUDA_ROUTES_SCRATCH_H

#include "cuda/gpu.h"

typedef struct {
    void *memory;
    bool is_temporary;
} lb_scratch;

static inline lblas_status lb_scratch_take(lb_gpu *gpu, int64_t bytes, lb_scratch *scratch)
{
    scratch->memory = lb_workspace_take(gpu, (size_t)bytes);
    scratch->is_temporary = !scratch->memory;
    return scratch->memory ? LBLAS_OK : lb_temporary_alloc(gpu, (size_t)bytes, &scratch->memory);
}

/* After the last launch that uses it. */
static inline void lb_scratch_return(lb_gpu *gpu, const lb_scratch *scratch)
{
    if (scratch->is_temporary)
        lb_temporary_free(gpu, scratch->memory);
}

/* Takes memory and puts a copy of the host's data there, without waiting for the stream. */
lblas_status lb_scratch_stage(lb_gpu *gpu, const void *data, size_t bytes, lb_scratch *scratch);

#endif
