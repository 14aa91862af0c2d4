#include "core/device.h"

#include <leaseblas/devices.h>
#include <leaseblas/pool.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "core/failure.h"
#include "core/process.h"
#include "core/report.h"
#include "core/settings.h"

enum { UNREAD = -3 };

static _Atomic(lb_device *) devices[LB_MAX_DEVICES + 1]; /* the host's is last */
static atomic_int named_device = UNREAD;                 /* by LBLAS_DEVICE */
static atomic_int earlier_answer = LBLAS_DEVICE_AUTO;

static lblas_status read_named_device(int *ordinal)
{
    *ordinal = named_device;
    if (*ordinal != UNREAD)
        return LBLAS_OK;
    const char *text = getenv("LBLAS_DEVICE");
    if (!text || !*text)
        *ordinal = LBLAS_DEVICE_AUTO;
    else if (strcasecmp(text, "host") == 0)
        *ordinal = LBLAS_DEVICE_HOST;
    else if (!lb_parse_count(text, ordinal))
        return LB_REFUSE("LBLAS_DEVICE", "LBLAS_DEVICE = '%s', but must be host or an ordinal",
                         text);
    named_device = *ordinal;
    return LBLAS_OK;
}

static int only_active_gpu(int count)
{
    int found = -1;
    for (int ordinal = 0; ordinal < count; ordinal++) {
        if (!lb_gpu_backend.is_active(ordinal))
            continue;
        if (found >= 0)
            return -1;
        found = ordinal;
    }
    return found;
}

/* The launcher's, or 0. */
static int local_rank(const char **reason)
{
#define RANK_IN(variable)                                                                          \
    {                                                                                              \
        variable, variable ", modulo the number of GPUs"                                           \
    }
    /* Slurm's is last: mpirun inside a job passes on its daemon's value. */
    static const struct {
        const char *variable, *reason;
    } ranks[] = {RANK_IN("OMPI_COMM_WORLD_LOCAL_RANK"), RANK_IN("MPI_LOCALRANKID"),
                 RANK_IN("MV2_COMM_WORLD_LOCAL_RANK"), RANK_IN("PALS_LOCAL_RANKID"),
                 RANK_IN("SLURM_LOCALID")};
    for (size_t i = 0; i < sizeof ranks / sizeof *ranks; i++) {
        const char *text = getenv(ranks[i].variable);
        int rank;
        *reason = ranks[i].reason;
        if (text && lb_parse_count(text, &rank))
            return rank;
    }
    *reason = "it is the first GPU, and nothing points to another";
    return 0;
}

static int prefer(int count, int earlier, const char **reason)
{
    *reason = "no GPU was found";
    if (count == 0)
        return LBLAS_DEVICE_HOST;
    *reason = "the thread's current context is on it";
    int ordinal = lb_gpu_backend.current();
    if (ordinal >= 0)
        return ordinal;
    *reason = "it was taken before";
    if (earlier != LBLAS_DEVICE_AUTO)
        return earlier;
    *reason = "the process's only active context is on it";
    ordinal = only_active_gpu(count);
    return ordinal >= 0 ? ordinal : local_rank(reason) % count;
}

static int choose(int count)
{
    int earlier = earlier_answer;
    const char *reason;
    int ordinal = prefer(count, earlier, &reason);
    if (ordinal != earlier && atomic_exchange(&earlier_answer, ordinal) != ordinal && count == 0)
        fputs("LeaseBLAS: no GPU found, so the host does the work. "
              "LBLAS_DEVICE=host silences this.\n",
              stderr);
    return ordinal;
}

/* Asked for a reason, it only answers, and does not remember the answer. */
static lblas_status resolve(int *ordinal, const char **reason)
{
    if (*ordinal == LBLAS_DEVICE_AUTO)
        LB_TRY(read_named_device(ordinal));
    if (*ordinal == LBLAS_DEVICE_HOST)
        return LBLAS_OK;
    if (*ordinal < LBLAS_DEVICE_HOST)
        return LB_REFUSE("device",
                         "device = %d, but must be an ordinal, LBLAS_DEVICE_AUTO or "
                         "LBLAS_DEVICE_HOST",
                         *ordinal);
    int count;
    LB_TRY(lb_gpu_backend.count(&count));
    if (*ordinal == LBLAS_DEVICE_AUTO)
        *ordinal = reason ? prefer(count, earlier_answer, reason) : choose(count);
    if (*ordinal >= lb_min(count, LB_MAX_DEVICES))
        return LB_FAIL(LBLAS_NO_DEVICE, "there is no GPU %d: this process can use %d", *ordinal,
                       count);
    return LBLAS_OK;
}

