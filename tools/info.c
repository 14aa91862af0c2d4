/* lblas-info: what LeaseBLAS finds on this node, and whether it works there. */
#include <leaseblas.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "config.h"
#include "harness/trial.h"

#if HAVE_CUDA
#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#endif

static const char usage[] = "usage: lblas-info\n"
                            "Prints LeaseBLAS's versions, the devices, the one that "
                            "LBLAS_DEVICE_AUTO takes and why, and the\n"
                            "variables that matter. Then it tests that device briefly, and exits "
                            "with 1 if anything fails.\n";

static void print_versions(void)
{
    printf("LeaseBLAS:  %s\n", lblas_version());
#if HAVE_CUDA
    int driver = 0;
    int cublas[3] = {0};
    cudaDriverGetVersion(&driver);
    for (int i = 0; i < 3; i++)
        cublasGetProperty((libraryPropertyType)(MAJOR_VERSION + i), &cublas[i]);
    printf("CUDA:       built with %d.%d, ", CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10);
    printf(driver ? "driver for %d.%d\n" : "no driver\n", driver / 1000, driver % 1000 / 10);
    printf("cuBLAS:     %d.%d.%d\n", cublas[0], cublas[1], cublas[2]);
#else
    puts("CUDA:       not built");
#endif
    printf("CBLAS:      %s\n", *LB_CBLAS_LIBRARY ? LB_CBLAS_LIBRARY : "not built");
}

/* It makes no context, so it leaves other jobs' GPUs alone. */
static bool print_gpus(void)
{
    int count;
    if (lblas_gpu_count(&count) != LBLAS_OK)
        return false;
    printf("GPUs:       %d\n", count);
#if HAVE_CUDA
    for (int i = 0; i < count; i++) {
        struct cudaDeviceProp gpu;
        cudaError_t error = cudaGetDeviceProperties(&gpu, i);
        if (error != cudaSuccess)
            printf("  %-9d %s\n", i, cudaGetErrorName(error));
        else
            printf("  %-9d %s, capability %d.%d, %.1f GiB, bus %04x:%02x:%02x\n", i, gpu.name,
                   gpu.major, gpu.minor, (double)gpu.totalGlobalMem / (1 << 30),
                   (unsigned)gpu.pciDomainID, (unsigned)gpu.pciBusID, (unsigned)gpu.pciDeviceID);
    }
#endif
    return true;
}

static void print_variables(const char *heading, const char *const *prefixes)
{
    int found = 0;
    for (char **variable = environ; *variable; variable++)
        for (const char *const *prefix = prefixes; *prefix; prefix++)
            if (strncmp(*variable, *prefix, strlen(*prefix)) == 0)
                printf("%-11s %s\n", found++ ? "" : heading, *variable);
    if (!found)
        printf("%-11s no variable is set\n", heading);
}

/* A few routes, cuBLAS or CBLAS, and a recording, each against the reference in long double. */
static bool passes_self_test(void)
{
    static const char *const calls[] = {
        "dnrm2 n=40001",     "caxpy2_dotc n=9001 inplace=1 dev=2", "zhemv n=150", "dtrsv n=200",
        "sgemm m=100 k=300", "dgemm m=100 k=300 capture=1",        "zherk n=70"};
    trial t = {0};
    if (lblas_acquire(NULL, &t.lease) != LBLAS_OK ||
        lblas_pool_create(lblas_device(t.lease), NULL, &t.pool) != LBLAS_OK)
        return false;
    const char *fault = NULL;
    for (int i = 0; i < COUNT(calls) && !fault; i++) {
        problem open;
        if (!(fault = problem_parse(calls[i], &open))) {
            problem p = problem_variant(&open, 0);
            fault = trial_verify(&t, &p, 0);
        }
    }
    if (fault)
        printf("self-test:  FAILED: %s\n", fault);
    else
        printf("self-test:  passed on %s\n", lblas_device_name(t.lease));
    trial_end(&t);
    lblas_pool_destroy(t.pool);
    return lblas_release(&t.lease) == LBLAS_OK && !fault;
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        bool asked = strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0;
        fputs(usage, asked ? stdout : stderr);
        return asked ? 0 : 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    /* Asked first, as a program would, before anything else here has touched CUDA. */
    int device;
    const char *reason;
    bool works = lblas_auto_device(&device, &reason) == LBLAS_OK;
    print_versions();
    bool counted = print_gpus();
    if (works && device == LBLAS_DEVICE_HOST)
        printf("AUTO takes: the host, because %s\n", reason);
    else if (works)
        printf("AUTO takes: GPU %d, because %s\n", device, reason);
    print_variables("settings:", (const char *[]){"LBLAS_", "CUDA_VISIBLE_DEVICES=",
                                                  "CUDA_DEVICE_ORDER=", NULL});
    print_variables("arithmetic:",
                    (const char *[]){"NVIDIA_TF32_OVERRIDE=", "CUBLAS_EMULAT", "CUBLAS_FIXEDPOINT_",
                                     "OPENBLAS_CORETYPE=", "MKL_CBWR=", NULL});
    return works && passes_self_test() && counted ? 0 : 1;
}
