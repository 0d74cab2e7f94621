//! Making moves and taking them back.

use super::Derived;
use crate::attacks::steps;
use crate::moves::Origin;
use crate::{Bitboard, IllegalMove, Move, Piece, Position, Square, Variant, zobrist};

/// What [`Position::undo`] needs to take one move back.
#[derive(Clone, Copy, Debug)]
pub struct Undo {
    derived: Derived,
    played: Move,
    captured: Option<Piece>,
}

impl Undo {
    /// The move that was played.
    #[inline]
    pub fn played(&self) -> Move {
        self.played
    }

    /// The piece that the move captured, as it stood on the board.
    #[inline]
    pub fn captured(&self) -> Option<Piece> {
        self.captured
    }
}

impl<V: Variant> Position<V> {
    /// Plays `mv`, or leaves the position as it is and says which rule the move breaks.
    pub fn play(&mut self, mv: Move) -> Result<Undo, IllegalMove> {
        self.validate(mv)?;
        Ok(self.play_unchecked(mv))
    }

    /// Plays a move that is known to be legal, such as one just generated.
    ///
    /// An illegal move may panic or leave a meaningless position, but is never unsound.
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) -> Undo {
        let (us, to) = (self.turn, mv.to());
        let mut undo = Undo { derived: self.derived, played: mv, captured: None };
        let mut hash_change = zobrist::WHITE_TO_MOVE;
        let piece = match mv.origin() {
            Origin::Hand(kind) => {
                let piece = Piece { color: us, kind };
                self.remove_from_hand(piece);
                piece
            }
            Origin::Board(from) => {
                let mut piece = self.take(from).expect("a legal move has a piece to move");
                hash_change ^= zobrist::on_board(piece, from);
                undo.captured = self.take(to);
                if let Some(captured) = undo.captured {
                    hash_change ^= zobrist::on_board(captured, to);
                    if captured.kind.is_royal() {
                        self.kings[captured.color.index()] = None;
                    } else {
                        self.add_to_hand(Piece { color: us, kind: captured.kind.unpromoted() });
                    }
                }
                if mv.is_promotion() {
                    piece.kind = piece.kind.promoted().unwrap_or(piece.kind);
                }
                piece
            }
        };
        self.put(to, piece);
        self.derived.board_hash ^= hash_change ^ zobrist::on_board(piece, to);
        self.turn = !us;
        self.move_number = self.move_number.wrapping_add(1);
        self.find_checks_after(piece, to);
        undo
    }

    /// Takes back the last move played, which `undo` must have come from.
    #[inline(always)]
    pub fn undo(&mut self, undo: Undo) {
        let (us, mv) = (!self.turn, undo.played);
        let mut piece = self.take(mv.to()).expect("the last move left a piece on its destination");
        match mv.origin() {
            Origin::Hand(kind) => self.hands[us.index()].add(kind),
            Origin::Board(from) => {
                if mv.is_promotion() {
                    piece.kind = piece.kind.unpromoted();
                }
                self.put(from, piece);
                if let Some(captured) = undo.captured {
                    self.put(mv.to(), captured);
                    if !captured.kind.is_royal() {
                        self.hands[us.index()].remove(captured.kind.unpromoted());
                    }
                }
            }
        }
        self.turn = us;
        self.move_number = self.move_number.wrapping_sub(1);
        self.derived = undo.derived;
    }

    /// Gives the move to the other side, as a search does to see what is threatened. No rule allows this.
    /// Passing again restores the position. A side in check cannot pass.
    #[inline]
    pub fn pass(&mut self) -> Result<(), IllegalMove> {
        if self.in_check() {
            return Err(IllegalMove::StaysInCheck);
        }
        self.turn = !self.turn;
        self.derived.board_hash ^= zobrist::WHITE_TO_MOVE;
        self.find_checks();
        Ok(())
    }

    /// Moves a piece that is in its owner's hand to the other hand, as a search does to see whether a mate needs it.
    /// No rule allows this.
    #[inline]
    pub fn hand_over(&mut self, piece: Piece) {
        self.remove_from_hand(piece);
        self.add_to_hand(Piece { color: !piece.color, ..piece });
    }

    pub(super) fn find_checks(&mut self) {
        (self.derived.checkers, self.derived.shields) = match self.king_to_guard(self.turn) {
            Some(king) => (self.attackers(king, !self.turn), self.lines_to_king(self.turn, king).shields),
            None => (Bitboard::EMPTY, Bitboard::EMPTY),
        };
    }

    /// Only the piece that just arrived can check by a step; any slider may have been uncovered.
    #[inline(always)]
    fn find_checks_after(&mut self, arrived: Piece, at: Square) {
        (self.derived.checkers, self.derived.shields) = match self.king_to_guard(self.turn) {
            Some(king) => {
                let lines = self.lines_to_king(self.turn, king);
                let stepper = steps(self.turn, arrived.kind.movement(), king) & at.into();
                (lines.checkers | stepper, lines.shields)
            }
            None => (Bitboard::EMPTY, Bitboard::EMPTY),
        };
    }

    #[inline(always)]
    pub(super) fn put(&mut self, square: Square, piece: Piece) {
        self.board[square.index()] = Some(piece);
        self.toggle(square, piece);
        if piece.kind.is_royal() {
            self.kings[piece.color.index()] = Some(square);
        }
    }

    #[inline(always)]
    fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.board[square.index()].take()?;
        self.toggle(square, piece);
        Some(piece)
    }

    #[inline(always)]
    fn toggle(&mut self, square: Square, piece: Piece) {
        self.by_color[piece.color.index()] ^= square.into();
        self.by_movement[piece.kind.movement() as usize] ^= square.into();
    }

    #[inline(always)]
    pub(super) fn add_to_hand(&mut self, piece: Piece) {
        self.hands[piece.color.index()].add(piece.kind);
        self.derived.hand_hash = self.derived.hand_hash.wrapping_add(zobrist::in_hand(piece));
    }

    #[inline(always)]
    fn remove_from_hand(&mut self, piece: Piece) {
        self.hands[piece.color.index()].remove(piece.kind);
        self.derived.hand_hash = self.derived.hand_hash.wrapping_sub(zobrist::in_hand(piece));
    }
}
