/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */

/* Each routine's check and description. Shims use them as constants; all else uses lb_routines. */
#ifndef LB_CHECKS_H
#define LB_CHECKS_H

#include "core/rules.h"

static inline lblas_status check_iamax(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    lb_shape_cells(call, 1, 1);
    return LBLAS_OK;
}

static inline lblas_status check_iamin(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    lb_shape_cells(call, 1, 1);
    return LBLAS_OK;
}

static inline lblas_status check_asum(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    lb_shape_cells(call, 1, 1);
    return LBLAS_OK;
}

static inline lblas_status check_axpy(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_copy(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_dot(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    lb_shape_cells(call, 2, 1);
    return LBLAS_OK;
}

static inline lblas_status check_dotu(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    lb_shape_cells(call, 2, 1);
    return LBLAS_OK;
}

static inline lblas_status check_dotc(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    lb_shape_cells(call, 2, 1);
    return LBLAS_OK;
}

static inline lblas_status check_nrm2(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    lb_shape_cells(call, 1, 1);
    return LBLAS_OK;
}

static inline lblas_status check_rot(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_rrot(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_rotg(lb_call *call)
{
    lb_shape_cells(call, 0, 1);
    lb_shape_cells(call, 1, 1);
    lb_shape_cells(call, 2, 1);
    lb_shape_cells(call, 3, 1);
    return LBLAS_OK;
}

static inline lblas_status check_rotm(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    lb_shape_cells(call, 2, 5);
    return LBLAS_OK;
}

static inline lblas_status check_rotmg(lb_call *call)
{
    lb_shape_cells(call, 0, 1);
    lb_shape_cells(call, 1, 1);
    lb_shape_cells(call, 2, 1);
    lb_shape_cells(call, 3, 1);
    lb_shape_cells(call, 4, 5);
    return LBLAS_OK;
}

static inline lblas_status check_scal(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_rscal(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_swap(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_axpby(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_hadamard(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 2, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_axpy_dotc(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 2, LB_DIM(n)));
    lb_shape_cells(call, 3, 1);
    return LBLAS_OK;
}

static inline lblas_status check_axpy_nrm2(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    lb_shape_cells(call, 2, 1);
    return LBLAS_OK;
}

static inline lblas_status check_axpy2_dotc(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 2, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 3, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 4, LB_DIM(n)));
    lb_shape_cells(call, 5, 1);
    return LBLAS_OK;
}

static inline lblas_status check_normalize(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    lb_shape_cells(call, 1, 1);
    return LBLAS_OK;
}

static inline lblas_status check_gemv(lb_call *call)
{
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NTC"));
    LB_TRY(lb_check_size(LB_DIM(m)));
    LB_TRY(lb_check_size(LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m), .cols = LB_DIM(n),
                  .op = call->trans};
    LB_TRY(lb_check_matrix(call, 0, &a));
    LB_TRY(lb_check_vector(call, 1, call->trans == 'N' ? LB_DIM(n) : LB_DIM(m)));
    LB_TRY(lb_check_vector(call, 2, call->trans == 'N' ? LB_DIM(m) : LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_gbmv(lb_call *call)
{
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NTC"));
    LB_TRY(lb_check_size(LB_DIM(m)));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_size(LB_DIM(kl)));
    LB_TRY(lb_check_size(LB_DIM(ku)));
    lb_shape a = {.storage = LB_BAND, .structure = LB_GENERAL, .rows = LB_DIM(m), .cols = LB_DIM(n),
                  .kl = LB_DIM(kl), .ku = LB_DIM(ku), .op = call->trans};
    LB_TRY(lb_check_matrix(call, 0, &a));
    LB_TRY(lb_check_vector(call, 1, call->trans == 'N' ? LB_DIM(n) : LB_DIM(m)));
    LB_TRY(lb_check_vector(call, 2, call->trans == 'N' ? LB_DIM(m) : LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_ger(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(m)));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(m)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &a));
    return LBLAS_OK;
}

static inline lblas_status check_geru(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(m)));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(m)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &a));
    return LBLAS_OK;
}

static inline lblas_status check_gerc(lb_call *call)
{
    LB_TRY(lb_check_size(LB_DIM(m)));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(m)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &a));
    return LBLAS_OK;
}

static inline lblas_status check_symv(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_SYMMETRIC, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 0, &a));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 2, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_hemv(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_HERMITIAN, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 0, &a));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 2, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_sbmv(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_size(LB_DIM(k)));
    lb_shape a = {.storage = LB_BAND, .structure = LB_SYMMETRIC, .rows = LB_DIM(n),
                  .cols = LB_DIM(n), .kl = LB_DIM(k), .ku = LB_DIM(k)};
    LB_TRY(lb_check_matrix(call, 0, &a));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 2, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_hbmv(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_size(LB_DIM(k)));
    lb_shape a = {.storage = LB_BAND, .structure = LB_HERMITIAN, .rows = LB_DIM(n),
                  .cols = LB_DIM(n), .kl = LB_DIM(k), .ku = LB_DIM(k)};
    LB_TRY(lb_check_matrix(call, 0, &a));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 2, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_spmv(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    lb_shape a = {.storage = LB_PACKED, .structure = LB_SYMMETRIC, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 0, &a));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 2, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_hpmv(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    lb_shape a = {.storage = LB_PACKED, .structure = LB_HERMITIAN, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 0, &a));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 2, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_syr(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_SYMMETRIC, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 1, &a));
    return LBLAS_OK;
}

static inline lblas_status check_her(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_HERMITIAN, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 1, &a));
    return LBLAS_OK;
}

static inline lblas_status check_spr(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    lb_shape a = {.storage = LB_PACKED, .structure = LB_SYMMETRIC, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 1, &a));
    return LBLAS_OK;
}

static inline lblas_status check_hpr(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    lb_shape a = {.storage = LB_PACKED, .structure = LB_HERMITIAN, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 1, &a));
    return LBLAS_OK;
}

static inline lblas_status check_syr2(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_SYMMETRIC, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &a));
    return LBLAS_OK;
}

static inline lblas_status check_her2(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_HERMITIAN, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &a));
    return LBLAS_OK;
}

static inline lblas_status check_spr2(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    lb_shape a = {.storage = LB_PACKED, .structure = LB_SYMMETRIC, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &a));
    return LBLAS_OK;
}

static inline lblas_status check_hpr2(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 0, LB_DIM(n)));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    lb_shape a = {.storage = LB_PACKED, .structure = LB_HERMITIAN, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &a));
    return LBLAS_OK;
}

