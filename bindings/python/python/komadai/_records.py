"""A record as a tree that can be edited."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from . import _core
from ._core import Game, Position
from ._errors import IllegalMoveError
from ._values import Move, Outcome

_BLACK, _WHITE = "先手", "後手"


class Node:
    """The start of a record, a move, or the end of a line.

    The first of `children` continues the line, and the others are variations. Reorder or remove them as in any list.
    `time` is how many seconds the player took.
    """

    __slots__ = ("_closing", "_start", "bookmarks", "children", "comment", "move", "parent", "time")

    def __init__(self, start: Position, parent: Node | None, entry: dict[str, Any]) -> None:
        self._start = start
        self._closing = {key: entry[key] for key in ("ending", "foul") if key in entry}
        self.parent = parent
        self.children: list[Node] = []
        self.move = Move(entry["usi"]) if "usi" in entry else None
        self.comment: str = entry.get("comment", "")
        self.bookmarks: list[str] = list(entry.get("bookmarks", []))
        self.time: float | None = entry["milliseconds"] / 1000 if "milliseconds" in entry else None
        if parent:
            parent.children.append(self)

    @property
    def ending(self) -> Outcome | str | None:
        """At the end of a line, its outcome, or a word such as `interrupted`, or `foul` for an illegal move."""
        match self._closing:
            case {"ending": {"result": outcome}}:
                return Outcome(**outcome)
            case {"ending": {"forfeit": winner}}:
                return Outcome(winner, "forfeit")
            case {"ending": word}:
                return str(word)
        return "foul" if self._closing else None

    def mainline(self) -> Iterator[Node]:
        """The moves that follow this node, without their variations."""
        node = self
        while node.children and (node := node.children[0]).move:
            yield node

    def game(self) -> Game:
        """A new game, played up to here."""
        moves, node = [], self
        while node.parent:
            moves.append(node.move)
            node = node.parent
        return _replay(self._start, [move for move in reversed(moves) if move], None)

    def add(self, move: str, comment: str = "") -> Node:
        """Plays a move in any notation. If this node already has a next move, the new one is a variation."""
        if self._closing:
            raise IllegalMoveError("the line has ended here")
        return Node(self._start, self, {"usi": self.game().parse_move(move), "comment": comment})

    def end(self, outcome: Outcome | str) -> Node:
        """Ends the line here, as by `Outcome("white", "resignation")` or `"interrupted"`."""
        ending: object = outcome
        if isinstance(outcome, Outcome):
            ending = (
                {"forfeit": outcome.winner} if outcome.reason == "forfeit" else {"result": outcome._asdict()}
            )
        # An unknown word is refused now, and not when the record is written.
        _from_entries(self._start, [], [{"depth": 0}, {"depth": 1, "ending": ending}])
        return Node(self._start, self, {"ending": ending})

    def __reduce__(self) -> tuple[Any, ...]:
        places, node = [], self
        while node.parent:
            places.append(node.parent.children.index(node))
            node = node.parent
        return _restore_node, (self._start, list(node._entries()), places[::-1])

    def _repr_svg_(self) -> str:
        return self.game().svg()

    def __repr__(self) -> str:
        return f"<Node {self.move or self.ending or 'at the start'}>"

    def _entries(self) -> Iterator[dict[str, Any]]:
        # A line can be deeper than Python lets calls go.
        waiting = [(self, 0)]
        while waiting:
            node, depth = waiting.pop()
            yield node._closing | {
                "depth": depth,
                "usi": node.move,
                "comment": node.comment or None,
                "bookmarks": node.bookmarks,
                "milliseconds": None if node.time is None else round(node.time * 1000),
            }
            waiting.extend((child, depth + 1) for child in reversed(node.children))


class Record:
    """One game with its headers, variations, comments and times. `Record(game)` makes one of a game or a position."""

    # The tree and the headers are made only when they are asked for, so that reading many files is quick.
    __slots__ = ("_headers", "_original", "_root")

    def __init__(self, game: Game | Position | _core.Record | None = None) -> None:
        self._original = game if isinstance(game, _core.Record) else _record_of(game or Game())
        self._headers: dict[str, str] | None = None
        self._root: Node | None = None

    @property
    def variant(self) -> str:
        return self.start.variant

    @property
    def start(self) -> Position:
        return self._original.start()

    @property
    def headers(self) -> dict[str, str]:
        """Those that formats share have KIF's names, such as `棋戦` for the event. They can be changed."""
        if self._headers is None:
            self._headers = _first_values(self._original.headers())
        return self._headers

    @property
    def black(self) -> str | None:
        return self.headers.get(_BLACK) or None

    @black.setter
    def black(self, name: str | None) -> None:
        self.headers[_BLACK] = name or ""

    @property
    def white(self) -> str | None:
        return self.headers.get(_WHITE) or None

    @white.setter
    def white(self, name: str | None) -> None:
        self.headers[_WHITE] = name or ""

    @property
    def root(self) -> Node:
        """The node of the starting position."""
        if self._root is None:
            self._root = _tree(self.start, json.loads(self._original.notebook())["entries"])
        return self._root

    @property
    def moves(self) -> list[Move]:
        """The legal moves of the main line."""
        if self._root is None:
            return self._original.moves()
        return [node.move for node in self._root.mainline() if node.move]

    @property
    def outcome(self) -> Outcome | None:
        """How the main line ends: as the record says, or else as the rules do."""
        fields = json.loads(self._checked().outcome())
        return Outcome(**fields) if fields else None

    def game(self) -> Game:
        """A new game, played to the end of the main line."""
        outcome = self.outcome
        return _replay(self.start, self.moves, None if outcome and outcome.reason == "forfeit" else outcome)

    def _repr_svg_(self) -> str:
        # The moves of a problem are its answer.
        kings = [piece for piece in self.start.pieces.values() if piece.kind == "king"]
        return (self.start if len(kings) == 1 else self.game()).svg()

    def __repr__(self) -> str:
        players = f"{self.black or '?'} against {self.white or '?'}, " if self.black or self.white else ""
        count = len(self.moves)
        return f"<Record of {self.variant}: {players}{count} move{'' if count == 1 else 's'}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._checked().notebook(),)

    def _checked(self) -> _core.Record:
        """The record with every change that has been made to it."""
        if self._root is None and self._headers is None:
            return self._original
        for name, value in self.headers.items():
            if not isinstance(value, str):
                raise TypeError(f"the header {name!r} must be a str, not {type(value).__name__}")
        # Each keeps its place. A name can come twice in a file, and then only its first value is in `headers`.
        unplaced = dict(self.headers)
        pairs = [
            (name, unplaced.pop(name, value))
            for name, value in self._original.headers()
            if name in self.headers
        ]
        return _from_entries(self.start, pairs + list(unplaced.items()), list(self.root._entries()))


