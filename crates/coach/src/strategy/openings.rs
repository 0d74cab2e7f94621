use komadai_rules::{Color, Kind, Move, Piece, Position, Variant};
use serde::Deserialize;

use super::{Label, SHAPES, seen_by};

/// A rook that moves after this is manoeuvring, not choosing an opening.
const SETTLED_BY: usize = 24;
const HOME_FILE: u8 = 2;
const CENTRE_FILE: u8 = 5;
/// A rook that has left its two back ranks is exchanging pawns or raiding, from the file that it chose, unless it
/// floats across its own half of the board.
const HOME_RANK: u8 = 8;
const FLOATING_RANK: u8 = 6;

#[derive(Deserialize)]
pub(super) struct Opening {
    #[serde(flatten)]
    pub(super) label: Label,
    file: u8,
}

impl Opening {
    pub(super) fn is_ranging(&self) -> bool {
        self.file >= CENTRE_FILE
    }
}

/// The opening of `color` and its move, in a game from a usual start. A rook that stays where it began is static
/// only once its side shows that: by pushing its pawn twice, by taking the king left, or by waiting long enough.
pub(super) fn settled<V: Variant>(
    start: &Position<V>,
    moves: &[Move],
    color: Color,
) -> Option<(&'static Opening, usize)> {
    let (mut position, start) = (start.clone(), start.to_string());
    let is_usual = start == V::START || V::HANDICAPS.iter().any(|handicap| handicap.sfen == start);
    let mut rook = position.squares_of(Piece { color, kind: Kind::Rook }).into_iter().next();
    rook.filter(|_| is_usual)?;
    let mut choice = None;
    for (mv, ply) in moves.iter().copied().zip(1..=SETTLED_BY) {
        let (moved, to) =
            (position.moved_kind(mv).filter(|_| position.turn() == color), seen_by(color, mv.to()));
        let is_the_rook = rook.is_some() && mv.from() == rook;
        position.play_unchecked(mv);
        rook = if is_the_rook { Some(mv.to()) } else { rook.filter(|&at| at != mv.to()) };
        let floats = to.rank() >= FLOATING_RANK && (to.file() >= CENTRE_FILE || to.file() == HOME_FILE);
        let has_swung = is_the_rook
            && (to.rank() >= HOME_RANK || floats)
            && choice.is_none_or(|(file, _)| file != to.file());
        let shows_static = match moved {
            Some(Kind::Pawn) => to.file() == HOME_FILE && to.rank() <= 5,
            Some(Kind::King) => to.file() > CENTRE_FILE,
            _ => false,
        };
        if has_swung && SHAPES.openings.iter().any(|opening| opening.file == to.file()) {
            choice = Some((to.file(), ply));
        } else if shows_static || ply == SETTLED_BY {
            choice.get_or_insert((HOME_FILE, ply));
        }
    }
    let (file, ply) = choice?;
    Some((SHAPES.openings.iter().find(|opening| opening.file == file)?, ply))
}
