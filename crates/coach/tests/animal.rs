//! What the coach makes of the solution.

use std::borrow::Cow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use komadai_coach::{
    Action, Coach, Ending, Error, ExactResult, GameRecord, Language, Mark, ReviewRequest, view,
};
use komadai_players::Level;
use komadai_rules::{Animal, Color, Game, Move, VariantId};
use komadai_tablebase::{BlockSource, Parcels, ProbeError, Store, Table, Value};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn table() -> Table {
    Store::new(env!("CARGO_TARGET_TMPDIR")).load_or_solve(&|_| {}).table
}

static TABLE: LazyLock<Table> = LazyLock::new(table);
static COACH: LazyLock<Coach> = LazyLock::new(|| Coach::new().with_table(table()));
const PERFECT: u8 = 13;
/// It sees five moves ahead at least.
const STEADY: u8 = 7;

type Player<'a> = &'a dyn Fn(&Game<Animal>, &mut SmallRng) -> Move;

fn level_of(coach: &Coach, number: u8) -> impl Fn(&Game<Animal>, &mut SmallRng) -> Move {
    let level = Level::numbered(VariantId::Animal, number).unwrap();
    move |game, rng| match coach
        .computer()
        .choose(level, game, Default::default(), rng.random(), &mut || false)
    {
        Some(Action::Play(mv)) => mv,
        other => panic!("{other:?}"),
    }
}

fn at_random(game: &Game<Animal>, rng: &mut SmallRng) -> Move {
    *game.legal_moves().choose(rng).unwrap()
}

fn play(players: [Player; 2], seed: u64) -> Game<Animal> {
    let (mut game, mut rng) = (Game::new(), SmallRng::seed_from_u64(seed));
    while game.outcome().is_none() {
        game.play(players[game.position().turn().index()](&game, &mut rng)).unwrap();
    }
    game
}

fn record(start: Option<&str>, moves: &str) -> GameRecord {
    let mut record = GameRecord::new(VariantId::Animal);
    record.start = start.map(String::from);
    record.moves = moves.split_whitespace().map(String::from).collect();
    record
}

#[test]
fn perfect_as_second_player_wins_within_78_plies() {
    let (unsolved, perfect) = (Coach::new(), level_of(&COACH, PERFECT));
    let longest_defence =
        |game: &Game<Animal>, _: &mut SmallRng| TABLE.rank_moves(game.position()).unwrap()[0].0;
    let opponents: [(Player, u64); 4] =
        [(&at_random, 50), (&level_of(&unsolved, 9), 3), (&perfect, 3), (&longest_defence, 3)];
    let mut longest = 0;
    for (opponent, games) in opponents {
        for seed in 0..games {
            let game = play([opponent, &perfect], seed);
            assert_eq!(game.outcome().unwrap().winner, Some(Color::White));
            longest = longest.max(game.moves().len());
        }
    }
    assert_eq!(longest, 78);
}

#[test]
fn perfect_when_lost_sets_harder_problems_than_the_longest_defence_does() {
    let (person, perfect) = (level_of(&COACH, STEADY), level_of(&COACH, PERFECT));
    // How often the person's answer gives the win away, over lost positions from gentle games.
    let (mut by_traps, mut by_length, mut rng) = (0, 0, SmallRng::seed_from_u64(1));
    for seed in 0..12 {
        let mut game = play([&person, &person], seed);
        while game.undo().is_some() {
            let (longest, Value::Loss(8..)) = TABLE.rank_moves(game.position()).unwrap()[0] else { continue };
            for (mv, errors) in [(perfect(&game, &mut rng), &mut by_traps), (longest, &mut by_length)] {
                game.play(mv).unwrap();
                let values = TABLE.rank_moves(game.position()).unwrap();
                let answers = [0; 3].map(|_| person(&game, &mut rng));
                *errors +=
                    values.iter().filter(|(mv, value)| *value <= Value::Draw && answers.contains(mv)).count();
                game.undo();
            }
        }
    }
    assert!(by_traps > by_length, "{by_traps} errors against {by_length}");
}

