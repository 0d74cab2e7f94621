"""The binary records from which shogi programs learn."""

import warnings
from collections.abc import Iterable
from typing import NamedTuple

from . import _core
from ._core import Game, Position
from ._errors import RecordError, RecordWarning
from ._records import Record
from ._values import Color, Move


class Sample(NamedTuple):
    """`score` is for the side to move, in hundredths of a pawn. `winner` is None for a draw or no result."""

    position: Position
    move: Move | None
    score: int = 0
    winner: Color | None = None


def samples(game: Record | Game) -> list[Sample]:
    """One for each move of the main line. The score is from an engine's comment, or else 0."""
    record = game if isinstance(game, Record) else Record(game)
    if not record.outcome:
        warnings.warn("a game with no result counts as a draw", RecordWarning, stacklevel=2)
    return list(map(Sample._make, record._checked().samples()))


def read_hcpe(data: bytes | bytearray | memoryview, *, skip_damaged: bool = False) -> list[Sample]:
    """Reads dlshogi's and Apery's samples of 38 bytes. Give a large file a part at a time."""
    return _read(data, is_hcpe=True, skip_damaged=skip_damaged)


def read_packed_sfen(data: bytes | bytearray | memoryview, *, skip_damaged: bool = False) -> list[Sample]:
    """Reads YaneuraOu's samples of 40 bytes. Give a large file a part at a time."""
    return _read(data, is_hcpe=False, skip_damaged=skip_damaged)


def write_hcpe(samples: Iterable[Sample]) -> bytes:
    """38 bytes for each sample. It must be of shogi, with both kings on the board."""
    return _core.write_samples(samples)


def _read(data: bytes | bytearray | memoryview, *, is_hcpe: bool, skip_damaged: bool) -> list[Sample]:
    sound, faults = _core.read_samples(memoryview(data).tobytes(), is_hcpe, skip_damaged)
    if faults and not skip_damaged:
        raise RecordError(faults[0])
    if faults:
        warnings.warn(f"{len(faults)} left out, the first being {faults[0]}", RecordWarning, stacklevel=3)
    return list(map(Sample._make, sound))
