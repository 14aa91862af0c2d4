#include "bench.h"
#include "core/extent.h"
#include "harness/trial.h"

/* Numbers in the random block that is repeated through each array. Being even keeps real and
 * imaginary parts apart, and the prime keeps columns from being alike. */
enum { BLOCK = 2 * 524287 };

typedef struct {
    char *memory;
    size_t bytes;
} buffer;

static void *reserve(lblas_lease *lease, buffer *b, int64_t bytes)
{
    if ((size_t)bytes > b->bytes) {
        require(lblas_free(lease, b->memory));
        b->bytes = (size_t)bytes;
        require(lblas_alloc(lease, b->bytes, (void **)&b->memory));
    }
    return b->memory;
}

static const char *random_block(lblas_lease *lease, lb_type real)
{
    static buffer blocks[2];
    int64_t count = BLOCK + 1024 * LB_MAX_OPERANDS;
    int64_t size = lb_size_of(real);
    if (!blocks[real].memory) {
        char *numbers = malloc((size_t)(count * size));
        if (!numbers)
            abort();
        random_source source = random_seeded(real);
        for (int64_t i = 0; i < count; i++)
            lb_store(real, numbers + i * size, random_between(&source, -1, 1));
        require(lblas_upload(lease, reserve(lease, &blocks[real], count * size), numbers,
                             (size_t)(count * size)));
        free(numbers);
    }
    return blocks[real].memory;
}

/* A diagonal of modulus 1, so that repeated products and solves stay in range. */
static void set_diagonal(lblas_lease *lease, const lb_operand *a)
{
    static buffer diagonal;
    int64_t size = lb_size_of(a->type);
    lb_number value = lb_number_of(a->type, lb_is_complex(a->type) ? 0.8 - 0.6 * I : -1.001);
    char *data = a->data;
    if (a->storage == LB_PACKED) {
        for (int64_t j = 0; j < a->cols; j++)
            require(
                lblas_fill(lease, data + (lb_column(a, j) + j) * size, 1, &value, (size_t)size));
        return;
    }
    require(lblas_fill(lease, reserve(lease, &diagonal, a->cols * size), a->cols, &value,
                       (size_t)size));
    require(lblas_memcpy_matrix(lease, 1, a->cols, (size_t)size, data + lb_column(a, 0) * size,
                                a->ld + (a->storage == LB_FULL), diagonal.memory, 1));
}

static void fill(lblas_lease *lease, const lb_operand *a, int which)
{
    lb_type real = lb_real_type(a->type);
    int64_t size = lb_size_of(real);
    int64_t bytes = lb_span_bytes(a);
    int64_t done = lb_min(bytes, BLOCK * size);
    require(lblas_memcpy(lease, a->data, random_block(lease, real) + size * 1024 * which,
                         (size_t)done));
    if (a->structure == LB_TRIANGULAR) {
        double scale = 0.125 / (double)lb_min(a->rows, a->kl + a->ku + 1);
        require(real == LB_S ? lblas_sscal(lease, done / size, (float)scale, a->data, 1)
                             : lblas_dscal(lease, done / size, scale, a->data, 1));
    }
    for (; done < bytes; done *= 2)
        require(lblas_memcpy(lease, (char *)a->data + done, a->data,
                             (size_t)lb_min(done, bytes - done)));
    if (a->structure == LB_TRIANGULAR && !a->unit)
        set_diagonal(lease, a);
}

static void prepare_cells(lblas_lease *lease, lb_call *call, int i, int set)
{
    static lb_number on_host[2][LB_MAX_OPERANDS][LB_MAX_CELLS];
    static buffer on_device[2][LB_MAX_OPERANDS];
    lb_operand *cells = &call->operand[i];
    char *values = (char *)on_host[set][i];
    /* As rotm's param, the first is the flag for a full matrix. */
    bool is_rotm = catalog_of(call)->values[i] == VALUES_ROTM;
    for (int k = 0; k < cells->cols && cells->type != LB_INDEX; k++)
        lb_store(cells->type, values + k * lb_size_of(cells->type),
                 !is_rotm ? 1 + i
                 : k == 0 ? -1
                 : k == 2 ? -0.707
                          : 0.707);
    cells->data = call->dev ? reserve(lease, &on_device[set][i], sizeof on_host[0][0]) : values;
    if (call->dev)
        require(lblas_upload(lease, cells->data, values, sizeof on_host[0][0]));
}

