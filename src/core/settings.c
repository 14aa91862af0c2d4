#include "core/settings.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "core/failure.h"

enum { DEFAULT_STREAMS = 16, MAX_STREAMS = 4096 };

bool lb_parse_count(const char *text, int *count)
{
    char *end;
    long value = strtol(text, &end, 10);
    *count = (int)value;
    return end != text && *end == '\0' && value >= 0 && value <= INT_MAX;
}

/* The option if it is set, else the variable if that is, else the fallback. */
static lblas_status read_limit(const char *name, int option, const char *variable, int fallback,
                               int *limit)
{
    const char *text = getenv(variable);
    *limit = option ? option : fallback;
    if (option < 0 || option > MAX_STREAMS)
        return LB_REFUSE(name, "%s = %d, but must be from 0 to %d", name, option, MAX_STREAMS);
    if (option || !text || !*text)
        return LBLAS_OK;
    if (!lb_parse_count(text, limit) || *limit < 1 || *limit > MAX_STREAMS)
        return LB_REFUSE(variable, "%s = '%s', but must be from 1 to %d", variable, text,
                         MAX_STREAMS);
    return LBLAS_OK;
}

/* The position of the variable's value among three words; 0 if it is not set. */
static lblas_status read_word(const char *variable, const char *const words[3], int *position)
{
    const char *text = getenv(variable);
    for (*position = 0; *position < 3; ++*position)
        if (!text || !*text || strcasecmp(text, words[*position]) == 0)
            return LBLAS_OK;
    return LB_REFUSE(variable, "%s = '%s', but must be %s, %s or %s", variable, text, words[0],
                     words[1], words[2]);
}

static lblas_status read_log(unsigned *log)
{
    char *const words[] = {"calls", "profile", "nvtx", NULL}; /* in the order of their bits */
    const char *text = getenv("LBLAS_LOG");
    char list[64];
    snprintf(list, sizeof list, "%s", text ? text : "");
    /* Nsight sets this for the programs that it runs. */
    *log = getenv("NVTX_INJECTION64_PATH") ? LB_LOG_NVTX : 0;
    for (char *rest = list, *value; *rest;) {
        int position = getsubopt(&rest, words, &value);
        if (position < 0 || value)
            return LB_REFUSE("LBLAS_LOG",
                             "LBLAS_LOG = '%s', but must list calls, profile or nvtx, with commas",
                             text);
        *log |= 1U << position;
    }
    return LBLAS_OK;
}

static size_t usable(size_t workspace)
{
    return workspace - workspace % LB_WORKSPACE_ALIGNMENT;
}

static lblas_status check_size(const lblas_pool_options *options)
{
    if (options->size == sizeof *options)
        return LBLAS_OK;
    return LB_REFUSE("options", "options->size = %zu, not %zu: start from LBLAS_POOL_OPTIONS_INIT",
                     options->size, sizeof *options);
}

lblas_status lb_settings_read(const lb_device *device, const lblas_pool_options *options,
                              lb_settings *settings)
{
    static const lblas_pool_options defaults = LBLAS_POOL_OPTIONS_INIT;
    if (!options)
        options = &defaults;
    LB_TRY(check_size(options));
    LB_TRY(read_limit("streams", options->streams, "LBLAS_STREAMS", DEFAULT_STREAMS,
                      &settings->streams));
    LB_TRY(read_limit("handles", options->handles, "LBLAS_HANDLES", settings->streams,
                      &settings->handles));
    settings->handles = (int)lb_min(settings->handles, settings->streams);
    settings->priority = options->priority;
    settings->eager = options->eager;
    if (options->workspace && (options->workspace < LB_MIN_WORKSPACE ||
                               options->workspace > (size_t)PTRDIFF_MAX / MAX_STREAMS))
        return LB_REFUSE("workspace", "workspace = %zu, but must be at least %d and fit in memory",
                         options->workspace, LB_MIN_WORKSPACE);
    settings->workspace = options->workspace ? usable(options->workspace) : device->workspace;

    int guards;
    int routes;
    LB_TRY(read_word("LBLAS_GUARDS", (const char *[]){"on", "off", "sync"}, &guards));
    LB_TRY(read_word("LBLAS_ROUTES", (const char *[]){"auto", "vendor", "own"}, &routes));
    settings->guards = (lb_guards)guards;
    settings->routes = (lb_routes)routes;
    return read_log(&settings->log);
}

lblas_status lb_settings_match(const lb_settings *settings, const lblas_pool_options *options)
{
    LB_TRY(check_size(options));
    if ((options->streams && options->streams != settings->streams) ||
        (options->handles && lb_min(options->handles, settings->streams) != settings->handles) ||
        (options->eager && !settings->eager) ||
        (options->priority && options->priority != settings->priority) ||
        (options->workspace && usable(options->workspace) != settings->workspace))
        return LB_REFUSE("options",
                         "the default pool exists, with streams = %d, handles = %d, "
                         "priority = %d, eager = %d and workspace = %zu",
                         settings->streams, settings->handles, settings->priority, settings->eager,
                         settings->workspace);
    return LBLAS_OK;
}
