// Games of the network against itself, one for each block, and the samples that they leave to learn from.
#pragma once

#include "search.cuh"

// Every game has nearly the same first positions.
constexpr int FIRST_SAMPLED_PLY = 6;

// How often a move is drawn from the policy, flattened by a temperature, in place of a quiet best move.
constexpr int OPENING_PLIES = 20;
constexpr float OPENING_EXPLORATION = 0.45, LATER_EXPLORATION = 0.02, TEMPERATURE = 2;

// The logit gap may be so much wider at the root of a deep search, or the policy would only learn what it already
// thinks.
constexpr int DEEP_LATITUDE = 3 * policy::NAT;

enum { TEACHES_EVALUATION = 1, TEACHES_POLICY = 2, EXPLORED = 4 };

struct Sample {
    uint8_t squares[SQUARES], us, last_cell, flags;
    uint16_t best_move;
    // The mover's chances, in 65,535ths.
    uint16_t target;
    unsigned our_hand, their_hand;

    DEVICE Position position() const { return Position::of(squares, us, our_hand, their_hand); }
};

// The latest samples. A game's samples are together.
struct Ring {
    Sample* samples;
    uint64_t capacity;
    unsigned long long* written;
};

struct Plan {
    uint64_t seed;
    int nodes;
    // One search in so many is deep, and only those teach the policy.
    int deep_period, deep_nodes;
    // For each game.
    int nodes_per_launch;
    float td_lambda, scale;
};

struct Tally {
    unsigned long long moves, nodes, games, plies, draws;
};

// It lasts from launch to launch, and begins as zeros.
struct Game {
    Memory memory;
    Sample samples[MOVE_LIMIT];
    uint16_t moves[MOVE_LIMIT];
    int plies;
    // In all of this block's games. It numbers their random draws.
    uint64_t moves_played;
};

DEVICE Position start_position() {
    __shared__ uint8_t squares[SQUARES];
    ROLLED for (int square = lane(); square < SQUARES; square += LANES) {
        bool is_black = square % 9 > 4;
        int seen = is_black ? SQUARES - 1 - square : square, file = seen / 9, rank = seen % 9;
        int back = file == 4 ? KING : LANCE + min(file, 8 - file), second = file == 1   ? BISHOP
                                                                            : file == 7 ? ROOK
                                                                                        : EMPTY;
        int kind = rank == 0 ? back : rank == 1 ? second : rank == 2 ? PAWN : EMPTY;
        squares[square] = kind == EMPTY || is_black ? kind : kind + WHITE;
    }
    return Position::of(squares, 0, 0, 0);
}

DEVICE float fraction(uint64_t bits) { return (int(bits >> 41) + 0.5f) / (1 << 23); }

// One of the quiet moves that a search has listed at its root, by the Gumbel-max trick, or else `best`.
DEVICE int explore(const Search& search, uint64_t lot, int best) {
    const Position& position = search.node.position;
    int chosen = key_of(-2 * MOST_LOGIT, best);
    ROLLED for (int first = 0; first < search.node.count; first += LANES) {
        int key = search.memory.keys[0][min(first + lane(), search.node.count - 1)];
        int noise = int(-__logf(-__logf(fraction(mix(lot + key)))) * TEMPERATURE * policy::NAT);
        if (abs(key >> 16) < MOST_LOGIT) chosen = max(chosen, key + key_of(clamp(noise, -MOST_LOGIT, MOST_LOGIT), 0));
    }
    int move = highest_of_lanes(chosen) & 0xFFFF;
    Position next = position.play(move);
    find_attacks();
    bool may_be_illegal = next.can_take_king() || (origin(move) == PAWN && next.in_check());
    take_back(move, EMPTY);
    return may_be_illegal ? best : move;
}

DEVICE uint16_t as_target(float chances) { return uint16_t(65535 * chances + 0.5f); }

