/* Reductions in one launch. A result for the host comes through the mailbox, not a copy. */
#include "cuda/routes/reduce.h"

#include <string.h>

#include "core/process.h"
#include "core/settings.h"
#include "cuda/driver.h"
#include "cuda/kernels/strided.h"
#include "cuda/launch.h"

extern lb_module lb_module_reduce;

/* One block is done with this many bytes before several could have met; with three times as many
 * if they lie in several vectors, whose loads overlap. */
enum { ONE_BLOCK_BYTES = 64 << 10, BLOCK_BYTES = 16 << 10 };

/* Over a longer run a block's warps drift apart, and each fetches the lines that they share if a
 * vector is not aligned. The most blocks' partial results take half of the least workspace. */
enum { RUN_BYTES = 1 << 20, MOST_BLOCKS = LB_MIN_WORKSPACE / 2 / LB_PARTIAL_BYTES };

/* After this long the host waits as the program's CUDA flags say, and so learns of a fault. */
static const double spin_seconds = 1e-3;

static lb_kernel *kernel_for(lb_routine_id id)
{
    static lb_kernel dot = {.module = &lb_module_reduce, .name = "dot"};
    static lb_kernel nrm2 = {.module = &lb_module_reduce, .name = "nrm2"};
    static lb_kernel asum = {.module = &lb_module_reduce, .name = "asum"};
    static lb_kernel extreme = {.module = &lb_module_reduce, .name = "extreme"};
    switch (id) {
    case LB_NRM2: return &nrm2;
    case LB_ASUM: return &asum;
    case LB_IAMAX:
    case LB_IAMIN: return &extreme;
    default: return &dot;
    }
}

static bool read_mailbox(const uint64_t *mailbox, int words, uint32_t *result)
{
    for (int i = 0; i < words; i++) {
        uint64_t word = __atomic_load_n(&mailbox[i], __ATOMIC_ACQUIRE);
        if (!word)
            return false;
        result[i] = (uint32_t)word;
    }
    return true;
}

lblas_status lb_reduce_collect(lb_gpu *gpu, const lb_call *call)
{
    if (call->dev)
        return LBLAS_OK;
    const lb_operand *result = lb_output(call);
    uint32_t value[LB_MAILBOX_WORDS];
    int words = (int)lb_size_of(result->type) / 4;
    double give_up = lb_now() + spin_seconds;
    while (!read_mailbox(gpu->mailbox, words, value))
        if (lb_now() > give_up)
            LB_TRY(LB_CU(StreamSynchronize, gpu->stream));
    memcpy(result->data, value, (size_t)lb_size_of(result->type));
    return LBLAS_OK;
}

/* bytes is the size of one of the vectors. */
static int64_t blocks_for(const lb_gpu *gpu, int64_t bytes, int vectors)
{
    if (bytes * vectors <= (int64_t)(vectors > 1 ? 3 : 1) * ONE_BLOCK_BYTES)
        return 1;
    int64_t wave = (int64_t)LB_REDUCE_RESIDENT * gpu->traits->processors;
    int64_t waves = lb_min(lb_ceil_div(bytes, wave * RUN_BYTES), MOST_BLOCKS / wave);
    return lb_min(lb_ceil_div(bytes, vectors > 2 ? BLOCK_BYTES / 2 : BLOCK_BYTES), waves * wave);
}

unsigned lb_reduce_prepare(lb_gpu *gpu, const lb_call *call, int vectors, lb_reduce_params *params)
{
    int64_t blocks = blocks_for(gpu, call->n * lb_size_of(call->type), vectors);
    params->partials = lb_workspace_take(gpu, (size_t)blocks * LB_PARTIAL_BYTES);
    params->counter = gpu->counters;
    params->result = call->dev ? lb_output(call)->data : gpu->mailbox;
    params->to_mailbox = !call->dev;
    if (!call->dev)
        memset(gpu->mailbox, 0, LB_MAILBOX_WORDS * sizeof *gpu->mailbox);
    return (unsigned)blocks;
}

lblas_status lb_route_reduce(lb_gpu *gpu, const lb_call *call)
{
    lb_strided x = lb_strided_of(&call->operand[0]);
    lb_strided y = lb_strided_of(lb_output(call) - 1);
    lb_reduce_params params = {.x = x.first,
                               .y = y.first,
                               .n = call->n,
                               .incx = x.inc,
                               .incy = y.inc,
                               .conjugate = call->routine->id == LB_DOTC,
                               .smallest = call->routine->id == LB_IAMIN};
    lb_grid grid = {.blocks = lb_reduce_prepare(gpu, call, call->routine->operands - 1, &params),
                    .threads = LB_REDUCE_THREADS};
    LB_TRY(lb_launch(gpu, kernel_for(call->routine->id), call->type, grid, &params));
    return lb_reduce_collect(gpu, call);
}
