#include "harness/reference.h"

#include <math.h>
#include <stdlib.h>

typedef enum { ONE, STORED, DIAGONAL, SUM, PRODUCT, TABLE } ref_kind;

/* factor times the kind's matrix, after `transposed` and `conjugated`. */
struct ref {
    ref_scope *scope;
    ref *older;
    ref_kind kind;
    int64_t rows, cols;
    int64_t below, above; /* diagonals that can be other than 0 */
    ref_value factor;
    bool transposed, conjugated;
    const lb_operand *operand;
    const ref *left, *right;
    ref_value *table;
    ref_value own[]; /* the table, in the node that made it */
};

static const ref_value zero = {0, 0, 0};

static ref_value exactly(long double re, long double im)
{
    return (ref_value){re, im, fabsl(re) + fabsl(im)};
}

static ref_value plus(ref_value a, ref_value b)
{
    return (ref_value){a.re + b.re, a.im + b.im, a.bound + b.bound};
}

static ref_value times(ref_value a, ref_value b)
{
    return (ref_value){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re, a.bound * b.bound};
}

static bool is_one_column(const lb_operand *a)
{
    return a->storage == LB_VECTOR || a->storage == LB_CELLS;
}

int64_t ref_columns(const lb_operand *a)
{
    return is_one_column(a) ? 1 : a->cols;
}

void ref_stored_rows(const lb_operand *a, int64_t j, int64_t *first, int64_t *end)
{
    *first = 0;
    *end = is_one_column(a) ? a->cols : a->rows;
    if (a->storage == LB_BAND) {
        *first = lb_max(*first, j - a->ku);
        *end = lb_min(*end, j + a->kl + 1);
    }
    if (a->uplo == 'L')
        *first = j + a->unit;
    if (a->uplo == 'U')
        *end = j + !a->unit;
}

int64_t ref_offset(const lb_operand *a, int64_t i, int64_t j)
{
    switch (a->storage) {
    case LB_FULL: return i + j * a->ld;
    case LB_BAND: return a->ku + i - j + j * a->ld;
    case LB_PACKED:
        return a->uplo == 'U' ? i + (j * j + j) / 2 : i - j + j * a->rows - (j * j - j) / 2;
    default: return a->ld < 0 ? (a->cols - 1 - i) * -a->ld : i * a->ld;
    }
}

static ref_value stored_at(const lb_operand *a, int64_t i, int64_t j)
{
    if (a->unit && i == j)
        return exactly(1, 0);
    bool mirrored = a->uplo && (a->uplo == 'L' ? i < j : i > j);
    int64_t offset = mirrored ? ref_offset(a, j, i) : ref_offset(a, i, j);
    double _Complex value = lb_load(a->type, (const char *)a->data + offset * lb_size_of(a->type));
    double im = cimag(value);
    if (a->structure == LB_HERMITIAN)
        im = i == j ? 0 : mirrored ? -im : im;
    return exactly(creal(value), im);
}

static ref_value product_at(const ref *a, const ref *b, int64_t i, int64_t j)
{
    ref_value sum = zero;
    if (a->factor.bound == 0)
        return sum;
    int64_t end = lb_min(a->cols, lb_min(i + a->above, j + b->below) + 1);
    for (int64_t k = lb_max(0, lb_max(i - a->below, j - b->above)); k < end; k++)
        sum = plus(sum, times(ref_at(a, i, k), ref_at(b, k, j)));
    return sum;
}

ref_value ref_at(const ref *a, int64_t row, int64_t col)
{
    if (a->factor.bound == 0 || row - col > a->below || col - row > a->above)
        return zero;
    int64_t i = a->transposed ? col : row;
    int64_t j = a->transposed ? row : col;
    ref_value value;
    switch (a->kind) {
    case ONE: return a->factor;
    case STORED: value = stored_at(a->operand, i, j); break;
    case DIAGONAL: value = ref_at(a->left, i, 0); break;
    case SUM: value = plus(ref_at(a->left, i, j), ref_at(a->right, i, j)); break;
    case PRODUCT: value = product_at(a->left, a->right, i, j); break;
    default: value = a->table[i + j * (a->transposed ? a->cols : a->rows)]; break;
    }
    if (a->conjugated)
        value.im = -value.im;
    return a->factor.re == 1 && a->factor.im == 0 ? value : times(a->factor, value);
}

static ref *adopt(ref_scope *scope, const ref *contents, int64_t table)
{
    ref *node = malloc(sizeof *node + (size_t)table * sizeof(ref_value));
    if (!node)
        abort();
    *node = *contents;
    node->scope = scope;
    node->older = scope->newest;
    scope->newest = node;
    return node;
}

static ref *make(ref_scope *scope, ref_kind kind, int64_t rows, int64_t cols)
{
    ref contents = {.kind = kind, .rows = rows, .cols = cols, .below = rows, .above = cols};
    ref *node = adopt(scope, &contents, kind == TABLE ? rows * cols : 0);
    node->factor = exactly(1, 0);
    node->table = node->own;
    return node;
}

static ref *copy(const ref *a)
{
    return adopt(a->scope, a, 0);
}

void ref_scope_free(ref_scope *scope)
{
    while (scope->newest) {
        ref *older = scope->newest->older;
        free(scope->newest);
        scope->newest = older;
    }
}

static const ref *number(ref_scope *scope, ref_value value)
{
    ref *node = make(scope, ONE, 1, 1);
    node->factor = value;
    return node;
}

const ref *ref_scalar(ref_scope *scope, const lb_scalar *scalar)
{
    return number(scope, exactly(scalar->re, scalar->im));
}

