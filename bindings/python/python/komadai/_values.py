"""Moves, pieces and outcomes."""

import re
from typing import Literal, NamedTuple

Color = Literal["black", "white"]

_SQUARE = re.compile(r"\d+[a-z]+")


class Move(str):
    """A move in USI, such as `7g7f`, `8h2b+` or `P*5e`. It is a `str`, and equal to that text."""

    __slots__ = ()

    @property
    def from_square(self) -> str | None:
        """The square that it leaves, or None for a drop."""
        return None if "*" in self else str(_SQUARE.findall(self)[0])

    @property
    def to_square(self) -> str:
        return str(_SQUARE.findall(self)[-1])

    @property
    def promotion(self) -> bool:
        return self.endswith("+")

    @property
    def drop(self) -> str | None:
        """The letter of the piece that it drops, or None."""
        return self.partition("*")[0] if "*" in self else None

    def usi(self) -> str:
        return str(self)


class Piece(NamedTuple):
    """`kind` is such as `promoted_silver`, and `letters` such as `+S`."""

    color: Color
    kind: str
    letters: str


class Outcome(NamedTuple):
    """`winner` is None for a draw. `reason` is such as `checkmate`, `repetition` or `resignation`."""

    winner: Color | None
    reason: str
