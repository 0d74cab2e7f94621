use crate::movement::Movement;
use crate::{Bitboard, Color, Kind, Move, Square};

/// Receives legal moves a set at a time. A set may be empty.
pub(crate) trait Sink {
    /// The piece on `from` goes to each of `targets`, and afterwards moves as `becomes`.
    fn moves(&mut self, becomes: Movement, from: Square, targets: Bitboard, promote: bool);

    /// A pawn of `color` steps to each of `targets`.
    fn pawn_pushes(&mut self, color: Color, targets: Bitboard, promote: bool);

    /// Each of `kinds` is dropped on each of `targets`.
    fn drops(&mut self, kinds: KindSet, targets: Bitboard);
}

/// A set of kinds in hand.
#[derive(Clone, Copy, Default)]
pub(crate) struct KindSet(u16);

impl KindSet {
    #[inline(always)]
    pub(super) fn only(kind: Kind) -> KindSet {
        KindSet::default().with_if(kind, true)
    }

    #[inline(always)]
    pub(super) fn with_if(self, kind: Kind, condition: bool) -> KindSet {
        KindSet(self.0 | u16::from(condition) << kind.index())
    }

    #[inline(always)]
    pub(super) fn without(self, kind: Kind) -> KindSet {
        KindSet(self.0 & !KindSet::only(kind).0)
    }

    #[inline(always)]
    pub(super) fn contains(self, kind: Kind) -> bool {
        self.0 & KindSet::only(kind).0 != 0
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Kind> {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| Kind::ALL[self.0.trailing_zeros() as usize])?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

/// Counts moves without forming them.
pub(super) struct Counter(pub(super) usize);

impl Sink for Counter {
    #[inline(always)]
    fn moves(&mut self, _: Movement, _: Square, targets: Bitboard, _: bool) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pawn_pushes(&mut self, _: Color, targets: Bitboard, _: bool) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn drops(&mut self, kinds: KindSet, targets: Bitboard) {
        self.0 += kinds.len() * targets.len();
    }
}

/// Forms only the move that would have this place in a list.
pub(super) struct Nth {
    /// How many more to pass over. Once the move is found, it has wrapped round and matches no other.
    pub(super) to_skip: usize,
    pub(super) found: Option<Move>,
}

impl Nth {
    /// Each of `targets` stands for `each` moves, of which `form` makes the one with a given place.
    #[inline(always)]
    fn pass(&mut self, targets: Bitboard, each: usize, form: impl FnOnce(Square, usize) -> Option<Move>) {
        let count = each * targets.len();
        if self.to_skip < count {
            self.found =
                targets.into_iter().nth(self.to_skip / each).and_then(|to| form(to, self.to_skip % each));
        }
        self.to_skip = self.to_skip.wrapping_sub(count);
    }
}

impl Sink for Nth {
    #[inline(always)]
    fn moves(&mut self, _: Movement, from: Square, targets: Bitboard, promote: bool) {
        self.pass(targets, 1, |to, _| Some(Move::board(from, to, promote)));
    }

    #[inline(always)]
    fn pawn_pushes(&mut self, color: Color, targets: Bitboard, promote: bool) {
        self.pass(targets, 1, |to, _| {
            Some(Move::board(Bitboard::from(to).advanced(!color).first()?, to, promote))
        });
    }

    #[inline(always)]
    fn drops(&mut self, kinds: KindSet, targets: Bitboard) {
        self.pass(targets, kinds.len(), |to, place| {
            Some(Move::drop(kinds.iter().nth(kinds.len() - 1 - place)?, to))
        });
    }
}
