/* After a warm-up call, the library takes no lock and allocates nothing for a lease that is held.
 * This program stands in for the C library's functions, and counts the calls that come from
 * LeaseBLAS's own code. It runs on the device that LBLAS_DEVICE names. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

#include "harness/trial.h"

#define EXPORTED __attribute__((visibility("default")))

static _Thread_local bool watching;
static void *library;
static int seen;

static void note(void *caller)
{
    Dl_info place;
    if (!watching)
        return;
    watching = false;
    seen += dladdr(caller, &place) && place.dli_fbase == library;
    watching = true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name) */
#define STAND_IN(name, parameters, ...)                                                            \
    void *__libc_##name parameters;                                                                \
    EXPORTED void *name parameters                                                                 \
    {                                                                                              \
        note(__builtin_return_address(0));                                                         \
        return __libc_##name(__VA_ARGS__);                                                         \
    }

STAND_IN(malloc, (size_t bytes), bytes)
STAND_IN(calloc, (size_t count, size_t size), count, size)
STAND_IN(realloc, (void *memory, size_t bytes), memory, bytes)
/* NOLINTEND(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name) */

EXPORTED int pthread_mutex_lock(pthread_mutex_t *mutex)
{
    static _Atomic(void *) next;
    if (!next)
        next = dlsym(RTLD_NEXT, __func__);
    note(__builtin_return_address(0));
    return (__extension__(int (*)(pthread_mutex_t *))(void *) next)(mutex);
}

static int checks, failures;

static void judge(const char *what, lblas_status status, bool expected)
{
    watching = false;
    checks++;
    if (status != LBLAS_OK || (seen > 0) != expected) {
        printf("%s: %s, with %d locks or allocations\n", what, lblas_status_name(status), seen);
        failures++;
    }
    seen = 0;
}

#define EXPECT_CLEAN(what, call) ((void)(call), watching = true, judge(what, call, false))

static void check_routine(trial *t, lb_routine_id id, lb_type type, int dev)
{
    problem open = problem_of(id, type);
    for (int i = 0; catalog[id].size[i].name; i++)
        *size_in(&open.call, i) = catalog[id].size[i].is_band     ? 3
                                  : open.call.routine->level == 1 ? 9001
                                                                  : 101;
    problem p = problem_variant(&open, 0);
    p.dev = dev;
    const char *fault = trial_set_up(t, &p, 0);
    if (fault)
        judge(fault, LBLAS_INVALID_ARGUMENT, false);
    else
        EXPECT_CLEAN(lb_call_name(&t->call), invoke(t->lease, &t->call));
}

static void check_the_rest(lblas_lease *lease)
{
    double *x;
    double *pinned;
    lblas_lease *recorder;
    lblas_graph *graph;
    lblas_plan *plan;
    lblas_alloc(lease, 16 * sizeof *x, (void **)&x);
    lblas_alloc_pinned(lease, sizeof *x, (void **)&pinned);
    EXPECT_CLEAN("fill", lblas_fill(lease, x, 16, &(double){1}, sizeof *x));
    EXPECT_CLEAN("download", lblas_download(lease, pinned, x, sizeof *x));
    EXPECT_CLEAN("download_async", lblas_download_async(lease, pinned, x, sizeof *x));
    EXPECT_CLEAN("upload", lblas_upload(lease, x, pinned, sizeof *x));
    EXPECT_CLEAN("upload_async", lblas_upload_async(lease, x, pinned, sizeof *x));
    EXPECT_CLEAN("memcpy", lblas_memcpy(lease, x + 1, x, sizeof *x));
    EXPECT_CLEAN("strided batch", lblas_dgemm_strided_batched(lease, 'N', 'N', 1, 1, 1, 1, x, 1, 1,
                                                              x, 1, 1, 0, x + 8, 1, 1, 4));
    const double *inputs[] = {x, x};
    double *outputs[] = {x + 9, x + 8};
    EXPECT_CLEAN("batch", lblas_dgemm_batched(lease, 'N', 'N', 1, 1, 1, 1, inputs, 1, inputs, 1, 0,
                                              outputs, 1, 2));
    EXPECT_CLEAN("strided solves", lblas_dtrsm_strided_batched(lease, 'L', 'L', 'N', 'N', 1, 1, 1,
                                                               x, 1, 1, x + 8, 1, 1, 4));
    const lblas_dgemm_problem list[] = {{'N', 'N', 1, 1, 1, 1, x, 1, x, 1, 0, x + 8, 1}};
    EXPECT_CLEAN("list", lblas_dgemm_grouped(lease, 1, list));
    lblas_dgemm_grouped_prepare(lease, 1, list, &plan);
    EXPECT_CLEAN("plan_run", lblas_plan_run(lease, plan));
    lblas_record_begin(NULL, &recorder);
    lblas_dnrm2_dev(recorder, 8, x, 1, x + 8);
    lblas_record_end(&recorder, &graph);
    EXPECT_CLEAN("replay", lblas_replay(lease, graph));
    EXPECT_CLEAN("sync", lblas_sync(lease));
    lblas_graph_free(&graph);
    lblas_plan_free(lease, &plan);
    lblas_free_pinned(lease, pinned);
    lblas_free(lease, x);
}

int main(void)
{
    Dl_info place;
    dladdr(lblas_version(), &place);
    library = place.dli_fbase;
    trial t = {0};
    /* An acquire does both, which shows that the counting works. */
    watching = true;
    judge("acquire", lblas_acquire(NULL, &t.lease), true);
    if (!t.lease)
        return 1;
    for (int i = 0; i < LB_ROUTINES * LB_PRECISIONS * 2; i++) {
        lb_routine_id id = (lb_routine_id)(i / 2 / LB_PRECISIONS);
        lb_type type = (lb_type)(i / 2 % LB_PRECISIONS);
        if (lb_routines[id].entry[i % 2][type])
            check_routine(&t, id, type, i % 2 * 2);
    }
    check_the_rest(t.lease);
    trial_end(&t);
    failures += lblas_release(&t.lease) != LBLAS_OK;
    printf("real time: %d passed, %d failed\n", checks - failures, failures);
    return failures > 0;
}
