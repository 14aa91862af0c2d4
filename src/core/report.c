#include "core/report.h"

#include <leaseblas/pool.h>
#include <stdio.h>
#include <string.h>

#include "config.h"
#include "core/device.h"
#include "core/failure.h"
#include "core/process.h"

typedef struct {
    const char *file, *function;
    int line;
} call_site;

static _Thread_local lblas_error last = {LBLAS_OK, "", "", LBLAS_DEVICE_AUTO, 0, "", "", 0, "", ""};
static _Thread_local call_site site = {"", "", 0};

static lblas_error_handler *current_handler = lblas_print_error;
static void *current_data;

static void compose(lblas_error *error, const char *reason)
{
    char device[24] = "";
    if (error->device == LBLAS_DEVICE_HOST)
        snprintf(device, sizeof device, " (host)");
    else if (error->device >= 0)
        snprintf(device, sizeof device, " (device %d)", error->device);
    snprintf(error->message, sizeof error->message, "%s: %s%s", error->routine, reason, device);
}

/* Gives a failure the place of the enclosing LBLAS_CHECK, unless it has one. */
static void locate(lblas_error *error)
{
    if (error->line > 0)
        return;
    error->file = site.file;
    error->line = site.line;
    error->function = site.function;
    size_t used = strlen(error->message);
    if (site.line > 0)
        snprintf(error->message + used, sizeof error->message - used, " at %s:%d in %s", site.file,
                 site.line, site.function);
}

lblas_status lb_report(const char *routine, lb_device *device, lblas_status status,
                       lblas_error *kept)
{
    if (status == LBLAS_OK || status == LBLAS_BUSY)
        return status;
    if (device)
        status = lb_device_diagnose(device, status);
    const lb_failure *failure = lb_pending_failure();
    lblas_error error = {.status = status,
                         .routine = routine,
                         .argument = failure->argument,
                         .device = device ? device->ordinal : LBLAS_DEVICE_AUTO,
                         .provider_code = failure->provider_code,
                         .provider_name = failure->provider_name};
    compose(&error, failure->reason);
    locate(&error);
    if (kept && kept->status == LBLAS_OK)
        *kept = error;

    lb_lock(LB_LOCK_HANDLER);
    lblas_error_handler *handler = current_handler;
    void *data = current_data;
    lb_unlock(LB_LOCK_HANDLER);
    last = error;
    if (handler)
        handler(&error, data);
    return lb_report_again(&error);
}

lblas_status lb_report_again(const lblas_error *error)
{
    last = *error;
    locate(&last);
    return error->status;
}

const lblas_error *lblas_last_error(void)
{
    return &last;
}

const char *lblas_status_name(lblas_status status)
{
    switch (status) {
    case LBLAS_OK: return "LBLAS_OK";
    case LBLAS_INVALID_ARGUMENT: return "LBLAS_INVALID_ARGUMENT";
    case LBLAS_BUSY: return "LBLAS_BUSY";
    case LBLAS_OUT_OF_MEMORY: return "LBLAS_OUT_OF_MEMORY";
    case LBLAS_NO_DEVICE: return "LBLAS_NO_DEVICE";
    case LBLAS_DEVICE_FAULT: return "LBLAS_DEVICE_FAULT";
    case LBLAS_PROVIDER_ERROR: return "LBLAS_PROVIDER_ERROR";
    case LBLAS_NOT_SUPPORTED: return "LBLAS_NOT_SUPPORTED";
    case LBLAS_CAPTURING: return "LBLAS_CAPTURING";
    case LBLAS_FORKED: return "LBLAS_FORKED";
    case LBLAS_IN_USE: return "LBLAS_IN_USE";
    }
    return "not an lblas_status";
}

void lblas_set_error_handler(lblas_error_handler *handler, void *data)
{
    lb_lock(LB_LOCK_HANDLER);
    current_handler = handler;
    current_data = data;
    lb_unlock(LB_LOCK_HANDLER);
}

void lblas_print_error(const lblas_error *error, void *data)
{
    (void)data;
    fprintf(stderr, "%s\n", error->message);
}

void lblas_check_begin(const char *file, int line, const char *function)
{
    site = (call_site){file, function, line};
}

lblas_status lblas_check_end(lblas_status status)
{
    site = (call_site){"", "", 0};
    return status;
}

const char *lblas_version(void)
{
    return PACKAGE_VERSION;
}
