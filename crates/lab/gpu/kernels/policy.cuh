// The policy, as in crates/network/src/policy.
#pragma once

#include "inputs.cuh"

namespace policy {

constexpr int WIDTH = 32, NAT = 1024, STATES = 256, EDGE_STATE = STATES - 1, MOST_HELD = 3, MOVE_TYPES = 18, DROP = 4;
constexpr int KING_PLACES = 7 * 9, LAST_MOVE_PLACES = 5 * 5, ROWS_AT_SQUARE = 15, ROWS_EVERYWHERE = 17;

constexpr int FIRST_JUMP = RAYS * 2 * STATES, FIRST_STATE = FIRST_JUMP + 2 * STATES,
              FIRST_SQUARE = FIRST_STATE + STATES;
constexpr int FIRST_BY_KING = FIRST_SQUARE + SQUARES, FIRST_BY_LAST_MOVE = FIRST_BY_KING + 2 * KING_PLACES * CONTROLS;
constexpr int FIRST_HELD = FIRST_BY_LAST_MOVE + LAST_MOVE_PLACES, FIRST_KING = FIRST_HELD + 2 * KING * (MOST_HELD + 1);
constexpr int FIRST_CHECK = FIRST_KING + 2 * SQUARES, FIRST_ARRIVING = FIRST_CHECK + 2,
              LEAVING = PIECE_TYPES * MOVE_TYPES;
constexpr int ROWS = FIRST_ARRIVING + 2 * LEAVING;

// By the cells as the mover sees them.
__shared__ uint8_t states[CELLS];

DEVICE bool is_empty(int state) { return unsigned(state - NO_OCCUPANT * CONTROLS) < CONTROLS; }

// Which of the places within reach of one square is nearest to the other.
DEVICE int place(int from, int square, int files, int ranks) {
    return (clamp(square / 9 - from / 9, -files, files) + files) * (2 * ranks + 1) +
           clamp(square % 9 - from % 9, -ranks, ranks) + ranks;
}

// A position as the side to move sees it. Its squares are numbered as that side sees them.
struct Features {
    View view;
    int their_king, last;
    // Each of the first ROWS_EVERYWHERE lanes has one of the rows that all squares share.
    int row_everywhere;

    // `last_cell` is where the last move went, or 0.
    DEVICE Features(const Position& position, int last_cell) : view(position.us, position.our_king) {
        their_king = view.square(position.their_king), last = last_cell ? view.square(last_cell) : their_king;
    }

    // Reads the board and its attacks, before any row is asked for.
    DEVICE void look(const Position& position) {
        int count = held(lane() < KING ? position.our_hand : position.their_hand, lane() % KING);
        row_everywhere = lane() < 2 * KING        ? FIRST_HELD + lane() * (MOST_HELD + 1) + min(count, MOST_HELD)
                         : lane() == 2 * KING     ? FIRST_KING + view.king
                         : lane() == 2 * KING + 1 ? FIRST_KING + SQUARES + their_king
                                                  : FIRST_CHECK + position.in_check();
        __syncwarp();
        ROLLED for (int cell = lane(); cell < CELLS; cell += LANES) {
            if (board[cell] == EDGE) states[cell] = EDGE_STATE;
            else states[cell_of(view.square(cell))] = state(position.us, cell);
        }
        __syncwarp();
        // A lane walks back along one line of cells, which crosses the edge to go on in the next file or diagonal.
        ROLLED for (int line = lane(); line < RAYS * 11; line += LANES) {
            int ray = line / 11, offset = step(ray), stride = abs(offset), seen = EDGE_STATE;
            if (line % 11 >= (stride == 1 ? 9 : stride)) continue;
            int cell = FIRST_CELL + line % 11 * (stride == 1 ? 10 : 1) - (stride == 1) + (offset > 0 ? 9 * stride : 0);
            ROLLED for (int walked = 0; walked < 10; walked++, cell -= offset) {
                scratch.blockers[ray][cell] = seen;
                seen = is_empty(states[cell]) ? seen : states[cell];
            }
        }
        __syncwarp();
    }

