//! Bringing pieces to their places in any order that is quick enough, while the other side waits.

use std::collections::HashSet;

use komadai_players::tactics::placements;
use komadai_rules::{Bitboard, Color, Move, Piece, Position, Square, Variant};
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
    pub(super) fn new<V: Variant>(places: &str, color: Color, moves_left: u8) -> Building {
        let places = placements::<V>(places).map(|(kind, square)| (Piece { color, kind }, square));
        Building { places: places.collect(), moves_left }
    }

    pub(super) fn answer<V: Variant>(&mut self, board: &mut Board<V>, mv: Move) -> Ruling {
        board.play(mv);
        self.moves_left -= 1;
        let least = least_moves(board.game.position(), &self.places, Bitboard::EMPTY);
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
    pub(super) fn next_move<V: Variant>(&self, position: &Position<V>) -> Option<Move> {
        self.search(position, self.moves_left, &mut HashSet::new())
    }

    fn search<V: Variant>(
        &self,
        position: &Position<V>,
        left: u8,
        tried: &mut HashSet<(u64, u8)>,
    ) -> Option<Move> {
        position.legal_moves().into_iter().find(|&mv| {
            let mut next = position.clone();
            next.play_unchecked(mv);
            let least = least_moves(&next, &self.places, Bitboard::EMPTY);
            least < left
                && (least == 0
                    || next.pass().is_ok()
                        && tried.insert((next.hash(), left))
                        && self.search(&next, left - 1, tried).is_some())
        })
    }
}

/// How many moves it would take if nothing were in the way, and no piece in `taken` were used.
fn least_moves<V: Variant>(position: &Position<V>, places: &[(Piece, Square)], taken: Bitboard) -> u8 {
    let Some((&(piece, place), others)) = places.split_first() else { return 0 };
    let candidates =
        (position.squares_of(piece) - taken).into_iter().map(|from| (from, distance(piece, from, place)));
    let totals = candidates
        .filter(|&(_, moves)| moves < NEVER)
        .map(|(from, moves)| moves + least_moves(position, others, taken | from.into()));
    totals.min().map_or(NEVER, |total| total.min(NEVER))
}

fn distance(piece: Piece, from: Square, to: Square) -> u8 {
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
