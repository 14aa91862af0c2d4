/* The survey's 596 cases, and random ones. */
#include <inttypes.h>
#include <stdio.h>

#include "bench.h"
#include "core/extent.h"

/* Pairs of sizes, which stand for $1 and $2 in a case's text. A list ends with 0. */
typedef int64_t sizes[5][2];

static const sizes vectors = {{1 << 14, 1}, {1 << 20, 1}, {1 << 26, 1}};
static const sizes squares = {{1024, 1024}, {4096, 4096}, {16384, 16384}};
static const sizes tall = {{1 << 20, 8}, {1 << 20, 64}};
static const sizes bands = {{1 << 20, 4}, {1 << 20, 64}};
static const sizes short_bands = {{1 << 14, 4}, {1 << 14, 64}};
static const sizes products = {{256, 256}, {1024, 1024}, {4096, 4096}, {8192, 64}};

/* Options not named are the first of their kind: lower, left, untransposed. $t is T for real data
 * and C for complex. */
static const struct {
    const char *family;
    lb_routine_id real, complex_data;
    const char *text;
    const sizes *at;
} survey[] = {
    {"vector", LB_AXPY, LB_AXPY, "n=$1", &vectors},
    {"vector", LB_SCAL, LB_SCAL, "n=$1", &vectors},
    {"vector", LB_COPY, LB_COPY, "n=$1", &vectors},
    {"vector", LB_SWAP, LB_SWAP, "n=$1", &vectors},
    {"reduction", LB_DOT, LB_DOTC, "n=$1 dev=1", &vectors},
    {"reduction", LB_NRM2, LB_NRM2, "n=$1 dev=1", &vectors},
    {"reduction", LB_ASUM, LB_ASUM, "n=$1 dev=1", &vectors},
    {"reduction", LB_IAMAX, LB_IAMAX, "n=$1 dev=1", &vectors},
    {"dense-2", LB_GEMV, LB_GEMV, "n=$1", &squares},
    {"dense-2", LB_GEMV, LB_GEMV, "n=$1 trans=$t", &squares},
    {"dense-2", LB_GEMV, LB_GEMV, "m=$1 n=$2", &tall},
    {"dense-2", LB_GEMV, LB_GEMV, "m=$1 n=$2 trans=$t", &tall},
    {"dense-2", LB_GER, LB_GERC, "n=$1", &squares},
    {"dense-2", LB_SYR, LB_HER, "n=$1", &squares},
    {"dense-2", LB_SYR2, LB_HER2, "n=$1", &squares},
    {"dense-2", LB_GEAM, LB_GEAM, "n=$1", &squares},
    {"dense-2", LB_GEAM, LB_GEAM, "n=$1 transa=T", &squares},
    {"dense-2", LB_DGMM, LB_DGMM, "n=$1", &squares},
    {"symv", LB_SYMV, LB_HEMV, "n=$1", &squares},
    {"symv", LB_SYMV, LB_HEMV, "n=$1 uplo=U", &squares},
    {"packed", LB_SPMV, LB_HPMV, "n=$1", &squares},
    {"packed", LB_TPMV, LB_TPMV, "n=$1 diag=U", &squares},
    {"packed", LB_SPR, LB_HPR, "n=$1", &squares},
    {"packed", LB_SPR2, LB_HPR2, "n=$1", &squares},
    {"trmv", LB_TRMV, LB_TRMV, "n=$1 diag=U", &squares},
    {"trmv", LB_TRMV, LB_TRMV, "n=$1 diag=U uplo=U trans=T", &squares},
    {"solve-2", LB_TRSV, LB_TRSV, "n=$1 diag=U", &squares},
    {"solve-2", LB_TRSV, LB_TRSV, "n=$1 diag=U trans=T", &squares},
    {"solve-2", LB_TPSV, LB_TPSV, "n=$1 diag=U", &squares},
    {"solve-2", LB_TBSV, LB_TBSV, "n=$1 k=$2 diag=U", &short_bands},
    {"banded", LB_GBMV, LB_GBMV, "n=$1 kl=$2 ku=$2", &bands},
    {"banded", LB_GBMV, LB_GBMV, "n=$1 kl=$2 ku=$2 trans=T", &bands},
    {"banded", LB_SBMV, LB_HBMV, "n=$1 k=$2", &bands},
    {"banded", LB_TBMV, LB_TBMV, "n=$1 k=$2 diag=U", &bands},
    {"gemm", LB_GEMM, LB_GEMM, "m=$1 n=$2 k=$1", &products},
    {"gemm", LB_GEMM, LB_GEMM, "m=$2 n=$2 k=$1 transa=$t", &tall},
    {"gemm", LB_GEMM, LB_GEMM, "m=$1 n=$2 k=$2", &tall},
    {"symm", LB_SYMM, LB_HEMM, "m=$1 n=$2 side=L", &products},
    {"symm", LB_SYMM, LB_HEMM, "m=$2 n=$1 side=R", &products},
    {"trmm", LB_TRMM, LB_TRMM, "m=$1 n=$2 side=L diag=U", &products},
    {"trmm", LB_TRMM, LB_TRMM, "m=$1 n=$2 side=L diag=U inplace=1", &products},
    {"trmm", LB_TRMM, LB_TRMM, "m=$1 n=$2 side=R diag=U", &tall},
    {"trsm", LB_TRSM, LB_TRSM, "m=$1 n=$2 side=L diag=U", &products},
    {"trsm", LB_TRSM, LB_TRSM, "m=$2 n=$1 side=R diag=U", &products},
    {"trsm", LB_TRSM, LB_TRSM, "m=$1 n=$2 side=R diag=U", &tall},
    {"rank-k", LB_SYRK, LB_HERK, "n=$1 k=$2", &products},
    {"rank-k", LB_SYR2K, LB_HER2K, "n=$1 k=$2", &products},
    {"rank-k", LB_SYRKX, LB_HERKX, "n=$1 k=$2", &products},
    {"rank-k-tall", LB_SYRK, LB_HERK, "n=$2 k=$1 trans=$t", &tall},
    {"rank-k-tall", LB_SYR2K, LB_HER2K, "n=$2 k=$1 trans=$t", &tall},
    {"rank-k-tall", LB_SYRKX, LB_HERKX, "n=$2 k=$1 trans=$t", &tall},
};

