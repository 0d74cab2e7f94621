"""The games of the family."""

import json
from dataclasses import dataclass

from . import _core


@dataclass(frozen=True)
class Variant:
    """`id` is what `Game` takes, and `start` is an SFEN."""

    id: str
    name: str
    files: int
    ranks: int
    start: str
    handicaps: list[str]


def variants() -> list[Variant]:
    """The built-in games, the smallest first, and then those that have been loaded."""
    return [Variant(**fields) for fields in json.loads(_core.variants())]


def load_variant(toml: str) -> str:
    """Adds a home-made game from its description, and gives its id.

    Another process must load it too, before it unpickles such a game.
    """
    return _core.load_variant(toml)
