//! Solutions as books count them, against a search of every line by the definition.

use std::collections::HashMap;

use komadai_family::{Move, Piece, Position, Waivers};
use komadai_tsume::{FamilySolver, LONGEST, Solution, Solved, nodes, patience, with_the_rest};

use crate::PLENTY;
use crate::problems::{checks, described, problem, random_problems, usi};
use crate::rules::CLASSICS;

#[derive(Default)]
struct Referee(HashMap<(u64, u16), Option<u16>>);

impl Referee {
    fn attack(&mut self, position: &Position, within: u16) -> Option<u16> {
        let mates_in = |length: &u16| {
            checks(position)
                .into_iter()
                .any(|check| self.defence(&position.after(check), length - 1).is_some())
        };
        (1..=within).step_by(2).find(mates_in)
    }

    fn defence(&mut self, position: &Position, within: u16) -> Option<u16> {
        if let Some(&known) = self.0.get(&(position.hash(), within)) {
            return known;
        }
        let (mut answers, king) = (position.legal_moves(), position.king(position.turn()).unwrap());
        answers.sort_by_key(|mv| (mv.from().is_none(), king.distance(mv.to())));
        let longest = answers
            .chunk_by(|one, other| (one.from(), one.to()) == (other.from(), other.to()))
            .try_fold(0, |longest, alike| {
                if alike[0].from().is_none() && self.is_futile(position, alike[0], longest) {
                    return Some(longest);
                }
                alike.iter().try_fold(longest, |longest, &mv| {
                    Some(longest.max(1 + self.attack(&position.after(mv), within.saturating_sub(1))?))
                })
            });
        *self.0.entry((position.hash(), within)).or_insert(longest)
    }

    fn is_futile(&mut self, position: &Position, drop: Move, without_it: u16) -> bool {
        let (blocked, defender) = (position.after(drop), position.turn());
        let slider = position.pieces().map(|placed| placed.0).find(|&square| {
            position.piece_at(square).unwrap().color != defender
                && position.attacks_from(square).contains(&position.king(defender).unwrap())
        });
        checks(&blocked).into_iter().filter(|mv| (mv.from(), mv.to()) == (slider, drop.to())).any(|retake| {
            let (mut setup, kind) = (blocked.after(retake).setup(), position.moved_kind(drop).unwrap());
            let (taken, returned) = (Piece { color: !defender, kind }, Piece { color: defender, kind });
            setup.set_held(taken, setup.count_held(taken) - 1);
            setup.set_held(returned, setup.count_held(returned) + 1);
            self.defence(&setup.validate(Waivers::ALL).unwrap(), without_it).is_some()
        })
    }
}

fn solution(sfen: &str) -> Solution {
    FamilySolver::new(64).book(&problem(sfen), LONGEST, &mut patience(300_000)).mate().unwrap()
}

#[test]
fn both_searches_give_the_lengths_of_the_definition() {
    const WITHIN: u16 = 5;
    let (mut solvers, mut found, mut futile) = ([FamilySolver::new(1), FamilySolver::new(4)], [0; 8], 0);
    for (index, position) in random_problems(1).take(1500).enumerate() {
        let expected = Referee::default().attack(&position, WITHIN);
        found[usize::from(expected.unwrap_or(0))] += 1;
        let positions = [Some(position.clone()), (index % 3 == 0).then(|| described(&position))];
        for (solver, position) in solvers.iter_mut().zip(positions.iter().flatten()) {
            match solver.book(position, WITHIN, &mut nodes(PLENTY)) {
                Solved::Mate(Solution { line, is_certain, .. }) => {
                    assert_eq!((Some(line.len() as u16), is_certain), (expected, true), "{position}");
                    let whole = solver.to_checkmate(position, &line);
                    let end = whole.iter().fold(position.clone(), |position, &mv| position.after(mv));
                    assert!(end.in_check() && end.legal_moves().is_empty(), "{position}");
                    futile += usize::from(whole != line);
                }
                solved => assert_eq!((solved, expected), (Solved::NoMate, None), "{position}"),
            }
        }
    }
    assert!([0, 1, 3, 5].iter().all(|&length| found[length] > 30) && futile > 10, "{found:?} {futile}");
}

#[test]
fn a_futile_drop_is_not_counted_and_is_still_played_out() {
    let sfen = "9/8k/9/7+R1/9/3R5/9/9/9 b 2b4g4s4n4l18p 1";
    let Solution { line, is_certain, .. } = solution(sfen);
    assert_eq!((usi(&line).as_str(), is_certain), ("6f1f", true));
    assert_eq!(FamilySolver::new(1).to_checkmate(&problem(sfen), &line).len(), 7);
}

#[test]
fn classics_take_the_lengths_that_are_printed() {
    for (sfen, printed) in CLASSICS {
        let Solution { line, longer_variation, .. } = solution(sfen);
        let end = line.iter().fold(problem(sfen), |position, &mv| position.after(mv));
        assert_eq!((line.len(), longer_variation, end.hand(!end.turn())), (printed, None, Vec::new()));
    }
}

#[test]
fn a_long_problem_may_have_a_longer_variation_but_a_game_may_not() {
    // Number 19 of Shōgi Zukō, printed as 21 moves.
    let sfen = "2+b6/P1l+R5/pk7/N1P6/1S7/2p6/1R7/9/9 b 3Pb4g3s3n3l11p 1";
    let composed = solution(sfen);
    assert_eq!((composed.line.len(), composed.longest().len()), (21, 25));
    let played = solution(&sfen.replace("/9/9 b", "/7PP/7GK b").replace("4g3s3n3l11p", "3g3s3n3l9p"));
    assert_eq!((played.line.len(), played.longer_variation), (25, None));
}

#[test]
fn a_length_that_is_not_proved_is_not_called_certain() {
    let stopped =
        FamilySolver::new(64).book(&problem(CLASSICS[1].0), LONGEST, &mut patience(0)).mate().unwrap();
    assert!(!stopped.is_certain && stopped.line.len() >= 45);
    assert_eq!(FamilySolver::new(64).book(&problem(CLASSICS[1].0), LONGEST, &mut nodes(0)), Solved::Unknown);
}

#[test]
fn a_table_far_too_small_gives_the_same_solution() {
    let solved = FamilySolver::new(0).book(&problem(CLASSICS[2].0), LONGEST, &mut nodes(300_000));
    assert_eq!(solved.mate().map(|solution| solution.line.len()), Some(CLASSICS[2].1));
}

#[test]
fn only_a_problem_with_one_king_and_no_hand_is_offered_the_rest() {
    let offer = |sfen| with_the_rest(&problem(sfen)).map(|full| full.to_string());
    assert_eq!(offer("4k4/9/4P4/9/9/9/9/9/9 b G 1").unwrap(), "4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1");
    assert_eq!([offer("4k4/9/4P4/9/9/9/9/9/9 b Gp 1"), offer("4k4/9/4P4/9/9/9/9/9/K8 b G 1")], [None, None]);
}
