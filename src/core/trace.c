#include "core/trace.h"

#include <ctype.h>
#include <inttypes.h>
#include <leaseblas/pool.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "config.h"
#include "core/cost.h"
#include "core/process.h"

#if HAVE_NVTX3_NVTOOLSEXT_H
#include <nvtx3/nvToolsExt.h>
#else
#define nvtxRangePushA(name) (void)(name)
#define nvtxRangePop() (void)0
#endif

enum { TEXT = 512, ROUTES = 8 };

/* Of the visit that the thread is in. */
static _Thread_local struct {
    char text[TEXT];
    const char *route[ROUTES];
    const lb_call *call;
    double members, bytes, flops, start;
} traced;

static void append_list(const char *format, va_list values)
{
    size_t used = strlen(traced.text);
    vsnprintf(traced.text + used, TEXT - used, format, values);
}

LB_PRINTF(1) static void append(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    append_list(format, values);
    va_end(values);
}

/* False in a capture, where nothing runs yet. A fault that it meets is still there for the next
 * call to report. */
static bool wait_for_device(lb_lease *lease)
{
    const lb_backend *backend = lease->device->backend;
    lb_failure pending = *lb_pending_failure();
    lb_scope scope;
    bool waited = backend->enter(lease->device, &scope) == LBLAS_OK;
    if (waited) {
        waited = backend->inspect(lease) == LBLAS_OK && !lease->capturing &&
                 backend->sync(lease) == LBLAS_OK;
        backend->leave(&scope);
    }
    *lb_pending_failure() = pending;
    return waited;
}

static void start(lb_visit *visit)
{
    unsigned log = visit->lease->settings->log;
    visit->traced = true;
    if (log & LB_LOG_PROFILE)
        wait_for_device(visit->lease);
    if (log & LB_LOG_NVTX)
        nvtxRangePushA(visit->routine);
    traced.start = lb_now();
}

void lb_trace_begin(lb_visit *visit, const char *format, ...)
{
    memset(&traced, 0, sizeof traced);
    append(" ");
    va_list values;
    va_start(values, format);
    append_list(format, values);
    va_end(values);
    start(visit);
}

static void append_option_or_size(const lb_call *call, const char *name)
{
    const struct {
        const char *name;
        int64_t value;
        bool is_letter;
    } known[] = {{"side", call->side, true},     {"uplo", call->uplo, true},
                 {"trans", call->trans, true},   {"transa", call->transa, true},
                 {"transb", call->transb, true}, {"diag", call->diag, true},
                 {"m", call->m, false},          {"n", call->n, false},
                 {"k", call->k, false},          {"kl", call->kl, false},
                 {"ku", call->ku, false}};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        if (strcmp(name, known[i].name) != 0)
            continue;
        if (known[i].is_letter && isgraph((unsigned char)known[i].value))
            append("%c", (char)known[i].value);
        else
            append("%" PRId64, known[i].value);
    }
}

static void append_scalar(const lb_scalar *scalar)
{
    append(lb_is_complex(scalar->type) ? "%g,%g" : "%g", scalar->re, scalar->im);
    if (scalar->num)
        append("*[%p]", scalar->num);
    if (scalar->den)
        append("/[%p]", scalar->den);
}

static void append_argument(const lb_call *call, const lb_batch *batch, const char *name)
{
    const lb_routine *routine = call->routine;
    append(" %s=", name);
    append_option_or_size(call, name);
    for (int i = 0; i < routine->scalars; i++)
        if (strcmp(name, routine->scalar[i].name) == 0)
            append_scalar(&call->scalar[i]);
    for (int i = 0; i < routine->operands; i++) {
        if (strcmp(name, routine->operand[i].name) != 0)
            continue;
        append("%p", call->operand[i].data);
        if (*routine->operand[i].ld_name)
            append(" %s=%" PRId64, routine->operand[i].ld_name, call->operand[i].ld);
        if (batch && batch->form == LB_STRIDED)
            append(" stride_%s=%" PRId64, name, batch->stride[i]);
    }
}

void lb_trace_call(lb_visit *visit, const lb_call *call, const lb_batch *batch)
{
    memset(&traced, 0, sizeof traced);
    traced.call = call;
    traced.members = batch ? (double)batch->count : 1;
    if (visit->lease->settings->log & LB_LOG_CALLS) {
        char names[TEXT];
        char *rest;
        snprintf(names, sizeof names, "%s", call->routine->arguments);
        for (char *name = strtok_r(names, " ", &rest); name; name = strtok_r(NULL, " ", &rest))
            append_argument(call, batch, name);
        if (batch)
            append(" count=%" PRId64, batch->count);
    }
    start(visit);
}

void lb_trace_route(const char *name)
{
    for (int i = 0; i < ROUTES; i++) {
        if (!traced.route[i])
            traced.route[i] = name;
        if (strcmp(traced.route[i], name) == 0)
            return;
    }
}

void lb_trace_work(double bytes, double flops)
{
    traced.bytes += bytes;
    traced.flops += flops;
}

static void print_call(const lb_visit *visit, lblas_status status)
{
    for (int i = 0; i < ROUTES && traced.route[i]; i++)
        append(i == 0 ? " via %s" : "+%s", traced.route[i]);
    int ordinal = visit->lease->device->ordinal;
    append(ordinal == LBLAS_DEVICE_HOST ? " on host" : " on device %d", ordinal);
    if (status != LBLAS_OK)
        append(": %s", lblas_status_name(status));
    else if (visit->lease->capturing)
        append(": recorded");
    fprintf(stderr, "LeaseBLAS[%d]: %s%s\n", (int)getpid(), visit->routine, traced.text);
}

void lb_trace_end(const lb_visit *visit, lblas_status status)
{
    unsigned log = visit->lease->settings->log;
    if (log & LB_LOG_NVTX)
        nvtxRangePop();
    if ((log & LB_LOG_PROFILE) && status == LBLAS_OK && wait_for_device(visit->lease)) {
        double seconds = lb_now() - traced.start;
        /* A quick return does not enter the device. */
        if (traced.call && visit->entered)
            lb_trace_work(traced.members * lb_call_bytes(traced.call),
                          traced.members * lb_call_flops(traced.call));
        lb_profile_add(visit->routine, seconds, traced.bytes, traced.flops);
    }
    if (log & LB_LOG_CALLS)
        print_call(visit, status);
}
