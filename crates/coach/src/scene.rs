//! One moment of a game: enough to draw it and let someone move. Nothing here grows with the game.

use komadai_family::{Color, DeclarationRule, Game, Move, Outcome, Position};
use serde::Serialize;

use crate::moves::{describe_move, describe_next};
use crate::wording::Voice;
use crate::{Dangers, DeclarationView, ImpasseView, Language, PlayedMove, Strategy};

/// A position, and the move that led to it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ply {
    /// The position.
    pub sfen: String,
    /// The square of a king in check.
    pub check: Option<String>,
    /// The move that led here.
    pub last: Option<PlayedMove>,
}

impl Ply {
    /// `position`, with no move that led to it.
    pub fn at(position: &Position) -> Ply {
        let check = position.king(position.turn()).filter(|_| position.in_check());
        Ply { sfen: position.to_string(), check: check.map(|king| king.to_string()), last: None }
    }

    /// What the legal move `mv` makes of `before`, which the `previous` move reached.
    pub fn after(before: &Position, mv: Move, previous: Option<Move>, voice: Voice) -> Ply {
        let last = describe_move(before, mv, previous, voice);
        Ply { last: Some(last), ..Ply::at(&before.after(mv)) }
    }
}

/// A game as it stands, without its history.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scene {
    /// The position and the last move.
    #[serde(flatten)]
    pub ply: Ply,
    /// What may be played, in USI; nothing once the game is over.
    pub legal: Vec<String>,
    /// How the game ended.
    pub outcome: Option<Outcome>,
    /// Why it ended, in words.
    pub ending: Option<String>,
    /// How each side whose king has entered stands for a declaration.
    pub declarations: Vec<DeclarationView>,
    /// What agreeing to an impasse would bring, where one can be agreed.
    pub impasse: Option<ImpasseView>,
    /// The openings and castles so far.
    pub strategy: Strategy,
    /// What the side to move should beware of, if that was asked for.
    pub dangers: Option<Dangers>,
}

impl Scene {
    /// `game` after its last move, without the dangers.
    pub fn of(game: &Game, rule: DeclarationRule, language: Language) -> Scene {
        let (position, voice) = (game.position(), Voice::from_start(language, game.start()));
        let unfinished = game.outcome().is_none().then_some(position);
        let mut before = game.clone();
        let last = before.undo().map(|mv| describe_next(&before, mv, voice));
        Scene {
            ply: Ply { last, ..Ply::at(position) },
            legal: game.legal_moves().iter().map(Move::to_string).collect(),
            outcome: game.outcome(),
            ending: game.outcome().map(|outcome| voice.ending(position, outcome)),
            declarations: Color::ALL
                .into_iter()
                .filter_map(|color| DeclarationView::of(unfinished?, color, rule, voice))
                .collect(),
            impasse: unfinished.and_then(|position| ImpasseView::of(position, voice)),
            strategy: Strategy::of(game.start(), &Vec::from_iter(game.moves()), language),
            dangers: None,
        }
    }
}
