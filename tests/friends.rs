//! Games between friends on a real server, which is killed, stopped and ignored.

#[expect(dead_code, reason = "the benchmarks use the rest")]
mod server;

use std::io;
use std::process::Stdio;
use std::time::Duration;

use futures_util::StreamExt;
use komadai_rules::{Game, Shogi};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use server::{CROWD, Client, Server, game_of, watch};
use tempfile::TempDir;
use tokio::sync::mpsc::UnboundedSender;

const HOUR: u64 = 3_600_000;

/// What a pair of players know: their seats, the moves that were acknowledged, and one that may not have been.
struct Pair {
    random: SmallRng,
    seats: Option<(String, [String; 2])>,
    game: Game<Shogi>,
    unanswered: Option<komadai_rules::Move>,
    acknowledged: usize,
}

impl Pair {
    /// Checks what the server has, and then plays until the connection breaks.
    async fn play(&mut self, address: &str, progress: &UnboundedSender<()>) -> io::Result<()> {
        let mut client = Client::to(address).await?;
        if let Some((path, _)) = &self.seats {
            let stored = client.ask(path, "", Value::Null).await?.1;
            let mut expected: Vec<String> = self.game.moves().map(|mv| mv.to_string()).collect();
            let is_as_acknowledged = stored["moves"] == json!(expected);
            expected.extend(self.unanswered.map(|mv| mv.to_string()));
            assert!(is_as_acknowledged || stored["moves"] == json!(expected), "{stored} is not {expected:?}");
            assert!(stored["clock"]["black"].as_u64().unwrap() <= HOUR);
        }
        loop {
            let Some((path, tokens)) = self.seats.as_ref().filter(|_| self.game.outcome().is_none()) else {
                self.seats = Some(
                    client.new_game(json!({"clock": {"kind": "byoyomi", "main": 3600, "extra": 0}})).await?,
                );
                self.game = Game::new();
                continue;
            };
            let mv = *self
                .unanswered
                .get_or_insert_with(|| *self.game.legal_moves().choose(&mut self.random).unwrap());
            let ply = self.game.moves().len() + 1;
            let (status, answer) = client
                .ask(
                    &format!("{path}/moves"),
                    &tokens[(ply - 1) % 2],
                    json!({"ply": ply, "move": mv.to_string()}),
                )
                .await?;
            assert_eq!(status, 200, "{answer}");
            self.game.play(mv).unwrap();
            (self.unanswered, self.acknowledged) = (None, self.acknowledged + 1);
            _ = progress.send(());
        }
    }
}

#[tokio::test]
async fn no_acknowledged_move_is_lost_however_often_the_server_is_killed() {
    let (data, mut random) = (TempDir::new().unwrap(), SmallRng::seed_from_u64(1));
    let pair = |seed| Pair {
        random: SmallRng::seed_from_u64(seed),
        seats: None,
        game: Game::new(),
        unanswered: None,
        acknowledged: 0,
    };
    let mut pairs: Vec<Pair> = (0..12).map(pair).collect();
    for _ in 0..25 {
        let server = Server::start(data.path(), CROWD, Stdio::null());
        let (progress, mut moves) = tokio::sync::mpsc::unbounded_channel();
        let start = |mut pair: Pair| {
            let (address, progress) = (server.address.clone(), progress.clone());
            async move { pair.play(&address, &progress).await.map_or(pair, |()| unreachable!()) }
        };
        let playing: tokio::task::JoinSet<_> = pairs.into_iter().map(start).collect();
        drop(progress);
        for _ in 0..random.random_range(1..150) {
            moves.recv().await;
        }
        tokio::time::sleep(Duration::from_micros(random.random_range(0..3000))).await;
        drop(server);
        pairs = playing.join_all().await;
    }
    assert!(pairs.iter().all(|pair| pair.acknowledged > 20));
}

#[tokio::test]
async fn downtime_is_charged_to_nobody_and_an_unwatched_flag_falls() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), CROWD, Stdio::null());
    let mut client = Client::to(&server.address).await.unwrap();
    let (path, tokens) =
        client.new_game(json!({"clock": {"kind": "byoyomi", "main": 0, "extra": 2}})).await.unwrap();
    for (ply, mv) in [(1, "7g7f"), (2, "3c3d")] {
        client
            .ask(&format!("{path}/moves"), &tokens[ply - 1], json!({"ply": ply, "move": mv}))
            .await
            .unwrap();
    }
    drop(server);
    tokio::time::sleep(Duration::from_millis(2500)).await;
    let server = Server::start(data.path(), CROWD, Stdio::null());
    let mut client = Client::to(&server.address).await.unwrap();
    assert_eq!(client.ask(&path, "", Value::Null).await.unwrap().1["outcome"], Value::Null);
    // Looking at a game does nothing to it.
    while client.ask(&path, "", Value::Null).await.unwrap().1["outcome"]["reason"] != "timeout" {
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
}

