//! Cooks, the alternatives that books forgive, idle pieces, and the tree.

use komadai_family::Position;
use komadai_tsume::{Branch, Excuse, FamilySolver, Inspection, LONGEST, Proof, Remark, Solved, nodes};

use crate::PLENTY;
use crate::problems::{checks, problem, random_problems, usi};
use crate::rules::CLASSICS;

fn inspect(position: &Position) -> Inspection {
    FamilySolver::new(16).inspect(position, &mut nodes(PLENTY)).unwrap()
}

fn alternatives(sfen: &str) -> Vec<(usize, String, Option<Excuse>)> {
    let found = inspect(&problem(sfen))
        .rivals
        .alternatives
        .into_iter()
        .filter(|it| it.excuse != Some(Excuse::LastMove));
    found.map(|it| (it.ply, it.line[0].to_string(), it.excuse)).collect()
}

#[test]
fn a_classic_is_sound_and_needs_every_piece() {
    let inspection = inspect(&problem(CLASSICS[0].0));
    assert_eq!(inspection.is_sound(), Some(true));
    assert!(inspection.left_in_hand.is_empty() && inspection.removable.is_empty());
}

#[test]
fn a_second_mate_in_one_is_a_cook_but_one_on_the_last_move_of_three_is_not() {
    assert_eq!(inspect(&problem("8k/9/7+P1/9/9/9/9/9/9 b G 1")).is_sound(), Some(false));
    let inspection = inspect(&problem("8k/9/8G/9/9/9/9/9/9 b Rr2b3g4s4n4l18p 1"));
    assert!(
        inspection.rivals.alternatives.iter().any(|it| (it.ply, it.excuse) == (3, Some(Excuse::LastMove)))
    );
    assert_eq!(inspection.is_sound(), Some(true));
}

#[test]
fn books_forgive_a_detour_a_promotion_and_a_distance() {
    for (sfen, check, excuse) in [
        ("5B1k1/9/7S1/9/9/9/9/9/9 b L2rb4g3s4n3l18p 1", "L*2b", Excuse::Detour),
        ("7R1/6g1k/9/9/6R2/9/9/9/9 b 2b3g4s4n4l18p 1", "3e3b", Excuse::Promotion),
        ("8k/5BG2/9/9/9/9/9/9/9 b 2rb3g4s4n4l18p 1", "4b3c", Excuse::Promotion),
        ("3S4k/9/9/7L1/9/9/9/9/9 b B2rb4g3s4n3l18p 1", "B*9i", Excuse::Distance),
    ] {
        let found = alternatives(sfen);
        assert!(
            found.contains(&(1, check.into(), Some(excuse))) && found.iter().all(|it| it.2.is_some()),
            "{found:?}"
        );
    }
}

#[test]
fn a_spare_piece_and_an_idle_one_are_named() {
    let inspection = inspect(&problem("4k4/9/4P4/9/9/9/9/9/+p8 b GN 1"));
    assert_eq!(Vec::from_iter(inspection.left_in_hand.iter().map(|held| &held.0.letters)), ["N"]);
    assert_eq!(Vec::from_iter(inspection.removable.iter().map(ToString::to_string)), ["9i"]);
}

#[test]
fn a_last_move_that_could_use_the_last_piece_does() {
    for board in ["6k2/9/9/6b2/3BL4", "2k6/9/9/2b6/4LB3"] {
        let inspection = inspect(&problem(&format!("{board}/9/9/9/9 b RLr4g4s4n2l18p 1")));
        assert!(inspection.left_in_hand.is_empty(), "{board}");
    }
}

#[test]
fn a_free_promotion_is_no_cook_where_a_variation_outlasts_the_solution() {
    let found = alternatives("5p2k/5n3/3R5/5G3/9/8B/9/9/9 b Nrb3g4s2n4l17p 1");
    assert!(found.contains(&(5, "1f4c".into(), Some(Excuse::Promotion))), "{found:?}");
}

#[test]
fn a_check_that_is_stopped_never_calls_a_problem_sound() {
    let stopped = FamilySolver::new(16).inspect(&problem(CLASSICS[1].0), &mut nodes(50_000)).unwrap();
    assert_eq!(stopped.is_sound(), None);
    let unsolved = FamilySolver::new(16).inspect(&problem("4k4/9/9/9/9/9/9/9/9 b G 1"), &mut nodes(PLENTY));
    assert_eq!(unsolved.unwrap_err(), Solved::NoMate);
}

/// Every line of the tree is what its remark says, by the search that counts every move.
fn assert_true(start: &Position, branches: &[Branch], solver: &mut FamilySolver) {
    for Branch { moves, shared, remark, branches } in branches {
        let mut end = start.clone();
        moves.iter().for_each(|&mv| _ = end.play(mv).unwrap());
        match remark {
            Remark::Fails if end.turn() == start.turn() => {
                assert_eq!(
                    solver.prove(&end, LONGEST, &mut nodes(PLENTY)),
                    Proof::NoMate,
                    "{start}: {}",
                    usi(moves)
                );
            }
            Remark::Defence { .. } | Remark::Mates(_) => {
                assert!(
                    end.in_check() && end.legal_moves().iter().all(|mv| mv.from().is_none()),
                    "{start}: {}",
                    usi(moves)
                );
            }
            Remark::Futile => assert!(moves[*shared].from().is_none()),
            _ => {}
        }
        assert_true(start, branches, solver);
    }
}

#[test]
fn the_tree_has_every_check_and_defence_and_each_is_what_it_says() {
    let (mut solver, mut verdicts) = (FamilySolver::new(16), [0; 2]);
    for position in random_problems(2).take(400) {
        let Ok(inspection) = solver.inspect(&position, &mut nodes(30_000)) else { continue };
        let Some(is_sound) = inspection.is_sound().filter(|_| inspection.rivals.unsettled.is_empty()) else {
            continue;
        };
        verdicts[usize::from(is_sound)] += 1;
        assert_true(&position, &inspection.branches, &mut solver);
        let line = &inspection.solution.line;
        let shown = |ply| {
            inspection
                .branches
                .iter()
                .filter(move |it| it.shared == ply)
                .map(move |it| it.moves[ply])
                .chain(line.get(ply).copied())
        };
        assert_eq!(shown(0).count(), checks(&position).len(), "{position}");
        let answers = position.after(line[0]).legal_moves();
        assert!(answers.iter().all(|&answer| shown(1).any(|mv| mv == answer || (mv.from(), mv.to()) == (None, answer.to()))), "{position}");
        let mating = solver
            .first_moves(&position, 5, &mut nodes(PLENTY))
            .into_iter()
            .filter(|it| matches!(it.1, Proof::Mate(..)));
        let is_known = |mv| {
            mv == line[0] || inspection.rivals.alternatives.iter().any(|it| (it.ply, it.line[0]) == (1, mv))
        };
        assert!(mating.map(|it| it.0).all(is_known), "{position}");
    }
    assert!(verdicts.iter().all(|&count| count > 10), "{verdicts:?}");
}
