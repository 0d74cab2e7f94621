//! Hands out a position's moves in stages, so that a quick refutation spares generating the rest.

use komadai_rules::{Bitboard, Kind, Move, Piece, Position, Selection, Variant};

use super::ranked::Ranked;
use super::{Context, History, Landing};
use crate::eval::Control;
use crate::exchange::{capture_value, gains_at_least, material_gain};

/// On the scale of the histories, for a quiet move that checks, promotes, or goes where it is simply taken.
const CHECK_BONUS: i32 = 8_000;
const PROMOTION_BONUS: i32 = 8_000;
const UNPROTECTED_PENALTY: i32 = 8_000;

/// For each hundredth of a pawn in a piece that leaves an attack for a safe square; half of it if the piece was guarded.
const ESCAPE_WEIGHT: i32 = 8;

/// What a hundredth of a pawn captured counts for on that scale.
const MATERIAL_WEIGHT: i32 = 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    HashMove,
    ListCaptures,
    GoodCaptures,
    Killer,
    ListQuiets,
    Quiets,
    BadCaptures,
}

/// Which of the moves that capture nothing are still wanted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Quiets {
    None,
    /// The checks; but if all have been listed already, all.
    Checks,
    All,
}

/// One is kept for each ply and restarted, so nothing is allocated for a node.
#[derive(Clone)]
pub(crate) struct Picker {
    stage: Stage,
    hash_move: Option<Move>,
    killer: Option<Move>,
    context: Context,
    quiets: Quiets,
    favours_escapes: bool,
    /// The opponent's attacks, once quiet moves are listed.
    attacked: Option<Bitboard>,
    bad_captures: Vec<Move>,
    ranked: Ranked,
}

impl Picker {
    pub(crate) fn new() -> Picker {
        Picker {
            stage: Stage::BadCaptures,
            hash_move: None,
            killer: None,
            context: [Landing::NONE; 2],
            quiets: Quiets::All,
            favours_escapes: false,
            attacked: None,
            bad_captures: Vec::new(),
            ranked: Ranked::new(),
        }
    }

    /// `hash_move` must be legal. The `killer`, a quiet move that refuted a sibling, need not be.
    #[inline(always)]
    pub(crate) fn start(&mut self, hash_move: Option<Move>, killer: Option<Move>, context: Context) {
        self.stage = if hash_move.is_some() { Stage::HashMove } else { Stage::ListCaptures };
        (self.hash_move, self.killer, self.context) = (hash_move, killer, context);
        (self.quiets, self.favours_escapes, self.attacked) = (Quiets::All, false, None);
        self.bad_captures.clear();
    }

    /// Until the next start, has attacked pieces moved to safety sooner.
    #[inline(always)]
    pub(crate) fn favour_escapes(&mut self) {
        self.favours_escapes = true;
    }

    #[inline(always)]
    pub(crate) fn want_only(&mut self, quiets: Quiets) {
        self.quiets = self.quiets.min(quiets);
    }

    /// Whether `mv`, the last move handed out, is already known to lose no material.
    #[inline(always)]
    pub(crate) fn is_safe(&self, mv: Move) -> bool {
        self.stage == Stage::GoodCaptures || self.attacked.is_some_and(|attacked| !attacked.contains(mv.to()))
    }

    /// The next move, unless only captures that lose material are left.
    #[inline(always)]
    pub(crate) fn next_good<V: Variant>(
        &mut self,
        position: &Position<V>,
        history: &History,
    ) -> Option<Move> {
        if self.stage == Stage::HashMove {
            self.stage = Stage::ListCaptures;
            return self.hash_move;
        }
        if self.stage == Stage::ListCaptures {
            self.stage = Stage::GoodCaptures;
            self.list_captures(position, history);
        }
        if self.stage == Stage::GoodCaptures {
            while let Some(mv) = self.ranked.take() {
                if gains_at_least(position, mv, 0) {
                    return Some(mv);
                }
                self.bad_captures.push(mv);
            }
            self.bad_captures.reverse();
            self.stage = Stage::Killer;
        }
        if self.quiets == Quiets::None { None } else { self.next_quiet(position, history) }
    }

    #[inline(always)]
    pub(crate) fn next<V: Variant>(&mut self, position: &Position<V>, history: &History) -> Option<Move> {
        self.next_good(position, history).or_else(|| {
            self.stage = Stage::BadCaptures;
            self.bad_captures.pop()
        })
    }

    fn next_quiet<V: Variant>(&mut self, position: &Position<V>, history: &History) -> Option<Move> {
        if self.stage == Stage::Killer {
            self.stage = Stage::ListQuiets;
            let is_quiet = |mv: Move| position.piece_at(mv.to()).is_none() && position.validate(mv).is_ok();
            if self.killer != self.hash_move && self.killer.is_some_and(is_quiet) {
                return self.killer;
            }
        }
        if self.stage == Stage::ListQuiets {
            self.stage = Stage::Quiets;
            self.list_quiets(position, history);
        }
        if self.stage != Stage::Quiets {
            return None;
        }
        std::iter::from_fn(|| self.ranked.take())
            .find(|&mv| Some(mv) != self.hash_move && Some(mv) != self.killer)
    }

    fn list_captures<V: Variant>(&mut self, position: &Position<V>, history: &History) {
        self.ranked.fill(
            position,
            Selection::Captures,
            #[inline(always)]
            |mv| {
                // A king captures only where that is safe.
                let risked = position.moved_kind(mv).filter(|kind| !kind.is_royal()).map_or(0, capture_value);
                let rank = MATERIAL_WEIGHT * material_gain(position, mv) - risked
                    + history.of_capture(position, mv) / 2;
                (Some(mv) != self.hash_move).then_some(rank)
            },
        );
    }

    fn list_quiets<V: Variant>(&mut self, position: &Position<V>, history: &History) {
        let us = position.turn();
        let (history, control) = (history.quiets(us, self.context), Control::new(position));
        let (ours, theirs) = (control.of(us), control.of(!us));
        self.attacked = Some(theirs.once);
        // A piece that moves gives up its own guard of its destination, which a dropped one never had.
        let unprotected = [theirs.once - ours.twice, theirs.once - ours.once];
        let mut checking = [Bitboard::EMPTY; Kind::ALL.len()];
        if let Some(king) = position.king(!us) {
            for &(kind, _) in V::SET {
                checking[kind.index()] = Piece { color: !us, kind }.attacks(king, position.occupied());
            }
        }
        let threatened = if self.favours_escapes { theirs.once } else { Bitboard::EMPTY };
        let selection = if self.quiets == Quiets::Checks { Selection::Checks } else { Selection::Quiets };
        self.ranked.fill(position, selection, |mv| {
            let (kind, to) = (position.moved_kind(mv)?, mv.to());
            let escape = match mv.from() {
                Some(from) if threatened.contains(from) && !threatened.contains(to) && !kind.is_royal() => {
                    ESCAPE_WEIGHT * capture_value(kind) / if ours.once.contains(from) { 2 } else { 1 }
                }
                _ => 0,
            };
            let rank = history.of(mv, kind)
                + escape
                + CHECK_BONUS * i32::from(checking[kind.index()].contains(to))
                + PROMOTION_BONUS * i32::from(mv.is_promotion())
                - UNPROTECTED_PENALTY * i32::from(unprotected[usize::from(mv.from().is_none())].contains(to));
            (selection == Selection::Quiets || position.piece_at(to).is_none()).then_some(rank)
        });
    }
}
