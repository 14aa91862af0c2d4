/* Judges the calls that generated/fortran/tests/calls.F90 makes. Each must leave the very bytes
 * that the C call leaves. Each is also made with no lease on memory that the host may not touch, so
 * that a copy crashes on any machine as it would on a GPU. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "fortran/tests/calls.h"

typedef struct {
    arena dev, host;
} state;

static lblas_lease *lease; /* NULL while the memory is out of reach */
static arena *dev;
static arena host;
static state initial, from_fortran, from_c;
static int judged, wrong;

/* From 1 to 2, and the same on every run. */
static float next(void)
{
    static unsigned seed;
    seed = seed * 1664525 + 1013904223;
    return 1 + (float)(seed >> 12) / (1 << 20);
}

static void seed_arena(arena *a)
{
    for (int i = 0; i < OPERANDS; i++)
        for (int member = 0; member < MEMBERS; member++)
            for (int col = 0; col < COLUMNS; col++)
                for (int row = 0; row < ROWS; row++) {
                    float re = next();
                    float im = next();
                    a->d[i][member][col][row] = a->s[i][member][col][row] = re;
                    a->z[i][member][col][row] = a->c[i][member][col][row] = re + im * I;
                    a->index[i][member][col][row] = -1;
                }
    for (int i = 0; i < OPERANDS; i++)
        for (int member = 0; member < COUNT; member++) {
            a->s_table[i][member] = dev->s[i][member];
            a->d_table[i][member] = dev->d[i][member];
            a->c_table[i][member] = dev->c[i][member];
            a->z_table[i][member] = dev->z[i][member];
        }
}

/* Keeps what a call has left, and sets the arenas up for the next. */
static bool collect(state *outcome)
{
    lblas_download(lease, &outcome->dev, dev, sizeof *dev);
    outcome->host = host;
    lblas_upload(lease, dev, &initial.dev, sizeof *dev);
    host = initial.host;
    return lblas_sync(lease) == LBLAS_OK;
}

static bool same_bytes(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(state)) == 0;
}

static const char *fault_of(int trial, int stat, const char **name)
{
    if (!lease) {
        const char *reached = lblas_last_error()->routine;
        bool refused = stat == LBLAS_INVALID_ARGUMENT;
        refused &= call_in_c(trial, lease, dev, &host, name) == LBLAS_INVALID_ARGUMENT;
        return refused && strncmp(reached, *name, strlen(*name)) == 0 ? NULL : "did not reach C";
    }
    bool ran = collect(&from_fortran) && stat == LBLAS_OK;
    ran &= call_in_c(trial, lease, dev, &host, name) == LBLAS_OK;
    ran &= collect(&from_c);
    if (!ran)
        return lblas_last_error()->message;
    if (same_bytes(&from_c, &initial))
        return "changes nothing, so it proves nothing";
    return same_bytes(&from_c, &from_fortran) ? NULL : "differs from the C call";
}

void judge(int trial, int stat, int line)
{
    const char *name = "";
    const char *fault = fault_of(trial, stat, &name);
    judged++;
    if (fault) {
        wrong++;
        fprintf(stderr, "calls.F90:%d: %s: %s\n", line, name, fault);
    }
}

void judge_begin(lblas_lease *given, void **dev_arena, void **host_arena)
{
    lease = given;
    judged = wrong = 0;
    if (!lease)
        dev = mmap(NULL, sizeof *dev, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    else if (lblas_alloc(lease, sizeof *dev, (void **)&dev) != LBLAS_OK)
        abort();
    seed_arena(&initial.dev);
    seed_arena(&initial.host);
    if (lease)
        collect(&from_c);
    *dev_arena = dev;
    *host_arena = &host;
}

/* Returns the number of calls, or -1 if any was wrong. */
int judge_end(void)
{
    if (lease)
        lblas_free(lease, dev);
    else
        munmap(dev, sizeof *dev);
    return wrong ? -1 : judged;
}
