/* Matrix-vector products in one launch. */
#include "cuda/launch.h"
#include "cuda/routes/matvec.h"
#include "cuda/routes/scratch.h"

extern lb_module lb_module_gather;

/* Each number of threads or outputs here is a power of two, and a shift is its logarithm. */
enum {
    THREADS_PER_PROCESSOR = 512, /* that the sums are shared out to fill */
    FEWEST_TERMS = 12,           /* for a thread, to that end */

    /* Even on a full GPU, a sum down a column is shared, as loads coalesce only within it. So is
     * one along a band's row, which keeps the columns that a block has open in the L1 cache. */
    COLUMN_BYTES_PER_THREAD = 96,
    COLUMN_THREADS = 16, /* at most */
    BAND_TERMS_PER_THREAD = 24,
    BAND_THREADS = 8,

    /* Columns that are whole lines apart meet in the banks of that cache, so a warp takes fewer:
     * each gets threads for a load of up to so many bytes. */
    CLASHING_LOAD_BYTES = 16,
    CLASHING_BYTES_PER_THREAD = 32,

    /* A warp that sums by row reads a run down a column, each element for another output. */
    RUN_BYTES = 128,
    LEAST_RUN_BYTES = 64,

    /* In place, one block is done with this much before several could have met. */
    ONE_BLOCK_BYTES = 32 << 10,
    ONE_BLOCK_TERMS_PER_THREAD = 4
};

static int floor_log2(int64_t n)
{
    return 63 - __builtin_clzll((uint64_t)lb_max(n, 1));
}

static int ceil_log2(int64_t n)
{
    return floor_log2(2 * n - 1);
}

static int64_t column_threads(const lb_operand *a, int64_t terms)
{
    int64_t size = lb_size_of(a->type);
    int64_t threads = lb_min(COLUMN_THREADS, lb_ceil_div(terms * size, COLUMN_BYTES_PER_THREAD));
    if (a->storage == LB_PACKED || a->ld % (LB_LINE_BYTES / size) != 0)
        return threads;
    return lb_max(threads, lb_min(CLASHING_LOAD_BYTES / size,
                                  lb_ceil_div(terms * size, CLASHING_BYTES_PER_THREAD)));
}

/* For the threads that share a sum. */
static int sum_shift_for(const lb_gpu *gpu, const lb_matvec *product, int64_t terms)
{
    int64_t threads = (int64_t)THREADS_PER_PROCESSOR * gpu->traits->processors;
    int to_fill = (int)lb_min(floor_log2(threads / product->y.size),
                              ceil_log2(lb_ceil_div(terms, FEWEST_TERMS)));
    int64_t fewest = 1;
    if (product->by_col)
        fewest = column_threads(&product->a, terms);
    else if (product->a.storage == LB_BAND)
        fewest = lb_min(BAND_THREADS, lb_ceil_div(terms, BAND_TERMS_PER_THREAD));
    return (int)lb_max(to_fill, ceil_log2(fewest));
}

static lb_gather_plan plan_gather(const lb_gpu *gpu, const lb_matvec *product, int64_t terms)
{
    const int whole = floor_log2(LB_GATHER_THREADS); /* shifts for the size of a block */
    const int half = whole - 1;
    const int quarter = whole - 2;
    int64_t size = lb_size_of(product->a.type);
    bool in_place = product->a.structure == LB_TRIANGULAR;
    if (in_place && product->y.size <= LB_GATHER_THREADS &&
        product->y.size * terms * size <= ONE_BLOCK_BYTES) {
        int share_shift = ceil_log2(product->y.size);
        int wanted = ceil_log2(lb_ceil_div(terms, ONE_BLOCK_TERMS_PER_THREAD));
        int part_shift = (int)lb_max(wanted, quarter - share_shift);
        return (lb_gather_plan){share_shift, (int)lb_min(part_shift, whole - share_shift), 0};
    }
    int sum_shift = sum_shift_for(gpu, product, terms);
    int run_shift =
        product->by_row ? (int)lb_min(floor_log2(RUN_BYTES / size), ceil_log2(product->y.size)) : 0;
    int least_run_shift = (int)lb_min(run_shift, floor_log2(LEAST_RUN_BYTES / size));
    if (sum_shift + least_run_shift > whole && !in_place) {
        int part_shift = (product->by_row ? whole : half) - run_shift;
        return (lb_gather_plan){run_shift, part_shift, sum_shift - part_shift};
    }
    int part_shift = (int)lb_min(sum_shift, whole - least_run_shift);
    int least_block = product->by_row || in_place ? half : quarter;
    int share_shift = (int)lb_max(lb_min(run_shift, whole - part_shift), least_block - part_shift);
    return (lb_gather_plan){share_shift, part_shift, 0};
}

lblas_status lb_route_gather(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel kernels[] = {{.module = &lb_module_gather, .name = "gather_rows"},
                                  {.module = &lb_module_gather, .name = "gather_cols"},
                                  {.module = &lb_module_gather, .name = "gather_both"}};
    lb_gather_params params = {.product = lb_matvec_of(call), .counters = gpu->counters};
    const lb_matvec *product = &params.product;
    const lb_operand *a = &product->a;
    params.diagonals = lb_diagonals_of(a, false);
    int64_t terms = lb_min(product->x.size, lb_count_diagonals(params.diagonals));
    lb_gather_plan plan = params.plan = plan_gather(gpu, product, terms);
    lb_grid grid = {.blocks = (unsigned)lb_ceil_div(product->y.size, 1 << plan.share_shift),
                    .blocks_y = 1U << plan.slice_shift,
                    .threads = 1U << (plan.share_shift + plan.part_shift)};
    lb_scratch held_back = {0};
    if (grid.blocks_y > 1 || (a->structure == LB_TRIANGULAR && grid.blocks > 1))
        LB_TRY(lb_scratch_take(gpu, grid.blocks_y * product->y.size * lb_size_of(a->type),
                               &held_back));
    params.held_back = held_back.memory;
    lblas_status status =
        lb_launch(gpu, lb_matvec_kernel(product, kernels), a->type, grid, &params);
    lb_scratch_return(gpu, &held_back);
    return status;
}
