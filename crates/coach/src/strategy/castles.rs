use komadai_family::Rules;
use komadai_rules::{Color, Kind, Move, Piece, Position, Shogi, Square, Variant};
use komadai_words::Language;
use serde::{Deserialize, Deserializer};

use super::{Label, Named, SHAPES, seen_by};
use crate::tactics::placements;

/// A shape that first stands after this is an accident of the endgame.
const BUILT_BY: usize = 100;

#[derive(Deserialize)]
pub(super) struct Castle {
    #[serde(flatten)]
    pub(super) label: Label,
    #[serde(deserialize_with = "read_places")]
    places: Vec<(Kind, Square)>,
}

fn read_places<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<(Kind, Square)>, D::Error> {
    let text = String::deserialize(source)?;
    let places = placements(Rules::from(Shogi::ID), &text);
    Ok(places.filter_map(|(kind, square)| kind.on_bitboards().zip(square.on_bitboards())).collect())
}

impl Castle {
    fn stands<V: Variant>(&self, position: &Position<V>, color: Color) -> bool {
        self.places
            .iter()
            .all(|&(kind, at)| position.piece_at(seen_by(color, at)) == Some(Piece { color, kind }))
    }

    fn includes(&self, other: &Castle) -> bool {
        other.places.iter().all(|place| self.places.contains(place))
    }
}

/// What is left of a castle that has lost a piece is not named again.
pub(super) fn built<V: Variant>(
    start: &Position<V>,
    moves: &[Move],
    color: Color,
    language: Language,
) -> Vec<Named> {
    let (mut position, mut moves) = (start.clone(), moves.iter().copied());
    let mut built: Vec<(&'static Castle, usize)> = Vec::new();
    for ply in 0..=BUILT_BY {
        let standing = SHAPES.castles.iter().filter(|castle| castle.stands(&position, color));
        let largest = standing.max_by_key(|castle| castle.places.len());
        let new = largest.filter(|castle| !built.iter().any(|(earlier, _)| earlier.includes(castle)));
        built.extend(new.map(|castle| (castle, ply)));
        let Some(mv) = moves.next() else { break };
        position.play_unchecked(mv);
    }
    built.into_iter().map(|(castle, ply)| castle.label.at(ply, language)).collect()
}
