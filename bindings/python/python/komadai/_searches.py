"""The engine, the solvers and the review. Each lets other threads run while it thinks, and obeys Ctrl-C."""

import functools
import json
import os
import random
import warnings
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from . import _core
from ._core import Game, Position
from ._errors import KomadaiError
from ._records import Record
from ._values import Move


@dataclass(frozen=True)
class Line:
    """`score` is for the side to move, in hundredths of a pawn. `mate` is the plies to a forced end, negative for a loss."""

    moves: list[Move]
    score: int
    mate: int | None


@dataclass(frozen=True)
class Analysis:
    """`move` is None where the best is to `declare`. The score is that of the first of `lines`."""

    move: Move | None
    score: int
    mate: int | None
    lines: list[Line]
    depth: int
    nodes: int


class Engine:
    """The engine at full strength. It keeps `hash` megabytes of what it learns from one search to the next."""

    def __init__(self, variant: str = "shogi", *, hash: int = 64, threads: int = 1) -> None:
        self._settings = (variant, hash, threads)
        self._engine = _core.Engine(*self._settings)

    def analyse(
        self,
        game: Game | Position,
        *,
        time: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        lines: int = 1,
    ) -> Analysis:
        """Searches until the first limit is reached, or with none for a second."""
        if time is None and nodes is None and depth is None:
            time = 1
        found = json.loads(self._engine.analyse(game, time, nodes, depth, lines))
        found["lines"] = [Line(**line | {"moves": _moves(line["moves"])}) for line in found["lines"]]
        return Analysis(**found | {"move": found["move"] and Move(found["move"])})

    def __reduce__(self) -> tuple[Any, ...]:
        variant, hash, threads = self._settings
        return functools.partial(Engine, hash=hash, threads=threads), (variant,)


def computer_move(game: Game | Position, level: int, *, seed: int | None = None) -> Move | None:
    """What one of the site's levels plays, from 1, or None where it would `declare`."""
    move = _core.computer_move(
        game, level, random.getrandbits(64) if seed is None else seed, _table_for(game)
    )
    return Move(move) if move else None


@dataclass(frozen=True)
class Solution:
    """`unknown` means that time ran out. A mate that is not `certain` is real, but there may be a quicker one."""

    result: Literal["mate", "hisshi", "none", "unknown"]
    moves: list[Move]
    certain: bool
    sfen: str


def solve_mate(game: Game | Position, *, time: float | None = 30, rest: bool = True) -> Solution:
    """The mate by checks that the side to move has, as a book prints it.

    With `rest`, a problem with one king and nothing in the defender's hand is taken as a book means it: the defender
    holds every piece that is not shown. The solution's `sfen` is what was solved.
    """
    return _solution(_core.solve(game, False, rest, time))


def solve_hisshi(game: Game | Position, *, time: float | None = 30, rest: bool = True) -> Solution:
    """The way to a position from which every reply is mated, or else a mate."""
    return _solution(_core.solve(game, True, rest, time))


@dataclass(frozen=True)
class Review:
    """`report` is what `komadai review --json` prints. `record` has the review as comments and variations."""

    report: dict[str, Any]
    record: Record


def review(game: Record | Game, *, time: float | None = None, language: Literal["en", "ja"] = "en") -> Review:
    """Judges each move of the main line, on every core. `time` is for the whole game."""
    if language not in ("en", "ja"):
        raise KomadaiError(f"expected en or ja, not {language!r}")
    record = game if isinstance(game, Record) else Record(game)
    report, annotated = _core.review(record._checked(), time, language == "ja", _table_for(record))
    return Review(json.loads(report), Record(annotated))


class Value(NamedTuple):
    """What best play by both sides brings the side to move, and in how many plies."""

    result: Literal["win", "draw", "loss"]
    plies: int | None


class AnimalTable:
    """Animal Shogi, solved. The first use takes about ten seconds, and saves the table in `folder`.

    With no folder it shares the file of the program `komadai`.
    """

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self._folder = folder
        self._table = _core.Table(folder)
        for warning in self._table.warnings:
            warnings.warn(warning, RuntimeWarning, stacklevel=2)

    def probe(self, game: Game | Position) -> Value:
        return Value._make(self._table.probe(game))

    def rank_moves(self, game: Game | Position) -> dict[Move, Value]:
        """What each legal move brings the side that plays it, the best first."""
        return {Move(move): Value._make(value) for move, value in self._table.rank_moves(game)}

    def __reduce__(self) -> tuple[Any, ...]:
        return AnimalTable, (self._folder,)


@functools.cache
def _usual_table() -> _core.Table:
    return AnimalTable()._table


def _table_for(game: Game | Position | Record) -> _core.Table | None:
    return _usual_table() if getattr(game, "variant", None) == "animal" else None


def _moves(texts: list[str]) -> list[Move]:
    return list(map(Move, texts))


def _solution(answer: str) -> Solution:
    found = json.loads(answer)
    return Solution(**found | {"moves": _moves(found["moves"])})
