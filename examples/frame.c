/* The control loop of an adaptive-optics mirror: each frame is one replay and one wait.
 *
 *     cc frame.c $(pkg-config --cflags --libs leaseblas) -lm && ./a.out [actuators slopes frames]
 */
#define _POSIX_C_SOURCE 200809L
#include <leaseblas.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const float gain = 0.4F, leak = 0.99F;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static float response(int64_t actuator, int64_t slope)
{
    return (float)((actuator * 7 + slope * 13) % 31) / 31;
}

/* The sensor sees one pattern, whose strength changes from frame to frame. */
static float pattern(int64_t slope)
{
    return (float)(slope % 5) - 1.5F;
}

/* The transfers use pinned memory, which each replay reads and writes afresh. */
static void queue_frame(lblas_lease *lease, int64_t m, int64_t n, float *matrix,
                        const float *sensor, float *mirror)
{
    float *commands = matrix + m * n, *errors = commands + m, *slopes = errors + m;
    lblas_upload_async(lease, slopes, sensor, (size_t)n * sizeof *sensor);
    lblas_sgemv(lease, 'N', m, n, 1, matrix, m, slopes, 1, 0, errors, 1);
    lblas_saxpby(lease, m, -gain, errors, 1, leak, commands, 1);
    lblas_download_async(lease, mirror, commands, (size_t)m * sizeof *mirror);
}

/* Of the commands, against the pattern's response times its integrated strength. */
static double relative_error(int64_t m, int64_t n, const float *mirror, double integral)
{
    double error = 0, size = 0;
    for (int64_t i = 0; i < m; i++) {
        double expected = 0;
        for (int64_t j = 0; j < n; j++)
            expected += integral * response(i, j) * pattern(j);
        error = hypot(error, mirror[i] - expected);
        size = hypot(size, expected);
    }
    return error / size;
}

int main(int argc, char **argv)
{
    int64_t size[] = {1400, 2500, 10000};
    for (int i = 0; i < 3; i++) {
        size[i] = i + 1 < argc ? strtol(argv[i + 1], NULL, 10) : size[i];
        if (size[i] < 2 || size[i] > 10000000) {
            fputs("usage: frame [actuators slopes frames], each from 2 to 10000000\n", stderr);
            return 2;
        }
    }
    int64_t m = size[0], n = size[1], frames = size[2];
    size_t on_device = (size_t)(m * (n + 2) + n) * sizeof(float);
    lblas_lease *lease;
    lblas_graph *graph;
    float *matrix, *sensor;
    if (lblas_record_begin(NULL, &lease) != LBLAS_OK ||
        lblas_alloc(lease, on_device, (void **)&matrix) != LBLAS_OK ||
        lblas_alloc_pinned(lease, (size_t)(n + m) * sizeof(float), (void **)&sensor) != LBLAS_OK)
        return 1;
    float *mirror = sensor + n;
    queue_frame(lease, m, n, matrix, sensor, mirror);
    if (lblas_record_end(&lease, &graph) != LBLAS_OK || lblas_acquire(NULL, &lease) != LBLAS_OK)
        return 1;
    for (int64_t j = 0; j <= n; j++) { /* the column after the last is the commands */
        for (int64_t i = 0; i < m; i++)
            mirror[i] = j < n ? response(i, j) : 0;
        lblas_upload(lease, matrix + j * m, mirror, (size_t)m * sizeof *mirror);
    }
    double *times = malloc((size_t)frames * sizeof *times);
    if (!times)
        return 1;

    double integral = 0;
    lblas_status status = LBLAS_OK;
    for (int64_t frame = 0; frame < frames && status == LBLAS_OK; frame++) {
        float strength = (float)(frame % 7) + 1;
        for (int64_t j = 0; j < n; j++)
            sensor[j] = strength * pattern(j);
        double start = now();
        lblas_replay(lease, graph);
        status = lblas_sync(lease);
        times[frame] = 1e6 * (now() - start);
        integral = leak * integral - gain * strength;
    }
    double error = NAN;
    if (status == LBLAS_OK) {
        error = relative_error(m, n, mirror, integral);
        qsort(times, (size_t)frames, sizeof *times, ascending);
        printf("device: %s\nframe:  median %.1f us, p99 %.1f us, p99.9 %.1f us\nerror:  %.1e\n",
               lblas_device_name(lease), times[frames / 2], times[frames * 99 / 100],
               times[frames * 999 / 1000], error);
    }
    free(times);
    lblas_graph_free(&graph);
    lblas_free_pinned(lease, sensor);
    lblas_free(lease, matrix);
    return lblas_release(&lease) == LBLAS_OK && error < 1e-4 ? 0 : 1;
}
