// `describe NETWORK POSITIONS` plays with the kernels, on the processor. For each position it prints a line whose parts
// are lists of numbers: the ply and the move played, the evaluation, the legal moves, each quiet one and its logit, and
// each side's rows.
#include "emulator.h"
// The kernels need that first.
#include <cstdio>

#include "../kernels/kernels.cu"

static NetworkFile file;
static Network network;
static Game game;

static void print(int number) {
    if (lane() == 0) printf(" %d", number);
}

static void end_part() {
    if (lane() == 0) printf(";");
}

// As `Move::to_bits`.
static int bits(int move) {
    return (move & PROMOTES) |
           move_of(is_drop(move) ? SQUARES + origin(move) : square_of(origin(move)), square_of(destination(move)));
}

static bool is_legal(const Position& position, int move) {
    int taken = board[destination(move)];
    Position next = position.play(move);
    find_attacks();
    bool is_legal = !next.can_take_king();
    take_back(move, taken);
    find_attacks();
    return is_legal;
}

static void describe(const int64_t* ply) {
    const Sample& sample = game.samples[*ply];
    Position position = sample.position();
    find_attacks();
    print(*ply), print(bits(game.moves[*ply])), end_part();
    print(evaluate(network.evaluation, position)), end_part();
    int* moves = game.memory.keys[0];
    int captures = list_moves(position, true, moves), count = captures + list_moves(position, false, moves + captures);
    for (int index = 0; index < count; index++) {
        if (is_legal(position, moves[index])) print(bits(moves[index]));
    }
    end_part();
    policy::Features features(position, sample.last_cell);
    features.look(position);
    policy::find_hidden(network.policy, features, game.memory.hidden);
    for (int index = captures; index < count; index++) {
        print(bits(moves[index])), print(policy::logit(network.policy, features, game.memory.hidden, moves[index]));
    }
}

template <class Kernel, class... Arguments>
void run(Kernel kernel, int threads, Arguments*... arguments) {
    void* pointers[5] = {arguments...};
    launch((void*)kernel, 1, threads, pointers);
}

int main(int, char** arguments) {
    FILE* source = fopen(arguments[1], "rb");
    if (!source || fread(&file, sizeof file, 1, source) != 1) return 1;
    run(load_network, 1, &file, &network);
    static Sample kept[MOVE_LIMIT];
    unsigned long long written = 0;
    Ring rings[] = {{kept, MOVE_LIMIT, &written}, {kept, MOVE_LIMIT, &written}};
    Plan plan = {.seed = 1,
                 .nodes = 20,
                 .deep_period = 40,
                 .deep_nodes = 200,
                 .nodes_per_launch = 1,
                 .td_lambda = 0.8,
                 .scale = 1000};
    Tally tally = {};
    for (int position = 0; position < atoi(arguments[2]); position++) {
        int64_t ply = game.plies;
        run(self_play, LANES, &network, &plan, &game, rings, &tally);
        if (game.plies == 0) continue;
        run(describe, LANES, &ply);
        uint16_t lists[2][LIST];
        float target;
        run(list_inputs, LANES, &network, game.samples, &ply, lists, &target);
        for (auto& list : lists) {
            printf(";");
            for (int index = 1; index <= list[0]; index++) printf(" %d", list[index]);
        }
        printf("\n");
    }
}
