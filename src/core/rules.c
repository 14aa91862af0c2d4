#include "core/rules.h"

#include <inttypes.h>
#include <stdio.h>

#include "checks.h"

const lb_routine *const lb_routines = lb_specs;

void lb_describe_option(const char *name, char option, const char *letters)
{
    char given[8];
    snprintf(given, sizeof given, option >= ' ' && option <= '~' ? "'%c'" : "%d", option);
    if (letters[1] && letters[2])
        lb_describe(name, "%s = %s, but must be %c, %c or %c", name, given, letters[0], letters[1],
                    letters[2]);
    else
        lb_describe(name, "%s = %s, but must be %c%s%s", name, given, letters[0],
                    letters[1] ? " or " : "", letters + 1);
}

void lb_describe_least(const char *name, int64_t value, int least)
{
    lb_describe(name, "%s = %" PRId64 ", but must be at least %d", name, value, least);
}

void lb_describe_ld(const char *name, int64_t ld, lb_dim rows)
{
    lb_describe(name, "%s = %" PRId64 ", but must be at least max(1, %s) = %" PRId64, name, ld,
                rows.name, lb_max(1, rows.value));
}

void lb_describe_band_ld(const char *name, int64_t ld, lb_dim size, lb_dim other)
{
    lb_describe(name, "%s = %" PRId64 ", but must be at least %s%s%s + 1 = %" PRIu64, name, ld,
                size.name, other.name ? " + " : "", other.name ? other.name : "",
                (uint64_t)size.value + (uint64_t)other.value + 1);
}
