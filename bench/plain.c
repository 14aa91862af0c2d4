/* What a program does without LeaseBLAS: conjugate gradients and a control frame over cuBLAS. */
#include <cuda_runtime_api.h>

#include "cuda/driver.h"
#include "solver.h"
#include "stencil.h"

extern const unsigned long long stencil_image[];

#define CHECK(call) insist((call) == 0, #call)

static void launch(CUfunction *function, const char *name, void *stream, int64_t blocks,
                   unsigned threads, const void *params)
{
    static CUlibrary library;
    CUkernel kernel;
    if (!library) {
        CHECK(lb_driver_start(&(int){0}));
        CHECK(lb_cu.LibraryLoadData(&library, stencil_image, NULL, NULL, 0, NULL, NULL, 0));
    }
    if (!*function) {
        CHECK(lb_cu.LibraryGetKernel(&kernel, library, name));
        CHECK(lb_cu.KernelGetFunction(function, kernel));
    }
    CUlaunchConfig config = {(unsigned)blocks, 1, 1, threads, 1, 1, .hStream = stream};
    CHECK(lb_cu.LaunchKernelEx(&config, *function, (void *[]){(void *)params}, NULL));
}

void plain_stencil(void *stream, const solver *s)
{
    static CUfunction function;
    launch(&function, "stencil", stream, lb_ceil_div(s->n, STENCIL_THREADS), STENCIL_THREADS,
           &(stencil_params){s->n, s->p, s->q});
}

static void divide(void *stream, const double *num, const double *den, double *to)
{
    static CUfunction function;
    launch(&function, "ratio", stream, 1, 1, &(ratio_params){num, den, to});
}

void plain_host_steps(solver *s)
{
    cublasHandle_t handle = baseline_handle(s->base);
    void *stream = lblas_stream(s->lease);
    CHECK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
    for (int i = 0; i < STEPS; i++) {
        double rr = s->host_rr;
        double pq;
        plain_stencil(stream, s);
        CHECK(cublasDdot_64(handle, s->n, s->p, 1, s->q, 1, &pq));
        CHECK(cublasDaxpy_64(handle, s->n, &(double){rr / pq}, s->p, 1, s->x, 1));
        CHECK(cublasDaxpy_64(handle, s->n, &(double){-rr / pq}, s->q, 1, s->r, 1));
        CHECK(cublasDdot_64(handle, s->n, s->r, 1, s->r, 1, &s->host_rr));
        CHECK(cublasDscal_64(handle, s->n, &(double){s->host_rr / rr}, s->p, 1));
        CHECK(cublasDaxpy_64(handle, s->n, &(double){1}, s->r, 1, s->p, 1));
    }
}

static void device_step(const solver *s, void *stream, const double *rr, double *next_rr)
{
    cublasHandle_t handle = baseline_handle(s->base);
    CHECK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
    plain_stencil(stream, s);
    CHECK(cublasDdot_64(handle, s->n, s->p, 1, s->q, 1, s->pq));
    divide(stream, rr, s->pq, s->ratio);
    CHECK(cublasDaxpy_64(handle, s->n, s->ratio, s->p, 1, s->x, 1));
    CHECK(cublasDaxpy_64(handle, s->n, s->ratio + 1, s->q, 1, s->r, 1));
    CHECK(cublasDdot_64(handle, s->n, s->r, 1, s->r, 1, next_rr));
    divide(stream, next_rr, rr, s->ratio);
    CHECK(cublasDscal_64(handle, s->n, s->ratio, s->p, 1));
    CHECK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
    CHECK(cublasDaxpy_64(handle, s->n, &(double){1}, s->r, 1, s->p, 1));
}

void plain_graph_steps(solver *s)
{
    cudaStream_t stream = lblas_stream(s->lease);
    if (!s->plain_graph) {
        cudaGraph_t captured;
        cudaGraphExec_t executable;
        CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed));
        for (int i = 0; i < STEPS; i++)
            device_step(s, stream, s->rr + i % 2, s->rr + (i + 1) % 2);
        CHECK(cudaStreamEndCapture(stream, &captured));
        CHECK(cudaGraphInstantiate(&executable, captured, 0));
        CHECK(cudaGraphDestroy(captured));
        s->plain_graph = executable;
    }
    CHECK(cudaGraphLaunch(s->plain_graph, stream));
}

void plain_graph_free(solver *s)
{
    if (s->plain_graph)
        CHECK(cudaGraphExecDestroy(s->plain_graph));
}

/* geam integrates in one launch, where scal and axpy would take two. */
void plain_frame(const control_loop *c)
{
    cublasHandle_t handle = baseline_handle(c->base);
    cudaStream_t stream;
    CHECK(cublasGetStream(handle, &stream));
    CHECK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
    CHECK(cudaMemcpyAsync(c->slopes, c->sensor, (size_t)c->n * sizeof(float),
                          cudaMemcpyHostToDevice, stream));
    CHECK(cublasSgemv_64(handle, CUBLAS_OP_N, c->m, c->n, &(float){1}, c->matrix, c->m, c->slopes,
                         1, &(float){0}, c->errors, 1));
    CHECK(cublasSgeam_64(handle, CUBLAS_OP_N, CUBLAS_OP_N, c->m, 1, &c->leak, c->commands, c->m,
                         &(float){-c->gain}, c->errors, c->m, c->commands, c->m));
    CHECK(cudaMemcpyAsync(c->mirror, c->commands, (size_t)c->m * sizeof(float),
                          cudaMemcpyDeviceToHost, stream));
    CHECK(cudaStreamSynchronize(stream));
}
