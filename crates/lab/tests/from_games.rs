//! The puzzles from games are proved again, and the miner finds more.

use std::collections::BTreeSet;

use komadai_coach::{Coach, Mark};
use komadai_course::{Aim, Puzzle, Theme};
use komadai_family::{Game, Rules};
use komadai_lab::puzzles::from_games::{Shelf, mine};
use komadai_tsume::{FamilySolver, LONGEST, Proof, nodes};
use rayon::prelude::*;

fn played(puzzle: &Puzzle, plies: usize) -> Game {
    let mut game = Game::from_sfen(Rules::default(), puzzle.sfen).unwrap();
    puzzle.line().take(plies).for_each(|usi| game.play(game.parse_move(usi).unwrap()).unwrap());
    game
}

fn with(theme: Theme) -> Vec<&'static Puzzle> {
    Puzzle::all(Rules::default()).filter(|puzzle| puzzle.themes.contains(&theme)).collect()
}

#[test]
fn there_are_three_thousand_and_every_line_is_legal_and_ends_with_the_players_move() {
    let all = [Theme::Tactics, Theme::Defence, Theme::Hisshi, Theme::LongMate].map(with).concat();
    assert!(all.len() >= 3000);
    for puzzle in all {
        assert!(
            played(puzzle, usize::MAX).moves().len() == usize::from(puzzle.plies) && puzzle.plies % 2 == 1,
            "{}",
            puzzle.id
        );
    }
    assert_eq!(BTreeSet::from_iter(with(Theme::LongMate).iter().map(|it| it.plies)), [11, 13, 15].into());
}

#[test]
fn a_fresh_solver_agrees_with_a_sample_of_the_endings() {
    let sample = [Theme::Defence, Theme::Hisshi, Theme::LongMate].map(with).concat();
    sample.par_iter().step_by(12).for_each(|puzzle| {
        let (start, after) = (played(puzzle, 0).position().clone(), played(puzzle, 1).position().clone());
        let (mut solver, watch) = (FamilySolver::new(8), &mut nodes(3_000_000));
        let holds = match puzzle.aim() {
            Aim::Defence => {
                matches!(solver.prove(&start.passed().unwrap(), LONGEST, watch), Proof::Mate(..))
                    && solver.prove(&after, LONGEST, watch) == Proof::NoMate
            }
            Aim::Hisshi => {
                let threat = solver.threat(&after, watch).unwrap();
                threat.defences.is_empty()
                    && threat.unsettled.is_empty()
                    && solver.prove(&start, LONGEST, watch) == Proof::NoMate
            }
            _ => solver.book(&start, 15, watch).mate().unwrap().line.len() == usize::from(puzzle.plies),
        };
        assert!(holds, "{}", puzzle.id);
    });
}

#[test]
fn the_review_passes_the_first_moves_of_a_sample_of_the_tactics() {
    let sample = Vec::from_iter(with(Theme::Tactics).into_iter().step_by(40));
    let is_faulted = |puzzle: &&&Puzzle| {
        let review =
            Coach::new().review_in(played(puzzle, 1), 1, Default::default(), Some(10_000), &mut || false);
        review.unwrap().judgement > Mark::Good
    };
    // This search is a sixth of the miner's, and may miss the point of one or two.
    assert!(sample.par_iter().filter(is_faulted).count() <= 2);
}

#[test]
fn a_seed_gives_the_same_puzzles_again_and_a_shelf_takes_each_once() {
    let rows = |seed| Vec::from_iter(mine(seed, &[Theme::HangingPiece]).iter().map(ToString::to_string));
    let (seed, found) = (0..30).map(|seed| (seed, rows(seed))).find(|it| !it.1.is_empty()).unwrap();
    let mut shelf = Shelf::read("").unwrap();
    [found.clone(), rows(seed)].concat().into_iter().for_each(|row| shelf.add(row).unwrap());
    assert_eq!(Shelf::read(&shelf.to_string()).unwrap().count(), found.len());
}
