/* For bindings to other languages, whose own checks should fail as the library's do. */
#ifndef LEASEBLAS_BINDING_H
#define LEASEBLAS_BINDING_H

#include <leaseblas/types.h>

/* Reports a refused call: it becomes the thread's last error, the handler runs, and the lease keeps
 * it. routine and argument must be static; reason is copied. Returns LBLAS_INVALID_ARGUMENT, unless
 * the lease has a worse failure to report, such as a fault of its device. */
LBLAS_API lblas_status lblas_refuse(lblas_lease *lease, const char *routine, const char *argument,
                                    const char *reason);

/* A static copy of a name, made once for each spelling and never freed. "" if name is NULL or the
 * host is out of memory. */
LBLAS_API const char *lblas_intern(const char *name);

#endif
