/* The latency of an adaptive-optics frame: upload, sgemv, integrate, download, wait. */
#include <stdio.h>

#include "config.h"
#include "core/process.h"
#include "solver.h"

enum { WARM_UP = 10 };

static void queue_frame(lblas_lease *on, const control_loop *c)
{
    lblas_upload_async(on, c->slopes, c->sensor, (size_t)c->n * sizeof(float));
    lblas_sgemv(on, 'N', c->m, c->n, 1, c->matrix, c->m, c->slopes, 1, 0, c->errors, 1);
    lblas_saxpby(on, c->m, -c->gain, c->errors, 1, c->leak, c->commands, 1);
    lblas_download_async(on, c->mirror, c->commands, (size_t)c->m * sizeof(float));
}

static void called_frame(const control_loop *c)
{
    queue_frame(c->lease, c);
    require(lblas_sync(c->lease));
}

static void replayed_frame(const control_loop *c)
{
    lblas_replay(c->lease, c->graph);
    require(lblas_sync(c->lease));
}

static const struct {
    const char *name;
    void (*frame)(const control_loop *c);
} ways[] = {{"calls", called_frame},
            {"replay", replayed_frame},
#if HAVE_CUDA
            {"cublas", plain_frame}
#endif
};

/* Each slope is 1 and each element of the matrix 1 / 4096, so every command is known. */
static bool time_way(const control_loop *c, int way, int frames, double *times)
{
    require(lblas_fill(c->lease, c->commands, c->m, &(float){0}, sizeof(float)));
    double expected = 0;
    for (int i = -WARM_UP; i < frames; i++) {
        double start = lb_now();
        ways[way].frame(c);
        times[lb_max(i, 0)] = 1e6 * (lb_now() - start);
        expected = c->leak * expected - c->gain * (double)c->n / 4096;
    }
    bool right = true;
    for (int64_t i = 0; i < c->m; i++)
        right = right && fabs(c->mirror[i] / expected - 1) < 1e-4;
    double middle = median(times, frames);
    printf("%5lld x %-5lld %-7s %9.1f %9.1f %9.1f %9.1f %s\n", (long long)c->m, (long long)c->n,
           ways[way].name, middle, times[(int64_t)frames * 99 / 100],
           times[(int64_t)frames * 999 / 1000], times[frames - 1], right ? "ok" : "WRONG");
    return right;
}

static bool time_size(const bench *b, int64_t m, int64_t n, int frames)
{
    control_loop c = {b->lease, b->base, m, n, .gain = 0.4F, .leak = 0.99F};
    float **arrays[] = {&c.matrix, &c.slopes, &c.errors, &c.commands};
    const int64_t lengths[] = {m * n, n, m, m};
    for (int i = 0; i < COUNT(arrays); i++)
        require(lblas_alloc(c.lease, (size_t)lengths[i] * sizeof(float), (void **)arrays[i]));
    require(lblas_alloc_pinned(c.lease, (size_t)(n + m) * sizeof(float), (void **)&c.sensor));
    c.mirror = c.sensor + n;
    for (int64_t j = 0; j < n; j++)
        c.sensor[j] = 1;
    require(lblas_fill(c.lease, c.matrix, m * n, &(float){1.0F / 4096}, sizeof(float)));
    lblas_lease *recorder;
    require(lblas_record_begin(b->recordings, &recorder));
    queue_frame(recorder, &c);
    require(lblas_record_end(&recorder, &c.graph));

    double *times = malloc((size_t)frames * sizeof *times);
    if (!times)
        abort();
    bool right = true;
    for (int way = 0; way < COUNT(ways); way++)
        if (way < 2 || times_cublas(b))
            right &= time_way(&c, way, frames, times);
    free(times);
    require(lblas_graph_free(&c.graph));
    require(lblas_free_pinned(c.lease, c.sensor));
    for (int i = 0; i < COUNT(arrays); i++)
        require(lblas_free(c.lease, *arrays[i]));
    return right;
}

int bench_frames(const bench *b, int frames, double max_bytes)
{
    static const int64_t sizes[][2] = {{1400, 2500}, {5120, 20480}};
    printf("%d frames on %s, in us\n%-13s %-7s %9s %9s %9s %9s\n", frames,
           lblas_device_name(b->lease), "matrix", "way", "median", "p99", "p99.9", "worst");
    bool right = true;
    for (int i = 0; i < COUNT(sizes); i++)
        if (sizeof(float) * (double)(sizes[i][0] * sizes[i][1]) <= max_bytes)
            right &= time_size(b, sizes[i][0], sizes[i][1], frames);
    return !right;
}
