// A warp's product of 16 x 8 by 8 x 8 numbers on the double-precision tensor cores, which round as
// fused multiply-adds do. Single precision is widened on its way there.
#pragma once

#include <type_traits>

#include "kernel.cuh"

namespace lb
{

template <class T> using wide_t = std::conditional_t<is_complex<T>, complex<double>, double>;

template <class To, class From> __device__ To convert(From x)
{
    return make<To>(real(x), imag(x));
}

// With g = lane_group() and t = lane_in_group(), a lane holds
//     of the left factor   (g, t), (g + 8, t), (g, t + 4), (g + 8, t + 4),
//     of the right factor  (t, g), (t + 4, g),
//     of the sum           (g, 2t), (g, 2t + 1), (g + 8, 2t), (g + 8, 2t + 1).
template <class W, int count> struct fragment {
    W at[count];
};

__device__ inline int lane_group()
{
    return threadIdx.x % warp_size / 4;
}

__device__ inline int lane_in_group()
{
    return threadIdx.x % 4;
}

__device__ inline int row_of_sum(int e)
{
    return lane_group() + e / 2 * 8;
}

__device__ inline int col_of_sum(int e)
{
    return 2 * lane_in_group() + e % 2;
}

// The part for eight rows and four inner indices.
#if __CUDA_ARCH__ >= 800
__device__ inline double2 add_quarter(double2 sum, double a, double b)
{
    asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%2}, {%3}, {%0, %1};"
        : "+d"(sum.x), "+d"(sum.y)
        : "d"(a), "d"(b));
    return sum;
}
#else
__device__ __noinline__ inline double2 add_quarter(double2 sum, double a, double b)
{
    for (int k = 0; k < 4; k++) {
        double left = shuffle(a, 4 * lane_group() + k);
        sum.x = fma(left, shuffle(b, 4 * col_of_sum(0) + k), sum.x);
        sum.y = fma(left, shuffle(b, 4 * col_of_sum(1) + k), sum.y);
    }
    return sum;
}
#endif

__device__ inline void add_product(fragment<double, 4> &sum, fragment<double, 4> a,
                                   fragment<double, 2> b)
{
#if __CUDA_ARCH__ >= 900
    asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 "
        "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
        : "+d"(sum.at[0]), "+d"(sum.at[1]), "+d"(sum.at[2]), "+d"(sum.at[3])
        : "d"(a.at[0]), "d"(a.at[1]), "d"(a.at[2]), "d"(a.at[3]), "d"(b.at[0]), "d"(b.at[1]));
#else
#pragma unroll
    for (int half = 0; half < 2; half++) {
        double2 part = {sum.at[2 * half], sum.at[2 * half + 1]};
        part = add_quarter(add_quarter(part, a.at[half], b.at[0]), a.at[half + 2], b.at[1]);
        sum.at[2 * half] = part.x;
        sum.at[2 * half + 1] = part.y;
    }
#endif
}

template <int count> struct parts {
    fragment<double, count> re, im;

    __device__ explicit parts(const fragment<complex<double>, count> &whole)
    {
#pragma unroll
        for (int e = 0; e < count; e++) {
            re.at[e] = whole.at[e].re;
            im.at[e] = whole.at[e].im;
        }
    }
};

__device__ inline void add_product(fragment<complex<double>, 4> &sum,
                                   const fragment<complex<double>, 4> &a,
                                   const fragment<complex<double>, 2> &b)
{
    parts<4> total(sum), left(a);
    parts<2> right(b);
    add_product(total.re, left.re, right.re);
    add_product(total.im, left.re, right.im);
    add_product(total.re, left.im, {-right.im.at[0], -right.im.at[1]});
    add_product(total.im, left.im, right.re);
#pragma unroll
    for (int e = 0; e < 4; e++)
        sum.at[e] = {total.re.at[e], total.im.at[e]};
}

} // namespace lb
