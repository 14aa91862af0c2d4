#include "cuda/routes/patches.h"

enum { WARP = 32, FEW_COLS = 64 };

static int64_t side_of(const lb_axis *axis)
{
    return (int64_t)1 << axis->shift;
}

static int64_t tiles_along(const lb_axis *axis)
{
    return ((axis->size - 1) >> axis->shift) + 1;
}

static unsigned most_met(const lb_axis *axis, const lb_axis *other)
{
    int64_t crossed = lb_count_diagonals(axis->diagonals) + side_of(other) - 1;
    return (unsigned)lb_min(tiles_along(axis), ((crossed + side_of(axis) - 2) >> axis->shift) + 1);
}

double lb_count_elements(const lb_operand *a)
{
    int64_t diagonals = lb_count_diagonals(lb_diagonals_of(a, true));
    double whole = (double)a->rows * (double)a->cols / (a->structure == LB_GENERAL ? 1 : 2);
    double band = (double)lb_min(a->rows, a->cols) * (double)diagonals;
    return whole < band ? whole : band;
}

lb_grid lb_plan_tiling(const lb_operand *a, lb_diagonals diagonals, lb_tiling_wish wish,
                       lb_patching *tiling)
{
    int64_t count = lb_count_diagonals(diagonals);
    int64_t thread_rows = LB_PATCH_BYTES / lb_size_of(a->type);
    unsigned threads = wish.threads;
    /* Every warp should have rows to work on, which along a band takes a low tile. */
    int64_t useful_rows = a->storage == LB_BAND ? lb_min(a->rows, count / 4) : a->rows;
    while (threads > WARP && threads / 2 * thread_rows >= useful_rows)
        threads /= 2;

    lb_axis rows = {a->rows, diagonals, __builtin_ctzll((uint64_t)(threads * thread_rows)), 0};
    lb_axis cols = {a->cols, lb_mirrored(diagonals), __builtin_ctz(LB_PATCH_COLS), 0};
    /* With rows enough for most blocks, a few columns are not worth sharing out. */
    if (wish.flat && a->cols <= FEW_COLS && tiles_along(&rows) >= wish.tiles / 4)
        while (side_of(&cols) < a->cols)
            cols.shift++;
    double area = lb_count_elements(a) / (double)wish.tiles;
    while (2 * (double)side_of(&rows) * (double)side_of(&cols) <= area) {
        bool may_widen = side_of(&cols) < lb_min(a->cols, count);
        bool may_deepen = side_of(&rows) < lb_min(a->rows, count);
        if (may_widen && (wish.flat || cols.shift < rows.shift || !may_deepen))
            cols.shift++;
        else if (may_deepen)
            rows.shift++;
        else
            break;
    }
    rows.most_met = most_met(&rows, &cols);
    cols.most_met = most_met(&cols, &rows);
    *tiling = (lb_patching){a->data, lb_columns_of(a), rows, cols};
    return (lb_grid){.blocks = (unsigned)(tiles_along(&cols) * rows.most_met), .threads = threads};
}
