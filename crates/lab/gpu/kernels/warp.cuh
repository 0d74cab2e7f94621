// A block is one warp, whose 32 lanes work on one game together. A value is the same in every lane unless it comes
// from `lane()`.
#pragma once

#include <stdint.h>

#include <initializer_list>

#define DEVICE __device__ __forceinline__
// The warps of a multiprocessor are all in different places, so what limits them is how much of the code fits in its
// cache.
#define ROLLED _Pragma("unroll 1")

constexpr int LANES = 32;
constexpr unsigned WARP = ~0u;

DEVICE int lane() { return threadIdx.x; }
DEVICE unsigned lanes_where(bool holds) { return __ballot_sync(WARP, holds); }
DEVICE int from_lane(int value, int source) { return __shfl_sync(WARP, value, source); }
DEVICE int sum_of_lanes(int value) { return __reduce_add_sync(WARP, value); }
DEVICE int highest_of_lanes(int value) { return __reduce_max_sync(WARP, value); }
DEVICE int lowest_bit(unsigned bits) { return __ffs(bits) - 1; }
DEVICE int clamp(int value, int least, int most) { return min(max(value, least), most); }

// Adds to the list the value of each lane that `has` one.
template <class T, class V>
DEVICE void append(T* list, int& count, bool has, V value) {
    unsigned those = lanes_where(has);
    if (has) list[count + __popc(those & ((1u << lane()) - 1))] = value;
    count += __popc(those);
}

// Writes what all lanes agree on, after they have read the old value and before they read the new.
template <class T, class V>
DEVICE void write(T& place, V value) {
    __syncwarp();
    if (lane() == 0) place = value;
    __syncwarp();
}

// Shared memory comes out of the first cache, so steps that never overlap take turns with this.
__shared__ union {
    // For the moves: a cell, and the direction in which a piece can arrive there.
    uint16_t arrivals[256];
    // For the evaluation: for each colour, a row to subtract and above it one to add.
    uint2 changes[200];
    // For the policy: by ray and cell, the state of the first piece or edge along it.
    uint8_t blockers[8][128];
} scratch;

// For hash keys and random numbers.
__host__ __device__ constexpr uint64_t mix(uint64_t bits) {
    bits = (bits ^ bits >> 31) * 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9;
    return bits ^ bits >> 32;
}

// Sixteen sums of unsigned bytes, four to a word. Only the odd bytes are unpacked for each row: the even ones are what
// is left of the sums of whole words.
struct ByteSums {
    unsigned whole[4], odd[4];

    DEVICE void add(uint4 row, int sign = 1) {
        unsigned words[] = {row.x, row.y, row.z, row.w};
        for (int word = 0; word < 4; word++) {
            whole[word] += sign * words[word];
            odd[word] += sign * __byte_perm(words[word], 0, 0x4341);
        }
    }

    DEVICE unsigned even(int word) const { return whole[word] - (odd[word] << 8); }
};
