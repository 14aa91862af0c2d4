// What all kernels share: entry points, wide loads and exchanges between threads.
#pragma once

#include "number.cuh"

namespace lb
{

constexpr int warp_shift = 5, warp_size = 1 << warp_shift;
constexpr unsigned all_lanes = ~0U;

// Sixteen bytes of elements, moved by one instruction.
template <class T> struct alignas(16) pack {
    static constexpr int size = 16 / sizeof(T);
    T at[size];
};

template <class T> __device__ bool is_packable(const T *address)
{
    return reinterpret_cast<uintptr_t>(address) % sizeof(pack<T>) == 0;
}

// Passes each 32-bit word of a value, with its position, through move.
template <class V, class Move> __device__ V by_words(V value, Move move)
{
    unsigned word[sizeof(V) / 4];
    memcpy(word, &value, sizeof(V));
#pragma unroll
    for (unsigned i = 0; i < sizeof(V) / 4; i++)
        word[i] = move(word[i], i);
    memcpy(&value, word, sizeof(V));
    return value;
}

template <class V> __device__ V shuffle(V value, int lane)
{
    return by_words(value, [=](unsigned w, int) { return __shfl_sync(all_lanes, w, lane); });
}

template <class V> __device__ V shuffle_xor(V value, int mask)
{
    return by_words(value, [=](unsigned w, int) { return __shfl_xor_sync(all_lanes, w, mask); });
}

// Reads what another block of this launch wrote, past the L1 cache.
template <class V> __device__ V load_shared_by_blocks(const V *address)
{
    const unsigned *words = reinterpret_cast<const unsigned *>(address);
    return by_words(V{}, [=](unsigned, int i) { return __ldcg(words + i); });
}

// True in the whole block that is the last of `blocks` to get here, which then sees what the others
// wrote before. The counter is back at zero afterwards.
__device__ inline bool arrives_last(unsigned *counter, unsigned blocks)
{
    __syncthreads();
    bool last = false;
    if (threadIdx.x == 0) {
        unsigned before;
#if __CUDA_ARCH__ >= 700
        asm volatile("atom.acq_rel.gpu.inc.u32 %0, [%1], %2;"
                     : "=r"(before)
                     : "l"(counter), "r"(blocks - 1)
                     : "memory");
#else
        __threadfence();
        before = atomicInc(counter, blocks - 1);
        __threadfence();
#endif
        last = before == blocks - 1;
    }
    return __syncthreads_or(last);
}

// From Hopper on, lb_launch lets a kernel be set up while the one before it ends.
__device__ inline void wait_for_earlier_kernels()
{
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

} // namespace lb

// Lets a kernel refer to its parameters without copying them, where the GPU can.
#if __CUDA_ARCH__ >= 700
#define LB_IN_PLACE __grid_constant__
#else
#define LB_IN_PLACE
#endif

// Defines an entry point that runs `body(params)`, in which T is the element type. bounds is the
// argument list of __launch_bounds__, in parentheses.
#define LB_ENTRY(symbol, type, params_type, bounds, ...)                                           \
    extern "C" __global__ void __launch_bounds__ bounds symbol(                                    \
        const LB_IN_PLACE params_type params)                                                      \
    {                                                                                              \
        using T [[maybe_unused]] = type;                                                           \
        lb::wait_for_earlier_kernels();                                                            \
        __VA_ARGS__(params);                                                                       \
    }

// The four entry points of a kernel: LB_KERNEL(dot, lb_reduce_params, (256), lb::dot<T>)
#define LB_KERNEL(name, params_type, bounds, ...)                                                  \
    LB_ENTRY(name##_s, float, params_type, bounds, __VA_ARGS__)                                    \
    LB_ENTRY(name##_d, double, params_type, bounds, __VA_ARGS__)                                   \
    LB_ENTRY(name##_c, lb::complex<float>, params_type, bounds, __VA_ARGS__)                       \
    LB_ENTRY(name##_z, lb::complex<double>, params_type, bounds, __VA_ARGS__)
