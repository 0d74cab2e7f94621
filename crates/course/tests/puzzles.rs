//! Choosing puzzles, and judging attempts at them.

use std::collections::HashSet;

use komadai_coach::Coach;
use komadai_course::{
    Aim, Error, Judgement, Puzzle, PuzzleAttempt, Standing, Theme, choose_puzzle, judge_puzzle, puzzle_hint,
};
use komadai_family::{Game, Move, Position, Rules};
use komadai_rules::VariantId;
use komadai_tablebase::Store;
use serde_json::{Value, json};

fn choose(query: Value) -> Result<&'static Puzzle, Error> {
    Ok(choose_puzzle(&serde_json::from_value(query).unwrap(), Default::default())?.puzzle)
}

fn attempt(puzzle: &Puzzle, moves: impl Iterator<Item = Move>) -> PuzzleAttempt {
    serde_json::from_value(
        json!({"id": puzzle.id, "moves": moves.map(|mv| mv.to_string()).collect::<Vec<_>>()}),
    )
    .unwrap()
}

/// Whether the side that has just moved wins within `left` more moves, by trying everything. A drop in the way
/// of the last check does not count if it is only taken.
fn has_won(position: &Position, left: u8) -> bool {
    match position.outcome() {
        _ if position.rules().has_check() && !position.in_check() => false,
        Some(outcome) => outcome.winner != Some(position.turn()),
        None => position.legal_moves().into_iter().all(|answer| {
            let next = position.after(answer);
            let is_futile = || {
                let king = position.king(position.turn());
                let is_retake = |mv: &Move| {
                    mv.to() == answer.to()
                        && mv.from().is_some_and(|from| {
                            king.is_some_and(|king| position.attacks_from(from).contains(&king))
                        })
                };
                position.in_check()
                    && answer.from().is_none()
                    && next.legal_moves().into_iter().filter(is_retake).any(|mv| has_won(&next.after(mv), 0))
            };
            let has_lost_already = next.outcome().is_some_and(|outcome| outcome.winner == Some(next.turn()));
            left >= 2
                && (has_lost_already
                    || next.legal_moves().into_iter().any(|mv| has_won(&next.after(mv), left - 2)))
                || is_futile()
        }),
    }
}

/// Follows the hints to the end, and on the way has every legal move judged, against brute force.
/// Returns how many right moves were not the hint.
fn judge_everything(coach: &Coach, puzzle: &Puzzle) -> usize {
    let (mut game, mut alternatives) = (Game::from_sfen(puzzle.variant, puzzle.sfen).unwrap(), 0);
    let judge = |game: &Game| judge_puzzle(coach, &attempt(puzzle, game.moves()), &mut || false).unwrap();
    while game.outcome().is_none() {
        let hint = puzzle_hint(coach, &attempt(puzzle, game.moves()), &mut || false).unwrap();
        let hinted = game.parse_move(&hint.described.played.usi).unwrap();
        for mv in game.legal_moves() {
            game.play(mv).unwrap();
            let left = puzzle.plies - game.moves().len() as u8;
            let Judgement { standing, reply, .. } = judge(&game);
            let is_right = matches!(standing, Standing::Solved | Standing::OnCourse);
            assert_eq!(is_right, has_won(game.position(), left), "{}: {mv}", puzzle.sfen);
            assert_eq!(
                standing == Standing::NoCheck,
                game.rules().has_check() && !game.position().in_check()
            );
            assert!(
                !is_right
                    || mv.promoting(false) == hinted.promoting(false)
                    || (mv.drop_code().is_some() && mv.drop_code() == hinted.drop_code())
                    || game.moves().len() > 1,
                "{} has a second solution",
                puzzle.sfen
            );
            if let (Standing::Refuted, Some(reply)) = (standing, reply) {
                let defended = game.position().after(game.parse_move(&reply.played.usi).unwrap());
                let wins_by = |mv| has_won(&defended.after(mv), left - 2);
                assert!(
                    left < 2 || !defended.legal_moves().into_iter().any(wins_by),
                    "{}: {mv}",
                    puzzle.sfen
                );
            }
            alternatives += usize::from(is_right && mv != hinted);
            game.undo();
        }
        game.play(hinted).unwrap();
        judge(&game)
            .reply
            .into_iter()
            .for_each(|reply| game.play(game.parse_move(&reply.played.usi).unwrap()).unwrap());
    }
    assert_eq!(
        game.moves().len(),
        usize::from(puzzle.plies),
        "the defence to {} is not the longest",
        puzzle.sfen
    );
    alternatives
}

fn judge_a_sample(coach: &Coach, id: &str, step: usize) {
    let sample = Puzzle::all(id.parse::<Rules>().unwrap())
        .filter(|puzzle| puzzle.plies <= 5 && puzzle.aim() == Aim::Mate)
        .step_by(step);
    assert!(sample.map(|puzzle| judge_everything(coach, puzzle)).sum::<usize>() > 0);
}

#[test]
fn mates_are_judged_as_brute_force_judges_them() {
    judge_a_sample(&Coach::new(), "shogi", 20);
    judge_a_sample(&Coach::new(), "minishogi", 5);
    judge_a_sample(&Coach::new(), "gorogoro", 5);
}

#[test]
fn wins_in_animal_shogi_are_too() {
    let table = Store::new(env!("CARGO_TARGET_TMPDIR")).load_or_solve(&|_| {}).table;
    judge_a_sample(&Coach::new().with_table(table), "animal", 5);
}

