//! Answers on positions from random games, against a search of every line.

use std::collections::HashMap;

use komadai_rules::{Minishogi, Move, Piece, Position, Setup, Shogi, Variant};
use komadai_tsume::{Answer, LONGEST, Proof, Solver, nodes};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::{PLENTY, after, assert_ends_in_mate};

/// Positions from random games, in which the side to move can check.
pub(crate) fn random_positions<V: Variant>(seed: u64) -> impl Iterator<Item = Position<V>> {
    let (mut random, mut position) = (Xoshiro256PlusPlus::seed_from_u64(seed), Position::<V>::new());
    let played = std::iter::repeat_with(move || {
        let mv = position.legal_moves().choose(&mut random).copied().filter(|_| position.move_number() < 250);
        position = mv.map_or_else(Position::new, |mv| after(&position, mv));
        position.clone()
    });
    played.step_by(3).filter(|position| !checks(position).is_empty())
}

fn checks<V: Variant>(position: &Position<V>) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&mv| after(position, mv).in_check()).collect()
}

fn mates<V: Variant>(position: &Position<V>, within: u16) -> bool {
    checks(position).into_iter().any(|check| mates_by(position, check, within))
}

fn mates_by<V: Variant>(position: &Position<V>, check: Move, within: u16) -> bool {
    let checked = after(position, check);
    checked.legal_moves().into_iter().all(|answer| within >= 3 && mates(&after(&checked, answer), within - 2))
}

/// The exact length of the mate, or that there is none, from the whole graph of checks and answers. That needs
/// no notion of repetition, and so checks the solver's. In a large graph it finds only a short mate.
fn by_retrograde_analysis<V: Variant>(root: &Position<V>) -> Option<Option<usize>> {
    let (mut positions, mut indices) = (vec![root.clone()], HashMap::from([(root.hash(), 0)]));
    let (mut children, mut depths) = (Vec::<Vec<usize>>::new(), vec![0]);
    while let Some(position) = positions.get(children.len()).filter(|_| positions.len() < 1500).cloned() {
        let moves =
            if position.turn() == root.turn() { checks(&position) } else { position.legal_moves().to_vec() };
        let mut index_of = |next: Position<V>| {
            *indices.entry(next.hash()).or_insert_with(|| {
                positions.push(next);
                positions.len() - 1
            })
        };
        children.push(moves.into_iter().map(|mv| index_of(after(&position, mv))).collect());
        depths.resize(positions.len(), depths[children.len() - 1] + 1);
    }
    // Of a graph that is too large, what lies above this depth is whole.
    let horizon = depths.get(children.len()).copied();
    children.resize(positions.len(), vec![positions.len()]);
    let mut lengths: Vec<Option<usize>> = vec![None; positions.len()];
    loop {
        let length = |(position, children): (&Position<V>, &Vec<usize>)| {
            let mut below = children.iter().map(|&child| Some((*lengths.get(child)?)? + 1));
            if position.turn() == root.turn() {
                below.flatten().min()
            } else {
                below.try_fold(0, |most, one| Some(most.max(one?)))
            }
        };
        let next: Vec<_> = positions.iter().zip(&children).map(length).collect();
        if std::mem::replace(&mut lengths, next) == lengths {
            return Some(lengths[0])
                .filter(|length| horizon.is_none_or(|depth| length.is_some_and(|length| length < depth)));
        }
    }
}

/// A few of the position's pieces, so that its graph is small. Kings are then chased in circles, too.
fn thinned<V: Variant>(position: &Position<V>, random: &mut Xoshiro256PlusPlus) -> Option<Position<V>> {
    let (mut setup, defender) = (Setup::new(), !position.turn());
    setup.turn = position.turn();
    let king = position.king(defender)?;
    for (square, piece) in position.pieces() {
        let chance = if piece.color == defender { 0.6 } else { 1.5 } / f64::from(1 + square.distance(king));
        setup.set_piece(
            square,
            Some(piece).filter(|_| square == king || random.random_bool(chance * 5.0 / f64::from(V::FILES))),
        );
    }
    let held = position.hand(position.turn()).iter().filter(|_| random.random_bool(0.25));
    held.for_each(|(kind, _)| setup.set_held(Piece { color: position.turn(), kind }, 1));
    setup.validate().ok()
}

/// One small solver serves all positions, so its table is full, and stale, most of the time.
fn agree_within_a_limit<V: Variant>(count: usize, limit: u16) {
    let (mut solver, mut found) = (Solver::new(1), [0; 2]);
    for position in random_positions::<V>(1).take(count) {
        let expected = (1..=limit).step_by(2).find(|&within| mates(&position, within));
        match solver.shortest(&position, limit, &mut nodes(PLENTY)) {
            Answer::Mate(line) => {
                assert_eq!(Some(line.len() as u16), expected, "{position}");
                assert_ends_in_mate(&position, &line);
            }
            answer => assert_eq!((answer, expected), (Answer::NoMate, None), "{position}"),
        }
        for (check, proof) in solver.first_moves(&position, 3, &mut nodes(PLENTY)) {
            assert_eq!(proof != Proof::NoMate, mates_by(&position, check, 3), "{position}: {check}");
        }
        found[usize::from(expected.is_some_and(|length| length > 1))] += 1;
    }
    assert!(found.iter().all(|&found| found > count / 40), "{found:?}");
}

fn agree_without_a_limit<V: Variant>(count: usize) {
    let (mut solver, mut found) = (Solver::new(1), [0; 2]);
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    for position in random_positions::<V>(2).filter_map(|position| thinned(&position, random)).take(count) {
        let Some(expected) = by_retrograde_analysis(&position) else { continue };
        let answers = [
            solver.solve(&position, &mut nodes(PLENTY)),
            solver.shortest(&position, LONGEST, &mut nodes(PLENTY)),
        ];
        match (answers, expected) {
            ([Answer::Mate(any), Answer::Mate(shortest)], Some(length)) if shortest.len() == length => {
                assert_ends_in_mate(&position, &any);
                assert_ends_in_mate(&position, &shortest);
            }
            (answers, _) => {
                assert_eq!((answers, expected), ([Answer::NoMate, Answer::NoMate], None), "{position}");
            }
        }
        found[usize::from(expected.is_some())] += 1;
    }
    assert!(found[0] > count / 10 && found[1] > 10, "{found:?}");
}

#[test]
fn shogi_within_five() {
    agree_within_a_limit::<Shogi>(600, 5);
}

#[test]
fn minishogi_within_seven() {
    agree_within_a_limit::<Minishogi>(2000, 7);
}

#[test]
fn shogi_at_any_length() {
    agree_without_a_limit::<Shogi>(3000);
}

#[test]
fn minishogi_at_any_length() {
    agree_without_a_limit::<Minishogi>(6000);
}
