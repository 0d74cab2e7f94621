//! The best lines in a position.

pub(crate) mod examiner;
mod valued;

use komadai_engine::Host;
use komadai_family::Game;
use komadai_tsume::{nodes, with_the_rest};
use serde::{Deserialize, Serialize};
pub use valued::{Assessment, Variation};
pub(crate) use valued::{PLIES_SHOWN, Valued};

use crate::tsume::Telling;
use crate::{Coach, Error, Finding, GameRecord, mates};
use examiner::Examiner;

const MOST_LINES: usize = 3;
/// The most nodes for a threat of mate and its defences, which have a quarter as many as the lines.
const MOST_THREAT_NODES: u64 = 400_000;

/// A request for the best lines. A page deepens them by asking again with more nodes.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct AnalysisRequest {
    /// The game up to the position.
    pub game: GameRecord,
    /// How many lines, from 1 to 3.
    pub lines: usize,
    /// How many positions to search.
    pub nodes: u32,
}

/// What is made of a position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Analysis {
    /// The best first. One with no moves is a declaration, or a game that is over.
    pub lines: Vec<Variation>,
    /// How many plies deep the search went.
    pub depth: u8,
    /// Who says so.
    pub source: String,
    /// Whether more nodes would change nothing.
    pub is_final: bool,
    /// If the side to move is threatened with mate: that, and then each defence.
    pub threat: Vec<Finding>,
    /// As in a [`MateSearch`](crate::MateSearch).
    pub with_the_rest: Option<String>,
}

impl Coach {
    /// Finds the best lines. If `host` stops it, it gives what it has.
    pub fn analyse(&self, request: &AnalysisRequest, host: &mut dyn Host) -> Result<Analysis, Error> {
        self.analyse_in(request.game.replay()?, request, host)
    }

    fn analyse_in(
        &self,
        game: Game,
        request: &AnalysisRequest,
        host: &mut dyn Host,
    ) -> Result<Analysis, Error> {
        let voice = self.voice(&game);
        let mut examiner = Examiner::new(self, request.game.declaration_rule, request.nodes.into(), host);
        let mut survey =
            examiner.survey(&game, request.lines.clamp(1, MOST_LINES), request.nodes.into(), u8::MAX)?;
        for line in survey.lines.iter_mut().filter(|line| line.score.plies_to_end().is_some()) {
            examiner.prove(game.position(), line);
        }
        survey.lines.iter_mut().for_each(|line| examiner.extend(&game, line));
        survey.lines.sort_by_key(|line| std::cmp::Reverse(line.score));
        let threat = (game.rules().has_check() && game.outcome().is_none()).then(|| {
            let most = (u64::from(request.nodes) / 4).min(MOST_THREAT_NODES);
            mates::solver().threat(game.position(), &mut nodes(most)).ok()
        });
        Ok(Analysis {
            threat: threat
                .flatten()
                .map(|threat| Telling::in_game(&game, voice).threat(&threat))
                .unwrap_or_default(),
            with_the_rest: with_the_rest(game.position()).map(|full| full.to_string()),
            lines: survey.lines.iter().map(|line| line.describe(&game, voice)).collect(),
            depth: survey.depth,
            source: survey.source,
            is_final: survey.lines.iter().all(|line| line.is_exact() || line.moves.is_empty()),
        })
    }
}
