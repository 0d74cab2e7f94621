//! Cooks (余詰): second ways to mate from one of the attacker's turns on the main line.

use komadai_family::{Move, Piece, Position, Square};

use super::replayed;
use crate::interposition::checks;
use crate::meter::Meter;
use crate::{Escape, FamilySolver, LONGEST, Solution};

/// For the line of each other mate.
const LINE_NODES: u64 = 200_000;
/// For finding again the evasion that refutes a check.
const ESCAPE_NODES: u64 = 100_000;

/// Why books forgive another way to mate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excuse {
    /// It is on the last move of a problem of three or more.
    LastMove,
    /// It only comes back to the main line, later.
    Detour,
    /// It is the same move with or without promotion, and nothing else changes.
    Promotion,
    /// It drops the same piece nearer or further away, and nothing else changes.
    Distance,
}

/// Another way to mate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternative {
    /// The move of the solution that it replaces, from 1.
    pub ply: usize,
    /// Its moves from there.
    pub line: Vec<Move>,
    /// Why it is no cook, if it is none.
    pub excuse: Option<Excuse>,
}

/// What comes of each check that the solution does not give. Plies count from 1.
#[derive(Clone, Debug, Default)]
pub struct Rivals {
    /// Those that mate too.
    pub alternatives: Vec<Alternative>,
    /// Those that are proved to fail, each with the evasion that shows it, if that was found.
    pub failures: Vec<(usize, Move, Option<Move>)>,
    /// Those that might be cooks, for all that was proved.
    pub unsettled: Vec<(usize, Move)>,
}

impl Rivals {
    /// The alternatives that books do not forgive.
    pub fn cooks(&self) -> impl Iterator<Item = &Alternative> {
        self.alternatives.iter().filter(|alternative| alternative.excuse.is_none())
    }

    /// Whether there is no cook, if that was settled.
    pub fn is_sound(&self) -> Option<bool> {
        let is_cooked = self.cooks().next().is_some();
        (is_cooked || self.unsettled.is_empty()).then_some(!is_cooked)
    }
}

/// A check that has not been settled: the last of `moves`, which leave the main line after `index` of its moves. There
/// are several if it branches from a detour.
struct Open {
    index: usize,
    moves: Vec<Move>,
}

/// A position on the main line or on a detour, and how many moves lead to it.
struct Visited {
    position: Position,
    board: Vec<(Square, Piece)>,
    moves: usize,
}

pub(super) struct CookSearch {
    start: Position,
    line: Vec<Move>,
    visited: Vec<Visited>,
    open: Vec<Open>,
    found: Rivals,
    /// Whether it also finds why each check fails, and the other mates on the last move.
    pub(super) wants_reasons: bool,
}

impl CookSearch {
    pub(super) fn new(start: &Position, line: &[Move]) -> CookSearch {
        let (visited, open, found) = Default::default();
        let mut search = CookSearch {
            start: start.clone(),
            line: line.to_vec(),
            visited,
            open,
            found,
            wants_reasons: true,
        };
        let mut position = start.clone();
        for (index, &mv) in line.iter().enumerate() {
            search.visit(&position, index, &[], mv);
            position.play_unchecked(mv);
        }
        search
    }

    /// Notes a position, and on the attacker's turn every check but the `chosen` one.
    fn visit(&mut self, position: &Position, index: usize, moves: &[Move], chosen: Move) {
        if self.visited.iter().any(|visited| visited.position.hash() == position.hash()) {
            return;
        }
        let board = position.pieces().collect();
        self.visited.push(Visited { position: position.clone(), board, moves: index + moves.len() });
        if position.turn() == self.start.turn() {
            let others = checks(position).into_iter().filter(|&check| check != chosen);
            self.open.extend(others.map(|check| Open { index, moves: [moves, &[check]].concat() }));
        }
    }

    fn is_last_move(&self, index: usize) -> bool {
        index > 0 && index + 1 == self.line.len()
    }

    pub(super) fn is_settled(&self) -> bool {
        self.open.iter().all(|open| self.is_last_move(open.index))
    }

    pub(super) fn count(&self) -> usize {
        self.found.cooks().count()
    }

    /// Whether `other` has found a cook that this has not.
    pub(super) fn lacks_a_cook_of(&self, other: &CookSearch) -> bool {
        let is_known = |cook: &Alternative| {
            self.found.cooks().any(|own| (own.ply, own.line[0]) == (cook.ply, cook.line[0]))
        };
        !other.found.cooks().all(is_known)
    }

    /// Gives each open check `budget` nodes.
    pub(super) fn search(&mut self, solver: &mut FamilySolver, budget: u64, meter: &mut Meter) {
        let mut unsettled = Vec::new();
        self.open.reverse();
        while let Some(open) = self.open.pop() {
            if self.is_last_move(open.index) && !self.wants_reasons || self.is_cook(open.index, open.moves[0])
            {
                continue;
            }
            let checked = self.start.after_line(&self.line[..open.index]).after_line(&open.moves);
            let is_spared = !self.wants_reasons && self.count() > 0 && budget < super::FIRST_BUDGET;
            match solver.has_mate(&checked, self.start.turn(), budget, meter).filter(|_| !is_spared) {
                Some(true) => {
                    match meter.run(LINE_NODES, |watch| solver.book_defence(&checked, LONGEST, watch)).mate()
                    {
                        Some(mate) => self.judge(&open, &mate, solver, meter),
                        None => unsettled.push(open),
                    }
                }
                Some(false) if open.moves.len() == 1 && self.wants_reasons => {
                    let escape = meter.run(ESCAPE_NODES, |watch| solver.escape(&checked, LONGEST, watch));
                    let evasion =
                        escape.and_then(|Escape { evasion, is_for_good }| is_for_good.then_some(evasion));
                    self.found.failures.push((open.index + 1, open.moves[0], evasion));
                }
                Some(false) => {}
                None => unsettled.push(open),
            }
        }
        self.open = unsettled;
    }

