/* Numbers of any precision on the host. */
#ifndef LB_NUMBER_H
#define LB_NUMBER_H

#include <complex.h>
#include <string.h>

#include "core/operand.h"

/* One element, aligned as cuBLAS assumes. C and Fortran promise less for complex numbers. */
typedef union {
    float s;
    double d;
    float _Complex c;
    _Alignas(16) double _Complex z;
} lb_number;

static inline lb_scalar lb_quotient(lb_type type, double _Complex factor, const void *num,
                                    const void *den)
{
    return (lb_scalar){creal(factor), cimag(factor), num, den, type};
}

/* From an lblas_sscalar or one of its like. */
#define LB_QUOTIENT(type, scalar) lb_quotient(type, (scalar).factor, (scalar).num, (scalar).den)

static inline lb_scalar lb_constant(lb_type type, double _Complex value)
{
    return lb_quotient(type, value, NULL, NULL);
}

static inline double _Complex lb_factor(const lb_scalar *scalar)
{
    return __builtin_complex(scalar->re, scalar->im);
}

static inline lb_number lb_number_of(lb_type type, double _Complex value)
{
    switch (type) {
    case LB_S: return (lb_number){.s = (float)creal(value)};
    case LB_D: return (lb_number){.d = creal(value)};
    case LB_C: return (lb_number){.c = (float _Complex)value};
    default: return (lb_number){.z = value};
    }
}

static inline double _Complex lb_load(lb_type type, const void *address)
{
    switch (type) {
    case LB_S: return *(const float *)address;
    case LB_D: return *(const double *)address;
    case LB_C: return *(const float _Complex *)address;
    case LB_Z: return *(const double _Complex *)address;
    default: return (double)*(const int64_t *)address;
    }
}

static inline void lb_store(lb_type type, void *address, double _Complex value)
{
    lb_number number = lb_number_of(type, value);
    memcpy(address, &number, (size_t)lb_size_of(type));
}

static inline lb_scalar lb_load_scalar(lb_type type, const void *address)
{
    return lb_constant(type, lb_load(type, address));
}

#endif
