//! Each motif in a position that has it, and in one that nearly does.

use komadai_engine::Score;
use komadai_family::{Game, Move, Rules};
use komadai_words::Language;

use super::{Recogniser, Shot, king, pawns, tactics};
use crate::analysis::Valued;
use crate::analysis::examiner::Examiner;
use crate::review::FactKind::{self, *};
use crate::review::{Comparison, facts};
use crate::{Coach, Voice};

/// The ranks of a board from the top, with Black's king out of the way on 9i; Black's hand and White's; and a line.
type Example<'a> = (&'a str, &'a str, &'a str);

fn game((ranks, hands, _): Example) -> Game {
    let given = ranks.split('/').count();
    let rest = if given < 9 { "/9".repeat(8 - given) + "/K8" } else { String::new() };
    Game::from_sfen(Rules::default(), &format!("{ranks}{rest} b {hands} 1")).unwrap()
}

fn moves(example: Example) -> Vec<Move> {
    let mut game = game(example);
    example.2.split(' ').for_each(|usi| game.play(game.parse_move(usi).unwrap()).unwrap());
    game.moves().collect()
}

#[track_caller]
fn check(recognise: Recogniser, kind: FactKind, words: &str, example: Example, near_miss: Example) {
    let found = |example, language| {
        let (line, voice) = (moves(example), Voice::new(language, Rules::default()));
        recognise(&Shot::of(game(example).position().clone(), &line, voice).unwrap())
    };
    let motif = found(example, Language::English).expect("it is recognised");
    assert!(motif.kind == kind && motif.phrase.contains(words), "{motif:?}");
    assert!(
        !found(example, Language::Japanese)
            .unwrap()
            .phrase
            .contains(|letter: char| letter.is_ascii_alphabetic())
    );
    assert!(found(near_miss, Language::English).is_none());
}

#[test]
fn forks() {
    let close = "the king on 5a and the rook on 3a, which stand too close";
    check(
        tactics::fork,
        KingAndRook,
        close,
        ("4k1r2", "N", "N*4c 5a5b 4c3a+"),
        ("4k1r2/5g3", "N", "N*4c 5a5b 4c3a+"),
    );
    check(
        tactics::fork,
        Fork,
        "wariuchi",
        ("8k/3r1g3", "S", "S*5a 6b6a 5a4b+"),
        ("5k3/3r1g3", "S", "S*5a 6b6a 5a4b+"),
    );
    check(
        tactics::fork,
        Fork,
        "king-and-rook",
        ("8k/1r7", "B", "B*5e 1a2a 5e8b+"),
        ("8k/1r7", "B", "B*5e 8b2b 5e2b+"),
    );
    check(
        tactics::fork,
        Fork,
        "fundoshi",
        ("3g1g2k", "N", "N*5c 6a6b 5c4a+"),
        ("3g4k", "N", "N*5c 1a1b 5c6a+"),
    );
}

#[test]
fn pins_and_skewers() {
    let (lined_up, pin) = (tactics::pin_or_skewer, "L*5e 5a4a 5e5c+");
    check(
        lined_up,
        Pin,
        "the gold on 5c, which shields the king",
        ("4k4/9/4g4", "L", pin),
        ("5k3/9/4g4", "L", "L*5e 4a3a 5e5c+"),
    );
    let attack = "P*3d 1a2a 3d3c+";
    check(
        lined_up,
        Pin,
        "pinned to the king on 1a",
        ("8k/9/6s2/9/9/9/2B6", "P", attack),
        ("8k/9/6s2/9/9/9/9/2B6", "P", attack),
    );
    let skewer = "L*5f 5d4d 5f5b+";
    check(
        lined_up,
        Skewer,
        "to the rook on 5b",
        ("9/4r4/9/4k4", "L", skewer),
        ("4g4/4p4/9/4k4", "L", skewer),
    );
}

#[test]
fn a_discovered_attack() {
    let example = ("9/4b4/6k2/9/4S4/9/9/4R4", "-", "5e4d 3c2b 5h5b+");
    check(
        tactics::discovered_attack,
        DiscoveredAttack,
        "by the rook on 5h on the bishop",
        example,
        (example.0, "-", "5e4d 3c2b 5h5c+"),
    );
}

