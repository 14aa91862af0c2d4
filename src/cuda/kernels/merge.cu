// Adds partial products to their place in a fixed order. With one part, it copies or expands.
#include "level3.h"
#include "view.cuh"

namespace lb
{

// Element (i, j), summed over every step-th part from `first` on.
template <class T>
__device__ T sum_of_parts(const lb_merge_params &p, int64_t i, int64_t j, int first, int step)
{
    if (p.parts == 1)
        return element<T>(p.source, i, j);
    const T *parts = address<T>(p.source, i, j);
    T sum{};
#pragma unroll 4
    for (int part = first; part < p.parts; part += step)
        sum = sum + parts[part * p.part_step];
    return sum;
}

// If a patch has fewer elements than the block has threads, several threads share out the parts.
template <class T> __device__ void merge(const lb_merge_params &p)
{
    unsigned patch = p.patch_rows * p.patch_cols, ways = LB_MERGE_THREADS / patch;
    unsigned place = threadIdx.x % patch, way = threadIdx.x / patch;
    int64_t i = int64_t(blockIdx.x % p.patches_down) * p.patch_rows + place % p.patch_rows;
    int64_t j = int64_t(blockIdx.x / p.patches_down) * p.patch_cols + place / p.patch_rows;
    bool stored = i < p.c.rows && j < p.c.cols && lb_is_inside(&p.c, i, j);
    bool hermitian = p.c.structure == LB_HERMITIAN;
    T alpha = value_of<T>(p.alpha), beta = value_of<T>(p.beta), term{}, old{};
    if (stored) {
        if (way == 0 && !is_zero(beta))
            old = *address<T>(p.c, i, j);
        term = alpha * sum_of_parts<T>(p, i, p.first_col + j, way, ways);
        if (p.twice)
            term = term + conj_if(hermitian, alpha * sum_of_parts<T>(p, j, i, way, ways));
    }
    if (ways > 1) {
        __shared__ T terms[LB_MERGE_THREADS];
        terms[threadIdx.x] = term;
        __syncthreads();
        for (unsigned other = 1; way == 0 && other < ways; other++)
            term = term + terms[other * patch + place];
    }
    if (stored && way == 0)
        *address<T>(p.c, i, j) = updated(term, beta, old, hermitian && i == j);
}

} // namespace lb

LB_KERNEL(merge, lb_merge_params, (LB_MERGE_THREADS), lb::merge<T>)
