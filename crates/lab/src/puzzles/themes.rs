//! What a puzzle's main line shows.

use komadai_course::Theme;
use komadai_rules::{Bitboard, Color, Kind, Move, Piece, Position, Reason, Square, Variant};

use super::Found;

/// One of the attacker's moves.
struct Attack<'a, V: Variant> {
    before: &'a Position<V>,
    mv: Move,
    kind: Kind,
    after: &'a Position<V>,
    /// Whether the piece takes nothing, is then taken, and its captor is not.
    is_given_away: bool,
}

pub(super) fn of<V: Variant>(found: &Found<V>) -> Vec<Theme> {
    let (steps, end) = found.steps();
    let landing = |index: usize| steps.get(index).map(|(_, mv)| mv.to());
    let attack = |index: usize| {
        let (before, mv) = (&steps[index].0, steps[index].1);
        let is_taken = landing(index + 1) == Some(mv.to()) && landing(index + 2) != Some(mv.to());
        Attack {
            before,
            mv,
            kind: before.moved_kind(mv).expect("a legal move has a piece"),
            after: steps.get(index + 1).map_or(&end, |(position, _)| position),
            is_given_away: is_taken && before.piece_at(mv.to()).is_none(),
        }
    };
    let attacks: Vec<Attack<V>> = (0..steps.len()).step_by(2).map(attack).collect();
    let shows = |theme: &Theme| match V::HAS_CHECK {
        true => attacks.iter().any(|attack| in_check(*theme, attack)) || in_mate(*theme, &end),
        false => in_animal(*theme, &attacks, &end),
    };
    Theme::ALL.iter().copied().filter(shows).collect()
}

fn in_check<V: Variant>(
    theme: Theme,
    &Attack { before, mv, kind, after, is_given_away }: &Attack<V>,
) -> bool {
    match theme {
        Theme::RookDrop => mv.dropped() == Some(Kind::Rook),
        Theme::BishopDrop => mv.dropped() == Some(Kind::Bishop),
        Theme::Sacrifice => is_given_away,
        Theme::PawnDropSacrifice => is_given_away && mv.dropped() == Some(Kind::Pawn),
        Theme::MajorSacrifice => is_given_away && matches!(kind.unpromoted(), Kind::Rook | Kind::Bishop),
        Theme::DiscoveredCheck => !(after.checkers() - mv.to().into()).is_empty(),
        Theme::DoubleCheck => after.checkers().len() > 1,
        Theme::Promotion => mv.is_promotion(),
        Theme::DeclinedPromotion => {
            let promoting = mv
                .from()
                .map(|from| Move::board(from, mv.to(), true))
                .filter(|&other| other != mv && before.validate(other).is_ok());
            // Only where promoting would not check, or on the first move, which is unique, is it sure to matter.
            promoting.is_some_and(|other| !before.gives_check(other) || before.move_number() == 1)
        }
        _ => false,
    }
}

fn in_mate<V: Variant>(theme: Theme, end: &Position<V>) -> bool {
    let Some(king) = end.king(Color::White) else { return false };
    let of_kind = |kind| end.squares_of(Piece { color: Color::Black, kind });
    let checks_with = |kind| !(of_kind(kind) & end.checkers()).is_empty();
    let net = (end.attacks_from(king) - end.occupied_by(Color::White)) | king.into();
    let has_a_part =
        |kind| of_kind(kind).into_iter().any(|square| !(end.attacks_from(square) & net).is_empty());
    let is_on_edge = [1, V::FILES].contains(&king.file()) || [1, V::RANKS].contains(&king.rank());
    match theme {
        Theme::GoldOnHead => {
            Square::new(king.file(), king.rank() + 1).is_some_and(|head| of_kind(Kind::Gold).contains(head))
        }
        Theme::GoldSilverNet => has_a_part(Kind::Gold) && has_a_part(Kind::Silver),
        Theme::KnightMate => checks_with(Kind::Knight),
        Theme::DragonMate => checks_with(Kind::Dragon),
        Theme::HorseMate => checks_with(Kind::Horse),
        Theme::Pin => {
            let captors = |checker| end.attackers(checker, Color::White) - Bitboard::from(king);
            end.checkers().len() == 1
                && end.checkers().into_iter().any(|checker| !captors(checker).is_empty())
        }
        Theme::EdgeMate => is_on_edge,
        Theme::OpenMate => !is_on_edge,
        _ => false,
    }
}

fn in_animal<V: Variant>(theme: Theme, attacks: &[Attack<V>], end: &Position<V>) -> bool {
    let ends_by = |reason| end.outcome().is_some_and(|outcome| outcome.reason == reason);
    let Attack { before, mv, after, .. } = attacks[0];
    match theme {
        Theme::Catch => ends_by(Reason::LionCaptured),
        Theme::Try => ends_by(Reason::Try),
        Theme::Drop => attacks.iter().any(|attack| attack.mv.dropped().is_some()),
        Theme::Hen => {
            attacks.iter().any(|attack| attack.mv.is_promotion() && attack.after.outcome().is_none())
        }
        Theme::Sacrifice => attacks.iter().any(|attack| attack.is_given_away),
        Theme::QuietMove => {
            let is_lion_safe =
                after.king(Color::White).is_some_and(|lion| after.attackers(lion, Color::Black).is_empty());
            attacks.len() > 1 && before.piece_at(mv.to()).is_none() && is_lion_safe
        }
        _ => false,
    }
}
