#include <stdio.h>

#include "bench.h"

enum { MAX_FAMILIES = LB_ROUTINES + 32 };

typedef struct {
    const char *name;
    int cases, compared, slower;
    double log_speedup, log_gap, worst;
} summary;

static summary families[MAX_FAMILIES];
static summary all = {.name = "all"};
static summary without_outliers = {.name = "all but banded and rank-k-tall"};
static int family_count, wrong;
static bool as_csv;

void report_start(const bench *b, bool csv)
{
    as_csv = csv;
    const char *theirs = lblas_device(b->lease) >= 0 ? "cublas_us" : "cblas_us";
    fprintf(csv ? stderr : stdout, "LeaseBLAS %s on %s\n", lblas_version(),
            lblas_device_name(b->lease));
    printf(csv ? "%s,%s,%s,%s,%s,%s,%s\n" : "%-12s %-58s %11s %11s %9s %10s  %s\n", "family",
           "case", "lblas_us", theirs, "speedup", "floor_us", "check");
}

/* The promise is to cost at most 5% or 0.3 us more, whichever is looser. */
static bool is_slower(const measurement *m)
{
    return m->theirs > 0 && m->ours > fmax(1.05 * m->theirs, m->theirs + 0.3e-6);
}

static void count(summary *s, const measurement *m)
{
    s->cases++;
    s->log_gap += log(m->ours / m->floor);
    if (m->theirs == 0)
        return;
    double speedup = m->theirs / m->ours;
    s->worst = s->compared++ ? fmin(s->worst, speedup) : speedup;
    s->log_speedup += log(speedup);
    s->slower += is_slower(m);
}

void report_case(const char *family, const problem *p, const measurement *m)
{
    static const char *const verdicts[] = {"ok", "WRONG", "unchecked"};
    char text[PROBLEM_TEXT];
    char theirs[32] = "";
    char speedup[32] = "";
    if (m->theirs > 0) {
        snprintf(theirs, sizeof theirs, "%.2f", 1e6 * m->theirs);
        snprintf(speedup, sizeof speedup, "%.3f", m->theirs / m->ours);
    }
    printf(as_csv ? "%s,\"%s\",%.2f,%s,%s,%.2f,%s%s\n"
                  : "%-12s %-58s %11.2f %11s %9s %10.2f  %s%s\n",
           family, problem_format(p, text), 1e6 * m->ours, theirs, speedup, 1e6 * m->floor,
           verdicts[m->verdict], !as_csv && is_slower(m) ? " slower" : "");
    fflush(stdout);

    int i = 0;
    while (i < family_count && strcmp(families[i].name, family) != 0)
        i++;
    if (i == family_count)
        families[family_count++].name = family;
    count(&families[i], m);
    count(&all, m);
    if (strcmp(family, "banded") != 0 && strcmp(family, "rank-k-tall") != 0)
        count(&without_outliers, m);
    wrong += m->verdict == WRONG;
}

static void print_summary(FILE *to, const summary *s)
{
    fprintf(to, "%-31s %6d %11.2f", s->name, s->cases, exp(s->log_gap / s->cases));
    if (s->compared)
        fprintf(to, " %9.2f %9.2f %7d", exp(s->log_speedup / s->compared), s->worst, s->slower);
    fputc('\n', to);
}

int report_end(void)
{
    FILE *to = as_csv ? stderr : stdout;
    if (all.cases > 1) {
        fprintf(to, "\n%-31s %6s %11s %9s %9s %7s\n", "geometric means", "cases", "over_floor",
                "speedup", "worst", "slower");
        for (int i = 0; i < family_count; i++)
            print_summary(to, &families[i]);
        print_summary(to, &all);
        if (without_outliers.cases > 0 && without_outliers.cases < all.cases)
            print_summary(to, &without_outliers);
    }
    if (all.cases == 0)
        fputs("lblas-bench: no case was chosen\n", stderr);
    if (wrong)
        fprintf(stderr, "lblas-bench: %d wrong result(s)\n", wrong);
    return wrong + (all.cases == 0);
}
