/* Seeded draws that are the same on every system. */
#ifndef HARNESS_RANDOM_H
#define HARNESS_RANDOM_H

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    unsigned short state[3];
} random_source;

static inline random_source random_seeded(uint64_t seed)
{
    seed = (seed + 1) * 0x9E3779B97F4A7C15U;
    return (random_source){
        {(unsigned short)(seed >> 16), (unsigned short)(seed >> 32), (unsigned short)(seed >> 48)}};
}

static inline double random_between(random_source *source, double low, double high)
{
    return low + (high - low) * erand48(source->state);
}

static inline int64_t random_below(random_source *source, int64_t end)
{
    return (int64_t)random_between(source, 0, (double)end);
}

/* Each power of ten is as likely as any other. */
static inline int64_t random_magnitude(random_source *source, double low, double high)
{
    return (int64_t)exp(random_between(source, log(low), log(high + 1)));
}

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define RANDOM_OF(source, array) (array)[random_below(source, COUNT(array))]

#endif
