/* LeaseBLAS: GPU BLAS over a pool of leased handles and streams. */
#ifndef LEASEBLAS_H
#define LEASEBLAS_H

#include <leaseblas/batches.h>
#include <leaseblas/error.h>
#include <leaseblas/lease.h>
#include <leaseblas/memory.h>
#include <leaseblas/pool.h>
#include <leaseblas/routines.h>
#include <leaseblas/types.h>

#endif
