//! Numbered Western moves, laid out as chess's PGN and shogi's PSN are: tags in square brackets, comments in
//! braces, variations in round brackets. See <https://www.saremba.de/chessgml/standards/pgn/pgn-complete.htm>.

mod read;
mod tokens;
mod write;

use komadai_family::{Color, Reason};
pub(crate) use read::{read, second_game};
pub(crate) use tokens::{has_first_move, is_tag};
pub(crate) use write::write;

use crate::ending::Word;
use crate::headers;

// In these tables the first spelling of each meaning is the one that is written.

/// Tags, and the headers that they are.
const TAGS: &[(&str, &str)] = &[
    ("Sente", headers::BLACK),
    ("Gote", headers::WHITE),
    ("Black", headers::BLACK),
    ("White", headers::WHITE),
    ("Date", headers::STARTED),
    ("EndDate", headers::ENDED),
    ("Event", headers::EVENT),
    ("Site", headers::SITE),
    ("Opening", headers::OPENING),
    ("TimeControl", headers::TIME_CONTROL),
    ("Title", "表題"),
    ("Note", headers::NOTE),
];

/// The tags that are not headers.
#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Variant,
    Handicap,
    Sfen,
    Result,
}

const SETTINGS: &[(&str, Setting)] = &[
    ("Variant", Setting::Variant),
    ("Handicap", Setting::Handicap),
    ("SFEN", Setting::Sfen),
    ("FEN", Setting::Sfen),
    ("Result", Setting::Result),
];

/// As in chess, the first figure is that of the side that moves first in an even game.
const RESULTS: &[(&str, Option<Color>)] = &[
    ("1-0", Some(Color::Black)),
    ("0-1", Some(Color::White)),
    ("1/2-1/2", None),
    ("½-½", None),
    ("1–0", Some(Color::Black)),
    ("0–1", Some(Color::White)),
    ("½–½", None),
];

/// What stands between the dashes of `--Black Won--`.
const BANNERS: &[(&str, Option<Color>)] = &[
    ("Black Won", Some(Color::Black)),
    ("Sente Won", Some(Color::Black)),
    ("White Won", Some(Color::White)),
    ("Gote Won", Some(Color::White)),
    ("Draw", None),
];

/// The word gives the reason, and the result after it the winner.
const WORDS: &[(&str, Word)] = &[
    ("Resigns", Word::Resigns),
    ("Resign", Word::Resigns),
    ("Checkmate", Word::Mated),
    ("Mate", Word::Mated),
    ("No-moves", Word::Mated),
    ("Lion-caught", Word::Mated),
    ("King-captured", Word::Mated),
    ("First-check", Word::Mated),
    ("Bare-king", Word::Mated),
    ("Perpetual-attack", Word::Mated),
    ("Try", Word::Try),
    ("Repetition", Word::Repetition),
    ("Sennichite", Word::Repetition),
    ("Perpetual-check", Word::PerpetualCheck),
    ("Time-up", Word::OutOfTime),
    ("Timeout", Word::OutOfTime),
    ("Timeup", Word::OutOfTime),
    ("Declaration", Word::Declares),
    ("Impasse", Word::Impasse),
    ("Jishogi", Word::Impasse),
    ("Draw", Word::Draw),
    ("Foul", Word::LosesByFoul),
    ("Move-limit", Word::MoveLimit),
    ("Abandoned", Word::Abandoned),
    ("Adjudicated", Word::Adjudicated),
    ("Forfeit", Word::LosesByForfeit),
    ("Interrupted", Word::Interrupted),
    ("Interrupt", Word::Interrupted),
    ("Adjourned", Word::Adjourned),
    ("No-mate", Word::NoMate),
    ("Takeback", Word::Takeback),
    ("Error", Word::Error),
];

/// The words that are no checkmate, though other formats have only that word for them.
const OTHER_MATES: &[(&str, Reason)] = &[
    ("No-moves", Reason::NoMoves),
    ("Lion-caught", Reason::LionCaptured),
    ("King-captured", Reason::KingCaptured),
    ("First-check", Reason::Check),
    ("Bare-king", Reason::BareKing),
    ("Perpetual-attack", Reason::PerpetualAttack),
];

/// What a backslash guards in a tag's value, and in a comment.
const IN_TAGS: &[char] = &['"', '\n'];
const IN_COMMENTS: &[char] = &['}', '%'];

/// PGN's mark, within a comment, for the time that a move took.
const TIME_MARK: &str = "[%emt";
