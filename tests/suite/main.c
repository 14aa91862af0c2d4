/* lblas-check host|gpu [SUITE...]
 *
 * Without names it runs every suite. Check's CK_RUN_CASE narrows a run
 * further. Exits with 77 if the device is not there, or with 1 if LBLAS_REQUIRE_GPU is set then. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/trial.h"
#include "suite/suite.h"

enum { SKIPPED = 77 };

enum {
    FORKS = 1, /* each test needs a process that has not used the library; these come first */
    GPU_ONLY = 2
};

#if HAVE_CUDA
#define WITH_CUDA(entry) entry
#else
#define WITH_CUDA(entry)
#endif

#define SUITES(X)                                                                                  \
    X(process, FORKS)                                                                              \
    X(logging, FORKS)                                                                              \
    WITH_CUDA(X(faults, FORKS | GPU_ONLY))                                                         \
    X(values, 0)                                                                                   \
    X(errors, 0)                                                                                   \
    X(overlap, 0)                                                                                  \
    X(memory, 0)                                                                                   \
    X(leases, 0)                                                                                   \
    X(graphs, 0)                                                                                   \
    WITH_CUDA(X(pointers, GPU_ONLY))                                                               \
    WITH_CUDA(X(streams, GPU_ONLY))                                                                \
    WITH_CUDA(X(per_thread, GPU_ONLY))                                                             \
    WITH_CUDA(X(capture, GPU_ONLY))                                                                \
    WITH_CUDA(X(recordings, GPU_ONLY))                                                             \
    WITH_CUDA(X(handles, GPU_ONLY))                                                                \
    X(routine, 0)                                                                                  \
    X(fused, 0)                                                                                    \
    X(level2, 0)                                                                                   \
    X(level3, 0)                                                                                   \
    X(groups, 0)                                                                                   \
    X(races, GPU_ONLY)                                                                             \
    X(huge, 0)                                                                                     \
    X(stress, 0)

#define DECLARE(name, traits) Suite *name##_suite(void);
#define ENTRY(name, traits) {#name, name##_suite, traits},

SUITES(DECLARE)

static const struct {
    const char *name;
    Suite *(*make)(void);
    int traits;
} suites[] = {SUITES(ENTRY)};

/* Asks in a child, so that this process can still fork tests that use the GPU. */
static int probe_device(void)
{
    pid_t child = fork();
    if (child == 0) {
        lblas_pool *pool;
        lblas_status status = lblas_pool_default(LBLAS_DEVICE_AUTO, NULL, &pool);
        _exit(status == LBLAS_OK ? 0 : status == LBLAS_NO_DEVICE ? SKIPPED : 1);
    }
    int outcome = 0;
    return waitpid(child, &outcome, 0) == child && WIFEXITED(outcome) ? WEXITSTATUS(outcome) : 1;
}

static bool is_wanted(int i, int names, char **name)
{
    if ((suites[i].traits & GPU_ONLY) && !on_gpu)
        return false;
    for (int k = 0; k < names; k++)
        if (strcmp(name[k], suites[i].name) == 0)
            return true;
    return names == 0;
}

int main(int argc, char **argv)
{
    if (argc < 2 || (strcmp(argv[1], "host") != 0 && strcmp(argv[1], "gpu") != 0)) {
        fputs("usage: lblas-check host|gpu [SUITE...]\n", stderr);
        return 2;
    }
    on_gpu = strcmp(argv[1], "gpu") == 0;
    setenv("LBLAS_DEVICE", on_gpu ? "0" : "host", 1);
    /* A memory checker follows only the process that it starts. */
    int absence = is_tight() ? 0 : probe_device();
    if (absence == SKIPPED && !(on_gpu && getenv("LBLAS_REQUIRE_GPU"))) {
        printf("skipped: no %s device\n", argv[1]);
        return SKIPPED;
    }
    if (absence)
        return 1;
    lblas_set_error_handler(NULL, NULL);

    int run = 0;
    int failed = 0;
    for (int i = 0; i < COUNT(suites); i++) {
        if (!is_wanted(i, argc - 2, argv + 2))
            continue;
        SRunner *runner = srunner_create(suites[i].make());
        srunner_set_fork_status(runner, suites[i].traits & FORKS ? CK_FORK : CK_NOFORK);
        srunner_run_all(runner, CK_ENV);
        run += srunner_ntests_run(runner);
        failed += srunner_ntests_failed(runner);
        srunner_free(runner);
        fflush(stdout);
    }
    printf("%s: %d passed, %d failed, %d skipped\n", argv[1], run - failed - skipped, failed,
           skipped);
    return failed > 0 || run == 0;
}
