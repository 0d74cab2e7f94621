//! What is wrong with a record, and where.

use std::fmt;

use komadai_family::{IllegalMove, Kind, ParseMoveError, Rules, SetupError, SfenError, Square};

use crate::text::excerpt;
use crate::training::SampleFault;
use crate::{Expectation, Limit};

/// An error or a warning about a text that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The line, from 1, unless the problem is with the whole text.
    pub line: Option<usize>,
    /// The text at fault, shortened and with control characters escaped.
    pub text: String,
    /// What is wrong with it.
    pub cause: Cause,
}

/// Why a record is refused, or is accepted with a warning.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// There is nothing but blank space.
    #[error("there is no record: the text is empty")]
    Empty,
    /// The text is in none of the formats.
    #[error("this is not a record in KIF, KI2, BOD, CSA, JKF, USI, SFEN or Western notation")]
    Unrecognised,
    /// The text is only the address of a page.
    #[error("this is a link with no record in it: open it, and download or copy the game from there")]
    Link,
    /// The text is not what the format has in that place.
    #[error("expected {0}")]
    Expected(Expectation),
    /// The text is not JSON, or not of JKF's shape.
    #[error("invalid JKF: {0}")]
    Json(String),
    /// A limit is passed.
    #[error("{0}")]
    Limit(Limit),
    /// The start is named, but is not known and not drawn.
    #[error("this handicap or game is not known, and there is no diagram of it")]
    UnknownStart,
    /// The start is malformed or impossible.
    #[error("invalid position: {0}")]
    Start(SfenError),
    /// A move is unreadable, ambiguous or illegal.
    #[error("{}{}", match .0 {
        ParseMoveError::Unreadable(_) => "",
        ParseMoveError::Ambiguous(_) => "ambiguous move: ",
        _ => "illegal move: ",
    }, .0)]
    Move(ParseMoveError),
    /// A move does not have the number given here, which it should.
    #[error("this should be move {0}: a move is missing or repeated")]
    Numbering(usize),
    /// A variation replaces a move that is not there.
    #[error("the line before this variation has no such move")]
    NothingToVary,
    /// Something is played after an ending.
    #[error("the game has already ended")]
    AfterEnding,
    /// Another game follows, and nothing shows where the first one stops.
    #[error("a second game begins here, and cannot be told apart from the first: save it as another file")]
    SecondGame,
    /// The training record with this number, from 1, is damaged.
    #[error("training record {0}: {1}")]
    Sample(usize, SampleFault),
    /// A warning: the line's last move breaks this rule, and is kept as a foul.
    #[error("the last move is illegal, and is kept as a foul: {0}")]
    Foul(IllegalMove),
    /// A warning: the start breaks a rule that composed problems may.
    #[error("the starting position breaks a rule: {0}")]
    ComposedStart(SetupError),
    /// A warning: play went on when a repetition had ended the game.
    #[error("the game had already ended by repetition, but play goes on")]
    PastRepetition,
    /// A warning: the board shows no such checkmate or winning declaration, or the winner has just fouled.
    #[error("the position does not bear out this ending")]
    UnfoundedEnding,
    /// A warning: a result differs from the one stated before it, and replaces it.
    #[error("this contradicts the ending before it, and is taken as the result")]
    TwoResults,
    /// A warning: a closing line gives another count of moves than this.
    #[error("the line has {0} moves, so some may be missing")]
    MoveCount(usize),
    /// A warning: a title, a header or a comment looks like part of a game, and is kept as text.
    #[error("this looks like part of a game, but is outside the moves and is kept only as text")]
    PlayInTitle,
    /// A warning: moves follow words that could be a title or a header, and are played.
    #[error("the moves after these words are read as the start of the game")]
    PlayAfterWords,
    /// A warning: a closing line has a result whose winner is not clear, and is kept as a comment.
    #[error("it is not clear which side won: write 先手の勝ち or 後手の勝ち")]
    UnclearResult,
    /// A warning: a line that the format tells programs to skip looks like part of a game.
    #[error("this looks like part of a game, but is marked as a remark and is left out")]
    PlayInRemark,
    /// A warning: the name of the handicap stands for either of two positions.
    #[error("programs disagree on this handicap: {} the {kept} on {square}", match .is_shown {
        true => "the moves show that White has",
        false => "the moves fit either, and White is taken to have",
    })]
    DisputedHandicap {
        /// The piece that White has in the position chosen, and not in the other.
        kept: Kind,
        /// Where it stands.
        square: Square,
        /// Whether the moves rule the other out.
        is_shown: bool,
    },
    /// A warning: the variations are illegal where KIF's order puts them, and legal from the main line.
    #[error("the variations are out of the usual order, and each is read as one of the main line")]
    VariationOrder,
    /// A warning: JKF has no such member.
    #[error("this is the value of a member that JKF does not have, and is left out")]
    UnknownMember,
    /// A warning: a date could be read in two ways, and is kept as it is.
    #[error("the day and the month could be either way round: write the year first, as in 2025/01/31")]
    AmbiguousDate,
    /// A warning: the record does not name its game, and the first move is legal in this one alone of the ladder.
    #[error("read as {0}, since it can begin with this move")]
    InferredVariant(Rules),
    /// Some bytes are not text in the encoding named. It is a warning unless they spoil a move.
    #[error("some bytes are not valid {0}, and each is read as \u{fffd}")]
    Undecodable(&'static str),
}

