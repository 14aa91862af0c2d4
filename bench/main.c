#include <getopt.h>
#include <stdio.h>

#include "bench.h"

static const char usage[] =
    "usage: lblas-bench [OPTION]... [CASE]...\n"
    "Checks LeaseBLAS and times it beside plain cuBLAS, or CBLAS on the host (LBLAS_DEVICE).\n"
    "\n"
    "A CASE is a routine and its arguments:  'zgemv trans=C m=4000 n=300 incx=2'\n"
    "  Keys: the routine's options, sizes, scalars (re or re,im) and strides; pad= for every ld;\n"
    "  offset= in elements; inplace=1; dev=1 for the _dev twin, dev=2 with device scalars.\n"
    "  Sizes left out are as the first, bandwidths 4; options are lower, left and untransposed.\n"
    "\n"
    "  --survey         the 596 cases of the survey, summed up by family\n"
    "  --vary           the survey, with random options and odd sizes in its range\n"
    "  --random=COUNT   random routines, options, sizes and strides\n"
    "  --only=LIST      of those three, only these: families, routines (gemv, dgemv), level1..3\n"
    "  --seed=NUMBER    for --vary, --random and --groups (1)\n"
    "  --max-bytes=N    of the operands of a random case, --cg or --frames (1e9)\n"
    "  --leases         the cost of a lease, and small products from 1 to 16 threads\n"
    "  --groups         lists and batches of 2,000 small products\n"
    "  --cg             a step of conjugate gradients: call for call, fused, and replayed\n"
    "  --frames=COUNT   the latency of so many frames of a real-time control loop\n"
    "  --rounds=COUNT   bursts of each side, taken in turn; the median counts (5)\n"
    "  --ours           do not time the baseline\n"
    "  --unchecked      do not check results\n"
    "  --csv            rows as CSV; the summary goes to stderr\n";

static bench run = {.rounds = 5};

void require(lblas_status status)
{
    if (status != LBLAS_OK)
        exit(1);
}

static _Noreturn void reject(const char *what, const char *why)
{
    fprintf(stderr, "lblas-bench: %s: %s\n", what, why);
    exit(2);
}

static problem completed(const problem *open)
{
    char text[PROBLEM_TEXT];
    problem p = problem_variant(open, 0);
    const char *fault = problem_shape(&p);
    if (fault)
        reject(problem_format(open, text), fault);
    return p;
}

static void visit(const char *family, const problem *open)
{
    problem p = completed(open);
    measurement m = measure(&run, &p);
    report_case(family, &p, &m);
}

static problem parsed(const char *text)
{
    problem p;
    const char *fault = problem_parse(text, &p);
    if (fault)
        reject(text, fault);
    return completed(&p);
}

static double number(double least, double most)
{
    char *end;
    double value = strtod(optarg, &end);
    if (end == optarg || *end || !(value >= least && value <= most))
        reject(optarg, "not a number in the option's range");
    return value;
}

int main(int argc, char **argv)
{
    static const struct option options[] = {
        {"survey", 0, NULL, 's'},    {"vary", 0, NULL, 'v'},
        {"random", 1, NULL, 'r'},    {"only", 1, NULL, 'o'},
        {"seed", 1, NULL, 'e'},      {"max-bytes", 1, NULL, 'b'},
        {"groups", 0, NULL, 'g'},    {"leases", 0, NULL, 'l'},
        {"rounds", 1, NULL, 'n'},    {"ours", 0, NULL, 'u'},
        {"unchecked", 0, NULL, 'k'}, {"csv", 0, NULL, 'c'},
        {"cg", 0, NULL, 'j'},        {"frames", 1, NULL, 'f'},
        {"help", 0, NULL, 'h'},      {0}};
    bool survey = false;
    bool vary = false;
    bool leases = false;
    bool groups = false;
    bool cg = false;
    bool csv = false;
    int frames = 0;
    int randoms = 0;
    double seed = 1;
    double max_bytes = 1e9;
    const char *only = NULL;
    for (int option; (option = getopt_long(argc, argv, "h", options, NULL)) != -1;) {
        switch (option) {
        case 's': survey = true; break;
        case 'v': vary = true; break;
        case 'r': randoms = (int)number(1, 1e9); break;
        case 'o': only = optarg; break;
        case 'e': seed = number(0, 1e15); break;
        case 'b': max_bytes = number(1e5, 1e15); break;
        case 'l': leases = true; break;
        case 'g': groups = true; break;
        case 'j': cg = true; break;
        case 'f': frames = (int)number(1, 1e8); break;
        case 'n': run.rounds = (int)number(1, MAX_ROUNDS); break;
        case 'u': run.ours_only = true; break;
        case 'k': run.unchecked = true; break;
        case 'c': csv = true; break;
        default: fputs(usage, option == 'h' ? stdout : stderr); return option == 'h' ? 0 : 2;
        }
    }
    for (int i = optind; i < argc; i++)
        parsed(argv[i]);
    if (leases)
        bench_leases();
    bool has_cases = survey || vary || randoms || optind < argc;
    if (!has_cases && !groups && !cg && !frames) {
        if (!leases)
            fputs(usage, stderr);
        return leases ? 0 : 2;
    }

    require(lblas_acquire(NULL, &run.lease));
    require(lblas_pool_create(lblas_device(run.lease), NULL, &run.recordings));
    run.base = baseline_open(run.lease);
    random_source source = random_seeded((uint64_t)seed);
    int wrong = groups && bench_groups(&run, &source);
    wrong |= cg && bench_solver(&run, max_bytes);
    wrong |= frames && bench_frames(&run, frames, max_bytes);
    if (!has_cases)
        return wrong;
    report_start(&run, csv);
    for (int i = optind; i < argc; i++) {
        problem p = parsed(argv[i]);
        visit(p.call.routine->name, &p);
    }
    if (survey || vary)
        visit_survey(only, vary ? &source : NULL, visit);
    visit_random(only, randoms, max_bytes, &source, visit);
    baseline_close(run.base);
    require(lblas_release(&run.lease));
    return report_end() != 0 || wrong;
}
