"""The games that are under way on the GPU, and the samples that finished ones have left there."""

from dataclasses import dataclass

import torch

from device import LANES, Kernels, pack, upload
from network import Network

SAMPLE_BYTES = 96
# One search in so many has this many times the nodes, and teaches the policy.
DEEP_PERIOD, DEEP_NODES = 40, 10
# For each game. It takes a second or two.
NODES_PER_LAUNCH = 120_000


class Ring:
    """The latest samples."""

    def __init__(self, capacity: int) -> None:
        self.samples = torch.empty(capacity, SAMPLE_BYTES, dtype=torch.uint8)
        self.counter = torch.zeros(1, dtype=torch.int64)
        self.written = 0

    def fields(self) -> tuple[int, int, int]:
        return self.samples.data_ptr(), len(self.samples), self.counter.data_ptr()

    def pick(self, count: int, among: int) -> torch.Tensor:
        """Random places, `among` so many of the latest."""
        return (self.written - 1 - torch.randint(min(among, len(self.samples)), (count,))) % len(self.samples)


@dataclass
class Tally:
    moves: int
    nodes: int
    games: int
    plies: int
    draws: int


class SelfPlay:
    def __init__(self, kernels: Kernels, capacity: int, seed: int, td_lambda: float, scale: float) -> None:
        self.kernels, self.seed, self.td_lambda, self.scale = kernels, seed, td_lambda, scale
        sizes = torch.zeros(2, dtype=torch.int64)
        kernels.launch("tell_sizes", 1, 1, sizes)
        game_bytes, network_bytes = sizes.tolist()
        self.games = torch.zeros(kernels.games, game_bytes, dtype=torch.uint8)
        self.network = torch.zeros(network_bytes, dtype=torch.uint8)
        self.for_evaluation, self.for_policy = Ring(capacity), Ring(capacity // DEEP_PERIOD)
        self.counts = torch.zeros(5, dtype=torch.int64)

    def play(self, network: Network, nodes: int) -> None:
        """Goes on with every game for a while."""
        self.kernels.launch("load_network", 1, 256, upload(network.to_bytes()), self.network)
        plan = pack(
            "Q4i2f",
            self.seed,
            nodes,
            DEEP_PERIOD,
            DEEP_NODES * nodes,
            NODES_PER_LAUNCH,
            self.td_lambda,
            self.scale,
        )
        rings = pack("6Q", *self.for_evaluation.fields(), *self.for_policy.fields())
        self.kernels.launch(
            "self_play", len(self.games), LANES, self.network, plan, self.games, rings, self.counts
        )
        for ring in self.for_evaluation, self.for_policy:
            ring.written = int(ring.counter)

    def tally(self) -> Tally:
        return Tally(*self.counts.tolist())
