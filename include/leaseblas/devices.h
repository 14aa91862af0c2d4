/* The devices that a process can use. Neither call makes a CUDA context. */
#ifndef LEASEBLAS_DEVICES_H
#define LEASEBLAS_DEVICES_H

#include <leaseblas/types.h>

/* The number of GPUs: 0 where there is none, or their back end was not built. */
LBLAS_API lblas_status lblas_gpu_count(int *count);

/* The ordinal, or LBLAS_DEVICE_HOST, that LBLAS_DEVICE_AUTO would take for the calling thread now.
 * *reason, unless reason is NULL, gets a static phrase that says why. */
LBLAS_API lblas_status lblas_auto_device(int *device, const char **reason);

#endif
