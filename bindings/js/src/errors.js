/** Any bad input. Each message names the cause. */
export class KomadaiError extends Error {
  name = "KomadaiError";
}

/** A move that cannot be played. */
export class MoveError extends KomadaiError {
  name = "MoveError";
}

/** The text is not a move in any notation. */
export class InvalidMoveError extends MoveError {
  name = "InvalidMoveError";
}

/** The text fits more than one legal move. */
export class AmbiguousMoveError extends MoveError {
  name = "AmbiguousMoveError";
}

/** The move breaks a rule. */
export class IllegalMoveError extends MoveError {
  name = "IllegalMoveError";
}

/** The SFEN is malformed, or its position is impossible. */
export class PositionError extends KomadaiError {
  name = "PositionError";
}

/** A record cannot be read or written. */
export class RecordError extends KomadaiError {
  name = "RecordError";
}
