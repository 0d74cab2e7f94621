//! The ideas that a teacher has names for. Each is recognised from one move of a line, and is checked on the board
//! and against what the rest of the line does.

mod board;
pub(super) mod king;
pub(super) mod pawns;
mod shot;
pub(super) mod tactics;
#[cfg(test)]
mod tests;

use board::{attackers, forward, offset, standard};
pub(super) use board::{depth, moves_of_piece};
use komadai_family::{Move, Position, Square};
pub(super) use shot::Shot;

use super::FactKind;
use crate::wording::Voice;

/// In pawns. Less than this explains nothing.
pub(super) const SIGNIFICANT_LOSS: i32 = 2;

/// An idea, and the words for it.
#[derive(Debug)]
pub(super) struct Motif {
    pub(super) kind: FactKind,
    /// A noun phrase, such as "a fork of the king on 5i and the rook on 3i".
    pub(super) phrase: String,
    /// In the position after the move.
    pub(super) arrows: Vec<(Square, Square)>,
}

pub(super) type Recogniser = fn(&Shot) -> Option<Motif>;

/// Those that win a piece.
pub(super) const TACTICS: [Recogniser; 6] = [
    tactics::fork,
    tactics::pin_or_skewer,
    tactics::discovered_attack,
    tactics::removed_defender,
    tactics::overloaded_defender,
    tactics::trapped_piece,
];
/// Those that gain ground.
pub(super) const TESUJI: [Recogniser; 7] = [
    pawns::joining,
    pawns::focal,
    pawns::striking,
    pawns::dangling,
    king::broken_castle,
    king::edge_attack,
    pawns::breakthrough,
];

/// The motifs that the first move of `line` has, and that the rest of it bears out.
pub fn motifs_of(position: &Position, line: &[Move]) -> Vec<FactKind> {
    let shot = Shot::of(position.clone(), line, Voice::new(Default::default(), position.rules()));
    TACTICS.iter().chain(&TESUJI).filter_map(|recognise| Some(recognise(shot.as_ref()?)?.kind)).collect()
}
