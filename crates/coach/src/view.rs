//! All that a page needs to draw a game and let someone move.

use komadai_family::{Color, DeclarationRule, Game, Kind, Piece};
use serde::Serialize;

use crate::moves::{LegalMove, PlayedMove, describe_line, legal_move};
use crate::wording::Voice;
use crate::{Error, GameRecord, Language, Scene};

/// A game as it stands. Squares are written as in USI, such as `7g`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct View {
    /// All that does not grow with the game.
    #[serde(flatten)]
    pub scene: Scene,
    /// The side to move.
    pub turn: Color,
    /// The pieces on the board.
    pub board: Vec<PlacedPiece>,
    /// The pieces in both hands, the most valuable first.
    pub hands: Vec<HeldPiece>,
    /// What may be played; nothing once the game is over.
    pub legal_moves: Vec<LegalMove>,
    /// The moves so far.
    pub history: Vec<PlayedMove>,
}

/// A piece on the board.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlacedPiece {
    /// Where it stands.
    pub square: String,
    /// What it is.
    pub piece: Piece,
}

/// The pieces of one kind in one hand.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HeldPiece {
    /// What they are.
    pub piece: Piece,
    /// The letter with which USI writes a drop of one.
    pub letter: &'static str,
    /// How many there are.
    pub count: u8,
}

/// Describes the game after its last move.
pub fn view(record: &GameRecord, language: Language) -> Result<View, Error> {
    let game = record.replay()?;
    Ok(describe_game(&game, record.declaration_rule, Voice::from_start(language, game.start())))
}

/// As [`view`], of a game that has been played out.
pub fn describe_game(game: &Game, rule: DeclarationRule, voice: Voice) -> View {
    let position = game.position();
    let held = |color| {
        let entry = move |(kind, count): (Kind, u8)| HeldPiece {
            piece: Piece { color, kind },
            letter: &kind.face().letters,
            count,
        };
        position.hand(color).into_iter().map(entry)
    };
    View {
        scene: Scene::of(game, rule, voice.language()),
        turn: position.turn(),
        board: position
            .pieces()
            .map(|(square, piece)| PlacedPiece { square: square.to_string(), piece })
            .collect(),
        hands: Color::ALL.into_iter().flat_map(held).collect(),
        legal_moves: game.legal_moves().iter().map(|&mv| legal_move(position, mv)).collect(),
        history: describe_line(game.start(), None, game.moves(), voice),
    }
}
