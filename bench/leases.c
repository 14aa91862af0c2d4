#include <pthread.h>
#include <stdio.h>

#include "bench.h"
#include "core/process.h"

enum { ROUNDS = 7, PAIRS = 100000, MAX_THREADS = 16, ORDER = 32, CALLS = 8, BATCHES = 25 };

static double acquire_and_release(lblas_pool *pool)
{
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double start = lb_now();
        for (int i = 0; i < PAIRS; i++) {
            lblas_lease *lease;
            require(lblas_acquire(pool, &lease));
            require(lblas_release(&lease));
        }
        times[round] = (lb_now() - start) / PAIRS;
    }
    return median(times, ROUNDS);
}

typedef struct {
    pthread_t thread;
    pthread_barrier_t *barrier;
    lblas_pool *private_pool;
    double seconds[2][ROUNDS];
} worker;

/* Batches of small products, each waited for: through a lease for each batch, then on a handle and
 * stream that the thread keeps. */
static void *multiply(void *argument)
{
    worker *self = argument;
    lblas_lease *kept;
    require(lblas_acquire(self->private_pool, &kept));
    baseline *base = baseline_open(kept);
    problem p;
    problem_parse("dgemm transa=N transb=N m=32", &p);
    problem_shape(&p);
    for (int i = 0; i < 3; i++) {
        require(lblas_alloc(kept, sizeof(double[ORDER][ORDER]), &p.call.operand[i].data));
        require(lblas_fill(kept, p.call.operand[i].data, (int64_t)ORDER * ORDER, &(double){0.03},
                           sizeof(double)));
    }
    require(lblas_sync(kept));
    for (int turn = 0; turn < 2 * ROUNDS; turn++) {
        pthread_barrier_wait(self->barrier);
        double start = lb_now();
        for (int batch = 0; batch < BATCHES && turn % 2 == 0; batch++) {
            lblas_lease *lease;
            require(lblas_acquire(NULL, &lease));
            for (int i = 0; i < CALLS; i++)
                invoke(lease, &p.call);
            require(lblas_release(&lease));
        }
        for (int batch = 0; batch < BATCHES && turn % 2 == 1; batch++) {
            baseline_run(base, &p.call, CALLS);
            require(lblas_sync(kept));
        }
        pthread_barrier_wait(self->barrier);
        self->seconds[turn % 2][turn / 2] = lb_now() - start;
    }
    for (int i = 0; i < 3; i++)
        require(lblas_free(kept, p.call.operand[i].data));
    baseline_close(base);
    require(lblas_release(&kept));
    return NULL;
}

void bench_leases(void)
{
    lblas_pool *pool;
    require(lblas_pool_create(LBLAS_DEVICE_AUTO, NULL, &pool));
    printf("acquire and release: %.3f us from the default pool, %.3f us from a named one\n",
           1e6 * acquire_and_release(NULL), 1e6 * acquire_and_release(pool));
    printf("dgemm of order %d, %d to a lease; us a call over all threads\n", ORDER, CALLS);
    printf("%7s %9s %11s %8s\n", "threads", "leases", "raw_handles", "speedup");
    for (int threads = 1; threads <= MAX_THREADS; threads *= 2) {
        pthread_barrier_t barrier;
        pthread_barrier_init(&barrier, NULL, (unsigned)threads);
        worker workers[MAX_THREADS];
        for (int i = 0; i < threads; i++) {
            workers[i] = (worker){.barrier = &barrier, .private_pool = pool};
            if (pthread_create(&workers[i].thread, NULL, multiply, &workers[i]) != 0)
                abort();
        }
        for (int i = 0; i < threads; i++)
            pthread_join(workers[i].thread, NULL);
        pthread_barrier_destroy(&barrier);
        double calls = (double)threads * BATCHES * CALLS;
        double ours = median(workers[0].seconds[0], ROUNDS) / calls;
        double theirs = median(workers[0].seconds[1], ROUNDS) / calls;
        printf("%7d %9.2f %11.2f %8.3f\n", threads, 1e6 * ours, 1e6 * theirs, theirs / ours);
    }
    require(lblas_pool_destroy(pool));
}
