"""Reading and writing records."""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path

from . import _core
from ._core import Game, Position
from ._errors import RecordError, RecordWarning
from ._records import Record

Writable = Record | Game | Position


def read(data: bytes | bytearray | memoryview | str, variant: str | None = None) -> list[Record]:
    """The games in a file's bytes or in a text. The format and the encoding are recognised from the content.

    `variant` is the game of a record that names none.
    """
    if isinstance(data, os.PathLike) or isinstance(data, str) and os.path.isfile(data):
        raise RecordError("this is the name of a file: use read_file")
    return _records(
        _core.read(data.encode() if isinstance(data, str) else bytes(memoryview(data)), variant), ""
    )


def read_file(path: str | os.PathLike[str], variant: str | None = None) -> list[Record]:
    """The games in a file."""
    with open(path, "rb", buffering=0) as file:
        data = (
            file.read(_core.MOST_BYTES + 1)
            if os.fstat(file.fileno()).st_size > _core.MOST_BYTES
            else file.read()
        )
    try:
        return _records(_core.read(data, variant), f"{path}: ")
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from None


def read_folder(folder: str | os.PathLike[str], variant: str | None = None) -> dict[str, list[Record]]:
    """The games in each file below a folder, by its path, read on every core.

    Hidden files are skipped. A file that is no record gets a `RecordWarning`, and is left out.
    """
    paths = sorted(_files_below(os.fspath(folder)))
    found = {}
    for path, contents in zip(paths, _core.read_files(paths, variant), strict=True):
        if isinstance(contents, str):
            warnings.warn(f"{path} is left out: {contents}", RecordWarning, stacklevel=2)
        else:
            found[path] = _records(contents, f"{path}: ")
    return found


def write(games: Writable | Iterable[Writable], format: str | None = None) -> str:
    """The text of a record in kif, ki2, bod, csa, jkf, western, usi or sfen.

    The default is kif, or western for what that cannot hold. Whatever the format cannot hold is named in a `RecordWarning`.
    """
    return _written(games, format, in_utf8=True).decode()


def write_file(
    path: str | os.PathLike[str], games: Writable | Iterable[Writable], format: str | None = None
) -> None:
    """Saves a record in the format that the name ends with. kif and ki2 are Shift_JIS, and kifu and ki2u are UTF-8."""
    extension = Path(path).suffix[1:].lower()
    if (format or extension) == "hcpe":
        raise RecordError("for training records, use write_hcpe(samples(game))")
    Path(path).write_bytes(
        _written(games, format or {"txt": "western"}.get(extension, extension), in_utf8=False)
    )


def _records(contents: tuple[list[_core.Record], list[str]], prefix: str) -> list[Record]:
    records, oddities = contents
    for oddity in oddities:
        warnings.warn(prefix + oddity, RecordWarning, stacklevel=3)
    return list(map(Record, records))


def _files_below(folder: str) -> Iterable[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith("."):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from _files_below(entry.path)
            elif entry.is_file():
                yield entry.path


def _written(games: Writable | Iterable[Writable], format: str | None, *, in_utf8: bool) -> bytes:
    each = [games] if isinstance(games, Writable) else games
    records = [(game if isinstance(game, Record) else Record(game))._checked() for game in each]
    file, loss = _core.write(records, format, in_utf8)
    if loss:
        warnings.warn(loss, RecordWarning, stacklevel=3)
    return file
