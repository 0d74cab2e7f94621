//! Hands out a position's moves in stages, so that a quick refutation spares generating the rest.

use komadai_network::policy::{NAT, Policy};
use komadai_rules::{Bitboard, Kind, Move, Piece, Position, Selection, Variant};

use super::ranked::{MOST_MOVES, Ranked};
use super::{Context, History, Landing};
use crate::Tuning;
use crate::eval::Control;
use crate::exchange::{capture_value, gains_at_least, material_gain};

/// Where there is no policy: on the scale of the histories, for a quiet move that checks, promotes, or goes where it
/// is simply taken.
const CHECK_BONUS: i32 = 8_000;
const PROMOTION_BONUS: i32 = 8_000;
const UNPROTECTED_PENALTY: i32 = 8_000;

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

/// A position, and what is known of which of its moves are good.
pub(crate) struct Guide<'a, V: Variant> {
    pub(crate) position: &'a Position<V>,
    pub(crate) last_move: Option<Move>,
    pub(crate) history: &'a History,
    pub(crate) policy: Option<&'a Policy>,
    pub(crate) tuning: &'a Tuning,
}

/// One is kept for each ply and restarted, so nothing is allocated for a node.
#[derive(Clone)]
pub(crate) struct Picker {
    stage: Stage,
    hash_move: Option<Move>,
    killer: Option<Move>,
    context: Context,
    quiets: Quiets,
    /// The opponent's attacks, once quiet moves are listed.
    attacked: Option<Bitboard>,
    bad_captures: Vec<Move>,
    ranked: Ranked,
    /// The policy's, by a quiet move's place in its list.
    logits: [i32; MOST_MOVES],
    top_logit: i32,
    logit_gap: i32,
}

impl Picker {
    pub(crate) fn new() -> Picker {
        Picker {
            stage: Stage::BadCaptures,
            hash_move: None,
            killer: None,
            context: [Landing::NONE; 2],
            quiets: Quiets::All,
            attacked: None,
            bad_captures: Vec::new(),
            ranked: Ranked::new(),
            logits: [0; _],
            top_logit: 0,
            logit_gap: 0,
        }
    }

    /// `hash_move` must be legal. The `killer`, a quiet move that refuted a sibling, need not be.
    #[inline(always)]
    pub(crate) fn start(&mut self, hash_move: Option<Move>, killer: Option<Move>, context: Context) {
        self.stage = if hash_move.is_some() { Stage::HashMove } else { Stage::ListCaptures };
        (self.hash_move, self.killer, self.context) = (hash_move, killer, context);
        (self.quiets, self.attacked, self.logit_gap) = (Quiets::All, None, 0);
        self.bad_captures.clear();
    }

