//! Analysis, the review's facts, and the names of openings and castles.

use komadai_coach::Language::{English, Japanese};
use komadai_coach::{
    Analysis, Coach, Error, FactKind, GameRecord, Hindsight, Look, Mark, Named, Phase, ReviewRequest,
    ReviewedMove, Strategy, Summary, settle, view,
};
use komadai_family::Color;
use serde_json::{from_value, json};

const START: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";
const MATE_IN_THREE: &str = "3sks3/9/4S4/9/9/8B/9/9/4K4 b S2p 1";

fn game(start: &str, moves: &str) -> GameRecord {
    let moves = Vec::from_iter(moves.split_whitespace());
    from_value(json!({"variant": "shogi", "start": start, "moves": moves, "is_lenient": true})).unwrap()
}

fn review(start: &str, moves: &str) -> ReviewedMove {
    Coach::new().review(&ReviewRequest::new(&game(start, moves), usize::MAX, None), &mut || false).unwrap()
}

fn analyse(start: &str, moves: &str, nodes: u32) -> Analysis {
    let request = from_value(json!({"game": game(start, moves), "lines": 9, "nodes": nodes})).unwrap();
    Coach::new().analyse(&request, &mut || false).unwrap()
}

#[test]
fn each_fault_is_explained_by_its_fact() {
    use FactKind::*;
    let perpetual = format!("2h9h{}", " 9a8a 9h8h 8a9a 8h9h".repeat(3));
    for (start, moves, kind, words) in [
        (MATE_IN_THREE, "5i4i", MissedMate, "mate in 3, starting with B-5b+"),
        ("4k4/9/4P4/9/9/9/9/9/4K4 w G2gs 1", "S*9a", IgnoredThreat, "mates in 1, starting with G*5b"),
        ("5k3/9/4P4/9/9/9/9/9/4K4 w Ggs 1", "4a5a", AllowedMate, "mate in 1"),
        (START, "7g7f 3c3d 7i6h", HangingPiece, "bishop on 8h is left hanging"),
        (
            "3gkg3/9/9/9/9/9/9/6R2/4K4 b n 1",
            "3h3i",
            KingAndRook,
            "White can answer N*4g: a fork of the king on 5i and the rook on 3i",
        ),
        // The bishop has taken a pawn, so it is not lost for nothing.
        (START, "7g7f 8c8d 8h3c+", HangingPiece, "Black gives the horse for a pawn"),
        ("k8/9/9/9/9/9/9/7R1/4K4 b 2g 1", &perpetual, Ending, "checking on every move"),
        (START, "7g7f 3c3d 7i6h 4c4d", MissedCapture, "taken the bishop on 8h"),
        ("4k1r2/9/9/9/9/9/9/9/3GKG3 b N 1", "5i5h", KingAndRook, "could have played N*4c"),
        ("+R+B2K4/GGSS5/+P+P+P+P5/9/9/9/9/9/4k4 b 10Prb2g2s4n4l4p 1", "5a5b", MissedDeclaration, "declared"),
    ] {
        let reviewed = review(start, moves);
        let is_told = reviewed.facts.iter().any(|fact| fact.kind == kind && fact.text.contains(words));
        assert!(is_told && reviewed.weight > 0.0, "{moves}: {:?} {}", reviewed.facts, reviewed.verdict);
        assert_eq!(reviewed.missed_mate, kind == MissedMate, "{moves}");
    }
}

#[test]
fn sound_moves_are_not_faulted() {
    // A recapture, an even exchange, the mate, and the best of a lost cause.
    for (start, moves) in [
        (START, "7g7f"),
        (START, "7g7f 3c3d 8h2b+"),
        (START, "7g7f 3c3d 8h2b+ 3a2b"),
        (MATE_IN_THREE, "1f5b+"),
        (MATE_IN_THREE, "1f5b+ 4a5b"),
        (MATE_IN_THREE, "1f5b+ 4a5b S*4b"),
    ] {
        let reviewed = review(start, moves);
        assert!(
            reviewed.judgement <= Mark::Good && reviewed.facts.is_empty(),
            "{moves}: {}",
            reviewed.comment
        );
    }
}

#[test]
fn good_moves_are_noticed_and_plain_ones_are_not() {
    assert_eq!(review(MATE_IN_THREE, "1f5b+").praise, "Well found: it starts a mate in 3.");
    // Black is a rook down but for the fork.
    assert!(review("4k1r2/9/9/9/9/9/9/9/3GKG3 b N 1", "N*4c").praise.starts_with("The only move"));
    for (start, moves) in
        [(MATE_IN_THREE, "1f5b+ 4a5b S*4b"), (START, "7g7f"), (START, "7g7f 3c3d 8h2b+ 3a2b")]
    {
        assert_eq!(review(start, moves).praise, "", "{moves}");
    }
}

#[test]
fn the_better_move_and_a_hint_say_what_they_do() {
    let told = review(START, "7g7f 3c3d 7i6h 4c4d").comment;
    assert_eq!(told.matches("Bx8h+").count(), 1, "{told}");
    assert!(review("4k4/9/4P4/9/9/9/9/9/4K4 w G2gs 1", "S*9a").better.ends_with("which stops the mate."));
    let reason = |start| Coach::new().hint(&game(start, ""), &mut || false).unwrap().reason;
    assert_eq!(reason(MATE_IN_THREE), "It mates in 3.");
    assert!(reason("4k1r2/9/9/9/9/9/9/9/3GKG3 b N 1").starts_with("It is a fork of the king on 5a"));
}

