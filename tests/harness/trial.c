#include "harness/trial.h"

#include <float.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "config.h"
#include "core/extent.h"
#include "harness/reference.h"

#if HAVE_CUDA
#include <cuda_runtime_api.h>
#endif

enum { MARGIN = 256, QUOTIENTS = LB_MAX_OPERANDS, POISON = 0xFF /* a NaN in every precision */ };

__attribute__((format(printf, 2, 3))) static const char *complain(trial *t, const char *format, ...)
{
    char text[PROBLEM_TEXT];
    int used = snprintf(t->complaint, sizeof t->complaint, "%s: ", problem_format(&t->p, text));
    va_list values;
    va_start(values, format);
    vsnprintf(t->complaint + used, sizeof t->complaint - (size_t)used, format, values);
    va_end(values);
    return t->complaint;
}

static const char *settle(trial *t)
{
    return lblas_sync(t->lease) == LBLAS_OK ? NULL : complain(t, "%s", lblas_last_error()->message);
}

bool is_tight(void)
{
    return getenv("LBLAS_TEST_TIGHT") != NULL;
}

static void drop_parts(trial *t)
{
    for (int i = 0; i < TRIAL_PARTS; i++) {
        if (t->part[i].on_host)
            free(t->part[i].live);
        else if (is_tight())
            lblas_free(t->lease, t->part[i].live);
        free(t->part[i].before);
    }
    memset(t->part, 0, sizeof t->part);
}

void trial_end(trial *t)
{
    drop_parts(t);
    lblas_free(t->lease, t->arena);
}

static void make_part(trial *t, int i, size_t offset, size_t bytes, bool on_host)
{
    size_t margin = is_tight() ? 0 : MARGIN;
    bytes += offset + 2 * margin;
    char *before = malloc(2 * bytes + 1);
    if (!before)
        abort();
    memset(before, POISON, bytes);
    t->part[i].before = before;
    t->part[i].after = before + bytes;
    t->part[i].bytes = bytes;
    t->part[i].margin = margin + offset;
    t->part[i].on_host = on_host;
}

static size_t aligned(size_t bytes)
{
    return (bytes + MARGIN - 1) / MARGIN * MARGIN;
}

static void place_parts(trial *t)
{
    size_t needed = 0;
    for (int i = 0; i < TRIAL_PARTS; i++)
        needed += aligned(t->part[i].bytes);
    if (needed > t->arena_bytes && !is_tight()) {
        lblas_free(t->lease, t->arena);
        t->arena_bytes = (size_t)lb_max((int64_t)(2 * needed), 4 << 20);
        lblas_alloc(t->lease, t->arena_bytes, (void **)&t->arena);
    }
    size_t used = 0;
    for (int i = 0; i < TRIAL_PARTS; i++) {
        if (t->part[i].on_host)
            t->part[i].live = malloc(t->part[i].bytes + 1);
        else if (is_tight())
            lblas_alloc(t->lease, t->part[i].bytes, (void **)&t->part[i].live);
        else
            t->part[i].live = t->arena + used;
        used += aligned(t->part[i].bytes);
    }
}

static void send(trial *t)
{
    for (int i = 0; i < TRIAL_PARTS; i++) {
        if (t->part[i].on_host)
            memcpy(t->part[i].live, t->part[i].before, t->part[i].bytes);
        else if (t->part[i].bytes)
            lblas_upload_async(t->lease, t->part[i].live, t->part[i].before, t->part[i].bytes);
    }
}

static const char *fetch(trial *t)
{
    for (int i = 0; i < TRIAL_PARTS; i++) {
        if (t->part[i].on_host)
            memcpy(t->part[i].after, t->part[i].live, t->part[i].bytes);
        else if (t->part[i].bytes)
            lblas_download_async(t->lease, t->part[i].after, t->part[i].live, t->part[i].bytes);
    }
    return settle(t);
}

