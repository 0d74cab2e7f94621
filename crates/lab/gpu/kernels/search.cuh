// A small copy of the engine's search, for a few hundred nodes: principal variation search and quiescence, with a hash
// table, a killer, and pruning and reductions by the policy. It keeps its own stack, as recursion would save every
// register once for each lane.
#pragma once

#include "moves.cuh"
#include "network.cuh"

constexpr int MAX_PLY = 20, MOVE_LIMIT = 320, TABLE_ENTRIES = 4096;

// A win scores MATE less the plies from the start of the game, so the hash table need not adjust it.
constexpr int MATE = 30000, DECIDED = 20000, INFINITE = 31000;
constexpr int NO_SCORE = 32000, ILLEGAL = 32001;

// The engine has the like in crates/engine/src/tuning.rs. Reductions are in 1,024ths of a ply.
constexpr int ASPIRATION_MARGIN = 250, REVERSE_FUTILITY_MARGIN = 170, FUTILITY_MARGIN = 200, QUIESCENCE_MARGIN = 220;
constexpr int GAP_LIMIT = 2400, GAP_LIMIT_PER_PLY = 700, REDUCTION_FOR_GAP = 400, KILLER_BONUS = 2 * policy::NAT;
constexpr int LEAST_TOP_LOGIT = -1200, GAP_OF_BAD_CAPTURE = 1500;

// A move's key is its rank above its 16 bits. A quiet move's rank is its logit, and a capture's is beyond any logit.
constexpr int MOST_LOGIT = 16000, GOOD_CAPTURE = 20000, BAD_CAPTURE = -28000, NO_KEY = INT32_MIN;

DEVICE int key_of(int rank, int move) { return rank * 0x10000 + move; }

enum Bound : uint8_t { LOWER = 1, UPPER = 2, EXACT = 3 };

struct alignas(16) Entry {
    uint64_t key;
    int16_t score, eval;
    uint16_t move;
    int8_t depth;
    Bound bound;
};

// What one search keeps outside shared memory.
struct Memory {
    Entry table[TABLE_ENTRIES];
    policy::Row hidden[SQUARES];
    int keys[MAX_PLY][MOST_MOVES];
    // By ply of the game, the low bits of the position's hash, and whether it was in check.
    unsigned path[MOVE_LIMIT + MAX_PLY + 1];
};

enum Stage { HASH_MOVE, LIST_CAPTURES, CAPTURES, QUIETS };
// How the move that is being tried is searched.
enum Attempt { DONE, REDUCED, NULL_WINDOW, FULL_WINDOW };

struct alignas(16) Node {
    Position position;
    // Quiescence is at depths up to 0. There is no evaluation in check.
    int depth, alpha, beta, eval;
    int best_score, best_move, hash_move, last_move;
    // Moves are handed out in falling order of their keys, and `key` is the last one's.
    int key;
    int count, top_logit;
    int move, tried;
    int stage, attempt, taken, is_pv;
};

__shared__ Node stack[MAX_PLY];
__shared__ uint16_t killers[MAX_PLY + 2];

struct Search {
    const Network& network;
    Memory& memory;
    // How many plies the game has had, and how far below it `node` is.
    int root_ply, ply;
    Node node;
    int nodes, most_nodes;
    // The logit gap may be so much wider at the root.
    int root_latitude;
    // Whether the attacks are those of `node`.
    bool has_attacks;

    DEVICE int loss() const { return root_ply + ply - MATE; }
    DEVICE bool in_check() const { return node.eval == NO_SCORE; }
    DEVICE uint64_t hash() const { return node.position.hash | (node.position.us != 0); }
    DEVICE Entry& slot() const { return memory.table[(hash() >> 40) % TABLE_ENTRIES]; }

    DEVICE void begin(const Position& position, int last_move, int depth, int alpha, int beta) {
        node.position = position, node.last_move = last_move, node.depth = depth, node.alpha = alpha, node.beta = beta;
        node.is_pv = beta - alpha > 1, node.best_move = NO_MOVE, node.tried = 0, node.stage = HASH_MOVE,
        node.attempt = DONE;
    }

    // The score if the position has occurred before: a draw, or a loss for whoever has checked ever since.
    DEVICE int repetition() const {
        int back = root_ply + ply - 1 - lane();
        unsigned earlier = back >= 0 ? memory.path[back] : 0;
        unsigned same = lanes_where(back >= 0 && lane() % 2 && earlier >> 2 == unsigned(hash()) >> 2);
        if (!same) return NO_SCORE;
        unsigned unchecked = lanes_where(!(earlier & 1)) & (same ^ (same - 1));
        return !(unchecked & 0xAAAAAAAA) ? -loss() : !(unchecked & 0x55555555) ? loss() : 0;
    }