#[test]
fn a_summary_points_to_what_would_have_saved_most() {
    let reviews = ["7g7f", "7g7f 3c3d", "7g7f 3c3d 7i6h"].map(|moves| review(START, moves));
    let [black, white] = Color::ALL.map(|color| Summary::of(&reviews, color).unwrap());
    assert_eq!(
        (black.costliest_phase, black.practise[0].path.as_str()),
        (Some(Phase::Opening), "learn/middlegame?lesson=exchanges")
    );
    assert!(black.accuracy <= 50 && white.accuracy > 80 && white.practise.is_empty());
}

#[test]
fn a_slower_mate_is_no_missed_mate() {
    let reviewed = review("8k/9/7+P1/9/9/9/9/9/4K4 b 2G 1", "G*2a");
    assert!(!reviewed.missed_mate && reviewed.played.value.is_mate, "{reviewed:?}");
}

#[test]
fn a_proved_mate_loses_nothing_even_if_the_next_moves_review_overlooks_it() {
    let mut request = ReviewRequest::new(&game("8k/9/7+P1/9/9/9/9/9/4K4 b 2G 1", "G*2a"), 1, None);
    request.look = Some(Look::Second(Hindsight { chances: 0.8, fault_rate: 0.0 }));
    let mut reviews = [Coach::new().review(&request, &mut || false).unwrap()];
    assert!(settle(&mut reviews).is_empty() && reviews[0].lost == 0.0, "{reviews:?}");
}

#[test]
fn a_missed_mate_is_shown_to_checkmate() {
    let line = review(MATE_IN_THREE, "5i4i").best;
    let moves = Vec::from_iter(line.moves.iter().map(|mv| mv.played.usi.as_str())).join(" ");
    assert_eq!(line.value.label, "Black mates in 3");
    assert_eq!(
        json!(view(&game(MATE_IN_THREE, &moves), English).unwrap().scene.outcome)["reason"],
        "checkmate"
    );
}

#[test]
fn a_game_without_a_move_has_nothing_to_judge() {
    let request = ReviewRequest::new(&game(START, ""), 1, None);
    assert!(matches!(Coach::new().review(&request, &mut || false), Err(Error::NoMove)));
}

#[test]
fn analysis_gives_three_lines_from_blacks_side_and_deepens() {
    let [shallow, deep] = [2_000, 60_000].map(|nodes| analyse(START, "7g7f 3c3d 7i6h", nodes));
    assert!(shallow.depth < deep.depth && deep.lines.len() == 3 && !deep.is_final);
    let best = &deep.lines[0];
    assert_eq!(best.moves[0].played.usi, "2b8h+");
    assert!(best.value.chances < 0.2 && best.value.label.starts_with('−') && !best.value.is_mate);
    assert!(analyse(MATE_IN_THREE, "", 60_000).lines[0].value.is_mate);
    let over = analyse(MATE_IN_THREE, "1f5b+ 4a5b S*4b", 100);
    assert!(over.is_final && over.lines[0].value.label == "Black has won");
}

fn strategy(moves: &str) -> Strategy {
    view(&game(START, moves), English).unwrap().scene.strategy
}

fn dated<'a>(names: impl IntoIterator<Item = &'a Named>) -> String {
    Vec::from_iter(names.into_iter().map(|named| format!("{} {}", named.name, named.ply))).join(", ")
}

/// Black takes the rook to the fourth file and builds Mino, and White stays static in the Boat.
const OPPOSED: &str = "7g7f 8c8d 6g6f 3c3d 2h6h 8d8e 8h7g 5a4b 5i4h 4b3b 4h3h 6a5b 3h2h 7a6b 3i3h 5c5d 6i5h";

#[test]
fn openings_and_castles_are_named_with_their_moves() {
    let Strategy { black, white, matchup, .. } = strategy(OPPOSED);
    assert_eq!(
        dated(black.opening.iter().chain(&black.castles)),
        "Fourth File Rook 5, Half Mino 15, Mino 17"
    );
    assert_eq!(dated(white.opening.iter().chain(&white.castles)), "Static Rook 6, Boat 12");
    assert_eq!(dated(&matchup), "Static against ranging rook 6");
    assert_eq!(dated(&strategy("2h7h 8b5b").matchup), "Double ranging rook 2");
    assert_eq!(
        dated(&view(&game(START, OPPOSED), Japanese).unwrap().scene.strategy.black.opening),
        "四間飛車 5"
    );
}

#[test]
fn an_opening_is_where_the_rook_has_settled() {
    let waiting = "1g1f 1c1d 9g9f 9c9d 3g3f 7c7d 4g4f 6c6d 5g5f 5c5d 6g6f 4c4d 7g7f 3c3d 8g8f 2c2d 1i1h 1a1b 9i9h 9a9b 2i3g 8a7c 8i7g 2a3c";
    for (moves, opening) in [
        ("", ""),
        ("7g7f 3c3d", ""),
        ("2h6h 3c3d 6h7h", "Third File Rook 3"),
        (&format!("{waiting} 2h5h"), "Static Rook 24"),
        ("2g2f 3c3d 2f2e 2b3c 2h2f 8c8d 7g7f 4c4d 7f7e 8d8e 2f7f", "Third File Rook 11"),
        // The rook takes a pawn far from home, on another file.
        ("2g2f 3c3d 2f2e 8c8d 2e2d 2c2d 2h2d 4a3b 2d3d", "Static Rook 3"),
    ] {
        assert_eq!(dated(&strategy(moves).black.opening), opening, "{moves}");
    }
}

#[test]
fn giving_a_bishop_away_is_a_fault_even_at_the_largest_handicap() {
    let start = "4k4/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1";
    let gift = review(start, "5a4b 7g7f 1c1d 8h3c+");
    assert_eq!((gift.judgement, gift.facts[0].kind), (Mark::Mistake, FactKind::HangingPiece));
    assert!(review(start, "5a4b 7g7f 1c1d 2g2f").judgement <= Mark::Good);
}
