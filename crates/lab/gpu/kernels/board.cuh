// A position of shogi, and its attacks. The board is in the block's shared memory, and the rest in registers.
#pragma once

#include "warp.cuh"

// A piece is a kind, plus WHITE for one of White's.
enum { PAWN, LANCE, KNIGHT, SILVER, GOLD, BISHOP, ROOK, KING, PROMOTED, WHITE = 16, EMPTY = 32, EDGE = 48 };

// The board is laid out by files, with one cell of edge between them and a margin around. A lane has a cell in each
// pass.
constexpr int SQUARES = 81, FIRST_CELL = 16, CELLS = 128, PASSES = 3;

DEVICE int own_cell(int pass) { return FIRST_CELL + LANES * pass + lane(); }
DEVICE int cell_of(int square) { return FIRST_CELL + square + square / 9; }
DEVICE int file_of(int cell) { return unsigned(cell - FIRST_CELL) / 10; }
DEVICE int rank_of(int cell) { return unsigned(cell - FIRST_CELL) % 10; }
DEVICE bool is_square(int cell) { return cell >= FIRST_CELL && file_of(cell) < 9 && rank_of(cell) < 9; }
DEVICE int square_of(int cell) { return cell - FIRST_CELL - file_of(cell); }
// From 0 on the far side.
DEVICE int rank_for(int color, int cell) { return color ? 8 - rank_of(cell) : rank_of(cell); }

// Eight rays, of which `7 - ray` is the opposite, then Black's two knight's jumps and White's.
constexpr int RAYS = 8, DIRECTIONS = 12;

__host__ __device__ constexpr int step(int direction) {
    return int8_t((direction < RAYS ? 0x0B0A0901FFF7F6F5 : 0xF80C08F4) >> 8 * (direction % RAYS));
}

// How each piece moves, with a bit for each direction.
struct Movements {
    // White's bits are in the high half.
    unsigned steps[EDGE + 1];
    uint8_t slides[EDGE + 1];
    // For a piece that checks from beside a king, by its ray from the king: the rays to the king's other neighbours
    // that it attacks, and a ninth bit.
    uint16_t cover[EMPTY][RAYS];

    constexpr Movements() : steps(), slides(), cover() {
        constexpr unsigned AHEAD = 0x08, DIAGONAL = 0xA5, STRAIGHT = 0x5A, AS_GOLD = STRAIGHT | 0x21;
        unsigned steps_of[] = {AHEAD,   0,       0x300,   DIAGONAL | AHEAD, AS_GOLD, 0,        0,        0xFF,
                               AS_GOLD, AS_GOLD, AS_GOLD, AS_GOLD,          0,       STRAIGHT, DIAGONAL, 0};
        unsigned slides_of[] = {0, AHEAD, 0, 0, 0, DIAGONAL, STRAIGHT, 0, 0, 0, 0, 0, 0, DIAGONAL, STRAIGHT, 0};
        for (int piece = 0; piece < EMPTY; piece++) {
            for (int own = 0; own < RAYS + 2; own++) {
                int direction = piece < WHITE ? own : own < RAYS ? 7 - own : own + 2;
                steps[piece] |= (steps_of[piece % WHITE] >> own & 1) << (direction + (piece & WHITE));
                slides[piece] |= (slides_of[piece % WHITE] >> own & 1) << direction;
            }
            for (int ray = 0; ray < RAYS; ray++) {
                if (!reaches(piece, -step(ray))) continue;
                cover[piece][ray] = 1 << RAYS;
                for (int other = 0; other < RAYS; other++) {
                    cover[piece][ray] |= reaches(piece, step(other) - step(ray)) << other;
                }
            }
        }
    }

    // In up to two steps, on an empty board.
    constexpr bool reaches(int piece, int offset) const {
        for (int ray = 0; ray < RAYS; ray++) {
            bool slides_there = slides[piece] >> ray & 1, steps_there = steps[piece] >> (ray + (piece & WHITE)) & 1;
            if (offset == step(ray) ? slides_there || steps_there : offset == 2 * step(ray) && slides_there)
                return true;
        }
        return false;
    }
};

__device__ const Movements MOVEMENTS = Movements();

// By piece and cell. A piece in hand is on cell 0.
struct HashKeys {
    uint64_t keys[EMPTY][CELLS];

    constexpr HashKeys() : keys() {
        for (int key = 0; key < EMPTY * CELLS; key++) keys[key / CELLS][key % CELLS] = mix(key + 1) << 2;
    }
};

__device__ const HashKeys HASH_KEYS = HashKeys();

__shared__ uint8_t board[CELLS];
// The steps of the piece on each cell.
__shared__ unsigned board_steps[CELLS];
// The directions in which each cell is attacked, with White's in the high half. A direction has at most one attacker.
__shared__ unsigned attacks[CELLS];

DEVICE unsigned attacks_on(int cell, int color) { return attacks[cell] >> color & 0xFFFF; }
DEVICE bool is_of(int piece, int color) { return (piece & EDGE) == color; }

// The cell of the piece that attacks `cell` in `direction`.
DEVICE int attacker(int cell, int direction) {
    do cell -= step(direction);
    while (board[cell] == EMPTY);
    return cell;
}

