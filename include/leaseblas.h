/* LeaseBLAS: GPU BLAS over a pool of leased handles and streams. */
#ifndef LEASEBLAS_H
#define LEASEBLAS_H

/* To C++, _Complex is an extension. */
#if defined(__cplusplus) && defined(__clang__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc99-extensions"
#endif

#include <leaseblas/batches.h>
#include <leaseblas/binding.h>
#include <leaseblas/devices.h>
#include <leaseblas/error.h>
#include <leaseblas/graph.h>
#include <leaseblas/lease.h>
#include <leaseblas/memory.h>
#include <leaseblas/pool.h>
#include <leaseblas/routines.h>
#include <leaseblas/types.h>

#ifndef __cplusplus
#include <leaseblas/generic.h>
#elif __cplusplus >= 201703L
#include <leaseblas/generic.hpp>
#endif

#if defined(__cplusplus) && defined(__clang__)
#pragma clang diagnostic pop
#endif

#endif
