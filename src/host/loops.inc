/* The loops of one precision. loops.c defines T, its real type R, and NAME, then includes this. */

static inline T NAME(scalar)(const lb_call *call, int i)
{
    return (T)lb_factor(&call->scalar[i]);
}

/* A real factor scales the two parts apart, so that an infinite one spoils only itself. */
static inline T NAME(times)(T factor, T value)
{
    return cimag(factor) == 0 ? (R)creal(factor) * value : factor * value;
}

static void NAME(scale)(const lb_operand *a, double _Complex factor)
{
    for (int64_t j = 0; j < a->cols; j++) {
        if (a->structure == LB_HERMITIAN)
            AT(a, j, j) = (R)creal(AT(a, j, j));
        for (int64_t i = lb_first_row(a, j); i < lb_end_row(a, j); i++)
            AT(a, i, j) = factor == 0 ? 0 : NAME(times)((T)factor, AT(a, i, j));
    }
}

static lblas_status NAME(scal)(const lb_call *call)
{
    T alpha = NAME(scalar)(call, 0);
    T *x = call->operand[0].data;
    for (int64_t i = 0, n = call->n, inc = call->operand[0].ld; i < n; i++)
        x[i * inc] = NAME(times)(alpha, x[i * inc]);
    return LBLAS_OK;
}

static lblas_status NAME(extreme)(const lb_call *call)
{
    const T *x = call->operand[0].data;
    R sign = call->routine->id == LB_IAMAX ? 1 : -1;
    R best = 0;
    int64_t at = 0;
    for (int64_t i = 0, inc = call->operand[0].ld; i < call->n && !isnan(best); i++) {
        R size = sign * ((R)fabs(creal(x[i * inc])) + (R)fabs(cimag(x[i * inc])));
        if (i == 0 || !(size <= best)) {
            best = size;
            at = i;
        }
    }
    *(int64_t *)lb_output(call)->data = at + 1;
    return LBLAS_OK;
}

static lblas_status NAME(rot)(const lb_call *call)
{
    const lb_operand *x = &call->operand[0];
    const lb_operand *y = &call->operand[1];
    R c = (R)call->scalar[0].re;
    T s = NAME(scalar)(call, 1);
    for (int64_t i = 0; i < call->n; i++) {
        T old = ELEMENT(x, i);
        ELEMENT(x, i) = c * old + NAME(times)(s, ELEMENT(y, i));
        ELEMENT(y, i) = c * ELEMENT(y, i) - NAME(times)((T)conj(s), old);
    }
    return LBLAS_OK;
}

static lblas_status NAME(symv)(const lb_call *call)
{
    const lb_operand *a = &call->operand[0];
    const lb_operand *x = &call->operand[1];
    const lb_operand *y = &call->operand[2];
    T alpha = NAME(scalar)(call, 0);
    NAME(scale)(y, NAME(scalar)(call, 1));
    for (int64_t j = 0; j < call->n; j++) {
        T along = alpha * ELEMENT(x, j);
        T across = 0;
        for (int64_t i = lb_first_row(a, j); i < lb_end_row(a, j); i++) {
            across += AT(a, i, j) * ELEMENT(x, i);
            if (i != j)
                ELEMENT(y, i) += AT(a, i, j) * along;
        }
        ELEMENT(y, j) += alpha * across;
    }
    return LBLAS_OK;
}

/* syr, and syr2 if there is a second vector. */
static lblas_status NAME(syr)(const lb_call *call)
{
    const lb_operand *a = lb_output(call);
    const lb_operand *x = &call->operand[0];
    const lb_operand *y = a - 1;
    T alpha = NAME(scalar)(call, 0);
    for (int64_t j = 0; j < call->n; j++) {
        T of_x = alpha * ELEMENT(y, j);
        T of_y = alpha * ELEMENT(x, j);
        for (int64_t i = lb_first_row(a, j); i < lb_end_row(a, j); i++)
            AT(a, i, j) += ELEMENT(x, i) * of_x + (y == x ? 0 : ELEMENT(y, i) * of_y);
    }
    return LBLAS_OK;
}

/* The columns j to j + width of C, in the rows from top to bottom that are off their diagonal. */
static lblas_status NAME(rank_k_beside)(const lb_call *call, int64_t j, int64_t width, int64_t top,
                                        int64_t bottom)
{
    const lb_operand *c = lb_output(call);
    int64_t first = c->uplo == 'U' ? top : j + width;
    int64_t rows = (c->uplo == 'U' ? j : bottom) - first;
    if (rows == 0)
        return LBLAS_OK;
    return product_block(call, first, j, lb_block(c->type, &AT(c, first, j), rows, width, c->ld),
                         NAME(scalar)(call, 1));
}

