//! What a review adds up to for each player: accuracy, where the game turned, and what to practise.

use std::fmt;

use komadai_family::{Color, Position, Rules};
use serde::Serialize;

use super::comparison::BLUNDER;
use super::motifs::king::besieged;
use super::{FactKind, ReviewedMove};
use crate::wording::Voice;

/// A player is given this many things to practise, at most.
const MOST_TOPICS: usize = 2;

/// A part of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Nothing but pawns and bishops has been taken, nothing has promoted, and the game is young.
    Opening,
    /// Neither of the others.
    Middlegame,
    /// At least two squares beside one of the kings are attacked.
    Endgame,
}

impl fmt::Display for Phase {
    /// As in JSON, and in the keys of messages.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl Phase {
    pub(super) fn of(position: &Position, ply: usize) -> Phase {
        let mut held = Color::ALL.into_iter().flat_map(|color| position.hand(color));
        let is_quiet = held.all(|(kind, _)| matches!(&*kind.letters, "P" | "B"))
            && position.pieces().all(|(_, piece)| !piece.kind.is_promoted());
        match () {
            _ if is_quiet && ply <= 5 * usize::from(position.rules().files()) => Phase::Opening,
            _ if Color::ALL.into_iter().any(|color| besieged(position, color) >= 2) => Phase::Endgame,
            _ => Phase::Middlegame,
        }
    }
}

/// A lesson or a kind of puzzle that teaches what a fault overlooked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Practice {
    /// What it is called.
    pub topic: String,
    /// Its page within the site, such as `learn/shogi?lesson=forks`.
    pub path: String,
}

/// The topic, and its page.
fn page(kind: FactKind, is_missed: bool, rules: Rules) -> Option<(&'static str, String)> {
    use FactKind::*;
    let game = Some(rules.id())
        .filter(|id| rules.is_built_in() && ["animal", "gorogoro", "minishogi", "shogi"].contains(id));
    let lesson = |topic, course: &str, name: &str| Some((topic, format!("learn/{course}?lesson={name}")));
    let is_animal = game == Some("animal");
    match kind {
        MissedMate | MissedThreat | Hisshi if is_missed => match game.unwrap_or("shogi") {
            "shogi" => Some(("mates", "puzzles".into())),
            game => Some(("mates", format!("puzzles/{game}"))),
        },
        AllowedMate | IgnoredThreat | MatingRace | MateThreat | Hisshi | ExposedKing => {
            lesson("defence", game.unwrap_or("shogi"), if is_animal { "safe-lion" } else { "check" })
        }
        _ if is_animal => lesson("captures", "animal", "catching"),
        HangingPiece | MissedCapture | LosingExchange | Material | Tempo | TrappedPiece | RemovedDefender
        | OverloadedDefender => lesson("captures", "shogi", "values"),
        Fork | MissedFork | KingAndRook | Pin | Skewer | DiscoveredAttack => {
            lesson("forks", "shogi", "forks")
        }
        DanglingPawn | JoiningPawn | StrikingPawn | FocalPawn => {
            Some(("pawns", "puzzles?theme=pawn_drop_sacrifice".into()))
        }
        PawnExchange => lesson("openings", "shogi", "openings"),
        BrokenCastle | EdgeAttack => lesson("castles", "shogi", "mino"),
        Promotion | OpenFile => lesson("promotion", "shogi", "promotion"),
        DropHole | WrongPiece => lesson("drops", "shogi", "drops"),
        NeedlessCheck | SlackenedAttack => lesson("net", "shogi", "net"),
        MissedDeclaration => lesson("impasse", "shogi", "entering-king"),
        Ending => lesson("repetition", "shogi", "repetition"),
        MissedMate | MissedThreat | Positional => None,
    }
}

impl Practice {
    pub(super) fn of(kind: FactKind, is_missed: bool, rules: Rules, voice: Voice) -> Option<Practice> {
        page(kind, is_missed, rules)
            .map(|(topic, path)| Practice { topic: voice.say(&format!("practice-{topic}"), &[]), path })
    }
}

/// How one side played. `analysis/summary.js` works out the same for the page.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    /// The mean of its moves' scores in percent, each from 100 for losing nothing to 0 for a blunder.
    pub accuracy: u8,
    /// The phase in which its faults weighed most, if it made any.
    pub costliest_phase: Option<Phase>,
    /// What would have saved it most, first.
    pub practise: Vec<Practice>,
}

impl Summary {
    /// There is none for a side that made no move.
    pub fn of(reviews: &[ReviewedMove], color: Color) -> Option<Summary> {
        let own = Vec::from_iter(reviews.iter().filter(|review| review.played.moves[0].color == color));
        let scores = own.iter().map(|review| (1.0 - review.lost.max(review.weight) / BLUNDER).max(0.0));
        let accuracy =
            (!own.is_empty()).then(|| (100.0 * scores.sum::<f32>() / own.len() as f32).round() as u8)?;
        let faults = || own.iter().filter(|review| review.weight > 0.0);
        let topics = faults().filter_map(|review| {
            Some((review.facts.iter().find_map(|fact| fact.practice.clone())?, review.weight))
        });
        let costliest_phase = weightiest(faults().map(|review| (review.phase, review.weight))).next();
        Some(Summary { accuracy, costliest_phase, practise: weightiest(topics).take(MOST_TOPICS).collect() })
    }
}

/// Each distinct item, in order of its total weight.
fn weightiest<T: PartialEq>(items: impl Iterator<Item = (T, f32)>) -> impl Iterator<Item = T> {
    let mut totals: Vec<(T, f32)> = Vec::new();
    for (item, weight) in items {
        match totals.iter_mut().find(|total| total.0 == item) {
            Some(total) => total.1 += weight,
            None => totals.push((item, weight)),
        }
    }
    totals.sort_by(|one, other| other.1.total_cmp(&one.1));
    totals.into_iter().map(|total| total.0)
}

#[cfg(test)]
mod tests {
    use super::FactKind::*;
    use super::*;

    #[test]
    fn every_lesson_that_is_recommended_exists() {
        let kinds = [
            AllowedMate,
            HangingPiece,
            Fork,
            BrokenCastle,
            Promotion,
            PawnExchange,
            DropHole,
            NeedlessCheck,
            MissedDeclaration,
            Ending,
        ];
        for rules in ["animal", "gorogoro", "minishogi", "shogi", "judkins"].map(|id| id.parse().unwrap()) {
            for (_, path) in kinds.map(|kind| page(kind, false, rules).unwrap()) {
                let file = path.replace("learn/", "/../course/lessons/").replace("?lesson=", "/") + ".toml";
                assert!(std::fs::exists(format!("{}{file}", env!("CARGO_MANIFEST_DIR"))).unwrap(), "{path}");
            }
        }
    }
}
