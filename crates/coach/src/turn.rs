//! What a page asks after each move of a game: the new scene, and against the computer its answer too.

use komadai_engine::Host;
use komadai_rules::with_variant;
use serde::{Deserialize, Serialize};

use crate::{Coach, Dangers, Ending, Error, GameRecord, Language, Level, Reply, ReplyRequest, Scene};

/// A request for a game's [`Scene`].
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PositionRequest {
    /// The game so far.
    pub game: GameRecord,
    /// Whether to look for the dangers.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub dangers: bool,
}

/// A request for the computer's move, with the scenes on both sides of it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct TurnRequest {
    /// The game so far.
    pub game: GameRecord,
    /// The number of a level.
    pub level: u8,
    /// The source of the computer's variety: the same seed gives the same move.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<u32>", optional))]
    pub seed: u32,
    /// Whether to look for the dangers after the computer's move.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub dangers: bool,
}

/// The computer's turn.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Turn {
    /// The game as it was sent.
    pub before: Scene,
    /// The game after the computer's move, unless it was over. A declaration ends it in the same position.
    pub after: Option<Scene>,
}

/// Describes the game after its last move.
pub fn position(request: &PositionRequest, language: Language) -> Result<Scene, Error> {
    scene(&request.game, request.dangers, language)
}

/// Plays the computer's turn. This can take seconds, and `host` can cut it short.
pub fn turn(coach: &Coach, request: &TurnRequest, host: &mut dyn Host) -> Result<Turn, Error> {
    Level::numbered(request.game.variant, request.level)?;
    let before = scene(&request.game, false, coach.language())?;
    if before.outcome.is_some() {
        return Ok(Turn { before, after: None });
    }
    let mut asked = ReplyRequest::new(request.game.clone(), request.level, request.seed);
    match coach.reply(&asked, host)? {
        Reply::Play { usi } => asked.game.moves.push(usi),
        Reply::Declare => asked.game.ending = Some(Ending::Declaration),
    }
    Ok(Turn { before, after: Some(scene(&asked.game, request.dangers, coach.language())?) })
}

fn scene(record: &GameRecord, with_dangers: bool, language: Language) -> Result<Scene, Error> {
    with_variant!(record.variant, V => {
        let mut game = record.replay::<V>()?;
        let scene = Scene::of(&game, record.declaration_rule, language);
        Ok(Scene { dangers: with_dangers.then(|| Dangers::of(&mut game, language)), ..scene })
    })
}