    // One of the ROWS_AT_SQUARE.
    DEVICE int row_at(int square, int nth) const {
        int cell = cell_of(square), state = states[cell];
        if (nth < RAYS + 2) {
            int beside = states[cell + step(nth)];
            return nth < RAYS ? (2 * nth + is_empty(beside)) * STATES + scratch.blockers[nth][cell]
                              : FIRST_JUMP + (nth - RAYS) * STATES + beside;
        }
        if (nth < RAYS + 4) {
            int side = nth % 2;
            return FIRST_BY_KING +
                   (side * KING_PLACES + place(side ? their_king : view.king, square, 3, 4)) * CONTROLS +
                   state % CONTROLS;
        }
        return nth == RAYS + 4   ? FIRST_STATE + state
               : nth == RAYS + 5 ? FIRST_SQUARE + square
                                 : FIRST_BY_LAST_MOVE + place(last, square, 2, 2);
    }

    // The output row for the square that `move` reaches. That for the square that it leaves is LEAVING more.
    DEVICE int arriving(int move) const {
        int way = is_drop(move) ? DROP : place(view.square(origin(move)), view.square(destination(move)), 1, 1);
        return FIRST_ARRIVING + type_of(moved_kind(move)) * MOVE_TYPES + way + (move & PROMOTES ? MOVE_TYPES / 2 : 0);
    }
};

// An input's weights are bytes plus 128, and an output's are signed.
struct Row {
    uint4 halves[2];
};

// Writes each square's layer to `hidden`.
DEVICE void find_hidden(const Row* rows, const Features& features, Row* hidden) {
    alignas(16) __shared__ int16_t shared[WIDTH];
    int sum = -128 * (ROWS_EVERYWHERE + ROWS_AT_SQUARE);
    _Pragma("unroll 4") for (int nth = 0; nth < ROWS_EVERYWHERE; nth++) sum +=
        __ldg((const uint8_t*)&rows[from_lane(features.row_everywhere, nth)] + lane());
    // In the order in which sums of bytes have them: a word's two even ones, and then its odd ones.
    shared[lane() / 4 * 4 + lane() % 2 * 2 + lane() / 2 % 2] = sum;
    __syncwarp();
    ROLLED for (int square = lane(); square < SQUARES; square += LANES) {
        ByteSums sums[2] = {};
        // Each row is fetched while the one before is added.
        Row fetched = {};
        ROLLED for (int nth = 0; nth <= ROWS_AT_SQUARE; nth++) {
            const uint4* row = rows[features.row_at(square, min(nth, ROWS_AT_SQUARE - 1))].halves;
            Row next = {__ldg(row), __ldg(row + 1)};
            sums[0].add(fetched.halves[0]), sums[1].add(fetched.halves[1]);
            fetched = next;
        }
        for (int half = 0; half < 2; half++) {
            auto layer = [&](int word) {
                const unsigned* pairs = (const unsigned*)shared + 8 * half + 2 * word;
                return __viaddmin_s16x2_relu(sums[half].even(word), pairs[0], 0x7F007F) |
                       __viaddmin_s16x2_relu(sums[half].odd[word], pairs[1], 0x7F007F) << 8;
            };
            hidden[square].halves[half] = {layer(0), layer(1), layer(2), layer(3)};
        }
    }
    __syncwarp();
}

DEVICE int dot(const Row& layer, const Row& weights) {
    int sum = 0;
    for (int half = 0; half < 2; half++) {
        uint4 a = layer.halves[half], b = __ldg(&weights.halves[half]);
        sum = __dp4a(int(a.x), int(b.x),
                     __dp4a(int(a.y), int(b.y), __dp4a(int(a.z), int(b.z), __dp4a(int(a.w), int(b.w), sum))));
    }
    return sum;
}

// A logit of 1 is NAT.
DEVICE int logit(const Row* rows, const Features& features, const Row* hidden, int move) {
    int row = features.arriving(move), sum = dot(hidden[features.view.square(destination(move))], rows[row]);
    return is_drop(move) ? sum : sum + dot(hidden[features.view.square(origin(move))], rows[row + LEAVING]);
}

} // namespace policy
