//! Lengths as books count them, and a table of those that have been counted.

use std::collections::HashMap;

use komadai_family::Move;

/// With the spare room of a hash table that is about to grow.
const BYTES_AN_ENTRY: usize = 96;

/// The most moves that a mate takes.
#[derive(Clone, Copy)]
pub(super) struct Length {
    pub(super) moves: u16,
    /// Whether it is proved to take no fewer.
    pub(super) is_least: bool,
    /// Whether each drop that it leaves out is proved futile. One may seem so only because another defence has not
    /// been met with the quickest mate.
    pub(super) is_firm: bool,
}

impl Length {
    pub(super) const CHECKMATE: Length = Length { moves: 0, is_least: true, is_firm: true };

    pub(super) fn at_most(moves: u16) -> Length {
        Length { moves, is_least: moves < 2, is_firm: true }
    }

    pub(super) fn is_certain(self) -> bool {
        self.is_least && self.is_firm
    }

    pub(super) fn with_one_more(self) -> Length {
        Length { moves: self.moves + 1, ..self }
    }
}

/// What has been counted of one position.
#[derive(Clone, Copy)]
pub(super) struct Counted {
    pub(super) length: Length,
    /// The attacker's best check, or nothing on the defender's turn.
    pub(super) check: Option<Move>,
    /// The length by the lenient count that it was counted from.
    pub(super) lenient: u16,
    pub(super) round: u32,
    /// Whether counting went on to the end, and did not stop at a length that was short enough.
    pub(super) is_whole: bool,
}

pub(crate) struct Lengths {
    known: HashMap<u64, Counted>,
    most_entries: usize,
    pub(super) round: u32,
}

impl Lengths {
    pub(crate) fn new(bytes: usize) -> Lengths {
        Lengths { known: HashMap::new(), most_entries: bytes / BYTES_AN_ENTRY, round: 0 }
    }

    /// What was counted of a position, unless counting it again might give more than that and more than is needed.
    pub(super) fn recall(&self, hash: u64, limit: u16, enough: u16) -> Option<Counted> {
        self.known.get(&hash).copied().filter(|known| {
            let is_fresh = known.round == self.round;
            known.is_whole && (known.length.is_certain() || is_fresh && known.lenient <= limit)
                || known.length.moves <= enough && enough > 0 && (known.length.is_firm || is_fresh)
        })
    }

    pub(super) fn keep(&mut self, hash: u64, counted: Counted) {
        if self.known.len() >= self.most_entries {
            self.known.clear();
        }
        self.known.insert(hash, counted);
    }
}
