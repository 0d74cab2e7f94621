//! The rules' [`Game`] as JSON carries it.

use komadai_family::{
    Color, DeclarationRule, EndError, Game, Outcome, Position, Reason, Rules, SfenError, Waivers,
};
use komadai_players::{MAX_PLIES, draw_at_move_limit};
use serde::{Deserialize, Serialize};

use crate::Error;

/// Everything that defines a game. Browsers store it, so a field may be added but never changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GameRecord {
    /// Which game it is.
    pub variant: Rules,
    /// The starting position in SFEN, if it is not the usual one.
    #[serde(default)]
    pub start: Option<String>,
    /// The moves so far, in USI or any other notation.
    #[serde(default)]
    pub moves: Vec<String>,
    /// How a declaration is judged.
    #[serde(default)]
    pub declaration_rule: DeclarationRule,
    /// How the players ended the game after the last move, if they did.
    #[serde(default)]
    pub ending: Option<Ending>,
    /// Whether to allow what records of games and problems do: a start that breaks a rule which can be waived,
    /// and play that goes on past a repetition.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub is_lenient: bool,
}

/// An ending that the players or their clock bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Ending {
    /// One side gives up.
    Resignation {
        /// Who gives up.
        loser: Color,
    },
    /// The side to move declares.
    Declaration,
    /// Both sides agree to count their pieces.
    Impasse,
    /// One side's time runs out.
    Timeout {
        /// Whose time it is.
        loser: Color,
    },
    /// Both sides agree to a draw.
    Agreement,
    /// One side has left, and the other ends the game.
    Abandonment {
        /// Who stayed, unless it is a draw.
        winner: Option<Color>,
    },
    /// The host of a room gives the result.
    Adjudication {
        /// Who wins, unless it is a draw.
        winner: Option<Color>,
    },
}

impl Ending {
    /// Ends `game` in this way.
    pub fn apply(self, game: &mut Game, rule: DeclarationRule) -> Result<Outcome, EndError> {
        match self {
            Ending::Resignation { loser } => game.resign(loser),
            Ending::Declaration => game.declare(rule),
            Ending::Impasse => game.agree_impasse(),
            Ending::Timeout { loser } => game.adjudicate(Outcome::win(!loser, Reason::Timeout)),
            Ending::Agreement => game.adjudicate(Outcome::draw(Reason::Agreement)),
            Ending::Abandonment { winner } => {
                game.adjudicate(Outcome { winner, reason: Reason::Abandonment })
            }
            Ending::Adjudication { winner } => {
                game.adjudicate(Outcome { winner, reason: Reason::Adjudication })
            }
        }
    }
}

impl GameRecord {
    /// A game with no moves yet, from the usual start.
    pub fn new(variant: impl Into<Rules>) -> GameRecord {
        GameRecord {
            variant: variant.into(),
            start: None,
            moves: Vec::new(),
            declaration_rule: Default::default(),
            ending: None,
            is_lenient: false,
        }
    }

    /// Plays the record out, checking every move.
    pub fn replay(&self) -> Result<Game, Error> {
        if self.moves.len() > MAX_PLIES {
            return Err(Error::TooLong);
        }
        let start = self
            .start
            .as_ref()
            .map_or(Ok(Position::new(self.variant)), |sfen| read_start(self.variant, sfen, self.is_lenient));
        let mut game = Game::from(start.map_err(Error::Position)?);
        for (ply, text) in (1..).zip(&self.moves) {
            if self.is_lenient {
                resume_after_repetition(&mut game);
            }
            let played = game.parse_move(text).and_then(|mv| Ok(game.play(mv)?));
            played.map_err(|cause| Error::Move { ply, cause })?;
        }
        match self.ending {
            Some(ending) => _ = ending.apply(&mut game, self.declaration_rule)?,
            None => draw_at_move_limit(&mut game, self.moves.len()),
        }
        Ok(game)
    }
}

/// Lets play go on past a repetition, as it does in some records. The game starts afresh from its position.
pub fn resume_after_repetition(game: &mut Game) {
    if game.occurrences() >= game.rules().description().ending.repetitions {
        *game = game.position().clone().into();
    }
}

/// Reads a starting position. One that lacks a king is a composed problem, and so may break the rules that those sometimes do.
pub fn read_start(rules: Rules, sfen: &str, is_lenient: bool) -> Result<Position, SfenError> {
    let position = Position::from_sfen_waiving(rules, sfen, Waivers::ALL)?;
    if position.lacks_a_king() || is_lenient { Ok(position) } else { Position::from_sfen(rules, sfen) }
}
