#include "core/device.h"

#include <leaseblas/pool.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "core/failure.h"
#include "core/process.h"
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

static int local_rank(void)
{
    /* Slurm's is last: mpirun inside a job passes on its daemon's value. */
    static const char *const variables[] = {"OMPI_COMM_WORLD_LOCAL_RANK", "MPI_LOCALRANKID",
                                            "MV2_COMM_WORLD_LOCAL_RANK", "PALS_LOCAL_RANKID",
                                            "SLURM_LOCALID"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *text = getenv(variables[i]);
        int rank;
        if (text && lb_parse_count(text, &rank))
            return rank;
    }
    return 0;
}

static int choose(int count)
{
    int earlier = earlier_answer;
    int ordinal = count == 0 ? LBLAS_DEVICE_HOST : lb_gpu_backend.current();
    if (ordinal == -1)
        ordinal = earlier;
    if (ordinal == -1)
        ordinal = only_active_gpu(count);
    if (ordinal == -1)
        ordinal = local_rank() % count;
    if (ordinal != earlier && atomic_exchange(&earlier_answer, ordinal) != ordinal && count == 0)
        fputs("LeaseBLAS: no GPU found, so the host does the work. "
              "LBLAS_DEVICE=host silences this.\n",
              stderr);
    return ordinal;
}

lblas_status lb_device_resolve(int *ordinal)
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
        *ordinal = choose(count);
    if (*ordinal >= lb_min(count, LB_MAX_DEVICES))
        return LB_FAIL(LBLAS_NO_DEVICE, "there is no GPU %d: this process can use %d", *ordinal,
                       count);
    return LBLAS_OK;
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
