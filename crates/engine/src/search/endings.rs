//! How the rules end a game within a search: lions, repetition, the move limit and declarations.

use komadai_rules::{Color, Declaration, Variant, Verdict};

use super::Search;
use crate::path::Recurrence;
use crate::{MAX_PLY, Score};

impl<V: Variant> Search<'_, '_, V> {
    /// The score, if the rules end the game here or nothing below could matter to the window.
    #[inline(always)]
    pub(super) fn settled<const PV: bool>(&mut self, alpha: Score, beta: Score) -> Option<Score> {
        let (position, ply) = (self.position(), self.path.ply());
        if let Some(outcome) = position.lion_outcome() {
            return Some(Score::of_outcome(outcome, position.turn(), ply));
        }
        // Whoever only lost pieces in a cycle had a better choice at its start. That bounds the score
        // and proves no result, so it is not used where the exact score or a mate is being sought.
        let may_bound = !PV && !beta.is_decided() && !alpha.is_decided();
        match self.path.recurrence() {
            Some(Recurrence::Repetition(outcome)) => {
                return Some(Score::of_outcome(outcome, position.turn(), ply));
            }
            Some(Recurrence::Gained) if may_bound => return Some(beta),
            Some(Recurrence::Lost) if may_bound => return Some(alpha),
            _ => {}
        }
        if self.shared.options.move_limit.is_some_and(|limit| position.move_number() > limit) {
            return Some(if position.count_legal_moves() == 0 { -Score::win_at(ply) } else { Score::DRAW });
        }
        if self.declaration() == Verdict::Win {
            return Some(Score::win_at(ply + 1));
        }
        if ply >= MAX_PLY {
            return Some(self.path.evaluate().0);
        }
        // No mate below could be quicker than one that is already known.
        let (worst, best) = (-Score::win_at(ply), Score::win_at(ply + 1));
        (worst >= beta).then_some(worst).or((best <= alpha).then_some(best))
    }

    #[inline(always)]
    pub(super) fn declaration(&self) -> Verdict {
        self.declaration_by(self.position().turn())
    }

    /// As if it were the turn of `us`.
    #[inline(always)]
    pub(super) fn declaration_by(&self, us: Color) -> Verdict {
        let position = self.position();
        let is_open = V::HAS_IMPASSE && position.king_entered(us) && self.shared.options.allows_declaration;
        // Counting the points is slow, and there are seldom enough pieces.
        let has_pieces =
            || (position.occupied_by(us) & V::zone(us)).len() > Declaration::PIECES_NEEDED.into();
        let declaration = (is_open && has_pieces()).then(|| position.declaration(us));
        declaration.flatten().map_or(Verdict::Fail, |it| {
            Declaration { has_move: true, ..it }.verdict(self.shared.options.declaration_rule)
        })
    }

    /// The score with no move to make: a loss, unless a declaration draws.
    #[inline(always)]
    pub(super) fn score_without_moves(&self) -> Score {
        if self.declaration() == Verdict::Draw { Score::DRAW } else { -Score::win_at(self.path.ply()) }
    }
}