#[test]
fn defenders_removed_and_overloaded() {
    let (removal, lure) = ("4e4a+ 1a1b 5h5b+", "P*6c 5b6c 4h4b+");
    let [alone, helped] =
        ["5s2k/4g4/9/9/5L3/9/9/4R4", "3g1s2k/4g4/9/9/5L3/9/9/4R4"].map(|ranks| (ranks, "-", removal));
    check(
        tactics::removed_defender,
        RemovedDefender,
        "the silver on 4a, which was protecting the gold",
        alone,
        helped,
    );
    let [alone, helped] = ["8k/4gs3/9/9/9/9/9/5R3", "6k2/4gs3/9/9/9/9/9/5R3"].map(|ranks| (ranks, "P", lure));
    check(
        tactics::overloaded_defender,
        OverloadedDefender,
        "both take on 6c and protect the silver",
        alone,
        helped,
    );
}

#[test]
fn a_trapped_piece() {
    let line = "P*1b 5a4a 1b1a+";
    check(
        tactics::trapped_piece,
        TrappedPiece,
        "the bishop on 1a",
        ("4k3b/7p1", "P", line),
        ("4k3b/9/6p2", "P", line),
    );
}

#[test]
fn pawn_tesuji() {
    let file = "4k4/9/7p1/9/7P1/9/9/7R1";
    check(
        pawns::joining,
        JoiningPawn,
        "dropped on 2e",
        (file, "P", "2e2d 2c2d P*2e"),
        (file, "P", "2e2d 2c2d P*2f"),
    );
    check(
        pawns::focal,
        FocalPawn,
        "the rook on 8b and the gold",
        ("5g2k/1r7", "P", "P*4b 4a4b"),
        ("4gg2k", "P", "P*4b 4a4b"),
    );
    check(
        pawns::striking,
        StrikingPawn,
        "the gold on 5b",
        ("8k/4g4", "P", "P*5c 5b5c"),
        ("8k/4g4", "P", "P*5c 1a1b"),
    );
    check(
        pawns::dangling,
        DanglingPawn,
        "promote on 5c",
        ("8k", "P", "P*5d 1a1b 5d5c+"),
        ("8k", "P", "P*5e 1a1b 5e5d"),
    );
}

#[test]
fn promotions_and_files() {
    let (open, guarded) = ("4k4/9/9/9/9/9/9/1B5R1", "4k4/6g2/9/9/9/9/9/1B5R1");
    check(
        pawns::breakthrough,
        OpenFile,
        "file 2, which makes a dragon",
        (open, "-", "2h2c+ 5a6a"),
        (guarded, "-", "2h2c+ 3b2c"),
    );
    check(
        pawns::breakthrough,
        Promotion,
        "a horse on 2b",
        (open, "-", "8h2b+ 5a6a"),
        (guarded, "-", "8h2b+ 3b2b"),
    );
}

#[test]
fn castles_and_edges() {
    let castle = "6gk1/6s2/9/5N3";
    let mended = (castle, "s", "4d3b+ 3a3b 9i9h S*3a");
    check(king::broken_castle, BrokenCastle, "1 of the king's 2", (castle, "s", "4d3b+ 3a3b"), mended);
    let near = ("7kl/9/8p/9/8P/9/9/9/K7L", "-", "1e1d 1c1d 1i1d 2a3a 1d1a+");
    let far = ("3k4l/9/8p/9/8P/9/9/9/K7L", "-", "1e1d 1c1d 1i1d 6a7a 1d1a+");
    check(king::edge_attack, EdgeAttack, "file 1", near, far);
}

/// The facts for the line of `example`, beside a `best` line.
fn explained(example: Example, best: &str) -> Vec<(FactKind, String)> {
    let (game, coach, host) = (game(example), Coach::new(), &mut || false);
    let line = |text, score| Valued::searched(Score::estimate(score), moves((example.0, example.1, text)));
    let (mut examiner, mut played) =
        (Examiner::new(&coach, Default::default(), 0, host), line(example.2, -800));
    examiner.prove(game.position(), &mut played);
    let comparison = Comparison::new(&game, line(best, 400), played, String::new());
    let facts = facts::explain(&comparison, &mut examiner, &game, coach.voice(&game));
    facts.into_iter().map(|fact| (fact.kind, fact.text)).collect()
}

#[track_caller]
fn check_told(kind: FactKind, words: &str, [example, near_miss]: [(Example, &str); 2]) {
    let facts = explained(example.0, example.1);
    assert!(facts.iter().any(|fact| fact.0 == kind && fact.1.contains(words)), "{facts:?}");
    assert!(explained(near_miss.0, near_miss.1).iter().all(|fact| fact.0 != kind));
}

#[test]
fn a_hole_is_one_that_the_move_made() {
    let [alone, helped] = ["4k4/9/9/9/9/9/9/5G3", "4k4/9/9/9/9/9/9/5G3/K5G2"]
        .map(|ranks| ((ranks, "b", "4h5h B*3h 9i9h 3h2g+"), "9i9h"));
    check_told(
        DropHole,
        "White can answer B*3h: a drop into the hole that the gold on 4h has left",
        [alone, helped],
    );
}

