//! Wins in Animal Shogi, from the table and games between players who often err.

use komadai_rules::{Animal, Color, Position, Waivers};
use komadai_tablebase::{ProbeError, Table, Value};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Found, for_black};

const LONGEST_GAME: usize = 60;
/// No other first move may win in this many moves more than the solution takes.
const MARGIN: u8 = 4;

/// At most one puzzle from the game that `seed` gives, of the first of `lengths` that it has.
pub fn mine(table: &Table, seed: u64, lengths: &[usize]) -> Result<Option<Found>, ProbeError> {
    let (random, mut position) = (&mut Xoshiro256PlusPlus::seed_from_u64(seed), Position::<Animal>::new());
    let mut candidates = Vec::new();
    for _ in 0..LONGEST_GAME {
        let mut ranked = table.rank_moves(&position)?;
        // Nobody gives the lion away while there is a choice, but now and then someone overlooks a threat.
        if ranked.first().is_some_and(|best| best.1 != Value::Loss(2)) && random.random_bool(0.95) {
            ranked.retain(|&(_, value)| value != Value::Loss(2));
        }
        let Some(&(mv, _)) = (if random.random_bool(0.4) { ranked.first() } else { ranked.choose(random) })
        else {
            break;
        };
        position.play_unchecked(mv);
        let turned = for_black(&position.clone().into(), position.turn()).validate(Waivers::default());
        candidates.extend(turned.ok().and_then(|turned| turned.on_bitboards().cloned()));
    }
    for &length in lengths {
        for position in &candidates {
            if let Some(found) = sound(table, position, length)? {
                return Ok(Some(found));
            }
        }
    }
    Ok(None)
}

/// The puzzle, if Black wins in exactly `length`, by one first move out of several.
pub fn sound(table: &Table, position: &Position<Animal>, length: usize) -> Result<Option<Found>, ProbeError> {
    let win = Value::Win(length as u8);
    if position.turn() != Color::Black || table.probe(position)? != win {
        return Ok(None);
    }
    let [_, (_, second), _, ..] = table.rank_moves(position)?[..] else { return Ok(None) };
    if second >= Value::Win(length as u8 + MARGIN) {
        return Ok(None);
    }
    let (mut line, mut current) = (Vec::new(), position.clone());
    while let Some(&(best, _)) = table.rank_moves(&current)?.first() {
        line.push(current.play_unchecked(best).played().into());
    }
    Ok((line.len() == length).then(|| Found::new(position.clone().into(), line)))
}
