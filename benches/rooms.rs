//! Many rooms at once under the default limits: how soon the opponent can draw a move. Any refusal ends it.
//!
//! `cargo bench --bench rooms -- [ROOMS [PLAYERS [SECONDS]]]`, on Linux, where each room has a loopback address of its
//! own. Every host watches all the boards, every player also listens for the room's call, and three rounds are played.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/server/mod.rs"]
mod server;
mod tables;

use std::net::Ipv4Addr;
use std::process::Stdio;
use std::time::Duration;

use futures_util::StreamExt;
use serde_json::json;
use server::{Client, Server, game_of, listen, solve_animal};
use tables::{PACE, Table, report};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

const ROUNDS: u32 = 3;

/// Each room begins a little after the last, so that rounds start while other rooms are playing.
async fn evening(address: String, room: u32, players: usize, seconds: u32) -> Vec<Duration> {
    sleep(Duration::from_millis(170) * room).await;
    let own = Ipv4Addr::from_bits(Ipv4Addr::LOCALHOST.to_bits() + 1 + room);
    let connect = async || Client::from(own, &address).await.unwrap();
    let terms =
        json!({"variant": "shogi", "name": "Club", "clock": {"kind": "byoyomi", "main": 600, "extra": 30}});
    let (path, host) = connect().await.new_room(terms).await;
    let mut tokens = Vec::new();
    for player in 0..players {
        tokens.push(connect().await.join_room(&path, player).await);
    }
    let mut listeners = JoinSet::new();
    for (part, token) in tokens.iter().map(|token| ("call", token)).chain([("boards", &host)]) {
        let mut socket = listen(own, &address, &format!("{path}/live?part={part}"), token).await;
        listeners.spawn(async move { while let Some(Ok(_)) = socket.next().await {} });
    }
    let mut delays = Vec::new();
    for _ in 0..ROUNDS {
        let (status, round) = connect().await.ask(&format!("{path}/rounds"), &host, json!({})).await.unwrap();
        assert_eq!(status, 200, "{round}");
        let (pairings, mut playing) = (round["pairings"].as_array().unwrap(), JoinSet::new());
        for (board, (game, sides)) in (0..).zip(pairings.iter().map(game_of)) {
            let table = Table::set(own, &address, game, sides.map(|player| tokens[player].clone())).await;
            let first = Instant::now() + PACE / 2 + PACE * board / pairings.len() as u32;
            playing.spawn(table.play((room * 1000 + board).into(), first, seconds / ROUNDS / 2));
        }
        delays.extend(playing.join_all().await.concat());
        let mut client = connect().await;
        for (board, pairing) in pairings.iter().enumerate() {
            let result = json!({"action": "result", "game": pairing["game"], "result": (["black", "white"][board % 2])});
            assert_eq!(client.ask(&format!("{path}/actions"), &host, result).await.unwrap().0, 200);
        }
    }
    assert!(listeners.try_join_next().is_none(), "a WebSocket was dropped");
    delays
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut numbers = std::env::args().filter_map(|word| word.parse::<u32>().ok());
    let [rooms, players, seconds] = [50, 40, 90].map(|usual| numbers.next().unwrap_or(usual));
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    // The target folder is on a real disk, where the temporary one may not be.
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    solve_animal(data.path());
    let server = Server::start(data.path(), &[], Stdio::null());
    let evenings = (0..rooms).map(|room| evening(server.address.clone(), room, players as usize, seconds));
    let delays = JoinSet::from_iter(evenings).join_all().await.concat();
    println!("{rooms} rooms of {players}, {}", report(delays, &server));
}
