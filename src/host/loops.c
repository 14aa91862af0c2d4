#include "host/loops.h"

#include "core/extent.h"
#include "core/failure.h"
#include "core/givens.h"
#include "host/cblas.h"

enum { TILE = 32, PANEL = 96 };

/* Element (i, j) of a matrix and element i of a vector, whose type is T. */
#define AT(a, i, j) (((T *)(a)->data)[lb_column(a, j) + (i)])
#define ELEMENT(x, i) AT(x, 0, i)

/* The rows of op(a) from `first` on. */
static lb_operand rows_of(const lb_operand *a, int64_t first)
{
    int64_t offset = (a->op == 'N' ? first : first * a->ld) * lb_size_of(a->type);
    return (lb_operand){.data = (char *)a->data + offset, .ld = a->ld};
}

/* For a rank-k call: the block of its product at (i, j), plus beta times the block, by gemm. */
static lblas_status product_block(const lb_call *call, int64_t i, int64_t j, lb_operand block,
                                  double _Complex beta)
{
    char across = lb_output(call)->structure == LB_HERMITIAN ? 'C' : 'T';
    lb_call gemm = {
        .routine = &lb_routines[LB_GEMM],
        .type = call->type,
        .transa = call->trans,
        .transb = (char)(call->trans == 'N' ? across : 'N'),
        .m = block.rows,
        .n = block.cols,
        .k = call->k,
        .scalar = {call->scalar[0], lb_constant(call->type, beta)},
        .operand = {rows_of(&call->operand[0], i), rows_of(&call->operand[1], j), block}};
    LB_TRY(gemm.routine->check(&gemm));
    return lb_cblas_run(&gemm);
}

#define T float
#define R float
#define NAME(name) name##_s
#include "host/loops.inc"

#define T double
#define R double
#define NAME(name) name##_d
#include "host/loops.inc"

#define T float _Complex
#define R float
#define NAME(name) name##_c
#include "host/loops.inc"

#define T double _Complex
#define R double
#define NAME(name) name##_z
#include "host/loops.inc"

#define IN_PRECISION(type, name)                                                                   \
    ((type) == LB_S ? name##_s : (type) == LB_D ? name##_d : (type) == LB_C ? name##_c : name##_z)

static lblas_status givens(const lb_call *call)
{
    lb_givens(call->routine->id == LB_ROTMG, call->operand);
    return LBLAS_OK;
}

lb_host_loop *lb_host_loop_for(const lb_call *call)
{
    if (call->routine->fusion.is_fused)
        return lb_host_fused;
    /* OpenBLAS multiplies by the reciprocals of a diagonal, whatever they are. */
    lb_routine_id id = call->routine->id;
    if (id == LB_TRSV || id == LB_TBSV || id == LB_TPSV || id == LB_TRSM)
        return IN_PRECISION(call->type, needs_division)(&call->operand[0])
                   ? IN_PRECISION(call->type, solve)
                   : NULL;
    if (lb_cblas_bindings[id][call->type].call)
        return NULL;
    switch (id) {
    case LB_IAMAX:
    case LB_IAMIN: return IN_PRECISION(call->type, extreme);
    case LB_ROT:
    case LB_RROT: return IN_PRECISION(call->type, rot);
    case LB_ROTG:
    case LB_ROTMG: return givens;
    case LB_SCAL:
    case LB_RSCAL: return IN_PRECISION(call->type, scal);
    case LB_SYMV: return IN_PRECISION(call->type, symv);
    case LB_SYR:
    case LB_SYR2: return IN_PRECISION(call->type, syr);
    case LB_SYRKX:
    case LB_HERKX: return IN_PRECISION(call->type, rank_k);
    case LB_GEAM: return IN_PRECISION(call->type, geam);
    case LB_DGMM: return IN_PRECISION(call->type, dgmm);
    default: return NULL;
    }
}

void lb_host_scale(const lb_operand *operand, double _Complex factor)
{
    if (operand->type == LB_INDEX)
        *(int64_t *)operand->data = 0; /* only ever an empty reduction's result */
    else
        IN_PRECISION(operand->type, scale)(operand, factor);
}
