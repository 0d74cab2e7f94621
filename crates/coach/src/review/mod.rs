//! Judging one move of a game. Each stands alone, so a host can share a game's moves among its cores, show each
//! result as it comes, and stop at any point. `series` then makes them agree.

mod annotating;
mod comparison;
mod fact;
mod facts;
mod material;
mod motifs;
mod pacing;
mod praise;
pub(crate) mod purpose;
mod series;
mod summary;

pub use annotating::annotate;
use comparison::{Comparison, MISTAKE, THIRD_LOOK};
pub use fact::{Fact, FactKind};
pub use facts::why_a_check_fails;
use komadai_engine::Host;
use komadai_family::{DeclarationRule, Game};
use komadai_words::{Arguments, say};
pub use material::balance;
use motifs::Shot;
pub use motifs::king::guards;
pub use motifs::motifs_of;
pub use pacing::{Pacing, review_game};
use serde::{Deserialize, Serialize};
pub use series::{Hindsight, settle};
pub use summary::{Phase, Practice, Summary, accuracy, faults};

use crate::analysis::examiner::Examiner;
use crate::{Coach, Error, GameRecord, Variation};

/// The size of the first search of each move, if nothing else is asked.
pub const REVIEW_NODES: u32 = 30_000;

/// A request that the last move of a game be judged.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ReviewRequest {
    /// The game, up to and including the move.
    pub game: GameRecord,
    /// The size of the first search, if not [`REVIEW_NODES`].
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub nodes: Option<u32>,
    /// Which look at the move this is, in the review of a whole game.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub look: Option<Look>,
}

/// A look at a move in the review of a whole game, which is cheaper than judging each move alone.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Look {
    /// A quick one, which [`settle`] will have confirmed if it finds a fault.
    First,
    /// A deeper one, against what the rest of the game has shown.
    Second(Hindsight),
}

impl ReviewRequest {
    /// A request about the move numbered `ply` in `game`.
    pub fn new(game: &GameRecord, ply: usize, nodes: Option<u32>) -> ReviewRequest {
        let moves = game.moves.iter().take(ply).cloned().collect();
        ReviewRequest { game: GameRecord { moves, ending: None, ..game.clone() }, nodes, look: None }
    }
}

/// A mark for a move, by the winning chances that it lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// Nothing better was found.
    Best,
    /// It lost less than 7%.
    Good,
    /// It lost less than 15%, or changed little but overlooked a long mate, allowed a short one or hastened a sure defeat.
    Inaccuracy,
    /// It lost less than 25%, or changed little but overlooked a short mate.
    Mistake,
    /// It lost more.
    Blunder,
}

/// What is made of one move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewedMove {
    /// Its number, from 1.
    pub ply: usize,
    /// The move, and the best play after it.
    pub played: Variation,
    /// The best play from the position before it. It has no moves if that was to declare.
    pub best: Variation,
    /// Its mark.
    pub judgement: Mark,
    /// Black's chances before it, from 0 to 1.
    pub chances_before: f32,
    /// Black's chances after it.
    pub chances: f32,
    /// Whether a fault needs no second look, for as long as `chances` stays as it is.
    pub is_confirmed: bool,
    /// The winning chances that it lost, which is the step between those two.
    pub lost: f32,
    /// Its claim to be a turning point, which is 0 unless it is faulted. The three weightiest moves are those.
    pub weight: f32,
    /// Whether it let a proved mate slip, or in Animal Shogi a win within seven plies.
    pub missed_mate: bool,
    /// Why it is faulted.
    pub facts: Vec<Fact>,
    /// Its mark and what it lost, as a sentence.
    pub verdict: String,
    /// What is notable about it, if it is the best move and was hard to find; otherwise empty.
    pub praise: String,
    /// The part of the game that it is in.
    pub phase: Phase,
    /// What the better move does, as a sentence; empty if the move is not faulted, or a fact names the better one.
    pub better: String,
    /// The verdict, the facts and the better move, for a record.
    pub comment: String,
    /// The engine, or the table, that judged it.
    pub source: String,
}

impl Coach {
    /// Judges the last move of a game.
    pub fn review(&self, request: &ReviewRequest, host: &mut dyn Host) -> Result<ReviewedMove, Error> {
        let ReviewRequest { game: record, nodes, look } = request;
        let played = GameRecord { ending: None, ..record.clone() };
        self.look_at(played.replay()?, record.moves.len(), record.declaration_rule, *nodes, *look, host)
    }

