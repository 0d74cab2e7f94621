//! A hand in four bytes, with the arithmetic of proof and disproof pieces.

use komadai_rules::{Hand, Kind};

pub(crate) const HELD: [Kind; 7] =
    [Kind::Pawn, Kind::Lance, Kind::Knight, Kind::Silver, Kind::Gold, Kind::Bishop, Kind::Rook];

/// Where each count begins. Above each is a spare bit, which only a borrow sets.
const SHIFTS: [u32; 8] = [0, 6, 10, 14, 18, 22, 25, 28];
const SPARE_BITS: u32 = 1 << 5 | 1 << 9 | 1 << 13 | 1 << 17 | 1 << 21 | 1 << 24 | 1 << 27;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pieces(pub(crate) u32);

#[inline(always)]
fn field(kind: Kind) -> u32 {
    (1 << SHIFTS[kind.index() + 1]) - (1 << SHIFTS[kind.index()])
}

impl Pieces {
    pub(crate) fn of(hand: Hand) -> Pieces {
        Pieces(HELD.iter().map(|&kind| u32::from(hand.count(kind)) << SHIFTS[kind.index()]).sum())
    }

    #[inline(always)]
    pub(crate) fn covers(self, other: Pieces) -> bool {
        self.0.wrapping_sub(other.0) & SPARE_BITS == 0
    }

    #[inline(always)]
    pub(crate) fn has(self, kind: Kind) -> bool {
        self.0 & field(kind) != 0
    }

    #[inline(always)]
    pub(crate) fn with(self, kind: Kind) -> Pieces {
        Pieces(self.0 + (1 << SHIFTS[kind.index()]))
    }

    /// One fewer of `kind`, if there is any.
    #[inline(always)]
    pub(crate) fn without(self, kind: Kind) -> Pieces {
        Pieces(self.0 - (u32::from(self.has(kind)) << SHIFTS[kind.index()]))
    }

    /// With as many of `kind` as `other` has.
    pub(crate) fn matching(self, kind: Kind, other: Pieces) -> Pieces {
        Pieces(self.0 & !field(kind) | other.0 & field(kind))
    }

    pub(crate) fn plus(self, other: Pieces) -> Pieces {
        Pieces(self.0 + other.0)
    }

    pub(crate) fn most(self, other: Pieces) -> Pieces {
        Pieces(HELD.iter().map(|&kind| (self.0 & field(kind)).max(other.0 & field(kind))).sum())
    }

    pub(crate) fn fewest(self, other: Pieces) -> Pieces {
        Pieces(HELD.iter().map(|&kind| (self.0 & field(kind)).min(other.0 & field(kind))).sum())
    }
}
