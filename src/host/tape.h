/* The host's recordings: a list of the back end's own calls, with all that they read at once. */
#ifndef LB_HOST_TAPE_H
#define LB_HOST_TAPE_H

#include "core/backend.h"

/* Declares a function as the member of lb_backend whose name it bears. */
#define LB_TAPE_PART(member) __typeof__(*lb_host_backend.member) lb_tape_##member

LB_TAPE_PART(record_begin);
LB_TAPE_PART(record_end);
LB_TAPE_PART(replay);
LB_TAPE_PART(graph_destroy);

/* For a lease that is recording: each adds itself to the tape. */
LB_TAPE_PART(transfer);
LB_TAPE_PART(fill);
LB_TAPE_PART(run);
LB_TAPE_PART(scale);
LB_TAPE_PART(run_batch);
LB_TAPE_PART(enqueue);

#endif
