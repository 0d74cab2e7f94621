//! A player's own problems as puzzles.

use komadai_coach::Coach;
use komadai_course::{Error, Judgement, OwnPuzzle, Standing, judge_own, own_hint, own_puzzle};
use serde_json::{Value, json};

const IN_THREE: &str = "3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1";

fn own(start: &str, moves: &[&str]) -> Result<OwnPuzzle, Error> {
    let record = json!({"variant": "shogi", "start": start, "moves": moves, "is_lenient": true});
    own_puzzle(&serde_json::from_value(record).unwrap(), Default::default(), &mut || false)
}

fn attempt(own: &OwnPuzzle, moves: &[&str]) -> Value {
    json!({"puzzle": own, "moves": moves})
}

fn judge(own: &OwnPuzzle, moves: &[&str]) -> Judgement {
    judge_own(&Coach::new(), &serde_json::from_value(attempt(own, moves)).unwrap(), &mut || false).unwrap()
}

#[test]
fn a_problem_as_a_book_prints_it_is_given_the_rest_and_judged() {
    let puzzle = own("3sks3/9/4S4/9/9/8B/9/9/9 b S 1", &[]).unwrap();
    assert_eq!((puzzle.sfen.as_str(), puzzle.task.as_str()), (IN_THREE, "Mate in 3"));
    let standings = [&["1f5b+"][..], &["S*5b"], &["1f2e"], &["1f5b+", "6a5b", "S*6b"]]
        .map(|moves| judge(&puzzle, moves).standing);
    assert_eq!(standings, [Standing::OnCourse, Standing::Refuted, Standing::NoCheck, Standing::Solved]);
    let hint = own_hint(
        &Coach::new(),
        &serde_json::from_value(attempt(&puzzle, &["1f5b+", "6a5b"])).unwrap(),
        &mut || false,
    );
    assert_eq!(hint.unwrap().described.played.usi, "S*6b");
}

#[test]
fn the_recorded_defence_is_played_only_if_the_record_is_a_solution() {
    for line in [["1f5b+", "4a5b", "S*4b"], ["1f5b+", "6a5b", "S*6b"]] {
        assert_eq!(own(IN_THREE, &line).unwrap().line, line);
    }
    assert_eq!(own(IN_THREE, &["S*5b", "4a5b", "1f5b+"]).unwrap().line[0], "1f5b+");
}

#[test]
fn a_mate_that_leaves_only_futile_drops_solves_it() {
    let puzzle = own("9/8k/9/7+R1/9/3R5/9/9/9 b 2b4g4s4n4l18p 1", &[]).unwrap();
    let Judgement { standing, message, .. } = judge(&puzzle, &["6f1f"]);
    assert!(puzzle.limits == [1] && standing == Standing::Solved && message.contains("would only be taken"));
}

#[test]
fn white_may_attack_and_a_position_with_no_mate_is_refused() {
    let puzzle = own("9/9/9/9/9/9/4p4/9/4K4 w g 1", &[]).unwrap();
    assert_eq!(judge(&puzzle, &["G*5h"]).standing, Standing::Solved);
    assert_eq!(own("4k4/9/9/9/9/9/9/9/9 b G 1", &[]).unwrap_err(), Error::NoMate);
}

#[test]
fn a_long_problem_is_followed_to_its_end() {
    let puzzle = own("9/9/3B3G1/6+p1n/7+p1/7k1/5BL1p/7G1/7+R+r b N2P2g4s2n3l13p 1", &[]).unwrap();
    let line = Vec::from_iter(puzzle.line.iter().map(String::as_str));
    for played in (1..line.len()).step_by(2) {
        assert_eq!(judge(&puzzle, &line[..played]).reply.unwrap().played.usi, line[played]);
    }
    assert_eq!((line.len(), judge(&puzzle, &line).standing), (21, Standing::Solved));
}

#[test]
fn a_problem_that_mates_only_against_an_empty_hand_says_so() {
    assert_eq!(
        own("7lk/7p1/9/9/9/9/9/9/9 b L 1", &[]).unwrap().task,
        "Mate in 1, if the defender holds nothing"
    );
}

#[test]
fn a_longer_variation_gives_no_extra_moves_once_it_is_passed() {
    let puzzle = own("5p2k/5n3/3R5/5G3/9/8B/9/9/9 b N 1", &[]).unwrap();
    assert_eq!((puzzle.line.len(), puzzle.limits[0], puzzle.limits[5]), (11, 15, 11));
}

#[test]
fn a_wrong_check_is_explained() {
    let puzzle = own("8k/9/8G/9/9/9/9/9/9 b R 1", &[]).unwrap();
    assert!(judge(&puzzle, &["R*2a"]).message.contains("Nothing protected the rook on 2a."));
}
