//! Legal move generation: one generator, whose sets of moves a [`Sink`] lists, counts or filters.

mod checks;
mod generator;
mod sink;

use multiversion::multiversion;

use checks::ChecksOnly;
use generator::generate;
use sink::{Counter, Nth};
pub(crate) use sink::{KindSet, Sink};

use crate::{Move, MoveList, Position, Variant};

/// Which of the legal moves to generate. Each includes every declined promotion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Selection {
    /// Every legal move.
    All,
    /// The moves that capture.
    Captures,
    /// The moves and drops that do not capture.
    Quiets,
    /// The moves and drops that give check, directly or by discovery. Animal Shogi has none.
    Checks,
    /// The ways out of check; none if the side to move is not in check.
    Evasions,
}

impl<V: Variant> Position<V> {
    /// Every legal move. A position with an [outcome](Position::outcome) has none.
    pub fn legal_moves(&self) -> MoveList {
        let mut list = MoveList::new();
        self.generate(Selection::All, &mut list);
        list
    }

    /// Replaces the contents of `list` with a selection of the legal moves.
    ///
    /// A search keeps one list for each ply and refills it, which is faster than making new ones.
    ///
    /// ```
    /// # use komadai_rules::{Minishogi, MoveList, Position, Selection};
    /// let mut list = MoveList::new();
    /// Position::<Minishogi>::new().generate(Selection::Captures, &mut list);
    /// assert_eq!(format!("{list:?}"), "[1e1b]");
    /// ```
    #[inline]
    pub fn generate(&self, selection: Selection, list: &mut MoveList) {
        write_moves(self, selection, list);
    }

    /// The number of legal moves, found without listing them.
    #[inline]
    pub fn count_legal_moves(&self) -> usize {
        count_moves(self)
    }

    /// The move with this place in [`Position::legal_moves`], found without listing them.
    #[inline]
    pub fn nth_legal_move(&self, place: usize) -> Option<Move> {
        find_move(self, place)
    }
}

// Each entry point is compiled twice, and picks the version for newer x86 processors at run time.

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn write_moves<V: Variant>(position: &Position<V>, selection: Selection, list: &mut MoveList) {
    write_moves_inline(position, selection, list);
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn count_moves<V: Variant>(position: &Position<V>) -> usize {
    count_moves_inline(position)
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn find_move<V: Variant>(position: &Position<V>, place: usize) -> Option<Move> {
    let mut nth = Nth { to_skip: place, found: None };
    generate(position, V::SQUARES, &mut nth);
    nth.found
}

#[inline(always)]
fn write_moves_inline<V: Variant>(position: &Position<V>, selection: Selection, list: &mut MoveList) {
    list.clear();
    let destinations = match selection {
        Selection::Evasions if !position.in_check() => return,
        Selection::All | Selection::Evasions => V::SQUARES,
        Selection::Captures => position.occupied(),
        Selection::Quiets => V::SQUARES - position.occupied(),
        Selection::Checks => {
            if let Some(mut checks) = ChecksOnly::new(position, list) {
                generate(position, V::SQUARES, &mut checks);
            }
            return;
        }
    };
    generate(position, destinations, list);
}

#[inline(always)]
pub(crate) fn count_moves_inline<V: Variant>(position: &Position<V>) -> usize {
    let mut counter = Counter(0);
    generate(position, V::SQUARES, &mut counter);
    counter.0
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::SmallRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::Shogi;

    #[test]
    fn the_portable_code_equals_the_code_chosen_for_this_processor() {
        let mut rng = SmallRng::seed_from_u64(2);
        let (mut chosen, mut portable) = (MoveList::new(), MoveList::new());
        let mut position = Position::<Shogi>::new();
        for _ in 0..5000 {
            assert_eq!(position.count_legal_moves(), count_moves_inline(&position));
            for selection in [Selection::Checks, Selection::Captures, Selection::Quiets, Selection::All] {
                position.generate(selection, &mut chosen);
                write_moves_inline(&position, selection, &mut portable);
                assert_eq!(*chosen, *portable, "{position}");
            }
            assert!(
                (0..chosen.len() + 2)
                    .all(|place| position.nth_legal_move(place) == chosen.get(place).copied())
            );
            match chosen.choose(&mut rng) {
                Some(&mv) => _ = position.play_unchecked(mv),
                None => position = Position::new(),
            }
        }
    }
}
