//! The review: how long a game of 120 plies takes, and how many planted faults it finds.
//!
//! Faults are planted in games between the computer's levels. A blunder is a random move, in an open game, that a
//! search ten times the size of the review's finds to lose 12 pawns. A missed mate is a random move that gives no
//! check, where the solver proves a mate within seven plies.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use komadai_coach::{Coach, Mark, REVIEW_NODES, ReviewedMove};
use komadai_engine::{Engine, Options};
use komadai_players::{Action, Computer, Level};
use komadai_rules::{Game, Minishogi, Move, Position, Shogi, Variant};
use komadai_tsume::{Answer, Proof, Solver, nodes};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

const PLIES: usize = 120;
const TIMED_GAMES: usize = 5;
const CASES: u64 = 100;
const LEVEL: u8 = 12;
/// In hundredths of a pawn.
const OPEN_GAME: i32 = 500;
const BLUNDER: i32 = 1200;

fn play<V: Variant>(rng: &mut Xoshiro256PlusPlus) -> Game<V> {
    let (mut game, level) = (Game::new(), Level::numbered(V::ID, LEVEL).unwrap());
    while game.moves().len() < 300
        && let Some(Action::Play(mv)) =
            Computer::default().choose(level, &game, Default::default(), rng.random(), &mut || false)
    {
        game.play(mv).unwrap();
    }
    game
}

fn time_games() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    // Each ends soon after its 120th move, so that it has an endgame.
    let games = std::iter::repeat_with(|| play::<Shogi>(rng))
        .filter(|game| (PLIES..PLIES + 8).contains(&game.moves().len()));
    for game in games.take(TIMED_GAMES) {
        let moves = Vec::from_iter(game.moves().take(PLIES).map(|mv| mv.to_string())).join(" ");
        let started = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_komadai"));
        let mut review =
            command.args(["review", "-"]).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        writeln!(review.stdin.take().unwrap(), "position startpos moves {moves}").unwrap();
        assert!(review.wait().unwrap().success());
        println!("{PLIES} plies: {:.1} s", started.elapsed().as_secs_f64());
    }
}

fn score<V: Variant>(game: &Game<V>, nodes: u32) -> Option<i32> {
    let mut options = Options::default();
    options.max_nodes = nodes.into();
    Some(Engine::new(4).search(game, &options, &mut || false)?.score.centipawns())
}

fn with_move<V: Variant>(game: &Game<V>, mv: Move) -> Game<V> {
    let mut next = game.clone();
    next.play(mv).unwrap();
    next
}

fn plant_blunder<V: Variant>(game: &Game<V>, rng: &mut Xoshiro256PlusPlus) -> Option<Game<V>> {
    let planted = with_move(game, *game.legal_moves().choose(rng)?);
    let loses = |nodes| {
        Some(score(game, nodes).filter(|before| before.abs() <= OPEN_GAME)? + score(&planted, nodes)?)
    };
    // A glance spares most moves the long search.
    (loses(2_000)? >= BLUNDER / 3 && loses(10 * REVIEW_NODES)? >= BLUNDER).then_some(planted)
}

fn plant_missed_mate<V: Variant>(
    game: &Game<V>,
    rng: &mut Xoshiro256PlusPlus,
    plies: u16,
) -> Option<Game<V>> {
    let answer = Solver::new(16).shortest(game.position(), plies, &mut nodes(2_000_000));
    let planted = with_move(game, *game.legal_moves().choose(rng)?);
    let is_quiet = !planted.position().in_check() && planted.outcome().is_none();
    (matches!(answer, Answer::Mate(line) if line.len() == usize::from(plies)) && is_quiet).then_some(planted)
}

/// Reviews the first fault that can be planted, going back from the end of one game after another.
fn find<V: Variant>(
    seed: u64,
    plant: impl Fn(&Game<V>, &mut Xoshiro256PlusPlus) -> Option<Game<V>>,
) -> ReviewedMove {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::<V>::new();
    let planted = loop {
        if game.undo().is_none() {
            game = play(rng);
        } else if let Some(planted) = plant(&game, rng) {
            break planted;
        }
    };
    let ply = planted.moves().len();
    let review =
        Coach::new().review_in((&planted).into(), ply, Default::default(), None, &mut || false).unwrap();
    for line in [&review.best, &review.played].into_iter().filter(|line| line.value.is_mate) {
        check_mate(game.position().clone(), line.moves.iter().map(|mv| &*mv.played.usi).collect());
    }
    review
}

/// The line must end in checkmate, but for futile drops, and a fresh solver must prove it from the winner's first turn.
fn check_mate<V: Variant>(mut position: Position<V>, line: Vec<&str>) {
    for (index, usi) in line.iter().enumerate() {
        if index == 1 - line.len() % 2 {
            let proof = Solver::new(64).prove(&position, komadai_tsume::LONGEST, &mut nodes(50_000_000));
            assert!(matches!(proof, Proof::Mate(..)), "{position}");
        }
        position.play(position.parse_move(usi).unwrap()).unwrap();
    }
    assert!(position.in_check() && position.legal_moves().iter().all(|mv| mv.from().is_none()), "{position}");
}

fn count_found<V: Variant>() {
    let count = |is_found: &(dyn Fn(u64) -> bool + Sync)| {
        (0..CASES).into_par_iter().filter(|&seed| is_found(seed)).count()
    };
    let blunders = count(&|seed| find::<V>(seed, plant_blunder).judgement >= Mark::Mistake);
    let length = |seed| 1 + 2 * (seed % 4) as u16;
    let mates =
        count(&|seed| find::<V>(seed, |game, rng| plant_missed_mate(game, rng, length(seed))).missed_mate);
    println!("{}: {blunders} of {CASES} blunders, and {mates} of {CASES} missed mates", V::ID);
}

fn main() {
    time_games();
    count_found::<Shogi>();
    count_found::<Minishogi>();
}
