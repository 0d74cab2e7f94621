// A position's moves, and what they win. They need the attacks. A move may leave its king attacked by a slider, or mate
// by a dropped pawn, which only playing it shows.
#pragma once

#include "board.cuh"

constexpr int MOST_MOVES = 640;

// The farthest rank on which a kind can still move.
DEVICE int last_rank(int kind) { return kind == KNIGHT ? 2 : kind <= LANCE; }

DEVICE bool can_promote(int color, int from, int to) {
    int kind = board[from] % WHITE;
    return kind < KING && kind != GOLD && min(rank_for(color, from), rank_for(color, to)) < 3;
}

// Whether `move` passes up a promotion that would keep every move that the piece has.
DEVICE bool declines_pure_gain(int color, int move) {
    int kind = moved_kind(move), to = destination(move);
    return !is_drop(move) && !(move & PROMOTES) && can_promote(color, origin(move), to) &&
           (kind == PAWN || kind >= BISHOP || (kind == LANCE && rank_for(color, to) == 1));
}

// By pass, whether a piece other than the king may go to this lane's cell.
DEVICE unsigned open_cells(const Position& position) {
    unsigned checks = attacks_on(position.our_king, position.them()), open = 0;
    if (__popc(checks) != 1) return checks ? 0 : ~0u;
    int cell = position.our_king;
    do {
        cell -= step(lowest_bit(checks));
        if ((cell - FIRST_CELL) % LANES == lane()) open |= 1 << (cell - FIRST_CELL) / LANES;
    } while (board[cell] == EMPTY);
    return open;
}

DEVICE void list_drops(const Position& position, unsigned open, int* list, int& count) {
    unsigned pawn_files = 0;
    ROLLED for (int pass = 0; pass < PASSES; pass++) {
        if (board[own_cell(pass)] == PAWN + position.us) pawn_files |= 1 << file_of(own_cell(pass));
    }
    pawn_files = __reduce_or_sync(WARP, pawn_files);
    ROLLED for (int kind = PAWN; kind < KING; kind++) {
        if (!held(position.our_hand, kind)) continue;
        ROLLED for (int pass = 0; pass < PASSES; pass++) {
            int cell = own_cell(pass);
            bool fits =
                rank_for(position.us, cell) >= last_rank(kind) && !(kind == PAWN && pawn_files >> file_of(cell) & 1);
            append(list, count, board[cell] == EMPTY && open >> pass & 1 && fits, move_of(kind, cell));
        }
    }
}

// Writes the captures, or all the other moves, and returns how many they are.
DEVICE int list_moves(const Position& position, bool captures, int* list) {
    auto& arrivals = scratch.arrivals;
    int us = position.us, arrived = 0, count = 0;
    unsigned open = open_cells(position);
    __syncwarp();
    ROLLED for (int pass = 0; pass < PASSES; pass++) {
        int cell = own_cell(pass);
        unsigned directions = is_of(board[cell], captures ? position.them() : EMPTY) ? attacks_on(cell, us) : 0;
        ROLLED for (; lanes_where(directions); directions &= directions - 1) {
            append(arrivals, arrived, directions, cell | (open >> pass & 1) << 7 | lowest_bit(directions) << 8);
        }
    }
    __syncwarp();
    ROLLED for (int first = 0; first < arrived; first += LANES) {
        int arrival = arrivals[min(first + lane(), arrived - 1)], to = destination(arrival),
            from = attacker(to, arrival >> 8);
        bool is_open = from == position.our_king ? !attacks_on(to, position.them()) : arrival >> 7 & 1;
        is_open &= first + lane() < arrived;
        append(list, count, is_open && can_promote(us, from, to), move_of(from, to) | PROMOTES);
        append(list, count, is_open && rank_for(us, to) >= last_rank(board[from] % WHITE), move_of(from, to));
    }
    if (!captures && position.our_hand) list_drops(position, open, list, count);
    __syncwarp();
    return count;
}

// The swing from capturing a piece, in hundredths of a pawn.
__device__ const int16_t CAPTURE_VALUES[WHITE] = {200, 600, 760, 1040, 1140, 1660, 2000, 0,
                                                  670, 870, 950, 1090, 0,    1950, 2320};

DEVICE int capture_value(int piece) { return piece == EMPTY ? 0 : CAPTURE_VALUES[piece % WHITE]; }

DEVICE int material_gain(int move) {
    int kind = moved_kind(move), promotion = move & PROMOTES ? capture_value(kind + PROMOTED) - capture_value(kind) : 0;
    return capture_value(board[destination(move)]) + promotion;
}

// Whether a move on the board seems to lose nothing in the exchange that follows, judged from the first defender alone.
DEVICE bool is_safe(const Position& position, int move) {
    int to = destination(move), loss = capture_value(moved_kind(move)) - capture_value(board[to]);
    unsigned defenders = attacks_on(to, position.them());
    if (!defenders || loss <= 0) return true;
    if (__popc(attacks_on(to, position.us)) <= __popc(defenders)) return false;
    int defender = attacker(to, lowest_bit(defenders));
    return defender == position.their_king ? __popc(defenders) == 1 : capture_value(board[defender]) >= loss;
}

// The rays from `king` to the cells where it could flee.
DEVICE unsigned escapes(int king, int color) {
    int cell = king + step(lane() % RAYS);
    return lanes_where(board[cell] != EDGE && !is_of(board[cell], color) && !attacks_on(cell, color ^ WHITE)) & 0xFF;
}

// A mate by a piece that lands beside the king, or NO_MOVE. Each of the king's neighbours has four lanes, which suggest
// one move each. The mover must not be in check.
DEVICE int mate_in_one(const Position& position) {
    int us = position.us, them = position.them(), ray = lane() % RAYS, nth = lane() / RAYS;
    int to = position.their_king + step(ray), move = NO_MOVE;
    unsigned ours = attacks_on(to, us);
    bool can_land = board[to] != EDGE && !is_of(board[to], us) && ours && __popc(attacks_on(to, them)) == 1;
    if (!lanes_where(can_land)) return NO_MOVE;
    unsigned needed = escapes(position.their_king, them) | 1 << RAYS;
    auto closes = [&](int piece) { return !(needed & ~MOVEMENTS.cover[piece][ray]); };
    int kind = nth < 3 ? SILVER + nth : held(position.our_hand, ROOK) ? ROOK : LANCE;
    if (can_land && board[to] == EMPTY && held(position.our_hand, kind) && closes(kind + us)) {
        move = move_of(kind, to);
    } else if (can_land && __popc(ours) > max(nth, 1)) {
        ROLLED for (int skipped = 0; skipped < nth; skipped++)
            ours &= ours - 1;
        int from = attacker(to, lowest_bit(ours));
        if (closes(board[from])) move = move_of(from, to);
        if (can_promote(us, from, to) && closes(board[from] + PROMOTED)) move = move_of(from, to) | PROMOTES;
    }
    ROLLED for (unsigned left = lanes_where(move); left; left &= left - 1) {
        int tried = from_lane(move, lowest_bit(left)), landing = destination(tried), taken = board[landing];
        Position next = position.play(tried);
        find_attacks();
        // The king hides the cell behind it from a slider.
        unsigned behind = MOVEMENTS.slides[board[landing]] & 1 << (7 - lowest_bit(left) % RAYS);
        bool mates = !(escapes(next.our_king, them) & ~behind) && __popc(attacks_on(landing, them)) == 1 &&
                     !next.can_take_king();
        take_back(tried, taken);
        find_attacks();
        if (mates) return tried;
    }
    return NO_MOVE;
}
