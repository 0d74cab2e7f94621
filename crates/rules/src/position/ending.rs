//! The endings that show in a position, with no history.

use crate::movement::Movement;
use crate::variant::Geometry;
use crate::{Color, Outcome, Position, Reason, Variant};

impl<V: Variant> Position<V> {
    /// The checkmate, lack of moves, captured lion or try that has ended the game here, if any.
    ///
    /// Repetition needs history: see [`Game::outcome`](crate::Game::outcome).
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.lion_outcome().or_else(|| {
            let reason = if self.in_check() { Reason::Checkmate } else { Reason::NoMoves };
            (!self.can_push_a_pawn() && self.count_legal_moves() == 0)
                .then_some(Outcome::win(!self.turn, reason))
        })
    }

    /// The part of [`Position::outcome`] that needs no move generation: a captured lion or a try.
    /// It is always `None` in games with check.
    #[inline(always)]
    pub fn lion_outcome(&self) -> Option<Outcome> {
        if V::HAS_CHECK {
            return None;
        }
        // Whoever has just moved comes first, and so wins if both lions have made a try.
        let sides = [!self.turn, self.turn];
        if let Some(captor) = sides.into_iter().find(|&side| self.king(!side).is_none()) {
            return Some(Outcome::win(captor, Reason::LionCaptured));
        }
        sides.into_iter().find(|&side| self.has_made_try(side)).map(|side| Outcome::win(side, Reason::Try))
    }

    /// A quick sign that there is a legal move, which most positions show.
    #[inline(always)]
    fn can_push_a_pawn(&self) -> bool {
        let ours = self.occupied_by(self.turn);
        let pawns =
            (self.moving_as(Movement::Pawn) & ours) - self.pinned() - Geometry::<V>::last_rank(self.turn);
        !self.in_check() && !(pawns.advanced(self.turn) - ours).is_empty()
    }

    #[inline(always)]
    fn has_made_try(&self, color: Color) -> bool {
        self.king(color).is_some_and(|lion| {
            Geometry::<V>::last_rank(color).contains(lion) && self.attackers(lion, !color).is_empty()
        })
    }
}