static bool may_be_read(const trial *t, int i)
{
    const lb_routine *routine = t->p.call.routine;
    const lb_operand_spec *spec = &routine->operand[i];
    if (spec->intent == LB_OUT)
        return false;
    if (spec->times == LB_NO_SCALAR || !lb_is(&t->p.call.scalar[spec->times], 0))
        return true;
    /* A zero that the host cannot see spares only the output that beta scales. */
    return t->p.dev == 2 && (spec->intent == LB_IN || spec->times == 0);
}

void draw_operand(const lb_operand *a, bool is_rotm, random_source *source)
{
    double width = (double)lb_min(a->rows, a->kl + a->ku + 1);
    FOR_STORED (a, i, j) {
        double re = random_between(source, -1, 1);
        double im = random_between(source, -1, 1);
        if (a->structure == LB_TRIANGULAR) {
            re = i == j ? re + copysign(1, re) : re / (2 * width);
            im = i == j ? im : im / (2 * width);
        }
        if (a->structure == LB_HERMITIAN && i == j)
            im = NAN;
        if (is_rotm && i == 0)
            re = (double)random_below(source, 4) - 2;
        lb_store(a->type, (char *)a->data + ref_offset(a, i, j) * lb_size_of(a->type),
                 __builtin_complex(re, im));
    }
}

/* Each scalar in one of the forms of a quotient. Powers of two keep its value exact. */
static void make_quotients(trial *t, random_source *source)
{
    for (int i = 0; i < t->call.routine->scalars; i++) {
        lb_scalar *scalar = &t->call.scalar[i];
        size_t at = t->part[QUOTIENTS].margin + 2 * sizeof(lb_number) * (size_t)i;
        double _Complex unit = lb_is_complex(scalar->type) ? I : 1;
        double _Complex value = lb_factor(scalar);
        int form = (int)random_below(source, 4);
        double _Complex factor = form == 0 ? 1 : form == 1 ? 4 * unit * value : -2 * unit;
        double _Complex den = form == 0 ? 1 : 4 * unit;
        double _Complex num = form == 0 ? value : -2 * value;
        if (form == 3 && value == 0) {
            num = 3;
            den = 0;
        }
        lb_store(scalar->type, t->part[QUOTIENTS].before + at, num);
        lb_store(scalar->type, t->part[QUOTIENTS].before + at + sizeof(lb_number), den);
        char *live = t->part[QUOTIENTS].live + at;
        *scalar = lb_quotient(scalar->type, factor, form == 1 ? NULL : live,
                              form == 0 ? NULL : live + sizeof(lb_number));
    }
}

const char *trial_set_up(trial *t, const problem *p, uint64_t seed)
{
    drop_parts(t);
    t->p = *p;
    const char *fault = problem_shape(&t->p);
    if (fault)
        return complain(t, "%s", fault);
    lb_call *call = &t->p.call;
    bool has_quotients = call->dev && p->dev == 2;
    for (int i = 0; i < call->routine->operands; i++)
        if (problem_home(&t->p, i) == i)
            make_part(t, i, (size_t)(p->offset * lb_size_of(call->operand[i].type)),
                      (size_t)lb_span_bytes(&call->operand[i]), lb_is_on_host(call, i));
    if (has_quotients)
        make_part(t, QUOTIENTS, 0, 2 * sizeof(lb_number) * LB_MAX_SCALARS, false);
    place_parts(t);

    random_source source = random_seeded(seed);
    t->call = *call;
    for (int i = 0; i < call->routine->operands; i++) {
        int part = problem_home(&t->p, i);
        call->operand[i].data = t->part[part].before + t->part[part].margin;
        t->call.operand[i].data = t->part[part].live + t->part[part].margin;
        if (may_be_read(t, i) && (part == i || !may_be_read(t, part)))
            draw_operand(&call->operand[i], catalog_of(call)->values[i] == VALUES_ROTM, &source);
    }
    /* The library is to see the options as they were asked for. */
    for (int i = 0; catalog_of(call)->option[i].name; i++)
        *option_in(&t->call, i) = (char)(*option_in(&p->call, i) + (seed % 2 ? 'a' - 'A' : 0));
    if (has_quotients)
        make_quotients(t, &source);
    send(t);
    return settle(t);
}

