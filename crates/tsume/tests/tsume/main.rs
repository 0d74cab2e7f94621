//! The solver against referees that know only the rules.

mod book;
mod brute_force;
mod composer;
mod family;
mod hisshi;
mod problems;
mod proofs;
mod rules;

use komadai_rules::{Move, Position, Reason, Setup, Variant, Waivers};

/// No test needs nearly this many nodes.
const PLENTY: u64 = 5_000_000;

fn position<V: Variant>(sfen: &str) -> Position<V> {
    Setup::from_sfen::<V>(sfen).unwrap().validate_waiving(Waivers::ALL).unwrap()
}

fn after<V: Variant>(position: &Position<V>, mv: Move) -> Position<V> {
    let mut next = position.clone();
    next.play(mv).unwrap();
    next
}

#[track_caller]
fn assert_ends_in_mate<V: Variant>(start: &Position<V>, line: &[Move]) {
    let mut position = start.clone();
    for (ply, &mv) in line.iter().enumerate() {
        position.play(mv).unwrap();
        assert!(ply % 2 == 1 || position.in_check(), "{start}: {line:?}");
    }
    let outcome = position.outcome().map(|outcome| (outcome.winner, outcome.reason));
    assert_eq!(outcome, Some((Some(start.turn()), Reason::Checkmate)), "{start}: {line:?}");
}
