//! Reads the same games as cshogi (`pip install cshogi`) and tsshogi (`npm ci`), from text in memory.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use komadai_records::{Ending, Format, Record, Recorder, read, write};
use komadai_rules::{Game, Outcome, Reason, Shogi};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const GAMES: u64 = 1000;
/// Each reader's best round counts, and they take turns so that a busy moment favours none.
const ROUNDS: usize = 3;

fn random_game(seed: u64) -> Record {
    let (random, mut game) = (&mut Xoshiro256PlusPlus::seed_from_u64(seed), Game::<Shogi>::new());
    let mut recorder = Recorder::new(game.start().clone());
    for (name, value) in
        [("先手", "Aoba"), ("後手", "Sora"), ("棋戦", "Club"), ("開始日時", "2025/01/02 03:04:05")]
    {
        recorder.header(name, value).unwrap();
    }
    for _ in 0..random.random_range(80..160) {
        let Some(&mv) = game.legal_moves().choose(random) else { break };
        game.play(mv).unwrap();
        recorder.play(mv).unwrap();
        recorder.time(Duration::from_secs(random.random_range(0..40)));
    }
    let winner = !game.position().turn();
    recorder.end(Ending::Result(Outcome::win(winner, Reason::Resignation))).unwrap();
    recorder.finish()
}

/// The seconds of the best pass over the texts in a second, and the moves that a pass finds.
fn ours(texts: &[String]) -> Option<(f64, usize)> {
    let (began, mut best) = (Instant::now(), f64::MAX);
    while began.elapsed() < Duration::from_secs(1) {
        let start = Instant::now();
        texts.iter().for_each(|text| drop(black_box(read(text))));
        best = best.min(start.elapsed().as_secs_f64());
    }
    Some((best, texts.iter().map(|text| read(text).unwrap().games[0].moves().count()).sum()))
}

/// The same from a script.
fn peer(program: &str, script: &str, format: Format, file: &Path) -> Option<(f64, usize)> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches").join(script);
    let output = Command::new(program).arg(script).arg(format.as_str()).arg(file).output().ok()?;
    serde_json::from_slice(&output.stdout).ok()
}

fn main() {
    let games: Vec<Record> = (0..GAMES).map(random_game).collect();
    let moves: usize = games.iter().map(|game| game.moves().count()).sum();
    println!("{GAMES} games, {moves} moves");
    for format in [Format::Kifu, Format::Csa] {
        let texts: Vec<String> = games.chunks(1).map(|game| write(game, format).unwrap().text).collect();
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, serde_json::to_vec(&texts).unwrap()).unwrap();
        let round = |_| {
            [
                ours(&texts),
                peer("python3", "cshogi_read.py", format, file.path()),
                peer("node", "tsshogi-read.js", format, file.path()),
            ]
        };
        let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
        let best = |reader: usize| {
            let results = rounds.iter().filter_map(|round| round[reader]);
            results.inspect(|result| assert_eq!(result.1, moves)).map(|result| result.0).reduce(f64::min)
        };
        for (reader, name) in ["komadai", "cshogi", "tsshogi"].into_iter().enumerate() {
            match best(reader).zip(best(0)) {
                Some((seconds, own)) => println!(
                    "{format:5} {name:8} {:9.0} games/s {:7.1}x our time",
                    GAMES as f64 / seconds,
                    seconds / own
                ),
                None => println!("{format:5} {name:8} is not installed"),
            }
        }
    }
}
