/* Whether a GPU can use some memory, by what the driver knows of it. */
#include <errno.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

#include "core/guard.h"
#include "cuda/state.h"

enum { SMALLEST_PAGE = 4096 };

typedef struct {
    unsigned type; /* a CUmemorytype; 0 for memory that the driver does not know */
    int ordinal;
    unsigned managed;
    CUdeviceptr start, mapping_start;
    size_t size,
        mapping_size; /* they differ for virtual memory, of which size is the reservation */
} facts;

static lblas_status look_up(CUdeviceptr address, facts *known)
{
    static CUpointer_attribute asked[] = {
        CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
        CU_POINTER_ATTRIBUTE_IS_MANAGED,  CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
        CU_POINTER_ATTRIBUTE_RANGE_SIZE,  CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR,
        CU_POINTER_ATTRIBUTE_MAPPING_SIZE};
    *known = (facts){0};
    void *answers[] = {&known->type, &known->ordinal,       &known->managed,     &known->start,
                       &known->size, &known->mapping_start, &known->mapping_size};
    return LB_CU(PointerGetAttributes, sizeof asked / sizeof *asked, asked, answers, address);
}

static bool is_on_a_gpu(const facts *known)
{
    return known->type == CU_MEMORYTYPE_DEVICE && !known->managed;
}

typedef enum { UNREADABLE, READABLE, UNKNOWN } readability;

/* By the host, at both ends. Some sandboxes forbid asking. */
static readability readability_of(const void *memory, size_t bytes)
{
    char copies[2];
    struct iovec to = {copies, 2};
    struct iovec from[] = {{(void *)memory, 1}, {(char *)memory + bytes - 1, 1}};
    ssize_t read = process_vm_readv(getpid(), &to, 1, from, 2, 0);
    return read == 2 ? READABLE : read >= 0 || errno == EFAULT ? UNREADABLE : UNKNOWN;
}

/* Memory from malloc, freed memory, and what a capture allocates all look alike to the driver. */
static lblas_status check_unknown(const lb_lease *lease, const char *name, const void *memory,
                                  size_t bytes)
{
    bool reads_pageable = lb_device_of(lease)->reads_pageable;
    readability found = readability_of(memory, bytes);
    /* A recording can have allocated only through its stream. */
    bool may_be_graphs = lease->capturing && (!lease->recording || lease->lane->exposed);
    if ((reads_pageable && found != UNREADABLE) || (may_be_graphs && found != READABLE))
        return LBLAS_OK;
    return LB_REFUSE(name, "%s = %p is %s", name, memory,
                     found == READABLE ? "host memory that the GPU cannot read"
                                       : "not GPU memory: it was freed, or never allocated");
}

static bool is_virtual_memory(CUdeviceptr address)
{
    CUmemGenericAllocationHandle handle;
    if (lb_cu.MemRetainAllocationHandle(&handle, lb_pointer(address)) != CUDA_SUCCESS)
        return false;
    lb_cu.MemRelease(handle);
    return true;
}

/* An array may run on through mappings of virtual memory that follow each other without a gap. */
static lblas_status check_extent(const char *name, CUdeviceptr address, size_t bytes, facts known,
                                 lb_addresses *usable)
{
    CUdeviceptr end = known.start + known.size;
    CUdeviceptr mapped = known.mapping_start + known.mapping_size;
    if (address + bytes <= end && address + bytes <= mapped) {
        *usable =
            (lb_addresses){known.start > known.mapping_start ? known.start : known.mapping_start,
                           end < mapped ? end : mapped};
        return LBLAS_OK;
    }
    if (known.type == CU_MEMORYTYPE_DEVICE && is_virtual_memory(address)) {
        for (end = mapped; end < address + bytes && is_virtual_memory(end);) {
            LB_TRY(look_up(end, &known));
            if (known.mapping_start + known.mapping_size <= end)
                break;
            end = known.mapping_start + known.mapping_size;
        }
    }
    if (address + bytes <= end)
        return LBLAS_OK;
    return lb_refuse_overrun(name, bytes, (size_t)(end - address));
}

/* Whether the current context reaches the memory, and at this same address. */
static bool is_reachable(CUdeviceptr address)
{
    CUdeviceptr seen = 0;
    lb_cu.PointerGetAttribute(&seen, CU_POINTER_ATTRIBUTE_DEVICE_POINTER, address);
    return seen == address;
}

lblas_status lb_cuda_check_memory(lb_lease *lease, const char *name, const void *memory,
                                  size_t bytes, bool on_host, lb_addresses *usable)
{
    CUdeviceptr address = lb_address(memory);
    *usable = (lb_addresses){address, address + bytes};
    facts known;
    LB_TRY(look_up(address, &known));
    if (!known.type)
        return on_host ? LBLAS_OK : check_unknown(lease, name, memory, bytes);
    bool on_a_gpu = is_on_a_gpu(&known);
    if (on_host && on_a_gpu)
        return LB_REFUSE(name, "%s = %p is GPU memory, but must be the host's", name, memory);
    if (on_a_gpu && known.ordinal != lease->device->ordinal && !is_reachable(address))
        return LB_REFUSE(name, "%s is on GPU %d, and peer access to that is not enabled", name,
                         known.ordinal);
    if (!on_host && known.type == CU_MEMORYTYPE_HOST && !known.managed) {
        /* Registered pages are only a part of what such a GPU can read. */
        if (lb_device_of(lease)->reads_pageable && address + bytes > known.start + known.size)
            return check_unknown(lease, name, memory, bytes);
        if (!lb_device_of(lease)->reads_pageable && !is_reachable(address))
            return LB_REFUSE(name, "%s = %p is host memory that the GPU sees at another address",
                             name, memory);
    }
    return check_extent(name, address, bytes, known, usable);
}

/* Scalars mostly lie on the stack or among the program's constants, so few need asking about. */
bool lb_cuda_is_out_of_reach(lb_lease *lease, const void *memory)
{
    uintptr_t *pages = lease->host_pages;
    uintptr_t page = (uintptr_t)memory / SMALLEST_PAGE;
    for (size_t i = 0; i < sizeof lease->host_pages / sizeof *pages; i++)
        if (pages[i] == page)
            return false;
    facts known;
    if (look_up(lb_address(memory), &known) == LBLAS_OK && !known.type) {
        memmove(pages + 1, pages, sizeof lease->host_pages - sizeof *pages);
        *pages = page;
    }
    return is_on_a_gpu(&known);
}

bool lb_cuda_find_allocation(const void *memory, lb_allocation *allocation)
{
    static CUpointer_attribute asked[] = {
        CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
        CU_POINTER_ATTRIBUTE_RANGE_SIZE, CU_POINTER_ATTRIBUTE_BUFFER_ID};
    facts known = {0};
    unsigned long long serial = 0;
    void *answers[] = {&known.type, &known.start, &known.size, &serial};
    CUresult result = lb_cu.PointerGetAttributes(sizeof asked / sizeof *asked, asked, answers,
                                                 lb_address(memory));
    *allocation = (lb_allocation){{known.start, known.start + known.size}, serial};
    return result == CUDA_SUCCESS && known.type;
}
