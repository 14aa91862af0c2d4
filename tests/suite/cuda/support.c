#include "suite/cuda/support.h"

#include <dlfcn.h>
#include <stdatomic.h>

static atomic_bool is_open, gave_way;

void *driver_symbol(const char *name)
{
    void *symbol = dlsym(dlopen("libcuda.so.1", RTLD_NOW), name);
    ck_assert_msg(symbol, "the driver has no %s", name);
    return symbol;
}

static void stand_at_gate(void *unused)
{
    (void)unused;
    for (int naps = 0; !is_open; usleep(1000))
        if (naps++ > 3000)
            gave_way = is_open = true;
}

void shut_gate(cudaStream_t stream)
{
    expect_cuda(cudaDeviceSynchronize());
    gave_way = is_open = false;
    expect_cuda(cudaLaunchHostFunc(stream, stand_at_gate, NULL));
}

void open_gate(void)
{
    is_open = true;
    ck_assert_msg(!gave_way, "something waited for a stream that was held up");
}

static void nap(void *unused)
{
    (void)unused;
    usleep(50000);
}

void delay(cudaStream_t stream)
{
    expect_cuda(cudaLaunchHostFunc(stream, nap, NULL));
}

cudaStream_t private_stream(void)
{
    cudaStream_t stream;
    expect_cuda(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    return stream;
}

double *long_vector(double value)
{
    double *x = on_device(NULL, (LONG + 8) * sizeof *x);
    expect_ok(lblas_fill(lease, x, LONG, &value, sizeof value));
    expect_ok(lblas_dasum_dev(lease, LONG, x, 1, x + LONG));
    expect_ok(lblas_dscal(lease, 1, 2, x + LONG, 1));
    expect_ok(lblas_fill(lease, x + LONG, 8, &(double){0}, sizeof value));
    expect_ok(lblas_sync(lease));
    return x;
}
