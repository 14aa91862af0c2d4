/* A failure on its way up. Whoever finds one describes it here and returns its status; the public
 * function at the top reports it (report.h). One that is handled on the way is never seen. */
#ifndef LB_FAILURE_H
#define LB_FAILURE_H

#include <leaseblas/types.h>

typedef struct {
    const char *argument;
    int provider_code;
    const char *provider_name;
    char reason[320];
} lb_failure;

/* The calling thread's. */
lb_failure *lb_pending_failure(void);

#define LB_PRINTF(n) __attribute__((cold, format(printf, n, (n) + 1)))

LB_PRINTF(2) void lb_describe(const char *argument, const char *format, ...);
/* Says of the pending failure that it is in one member of a batch or list. */
void lb_describe_member(const char *kind, int64_t index);
void lb_describe_provider(int code, const char *name, const char *what);

/* Each of these describes a failure and has its status as value. */
#define LB_FAIL(status, ...) (lb_describe("", __VA_ARGS__), (status))
#define LB_REFUSE(argument, ...) (lb_describe(argument, __VA_ARGS__), LBLAS_INVALID_ARGUMENT)
#define LB_REFUSE_NULL(argument) LB_REFUSE(argument, "%s is NULL", argument)
#define LB_NO_HOST_MEMORY() LB_FAIL(LBLAS_OUT_OF_MEMORY, "the host is out of memory")

#define LB_TRY(expression)                                                                         \
    do {                                                                                           \
        lblas_status tried = (expression);                                                         \
        if (tried != LBLAS_OK)                                                                     \
            return tried;                                                                          \
    } while (0)

#endif
