//! Judging the puzzles that are no mates, the drills, and the daily puzzle.

use std::collections::HashSet;

use komadai_coach::{Coach, Language};
use komadai_course::{
    Drill, DrillAttempt, Error, Judgement, Puzzle, PuzzleAttempt, PuzzleQuery, Standing, Theme,
    choose_puzzle, drill, drill_hint, judge_drill, judge_puzzle, puzzle_hint,
};
use komadai_family::{Position, Rules};
use komadai_players::openings::Opening;
use komadai_tsume::{FamilySolver, nodes};

fn first(theme: Theme) -> &'static Puzzle {
    Puzzle::all(Rules::default()).find(|puzzle| puzzle.themes.contains(&theme)).unwrap()
}

fn judge(puzzle: &Puzzle, mv: impl ToString) -> Judgement {
    let attempt = PuzzleAttempt { id: puzzle.id.into(), moves: vec![mv.to_string()] };
    judge_puzzle(&Coach::new(), &attempt, &mut || false).unwrap()
}

#[test]
fn hints_lead_to_the_end_of_a_puzzle_of_every_theme() {
    for &theme in Theme::ALL.iter().skip_while(|&&theme| theme != Theme::Tactics) {
        let (coach, mut attempt) =
            (Coach::new(), PuzzleAttempt { id: first(theme).id.into(), moves: Vec::new() });
        loop {
            attempt.moves.push(puzzle_hint(&coach, &attempt, &mut || false).unwrap().described.played.usi);
            let Judgement { standing, reply, .. } = judge_puzzle(&coach, &attempt, &mut || false).unwrap();
            assert_eq!(
                standing,
                if reply.is_some() { Standing::OnCourse } else { Standing::Solved },
                "{theme:?}"
            );
            let Some(reply) = reply else { break };
            attempt.moves.push(reply.played.usi);
        }
    }
}

#[test]
fn every_defence_is_accepted_and_any_other_quiet_move_is_shown_the_mate() {
    let puzzle = first(Theme::Defence);
    let position = Position::from_sfen(Rules::default(), puzzle.sfen).unwrap();
    let defences = FamilySolver::new(8).threat(&position, &mut nodes(1_000_000)).unwrap().defences;
    let others = position
        .legal_moves()
        .into_iter()
        .filter(|&mv| !defences.contains(&mv) && !position.after(mv).in_check());
    assert!(defences.iter().all(|&mv| judge(puzzle, mv).standing == Standing::Solved));
    for judgement in others.step_by(7).map(|mv| judge(puzzle, mv)) {
        assert!(
            judgement.standing == Standing::Refuted && judgement.message.contains("still mate"),
            "{judgement:?}"
        );
    }
}

#[test]
fn an_idle_move_is_no_hisshi_and_lets_a_free_piece_go() {
    for puzzle in [Theme::Hisshi, Theme::HangingPiece].map(first) {
        let position = Position::from_sfen(Rules::default(), puzzle.sfen).unwrap();
        let is_idle = |mv: &komadai_family::Move| mv.to().rank() >= 8 && position.piece_at(mv.to()).is_none();
        let judgement = judge(puzzle, position.legal_moves().into_iter().find(is_idle).unwrap());
        assert!(judgement.standing == Standing::Refuted && !judgement.message.is_empty(), "{judgement:?}");
    }
}

#[test]
fn the_daily_puzzle_depends_on_the_day_alone() {
    let daily = |day, rating, seed| {
        let query =
            PuzzleQuery { daily: Some(day), rating, seed, theme: Some(Theme::Fork), ..Default::default() };
        choose_puzzle(&query, Language::English).unwrap().puzzle.id
    };
    assert_eq!(daily(20_000, 100, 1), daily(20_000, 2000, 2));
    assert_eq!(HashSet::<_>::from_iter((20_000..20_100).map(|day| daily(day, 0, 0))).len(), 100);
}

fn judged(drill: &Drill, moves: &str) -> Judgement {
    let attempt = DrillAttempt { drill: drill.clone(), moves: moves.split(' ').map(String::from).collect() };
    judge_drill(&Coach::new(), &attempt, &mut || false).unwrap()
}

fn fault(sfen: &str, played: &str, missed_mate: bool) -> Drill {
    Drill::Fault { variant: Rules::default(), sfen: sfen.into(), played: played.into(), missed_mate }
}

#[test]
fn a_fault_is_mended_by_any_move_that_the_review_passes() {
    let drill = fault("lnsgkgsnl/1r5b1/pppppp1pp/6p2/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL b - 3", "7i6h", false);
    assert!(["2g2f", "6g6f", "6i7h"].iter().all(|mv| judged(&drill, mv).standing == Standing::Solved));
    for wrong in ["7i6h", "7i7h"].map(|mv| judged(&drill, mv)) {
        assert!(wrong.standing == Standing::Refuted && wrong.message.contains("bishop on 8h"), "{wrong:?}");
    }
    let hint =
        drill_hint(&Coach::new(), &DrillAttempt { drill: drill.clone(), moves: Vec::new() }, &mut || false);
    assert_eq!(judged(&drill, &hint.unwrap().described.played.usi).standing, Standing::Solved);
}

#[test]
fn a_missed_mate_is_played_to_its_end() {
    let drill = fault("3sks3/9/4S4/9/9/8B/9/9/4K4 b S2p 1", "5i4i", true);
    assert_eq!(judged(&drill, "1f5b+").standing, Standing::OnCourse);
    assert_eq!(judged(&drill, "1f5b+ 4a5b S*4b").standing, Standing::Solved);
    let wrong = judged(&drill, "5i6i");
    assert!(wrong.standing == Standing::Refuted && !wrong.message.contains("5b"), "{wrong:?}");
}

#[test]
fn a_missed_mate_is_not_mended_by_a_move_that_only_keeps_the_lead() {
    let drill = fault("3sks3/9/4S4/9/9/8B/9/9/RR2K4 b S2p 1", "5i4i", true);
    for mv in ["5i6i", "9i9h", "5c4d"] {
        assert_ne!(judged(&drill, mv).standing, Standing::Solved, "{mv}");
    }
}

#[test]
fn every_line_can_be_drilled_to_its_end_and_a_sound_move_off_it_is_no_miss() {
    let coach = Coach::new().speaking(Language::Japanese);
    for (opening, line) in Opening::all().iter().flat_map(|it| it.lines.iter().map(move |line| (it, line))) {
        let mut attempt = DrillAttempt {
            drill: Drill::Opening { line: format!("{}/{}", opening.id, line.id) },
            moves: Vec::new(),
        };
        let start =
            Position::from_sfen(Rules::default(), &drill(&attempt.drill, Language::English).unwrap().sfen);
        assert_eq!(start.unwrap().turn(), line.side, "{:?}", attempt.drill);
        loop {
            attempt.moves.push(drill_hint(&coach, &attempt, &mut || false).unwrap().described.played.usi);
            let Some(reply) = judge_drill(&coach, &attempt, &mut || false).unwrap().reply else { break };
            attempt.moves.push(reply.played.usi);
        }
        assert!(line.moves.ends_with(&attempt.moves.join(" ")), "{:?}", attempt.drill);
    }
    let line = Drill::Opening { line: "fourth-file-rook/black-main".into() };
    assert_eq!(judged(&line, "2g2f").standing, Standing::Aside);
    assert_eq!(judged(&line, "7g7f 8c8d 8h3c+").standing, Standing::Refuted);
    assert_eq!(
        drill(&Drill::Opening { line: "yagura".into() }, Language::English).unwrap_err(),
        Error::NoSuchLine
    );
}