static const char *compare_parts(trial *t, const char *what)
{
    for (int i = 0; i < TRIAL_PARTS; i++) {
        if (!t->part[i].bytes || !memcmp(t->part[i].before, t->part[i].after, t->part[i].bytes))
            continue;
        size_t at = 0;
        while (t->part[i].before[at] == t->part[i].after[at])
            at++;
        return complain(t, "%s: byte %td of %s", what, (ptrdiff_t)(at - t->part[i].margin),
                        i == QUOTIENTS ? "the scalars" : t->call.routine->operand[i].name);
    }
    return NULL;
}

const char *trial_untouched(trial *t)
{
    const char *fault = fetch(t);
    return fault ? fault : compare_parts(t, "memory has changed");
}

/* Whether Netlib's rules leave the outputs exactly as they were. */
static bool returns_at_once(const lb_call *call)
{
    const lb_operand_spec *output = &call->routine->operand[call->routine->operands - 1];
    const lb_operand_spec *input = &call->routine->operand[0];
    if (call->routine->idle_when_empty && lb_is_empty(&call->operand[0]))
        return true;
    bool adds_nothing = input->intent == LB_IN && !lb_is_referenced(call, 0);
    return adds_nothing && output->intent == LB_INOUT &&
           (output->times == LB_NO_SCALAR || lb_is(&call->scalar[output->times], 1));
}

double rounding_allowance(const lb_call *call)
{
    const lb_operand *a = &call->operand[0];
    double terms = (double)lb_max(call->k, lb_max(call->m, call->n));
    if (a->storage == LB_BAND)
        terms = fmin(terms, (double)(a->kl + a->ku + 1));
    /* Errors grow like a random walk, unless one term is added over and over. */
    bool repeats = lb_is_reduction(call) && a->ld == 0 && call->operand[1].ld == 0;
    return (8 + (repeats ? terms : sqrt(terms))) *
           (lb_real_type(call->type) == LB_S ? FLT_EPSILON : DBL_EPSILON);
}

/* Checks output k, and puts back its old bytes so that any other change stands out. */
static const char *judge(trial *t, int k, const ref *expected)
{
    const lb_call *call = &t->p.call;
    const lb_operand *a = &call->operand[k];
    double tolerance = a->type == LB_INDEX ? 0 : rounding_allowance(call);
    char *after = t->part[problem_home(&t->p, k)].after + t->part[problem_home(&t->p, k)].margin;
    /* A zero that the host cannot see may, or may not, lead to a quick return. */
    bool may_return = t->p.dev == 2 && returns_at_once(call);
    FOR_STORED (a, i, j) {
        double _Complex got = lb_load(a->type, after + ref_offset(a, i, j) * lb_size_of(a->type));
        ref_value want = ref_at(expected, i, j);
        bool is_real = a->structure == LB_HERMITIAN && i == j;
        if (is_real && may_return)
            got = creal(got);
        long double error =
            fabsl(creal(got) - want.re) + (is_real ? 0 : fabsl(cimag(got) - want.im));
        if (!(error <= tolerance * want.bound) || (is_real && cimag(got) != 0))
            return complain(t,
                            "%s(%" PRId64 ", %" PRId64 ") = (%.17g, %.17g), not (%.17Lg, %.17Lg)",
                            call->routine->operand[k].name, i, j, creal(got), cimag(got), want.re,
                            is_real ? 0 : want.im);
    }
    FOR_STORED (a, i, j) {
        int64_t at = ref_offset(a, i, j) * lb_size_of(a->type);
        memcpy(after + at, (const char *)a->data + at, (size_t)lb_size_of(a->type));
    }
    return NULL;
}

