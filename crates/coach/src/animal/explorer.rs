//! Every move with its true result, and the line of best play.

use komadai_players::MAX_PLIES;
use komadai_players::animal::rank_moves;
use serde::Serialize;

use super::{Exact, on_bitboards};
use crate::moves::describe_next;
use crate::{Coach, Error, GameRecord, PlayedMove};

/// Longer than the longest win. A drawn line would otherwise wander until it happened to repeat.
const LONGEST_LINE: usize = 200;

/// A move with what it brings.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ValuedMove {
    /// The move.
    #[serde(rename = "move")]
    pub described: PlayedMove,
    /// Its value to the mover, counting the move itself.
    pub value: Exact,
}

/// What each move would bring.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Exploration {
    /// The legal moves, the best first.
    pub moves: Vec<ValuedMove>,
}

/// Best play by both sides.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Line {
    /// The moves in USI: to the end of the game, or in a drawn one at most 200.
    pub moves: Vec<String>,
}

impl Coach {
    /// Values every move that may be played next in a game of Animal Shogi.
    pub fn explore(&self, record: &GameRecord) -> Result<Exploration, Error> {
        let (table, game) = self.solved(record)?;
        let ranked = rank_moves(table, &mut on_bitboards(&game))?.into_iter();
        let moves = ranked.map(|(mv, value)| ValuedMove {
            described: describe_next(&game, mv.into(), self.voice(&game)),
            value: value.into(),
        });
        Ok(Exploration { moves: moves.collect() })
    }

    /// Plays a game of Animal Shogi on, with the winner hurrying and the loser holding out.
    pub fn best_line(&self, record: &GameRecord) -> Result<Line, Error> {
        let (table, game) = self.solved(record)?;
        let (mut game, mut moves) = (on_bitboards(&game), Vec::new());
        while moves.len() < LONGEST_LINE.min(MAX_PLIES - record.moves.len())
            && let Some(&(best, _)) = rank_moves(table, &mut game)?.first()
        {
            game.play(best).expect("ranked moves are legal");
            moves.push(best.to_string());
        }
        Ok(Line { moves })
    }
}
