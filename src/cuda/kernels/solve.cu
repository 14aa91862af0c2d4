// A triangular solve in one launch. Each block takes a tile of X: it subtracts what the tiles
// before it in its slab contribute, as they become known, and then substitutes through its diagonal
// tile of T. Nothing is inverted but single diagonal elements.
#include "level3.h"
#include "tile.cuh"

namespace lb
{

constexpr int order = LB_SOLVE_ORDER;

// The tiles of a slab that are solved. Returns once they are more than `known`.
__device__ inline unsigned await_progress(const unsigned *counter, unsigned known, bool is_next)
{
    __shared__ unsigned seen;
    if (threadIdx.x == 0) {
        unsigned value;
        for (;;) {
#if __CUDA_ARCH__ >= 700
            asm volatile("ld.acquire.gpu.u32 %0, [%1];" : "=r"(value) : "l"(counter) : "memory");
            if (value <= known && !is_next)
                __nanosleep(400); // leaves the counter to the block that all the others wait for
#else
            value = *static_cast<const volatile unsigned *>(counter);
            __threadfence();
#endif
            if (value > known)
                break;
        }
        seen = value;
    }
    __syncthreads();
    return seen;
}

__device__ inline void publish_progress(unsigned *counter, unsigned value)
{
    __syncthreads();
    if (threadIdx.x == 0) {
#if __CUDA_ARCH__ >= 700
        asm volatile("st.release.gpu.u32 [%0], %1;" ::"l"(counter), "r"(value) : "memory");
#else
        __threadfence();
        *static_cast<volatile unsigned *>(counter) = value;
#endif
    }
}

// Blocks take their tiles in the order in which they start, so none waits for one yet to start.
__device__ inline unsigned take_ticket(unsigned *counter)
{
    __shared__ unsigned ticket;
    if (threadIdx.x == 0)
        ticket = atomicInc(counter, gridDim.x - 1);
    __syncthreads();
    return ticket;
}

// The unknowns of a tile. Places count them in the order in which they are found; those from begin
// to end lie within the system.
struct places {
    int64_t origin; // the unknown at place 0
    int direction, begin, end;

