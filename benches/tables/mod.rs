//! Pairs of players who make random moves at a steady pace, and the delays that they meet.

use std::net::Ipv4Addr;
use std::time::Duration;

use futures_util::StreamExt;
use komadai_rules::{Game, Shogi};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use crate::server::{Client, Server, listen};

pub(crate) const PACE: Duration = Duration::from_secs(2);

/// Each player has a WebSocket and a connection for requests, as a browser does.
pub(crate) struct Table {
    path: String,
    tokens: [String; 2],
    clients: [Client; 2],
    /// Each count of moves that each side hears of.
    sightings: [mpsc::UnboundedReceiver<usize>; 2],
}

impl Table {
    pub(crate) async fn set(own: Ipv4Addr, address: &str, path: String, tokens: [String; 2]) -> Table {
        let clients = [Client::from(own, address).await.unwrap(), Client::from(own, address).await.unwrap()];
        let sightings = async |token| {
            let (mut socket, (sender, receiver)) = (
                listen(own, address, &format!("{path}/live?scene=true"), token).await,
                mpsc::unbounded_channel(),
            );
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
    pub(crate) async fn play(mut self, seed: u64, first: Instant, moves: u32) -> Vec<Duration> {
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

pub(crate) fn report(mut delays: Vec<Duration>, server: &Server) -> String {
    delays.sort();
    let at = |share: f64| delays[((delays.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3;
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
    let (count, [median, tail, slowest]) = (delays.len(), [0.5, 0.99, 1.0].map(at));
    format!(
        "{count} moves: median {median:.1} ms, 99% {tail:.1} ms, slowest {slowest:.1} ms; peak memory {peak}"
    )
}