    /// How far the policy puts the last move handed out behind the likeliest, in 1,024ths of a nat. The hash move,
    /// the killer and good captures have none.
    #[inline(always)]
    pub(crate) fn logit_gap(&self) -> i32 {
        self.logit_gap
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
    pub(crate) fn next_good<V: Variant>(&mut self, guide: &Guide<V>) -> Option<Move> {
        if self.stage == Stage::HashMove {
            self.stage = Stage::ListCaptures;
            return self.hash_move;
        }
        if self.stage == Stage::ListCaptures {
            self.stage = Stage::GoodCaptures;
            self.list_captures(guide);
        }
        if self.stage == Stage::GoodCaptures {
            while let Some((mv, _)) = self.ranked.take() {
                if gains_at_least(guide.position, mv, 0) {
                    return Some(mv);
                }
                self.bad_captures.push(mv);
            }
            self.bad_captures.reverse();
            self.stage = Stage::Killer;
        }
        if self.quiets == Quiets::None { None } else { self.next_quiet(guide) }
    }

    #[inline(always)]
    pub(crate) fn next<V: Variant>(&mut self, guide: &Guide<V>) -> Option<Move> {
        self.next_good(guide).or_else(|| {
            (self.stage, self.logit_gap) = (Stage::BadCaptures, guide.tuning.gap_of_bad_capture);
            self.bad_captures.pop()
        })
    }

    fn next_quiet<V: Variant>(&mut self, guide: &Guide<V>) -> Option<Move> {
        let position = guide.position;
        if self.stage == Stage::Killer {
            self.stage = Stage::ListQuiets;
            let is_quiet = |mv: Move| position.piece_at(mv.to()).is_none() && position.validate(mv).is_ok();
            if self.killer != self.hash_move && self.killer.is_some_and(is_quiet) {
                return self.killer;
            }
        }
        if self.stage == Stage::ListQuiets {
            self.stage = Stage::Quiets;
            self.list_quiets(guide);
        }
        if self.stage != Stage::Quiets {
            return None;
        }
        let (mv, place) = std::iter::from_fn(|| self.ranked.take())
            .find(|&(mv, _)| Some(mv) != self.hash_move && Some(mv) != self.killer)?;
        if guide.policy.is_some() {
            self.logit_gap = self.top_logit - self.logits[place];
        }
        Some(mv)
    }

    fn list_captures<V: Variant>(&mut self, &Guide { position, history, .. }: &Guide<V>) {
        self.ranked.list(position, Selection::Captures);
        self.ranked.rank(
            #[inline(always)]
            |mv, _| {
                // A king captures only where that is safe.
                let risked = position.moved_kind(mv).filter(|kind| !kind.is_royal()).map_or(0, capture_value);
                let rank = MATERIAL_WEIGHT * material_gain(position, mv) - risked
                    + history.of_capture(position, mv) / 2;
                (Some(mv) != self.hash_move).then_some(rank)
            },
        );
    }

    fn list_quiets<V: Variant>(&mut self, guide: &Guide<V>) {
        let (position, us) = (guide.position, guide.position.turn());
        let selection = if self.quiets == Quiets::Checks { Selection::Checks } else { Selection::Quiets };
        let moves = self.ranked.list(position, selection);
        let history = guide.history.quiets(us, self.context);
        let is_quiet = |mv: Move| selection == Selection::Quiets || position.piece_at(mv.to()).is_none();
        if moves.is_empty() && guide.policy.is_some() {
            return;
        }
        let control = Control::new(position);
        self.attacked = Some(control.of(!us).once);
        // The test lets a build for Animal Shogi alone leave the policy out.
        let Some(policy) = guide.policy.filter(|_| V::HAS_CHECK) else {
            let heuristic = heuristic_score(position, &control);
            return self.ranked.rank(|mv, _| {
                let rank = history.of(mv, position.moved_kind(mv)?) + heuristic(mv);
                is_quiet(mv).then_some(rank)
            });
        };
        let logits = &mut self.logits[..moves.len()];
        policy.logits(position, control.by_color(), guide.last_move, moves, logits);
        self.top_logit = logits.iter().copied().fold(guide.tuning.least_top_logit, i32::max);
        let weight = guide.tuning.policy_weight;
        self.ranked.rank(|mv, place| {
            let rank = history.of(mv, position.moved_kind(mv)?) + logits[place] * weight / NAT;
            is_quiet(mv).then_some(rank)
        });
    }
}

/// What stands in for a policy.
#[inline(always)]
fn heuristic_score<V: Variant>(position: &Position<V>, control: &Control) -> impl Fn(Move) -> i32 {
    let us = position.turn();
    let (ours, theirs) = (control.of(us), control.of(!us));
    // A piece that moves gives up its own guard of its destination, which a dropped one never had.
    let unprotected = [theirs.once - ours.twice, theirs.once - ours.once];
    let mut checking = [Bitboard::EMPTY; Kind::ALL.len()];
    if let Some(king) = position.king(!us) {
        for &(kind, _) in V::SET {
            checking[kind.index()] = Piece { color: !us, kind }.attacks(king, position.occupied());
        }
    }
    move |mv| {
        let checks = position.moved_kind(mv).is_some_and(|kind| checking[kind.index()].contains(mv.to()));
        CHECK_BONUS * i32::from(checks) + PROMOTION_BONUS * i32::from(mv.is_promotion())
            - UNPROTECTED_PENALTY * i32::from(unprotected[usize::from(mv.from().is_none())].contains(mv.to()))
    }
}
