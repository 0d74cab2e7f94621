//! The commands, and the arguments that several share.

pub(crate) mod animal;
pub(crate) mod bench;
pub(crate) mod convert;
pub(crate) mod csa;
pub(crate) mod diagram;
pub(crate) mod info;
pub(crate) mod insights;
pub(crate) mod matches;
pub(crate) mod perft;
pub(crate) mod play;
pub(crate) mod position;
pub(crate) mod review;
pub(crate) mod serve;
pub(crate) mod site;
pub(crate) mod tsume;
pub(crate) mod variants;

use std::time::Duration;

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use komadai_coach::{Error, GameRecord, read_start};
use komadai_family::{DeclarationRule, Handicap, Notation, Position, Rules, SfenError};

use crate::progress;
use crate::variants::Choice;

const MAX_SECONDS: f64 = 1e6;

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or(format!("expected seconds from 0 to {MAX_SECONDS}, such as 0.1"))
}

/// Which game, and where it starts.
#[derive(Args)]
struct Start {
    #[command(flatten)]
    variant: Choice,
    /// Start from this position
    #[arg(long, allow_hyphen_values = true)]
    sfen: Option<String>,
    /// Start from a handicap, such as "bishop" or "2-piece": White gives it and moves first
    #[arg(long, conflicts_with = "sfen", value_name = "NAME")]
    handicap: Option<String>,
}

impl Start {
    /// A game with no moves yet.
    fn record(&self) -> Result<GameRecord> {
        let mut record = GameRecord::new(self.variant.named()?.unwrap_or_default());
        record.start = match &self.handicap {
            Some(name) => Some(handicap(record.variant, name)?.sfen.to_owned()),
            None => self.sfen.clone(),
        };
        record.start.as_deref().map_or(Ok(()), |sfen| check_sfen(sfen, record.variant))?;
        Ok(record)
    }
}

/// Refuses a bad position, and names the option that was probably meant.
fn check_sfen(sfen: &str, variant: Rules) -> Result<()> {
    let Err(cause) = read_start(variant, sfen, false) else {
        if let Err(broken) = Position::from_sfen(variant, sfen) {
            progress::warn(format_args!("this problem breaks a rule: {broken}"));
        }
        return Ok(());
    };
    // A position that is merely impossible is a slip, though a game with laxer rules would take it.
    let is_of_another = !matches!(cause, SfenError::Impossible(_));
    let mut others = Rules::all();
    others.sort_by_key(|other| (other.start() != sfen, other.bitboard_variant().is_none()));
    let fault = Error::Position(cause);
    match others.into_iter().find(|&other| is_of_another && read_start(other, sfen, false).is_ok()) {
        Some(other) => bail!("{fault}; it would do for --variant {other}"),
        None if sfen.contains(" moves ") => bail!("{fault}; moves go in --moves"),
        None => bail!("{fault}"),
    }
}

fn handicap(rules: Rules, name: &str) -> Result<&'static Handicap> {
    let names: Vec<_> = rules.handicaps().iter().map(|handicap| handicap.name).collect();
    match rules.handicap(name) {
        Some(handicap) => Ok(handicap),
        None if names.is_empty() => bail!("{} has no handicaps", rules.description().name.get("en")),
        None => bail!("{rules} has no handicap {name:?}; it has {}", names.join(", ")),
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum NotationName {
    Western,
    Japanese,
    Usi,
}

impl From<NotationName> for Notation {
    fn from(name: NotationName) -> Notation {
        match name {
            NotationName::Western => Notation::Western,
            NotationName::Japanese => Notation::Japanese,
            NotationName::Usi => Notation::Usi,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum RuleName {
    #[value(name = "27")]
    Points27,
    #[value(name = "24")]
    Points24,
}

impl From<RuleName> for DeclarationRule {
    fn from(name: RuleName) -> DeclarationRule {
        match name {
            RuleName::Points27 => DeclarationRule::Points27,
            RuleName::Points24 => DeclarationRule::Points24,
        }
    }
}
