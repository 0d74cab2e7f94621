"""Shogi and its whole family: rules, records, an engine, solvers, pictures and batches for machine learning."""

from collections.abc import Sequence

from . import _core
from ._core import Batch, Game, LegalMoves, Position
from ._errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    InvalidMoveError,
    KomadaiError,
    MoveError,
    PositionError,
    RecordError,
    RecordWarning,
)
from ._files import read, read_file, read_folder, write, write_file
from ._records import Node, Record
from ._searches import (
    Analysis,
    AnimalTable,
    Engine,
    Line,
    Review,
    Solution,
    Value,
    computer_move,
    review,
    solve_hisshi,
    solve_mate,
)
from ._training import Sample, read_hcpe, read_packed_sfen, samples, write_hcpe
from ._values import Color, Move, Outcome, Piece
from ._variants import Variant, load_variant, variants

Sequence.register(LegalMoves)

__version__ = _core.VERSION
__all__ = [
    "AmbiguousMoveError",
    "Analysis",
    "AnimalTable",
    "Batch",
    "Color",
    "Engine",
    "Game",
    "IllegalMoveError",
    "InvalidMoveError",
    "KomadaiError",
    "LegalMoves",
    "Line",
    "Move",
    "MoveError",
    "Node",
    "Outcome",
    "Piece",
    "Position",
    "PositionError",
    "Record",
    "RecordError",
    "RecordWarning",
    "Review",
    "Sample",
    "Solution",
    "Value",
    "Variant",
    "computer_move",
    "load_variant",
    "read",
    "read_file",
    "read_folder",
    "read_hcpe",
    "read_packed_sfen",
    "review",
    "samples",
    "solve_hisshi",
    "solve_mate",
    "variants",
    "write",
    "write_file",
    "write_hcpe",
]