def _restore(notebook: str) -> Record:
    """Pickles name this function, so its name and what it takes must stay."""
    return Record(_core.Record(notebook))


def _restore_node(start: Position, entries: list[dict[str, Any]], places: list[int]) -> Node:
    """Pickles name this function too."""
    node = _tree(start, entries)
    for place in places:
        node = node.children[place]
    return node


def _tree(start: Position, entries: list[dict[str, Any]]) -> Node:
    line: list[Node] = []
    for entry in entries:
        del line[entry["depth"] :]
        given = {key: value for key, value in entry.items() if value is not None}
        line.append(Node(start, line[-1] if line else None, given))
    return line[0]


def _first_values(pairs: list[tuple[str, str]]) -> dict[str, str]:
    first: dict[str, str] = {}
    for name, value in pairs:
        first.setdefault(name, value)
    return first


def _record_of(game: Game | Position) -> _core.Record:
    if isinstance(game, Position):
        return _from_entries(game, [], [{"depth": 0}])
    steps: list[dict[str, Any]] = [{}, *({"usi": move} for move in game.moves)]
    if game.outcome:
        steps.append({"ending": {"result": game.outcome._asdict()}})
    return _from_entries(game.start, [], [step | {"depth": depth} for depth, step in enumerate(steps)])


def _from_entries(
    start: Position, headers: list[tuple[str, str]], entries: list[dict[str, Any]]
) -> _core.Record:
    return _core.Record(
        json.dumps({"variant": start.variant, "start": start.sfen, "headers": headers, "entries": entries})
    )


def _replay(start: Position, moves: list[Move], outcome: Outcome | None) -> Game:
    snapshot = {
        "variant": start.variant,
        "start": start.sfen,
        "moves": moves,
        "outcome": outcome and outcome._asdict(),
    }
    return _core.restore(json.dumps(snapshot))