    fn is_cook(&self, index: usize, check: Move) -> bool {
        self.found.cooks().any(|cook| (cook.ply, cook.line[0]) == (index + 1, check))
    }

    fn judge(&mut self, open: &Open, mate: &Solution, solver: &mut FamilySolver, meter: &mut Meter) {
        let (index, line) = (open.index, [&open.moves, mate.longest()].concat());
        let excuse = if self.is_last_move(index) {
            Some(Excuse::LastMove)
        } else {
            // The longest defences are compared, as the line that a book prints may be another.
            let is_as_long = |_: &Excuse| {
                let intended = self.start.after_line(&self.line[..=index]);
                let solved = meter.run(LINE_NODES, |watch| solver.book_defence(&intended, LONGEST, watch));
                index + line.len() == self.line.len()
                    || solved.mate().is_some_and(|it| it.longest().len() == mate.longest().len())
            };
            self.free_choice(index, line[0]).filter(|_| open.moves.len() == 1).filter(is_as_long)
        };
        let rejoining = excuse.is_none().then(|| self.rejoining(index, &line, open.moves.len())).flatten();
        let found =
            Alternative { ply: index + 1, line, excuse: excuse.or(rejoining.map(|_| Excuse::Detour)) };
        // A mate may still branch from the detour before it comes back.
        let mut position = self.start.after_line(&self.line[..index]).after_line(&open.moves);
        for moves in open.moves.len()..rejoining.unwrap_or(0) {
            self.visit(&position, index, &found.line[..moves], found.line[moves]);
            position.play_unchecked(found.line[moves]);
        }
        if found.excuse.is_none() || open.moves.len() == 1 {
            self.found.alternatives.retain(|known| (known.ply, known.line[0]) != (found.ply, found.line[0]));
            self.found.alternatives.push(found);
        }
    }

    /// Whether `check` is the solution's move but for a choice that leaves the rest of the line as it is.
    fn free_choice(&self, index: usize, check: Move) -> Option<Excuse> {
        let (before, intended) = (self.start.after_line(&self.line[..index]), self.line[index]);
        let king = before.king(!before.turn())?;
        let direction = |mv: Move| {
            let is_far = mv.from().is_none() && king.distance(mv.to()) > 1;
            is_far
                .then(|| (mv.drop_code(), mv.to().file().cmp(&king.file()), mv.to().rank().cmp(&king.rank())))
        };
        let excuse = match direction(check) {
            Some(line) if Some(line) == direction(intended) => Excuse::Distance,
            _ if check.from().is_some() && check.promoting(false) == intended.promoting(false) => {
                Excuse::Promotion
            }
            _ => return None,
        };
        // The piece stands elsewhere, or promotes at another time, until it moves or is taken.
        let (mut position, mut elsewhere) = (before.after(check), Some((intended.to(), check.to())));
        for &mv in &self.line[index + 1..] {
            let moved =
                |square| elsewhere.filter(|&(meant, _)| meant == square).map_or(square, |(_, actual)| actual);
            let same =
                mv.from().map_or(mv, |from| Move::board(moved(from), moved(mv.to()), mv.is_promotion()));
            let is_attack = position.turn() == before.turn();
            let play = |same: Move| match is_attack {
                true => replayed(&position, &[same]),
                false => position.validate(same).ok().map(|()| position.after(same)),
            };
            position = play(same).or_else(|| play(same.promoting(!same.is_promotion())))?;
            elsewhere = elsewhere.filter(|&(meant, _)| mv.from() != Some(meant) && mv.to() != meant);
        }
        Some(excuse)
    }

    /// After how many of its moves `line` is back where the attacker has been, with no more in hand and having lost time.
    fn rejoining(&self, index: usize, line: &[Move], from: usize) -> Option<usize> {
        let attacker = self.start.turn();
        let was_visited = |position: &Position, before: usize| {
            let board = Vec::from_iter(position.pieces());
            self.visited.iter().any(|visited| {
                let held = visited.position.hand(attacker);
                let covers =
                    |&(kind, count): &_| held.iter().any(|other| other.0 == kind && other.1 >= count);
                visited.moves < before
                    && visited.position.turn() == position.turn()
                    && visited.board == board
                    && position.hand(attacker).iter().all(covers)
            })
        };
        let mut position = self.start.after_line(&self.line[..index]).after_line(&line[..from]);
        for (moves, &mv) in line.iter().enumerate().skip(from) {
            // The defender can go back to where the line began, whether or not that is its longest defence.
            let goes_back = |evasion| was_visited(&position.after(evasion), index + 1);
            if was_visited(&position, index + moves)
                || position.turn() != attacker && position.legal_moves().into_iter().any(goes_back)
            {
                return Some(moves);
            }
            position.play_unchecked(mv);
        }
        None
    }

    pub(super) fn finish(mut self) -> Rivals {
        let open = self
            .open
            .iter()
            .filter(|open| !self.is_last_move(open.index) && !self.is_cook(open.index, open.moves[0]));
        let mut unsettled = Vec::from_iter(open.map(|open| (open.index + 1, open.moves[0])));
        unsettled.sort_by_key(|&(ply, check)| (ply, check.to_bits()));
        unsettled.dedup();
        self.found.alternatives.sort_by_key(|alternative| (alternative.ply, alternative.line.len()));
        Rivals { unsettled, ..self.found }
    }
}
