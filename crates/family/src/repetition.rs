//! Counts the positions along one line of play, as it grows and shrinks.

use crate::description::{Ending, Perpetual, Repetition};
use crate::{Color, Outcome, Reason, Rules};

/// A real game has under one position in each, and the longest record forty.
const BUCKETS: usize = 256;

/// The positions along a line of play, for whoever keeps a line without a [`Game`](crate::Game).
///
/// It is a hash table chained through the line itself, so that a step either way takes a few stores.
#[derive(Clone, Debug)]
pub struct Repetitions {
    /// The latest visit in each bucket, counting from 1.
    latest: [u32; BUCKETS],
    visits: Vec<Visit>,
    ending: Ending,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    hash: u64,
    /// The visit that was the latest in this bucket before.
    displaced: u32,
    /// How many moves had been played when the position first occurred.
    first: u32,
    count: u32,
    /// How many times running the side to move has been checked, or in some games attacked.
    checks_running: u32,
}

impl Repetitions {
    /// An empty line, with room for this many `plies`.
    pub fn new(rules: Rules, plies: usize) -> Repetitions {
        Repetitions {
            latest: [0; BUCKETS],
            visits: Vec::with_capacity(plies),
            ending: rules.description().ending,
        }
    }

    /// Adds a position by its hash. `is_pressed` is what [`Position::is_pressed_by`](crate::Position::is_pressed_by) says of
    /// the move to it.
    #[inline(always)]
    pub fn push(&mut self, hash: u64, is_pressed: bool) {
        let ply = self.visits.len();
        let displaced = std::mem::replace(&mut self.latest[hash as usize % BUCKETS], ply as u32 + 1);
        let mut visit = Visit { hash, displaced, first: ply as u32, count: 1, checks_running: 0 };
        let mut link = displaced;
        while let Some(earlier) = self.visits.get((link as usize).wrapping_sub(1)) {
            if earlier.hash == hash {
                (visit.first, visit.count) = (earlier.first, earlier.count + 1);
                break;
            }
            link = earlier.displaced;
        }
        if is_pressed {
            visit.checks_running =
                1 + self.visits.get(ply.wrapping_sub(2)).map_or(0, |last| last.checks_running);
        }
        self.visits.push(visit);
    }

    /// Takes back the latest position.
    #[inline]
    pub fn pop(&mut self) {
        if let Some(visit) = self.visits.pop() {
            self.latest[visit.hash as usize % BUCKETS] = visit.displaced;
        }
    }

    /// How often the latest position has occurred.
    #[inline(always)]
    pub fn occurrences(&self) -> u32 {
        self.visits.last().map_or(0, |visit| visit.count)
    }

    /// Whether that ends the game.
    #[inline(always)]
    pub fn has_ended(&self) -> bool {
        self.occurrences() >= self.ending.repetitions.into()
    }

    /// How repetition ends the game in the latest position, where `turn` is to move.
    pub fn outcome(&self, turn: Color) -> Option<Outcome> {
        let [.., before, latest] = self.visits[..] else { return None };
        let moves_each = (self.visits.len() as u32 - 1 - latest.first) / 2;
        // One move of each side stands for all of that side's.
        let always_checked = [before, latest].map(|visit| visit.checks_running >= moves_each);
        self.has_ended().then(|| self.ending.of_repetition(turn, always_checked))
    }
}

impl Ending {
    /// How a repetition ends the game. `turn` is to move in the repeated position, and `pressed` says of each move
    /// since its first occurrence what [`Position::is_pressed_by`](crate::Position::is_pressed_by) did.
    pub fn of_repetition(&self, turn: Color, pressed: impl IntoIterator<Item = bool>) -> Outcome {
        let mut always_pressed = [true; 2];
        for (ply, pressed) in pressed.into_iter().enumerate() {
            always_pressed[ply % 2] &= pressed;
        }
        let perpetual = if self.perpetual == Perpetual::Attack {
            Reason::PerpetualAttack
        } else {
            Reason::PerpetualCheck
        };
        match (always_pressed, self.repetition) {
            ([true, false], _) => Outcome::win(!turn, perpetual),
            ([false, true], _) => Outcome::win(turn, perpetual),
            (_, Repetition::Draw) => Outcome::draw(Reason::Repetition),
            (_, Repetition::BlackLoses) => Outcome::win(Color::White, Reason::Repetition),
            (_, Repetition::MoverLoses) => Outcome::win(turn, Reason::Repetition),
        }
    }
}
