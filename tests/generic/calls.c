/* Every generic call, from C. */
#include "generic/calls.h"

#include "generic/arguments.h"

#define CALL(generic, named, routine, type, dev, form, ...)                                        \
    static lblas_status generic##_as_##named(CALLER_PARAMETERS)                                    \
    {                                                                                              \
        return generic(lease, __VA_ARGS__);                                                        \
    }
#define LIST(generic, named, routine, type, problem, ...)                                          \
    static lblas_status generic##_as_##named(CALLER_PARAMETERS)                                    \
    {                                                                                              \
        const problem list[] = {{__VA_ARGS__}};                                                    \
        return plan ? generic##_prepare(lease, 1, list, plan) : generic(lease, 1, list);           \
    }
#include "tests/generic_calls.h"
#undef CALL
#undef LIST

#define CALL(generic, named, ...) generic##_as_##named,
#define LIST CALL
caller *const generic_in_c[] = {
#include "tests/generic_calls.h"
};
