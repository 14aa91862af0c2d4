/* The pointer guards, on every kind of memory. */
#include <stdlib.h>

#include "suite/cuda/support.h"

enum { N = 1000 };

static void expect_usable(double *x, int64_t n)
{
    double sum = 0;
    expect_ok(lblas_fill(lease, x, n, &(double){1}, sizeof *x));
    expect_ok(lblas_dscal(lease, n, 2, x, 1));
    expect_ok(lblas_dasum(lease, n, x, 1, &sum));
    ck_assert_double_eq(sum, 2.0 * (double)n);
}

static void expect_exactly(double *x, int64_t n)
{
    expect_usable(x, n);
    expect_refused(lease, lblas_dscal(lease, n, 2, x + 1, 1), "x");
    expect_message("its allocation ends after");
}

static bool reads_pageable(void)
{
    int reads = 0;
    expect_cuda(cudaDeviceGetAttribute(&reads, cudaDevAttrPageableMemoryAccess, 0));
    return reads;
}

START_TEST(device_memory_is_measured_exactly_until_it_is_freed)
{
    double *x;
    expect_cuda(cudaMalloc((void **)&x, N * sizeof *x));
    expect_exactly(x, N);
    double *y = on_device(NULL, N * sizeof *y);
    expect_refused(lease, lblas_dgemv(lease, 'N', 10, 101, 1, x, 10, y, 1, 0, y + 500, 1), "a");
    expect_refused(lease, lblas_dcopy(lease, 501, y, 1, x, -2), "y");
    expect_refused(lease, lblas_memcpy(lease, y + 1, x, N * sizeof *x), "to");
    expect_cuda(cudaFree(x));
    expect_refused(lease, lblas_dscal(lease, 1, 2, x, 1), "x");
    expect_message("freed");
    expect_refused(lease, lblas_dscal_dev(lease, 1, (lblas_dscalar){1, x, NULL}, y, 1), "alpha");
}
END_TEST

START_TEST(managed_pinned_and_pooled_memory_serve)
{
    double *x;
    expect_cuda(cudaMallocManaged((void **)&x, N * sizeof *x, cudaMemAttachGlobal));
    expect_exactly(x, N);
    expect_ok(lblas_dnrm2(lease, 1, x, 1, x + 1));
    expect_cuda(cudaFree(x));
    expect_cuda(cudaMallocHost((void **)&x, N * sizeof *x));
    (reads_pageable() ? expect_usable : expect_exactly)(x, N);
    expect_cuda(cudaFreeHost(x));
    for (int64_t n = N; n < 1 << 26; n *= 30) {
        expect_cuda(cudaMallocAsync((void **)&x, (size_t)n * sizeof *x, lblas_stream(lease)));
        expect_exactly(x, n);
        expect_cuda(cudaFreeAsync(x, lblas_stream(lease)));
        expect_ok(lblas_sync(lease));
        expect_refused(lease, lblas_dscal(lease, 1, 2, x, 1), "x");
    }
}
END_TEST

START_TEST(host_memory_serves_only_where_the_gpu_reads_it)
{
    static _Alignas(4096) double host[N];
    if (reads_pageable()) {
        expect_usable(host, N);
    } else {
        expect_refused(lease, lblas_dscal(lease, N, 2, host, 1), "x");
        expect_message("host memory");
        expect_refused(lease, lblas_dnrm2_dev(lease, 1, ON_DEVICE(host), 1, host), "result");
    }
    expect_cuda(cudaHostRegister(host, sizeof host, cudaHostRegisterDefault));
    expect_usable(host, N);
    expect_cuda(cudaHostUnregister(host));
}
END_TEST

START_TEST(device_memory_is_refused_where_the_host_would_read_it)
{
    double *x = ON_DEVICE(((double[8]){0}));
    expect_refused(lease, lblas_dnrm2(lease, 1, x, 1, x + 1), "result");
    expect_refused(lease, lblas_drotm(lease, 1, x, 1, x + 1, 1, x + 2), "param");
    expect_refused(lease, lblas_upload(lease, x, x + 1, 8), "from");
    expect_refused(lease, lblas_fill(lease, x, 1, x + 1, 8), "value");
}
END_TEST

START_TEST(virtual_memory_serves_as_far_as_it_is_mapped)
{
    CUmemAllocationProp properties = {.type = CU_MEM_ALLOCATION_TYPE_PINNED,
                                      .location.type = CU_MEM_LOCATION_TYPE_DEVICE};
    CUmemAccessDesc access = {properties.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    size_t page;
    union {
        CUdeviceptr address;
        double *x;
    } start;
    expect_cuda(cudaSetDevice(0));
    expect_cuda(DRIVER(cuMemGetAllocationGranularity)(&page, &properties, 0));
    expect_cuda(DRIVER(cuMemAddressReserve)(&start.address, 4 * page, 0, 0, 0));
    int64_t n = (int64_t)(page / sizeof(double));
    for (size_t i = 0; i < 2; i++) {
        CUmemGenericAllocationHandle handle;
        expect_cuda(DRIVER(cuMemCreate)(&handle, page, &properties, 0));
        expect_cuda(DRIVER(cuMemMap)(start.address + i * page, page, 0, handle, 0));
        expect_cuda(DRIVER(cuMemSetAccess)(start.address + i * page, page, &access, 1));
        expect_cuda(DRIVER(cuMemRelease)(handle));
        expect_exactly(start.x, (int64_t)(i + 1) * n);
    }
    expect_refused(lease, lblas_dscal(lease, 1, 2, start.x + 3 * n, 1), "x");
    expect_cuda(DRIVER(cuMemUnmap)(start.address, 2 * page));
    expect_cuda(DRIVER(cuMemAddressFree)(start.address, 4 * page));
}
END_TEST

START_TEST(another_gpus_memory_needs_peer_access)
{
    int can = 0;
    if (cudaDeviceCanAccessPeer(&can, 0, 1) != cudaSuccess || !can) {
        cudaGetLastError();
        SKIP("peer memory, and a thread on another device, need two GPUs with peer access");
    }
    double *x;
    int current;
    expect_cuda(cudaSetDevice(1));
    expect_cuda(cudaMalloc((void **)&x, N * sizeof *x));
    expect_refused(lease, lblas_dscal(lease, N, 2, x, 1), "x");
    expect_usable(on_device(NULL, N * sizeof *x), N);
    expect_cuda(cudaGetDevice(&current));
    ck_assert_int_eq(current, 1);
    expect_cuda(cudaSetDevice(0));
    expect_cuda(cudaDeviceEnablePeerAccess(1, 0));
    expect_exactly(x, N);
    expect_cuda(cudaFree(x));
}
END_TEST

Suite *pointers_suite(void)
{
    Suite *suite = suite_create("pointers");
    TCase *tests = add_lease_case(suite, "pointers");
    tcase_add_test(tests, device_memory_is_measured_exactly_until_it_is_freed);
    tcase_add_test(tests, managed_pinned_and_pooled_memory_serve);
    tcase_add_test(tests, host_memory_serves_only_where_the_gpu_reads_it);
    tcase_add_test(tests, device_memory_is_refused_where_the_host_would_read_it);
    tcase_add_test(tests, virtual_memory_serves_as_far_as_it_is_mapped);
    tcase_add_test(tests, another_gpus_memory_needs_peer_access);
    return suite;
}
