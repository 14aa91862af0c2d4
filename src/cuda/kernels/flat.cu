// ger for a matrix whose columns are too short to fill a warp's patch. A thread keeps to one row,
// and the threads of a block cover whole columns.
#include "flat.h"
#include "kernel.cuh"

namespace lb
{

template <class T> __device__ void flat_outer(const lb_flat_outer_params &p)
{
    constexpr int depth = LB_FLAT_DEPTH(sizeof(T));
    const unsigned rows = unsigned(p.a.rows);
    const int row = threadIdx.x % rows, col = threadIdx.x / rows;
    const int cols_at_once = LB_FLAT_THREADS / rows, per_block = p.depth * cols_at_once;
    const T alpha = value_of<T>(p.alpha), x = *element<T>(p.x, row);
    if (is_zero(alpha) || col >= cols_at_once)
        return;
    const int64_t first = int64_t(blockIdx.x) * per_block + col, step = cols_at_once * p.a.ld;
    const int left = int(lb_min(p.a.cols - first, per_block));
    T *stored = static_cast<T *>(p.a.data) + first * p.a.ld + row;
    T a[depth], y[depth];
#pragma unroll
    for (int d = 0; d < depth; d++) {
        a[d] = d * cols_at_once < left ? stored[d * step] : T{};
        y[d] = d * cols_at_once < left ? *element<T>(p.y, first + d * cols_at_once) : T{};
    }
#pragma unroll
    for (int d = 0; d < depth; d++)
        if (d * cols_at_once < left)
            stored[d * step] = madd(x, alpha * conj_if(p.conjugate, y[d]), a[d]);
}

} // namespace lb

LB_KERNEL(flat_outer, lb_flat_outer_params, (LB_FLAT_THREADS, 2), lb::flat_outer<T>)
