/* What tests and the benchmark know of each routine beyond lb_routines. It is generated. */
#ifndef HARNESS_CATALOG_H
#define HARNESS_CATALOG_H

#include "core/batch.h"
#include "core/number.h"

typedef struct ref ref;
typedef struct ref_scope ref_scope;

enum { CATALOG_ARGUMENTS = 8 };

/* Lists end at the first NULL name. An offset is that of the argument's field in lb_call. */
typedef struct {
    struct {
        const char *name;
        size_t offset;
        const char *letters;
    } option[CATALOG_ARGUMENTS];
    struct {
        const char *name;
        size_t offset;
        bool is_band;
    } size[CATALOG_ARGUMENTS];
    enum { VALUES_ANY, VALUES_ROTM } values[LB_MAX_OPERANDS];
    /* The public functions, plain and _dev. */
    lblas_status (*invoke[2][LB_PRECISIONS])(lblas_lease *lease, const lb_call *call);
    lblas_status (*invoke_batch[LB_BATCH_FORMS][2][LB_PRECISIONS])(lblas_lease *lease,
                                                                   const lb_call *call,
                                                                   const lb_batch *batch);
    struct {
        size_t size; /* of a problem */
        void (*describe)(void *problems, int64_t i, const lb_call *call);
        /* Runs the list, or with a plan prepares it. */
        lblas_status (*invoke)(lblas_lease *lease, int64_t count, const void *problems,
                               lblas_plan **plan);
    } grouped[LB_PRECISIONS];
    /* Gives the value of each output; NULL for a routine without a formula. */
    void (*formula)(ref_scope *scope, const lb_call *call, const ref **result);
} catalog_entry;

extern const catalog_entry catalog[LB_ROUTINES];

static inline const catalog_entry *catalog_of(const lb_call *call)
{
    return &catalog[call->routine->id];
}

static inline lblas_status invoke(lblas_lease *lease, const lb_call *call)
{
    return catalog_of(call)->invoke[call->dev][call->type](lease, call);
}

static inline char *option_in(const lb_call *call, int i)
{
    return (char *)call + catalog_of(call)->option[i].offset;
}

static inline int64_t *size_in(const lb_call *call, int i)
{
    return (int64_t *)((char *)call + catalog_of(call)->size[i].offset);
}

#define AS_SCALAR(name, T)                                                                         \
    static inline lblas_##name as_##name(const lb_scalar *scalar)                                  \
    {                                                                                              \
        return (lblas_##name){(T)lb_factor(scalar), scalar->num, scalar->den};                     \
    }

AS_SCALAR(sscalar, float)
AS_SCALAR(dscalar, double)
AS_SCALAR(cscalar, float _Complex)
AS_SCALAR(zscalar, double _Complex)

#endif
