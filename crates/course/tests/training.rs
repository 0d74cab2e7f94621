//! A month of training, and the ratings.

use std::collections::{BTreeMap, HashSet};

use komadai_coach::{FactKind, Language};
use komadai_course::{
    Drill, Exercise, Fault, GameResult, Memory, PlanRequest, Puzzle, PuzzleQuery, RatingRequest, Recall,
    Score, Strength, Theme, choose_puzzle, plan, remember, strength,
};
use komadai_family::Rules;
use komadai_players::Level;

const FIRST_DAY: u32 = 20_000;

/// Its key is `fault N b`.
fn fault(number: u32) -> Fault {
    let (sfen, played) = (format!("fault {number} b 1"), String::new());
    Fault {
        drill: Drill::Fault { variant: Rules::default(), sfen, played, missed_mate: false },
        kind: FactKind::Fork,
    }
}

fn newcomer() -> PlanRequest {
    let puzzles = PuzzleQuery { rating: 400, ..Default::default() };
    PlanRequest { day: FIRST_DAY, faults: Vec::new(), memories: BTreeMap::new(), puzzles, has_played: false }
}

fn puzzles(exercises: &[Exercise]) -> Vec<&'static Puzzle> {
    let named = |id: &str| Puzzle::all(Rules::default()).find(|puzzle| puzzle.id == id);
    exercises.iter().filter_map(|it| if let Exercise::Puzzle(id) = it { named(id) } else { None }).collect()
}

/// Does the day's training, and gives the keys of its drills.
fn train(player: &mut PlanRequest, day: u32, is_clean: impl Fn(&str) -> bool) -> Vec<String> {
    player.day = day;
    let (exercises, mut keys) = (plan(player), Vec::new());
    assert!((8..=12).contains(&exercises.len()), "{exercises:?}");
    for exercise in exercises {
        match exercise {
            Exercise::Puzzle(id) => {
                assert!(!player.puzzles.seen.iter().any(|seen| seen == id));
                player.puzzles.seen.push(id.into());
            }
            Exercise::Drill(Drill::Opening { line }) => keys.push(line),
            Exercise::Drill(Drill::Fault { sfen, .. }) => keys.push(sfen.trim_end_matches(" 1").into()),
        }
    }
    for key in &keys {
        let recall = Recall { memory: player.memories.get(key).copied(), day, is_clean: is_clean(key) };
        player.memories.insert(key.clone(), remember(&recall));
    }
    keys
}

#[test]
fn a_first_day_is_easy_puzzles_of_more_than_one_kind() {
    let exercises = plan(&newcomer());
    let puzzles = puzzles(&exercises);
    assert!(puzzles.len() == exercises.len() && puzzles.iter().all(|puzzle| puzzle.rating < 600));
    assert_eq!(HashSet::<_>::from_iter(puzzles.iter().map(|puzzle| puzzle.id)).len(), 12);
    assert!(puzzles.iter().any(|it| it.themes.contains(&Theme::Tactics)) && puzzles[0].plies == 1);
}

#[test]
fn the_commonest_fault_brings_puzzles_of_its_theme_and_a_child_gets_half_as_much() {
    let forked = PlanRequest { faults: vec![fault(1)], ..newcomer() };
    assert!(puzzles(&plan(&forked)).iter().filter(|it| it.themes.contains(&Theme::Fork)).count() >= 3);
    let mut child = PlanRequest { has_played: true, ..newcomer() };
    child.puzzles.variant = "animal".parse().unwrap();
    assert!(plan(&child).len() == 6 && plan(&child).iter().all(|it| matches!(it, Exercise::Puzzle(_))));
}

#[test]
fn over_a_month_what_is_known_comes_ever_more_seldom_and_what_is_missed_comes_daily() {
    let (mut player, mut days) =
        (PlanRequest { has_played: true, ..newcomer() }, BTreeMap::<_, Vec<_>>::new());
    for day in 0..31 {
        // A game every third day, and a week away.
        if day % 3 == 0 {
            player.faults.insert(0, fault(day));
        }
        if !(12..19).contains(&day) {
            for key in train(&mut player, FIRST_DAY + day, |key| key != "fault 3 b") {
                days.entry(key).or_default().push(day);
            }
        }
    }
    let gaps = Vec::from_iter(days["fault 0 b"].windows(2).map(|pair| pair[1] - pair[0]));
    assert!(gaps.len() >= 2 && gaps.windows(2).all(|pair| pair[0] < pair[1]), "{gaps:?}");
    assert_eq!(days["fault 3 b"], Vec::from_iter((3..12).chain(19..31)));
    assert!((0..31).step_by(3).all(|day| days.contains_key(&format!("fault {day} b"))));
    assert!(days.keys().filter(|key| key.contains('/')).all(|key| key.starts_with("fourth-file-rook/")));
    assert!(days["fourth-file-rook/black-main"].len() >= 3);
}

