//! The moves at which a game's result changed, or its end came nearer.

use std::iter;

use komadai_players::animal::{all_probed, rank_moves, value};
use komadai_rules::{Animal, Game, Move};
use komadai_tablebase::{Table, Value};
use serde::Serialize;

use super::{Exact, ValuedMove, on_bitboards};
use crate::moves::describe_next;
use crate::{Coach, Ending, Error, GameRecord};

/// A move or a resignation that gave away a win or a draw, or a move that hastened a loss.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TurningPoint {
    /// Its place in the game, from 1.
    pub ply: u16,
    /// The move played; absent if the player resigned.
    pub played: Option<ValuedMove>,
    /// The best move instead.
    pub better: ValuedMove,
}

impl Coach {
    /// Every turning point of a game of Animal Shogi, in order.
    pub fn turning_points(&self, record: &GameRecord) -> Result<Vec<TurningPoint>, Error> {
        let (table, mut game) = self.replayed(record)?;
        let game = &mut game;
        let result = |value| Exact::from(value).result;
        let mut points = Vec::new();
        let mut add = |game: &Game<Animal>, played, better| points.push(self.point(game, played, better));
        if record.ending == Some(Ending::Resignation { loser: game.position().turn() })
            && let Some(&better) = rank_moves(table, game)?.first().filter(|(_, best)| *best >= Value::Draw)
        {
            add(game, None, better);
        }

        // Going back from the end, hindsight corrects a value that missed a distant repetition.
        let mut later = value(table, game)?;
        while let Some(mv) = game.undo() {
            let (played, foreseen) = (later.before_move(), value(table, game)?);
            later = if result(played) == result(foreseen) { foreseen } else { played };
            if result(played) < result(foreseen)
                && let Some(better) = rank_moves(table, game)?.into_iter().find(|&(other, _)| other != mv)
                && result(played) < result(better.1)
            {
                add(game, Some((mv, played)), better);
                later = better.1;
            }
        }
        points.reverse();
        Ok(points)
    }

    /// The loser's move that gave up the most plies of resistance, unless resigning gave up more. A game that is lost
    /// from its start has no turning point, but it has this.
    pub fn hastening_move(&self, record: &GameRecord) -> Result<Option<TurningPoint>, Error> {
        let Some(winner) = record.replay()?.outcome().and_then(|outcome| outcome.winner) else {
            return Ok(None);
        };
        let (table, mut game) = self.replayed(record)?;
        let mut later = value(table, &mut game)?;
        let resigned = match later {
            Value::Win(plies) | Value::Loss(plies) => plies,
            _ => 0,
        };
        let (mut worst, mut most) = (None, resigned.max(1));
        while let Some(mv) = game.undo() {
            let played = later.before_move();
            later = value(table, &mut game)?;
            if let (Value::Loss(longest), Value::Loss(left)) = (later, played)
                && game.position().turn() != winner
                && longest.saturating_sub(left) >= most
            {
                (worst, most) = (Some((game.clone(), (mv, played))), longest - left);
            }
        }
        let Some((mut game, played)) = worst else { return Ok(None) };
        let better = rank_moves(table, &mut game)?.into_iter().next().filter(|&(mv, _)| mv != played.0);
        Ok(better.map(|better| self.point(&game, Some(played), better)))
    }

    /// The game without its ending, with all of the table that its positions need at hand.
    fn replayed(&self, record: &GameRecord) -> Result<(&Table, Game<Animal>), Error> {
        let (table, _) = self.solved(record)?;
        let game = on_bitboards(&GameRecord { ending: None, ..record.clone() }.replay()?);
        // A walk stops at the first block that is missing, and so would have them fetched one by one.
        let mut past = game.clone();
        all_probed(iter::from_fn(|| past.undo().map(|_| table.probe(past.position()))))?;
        Ok((table, game))
    }

    fn point(
        &self,
        game: &Game<Animal>,
        played: Option<(Move, Value)>,
        better: (Move, Value),
    ) -> TurningPoint {
        let (ply, game) = (game.moves().len() as u16 + 1, &game.into());
        let valued = |(mv, value): (Move, Value)| ValuedMove {
            described: describe_next(game, mv.into(), self.voice(game)),
            value: value.into(),
        };
        TurningPoint { ply, played: played.map(valued), better: valued(better) }
    }
}
