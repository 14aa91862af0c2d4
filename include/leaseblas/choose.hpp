/* How C++ calls choose a function and convert their arguments. For users there is only
 * lblas::quotient. */
#ifndef LEASEBLAS_CHOOSE_HPP
#define LEASEBLAS_CHOOSE_HPP

#include <leaseblas/types.h>

/* One overload for each of the functions. The parentheses hide the commas from other macros. */
#define LBLAS_AMONG(...) lblas::detail::enclose(lblas::detail::overloads<__VA_ARGS__>())

extern "C++" {
#include <type_traits>

namespace lblas
{
namespace detail
{

template <bool Condition> using when = std::enable_if_t<Condition, int>;

/* A class of two numbers is complex if it has real() and imag(), as std::complex does, or x and y,
 * as cuComplex does. So neither one's header is needed. */
template <class T> auto parts(const T &z, int) -> decltype(z.imag(), +z.real());
template <class T> auto parts(const T &z, long) -> decltype((void)z.y, +z.x);

template <class Part, size_t Bytes> struct pair_of {
    using type = void;
};
template <> struct pair_of<float, 2 * sizeof(float)> {
    using type = float _Complex;
};
template <> struct pair_of<double, 2 * sizeof(double)> {
    using type = double _Complex;
};

/* The C type that is laid out like T. */
template <class T, class = void> struct c_type_of {
    using type = T;
};
template <class T> struct c_type_of<T, decltype((void)parts(*static_cast<T *>(nullptr), 0))> {
    using type = typename pair_of<decltype(parts(*static_cast<T *>(nullptr), 0)), sizeof(T)>::type;
};
template <class T> using c_type = typename c_type_of<std::remove_const_t<T>>::type;

template <class T, class C> constexpr bool is_like = std::is_same_v<c_type<T>, c_type<C>>;
template <class T>
constexpr bool is_complex = is_like<T, float _Complex> || is_like<T, double _Complex>;

/* Whether an array of T may stand for one of C. */
template <class T, class C>
constexpr bool serves = is_like<T, C> && (std::is_const_v<C> || !std::is_const_v<T>);

/* What the parameters below have in common: they turn into the C function's own. */
template <class C> struct argument {
    C value;
    operator C() const
    {
        return value;
    }
};

template <class C> struct number : argument<C> {
    number(C z) : argument<C>{z}
    {
    }
    template <class T, when<std::is_class_v<T> && is_complex<T>> = 0> number(const T &z)
    {
        c_type<T> same;
        __builtin_memcpy(&same, &z, sizeof same);
        this->value = static_cast<C>(same);
    }
};

template <class C> struct array : argument<C *> {
    array(C *data) : argument<C *>{data}
    {
    }
    template <class T, when<serves<T, C>> = 0>
    array(T *data) : argument<C *>{reinterpret_cast<C *>(data)}
    {
    }
};

template <class C> struct table : argument<C *const *> {
    table(C *const *data) : argument<C *const *>{data}
    {
    }
    template <class T, when<serves<T, C>> = 0>
    table(T *const *data) : argument<C *const *>{reinterpret_cast<C *const *>(data)}
    {
    }
};

template <class Problem, template <class> class Generic, class C>
struct list : argument<const Problem *> {
    list(const Problem *data) : argument<const Problem *>{data}
    {
    }
    template <class T, when<is_like<T, C>> = 0>
    list(const Generic<T> *data) : list(reinterpret_cast<const Problem *>(data))
    {
        static_assert(sizeof *data == sizeof(Problem), "scalars of this type are over-aligned");
    }
};

/* The type of the parameter that stands for one of type C. */
template <class C, class = void> struct accept {
    using type = C;
};
template <class C> using accepted = typename accept<C>::type;

template <class Plain> struct quotient : Plain {
    using C = decltype(Plain::factor);
    quotient(const Plain &same) : Plain(same)
    {
    }
    quotient(accepted<C> times, accepted<const C *> over = nullptr,
             accepted<const C *> under = nullptr)
        : Plain(Plain{times, over, under})
    {
    }
};

template <class C> struct accept<C, std::enable_if_t<is_complex<C>>> {
    using type = number<C>;
};
template <class C> struct accept<C *, std::enable_if_t<is_complex<C>>> {
    using type = array<C>;
};
template <class C> struct accept<C *const *, std::enable_if_t<is_complex<C>>> {
    using type = table<C>;
};
template <class Plain> struct accept<Plain, std::void_t<decltype(Plain::factor)>> {
    using type = quotient<Plain>;
};

template <class Type, Type *Function> struct overload;
template <class... C, lblas_status (*Function)(C...)>
struct overload<lblas_status(C...), Function> {
    lblas_status operator()(accepted<C>... arguments) const
    {
        return Function(arguments...);
    }
};

template <auto *Function>
using overload_for = overload<std::remove_pointer_t<decltype(Function)>, Function>;

template <auto *...Functions> struct overloads : overload_for<Functions>... {
    using overload_for<Functions>::operator()...;
};

template <class T> T enclose(T same)
{
    return same;
}

lblas_sscalar scalar_for(float *);
lblas_dscalar scalar_for(double *);
lblas_cscalar scalar_for(float _Complex *);
lblas_zscalar scalar_for(double _Complex *);

} // namespace detail

/* An input scalar of a _dev routine on arrays of T: {factor, num, den}, as in lblas_dscalar. */
template <class T>
using quotient =
    detail::quotient<decltype(detail::scalar_for(static_cast<detail::c_type<T> *>(nullptr)))>;

} // namespace lblas
}

#endif
