//! Games between friends on loopback: how soon the opponent can draw a move, and the server's memory.
//!
//! `cargo bench --bench friends -- [GAMES [SECONDS]]`. It runs twice, the second time with every search busy.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/server/mod.rs"]
mod server;
mod tables;

use std::process::Stdio;
use std::time::Duration;

use serde_json::json;
use server::{ANY, CROWD, Client, Server, solve_animal};
use tables::{PACE, Table, report};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

/// Far more than a small machine has cores.
const SEARCHERS: usize = 48;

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
    let (mut tables, mut client) = (Vec::new(), Client::to(&server.address).await.unwrap());
    for _ in 0..games {
        let terms = json!({"clock": {"kind": "byoyomi", "main": 600, "extra": 30}});
        let (path, tokens) = client.new_game(terms).await.unwrap();
        tables.push(Table::set(ANY, &server.address, path, tokens).await);
    }
    let _searches: JoinSet<_> = (0..searchers).map(|_| search_forever(server.address.clone())).collect();
    let start = Instant::now() + Duration::from_secs(1);
    let playing: JoinSet<_> = (0..)
        .zip(tables)
        .map(|(index, table)| table.play(index.into(), start + PACE * index / games, seconds / 2))
        .collect();
    println!("{games} games, {searchers} searchers, {}", report(playing.join_all().await.concat(), &server));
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
