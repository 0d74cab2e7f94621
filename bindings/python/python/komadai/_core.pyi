import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, Literal, TypeAlias, final, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._values import Color, Move, Outcome, Piece

@final
class LegalMoves(Sequence[Move]):
    """A sequence that does not change. It is equal to a list of the same moves."""

    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: int, /) -> Move: ...
    @overload
    def __getitem__(self, index: slice, /) -> list[Move]: ...
    def index(self, value: object, start: int = 0, stop: int = ..., /) -> int: ...
    def count(self, value: object, /) -> int: ...

@final
class Position:
    """The board, the hands and the side to move. It never changes, so it can be a key.

    Two are equal whatever their move numbers. Its members are those of `Game`, without the history.
    """

    def __new__(
        cls, variant: str = "shogi", sfen: str | None = None, *, handicap: str | None = None
    ) -> Position: ...
    @property
    def variant(self) -> str: ...
    @property
    def sfen(self) -> str: ...
    @property
    def turn(self) -> Color: ...
    @property
    def move_number(self) -> int: ...
    @property
    def is_check(self) -> bool: ...
    @property
    def legal_moves(self) -> LegalMoves: ...
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def pieces(self) -> dict[str, Piece]: ...
    def piece_at(self, square: str) -> Piece | None: ...
    def hand(self, color: Color) -> dict[str, int]: ...
    def after(self, move: str) -> Position:
        """The position after a move in any notation."""
    def game(self) -> Game:
        """A new game that starts here."""
    def perft(self, depth: int) -> int:
        """Counts the sequences of `depth` legal moves."""
    def svg(self, *, kanji: bool = True, color: bool = True, flipped: bool = False) -> str: ...
    def png(self, *, kanji: bool = True, color: bool = True, flipped: bool = False) -> bytes: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Game:
    """A position with its history. It knows about repetition, and ends when the rules say so."""

    __hash__: ClassVar[None]  # type: ignore[assignment]

    def __new__(
        cls, variant: str = "shogi", sfen: str | None = None, *, handicap: str | None = None
    ) -> Game: ...
    @property
    def variant(self) -> str: ...
    @property
    def sfen(self) -> str: ...
    @property
    def turn(self) -> Color: ...
    @property
    def is_check(self) -> bool: ...
    @property
    def occurrences(self) -> int:
        """How often the position has occurred, this time included."""
    @property
    def position(self) -> Position: ...
    @property
    def start(self) -> Position: ...
    @property
    def moves(self) -> list[Move]:
        """The moves played, in order."""
    @property
    def legal_moves(self) -> LegalMoves:
        """They stay as they are when the game goes on. A finished game has none."""
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def pieces(self) -> dict[str, Piece]:
        """Each piece on the board, by its square."""
    def piece_at(self, square: str) -> Piece | None:
        """The piece on a square such as `7g`."""
    def hand(self, color: Color) -> dict[str, int]:
        """The count of each piece held, by its letter."""
    def play(self, move: str, /) -> Move:
        """Plays a move in USI, Western or Japanese notation, or raises a `MoveError` and changes nothing."""
    def undo(self) -> Move:
        """Takes back the last move, and with it whatever ended the game."""
    def is_legal(self, move: str) -> bool: ...
    def parse_move(self, text: str) -> Move:
        """The legal move that a text in any notation names."""
    def write_move(self, move: str, notation: Literal["western", "japanese", "usi"] = "western") -> str:
        """Writes a move that could be played now."""
    def resign(self, color: Color | None = None) -> Outcome:
        """`color`, or the side to move, gives up."""
    def declare(self, points: Literal[24, 27] = 27) -> Outcome:
        """The side to move declares an impasse, and loses if it is wrong."""
    def copy(self) -> Game: ...
    def svg(self, *, kanji: bool = True, color: bool = True, flipped: bool = False) -> str:
        """The position, with its last move marked. Without `color` it is black and white, as in a book."""
    def png(self, *, kanji: bool = True, color: bool = True, flipped: bool = False) -> bytes: ...
    def gif(
        self, *, delay: float = 1.0, kanji: bool = True, color: bool = True, flipped: bool = False
    ) -> bytes:
        """The whole game, with `delay` seconds for each position."""
    def __eq__(self, other: object, /) -> bool: ...

@final
class Batch:
    """Copies of some games of one variant, which are played in step. The README gives the layout of the arrays."""

    def __new__(
        cls,
        games: Iterable[Game | Position],
        *,
        max_moves: int = 512,
        seed: int | None = None,
        threads: int | None = None,
    ) -> Batch: ...
    @property
    def action_count(self) -> int: ...
    def planes(self) -> NDArray[np.float32]:
        """Of shape (games, planes, ranks, files), as the side to move sees each game."""
    def legal_mask(self) -> NDArray[np.bool_]:
        """Of shape (games, action_count)."""
    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each game, each as likely as another."""
    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_]]:
        """Plays an action in each game, or in none if any is illegal.

        Gives each mover's reward, of 1, 0 or -1, which games have ended, and which are cut short at `max_moves`. Either
        kind begins again as it was given.
        """
    def reset(self) -> None:
        """Puts every game back as it was given."""
    def moves_of(self, actions: ArrayLike) -> list[Move | None]:
        """The move that each action stands for, or None in a game that was over when it was given."""
    def actions_of(self, moves: Sequence[str | None]) -> NDArray[np.int64]:
        """The action of each game's move, or -1 for None."""
    def __iter__(self) -> Iterator[Game]: ...
    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> Game:
        """A copy of one of the games."""

# The rest is private, and wrapped by the modules beside this file.

VERSION: str
MOST_BYTES: int
_Contents: TypeAlias = tuple[list[Record], list[str]]
_Verdict: TypeAlias = tuple[str, int | None]

@final
class Record:
    def __new__(cls, notebook: str) -> Record: ...
    def notebook(self) -> str: ...
    def start(self) -> Position: ...
    def headers(self) -> list[tuple[str, str]]: ...
    def moves(self) -> list[Move]: ...
    def outcome(self) -> str: ...
    def samples(self) -> list[tuple[Any, ...]]: ...

@final
class Engine:
    def __new__(cls, variant: str, megabytes: int, threads: int) -> Engine: ...
    def analyse(
        self, game: Game | Position, time: float | None, nodes: int | None, depth: int | None, lines: int
    ) -> str: ...

@final
class Table:
    def __new__(cls, folder: str | os.PathLike[str] | None) -> Table: ...
    @property
    def warnings(self) -> list[str]: ...
    def probe(self, game: Game | Position) -> _Verdict: ...
    def rank_moves(self, game: Game | Position) -> list[tuple[str, _Verdict]]: ...

def variants() -> str: ...
def load_variant(toml: str) -> str: ...
def restore(snapshot: str, is_position: bool = False) -> Game: ...
def read(data: bytes, variant: str | None) -> _Contents: ...
def read_files(paths: list[str], variant: str | None) -> list[_Contents | str]: ...
def write(games: list[Record], format: str | None, in_utf8: bool) -> tuple[bytes, str | None]: ...
def read_samples(data: bytes, is_hcpe: bool, skips: bool) -> tuple[list[tuple[Any, ...]], list[str]]: ...
def write_samples(samples: Iterable[tuple[Any, ...]]) -> bytes: ...
def computer_move(game: Game | Position, level: int, seed: int, table: Table | None) -> str | None: ...
def solve(game: Game | Position, hisshi: bool, rest: bool, time: float | None) -> str: ...
def review(
    record: Record, time: float | None, is_japanese: bool, table: Table | None
) -> tuple[str, Record]: ...
