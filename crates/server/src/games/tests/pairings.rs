//! Whole events, with seeded results.

use std::collections::{HashMap, HashSet};

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::rooms::Club;
use super::*;

/// What the rounds so far have given each name.
#[derive(Default)]
struct Ledger {
    met: HashSet<[String; 2]>,
    balance: HashMap<String, i32>,
    byes: Vec<String>,
}

fn name(value: &Value) -> String {
    value.as_str().unwrap().into()
}

impl Ledger {
    /// Plays a round, and says how many of its pairings are repeats.
    async fn play(&mut self, host: &Host, club: &Club, random: &mut SmallRng) -> usize {
        let (round, mut repeats) = (host.round(club).await, 0);
        self.byes.extend(round["bye"].as_str().map(String::from));
        for pairing in round["pairings"].as_array().unwrap() {
            let (black, white) = (name(&pairing["black"]), name(&pairing["white"]));
            repeats += usize::from(!self.met.insert([black.clone(), white.clone()]));
            self.met.insert([white.clone(), black.clone()]);
            *self.balance.entry(black).or_default() += 1;
            *self.balance.entry(white).or_default() -= 1;
            let result = ["black", "white", "draw"][random.random_range(0..3)];
            assert_eq!(
                host.direct(club, json!({"action": "result", "game": pairing["game"], "result": result}))
                    .await,
                200
            );
        }
        repeats
    }

    /// By trying every way.
    fn fewest_repeats(&self, names: &[String]) -> usize {
        let Some((first, rest)) = names.split_first() else { return 0 };
        let paired = (0..rest.len()).map(|index| {
            let others = [&rest[..index], &rest[index + 1..]].concat();
            usize::from(self.met.contains(&[first.clone(), rest[index].clone()]))
                + self.fewest_repeats(&others)
        });
        paired.chain((names.len() % 2 == 1).then(|| self.fewest_repeats(rest))).min().unwrap()
    }

    fn widest_imbalance(&self) -> i32 {
        self.balance.values().map(|balance| balance.abs()).max().unwrap()
    }
}

#[tokio::test]
async fn a_round_robin_has_everyone_meet_once_on_balanced_sides_and_then_the_other_way() {
    let (host, mut random) = (Host::new().await, SmallRng::seed_from_u64(1));
    for players in 2..=9_usize {
        let (club, mut ledger) =
            (host.club(json!({"system": "round_robin"}), players).await, Ledger::default());
        let rounds = players.next_multiple_of(2) - 1;
        for _ in 0..rounds {
            assert_eq!(ledger.play(&host, &club, &mut random).await, 0);
        }
        assert_eq!(ledger.met.len(), players * (players - 1));
        assert_eq!(HashSet::<_>::from_iter(&ledger.byes).len(), players * (players % 2));
        assert!(ledger.widest_imbalance() <= 1);
        for _ in 0..rounds {
            ledger.play(&host, &club, &mut random).await;
        }
        assert_eq!(ledger.widest_imbalance(), 0);
    }
}

#[tokio::test]
async fn no_pairing_is_repeated_while_another_exists_whoever_comes_and_goes() {
    let (host, mut random) = (Host::new().await, SmallRng::seed_from_u64(2));
    for _ in 0..6 {
        let (mut club, mut ledger) = (host.club(Value::Null, 5).await, Ledger::default());
        for _ in 0..8 {
            match random.random_range(0..4) {
                0 if club.tokens.len() < 9 => host.admit(&mut club).await,
                1 => {
                    let (player, is_resting) = (random.random_range(0..3), random.random::<bool>());
                    host.direct(&club, json!({"action": "rest", "player": player, "is_resting": is_resting}))
                        .await;
                }
                _ => {}
            }
            let room = host.room(&club).await;
            let playing = room["players"].as_array().unwrap().iter().filter(|it| it["is_resting"] == false);
            let fewest = ledger.fewest_repeats(&Vec::from_iter(playing.map(|it| name(&it["name"]))));
            let repeats = ledger.play(&host, &club, &mut random).await;
            assert_eq!(repeats == 0, fewest == 0, "{repeats} against {fewest}");
        }
    }
}

