// The evaluation, from the differences between a position and the last one evaluated. Half of the lanes keep each
// side's sums.
#pragma once

#include "inputs.cuh"

constexpr int WIDTH = 256, ONE = 128, ONE_SQUARED = 4096, HALF = LANES / 2;
// Added to each sum, so that it never borrows from its neighbour.
constexpr int SUM_OFFSET = 0x4000;
// So many changes are fetched at once, as a row takes hundreds of cycles to come.
constexpr int FETCHED = 3;

struct Evaluation {
    Layout layout;
    // Each weight is a byte, plus 128.
    uint4 rows[ROWS * HALF];
    int bias[WIDTH], output[2][WIDTH], tempo;
};

// What the sums hold, by colour.
__shared__ struct {
    uint2 rows[PASSES][LANES];
    unsigned hands[2];
    alignas(16) ByteSums sums[LANES];
} summed;

// Begins with no inputs.
DEVICE void clear_sums(const Evaluation& network) {
    for (auto& rows : summed.rows) rows[lane()] = {NO_ROWS, NO_ROWS};
    for (auto& hand : summed.hands) write(hand, 0);
    for (int word = 0; word < 4; word++) {
        auto bias = [&](int byte) { return unsigned(network.bias[lane() % HALF * 16 + 4 * word + byte] + SUM_OFFSET); };
        unsigned odd = bias(1) | bias(3) << 16;
        summed.sums[lane()].odd[word] = odd;
        summed.sums[lane()].whole[word] = (bias(0) | bias(2) << 16) + (odd << 8);
    }
}

// Brings this lane's sums up to date.
DEVICE ByteSums update_sums(const Evaluation& network, const Position& position) {
    auto& changes = scratch.changes;
    int count = 0, black_king = position.us ? position.their_king : position.our_king;
    int white_king = position.our_king + position.their_king - black_king;
    __syncwarp();
    ROLLED for (int pass = 0; pass < PASSES; pass++) {
        uint2 was = summed.rows[pass][lane()];
        uint2 now = {rows_at(network.layout, 0, black_king, own_cell(pass)),
                     rows_at(network.layout, WHITE, white_king, own_cell(pass))};
        unsigned differences = (was.x ^ now.x) | (was.y ^ now.y);
        summed.rows[pass][lane()] = now;
        append(changes, count, differences << 16,
               uint2{__byte_perm(was.x, now.x, 0x5410), __byte_perm(was.y, now.y, 0x5410)});
        append(changes, count, differences >> 16,
               uint2{__byte_perm(was.x, now.x, 0x7632), __byte_perm(was.y, now.y, 0x7632)});
    }
    int color = lane() / HALF, kind = min(lane() % HALF, int(ROOK));
    unsigned hand = color * WHITE == position.us ? position.our_hand : position.their_hand;
    int had = held(summed.hands[color], kind), has = lane() % HALF <= ROOK ? held(hand, kind) : had;
    ROLLED for (int nth = min(had, has); lanes_where(nth < max(had, has)); nth++) {
        auto change = [&](int side) {
            return __byte_perm(NO_ROW, held_row(side == color, kind, nth), has > had ? 0x5410 : 0x1054);
        };
        append(changes, count, nth < max(had, has), uint2{change(0), change(1)});
    }
    if (lane() < FETCHED) changes[count + lane()] = {NO_ROWS, NO_ROWS};
    __syncwarp();
    if (lane() % HALF == 0) summed.hands[color] = hand;
    ByteSums sums = summed.sums[lane()];
    const uint4* rows = network.rows + lane() % HALF;
    ROLLED for (int first = 0; first < count; first += FETCHED) {
        uint4 fetched[FETCHED][2];
        for (int next = 0; next < FETCHED; next++) {
            unsigned change = (&changes[first + next].x)[color];
            fetched[next][0] = __ldg(rows + (change & 0xFFFF) * HALF),
            fetched[next][1] = __ldg(rows + (change >> 16) * HALF);
        }
        for (auto& pair : fetched) sums.add(pair[0], -1), sums.add(pair[1]);
    }
    return summed.sums[lane()] = sums;
}

// For the side to move, in hundredths of a pawn. It needs the attacks.
DEVICE int evaluate(const Evaluation& network, const Position& position) {
    ByteSums sums = update_sums(network, position);
    const int4* output = (const int4*)network.output[lane() / HALF * WHITE != position.us] + lane() % HALF * 4;
    int score = 0;
    for (int word = 0; word < 4; word++) {
        auto clipped = [&](unsigned pair) {
            return __viaddmin_s16x2_relu(pair, (0x10000 - SUM_OFFSET) * 0x10001u, ONE * 0x10001u);
        };
        auto square = [](unsigned value) { return int(value * value / (ONE * ONE / ONE_SQUARED)); };
        unsigned even = clipped(sums.even(word)), odd = clipped(sums.odd[word]);
        int4 weights = __ldg(output + word);
        score += weights.x * square(even & 0xFFFF) + weights.y * square(odd & 0xFFFF) + weights.z * square(even >> 16) +
                 weights.w * square(odd >> 16);
    }
    return sum_of_lanes(score) / ONE_SQUARED + network.tempo;
}