    /// As [`Coach::review`], in a game that has been played out. `ply` is the number of its last move.
    pub fn review_in(
        &self,
        game: Game,
        ply: usize,
        rule: DeclarationRule,
        nodes: Option<u32>,
        host: &mut dyn Host,
    ) -> Result<ReviewedMove, Error> {
        self.look_at(game, ply, rule, nodes, None, host)
    }

    /// As [`Coach::review_in`], for one `look` at the move.
    pub fn look_at(
        &self,
        mut game: Game,
        ply: usize,
        rule: DeclarationRule,
        nodes: Option<u32>,
        look: Option<Look>,
        host: &mut dyn Host,
    ) -> Result<ReviewedMove, Error> {
        let (mv, nodes) = (game.undo().ok_or(Error::NoMove)?, u64::from(nodes.unwrap_or(REVIEW_NODES)));
        let mut examiner = Examiner::new(self, rule, THIRD_LOOK * nodes, host);
        let comparison = Comparison::of(&mut examiner, &mut game, mv, nodes, look)?;
        let mut review = self.report(&comparison, &mut examiner, &game, ply);
        review.praise =
            praise::of(&comparison, &mut examiner, &game, nodes, self.voice(&game))?.unwrap_or_default();
        review.is_confirmed = look != Some(Look::First) || comparison.best.is_exact();
        if let Some(Look::Second(hindsight)) = look {
            review.chances = hindsight.chances;
        }
        Ok(review)
    }

    fn report(
        &self,
        comparison: &Comparison,
        examiner: &mut Examiner,
        game: &Game,
        ply: usize,
    ) -> ReviewedMove {
        let (voice, judgement, lost) = (self.voice(game), comparison.mark(), comparison.lost());
        let is_faulted = judgement > Mark::Good;
        let facts = if is_faulted { facts::explain(comparison, examiner, game, voice) } else { Vec::new() };
        let lines = [&comparison.best, &comparison.played];
        let [before, after] = lines.map(|line| (100.0 * line.chances(game.rules())).round());
        let [best, played] = lines.map(|line| line.describe(game, voice));
        let mark = voice.say(&format!("mark-{judgement:?}").to_lowercase(), &[]);
        let key = match () {
            _ if is_faulted && comparison.best.is_exact() => "verdict-exact",
            _ if before <= after || !is_faulted => "verdict-plain",
            _ => "verdict-chances",
        };
        let (side, was, is) = (voice.side(game.position().turn()), &best.value.label, &played.value.label);
        let verdict =
            say!(voice, key, mark = mark, side = side, before = before, after = after, was = was, is = is);
        let better = Shot::of(game.position().clone(), &comparison.best.moves, voice)
            .filter(|_| is_faulted)
            .and_then(|shot| {
                let written = voice.notation_of(&best.moves[0]);
                if facts.iter().any(|fact| fact.is_missed && fact.text.contains(&*written)) {
                    return None;
                }
                // A fact about that move has said what it does already.
                let is_told = facts.iter().any(|fact| fact.is_missed && fact.moves.len() == 1);
                let feared = comparison.played.moves.get(1).copied();
                let (before, own) = (game.position(), comparison.played.moves[0]);
                // Both take the same piece, so what tells them apart is which piece does.
                let is_a_recapture = shot.mv.to() == own.to() && before.piece_at(own.to()).is_some();
                let purpose = match () {
                    _ if is_told
                        || is_a_recapture && before.moved_kind(own) == before.moved_kind(shot.mv) =>
                    {
                        None
                    }
                    _ if is_a_recapture => Some(voice.about("purpose-instead", before, shot.mv, &[])),
                    _ => purpose::of(&shot, feared, examiner),
                };
                let key = if purpose.is_some() { "better-because" } else { "better-plain" };
                let named: Arguments = &[("better", &written), ("purpose", &purpose.unwrap_or_default())];
                Some(voice.about(key, before, shot.mv, named))
            });
        let sentences = facts.iter().map(|fact| &fact.text).chain(&better);
        ReviewedMove {
            comment: sentences.fold(verdict.clone(), |so_far, next| voice.then(so_far, next)),
            weight: if comparison.missed_mate {
                lost.max(MISTAKE)
            } else if is_faulted {
                lost.max(0.01)
            } else {
                0.0
            },
            missed_mate: comparison.missed_mate,
            source: comparison.source.clone(),
            better: better.unwrap_or_default(),
            chances_before: best.value.chances,
            chances: played.value.chances,
            is_confirmed: true,
            praise: String::new(),
            phase: Phase::of(game.position(), ply),
            ply,
            played,
            best,
            judgement,
            lost,
            facts,
            verdict,
        }
    }
}
