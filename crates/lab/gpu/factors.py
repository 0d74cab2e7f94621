"""Weights that kindred inputs share while they are trained, as in crates/lab/src/training/factors.rs."""

from collections.abc import Hashable, Iterator
from itertools import product

import torch

from network import BUCKETS, CONTROLS, HELD, NEAR_REGIONS, OCCUPANTS, PIECE_TYPES, REGIONS, SQUARES

MOST_FACTORS = 4
EMPTY = OCCUPANTS - 1


def by_row() -> torch.Tensor:
    """The numbers of each row's factors, padded with zeros. A row that is no input has none."""
    numbers: dict[Hashable, int] = {None: 0}
    padded = (factors + [None] * (MOST_FACTORS - len(factors)) for factors in each_row())
    return torch.tensor(
        [[numbers.setdefault(factor, len(numbers)) for factor in factors] for factors in padded]
    )


def each_row() -> Iterator[list[Hashable]]:
    yield from placements(0)
    for region, occupant, control in product(range(REGIONS), range(OCCUPANTS), range(CONTROLS)):
        steps = max(abs(region // 5 - 2), abs(region % 5 - 2)) if region < NEAR_REGIONS else 3
        factors: list[Hashable] = [
            ("piece in region", occupant, region),
            ("piece under control", occupant, control),
            ("region under control", region, control, occupant // PIECE_TYPES),
            ("ring under control", steps, control),
        ]
        yield factors if region < NEAR_REGIONS or occupant != EMPTY else []
    for owner, (kind, most) in product(range(2), enumerate(HELD)):
        for _ in range(most):
            yield [("held", owner, kind)]
    for bucket in range(1, BUCKETS):
        yield from placements(bucket)


def placements(bucket: int) -> Iterator[list[Hashable]]:
    for occupant, square in product(range(OCCUPANTS), range(SQUARES)):
        factors: list[Hashable] = [
            ("piece", occupant),
            ("piece on rank", occupant, square % 9),
            ("piece on square", occupant, square),
            ("piece in bucket", occupant, bucket),
        ]
        yield factors if occupant != EMPTY else []
