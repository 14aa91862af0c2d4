/* The types that the whole interface shares. */
#ifndef LEASEBLAS_TYPES_H
#define LEASEBLAS_TYPES_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define LBLAS_API extern "C" __attribute__((visibility("default")))
#else
#define LBLAS_API __attribute__((visibility("default")))
#endif

/* What every function returns. The values never change. */
typedef enum lblas_status {
    LBLAS_OK = 0,
    LBLAS_INVALID_ARGUMENT = 1, /* refused: nothing was written and the lease stays usable */
    LBLAS_BUSY = 2,             /* not yet, or too late; an answer, so no handler sees it */
    LBLAS_OUT_OF_MEMORY = 3,
    LBLAS_NO_DEVICE = 4,      /* the device is absent, or its back end was not built */
    LBLAS_DEVICE_FAULT = 5,   /* the GPU's context is dead until the process ends */
    LBLAS_PROVIDER_ERROR = 6, /* any other failure of CUDA, cuBLAS or the system */
    LBLAS_NOT_SUPPORTED = 7,  /* a legal call that this back end cannot serve */
    LBLAS_CAPTURING = 8,      /* the call cannot be part of a recording or a capture */
    LBLAS_FORKED = 9,         /* the object or GPU belongs to the parent process */
    LBLAS_IN_USE = 10         /* a pool has leases or waiters, or a lease has forks */
} lblas_status;

/* Opaque and checked: one that was released, destroyed or never made is refused, not followed. */
typedef struct lblas_pool lblas_pool;
typedef struct lblas_lease lblas_lease;
typedef struct lblas_event lblas_event;
typedef struct lblas_plan lblas_plan;

/* An input scalar of a _dev routine: factor * *num / *den, worked out in stream order.
 * num and den point into the lease's memory. A NULL one counts as 1, and a zero *den gives 0. */
typedef struct lblas_sscalar {
    float factor;
    const float *num, *den;
} lblas_sscalar;

typedef struct lblas_dscalar {
    double factor;
    const double *num, *den;
} lblas_dscalar;

typedef struct lblas_cscalar {
    float _Complex factor;
    const float _Complex *num, *den;
} lblas_cscalar;

typedef struct lblas_zscalar {
    double _Complex factor;
    const double _Complex *num, *den;
} lblas_zscalar;

/* The release of the library in use, such as "0.1.0". */
LBLAS_API const char *lblas_version(void);

#endif
