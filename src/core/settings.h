/* From options and the environment to a pool's settings. */
#ifndef LB_SETTINGS_H
#define LB_SETTINGS_H

#include <leaseblas/pool.h>

#include "core/backend.h"

enum { LB_MIN_WORKSPACE = 1 << 20 };

/* options may be NULL. */
lblas_status lb_settings_read(const lb_device *device, const lblas_pool_options *options,
                              lb_settings *settings);

/* Refuses options that ask for anything but these settings. */
lblas_status lb_settings_match(const lb_settings *settings, const lblas_pool_options *options);

/* Whether the text is a whole number from 0 to INT_MAX. */
bool lb_parse_count(const char *text, int *count);

#endif
