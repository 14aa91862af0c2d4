// A small matrix applied to many short vectors. The matrix lies in shared memory, and each thread
// keeps one vector in its registers, so the result may take the vector's place.
#include "level3.h"
#include "view.cuh"

namespace lb
{

constexpr int group = 8; // elements of a vector that move together

// The rows of a view, one for each thread, from their ends if `backward`. A warp moves a group of
// each of its rows at a time. If the rows are contiguous, eight lanes take one group, and the warp
// transposes what it has through shared memory.
template <class T> class vectors
{
    T *first;
    int64_t step, group_step;
    int length, count; // that are left, from this lane's first element and row
    bool transposed;

    __device__ bool holds(int from, int e) const
    {
        return transposed ? from < length && 4 * e < count : from + e < length && count > 0;
    }

    __device__ static void transpose(T (&x)[group], bool to_rows)
    {
        __shared__ T staged[LB_THIN_THREADS][group + 1];
        int lane = threadIdx.x % warp_size;
        T *by_rows = staged[threadIdx.x];
        T *by_groups = staged[threadIdx.x - lane + lane / group] + lane % group;
        __syncwarp();
#pragma unroll
        for (int e = 0; e < group; e++)
            (to_rows ? by_groups[4 * e * (group + 1)] : by_rows[e]) = x[e];
        __syncwarp();
#pragma unroll
        for (int e = 0; e < group; e++)
            x[e] = to_rows ? by_rows[e] : by_groups[4 * e * (group + 1)];
    }

  public:
    // Very short rows gain nothing by the detour.
    __device__ explicit vectors(const lb_view &a, bool backward = false)
        : transposed(a.transposed && a.cols * sizeof(T) > 16)
    {
        int lane = threadIdx.x % warp_size, j = transposed ? lane % group : 0;
        int64_t i = int64_t(blockIdx.x) * LB_THIN_THREADS + threadIdx.x - lane +
                    (transposed ? lane / group : lane);
        int64_t along = lb_offset(&a, 0, backward ? -1 : 1);
        first = address<T>(a, i, backward ? a.cols - 1 - j : j);
        step = transposed ? 4 * a.ld : along;
        group_step = group * along;
        length = a.cols - j;
        count = lb_min(a.rows - i, warp_size);
    }

    // Starts to read a group, with zeros past the ends. It is the thread's own once arranged.
    __device__ void fetch(int which, T (&x)[group], bool wanted = true) const
    {
        const T *from = first + which * group_step;
#pragma unroll
        for (int e = 0; e < group; e++, from += step)
            x[e] = wanted && holds(which * group, e) ? *from : T{};
    }
    __device__ void arrange(T (&x)[group]) const
    {
        if (transposed)
            transpose(x, true);
    }

    // Writes a group of the thread's own, each element passed through finish(value, e), where e is
    // its place in what fetch gives.
    template <class Finish> __device__ void store(int which, T (&x)[group], Finish finish) const
    {
        if (transposed)
            transpose(x, false);
        T *to = first + which * group_step;
#pragma unroll
        for (int e = 0; e < group; e++, to += step)
            if (holds(which * group, e))
                *to = finish(x[e], e);
    }
};

// Fills a square in shared memory with entry(i, j).
template <class T, int most, class Entry>
__device__ void share_matrix(T (&matrix)[most][most], Entry entry)
{
    constexpr int passes = (most * most + LB_THIN_THREADS - 1) / LB_THIN_THREADS;
    constexpr int rows_on = LB_THIN_THREADS / most;
    int i = threadIdx.x / most, j = threadIdx.x % most;
    T own[passes];
#pragma unroll
    for (int pass = 0; pass < passes; pass++)
        own[pass] = entry(i + pass * rows_on, j);
#pragma unroll
    for (int pass = 0; pass < passes && i < most; pass++)
        matrix[i + pass * rows_on][j] = own[pass];
    __syncthreads();
}

// P is the small matrix; each row of Q gives a column of C.
template <class T, int most> __device__ void thin_product(const lb_product &p)
{
    alignas(16) __shared__ T matrix[most][most];
    admit_next_kernel_if_small();
    int m = p.p.rows, k = p.p.cols;
    vectors<T> in(p.q), out(lb_transpose(p.c));
    T x[most / group][group];
#pragma unroll
    for (int g = 0; g < most / group; g++)
        in.fetch(g, x[g]);
    // P conj(x) is the conjugate of conj(P) x.
    share_matrix(matrix, [&](int i, int j) {
        return i < m && j < k ? conj_if(p.q.conjugate, element<T>(p.p, i, j)) : T{};
    });
#pragma unroll
    for (int g = 0; g < most / group && g * group < k; g++)
        in.arrange(x[g]);

    T alpha = value_of<T>(p.alpha), beta = value_of<T>(p.beta);
#pragma unroll 1
    for (int which = 0; which < most / group && which * group < m; which++) {
        T old[group], sum[group] = {};
        out.fetch(which, old, !is_zero(beta));
#pragma unroll
        for (int g = 0; g < most / group && g * group < k; g++)
#pragma unroll
            for (int i = 0; i < group; i++)
#pragma unroll
                for (int j = 0; j < group; j++)
                    sum[i] = madd(matrix[which * group + i][g * group + j], x[g][j], sum[i]);
        out.store(which, sum, [&](T value, int e) {
            return scaled(beta, old[e], alpha * conj_if(p.q.conjugate, value));
        });
    }
}

// Out of line, as it is rare and long.
template <class T> __device__ __noinline__ T divide(T a, T b)
{
    return a / b;
}

template <class T, int most> __device__ void thin_solve(const lb_system &p)
{
    alignas(16) __shared__ T matrix[most][most];
    int n = p.t.rows;
    bool backward = !p.t.lower;
    vectors<T> own(p.x, backward);
    T alpha = value_of<T>(p.alpha), x[most / group][group];
#pragma unroll
    for (int g = 0; g < most / group; g++)
        own.fetch(g, x[g], !is_zero(alpha));
    share_matrix(matrix, [&](int i, int j) {
        if (i >= n || j > i)
            return T{};
        T entry = element<T>(p.t, backward ? n - 1 - i : i, backward ? n - 1 - j : j);
        return i == j ? entry : -entry;
    });
    // The diagonal becomes its reciprocals, if they are all usable.
    bool has_pivot = threadIdx.x < n;
    T pivot = has_pivot ? matrix[threadIdx.x][threadIdx.x] : make<T>(1);
    bool divides = !p.t.unit && __syncthreads_or(!has_reciprocal(pivot));
    if (!p.t.unit && !divides) {
        if (has_pivot)
            matrix[threadIdx.x][threadIdx.x] = make<T>(1) / pivot;
        __syncthreads();
    }
#pragma unroll
    for (int g = 0; g < most / group && g * group < n; g++) {
        own.arrange(x[g]);
        T found[group];
#pragma unroll
        for (int e = 0; e < group; e++) {
            int i = g * group + e;
            T rest = alpha * x[g][e];
#pragma unroll
            for (int j = 0; j < i; j++)
                rest = madd(matrix[i][j], x[j / group][j % group], rest);
            found[e] = x[g][e] = divides ? divide(rest, matrix[i][i]) : rest * matrix[i][i];
        }
        own.store(g, found, [](T value, int) { return value; });
    }
}

} // namespace lb

LB_KERNEL(thin_product_8, lb_product, (LB_THIN_THREADS), lb::thin_product<T, 8>)
LB_KERNEL(thin_product_16, lb_product, (LB_THIN_THREADS), lb::thin_product<T, 16>)
LB_KERNEL(thin_product_32, lb_product, (LB_THIN_THREADS), lb::thin_product<T, LB_THIN_PRODUCT>)
LB_KERNEL(thin_solve_8, lb_system, (LB_THIN_THREADS), lb::thin_solve<T, 8>)
LB_KERNEL(thin_solve_16, lb_system, (LB_THIN_THREADS), lb::thin_solve<T, LB_THIN_SOLVE>)
