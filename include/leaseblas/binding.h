/* For bindings to other languages, whose own checks should fail as the library's do. */
#ifndef LEASEBLAS_BINDING_H
#define LEASEBLAS_BINDING_H

#include <leaseblas/types.h>

/* Reports a refused call: it becomes the thread's last error, the handler runs, and the lease keeps
 * it. routine and argument must be static; reason is copied. Returns LBLAS_INVALID_ARGUMENT, unless
 * the lease has a worse failure to report, such as a fault of its device. */
LBLAS_API lblas_status lblas_refuse(lblas_lease *lease, const char *routine, const char *argument,
                                    const char *reason);

/* Guards host memory that the binding itself will read or write, as a routine does its result. A
 * refusal is reported as by lblas_refuse. */
LBLAS_API lblas_status lblas_guard_host(lblas_lease *lease, const char *routine,
                                        const char *argument, const void *memory, size_t bytes);

/* Whether the guards know the host to be unable to read a number that the binding was given by
 * reference. It is 0 for a lease that is not valid, which is not reported. */
LBLAS_API int lblas_is_gpu_memory(lblas_lease *lease, const void *memory);

/* The length of lblas_device_name. It is 0 for a lease that is not valid, which is not reported. */
LBLAS_API size_t lblas_device_name_length(lblas_lease *lease);

/* A static copy of a name, made once for each spelling and never freed. "" if name is NULL or the
 * host is out of memory. */
LBLAS_API const char *lblas_intern(const char *name);

#endif
