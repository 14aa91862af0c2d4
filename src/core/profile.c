/* The table of LBLAS_LOG=profile. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/process.h"
#include "core/trace.h"

typedef struct {
    const char *routine; /* a function has one name, at one address */
    long long calls;
    double seconds, bytes, flops;
} row;

/* Each routine's precisions, twins and batches, with room for the other functions. */
static row rows[LB_ROUTINES * LB_PRECISIONS * 2 * (1 + LB_BATCH_FORMS) + 64];
static size_t used;
static unsigned owner; /* the lb_process whose calls these are */

static int longest_first(const void *a, const void *b)
{
    return (((const row *)a)->seconds < ((const row *)b)->seconds) -
           (((const row *)a)->seconds > ((const row *)b)->seconds);
}

typedef struct {
    char text[16];
} rate;

/* In billions a second. */
static rate rate_of(double work, double seconds)
{
    rate result = {"-"};
    if (work > 0)
        snprintf(result.text, sizeof result.text, "%.4g", work / seconds / 1e9);
    return result;
}

static void print_table(void)
{
    lb_lock(LB_LOCK_PROFILE);
    int pid = (int)getpid();
    size_t count = owner == lb_process ? used : 0;
    qsort(rows, count, sizeof *rows, longest_first);
    if (count > 0)
        fprintf(stderr, "LeaseBLAS[%d]: %-32s %10s %11s %10s %9s %9s\n", pid, "routine", "calls",
                "seconds", "us/call", "GB/s", "GFLOP/s");
    for (const row *r = rows; r < rows + count; r++)
        fprintf(stderr, "LeaseBLAS[%d]: %-32s %10lld %11.6f %10.2f %9s %9s\n", pid, r->routine,
                r->calls, r->seconds, 1e6 * r->seconds / (double)r->calls,
                rate_of(r->bytes, r->seconds).text, rate_of(r->flops, r->seconds).text);
    lb_unlock(LB_LOCK_PROFILE);
}

void lb_profile_add(const char *routine, double seconds, double bytes, double flops)
{
    lb_lock(LB_LOCK_PROFILE);
    if (owner == 0)
        atexit(print_table);
    if (owner != lb_process)
        used = 0;
    owner = lb_process;
    row *r = rows;
    while (r < rows + used && r->routine != routine)
        r++;
    if (r == rows + used)
        rows[used++] = (row){.routine = routine};
    *r = (row){routine, r->calls + 1, r->seconds + seconds, r->bytes + bytes, r->flops + flops};
    lb_unlock(LB_LOCK_PROFILE);
}
