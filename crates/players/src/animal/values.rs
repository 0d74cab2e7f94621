//! The table's values, corrected for the repetitions that a game's history allows.

use std::cmp::Reverse;

use komadai_rules::{Animal, Game, Move, Position, Reason};
use komadai_tablebase::{ProbeError, Table, Value};

use crate::tactics::after;

/// A repetition is foreseen this many plies ahead, of a position that occurred within the last so many.
const REPETITION_HORIZON: u8 = 6;
const MEMORY: usize = 24;

fn is_repetition(game: &Game<Animal>) -> bool {
    game.outcome().is_some_and(|outcome| outcome.reason == Reason::Repetition)
}

/// The value to the side to move.
pub fn value(table: &Table, game: &mut Game<Animal>) -> Result<Value, ProbeError> {
    Judge::new(table, game).value(game, REPETITION_HORIZON)
}

/// Each legal move with its value to the mover, the best first.
pub fn rank_moves(table: &Table, game: &mut Game<Animal>) -> Result<Vec<(Move, Value)>, ProbeError> {
    if !Table::covers(game.position()) {
        return Err(ProbeError::NotInTable);
    }
    let judge = Judge::new(table, game);
    let valued =
        game.legal_moves().into_iter().map(|mv| Ok((mv, judge.value_of_move(game, mv, REPETITION_HORIZON)?)));
    let mut ranked = all_probed(valued)?;
    ranked.sort_by_key(|&(mv, value)| (Reverse(value), mv));
    Ok(ranked)
}

/// Makes every probe before any fails, so that a host can fetch all the blocks that it lacks at once.
pub fn all_probed<T>(probes: impl Iterator<Item = Result<T, ProbeError>>) -> Result<Vec<T>, ProbeError> {
    Vec::from_iter(probes).into_iter().collect()
}

/// Searches wherever a repetition is within reach, and believes the table elsewhere.
struct Judge<'a> {
    table: &'a Table,
    /// The recent positions that would draw the game by occurring once more. Most games have none.
    drawing: Vec<Position<Animal>>,
}

impl<'a> Judge<'a> {
    fn new(table: &'a Table, game: &mut Game<Animal>) -> Self {
        let (mut drawing, mut taken_back) = (Vec::new(), Vec::new());
        loop {
            drawing.extend((game.occurrences() > 1).then(|| game.position().clone()));
            match (taken_back.len() < MEMORY).then(|| game.undo()).flatten() {
                Some(mv) => taken_back.push(mv),
                None => break,
            }
        }
        taken_back.into_iter().rev().for_each(|mv| game.play(mv).expect("it was legal before"));
        Judge { table, drawing }
    }

    /// A repetition can only turn a win into a slower win or a draw.
    fn value(&self, game: &mut Game<Animal>, plies: u8) -> Result<Value, ProbeError> {
        if is_repetition(game) {
            return Ok(Value::Draw);
        }
        let mut best = self.table.probe(game.position())?;
        if best < Value::Draw && plies > 0 {
            for mv in game.legal_moves() {
                if after(game, mv, |game| is_repetition(game) || self.may_repeat(game.position(), plies - 1))
                {
                    best = best.max(self.value_of_move(game, mv, plies)?);
                }
            }
        } else if best > Value::Draw && game.outcome().is_none() && self.may_repeat(game.position(), plies) {
            best = Value::Draw;
            for (mv, at_best) in self.table.rank_moves(game.position())? {
                if at_best > best {
                    best = best.max(self.value_of_move(game, mv, plies)?);
                }
            }
        }
        Ok(best)
    }

    fn value_of_move(&self, game: &mut Game<Animal>, mv: Move, plies: u8) -> Result<Value, ProbeError> {
        after(game, mv, |game| self.value(game, plies - 1)).map(Value::before_move)
    }

    /// Each piece that is not yet where a drawing position has it needs a move by its owner.
    fn may_repeat(&self, position: &Position<Animal>, plies: u8) -> bool {
        plies > 0
            && self.drawing.iter().any(|goal| {
                let mut moves_needed = [0; 2];
                for (_, piece) in goal.pieces().filter(|&(at, piece)| position.piece_at(at) != Some(piece)) {
                    moves_needed[usize::from(piece.color != position.turn())] += 1;
                }
                moves_needed[0] <= plies.div_ceil(2) && moves_needed[1] <= plies / 2
            })
    }
}