static inline lblas_status check_trmv(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NTC"));
    LB_TRY(lb_check_option("diag", &call->diag, "NU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_TRIANGULAR, .rows = LB_DIM(n),
                  .cols = LB_DIM(n), .op = call->trans};
    LB_TRY(lb_check_matrix(call, 0, &a));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_tbmv(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NTC"));
    LB_TRY(lb_check_option("diag", &call->diag, "NU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_size(LB_DIM(k)));
    lb_shape a = {.storage = LB_BAND, .structure = LB_TRIANGULAR, .rows = LB_DIM(n),
                  .cols = LB_DIM(n), .kl = LB_DIM(k), .ku = LB_DIM(k), .op = call->trans};
    LB_TRY(lb_check_matrix(call, 0, &a));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_tpmv(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NTC"));
    LB_TRY(lb_check_option("diag", &call->diag, "NU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    lb_shape a = {.storage = LB_PACKED, .structure = LB_TRIANGULAR, .rows = LB_DIM(n),
                  .cols = LB_DIM(n), .op = call->trans};
    LB_TRY(lb_check_matrix(call, 0, &a));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_trsv(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NTC"));
    LB_TRY(lb_check_option("diag", &call->diag, "NU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_TRIANGULAR, .rows = LB_DIM(n),
                  .cols = LB_DIM(n), .op = call->trans};
    LB_TRY(lb_check_matrix(call, 0, &a));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_tbsv(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NTC"));
    LB_TRY(lb_check_option("diag", &call->diag, "NU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_size(LB_DIM(k)));
    lb_shape a = {.storage = LB_BAND, .structure = LB_TRIANGULAR, .rows = LB_DIM(n),
                  .cols = LB_DIM(n), .kl = LB_DIM(k), .ku = LB_DIM(k), .op = call->trans};
    LB_TRY(lb_check_matrix(call, 0, &a));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_tpsv(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NTC"));
    LB_TRY(lb_check_option("diag", &call->diag, "NU"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    lb_shape a = {.storage = LB_PACKED, .structure = LB_TRIANGULAR, .rows = LB_DIM(n),
                  .cols = LB_DIM(n), .op = call->trans};
    LB_TRY(lb_check_matrix(call, 0, &a));
    LB_TRY(lb_check_vector(call, 1, LB_DIM(n)));
    return LBLAS_OK;
}

static inline lblas_status check_gemm(lb_call *call)
{
    LB_TRY(lb_check_op(call, "transa", &call->transa, "NTC"));
    LB_TRY(lb_check_op(call, "transb", &call->transb, "NTC"));
    LB_TRY(lb_check_size(LB_DIM(m)));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_size(LB_DIM(k)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m), .cols = LB_DIM(k),
                  .op = call->transa, .after_op = true};
    LB_TRY(lb_check_matrix(call, 0, &a));
    lb_shape b = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(k), .cols = LB_DIM(n),
                  .op = call->transb, .after_op = true};
    LB_TRY(lb_check_matrix(call, 1, &b));
    lb_shape c = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &c));
    return LBLAS_OK;
}

static inline lblas_status check_symm(lb_call *call)
{
    LB_TRY(lb_check_option("side", &call->side, "LR"));
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(m)));
    LB_TRY(lb_check_size(LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_SYMMETRIC, .rows = call->side == 'L'
                  ? LB_DIM(m) : LB_DIM(n), .cols = call->side == 'L' ? LB_DIM(m) : LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 0, &a));
    lb_shape b = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 1, &b));
    lb_shape c = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &c));
    return LBLAS_OK;
}

static inline lblas_status check_hemm(lb_call *call)
{
    LB_TRY(lb_check_option("side", &call->side, "LR"));
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_size(LB_DIM(m)));
    LB_TRY(lb_check_size(LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_HERMITIAN, .rows = call->side == 'L'
                  ? LB_DIM(m) : LB_DIM(n), .cols = call->side == 'L' ? LB_DIM(m) : LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 0, &a));
    lb_shape b = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 1, &b));
    lb_shape c = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &c));
    return LBLAS_OK;
}

static inline lblas_status check_syrk(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NT"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_size(LB_DIM(k)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(n), .cols = LB_DIM(k),
                  .op = call->trans, .after_op = true};
    LB_TRY(lb_check_matrix(call, 0, &a));
    lb_shape c = {.storage = LB_FULL, .structure = LB_SYMMETRIC, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 1, &c));
    return LBLAS_OK;
}

static inline lblas_status check_herk(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NC"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_size(LB_DIM(k)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(n), .cols = LB_DIM(k),
                  .op = call->trans, .after_op = true};
    LB_TRY(lb_check_matrix(call, 0, &a));
    lb_shape c = {.storage = LB_FULL, .structure = LB_HERMITIAN, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 1, &c));
    return LBLAS_OK;
}

static inline lblas_status check_syr2k(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NT"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_size(LB_DIM(k)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(n), .cols = LB_DIM(k),
                  .op = call->trans, .after_op = true};
    LB_TRY(lb_check_matrix(call, 0, &a));
    lb_shape b = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(n), .cols = LB_DIM(k),
                  .op = call->trans, .after_op = true};
    LB_TRY(lb_check_matrix(call, 1, &b));
    lb_shape c = {.storage = LB_FULL, .structure = LB_SYMMETRIC, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &c));
    return LBLAS_OK;
}

static inline lblas_status check_her2k(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NC"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_size(LB_DIM(k)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(n), .cols = LB_DIM(k),
                  .op = call->trans, .after_op = true};
    LB_TRY(lb_check_matrix(call, 0, &a));
    lb_shape b = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(n), .cols = LB_DIM(k),
                  .op = call->trans, .after_op = true};
    LB_TRY(lb_check_matrix(call, 1, &b));
    lb_shape c = {.storage = LB_FULL, .structure = LB_HERMITIAN, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &c));
    return LBLAS_OK;
}

static inline lblas_status check_syrkx(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NT"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_size(LB_DIM(k)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(n), .cols = LB_DIM(k),
                  .op = call->trans, .after_op = true};
    LB_TRY(lb_check_matrix(call, 0, &a));
    lb_shape b = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(n), .cols = LB_DIM(k),
                  .op = call->trans, .after_op = true};
    LB_TRY(lb_check_matrix(call, 1, &b));
    lb_shape c = {.storage = LB_FULL, .structure = LB_SYMMETRIC, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &c));
    return LBLAS_OK;
}

static inline lblas_status check_herkx(lb_call *call)
{
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NC"));
    LB_TRY(lb_check_size(LB_DIM(n)));
    LB_TRY(lb_check_size(LB_DIM(k)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(n), .cols = LB_DIM(k),
                  .op = call->trans, .after_op = true};
    LB_TRY(lb_check_matrix(call, 0, &a));
    lb_shape b = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(n), .cols = LB_DIM(k),
                  .op = call->trans, .after_op = true};
    LB_TRY(lb_check_matrix(call, 1, &b));
    lb_shape c = {.storage = LB_FULL, .structure = LB_HERMITIAN, .rows = LB_DIM(n),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &c));
    return LBLAS_OK;
}

static inline lblas_status check_trmm(lb_call *call)
{
    LB_TRY(lb_check_option("side", &call->side, "LR"));
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NTC"));
    LB_TRY(lb_check_option("diag", &call->diag, "NU"));
    LB_TRY(lb_check_size(LB_DIM(m)));
    LB_TRY(lb_check_size(LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_TRIANGULAR, .rows = call->side == 'L'
                  ? LB_DIM(m) : LB_DIM(n), .cols = call->side == 'L' ? LB_DIM(m) : LB_DIM(n),
                  .op = call->trans};
    LB_TRY(lb_check_matrix(call, 0, &a));
    lb_shape b = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 1, &b));
    lb_shape c = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &c));
    return LBLAS_OK;
}