    // The node's score, if that needs no move to be tried.
    DEVICE int enter() {
        const Position& position = node.position;
        nodes++;
        Entry entry = slot();
        int repeated = repetition();
        if (repeated != NO_SCORE) return repeated;
        bool is_known = entry.key == hash();
        auto bounds = [&](int score) { return is_known && entry.bound & (entry.score >= score ? LOWER : UPPER); };
        if (!node.is_pv && entry.depth >= node.depth && bounds(node.beta)) return entry.score;

        find_attacks(), has_attacks = true;
        if (position.can_take_king()) return ILLEGAL;
        bool is_checked = position.in_check();
        if (lane() == 0)
            memory.path[root_ply + ply] = (unsigned(hash()) & ~3u) | is_checked, killers[ply + 1] = NO_MOVE;
        __syncwarp();
        node.hash_move = is_known && node.depth > 0 ? entry.move : NO_MOVE;
        node.best_score = loss(), node.eval = NO_SCORE;
        if (is_checked) return ply == MAX_PLY ? 0 : NO_SCORE;
        if (!is_known && (position.can_declare() || mate_in_one(position))) return -loss() - 1;
        node.eval = is_known ? entry.eval : clamp(evaluate(network.evaluation, position), 1 - DECIDED, DECIDED - 1);

        int eval = bounds(node.eval) && abs(entry.score) < DECIDED ? entry.score : node.eval;
        int margin = REVERSE_FUTILITY_MARGIN * max(node.depth, 0);
        if (ply == MAX_PLY ||
            (eval - margin >= node.beta && (node.depth <= 0 || (!node.is_pv && abs(node.beta) < DECIDED)))) {
            if (!is_known) write(slot(), Entry{hash(), int16_t(eval), int16_t(node.eval), NO_MOVE, 0, LOWER});
            return eval - margin / 2;
        }
        if (node.depth <= 0) node.best_score = eval, node.alpha = max(node.alpha, eval);
        return NO_SCORE;
    }

    // Adds the captures or the quiet moves to the node's keys.
    DEVICE void list(bool captures) {
        const Position& position = node.position;
        if (!has_attacks) find_attacks(), has_attacks = true;
        int* keys = memory.keys[ply] + node.count;
        int count = list_moves(position, captures, keys), top = LEAST_TOP_LOGIT;
        bool asks_policy = !captures && node.depth > 0 && count > 1;
        policy::Features features(position, destination(node.last_move));
        if (asks_policy) features.look(position), policy::find_hidden(network.policy, features, memory.hidden);
        ROLLED for (int index = lane(); index < count; index += LANES) {
            int move = keys[index], rank = origin(move) == position.our_king ? 0 : -1 - moved_kind(move);
            if (captures) {
                rank = (is_safe(position, move) ? GOOD_CAPTURE : BAD_CAPTURE) + 2 * material_gain(move) -
                       capture_value(moved_kind(move)) / 8;
            } else if (asks_policy) {
                int logit = policy::logit(network.policy, features, memory.hidden, move);
                top = max(top, logit);
                rank = clamp(logit + (move == killers[ply] ? KILLER_BONUS : 0), -MOST_LOGIT, MOST_LOGIT);
            }
            keys[index] = declines_pure_gain(position.us, move) ? NO_KEY : key_of(rank, move);
        }
        node.count += count, node.top_logit = highest_of_lanes(top);
        __syncwarp();
    }

    DEVICE int next_key() const {
        int next = NO_KEY;
        ROLLED for (int index = lane(); index < node.count; index += LANES) {
            int key = memory.keys[ply][index];
            if (key < node.key) next = max(next, key);
        }
        return highest_of_lanes(next);
    }

    DEVICE bool wants_quiets() const {
        if (node.best_score <= -DECIDED) return true;
        if (node.depth <= 0) return false;
        bool is_futile = !in_check() && node.eval + FUTILITY_MARGIN * node.depth <= node.alpha;
        return ply == 0 || (!is_futile && node.tried < 4 + 2 * node.depth * node.depth);
    }

    // Chooses the next move that is worth trying, and returns its logit gap, or -1 if there is none.
    DEVICE int pick() {
        if (node.stage == HASH_MOVE) {
            node.stage = LIST_CAPTURES, node.count = 0, node.key = INT32_MAX, node.move = node.hash_move;
            if (node.move) return 0;
        }
        while (true) {
            int key = node.stage == LIST_CAPTURES ? NO_KEY : next_key(), rank = key >> 16;
            if (node.stage < QUIETS && rank <= MOST_LOGIT) {
                if (++node.stage == CAPTURES || wants_quiets()) list(node.stage == CAPTURES);
                continue;
            }
            bool is_safe_to_prune = node.best_score > -DECIDED, is_bad_capture = rank < -MOST_LOGIT;
            if (key == NO_KEY || (rank <= MOST_LOGIT && is_safe_to_prune && node.depth <= 0)) return -1;
            node.key = key, node.move = key & 0xFFFF;
            if (node.move == node.hash_move) continue;
            if (rank > MOST_LOGIT) {
                int hope =
                    node.eval + material_gain(node.move) + QUIESCENCE_MARGIN + FUTILITY_MARGIN * max(node.depth, 0);
                bool recaptures = destination(node.move) == destination(node.last_move);
                if (in_check() || recaptures || !is_safe_to_prune || (hope > node.alpha && node.depth > -5)) return 0;
                continue;
            }
            if (is_bad_capture) {
                // A sacrifice needs depth to show its point.
                int cost = capture_value(moved_kind(node.move)) - material_gain(node.move);
                if (!is_safe_to_prune || ply == 0 || cost < 400 * node.depth) return GAP_OF_BAD_CAPTURE;
                continue;
            }
            int logit_gap = max(node.top_logit - rank, 0);
            int limit = GAP_LIMIT + GAP_LIMIT_PER_PLY * node.depth + (ply == 0 ? root_latitude : 0);
            if (!is_safe_to_prune || (wants_quiets() && (logit_gap <= limit || in_check()))) return logit_gap;
            node.key = key_of(-MOST_LOGIT, 0);
        }
    }

