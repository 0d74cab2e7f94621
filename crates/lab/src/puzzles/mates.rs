//! From the end of a game to a mate problem that looks composed.
//!
//! The winner's king goes, and the defender is given every piece that is not shown. Then pieces are taken
//! away one at a time, for as long as the same first move mates in the same length and gains no rivals.

use komadai_rules::{Color, Move, Piece, Position, Setup, Square, Variant};
use komadai_tsume::{Answer, Proof, Solver, nodes};

use super::{Found, for_black};
use crate::games_file::StoredGame;

/// The longest mate whose line is searched for puzzles.
const LONGEST_SOURCE: u16 = 17;
/// A candidate that needs more for any one question is passed over.
const QUESTION_NODES: u64 = 8000;
/// No other first move may mate in this many moves more than the solution takes.
const MARGIN: u16 = 4;

/// Holds the solvers' tables between games.
pub struct Miner {
    solver: Solver,
    without_drops: Solver,
}

impl Default for Miner {
    fn default() -> Miner {
        Miner { solver: Solver::new(8), without_drops: Solver::new(1).without_interposed_drops() }
    }
}

#[derive(Clone, Copy)]
enum Part {
    OnBoard(Square),
    InHand(Piece),
}

impl Miner {
    /// At most one puzzle, of the first of `lengths` that the game can give, so that no two share an ending.
    pub fn mine<V: Variant>(&mut self, game: &StoredGame, lengths: &[usize]) -> Option<Found<V>> {
        let winner = game.winner?;
        let mut last = game.samples::<V>().last()?;
        // A game stops when a mate is seen, with either side to move.
        if last.position.turn() != winner {
            last.position.play(last.played).ok()?;
        }
        let mut setup = for_black(&last.position, winner);
        let own_king = setup.validate::<V>().ok()?.king(Color::Black)?;
        setup.set_piece(own_king, None);
        setup.give_the_rest::<V>(Color::White);
        let position = setup.validate::<V>().ok()?;
        let Answer::Mate(line) =
            self.solver.shortest(&position, LONGEST_SOURCE, &mut nodes(4 * QUESTION_NODES))
        else {
            return None;
        };
        let (steps, _) = Found { position, line }.steps();
        lengths.iter().filter(|&&length| length <= steps.len()).find_map(|&length| {
            let (position, key) = &steps[steps.len() - length];
            let stripped =
                self.strip(for_black(position, Color::Black).validate().ok()?, *key, length as u16)?;
            self.sound_line(&stripped, length as u16, 4 * QUESTION_NODES)
                .map(|line| Found { position: stripped, line })
        })
    }

    /// The main line, if `position` is a mate of exactly `length` as a book would print it: with one first
    /// move, no drop in between that merely delays it, and nothing left in the attacker's hand.
    pub fn sound_line<V: Variant>(
        &mut self,
        position: &Position<V>,
        length: u16,
        budget: u64,
    ) -> Option<Vec<Move>> {
        let exact = |solver: &mut Solver| match solver.shortest(position, length, &mut nodes(budget)) {
            Answer::Mate(line) if line.len() == usize::from(length) => Some(line),
            _ => None,
        };
        exact(&mut self.without_drops)?;
        let line = exact(&mut self.solver)?;
        let (_, end) = Found { position: position.clone(), line: line.clone() }.steps();
        (end.hand(Color::Black).is_empty() && self.rivals(position, line[0], length + MARGIN, budget)? == 0)
            .then_some(line)
    }

    fn strip<V: Variant>(
        &mut self,
        mut position: Position<V>,
        key: Move,
        length: u16,
    ) -> Option<Position<V>> {
        let mut rivals = self.rivals(&position, key, length + MARGIN / 2, QUESTION_NODES)?;
        let king = position.king(Color::White)?;
        loop {
            let before = position.clone();
            // The attacker's go first, as they are what makes for other solutions.
            let mut placed: Vec<_> = before.pieces().filter(|&(square, _)| square != king).collect();
            placed.sort_by_key(|&(square, piece)| (piece.color, std::cmp::Reverse(square.distance(king))));
            let held = before.hand(Color::Black).iter().flat_map(|(kind, count)| {
                vec![Part::InHand(Piece { color: Color::Black, kind }); count.into()]
            });
            for part in held.chain(placed.iter().map(|&(square, _)| Part::OnBoard(square))) {
                if let Some(simpler) = without(&position, part)
                    && self.mates_in_exactly(&simpler, key, length)
                    && let Some(fewer) = self
                        .rivals(&simpler, key, length + MARGIN / 2, QUESTION_NODES)
                        .filter(|&count| count <= rivals)
                {
                    (position, rivals) = (simpler, fewer);
                }
            }
            if position == before {
                return (rivals == 0).then_some(position);
            }
        }
    }

    fn mates_in_exactly<V: Variant>(&mut self, position: &Position<V>, key: Move, length: u16) -> bool {
        let mut prove = |within| self.solver.prove(position, within, &mut nodes(QUESTION_NODES));
        position.validate(key).is_ok()
            && matches!(prove(length), Proof::Mate(..))
            && prove(length.saturating_sub(2)) == Proof::NoMate
    }

    /// How many other first moves mate `within` so many, if `key` does and all are settled.
    fn rivals<V: Variant>(
        &mut self,
        position: &Position<V>,
        key: Move,
        within: u16,
        budget: u64,
    ) -> Option<usize> {
        let proofs = self.solver.first_moves(position, within, &mut nodes(budget));
        let mating = || proofs.iter().filter(|(_, proof)| matches!(proof, Proof::Mate(..)));
        let is_settled = proofs.iter().all(|(_, proof)| *proof != Proof::Unknown);
        (is_settled && mating().any(|&(mv, _)| mv == key)).then(|| mating().count() - 1)
    }
}

/// The position with `part` given to the defender.
fn without<V: Variant>(position: &Position<V>, part: Part) -> Option<Position<V>> {
    let mut setup = Setup::from(position);
    match part {
        Part::OnBoard(square) => setup.set_piece(square, None),
        Part::InHand(piece) => setup.set_held(piece, setup.count_held(piece).checked_sub(1)?),
    }
    setup.give_the_rest::<V>(Color::White);
    setup.validate().ok()
}
