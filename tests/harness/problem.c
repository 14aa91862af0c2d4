#include "harness/problem.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "core/extent.h"
#include "core/failure.h"

static const struct {
    const char *name;
    size_t offset;
} flags[] = {{"pad", offsetof(problem, pad)},
             {"offset", offsetof(problem, offset)},
             {"inplace", offsetof(problem, inplace)},
             {"dev", offsetof(problem, dev)},
             {"capture", offsetof(problem, capture)}};

static int64_t *flag_in(const problem *p, int i)
{
    return (int64_t *)((char *)p + flags[i].offset);
}

static lb_scalar scalar_for(const lb_call *call, int i, double _Complex value)
{
    lb_type type = lb_type_in(call->routine->scalar[i].domain, call->type);
    lb_number rounded = lb_number_of(type, value);
    return lb_load_scalar(type, &rounded);
}

/* The first has a modulus near 1, so that a benchmark can apply it again and again. */
static lb_scalar usual_scalar(const lb_call *call, int i)
{
    bool is_complex = lb_is_complex(lb_type_in(call->routine->scalar[i].domain, call->type));
    return scalar_for(call, i, i > 0 ? 0.5 - 0.25 * I : is_complex ? 0.6 + 0.8 * I : -0.999);
}

problem problem_of(lb_routine_id id, lb_type type)
{
    problem p = {.call = {.routine = &lb_routines[id], .type = type}};
    for (int i = 0; i < LB_MAX_OPERANDS; i++)
        p.stride[i] = LEAST_STRIDE;
    for (int i = 0; i < p.call.routine->scalars; i++)
        p.call.scalar[i] = usual_scalar(&p.call, i);
    return p;
}

static const char *short_name(const lb_routine *routine, lb_type type)
{
    const char *name = routine->entry[false][type];
    return name ? name + strlen("lblas_") : "";
}

static bool find_routine(const char *name, problem *p)
{
    for (int id = 0; id < LB_ROUTINES; id++) {
        for (lb_type type = LB_S; type <= LB_Z; type++) {
            if (strcmp(name, short_name(&lb_routines[id], type)) == 0) {
                *p = problem_of((lb_routine_id)id, type);
                return true;
            }
        }
    }
    return false;
}

static int64_t *integer_named(problem *p, const char *key)
{
    const lb_call *call = &p->call;
    for (int i = 0; catalog_of(call)->size[i].name; i++)
        if (strcmp(key, catalog_of(call)->size[i].name) == 0)
            return size_in(call, i);
    for (int i = 0; i < call->routine->operands; i++)
        if (*key && strcmp(key, call->routine->operand[i].ld_name) == 0)
            return &p->stride[i];
    for (int i = 0; i < COUNT(flags); i++)
        if (strcmp(key, flags[i].name) == 0)
            return flag_in(p, i);
    return NULL;
}

static const char *assign(problem *p, const char *key, const char *value)
{
    lb_call *call = &p->call;
    char *end;
    double first = strtod(value, &end);
    int64_t *integer = integer_named(p, key);
    if (integer) {
        if (end == value || *end || first != floor(first) || fabs(first) > 0x1p53)
            return "expected a whole number";
        *integer = (int64_t)first;
        return NULL;
    }
    for (int i = 0; i < call->routine->scalars; i++) {
        if (strcmp(key, call->routine->scalar[i].name) == 0) {
            double second = *end == ',' ? strtod(end + 1, &end) : 0;
            call->scalar[i] = scalar_for(call, i, __builtin_complex(first, second));
            return end == value || *end ? "expected a number, or two with a comma" : NULL;
        }
    }
    for (int i = 0; catalog_of(call)->option[i].name; i++) {
        if (strcmp(key, catalog_of(call)->option[i].name) == 0) {
            *option_in(call, i) = (char)toupper(*value);
            return strlen(value) == 1 ? NULL : "expected one letter";
        }
    }
    return "the routine has no such key";
}

static const char *fill_in_sizes(lb_call *call)
{
    const catalog_entry *entry = catalog_of(call);
    int64_t first = INT64_MIN;
    for (int i = 0; entry->size[i].name && first == INT64_MIN; i++)
        first = entry->size[i].is_band ? INT64_MIN : *size_in(call, i);
    for (int i = 0; entry->size[i].name; i++)
        if (*size_in(call, i) == INT64_MIN)
            *size_in(call, i) = entry->size[i].is_band ? 4 : first;
    return entry->size[0].name && first == INT64_MIN ? "give a size, such as n=1000" : NULL;
}

const char *problem_parse(const char *text, problem *p)
{
    static _Thread_local char complaint[2 * PROBLEM_TEXT];
    char words[PROBLEM_TEXT];
    snprintf(words, sizeof words, "%s", text);
    char *rest;
    char *word = strtok_r(words, " \t\r\n", &rest);
    if (!word || !find_routine(word, p))
        return "expected a routine's name, such as dgemm";
    for (int i = 0; catalog_of(&p->call)->size[i].name; i++)
        *size_in(&p->call, i) = INT64_MIN;
    while ((word = strtok_r(NULL, " \t\r\n", &rest))) {
        char *value = strchr(word, '=');
        if (value)
            *value++ = '\0';
        const char *fault = value ? assign(p, word, value) : "expected key=value";
        if (fault) {
            snprintf(complaint, sizeof complaint, "%s: %s", word, fault);
            return complaint;
        }
    }
    return fill_in_sizes(&p->call);
}

