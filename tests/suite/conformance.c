#include "suite/conformance.h"

#include <stdio.h>

enum { LEAST_CASES = 48, CASES_OF_A_VARIANT = 4, MAX_THREADS = 12 };

typedef struct {
    problem *at;
    int count;
} problem_list;

static void add(problem_list *list, problem p)
{
    list->at = realloc(list->at, (size_t)(list->count + 1) * sizeof p);
    ck_assert_ptr_nonnull(list->at);
    list->at[list->count++] = p;
}

/* The reference is slow, so threads share the list. Each has a lease of its own. */
static void verify_all(lblas_pool *pool, const problem_list *list, char *complaint, size_t room)
{
    int next = 0;
    int failures = 0;
#pragma omp parallel num_threads(on_gpu ? MAX_THREADS : 2)
    {
        trial t = {.pool = pool};
        lblas_acquire(pool, &t.lease);
        for (int i; (i = __atomic_fetch_add(&next, 1, __ATOMIC_RELAXED)) < list->count;) {
            const char *fault = trial_verify(&t, &list->at[i], (uint64_t)i);
#pragma omp critical
            if (fault && failures++ < 3)
                snprintf(complaint + strlen(complaint), room - strlen(complaint), "\n  %s", fault);
        }
        trial_end(&t);
        lblas_release(&t.lease);
    }
    if (failures)
        snprintf(complaint + strlen(complaint), room - strlen(complaint), "\n  (%d of %d failed)",
                 failures, list->count);
}

static void draw_sizes(problem *p, int zeroed, random_source *source)
{
    static const int sizes[3][10] = {{1, 2, 3, 7, 33, 255, 1000, 4099, 17001, 40003},
                                     {1, 2, 5, 16, 31, 33, 64, 65, 129, 200},
                                     {1, 2, 3, 5, 8, 17, 31, 33, 40, 65}};
    static const int bands[] = {0, 1, 2, 4, 7, 32, 70};
    const catalog_entry *entry = catalog_of(&p->call);
    for (int i = 0; entry->size[i].name; i++)
        *size_in(&p->call, i) = i == zeroed ? 0
                                : entry->size[i].is_band
                                    ? RANDOM_OF(source, bands)
                                    : RANDOM_OF(source, sizes[p->call.routine->level - 1]);
}

void expect_conformance(lb_routine_id id, lb_type type)
{
    problem open = problem_of(id, type);
    int variants = problem_variants(&open);
    int count = (int)lb_max(LEAST_CASES, (int64_t)CASES_OF_A_VARIANT * variants);
    if (is_tight())
        count = (int)lb_max(LEAST_CASES / 8, variants);
    random_source source = random_seeded((uint64_t)id * LB_PRECISIONS + type);
    int sharers = 0; /* arrays that may be another */
    for (int k = 0; k < open.call.routine->operands; k++)
        sharers += open.call.routine->operand[k].may_be != 0;
    problem_list list = {0};
    /* Each option meets the usual scalars; then come zeros and ones, and empty operands. */
    for (int i = 0; i < 2 * count; i++) {
        problem p = problem_variant(&open, i % variants);
        bool special = i >= count;
        draw_sizes(&p, special ? (int)random_below(&source, 12) : -1, &source);
        problem_scatter(&p, &source);
        for (int k = 0; k < p.call.routine->scalars && special; k++) {
            int64_t value = random_below(&source, 3);
            if (value < 2)
                p.call.scalar[k] = lb_constant(p.call.scalar[k].type, (double)value);
        }
        p.dev = random_below(&source, 3);
        p.inplace = random_below(&source, 3) == 0 ? 1 + (sharers > 1 && i % 4 == 3) : 0;
        p.capture = random_below(&source, 12) == 0;
        add(&list, p);
    }
    char complaint[2048] = "";
    verify_all(NULL, &list, complaint, sizeof complaint);
    free(list.at);
    ck_assert_msg(!*complaint, "%s", complaint);
}

static void add_text(problem_list *list, const char *text)
{
    const char *fault = NULL;
    int before = list->count;
    for (const char *letter = "sdcz"; *letter; letter++) {
        char named[PROBLEM_TEXT];
        snprintf(named, sizeof named, "%c%s", *text == '?' ? *letter : *text, text + 1);
        problem open;
        if (!(fault = problem_parse(named, &open)))
            for (int i = 0; i < problem_variants(&open); i++)
                add(list, problem_variant(&open, i));
        if (*text != '?')
            break;
    }
    ck_assert_msg(list->count > before, "%s: %s", text, fault);
}

void expect_right(const char *const *problems)
{
    static lblas_pool *own;
    if (!own)
        own = pool_with(OPTIONS(.workspace = 1 << 20), "LBLAS_ROUTES", "own");
    problem_list list = {0};
    while (*problems)
        add_text(&list, *problems++);
    char complaint[2048] = "";
    verify_all(NULL, &list, complaint, sizeof complaint);
    bool passed_by_default = !*complaint;
    if (on_gpu && passed_by_default && !is_tight())
        verify_all(own, &list, complaint, sizeof complaint);
    free(list.at);
    ck_assert_msg(!*complaint, "%s%s", passed_by_default ? "own routes, 1 MiB:" : "", complaint);
}
