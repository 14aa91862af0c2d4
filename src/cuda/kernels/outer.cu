// Updates of rank 1 and 2, in full and packed storage.
#include "outer.h"
#include "patches.cuh"

namespace lb
{

template <class T, int rank>
__device__ void update_strip(const lb_outer_params &p, T alpha, int64_t top, lb_interval given)
{
    constexpr int rows = patch<T>::rows, cols = patch<T>::cols;
    patch<T> a(p.a, top);
    lb_interval walk = a.walk(given);
    if (is_empty(walk))
        return;
    T x_row[rows], y_row[rows];
    a.load_by_row(p.x, x_row);
    if constexpr (rank == 2)
        a.load_by_row(p.y, y_row);

    a.each_step(walk, [&] {
        T y_cols = a.load_by_col(p.y), x_cols = rank == 2 ? a.load_by_col(p.x) : T{};
        a.load();
        y_cols = alpha * conj_if(p.conjugate, y_cols);
        x_cols = conj_if(p.conjugate, alpha * x_cols);
        // The column in which the thread's first row meets a diagonal that must stay real.
        int real_col =
            p.real_diagonal ? int(lb_min(lb_max(a.row(0) - a.left, -a.height), cols)) : cols;
#pragma unroll
        for (int c = 0; c < cols; c++) {
            T y_col = shuffle(y_cols, c), x_col = rank == 2 ? shuffle(x_cols, c) : T{};
#pragma unroll
            for (int r = 0; r < rows; r++) {
                T sum = madd(x_row[r], y_col, a.at[r][c]);
                if constexpr (rank == 2)
                    sum = madd(y_row[r], x_col, sum);
                a.at[r][c] = real_col + r * warp_size == c ? make<T>(real(sum)) : sum;
            }
        }
        a.store();
    });
}

template <class T, int rank> __device__ void outer(const lb_outer_params &p)
{
    tile own(p.a);
    T alpha = value_of<T>(p.alpha);
    if (!own.exists || is_zero(alpha))
        return;
    for (int64_t top = patch<T>::first_top(own); top < own.rows.end; top += patch<T>::top_step())
        update_strip<T, rank>(p, alpha, top, own.cols);
}

} // namespace lb

LB_KERNEL(outer1, lb_outer_params, (LB_TILE_THREADS, 2), lb::outer<T, 1>)
LB_KERNEL(outer2, lb_outer_params, (LB_TILE_THREADS, 2), lb::outer<T, 2>)
