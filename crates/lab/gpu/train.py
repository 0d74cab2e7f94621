"""Improves a network for shogi on a GPU, by turns of playing against itself and learning from the games."""

import argparse
import math
import time
from collections.abc import Callable
from pathlib import Path

import torch

from device import Kernels
from learner import BATCH, POLICY_BATCH, Learner
from network import Network
from self_play import Ring, SelfPlay

# How often a sample is seen while play goes on, on average.
VIEWS, POLICY_VIEWS = 1.2, 4
# Samples are drawn from this share of all so far, as older games are weaker.
WINDOW = 0.7
# The rate climbs for this share of the time. For the last share there is no play, and it falls to nothing.
WARM_UP, ANNEALING = 0.15, 0.1
SECONDS_BETWEEN_REPORTS = 30


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("net", type=Path, help="the network to go on from")
    parser.add_argument(
        "out", type=Path, help="where the new one is written, after each report and at the end"
    )
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--minutes", type=float, required=True)
    parser.add_argument(
        "--nodes", type=int, nargs=2, default=[60, 200], help="for a move, at first and at last"
    )
    parser.add_argument("--rate", type=float, default=0.0015, help="the highest learning rate")
    parser.add_argument("--foresight", type=float, default=0.8, help="λ of TD(λ)")
    parser.add_argument("--scale", type=float, default=1180, help="the score at which the odds are e to 1")
    parser.add_argument(
        "--samples", type=int, default=600_000_000, help="how many are kept, at 96 bytes each"
    )
    return parser.parse_args()


def teach(
    lesson: Callable[[torch.Tensor, float], None], ring: Ring, batch: int, views: float, pace: float
) -> None:
    for _ in range(math.ceil(views / batch)):
        lesson(ring.pick(batch, math.ceil(WINDOW * ring.written)), pace)


def report(learner: Learner, done: float, unseen: list[int]) -> None:
    """The losses are on the latest samples, of which so many are `unseen`."""
    play, tally = learner.play, learner.play.tally()
    *_, loss = learner.forward(learner.average, play.for_evaluation.pick(BATCH, unseen[0]))
    policy_loss, first = learner.try_policy(play.for_policy.pick(BATCH, unseen[1])).tolist()
    print(
        f"{done:4.0%}: {tally.moves / 1e6:.0f}M positions, {tally.nodes / 1e9:.1f}G nodes, {tally.games} games of "
        f"{tally.plies / tally.games:.0f} plies, {tally.draws / tally.games:.1%} drawn; loss {loss.item():.4f}; "
        f"policy's loss {policy_loss:.3f}, {first:.1%} first",
        flush=True,
    )


def save(network: Network, path: Path) -> None:
    if not all(weights.isfinite().all() for weights in vars(network).values()):
        raise SystemExit("the weights are no longer numbers: try a lower rate")
    draft = path.with_suffix(".draft")
    draft.write_bytes(network.to_bytes())
    draft.replace(path)


def main() -> None:
    arguments = read_arguments()
    torch.set_default_device("cuda")
    torch.manual_seed(arguments.seed)
    base = Network.from_bytes(arguments.net.read_bytes())
    play = SelfPlay(Kernels(), arguments.samples, arguments.seed, arguments.foresight, arguments.scale)
    learner = Learner(base, play, arguments.rate)
    rings, (fewest, most) = [play.for_evaluation, play.for_policy], arguments.nodes
    start = reported = time.monotonic()
    while (done := (time.monotonic() - start) / (60 * arguments.minutes)) < 1:
        if done < 1 - ANNEALING:
            before = [ring.written for ring in rings]
            play.play(learner.average, round(fewest * (most / fewest) ** (done / (1 - ANNEALING))))
            new = [ring.written - count for ring, count in zip(rings, before, strict=True)]
            if time.monotonic() - reported > SECONDS_BETWEEN_REPORTS and all(new):
                report(learner, done, new)
                save(learner.average, arguments.out)
                reported = time.monotonic()
        else:
            new = [16 * BATCH, 2 * POLICY_BATCH]
        pace = min(done / WARM_UP, 1, (1 - done) / ANNEALING)
        teach(learner.teach_evaluation, play.for_evaluation, BATCH, VIEWS * new[0], pace)
        teach(learner.teach_policy, play.for_policy, POLICY_BATCH, POLICY_VIEWS * new[1], pace)
    save(learner.average, arguments.out)


if __name__ == "__main__":
    main()
