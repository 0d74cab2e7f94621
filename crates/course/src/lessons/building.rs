//! Bringing pieces to their places in any order that is quick enough, while the other side waits.

use std::collections::HashSet;

use komadai_coach::tactics::placements;
use komadai_family::{Move, Piece, Position, Square};
use komadai_rules::Bitboard;
use komadai_words::say;

use super::board::{Board, Ruling};

/// More moves than any exercise allows.
const NEVER: u8 = 50;

pub(super) struct Building {
    pub(super) places: Vec<(Piece, Square)>,
    pub(super) moves_left: u8,
}

impl Building {
    /// `places` are such as `K2h S3h`.
    pub(super) fn new(places: &str, position: &Position, moves_left: u8) -> Building {
        let places = placements(position.rules(), places)
            .map(|(kind, square)| (Piece { color: position.turn(), kind }, square));
        Building { places: places.collect(), moves_left }
    }

    pub(super) fn answer(&mut self, board: &mut Board, mv: Move) -> Ruling {
        board.play(mv);
        self.moves_left -= 1;
        let least = least_moves(board.game.position(), &self.places, &mut Vec::new());
        if least == 0 {
            return Ruling::Right;
        }
        if least > self.moves_left || board.game.position().in_check() {
            return Ruling::Wrong(say!(board.voice, "lesson-build-idle"));
        }
        board.pass();
        match self.next_move(board.game.position()) {
            Some(_) => Ruling::Onward(say!(board.voice, "lesson-moves-left", moves = self.moves_left)),
            None => Ruling::Wrong(say!(board.voice, "lesson-build-blocks")),
        }
    }

    /// A move after which it can still be finished in time.
    pub(super) fn next_move(&self, position: &Position) -> Option<Move> {
        self.search(position, self.moves_left, &mut HashSet::new())
    }

    fn search(&self, position: &Position, left: u8, tried: &mut HashSet<(u64, u8)>) -> Option<Move> {
        position.legal_moves().into_iter().find(|&mv| {
            let next = position.after(mv);
            let least = least_moves(&next, &self.places, &mut Vec::new());
            least < left
                && (least == 0
                    || next.passed().is_some_and(|next| {
                        tried.insert((next.hash(), left)) && self.search(&next, left - 1, tried).is_some()
                    }))
        })
    }
}

/// How many moves it would take if nothing were in the way, and no piece in `taken` were used.
fn least_moves(position: &Position, places: &[(Piece, Square)], taken: &mut Vec<Square>) -> u8 {
    let Some((&(piece, place), others)) = places.split_first() else { return 0 };
    let mut least = NEVER;
    for (from, _) in position.pieces().filter(|&(_, other)| other == piece) {
        let moves = distance(piece, from, place);
        if moves < NEVER && !taken.contains(&from) {
            taken.push(from);
            least = least.min(moves + least_moves(position, others, taken));
            taken.pop();
        }
    }
    least
}

/// Castles are built of shogi's pieces, on bitboards.
fn distance(piece: Piece, from: Square, to: Square) -> u8 {
    let narrow = piece.kind.on_bitboards().zip(from.on_bitboards()).zip(to.on_bitboards());
    let ((kind, from), to) = narrow.expect("only the games on bitboards have building exercises");
    let piece = komadai_rules::Piece { color: piece.color, kind };
    let (mut reached, mut edge) = (Bitboard::from(from), Bitboard::from(from));
    for moves in 0..NEVER {
        if edge.contains(to) || edge.is_empty() {
            return if edge.is_empty() { NEVER } else { moves };
        }
        edge = edge.into_iter().fold(Bitboard::EMPTY, |next, at| next | piece.attacks(at, Bitboard::EMPTY))
            - reached;
        reached |= edge;
    }
    NEVER
}