const ref *ref_operand(ref_scope *scope, const lb_operand *a)
{
    ref *node = make(scope, STORED, is_one_column(a) ? a->cols : a->rows, ref_columns(a));
    node->operand = a;
    if (a->storage == LB_BAND) {
        node->below = a->uplo ? a->kl + a->ku : a->kl;
        node->above = a->uplo ? a->kl + a->ku : a->ku;
    }
    if (a->structure == LB_TRIANGULAR)
        *(a->uplo == 'U' ? &node->below : &node->above) = 0;
    return node;
}

const ref *ref_conj(const ref *a)
{
    ref *node = copy(a);
    node->conjugated = !a->conjugated;
    node->factor.im = -a->factor.im;
    return node;
}

const ref *ref_transpose(const ref *a)
{
    ref *node = copy(a);
    node->transposed = !a->transposed;
    node->rows = a->cols;
    node->cols = a->rows;
    node->below = a->above;
    node->above = a->below;
    return node;
}

const ref *ref_adjoint(const ref *a)
{
    return ref_conj(ref_transpose(a));
}

const ref *ref_op(const ref *operand)
{
    char op = operand->operand->op;
    return op == 'N' ? operand : op == 'T' ? ref_transpose(operand) : ref_adjoint(operand);
}

const ref *ref_diagonal(const ref *x)
{
    ref *node = make(x->scope, DIAGONAL, x->rows, x->rows);
    node->below = node->above = 0;
    node->left = x;
    if (x->factor.bound == 0)
        node->factor = zero;
    return node;
}

static const ref *scaled(const ref *scalar, const ref *a)
{
    ref *node = copy(a);
    node->factor = times(scalar->factor, a->factor);
    return node;
}

static const ref *join(ref_kind kind, const ref *a, const ref *b)
{
    if (kind == SUM ? a->rows != b->rows || a->cols != b->cols : a->cols != b->rows)
        abort(); /* the spec's formula and its shapes disagree */
    ref *node = make(a->scope, kind, a->rows, b->cols);
    node->left = a;
    node->right = b;
    return node;
}

const ref *ref_sum(const ref *a, const ref *b)
{
    return join(SUM, a, b);
}

const ref *ref_difference(const ref *a, const ref *b)
{
    return ref_sum(a, scaled(number(a->scope, exactly(-1, 0)), b));
}

const ref *ref_product(const ref *a, const ref *b)
{
    return join(PRODUCT, a, b);
}

const ref *ref_times(const ref *a, const ref *b)
{
    return a->kind == ONE ? scaled(a, b) : ref_product(ref_diagonal(a), b);
}

const ref *ref_divided(const ref *a, const ref *real_number)
{
    long double divisor = real_number->factor.re;
    return divisor == 0 ? a : scaled(number(a->scope, exactly(1 / divisor, 0)), a);
}

const ref *ref_solve(const ref *triangle, const ref *b)
{
    if (b->factor.bound == 0)
        return b;
    ref *x = make(b->scope, TABLE, b->rows, b->cols);
    for (int64_t j = 0; j < b->cols; j++) {
        ref_value *column = x->table + j * b->rows;
        for (int64_t i = 0; i < b->rows; i++)
            column[i] = zero;
        for (int64_t step = 0; step < b->rows; step++) {
            int64_t i = triangle->above == 0 ? step : b->rows - 1 - step;
            ref_value known = times(exactly(-1, 0), product_at(triangle, x, i, j));
            ref_value pivot = ref_at(triangle, i, i);
            long double square = pivot.re * pivot.re + pivot.im * pivot.im;
            ref_value inverse = {pivot.re / square, -pivot.im / square, 1 / sqrtl(square)};
            column[i] = times(inverse, plus(ref_at(b, i, j), known));
        }
    }
    return x;
}

const ref *ref_asum(const ref *x)
{
    long double sum = 0;
    for (int64_t i = 0; i < x->rows; i++)
        sum += ref_at(x, i, 0).bound;
    return number(x->scope, exactly(sum, 0));
}

const ref *ref_nrm2(const ref *x)
{
    ref_value square = product_at(ref_adjoint(x), x, 0, 0);
    /* A computed vector brings the rounding of its terms, which may have cancelled. */
    long double bound = sqrtl(x->kind == STORED ? square.re : square.bound);
    return number(x->scope, (ref_value){sqrtl(square.re), 0, bound});
}

static const ref *extreme(const ref *x, int sign)
{
    int64_t best = 0;
    for (int64_t i = 1; i < x->rows; i++)
        if (sign * ref_at(x, i, 0).bound > sign * ref_at(x, best, 0).bound)
            best = i;
    return number(x->scope, exactly(x->rows ? (long double)best + 1 : 0, 0));
}

const ref *ref_iamax(const ref *x)
{
    return extreme(x, 1);
}

const ref *ref_iamin(const ref *x)
{
    return extreme(x, -1);
}

/* Entry i of H, by columns. The flag says which entries param leaves implied. */
static const ref *rotm_entry(const ref *param, int i)
{
    long double flag = ref_at(param, 0, 0).re;
    bool diagonal = i == 0 || i == 3;
    if (flag == -2 || (flag == 0 && diagonal))
        return number(param->scope, exactly(diagonal, 0));
    if (flag == 1 && !diagonal)
        return number(param->scope, exactly(i == 1 ? -1 : 1, 0));
    return number(param->scope, ref_at(param, 1 + i, 0));
}

const ref *ref_rotm_x(const ref *param, const ref *x, const ref *y)
{
    return ref_sum(scaled(rotm_entry(param, 0), x), scaled(rotm_entry(param, 2), y));
}

const ref *ref_rotm_y(const ref *param, const ref *x, const ref *y)
{
    return ref_sum(scaled(rotm_entry(param, 1), x), scaled(rotm_entry(param, 3), y));
}
