// Triangular solves by substitution, in any storage and in one launch.
//
// Unknowns are numbered in the order of solving, which makes every system lower triangular. A block
// owns a run of equations. It subtracts the terms of earlier runs as their unknowns are posted,
// then solves its own triangle and posts the result. Blocks draw their runs by ticket, so a block
// waits only for blocks that are already running: there is no deadlock, however few of them fit the
// GPU.
#include "kernel.cuh"
#include "overlap.cuh"
#include "substitute.h"

namespace lb
{

constexpr int run = LB_SUBSTITUTE_ROWS;
constexpr int parts = LB_SUBSTITUTE_THREADS / run; // threads that share an equation
constexpr int terms = run / parts;                 // of each run, for one of them
static_assert(run == 2 * warp_size);

// ---- The board. A number is its own flag, so passing it on takes no fence. ----

__device__ inline bool is_posted(float value)
{
    return __float_as_int(value) != -1;
}

__device__ inline bool is_posted(double value)
{
    return __double_as_longlong(value) != -1;
}

template <class R> __device__ bool is_posted(complex<R> value)
{
    return is_posted(value.re) && is_posted(value.im);
}

template <class T> __device__ T peek(const T *place)
{
    const volatile real_t<T> *part = reinterpret_cast<const real_t<T> *>(place);
    return make<T>(part[0], is_complex<T> ? part[1] : 0);
}

template <class T> __device__ void post(T *place, T value)
{
    auto postable = [](real_t<T> part) { return is_posted(part) ? part : real_t<T>(NAN); };
    volatile real_t<T> *part = reinterpret_cast<real_t<T> *>(place);
    part[0] = postable(real(value));
    if constexpr (is_complex<T>)
        part[1] = postable(imag(value));
}

// ---- The equations ----

__device__ inline int64_t stored_index(const lb_substitute_params &p, int64_t unknown)
{
    return p.backward ? p.a.rows - 1 - unknown : unknown;
}

// Reads every parts-th coefficient of one equation, a run at a time. Those not stored are zeros.
template <class T> class reader
{
    const T *next;
    int64_t step;
    int bend;
    int64_t distance; // from the next coefficient to the main diagonal
    int64_t nearest, farthest;

  public:
    __device__ reader(const lb_substitute_params &p, int64_t equation, int64_t unknown)
        : distance(equation - unknown), nearest(p.a.unit),
          farthest(equation < p.a.rows ? p.reach : -1)
    {
        int64_t i = stored_index(p, equation), j = stored_index(p, unknown);
        int stride = p.backward ? -parts : parts;
        bool across = p.a.op == 'N';
        int64_t start = lb_column_start(&p.columns, across ? j : i);
        next = static_cast<const T *>(p.a.data) + start + (across ? i : j);
        step = across ? lb_column_start(&p.columns, j + stride) - start : stride;
        bend = across ? p.columns.bend * parts * parts : 0;
    }

    __device__ void read(T (&to)[terms])
    {
        int first = int(lb_min(lb_max(distance - farthest, 0), run));
        int last = int(lb_min(distance - nearest, run));
#pragma unroll
        for (int k = 0; k < terms; k++, next += step, step += bend)
            to[k] = k * parts >= first && k * parts <= last ? *next : T{};
        distance -= run;
    }
};

template <class T> struct pair {
    T at[2];
};

template <class T> struct square {
    T at[2][2];
};

// A block's own triangle, in squares of 2 x 2. Lane l of the solving warp has row l of these.
template <class T> struct triangle {
    T plane[2][2][warp_size * (warp_size + 1) / 2];

    __device__ static int place(int row, int col)
    {
        return (col * (2 * warp_size - 1 - col) >> 1) + row;
    }
    __device__ T &at(int i, int j)
    {
        return plane[i % 2][j % 2][place(i / 2, j / 2)];
    }
    // Above the diagonal this gives some other square.
    __device__ square<T> square_at(int row, int col) const
    {
        int k = place(row, col);
        return {{{plane[0][0][k], plane[0][1][k]}, {plane[1][0][k], plane[1][1][k]}}};
    }
};

// Turns the right-hand sides of the lane's two equations into their unknowns. In each round one
// lane's pair is final. What a lane works out in other last_lane is dropped, which keeps all
// choices off the chain of dependent instructions that sets the speed of the whole solve.
template <class T, class Divide>
__device__ void solve_run(const triangle<T> &own, T inner, T (&x)[2], int last_lane, Divide divide)
{
    T rest[2] = {x[0], x[1]};
    auto solve_pair = [&](int lane) {
        T first = divide(rest[0], 0), second = divide(madd(-inner, first, rest[1]), 1);
        x[0] = threadIdx.x == lane ? first : x[0];
        x[1] = threadIdx.x == lane ? second : x[1];
        return pair<T>{{first, second}};
    };
    square<T> a = own.square_at(threadIdx.x, 0);
#pragma unroll 2
    for (int lane = 0; lane < last_lane; lane++) {
        pair<T> known = shuffle(solve_pair(lane), lane);
        square<T> next = own.square_at(threadIdx.x, lane + 1); // while the shuffle is under way
#pragma unroll
        for (int i = 0; i < 2; i++)
            rest[i] = madd(-a.at[i][1], known.at[1], madd(-a.at[i][0], known.at[0], rest[i]));
        a = next;
    }
    solve_pair(last_lane);
}

// Smith's way, with nothing but reciprocals of real numbers.
template <class T> __device__ T reciprocal_of(T divisor)
{
    if constexpr (is_complex<T>) {
        bool is_steep = fabs(divisor.re) < fabs(divisor.im);
        real_t<T> large = is_steep ? divisor.im : divisor.re;
        real_t<T> small = is_steep ? divisor.re : divisor.im;
        real_t<T> ratio = small * (1 / large), scale = 1 / fma(small, ratio, large);
        return is_steep ? T{ratio * scale, -scale} : T{scale, -ratio * scale};
    } else {
        return 1 / divisor;
    }
}

// One run's coefficients for a thread, and for the first threads an early look at its unknowns.
template <class T> struct stage {
    T a[terms];
    T unknown;
};

// Conjugating b and x stands for conjugating A.
template <class T> __device__ void substitute(const lb_substitute_params &p)
{
    __shared__ triangle<T> own;
    __shared__ T known[2][run], sums[parts][run + 2];
    __shared__ unsigned ticket;
    const int thread = threadIdx.x;
    if (!p.board)
        let_next_kernel_start();
    if (thread == 0)
        ticket = p.board ? atomicInc(p.tickets, gridDim.x - 1) : blockIdx.x;
    __syncthreads();
    const int64_t first = int64_t(ticket) * run;
    const int count = int(lb_min(run, p.a.rows - first));
    T *board = static_cast<T *>(p.board);

    // Neighbouring threads read neighbouring elements.
    const int row = p.a.op == 'N' ? thread % run : thread / parts;
    const int part = p.a.op == 'N' ? thread / run : thread % parts;
    const bool solves = thread < warp_size, conjugate = p.a.op == 'C';
    auto stored_x = [&](int i) { return element<T>(p.x, stored_index(p, first + 2 * thread + i)); };
    T x[2];
#pragma unroll
    for (int i = 0; i < 2; i++)
        x[i] = 2 * thread + i < count ? *stored_x(i) : T{};

    stage<T> even, odd;
    reader<T>(p, first + row, first + part).read(odd.a);
    int64_t from = lb_max(0, first - p.reach) / run * run;
    reader<T> earlier(p, first + row, from + part);
    auto fetch = [&](stage<T> &into, int64_t start) {
        if (start >= first)
            return;
        if (thread < run)
            into.unknown = peek(&board[start + thread]);
        earlier.read(into.a);
    };
    fetch(even, from);
#pragma unroll
    for (int k = 0; k < terms; k++)
        if (int col = part + k * parts; col <= row)
            own.at(row, col) = odd.a[k];
    fetch(odd, from + run);
    __syncthreads();

    T divisor[2], reciprocal[2];
    bool multiplies = true;
    if (solves && !p.a.unit) {
#pragma unroll
        for (int i = 0; i < 2; i++) {
            divisor[i] =
                2 * thread + i < count ? own.at(2 * thread + i, 2 * thread + i) : make<T>(1);
            reciprocal[i] = reciprocal_of(divisor[i]);
        }
        multiplies =
            __all_sync(all_lanes, has_reciprocal(divisor[0]) && has_reciprocal(divisor[1]));
    }

    T sum{};
    auto take = [&](stage<T> &ready, T *unknowns, int64_t start) {
        if (thread < run) {
            while (!is_posted(ready.unknown))
                ready.unknown = peek(&board[start + thread]);
            unknowns[thread] = ready.unknown;
        }
        __syncthreads();
#pragma unroll
        for (int k = 0; k < terms; k++)
            sum = madd(ready.a[k], unknowns[part + k * parts], sum);
        fetch(ready, start + 2 * run);
    };
    for (; from < first; from += 2 * run) {
        take(even, known[0], from);
        if (from + run < first)
            take(odd, known[1], from + run);
    }
    sums[part][row] = sum;
    __syncthreads();
    if (!solves)
        return;

#pragma unroll
    for (int i = 0; i < 2; i++) {
        T half[2] = {conj_if(conjugate, x[i]), T{}};
#pragma unroll
        for (int k = 0; k < parts; k++)
            half[k % 2] = half[k % 2] - sums[k][2 * thread + i];
        x[i] = half[0] + half[1];
    }
    const T inner = own.at(2 * thread + 1, 2 * thread);
    const int last_lane = (count - 1) / 2;
    auto solve = [&](auto divide) {
        if (p.reach > 0) {
            solve_run(own, inner, x, last_lane, divide);
        } else { // no zero may carry an infinite unknown into the next equation
            x[0] = divide(x[0], 0);
            x[1] = divide(x[1], 1);
        }
    };
    if (p.a.unit)
        solve([](T rest, int) { return rest; });
    else if (multiplies)
        solve([&](T rest, int i) { return rest * reciprocal[i]; });
    else
        solve([&](T rest, int i) { return rest / divisor[i]; });
#pragma unroll
    for (int i = 0; i < 2; i++)
        if (first + run < p.a.rows && board)
            post(&board[first + 2 * thread + i], x[i]);
#pragma unroll
    for (int i = 0; i < 2; i++)
        if (2 * thread + i < count)
            *stored_x(i) = conj_if(conjugate, x[i]);
}

} // namespace lb

LB_KERNEL(substitute, lb_substitute_params, (LB_SUBSTITUTE_THREADS, 1), lb::substitute<T>)
