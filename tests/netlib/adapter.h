/* Serves the Fortran BLAS names from LeaseBLAS, for Netlib's test programs to be run on. */
#ifndef NETLIB_ADAPTER_H
#define NETLIB_ADAPTER_H

#include "core/call.h"
#include "core/number.h"

/* Runs a call on host arrays through the public interface. `names` lists Netlib's arguments, in
 * which the position of a refused one is looked up for XERBLA. */
void adapter_serve(const lb_call *call, const char *const *names);

#endif