// Blends each score with the next position's target, which is TD(λ), unless the move between them was not the best.
// `later` is what the last position is worth to its mover.
DEVICE void finish(Game& game, int plies, float later, const Plan& plan, const Ring* rings) {
    __syncwarp();
    ROLLED for (int ply = plies - 1; ply >= 0 && lane() == 0; ply--) {
        Sample& sample = game.samples[ply];
        float own = sample.target / 65535.f;
        later = sample.flags & EXPLORED ? own : (1 - plan.td_lambda) * own + plan.td_lambda * (1 - later);
        sample.target = as_target(later);
    }
    __syncwarp();
    ROLLED for (int taught = 0; taught < 2; taught++) {
        const Ring& ring = rings[taught];
        int* chosen = game.memory.keys[0];
        int count = 0;
        ROLLED for (int first = FIRST_SAMPLED_PLY; first < plies; first += LANES) {
            int ply = first + lane();
            append(chosen, count, ply < plies && game.samples[ply].flags >> taught & 1, ply);
        }
        __syncwarp();
        int start = from_lane(lane() == 0 ? int(atomicAdd(ring.written, count) % ring.capacity) : 0, 0);
        ROLLED for (int index = lane(); index < count; index += LANES)
            ring.samples[(start + index) % ring.capacity] = game.samples[chosen[index]];
        __syncwarp();
    }
}

// `rings` are the evaluation's and the policy's. GAMES_PER_MULTIPROCESSOR comes from the compiler's command.
extern "C" __global__ void __launch_bounds__(LANES, GAMES_PER_MULTIPROCESSOR)
    self_play(const Network* network, const Plan* plan, Game* games, const Ring* rings, Tally* tally) {
    Game& game = games[blockIdx.x];
    Search search = {*network, game.memory};
    int plies = game.plies;
    Position position = start_position();
    ROLLED for (int ply = 0; ply < plies; ply++)
        position = position.play(game.moves[ply]);
    clear_sums(network->evaluation);
    for (int nodes = 0; nodes < plan->nodes_per_launch; nodes += search.nodes) {
        uint64_t lot = mix(mix(plan->seed << 32 | blockIdx.x) + game.moves_played);
        write(game.moves_played, game.moves_played + 1);
        bool is_deep = plies >= FIRST_SAMPLED_PLY && unsigned(lot) % plan->deep_period == 0;
        int best, last_move = plies ? game.moves[plies - 1] : NO_MOVE;
        search.root_ply = plies, search.root_latitude = is_deep ? DEEP_LATITUDE : 0;
        int score = search.deepen(position, last_move, is_deep ? plan->deep_nodes : plan->nodes, best);
        float chances = 1 / (1 + __expf(-score / plan->scale));
        if (lane() == 0) atomicAdd(&tally->moves, 1), atomicAdd(&tally->nodes, search.nodes);
        if (best) {
            find_attacks();
            // A search plays on in check, and where material is there for the taking, so those scores are not the
            // evaluation's.
            bool is_quiet = !position.in_check() && !(material_gain(best) > 0 && is_safe(position, best));
            bool captures = board[destination(best)] != EMPTY;
            bool explores = is_quiet && !captures && abs(score) < DECIDED &&
                            fraction(lot) < (plies < OPENING_PLIES ? OPENING_EXPLORATION : LATER_EXPLORATION);
            int move = explores ? explore(search, mix(lot), best) : best;
            Sample& sample = game.samples[plies];
            ROLLED for (int square = lane(); square < SQUARES; square += LANES)
                sample.squares[square] = board[cell_of(square)];
            if (lane() == 0) {
                sample.us = position.us, sample.our_hand = position.our_hand, sample.their_hand = position.their_hand;
                sample.last_cell = destination(last_move), sample.best_move = best, sample.target = as_target(chances);
                sample.flags = is_quiet * TEACHES_EVALUATION +
                               (is_deep && !captures && score > -DECIDED) * TEACHES_POLICY + (move != best) * EXPLORED;
                game.moves[plies] = move;
            }
            position = position.play(move), plies++, chances = 1 - chances;
        }
        if (!best || abs(score) >= DECIDED || plies == MOVE_LIMIT) {
            // The move limit is no rule of shogi, so the last score stands for the result.
            finish(game, plies, chances, *plan, rings);
            if (lane() == 0)
                atomicAdd(&tally->games, 1), atomicAdd(&tally->plies, plies),
                    atomicAdd(&tally->draws, abs(score) < DECIDED);
            position = start_position(), plies = 0;
        }
    }
    write(game.plies, plies);
}
