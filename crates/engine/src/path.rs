//! The position being searched, and the way there from the start of the game.

use komadai_network::{Evaluator, Network};
use komadai_rules::{Game, Hand, Move, Outcome, Position, Undo, Variant};

use crate::Score;
use crate::eval::{Control, Material, by_network, handcrafted};

const FILTER_SIZE: usize = 1 << 13;

#[derive(Clone, Copy)]
struct Visit {
    hash: u64,
    board_hash: u64,
    /// Of the side to move.
    hand: Hand,
    in_check: bool,
    material: Material,
}

/// What it means that the board has stood like this before, with the same side to move.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Recurrence {
    /// The hands were the same too, and repeating ends the game thus.
    Repetition(Outcome),
    /// Since then the side to move has gained pieces in hand, and given up none.
    Gained,
    /// It has lost some, and gained none.
    Lost,
}

pub(crate) struct Path<'a, V: Variant> {
    position: Position<V>,
    /// Every position so far, the current one last.
    visits: Vec<Visit>,
    /// The place in `visits` of the position that the search started from.
    root: usize,
    /// Positions before this place lie beyond a pass, and cannot be repeated.
    after_pass: usize,
    /// Counts the visits by a few bits of their boards, so that most positions need no look back.
    filter: Box<[u16; FILTER_SIZE]>,
    /// With none, the evaluation is the hand-written one. Only then is each visit's material kept up.
    evaluator: Option<Evaluator<'a, V>>,
}

/// What [`Path::undo_pass`] needs.
pub(crate) struct Pass(usize);

impl<'a, V: Variant> Path<'a, V> {
    pub(crate) fn new(game: &Game<V>, network: Option<&'a Network>) -> Self {
        let mut path = Path {
            position: game.start().clone(),
            visits: Vec::new(),
            root: game.moves().len(),
            after_pass: 0,
            filter: Box::new([0; FILTER_SIZE]),
            evaluator: network.and_then(|network| Evaluator::new(network, game.position())),
        };
        path.record_visit(Material::of(game.start()));
        game.moves().for_each(|mv| _ = path.play(mv));
        path
    }

    #[inline(always)]
    pub(crate) fn position(&self) -> &Position<V> {
        &self.position
    }

    pub(crate) fn has_network(&self) -> bool {
        self.evaluator.is_some()
    }

    #[inline(always)]
    pub(crate) fn evaluate(&mut self) -> (Score, Control) {
        let ply = self.ply();
        match &mut self.evaluator {
            Some(evaluator) => by_network(&self.position, evaluator, ply),
            None => handcrafted(&self.position, self.material()),
        }
    }

    #[inline(always)]
    fn material(&self) -> &Material {
        &self.visits[self.visits.len() - 1].material
    }

    /// Whether the legal move `mv` leaves the opponent with none.
    pub(crate) fn mates(&mut self, mv: Move) -> bool {
        let undo = self.position.play_unchecked(mv);
        let mates = self.position.count_legal_moves() == 0;
        self.position.undo(undo);
        mates
    }

    pub(crate) fn has_visited(&self, position: &Position<V>) -> bool {
        self.visits.iter().any(|visit| visit.hash == position.hash())
    }

    /// The distance from the root.
    #[inline(always)]
    pub(crate) fn ply(&self) -> usize {
        self.visits.len() - 1 - self.root
    }

    #[inline(always)]
    pub(crate) fn play(&mut self, mv: Move) -> Undo {
        let undo = self.position.play_unchecked(mv);
        let material = *self.material();
        self.record_visit(if self.evaluator.is_some() {
            material
        } else {
            material.after(&self.position, &undo)
        });
        undo
    }

    #[inline(always)]
    pub(crate) fn undo(&mut self, undo: Undo) {
        self.forget_visit();
        self.position.undo(undo);
    }

    /// The side to move must not be in check.
    pub(crate) fn pass(&mut self) -> Pass {
        self.position.pass().expect("only a side in check cannot pass");
        self.record_visit(*self.material());
        Pass(std::mem::replace(&mut self.after_pass, self.visits.len() - 1))
    }

    pub(crate) fn undo_pass(&mut self, pass: Pass) {
        self.forget_visit();
        self.position.pass().expect("a pass gives no check");
        self.after_pass = pass.0;
    }