#[test]
fn a_check_is_needless_if_the_king_gains_room_and_the_best_move_is_quiet() {
    let check = ("7nk", "L", "L*1e 1a2b");
    check_told(NeedlessCheck, "from 2 to 4", [(check, "9i9h"), (check, "L*1d")]);
}

#[test]
fn hisshi_is_missed_only_if_nothing_defends() {
    let [bound, loose] =
        ["6knl/4G4/6ppp/6G2", "6knl/3G5/6ppp/6G2"].map(|ranks| ((ranks, "G", "9i9h"), "3d2c"));
    check_told(Hisshi, "Black could have played Gx2c: hisshi", [bound, loose]);
}

#[test]
fn a_race_is_lost_by_a_move_that_threatens_mate() {
    let [racing, idle] = [("Gg", "G*5h"), ("Sg", "S*5h")]
        .map(|(hands, best)| (("4k4/9/9/4P4/9/9/4p4/9/4K4", hands, "5d5c G*5h"), best));
    check_told(MatingRace, "Black threatens mate in 1, but it is White's turn", [racing, idle]);
}

#[test]
fn a_motif_is_not_told_if_the_better_line_has_it_too() {
    let dangling = ("8k/9/9/9/9/9/9/9/K7G", "p", "1i1h P*5f 9i9h 5f5g+");
    check_told(
        DanglingPawn,
        "White can answer P*5f",
        [(dangling, "9i8i 1a1b"), (dangling, "9i8i P*5f 1i1h 5f5g+")],
    );
}

#[test]
fn a_later_move_is_told_with_the_moves_that_lead_to_it() {
    let facts = explained(("8k/9/9/9/9/9/9/9/K7G", "p", "1i1h 1a1b 9i9h P*5f 9h9g 5f5g+"), "9i8i 1a2a");
    assert!(facts[0].1.starts_with("After K-1b K-9h, White has P*5f: a dangling pawn"), "{facts:?}");
}

#[test]
fn material_names_the_piece_its_square_and_its_captor() {
    let facts =
        explained(("8k/9/9/1r7/9/9/9/9/K5S2", "-", "3i3h 8d3d 9i9h 1a1b 9h9g 1b1a 9g9f 3d3h"), "3i4h 1a2a");
    assert!(
        facts[0].0 == Material && facts[0].1.contains("White's rook takes the silver on 3h"),
        "{facts:?}"
    );
}

#[test]
fn a_threat_of_mate_is_told_if_the_other_line_has_none_so_soon() {
    let slow = ("4k4/9/9/4P4", "Gg", "9i9h 5a6a");
    let as_quick = ("4k4/9/9/4P4", "Gg", "5d5c 5a6a");
    check_told(
        MissedThreat,
        "could have played P-5c+: a threat of mate in 1",
        [(slow, "5d5c+"), (as_quick, "5d5c+")],
    );
}

#[test]
fn a_cheaper_drop_on_the_same_square_is_named() {
    let [dear, cheap] =
        [("R*5i", "S*5i"), ("S*5i", "R*5i")].map(|(played, best)| (("8k", "RS", played), best));
    check_told(WrongPiece, "A silver was enough on 5i, and would have kept the rook", [dear, cheap]);
}

#[test]
fn the_rooks_pawn_is_exchanged_only_if_the_rook_is_safe() {
    let [open, guarded] = ["4k4/9/7p1/9/7P1/9/9/7R1", "4k4/9/6sp1/9/7P1/9/9/7R1"];
    let (example, near_miss) = ((open, "-", "2e2d 2c2d 2h2d P*2c"), (guarded, "-", "2e2d 2c2d 2h2d 3c2d"));
    check(pawns::rook_pawn_exchange, PawnExchange, "opens file 2", example, near_miss);
}

#[test]
fn time_is_gained_on_a_dearer_piece_that_moves_away() {
    let [dearer, cheaper] = ["8k/9/4r4", "8k/9/4p4"];
    check(tactics::tempo, Tempo, "the rook on 5c", (dearer, "S", "S*4d 5c5a"), (cheaper, "S", "S*4d 5c5d"));
}

#[test]
fn a_race_is_counted_in_moves() {
    // With a gold, the pawn's next step threatens mate. With a lance it does not.
    let [racing, idle] =
        ["Gg", "Lg"].map(|hands| (("4k4/9/9/9/4P4/4p4/9/9/4K4", hands, "5e5d 5f5g+"), "5i4h 5a4a"));
    check_told(MatingRace, "Black needs three moves to mate", [racing, idle]);
}

