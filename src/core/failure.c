#include "core/failure.h"

#include <stdarg.h>
#include <stdio.h>

static _Thread_local lb_failure pending = {"", 0, "", ""};

lb_failure *lb_pending_failure(void)
{
    return &pending;
}

void lb_describe(const char *argument, const char *format, ...)
{
    pending.argument = argument;
    pending.provider_code = 0;
    pending.provider_name = "";
    va_list values;
    va_start(values, format);
    vsnprintf(pending.reason, sizeof pending.reason, format, values);
    va_end(values);
}

void lb_describe_provider(int code, const char *name, const char *what)
{
    lb_describe("", "%s failed with %s", what, name);
    pending.provider_code = code;
    pending.provider_name = name;
}

void lb_describe_member(const char *kind, int64_t index)
{
    lb_failure inner = pending;
    snprintf(pending.reason, sizeof pending.reason, "%s %lld: %.280s", kind, (long long)index,
             inner.reason);
}
