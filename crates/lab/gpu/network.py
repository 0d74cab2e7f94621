"""A wide network for shogi and its file, as in crates/network/src."""

import zlib
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch

SQUARES, PIECE_TYPES, CONTROLS, BUCKETS = 81, 12, 9, 8
OCCUPANTS = 2 * PIECE_TYPES + 1
NEAR_REGIONS, REGIONS = 25, 33
HELD = [18, 4, 4, 4, 4, 2, 2]
ROWS = OCCUPANTS * (BUCKETS * SQUARES + REGIONS * CONTROLS) + 2 * sum(HELD)
WIDTH = 256
POLICY_ROWS, POLICY_WIDTH = 6756, 32

# The whole numbers that stand for 1 in a weight.
ONE, POLICY_ONE = 128, 32
# A larger weight could overflow a score.
MOST_OUTPUT = 2000

HEADER = b"KMDNNUE\n\4\0" + b"shogi".ljust(14)
WEIGHTS = np.dtype(
    [
        ("rows", "i1", (ROWS, WIDTH)),
        ("bias", "<i2", WIDTH),
        ("output", "<i2", 2 * WIDTH),
        ("tempo", "<i2", 1),
        ("policy", "i1", (POLICY_ROWS, POLICY_WIDTH)),
    ]
)
# For each part, what 1 is stored as, and the most that is stored.
UNITS = {
    "rows": (ONE, 127),
    "bias": (ONE, 4000),
    "output": (1, MOST_OUTPUT),
    "tempo": (1, MOST_OUTPUT),
    "policy": (POLICY_ONE, 127),
}


def whole(part: str, weights: torch.Tensor) -> torch.Tensor:
    one, most = UNITS[part]
    return (weights.detach() * one).round_().clamp_(-most, most)


@dataclass
class Network:
    rows: torch.Tensor
    bias: torch.Tensor
    # In hundredths of a pawn.
    output: torch.Tensor
    tempo: torch.Tensor
    policy: torch.Tensor

    @classmethod
    def from_bytes(cls, file: bytes) -> Self:
        if not file.startswith(HEADER) or zlib.crc32(file[:-4]).to_bytes(4, "little") != file[-4:]:
            raise ValueError("it is not a sound, wide network for shogi with a policy")
        (weights,) = np.frombuffer(file[len(HEADER) : -4], WEIGHTS)
        return cls(
            **{part: torch.tensor(weights[part].astype("f4")) / one for part, (one, _) in UNITS.items()}
        )

    def to_bytes(self) -> bytes:
        parts = (
            whole(part, getattr(self, part)).short().cpu().numpy().astype(WEIGHTS[part].base)
            for part in UNITS
        )
        file = HEADER + b"".join(part.tobytes() for part in parts)
        return file + zlib.crc32(file).to_bytes(4, "little")