static const char *judge_outputs(trial *t)
{
    const lb_call *call = &t->p.call;
    bool idle = call->routine->idle_when_empty && lb_is_empty(&call->operand[0]);
    const char *fault = NULL;
    if (!idle && (t->p.dev == 2 || !returns_at_once(call))) {
        ref_scope scope = {0};
        const ref *expected[LB_MAX_OPERANDS] = {0};
        catalog_of(call)->formula(&scope, call, expected);
        for (int k = 0; k < call->routine->operands && !fault; k++)
            if (expected[k] && (problem_home(&t->p, k) == k || !expected[problem_home(&t->p, k)]))
                fault = judge(t, k, expected[k]);
        ref_scope_free(&scope);
    }
    return fault ? fault : compare_parts(t, "wrote outside its output");
}

const char *trial_judge(trial *t)
{
    const char *fault = fetch(t);
    return fault ? fault : judge_outputs(t);
}

/* Each graph is launched twice, from the same data, so that what it leaves behind matters. */
static const char *run_recorded(trial *t)
{
    lblas_lease *recorder;
    lblas_graph *graph = NULL;
    lblas_status status = lblas_record_begin(t->pool, &recorder);
    if (status == LBLAS_OK) {
        send(t);
        invoke(recorder, &t->call);
        status = lblas_record_end(&recorder, &graph);
    }
    const char *fault =
        status == LBLAS_OK ? trial_untouched(t) : complain(t, "%s", lblas_last_error()->message);
    for (int launch = 0; launch < 2 && !fault; launch++) {
        send(t);
        lblas_replay(t->lease, graph);
    }
    lblas_graph_free(&graph);
    return fault;
}

static const char *run_captured(trial *t)
{
#if HAVE_CUDA
    cudaStream_t stream = lblas_stream(t->lease);
    cudaGraph_t graph = NULL;
    cudaGraphExec_t executable = NULL;
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal);
    invoke(t->lease, &t->call);
    cudaError_t error = cudaStreamEndCapture(stream, &graph);
    if (error == cudaSuccess)
        error = cudaGraphInstantiate(&executable, graph, 0);
    for (int launch = 0; launch < 2 && error == cudaSuccess; launch++) {
        send(t);
        error = cudaGraphLaunch(executable, stream);
    }
    if (executable)
        cudaGraphExecDestroy(executable);
    if (graph)
        cudaGraphDestroy(graph);
    const char *fault = settle(t);
    return fault || error == cudaSuccess ? fault : complain(t, "%s", cudaGetErrorName(error));
#else
    return complain(t, "no graphs without CUDA");
#endif
}

static uint64_t digest(const trial *t)
{
    uint64_t sum = 0;
    for (int i = 0; i < TRIAL_PARTS; i++) {
        for (size_t at = 0; at + 4 <= t->part[i].bytes; at += 4) {
            uint32_t word;
            memcpy(&word, t->part[i].after + at, sizeof word);
            sum = sum * 1000003 + word;
        }
    }
    return sum;
}

static const char *run_again(trial *t)
{
    send(t);
    invoke(t->lease, &t->call);
    return NULL;
}

static const char *expect_same_bits(trial *t, const char *(*run)(trial *), uint64_t first)
{
    const char *fault = run(t);
    if (fault || (fault = fetch(t)))
        return fault;
    return digest(t) == first ? NULL : complain(t, "a second run gave other bits");
}

const char *trial_verify(trial *t, const problem *p, uint64_t seed)
{
    const char *fault = trial_set_up(t, p, seed);
    if (fault)
        return fault;
    for (int i = 0; i < t->call.routine->operands && seed % 4 < 2; i++)
        if (!lb_is_referenced(&t->call, i))
            t->call.operand[i].data = NULL;
    invoke(t->lease, &t->call);
    if ((fault = fetch(t)))
        return fault;
    uint64_t first = digest(t);
    if ((fault = judge_outputs(t)))
        return fault;

    if (!p->capture || (lb_is_reduction(&t->call) && !t->call.dev))
        return expect_same_bits(t, run_again, first);
    fault = expect_same_bits(t, run_recorded, first);
    return fault || lblas_device(t->lease) < 0 ? fault : expect_same_bits(t, run_captured, first);
}
