//! The rules that make or break a mate, and what is answered when the search is cut short.

use komadai_rules::{Animal, Position, Shogi};
use komadai_tsume::{Answer, LONGEST, Proof, Solver, nodes};

use crate::{PLENTY, assert_ends_in_mate, position};

/// Numbers 2, 3 and 18 of Itō Kanju's Shōgi Zukō (1755), and the lengths that are printed for them.
pub(crate) const CLASSICS: [(&str, usize); 3] = [
    ("9/9/3B3G1/6+p1n/7+p1/7k1/5BL1p/7G1/7+R+r b N2P2g4s2n3l13p 1", 21),
    ("2p1g+P3/1P1p1pp2/l1P1g1S+r1/P1B1P1+p2/1p3l3/1kN6/9/2+B6/1r7 b GS2N2Pg2sn2l5p 1", 45),
    ("7n1/5+B+P1r/7k1/7+p1/6P2/7N1/7N1/8B/9 b N2Pr4g4s4l13p 1", 23),
];

fn shortest(mut solver: Solver, sfen: &str) -> String {
    match solver.shortest(&position::<Shogi>(sfen), LONGEST, &mut nodes(PLENTY)) {
        Answer::Mate(line) => format!("{line:?}"),
        answer => format!("{answer:?}"),
    }
}

#[test]
fn a_pawn_may_be_pushed_to_mate_but_not_dropped() {
    assert_eq!(shortest(Solver::new(1), "7nk/7p1/9/7N1/9/9/9/9/9 b P 1"), "NoMate");
    assert_eq!(shortest(Solver::new(1), "7nk/7p1/8P/8L/9/9/9/9/9 b - 1"), "[1c1b+]");
}

#[test]
fn perpetual_check_is_no_mate() {
    for sfen in [
        "4k4/9/9/9/9/9/9/9/+R8 b - 1",
        "8k/9/9/9/9/9/9/9/9 b Rr2b4g4s4n4l18p 1",
        "4k4/9/9/9/9/9/9/9/9 b 2B 1",
    ] {
        assert_eq!(shortest(Solver::new(16), sfen), "NoMate", "{sfen}");
    }
}

#[test]
fn every_interposition_counts() {
    let sfen = "7lk/7p1/9/9/9/9/9/9/7R1 b 3p 1";
    assert_eq!(shortest(Solver::new(1), sfen), "NoMate");
    // Here the knight is taken for nothing, and a book would call this a mate in one.
    let futile = "7lk/7p1/9/7N1/9/9/9/9/7R1 b n 1";
    assert_eq!(shortest(Solver::new(1), futile).split(' ').count(), 3);
}

#[test]
fn classics_that_turn_on_declined_promotions_take_their_full_length() {
    for (sfen, printed) in CLASSICS {
        let start = position::<Shogi>(sfen);
        let Answer::Mate(line) = Solver::new(64).solve(&start, &mut nodes(PLENTY)) else { panic!("{sfen}") };
        assert_ends_in_mate(&start, &line);
        assert!(line.len() >= printed, "{sfen}: {line:?}");
    }
}

#[test]
fn a_search_that_is_stopped_knows_nothing_and_can_be_resumed() {
    let (start, mut solver) = (position::<Shogi>(CLASSICS[1].0), Solver::new(64));
    assert_eq!(solver.solve(&start, &mut nodes(0)), Answer::Unknown);
    assert_eq!(solver.shortest(&start, LONGEST, &mut nodes(0)), Answer::Unknown);
    let mut slices = std::iter::repeat_with(|| solver.prove(&start, LONGEST, &mut nodes(2000))).take(1000);
    assert!(matches!(slices.find(|&proof| proof != Proof::Unknown), Some(Proof::Mate(..))));
}

#[test]
fn a_line_may_be_deeper_than_the_stack_of_its_thread() {
    let (start, mut solver) = (position::<Shogi>(CLASSICS[1].0), Box::new(Solver::new(64)));
    let prove = move || solver.prove(&start, LONGEST, &mut nodes(PLENTY));
    let thread = std::thread::Builder::new().stack_size(40 << 10).spawn(prove).unwrap();
    assert!(matches!(thread.join().unwrap(), Proof::Mate(..)));
}

#[test]
fn without_a_king_or_a_move_there_is_no_mate() {
    let mut solver = Solver::new(1);
    assert_eq!(solver.solve(&position::<Shogi>("9/9/9/9/9/9/9/9/4K4 b G 1"), &mut nodes(0)), Answer::NoMate);
    assert_eq!(solver.solve(&Position::<Animal>::new(), &mut nodes(0)), Answer::NoMate);
    assert_eq!(
        solver.prove(&position::<Shogi>("4k4/9/4P4/9/9/9/9/9/9 b G 1"), 0, &mut nodes(0)),
        Proof::NoMate
    );
}

#[test]
fn a_short_mate_is_not_shown_as_a_long_one() {
    let start = position::<Shogi>("1+P4g2/3k5/2pp2s2/9/9/9/1B7/9/9 b 2GSNL2rbg2s3n3l15p 1");
    assert!(
        matches!(Solver::new(16).solve(&start, &mut nodes(PLENTY)), Answer::Mate(line) if line.len() == 5)
    );
}
