//! From games to what the network is to learn.

use std::ops::Range;

use komadai_network::inputs::seen_by;
use komadai_rules::{Color, Move, Position, Variant};

use super::Plan;
use crate::games_file::StoredGame;
use crate::odds::chances;

/// Beyond this the game is decided, and its positions teach little.
const MOST_SCORE: i16 = 6000;

/// A position as inputs, and the mover's chances in it.
pub(super) struct Example {
    /// The mover's inputs and the opponent's, as parts of [`Examples::rows`].
    sides: [Range<u32>; 2],
    pub(super) target: f32,
    /// What the game was worth to the mover.
    pub(super) points: f32,
}

#[derive(Default)]
pub(super) struct Examples {
    pub(super) all: Vec<Example>,
    rows: Vec<u16>,
}

impl Examples {
    pub(super) fn of<'a, V: Variant>(
        games: impl IntoIterator<Item = &'a StoredGame>,
        plan: &Plan,
    ) -> Examples {
        let mut examples = Examples::default();
        for game in games {
            let targets = targets(game, plan);
            for (sample, ply) in game.samples::<V>().zip(usize::from(game.opening_plies)..) {
                if sample.score.abs() <= MOST_SCORE && is_quiet(&sample.position, sample.played) {
                    examples.add(&sample.position, targets[ply], game.points_at(ply));
                }
            }
        }
        examples
    }

    fn add<V: Variant>(&mut self, position: &Position<V>, target: f32, points: f32) {
        let coverage = Color::ALL.map(|color| position.coverage(color));
        let sides = [position.turn(), !position.turn()].map(|side| {
            let start = self.rows.len() as u32;
            seen_by(side, position, &coverage, |row| self.rows.push(row as u16));
            start..self.rows.len() as u32
        });
        self.all.push(Example { sides, target, points });
    }

    /// The rows that the mover sees, and those that the opponent does.
    #[inline(always)]
    pub(super) fn rows_of(&self, example: &Example) -> [&[u16]; 2] {
        example.sides.each_ref().map(|side| &self.rows[side.start as usize..side.end as usize])
    }
}

/// Each move's score, blended with the scores after it and at last with the result: TD(λ). A result alone is one bit
/// for a whole game, and a score alone knows only what its short search could see.
fn targets(game: &StoredGame, plan: &Plan) -> Vec<f32> {
    let mut targets = vec![0.0; game.plies.len()];
    let mut later = game.points_at(game.plies.len());
    for (target, &(_, score)) in targets.iter_mut().zip(&game.plies).rev() {
        *target = (1.0 - plan.td_lambda) * chances(score.into(), plan.scale) + plan.td_lambda * (1.0 - later);
        later = *target;
    }
    targets
}

/// A search plays on in check, and where material is there for the taking, so those scores are not the evaluation's.
fn is_quiet<V: Variant>(position: &Position<V>, best: Move) -> bool {
    let victim = position.piece_at(best.to()).map(|piece| piece.kind);
    let is_guarded = !position.attackers(best.to(), !position.turn()).is_empty();
    // Unpromoted kinds are numbered in order of worth.
    let [victim_worth, own_worth] =
        [victim, position.moved_kind(best)].map(|kind| kind.map(|it| it.unpromoted().index()));
    let gains = (victim.is_some() || best.is_promotion()) && (!is_guarded || victim_worth > own_worth);
    !position.in_check() && !gains
}
