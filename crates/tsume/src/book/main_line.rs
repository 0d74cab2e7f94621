//! Choosing the line that a book would print.

use std::cmp::Reverse;
use std::collections::HashMap;

use komadai_family::{Color, Move, Position};

use super::Solution;
use super::count::{Counter, Defence, Stopped};
use crate::interposition::checks;
use crate::questions::Reply;
use crate::search::with_stack;

/// A long problem's solution may be this many moves shorter than its longest variation.
const MOST_OVERRUN: u16 = 8;
/// No solution shorter than this is forgiven a longer variation.
const LONG_PROBLEM: u16 = 11;

/// The best line from a position.
#[derive(Clone, Copy)]
struct Choice {
    first: Option<Move>,
    moves: u16,
    /// How many pieces the attacker holds at its end, and how many it has on the board.
    spare: u32,
    standing: u32,
    /// Whether each of its checks is proved the quickest.
    is_certain: bool,
}

/// A walk over the lines in which the attacker plays the quickest mate. A `floor` is the fewest moves that are of interest.
struct Chooser<'c, 'a, 'm, 'w> {
    counter: &'c mut Counter<'a, 'm, 'w>,
    choices: HashMap<(u64, u16), Option<Choice>>,
    /// Whether a line with more sacrifices is preferred to a longer one.
    is_classical: bool,
}

impl Counter<'_, '_, '_> {
    pub(super) fn main_line(&mut self, position: &Position, limit: u16) -> Result<Solution, Stopped> {
        let length = self.count(position, limit, 0)?.length;
        let mut chooser = Chooser { counter: self, choices: HashMap::new(), is_classical: false };
        let mut floor = length.moves;
        // Counting a defence in full can turn up a quicker mate.
        while chooser.choose(position, limit, floor)?.is_none() {
            floor = floor.saturating_sub(2);
        }
        let is_certain = length.is_certain() && floor == length.moves;
        let longest = Solution { line: chooser.line(position, floor), longer_variation: None, is_certain };
        let floor = floor.saturating_sub(MOST_OVERRUN).max(LONG_PROBLEM);
        // In a game the longest defence is all that matters.
        if !position.lacks_a_king() || longest.line.len() <= floor.into() {
            return Ok(longest);
        }
        (chooser.choices, chooser.is_classical) = (HashMap::new(), true);
        Ok(match chooser.choose(position, limit, floor)? {
            Some(choice) if choice.spare == 0 && usize::from(choice.moves) <= longest.line.len() => {
                Solution {
                    line: chooser.line(position, floor),
                    longer_variation: (usize::from(choice.moves) < longest.line.len())
                        .then_some(longest.line),
                    is_certain: is_certain && choice.is_certain,
                }
            }
            _ => longest,
        })
    }

    /// Where the last move is a choice, a composer means the one that leaves least in hand.
    pub(super) fn finish_cleanly(&mut self, start: &Position, line: &mut [Move]) {
        let Some((last, before)) = line.split_last_mut() else { return };
        let (position, attacker) = (start.after_line(before), self.attacker);
        let left_by = |check| held(&position.after(check), attacker);
        if left_by(*last) == 0 {
            return;
        }
        for check in checks(&position) {
            if left_by(check) < left_by(*last)
                && matches!(self.attempt(&position.after(check), 0), Reply::Mate(_))
            {
                *last = check;
            }
        }
    }
}

impl Chooser<'_, '_, '_, '_> {
    fn line(&self, position: &Position, mut floor: u16) -> Vec<Move> {
        let (mut position, mut line) = (position.clone(), Vec::new());
        while let Some(mv) = self.choices[&(position.hash(), floor)].and_then(|choice| choice.first) {
            position.play_unchecked(mv);
            line.push(mv);
            floor = floor.saturating_sub(1);
        }
        line
    }

    fn merit(&self, Choice { moves, spare, standing, .. }: Choice) -> impl Ord {
        let economy = (self.is_classical && spare == 0).then_some(Reverse(standing));
        (economy, moves, Reverse(spare))
    }

    fn choose(&mut self, position: &Position, limit: u16, floor: u16) -> Result<Option<Choice>, Stopped> {
        if let Some(&choice) = self.choices.get(&(position.hash(), floor)) {
            return Ok(choice);
        }
        let counted = self.counter.count(position, limit, floor.saturating_sub(1))?;
        let choice = with_stack(|| match counted.check {
            _ if counted.length.moves < floor => Ok(None),
            Some(check) => self.after(position, check, counted.length.moves - 1, floor),
            None => self.defence(position, counted.lenient, floor),
        })?;
        let choice = choice
            .map(|choice| Choice { is_certain: choice.is_certain && counted.length.is_certain(), ..choice });
        Ok(*self.choices.entry((position.hash(), floor)).or_insert(choice))
    }

    fn after(
        &mut self,
        position: &Position,
        mv: Move,
        limit: u16,
        floor: u16,
    ) -> Result<Option<Choice>, Stopped> {
        let rest = self.choose(&position.after(mv), limit, floor.saturating_sub(1))?;
        Ok(rest.map(|rest| Choice { first: Some(mv), moves: rest.moves + 1, ..rest }))
    }

    fn defence(&mut self, position: &Position, limit: u16, floor: u16) -> Result<Option<Choice>, Stopped> {
        let (_, mut defences) = self.counter.defend(position, limit, 0)?;
        if defences.is_empty() {
            let attacker = self.counter.attacker;
            let spare = held(position, attacker);
            let standing = position.pieces().filter(|(_, piece)| piece.color == attacker).count() as u32;
            return Ok((floor == 0).then_some(Choice {
                first: None,
                moves: 0,
                spare,
                standing,
                is_certain: true,
            }));
        }
        // Other things being equal, a composer has the sacrifice taken.
        defences.sort_by_key(|defence| {
            Reverse((defence.length.moves, position.piece_at(defence.mv.to()).is_some()))
        });
        let mut best: Option<Choice> = None;
        for Defence { mv, length, limit } in defences {
            let is_outdone =
                |best: Choice| !self.is_classical && best.spare == 0 && best.moves >= length.moves;
            if length.moves < floor || best.is_some_and(is_outdone) {
                break;
            }
            if let Some(choice) = self.after(position, mv, limit, floor)? {
                best = best.filter(|best| self.merit(*best) >= self.merit(choice)).or(Some(choice));
            }
        }
        Ok(best)
    }
}

fn held(position: &Position, color: Color) -> u32 {
    position.hand(color).iter().map(|&(_, count)| u32::from(count)).sum()
}