static inline lblas_status check_trsm(lb_call *call)
{
    LB_TRY(lb_check_option("side", &call->side, "LR"));
    LB_TRY(lb_check_option("uplo", &call->uplo, "LU"));
    LB_TRY(lb_check_op(call, "trans", &call->trans, "NTC"));
    LB_TRY(lb_check_option("diag", &call->diag, "NU"));
    LB_TRY(lb_check_size(LB_DIM(m)));
    LB_TRY(lb_check_size(LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_TRIANGULAR, .rows = call->side == 'L'
                  ? LB_DIM(m) : LB_DIM(n), .cols = call->side == 'L' ? LB_DIM(m) : LB_DIM(n),
                  .op = call->trans};
    LB_TRY(lb_check_matrix(call, 0, &a));
    lb_shape b = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 1, &b));
    return LBLAS_OK;
}

static inline lblas_status check_geam(lb_call *call)
{
    LB_TRY(lb_check_op(call, "transa", &call->transa, "NTC"));
    LB_TRY(lb_check_op(call, "transb", &call->transb, "NTC"));
    LB_TRY(lb_check_size(LB_DIM(m)));
    LB_TRY(lb_check_size(LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m), .cols = LB_DIM(n),
                  .op = call->transa, .after_op = true};
    LB_TRY(lb_check_matrix(call, 0, &a));
    lb_shape b = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m), .cols = LB_DIM(n),
                  .op = call->transb, .after_op = true};
    LB_TRY(lb_check_matrix(call, 1, &b));
    lb_shape c = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &c));
    return LBLAS_OK;
}

static inline lblas_status check_dgmm(lb_call *call)
{
    LB_TRY(lb_check_option("side", &call->side, "LR"));
    LB_TRY(lb_check_size(LB_DIM(m)));
    LB_TRY(lb_check_size(LB_DIM(n)));
    lb_shape a = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 0, &a));
    LB_TRY(lb_check_vector(call, 1, call->side == 'L' ? LB_DIM(m) : LB_DIM(n)));
    lb_shape c = {.storage = LB_FULL, .structure = LB_GENERAL, .rows = LB_DIM(m),
                  .cols = LB_DIM(n)};
    LB_TRY(lb_check_matrix(call, 2, &c));
    return LBLAS_OK;
}

