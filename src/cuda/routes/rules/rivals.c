/* What the rivals of the tile kernels cost: cuBLAS's own routines, and our routes through its gemm.
 *
 * The numbers are fitted to an H100 with cuBLAS 13.1, over random shapes of each routine. cuBLAS's
 * times jump from one shape to the next, so its rows lean to the shortest: a call that it keeps
 * needlessly is a smaller harm than one that we take and lose. */
#include <math.h>

#include "cuda/routes/level3.h"

typedef struct {
    int shortest; /* sum that it is a rival for; below it, cuBLAS has only its slow kernels */
    int fewest;   /* vectors, likewise: fewer leave its tiles mostly empty */
    double start; /* in microseconds */
    double index; /* for each one of a sum, in nanoseconds */
    double term;  /* for each real multiply-add, in femtoseconds */
    double byte;  /* for each byte written, in picoseconds */
} pace;

enum { UNALIGNED_D = LB_PRECISIONS, KINDS_OF_DATA };

/* A rival that has no row is never the fastest. */
// clang-format off
static const pace paces[LB_RIVALS][KINDS_OF_DATA] = {
    [LB_CUBLAS_SYMM] = {
        [LB_D] =        {300, 33, 2.4, 7.6, 44, 1.6},
        [UNALIGNED_D] = {200, 65, 4.5, 24, 32, 2.5},
        [LB_Z] =        {310, 17, 5.8, 12, 33, 1.6}},
    [LB_CUBLAS_TRMM] = {
        [LB_D] =        {460, 65, 2, 7.8, 31, 1.2},
        [UNALIGNED_D] = {510, 65, 4.9, 14, 46, 1.2},
        [LB_Z] =        {230, 33, 9, 11, 31, 0.5}},
    [LB_CUBLAS_RANK_K] = {
        [LB_D] =        {100, 0, 7.1, 5.6, 33, 1.5},
        [UNALIGNED_D] = {140, 0, 8.9, 6.8, 55, 0.96},
        [LB_C] =        {140, 0, 14, 34, 40, 0.64},
        [LB_Z] =        {200, 0, 8.5, 17, 35, 0}},
    [LB_CUBLAS_RANK_2K] = {
        [LB_S] =        {0, 0, 5.5, 46, 50, 0.56},
        [LB_D] =        {0, 0, 6.9, 6.5, 44, 1.2},
        [UNALIGNED_D] = {0, 0, 5.9, 12, 56, 1.5},
        [LB_C] =        {0, 0, 2.8, 53, 50, 0.71},
        [LB_Z] =        {0, 0, 2.7, 41, 35, 2.2}},
    [LB_EXPANDED] = {
        [LB_D] =        {0, 0, 9.2, 0, 43, 0.88},
        [UNALIGNED_D] = {0, 0, 18, 0, 44, 2.4},
        [LB_C] =        {0, 0, 13, 0, 38, 3.3},
        [LB_Z] =        {0, 0, 11, 0, 37, 0.88}},
    [LB_SQUARED] = {
        [LB_D] =        {0, 0, 7.3, 0, 47, 1.3},
        [UNALIGNED_D] = {0, 0, 7.7, 0, 58, 1.8},
        [LB_C] =        {0, 0, 15, 0, 53, 0.2},
        [LB_Z] =        {0, 0, 18, 0, 40, 1.2}}};
// clang-format on

/* In microseconds: the host's time for a call to cuBLAS and for a launch of ours beside it, and the
 * GPU's for a launch that does next to nothing. */
static const double cublas_call = 12.5, launch = 4.5, least_kernel = 2;

double lb_rival_time(lb_rival rival, const lb_product *product)
{
    bool is_unaligned = product->type == LB_D && !lb_has_aligned_factors(product);
    const pace *p = &paces[rival][is_unaligned ? UNALIGNED_D : product->type];
    if (p->term == 0 || product->p.cols < p->shortest || product->q.rows < p->fewest)
        return INFINITY;
    const lb_view *written = rival == LB_EXPANDED ? &product->p : &product->c;
    double bytes = (double)lb_bytes_of(product->type, written);
    if (product->c.structure != LB_GENERAL)
        bytes /= 2;
    double work = 1e-3 * p->index * (double)product->p.cols +
                  1e-9 * p->term * lb_count_terms(product) + 1e-6 * p->byte * bytes;
    double time = p->start + fmax(work, lb_memory_time(product));
    if (rival == LB_EXPANDED || rival == LB_SQUARED)
        return fmax(cublas_call + launch, time);
    return lb_vendor_clears_diagonal(product->type, product->c.structure)
               ? fmax(cublas_call + launch, time + least_kernel)
               : fmax(cublas_call, time);
}
