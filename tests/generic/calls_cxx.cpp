/* Every generic and every named call, from C++, with each kind of complex number. */
#include <complex>

#include "config.h"
#include "generic/arguments.h"

extern "C" {
#include "generic/calls.h"
}

#if HAVE_CUDA
#include <cuComplex.h>
#else
struct alignas(8) cuComplex {
    float x, y;
};
struct alignas(16) cuDoubleComplex {
    double x, y;
};
#endif

#define CALL(generic, named, routine, type, dev, form, ...)                                        \
    [](CALLER_PARAMETERS) { return NAME(generic, named, )(lease, __VA_ARGS__); },
#define LIST(generic, named, routine, type, problem, ...)                                          \
    [](CALLER_PARAMETERS) {                                                                        \
        const problem list[] = {{__VA_ARGS__}};                                                    \
        return plan ? NAME(generic, named, _prepare)(lease, 1, list, plan)                         \
                    : NAME(generic, named, )(lease, 1, list);                                      \
    },

#define NAME(generic, named, suffix) generic##suffix
#define element_c std::complex<float>
#define element_z std::complex<double>
caller *const generic_with_std_complex[] = {
#include "tests/generic_calls.h"
};
#undef NAME
#undef element_c
#undef element_z

#define NAME(generic, named, suffix) named##suffix
#define element_c cuComplex
#define element_z cuDoubleComplex
caller *const named_with_cu_complex[] = {
#include "tests/generic_calls.h"
};
