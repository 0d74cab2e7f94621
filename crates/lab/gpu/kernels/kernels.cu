// The sparse parts of training. PyTorch does the rest.

#include "self_play.cuh"

// A list of rows begins with its length.
constexpr int LIST = 112;

// A block lists the rows that the mover sees in one sample, and those that the opponent does.
extern "C" __global__ void list_inputs(const Network* network, const Sample* samples, const int64_t* picks,
                                       uint16_t* lists, float* targets) {
    const Sample& sample = samples[picks[blockIdx.x]];
    Position position = sample.position();
    find_attacks();
    for (int side = 0; side < 2; side++) {
        uint16_t* list = lists + (2 * blockIdx.x + side) * LIST;
        int count = 0;
        for (int pass = 0; pass < PASSES; pass++) {
            unsigned rows = rows_at(network->evaluation.layout, side ? position.them() : position.us,
                                    side ? position.their_king : position.our_king, own_cell(pass));
            append(list + 1, count, (rows & 0xFFFF) != NO_ROW, rows);
            append(list + 1, count, rows >> 16 != NO_ROW, rows >> 16);
        }
        int owner = lane() / KING, kind = lane() % KING,
            has = owner < 2 ? held(owner ? position.their_hand : position.our_hand, kind) : 0;
        for (int nth = 0; lanes_where(nth < has); nth++)
            append(list + 1, count, nth < has, held_row(owner == side, kind, nth));
        write(list[0], count);
    }
    write(targets[blockIdx.x], sample.target / 65535.f);
}

// A block sums the rows of one list, whose weights are whole numbers. A thread has four columns.
extern "C" __global__ void sum_rows(const uint16_t* lists, const char4* rows, float4* sums) {
    const uint16_t* list = lists + blockIdx.x * LIST;
    int x = 0, y = 0, z = 0, w = 0;
#pragma unroll 8
    for (int index = list[0]; index > 0; index--) {
        char4 row = rows[list[index] * blockDim.x + threadIdx.x];
        x += row.x, y += row.y, z += row.z, w += row.w;
    }
    sums[blockIdx.x * blockDim.x + threadIdx.x] = {float(x), float(y), float(z), float(w)};
}

// The same backward.
extern "C" __global__ void spread_gradient(const uint16_t* lists, const float4* by_sum, float4* by_row) {
    const uint16_t* list = lists + blockIdx.x * LIST;
    float4 slope = by_sum[blockIdx.x * blockDim.x + threadIdx.x];
    if (slope.x == 0 && slope.y == 0 && slope.z == 0 && slope.w == 0) return;
#pragma unroll 8
    for (int index = list[0]; index > 0; index--) atomicAdd(&by_row[list[index] * blockDim.x + threadIdx.x], slope);
}

// As in crates/lab/src/training/policy.rs: a pull of the odds toward a sum of 1, and the largest sum of a layer.
constexpr float NORMALISING = 0.04, MOST_HIDDEN = 127 / 32.f;

// A block adds to `gradient` that of the cross-entropy on one sample's quiet moves. A lane has one column. `totals`
// gain the loss, and 1 if the best move is the likeliest.
extern "C" __global__ void policy_gradient(const Sample* samples, const int64_t* picks, const float* weights,
                                           float* gradient, float* totals) {
    constexpr float FIXED_POINT = 1 << 16;
    __shared__ int moves[MOST_MOVES], logits[MOST_MOVES];
    const Sample& sample = samples[picks[blockIdx.x]];
    Position position = sample.position();
    find_attacks();
    int count = list_moves(position, false, moves);
    policy::Features features(position, sample.last_cell);
    features.look(position);
    weights += lane(), gradient += lane();

    auto for_rows_at = [&](int square, auto each) {
        int row = features.row_at(square, lane() % policy::ROWS_AT_SQUARE) * policy::WIDTH;
        for (int nth = 0; nth < policy::ROWS_AT_SQUARE; nth++) each(from_lane(row, nth));
    };
    float shared = 0, by_shared = 0, hidden[SQUARES], by_hidden[SQUARES];
    for (int nth = 0; nth < policy::ROWS_EVERYWHERE; nth++)
        shared += weights[from_lane(features.row_everywhere, nth) * policy::WIDTH];
    for (int square = 0; square < SQUARES; square++) {
        float sum = shared;
        for_rows_at(square, [&](int row) { sum += weights[row]; });
        hidden[square] = fminf(fmaxf(sum, 0), MOST_HIDDEN), by_hidden[square] = 0;
    }
    auto for_ends = [&](int move, auto each) {
        int row = features.arriving(move);
        each(features.view.square(destination(move)), row * policy::WIDTH);
        if (!is_drop(move)) each(features.view.square(origin(move)), (row + policy::LEAVING) * policy::WIDTH);
    };
    int highest = INT32_MIN, of_best = 0;
    for (int index = 0; index < count; index++) {
        float term = 0;
        for_ends(moves[index], [&](int square, int row) { term += hidden[square] * weights[row]; });
        int logit = sum_of_lanes(int(term * FIXED_POINT));
        write(logits[index], logit), highest = max(highest, logit);
        if (moves[index] == sample.best_move) of_best = logit;
    }
    auto odds = [&](int index) { return __expf((logits[index] - highest) / FIXED_POINT); };
    float total = 0;
    for (int index = lane(); index < count; index += LANES) total += odds(index);
    total = sum_of_lanes(int(total * FIXED_POINT)) / FIXED_POINT;
    float log_total = highest / FIXED_POINT + __logf(total), excess = 1 + NORMALISING * log_total;
    if (lane() < 2) atomicAdd(&totals[lane()], lane() ? float(of_best == highest) : log_total - of_best / FIXED_POINT);

    for (int index = 0; index < count; index++) {
        float slope = excess * odds(index) / total - (moves[index] == sample.best_move);
        for_ends(moves[index], [&](int square, int row) {
            atomicAdd(&gradient[row], slope * hidden[square]);
            by_hidden[square] += slope * weights[row];
        });
    }
    for (int square = 0; square < SQUARES; square++) {
        float slope = hidden[square] > 0 && hidden[square] < MOST_HIDDEN ? by_hidden[square] : 0;
        for_rows_at(square, [&](int row) {
            if (slope != 0) atomicAdd(&gradient[row], slope);
        });
        by_shared += slope;
    }
    for (int nth = 0; nth < policy::ROWS_EVERYWHERE; nth++)
        atomicAdd(&gradient[from_lane(features.row_everywhere, nth) * policy::WIDTH], by_shared);
}

extern "C" __global__ void tell_sizes(int64_t* sizes) { sizes[0] = sizeof(Game), sizes[1] = sizeof(Network); }
