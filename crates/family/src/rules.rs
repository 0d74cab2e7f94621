//! Which games there are.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{OnceLock, RwLock};

use komadai_rules::{Variant, VariantId, with_variant};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::description::Repetition;
use crate::mailbox::Tables;
use crate::{Color, Description, DescriptionError, Handicap, Kind, Move, Position, Setup, Square};

struct Entry {
    id: &'static str,
    toml: &'static str,
    ranks: usize,
    bitboard_variant: Option<VariantId>,
    /// Nothing is parsed or compiled until it is wanted.
    description: OnceLock<Description>,
    tables: OnceLock<Tables>,
    start: OnceLock<(Setup, Position)>,
}

impl Entry {
    const fn new(
        id: &'static str,
        toml: &'static str,
        ranks: usize,
        bitboard_variant: Option<VariantId>,
    ) -> Entry {
        Entry {
            id,
            toml,
            ranks,
            bitboard_variant,
            description: OnceLock::new(),
            tables: OnceLock::new(),
            start: OnceLock::new(),
        }
    }
}

include!(concat!(env!("OUT_DIR"), "/games.rs"));

static REGISTERED: RwLock<Vec<Rules>> = RwLock::new(Vec::new());

/// A game of the family: a built-in one, or one read from TOML. It is written as its id, such as `chu`.
///
/// ```
/// # use komadai_family::{Game, Rules};
/// let judkins: Rules = "judkins".parse()?;
/// let mine = Rules::from_toml(&judkins.toml().replace("rbnsgk/", "1bnsgk/"))?;
/// assert_eq!(Game::new(mine).position().pieces().count(), 13);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string", rename = "VariantId"))]
pub struct Rules(&'static Entry);

/// The text names no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the games are {}", Vec::from_iter(Rules::all().into_iter().map(Rules::id)).join(", "))]
pub struct UnknownGame;

/// Another game has this id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is already a game with the id \"{0}\": give this one another")]
pub struct IdTaken(pub &'static str);

impl Rules {
    /// The built-in games, the smallest first, and then those that have been registered.
    pub fn all() -> Vec<Rules> {
        BUILT_IN
            .iter()
            .map(Rules)
            .chain(REGISTERED.read().expect("no holder panics").iter().copied())
            .collect()
    }

    /// Reads a description. The general generator plays it, whatever its id, and it stays in memory for good.
    pub fn from_toml(text: &str) -> Result<Rules, DescriptionError> {
        let description = Description::read(text)?;
        let entry =
            Entry::new(description.id.clone().leak(), text.to_owned().leak(), description.ranks.into(), None);
        let rules = Rules(Box::leak(Box::new(Entry { description: description.into(), ..entry })));
        let refuse = |cause: String| DescriptionError { line: rules.description().start_line, cause };
        let start = Position::from_sfen(rules, rules.start())
            .map_err(|cause| refuse(format!("the start is wrong: {cause}")))?;
        if let Some(outcome) = start.outcome() {
            return Err(refuse(format!("the game is over at its start: {outcome}")));
        }
        let has_royal = |&color: &Color| start.pieces().any(|(_, it)| it.color == color && it.kind.royal);
        match Color::ALL.into_iter().find(|color| !has_royal(color)) {
            Some(color) => Err(refuse(format!("the start is wrong: {color} has no royal piece"))),
            None => Ok(rules),
        }
    }

    /// Lets this game be found by its id, in text and in JSON, for as long as the program runs.
    pub fn register(self) -> Result<Rules, IdTaken> {
        let mut registered = REGISTERED.write().expect("no holder panics");
        if BUILT_IN.iter().map(Rules).chain(registered.iter().copied()).any(|other| other.id() == self.id()) {
            return Err(IdTaken(self.id()));
        }
        registered.push(self);
        Ok(self)
    }

    /// The word for this game in addresses, arguments and JSON.
    pub fn id(self) -> &'static str {
        self.0.id
    }

    /// Its description, as it was written.
    pub fn toml(self) -> &'static str {
        self.0.toml
    }

    /// Whether it is one of Komadai's own.
    pub fn is_built_in(self) -> bool {
        BUILT_IN.as_ptr_range().contains(&std::ptr::from_ref(self.0))
    }

    /// Which game of the bitboard generator it is, if that plays it.
    #[inline]
    pub fn bitboard_variant(self) -> Option<VariantId> {
        self.0.bitboard_variant
    }

    /// Its description.
    #[inline]
    pub fn description(self) -> &'static Description {
        let read = || Description::read(self.0.toml).unwrap_or_else(|fault| panic!("{self}: {fault}"));
        self.0.description.get_or_init(read)
    }

    #[inline]
    pub(crate) fn tables(self) -> &'static Tables {
        self.0.tables.get_or_init(|| Tables::new(self))
    }

    /// Its start in both forms. Most records begin there, so neither is made again for each.
    pub(crate) fn started(self) -> &'static (Setup, Position) {
        self.0.start.get_or_init(|| {
            let setup = Setup::from_sfen(self, self.start()).expect("every game's start is valid");
            (setup, Position::from_sfen(self, self.start()).expect("every game's start is valid"))
        })
    }

    pub(crate) fn started_already(self) -> Option<&'static (Setup, Position)> {
        self.0.start.get()
    }

    /// The width of the board.
    pub fn files(self) -> u8 {
        self.description().files
    }

    /// The height of the board.
    pub fn ranks(self) -> u8 {
        self.description().ranks
    }

    /// Whether the board is this tall. A built-in description need not be read to say so.
    pub fn has_ranks(self, ranks: usize) -> bool {
        ranks == self.0.ranks
    }

    /// The starting position, in SFEN.
    pub fn start(self) -> &'static str {
        &self.description().start
    }

    /// The other starting positions, the smallest handicap first.
    pub fn handicaps(self) -> &'static [Handicap] {
        self.bitboard_variant().map_or(&[], |id| with_variant!(id, V => V::HANDICAPS))
    }

    /// The handicap with this English or Japanese name.
    pub fn handicap(self, name: &str) -> Option<&'static Handicap> {
        self.bitboard_variant().and_then(|id| with_variant!(id, V => Handicap::named::<V>(name)))
    }

    /// Whether a king must be kept out of attack. If not, it can be captured.
    pub fn has_check(self) -> bool {
        self.description().ending.check
    }

    /// Whether a game can be drawn. In some, even a repetition has a winner.
    pub fn has_draws(self) -> bool {
        self.description().ending.repetition == Repetition::Draw
    }

    /// Whether the board has `square`.
    pub fn has_square(self, square: Square) -> bool {
        (1..=self.files()).contains(&square.file()) && (1..=self.ranks()).contains(&square.rank())
    }

    /// The squares of each rank in reading order: from the top, and from Black's left.
    pub fn rows(self) -> impl DoubleEndedIterator<Item = impl DoubleEndedIterator<Item = Square>> {
        (1..=self.ranks())
            .map(move |rank| (1..=self.files()).rev().filter_map(move |file| Square::new(file, rank)))
    }

    /// Every face of every piece, in the order of the description.
    pub fn kinds(self) -> impl DoubleEndedIterator<Item = Kind> + ExactSizeIterator + Clone {
        (0..self.description().faces.len() as u16).map(move |index| Kind { rules: self, index })
    }

    /// The face that `mv` drops.
    pub fn dropped(self, mv: Move) -> Option<Kind> {
        let code = mv.drop_code()?;
        self.kinds().find(|kind| crate::moves::drop_code(&kind.letters) == code)
    }

    /// The kind with this id, such as `promoted_silver`.
    pub fn kind_named(self, id: &str) -> Option<Kind> {
        self.kinds().find(|kind| kind.id == id)
    }

    /// The kind with these capital letters, such as `+P`.
    pub fn kind(self, letters: &str) -> Option<Kind> {
        self.description().by_letters.get(letters).map(|&index| Kind { rules: self, index })
    }
}

impl From<VariantId> for Rules {
    #[inline]
    fn from(id: VariantId) -> Rules {
        Rules(
            BUILT_IN.iter().find(|entry| entry.bitboard_variant == Some(id)).expect("each has a description"),
        )
    }
}

/// Shogi.
impl Default for Rules {
    fn default() -> Rules {
        VariantId::Shogi.into()
    }
}

impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Rules) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Rules {}

impl PartialEq<VariantId> for Rules {
    fn eq(&self, id: &VariantId) -> bool {
        self.bitboard_variant() == Some(*id)
    }
}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl FromStr for Rules {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Rules, UnknownGame> {
        Rules::all().into_iter().find(|rules| rules.id().eq_ignore_ascii_case(text)).ok_or(UnknownGame)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Rules, D::Error> {
        let id = String::deserialize(source)?;
        let refuse =
            |why| de::Error::custom(format!("unknown variant `{}`: {why}", komadai_rules::excerpt(&id)));
        id.parse().map_err(refuse)
    }
}
