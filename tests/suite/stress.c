/* Many threads on a small pool, and the same bits from every lease. */
#include <pthread.h>
#include <stdatomic.h>

#include "suite/conformance.h"

#if HAVE_CUDA
#include <cuda_runtime_api.h>
#endif

enum { THREADS = 64, N = 9000 /* several blocks, so that reductions use the workspace */ };

typedef struct {
    pthread_t thread;
    lblas_pool *pool;
    int index, rounds;
    void *stream;
    double *x;      /* N elements of index + 1, then a sum */
    double *pinned; /* that sum, on the host */
    pthread_barrier_t called;
    lblas_lease *given;
    int wrong;
} worker;

static void hand_over(lblas_status status, lblas_lease *given, void *data)
{
    worker *self = data;
    self->given = status == LBLAS_OK ? given : NULL;
    pthread_barrier_wait(&self->called);
}

static lblas_lease *obtain(worker *self, int kind)
{
    lblas_lease *own = NULL;
    if (kind == 0)
        lblas_try_acquire(self->pool, &own);
    if (kind == 1)
        lblas_acquire_for(self->pool, 1e-4, &own);
    if (kind == 2)
        lblas_borrow(self->pool, self->stream, &own);
    if (kind == 3 && lblas_acquire_async(self->pool, hand_over, self, NULL) == LBLAS_OK) {
        pthread_barrier_wait(&self->called);
        own = self->given;
    }
    if (!own && kind != 2 && kind != 3)
        lblas_acquire(self->pool, &own);
    return own;
}

/* Sums the first n elements, in one of several ways, and ends the lease. */
static bool sum_and_release(worker *self, lblas_lease *own, int way, int64_t n)
{
    double *sum = self->x + N;
    *self->pinned = -1;
    if (way == 0) {
        lblas_dasum(own, n, self->x, 1, self->pinned);
        return lblas_release(&own) == LBLAS_OK;
    }
    lblas_lease *child = own;
    if (way == 1)
        lblas_fork(own, &child);
    /* With x as its own right side, this one gives the sum through cuBLAS and its workspace. */
    if (way == 2)
        lblas_dgemm(own, 'T', 'N', 1, 1, n, 1 / (self->index + 1.0), self->x, n, self->x, n, 0, sum,
                    1);
    else
        lblas_dasum_dev(child, n, self->x, 1, sum);
    if (way == 1)
        lblas_join(&child);
    lblas_download_async(own, self->pinned, sum, sizeof *sum);
    lblas_event *done;
    return lblas_release_async(&own, &done) == LBLAS_OK && lblas_event_sync(done) == LBLAS_OK &&
           lblas_event_free(&done) == LBLAS_OK;
}

static void *work(void *argument)
{
    worker *self = argument;
    random_source source = random_seeded((uint64_t)self->index);
    for (int round = 0; round < self->rounds; round++) {
        int64_t n = 1 + random_below(&source, N);
        lblas_lease *own = obtain(self, (int)random_below(&source, 6));
        bool done = sum_and_release(self, own, (int)random_below(&source, 5), n);
        self->wrong += !done || !(fabs(*self->pinned - (double)n * (self->index + 1)) < 1e-6);
    }
    return NULL;
}

