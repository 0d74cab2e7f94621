//! From the end of a game to a mate problem that looks composed.
//!
//! The winner's king goes, and the defender is given every piece that is not shown. Then pieces are taken
//! away one at a time, for as long as the same first move mates in the same length and gains no rivals.

use komadai_family::{Color, Move, Piece, Position, Setup, Square, Waivers};
use komadai_rules::Variant;
use komadai_tsume::{FamilySolver, Proof, Solution, nodes};

use super::{Found, for_black};
use crate::games_file::StoredGame;

/// The longest mate whose line is searched for puzzles.
const LONGEST_SOURCE: u16 = 17;
/// A candidate that needs more for any one question is passed over.
const QUESTION_NODES: u64 = 8000;
/// While pieces are taken away, a rival is a first move that mates in this many moves more than the solution takes.
const MARGIN: u16 = 2;

/// Holds the solver's table between positions, which must all be of one game of the family.
pub struct Miner {
    solver: FamilySolver,
}

impl Default for Miner {
    fn default() -> Miner {
        Miner { solver: FamilySolver::new(8) }
    }
}

#[derive(Clone, Copy)]
enum Part {
    OnBoard(Square),
    InHand(Piece),
}

impl Miner {
    /// At most one puzzle, of the first of `lengths` that the mate in `ending` can give, so that no two share one.
    pub fn mine(&mut self, ending: &Position, lengths: &[usize]) -> Option<Found> {
        let position = as_problem(ending)?;
        let line = self.solver.book(&position, LONGEST_SOURCE, &mut nodes(4 * QUESTION_NODES)).mate()?.line;
        let (steps, _) = Found::new(position, line).steps();
        lengths.iter().filter(|&&length| length <= steps.len()).find_map(|&length| {
            let (position, key) = &steps[steps.len() - length];
            let stripped =
                self.strip(with_the_rest(for_black(position, Color::Black))?, *key, length as u16)?;
            let line = self.sound_line(&stripped, length as u16, 4 * QUESTION_NODES)?;
            Some(Found::new(stripped, line))
        })
    }

    /// The book's solution, if that takes exactly `length`, ends in checkmate, leaves the attacker nothing in hand, and
    /// is proved to have no cook.
    pub fn sound_line(&mut self, position: &Position, length: u16, budget: u64) -> Option<Vec<Move>> {
        let Solution { line, is_certain, .. } =
            self.solver.book(position, length, &mut nodes(budget)).mate()?;
        let end = position.after_line(&line);
        let is_clean = end.hand(Color::Black).is_empty() && end.legal_moves().is_empty();
        (is_certain && is_clean && line.len() == usize::from(length)).then_some(())?;
        self.solver.first_cook(position, &line, &mut nodes(budget)).is_sound()?.then_some(line)
    }

    fn strip(&mut self, mut position: Position, key: Move, length: u16) -> Option<Position> {
        let mut rivals = self.rivals(&position, key, length + MARGIN, QUESTION_NODES)?;
        let king = position.king(Color::White)?;
        loop {
            let before = position.clone();
            // The attacker's go first, as they are what makes for other solutions.
            let mut placed: Vec<_> = before.pieces().filter(|&(square, _)| square != king).collect();
            placed.sort_by_key(|&(square, piece)| (piece.color, std::cmp::Reverse(square.distance(king))));
            let held = before.hand(Color::Black).into_iter().flat_map(|(kind, count)| {
                vec![Part::InHand(Piece { color: Color::Black, kind }); count.into()]
            });
            for part in held.chain(placed.iter().map(|&(square, _)| Part::OnBoard(square))) {
                if let Some(simpler) = without(&position, part)
                    && self.mates_in_exactly(&simpler, key, length)
                    && let Some(fewer) = self
                        .rivals(&simpler, key, length + MARGIN, QUESTION_NODES)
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

    fn mates_in_exactly(&mut self, position: &Position, key: Move, length: u16) -> bool {
        let mut prove = |within| self.solver.prove(position, within, &mut nodes(QUESTION_NODES));
        position.validate(key).is_ok()
            && matches!(prove(length), Proof::Mate(..))
            && prove(length.saturating_sub(2)) == Proof::NoMate
    }

    /// How many other first moves mate `within` so many, if `key` does and all are settled.
    fn rivals(&mut self, position: &Position, key: Move, within: u16, budget: u64) -> Option<usize> {
        let proofs = self.solver.first_moves(position, within, &mut nodes(budget));
        let mating = || proofs.iter().filter(|(_, proof)| matches!(proof, Proof::Mate(..)));
        let is_settled = proofs.iter().all(|(_, proof)| *proof != Proof::Unknown);
        (is_settled && mating().any(|&(mv, _)| mv == key)).then(|| mating().count() - 1)
    }
}

/// The position with `part` given to the defender.
fn without(position: &Position, part: Part) -> Option<Position> {
    let mut setup = position.setup();
    match part {
        Part::OnBoard(square) => setup.set_piece(square, None),
        Part::InHand(piece) => setup.set_held(piece, setup.count_held(piece).checked_sub(1)?),
    }
    with_the_rest(setup)
}

fn with_the_rest(mut setup: Setup) -> Option<Position> {
    setup.give_the_rest(Color::White);
    setup.validate(Waivers::default()).ok()
}

/// `position` as a problem for the side to move, which becomes Black and loses its king.
pub(super) fn as_problem(position: &Position) -> Option<Position> {
    let mut setup = for_black(position, position.turn());
    let (own_king, _) = setup.pieces().find(|(_, piece)| piece.color == Color::Black && piece.kind.royal)?;
    setup.set_piece(own_king, None);
    with_the_rest(setup)
}

/// The last position of a self-play game in which its winner is to move.
pub fn ending<V: Variant>(game: &StoredGame) -> Option<Position> {
    let mut last = game.samples::<V>().last()?;
    // A game stops when a mate is seen, with either side to move.
    if last.position.turn() != game.winner? {
        last.position.play(last.played).ok()?;
    }
    Some(last.position.into())
}
