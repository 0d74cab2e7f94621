//! The terms of a match, as they are typed.

use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;
use komadai_arena::{Match, Sprt, TimeControl};
use komadai_engine::Clock;
use komadai_family::Rules;

use crate::commands::{RuleName, seconds};
use crate::variants::Choice;

const USUAL_TIME: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// `komadai`, one of its levels such as `level:3`, `novice`, or a USI engine's path or command line
    pub(super) first: String,
    /// Its opponent, named in the same way
    pub(super) second: String,
    /// An option for the first engine; may be repeated
    #[arg(long = "option1", value_name = "NAME=VALUE", value_parser = crate::engines::option)]
    pub(super) first_options: Vec<(String, String)>,
    /// An option for the second
    #[arg(long = "option2", value_name = "NAME=VALUE", value_parser = crate::engines::option)]
    pub(super) second_options: Vec<(String, String)>,
    #[command(flatten)]
    pub(super) variant: Choice,
    /// How many games, rounded up to whole pairs [default: 100, or 100000 with --sprt]
    #[arg(long, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// Stop once the first engine is shown to be nearer HIGH than LOW Elo stronger, or the reverse
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true, value_parser = sprt)]
    pub(super) sprt: Option<Sprt>,
    /// How many games to play at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    concurrency: u16,
    /// Draw a game after this many moves [default: 320, and more on boards larger than shogi's]
    #[arg(long, value_parser = value_parser!(u32).range(1..=5000))]
    max_moves: Option<u32>,
    /// The points rule for declarations
    #[arg(long, default_value = "27")]
    declaration_rule: RuleName,
    /// How many moves of each game are made for the engines [default: 12 on 81 squares or more, else 6]
    #[arg(long, value_parser = value_parser!(u8).range(..=40))]
    opening_plies: Option<u8>,
    /// Make the openings repeatable
    #[arg(long)]
    seed: Option<u32>,
    /// Add the games to this file, a line of JSON each [default: a new one in the data folder]
    #[arg(long, short, visible_alias = "output", value_name = "FILE")]
    pub(super) out: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten, next_help_heading = "Limits")]
    limits: Limits,
}

#[derive(clap::Args)]
struct Limits {
    /// Milliseconds for each move, by `go movetime`, which not every engine knows [default: 100, sent as byoyomi]
    #[arg(long, value_name = "MS", conflicts_with_all = ["nodes", "depth", "time", "increment", "byoyomi"])]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// Positions for each move
    #[arg(long, conflicts_with_all = ["depth", "time", "increment", "byoyomi"], value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Plies for each move
    #[arg(long, conflicts_with_all = ["time", "increment", "byoyomi"], value_parser = value_parser!(u8).range(1..))]
    depth: Option<u8>,
    /// Each side's main time
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Added to it for each move
    #[arg(long, value_name = "SECONDS", value_parser = seconds, conflicts_with = "byoyomi")]
    increment: Option<Duration>,
    /// Allowed for each move once it is gone
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    byoyomi: Option<Duration>,
    /// How late a move may be
    #[arg(long, value_name = "MS", default_value_t = 50)]
    grace: u32,
}

impl Arguments {
    pub(super) fn terms(&self, rules: Rules) -> Match {
        let mut terms = Match::new(rules, self.limits.time_control());
        terms.pairs = self.games.unwrap_or(if self.sprt.is_some() { 100_000 } else { 100 }).div_ceil(2);
        terms.concurrency = self.concurrency.into();
        terms.move_limit = self.max_moves.unwrap_or(terms.move_limit);
        terms.declaration_rule = self.declaration_rule.into();
        terms.grace = Duration::from_millis(self.limits.grace.into());
        terms.opening_plies = self.opening_plies.map_or(terms.opening_plies, usize::from);
        terms.seed = self.seed.unwrap_or_else(rand::random).into();
        terms
    }
}

impl Limits {
    fn time_control(&self) -> TimeControl {
        let parts = [self.time, self.increment, self.byoyomi];
        let [time, increment, byoyomi] = parts.map(Option::unwrap_or_default);
        match (self.nodes, self.depth) {
            (Some(nodes), _) => TimeControl::Nodes(nodes),
            (_, Some(depth)) => TimeControl::Depth(depth),
            _ if parts.iter().any(Option::is_some) => {
                TimeControl::Clock(Clock::new(time, increment, byoyomi))
            }
            _ => match self.movetime {
                Some(time) => TimeControl::MoveTime(Duration::from_millis(time.into())),
                None => TimeControl::PerMove(USUAL_TIME),
            },
        }
    }
}

fn sprt(text: &str) -> Result<Sprt, &'static str> {
    let bounds = text
        .split_once(',')
        .and_then(|(low, high)| Some((low.trim().parse().ok()?, high.trim().parse().ok()?)));
    bounds
        .and_then(|(low, high)| Sprt::new(low, high))
        .ok_or("expected two differences in Elo, the lower first, such as 0,10")
}