static const lb_routine lb_specs[LB_ROUTINES] = {
    [LB_IAMAX] = {
        .id = LB_IAMAX,
        .name = "iamax",
        .level = 1,
        .arguments = "n x result",
        .entry[false] = {[LB_S] = "lblas_isamax", [LB_D] = "lblas_idamax", [LB_C] = "lblas_icamax",
                         [LB_Z] = "lblas_izamax"},
        .entry[true] = {[LB_S] = "lblas_isamax_dev", [LB_D] = "lblas_idamax_dev",
                        [LB_C] = "lblas_icamax_dev", [LB_Z] = "lblas_izamax_dev"},
        .scalars = 0,
        .operands = 2,
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_POSITIVE, LB_NO_SCALAR, 0},
        .operand[1] = {"result", "", LB_OUT, LB_OF_INDEX, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .combine = LB_COMBINE_NONE,
        .check = check_iamax,
    },
    [LB_IAMIN] = {
        .id = LB_IAMIN,
        .name = "iamin",
        .level = 1,
        .arguments = "n x result",
        .entry[false] = {[LB_S] = "lblas_isamin", [LB_D] = "lblas_idamin", [LB_C] = "lblas_icamin",
                         [LB_Z] = "lblas_izamin"},
        .entry[true] = {[LB_S] = "lblas_isamin_dev", [LB_D] = "lblas_idamin_dev",
                        [LB_C] = "lblas_icamin_dev", [LB_Z] = "lblas_izamin_dev"},
        .scalars = 0,
        .operands = 2,
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_POSITIVE, LB_NO_SCALAR, 0},
        .operand[1] = {"result", "", LB_OUT, LB_OF_INDEX, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .combine = LB_COMBINE_NONE,
        .check = check_iamin,
    },
    [LB_ASUM] = {
        .id = LB_ASUM,
        .name = "asum",
        .level = 1,
        .arguments = "n x result",
        .entry[false] = {[LB_S] = "lblas_sasum", [LB_D] = "lblas_dasum", [LB_C] = "lblas_scasum",
                         [LB_Z] = "lblas_dzasum"},
        .entry[true] = {[LB_S] = "lblas_sasum_dev", [LB_D] = "lblas_dasum_dev",
                        [LB_C] = "lblas_scasum_dev", [LB_Z] = "lblas_dzasum_dev"},
        .scalars = 0,
        .operands = 2,
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_POSITIVE, LB_NO_SCALAR, 0},
        .operand[1] = {"result", "", LB_OUT, LB_OF_REAL, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .combine = LB_COMBINE_SUM,
        .check = check_asum,
    },
    [LB_AXPY] = {
        .id = LB_AXPY,
        .name = "axpy",
        .level = 1,
        .arguments = "n alpha x y",
        .entry[false] = {[LB_S] = "lblas_saxpy", [LB_D] = "lblas_daxpy", [LB_C] = "lblas_caxpy",
                         [LB_Z] = "lblas_zaxpy"},
        .entry[true] = {[LB_S] = "lblas_saxpy_dev", [LB_D] = "lblas_daxpy_dev",
                        [LB_C] = "lblas_caxpy_dev", [LB_Z] = "lblas_zaxpy_dev"},
        .scalars = 1,
        .operands = 2,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_ANY, 0, 0},
        .operand[1] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .check = check_axpy,
    },
    [LB_COPY] = {
        .id = LB_COPY,
        .name = "copy",
        .level = 1,
        .arguments = "n x y",
        .entry[false] = {[LB_S] = "lblas_scopy", [LB_D] = "lblas_dcopy", [LB_C] = "lblas_ccopy",
                         [LB_Z] = "lblas_zcopy"},
        .scalars = 0,
        .operands = 2,
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_ANY, LB_NO_SCALAR, 0},
        .operand[1] = {"y", "incy", LB_OUT, LB_OF_DATA, LB_INC_ZERO_WITH_INPUT, LB_NO_SCALAR, 0},
        .check = check_copy,
    },
    [LB_DOT] = {
        .id = LB_DOT,
        .name = "dot",
        .level = 1,
        .arguments = "n x y result",
        .entry[false] = {[LB_S] = "lblas_sdot", [LB_D] = "lblas_ddot"},
        .entry[true] = {[LB_S] = "lblas_sdot_dev", [LB_D] = "lblas_ddot_dev"},
        .scalars = 0,
        .operands = 3,
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_ANY, LB_NO_SCALAR, 0},
        .operand[1] = {"y", "incy", LB_IN, LB_OF_DATA, LB_INC_ANY, LB_NO_SCALAR, 0},
        .operand[2] = {"result", "", LB_OUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .combine = LB_COMBINE_SUM,
        .products = 1,
        .check = check_dot,
    },
    [LB_DOTU] = {
        .id = LB_DOTU,
        .name = "dotu",
        .level = 1,
        .arguments = "n x y result",
        .entry[false] = {[LB_C] = "lblas_cdotu", [LB_Z] = "lblas_zdotu"},
        .entry[true] = {[LB_C] = "lblas_cdotu_dev", [LB_Z] = "lblas_zdotu_dev"},
        .scalars = 0,
        .operands = 3,
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_ANY, LB_NO_SCALAR, 0},
        .operand[1] = {"y", "incy", LB_IN, LB_OF_DATA, LB_INC_ANY, LB_NO_SCALAR, 0},
        .operand[2] = {"result", "", LB_OUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .combine = LB_COMBINE_SUM,
        .products = 1,
        .check = check_dotu,
    },
    [LB_DOTC] = {
        .id = LB_DOTC,
        .name = "dotc",
        .level = 1,
        .arguments = "n x y result",
        .entry[false] = {[LB_C] = "lblas_cdotc", [LB_Z] = "lblas_zdotc"},
        .entry[true] = {[LB_C] = "lblas_cdotc_dev", [LB_Z] = "lblas_zdotc_dev"},
        .scalars = 0,
        .operands = 3,
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_ANY, LB_NO_SCALAR, 0},
        .operand[1] = {"y", "incy", LB_IN, LB_OF_DATA, LB_INC_ANY, LB_NO_SCALAR, 0},
        .operand[2] = {"result", "", LB_OUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .combine = LB_COMBINE_SUM,
        .products = 1,
        .check = check_dotc,
    },
    [LB_NRM2] = {
        .id = LB_NRM2,
        .name = "nrm2",
        .level = 1,
        .arguments = "n x result",
        .entry[false] = {[LB_S] = "lblas_snrm2", [LB_D] = "lblas_dnrm2", [LB_C] = "lblas_scnrm2",
                         [LB_Z] = "lblas_dznrm2"},
        .entry[true] = {[LB_S] = "lblas_snrm2_dev", [LB_D] = "lblas_dnrm2_dev",
                        [LB_C] = "lblas_scnrm2_dev", [LB_Z] = "lblas_dznrm2_dev"},
        .scalars = 0,
        .operands = 2,
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[1] = {"result", "", LB_OUT, LB_OF_REAL, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .combine = LB_COMBINE_HYPOT,
        .check = check_nrm2,
    },
    [LB_ROT] = {
        .id = LB_ROT,
        .name = "rot",
        .level = 1,
        .arguments = "n x y c s",
        .entry[false] = {[LB_S] = "lblas_srot", [LB_D] = "lblas_drot", [LB_C] = "lblas_crot",
                         [LB_Z] = "lblas_zrot"},
        .entry[true] = {[LB_S] = "lblas_srot_dev", [LB_D] = "lblas_drot_dev",
                        [LB_C] = "lblas_crot_dev", [LB_Z] = "lblas_zrot_dev"},
        .scalars = 2,
        .operands = 2,
        .scalar[0] = {"c", LB_OF_REAL},
        .scalar[1] = {"s", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[1] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .check = check_rot,
    },
    [LB_RROT] = {
        .id = LB_RROT,
        .name = "rrot",
        .level = 1,
        .arguments = "n x y c s",
        .entry[false] = {[LB_C] = "lblas_csrot", [LB_Z] = "lblas_zdrot"},
        .entry[true] = {[LB_C] = "lblas_csrot_dev", [LB_Z] = "lblas_zdrot_dev"},
        .scalars = 2,
        .operands = 2,
        .scalar[0] = {"c", LB_OF_REAL},
        .scalar[1] = {"s", LB_OF_REAL},
        .operand[0] = {"x", "incx", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[1] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .check = check_rrot,
    },
    [LB_ROTG] = {
        .id = LB_ROTG,
        .name = "rotg",
        .level = 1,
        .arguments = "a b c s",
        .entry[false] = {[LB_S] = "lblas_srotg", [LB_D] = "lblas_drotg", [LB_C] = "lblas_crotg",
                         [LB_Z] = "lblas_zrotg"},
        .entry[true] = {[LB_S] = "lblas_srotg_dev", [LB_D] = "lblas_drotg_dev",
                        [LB_C] = "lblas_crotg_dev", [LB_Z] = "lblas_zrotg_dev"},
        .scalars = 0,
        .operands = 4,
        .operand[0] = {"a", "", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[1] = {"b", "", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[2] = {"c", "", LB_OUT, LB_OF_REAL, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[3] = {"s", "", LB_OUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .check = check_rotg,
    },
    [LB_ROTM] = {
        .id = LB_ROTM,
        .name = "rotm",
        .level = 1,
        .arguments = "n x y param",
        .entry[false] = {[LB_S] = "lblas_srotm", [LB_D] = "lblas_drotm"},
        .entry[true] = {[LB_S] = "lblas_srotm_dev", [LB_D] = "lblas_drotm_dev"},
        .scalars = 0,
        .operands = 3,
        .operand[0] = {"x", "incx", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[1] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[2] = {"param", "", LB_IN, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .check = check_rotm,
    },
    [LB_ROTMG] = {
        .id = LB_ROTMG,
        .name = "rotmg",
        .level = 1,
        .arguments = "d1 d2 x1 y1 param",
        .entry[false] = {[LB_S] = "lblas_srotmg", [LB_D] = "lblas_drotmg"},
        .entry[true] = {[LB_S] = "lblas_srotmg_dev", [LB_D] = "lblas_drotmg_dev"},
        .scalars = 0,
        .operands = 5,
        .operand[0] = {"d1", "", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[1] = {"d2", "", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[2] = {"x1", "", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[3] = {"y1", "", LB_IN, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[4] = {"param", "", LB_OUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .check = check_rotmg,
    },
    [LB_SCAL] = {
        .id = LB_SCAL,
        .name = "scal",
        .level = 1,
        .arguments = "n alpha x",
        .entry[false] = {[LB_S] = "lblas_sscal", [LB_D] = "lblas_dscal", [LB_C] = "lblas_cscal",
                         [LB_Z] = "lblas_zscal"},
        .entry[true] = {[LB_S] = "lblas_sscal_dev", [LB_D] = "lblas_dscal_dev",
                        [LB_C] = "lblas_cscal_dev", [LB_Z] = "lblas_zscal_dev"},
        .scalars = 1,
        .operands = 1,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_INOUT, LB_OF_DATA, LB_INC_POSITIVE, LB_NO_SCALAR, 0},
        .check = check_scal,
    },
    [LB_RSCAL] = {
        .id = LB_RSCAL,
        .name = "rscal",
        .level = 1,
        .arguments = "n alpha x",
        .entry[false] = {[LB_C] = "lblas_csscal", [LB_Z] = "lblas_zdscal"},
        .entry[true] = {[LB_C] = "lblas_csscal_dev", [LB_Z] = "lblas_zdscal_dev"},
        .scalars = 1,
        .operands = 1,
        .scalar[0] = {"alpha", LB_OF_REAL},
        .operand[0] = {"x", "incx", LB_INOUT, LB_OF_DATA, LB_INC_POSITIVE, LB_NO_SCALAR, 0},
        .check = check_rscal,
    },
    [LB_SWAP] = {
        .id = LB_SWAP,
        .name = "swap",
        .level = 1,
        .arguments = "n x y",
        .entry[false] = {[LB_S] = "lblas_sswap", [LB_D] = "lblas_dswap", [LB_C] = "lblas_cswap",
                         [LB_Z] = "lblas_zswap"},
        .scalars = 0,
        .operands = 2,
        .operand[0] = {"x", "incx", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[1] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 1U << 0},
        .check = check_swap,
    },
    [LB_AXPBY] = {
        .id = LB_AXPBY,
        .name = "axpby",
        .level = 1,
        .arguments = "n alpha x beta y",
        .entry[false] = {[LB_S] = "lblas_saxpby", [LB_D] = "lblas_daxpby", [LB_C] = "lblas_caxpby",
                         [LB_Z] = "lblas_zaxpby"},
        .entry[true] = {[LB_S] = "lblas_saxpby_dev", [LB_D] = "lblas_daxpby_dev",
                        [LB_C] = "lblas_caxpby_dev", [LB_Z] = "lblas_zaxpby_dev"},
        .scalars = 2,
        .operands = 2,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_ANY, 0, 0},
        .operand[1] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .fusion = {true, LB_SUM_NONE, 0, 0, false},
        .check = check_axpby,
    },
    [LB_HADAMARD] = {
        .id = LB_HADAMARD,
        .name = "hadamard",
        .level = 1,
        .arguments = "n alpha x y beta z",
        .entry[false] = {[LB_S] = "lblas_shadamard", [LB_D] = "lblas_dhadamard",
                         [LB_C] = "lblas_chadamard", [LB_Z] = "lblas_zhadamard"},
        .entry[true] = {[LB_S] = "lblas_shadamard_dev", [LB_D] = "lblas_dhadamard_dev",
                        [LB_C] = "lblas_chadamard_dev", [LB_Z] = "lblas_zhadamard_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_ANY, 0, 0},
        .operand[1] = {"y", "incy", LB_IN, LB_OF_DATA, LB_INC_ANY, 0, 0},
        .operand[2] = {"z", "incz", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 1U << 0 | 1U << 1},
        .fusion = {true, LB_SUM_NONE, 0, 0, false},
        .check = check_hadamard,
    },
    [LB_AXPY_DOTC] = {
        .id = LB_AXPY_DOTC,
        .name = "axpy_dotc",
        .level = 1,
        .arguments = "n alpha x y z result",
        .entry[false] = {[LB_S] = "lblas_saxpy_dot", [LB_D] = "lblas_daxpy_dot",
                         [LB_C] = "lblas_caxpy_dotc", [LB_Z] = "lblas_zaxpy_dotc"},
        .entry[true] = {[LB_S] = "lblas_saxpy_dot_dev", [LB_D] = "lblas_daxpy_dot_dev",
                        [LB_C] = "lblas_caxpy_dotc_dev", [LB_Z] = "lblas_zaxpy_dotc_dev"},
        .scalars = 1,
        .operands = 4,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_ANY, 0, 0},
        .operand[1] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[2] = {"z", "incz", LB_IN, LB_OF_DATA, LB_INC_ANY, LB_NO_SCALAR, 1U << 1},
        .operand[3] = {"result", "", LB_OUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .combine = LB_COMBINE_NONE,
        .fusion = {true, LB_SUM_DOTC, 2, 1, false},
        .products = 1,
        .check = check_axpy_dotc,
    },
    [LB_AXPY_NRM2] = {
        .id = LB_AXPY_NRM2,
        .name = "axpy_nrm2",
        .level = 1,
        .arguments = "n alpha x y result",
        .entry[false] = {[LB_S] = "lblas_saxpy_nrm2", [LB_D] = "lblas_daxpy_nrm2",
                         [LB_C] = "lblas_caxpy_nrm2", [LB_Z] = "lblas_zaxpy_nrm2"},
        .entry[true] = {[LB_S] = "lblas_saxpy_nrm2_dev", [LB_D] = "lblas_daxpy_nrm2_dev",
                        [LB_C] = "lblas_caxpy_nrm2_dev", [LB_Z] = "lblas_zaxpy_nrm2_dev"},
        .scalars = 1,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_ANY, 0, 0},
        .operand[1] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[2] = {"result", "", LB_OUT, LB_OF_REAL, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .combine = LB_COMBINE_NONE,
        .fusion = {true, LB_SUM_NRM2, 1, 1, false},
        .check = check_axpy_nrm2,
    },
    [LB_AXPY2_DOTC] = {
        .id = LB_AXPY2_DOTC,
        .name = "axpy2_dotc",
        .level = 1,
        .arguments = "n alpha p x q r z result",
        .entry[false] = {[LB_S] = "lblas_saxpy2_dot", [LB_D] = "lblas_daxpy2_dot",
                         [LB_C] = "lblas_caxpy2_dotc", [LB_Z] = "lblas_zaxpy2_dotc"},
        .entry[true] = {[LB_S] = "lblas_saxpy2_dot_dev", [LB_D] = "lblas_daxpy2_dot_dev",
                        [LB_C] = "lblas_caxpy2_dotc_dev", [LB_Z] = "lblas_zaxpy2_dotc_dev"},
        .scalars = 1,
        .operands = 6,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"p", "incp", LB_IN, LB_OF_DATA, LB_INC_ANY, 0, 0},
        .operand[1] = {"x", "incx", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[2] = {"q", "incq", LB_IN, LB_OF_DATA, LB_INC_ANY, 0, 0},
        .operand[3] = {"r", "incr", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 1U << 0},
        .operand[4] = {"z", "incz", LB_IN, LB_OF_DATA, LB_INC_ANY, LB_NO_SCALAR, 1U << 3},
        .operand[5] = {"result", "", LB_OUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .combine = LB_COMBINE_NONE,
        .fusion = {true, LB_SUM_DOTC, 4, 3, false},
        .products = 1,
        .check = check_axpy2_dotc,
    },
    [LB_NORMALIZE] = {
        .id = LB_NORMALIZE,
        .name = "normalize",
        .level = 1,
        .arguments = "n x result",
        .entry[false] = {[LB_S] = "lblas_snormalize", [LB_D] = "lblas_dnormalize",
                         [LB_C] = "lblas_cnormalize", [LB_Z] = "lblas_znormalize"},
        .entry[true] = {[LB_S] = "lblas_snormalize_dev", [LB_D] = "lblas_dnormalize_dev",
                        [LB_C] = "lblas_cnormalize_dev", [LB_Z] = "lblas_znormalize_dev"},
        .scalars = 0,
        .operands = 2,
        .operand[0] = {"x", "incx", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[1] = {"result", "", LB_OUT, LB_OF_REAL, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .combine = LB_COMBINE_NONE,
        .fusion = {true, LB_SUM_NRM2, 0, 0, true},
        .check = check_normalize,
    },
    [LB_GEMV] = {
        .id = LB_GEMV,
        .name = "gemv",
        .level = 2,
        .arguments = "trans m n alpha a x beta y",
        .entry[false] = {[LB_S] = "lblas_sgemv", [LB_D] = "lblas_dgemv", [LB_C] = "lblas_cgemv",
                         [LB_Z] = "lblas_zgemv"},
        .entry[true] = {[LB_S] = "lblas_sgemv_dev", [LB_D] = "lblas_dgemv_dev",
                        [LB_C] = "lblas_cgemv_dev", [LB_Z] = "lblas_zgemv_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 1,
        .idle_when_empty = true,
        .check = check_gemv,
    },
    [LB_GBMV] = {
        .id = LB_GBMV,
        .name = "gbmv",
        .level = 2,
        .arguments = "trans m n kl ku alpha a x beta y",
        .entry[false] = {[LB_S] = "lblas_sgbmv", [LB_D] = "lblas_dgbmv", [LB_C] = "lblas_cgbmv",
                         [LB_Z] = "lblas_zgbmv"},
        .entry[true] = {[LB_S] = "lblas_sgbmv_dev", [LB_D] = "lblas_dgbmv_dev",
                        [LB_C] = "lblas_cgbmv_dev", [LB_Z] = "lblas_zgbmv_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 1,
        .idle_when_empty = true,
        .check = check_gbmv,
    },
    [LB_GER] = {
        .id = LB_GER,
        .name = "ger",
        .level = 2,
        .arguments = "m n alpha x y a",
        .entry[false] = {[LB_S] = "lblas_sger", [LB_D] = "lblas_dger"},
        .entry[true] = {[LB_S] = "lblas_sger_dev", [LB_D] = "lblas_dger_dev"},
        .scalars = 1,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"y", "incy", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"a", "lda", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 1,
        .check = check_ger,
    },
    [LB_GERU] = {
        .id = LB_GERU,
        .name = "geru",
        .level = 2,
        .arguments = "m n alpha x y a",
        .entry[false] = {[LB_C] = "lblas_cgeru", [LB_Z] = "lblas_zgeru"},
        .entry[true] = {[LB_C] = "lblas_cgeru_dev", [LB_Z] = "lblas_zgeru_dev"},
        .scalars = 1,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"y", "incy", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"a", "lda", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 1,
        .check = check_geru,
    },
    [LB_GERC] = {
        .id = LB_GERC,
        .name = "gerc",
        .level = 2,
        .arguments = "m n alpha x y a",
        .entry[false] = {[LB_C] = "lblas_cgerc", [LB_Z] = "lblas_zgerc"},
        .entry[true] = {[LB_C] = "lblas_cgerc_dev", [LB_Z] = "lblas_zgerc_dev"},
        .scalars = 1,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"y", "incy", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"a", "lda", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 1,
        .check = check_gerc,
    },
    [LB_SYMV] = {
        .id = LB_SYMV,
        .name = "symv",
        .level = 2,
        .arguments = "uplo n alpha a x beta y",
        .entry[false] = {[LB_S] = "lblas_ssymv", [LB_D] = "lblas_dsymv", [LB_C] = "lblas_csymv",
                         [LB_Z] = "lblas_zsymv"},
        .entry[true] = {[LB_S] = "lblas_ssymv_dev", [LB_D] = "lblas_dsymv_dev",
                        [LB_C] = "lblas_csymv_dev", [LB_Z] = "lblas_zsymv_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 1,
        .check = check_symv,
    },
    [LB_HEMV] = {
        .id = LB_HEMV,
        .name = "hemv",
        .level = 2,
        .arguments = "uplo n alpha a x beta y",
        .entry[false] = {[LB_C] = "lblas_chemv", [LB_Z] = "lblas_zhemv"},
        .entry[true] = {[LB_C] = "lblas_chemv_dev", [LB_Z] = "lblas_zhemv_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 1,
        .check = check_hemv,
    },
    [LB_SBMV] = {
        .id = LB_SBMV,
        .name = "sbmv",
        .level = 2,
        .arguments = "uplo n k alpha a x beta y",
        .entry[false] = {[LB_S] = "lblas_ssbmv", [LB_D] = "lblas_dsbmv"},
        .entry[true] = {[LB_S] = "lblas_ssbmv_dev", [LB_D] = "lblas_dsbmv_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 1,
        .check = check_sbmv,
    },
    [LB_HBMV] = {
        .id = LB_HBMV,
        .name = "hbmv",
        .level = 2,
        .arguments = "uplo n k alpha a x beta y",
        .entry[false] = {[LB_C] = "lblas_chbmv", [LB_Z] = "lblas_zhbmv"},
        .entry[true] = {[LB_C] = "lblas_chbmv_dev", [LB_Z] = "lblas_zhbmv_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 1,
        .check = check_hbmv,
    },
    [LB_SPMV] = {
        .id = LB_SPMV,
        .name = "spmv",
        .level = 2,
        .arguments = "uplo n alpha a x beta y",
        .entry[false] = {[LB_S] = "lblas_sspmv", [LB_D] = "lblas_dspmv"},
        .entry[true] = {[LB_S] = "lblas_sspmv_dev", [LB_D] = "lblas_dspmv_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"a", "", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 1,
        .check = check_spmv,
    },
    [LB_HPMV] = {
        .id = LB_HPMV,
        .name = "hpmv",
        .level = 2,
        .arguments = "uplo n alpha a x beta y",
        .entry[false] = {[LB_C] = "lblas_chpmv", [LB_Z] = "lblas_zhpmv"},
        .entry[true] = {[LB_C] = "lblas_chpmv_dev", [LB_Z] = "lblas_zhpmv_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"a", "", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"y", "incy", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 1,
        .check = check_hpmv,
    },
    [LB_SYR] = {
        .id = LB_SYR,
        .name = "syr",
        .level = 2,
        .arguments = "uplo n alpha x a",
        .entry[false] = {[LB_S] = "lblas_ssyr", [LB_D] = "lblas_dsyr", [LB_C] = "lblas_csyr",
                         [LB_Z] = "lblas_zsyr"},
        .entry[true] = {[LB_S] = "lblas_ssyr_dev", [LB_D] = "lblas_dsyr_dev",
                        [LB_C] = "lblas_csyr_dev", [LB_Z] = "lblas_zsyr_dev"},
        .scalars = 1,
        .operands = 2,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"a", "lda", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 1,
        .check = check_syr,
    },
    [LB_HER] = {
        .id = LB_HER,
        .name = "her",
        .level = 2,
        .arguments = "uplo n alpha x a",
        .entry[false] = {[LB_C] = "lblas_cher", [LB_Z] = "lblas_zher"},
        .entry[true] = {[LB_C] = "lblas_cher_dev", [LB_Z] = "lblas_zher_dev"},
        .scalars = 1,
        .operands = 2,
        .scalar[0] = {"alpha", LB_OF_REAL},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"a", "lda", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 1,
        .check = check_her,
    },
    [LB_SPR] = {
        .id = LB_SPR,
        .name = "spr",
        .level = 2,
        .arguments = "uplo n alpha x a",
        .entry[false] = {[LB_S] = "lblas_sspr", [LB_D] = "lblas_dspr"},
        .entry[true] = {[LB_S] = "lblas_sspr_dev", [LB_D] = "lblas_dspr_dev"},
        .scalars = 1,
        .operands = 2,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"a", "", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 1,
        .check = check_spr,
    },
    [LB_HPR] = {
        .id = LB_HPR,
        .name = "hpr",
        .level = 2,
        .arguments = "uplo n alpha x a",
        .entry[false] = {[LB_C] = "lblas_chpr", [LB_Z] = "lblas_zhpr"},
        .entry[true] = {[LB_C] = "lblas_chpr_dev", [LB_Z] = "lblas_zhpr_dev"},
        .scalars = 1,
        .operands = 2,
        .scalar[0] = {"alpha", LB_OF_REAL},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"a", "", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 1,
        .check = check_hpr,
    },
    [LB_SYR2] = {
        .id = LB_SYR2,
        .name = "syr2",
        .level = 2,
        .arguments = "uplo n alpha x y a",
        .entry[false] = {[LB_S] = "lblas_ssyr2", [LB_D] = "lblas_dsyr2", [LB_C] = "lblas_csyr2",
                         [LB_Z] = "lblas_zsyr2"},
        .entry[true] = {[LB_S] = "lblas_ssyr2_dev", [LB_D] = "lblas_dsyr2_dev",
                        [LB_C] = "lblas_csyr2_dev", [LB_Z] = "lblas_zsyr2_dev"},
        .scalars = 1,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"y", "incy", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"a", "lda", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 2,
        .check = check_syr2,
    },
    [LB_HER2] = {
        .id = LB_HER2,
        .name = "her2",
        .level = 2,
        .arguments = "uplo n alpha x y a",
        .entry[false] = {[LB_C] = "lblas_cher2", [LB_Z] = "lblas_zher2"},
        .entry[true] = {[LB_C] = "lblas_cher2_dev", [LB_Z] = "lblas_zher2_dev"},
        .scalars = 1,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"y", "incy", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"a", "lda", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 2,
        .check = check_her2,
    },
    [LB_SPR2] = {
        .id = LB_SPR2,
        .name = "spr2",
        .level = 2,
        .arguments = "uplo n alpha x y a",
        .entry[false] = {[LB_S] = "lblas_sspr2", [LB_D] = "lblas_dspr2"},
        .entry[true] = {[LB_S] = "lblas_sspr2_dev", [LB_D] = "lblas_dspr2_dev"},
        .scalars = 1,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"y", "incy", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"a", "", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 2,
        .check = check_spr2,
    },
    [LB_HPR2] = {
        .id = LB_HPR2,
        .name = "hpr2",
        .level = 2,
        .arguments = "uplo n alpha x y a",
        .entry[false] = {[LB_C] = "lblas_chpr2", [LB_Z] = "lblas_zhpr2"},
        .entry[true] = {[LB_C] = "lblas_chpr2_dev", [LB_Z] = "lblas_zhpr2_dev"},
        .scalars = 1,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"y", "incy", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"a", "", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 2,
        .check = check_hpr2,
    },
    [LB_TRMV] = {
        .id = LB_TRMV,
        .name = "trmv",
        .level = 2,
        .arguments = "uplo trans diag n a x",
        .entry[false] = {[LB_S] = "lblas_strmv", [LB_D] = "lblas_dtrmv", [LB_C] = "lblas_ctrmv",
                         [LB_Z] = "lblas_ztrmv"},
        .scalars = 0,
        .operands = 2,
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[1] = {"x", "incx", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 1,
        .check = check_trmv,
    },
    [LB_TBMV] = {
        .id = LB_TBMV,
        .name = "tbmv",
        .level = 2,
        .arguments = "uplo trans diag n k a x",
        .entry[false] = {[LB_S] = "lblas_stbmv", [LB_D] = "lblas_dtbmv", [LB_C] = "lblas_ctbmv",
                         [LB_Z] = "lblas_ztbmv"},
        .scalars = 0,
        .operands = 2,
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[1] = {"x", "incx", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 1,
        .check = check_tbmv,
    },
    [LB_TPMV] = {
        .id = LB_TPMV,
        .name = "tpmv",
        .level = 2,
        .arguments = "uplo trans diag n a x",
        .entry[false] = {[LB_S] = "lblas_stpmv", [LB_D] = "lblas_dtpmv", [LB_C] = "lblas_ctpmv",
                         [LB_Z] = "lblas_ztpmv"},
        .scalars = 0,
        .operands = 2,
        .operand[0] = {"a", "", LB_IN, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[1] = {"x", "incx", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 1,
        .check = check_tpmv,
    },
    [LB_TRSV] = {
        .id = LB_TRSV,
        .name = "trsv",
        .level = 2,
        .arguments = "uplo trans diag n a x",
        .entry[false] = {[LB_S] = "lblas_strsv", [LB_D] = "lblas_dtrsv", [LB_C] = "lblas_ctrsv",
                         [LB_Z] = "lblas_ztrsv"},
        .scalars = 0,
        .operands = 2,
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[1] = {"x", "incx", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 1,
        .check = check_trsv,
    },
    [LB_TBSV] = {
        .id = LB_TBSV,
        .name = "tbsv",
        .level = 2,
        .arguments = "uplo trans diag n k a x",
        .entry[false] = {[LB_S] = "lblas_stbsv", [LB_D] = "lblas_dtbsv", [LB_C] = "lblas_ctbsv",
                         [LB_Z] = "lblas_ztbsv"},
        .scalars = 0,
        .operands = 2,
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[1] = {"x", "incx", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 1,
        .check = check_tbsv,
    },
    [LB_TPSV] = {
        .id = LB_TPSV,
        .name = "tpsv",
        .level = 2,
        .arguments = "uplo trans diag n a x",
        .entry[false] = {[LB_S] = "lblas_stpsv", [LB_D] = "lblas_dtpsv", [LB_C] = "lblas_ctpsv",
                         [LB_Z] = "lblas_ztpsv"},
        .scalars = 0,
        .operands = 2,
        .operand[0] = {"a", "", LB_IN, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[1] = {"x", "incx", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .products = 1,
        .check = check_tpsv,
    },
    [LB_GEMM] = {
        .id = LB_GEMM,
        .name = "gemm",
        .level = 3,
        .arguments = "transa transb m n k alpha a b beta c",
        .entry[false] = {[LB_S] = "lblas_sgemm", [LB_D] = "lblas_dgemm", [LB_C] = "lblas_cgemm",
                         [LB_Z] = "lblas_zgemm"},
        .entry[true] = {[LB_S] = "lblas_sgemm_dev", [LB_D] = "lblas_dgemm_dev",
                        [LB_C] = "lblas_cgemm_dev", [LB_Z] = "lblas_zgemm_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"b", "ldb", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"c", "ldc", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 1,
        .check = check_gemm,
    },
    [LB_SYMM] = {
        .id = LB_SYMM,
        .name = "symm",
        .level = 3,
        .arguments = "side uplo m n alpha a b beta c",
        .entry[false] = {[LB_S] = "lblas_ssymm", [LB_D] = "lblas_dsymm", [LB_C] = "lblas_csymm",
                         [LB_Z] = "lblas_zsymm"},
        .entry[true] = {[LB_S] = "lblas_ssymm_dev", [LB_D] = "lblas_dsymm_dev",
                        [LB_C] = "lblas_csymm_dev", [LB_Z] = "lblas_zsymm_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"b", "ldb", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"c", "ldc", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 1,
        .check = check_symm,
    },
    [LB_HEMM] = {
        .id = LB_HEMM,
        .name = "hemm",
        .level = 3,
        .arguments = "side uplo m n alpha a b beta c",
        .entry[false] = {[LB_C] = "lblas_chemm", [LB_Z] = "lblas_zhemm"},
        .entry[true] = {[LB_C] = "lblas_chemm_dev", [LB_Z] = "lblas_zhemm_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"b", "ldb", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"c", "ldc", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 1,
        .check = check_hemm,
    },
    [LB_SYRK] = {
        .id = LB_SYRK,
        .name = "syrk",
        .level = 3,
        .arguments = "uplo trans n k alpha a beta c",
        .entry[false] = {[LB_S] = "lblas_ssyrk", [LB_D] = "lblas_dsyrk", [LB_C] = "lblas_csyrk",
                         [LB_Z] = "lblas_zsyrk"},
        .entry[true] = {[LB_S] = "lblas_ssyrk_dev", [LB_D] = "lblas_dsyrk_dev",
                        [LB_C] = "lblas_csyrk_dev", [LB_Z] = "lblas_zsyrk_dev"},
        .scalars = 2,
        .operands = 2,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"c", "ldc", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 1,
        .check = check_syrk,
    },
    [LB_HERK] = {
        .id = LB_HERK,
        .name = "herk",
        .level = 3,
        .arguments = "uplo trans n k alpha a beta c",
        .entry[false] = {[LB_C] = "lblas_cherk", [LB_Z] = "lblas_zherk"},
        .entry[true] = {[LB_C] = "lblas_cherk_dev", [LB_Z] = "lblas_zherk_dev"},
        .scalars = 2,
        .operands = 2,
        .scalar[0] = {"alpha", LB_OF_REAL},
        .scalar[1] = {"beta", LB_OF_REAL},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"c", "ldc", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 1,
        .check = check_herk,
    },
    [LB_SYR2K] = {
        .id = LB_SYR2K,
        .name = "syr2k",
        .level = 3,
        .arguments = "uplo trans n k alpha a b beta c",
        .entry[false] = {[LB_S] = "lblas_ssyr2k", [LB_D] = "lblas_dsyr2k", [LB_C] = "lblas_csyr2k",
                         [LB_Z] = "lblas_zsyr2k"},
        .entry[true] = {[LB_S] = "lblas_ssyr2k_dev", [LB_D] = "lblas_dsyr2k_dev",
                        [LB_C] = "lblas_csyr2k_dev", [LB_Z] = "lblas_zsyr2k_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"b", "ldb", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"c", "ldc", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 2,
        .check = check_syr2k,
    },
    [LB_HER2K] = {
        .id = LB_HER2K,
        .name = "her2k",
        .level = 3,
        .arguments = "uplo trans n k alpha a b beta c",
        .entry[false] = {[LB_C] = "lblas_cher2k", [LB_Z] = "lblas_zher2k"},
        .entry[true] = {[LB_C] = "lblas_cher2k_dev", [LB_Z] = "lblas_zher2k_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_REAL},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"b", "ldb", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"c", "ldc", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 2,
        .check = check_her2k,
    },
    [LB_SYRKX] = {
        .id = LB_SYRKX,
        .name = "syrkx",
        .level = 3,
        .arguments = "uplo trans n k alpha a b beta c",
        .entry[false] = {[LB_S] = "lblas_ssyrkx", [LB_D] = "lblas_dsyrkx", [LB_C] = "lblas_csyrkx",
                         [LB_Z] = "lblas_zsyrkx"},
        .entry[true] = {[LB_S] = "lblas_ssyrkx_dev", [LB_D] = "lblas_dsyrkx_dev",
                        [LB_C] = "lblas_csyrkx_dev", [LB_Z] = "lblas_zsyrkx_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"b", "ldb", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"c", "ldc", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 1,
        .check = check_syrkx,
    },
    [LB_HERKX] = {
        .id = LB_HERKX,
        .name = "herkx",
        .level = 3,
        .arguments = "uplo trans n k alpha a b beta c",
        .entry[false] = {[LB_C] = "lblas_cherkx", [LB_Z] = "lblas_zherkx"},
        .entry[true] = {[LB_C] = "lblas_cherkx_dev", [LB_Z] = "lblas_zherkx_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_REAL},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"b", "ldb", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"c", "ldc", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .products = 1,
        .check = check_herkx,
    },
    [LB_TRMM] = {
        .id = LB_TRMM,
        .name = "trmm",
        .level = 3,
        .arguments = "side uplo trans diag m n alpha a b c",
        .entry[false] = {[LB_S] = "lblas_strmm", [LB_D] = "lblas_dtrmm", [LB_C] = "lblas_ctrmm",
                         [LB_Z] = "lblas_ztrmm"},
        .entry[true] = {[LB_S] = "lblas_strmm_dev", [LB_D] = "lblas_dtrmm_dev",
                        [LB_C] = "lblas_ctrmm_dev", [LB_Z] = "lblas_ztrmm_dev"},
        .scalars = 1,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"b", "ldb", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[2] = {"c", "ldc", LB_OUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 1U << 1},
        .products = 1,
        .check = check_trmm,
    },
    [LB_TRSM] = {
        .id = LB_TRSM,
        .name = "trsm",
        .level = 3,
        .arguments = "side uplo trans diag m n alpha a b",
        .entry[false] = {[LB_S] = "lblas_strsm", [LB_D] = "lblas_dtrsm", [LB_C] = "lblas_ctrsm",
                         [LB_Z] = "lblas_ztrsm"},
        .entry[true] = {[LB_S] = "lblas_strsm_dev", [LB_D] = "lblas_dtrsm_dev",
                        [LB_C] = "lblas_ctrsm_dev", [LB_Z] = "lblas_ztrsm_dev"},
        .scalars = 1,
        .operands = 2,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"b", "ldb", LB_INOUT, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .products = 1,
        .check = check_trsm,
    },
    [LB_GEAM] = {
        .id = LB_GEAM,
        .name = "geam",
        .level = 3,
        .arguments = "transa transb m n alpha a beta b c",
        .entry[false] = {[LB_S] = "lblas_sgeam", [LB_D] = "lblas_dgeam", [LB_C] = "lblas_cgeam",
                         [LB_Z] = "lblas_zgeam"},
        .entry[true] = {[LB_S] = "lblas_sgeam_dev", [LB_D] = "lblas_dgeam_dev",
                        [LB_C] = "lblas_cgeam_dev", [LB_Z] = "lblas_zgeam_dev"},
        .scalars = 2,
        .operands = 3,
        .scalar[0] = {"alpha", LB_OF_DATA},
        .scalar[1] = {"beta", LB_OF_DATA},
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 0, 0},
        .operand[1] = {"b", "ldb", LB_IN, LB_OF_DATA, LB_INC_NONZERO, 1, 0},
        .operand[2] = {"c", "ldc", LB_OUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR,
                       1U << 0 | 1U << 1},
        .check = check_geam,
    },
    [LB_DGMM] = {
        .id = LB_DGMM,
        .name = "dgmm",
        .level = 3,
        .arguments = "side m n a x c",
        .entry[false] = {[LB_S] = "lblas_sdgmm", [LB_D] = "lblas_ddgmm", [LB_C] = "lblas_cdgmm",
                         [LB_Z] = "lblas_zdgmm"},
        .scalars = 0,
        .operands = 3,
        .operand[0] = {"a", "lda", LB_IN, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 0},
        .operand[1] = {"x", "incx", LB_IN, LB_OF_DATA, LB_INC_ANY, LB_NO_SCALAR, 0},
        .operand[2] = {"c", "ldc", LB_OUT, LB_OF_DATA, LB_INC_NONZERO, LB_NO_SCALAR, 1U << 0},
        .check = check_dgmm,
    },
};

#endif
