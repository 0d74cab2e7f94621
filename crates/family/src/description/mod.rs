//! What a game's TOML file says. The project's docs/descriptions.md explains each key.

mod faces;
mod file;
mod movement;

use std::collections::HashMap;

pub use movement::{Clause, Directions};
use serde::Deserialize;

/// A game's names, board, pieces and rules.
#[derive(Debug)]
pub struct Description {
    /// Its name in addresses, arguments and records.
    pub id: String,
    /// Its name for people.
    pub name: Text,
    /// The starting position, in SFEN.
    pub start: String,
    /// The width of the board.
    pub files: u8,
    /// The height of the board.
    pub ranks: u8,
    /// When pieces promote, if any do.
    pub promotion: Option<Promotion>,
    /// How captured pieces return, if they do.
    pub drops: Option<Drops>,
    /// How the game ends.
    pub ending: Ending,
    /// The rules that data cannot say.
    pub special: Vec<Special>,
    /// Its names in KIF. The first is written.
    pub kif: Vec<String>,
    /// What its page says beside the rules.
    pub about: About,
    pub(crate) faces: Vec<Face>,
    pub(crate) by_letters: HashMap<String, u16>,
    pub(crate) start_line: usize,
}

impl Description {
    /// Whether the game has this special rule.
    #[inline]
    pub fn has(&self, rule: Special) -> bool {
        self.special.contains(&rule)
    }

    /// The depth of the promotion zone, or 0.
    pub fn zone_ranks(&self) -> u8 {
        self.promotion.map_or(0, |promotion| promotion.ranks)
    }
}

/// What is wrong with a description, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct DescriptionError {
    /// From 1.
    pub line: usize,
    /// In English.
    pub cause: String,
}

/// Words in English, and perhaps in Japanese.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"a text such as { en = "…", ja = "…" }"#)]
pub struct Text {
    en: String,
    ja: Option<String>,
}

impl Text {
    /// The words in the language with this tag, such as `ja`, or else in English.
    pub fn get(&self, language: &str) -> &str {
        self.ja.as_deref().filter(|_| language == "ja").unwrap_or(&self.en)
    }
}

/// One face of a piece.
#[derive(Clone, Debug)]
pub struct Face {
    /// Its name in JSON, such as `promoted_silver`: small letters, digits and `_`, and no other face's in the game.
    pub id: String,
    /// Its name in Western notation, such as `P`, `+B` or `DK`.
    pub letters: String,
    /// Its English name, which another face may share.
    pub name: String,
    /// Its name in Japanese notation.
    pub japanese: String,
    /// The characters on its tile.
    pub characters: String,
    /// How it moves.
    pub moves: Vec<Clause>,
    /// Whether it is a king.
    pub royal: bool,
    /// [`Clause::Fly`] and [`Clause::Trample`] pass over only pieces of a lower rank.
    pub rank: u8,
    /// Whether it takes every enemy that it stands beside.
    pub burns: bool,
    /// Whether its captor becomes its promoted face.
    pub contagious: bool,
    /// Whether it has a second chance to promote, on the last rank.
    pub last_rank: bool,
    /// Whether [`Special::LionTrading`] takes it for a lion.
    pub lion: bool,
    /// Whether the special rules take it for a pawn or a go-between.
    pub minor: bool,
    /// What it scores in an impasse.
    pub points: u8,
    pub(crate) promoted: Option<u16>,
    pub(crate) unpromoted: u16,
}

/// When pieces promote.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Promotion {
    /// On which moves.
    pub when: Occasion,
    /// The depth of the zone.
    #[serde(default)]
    pub ranks: u8,
    /// Where there is no choice.
    #[serde(default)]
    pub forced: Forced,
    /// Whether the promoted face turns back in the same way.
    #[serde(default)]
    pub turns_back: bool,
}

/// The moves on which a piece may promote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    /// Into, out of or within the zone.
    Zone,
    /// Into the zone, or a capture that starts or ends in it.
    Entering,
    /// Any capture.
    Capture,
    /// Every move.
    Move,
}

/// Where a piece that may promote must.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Forced {
    /// Where it could never move again.
    #[default]
    Stuck,
    /// Everywhere.
    Always,
    /// Nowhere.
    Never,
}

/// How captured pieces return.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Drops {
    /// Whether a piece may be dropped where it could never move.
    pub stuck: bool,
    /// Whether it may be dropped with either face up.
    pub either_face: bool,
    /// The letter of the piece that the next two limit.
    pub pawn: Option<String>,
    /// The most that a drop may make on one file.
    pub pawns_per_file: u8,
    /// Whether its drop may checkmate.
    pub pawn_mate: bool,
}

impl Default for Drops {
    fn default() -> Drops {
        Drops { stuck: false, either_face: false, pawn: None, pawns_per_file: 1, pawn_mate: false }
    }
}

/// How a game ends.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Ending {
    /// Whether a side's only royal piece must be kept out of attack. If not, it can be captured.
    pub check: bool,
    /// The occurrence of one position that ends the game.
    pub repetitions: u8,
    /// The result of that.
    pub repetition: Repetition,
    /// What loses instead, if one side alone did it throughout.
    pub perpetual: Perpetual,
    /// Whether entered kings can end the game by a count of points.
    pub impasse: bool,
}

impl Default for Ending {
    fn default() -> Ending {
        Ending {
            check: true,
            repetitions: 4,
            repetition: Repetition::Draw,
            perpetual: Perpetual::Check,
            impasse: false,
        }
    }
}

/// The result of a repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Repetition {
    /// Neither side wins.
    Draw,
    /// White wins.
    BlackLoses,
    /// Whoever made the last occurrence loses.
    MoverLoses,
}

/// What a side may not do with every move of a repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Perpetual {
    /// Give check.
    Check,
    /// Attack a royal piece, or leave the moved piece able to capture.
    Attack,
    /// Nothing is forbidden.
    None,
}

/// A rule that a description switches on by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Special {
    /// A royal piece that stands unattacked on its far rank wins.
    Try,
    /// Giving check wins.
    CheckWins,
    /// A piece moves as the friend directly behind it.
    BorrowedMoves,
    /// Chu shogi's two rules against exchanging lions.
    LionTrading,
    /// A lone king loses.
    BareKing,
}

/// What the pages say of a game beside its rules.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct About {
    /// The game in a sentence or two.
    pub note: Option<Text>,
    /// When it appeared.
    pub date: Option<Text>,
    /// The id of the game that it grew from.
    pub parent: Option<String>,
    /// The points on which sources disagree, and what is played here.
    pub choices: Vec<Text>,
    /// The rules that are not implemented.
    pub missing: Vec<Text>,
    /// Where its facts come from.
    pub sources: Vec<Source>,
    /// Whether a built-in game has puzzles of its own, which its reviews recommend in place of shogi's.
    pub puzzles: bool,
    /// The lesson of a built-in game's course that its reviews recommend after a mate was allowed.
    pub defence_lesson: Option<String>,
    /// The one that they recommend for any other fault, if shogi's lessons would be too hard.
    pub captures_lesson: Option<String>,
}

/// A book, a page or a program.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    /// What it is called.
    pub title: String,
    /// Its address, which begins with `http://` or `https://`.
    #[serde(default, deserialize_with = "file::web_address")]
    pub url: Option<String>,
}