__device__ __noinline__ void find_attacks() {
    __shared__ uint8_t sliders[8];
    int count = 0;
    __syncwarp();
    ROLLED for (int pass = 0; pass < PASSES; pass++) {
        int cell = own_cell(pass);
        unsigned found = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            found |= board_steps[cell - step(direction)] & 0x10001u << direction;
        }
        attacks[cell] = found;
        append(sliders, count, MOVEMENTS.slides[board[cell]], cell);
    }
    __syncwarp();
    // Each slider has four lanes, one for each of its rays.
    if (lane() / 4 < count) {
        int cell = sliders[lane() / 4], piece = board[cell];
        unsigned rays = MOVEMENTS.slides[piece];
        for (int skipped = 0; skipped < 3; skipped++) rays &= rays - (skipped < lane() % 4);
        if (rays) {
            int ray = lowest_bit(rays), offset = step(ray);
            do atomicOr(&attacks[cell += offset], 1u << (ray + (piece & WHITE)));
            while (board[cell] == EMPTY);
        }
    }
    __syncwarp();
}

// A move is seven bits of destination, seven of origin (a cell, or a dropped kind) and one of promotion.
constexpr int NO_MOVE = 0, PROMOTES = 1 << 14;

DEVICE int move_of(int origin, int to) { return origin << 7 | to; }
DEVICE int destination(int move) { return move & 127; }
DEVICE int origin(int move) { return move >> 7 & 127; }
DEVICE bool is_drop(int move) { return origin(move) < FIRST_CELL; }
DEVICE int moved_kind(int move) { return is_drop(move) ? origin(move) : board[origin(move)] % WHITE; }

// A hand has four bits for each kind, and more for pawns.
DEVICE unsigned one_held(int kind) { return 1u << (24 - 4 * kind); }
DEVICE int held(unsigned hand, int kind) { return hand >> (24 - 4 * kind) & (kind == PAWN ? 31 : 15); }

// Sets two cells, which may be the same.
DEVICE void put(int cell, int piece, int other_cell, int other_piece) {
    __syncwarp();
    if (lane() == 0) {
        board[cell] = piece, board_steps[cell] = MOVEMENTS.steps[piece];
        board[other_cell] = other_piece, board_steps[other_cell] = MOVEMENTS.steps[other_piece];
    }
    __syncwarp();
}

struct Position {
    // Its two lowest bits are clear. It does not tell who is to move.
    uint64_t hash;
    unsigned our_hand, their_hand;
    int our_king, their_king;
    // The colour to move: 0 or WHITE.
    int us;

    DEVICE int them() const { return us ^ WHITE; }
    DEVICE bool in_check() const { return attacks_on(our_king, them()); }
    DEVICE bool can_take_king() const { return attacks_on(their_king, us); }

    // Sets up the board. The hash is then relative to this position.
    DEVICE static Position of(const uint8_t* squares, int us, unsigned our_hand, unsigned their_hand) {
        int kings = 0;
        __syncwarp();
        ROLLED for (int cell = lane(); cell < CELLS; cell += LANES) {
            int piece = is_square(cell) ? squares[square_of(cell)] : EDGE;
            board[cell] = piece, board_steps[cell] = MOVEMENTS.steps[piece];
            if (piece % WHITE == KING) kings += is_of(piece, us) ? cell : cell << 8;
        }
        kings = sum_of_lanes(kings);
        __syncwarp();
        return {0, our_hand, their_hand, kings & 0xFF, kings >> 8, us};
    }

    // Plays on the board, and returns the next position. The attacks are then out of date.
    DEVICE Position play(int move) const {
        auto key = [](int piece, int cell) { return HASH_KEYS.keys[piece][cell]; };
        int to = destination(move), from = is_drop(move) ? 0 : origin(move), taken = board[to];
        int piece = moved_kind(move) + us, arriving = piece + (move & PROMOTES ? PROMOTED : 0);
        Position next = {hash - key(piece, from) + key(arriving, to),
                         their_hand,
                         our_hand,
                         their_king,
                         from == our_king ? to : our_king,
                         them()};
        if (is_drop(move)) next.their_hand -= one_held(origin(move));
        if (taken != EMPTY) {
            next.their_hand += one_held(taken % PROMOTED);
            next.hash += key(taken % PROMOTED + us, 0) - key(taken, to);
        }
        put(from ? from : to, EMPTY, to, arriving);
        return next;
    }

    // Under the 27-point rule, if the mover is not in check.
    DEVICE bool can_declare() const {
        if (rank_for(us, our_king) > 2) return false;
        auto worth = [](int kind) { return kind % PROMOTED == BISHOP || kind % PROMOTED == ROOK ? 5 : 1; };
        int points = lane() < KING ? held(our_hand, lane()) * worth(lane()) : 0, pieces = 0;
        ROLLED for (int pass = 0; pass < PASSES; pass++) {
            int cell = own_cell(pass);
            if (is_of(board[cell], us) && cell != our_king && rank_for(us, cell) < 3)
                pieces++, points += worth(board[cell]);
        }
        return sum_of_lanes(pieces) >= 10 && sum_of_lanes(points) >= (us ? 27 : 28);
    }
};

// Restores the board as it was before `move`, when `taken` stood on its destination.
DEVICE void take_back(int move, int taken) {
    int to = destination(move);
    put(is_drop(move) ? to : origin(move), board[to] - (move & PROMOTES ? PROMOTED : 0), to, taken);
}
