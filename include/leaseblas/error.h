/* How failures are reported. The library never exits or aborts. */
#ifndef LEASEBLAS_ERROR_H
#define LEASEBLAS_ERROR_H

#include <leaseblas/types.h>

/* One failure. Its strings are static; those that do not apply are "", never NULL. */
typedef struct lblas_error {
    lblas_status status;
    const char *routine;       /* "lblas_dgemm" */
    const char *argument;      /* "lda" */
    int device;                /* an ordinal, LBLAS_DEVICE_HOST, or LBLAS_DEVICE_AUTO if unknown */
    int provider_code;         /* the CUDA, cuBLAS or errno value, else 0 */
    const char *provider_name; /* "CUDA_ERROR_ILLEGAL_ADDRESS" */
    const char *file;          /* file, line and function of the enclosing LBLAS_CHECK */
    int line;
    const char *function;
    char message[512];
} lblas_error;

/* The calling thread's latest failure. Calls that succeed leave it alone. */
LBLAS_API const lblas_error *lblas_last_error(void);

/* "LBLAS_OK", "LBLAS_BUSY" and so on. */
LBLAS_API const char *lblas_status_name(lblas_status status);

/* Runs once for each failure, on the failing thread, with no lock of the library's held. */
typedef void lblas_error_handler(const lblas_error *error, void *data);

/* Replaces the handler of the whole process. NULL silences it. */
LBLAS_API void lblas_set_error_handler(lblas_error_handler *handler, void *data);

/* The default handler: prints the message to stderr. */
LBLAS_API void lblas_print_error(const lblas_error *error, void *data);

/* The status of a LeaseBLAS call. A failure in it names the caller's file, line and function. */
#define LBLAS_CHECK(call) (lblas_check_begin(__FILE__, __LINE__, __func__), lblas_check_end(call))

/* The same for a raw cuBLAS call, whose failure the lease keeps like one of its own. */
#define LBLAS_CHECK_CUBLAS(lease, call) LBLAS_CHECK(lblas_check_cublas(lease, (int)(call), #call))

/* The parts of the two macros above. */
LBLAS_API void lblas_check_begin(const char *file, int line, const char *function);
LBLAS_API lblas_status lblas_check_end(lblas_status status);
LBLAS_API lblas_status lblas_check_cublas(lblas_lease *lease, int cublas_status, const char *call);

#endif
