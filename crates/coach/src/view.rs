//! All that a page needs to draw a game and let someone move.

use komadai_rules::{
    Color, DeclarationRule, Game, Kind, Move, Notation, Piece, Position, Variant, with_variant,
};
use serde::Serialize;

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

/// A move that may be played.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LegalMove {
    /// The move in USI.
    pub usi: String,
    /// How the USI begins: a square, or for a drop a letter and a star, such as `P*`.
    pub from: String,
    /// The square reached.
    pub to: String,
    /// What the piece is afterwards.
    pub becomes: Kind,
}

/// A move that was played.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PlayedMove {
    /// Who played it.
    pub color: Color,
    /// The move itself.
    #[serde(flatten)]
    pub played: LegalMove,
    /// Whether it captured.
    pub captures: bool,
    /// The move in Western notation.
    pub western: String,
    /// The move in Japanese notation.
    pub japanese: String,
    /// The move as a sentence, for reading aloud.
    pub spoken: String,
}

/// Describes the game after its last move.
pub fn view(record: &GameRecord, language: Language) -> Result<View, Error> {
    let voice = Voice::new(language, record.variant);
    with_variant!(record.variant, V => Ok(describe_game(&record.replay::<V>()?, record.declaration_rule, voice)))
}

/// As [`view`], of a game that has been played out.
pub fn describe_game<V: Variant>(game: &Game<V>, rule: DeclarationRule, voice: Voice) -> View {
    let position = game.position();
    let held = |color| {
        let entry = move |(kind, count): (Kind, u8)| HeldPiece {
            piece: Piece { color, kind },
            letter: kind.letters(),
            count,
        };
        position.hand(color).iter().map(entry)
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

pub(crate) fn legal_move<V: Variant>(position: &Position<V>, mv: Move) -> LegalMove {
    let kind = position.moved_kind(mv).expect("a legal move has a piece");
    let usi = mv.to_string();
    let becomes = kind.promoted().filter(|_| mv.is_promotion()).unwrap_or(kind);
    LegalMove { from: usi[..2].to_owned(), to: mv.to().to_string(), becomes, usi }
}

/// Legal moves, one after another from `start`, which the `previous` move reached.
pub(crate) fn describe_line<V: Variant>(
    start: &Position<V>,
    mut previous: Option<Move>,
    moves: impl IntoIterator<Item = Move>,
    voice: Voice,
) -> Vec<PlayedMove> {
    let mut position = start.clone();
    let describe_and_play = |mv| {
        let described = describe_move(&position, mv, previous.replace(mv), voice);
        position.play_unchecked(mv);
        described
    };
    moves.into_iter().map(describe_and_play).collect()
}

/// A legal move, as it would be shown once played.
pub fn describe_next<V: Variant>(game: &Game<V>, mv: Move, voice: Voice) -> PlayedMove {
    describe_move(game.position(), mv, game.moves().next_back(), voice)
}

pub(crate) fn describe_move<V: Variant>(
    before: &Position<V>,
    mv: Move,
    previous: Option<Move>,
    voice: Voice,
) -> PlayedMove {
    let mut after = before.clone();
    let captures = after.play_unchecked(mv).captured().is_some();
    let write = |notation| before.write_move_after(mv, notation, previous).expect("the move is legal");
    PlayedMove {
        color: before.turn(),
        played: legal_move(before, mv),
        captures,
        western: write(Notation::Western),
        japanese: write(Notation::Japanese),
        spoken: voice.spoken(before, mv, after.in_check()),
    }
}
