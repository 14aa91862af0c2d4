/* Matrix-vector products with a narrow band. */
#include "cuda/launch.h"
#include "cuda/routes/matvec.h"
#include "cuda/routes/scratch.h"

extern lb_module lb_module_bandvec;

enum {
    WARP = 32,
    SHARED_BYTES = 32 << 10,
    /* A wide symmetric band of floats is bound by its sums, which keep more threads busy in a
     * longer chunk. The other types are bound by memory. */
    WIDE_SHARED_BYTES = 44 << 10,
    WIDE_PITCH = 64,
    LEAST_SHARE = 64,
    /* Unless one chunk is enough, x and y take a third of the shared memory, or up to half where
     * that saves a wave. */
    SHARES_IN_ROOM = 6,
    FEWEST_SHARES_IN_ROOM = 4,
    SHARE_PER_DIAGONAL = 8 /* keeps down the work that neighbouring blocks both do */
};

static int64_t resident_with(const lb_gpu *gpu, int shared_bytes)
{
    return lb_min(LB_BANDVEC_RESIDENT, gpu->traits->shared_memory / shared_bytes);
}

/* The largest share, up to about `most`, with which the last wave of blocks is nearly full. */
static int64_t share_for_whole_waves(const lb_gpu *gpu, int64_t outputs, int64_t most)
{
    int64_t wave = resident_with(gpu, SHARED_BYTES) * gpu->traits->processors;
    int64_t blocks = lb_ceil_div(outputs, wave * most) * wave;
    return lb_ceil_div(outputs, blocks * WARP) * WARP;
}

/* Sets the share and the chunk, and returns the elements of shared memory that they take. */
static int64_t plan_band(const lb_gpu *gpu, lb_bandvec_params *params)
{
    const lb_matvec *product = &params->product;
    bool is_wide = product->a.type == LB_S && product->a.structure == LB_SYMMETRIC &&
                   params->pitch > WIDE_PITCH &&
                   resident_with(gpu, WIDE_SHARED_BYTES) == resident_with(gpu, SHARED_BYTES);
    int64_t room = (is_wide ? WIDE_SHARED_BYTES : SHARED_BYTES) / lb_size_of(product->a.type);
    /* Columns beyond the share. A symmetric matrix has them on one side, and x on both. */
    int64_t overhang = product->by_row ? params->reach / (1 + product->by_col) : 0;
    int64_t in_one_chunk = (room - params->reach - overhang * params->pitch) / (params->pitch + 2);
    int64_t overlap = product->a.structure == LB_TRIANGULAR ? params->reach : overhang;
    int64_t share =
        lb_max(in_one_chunk, lb_min(SHARE_PER_DIAGONAL * overlap, room / SHARES_IN_ROOM));
    int64_t to_fill_gpu = lb_ceil_div(product->y.size, 2 * (int64_t)gpu->traits->processors);
    if (share > in_one_chunk && share < to_fill_gpu)
        share = lb_max(lb_min(share, SHARE_PER_DIAGONAL / 2 * overlap),
                       share_for_whole_waves(gpu, product->y.size, room / FEWEST_SHARES_IN_ROOM));
    share = lb_min(share, lb_max(to_fill_gpu, LEAST_SHARE));
    if (share > LEAST_SHARE)
        share -= share % WARP;
    int64_t vectors = 2 * share + params->reach;
    params->share = (int)lb_max(share, 1);
    params->chunk = (int)lb_min(share + overhang, (room - vectors) / params->pitch);
    return vectors + (int64_t)params->chunk * params->pitch;
}

lblas_status lb_route_bandvec(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel kernel = {.module = &lb_module_bandvec, .name = "bandvec"};
    static lb_kernel copy_borders = {.module = &lb_module_bandvec, .name = "bandvec_borders"};
    lb_bandvec_params params = {.product = lb_matvec_of(call)};
    const lb_operand *a = &params.product.a;
    params.diagonals = lb_diagonals_of(a, !a->unit);
    int count = (int)lb_count_diagonals(params.diagonals);
    if (count == 0)
        return LBLAS_OK;      /* the identity */
    params.pitch = count | 1; /* odd, for the banks' sake */
    params.reach = count - 1 + a->unit;
    if (params.product.by_row && params.product.by_col)
        params.reach *= 2;
    int64_t shared = plan_band(gpu, &params) * lb_size_of(a->type);
    int64_t blocks = lb_ceil_div(params.product.y.size, params.share);
    lb_grid grid = {
        .blocks = (unsigned)blocks, .threads = LB_BANDVEC_THREADS, .shared = (unsigned)shared};
    if (a->structure != LB_TRIANGULAR || params.reach == 0)
        return lb_launch(gpu, &kernel, a->type, grid, &params);

    /* In place: a block may write its share before its neighbour has read the edge of it. */
    lb_scratch borders;
    LB_TRY(lb_scratch_take(gpu, blocks * params.reach * lb_size_of(a->type), &borders));
    params.borders = borders.memory;
    lb_grid copiers = {.blocks = (unsigned)lb_ceil_div(blocks * params.reach, LB_BANDVEC_THREADS),
                       .threads = LB_BANDVEC_THREADS};
    lblas_status status = lb_launch(gpu, &copy_borders, a->type, copiers, &params);
    if (status == LBLAS_OK)
        status = lb_launch(gpu, &kernel, a->type, grid, &params);
    lb_scratch_return(gpu, &borders);
    return status;
}