#[tokio::test]
async fn a_round_robin_with_a_late_arrival_and_a_void_game_still_has_everyone_meet_once() {
    let (host, mut random) = (Host::new().await, SmallRng::seed_from_u64(4));
    let (mut club, mut ledger) = (host.club(json!({"system": "round_robin"}), 6).await, Ledger::default());
    for pairing in host.round(&club).await["pairings"].as_array().unwrap() {
        host.direct(&club, json!({"action": "result", "game": pairing["game"], "result": "void"})).await;
    }
    for _ in 0..2 {
        ledger.play(&host, &club, &mut random).await;
    }
    host.admit(&mut club).await;
    while ledger.met.len() < 7 * 6 {
        assert_eq!(ledger.play(&host, &club, &mut random).await, 0);
    }
    let room = host.room(&club).await;
    let points: f64 =
        room["players"].as_array().unwrap().iter().map(|it| it["points"].as_f64().unwrap()).sum();
    assert!(points == 21.0 && room["rounds"].as_array().unwrap().len() <= 10);
}

#[tokio::test]
async fn a_swiss_lasts_as_long_as_there_are_opponents_with_one_bye_each_and_balanced_sides() {
    let (host, mut random) = (Host::new().await, SmallRng::seed_from_u64(3));
    for (players, rounds) in [(5, 5), (6, 5), (6, 5), (6, 5), (7, 7), (8, 7), (21, 6)] {
        let (club, mut ledger) = (host.club(Value::Null, players).await, Ledger::default());
        for _ in 0..rounds {
            assert_eq!(ledger.play(&host, &club, &mut random).await, 0, "{players}");
        }
        assert_eq!(HashSet::<_>::from_iter(&ledger.byes).len(), rounds * (players % 2));
        assert!(ledger.widest_imbalance() <= if players > 2 * rounds { 2 } else { 3 }, "{players}");
    }
}

#[tokio::test]
async fn in_a_swiss_winners_meet_winners() {
    let host = Host::new().await;
    let club = host.club(Value::Null, 8).await;
    let mut winners = Vec::new();
    for pairing in host.round(&club).await["pairings"].as_array().unwrap() {
        host.direct(&club, json!({"action": "result", "game": pairing["game"], "result": "black"})).await;
        winners.push(pairing["black"].clone());
    }
    let round = host.round(&club).await;
    let sides = |pairing: &Value| ["black", "white"].map(|side| winners.contains(&pairing[side]));
    let boards = Vec::from_iter(round["pairings"].as_array().unwrap().iter().map(sides));
    assert_eq!(boards, [[true; 2], [true; 2], [false; 2], [false; 2]]);
}

#[tokio::test]
async fn the_stronger_gives_the_handicap_that_the_grades_call_for() {
    let host = Host::new().await;
    for (variant, grades, black, handicap) in [
        ("shogi", ["1d", "1k"], "P1", None),
        ("shogi", ["3k", "1d"], "P0", Some("bishop")),
        ("shogi", ["2d", "5k"], "P1", Some("2-piece")),
        ("shogi", ["9d", "30k"], "P1", Some("10-piece")),
        ("minishogi", ["4k", "10k"], "P1", Some("rook")),
        ("animal", ["4k", "10k"], "P1", None),
    ] {
        let club = host.club(json!({"variant": variant, "has_handicaps": true}), 2).await;
        for (player, grade) in grades.into_iter().enumerate() {
            assert_eq!(
                host.direct(&club, json!({"action": "grade", "player": player, "grade": grade})).await,
                200
            );
        }
        let pairing = host.round(&club).await["pairings"][0].take();
        assert_eq!((pairing["black"].as_str(), pairing["handicap"].as_str()), (Some(black), handicap));
        let turn = host.get(pairing["game"].as_str().unwrap()).await["turn"].take();
        assert_eq!(turn == "white", handicap.is_some());
    }
}
