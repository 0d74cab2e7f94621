// A network as the search needs it.
#pragma once

#include "evaluator.cuh"
#include "policy.cuh"

struct Network {
    Evaluation evaluation;
    alignas(32) policy::Row policy[policy::ROWS];
};

// A wide network with a policy, as in crates/network/src/file.rs.
struct NetworkFile {
    char header[24];
    int8_t rows[ROWS * WIDTH];
    int16_t bias[WIDTH], output[2][WIDTH], tempo;
    int8_t policy[policy::ROWS * policy::WIDTH];
};

// For one block of any size.
extern "C" __global__ void load_network(const NetworkFile* file, Network* network) {
    auto for_each = [](int count, auto each) {
        for (int index = threadIdx.x; index < count; index += blockDim.x) each(index);
    };
    Evaluation& evaluation = network->evaluation;
    for_each(CELLS * CELLS, [&](int pair) {
        for (int side : {0, 1})
            evaluation.layout[side][pair / CELLS][pair % CELLS] = first_rows(side * WHITE, pair / CELLS, pair % CELLS);
    });
    for_each(sizeof file->rows, [&](int index) { ((uint8_t*)evaluation.rows)[index] = file->rows[index] + 128; });
    for_each(WIDTH, [&](int column) {
        evaluation.bias[column] = file->bias[column];
        for (int side : {0, 1}) evaluation.output[side][column] = file->output[side][column];
    });
    evaluation.tempo = file->tempo;
    for_each(sizeof file->policy, [&](int index) {
        ((uint8_t*)network->policy)[index] =
            file->policy[index] + (index < policy::FIRST_ARRIVING * policy::WIDTH ? 128 : 0);
    });
}