lblas_status lb_device_resolve(int *ordinal)
{
    return resolve(ordinal, NULL);
}

lblas_status lblas_auto_device(int *device, const char **reason)
{
    int ordinal = LBLAS_DEVICE_AUTO;
    const char *why = "LBLAS_DEVICE names it";
    lblas_status status = device ? resolve(&ordinal, &why) : LB_REFUSE_NULL("device");
    if (device)
        *device = status == LBLAS_OK ? ordinal : LBLAS_DEVICE_AUTO;
    if (reason)
        *reason = status == LBLAS_OK ? why : "";
    return lb_report(__func__, NULL, status, NULL);
}

lblas_status lblas_gpu_count(int *count)
{
    int found = 0;
    lblas_status status = count ? lb_gpu_backend.count(&found) : LB_REFUSE_NULL("count");
    if (count)
        *count = status == LBLAS_OK ? found : 0;
    return lb_report(__func__, NULL, status, NULL);
}

lblas_status lb_device_of_stream(void *stream, int *ordinal)
{
    *ordinal = LBLAS_DEVICE_AUTO;
    if (lb_is_default_stream(stream))
        return LBLAS_OK;
    int count;
    LB_TRY(lb_gpu_backend.count(&count));
    if (count == 0)
        return LB_REFUSE("cuda_stream", "cuda_stream is not a default stream, and there is no GPU");
    return lb_gpu_backend.device_of(stream, ordinal);
}

lblas_status lb_device_open(int ordinal, lb_device **device)
{
    bool host = ordinal == LBLAS_DEVICE_HOST;
    const lb_backend *backend = host ? &lb_host_backend : &lb_gpu_backend;
    _Atomic(lb_device *) *known = &devices[host ? LB_MAX_DEVICES : ordinal];
    lblas_status status = LBLAS_OK;
    lb_lock(LB_LOCK_DEVICES);
    *device = *known;
    if (!*device && (status = backend->open(ordinal, device)) == LBLAS_OK) {
        (*device)->backend = backend;
        (*device)->ordinal = ordinal;
        *known = *device;
    }
    lb_unlock(LB_LOCK_DEVICES);
    return status;
}

lblas_status lb_device_check(lb_device *device)
{
    if (!atomic_load_explicit(&device->faulted, memory_order_acquire))
        return LBLAS_OK;
    lb_describe("",
                "the GPU has faulted with %s and is lost to this process; "
                "LBLAS_GUARDS=sync places the fault",
                device->fault_name);
    lb_pending_failure()->provider_code = device->fault_code;
    lb_pending_failure()->provider_name = device->fault_name;
    return LBLAS_DEVICE_FAULT;
}

lblas_status lb_device_probe(lb_device *device)
{
    LB_TRY(lb_device_check(device));
    lb_scope scope;
    lblas_status status = device->backend->enter(device, &scope);
    if (status == LBLAS_OK) {
        status = device->backend->probe(device);
        device->backend->leave(&scope);
    }
    if (status != LBLAS_DEVICE_FAULT)
        return LBLAS_OK;
    lb_lock(LB_LOCK_BACKEND);
    if (!device->faulted) {
        device->fault_code = lb_pending_failure()->provider_code;
        device->fault_name = lb_pending_failure()->provider_name;
        device->faulted = true;
    }
    lb_unlock(LB_LOCK_BACKEND);
    return lb_device_check(device);
}

lblas_status lb_device_diagnose(lb_device *device, lblas_status status)
{
    if (status != LBLAS_PROVIDER_ERROR && status != LBLAS_OUT_OF_MEMORY)
        return status;
    LB_TRY(lb_device_probe(device));
    return status;
}
