//! Whole proof trees, checked by a referee that takes only the attacker's moves from the solver.

use std::collections::HashMap;

use komadai_rules::{Minishogi, Position, Shogi, Variant};
use komadai_tsume::{Answer, LONGEST, Proof, Solver, nodes};

use crate::brute_force::random_positions;
use crate::{PLENTY, after, assert_ends_in_mate};

struct Referee {
    solver: Solver,
    /// The positions that are verified, and the longest that each mate takes.
    verified: HashMap<u64, u16>,
}

impl Referee {
    /// Plays the solver's check against every legal answer, down to checkmate in at most `within` moves.
    fn verify<V: Variant>(&mut self, position: &Position<V>, within: u16) -> u16 {
        if let Some(&length) = self.verified.get(&position.hash()).filter(|&&length| length <= within) {
            return length;
        }
        let Proof::Mate(check, claimed) = self.solver.prove(position, within, &mut nodes(PLENTY)) else {
            panic!("{position} is no mate in {within}");
        };
        let checked = after(position, check);
        assert!(checked.in_check() && claimed <= within, "{position}: {check}");
        let answers = checked.legal_moves().into_iter();
        let length = answers
            .map(|answer| 2 + self.verify(&after(&checked, answer), claimed.checked_sub(2).unwrap()))
            .max();
        self.verified.insert(position.hash(), length.unwrap_or(1));
        length.unwrap_or(1)
    }
}

fn verify_mates_of_middling_length<V: Variant>(count: usize) {
    let mut referee = Referee { solver: Solver::new(16), verified: HashMap::new() };
    let mut positions = random_positions::<V>(3);
    for _ in 0..count {
        let (position, length) = positions
            .find_map(|position| {
                let Proof::Mate(_, length) = referee.solver.prove(&position, LONGEST, &mut nodes(20_000))
                else {
                    return None;
                };
                let is_long =
                    length >= 13 && referee.solver.prove(&position, 9, &mut nodes(20_000)) == Proof::NoMate;
                is_long.then_some((position, length))
            })
            .unwrap();
        assert!(referee.verify(&position, length) > 9);
        // With a table far too small for it, the answer is the same or unknown.
        match Solver::new(0).solve(&position, &mut nodes(100_000)) {
            Answer::Mate(line) => assert_ends_in_mate(&position, &line),
            answer => assert_eq!(answer, Answer::Unknown, "{position}"),
        }
    }
}

#[test]
fn in_shogi() {
    verify_mates_of_middling_length::<Shogi>(15);
}

#[test]
fn in_minishogi() {
    verify_mates_of_middling_length::<Minishogi>(15);
}

#[test]
fn of_classics() {
    for (sfen, _) in crate::rules::CLASSICS {
        let mut referee = Referee { solver: Solver::new(64), verified: HashMap::new() };
        assert!(referee.verify(&crate::position::<Shogi>(sfen), LONGEST) > 15);
    }
}