#[test]
fn repetition_is_claimed_when_lost_and_denied_when_winning() {
    let shuffle = "1d1c 3a3b 1c1d 3b3a 1d1c 3a3b";
    // Blue's move back would repeat the start a third time.
    let moves = COACH.explore(&record(None, &format!("{shuffle} 1c1d"))).unwrap().moves;
    let back = moves.iter().find(|valued| valued.described.played.usi == "3b3a").unwrap();
    assert_eq!((back.value.result, moves[0].value.result), (ExactResult::Draw, ExactResult::Win));

    // Red is lost by the table, but can repeat a position.
    let game = record(Some("gle/1c1/1CG/EL1 w - 1"), "3a3b 1c1d 3b3a 1d1c 3a3b 1c1d 3b3a")
        .replay()
        .unwrap()
        .on_bitboards::<Animal>()
        .unwrap();
    assert!(TABLE.probe(game.position()).unwrap() < Value::Draw);
    assert_eq!(level_of(&COACH, PERFECT)(&game, &mut SmallRng::seed_from_u64(0)).to_string(), "1d1c");
}

#[test]
fn a_win_that_leads_through_a_repetition_is_a_draw() {
    let shuffle = "2d1c 3a3b 1c2d 3b3a 2d1c 3a3b 1c2d 2a1b";
    let best = COACH.explore(&record(None, shuffle)).unwrap().moves.remove(0);
    assert_eq!((best.described.played.usi.as_str(), best.value.result), ("1d1c", ExactResult::Draw));
    let points = COACH.turning_points(&record(None, &format!("{shuffle} 1d1c 1b2a 1c1d"))).unwrap();
    assert_eq!(Vec::from_iter(points.iter().map(|point| point.ply)), [8]);
}

#[test]
fn turning_points_lead_from_the_true_result_to_the_real_one_however_players_shuffle() {
    let steady = level_of(&COACH, STEADY);
    let shuffler = |game: &Game<Animal>, rng: &mut SmallRng| {
        let back = game.moves().nth_back(1).and_then(|mv| Some(Move::board(mv.to(), mv.from()?, false)));
        back.filter(|&mv| game.validate(mv).is_ok() && rng.random_bool(0.6))
            .unwrap_or_else(|| steady(game, rng))
    };
    let mut draws = 0;
    for game in (0..60).map(|seed| play([&shuffler, &shuffler], seed)) {
        let mut winner = Some(Color::White);
        for point in COACH
            .turning_points(&record(None, &String::from_iter(game.moves().map(|mv| format!("{mv} ")))))
            .unwrap()
        {
            let mover = point.better.described.color;
            let winner_after = |result| {
                (result != ExactResult::Draw).then_some(if result == ExactResult::Win {
                    mover
                } else {
                    !mover
                })
            };
            assert_eq!(winner_after(point.better.value.result), winner, "{:?}", Vec::from_iter(game.moves()));
            winner = winner_after(point.played.unwrap().value.result);
        }
        assert_eq!(winner, game.outcome().unwrap().winner);
        draws += usize::from(winner.is_none());
    }
    assert!(draws > 0);
}

#[test]
fn resigning_is_a_turning_point_unless_the_game_was_lost() {
    for (moves, loser, expected) in [("2c2b", Color::White, vec![(2, true)]), ("", Color::Black, vec![])] {
        let mut game = record(None, moves);
        game.ending = Some(Ending::Resignation { loser });
        let points = COACH.turning_points(&game).unwrap();
        assert_eq!(Vec::from_iter(points.iter().map(|point| (point.ply, point.played.is_none()))), expected);
    }
}

