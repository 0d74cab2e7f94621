//! What is known of a position.

use crate::pieces::Pieces;

/// The proof number of what is disproved, and the other way round. No sum reaches it.
pub(crate) const INFINITE: u32 = 1 << 30;
/// The length of a mate that does not exist.
pub(crate) const NEVER: u16 = u16::MAX;

/// Stands for any more waived moves than seven bits hold.
pub(crate) const MANY_WAIVED: u8 = 127;

#[inline(always)]
pub(crate) fn surely(length: u16, waived: u8) -> u16 {
    if waived == MANY_WAIVED { NEVER } else { length.saturating_add(waived.into()) }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Value {
    /// Roughly how much is left to do to prove a mate: 0 once it is proved.
    pub(crate) proof: u32,
    /// The same for showing that there is none in the moves that are left.
    pub(crate) disproof: u32,
    /// A mate takes at most this many moves. If there is none in time, any would take at least this many.
    pub(crate) length: u16,
    /// How many moves longer than that a book might count a mate, as it may not waive all that the proof does.
    pub(crate) waived: u8,
    /// A proof holds for any attacker with at least these pieces, and a disproof for any with at most these.
    pub(crate) pieces: Pieces,
    /// The earlier positions of this line that a disproof rests on.
    pub(crate) ancestors: Ancestors,
}

impl Value {
    #[inline(always)]
    pub(crate) const fn open(proof: u32, disproof: u32) -> Value {
        Value { proof, disproof, length: 0, waived: 0, pieces: Pieces(0), ancestors: Ancestors::NONE }
    }

    #[inline(always)]
    pub(crate) fn mate(length: u16, surely: u16, pieces: Pieces) -> Value {
        let waived = surely.saturating_sub(length).min(MANY_WAIVED.into()) as u8;
        Value { length, waived, pieces, ..Value::open(0, INFINITE) }
    }

    /// The most moves that a book could count this mate as.
    #[inline(always)]
    pub(crate) fn surely(self) -> u16 {
        surely(self.length, self.waived)
    }

    #[inline(always)]
    pub(crate) fn no_mate(length: u16, pieces: Pieces, ancestors: Ancestors) -> Value {
        Value { length, pieces, ancestors, ..Value::open(INFINITE, 0) }
    }

    #[inline(always)]
    pub(crate) fn is_mate(self) -> bool {
        self.disproof == INFINITE
    }

    #[inline(always)]
    pub(crate) fn is_settled(self) -> bool {
        self.proof == INFINITE || self.disproof == INFINITE
    }
}

/// A set of positions on the line to this one: bit `n` is the one `n` moves back, and the top bit stands for
/// any that is at least that far.
///
/// A disproof that rests on them says "a mate here would be no shorter than one from some of those". A shortest
/// mate never comes back to where it was, so the claim becomes absolute on the way up, as each is reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ancestors(i64);

impl Ancestors {
    pub(crate) const NONE: Ancestors = Ancestors(0);

    pub(crate) fn at(distance: usize) -> Ancestors {
        Ancestors(1 << distance.min(63))
    }

    pub(crate) fn union(self, other: Ancestors) -> Ancestors {
        Ancestors(self.0 | other.0)
    }

    /// As the parent sees them, leaving out the parent itself.
    pub(crate) fn above_parent(self) -> Ancestors {
        Ancestors(self.0 >> 1 & !1)
    }

    pub(crate) fn nearest(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// As a position sees them from which the nearest is `distance` back.
    pub(crate) fn with_nearest_at(self, distance: usize) -> Ancestors {
        let (from_nearest, distance) = (self.0 >> self.nearest(), distance.min(63));
        let overflows = from_nearest as u64 >> (63 - distance) != 0;
        Ancestors(from_nearest << distance | i64::from(overflows) << 63)
    }
}