// A derived conversion would also make these the source, which the message has already said.
impl From<SfenError> for Cause {
    fn from(error: SfenError) -> Cause {
        Cause::Start(error)
    }
}

impl From<ParseMoveError> for Cause {
    fn from(error: ParseMoveError) -> Cause {
        Cause::Move(error)
    }
}

impl From<IllegalMove> for Cause {
    fn from(rule: IllegalMove) -> Cause {
        Cause::Move(rule.into())
    }
}

impl From<Limit> for Cause {
    fn from(limit: Limit) -> Cause {
        Cause::Limit(limit)
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Problem {
        Problem { line: None, text: String::new(), cause }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: \"{}\": {}", self.text, self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl std::error::Error for Problem {}

/// A problem as readers know it. They count no lines: `at` is a slice of the source, and so says where.
#[derive(Debug)]
pub(crate) struct Fault<'a> {
    pub(crate) at: &'a str,
    pub(crate) cause: Cause,
}

pub(crate) type Parsed<'a, T = ()> = Result<T, Box<Fault<'a>>>;

#[cold]
pub(crate) fn fault<'a>(at: &'a str, cause: impl Into<Cause>) -> Box<Fault<'a>> {
    Box::new(Fault { at, cause: cause.into() })
}

/// Says where in the source a failure is.
pub(crate) trait At<T> {
    fn at(self, text: &str) -> Parsed<'_, T>;
}

impl<T, E: Into<Cause>> At<T> for Result<T, E> {
    #[inline(always)]
    fn at(self, text: &str) -> Parsed<'_, T> {
        self.map_err(|cause| fault(text, cause))
    }
}

/// Finds the lines of faults in the text that they are slices of, counting on from the one before.
pub(crate) struct Locator<'a> {
    source: &'a str,
    counted: usize,
    line: usize,
}

impl<'a> Locator<'a> {
    pub(crate) fn new(source: &'a str) -> Locator<'a> {
        Locator { source, counted: 0, line: 1 }
    }

    /// Faults must come in the order of the text.
    pub(crate) fn locate(&mut self, Fault { at, cause }: Fault<'a>) -> Problem {
        let bytes = self.source.as_bytes();
        let ends_line =
            |&at: &usize| bytes[at] == b'\n' || bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n');
        let offset = at.as_ptr().addr() - bytes.as_ptr().addr();
        self.line += (std::mem::replace(&mut self.counted, offset)..offset).filter(ends_line).count();
        Problem { line: Some(self.line), text: excerpt(at), cause }
    }
}
