//! A class behind one address: how long its players wait for the computer while others analyse.
//!
//! `cargo bench --bench classroom -- [SECONDS [PLAYERS]]`. Everyone asks what their page would.

#[path = "../tests/server/mod.rs"]
#[expect(dead_code, reason = "there are no games by link here")]
mod server;

use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};
use server::{Client, Server, solve_animal};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

const LEVEL: u8 = 3;
/// How often each player moves, which is much faster than children do.
const PACE: Duration = Duration::from_secs(2);
/// The searches with which the analysis board deepens its lines.
const SIZES: [u32; 7] = [10_000, 60_000, 250_000, 800_000, 2_500_000, 7_000_000, 20_000_000];
const OPENING: [&str; 12] =
    ["7g7f", "8c8d", "2g2f", "8d8e", "8h7g", "3c3d", "7i6h", "2b7g+", "6h7g", "3a2b", "6i7h", "4a3b"];

/// How long each answer took, or `None` where the question was refused.
type Waits = Vec<Option<Duration>>;

/// Asks until there is an answer, as a page does.
async fn ask(client: &mut Client, question: &str, body: Value, waits: &mut Waits) -> Value {
    loop {
        let since = Instant::now();
        let (status, answer) = client.ask(&format!("/api/coach/{question}"), "", body.clone()).await.unwrap();
        assert!(matches!(status, 200 | 503), "{status} {answer}");
        waits.push((status == 200).then(|| since.elapsed()));
        if status == 200 {
            return answer;
        }
        sleep(Duration::from_millis(1500)).await;
    }
}

/// The waits for the computer's replies, and for the position with which each game begins.
async fn play(address: String, seed: u32, first: Instant, end: Instant) -> [Waits; 2] {
    let (mut client, mut moves) = (Client::to(&address).await.unwrap(), Vec::<Value>::new());
    let (mut replies, mut starts) = (Vec::new(), Vec::new());
    let game = |moves: &[Value]| json!({"variant": "shogi", "moves": moves});
    let mut scene = Value::Null;
    for turn in (0..).take_while(|&turn| first + turn * PACE < end && Instant::now() < end) {
        sleep_until(first + turn * PACE).await;
        if scene.is_null() || !scene["outcome"].is_null() {
            moves.clear();
            scene = ask(&mut client, "position", json!({"game": game(&moves)}), &mut starts).await;
        }
        let legal = scene["legal"].as_array().unwrap();
        moves.push(legal[(seed + 7 * turn) as usize % legal.len()].clone());
        let request = json!({"game": game(&moves), "level": LEVEL, "seed": seed + turn});
        scene = ask(&mut client, "turn", request, &mut replies).await["after"].take();
        moves.push(scene["last"]["usi"].clone());
    }
    [replies, starts]
}

/// The waits for the first lines in each position, and for the deeper ones.
async fn analyse(address: String, seed: usize, end: Instant) -> [Waits; 2] {
    let (mut client, mut waits) = (Client::to(&address).await.unwrap(), [Vec::new(), Vec::new()]);
    let searches = (seed..).flat_map(|position| SIZES.map(|nodes| (position % OPENING.len(), nodes)));
    for (plies, nodes) in searches {
        let game = json!({"variant": "shogi", "moves": OPENING[..plies]});
        let waits = &mut waits[usize::from(nodes > SIZES[0])];
        let asked = ask(&mut client, "analyse", json!({"game": game, "lines": 3, "nodes": nodes}), waits);
        if tokio::time::timeout_at(end, asked).await.is_err() {
            break;
        }
    }
    waits
}

fn report(names: [&str; 2], everyone: &[[Waits; 2]]) {
    for (index, name) in names.into_iter().enumerate() {
        let waits: Waits = everyone.iter().flat_map(|waits| waits[index].clone()).collect();
        let mut answered: Vec<Duration> = waits.iter().flatten().copied().collect();
        answered.sort();
        let at = |share: f64| {
            let wait = answered.get((answered.len().saturating_sub(1) as f64 * share) as usize);
            wait.map_or(f64::NAN, |wait| wait.as_secs_f64() * 1e3)
        };
        let (asked, refused) = (waits.len(), waits.len() - answered.len());
        println!(
            "  {name:12} {asked:5} asked, {refused:3} refused; median {:7.1} ms, 95% {:7.1} ms, slowest {:7.1} ms",
            at(0.5),
            at(0.95),
            at(1.0)
        );
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut numbers = std::env::args().filter_map(|word| word.parse().ok());
    let (seconds, players) = (numbers.next().unwrap_or(40), numbers.next().unwrap_or(30));
    let data = tempfile::tempdir().unwrap();
    solve_animal(data.path());
    let server = Server::start(data.path(), &[], Stdio::null());
    for analysts in [0, 4, 36] {
        let start = Instant::now() + Duration::from_secs(1);
        let end = start + Duration::from_secs(seconds.into());
        let analysing: JoinSet<_> =
            (0..analysts).map(|seed| analyse(server.address.clone(), seed, end)).collect();
        let playing: JoinSet<_> = (0..players)
            .map(|seed| play(server.address.clone(), seed, start + PACE * seed / players, end))
            .collect();
        println!("{players} players at level {LEVEL}, and {analysts} analyses");
        report(["replies", "first positions"], &playing.join_all().await);
        if analysts > 0 {
            report(["first lines", "deeper lines"], &analysing.join_all().await);
        }
    }
}