#[test]
fn a_backlog_does_not_lengthen_the_day_or_keep_the_latest_game_out() {
    let mut player = PlanRequest { faults: (0..50).map(fault).collect(), ..newcomer() };
    let overdue = Memory { stability: 2.0, difficulty: 5.0, last: FIRST_DAY - 90, due: FIRST_DAY - 88 };
    player.memories = (1..50).map(|number| (format!("fault {number} b"), overdue)).collect();
    let keys = train(&mut player, FIRST_DAY, |_| true);
    assert!(keys.len() == 4 && keys.contains(&"fault 0 b".into()), "{keys:?}");
}

#[test]
fn changes_of_the_clock_neither_repeat_a_drill_nor_bury_it() {
    let mut player = PlanRequest { faults: vec![fault(0)], ..newcomer() };
    let mut drills_on = |day| train(&mut player, day, |_| true).len();
    // A second sitting on one day, and a flight back over the date line.
    assert_eq!([FIRST_DAY, FIRST_DAY, FIRST_DAY - 1].map(&mut drills_on), [1, 0, 0]);
    // The clock is ten years fast for a day, and is then put right.
    assert_eq!([FIRST_DAY + 3650, FIRST_DAY + 1, FIRST_DAY + 1].map(&mut drills_on), [1, 1, 0]);
    // It is reset to 1970.
    assert_eq!([0, FIRST_DAY + 2].map(&mut drills_on), [1, 1]);
    assert!(player.memories["fault 0 b"].due <= FIRST_DAY + 2 + 365);
}

fn rated(variant: &str, results: impl Iterator<Item = (u8, Score)>) -> Strength {
    let results = results.map(|(level, score)| GameResult { day: FIRST_DAY, level, score }).collect();
    strength(&RatingRequest { variant: variant.parse().unwrap(), results, beaten: 2 }, Language::English)
}

#[test]
fn a_rating_finds_the_level_that_a_player_holds() {
    for variant in ["animal", "gorogoro", "minishogi", "shogi"] {
        let rules: Rules = variant.parse().unwrap();
        assert_eq!(Level::ratings(rules).unwrap().len(), Level::all(rules).len());
        // This player beats every level below 9, and is even with that.
        let mut results = vec![(1, Score::Win)];
        for _ in 0..40 {
            let tries = results.iter().filter(|result| result.0 == 9).count();
            let level = rated(variant, results.iter().copied()).opponent.max(2);
            results.push((
                level,
                if level < 9 || level == 9 && tries % 2 == 0 { Score::Win } else { Score::Loss },
            ));
        }
        let found = rated(variant, results.into_iter());
        let gap = found.history.last().unwrap().rating - Level::ratings(rules).unwrap()[8];
        assert!(
            gap.abs() < 150.0 && (8..=10).contains(&found.opponent),
            "{variant}: {gap}, {}",
            found.opponent
        );
        assert_eq!(found.grade.contains("kyu"), variant == "shogi");
    }
    let unrated = rated("shogi", [(99, Score::Win), (0, Score::Win)].into_iter());
    assert!(unrated.history.is_empty() && unrated.opponent == 3 && unrated.grade.is_empty());
}

#[test]
fn a_puzzle_moves_a_new_rating_more_than_a_settled_one_and_a_long_absence_unsettles_it() {
    let swing = |deviation, idle_days| {
        let query = PuzzleQuery { rating: 800, deviation, idle_days, ..Default::default() };
        let [missed, solved] = choose_puzzle(&query, Language::English).unwrap().stakes;
        assert!(missed.rating < 800.0 && solved.rating > 800.0);
        solved.rating - missed.rating
    };
    assert!(swing(None, 0) > swing(Some(70.0), 200) && swing(Some(70.0), 200) > 1.5 * swing(Some(70.0), 0));
}