__attribute__((format(printf, 2, 3))) static void append(char *text, const char *format, ...)
{
    size_t used = strlen(text);
    va_list values;
    va_start(values, format);
    vsnprintf(text + used, PROBLEM_TEXT - used, format, values);
    va_end(values);
}

const char *problem_format(const problem *p, char text[PROBLEM_TEXT])
{
    const lb_call *call = &p->call;
    const catalog_entry *entry = catalog_of(call);
    snprintf(text, PROBLEM_TEXT, "%s", short_name(call->routine, call->type));
    for (int i = 0; entry->option[i].name; i++)
        if (*option_in(call, i))
            append(text, " %s=%c", entry->option[i].name, *option_in(call, i));
    for (int i = 0; entry->size[i].name; i++)
        append(text, " %s=%" PRId64, entry->size[i].name, *size_in(call, i));
    for (int i = 0; i < call->routine->scalars; i++) {
        lb_scalar usual = usual_scalar(call, i);
        if (lb_factor(&call->scalar[i]) != lb_factor(&usual))
            append(text, call->scalar[i].im != 0 ? " %s=%g,%g" : " %s=%g",
                   call->routine->scalar[i].name, call->scalar[i].re, call->scalar[i].im);
    }
    for (int i = 0; i < call->routine->operands; i++)
        if (p->stride[i] != LEAST_STRIDE)
            append(text, " %s=%" PRId64, call->routine->operand[i].ld_name, p->stride[i]);
    for (int i = 0; i < COUNT(flags); i++)
        if (*flag_in(p, i))
            append(text, " %s=%" PRId64, flags[i].name, *flag_in(p, i));
    return text;
}

int problem_variants(const problem *p)
{
    int count = 1;
    for (int i = 0; catalog_of(&p->call)->option[i].name; i++)
        if (!*option_in(&p->call, i))
            count *= (int)strlen(catalog_of(&p->call)->option[i].letters);
    return count;
}

problem problem_variant(const problem *p, int which)
{
    problem chosen = *p;
    for (int i = 0; catalog_of(&p->call)->option[i].name; i++) {
        const char *letters = catalog_of(&p->call)->option[i].letters;
        if (!*option_in(&p->call, i)) {
            *option_in(&chosen.call, i) = letters[which % (int)strlen(letters)];
            which /= (int)strlen(letters);
        }
    }
    return chosen;
}

static bool is_vector(const lb_operand_spec *spec)
{
    return strncmp(spec->ld_name, "inc", 3) == 0;
}

void problem_scatter(problem *p, random_source *source)
{
    static const int increments[] = {1, 1, 1, 1, 2, 3, -1, -2, 0};
    static const int gaps[] = {0, 0, 1, 3, 4};
    p->pad = RANDOM_OF(source, gaps);
    p->offset = RANDOM_OF(source, gaps);
    for (int i = 0; i < p->call.routine->operands; i++) {
        const lb_operand_spec *spec = &p->call.routine->operand[i];
        int inc = RANDOM_OF(source, increments);
        bool legal = spec->inc == LB_INC_ANY || (spec->inc == LB_INC_POSITIVE ? inc > 0 : inc != 0);
        if (is_vector(spec) && legal && inc != 1)
            p->stride[i] = inc;
    }
}

int problem_home(const problem *p, int i)
{
    const lb_routine *routine = p->call.routine;
    int64_t rank = 0;
    for (int k = i; k < routine->operands; k++)
        rank += routine->operand[k].may_be != 0;
    for (int k = 0; k < i && rank == p->inplace; k++)
        if (routine->operand[i].may_be >> k & 1 && p->call.operand[k].op == 'N')
            return k;
    return i;
}

const char *problem_shape(problem *p)
{
    lb_call *call = &p->call;
    const lb_routine *routine = call->routine;
    if (p->pad < 0 || p->offset < 0)
        return "pad and offset must be at least 0";
    call->dev = p->dev && routine->entry[true][call->type];
    for (int i = 0; i < routine->operands; i++)
        call->operand[i].ld = INT64_MAX;
    lblas_status status = routine->check(call);
    for (int i = 0; i < routine->operands; i++) {
        lb_operand *a = &call->operand[i];
        int64_t least = a->storage == LB_BAND ? a->kl + a->ku + 1 : lb_max(1, a->rows);
        a->ld = a->storage == LB_PACKED           ? 0
                : p->stride[i] != LEAST_STRIDE    ? p->stride[i]
                : is_vector(&routine->operand[i]) ? 1
                                                  : least + p->pad;
        lb_operand *home = &call->operand[problem_home(p, i)];
        if (home != a) /* an input's increment may be 0, but not an output's */
            a->ld = home->ld = home->ld ? home->ld : 1;
    }
    if (status != LBLAS_OK || routine->check(call) != LBLAS_OK)
        return lb_pending_failure()->reason;
    for (int i = 0; i < routine->operands; i++)
        if (lb_span(&call->operand[i]) < 0)
            return "no memory could hold it";
    return NULL;
}