lb_call data_prepare(lblas_lease *lease, const problem *p, int set)
{
    static buffer arrays[2][LB_MAX_OPERANDS];
    static buffer scalars;
    lb_call call = p->call;
    for (int i = 0; i < call.routine->operands; i++) {
        lb_operand *a = &call.operand[i];
        bool written = false;
        for (int k = i; k < call.routine->operands; k++)
            written |= problem_home(p, k) == i && call.routine->operand[k].intent != LB_IN;
        int64_t offset = p->offset * lb_size_of(a->type);
        if (a->storage == LB_CELLS) {
            prepare_cells(lease, &call, i, set);
        } else if (problem_home(p, i) != i) {
            a->data = call.operand[problem_home(p, i)].data;
        } else if (!lb_is_empty(a)) {
            buffer *own = &arrays[written ? set : 0][i];
            a->data = (char *)reserve(lease, own, offset + lb_span_bytes(a)) + offset;
            if (written || set == 0)
                fill(lease, a, i);
        }
    }
    for (int i = 0; i < call.routine->scalars && p->dev == 2 && lblas_device(lease) >= 0; i++) {
        lb_number *cell = (lb_number *)reserve(lease, &scalars, sizeof(lb_number[LB_MAX_SCALARS]));
        lb_number value = lb_number_of(call.scalar[i].type, lb_factor(&call.scalar[i]));
        require(lblas_upload(lease, cell + i, &value, sizeof value));
        call.scalar[i] = lb_quotient(call.scalar[i].type, 1, cell + i, NULL);
    }
    return call;
}

static double norm(lblas_lease *lease, const lb_operand *a)
{
    lb_type real = lb_real_type(a->type);
    int64_t count = lb_span_bytes(a) / lb_size_of(real);
    lb_number result;
    require(real == LB_S ? lblas_snrm2(lease, count, a->data, 1, &result.s)
                         : lblas_dnrm2(lease, count, a->data, 1, &result.d));
    return creal(lb_load(real, &result));
}

static double _Complex result_of(lblas_lease *lease, const lb_call *call)
{
    const lb_operand *result = lb_output(call);
    lb_number value;
    if (call->dev)
        require(lblas_download(lease, &value, result->data, (size_t)lb_size_of(result->type)));
    return lb_load(result->type, call->dev ? &value : result->data);
}

bool data_agree(lblas_lease *lease, const lb_call *ours, const lb_call *theirs)
{
    double terms = (double)lb_max(ours->k, lb_max(ours->m, ours->n));
    lb_type real = lb_real_type(ours->type);
    double tolerance = 2 * rounding_allowance(ours);
    /* cuBLAS adds a Gram matrix's squares one after the other, so their errors do not cancel. */
    if (ours->routine->level == 3 && lb_output(ours)->structure != LB_GENERAL)
        tolerance *= fmax(1, sqrt((double)ours->k) / 32);
    if (lb_is_reduction(ours)) {
        double _Complex result = result_of(lease, ours);
        double scale = lb_output(ours)->type == LB_INDEX ? 0 : fmax(cabs(result), sqrt(terms));
        return cabs(result - result_of(lease, theirs)) <= tolerance * scale;
    }
    bool agree = true;
    for (int i = ours->routine->operands - 1; i >= 0; i--) {
        const lb_operand *a = &ours->operand[i];
        const lb_operand *b = &theirs->operand[i];
        int64_t count = lb_span_bytes(a) / lb_size_of(real);
        if (ours->routine->operand[i].intent == LB_IN ||
            (a != lb_output(ours) && a->data == lb_output(ours)->data))
            continue;
        require(real == LB_S ? lblas_saxpy(lease, count, -1, a->data, 1, b->data, 1)
                             : lblas_daxpy(lease, count, -1, a->data, 1, b->data, 1));
        /* A few sums of many terms can cancel by chance. */
        double scale = count > 64 ? norm(lease, a) : fmax(norm(lease, a), sqrt(terms));
        agree = agree && norm(lease, b) <= tolerance * scale;
    }
    return agree;
}
