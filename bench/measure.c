#include <stdio.h>

#include "bench.h"
#include "core/process.h"
#include "harness/trial.h"

enum { LONGEST_BURST = 500 /* short of the GPU's launch queue */ };

static const double burst_seconds = 1.5e-3;

/* A side whose calls take this long is timed once: its noise is small beside its cost. */
static const double slow_seconds = 0.02;

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    return count ? values[count / 2] : 0;
}

/* Seconds for each of a burst of calls, from an idle device to an idle device. */
static double burst(const bench *b, const lb_call *call, bool theirs, int calls)
{
    require(lblas_sync(b->lease));
    double start = lb_now();
    if (theirs)
        baseline_run(b->base, call, calls);
    for (int i = 0; i < calls && !theirs; i++)
        invoke(b->lease, call);
    require(lblas_sync(b->lease));
    return (lb_now() - start) / calls;
}

static int burst_length(double seconds)
{
    return (int)fmax(1, fmin(LONGEST_BURST, ceil(burst_seconds / seconds)));
}

static bool passes_reference(const bench *b, const problem *p)
{
    trial t = {.lease = b->lease, .pool = b->recordings};
    const char *fault = trial_verify(&t, p, 0);
    if (fault)
        fprintf(stderr, "%s\n", fault);
    trial_end(&t);
    return !fault;
}

measurement measure(const bench *b, const problem *p)
{
    measurement m = {.floor = floor_seconds(b, &p->call), .verdict = UNCHECKED};
    lb_call call = data_prepare(b->lease, p, 0);
    bool has_baseline = baseline_has(b->base, &call) && lb_is_referenced(&call, 0);
    /* cuBLAS and OpenBLAS give 0 for a backward nrm2: a wrong answer, and no fair time. */
    if (call.routine->combine == LB_COMBINE_HYPOT && call.operand[0].ld < 0)
        has_baseline = false;
    double guess[2] = {burst(b, &call, false, 1), 0};
    if (has_baseline && !(b->unchecked && b->ours_only)) {
        lb_call twin = data_prepare(b->lease, p, 1);
        guess[1] = burst(b, &twin, true, 1);
        if (!b->unchecked)
            m.verdict = data_agree(b->lease, &call, &twin) ? RIGHT : WRONG;
    } else if (catalog_of(&call)->formula && !b->unchecked) {
        m.verdict = passes_reference(b, p) ? RIGHT : WRONG;
    }

    int sides = has_baseline && !b->ours_only ? 2 : 1;
    int calls[2];
    int rounds[2] = {0, 0};
    double times[2][MAX_ROUNDS];
    for (int side = 0; side < sides; side++) {
        /* The first call may have loaded code, so it tells little. */
        double seconds = burst(b, &call, side, guess[side] < 1e-4 ? 8 : 1);
        calls[side] = burst_length(seconds);
        if (seconds > slow_seconds)
            times[side][rounds[side]++] = seconds;
    }
    bool slow[2] = {rounds[0] > 0, rounds[1] > 0};
    for (int round = 0; round < lb_min(b->rounds, MAX_ROUNDS); round++)
        for (int side = 0; side < sides; side++)
            if (!slow[side])
                times[side][rounds[side]++] = burst(b, &call, side, calls[side]);
    m.ours = median(times[0], rounds[0]);
    m.theirs = median(times[1], rounds[1]);
    return m;
}
