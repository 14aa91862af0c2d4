/* The value of a scalar, worked out alike on the host and the device, and always in double. */
#ifndef LB_QUOTIENT_H
#define LB_QUOTIENT_H

#include <math.h>

#include "core/operand.h"

typedef struct {
    double re, im;
} lb_pair;

/* Real number i at an address; a complex element is two. */
LB_INLINE double lb_real_at(lb_type type, const void *address, int i)
{
    return lb_real_type(type) == LB_S ? ((const float *)address)[i] : ((const double *)address)[i];
}

LB_INLINE lb_pair lb_pair_or_one(lb_type type, const void *address)
{
    lb_pair value = {1, 0};
    if (address) {
        value.re = lb_real_at(type, address, 0);
        value.im = lb_is_complex(type) ? lb_real_at(type, address, 1) : 0;
    }
    return value;
}

/* Of a scalar that is not a constant. The division is Smith's, which squares nothing. */
LB_INLINE lb_pair lb_quotient_value(const lb_scalar *scalar)
{
    lb_pair num = lb_pair_or_one(scalar->type, scalar->num);
    lb_pair den = lb_pair_or_one(scalar->type, scalar->den);
    lb_pair value = {0, 0};
    if (den.re == 0 && den.im == 0)
        return value;
    if (!lb_is_complex(scalar->type)) {
        value.re = scalar->re * (num.re / den.re);
        return value;
    }
    bool upright = fabs(den.re) >= fabs(den.im);
    double ratio = upright ? den.im / den.re : den.re / den.im;
    double divisor = upright ? den.re + den.im * ratio : den.im + den.re * ratio;
    double re = (upright ? num.re + num.im * ratio : num.re * ratio + num.im) / divisor;
    double im = (upright ? num.im - num.re * ratio : num.im * ratio - num.re) / divisor;
    value.re = scalar->re * re - scalar->im * im;
    value.im = scalar->re * im + scalar->im * re;
    return value;
}

#endif
