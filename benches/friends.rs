//! Games between friends on loopback: how soon the opponent can draw a move, and the server's memory.
//!
//! `cargo bench --bench friends -- [GAMES [SECONDS]]`. It runs twice, the second time with every search busy.

#[path = "../tests/server/mod.rs"]
mod server;

use std::process::Stdio;
use std::time::Duration;

use futures_util::StreamExt;
use komadai_rules::{Game, Shogi};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use server::{CROWD, Client, Server, solve_animal, watch};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

const PACE: Duration = Duration::from_secs(2);
/// Far more than a small machine has cores.
const SEARCHERS: usize = 48;

/// Each player has a WebSocket and a connection for requests, as a browser does.
struct Table {
    path: String,
    tokens: [String; 2],
    clients: [Client; 2],
    /// Each count of moves that each side hears of.
    sightings: [mpsc::UnboundedReceiver<usize>; 2],
}

impl Table {
    async fn set(address: &str) -> Table {
        let mut clients = [Client::to(address).await.unwrap(), Client::to(address).await.unwrap()];
        let (path, tokens) = clients[0]
            .new_game(json!({"clock": {"kind": "byoyomi", "main": 600, "extra": 30}}))
            .await
            .unwrap();
        let sightings = async |token| {
            let (mut socket, (sender, receiver)) =
                (watch(address, &path, token).await, mpsc::unbounded_channel());
            tokio::spawn(async move {
                while let Some(Ok(message)) = socket.next().await {
                    if let Ok(game) = serde_json::from_slice::<Value>(&message.into_data()) {
                        _ = sender.send(game["moves"].as_array().map_or(0, Vec::len));
                    }
                }
            });
            receiver
        };
        let sightings = [sightings(&tokens[0]).await, sightings(&tokens[1]).await];
        Table { path, tokens, clients, sightings }
    }

    /// The time from when each move was due to be sent until the opponent had it, with its scene.
    async fn play(mut self, seed: u64, first: Instant, moves: u32) -> Vec<Duration> {
        let (mut game, mut random, mut delays) =
            (Game::<Shogi>::new(), SmallRng::seed_from_u64(seed), Vec::new());
        for (ply, due) in (1..).zip((0..moves).map(|index| first + index * PACE)) {
            let Some(&mv) = game.legal_moves().choose(&mut random) else { break };
            game.play(mv).unwrap();
            sleep_until(due).await;
            let (mover, request) = ((ply - 1) % 2, json!({"ply": ply, "move": mv.to_string()}));
            let own = &mut self.clients[mover];
            let moving = async {
                let path = format!("{}/moves?scene=true", self.path);
                assert_eq!(own.ask(&path, &self.tokens[mover], request).await.unwrap().0, 200);
            };
            let hearing = async {
                while self.sightings[1 - mover].recv().await.unwrap() != ply {}
                due.elapsed()
            };
            delays.push(tokio::join!(moving, hearing).1);
        }
        delays
    }
}

async fn search_forever(address: String) {
    let mut client = Client::to(&address).await.unwrap();
    while let Ok((status, _)) = client
        .ask("/api/coach/analyse", "", json!({"game": {"variant": "shogi"}, "lines": 1, "nodes": 800_000}))
        .await
    {
        if status != 200 {
            sleep(Duration::from_millis(1500)).await;
        }
    }
}

async fn measure(games: u32, seconds: u32, searchers: usize) {
    // The target folder is on a real disk, where the temporary one may not be.
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    solve_animal(data.path());
    let server = Server::start(data.path(), CROWD, Stdio::null());
    let mut tables = Vec::new();
    for _ in 0..games {
        tables.push(Table::set(&server.address).await);
    }
    let _searches: JoinSet<_> = (0..searchers).map(|_| search_forever(server.address.clone())).collect();
    let start = Instant::now() + Duration::from_secs(1);
    let playing: JoinSet<_> = (0..)
        .zip(tables)
        .map(|(index, table)| table.play(index.into(), start + PACE * index / games, seconds / 2))
        .collect();
    let mut delays = playing.join_all().await.concat();
    delays.sort();
    let at = |share: f64| delays[((delays.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3;
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
    println!(
        "{games} games, {searchers} searchers, {} moves: median {:.1} ms, 99% {:.1} ms, slowest {:.1} ms; peak memory {peak}",
        delays.len(),
        at(0.5),
        at(0.99),
        at(1.0)
    );
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut numbers = std::env::args().filter_map(|word| word.parse().ok());
    let (games, seconds) = (numbers.next().unwrap_or(2000), numbers.next().unwrap_or(60));
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    for searchers in [0, SEARCHERS] {
        measure(games, seconds, searchers).await;
    }
}
