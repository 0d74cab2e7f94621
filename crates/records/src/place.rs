//! What a writer needs to know at each step of a line.

use std::time::Duration;

use komadai_family::{Color, Handicap, Kind, Move, Notation, Position};

use crate::ending::Circumstances;
use crate::{Ending, Node, Record, Step};

/// The state of a game just before some step.
#[derive(Clone)]
pub(crate) struct Place {
    pub(crate) position: Position,
    pub(crate) previous: Option<Move>,
    /// The number of the step, from 1.
    pub(crate) number: usize,
    after_foul: bool,
    spent: [Duration; 2],
}

impl Place {
    pub(crate) fn at_start(record: &Record) -> Place {
        let position = record.start.clone();
        Place { position, previous: None, number: 1, after_foul: false, spent: Default::default() }
    }

    /// After the last legal move of the main line, and before it.
    pub(crate) fn at_end(record: &Record) -> (Place, Option<Place>) {
        let (mut place, mut before) = (Place::at_start(record), None);
        for node in record.main_line().take_while(|node| matches!(node.step(), Step::Move(_))) {
            before = Some(place.clone());
            place.pass(node);
        }
        (place, before)
    }

    pub(crate) fn pass(&mut self, node: Node) {
        self.spent[self.turn().index()] = self.total_after(node);
        match node.step() {
            Step::Start => return,
            Step::Move(mv) => self.previous = Some(self.position.play_unchecked(mv).played()),
            Step::Foul { .. } => self.after_foul = true,
            Step::End(_) => {}
        }
        self.number += 1;
    }

    pub(crate) fn turn(&self) -> Color {
        if self.after_foul { !self.position.turn() } else { self.position.turn() }
    }

    /// All the time that the side to move has used, once it has made this step.
    pub(crate) fn total_after(&self, node: Node) -> Duration {
        self.spent[self.turn().index()] + node.time().unwrap_or_default()
    }

    /// The move of `node`, legal or not, and the kind of piece that makes it.
    pub(crate) fn moved(&self, node: Node) -> Option<(Move, Kind)> {
        match node.step() {
            Step::Move(mv) => Some((mv, self.position.moved_kind(mv)?)),
            Step::Foul { attempt, kind, .. } => Some((attempt, kind)),
            Step::Start | Step::End(_) => None,
        }
    }

    /// A move in `notation`, if it is legal.
    pub(crate) fn notate(&self, mv: Move, notation: Notation) -> Option<String> {
        self.position.write_move_after(mv, notation, self.previous).ok()
    }

    pub(crate) fn is_recapture(&self, mv: Move) -> bool {
        self.previous.is_some_and(|previous| previous.to() == mv.to())
    }

    /// The circumstances of the ending at `node`.
    pub(crate) fn circumstances(&self, node: Node) -> Circumstances {
        let by_rule = match node.step() {
            Step::End(Ending::Result(outcome)) if node.entry().is_evident => Some(outcome),
            _ => None,
        };
        Circumstances::new(self.position.rules(), self.turn(), self.after_foul, by_rule)
    }

    /// Whether it is the game's usual start, whatever its move number.
    pub(crate) fn is_even_start(&self) -> bool {
        Position::new(self.position.rules()).hash() == self.position.hash()
    }

    pub(crate) fn handicap(&self) -> Option<&'static Handicap> {
        self.position.handicap()
    }
}
