//! What a review adds up to for each player: accuracy, where the game turned, and what to practise.

use std::fmt;

use komadai_family::{Color, Position, Rules};
use serde::{Deserialize, Serialize};

use super::comparison::BLUNDER;
use super::motifs::king::besieged;
use super::{FactKind, ReviewedMove};
use crate::wording::Voice;

/// A player is given this many things to practise, at most.
const MOST_TOPICS: usize = 2;

/// A part of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    // A home-made game has no course and no puzzles, whatever it has copied from another's description.
    let about = Some(&rules.description().about).filter(|_| rules.is_built_in());
    let has_puzzles = about.is_some_and(|about| about.puzzles);
    let defence = about.and_then(|about| about.defence_lesson.as_deref());
    let captures = about.and_then(|about| about.captures_lesson.as_deref());
    let lesson = |topic, course: &str, name: &str| Some((topic, format!("learn/{course}?lesson={name}")));
    match kind {
        MissedMate | MissedThreat | Hisshi if is_missed => match has_puzzles && rules != Rules::default() {
            true => Some(("mates", format!("puzzles/{rules}"))),
            false => Some(("mates", "puzzles".into())),
        },
        AllowedMate if let Some(name) = defence => lesson("defence", rules.id(), name),
        _ if let Some(name) = captures => lesson("captures", rules.id(), name),
        AllowedMate | IgnoredThreat | MatingRace | MateThreat | Hisshi | ExposedKing => match defence {
            Some(name) => lesson("defence", rules.id(), name),
            None if kind == MatingRace => lesson("race", "endgame", "race"),
            None => lesson("defence", "endgame", "defence"),
        },
        HangingPiece | MissedCapture | LosingExchange | Material | Tempo | RemovedDefender
        | OverloadedDefender => lesson("captures", "middlegame", "exchanges"),
        Fork | MissedFork | KingAndRook => lesson("forks", "middlegame", "forks"),
        Pin | Skewer | DiscoveredAttack | TrappedPiece => lesson("pins", "middlegame", "pins"),
        DanglingPawn | JoiningPawn => lesson("pawns", "middlegame", "pawn-tesuji"),
        StrikingPawn | FocalPawn => lesson("pawn-strikes", "middlegame", "pawn-strikes"),
        BrokenCastle => lesson("castles", "middlegame", "against-mino"),
        EdgeAttack => lesson("edge", "middlegame", "edge-attack"),
        PawnExchange | Promotion | OpenFile => lesson("promotion", "middlegame", "files"),
        DropHole | WrongPiece => lesson("drops", "middlegame", "holes"),
        NeedlessCheck | SlackenedAttack => lesson("net", "endgame", "closing-the-net"),
        MissedDeclaration => lesson("impasse", "shogi", "entering-king"),
        Ending => lesson("repetition", "shogi", "repetition"),
        MissedMate | MissedThreat | Positional => None,
    }
}

impl Practice {
    /// What would help with a fault of this kind, which `is_missed` if the mover overlooked a chance.
    pub fn of(kind: FactKind, is_missed: bool, rules: Rules, voice: Voice) -> Option<Practice> {
        page(kind, is_missed, rules)
            .map(|(topic, path)| Practice { topic: voice.say(&format!("practice-{topic}"), &[]), path })
    }
}

/// The mean score in percent of moves that cost these chances, each from 100 for nothing to 0 for a blunder.
pub fn accuracy(costs: impl Iterator<Item = f32>) -> Option<u8> {
    let scores = Vec::from_iter(costs.map(|cost| (1.0 - cost / BLUNDER).clamp(0.0, 1.0)));
    (!scores.is_empty()).then(|| (100.0 * scores.iter().sum::<f32>() / scores.len() as f32).round() as u8)
}

/// How one side played. `analysis/summary.js` works out the same for the page.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    /// Its [`accuracy`].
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
        let accuracy = accuracy(own.iter().map(|review| review.lost.max(review.weight)))?;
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

/// The faulted moves, the weightiest first.
pub fn faults(reviews: &[ReviewedMove]) -> Vec<&ReviewedMove> {
    let mut faults = Vec::from_iter(reviews.iter().filter(|review| review.weight > 0.0));
    faults.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    faults
}

#[cfg(test)]
mod tests {
    use super::FactKind::*;
    use super::*;

    #[test]
    fn a_game_with_puzzles_or_lessons_of_its_own_recommends_those() {
        let path = |kind, is_missed, id: &str| page(kind, is_missed, id.parse().unwrap()).unwrap().1;
        assert_eq!(path(Fork, false, "animal"), "learn/animal?lesson=catching");
        assert_eq!(path(MatingRace, false, "gorogoro"), "learn/gorogoro?lesson=check");
        assert_eq!(path(MatingRace, false, "judkins"), "learn/endgame?lesson=race");
        assert_eq!(path(MissedMate, true, "shogi"), "puzzles");
        for rules in Rules::all().into_iter().filter(|&rules| rules != Rules::default()) {
            let file = format!("{}/../course/puzzles/{rules}.tsv", env!("CARGO_MANIFEST_DIR"));
            let is_own = path(MissedMate, true, rules.id()) == format!("puzzles/{rules}");
            assert_eq!(is_own, std::fs::exists(file).unwrap(), "{rules}");
        }
    }

    #[test]
    fn every_lesson_that_is_recommended_exists() {
        let kinds = [
            AllowedMate,
            HangingPiece,
            Fork,
            BrokenCastle,
            Promotion,
            MatingRace,
            Pin,
            DanglingPawn,
            FocalPawn,
            EdgeAttack,
            DropHole,
            NeedlessCheck,
            MissedDeclaration,
            Ending,
        ];
        for rules in Rules::all() {
            for (_, path) in kinds.map(|kind| page(kind, false, rules).unwrap()) {
                let file = path.replace("learn/", "/../course/lessons/").replace("?lesson=", "/") + ".toml";
                assert!(std::fs::exists(format!("{}{file}", env!("CARGO_MANIFEST_DIR"))).unwrap(), "{path}");
            }
        }
    }
}