    /// One cycle within the search counts as a repetition, as whoever chose it would choose it again.
    /// Cycles that were really played count only as the rules count them.
    #[inline(always)]
    pub(crate) fn recurrence(&self) -> Option<Recurrence> {
        if self.filter[self.filter_slot()] == 1 { None } else { self.look_back() }
    }

    #[inline(never)]
    fn look_back(&self) -> Option<Recurrence> {
        let last = self.visits.len() - 1;
        let (now, mut occurrences) = (self.visits[last], 1);
        for at in (self.after_pass..last).rev().skip(1).step_by(2) {
            let then = &self.visits[at];
            if then.hash == now.hash {
                occurrences += 1;
                if at > self.root || occurrences >= V::REPETITIONS {
                    let checks = self.visits[at + 1..].iter().map(|visit| visit.in_check);
                    return Some(Recurrence::Repetition(Outcome::of_repetition::<V>(
                        self.position.turn(),
                        checks,
                    )));
                }
            } else if then.board_hash == now.board_hash && at >= self.root {
                if now.hand.covers(then.hand) {
                    return Some(Recurrence::Gained);
                } else if then.hand.covers(now.hand) {
                    return Some(Recurrence::Lost);
                }
            }
        }
        None
    }

    #[inline(always)]
    fn record_visit(&mut self, material: Material) {
        let position = &self.position;
        self.visits.push(Visit {
            hash: position.hash(),
            board_hash: position.board_hash(),
            hand: position.hand(position.turn()),
            in_check: position.in_check(),
            material,
        });
        let count = &mut self.filter[self.filter_slot()];
        *count = count.wrapping_add(1);
    }

    #[inline(always)]
    fn forget_visit(&mut self) {
        let count = &mut self.filter[self.filter_slot()];
        *count = count.wrapping_sub(1);
        self.visits.pop();
    }

    #[inline(always)]
    fn filter_slot(&self) -> usize {
        self.position.board_hash() as usize % FILTER_SIZE
    }
}

#[cfg(test)]
mod tests {
    use komadai_rules::{Color, Reason, Shogi};

    use super::*;

    fn after(sfen: &str, played: &str, searched: &str) -> Option<Recurrence> {
        let mut game = Game::<Shogi>::from_sfen(sfen).unwrap();
        played.split_whitespace().for_each(|text| game.play(game.parse_move(text).unwrap()).unwrap());
        let mut path = Path::new(&game, None);
        for text in searched.split_whitespace() {
            match text {
                "pass" => _ = path.pass(),
                _ => _ = path.play(path.position().parse_move(text).unwrap()),
            }
        }
        path.recurrence()
    }

    #[test]
    fn a_piece_thrown_away_to_no_effect_is_noticed_by_both_sides() {
        let (sfen, cycle) = ("k7g/9/9/9/9/9/9/9/K8 b 2P 1", "P*1b 1a1b 9i8i 9a8a 8i8h 8a9a 8h9i 1b1a");
        assert_eq!(after(sfen, "", cycle), Some(Recurrence::Lost));
        assert_eq!(after(sfen, cycle, ""), None, "what was really played cannot be taken back");
        assert_eq!(
            after("k7g/9/9/9/9/9/9/9/1K7 b 2P 1", "", "8i9i 9a8a P*1b 1a1b 9i8i 1b1a 8i8h 8a9a 8h9i"),
            Some(Recurrence::Gained)
        );
    }

    #[test]
    fn one_searched_cycle_is_a_repetition_unless_it_has_a_pass() {
        let (sfen, draw) = ("k8/9/9/9/9/9/9/7R1/K8 b - 1", Outcome::draw(Reason::Repetition));
        assert_eq!(after(sfen, "", "2h3h 9a8a 3h2h 8a9a 2h3h"), Some(Recurrence::Repetition(draw)));
        assert_eq!(after(sfen, "2h3h 9a8a 3h2h 8a9a", "2h3h"), None);
        assert_eq!(after(sfen, "", "2h3h pass 3h2h pass 2h3h"), None);
        let lost_by_checks = Outcome::win(Color::White, Reason::PerpetualCheck);
        assert_eq!(after(sfen, "", "2h9h 9a8a 9h8h 8a9a 8h9h"), Some(Recurrence::Repetition(lost_by_checks)));
    }
}