static bool lists(const char *only, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = only; (at = strstr(at, word)); at++)
        if ((at == only || at[-1] == ',') && (!at[length] || at[length] == ','))
            return true;
    return false;
}

static bool is_wanted(const char *only, const char *family, lb_routine_id id, lb_type type)
{
    const lb_routine *routine = &lb_routines[id];
    char level[16];
    snprintf(level, sizeof level, "level%d", routine->level);
    return routine->entry[false][type] &&
           (!only || lists(only, family) || lists(only, routine->name) || lists(only, level) ||
            lists(only, routine->entry[false][type] + strlen("lblas_")));
}

static problem survey_case(int row, lb_routine_id id, lb_type type, const int64_t size[2])
{
    char text[PROBLEM_TEXT];
    char *end = text + sprintf(text, "%s ", lb_routines[id].entry[false][type] + strlen("lblas_"));
    for (const char *at = survey[row].text; *at; at++) {
        if (*at != '$')
            *end++ = *at;
        else if (*++at == 't')
            *end++ = lb_is_complex(type) ? 'C' : 'T';
        else
            end += sprintf(end, "%" PRId64, size[*at - '1']);
    }
    *end = '\0';
    problem p;
    if (problem_parse(text, &p))
        abort();
    return p;
}

/* An odd size within a factor of two of the listed one, and inside the list's range if it has one.
 */
