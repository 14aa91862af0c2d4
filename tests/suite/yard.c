#include "suite/yard.h"

#include <float.h>

#include "core/extent.h"

static char host[3][YARD_BYTES];

yard yard_open(lb_type type)
{
    yard y = {type, host[0], on_device(NULL, YARD_BYTES), on_device(NULL, YARD_BYTES), YARD_BYTES};
    yard_clear(&y);
    return y;
}

void yard_clear(yard *y)
{
    memset(y->host, 0xFF, (size_t)y->used);
    y->used = 16;
}

void *yard_place(yard *y, const lb_operand *a, int64_t count, int64_t stride, random_source *source)
{
    int64_t start = y->used;
    int64_t size = lb_size_of(a->type);
    y->used += (lb_max(0, count - 1) * stride + lb_span(a) + 1) * size;
    ck_assert_int_lt(y->used, YARD_BYTES);
    for (int64_t k = 0; k < count && source; k++) {
        lb_operand member = *a;
        member.data = y->host + start + k * stride * size;
        draw_operand(&member, false, source);
    }
    return y->ours + start;
}

void yard_send(const yard *y)
{
    expect_ok(lblas_upload(lease, y->ours, y->host, (size_t)y->used));
    expect_ok(lblas_memcpy(lease, y->loops, y->ours, (size_t)y->used));
}

void yard_run_single(const yard *y, lb_call call)
{
    call.dev = false;
    for (int i = 0; i < call.routine->operands; i++)
        if (call.operand[i].data)
            call.operand[i].data = y->loops + ((char *)call.operand[i].data - y->ours);
    invoke(lease, &call);
}

void yard_expect_agreement(const yard *y, const char *what)
{
    lblas_download(lease, host[1], y->ours, (size_t)y->used);
    lblas_download(lease, host[2], y->loops, (size_t)y->used);
    ck_assert_msg(lblas_sync(lease) == LBLAS_OK, "%s: %s", what, lblas_last_error()->message);
    lb_type real = lb_real_type(y->type);
    double tolerance = 2000 * (real == LB_S ? FLT_EPSILON : DBL_EPSILON);
    for (int64_t at = 0; at < y->used; at += lb_size_of(real)) {
        double ours = creal(lb_load(real, host[1] + at));
        double loops = creal(lb_load(real, host[2] + at));
        if (!(fabs(ours - loops) <= tolerance) && !(isnan(ours) && isnan(loops)))
            ck_abort_msg("%s: %g, not %g, at byte %lld", what, ours, loops, (long long)at);
    }
}
