// Panels: the pieces of a factor that one step of a tile product needs, in shared memory.
#pragma once

#include "tensor.cuh"
#include "tiling.h"
#include "view.cuh"

namespace lb
{

// Starts to copy a value to shared memory; zeros, without reading it, if it is not wanted.
template <class V> __device__ void start_copy(V *to, const V *from, bool wanted)
{
#if __CUDA_ARCH__ >= 800
    unsigned target = __cvta_generic_to_shared(to);
    if constexpr (sizeof(V) == 16)
        asm volatile("{.reg .pred skip; setp.eq.u32 skip, %2, 0;"
                     "cp.async.cg.shared.global [%0], [%1], 16, skip;}" ::"r"(target),
                     "l"(from), "r"(unsigned(wanted)));
    else
        asm volatile("{.reg .pred skip; setp.eq.u32 skip, %2, 0;"
                     "cp.async.ca.shared.global [%0], [%1], %3, skip;}" ::"r"(target),
                     "l"(from), "r"(unsigned(wanted)), "n"(sizeof(V)));
#else
    *to = wanted ? load_shared_by_blocks(from) : V{};
#endif
}

__device__ inline void end_copy_group()
{
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.commit_group;" ::: "memory");
#endif
}

// Waits for the block's groups of copies, except the latest few.
template <int latest> __device__ void await_copy_groups()
{
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.wait_group %0;" ::"n"(latest) : "memory");
#endif
    __syncthreads();
}

// Flips the sign of the imaginary part without the floating-point unit.
__device__ inline double conj_bits_if(bool, double x)
{
    return x;
}

__device__ inline complex<double> conj_bits_if(bool condition, complex<double> x)
{
    int high = __double2hiint(x.im) ^ (condition ? INT32_MIN : 0);
    return {x.re, __hiloint2double(high, __double2loint(x.im))};
}

// How a lane reads a panel. Each row and column is counted from the lane's first.
template <class T> struct panel_reader {
    int first, row_step, col_step;
    // An element is conjugated if (row - col < edge) == conjugate: either all are or none, except
    // where the diagonal of a Hermitian matrix runs through the panel.
    int edge;
    bool conjugate;

    __device__ wide_t<T> operator()(const T *loaded, int row, int col) const
    {
        auto value = convert<wide_t<T>>(loaded[first + row * row_step + col * col_step]);
        return conj_bits_if((row - col < edge) == conjugate, value);
    }
};

// Rows [row, row + rows) and columns [col, col + depth) of a view, with zeros beyond its last
// column up to a multiple of 8. What lies beyond its last row is arbitrary.
// Unless `structured`, the panel must lie within the stored part.
template <class T, int rows, int depth, int threads, bool structured> struct panel {
    static_assert(rows <= threads && depth <= threads);
    using element = T;
    static constexpr int most_rows = rows, most_cols = depth, copiers = threads;
    static constexpr int elements = lb_panel_elements(rows, depth, sizeof(T));

    const lb_view &a;
    int64_t row, col;

    __device__ bool has_triangle() const
    {
        return structured && a.structure != LB_GENERAL;
    }
    __device__ bool meets_diagonal() const
    {
        return has_triangle() && col + depth > row && row + rows > col;
    }
    __device__ bool is_mirrored() const
    {
        return has_triangle() && !meets_diagonal() && a.lower != (row > col);
    }
    __device__ bool is_transposed() const
    {
        return a.transposed != is_mirrored();
    }
    __device__ int height() const
    {
        return lb_min(rows, a.rows - row);
    }
    __device__ int width() const
    {
        return lb_min(depth, a.cols - col);
    }
    // The lines of shared memory that must be written.
    __device__ int lines_used(bool transposed) const
    {
        return transposed ? height() : (width() + 7) / 8 * 8;
    }
    __device__ static int ld(bool transposed)
    {
        return lb_panel_ld(rows, depth, sizeof(T), transposed);
    }

    // Element by element, each from its own side of the diagonal.
    __device__ void start_copying_around_diagonal(T *to) const
    {
        // In the terms of the array: a thread keeps its place along the lines.
        int along = a.transposed ? threadIdx.x % depth : threadIdx.x % rows;
        int line = a.transposed ? threadIdx.x / depth : threadIdx.x / rows;
        int lines_on = a.transposed ? threads / depth : threads / rows;
        int64_t i = (a.transposed ? col : row) + along, j = (a.transposed ? row : col) + line;
        int lines = i < a.rows ? lb_min(a.rows - j, rows + depth) : 0, below = i - j;
        const T *stored = static_cast<const T *>(a.data) + i + j * a.ld;
        const T *mirror = static_cast<const T *>(a.data) + j + i * a.ld;
        bool mirrors = a.structure != LB_TRIANGULAR, lower = a.lower != a.transposed;
        to += line * ld(a.transposed) + along;
        int to_step = lines_on * ld(a.transposed), used = lines_used(a.transposed) - line;

        // The thread's element of the diagonal, if it has one that is not simply copied.
        bool special = (a.unit || a.structure == LB_HERMITIAN) && below >= 0 && below < lines &&
                       below < used && (below & (lines_on - 1)) == 0;
        if (special) {
            T *target = to + below * ld(a.transposed);
            auto *part = reinterpret_cast<real_t<T> *>(target);
            if (a.unit) {
                *target = make<T>(1);
            } else if (is_complex<T>) {
                start_copy(part, reinterpret_cast<const real_t<T> *>(stored + below * a.ld), true);
                part[1] = 0;
            }
        }
#pragma unroll 4
        for (int on = 0; on < used; on += lines_on, stored += lines_on * a.ld, to += to_step) {
            bool inside = lower ? below >= on : below <= on;
            if (!special || below != on)
                start_copy(to, inside ? stored : mirror + on, on < lines && (inside || mirrors));
        }
    }

    // For a lane whose first element is (i, j) of the panel, and whose rows go up if `upward`.
    __device__ panel_reader<T> reader(int i, int j, bool upward = false) const
    {
        bool transposed = is_transposed();
        int row_step = transposed ? ld(true) : 1, col_step = transposed ? 1 : ld(false);
        panel_reader<T> made = {i * row_step + j * col_step, upward ? -row_step : row_step,
                                col_step, INT32_MAX, a.conjugate};
        if (structured && is_complex<T> && a.structure == LB_HERMITIAN) {
            made.edge = lb_max(-2 * depth, lb_min(col - row, 2 * rows)) + j - i;
            made.conjugate = a.conjugate != a.lower;
        }
        return made;
    }
};

// Loads panels that follow each other along a view. Each thread copies runs of elements at the same
// place in several lines, and works out which only once for all the panels that are alike.
template <class Panel> class feeder
{
    using T = typename Panel::element;
    static constexpr int rows = Panel::most_rows, depth = Panel::most_cols,
                         threads = Panel::copiers;

    const T *from;
    int64_t from_step; // from one pass to the next
    int64_t advance;   // from one panel to the next
    int to_first, to_step;
    int wanted; // passes that lie within the view
    int alike = 0;
    bool packed;

    template <int run> __device__ void aim(const Panel &p)
    {
        int height = p.height(), width = p.width();
        bool transposed = p.is_transposed();
        int along = run * (transposed ? threadIdx.x % (depth / run) : threadIdx.x % (rows / run));
        int line = transposed ? threadIdx.x / (depth / run) : threadIdx.x / (rows / run);
        constexpr int rows_on = threads / (depth / run), cols_on = threads / (rows / run);
        int passes = transposed ? (height - line + rows_on - 1) / rows_on
                                : (width - line + cols_on - 1) / cols_on;
        wanted = along < (transposed ? width : height) ? passes : 0;
        from = static_cast<const T *>(p.a.data) + ((transposed ? p.row : p.col) + line) * p.a.ld +
               (transposed ? p.col : p.row) + along;
        from_step = (transposed ? rows_on : cols_on) * p.a.ld;
        to_first = line * Panel::ld(transposed) + along;
        to_step = transposed ? rows_on * Panel::ld(true) : cols_on * Panel::ld(false);
    }

    __device__ void aim(const Panel &p, bool backward)
    {
        constexpr int run = pack<T>::size;
        const lb_view &a = p.a;
        packed = is_packable(static_cast<const T *>(a.data)) && a.ld % run == 0 &&
                 (p.is_transposed() ? p.width() : p.height()) % run == 0;
        if (run == 1 || packed)
            aim<run>(p);
        else
            aim<1>(p);
        advance = (backward ? -depth : depth) * (p.is_transposed() ? 1 : a.ld);
        int64_t end = p.has_triangle() && p.col < p.row ? p.row : a.cols;
        uint64_t ahead = backward ? p.col + depth : end - p.col;
        alike = p.width() < depth ? 0 : lb_min(ahead / depth, INT32_MAX);
    }

    template <class V> __device__ void copy(T *to) const
    {
        constexpr int passes = rows * depth * sizeof(T) / sizeof(V) / threads;
        static_assert(passes > 0);
        const T *source = from;
        to += to_first;
#pragma unroll
        for (int pass = 0; pass < passes; pass++, source += from_step, to += to_step)
            start_copy(reinterpret_cast<V *>(to), reinterpret_cast<const V *>(source),
                       pass < wanted);
    }

    // For the narrow panel at the end of a view.
    template <class V> __device__ void copy_used(const Panel &p, T *to) const
    {
        bool transposed = p.is_transposed();
        int end = p.lines_used(transposed) * Panel::ld(transposed);
        const T *source = from;
#pragma unroll 2
        for (int pass = 0, at = to_first; at < end; pass++, source += from_step, at += to_step)
            start_copy(reinterpret_cast<V *>(to + at), reinterpret_cast<const V *>(source),
                       pass < wanted);
    }

  public:
    // Unless restarted, p must be the neighbour of the panel before.
    __device__ void start_loading(const Panel &p, T *to, bool backward = false)
    {
        if (alike == 0) {
            if (p.meets_diagonal())
                return p.start_copying_around_diagonal(to);
            aim(p, backward);
            if (alike == 0)
                return pack<T>::size == 1 || packed ? copy_used<pack<T>>(p, to)
                                                    : copy_used<T>(p, to);
        }
        if (pack<T>::size == 1 || packed)
            copy<pack<T>>(to);
        else
            copy<T>(to);
        from += advance;
        alike--;
    }

    __device__ void restart()
    {
        alike = 0;
    }
};

} // namespace lb
