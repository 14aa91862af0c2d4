// A thread for each element of the result, or for a few: geam, dgmm, and products with a short
// inner dimension.
#include "level3.h"
#include "view.cuh"

namespace lb
{

struct place {
    unsigned i, j;
};

// Threads go down C in bands of 2^shift columns. A wider band suits a transposed operand.
__device__ inline place place_of(unsigned pass, unsigned rows, int shift)
{
    unsigned e = pass * LB_ENTRYWISE_THREADS + threadIdx.x, line = e >> shift;
    return {line % rows, (line / rows << shift) + e - (line << shift)};
}

template <class T> __device__ void entrywise(const lb_entrywise_params &p)
{
    constexpr int depth = LB_ENTRYWISE_BYTES / sizeof(T);
    const T alpha = value_of<T>(p.alpha), beta = value_of<T>(p.beta);
    place at[depth];
    T a[depth] = {}, other[depth] = {};
#pragma unroll
    for (int d = 0; d < depth; d++) {
        auto [i, j] = at[d] = place_of(blockIdx.x * depth + d, p.c.rows, p.band_shift);
        if (j >= p.c.cols)
            continue;
        if (p.x.first || !is_zero(alpha))
            a[d] = *address<T>(p.a, i, j);
        if (p.x.first || !is_zero(beta))
            other[d] =
                *(p.x.first ? element<T>(p.x, p.scales_rows ? i : j) : address<T>(p.b, i, j));
    }
#pragma unroll
    for (int d = 0; d < depth; d++)
        if (at[d].j < p.c.cols)
            *address<T>(p.c, at[d].i, at[d].j) = p.x.first
                                                     ? other[d] * a[d]
                                                     : alpha * conj_if(p.a.conjugate, a[d]) +
                                                           beta * conj_if(p.b.conjugate, other[d]);
}

// Row i of P times row j of Q. P is general, symmetric or Hermitian; offsets fit 32 bits.
template <class T, bool structured> __device__ T row_product(const lb_product &x, int i, int j)
{
    constexpr int batch = 8;
    const T *p = static_cast<const T *>(x.p.data), *q = address<T>(x.q, j, 0);
    int down = lb_offset(&x.p, 1, 0), by = lb_offset(&x.p, 0, 1), q_by = lb_offset(&x.q, 0, 1);
    int k = x.p.cols;
    bool hermitian = structured && x.p.structure == LB_HERMITIAN;
    auto is_mirrored = [&](int l) { return structured && (x.p.lower ? l > i : l < i); };
    T sum{};
    for (int first = 0; first < k; first += batch) {
        T left[batch] = {}, right[batch] = {};
#pragma unroll
        for (int l = first, e = 0; e < batch; l++, e++) {
            if (l < k) {
                left[e] = p[is_mirrored(l) ? l * down + i * by : i * down + l * by];
                right[e] = q[l * q_by];
            }
        }
#pragma unroll
        for (int l = first, e = 0; e < batch && l < k; l++, e++) {
            T own = hermitian && l == i ? make<T>(real(left[e])) : left[e];
            sum = madd(conj_if(x.p.conjugate != (hermitian && is_mirrored(l)), own),
                       conj_if(x.q.conjugate, right[e]), sum);
        }
    }
    return sum;
}

template <class T> __device__ void short_product(const lb_product &x)
{
    admit_next_kernel_if_small();
    place at = place_of(blockIdx.x, x.c.transposed ? x.c.cols : x.c.rows, 0);
    unsigned i = x.c.transposed ? at.j : at.i, j = x.c.transposed ? at.i : at.j;
    if (i >= x.c.rows || j >= x.c.cols || !lb_is_inside(&x.c, i, j))
        return;
    bool hermitian = x.c.structure == LB_HERMITIAN;
    T alpha = value_of<T>(x.alpha), beta = value_of<T>(x.beta), *c = address<T>(x.c, i, j);
    T old = is_zero(beta) ? T{} : *c;
    T term = alpha * (x.p.structure == LB_GENERAL ? row_product<T, false>(x, i, j)
                                                  : row_product<T, true>(x, i, j));
    if (x.twice)
        term = term + conj_if(hermitian, alpha * row_product<T, false>(x, j, i));
    *c = updated(term, beta, old, hermitian && i == j);
}

} // namespace lb

LB_KERNEL(entrywise, lb_entrywise_params, (LB_ENTRYWISE_THREADS), lb::entrywise<T>)
LB_KERNEL(short_product, lb_product, (LB_ENTRYWISE_THREADS), lb::short_product<T>)