#[test]
fn and_so_they_are_without_the_table_at_every_length() {
    let coach = Coach::new();
    judge_a_sample(&coach, "animal", 5);
    for puzzle in Puzzle::all(VariantId::Animal).filter(|puzzle| puzzle.plies > 5).step_by(20) {
        let game = Game::from_sfen(puzzle.variant, puzzle.sfen).unwrap();
        let is_right = |&mv: &Move| {
            let judged = judge_puzzle(&coach, &attempt(puzzle, [mv].into_iter()), &mut || false).unwrap();
            judged.standing == Standing::OnCourse
        };
        let right = Vec::from_iter(game.legal_moves().into_iter().filter(is_right).map(|mv| mv.to_string()));
        let hint = puzzle_hint(&coach, &attempt(puzzle, game.moves()), &mut || false).unwrap();
        assert_eq!(right, [hint.described.played.usi], "{}", puzzle.sfen);
    }
}

#[test]
fn the_choice_follows_rating_length_and_theme() {
    for rating in [400, 900, 1500] {
        assert!(choose(json!({"variant": "shogi", "rating": rating})).unwrap().rating.abs_diff(rating) <= 50);
    }
    let drawn: HashSet<_> =
        (0..9).map(|seed| choose(json!({"variant": "animal", "seed": seed})).unwrap().id).collect();
    assert_eq!(drawn.len(), 9);
    let puzzle = choose(json!({"variant": "shogi", "plies": 5, "theme": "rook_drop"})).unwrap();
    assert!(puzzle.plies == 5 && puzzle.themes.contains(&Theme::RookDrop));
    assert_eq!(choose(json!({"variant": "shogi", "id": puzzle.id, "plies": 1})), Ok(puzzle));
    assert_eq!(choose(json!({"variant": "shogi", "theme": "hen"})), Err(Error::NoSuchPuzzle));
    assert_eq!(choose(json!({"variant": "shogi", "id": "none"})), Err(Error::NoSuchPuzzle));
}

#[test]
fn a_missed_puzzle_comes_first_and_a_seen_one_last() {
    let ids: Vec<&str> = Puzzle::all(VariantId::Minishogi).map(|puzzle| puzzle.id).collect();
    let next = |due: &[&str], seen: &[&str]| {
        choose(json!({"variant": "minishogi", "due": due, "seen": seen})).unwrap().id
    };
    assert_eq!(next(&["withdrawn", ids[7]], &ids[..9]), ids[7]);
    assert_eq!(next(&[], &ids[1..]), ids[0]);
    assert_eq!(next(&[], &[&ids[3..], &ids[..3]].concat()), ids[3]);
}

#[test]
fn an_attempt_that_makes_no_sense_is_refused() {
    let (coach, puzzle) = (Coach::new(), choose(json!({"variant": "shogi", "plies": 1})).unwrap());
    let with = |moves: &[&str]| serde_json::from_value(json!({"id": puzzle.id, "moves": moves})).unwrap();
    assert_eq!(judge_puzzle(&coach, &with(&[]), &mut || false).unwrap_err(), Error::OutOfTurn);
    assert_eq!(judge_puzzle(&coach, &with(&["a", "b", "c"]), &mut || false).unwrap_err(), Error::OutOfTurn);
    assert!(matches!(
        judge_puzzle(&coach, &with(&["nonsense"]), &mut || false),
        Err(Error::Coach(komadai_coach::Error::Move { .. }))
    ));
}

#[test]
fn a_player_who_keeps_to_the_main_line_is_shown_it() {
    let coach = Coach::new();
    let rows =
        |id: &str, file: &'static str| Puzzle::all(id.parse::<Rules>().unwrap()).zip(file.lines().skip(1));
    let shogi = rows("shogi", include_str!("../puzzles/shogi.tsv")).step_by(5);
    for (puzzle, row) in shogi.chain(rows("gorogoro", include_str!("../puzzles/gorogoro.tsv"))) {
        let mut game = Game::from_sfen(puzzle.variant, puzzle.sfen).unwrap();
        for expected in row.rsplit('\t').next().unwrap().split(' ') {
            let so_far = attempt(puzzle, game.moves());
            let given = match game.moves().len() % 2 {
                0 => puzzle_hint(&coach, &so_far, &mut || false).unwrap().described,
                _ => judge_puzzle(&coach, &so_far, &mut || false).unwrap().reply.unwrap(),
            };
            assert_eq!(given.played.usi, expected);
            game.play(game.parse_move(expected).unwrap()).unwrap();
        }
    }
}

#[test]
fn a_judgement_has_the_scene_after_each_move_that_stands() {
    let (coach, puzzle) = (Coach::new(), choose(json!({"variant": "shogi", "plies": 3})).unwrap());
    let mut game = Game::from_sfen(puzzle.variant, puzzle.sfen).unwrap();
    let judge = |game: &Game| judge_puzzle(&coach, &attempt(puzzle, game.moves()), &mut || false).unwrap();
    let is_quiet = |&mv: &Move| !game.position().after(mv).in_check();
    game.play(game.legal_moves().into_iter().find(is_quiet).unwrap()).unwrap();
    assert!(judge(&game).scenes.is_empty());
    game.undo();
    for scenes in [2, 1] {
        let hint = puzzle_hint(&coach, &attempt(puzzle, game.moves()), &mut || false).unwrap();
        game.play(game.parse_move(&hint.described.played.usi).unwrap()).unwrap();
        let judged = judge(&game);
        assert_eq!((judged.scenes.len(), &judged.scenes[0].ply.sfen), (scenes, &game.position().to_string()));
        assert_eq!(judged.scenes[0].outcome.is_some(), scenes == 1);
        if let Some(reply) = judged.reply {
            game.play(game.parse_move(&reply.played.usi).unwrap()).unwrap();
            assert_eq!(judged.scenes[1].ply.sfen, game.position().to_string());
        }
    }
}
