/* Scalars and arrays of a call, and where their elements live. Host and device code share this. */
#ifndef LB_OPERAND_H
#define LB_OPERAND_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __CUDACC__
#define LB_INLINE __host__ __device__ inline
#else
#define LB_INLINE static inline
#endif

typedef enum { LB_S, LB_D, LB_C, LB_Z, LB_INDEX, LB_BYTE } lb_type;

enum { LB_PRECISIONS = LB_Z + 1 };

typedef enum {
    LB_VECTOR, /* one row, with the increment, of either sign, in ld */
    LB_FULL,
    LB_BAND,
    LB_PACKED,
    LB_CELLS /* one row of results or parameters: on the host, or for _dev in the lease's memory */
} lb_storage;

typedef enum { LB_GENERAL, LB_SYMMETRIC, LB_HERMITIAN, LB_TRIANGULAR } lb_structure;

/* (re + i im) * *num / *den, where num and den are NULL or point to elements of the given type. */
typedef struct {
    double re, im;
    const void *num, *den;
    lb_type type;
} lb_scalar;

typedef struct {
    void *data; /* the lowest address, whatever the increment's sign */
    int64_t ld;
    int64_t rows, cols; /* as stored, before op */
    int64_t kl, ku;     /* diagonals stored below and above the main one; may exceed the matrix */
    lb_type type;
    lb_storage storage;
    lb_structure structure;
    char op;   /* N, T or C; never C for real data */
    char uplo; /* U or L, unless the structure is general */
    bool unit; /* the diagonal is 1 and not stored */
} lb_operand;

LB_INLINE int64_t lb_min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

LB_INLINE int64_t lb_max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

LB_INLINE int64_t lb_abs(int64_t a)
{
    return a < 0 ? -a : a;
}

LB_INLINE int64_t lb_ceil_div(int64_t a, int64_t b)
{
    return (a + b - 1) / b;
}

LB_INLINE bool lb_is_complex(lb_type type)
{
    return type == LB_C || type == LB_Z;
}

LB_INLINE lb_type lb_real_type(lb_type type)
{
    return type == LB_S || type == LB_C ? LB_S : LB_D;
}

LB_INLINE int64_t lb_size_of(lb_type type)
{
    return type == LB_S ? 4 : type == LB_Z ? 16 : type == LB_BYTE ? 1 : 8;
}

/* Whether the host knows the scalar's value. */
LB_INLINE bool lb_is_constant(const lb_scalar *scalar)
{
    return !scalar->num && !scalar->den;
}

LB_INLINE bool lb_is(const lb_scalar *scalar, double value)
{
    return lb_is_constant(scalar) && scalar->re == value && scalar->im == 0;
}

/* Column j stores the rows from lb_first_row up to, and without, lb_end_row. */
LB_INLINE int64_t lb_first_row(const lb_operand *a, int64_t j)
{
    return lb_max(0, j - a->ku) + (a->unit && a->uplo == 'L');
}

LB_INLINE int64_t lb_end_row(const lb_operand *a, int64_t j)
{
    return lb_min(a->rows, j + a->kl + 1) - (a->unit && a->uplo == 'U');
}

/* Element (i, j) lives at data[lb_column(a, j) + i]. */
LB_INLINE int64_t lb_column(const lb_operand *a, int64_t j)
{
    if (a->storage == LB_PACKED)
        return a->uplo == 'U' ? j * (j + 1) / 2 : j * (2 * a->rows - j - 1) / 2;
    if (a->storage == LB_BAND)
        return j * (a->ld - 1) + a->ku;
    return (a->ld < 0 ? j - (a->cols - 1) : j) * a->ld;
}

#endif
