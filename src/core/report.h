/* Telling the caller of a failure. */
#ifndef LB_REPORT_H
#define LB_REPORT_H

#include <leaseblas/error.h>

#include "core/backend.h"

/* Makes the pending failure the thread's last error and runs the handler, so hold no lock.
 * LBLAS_OK and LBLAS_BUSY pass through. device and kept may be NULL; *kept takes a copy unless it
 * holds a failure already. Returns status, or the device's fault if that is what lies behind it. */
lblas_status lb_report(const char *routine, lb_device *device, lblas_status status,
                       lblas_error *kept);

/* Makes a failure that was reported before the thread's last error, and returns its status. */
lblas_status lb_report_again(const lblas_error *error);

#endif
