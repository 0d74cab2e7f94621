// As much of CUDA as the kernels use, for a processor. A block's threads take turns, each running until it next
// exchanges a value with the others. Blocks run one after another.
#include <setjmp.h>
#include <ucontext.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#define __host__
#define __device__
#define __global__
#define __shared__ static
#define __forceinline__ inline
#define __noinline__
#define __launch_bounds__(...)
#define __logf logf
#define __expf expf
#define __popc __builtin_popcount
#define __ffs __builtin_ffs
#define __ldg(address) (*(address))

using std::max, std::min;

struct uint2 {
    unsigned x, y;
};
struct uint4 {
    unsigned x, y, z, w;
};
struct int4 {
    int x, y, z, w;
};
struct char4 {
    signed char x, y, z, w;
};
struct float4 {
    float x, y, z, w;
    float4 operator+(float4 other) const { return {x + other.x, y + other.y, z + other.z, w + other.w}; }
};

static struct {
    unsigned x;
} threadIdx, blockIdx, blockDim;

namespace emulator {

constexpr int MOST_THREADS = 256, STACK_BYTES = 1 << 16;
static jmp_buf threads[MOST_THREADS], launcher;
static bool has_begun[MOST_THREADS];
static void (*kernel)(void*, void*, void*, void*, void*);
static void** arguments;

[[noreturn]] static void resume(unsigned thread);

static void begin() {
    kernel(arguments[0], arguments[1], arguments[2], arguments[3], arguments[4]);
    if (threadIdx.x + 1 == blockDim.x) _longjmp(launcher, 1);
    resume(threadIdx.x + 1);
}

static void resume(unsigned thread) {
    alignas(64) static char stacks[MOST_THREADS][STACK_BYTES];
    static ucontext_t context;
    threadIdx.x = thread;
    if (has_begun[thread]) _longjmp(threads[thread], 1);
    has_begun[thread] = true;
    getcontext(&context);
    context.uc_stack = {.ss_sp = stacks[thread], .ss_size = STACK_BYTES};
    makecontext(&context, begin, 0);
    setcontext(&context);
    abort();
}

// Every lane's value. Two buffers alternate, as the first lanes write the next before the last have read this.
static const int* exchange(int value) {
    static int values[2][32], turns[32];
    int* buffer = values[turns[threadIdx.x] ^= 1];
    buffer[threadIdx.x] = value;
    if (!_setjmp(threads[threadIdx.x])) resume((threadIdx.x + 1) % 32);
    return buffer;
}

template <class Combine>
int reduce(int value, Combine combine) {
    const int* values = exchange(value);
    for (int lane = 0; lane < 32; lane++) value = lane ? combine(value, values[lane]) : values[0];
    return value;
}

} // namespace emulator

extern "C" void launch(void* kernel, unsigned blocks, unsigned threads, void** arguments) {
    emulator::kernel = decltype(emulator::kernel)(kernel), emulator::arguments = arguments, blockDim.x = threads;
    for (blockIdx.x = 0; blockIdx.x < blocks; blockIdx.x++) {
        std::fill_n(emulator::has_begun, threads, false);
        if (!_setjmp(emulator::launcher)) emulator::resume(0);
    }
}

inline void __syncwarp() { emulator::exchange(0); }
inline int __shfl_sync(unsigned, int value, int source) { return emulator::exchange(value)[source]; }
inline int __reduce_add_sync(unsigned, int value) {
    return emulator::reduce(value, [](int a, int b) { return a + b; });
}
inline int __reduce_or_sync(unsigned, int value) {
    return emulator::reduce(value, [](int a, int b) { return a | b; });
}
inline int __reduce_max_sync(unsigned, int value) {
    return emulator::reduce(value, [](int a, int b) { return max(a, b); });
}
inline unsigned __ballot_sync(unsigned, bool holds) { return __reduce_or_sync(0, holds << threadIdx.x); }

template <class T, class V>
T atomicAdd(T* place, V value) {
    T old = *place;
    *place = old + value;
    return old;
}

inline void atomicOr(unsigned* place, unsigned bits) { *place |= bits; }

inline unsigned __byte_perm(unsigned low, unsigned high, unsigned selectors) {
    uint64_t bytes = uint64_t(high) << 32 | low, result = 0;
    for (int byte = 0; byte < 4; byte++) result |= (bytes >> 8 * (selectors >> 4 * byte & 7) & 0xFF) << 8 * byte;
    return result;
}

inline int __dp4a(int a, int b, int sum) {
    for (int shift = 0; shift < 32; shift += 8) sum += int8_t(a >> shift) * int8_t(b >> shift);
    return sum;
}

inline unsigned __viaddmin_s16x2_relu(unsigned a, unsigned b, unsigned most) {
    auto half = [&](int shift) {
        return max<int>(min(int16_t((a >> shift) + (b >> shift)), int16_t(most >> shift)), 0) << shift;
    };
    return half(0) | half(16);
}