    __device__ places(const lb_view &t, int64_t first)
    {
        int count = lb_min(order, t.rows - first);
        origin = t.lower ? first : first + order - 1;
        direction = t.lower ? 1 : -1;
        begin = t.lower ? 0 : order - count;
        end = begin + count;
    }
    __device__ bool holds(int place) const
    {
        return place >= begin && place < end;
    }
};

// A diagonal tile of T in shared memory, in blocks of order 8. By places it is always lower
// triangular. Past T's end it is the identity.
template <class T, int threads> struct triangle {
    using W = wide_t<T>;
    static constexpr int blocks = order / 8, sets = threads / 64;

    // An unused cell of a diagonal block. Unless it is 0, some element d has no usable reciprocal,
    // and the block's diagonal holds -d.
    static constexpr int division_flag = 8;
    static constexpr bool may_divide = std::is_same_v<T, W>; // a widened float always has one

    T *below;    // the blocks below the diagonal, as T has them
    W *diagonal; // those on it, ready for use, with -1 / d in place of each diagonal element d
    bool conjugate;

    __device__ static int offset(int block_row, int block_col)
    {
        return (block_row * (block_row - 1) / 2 + block_col) * 64;
    }
    __device__ W at(int block_row, int block_col, int i, int j) const
    {
        return conj_bits_if(conjugate, convert<W>(below[offset(block_row, block_col) + 8 * i + j]));
    }

    // Each set of 64 threads takes whole rows of blocks.
    __device__ void start_loading(const lb_view &t, places span) const
    {
        int along = threadIdx.x % 8, line = threadIdx.x % 64 / 8;
        int i = t.transposed ? line : along, j = t.transposed ? along : line;
        int64_t down = lb_offset(&t, span.direction, 0), by = lb_offset(&t, 0, span.direction);
        const T *corner = address<T>(t, span.origin, span.origin);
        T own[blocks / sets], pivot = make<T>(1);
        if (threadIdx.x < order && span.holds(threadIdx.x) && !t.unit)
            pivot = corner[threadIdx.x * (down + by)];
#pragma unroll
        for (int n = 0; n < blocks / sets; n++) {
            int block_row = n * sets + threadIdx.x / 64, u = 8 * block_row + i, v = j;
            const T *from = corner + u * down + j * by;
            T *to = below + offset(block_row, 0) + 8 * i + j;
#pragma unroll 1
            for (; v < 8 * block_row; v += 8, from += 8 * by, to += 64)
                start_copy(to, from, u < span.end && v >= span.begin);
            own[n] = j < i && u < span.end && v >= span.begin ? *from : T{};
        }
#pragma unroll
        for (int n = 0; n < blocks / sets; n++)
            if (j < i)
                diagonal[(n * sets + threadIdx.x / 64) * 64 + 8 * j + i] =
                    conj_if(conjugate, convert<W>(own[n]));
        if (threadIdx.x < order) {
            W d = conj_if(conjugate, convert<W>(pivot)), *block = diagonal + threadIdx.x / 8 * 64;
            bool divides =
                may_divide &&
                __ballot_sync(all_lanes, !has_reciprocal(d)) >> (threadIdx.x & 24) & 0xFF;
            block[threadIdx.x % 8 * 9] = t.unit || divides ? -d : make<W>(-1) / d;
            if (threadIdx.x % 8 == 0)
                block[division_flag] = make<W>(divides);
        }
    }

    // Turns minus the right-hand sides of one block, `step` apart, into its unknowns.
    template <int step> __device__ void substitute(int block, W *values) const
    {
        const W *columns =
            static_cast<const W *>(__builtin_assume_aligned(diagonal + block * 64, 16));
        W x[8];
#pragma unroll
        for (int i = 0; i < 8; i++)
            x[i] = values[i * step];
        if (may_divide && real(columns[division_flag]) != 0) {
#pragma unroll 1
            for (int j = 0; j < 8; j++) {
                W found = values[j * step] = values[j * step] / columns[9 * j];
#pragma unroll 1
                for (int i = j + 1; i < 8; i++)
                    values[i * step] = madd(columns[8 * j + i], found, values[i * step]);
            }
            return;
        }
#pragma unroll
        for (int j = 0; j < 8; j++) {
            x[j] = x[j] * columns[9 * j];
#pragma unroll
            for (int i = j + 1; i < 8; i++)
                x[i] = madd(columns[8 * j + i], x[j], x[i]);
        }
#pragma unroll
        for (int i = 0; i < 8; i++)
            values[i * step] = x[i];
    }
};

// A lane's elements of X, as in a sum: rows g and g + 8 of its warp, at places 2t and 2t + 1 of
// each block.
template <class T> struct unknowns {
    places span;
    T *first;
    int64_t row_step, place_step;
    int rows_left;

    __device__ unknowns(const lb_view &x, int64_t warp_row, places span)
        : span(span), first(address<T>(x, warp_row + row_of_sum(0), span.origin)),
          row_step(lb_offset(&x, 8, 0)), place_step(lb_offset(&x, 0, span.direction)),
          rows_left(lb_min(x.rows - warp_row, 16) - row_of_sum(0))
    {
        first += col_of_sum(0) * place_step;
    }
    __device__ bool holds(int block, int e) const
    {
        return e / 2 * 8 < rows_left && span.holds(8 * block + col_of_sum(e));
    }
    __device__ T &at(int block, int e) const
    {
        return (first + 8 * block * place_step)[e / 2 * row_step + e % 2 * place_step];
    }
};

// Finds the tile's unknowns, a block at a time, from sums that hold minus their right-hand sides.
// The warp that has the block gives each of its rows to a lane, and then all take the result in.
template <class T, class Tile, class Triangle>
__device__ void substitute_tile(Tile &tile, const Triangle &t, const unknowns<T> &x)
{
    using W = wide_t<T>;
    constexpr int ld = 16 + pack<W>::size;
    constexpr bool alone = Tile::warps_by == 1;
    __shared__ W passed[alone ? 1 : 2][Tile::warps_down][8 * ld];
    int end = (x.span.end + 7) / 8, own = Tile::warp_col() / 8, lane = threadIdx.x % warp_size;
#pragma unroll 1
    for (int block = x.span.begin / 8; block < end; block++) {
        W *values = passed[alone ? 0 : block % 2][Tile::warp_row() / 16];
        auto value = [&](int e) -> W & { return values[col_of_sum(e) * ld + row_of_sum(e)]; };
#pragma unroll
        for (int j = 0; j < Tile::by; j++)
            if (own + j == block)
#pragma unroll
                for (int e = 0; e < 4; e++)
                    value(e) = tile.sum[0][j].at[e];
        __syncwarp();
        if (block >= own && block < own + Tile::by && lane < 16)
            t.template substitute<ld>(block, values + lane);
        if (alone)
            __syncwarp();
        else
            __syncthreads();

        // Sums serve as a left factor if the inner indices t and t + 4 stand for 2t and 2t + 1.
        fragment<W, 4> found = {value(0), value(1), value(2), value(3)};
#pragma unroll
        for (int j = 0; j < Tile::by; j++)
            if (own + j > block && own + j < end)
                add_product(tile.sum[0][j], {found.at[0], found.at[2], found.at[1], found.at[3]},
                            {t.at(own + j, block, lane_group(), col_of_sum(0)),
                             t.at(own + j, block, lane_group(), col_of_sum(1))});
        // A warp that is not about to substitute does the writing.
        if ((block / Tile::by + Tile::warps_by - 1) % Tile::warps_by * Tile::by == own) {
#pragma unroll
            for (int e = 0; e < 4; e++)
                if (x.holds(block, e))
                    x.at(block, e) = convert<T>(found.at[e]);
        }
    }
}

// Adds to the sums what the slab's earlier tiles contribute.
template <class T, class Tile>
__device__ void add_earlier_tiles(Tile &tile, const lb_system &system, int64_t row, int64_t first,
                                  unsigned earlier, const unsigned *progress, T *memory)
{
    using Left = typename Tile::template left_panel<false>;
    using Right = typename Tile::right_panel;
    constexpr int depth = Tile::depth, steps_in_tile = order / depth;
    const lb_view &t = system.t, &x = system.x;
    int col = t.lower ? Tile::lane_col() : order - 1 - Tile::lane_col();
    panel_reader<T> p = Left{x}.reader(Tile::lane_row(), Tile::lane_inner());
    panel_reader<T> q = Right{t}.reader(col, Tile::lane_inner(), !t.lower);
    p.conjugate = false;
    feeder<Left> left_feeder;
    feeder<Right> right_feeder;
    int64_t end = first + (earlier + 1) * int64_t(order), inner = t.lower ? -depth : end;
    unsigned known = 0, needed = 0; // tiles of the slab
    Tile::pipeline(
        memory, earlier * steps_in_tile,
        [&](unsigned step, T *left, T *right) {
            inner += t.lower ? depth : -depth;
            needed = step / steps_in_tile + 1;
            right_feeder.start_loading({t, first, inner}, right, !t.lower);
            if (needed <= known)
                left_feeder.start_loading({x, row, inner}, left, !t.lower);
        },
        [&](unsigned step, const T *left, const T *right) {
            // Going backward, the first tile is the one that may be narrow.
            int width =
                t.lower ? depth : lb_min(depth, t.cols - (end - (step + 1) * int64_t(depth)));
            tile.add(left, p, right, q, width);
        },
        [&](T *left) {
            if (needed <= known)
                return;
            known = await_progress(progress, known, needed + 1 >= earlier);
            left_feeder.start_loading({x, row, inner}, left, !t.lower);
            end_copy_group();
        });
}

template <class T, lb_tile_shape shape> __device__ void solve(const lb_solve_params &p)
{
    using Tile = tile<T, shape>;
    using W = wide_t<T>;
    static_assert(Tile::cols == order && Tile::down == 1 && Tile::slices == 1);
    const lb_view &t = p.system.t;
    unsigned tiles = lb_ceil_div(t.rows, order);
    unsigned ticket = tiles > 1 ? take_ticket(p.counters) : blockIdx.x;
    unsigned slab = ticket % p.slabs, earlier = ticket / p.slabs;
    unsigned *progress = p.counters + (slab + 1) * LB_SOLVE_SPACING;
    int64_t row = int64_t(slab) * Tile::rows;
    int64_t first = int64_t(t.lower ? earlier : tiles - 1 - earlier) * order;
    auto own_unknowns = [&] {
        return unknowns<T>(p.system.x, row + Tile::warp_row(), places(t, first));
    };

    T alpha = value_of<T>(p.system.alpha);
    fragment<T, 4> given[Tile::by] = {};
    if (!is_zero(alpha)) {
        unknowns<T> x = own_unknowns();
#pragma unroll
        for (int j = 0; j < Tile::by; j++)
#pragma unroll
            for (int e = 0; e < 4; e++)
                if (x.holds(Tile::warp_col() / 8 + j, e))
                    given[j].at[e] = x.at(Tile::warp_col() / 8 + j, e);
    }
    alignas(16) __shared__ W diagonal_blocks[order * 8];
    triangle<T, Tile::threads> diagonal = {dynamic_shared<T>(), diagonal_blocks, t.conjugate};
    diagonal.start_loading(t, places(t, first));
    Tile tile;
#pragma unroll
    for (int j = 0; j < Tile::by; j++)
#pragma unroll
        for (int e = 0; e < 4; e++)
            tile.sum[0][j].at[e] = convert<W>(-alpha) * convert<W>(given[j].at[e]);

    add_earlier_tiles(tile, p.system, row, first, earlier, progress,
                      diagonal.below + LB_SOLVE_TRIANGLE);
    substitute_tile(tile, diagonal, own_unknowns());
    // Once the last tile of a slab is done, nobody looks at the counter any more.
    if (tiles > 1)
        publish_progress(progress, (earlier + 1) % tiles);
}

} // namespace lb

LB_TILE_KERNEL(solve_64x64, lb_solve_params, LB_SOLVE_64X64, lb::solve)
LB_TILE_KERNEL(solve_32x64, lb_solve_params, LB_SOLVE_32X64, lb::solve)
LB_TILE_KERNEL(solve_16x64, lb_solve_params, LB_SOLVE_16X64, lb::solve)