#[test]
fn perfect_varies_its_defence() {
    let (perfect, mut rng) = (level_of(&COACH, PERFECT), SmallRng::seed_from_u64(1));
    let openings: std::collections::HashSet<_> = (0..20).map(|_| perfect(&Game::new(), &mut rng)).collect();
    assert!(openings.len() > 1);
}

#[test]
fn a_level_errs_only_beyond_its_horizon() {
    let (steady, mut errors) = (level_of(&COACH, STEADY), 0);
    for seed in 0..20 {
        let mut game = play([&steady, &steady], seed);
        while let Some(mv) = game.undo() {
            let ranked = TABLE.rank_moves(game.position()).unwrap();
            let (best, played) = (ranked[0].1, ranked.iter().find(|entry| entry.0 == mv).unwrap().1);
            let is_near = |value: Value| value.plies().is_some_and(|plies| plies <= 4);
            assert!(played == best || !is_near(played) && !is_near(best), "{mv} in {}", game.position());
            errors += usize::from(played <= Value::Draw && best > Value::Draw);
        }
    }
    assert!(errors > 0);
}

#[test]
fn the_explorer_values_each_move_and_plays_the_main_line() {
    let mut game = record(None, "");
    let moves = COACH.explore(&game).unwrap().moves;
    assert_eq!(Vec::from_iter(moves.iter().map(|mv| mv.value.plies.unwrap())), [78, 78, 78, 76]);
    assert_eq!((moves[3].described.western.as_str(), moves[3].value.result), ("Cx2b", ExactResult::Loss));
    game.moves = COACH.best_line(&game).unwrap().moves;
    assert_eq!(
        (game.moves.len(), view(&game, Language::English).unwrap().scene.outcome.unwrap().winner),
        (78, Some(Color::White))
    );
    assert!(COACH.turning_points(&game).unwrap().is_empty());
    assert!(COACH.hastening_move(&game).unwrap().is_none());
}

#[test]
fn a_game_that_was_lost_from_the_start_has_the_move_that_hastened_the_loss() {
    let game = record(None, "2c2b 1a2b 2d3c 2b3c");
    assert!(COACH.turning_points(&game).unwrap().is_empty());
    let point = COACH.hastening_move(&game).unwrap().unwrap();
    assert_eq!((point.ply, point.played.unwrap().value.plies), (3, Some(2)));
    assert!(point.better.value.plies > Some(20));
    assert!(COACH.hastening_move(&record(None, "2c2b 1a2b 2d3c")).unwrap().is_none(), "nobody has lost yet");
}

#[test]
fn a_move_is_not_blamed_if_resigning_gave_up_more() {
    let resigned = |moves| {
        let mut game = record(None, moves);
        game.ending = Some(Ending::Resignation { loser: Color::Black });
        COACH.hastening_move(&game).unwrap().map(|point| point.ply)
    };
    assert_eq!(resigned("2c2b 1a2b"), None);
    assert_eq!(resigned("2c2b 1a2b 2d3c"), Some(3));
}

#[test]
fn turning_points_are_the_moves_that_changed_the_result() {
    let game = record(None, "2c2b 3a3b 1d1c 1a2b");
    let points = COACH.turning_points(&game).unwrap();
    let told = points.iter().map(|point| {
        (point.ply, &*point.played.as_ref().unwrap().described.western, &*point.better.described.western)
    });
    assert_eq!(Vec::from_iter(told), [(2, "G-3b", "Ex2b"), (3, "G-1c", "Cx2a+")]);
}

