//! What the coach says of mates, threats and composed problems.

use komadai_coach::{Coach, GameRecord, Language, MateSearch};
use serde_json::json;

const FUTILE: &str = "9/8k/9/7+R1/9/3R5/9/9/9 b 2b4g4s4n4l18p 1";
const IN_THREE: &str = "3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1";

fn game(start: &str) -> GameRecord {
    serde_json::from_value(json!({"variant": "shogi", "start": start, "is_lenient": true})).unwrap()
}

fn told(answer: &MateSearch) -> String {
    Vec::from_iter(
        [answer.verdict.as_str()].into_iter().chain(answer.findings.iter().map(|it| it.text.as_str())),
    )
    .join("|")
}

fn threat(start: &str) -> Vec<String> {
    let request = serde_json::from_value(json!({"game": game(start), "lines": 1, "nodes": 60_000})).unwrap();
    let threat = Coach::new().analyse(&request, &mut || false).unwrap().threat;
    threat.into_iter().map(|it| it.moves.first().map_or(it.text, |mv| mv.played.usi.clone())).collect()
}

#[test]
fn the_search_for_a_mate_says_what_it_has_proved() {
    let mate = |start| Coach::new().find_mate(&game(start), &mut || false).unwrap();
    assert_eq!(told(&mate(IN_THREE)), "Mate in 3 for Black.");
    assert!(told(&mate(FUTILE)).starts_with("Mate in 1 for Black.|A piece dropped in the way"));
    assert_eq!(told(&mate("4k4/9/9/9/9/9/9/9/4K4 b G 1")), "Black has no mate by checks.");
    // Number 3 of Shōgi Zukō is found long before its length is proved.
    let long = mate("2p1g+P3/1P1p1pp2/l1P1g1S+r1/P1B1P1+p2/1p3l3/1kN6/9/2+B6/1r7 b GS2N2Pg2sn2l5p 1");
    assert!(long.verdict.starts_with("Mate in at most 45"), "{}", long.verdict);
}

#[test]
fn a_problem_without_the_defenders_hand_is_offered_the_rest() {
    let offer = |start| Coach::new().find_mate(&game(start), &mut || false).unwrap().with_the_rest;
    assert_eq!(offer("3sks3/9/4S4/9/9/8B/9/9/9 b S 1").as_deref(), Some(IN_THREE));
    assert_eq!(offer(IN_THREE), None);
}

#[test]
fn a_composer_is_told_of_each_flaw_in_either_language() {
    let flawed = game("8k/9/7+P1/9/9/9/9/9/+p8 b GN 1");
    let check = |language| Coach::new().speaking(language).check_problem(&flawed, &mut || false).unwrap();
    let (english, japanese) = (told(&check(Language::English)), told(&check(Language::Japanese)));
    for words in ["A cook on move 1", "Left in hand at the end: knight.", "the solution: the tokin on 9i."] {
        assert!(english.contains(words), "{english}");
    }
    assert!(["1手目の余詰", "駒余り", "飾り駒"].iter().all(|words| japanese.contains(words)), "{japanese}");
}

#[test]
fn the_tree_has_the_solution_first_and_says_why_a_check_fails() {
    let tree = Coach::new().check_problem(&game(IN_THREE), &mut || false).unwrap().tree;
    assert_eq!(Vec::from_iter(tree[..3].iter().map(|it| it.depth)), [1, 2, 3]);
    assert!(tree.windows(2).all(|pair| pair[1].depth <= pair[0].depth + 1));
    let comment = |usi| &tree.iter().find(|it| it.usi == usi && it.depth == 1).unwrap().comment;
    assert_eq!(comment("1f5b+"), "The solution.");
    assert!(comment("S*5b").starts_with("This check fails: after S"), "{}", comment("S*5b"));
    assert!(tree.iter().any(|it| it.depth == 2 && it.comment == "Another defence: mate on move 3."));
}

#[test]
fn analysis_says_whether_mate_is_threatened_and_how_to_meet_it() {
    let open = threat("4k4/9/4P4/9/9/9/9/9/4K4 w G 1");
    assert!(
        open[0].starts_with("Black threatens mate in 1, starting with G*5b.")
            && open.contains(&"5a4b".into()),
        "{open:?}"
    );
    let bound = threat("6knl/4G4/6pGp/9/9/9/9/9/9 w GP2r2bg4s3n3l15p 1");
    assert!(bound.len() == 1 && bound[0].ends_with("It is hisshi: no move defends."), "{bound:?}");
    assert_eq!(threat("4k4/9/9/9/9/9/9/9/4K4 w G 1"), [""; 0]);
}

#[test]
fn hisshi_is_found_and_a_side_with_a_king_is_told_whether_it_is_safe() {
    let hisshi = |start| told(&Coach::new().find_hisshi(&game(start), &mut || false).unwrap());
    assert!(hisshi("6knl/4G4/6ppp/6G2/9/9/9/9/9 b G2r2bg4s3n3l15p 1").starts_with("Hisshi in 1 for Black"));
    assert_eq!(
        hisshi("4k4/9/9/9/9/9/9/9/4K4 b G 1"),
        "Black has no hisshi in 1, 3 or 5.|Black is not threatened with mate."
    );
}
