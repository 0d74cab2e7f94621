//! Games between friends and rooms through their routes, on a real database.

mod games;
mod manners;
mod pairings;
mod rooms;

use std::sync::Arc;

use axum::body::Body;
use axum::http::Request;
use serde_json::{Value, json};
use tempfile::TempDir;
use tower::ServiceExt;

use super::Games;
use crate::tests::{from, json_of, site};

struct Host {
    folder: TempDir,
    games: Arc<Games>,
    site: axum::Router,
}

/// A game's id, and Black's and White's tokens.
struct Table(String, [String; 2]);

impl Host {
    async fn on(folder: TempDir) -> Host {
        let games = Games::open(folder.path()).await.unwrap();
        Host { site: site(Some(games.clone()), Default::default()), games, folder }
    }

    async fn new() -> Host {
        Host::on(TempDir::new().unwrap()).await
    }

    /// With no warning to the old one, as after a crash.
    async fn restarted(self) -> Host {
        Host::on(self.folder).await
    }

    async fn send(&self, method: &str, path: &str, token: &str, body: Value) -> (u16, Value) {
        let request = Request::builder().method(method).uri(path).extension(from("127.0.0.1"));
        let request = if token.is_empty() {
            request
        } else {
            request.header("authorization", format!("Bearer {token}"))
        };
        let body = if body.is_null() { Body::empty() } else { body.to_string().into() };
        json_of(self.site.clone().oneshot(request.body(body).unwrap()).await.unwrap()).await
    }

    async fn post(&self, id: &str, route: &str, token: &str, body: Value) -> (u16, Value) {
        self.send("POST", &format!("/api/games/{id}/{route}"), token, body).await
    }

    async fn get(&self, id: &str) -> Value {
        self.send("GET", &format!("/api/games/{id}"), "", Value::Null).await.1
    }

    async fn create(&self, terms: Value) -> (String, String) {
        let ticket = self.send("POST", "/api/games", "", terms).await.1;
        (ticket["id"].as_str().unwrap().into(), ticket["token"].as_str().unwrap().into())
    }

    async fn table(&self, terms: Value, moves: &str) -> Table {
        let (id, black) = self.create(terms).await;
        let white = self.post(&id, "join", "", Value::Null).await.1["token"].as_str().unwrap().into();
        let table = Table(id, [black, white]);
        for (ply, mv) in (1..).zip(moves.split_whitespace()) {
            assert_eq!(self.play(&table, ply, mv).await, 200, "{mv}");
        }
        table
    }

    async fn play(&self, Table(id, tokens): &Table, ply: usize, mv: &str) -> u16 {
        self.post(id, "moves", &tokens[(ply - 1) % 2], json!({"ply": ply, "move": mv})).await.0
    }

    /// Does what is written as `offer draw` or `resign`.
    async fn act(&self, Table(id, tokens): &Table, side: usize, words: &str) -> u16 {
        let body = words
            .split_once(' ')
            .map_or(json!({"action": words}), |(action, kind)| json!({"action": action, "kind": kind}));
        self.post(id, "actions", &tokens[side], body).await.0
    }

    async fn clocks(&self, table: &Table) -> [u64; 2] {
        let clock = &self.get(&table.0).await["clock"];
        ["black", "white"].map(|side| (clock[side].as_u64().unwrap() + 500) / 1000)
    }

    /// Lets the uptime run on by this much.
    fn wait(&self, seconds: u64) {
        self.games.uptime.skip(1000 * seconds);
    }
}

fn timed(kind: &str, main: u32, extra: u32) -> Value {
    json!({"clock": {"kind": kind, "main": main, "extra": extra}})
}