static int64_t vary(const sizes *list, int i, int which, random_source *source)
{
    double size = (double)(*list)[i][which];
    double low = size;
    double high = size;
    for (int k = 0; (*list)[k][0]; k++) {
        low = fmin(low, (double)(*list)[k][which]);
        high = fmax(high, (double)(*list)[k][which]);
    }
    low = low == high ? size / 2 : fmax(low, size / 2);
    return (random_magnitude(source, low, fmin(high, 2 * size)) - 1) | 1;
}

static problem varied_case(int row, lb_routine_id id, lb_type type, int i, random_source *source)
{
    const sizes *list = survey[row].at;
    int64_t size[2] = {vary(list, i, 0, source), vary(list, i, 1, source)};
    problem p = survey_case(row, id, type, size);
    /* The side says which size is the square matrix's, so it stays. */
    p.call.uplo = p.call.trans = p.call.transa = p.call.transb = p.call.diag = 0;
    return problem_variant(&p, (int)random_below(source, problem_variants(&p)));
}

void visit_survey(const char *only, random_source *source, case_visitor *visit)
{
    for (int row = 0; row < COUNT(survey); row++) {
        for (lb_type type = LB_S; type <= LB_Z; type++) {
            lb_routine_id id = lb_is_complex(type) ? survey[row].complex_data : survey[row].real;
            const sizes *list = survey[row].at;
            for (int i = 0; (*list)[i][0] && is_wanted(only, survey[row].family, id, type); i++) {
                problem p = source ? varied_case(row, id, type, i, source)
                                   : survey_case(row, id, type, (*list)[i]);
                visit(survey[row].family, &p);
            }
        }
    }
}

static bool fits(problem *p, double max_bytes)
{
    if (problem_shape(p))
        return false;
    double bytes = 0;
    for (int i = 0; i < p->call.routine->operands; i++)
        bytes += (double)lb_span_bytes(&p->call.operand[i]);
    return bytes <= max_bytes && lb_call_flops(&p->call) <= 100 * max_bytes;
}

static problem random_case(lb_routine_id id, lb_type type, double max_bytes, random_source *source)
{
    problem open = problem_of(id, type);
    problem p;
    do {
        p = problem_variant(&open, (int)random_below(source, problem_variants(&open)));
        const catalog_entry *entry = catalog_of(&p.call);
        double largest = p.call.routine->level == 1 ? max_bytes : 1 << 20;
        for (int i = 0; entry->size[i].name; i++)
            *size_in(&p.call, i) = entry->size[i].is_band ? random_magnitude(source, 1, 512) - 1
                                                          : random_magnitude(source, 1, largest);
        if (random_below(source, 2))
            problem_scatter(&p, source);
        p.inplace = id != LB_SWAP && random_below(source, 2) &&
                    p.call.routine->operand[p.call.routine->operands - 1].may_be;
    } while (!fits(&p, max_bytes));
    return p;
}

void visit_random(const char *only, int count, double max_bytes, random_source *source,
                  case_visitor *visit)
{
    int wanted[LB_ROUTINES * LB_PRECISIONS];
    int choices = 0;
    for (int i = 0; i < COUNT(wanted); i++) {
        lb_routine_id id = (lb_routine_id)(i / LB_PRECISIONS);
        if (catalog[id].formula && is_wanted(only, "-", id, (lb_type)(i % LB_PRECISIONS)))
            wanted[choices++] = i;
    }
    /* In turn from a random start, so that a long run misses none. */
    int64_t start = random_below(source, choices);
    for (int i = 0; i < count && choices > 0; i++) {
        int64_t turn = count < choices ? (int64_t)i * choices / count : i;
        int chosen = wanted[(start + turn) % choices];
        problem p = random_case((lb_routine_id)(chosen / LB_PRECISIONS),
                                (lb_type)(chosen % LB_PRECISIONS), max_bytes, source);
        visit(p.call.routine->name, &p);
    }
}
