//! Who attacks what: checks, pins, the squares a king must avoid, and mate by a pawn drop.

use crate::attacks::{approaches, attacks, between, empty_board_slides, ray_through, steps};
use crate::movement::Movement;
use crate::{Bitboard, Color, Move, Position, Square, Variant};

/// What stands on the lines from enemy sliders to a king.
pub(crate) struct KingLines {
    /// Sliders with a clear line.
    pub(crate) checkers: Bitboard,
    /// Pieces of either side that are the only thing in a slider's way.
    pub(crate) shields: Bitboard,
}

impl<V: Variant> Position<V> {
    /// The squares that the piece on `from` attacks or defends, pinned or not.
    #[inline]
    pub fn attacks_from(&self, from: Square) -> Bitboard {
        self.piece_at(from).map_or(Bitboard::EMPTY, |piece| {
            attacks(piece.color, piece.kind.movement(), from, self.occupied()) & V::SQUARES
        })
    }

    /// The pieces of `color` that attack or defend `target`, pinned or not.
    #[inline(always)]
    pub fn attackers(&self, target: Square, color: Color) -> Bitboard {
        self.attackers_through(target, color, self.occupied())
    }

    /// As [`Position::attackers`], with slides stopped by `occupied` in place of the pieces.
    #[inline(always)]
    pub fn attackers_through(&self, target: Square, color: Color, occupied: Bitboard) -> Bitboard {
        // A piece attacks the target from wherever the other side's piece would reach from there.
        let reaching = |movement, pieces: Bitboard| attacks(!color, movement, target, occupied) & pieces;
        let stepping = |movement| steps(!color, movement, target) & self.moving_as(movement);
        let attackers = stepping(Movement::Pawn)
            | stepping(Movement::Knight)
            | stepping(Movement::Silver)
            | stepping(Movement::Gold)
            | stepping(Movement::Horse)
            | stepping(Movement::Dragon)
            | stepping(Movement::King)
            | stepping(Movement::Elephant)
            | stepping(Movement::Giraffe)
            | reaching(Movement::Lance, self.moving_as(Movement::Lance))
            | reaching(Movement::Bishop, self.diagonal_sliders())
            | reaching(Movement::Rook, self.orthogonal_sliders());
        attackers & self.occupied_by(color)
    }

    /// Whether the legal move `mv` gives check, directly or by discovery.
    #[inline]
    pub fn gives_check(&self, mv: Move) -> bool {
        let them = !self.turn;
        let (Some(king), Some(kind)) = (self.king_to_guard(them), self.moved_kind(mv)) else { return false };
        let arriving = kind.promoted().filter(|_| mv.is_promotion()).unwrap_or(kind);
        attacks(them, arriving.movement(), king, self.occupied()).contains(mv.to())
            || mv.from().is_some_and(|from| {
                let line = ray_through(king, from);
                !line.is_empty()
                    && !line.contains(mv.to())
                    && self.lines_to_king(them, king).shields.contains(from)
            })
    }

    #[inline(always)]
    fn diagonal_sliders(&self) -> Bitboard {
        self.moving_as(Movement::Bishop) | self.moving_as(Movement::Horse)
    }

    #[inline(always)]
    fn orthogonal_sliders(&self) -> Bitboard {
        self.moving_as(Movement::Rook) | self.moving_as(Movement::Dragon)
    }

    #[inline(always)]
    pub(crate) fn lines_to_king(&self, color: Color, king: Square) -> KingLines {
        let slides = empty_board_slides(king);
        let aimed = (slides.rook & self.orthogonal_sliders())
            | (slides.bishop & self.diagonal_sliders())
            | (slides.lance[color.index()] & self.moving_as(Movement::Lance));
        let mut lines = KingLines { checkers: Bitboard::EMPTY, shields: Bitboard::EMPTY };
        for slider in aimed & self.occupied_by(!color) {
            let in_the_way = between(king, slider) & self.occupied();
            if in_the_way.is_empty() {
                lines.checkers |= slider.into();
            } else if !in_the_way.has_several() {
                lines.shields |= in_the_way;
            }
        }
        lines
    }

    /// Those of `neighbours` that the king of `color` can step to without being attacked there.
    #[inline(always)]
    pub(crate) fn safe_steps(
        &self,
        color: Color,
        king: Square,
        mut neighbours: Bitboard,
        occupied: Bitboard,
    ) -> Bitboard {
        // The king does not shield the square behind it.
        let occupied = occupied - king.into();
        let (enemies, near) = (self.occupied_by(!color), approaches(color, king));
        for from in enemies & near.step {
            if let Some(piece) = self.piece_at(from) {
                neighbours -= steps(!color, piece.kind.movement(), from);
            }
        }
        for from in enemies & near.lance & self.moving_as(Movement::Lance) {
            neighbours -= attacks(!color, Movement::Lance, from, occupied);
        }
        for from in enemies & near.bishop & self.diagonal_sliders() {
            neighbours -= attacks(!color, Movement::Bishop, from, occupied);
        }
        for from in enemies & near.rook & self.orthogonal_sliders() {
            neighbours -= attacks(!color, Movement::Rook, from, occupied);
        }
        neighbours
    }

    /// The square among `drops`, if any, on which a pawn of the side to move would checkmate.
    #[inline(always)]
    pub(crate) fn mating_pawn_drop(&self, drops: Bitboard) -> Bitboard {
        let them = !self.turn;
        let Some(king) = self.king(them) else { return Bitboard::EMPTY };
        let ahead_of_king = steps(them, Movement::Pawn, king) & drops;
        match ahead_of_king.first() {
            Some(pawn) if !self.can_answer_pawn(king, pawn) => ahead_of_king,
            _ => Bitboard::EMPTY,
        }
    }

    /// Whether the opponent could step away from, or capture, a checking pawn dropped on `pawn`.
    #[inline(never)]
    fn can_answer_pawn(&self, king: Square, pawn: Square) -> bool {
        let (us, them) = (self.turn, !self.turn);
        let occupied = self.occupied() | pawn.into();
        let neighbours = (steps(them, Movement::King, king) & V::SQUARES) - self.occupied_by(them);
        if !self.safe_steps(them, king, neighbours, occupied).is_empty() {
            return true;
        }
        let mut capturers = (self.attackers(pawn, them) - king.into()).into_iter();
        capturers.any(|from| self.attackers_through(king, us, occupied - from.into()).is_empty())
    }
}
