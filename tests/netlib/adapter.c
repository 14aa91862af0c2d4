#include "netlib/adapter.h"

#include <ctype.h>
#include <leaseblas.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/extent.h"
#include "harness/catalog.h"

enum { ARENA_BYTES = 8 << 20, ALIGNMENT = 256 };

/* The level-2 and level-3 programs define it, to check what they are told. */
__attribute__((weak)) void xerbla_(const char *name, const int *position, size_t name_length);

static lblas_lease *lease;
static char *arena, *staging;
static long served[LB_ROUTINES][LB_PRECISIONS], refused[LB_ROUTINES][LB_PRECISIONS];

static void require(lblas_status status)
{
    if (status == LBLAS_OK)
        return;
    fprintf(stderr, "%s\n", lblas_last_error()->message);
    _Exit(1);
}

/* The proof, for the script, of what reached LeaseBLAS and on which device. */
static void write_tally(void)
{
    for (int id = 0; id < LB_ROUTINES; id++)
        for (int type = 0; type < LB_PRECISIONS; type++)
            if (served[id][type])
                fprintf(stderr, "served %s %ld %ld %d\n", lb_routines[id].entry[false][type],
                        served[id][type], refused[id][type], lblas_device(lease));
}

static void start(void)
{
    lblas_set_error_handler(NULL, NULL);
    require(lblas_acquire(NULL, &lease));
    require(lblas_alloc(lease, ARENA_BYTES, (void **)&arena));
    require(lblas_alloc_pinned(lease, ARENA_BYTES, (void **)&staging));
    atexit(write_tally);
}

static void tell_xerbla(const lb_call *call, const char *const *names)
{
    const char *argument = lblas_last_error()->argument;
    int position = 0;
    for (int i = 0; names[i]; i++)
        if (strcmp(names[i], argument) == 0)
            position = i + 1;
    char name[16];
    snprintf(name, sizeof name, "%-6s", lb_call_name(call) + strlen("lblas_"));
    for (char *letter = name; *letter; letter++)
        *letter = (char)toupper(*letter);
    xerbla_(name, &position, strlen(name));
}

/* Everything comes back, so that the programs see any change to an input too. */
static void run_staged(const lb_call *asked, const lb_call *shaped)
{
    lb_call call = *asked;
    int operands = call.routine->operands;
    size_t at[LB_MAX_OPERANDS] = {0};
    size_t bytes[LB_MAX_OPERANDS] = {0};
    size_t used = 0;
    for (int i = 0; i < operands; i++) {
        if (lb_is_on_host(shaped, i))
            continue;
        bool in_place = i > 0 && asked->operand[i].data == asked->operand[i - 1].data;
        at[i] = in_place ? at[i - 1] : used;
        bytes[i] = in_place ? 0 : (size_t)lb_span_bytes(&shaped->operand[i]);
        used += (bytes[i] + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
        if (used > ARENA_BYTES)
            abort();
        memcpy(staging + at[i], asked->operand[i].data, bytes[i]);
        call.operand[i].data = arena + at[i];
    }
    lblas_upload_async(lease, arena, staging, used);
    invoke(lease, &call);
    lblas_download_async(lease, staging, arena, used);
    require(lblas_sync(lease));
    for (int i = 0; i < operands; i++)
        if (bytes[i] && memcmp(asked->operand[i].data, staging + at[i], bytes[i]) != 0)
            memcpy(asked->operand[i].data, staging + at[i], bytes[i]);
}

void adapter_serve(const lb_call *call, const char *const *names)
{
    if (!lease)
        start();
    lb_call shaped = *call;
    if (call->routine->check(&shaped) == LBLAS_OK) {
        run_staged(call, &shaped);
        served[call->routine->id][call->type]++;
        return;
    }
    /* Arrays of no known extent cannot be staged. The library must refuse before it looks. */
    lblas_status status = invoke(lease, call);
    if (status != LBLAS_INVALID_ARGUMENT || !xerbla_)
        require(status ? status : LBLAS_INVALID_ARGUMENT);
    refused[call->routine->id][call->type]++;
    tell_xerbla(call, names);
    lblas_sync(lease);
}
