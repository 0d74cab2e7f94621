// What the evaluation sees, as in crates/network/src/inputs.rs.
#pragma once

#include "board.cuh"

constexpr int PIECE_TYPES = 12, NO_OCCUPANT = 2 * PIECE_TYPES, CONTROLS = 9,
              STATES_OF_CELL = (NO_OCCUPANT + 1) * CONTROLS;
constexpr int NEAR_REGIONS = 25, REGIONS = NEAR_REGIONS + 8, HAND_PLACES = 38, BUCKETS = 8;
constexpr int PLACEMENTS = (NO_OCCUPANT + 1) * SQUARES, FIRST_CONTACT = PLACEMENTS;
constexpr int FIRST_HELD = FIRST_CONTACT + REGIONS * STATES_OF_CELL, FIRST_BUCKETED = FIRST_HELD + 2 * HAND_PLACES;
constexpr int ROWS = FIRST_BUCKETED + (BUCKETS - 1) * PLACEMENTS;
// An empty cell far from the king is no input, so its row is zero.
constexpr int NO_ROW = FIRST_CONTACT + NEAR_REGIONS * STATES_OF_CELL + NO_OCCUPANT * CONTROLS;
constexpr unsigned NO_ROWS = NO_ROW * 0x10001u;

// By colour, its king's cell and another cell: that one's first row of placements, and above it its first of contacts.
using Layout = unsigned[2][CELLS][CELLS];

DEVICE int type_of(int kind) { return 0x0A90BBB876543210 >> 4 * kind & 15; }

// How one side sees the board.
struct View {
    int side, king;
    bool reverses_files;

    DEVICE View(int side, int king_cell) : side(side), reverses_files(file_of(king_cell) + (side != 0) > 4) {
        king = square(king_cell);
    }

    DEVICE int square(int cell) const {
        return 9 * (reverses_files ? 8 - file_of(cell) : file_of(cell)) + rank_for(side, cell);
    }
};

// An entry of the Layout.
DEVICE unsigned first_rows(int side, int king_cell, int cell) {
    if (!is_square(king_cell) || !is_square(cell)) return NO_ROWS;
    View view(side, king_cell);
    int square = view.square(cell), file = view.king / 9, rank = view.king % 9;
    int bucket = rank < 4 ? 7 : rank < 7 ? 5 + (file > 1) : file;
    int across = square / 9 - file, ahead = square % 9 - rank, steps = max(abs(across), abs(ahead));
    int region =
        steps <= 2 ? 5 * (across + 2) + ahead + 2 : NEAR_REGIONS + 2 * (min(steps, 6) - 3) + (abs(across) > abs(ahead));
    return (bucket ? FIRST_BUCKETED + (bucket - 1) * PLACEMENTS : 0) + square |
           (FIRST_CONTACT + region * STATES_OF_CELL) << 16;
}

DEVICE int occupant(int side, int cell) {
    int piece = board[cell];
    return piece >= EMPTY ? NO_OCCUPANT : type_of(piece % WHITE) + (is_of(piece, side) ? 0 : PIECE_TYPES);
}

DEVICE int state(int side, int cell) {
    int ours = min(__popc(attacks_on(cell, side)), 2), theirs = min(__popc(attacks_on(cell, side ^ WHITE)), 2);
    return occupant(side, cell) * CONTROLS + 3 * ours + theirs;
}

// A cell's placement, and above that its contact.
DEVICE unsigned rows_at(const Layout& layout, int side, int king, int cell) {
    unsigned firsts = __ldg(&layout[side / WHITE][king][cell]),
             rows = firsts + (occupant(side, cell) * SQUARES | state(side, cell) << 16);
    bool is_near = firsts >> 16 < FIRST_CONTACT + NEAR_REGIONS * STATES_OF_CELL;
    return board[cell] < EMPTY ? rows : is_near ? (rows & 0xFFFF0000) | NO_ROW : NO_ROWS;
}

DEVICE int held_row(bool is_own, int kind, int nth) {
    return FIRST_HELD + (is_own ? 0 : HAND_PLACES) + int(0x24221E1A161200 >> 8 * kind & 0xFF) + nth;
}
