//! What a page asks after each move of a game: the new scene, and against the computer its answer too.

use komadai_engine::{Action, Host};
use komadai_family::{DeclarationRule, Game};
use komadai_players::openings::Opening;
use komadai_players::{Level, draw_at_move_limit};
use serde::{Deserialize, Serialize};

use crate::{Coach, Dangers, Error, GameRecord, Language, Scene};

/// A request for a game's [`Scene`].
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PositionRequest {
    /// The game so far.
    pub game: GameRecord,
    /// Whether to look for the dangers.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub dangers: bool,
}

/// A request for the computer's move, with the scenes on both sides of it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct TurnRequest {
    /// The game so far.
    pub game: GameRecord,
    /// The number of a level.
    pub level: u8,
    /// The source of the computer's variety: the same seed gives the same move.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<u32>", optional))]
    pub seed: u32,
    /// The id of the opening that it is to play, in shogi. With none that it knows, it chooses.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub opening: Option<String>,
    /// Whether to look for the dangers after the computer's move.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub dangers: bool,
}

/// The computer's turn.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Turn {
    /// The game as it was sent.
    pub before: Scene,
    /// The game after the computer's move, unless it was over. A declaration ends it in the same position.
    pub after: Option<Scene>,
}

/// Describes the game after its last move.
pub fn position(request: &PositionRequest, language: Language) -> Result<Scene, Error> {
    let PositionRequest { game: record, dangers } = request;
    Ok(scene(&mut record.replay()?, record.declaration_rule, *dangers, language))
}

impl Coach {
    /// Plays the computer's turn. This can take seconds, and `host` can cut it short.
    pub fn turn(&self, request: &TurnRequest, host: &mut dyn Host) -> Result<Turn, Error> {
        self.turn_in(request.game.replay()?, request, host)
    }

    fn turn_in(&self, mut game: Game, request: &TurnRequest, host: &mut dyn Host) -> Result<Turn, Error> {
        let (level, rule) = (Level::numbered(game.rules(), request.level)?, request.game.declaration_rule);
        let before = Scene::of(&game, rule, self.language());
        let opening = request.opening.as_deref().and_then(Opening::named);
        match game
            .outcome()
            .is_none()
            .then(|| self.computer.play_opening(level, opening, &game, rule, request.seed.into(), host))
            .flatten()
        {
            Some(Action::Play(mv)) => game.play(mv).expect("the computer plays by the rules"),
            Some(_) => _ = game.declare(rule)?,
            None => return Ok(Turn { before, after: None }),
        }
        draw_at_move_limit(&mut game, request.game.moves.len() + 1);
        Ok(Turn { before, after: Some(scene(&mut game, rule, request.dangers, self.language())) })
    }
}

fn scene(game: &mut Game, rule: DeclarationRule, with_dangers: bool, language: Language) -> Scene {
    Scene { dangers: with_dangers.then(|| Dangers::of(game, language)), ..Scene::of(game, rule, language) }
}