/* LBLAS_TEST_LEASES sets how many leases are taken. */
START_TEST(many_threads_share_four_streams_and_two_handles)
{
    const char *asked = getenv("LBLAS_TEST_LEASES");
    int rounds = (int)((asked ? strtol(asked, NULL, 10) : 20000) + THREADS - 1) / THREADS;
    lblas_pool *pool = pool_with(OPTIONS(.streams = 4, .handles = 2), NULL, NULL);
    static worker workers[THREADS];
    double *pinned;
    expect_ok(lblas_alloc_pinned(lease, THREADS * sizeof *pinned, (void **)&pinned));
    for (int i = 0; i < THREADS; i++) {
        workers[i] = (worker){.pool = pool, .index = i, .rounds = rounds, .pinned = pinned + i};
        workers[i].x = on_device(NULL, (N + 1) * sizeof(double));
        expect_ok(lblas_fill(lease, workers[i].x, N, &(double){i + 1}, sizeof(double)));
        pthread_barrier_init(&workers[i].called, NULL, 2);
#if HAVE_CUDA
        if (on_gpu)
            cudaStreamCreateWithFlags((cudaStream_t *)&workers[i].stream, cudaStreamNonBlocking);
#endif
    }
    expect_ok(lblas_sync(lease));
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    int wrong = 0;
    for (int i = 0; i < THREADS; i++) {
        pthread_join(workers[i].thread, NULL);
        wrong += workers[i].wrong;
#if HAVE_CUDA
        if (on_gpu)
            cudaStreamDestroy(workers[i].stream);
#endif
    }
    ck_assert_int_eq(wrong, 0);
    lblas_pool_stats stats = stats_of(pool);
    printf("%llu leases, %llu waits\n", (unsigned long long)stats.acquired,
           (unsigned long long)stats.waits);
    ck_assert(stats.streams <= 4 && stats.handles <= 2 && stats.leases == 0);
    ck_assert_uint_ge(stats.acquired, (uint64_t)THREADS * (uint64_t)rounds);
    expect_ok(lblas_pool_destroy(pool));
    expect_ok(lblas_free_pinned(lease, pinned));
}
END_TEST

static const char *const repeated[] = {"sdot n=300001 dev=1",
                                       "dznrm2 n=70001 dev=1",
                                       "sgemv trans=T m=4001 n=37",
                                       "ssymv n=701",
                                       "chpmv n=300",
                                       "strmv n=700",
                                       "strmv n=2049",
                                       "stbmv n=2500 k=3",
                                       "sgemv m=33001 n=9",
                                       "dtrsv n=500",
                                       "sgbmv m=5000 kl=3 ku=40",
                                       "sgemm m=20 n=20 k=9000",
                                       "ssyrk n=16 k=20000",
                                       "csymm m=130 n=40",
                                       "strsm m=200 n=33"};

START_TEST(a_hundred_runs_across_leases_give_the_same_bits)
{
    enum { LEASES = 4 };
    problem open;
    ck_assert_ptr_null(problem_parse(repeated[_i], &open));
    problem p = problem_variant(&open, 0);
    trial t = {.lease = lease};
    ck_assert_ptr_null(trial_set_up(&t, &p, 0));
    int last = t.call.routine->operands - 1;
    size_t bytes = t.part[last].bytes;
    char *first = malloc(bytes);
    lblas_lease *leases[LEASES];
    for (int i = 0; i < LEASES; i++)
        expect_ok(i ? lblas_acquire(NULL, &leases[i]) : lblas_borrow(NULL, NULL, &leases[i]));
    int differing = 0;
    for (int run = 0; run < 100; run++) {
        lblas_lease *own = leases[run % LEASES];
        lblas_upload(own, t.part[last].live, t.part[last].before, bytes);
        invoke(own, &t.call);
        lblas_download(own, run ? t.part[last].after : first, t.part[last].live, bytes);
        differing += run && memcmp(first, t.part[last].after, bytes) != 0;
    }
    for (int i = 0; i < LEASES; i++)
        expect_ok(lblas_release(&leases[i]));
    free(first);
    trial_end(&t);
    ck_assert_msg(differing == 0, "%s: %d runs differ", repeated[_i], differing);
}
END_TEST

Suite *stress_suite(void)
{
    Suite *suite = suite_create("stress");
    TCase *tests = add_lease_case(suite, "stress");
    tcase_add_test(tests, many_threads_share_four_streams_and_two_handles);
    tcase_add_loop_test(tests, a_hundred_runs_across_leases_give_the_same_bits, 0, COUNT(repeated));
    return suite;
}
