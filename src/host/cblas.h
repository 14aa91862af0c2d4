/* The system's CBLAS, opened privately and called through the generated bindings. Its header is not
 * needed: the standard fixes these values, and configure has checked for 32-bit integers. */
#ifndef LB_HOST_CBLAS_H
#define LB_HOST_CBLAS_H

#include "cblas_table.h"
#include "core/call.h"
#include "core/number.h"

enum { LB_CBLAS_COLUMN_MAJOR = 102, LB_NOT_IN_PLACE = -1 };

static inline int lb_cblas_op(char op)
{
    return op == 'N' ? 111 : op == 'T' ? 112 : 113;
}

static inline int lb_cblas_uplo(char uplo)
{
    return uplo == 'U' ? 121 : 122;
}

static inline int lb_cblas_diag(char diag)
{
    return diag == 'N' ? 131 : 132;
}

static inline int lb_cblas_side(char side)
{
    return side == 'L' ? 141 : 142;
}

typedef struct {
    const char *symbol; /* NULL if CBLAS lacks the routine */
    void *pointer;      /* the member of lb_cblas that holds it */
    void (*call)(const lb_call *call, const lb_number *scalar);
    int in_place; /* the input that CBLAS expects to find in the output */
} lb_cblas_binding;

extern lb_cblas_table lb_cblas;
extern const lb_cblas_binding lb_cblas_bindings[LB_ROUTINES][LB_PRECISIONS];

/* Opens the library that configure found, and gives its name. */
lblas_status lb_cblas_open(const char **library);

/* A call of level 1 on `length` elements from `first` on, in the routine's order, of each vector.
 */
lb_call lb_piece_of(const lb_call *call, int64_t first, int64_t length);

/* The result of the pieces so far, with that of one more. */
double _Complex lb_combined(double _Complex total, const lb_call *piece);

/* Runs a call with constant scalars that CBLAS has, within its 32-bit integers. */
lblas_status lb_cblas_run(const lb_call *call);

#endif
