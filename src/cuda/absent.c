/* The GPU back end of a build without CUDA. The core asks nothing more of one that counts none. */
#include "core/backend.h"

static lblas_status count_none(int *count)
{
    *count = 0;
    return LBLAS_OK;
}

const lb_backend lb_gpu_backend = {.count = count_none};
