//! Errors in other languages than English, in which they display themselves.

use komadai_family::{EndError, IllegalMove, Kind, ParseMoveError, Rules, SetupError, SfenError, Square};
use komadai_players::{MAX_PLIES, NoSuchLevel};
use komadai_tablebase::ProbeError;
use komadai_words::{Arguments, Language};

use super::Voice;
use crate::Error;

impl Error {
    /// This error as a clause in `language`. One that only a damaged installation gives stays in English.
    pub fn in_language(&self, language: Language) -> String {
        Voice::new(language, Rules::default()).error(self).unwrap_or_else(|| self.to_string())
    }
}

impl Voice {
    /// Why a move may not be played, as a sentence.
    pub fn refusal(self, error: &ParseMoveError) -> String {
        self.sentence(self.unplayable(error).unwrap_or_else(|| error.to_string()))
    }

    /// Why a text is no position, as a clause.
    pub fn impossible(self, error: &SfenError) -> String {
        self.sfen(error).unwrap_or_else(|| error.to_string())
    }

    /// The message `key`, if this language has it. English has none for errors, which display themselves.
    pub fn translate(self, key: &str, arguments: Arguments) -> Option<String> {
        self.own(key, arguments)
            .or_else(|| self.language.try_say(key, &[arguments, &[("game", &self.variant)]].concat()))
    }

    /// As [`Voice::translate`], with the one argument `$text`.
    pub fn quoting(self, key: &str, text: &str) -> Option<String> {
        self.translate(key, &[("text", &text)])
    }

    fn naming(self, key: &str, kind: Option<Kind>, square: Option<Square>) -> Option<String> {
        let (kind, square) = (kind.map(|kind| self.kind(kind)), square.map(|square| self.square(square)));
        self.translate(key, &[("kind", &kind.unwrap_or_default()), ("square", &square.unwrap_or_default())])
    }

    fn error(self, error: &Error) -> Option<String> {
        let key = match error {
            Error::Position(cause) => {
                return self.translate("error-position", &[("cause", &self.sfen(cause)?)]);
            }
            Error::Move { ply, cause } => {
                return self.translate("error-move", &[("ply", ply), ("cause", &self.unplayable(cause)?)]);
            }
            Error::Level(NoSuchLevel { asked, highest }) => {
                return self.translate("error-level", &[("asked", asked), ("highest", highest)]);
            }
            Error::TooLong => return self.translate("error-too-long", &[("most", &MAX_PLIES)]),
            Error::Analyser(cause) => return self.quoting("error-analyser", cause),
            Error::Ending(EndError::GameOver) => "illegal-game-over",
            Error::Ending(EndError::NoImpasse) => "error-no-impasse",
            Error::Ending(EndError::KingsNotEntered) => "error-kings-not-entered",
            Error::OnlyAnimal => "error-only-animal",
            Error::NotSolvedYet => "error-not-solved",
            Error::Table(ProbeError::NotInTable) => "error-not-in-table",
            Error::NoCheck => "error-no-check",
            Error::NoMove => "error-no-move",
            Error::Stopped => "error-stopped",
            _ => return None,
        };
        self.translate(key, &[])
    }

    /// Why a move cannot be played, unless its own text will do.
    pub fn unplayable(self, error: &ParseMoveError) -> Option<String> {
        match *error {
            ParseMoveError::Illegal(rule) => self.illegal(rule),
            ParseMoveError::Unreadable(ref text) => self.quoting("move-unreadable", text),
            ParseMoveError::NoSuchMove(kind, to) => self.naming("move-no-such", Some(kind), Some(to)),
            ParseMoveError::Ambiguous(ref moves) => {
                let texts: Vec<&str> = moves.iter().map(|(_, text)| text.as_str()).collect();
                self.translate("move-ambiguous", &[("moves", &texts.join(" / "))])
            }
            ParseMoveError::WrongPiece(kind, at) => self.naming("move-wrong-piece", Some(kind), Some(at)),
            ParseMoveError::NothingToCapture(at) => self.naming("move-nothing-to-capture", None, Some(at)),
            ParseMoveError::WrongSide => self.translate("move-wrong-side", &[]),
            ParseMoveError::NoPreviousMove => self.translate("move-no-previous", &[]),
            _ => None,
        }
    }