    // Goes down to the next child, or to the last one again. False if the node is done.
    DEVICE bool descend() {
        int depth = node.depth - 1;
        if (nodes > most_nodes) return false;
        if (node.attempt == DONE) {
            int logit_gap = node.best_score < node.beta ? pick() : -1;
            if (logit_gap < 0) return false;
            node.attempt = node.tried == 0 || node.depth <= 0 ? FULL_WINDOW : NULL_WINDOW;
            if (node.tried > 0 && depth > 1) {
                int lateness = int(450 * __logf(node.depth) * __logf(node.tried + 1));
                int reduction =
                    (lateness + REDUCTION_FOR_GAP * logit_gap / policy::NAT + (node.is_pv ? -400 : 900)) / 1024;
                if (reduction > 0) node.attempt = REDUCED, depth = max(depth - reduction, 1);
            }
        }
        node.taken = board[destination(node.move)];
        write(stack[ply++], node);
        int beta = node.attempt == FULL_WINDOW ? node.beta : node.alpha + 1;
        begin(node.position.play(node.move), node.move, depth, -beta, -node.alpha);
        return true;
    }

    // Goes back up from a child that has this score.
    DEVICE void ascend(int child_score) {
        node = stack[--ply], has_attacks = false;
        take_back(node.move, node.taken);
        int score = -child_score, attempt = node.attempt;
        node.attempt = DONE;
        bool mates_by_pawn = node.move == move_of(PAWN, destination(node.move)) && score == -loss() - 1;
        if (child_score == ILLEGAL || mates_by_pawn) return;
        if (score > node.alpha && (attempt == REDUCED || (attempt == NULL_WINDOW && score < node.beta))) {
            node.attempt = attempt + 1;
            return;
        }
        node.tried++, node.best_score = max(node.best_score, score);
        if (score > node.alpha) node.alpha = score, node.best_move = node.move;
        if (score >= node.beta && node.taken == EMPTY) write(killers[ply], node.move);
    }

    DEVICE int leave() {
        Bound bound = node.best_score >= node.beta ? LOWER : node.best_move ? EXACT : UPPER;
        uint16_t move = node.best_move ? node.best_move : node.hash_move;
        int8_t depth = max(node.depth, 0);
        bool is_bettered = depth == 0 && slot().key == hash() && slot().depth > 0;
        // A mate's exact score is what tells that a dropped pawn gave it, and the table may be asked at another ply.
        bool is_mated = node.best_score == loss();
        if (nodes <= most_nodes && !is_bettered && !is_mated)
            write(slot(), Entry{hash(), int16_t(node.best_score), int16_t(node.eval), move, depth, bound});
        return node.best_score;
    }

    // Searches the node that has been begun at the root.
    DEVICE int run() {
        while (true) {
            int score = enter();
            while (score != NO_SCORE || !descend()) {
                if (score == NO_SCORE) score = leave();
                if (ply == 0) return score;
                ascend(score), score = NO_SCORE;
            }
        }
    }

    // Deepens until an iteration reaches `enough` nodes, and returns the score. There is no `move` if the game is over,
    // or is won at once.
    DEVICE int deepen(const Position& position, int last_move, int enough, int& move) {
        int score = 0, depth = 1, alpha = -INFINITE, beta = INFINITE;
        nodes = ply = 0, move = NO_MOVE;
        write(killers[0], NO_MOVE);
        while (depth < MAX_PLY) {
            most_nodes = move ? 4 * enough : INT32_MAX;
            begin(position, last_move, depth, alpha, beta);
            int found = run();
            if (nodes > most_nodes) break;
            if (found <= alpha) alpha = -INFINITE;
            else if (found >= beta) beta = INFINITE;
            else {
                score = found, move = node.best_move, depth++;
                if (!move || nodes >= enough || abs(score) >= DECIDED) break;
                alpha = score - ASPIRATION_MARGIN, beta = score + ASPIRATION_MARGIN;
            }
        }
        return score;
    }
};
