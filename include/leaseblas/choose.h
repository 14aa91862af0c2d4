/* How C's generic forms choose a function and check its arguments. None of this is for users. */
#ifndef LEASEBLAS_CHOOSE_H
#define LEASEBLAS_CHOOSE_H

#include <leaseblas/positions.h>
#include <leaseblas/strict.h>

/* Calls the function that has the element's precision. Its strict prototype judges the arguments
 * first, without evaluating them. */
#define LBLAS_CALL(choose, form, element, ...)                                                     \
    ((void)__extension__ sizeof(choose(element, form##_strict)(__VA_ARGS__)),                      \
     choose(element, form)(__VA_ARGS__))

/* C would drop the imaginary part of a scalar without a word. */
#define LBLAS_FITS(scalar, element)                                                                \
    __extension__({                                                                                \
        _Static_assert(LBLAS_IS_COMPLEX(scalar) <= LBLAS_IS_COMPLEX(element),                      \
                       "a scalar that must be real is complex");                                   \
    })

/* clang-format off */
#define LBLAS_IS_COMPLEX(number)                                                                   \
    _Generic(number, float _Complex: 1, double _Complex: 1, long double _Complex: 1, default: 0)
/* clang-format on */

#endif
