#include "cuda/launch.h"

#include <stdio.h>

#include "cuda/state.h"

static pthread_mutex_t module_lock = PTHREAD_MUTEX_INITIALIZER;

static lblas_status load(const lb_gpu *gpu, lb_kernel *kernel, lb_type type, lb_function *loaded)
{
    lb_module *module = kernel->module;
    if (!module->library)
        LB_TRY(
            LB_CU(LibraryLoadData, &module->library, module->image, NULL, NULL, 0, NULL, NULL, 0));
    char name[96];
    snprintf(name, sizeof name, "%s_%c", kernel->name, "sdcz"[type]);
    CUkernel found;
    CUfunction function;
    LB_TRY(LB_CU(LibraryGetKernel, &found, module->library, name));
    LB_TRY(LB_CU(KernelGetFunction, &function, found));

    int fixed;
    int target;
    LB_TRY(LB_CU(FuncGetAttribute, &fixed, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, function));
    LB_TRY(LB_CU(FuncGetAttribute, &target, CU_FUNC_ATTRIBUTE_PTX_VERSION, function));
    LB_TRY(LB_CU(FuncSetAttribute, function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                 gpu->traits->shared_memory - fixed));
    loaded->waits_by_itself = target >= 90;
    loaded->function = function;
    return LBLAS_OK;
}

static unsigned or_one(unsigned dimension)
{
    return dimension ? dimension : 1;
}

/* See wait_for_earlier_kernels. Graphs take such an edge from CUDA 12.3 on. The program's own get
 * none, since cudaGraphGetEdges of CUDA 12 fails on a graph that has one. */
static bool may_start_early(const lb_gpu *gpu)
{
    return !gpu->capturing || (gpu->lease->recording && gpu->traits->driver >= 12030);
}

lblas_status lb_launch(lb_gpu *gpu, lb_kernel *kernel, lb_type type, lb_grid grid,
                       const void *params)
{
    lb_function *loaded = &kernel->loaded[gpu->traits->ordinal][type];
    if (!loaded->function) {
        pthread_mutex_lock(&module_lock);
        lblas_status status = loaded->function ? LBLAS_OK : load(gpu, kernel, type, loaded);
        pthread_mutex_unlock(&module_lock);
        LB_TRY(status);
    }

    lb_note_route(gpu->lease, kernel->name);
    CUlaunchAttribute attributes[2];
    unsigned count = 0;
    if (loaded->waits_by_itself && may_start_early(gpu))
        attributes[count++] =
            (CUlaunchAttribute){.id = CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
                                .value.programmaticStreamSerializationAllowed = 1};
    if (grid.cluster > 1)
        attributes[count++] = (CUlaunchAttribute){.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION,
                                                  .value.clusterDim = {grid.cluster, 1, 1}};
    CUlaunchConfig config = {.gridDimX = or_one(grid.blocks),
                             .gridDimY = or_one(grid.blocks_y),
                             .gridDimZ = or_one(grid.blocks_z),
                             .blockDimX = grid.threads,
                             .blockDimY = 1,
                             .blockDimZ = 1,
                             .sharedMemBytes = grid.shared,
                             .hStream = gpu->stream,
                             .attrs = attributes,
                             .numAttrs = count};
    return LB_CU(LaunchKernelEx, &config, loaded->function, (void *[]){(void *)params}, NULL);
}