#[test]
fn without_a_value_search_hints_and_plays_and_nothing_is_called_exact() {
    let missing = record(Some("gle/1C1/3/ELG b - 1"), "");
    let hint = COACH.hint(&missing, &mut || false).unwrap();
    assert_eq!((hint.advice.as_str(), hint.value), ("Take the lion with the chick.", None));
    let choice = level_of(&COACH, PERFECT)(
        &missing.replay().unwrap().on_bitboards().unwrap(),
        &mut SmallRng::seed_from_u64(0),
    );
    assert_eq!(choice.to_string(), "2b2a+");
    assert_eq!(COACH.explore(&missing).unwrap_err(), Error::Table(ProbeError::NotInTable));
    assert_eq!(Coach::new().explore(&record(None, "")).unwrap_err(), Error::NotSolvedYet);
    assert_eq!(COACH.explore(&GameRecord::new(VariantId::Shogi)).unwrap_err(), Error::OnlyAnimal);
    let exact = COACH.hint(&record(None, "2c2b"), &mut || false).unwrap();
    assert_eq!(exact.advice, "Take the chick with the elephant. You can win in 38 moves of yours.");
}

#[test]
fn a_review_is_exact() {
    let mut game = GameRecord::new(VariantId::Animal);
    game.moves = ["2c2b", "3a3b", "2b2a+"].map(String::from).into();
    let review = |coach: &Coach, ply| coach.review(&ReviewRequest::new(&game, ply, None), &mut || false);
    let [first, second, third] = [1, 2, 3].map(|ply| review(&COACH, ply).unwrap());
    assert_eq!((&*first.best.value.label, first.lost), ("Blue wins in 78", 0.0));
    assert_eq!((second.judgement, second.lost, second.facts.len()), (Mark::Blunder, 1.0, 1));
    assert_eq!(second.facts[0].text, "🐤 ➜ 🦁 Look out! The chick can catch the lion.");
    assert_eq!((third.judgement, third.played.value.chances), (Mark::Best, 1.0));
    assert!(matches!(review(&Coach::new(), 1), Err(Error::NotSolvedYet)));
    let guessed = review(&Coach::new().without_table(), 2).unwrap();
    assert_eq!((guessed.judgement, guessed.source.as_str()), (Mark::Blunder, "Komadai"));

    // Red is lost already, and gives away the giraffe.
    game.moves = ["2c2b", "1a2b", "1d1c", "3a3b", "1c1b"].map(String::from).into();
    let gift = COACH.review(&ReviewRequest::new(&game, 5, None), &mut || false).unwrap();
    assert_eq!(gift.verdict, "Inaccuracy.");
}

/// Counts the blocks that it gives.
struct Counting(Parcels, Arc<AtomicUsize>);

impl BlockSource for Counting {
    fn block(&self, number: usize) -> Result<Cow<'_, [u8]>, ProbeError> {
        self.0.block(number).inspect(|_| _ = self.1.fetch_add(1, Ordering::Relaxed))
    }
}

/// Asks as a browser does, fetching what was lacking each time. Gives the answer, the rounds and the blocks read.
fn fetching<T>(ask: impl Fn(&Coach) -> Result<T, Error>) -> (T, usize, usize) {
    let (parcels, reads) = (Parcels::default(), Arc::new(AtomicUsize::new(0)));
    let coach = Coach::new().with_table(Table::remembering(Counting(parcels.clone(), reads.clone())));
    for rounds in 0..100 {
        if let Ok(answer) = ask(&coach) {
            return (answer, rounds, reads.load(Ordering::Relaxed));
        }
        for parcel in parcels.take_wanted() {
            parcels.insert(parcel, &parcel.bytes(&TABLE).unwrap()).unwrap();
        }
    }
    panic!("it never has enough");
}

#[test]
fn a_reader_that_fetches_reads_no_value_twice_and_gets_a_whole_game_at_once() {
    let mut game = record(None, "");
    let (line, _, reads) = fetching(|coach| coach.best_line(&game));
    assert_eq!(line.moves, COACH.best_line(&game).unwrap().moves);
    assert!(reads < 1500, "{reads} reads");

    game.moves = line.moves;
    let (points, rounds, _) = fetching(|coach| coach.turning_points(&game));
    assert!(points.is_empty() && rounds <= 2, "{rounds} rounds");
}