/* A tile on the diagonal goes through a square, to spare the other half. */
static lblas_status NAME(rank_k_diagonal)(const lb_call *call, int64_t j, int64_t width)
{
    const lb_operand *c = lb_output(call);
    T square[TILE * TILE];
    LB_TRY(product_block(call, j, j, lb_block(c->type, square, width, width, width), 0));
    lb_operand diagonal = *c;
    diagonal.data = &AT(c, j, j);
    diagonal.rows = diagonal.cols = width;
    NAME(scale)(&diagonal, NAME(scalar)(call, 1));
    for (int64_t q = 0; q < width; q++) {
        if (c->structure == LB_HERMITIAN)
            square[q + q * width] = (R)creal(square[q + q * width]);
        for (int64_t p = lb_first_row(&diagonal, q); p < lb_end_row(&diagonal, q); p++)
            AT(&diagonal, p, q) += square[p + q * width];
    }
    return LBLAS_OK;
}

static lblas_status NAME(rank_k)(const lb_call *call)
{
    for (int64_t left = 0; left < call->n; left += PANEL) {
        int64_t right = lb_min(left + PANEL, call->n);
        LB_TRY(NAME(rank_k_beside)(call, left, right - left, 0, call->n));
        for (int64_t j = left; j < right; j += TILE) {
            LB_TRY(NAME(rank_k_beside)(call, j, lb_min(TILE, right - j), left, right));
            LB_TRY(NAME(rank_k_diagonal)(call, j, lb_min(TILE, right - j)));
        }
    }
    return LBLAS_OK;
}

/* Whether the reciprocal of some diagonal element would overflow, or lose digits. */
static bool NAME(needs_division)(const lb_operand *a)
{
    const double edge = lb_real_type(a->type) == LB_S ? 0x1p120 : 0x1p1016;
    for (int64_t j = 0; j < a->cols && !a->unit; j++) {
        double size = fabs(creal(AT(a, j, j))) + fabs(cimag(AT(a, j, j)));
        if (size > edge || (size > 0 && size < 1 / edge))
            return true;
    }
    return false;
}

static void NAME(substitute)(const lb_operand *a, bool transposed, const lb_operand *x)
{
    for (int64_t step = 0; step < a->cols; step++) {
        int64_t j = (a->uplo == 'L') != transposed ? step : a->cols - 1 - step;
        T pivot = a->op == 'C' ? (T)conj(AT(a, j, j)) : AT(a, j, j);
        if (!transposed)
            ELEMENT(x, j) /= pivot;
        for (int64_t i = lb_first_row(a, j); i < lb_end_row(a, j); i++) {
            T entry = a->op == 'C' ? (T)conj(AT(a, i, j)) : AT(a, i, j);
            if (i != j)
                ELEMENT(x, transposed ? j : i) -= entry * ELEMENT(x, transposed ? i : j);
        }
        if (transposed)
            ELEMENT(x, j) /= pivot;
    }
}

/* trsv, tbsv, tpsv and trsm, whose right-hand sides are B's columns, or from the right its rows. */
static lblas_status NAME(solve)(const lb_call *call)
{
    const lb_operand *a = &call->operand[0];
    const lb_operand *b = &call->operand[1];
    bool right = call->side == 'R';
    if (b->storage == LB_VECTOR) {
        NAME(substitute)(a, a->op != 'N', b);
        return LBLAS_OK;
    }
    NAME(scale)(b, NAME(scalar)(call, 0));
    for (int64_t k = 0; k < (right ? b->rows : b->cols); k++) {
        lb_operand x =
            lb_block(b->type, right ? &AT(b, k, 0) : &AT(b, 0, k), 1, a->cols, right ? b->ld : 1);
        NAME(substitute)(a, (a->op != 'N') != right, &x);
    }
    return LBLAS_OK;
}

static inline T NAME(term)(T factor, const lb_operand *a, int64_t i, int64_t j)
{
    if (factor == 0)
        return 0;
    T value = ((const T *)a->data)[a->op == 'N' ? i + j * a->ld : j + i * a->ld];
    return NAME(times)(factor, a->op == 'C' ? (T)conj(value) : value);
}

static lblas_status NAME(geam)(const lb_call *call)
{
    const lb_operand *c = lb_output(call);
    T alpha = NAME(scalar)(call, 0);
    T beta = NAME(scalar)(call, 1);
    /* Tiles keep a transposed operand in the cache. */
    int64_t height = call->transa == 'N' && call->transb == 'N' ? call->m : TILE;
    for (int64_t left = 0; left < call->n; left += TILE)
        for (int64_t top = 0; top < call->m; top += height)
            for (int64_t j = left; j < lb_min(left + TILE, call->n); j++)
                for (int64_t i = top; i < lb_min(top + height, call->m); i++)
                    AT(c, i, j) = NAME(term)(alpha, &call->operand[0], i, j) +
                                  NAME(term)(beta, &call->operand[1], i, j);
    return LBLAS_OK;
}

static lblas_status NAME(dgmm)(const lb_call *call)
{
    const lb_operand *a = &call->operand[0];
    const lb_operand *x = &call->operand[1];
    for (int64_t j = 0; j < call->n; j++)
        for (int64_t i = 0; i < call->m; i++)
            AT(lb_output(call), i, j) = AT(a, i, j) * ELEMENT(x, call->side == 'L' ? i : j);
    return LBLAS_OK;
}

#undef T
#undef R
#undef NAME
