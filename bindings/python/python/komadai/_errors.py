"""The exceptions. Each message names the cause."""


class KomadaiError(ValueError):
    """Any bad input."""


class MoveError(KomadaiError):
    """A move that cannot be played."""


class InvalidMoveError(MoveError):
    """The text is not a move in any notation."""


class AmbiguousMoveError(MoveError):
    """The text fits more than one legal move."""


class IllegalMoveError(MoveError):
    """The move breaks a rule."""


class PositionError(KomadaiError):
    """The SFEN is malformed, or its position is impossible."""


class RecordError(KomadaiError):
    """A record cannot be read or written."""


class RecordWarning(UserWarning):
    """A record has something odd, or a format has left something out."""
