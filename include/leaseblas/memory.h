/* Memory of the lease's device, and transfers, which run in the lease's order. */
#ifndef LEASEBLAS_MEMORY_H
#define LEASEBLAS_MEMORY_H

#include <leaseblas/types.h>

/* Plain cudaMalloc memory on a GPU. It outlives the lease and serves any lease of the device.
 * Zero bytes give NULL. */
LBLAS_API lblas_status lblas_alloc(lblas_lease *lease, size_t bytes, void **memory);

/* Waits for the device's work, which may still use the memory, then frees it. NULL is ignored. */
LBLAS_API lblas_status lblas_free(lblas_lease *lease, void *memory);

/* Page-locked host memory: the _async transfers overlap with other work only from and to this. */
LBLAS_API lblas_status lblas_alloc_pinned(lblas_lease *lease, size_t bytes, void **memory);
LBLAS_API lblas_status lblas_free_pinned(lblas_lease *lease, void *memory);

/* Host to device; from is free on return. In a capture the graph keeps a copy of the data. */
LBLAS_API lblas_status lblas_upload(lblas_lease *lease, void *to, const void *from, size_t bytes);

/* Device to host; to is filled on return. */
LBLAS_API lblas_status lblas_download(lblas_lease *lease, void *to, const void *from, size_t bytes);

/* The same, but the host's side is in use until the lease's work is done. */
LBLAS_API lblas_status lblas_upload_async(lblas_lease *lease, void *to, const void *from,
                                          size_t bytes);
LBLAS_API lblas_status lblas_download_async(lblas_lease *lease, void *to, const void *from,
                                            size_t bytes);

/* Device to device, without waiting. The two sides may not overlap. */
LBLAS_API lblas_status lblas_memcpy(lblas_lease *lease, void *to, const void *from, size_t bytes);

/* The five transfers for a column-major block of rows x cols elements of size bytes each. Leading
 * dimensions count elements. A strided vector is a block of one row. */
LBLAS_API lblas_status lblas_upload_matrix(lblas_lease *lease, int64_t rows, int64_t cols,
                                           size_t size, void *to, int64_t ld_to, const void *from,
                                           int64_t ld_from);
LBLAS_API lblas_status lblas_download_matrix(lblas_lease *lease, int64_t rows, int64_t cols,
                                             size_t size, void *to, int64_t ld_to, const void *from,
                                             int64_t ld_from);
LBLAS_API lblas_status lblas_upload_matrix_async(lblas_lease *lease, int64_t rows, int64_t cols,
                                                 size_t size, void *to, int64_t ld_to,
                                                 const void *from, int64_t ld_from);
LBLAS_API lblas_status lblas_download_matrix_async(lblas_lease *lease, int64_t rows, int64_t cols,
                                                   size_t size, void *to, int64_t ld_to,
                                                   const void *from, int64_t ld_from);
LBLAS_API lblas_status lblas_memcpy_matrix(lblas_lease *lease, int64_t rows, int64_t cols,
                                           size_t size, void *to, int64_t ld_to, const void *from,
                                           int64_t ld_from);

/* Sets count elements of size bytes (1, 2, 4, 8 or 16) to the host's *value, without waiting. */
LBLAS_API lblas_status lblas_fill(lblas_lease *lease, void *to, int64_t count, const void *value,
                                  size_t size);

#endif
