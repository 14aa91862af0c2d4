// Arithmetic that reads the same in all four precisions.
#pragma once

#include "core/quotient.h"

namespace lb
{

// Textbook arithmetic, as in BLAS: no recovery of infinities from NaN.
template <class R> struct alignas(2 * sizeof(R)) complex {
    R re, im;
};

template <class T> struct traits {
    using real = T;
    static constexpr bool is_complex = false;
};

template <class R> struct traits<complex<R>> {
    using real = R;
    static constexpr bool is_complex = true;
};

template <class T> using real_t = typename traits<T>::real;
template <class T> constexpr bool is_complex = traits<T>::is_complex;

template <class T> __device__ T make(real_t<T> re, real_t<T> im = 0)
{
    if constexpr (is_complex<T>)
        return {re, im};
    else
        return re;
}

template <class T> __device__ real_t<T> real(T a)
{
    if constexpr (is_complex<T>)
        return a.re;
    else
        return a;
}

template <class T> __device__ real_t<T> imag(T a)
{
    if constexpr (is_complex<T>)
        return a.im;
    else
        return 0;
}

template <class T> __device__ T conj(T a)
{
    return make<T>(real(a), -imag(a));
}

template <class T> __device__ T conj_if(bool condition, T a)
{
    return make<T>(real(a), condition ? -imag(a) : imag(a));
}

template <class T> __device__ bool is_zero(T a)
{
    return real(a) == 0 && imag(a) == 0;
}

// |re| + |im|
template <class T> __device__ real_t<T> abs1(T a)
{
    if constexpr (is_complex<T>)
        return fabs(a.re) + fabs(a.im);
    else
        return fabs(a);
}

template <class R> __device__ complex<R> operator-(complex<R> a)
{
    return {-a.re, -a.im};
}

template <class R> __device__ complex<R> operator+(complex<R> a, complex<R> b)
{
    return {a.re + b.re, a.im + b.im};
}

template <class R> __device__ complex<R> operator-(complex<R> a, complex<R> b)
{
    return {a.re - b.re, a.im - b.im};
}

template <class R> __device__ complex<R> operator*(complex<R> a, complex<R> b)
{
    return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

// Smith's division, which does not square the divisor.
template <class R> __device__ complex<R> operator/(complex<R> a, complex<R> b)
{
    if (fabs(b.re) < fabs(b.im)) {
        a = {a.im, -a.re};
        b = {b.im, -b.re};
    }
    R ratio = b.im / b.re;
    R divisor = b.re + b.im * ratio;
    return {(a.re + a.im * ratio) / divisor, (a.im - a.re * ratio) / divisor};
}

// Whether multiplying by the reciprocal is as good as dividing, as it also is for NaN.
template <class T> __device__ bool has_reciprocal(T divisor)
{
    constexpr real_t<T> edge = sizeof(real_t<T>) == sizeof(float) ? 0x1p120 : 0x1p1016;
    return !(abs1(divisor) > edge || abs1(divisor) < 1 / edge);
}

// a * b + c, fused.
template <class T> __device__ T madd(T a, T b, T c)
{
    if constexpr (is_complex<T>)
        return {fma(-a.im, b.im, fma(a.re, b.re, c.re)), fma(a.im, b.re, fma(a.re, b.im, c.im))};
    else
        return fma(a, b, c);
}

// factor * x + rest, for a call's scalar. One that is real, such as 1, does not mix the parts of x,
// which would make a NaN beside an infinity. The default rest keeps the sign of a zero.
template <class T> __device__ T scaled(T factor, T x, T rest = -T{})
{
    if (imag(factor) != 0)
        return madd(factor, x, rest);
    return make<T>(fma(real(factor), real(x), real(rest)), fma(real(factor), imag(x), imag(rest)));
}

// A call's scalar, real or not, as a T.
template <class T> __device__ T value_of(const lb_scalar &scalar)
{
    lb_pair value =
        lb_is_constant(&scalar) ? lb_pair{scalar.re, scalar.im} : lb_quotient_value(&scalar);
    return make<T>(value.re, value.im);
}

} // namespace lb
