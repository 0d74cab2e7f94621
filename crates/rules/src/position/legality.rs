//! Judging one move, and naming the rule that it breaks.

use crate::attacks::{between, ray_through, reach};
use crate::movement::Movement;
use crate::moves::Origin;
use crate::variant::Geometry;
use crate::{Bitboard, IllegalMove, Kind, Move, Position, Square, Variant};

impl<V: Variant> Position<V> {
    /// Accepts exactly the moves in [`Position::legal_moves`], without generating them.
    ///
    /// ```
    /// # use komadai_rules::{IllegalMove, Kind, Move, Position, Shogi};
    /// let position: Position<Shogi> = "4k4/9/9/9/9/9/2P6/9/4K4 b P 1".parse()?;
    /// assert_eq!(position.validate(Move::drop(Kind::Pawn, "7d".parse()?)), Err(IllegalMove::TwoPawns));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn validate(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.lion_outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        for square in mv.from().into_iter().chain([mv.to()]) {
            require(V::SQUARES.contains(square), IllegalMove::OffBoard(square))?;
        }
        match mv.origin() {
            Origin::Board(from) => self.validate_board_move(from, mv.to(), mv.is_promotion()),
            Origin::Hand(kind) => self.validate_drop(kind, mv.to()),
        }
    }

    #[inline]
    fn validate_board_move(&self, from: Square, to: Square, promote: bool) -> Result<(), IllegalMove> {
        let us = self.turn;
        let piece = self.piece_at(from).ok_or(IllegalMove::NoPiece(from))?;
        let (kind, movement) = (piece.kind, piece.kind.movement());
        require(piece.color == us, IllegalMove::OpponentsPiece(from))?;
        require(reach(us, movement, from).contains(to), IllegalMove::WrongWay(kind))?;
        require(!between(from, to).intersects(self.occupied()), IllegalMove::Blocked(kind))?;
        require(!self.occupied_by(us).contains(to), IllegalMove::OwnPiece(to))?;

        // The king's safety comes before promotion: no choice of promotion would mend it.
        match self.king_to_guard(us) {
            Some(king) if king == from => {
                let safe = self.safe_steps(us, king, to.into(), self.occupied());
                require(!safe.is_empty(), IllegalMove::IntoCheck(to))?;
            }
            Some(king) => {
                require(self.evasion_targets().contains(to), IllegalMove::StaysInCheck)?;
                let free = !self.pinned().contains(from) || ray_through(king, from).contains(to);
                require(free, IllegalMove::Pinned(kind))?;
            }
            None => {}
        }

        if promote {
            require(kind.promoted().is_some(), IllegalMove::CannotPromote(kind))?;
            require(self.may_promote(kind, from, to), IllegalMove::OutsideZone)
        } else {
            let fault =
                if V::RESTRICTS_DROPS { IllegalMove::MustPromote } else { IllegalMove::AlwaysPromotes };
            require(!Geometry::<V>::dead_squares(us, movement).contains(to), fault(kind))
        }
    }

    #[inline]
    fn validate_drop(&self, kind: Kind, to: Square) -> Result<(), IllegalMove> {
        let us = self.turn;
        require(self.hand(us).count(kind) > 0, IllegalMove::NotInHand(kind))?;
        require(self.piece_at(to).is_none(), IllegalMove::DropOnPiece(to))?;
        let restricted_pawn = V::RESTRICTS_DROPS && kind.movement() == Movement::Pawn;
        let dead = V::RESTRICTS_DROPS && Geometry::<V>::dead_squares(us, kind.movement()).contains(to);
        require(!dead, IllegalMove::DeadDrop(kind))?;
        require(!(restricted_pawn && self.pawn_files().contains(to)), IllegalMove::TwoPawns)?;
        require(self.evasion_targets().contains(to), IllegalMove::StaysInCheck)?;
        require(!restricted_pawn || self.mating_pawn_drop(to.into()).is_empty(), IllegalMove::PawnDropMate)
    }

    /// Whether the mover's `kind` could promote on going from `from` to `to`.
    pub(crate) fn may_promote(&self, kind: Kind, from: Square, to: Square) -> bool {
        kind.promoted().is_some() && V::zone(self.turn).intersects(Bitboard::from(from) | to.into())
    }

    /// Where a piece other than the king may land: anywhere, unless it must capture or block a checker.
    #[inline(always)]
    pub(crate) fn evasion_targets(&self) -> Bitboard {
        let checkers = self.checkers();
        match (checkers.first(), self.king(self.turn)) {
            (Some(_), _) if checkers.has_several() => Bitboard::EMPTY,
            (Some(checker), Some(king)) => between(king, checker) | checkers,
            _ => V::SQUARES,
        }
    }

    /// The files on which the side to move has an unpromoted pawn.
    #[inline(always)]
    pub(crate) fn pawn_files(&self) -> Bitboard {
        (self.moving_as(Movement::Pawn) & self.occupied_by(self.turn)).filled_files()
    }
}

#[inline]
fn require(condition: bool, otherwise: IllegalMove) -> Result<(), IllegalMove> {
    if condition { Ok(()) } else { Err(otherwise) }
}
