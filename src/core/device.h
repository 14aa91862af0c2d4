/* Choosing and opening devices, and remembering that one has died. */
#ifndef LB_DEVICE_H
#define LB_DEVICE_H

#include "core/backend.h"

/* Turns LBLAS_DEVICE_AUTO into an ordinal or LBLAS_DEVICE_HOST, and checks any other choice. */
lblas_status lb_device_resolve(int *ordinal);

/* The device of a caller's stream, or LBLAS_DEVICE_AUTO for a default one. */
lblas_status lb_device_of_stream(void *stream, int *ordinal);

lblas_status lb_device_open(int ordinal, lb_device **device);

/* LBLAS_DEVICE_FAULT, described, if the device is known to be dead. */
lblas_status lb_device_check(lb_device *device);

/* Asks the device itself whether it is. */
lblas_status lb_device_probe(lb_device *device);

/* A dead device makes calls fail in many ways: gives its fault in place of such a status. */
lblas_status lb_device_diagnose(lb_device *device, lblas_status status);

#endif
