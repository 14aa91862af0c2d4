/* The construction of rotations, for the host and the device alike. CBLAS has none for complex
 * numbers, and builds of rotmg differ in how they rescale. All precisions are worked in double. */
#ifndef LB_GIVENS_H
#define LB_GIVENS_H

#include <math.h>

#include "core/quotient.h"

LB_INLINE double lb_part(const lb_operand *cells, int i)
{
    return lb_real_at(cells->type, cells->data, i);
}

LB_INLINE void lb_set_part(const lb_operand *cells, int i, double value)
{
    if (lb_real_type(cells->type) == LB_S)
        ((float *)cells->data)[i] = (float)value;
    else
        ((double *)cells->data)[i] = value;
}

/* cell: a, b, c, s. r takes the sign of the larger input. */
LB_INLINE void lb_rotg_real(const lb_operand *cell)
{
    double a = lb_part(&cell[0], 0);
    double b = lb_part(&cell[1], 0);
    double r = a;
    double c = 1;
    double s = 0;
    double z = 0;
    if (b != 0) {
        bool a_leads = fabs(a) > fabs(b);
        double unit = a_leads ? a : b;
        double length = hypot(a / unit, b / unit);
        r = unit * length;
        c = a == 0 ? 0 : a / unit / length;
        s = b / unit / length;
        z = a_leads ? s : c == 0 ? 1 : 1 / c;
    }
    lb_set_part(&cell[0], 0, r);
    lb_set_part(&cell[1], 0, z);
    lb_set_part(&cell[2], 0, c);
    lb_set_part(&cell[3], 0, s);
}

/* cell: a, b, c, s. r takes the phase of a. */
LB_INLINE void lb_rotg_complex(const lb_operand *cell)
{
    double a[2] = {lb_part(&cell[0], 0), lb_part(&cell[0], 1)};
    double b[2] = {lb_part(&cell[1], 0), lb_part(&cell[1], 1)};
    double c = 1;
    double s[2] = {0, 0};
    if (b[0] != 0 || b[1] != 0) {
        double phase[2] = {1, 0};
        double a_unit = fmax(fabs(a[0]), fabs(a[1]));
        double a_length = 0;
        if (a_unit != 0) {
            a_length = hypot(a[0] / a_unit, a[1] / a_unit);
            phase[0] = a[0] / a_unit / a_length;
            phase[1] = a[1] / a_unit / a_length;
        }
        double unit = fmax(a_unit, fmax(fabs(b[0]), fabs(b[1])));
        b[0] /= unit;
        b[1] /= unit;
        a_length *= a_unit / unit;
        double length = hypot(a_length, hypot(b[0], b[1]));
        c = a_length / length;
        s[0] = (phase[0] * b[0] + phase[1] * b[1]) / length;
        s[1] = (phase[1] * b[0] - phase[0] * b[1]) / length;
        a[0] = phase[0] * length * unit;
        a[1] = phase[1] * length * unit;
    }
    lb_set_part(&cell[2], 0, c);
    for (int i = 0; i < 2; i++) {
        lb_set_part(&cell[0], i, a[i]);
        lb_set_part(&cell[3], i, s[i]);
    }
}

/* Keeps a weight within 4096^-2 and 4096^2, and returns what its row of H must be multiplied by. */
LB_INLINE double lb_rescale_weight(double *d)
{
    const double gamma = 4096;
    double factor = 1;
    while (*d != 0 && isfinite(*d) &&
           (fabs(*d) <= 1 / (gamma * gamma) || fabs(*d) >= gamma * gamma)) {
        double step = fabs(*d) > 1 ? gamma : 1 / gamma;
        *d /= step * step;
        factor *= step;
    }
    return factor;
}

/* cell: d1, d2, x1, y1, param. The entries of H that the flag implies are written as 0. */
LB_INLINE void lb_rotmg(const lb_operand *cell)
{
    double d1 = lb_part(&cell[0], 0);
    double d2 = lb_part(&cell[1], 0);
    double x = lb_part(&cell[2], 0);
    double y = lb_part(&cell[3], 0);
    double p1 = d1 * x;
    double p2 = d2 * y;
    double flag = -2;
    double h[4] = {0, 0, 0, 0}; /* h11, h21, h12, h22 */
    if (d1 < 0 || p2 != 0) {
        bool x_leads = fabs(p1 * x) > fabs(p2 * y);
        double first = x_leads ? -y / x : p1 / p2;
        double second = x_leads ? p2 / p1 : x / y;
        double u = x_leads ? 1 - first * second : 1 + first * second;
        if (d1 < 0 || (x_leads ? u <= 0 : d2 < 0)) {
            flag = -1;
            d1 = d2 = x = 0;
        } else {
            double other = (x_leads ? d2 : d1) / u;
            d1 = (x_leads ? d1 : d2) / u;
            d2 = other;
            x = (x_leads ? x : y) * u;
            flag = x_leads ? 0 : 1;
            h[x_leads ? 1 : 0] = first;
            h[x_leads ? 2 : 3] = second;
            double top = lb_rescale_weight(&d1);
            double bottom = lb_rescale_weight(&d2);
            if (top != 1 || bottom != 1) {
                flag = -1;
                h[x_leads ? 0 : 2] = 1;
                h[x_leads ? 3 : 1] = x_leads ? 1 : -1;
                for (int i = 0; i < 4; i++)
                    h[i] *= i % 2 ? bottom : top;
                x *= top;
            }
        }
    }
    lb_set_part(&cell[0], 0, d1);
    lb_set_part(&cell[1], 0, d2);
    lb_set_part(&cell[2], 0, x);
    lb_set_part(&cell[4], 0, flag);
    for (int i = 0; i < 4; i++)
        lb_set_part(&cell[4], 1 + i, h[i]);
}

LB_INLINE void lb_givens(bool modified, const lb_operand *cell)
{
    if (modified)
        lb_rotmg(cell);
    else if (lb_is_complex(cell[0].type))
        lb_rotg_complex(cell);
    else
        lb_rotg_real(cell);
}

#endif
