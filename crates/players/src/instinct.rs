//! Which moves tempt a beginner before they have looked ahead.
//!
//! The weights are a judgement of how beginners play, not fitted to games.

use komadai_rules::{Color, Kind, Move, Position, Square, Variant};

/// How many times as likely each thing makes a move.
const TAKES_A_PAWN: f64 = 4.0;
const TAKES_MORE: f64 = 8.0;
const PROMOTES: f64 = 3.0;
const ATTACKS_THE_KING: f64 = 2.0;
const ADVANCES: f64 = 1.6;
const RETREATS: f64 = 0.6;
const LEAVES_IT_HANGING: f64 = 0.3;
const STRANDS_IT: f64 = 0.1;
/// Shared among the empty squares, or a full hand would make nearly every move a drop.
const DROPS: f64 = 3.0;

/// How likely the legal move `mv` is, beside a plain one's 1.
pub(crate) fn appeal<V: Variant>(position: &Position<V>, mv: Move) -> f64 {
    let (us, to) = (position.turn(), mv.to());
    let mut after = position.clone();
    // Taking the lion is a matter of sight, not of temptation.
    let captured =
        after.play_unchecked(mv).captured().map(|piece| piece.kind).filter(|kind| !kind.is_royal());
    let takes_a_pawn = matches!(captured, Some(Kind::Pawn | Kind::Chick));
    let progress = mv.from().map(|from| ranks_from_home::<V>(us, to).cmp(&ranks_from_home::<V>(us, from)));
    let is_hanging = !after.attackers(to, !us).is_empty() && after.attackers(to, us).is_empty();
    let empty_squares = usize::from(V::FILES * V::RANKS) - position.occupied().len();
    let factors = [
        (takes_a_pawn, TAKES_A_PAWN),
        (captured.is_some() && !takes_a_pawn, TAKES_MORE),
        (mv.is_promotion(), PROMOTES),
        (after.king(!us).is_some_and(|king| after.attacks_from(to).contains(king)), ATTACKS_THE_KING),
        (progress.is_some_and(|progress| progress.is_gt()), ADVANCES),
        (progress.is_some_and(|progress| progress.is_lt()), RETREATS),
        (is_hanging, LEAVES_IT_HANGING),
        (after.attacks_from(to).is_empty(), STRANDS_IT),
        (mv.dropped().is_some(), DROPS / empty_squares as f64),
    ];
    factors.into_iter().filter_map(|(applies, factor)| applies.then_some(factor)).product()
}

fn ranks_from_home<V: Variant>(color: Color, square: Square) -> u8 {
    if color == Color::Black { V::RANKS - square.rank() } else { square.rank() - 1 }
}
