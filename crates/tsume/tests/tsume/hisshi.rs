//! Threats and hisshi, against a search of every move that asks only whether there is a mate.

use komadai_family::{Move, Position};
use komadai_tsume::{FamilySolver, Hisshi, LONGEST, Proof, Solved, nodes};

use crate::PLENTY;
use crate::problems::{problem, random_endings, usi};

/// A gold on 2c threatens mate from both sides.
const IN_ONE: &str = "6knl/4G4/6ppp/6G2/9/9/9/9/9 b G2r2bg4s3n3l15p 1";
const IN_THREE: &str = "5bknl/9/4G1ppp/6BS1/9/9/9/9/9 b G2r2g3s3n3l15p 1";

fn has_mate(solver: &mut FamilySolver, position: &Position) -> Option<bool> {
    let proof = solver.prove(position, LONGEST, &mut nodes(20_000));
    (proof != Proof::Unknown).then_some(proof != Proof::NoMate)
}

fn is_hisshi(solver: &mut FamilySolver, position: &Position, mv: Move) -> Option<bool> {
    let next = position.after(mv);
    let Some(passed) = next.passed() else { return Some(false) };
    for after in [passed].into_iter().chain(next.legal_moves().into_iter().map(|reply| next.after(reply))) {
        if !has_mate(solver, &after)? {
            return Some(false);
        }
    }
    Some(true)
}

#[test]
fn hisshi_is_found_where_every_reply_is_mated_and_nowhere_else() {
    let (mut solver, mut referee, mut found) = (FamilySolver::new(8), FamilySolver::new(8), [0; 4]);
    for position in random_endings(4).take(150) {
        if has_mate(&mut referee, &position) != Some(false) {
            continue;
        }
        let verdicts = position.legal_moves().into_iter().map(|mv| is_hisshi(&mut referee, &position, mv));
        let Some(verdicts) = verdicts.collect::<Option<Vec<_>>>() else { continue };
        let line = match solver.hisshi(&position, 3, &mut nodes(300_000)) {
            Hisshi::Forced(line) => line,
            _ => Vec::new(),
        };
        assert_eq!(line.len() == 1, verdicts.contains(&true), "{position}");
        if let [before @ .., last] = &line[..] {
            let end = before.iter().fold(position.clone(), |position, &mv| position.after(mv));
            assert_ne!(is_hisshi(&mut referee, &end, *last), Some(false), "{position}: {}", usi(&line));
        }
        found[line.len()] += 1;
    }
    assert!([0, 1, 3].iter().all(|&length| found[length] > 0), "{found:?}");
}

#[test]
fn each_result_of_a_search_for_hisshi() {
    let hisshi = |sfen, within| FamilySolver::new(16).hisshi(&problem(sfen), within, &mut nodes(PLENTY));
    assert!(matches!(hisshi("4k4/9/4P4/9/9/9/9/9/9 b G 1", 5), Hisshi::Mate(_)));
    assert_eq!(hisshi("4k4/9/9/9/9/9/9/9/9 b G2r2b3g4s4n4l18p 1", 5), Hisshi::None);
    assert!(matches!(hisshi(IN_ONE, 5), Hisshi::Forced(line) if line.len() == 1));
    assert!(matches!(hisshi(IN_THREE, 5), Hisshi::Forced(line) if line.len() == 3));
    let in_five = "4B1knl/9/4G1ppp/6b2/9/9/9/9/9 b G2r2g4s3n3l15p 1";
    assert_eq!(hisshi(in_five, 3), Hisshi::None);
    assert!(matches!(hisshi(in_five, 5), Hisshi::Forced(line) if line.len() == 5));
    assert_eq!(FamilySolver::new(16).hisshi(&problem(in_five), 5, &mut nodes(0)), Hisshi::Unknown);
}

#[test]
fn a_threat_comes_with_its_defences_and_checks_only_put_it_off() {
    let threat = |sfen| FamilySolver::new(16).threat(&problem(sfen), &mut nodes(PLENTY));
    let open = threat("4k4/9/4P4/9/9/9/9/9/9 w G 1").unwrap();
    assert_eq!(usi(&open.mate.line), "G*5b");
    assert!(open.defences.iter().any(|mv| mv.to_string() == "5a4b") && open.unsettled.is_empty());
    let bound = threat("8k/6G2/7P1/9/9/9/9/9/K8 w Gr 1").unwrap();
    assert!(
        bound.checks.iter().any(|mv| mv.to_string() == "R*9a")
            && !bound.defences.iter().any(|mv| mv.to_string() == "R*9a")
    );
    assert_eq!(threat("4k4/9/9/9/9/9/9/9/9 w G 1"), Err(Solved::NoMate));
}
