"""The binary records from which shogi programs learn."""

from collections.abc import Iterable
from typing import NamedTuple

from . import _core
from ._core import Position
from ._records import Record
from ._values import Color, Move


class Sample(NamedTuple):
    """`score` is for the side to move, in hundredths of a pawn. `winner` is None for a draw or no result."""

    position: Position
    move: Move | None
    score: int = 0
    winner: Color | None = None


def samples(record: Record) -> list[Sample]:
    """One for each move of the main line. The score is an engine's comment in CSA's style, or else 0."""
    return list(map(Sample._make, record._checked().samples()))


def read_hcpe(data: bytes | bytearray | memoryview) -> list[Sample]:
    """Reads dlshogi's and Apery's samples of 38 bytes. Give a large file a part at a time."""
    return list(map(Sample._make, _core.read_samples(memoryview(data).tobytes(), True)))


def read_packed_sfen(data: bytes | bytearray | memoryview) -> list[Sample]:
    """Reads YaneuraOu's samples of 40 bytes. Give a large file a part at a time."""
    return list(map(Sample._make, _core.read_samples(memoryview(data).tobytes(), False)))


def write_hcpe(samples: Iterable[Sample]) -> bytes:
    """38 bytes for each sample. It must be of shogi, with both kings on the board."""
    return _core.write_samples(samples)