#[tokio::test]
async fn a_watcher_that_never_reads_holds_up_nobody() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path(), CROWD, Stdio::null());
    let mut client = Client::to(&server.address).await.unwrap();
    let (path, tokens) = client.new_game(json!({})).await.unwrap();
    let (_deaf, mut white) =
        (watch(&server.address, &path, "").await, watch(&server.address, &path, &tokens[1]).await);
    // Each round sends the whole game again, which in the end is more than a socket's buffers hold.
    let (mut game, mut random) = (Game::<Shogi>::new(), SmallRng::seed_from_u64(2));
    for ply in 1..=1500 {
        let mut choices = game.legal_moves().to_vec();
        choices.retain(|&mv| !game.position().gives_check(mv));
        let mv = *choices.choose(&mut random).unwrap_or(&game.legal_moves()[0]);
        game.play(mv).unwrap();
        client
            .ask(
                &format!("{path}/moves"),
                &tokens[(ply - 1) % 2],
                json!({"ply": ply, "move": mv.to_string()}),
            )
            .await
            .unwrap();
        let has_it = |text: &str| {
            serde_json::from_str::<Value>(text)
                .is_ok_and(|seen| seen["moves"].as_array().unwrap().len() == ply)
        };
        while !white.next().await.unwrap().unwrap().to_text().is_ok_and(has_it) {}
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_stops_it_cleanly_and_the_log_has_no_secret() {
    let data = TempDir::new().unwrap();
    let mut server = Server::start(data.path(), CROWD, Stdio::piped());
    let (path, tokens) = Client::to(&server.address).await.unwrap().new_game(json!({})).await.unwrap();
    let mut socket = watch(&server.address, &path, &tokens[0]).await;
    socket.next().await;
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -TERM {}", server.process.id())])
        .status()
        .unwrap();
    while !socket.next().await.unwrap().unwrap().is_close() {}
    assert!(server.process.wait().unwrap().success());
    assert!(!data.path().join("games.sqlite-wal").exists());
    let log = io::read_to_string(server.process.stderr.take().unwrap()).unwrap();
    assert!(
        log.lines().all(|line| serde_json::from_str::<Value>(line).is_ok())
            && log.contains("a game was made"),
        "{log}"
    );
    assert!(
        tokens.iter().all(|token| !log.contains(token)) && !log.contains(path.rsplit('/').next().unwrap())
    );
}

#[tokio::test]
async fn a_second_server_on_the_folder_leaves_the_games_alone_until_the_first_has_gone() {
    let data = TempDir::new().unwrap();
    let health = async |server: &Server| {
        Client::to(&server.address).await.unwrap().ask("/health", "", Value::Null).await.unwrap().0
    };
    let first = Server::start(data.path(), CROWD, Stdio::null());
    assert_eq!(health(&first).await, 200);
    let second = Server::start(data.path(), CROWD, Stdio::null());
    assert_eq!(health(&second).await, 503);
    drop(first);
    while health(&second).await != 200 {
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
}

#[tokio::test]
async fn a_room_that_is_killed_in_mid_round_loses_nothing() {
    let data = TempDir::new().unwrap();
    let mut server = Server::start(data.path(), &[], Stdio::null());
    let mut client = Client::to(&server.address).await.unwrap();
    let (path, host) = client.new_room(json!({"variant": "shogi", "name": "Friday"})).await;
    let mut tokens = Vec::new();
    for player in 0..7 {
        tokens.push(client.join_room(&path, player).await);
    }
    for _ in 0..3 {
        let round = client.ask(&format!("{path}/rounds"), &host, json!({})).await.unwrap().1;
        let games = Vec::from_iter(round["pairings"].as_array().unwrap().iter().map(game_of));
        for (game, [black, _]) in &games {
            let body = json!({"ply": 1, "move": "7g7f"});
            assert_eq!(client.ask(&format!("{game}/moves"), &tokens[*black], body).await.unwrap().0, 200);
        }
        let resign = async |client: &mut Client, (game, [_, white]): &(String, [usize; 2])| {
            client
                .ask(&format!("{game}/actions"), &tokens[*white], json!({"action": "resign"}))
                .await
                .unwrap()
                .1
        };
        resign(&mut client, &games[0]).await;
        let before = client.ask(&path, &host, Value::Null).await.unwrap();
        drop(server);
        server = Server::start(data.path(), &[], Stdio::null());
        client = Client::to(&server.address).await.unwrap();
        assert_eq!(client.ask(&path, &host, Value::Null).await.unwrap(), before);
        for game in &games {
            assert_eq!(resign(&mut client, game).await["moves"], json!(["7g7f"]));
        }
    }
    let players = client.ask(&path, "", Value::Null).await.unwrap().1["players"].take();
    assert_eq!(
        players.as_array().unwrap().iter().map(|it| it["points"].as_f64().unwrap()).sum::<f64>(),
        12.0
    );
}
