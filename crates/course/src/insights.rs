//! What a player's games have in common: results by opening, castle and side, accuracy by phase, and kinds of fault.

use std::cmp::Reverse;

use komadai_coach::{
    FactKind, GameRecord, Phase, Practice, ReviewedMove, Strategy, Voice, accuracy, side_name,
};
use komadai_family::Color;
use komadai_words::Language;
use serde::{Deserialize, Serialize};

/// How a player did in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Score {
    /// They won.
    Win,
    /// Nobody did.
    Draw,
    /// They lost.
    Loss,
}

/// What the review made of one of the player's moves.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct MoveCost {
    /// The part of the game that it is in.
    pub phase: Phase,
    /// The chances that it lost, or its weight as a fault if that is more.
    pub cost: f32,
    /// The kind of its first fact, if it is a fault.
    pub fault: Option<FactKind>,
}

impl From<&ReviewedMove> for MoveCost {
    fn from(review: &ReviewedMove) -> Self {
        let fault = review.facts.first().map(|fact| fact.kind);
        MoveCost { phase: review.phase, cost: review.lost.max(review.weight), fault }
    }
}

/// One of a player's games.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PlayedGame {
    /// Its moves.
    pub game: GameRecord,
    /// The player's side.
    pub side: Color,
    /// How they did, if it has a result.
    pub score: Option<Score>,
    /// Their moves, if it has been reviewed.
    pub moves: Vec<MoveCost>,
}

/// The results of some of the games.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tally {
    /// What they have in common.
    pub name: String,
    /// How many they are, with those that have no result.
    pub games: usize,
    /// How many the player won.
    pub wins: usize,
    /// How many were drawn.
    pub draws: usize,
    /// How many the player lost.
    pub losses: usize,
    /// Their places in the list that was given, from 0.
    pub places: Vec<usize>,
}

impl Tally {
    fn add(&mut self, place: usize, score: Option<Score>) {
        self.games += 1;
        self.places.push(place);
        self.wins += usize::from(score == Some(Score::Win));
        self.draws += usize::from(score == Some(Score::Draw));
        self.losses += usize::from(score == Some(Score::Loss));
    }
}

/// How well one phase is played.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PhaseTally {
    /// Which phase.
    pub phase: Phase,
    /// What it is called.
    pub name: String,
    /// In percent.
    pub accuracy: u8,
    /// The places of the games that reached it, the one in which it was played worst first.
    pub places: Vec<usize>,
}

/// The faults of one kind.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FaultTally {
    /// Which kind.
    pub kind: FactKind,
    /// What it is called.
    pub name: String,
    /// How many there are.
    pub count: usize,
    /// The places of the games that have one.
    pub places: Vec<usize>,
    /// Where to practise it.
    pub practice: Option<Practice>,
}

/// What a player's games add up to. Each list but the phases has the commonest first.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Insights {
    /// Every game.
    pub all: Tally,
    /// By the player's own opening.
    pub openings: Vec<Tally>,
    /// By the last castle that they built.
    pub castles: Vec<Tally>,
    /// By their side.
    pub sides: Vec<Tally>,
    /// The phases that any reviewed game reached.
    pub phases: Vec<PhaseTally>,
    /// Their faults, by the first fact of each.
    pub faults: Vec<FaultTally>,
}

/// Adds up `games`. One whose moves are not legal counts with no opening.
pub fn insights(games: &[PlayedGame], language: Language) -> Insights {
    let mut found =
        Insights { phases: phases(games, language), faults: faults(games, language), ..Default::default() };
    for (place, PlayedGame { game, side, score, .. }) in games.iter().enumerate() {
        let strategy =
            game.replay().map(|it| Strategy::of(it.start(), &Vec::from_iter(it.moves()), language));
        let Strategy { black, white, .. } = strategy.unwrap_or_default();
        let mut own = if *side == Color::Black { black } else { white };
        found.all.add(place, *score);
        for (tallies, name) in [
            (&mut found.openings, own.opening.map(|it| it.name)),
            (&mut found.castles, own.castles.pop().map(|it| it.name)),
            (&mut found.sides, Some(side_name(game.variant, *side, language))),
        ] {
            let Some(name) = name else { continue };
            let index = tallies.iter().position(|tally| tally.name == name).unwrap_or(tallies.len());
            tallies.extend((index == tallies.len()).then(|| Tally { name, ..Default::default() }));
            tallies[index].add(place, *score);
        }
    }
    for tallies in [&mut found.openings, &mut found.castles, &mut found.sides] {
        tallies.sort_by_key(|tally| Reverse(tally.games));
    }
    found
}

fn phases(games: &[PlayedGame], language: Language) -> Vec<PhaseTally> {
    let tally = |phase: Phase| {
        let costs =
            |place: usize| games[place].moves.iter().filter(move |it| it.phase == phase).map(|it| it.cost);
        let mut places = Vec::from_iter((0..games.len()).filter(|&place| costs(place).next().is_some()));
        places.sort_by_cached_key(|&place| accuracy(costs(place)));
        let accuracy = accuracy((0..games.len()).flat_map(costs))?;
        Some(PhaseTally { phase, name: language.say(&format!("phase-{phase}"), &[]), accuracy, places })
    };
    [Phase::Opening, Phase::Middlegame, Phase::Endgame].into_iter().filter_map(tally).collect()
}

fn faults(games: &[PlayedGame], language: Language) -> Vec<FaultTally> {
    let mut tallies = Vec::<FaultTally>::new();
    for (place, PlayedGame { game, moves, .. }) in games.iter().enumerate() {
        for kind in moves.iter().filter_map(|it| it.fault) {
            let index = tallies.iter().position(|tally| tally.kind == kind).unwrap_or(tallies.len());
            tallies.extend((index == tallies.len()).then(|| {
                let voice = Voice::new(language, game.variant);
                let is_missed = matches!(kind, FactKind::MissedMate | FactKind::MissedThreat);
                let (name, practice) = (
                    voice.say(&format!("fault-{kind:?}"), &[]),
                    Practice::of(kind, is_missed, game.variant, voice),
                );
                FaultTally { kind, name, count: 0, places: Vec::new(), practice }
            }));
            let tally = &mut tallies[index];
            tally.count += 1;
            tally.places.extend((tally.places.last() != Some(&place)).then_some(place));
        }
    }
    tallies.sort_by_key(|tally| Reverse(tally.count));
    tallies
}
