// Work that goes on behind a thread's back, on the GPUs that can do it.
#pragma once

namespace lb
{

// Starts to copy one element from global to shared memory, without taking a register.
template <class T> __device__ void start_copy(T *to, const T *from)
{
#if __CUDA_ARCH__ >= 800
    asm volatile(
        "cp.async.ca.shared.global [%0], [%1], %2;" ::"r"(unsigned(__cvta_generic_to_shared(to))),
        "l"(from), "n"(sizeof(T))
        : "memory");
#else
    *to = *from;
#endif
}

// Waits for the copies that this thread started.
__device__ inline void finish_copies()
{
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.wait_all;" ::: "memory");
#endif
}

// The next kernel's blocks may take their places, to stand in wait_for_earlier_kernels.
__device__ inline void let_next_kernel_start()
{
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.launch_dependents;");
#endif
}

// A grid that leaves most of the device idle lets the next kernel be set up at once. That one still
// waits for this one's end before it touches memory.
__device__ inline void admit_next_kernel_if_small()
{
    if (gridDim.x <= 128)
        let_next_kernel_start();
}

} // namespace lb
