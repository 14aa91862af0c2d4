/* Generated from codegen/blas.yaml by `make regen`. Do not edit. */

/* What each fused routine does to one element of each vector. Whoever includes this defines
 *     FUSED(name, id, vectors, bits of those written, sum, left, right, divides, statements)
 *     FOLLOW(input, output), to give an input that is also that output its new value. */

/* y = alpha * x + beta * y */
FUSED(axpby, LB_AXPBY, 2, 1U << 1, LB_SUM_NONE, 0, 0, false,
      at[1] = scalar[0] * at[0] + scalar[1] * at[1];)

/* z = alpha * x * y + beta * z */
FUSED(hadamard, LB_HADAMARD, 3, 1U << 2, LB_SUM_NONE, 0, 0, false,
      at[2] = scalar[0] * at[0] * at[1] + scalar[1] * at[2];)

/* y = alpha * x + y; result = z.H @ y */
FUSED(axpy_dotc, LB_AXPY_DOTC, 3, 1U << 1, LB_SUM_DOTC, 2, 1, false,
      at[1] = scalar[0] * at[0] + at[1];
      FOLLOW(2, 1);)

/* y = alpha * x + y; result = nrm2(y) */
FUSED(axpy_nrm2, LB_AXPY_NRM2, 2, 1U << 1, LB_SUM_NRM2, 1, 1, false,
      at[1] = scalar[0] * at[0] + at[1];)

/* x = x + alpha * p; r = r - alpha * q; result = z.H @ r */
FUSED(axpy2_dotc, LB_AXPY2_DOTC, 5, 1U << 1 | 1U << 3, LB_SUM_DOTC, 4, 3, false,
      at[1] = at[1] + scalar[0] * at[0];
      at[3] = at[3] - scalar[0] * at[2];
      FOLLOW(4, 3);)

/* result = nrm2(x); x = x / result */
FUSED(normalize, LB_NORMALIZE, 1, 0, LB_SUM_NRM2, 0, 0, true,
      (void)at;)
