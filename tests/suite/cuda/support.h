/* What the tests that use CUDA themselves share. */
#ifndef SUITE_CUDA_SUPPORT_H
#define SUITE_CUDA_SUPPORT_H

#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_runtime_api.h>

#include "suite/suite.h"

/* For the runtime, the driver and cuBLAS alike. */
#define expect_cuda(call) ck_assert_int_eq((int)(call), 0)

/* A function of the driver, which the suite does not link, so that it starts where there is none.
 */
#define DRIVER(name) DRIVER_SYMBOL(name)
#define DRIVER_SYMBOL(name) (__extension__(__typeof__(name) *) driver_symbol(#name))
void *driver_symbol(const char *name);

/* Holds up the stream until the gate is opened. One gate can be shut at a time. Opening fails the
 * test if the gate had to give way by itself, which means that something waited for it. */
void shut_gate(cudaStream_t stream);
void open_gate(void);

/* Holds up the stream for a twentieth of a second. */
void delay(cudaStream_t stream);

cudaStream_t private_stream(void);

/* Long enough for a reduction to need its workspace. */
enum { LONG = 1 << 20 };

/* LONG elements of the value, then 8 zeros, in memory that lasts until the test ends. Loads the
 * kernels that these tests use, as loading one can wait for the whole device. */
double *long_vector(double value);

#endif
