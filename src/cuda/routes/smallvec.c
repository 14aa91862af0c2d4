/* Matrix-vector products in one launch, for small matrices. */
#include "cuda/launch.h"
#include "cuda/routes/matvec.h"
#include "cuda/routes/scratch.h"

extern lb_module lb_module_smallvec;

enum {
    MOST_PART_SHIFT = 5,
    TERMS_PER_THREAD = 12, /* or fewer, as long as more threads can share a sum */
    RUN_BYTES = 64,        /* of a column, that a block reads for its sums by row */
    LONG_RUN_FROM = 1536,  /* elements of y, which then make enough blocks with twice the run */
    ONE_BLOCK_ORDER = 64
};

lblas_status lb_route_smallvec(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel kernel = {.module = &lb_module_smallvec, .name = "smallvec"};
    lb_smallvec_params params = {.product = lb_matvec_of(call), .counter = gpu->counters};
    const lb_matvec *product = &params.product;
    const lb_operand *a = &product->a;
    params.diagonals = lb_diagonals_of(a, false);
    int64_t terms = lb_min(product->x.size, lb_count_diagonals(params.diagonals));
    while (params.part_shift < MOST_PART_SHIFT && terms > TERMS_PER_THREAD << params.part_shift)
        params.part_shift++;

    int64_t run_bytes = product->y.size > LONG_RUN_FROM ? 2 * RUN_BYTES : RUN_BYTES;
    int64_t threads = run_bytes / lb_size_of(a->type) << MOST_PART_SHIFT;
    lb_grid grid = {.threads = (unsigned)lb_min(threads, LB_SMALLVEC_THREADS)};
    bool in_place = a->structure == LB_TRIANGULAR;
    if (in_place && product->y.size <= ONE_BLOCK_ORDER) { /* which has nothing to hold back */
        grid.threads = LB_SMALLVEC_THREADS;
        while (product->y.size << params.part_shift > grid.threads)
            params.part_shift--;
    }
    grid.blocks = (unsigned)lb_ceil_div(product->y.size, grid.threads >> params.part_shift);
    lb_scratch held_back = {0};
    if (in_place && grid.blocks > 1)
        LB_TRY(lb_scratch_take(gpu, product->y.size * lb_size_of(a->type), &held_back));
    params.held_back = held_back.memory;
    lblas_status status = lb_launch(gpu, &kernel, a->type, grid, &params);
    lb_scratch_return(gpu, &held_back);
    return status;
}
