//! The commands, and the arguments that several share.

pub(crate) mod animal;
pub(crate) mod bench;
pub(crate) mod convert;
pub(crate) mod info;
pub(crate) mod matches;
pub(crate) mod perft;
pub(crate) mod play;
pub(crate) mod position;
pub(crate) mod review;
pub(crate) mod serve;
pub(crate) mod site;
pub(crate) mod tsume;

use std::time::Duration;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use komadai_coach::GameRecord;
use komadai_rules::{DeclarationRule, Handicap, Notation, Position, Variant, VariantId, with_variant};

use crate::progress;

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
    /// Which game
    #[arg(long, default_value_t, ignore_case = true, value_parser = variant_parser())]
    variant: VariantId,
    /// Start from this position
    #[arg(long, allow_hyphen_values = true)]
    sfen: Option<String>,
    /// Start from a handicap, such as "bishop" or "2-piece": White gives it and moves first
    #[arg(long, conflicts_with = "sfen", value_name = "NAME")]
    handicap: Option<String>,
}

fn variant_parser() -> impl TypedValueParser<Value = VariantId> {
    PossibleValuesParser::new(VariantId::ALL.iter().map(|id| id.as_str()))
        .try_map(|name| name.parse::<VariantId>())
}

impl Start {
    /// A game with no moves yet.
    fn record(&self) -> Result<GameRecord> {
        let mut record = GameRecord::new(self.variant);
        record.start = match &self.handicap {
            Some(name) => Some(with_variant!(self.variant, V => handicap::<V>(name)?.sfen.to_owned())),
            None => self.sfen.clone(),
        };
        record.start.as_deref().map_or(Ok(()), |sfen| check_sfen(sfen, self.variant))?;
        Ok(record)
    }
}

/// Refuses a bad position, and names the option that was probably meant.
fn check_sfen(sfen: &str, variant: VariantId) -> Result<()> {
    let fault_in = |id: VariantId| {
        let mut record = GameRecord::new(id);
        record.start = Some(sfen.to_owned());
        with_variant!(id, V => record.replay::<V>().err())
    };
    let Some(fault) = fault_in(variant) else {
        if let Some(broken) = with_variant!(variant, V => sfen.parse::<Position<V>>().err()) {
            progress::warn(format_args!("this problem breaks a rule: {broken}"));
        }
        return Ok(());
    };
    match VariantId::ALL.iter().find(|&&other| fault_in(other).is_none()) {
        Some(other) => bail!("{fault}; it would do for --variant {other}"),
        None if sfen.contains(" moves ") => bail!("{fault}; moves go in --moves"),
        None => bail!("{fault}"),
    }
}

fn handicap<V: Variant>(name: &str) -> Result<&'static Handicap> {
    let names: Vec<_> = V::HANDICAPS.iter().map(|handicap| handicap.name).collect();
    match Handicap::named::<V>(name) {
        Some(handicap) => Ok(handicap),
        None if names.is_empty() => bail!("{} has no handicaps", V::NAME),
        None => bail!("{} has no handicap {name:?}; it has {}", V::NAME, names.join(", ")),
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