#[test]
fn an_exchange_is_lost_only_if_it_is_uneven() {
    let line = "9i9h 5c5d 9h9g 5d5e 5f5e 1a1b";
    let [uneven, even] =
        ["8k/9/4p4/9/4S4/4G4", "8k/9/4p4/9/4P4/4G4"].map(|ranks| ((ranks, "-", line), "9i8i 1a2a"));
    check_told(
        LosingExchange,
        "on 5e goes against Black: White wins the silver and gives only the pawn",
        [uneven, even],
    );
}

#[test]
fn a_promotion_is_declined_only_where_the_better_move_takes_it() {
    let [declined, taken] =
        [("5d5c", "5d5c+"), ("5d5c+", "5d5c")].map(|(played, best)| (("8k/9/9/4S4", "-", played), best));
    check_told(Promotion, "could have become a promoted silver", [declined, taken]);
}

#[test]
fn an_attack_is_ignored_only_if_it_was_there() {
    let line = "9i9h 1a1b 9h9g 1b1a 9g9f 5d5e 9f9e 1a1b";
    let attacked = (("8k/9/9/4p4/4S4", "-", line), "5e4f 1a2a");
    let not_yet = (("8k/9/4p4/9/4S4", "-", "9i9h 5c5d 9h9g 5d5e 9g9f 1a1b"), "5e4f 1a2a");
    check_told(HangingPiece, "The silver on 5e was under attack", [attacked, not_yet]);
}

#[test]
fn a_recapture_removes_no_defender() {
    let voice = Voice::new(Language::English, Rules::default());
    let is_removal = |ranks| {
        let example = (ranks, "-", "9i9h 3b4a 4e4a+ 1a1b 5h5b+");
        let line = moves(example);
        tactics::removed_defender(&Shot::within(game(example).position(), &line, 2, voice).unwrap()).is_some()
    };
    assert_eq!(["8k/4g1s2/9/9/5L3/9/9/4R4", "5+P2k/4g1s2/9/9/5L3/9/9/4R4"].map(is_removal), [true, false]);
}

#[test]
fn a_pawn_in_its_own_camp_is_on_no_focal_point_and_an_entered_king_has_no_edge() {
    let found = |recognise: Recogniser, example| {
        let (line, voice) = (moves(example), Voice::new(Language::English, Rules::default()));
        recognise(&Shot::of(game(example).position().clone(), &line, voice).unwrap()).is_some()
    };
    assert!(!found(pawns::focal, ("8k/9/9/9/2b2n3", "P", "P*5g 7e5g+")));
    assert!(!found(king::edge_attack, ("8l/9/8p/9/8P/9/6k2/9/K7L", "-", "1e1d 1c1d 1i1d 3g4g 1d1a+")));
}

#[test]
fn a_fork_is_told_though_the_same_drop_comes_too_late_in_the_other_line() {
    let facts = explained(("4k1r2", "N", "9i9h 3a3e N*4c 5a5b"), "N*4c 5a5b 4c3a+");
    assert_eq!(facts[0].0, KingAndRook, "{facts:?}");
}

#[test]
fn pieces_that_are_swapped_on_two_squares_are_not_called_won() {
    let ranks = "8k/9/1bp6/1P7/9/7p1/7B1/9/K8";
    let facts = explained((ranks, "-", "9i9h 1a1b 9h9g 1b1a 9g9f 1a1b 9f9e 2f2g+"), "8d8c+ 2f2g+ 8c7c 1a1b");
    assert!(
        facts.iter().all(|fact| !fact.1.contains("better line, Black's pawn takes the bishop")),
        "{facts:?}"
    );
}

#[test]
fn a_piece_does_not_hang_by_a_move_if_the_better_one_leaves_it_too() {
    let left = ("8k/9/9/4p4/4S4", "-", "9i9h 5d5e");
    check_told(HangingPiece, "is left hanging", [(left, "5e4f 1a2a"), (left, "9i8i 1a2a")]);
}

#[test]
fn a_capture_wins_nothing_if_its_line_gives_as_much_back() {
    let idle = ("8k/9/9/4n4/4S4/8p/8N", "-", "9i9h 1a2a");
    check_told(MissedCapture, "taken the knight", [(idle, "5e5d 1a2a"), (idle, "5e5d 1f1g+ 9i9h")]);
}

#[test]
fn a_guarded_pawn_that_is_only_exchanged_was_not_left_under_attack() {
    let facts = explained(("8k/9/9/4p4/4P4/9/9/6R2", "-", "3h5h 5d5e 5h5e 1a2a"), "5e5d 1a2a");
    assert!(facts.iter().all(|fact| !fact.1.contains("under attack")), "{facts:?}");
}
