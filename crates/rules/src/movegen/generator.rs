//! The generator. Checks and pins narrow each piece's targets, so no move is ever made to test it.

use super::{KindSet, Sink};
use crate::attacks::{attacks, ray_through, steps};
use crate::movement::Movement;
use crate::variant::Geometry;
use crate::{Bitboard, Color, Kind, Position, Square, Variant};

/// Gives `sink` every legal move that ends on one of `destinations`.
#[inline(always)]
pub(super) fn generate<V: Variant>(position: &Position<V>, destinations: Bitboard, sink: &mut impl Sink) {
    if position.lion_outcome().is_some() {
        return;
    }
    // A copy of the code for each side turns its zones and shifts into constants.
    match position.turn() {
        Color::Black => Generator::new(position, Color::Black, sink).run(destinations),
        Color::White => Generator::new(position, Color::White, sink).run(destinations),
    }
}

struct Generator<'a, V: Variant, S> {
    position: &'a Position<V>,
    us: Color,
    occupied: Bitboard,
    sink: &'a mut S,
}

impl<'a, V: Variant, S: Sink> Generator<'a, V, S> {
    #[inline(always)]
    fn new(position: &'a Position<V>, us: Color, sink: &'a mut S) -> Self {
        Generator { position, us, occupied: position.occupied(), sink }
    }

    #[inline(always)]
    fn run(mut self, destinations: Bitboard) {
        let ours = self.position.occupied_by(self.us);
        let reachable = destinations - ours;
        self.king_moves(reachable);

        let targets = reachable & self.position.evasion_targets();
        if targets.is_empty() {
            return;
        }
        let pinned = self.position.pinned();
        let free = ours - pinned;
        self.pawn_moves(free, targets);
        self.piece_moves(Movement::Lance, free, targets);
        self.piece_moves(Movement::Knight, free, targets);
        self.piece_moves(Movement::Silver, free, targets);
        self.piece_moves(Movement::Gold, free, targets);
        self.piece_moves(Movement::Bishop, free, targets);
        self.piece_moves(Movement::Rook, free, targets);
        self.piece_moves(Movement::Horse, free, targets);
        self.piece_moves(Movement::Dragon, free, targets);
        self.piece_moves(Movement::Elephant, free, targets);
        self.piece_moves(Movement::Giraffe, free, targets);
        self.pinned_moves(pinned, targets);
        self.drops(targets - self.occupied);
    }

    #[inline(always)]
    fn king_moves(&mut self, reachable: Bitboard) {
        let Some(king) = self.position.king(self.us) else { return };
        let mut targets = steps(self.us, Movement::King, king) & reachable;
        if V::HAS_CHECK && !targets.is_empty() {
            targets = self.position.safe_steps(self.us, king, targets, self.occupied);
        }
        self.sink.moves(Movement::King, king, targets, false);
    }

    #[inline(always)]
    fn pawn_moves(&mut self, free: Bitboard, targets: Bitboard) {
        let last_rank = Geometry::<V>::last_rank(self.us);
        let pawns = (self.position.moving_as(Movement::Pawn) & free) - last_rank;
        let pushes = pawns.advanced(self.us) & targets;
        self.sink.pawn_pushes(self.us, pushes & V::zone(self.us), true);
        self.sink.pawn_pushes(self.us, pushes - last_rank, false);
    }

    #[inline(always)]
    fn piece_moves(&mut self, movement: Movement, free: Bitboard, targets: Bitboard) {
        for from in self.position.moving_as(movement) & free {
            self.moves_from(movement, from, targets);
        }
    }

    #[inline(always)]
    fn pinned_moves(&mut self, pinned: Bitboard, targets: Bitboard) {
        for from in pinned {
            if let (Some(king), Some(piece)) = (self.position.king(self.us), self.position.piece_at(from)) {
                self.moves_from(piece.kind.movement(), from, targets & ray_through(king, from));
            }
        }
    }

    #[inline(always)]
    fn moves_from(&mut self, movement: Movement, from: Square, targets: Bitboard) {
        let targets = attacks(self.us, movement, from, self.occupied) & targets;
        if let Some(promoted) = movement.promoted() {
            let zone = V::zone(self.us);
            self.sink.moves(promoted, from, if zone.contains(from) { targets } else { targets & zone }, true);
        }
        self.sink.moves(movement, from, targets - Geometry::<V>::dead_squares(self.us, movement), false);
    }

    #[inline(always)]
    fn drops(&mut self, empty: Bitboard) {
        let hand = self.position.hand(self.us);
        if hand.is_empty() || empty.is_empty() {
            return;
        }
        let mut held = KindSet::default();
        for &(kind, _) in V::SET {
            held = held.with_if(kind, hand.count(kind) > 0);
        }
        if !V::RESTRICTS_DROPS {
            return self.sink.drops(held, empty);
        }

        let last_rank = Geometry::<V>::last_rank(self.us);
        if held.contains(Kind::Pawn) {
            let squares = empty - last_rank - self.position.pawn_files();
            self.sink.drops(KindSet::only(Kind::Pawn), squares - self.position.mating_pawn_drop(squares));
        }
        let others = held.without(Kind::Pawn);
        if others.is_empty() {
            return;
        }
        if others.contains(Kind::Knight) || others.contains(Kind::Lance) {
            let last_two = Geometry::<V>::dead_squares(self.us, Movement::Knight);
            self.sink.drops(others, empty - last_two);
            self.sink.drops(others.without(Kind::Knight), (empty & last_two) - last_rank);
            self.sink.drops(others.without(Kind::Knight).without(Kind::Lance), empty & last_rank);
        } else {
            self.sink.drops(others, empty);
        }
    }
}
