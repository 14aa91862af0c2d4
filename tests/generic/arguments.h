/* An lb_call's scalars and arrays, typed as a user of C or of C++ would have them. In C++ the
 * includer names the types `element_c` and `element_z`. */
#ifndef GENERIC_ARGUMENTS_H
#define GENERIC_ARGUMENTS_H

#include <leaseblas.h>

#include "core/batch.h"

typedef float element_s;
typedef double element_d;
typedef int64_t element_index;

#define INPUT(letter, i) (const element_##letter *)call->operand[i].data
#define OUTPUT(letter, i) (element_##letter *)call->operand[i].data
#define INPUTS(letter, i) (const element_##letter *const *)call->operand[i].data
#define OUTPUTS(letter, i) (element_##letter *const *)call->operand[i].data

#define VALUE(letter, i) VALUE_##letter(call->scalar[i].re, call->scalar[i].im)
#define VALUE_s(re, im) (float)(re)
#define VALUE_d(re, im) (re)

/* With bare commas, which the generic forms must bear. */
#define PARTS(letter, i)                                                                           \
    {                                                                                              \
        VALUE(letter, i), (const element_##letter *)call->scalar[i].num,                           \
            (const element_##letter *)call->scalar[i].den                                          \
    }

#ifdef __cplusplus
#define VALUE_c(re, im) (element_c{(float)(re), (float)(im)})
#define VALUE_z(re, im) (element_z{re, im})
#define QUOTIENT(letter, i) PARTS(letter, i)
#define PROBLEM(routine, variant, letter) lblas::routine##_problem<element_##letter>
#else
typedef float _Complex element_c;
typedef double _Complex element_z;
#define VALUE_c(re, im) __builtin_complex((float)(re), (float)(im))
#define VALUE_z(re, im) __builtin_complex(re, im)
#define QUOTIENT(letter, i) (lblas_##letter##scalar) PARTS(letter, i)
#define PROBLEM(routine, variant, letter) lblas_##variant##_problem
#endif

#endif
