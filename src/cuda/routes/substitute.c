#include "cuda/routes/substitute.h"

#include "cuda/kernels/diagonals.h"
#include "cuda/kernels/substitute.h"
#include "cuda/launch.h"
#include "cuda/routes/elements.h"
#include "cuda/routes/scratch.h"

extern lb_module lb_module_substitute;

lblas_status lb_route_substitute(lb_gpu *gpu, const lb_call *call)
{
    static lb_kernel kernel = {.module = &lb_module_substitute, .name = "substitute"};
    const lb_operand *a = &call->operand[0];
    lb_substitute_params params = {.a = *a,
                                   .columns = lb_columns_of(a),
                                   .x = lb_strided_of(&call->operand[1]),
                                   .reach = lb_count_diagonals(lb_diagonals_of(a, false)),
                                   .backward = (a->uplo == 'U') == (a->op == 'N'),
                                   .tickets = gpu->counters};
    if (params.reach == 0 && a->unit)
        return LBLAS_OK; /* the identity */
    int64_t blocks = lb_ceil_div(a->rows, LB_SUBSTITUTE_ROWS);
    lb_grid grid = {.blocks = (unsigned)blocks, .threads = LB_SUBSTITUTE_THREADS};
    if (blocks == 1 || params.reach == 0)
        return lb_launch(gpu, &kernel, a->type, grid, &params);

    int64_t bytes = (blocks - 1) * LB_SUBSTITUTE_ROWS * lb_size_of(a->type);
    lb_scratch board;
    LB_TRY(lb_scratch_take(gpu, bytes, &board));
    params.board = board.memory;
    lblas_status status =
        lb_gpu_fill(gpu, board.memory, bytes, &(unsigned char){LB_UNPOSTED_BYTE}, 1);
    if (status == LBLAS_OK)
        status = lb_launch(gpu, &kernel, a->type, grid, &params);
    lb_scratch_return(gpu, &board);
    return status;
}