    /// The rule that a move breaks, unless its own text will do.
    pub fn illegal(self, rule: IllegalMove) -> Option<String> {
        use komadai_rules::IllegalMove::*;
        let (key, kind, square) = match rule {
            GameOver => ("illegal-game-over", None, None),
            OffBoard(square) => ("illegal-off-board", None, Some(square)),
            NoPiece(square) => ("illegal-no-piece", None, Some(square)),
            OpponentsPiece(square) => ("illegal-opponents-piece", None, Some(square)),
            OwnPiece(square) => ("illegal-own-piece", None, Some(square)),
            WrongWay(kind) => ("illegal-wrong-way", Some(kind), None),
            Blocked(kind) => ("illegal-blocked", Some(kind), None),
            CannotPromote(kind) => ("illegal-cannot-promote", Some(kind), None),
            OutsideZone => ("illegal-outside-zone", None, None),
            MustPromote(kind) => ("illegal-must-promote", Some(kind), None),
            NotInHand(kind) => ("illegal-not-in-hand", Some(kind), None),
            DropOnPiece(square) => ("illegal-drop-on-piece", None, Some(square)),
            DeadDrop(kind) => ("illegal-dead-drop", Some(kind), None),
            TwoPawns => ("illegal-two-pawns", None, None),
            PawnDropMate => ("illegal-pawn-drop-mate", None, None),
            StaysInCheck => ("illegal-stays-in-check", None, None),
            IntoCheck(square) => ("illegal-into-check", None, Some(square)),
            Pinned(kind) => ("illegal-pinned", Some(kind), None),
            AlwaysPromotes(kind) => ("illegal-always-promotes", Some(kind), None),
            NoPromotion(kind) => ("illegal-no-promotion", Some(kind), None),
            FullFile(kind) => ("illegal-full-file", Some(kind), None),
            Protected(kind, square) => ("illegal-protected", Some(kind), Some(square)),
            CounterStrike => ("illegal-counter-strike", None, None),
            NoPass => ("illegal-no-pass", None, None),
            _ => return None,
        };
        self.naming(key, kind, square)
    }

    fn sfen(self, error: &SfenError) -> Option<String> {
        match error {
            SfenError::LionSquare(text) => self.quoting("sfen-lion-square", text),
            SfenError::TooLong(_) => self.translate("sfen-too-long", &[]),
            SfenError::Missing(_) => self.translate("sfen-missing", &[]),
            SfenError::Ranks { expected, found, .. } => {
                self.translate("sfen-ranks", &[("expected", expected), ("found", found)])
            }
            SfenError::Files { expected, found, .. } => {
                self.translate("sfen-files", &[("expected", expected), ("found", found)])
            }
            SfenError::Piece(text) => self.quoting("sfen-piece", text),
            SfenError::Turn(text) => self.quoting("sfen-turn", text),
            SfenError::Hands(text) => self.quoting("sfen-hands", text),
            SfenError::MoveNumber(text) => self.quoting("sfen-move-number", text),
            SfenError::Trailing(text) => self.quoting("sfen-trailing", text),
            SfenError::Impossible(cause) => self.setup(cause),
            _ => None,
        }
    }

    /// Why a position is impossible, unless its own text will do.
    pub fn setup(self, error: &SetupError) -> Option<String> {
        match *error {
            SetupError::OffBoard(square) => self.naming("illegal-off-board", None, Some(square)),
            SetupError::ForeignPiece(kind) => self.naming("setup-foreign-piece", Some(kind), None),
            SetupError::NotHoldable(kind) => self.naming("setup-not-holdable", Some(kind), None),
            SetupError::TwoKings(color, kind) => {
                self.translate("setup-two-kings", &[("side", &self.side(color)), ("kind", &self.kind(kind))])
            }
            SetupError::TooMany { kind, found, most, .. } => self.translate(
                "setup-too-many",
                &[("kind", &self.kind(kind)), ("found", &found), ("most", &most)],
            ),
            SetupError::NoKings(kind) => self.naming("setup-no-kings", Some(kind), None),
            SetupError::FullFile(color, kind, file) => self.translate(
                "setup-full-file",
                &[("side", &self.side(color)), ("kind", &self.kind(kind)), ("file", &file)],
            ),
            SetupError::WaitingInCheck(color) => {
                self.translate("setup-waiting-in-check", &[("side", &self.side(color))])
            }
            SetupError::TwoPawns { color, file, .. } => {
                self.translate("setup-two-pawns", &[("side", &self.side(color)), ("file", &file)])
            }
            SetupError::DeadPiece(kind, square) => self.naming("setup-dead-piece", Some(kind), Some(square)),
            _ => None,
        }
    }
}
