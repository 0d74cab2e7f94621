//! A line with its value, and what that value means to a person.

use komadai_engine::Score;
use komadai_family::{Color, Game, Move, Outcome, Rules};
use komadai_rules::VariantId;
use komadai_tablebase::Value;
use komadai_words::say;
use serde::Serialize;

use crate::PlayedMove;
use crate::moves::describe_line;
use crate::wording::Voice;

/// The rest of a search's line is too uncertain to show.
pub(crate) const PLIES_SHOWN: usize = 10;
/// Scores from this on are wins that the search has seen.
const DECIDED: i32 = 20_000;

/// The advantage, in hundredths of a pawn, at which the odds of winning are e to 1: see docs/analysis.md.
fn odds_scale(variant: Rules) -> f32 {
    match variant.bitboard_variant() {
        Some(VariantId::Shogi) => 920.0,
        Some(_) => 330.0,
        None => komadai_generalist::odds_scale(variant) as f32,
    }
}

/// How a game stands.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Assessment {
    /// Black's chances of winning, from 0 to 1, with a draw as a half.
    pub chances: f32,
    /// The value in a few words, or in pawns from Black's side. It speaks of mate only if that is proved.
    pub label: String,
    /// Whether the line is a mate by checks that the solver has proved, played out to its end.
    pub is_mate: bool,
}

/// Moves from a position, and what they lead to.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Variation {
    /// How the game stands after them.
    pub value: Assessment,
    /// The moves.
    pub moves: Vec<PlayedMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grounds {
    Search,
    Mate,
    /// The table, or the end of the game.
    Exact,
}

/// Moves, and their value to the side that makes the first.
#[derive(Clone, Debug)]
pub(crate) struct Valued {
    pub(crate) score: Score,
    pub(crate) moves: Vec<Move>,
    grounds: Grounds,
}

impl Valued {
    pub(crate) fn searched(score: Score, moves: Vec<Move>) -> Valued {
        Valued { score, moves, grounds: Grounds::Search }
    }

    /// Makes it an estimate of these `chances`, for the side that makes the first move.
    pub(crate) fn revalue(&mut self, chances: f32, rules: Rules) {
        let chances = chances.clamp(0.0, 1.0);
        let centipawns = odds_scale(rules) * (chances / (1.0 - chances)).ln();
        (self.score, self.grounds) = (Score::estimate(centipawns.round() as i32), Grounds::Search);
    }

    /// Whoever makes the last of `moves` has mated.
    pub(crate) fn mate(moves: Vec<Move>) -> Valued {
        let win = Score::win_in(moves.len().try_into().unwrap_or(u8::MAX));
        Valued { score: if moves.len() % 2 == 1 { win } else { -win }, moves, grounds: Grounds::Mate }
    }

    pub(super) fn solved(value: Value, moves: Vec<Move>) -> Valued {
        let win = value.plies().map_or(Score::DRAW, Score::win_in);
        Valued { score: if value < Value::Draw { -win } else { win }, moves, grounds: Grounds::Exact }
    }

    pub(super) fn ended(outcome: Outcome, turn: Color) -> Valued {
        let value = outcome
            .winner
            .map_or(Value::Draw, |winner| if winner == turn { Value::Win(0) } else { Value::Loss(0) });
        Valued::solved(value, Vec::new())
    }

    /// This line as the answer to `mv`, seen by whoever plays that.
    pub(crate) fn after(mut self, mv: Move) -> Valued {
        self.moves.insert(0, mv);
        let later = |plies: i32| Score::win_in((plies.unsigned_abs() + 1).try_into().unwrap_or(u8::MAX));
        self.score = match self.score.plies_to_end() {
            Some(plies) if self.score > Score::DRAW => -later(plies),
            Some(plies) => later(plies),
            None => -self.score,
        };
        self
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.grounds == Grounds::Exact
    }

    /// The plies to a win (positive) or a loss, if that is certain.
    pub(crate) fn certain_end(&self) -> Option<i32> {
        self.score.plies_to_end().filter(|_| self.grounds != Grounds::Search)
    }

    /// The chances of the side that makes the first move.
    pub(crate) fn chances(&self, variant: Rules) -> f32 {
        let centipawns = self.score.centipawns();
        if centipawns.abs() >= DECIDED {
            return f32::from(centipawns > 0);
        }
        1.0 / (1.0 + (-centipawns as f32 / odds_scale(variant)).exp())
    }

    pub(crate) fn describe(&self, game: &Game, voice: Voice) -> Variation {
        let (is_black, chances) = (game.position().turn() == Color::Black, self.chances(game.rules()));
        let for_black = if is_black { self.score } else { -self.score }.centipawns();
        let side = voice.side(if for_black > 0 { Color::Black } else { Color::White });
        let label = match (self.grounds, self.certain_end().map(i32::abs)) {
            (_, Some(0)) => say!(voice, "value-won", side = side),
            (Grounds::Mate, Some(plies)) => say!(voice, "value-mate", side = side, plies = plies),
            (_, Some(plies)) => say!(voice, "value-win", side = side, plies = plies),
            (Grounds::Exact, None) => say!(voice, "value-draw"),
            _ if for_black.abs() >= DECIDED => say!(voice, "value-winning", side = side),
            _ => format!("{:+.1}", (f64::from(for_black) / 10.0).round() / 10.0 + 0.0).replace('-', "−"),
        };
        let is_mate = self.grounds == Grounds::Mate;
        let shown = self.moves.iter().copied().take(if is_mate { usize::MAX } else { PLIES_SHOWN });
        Variation {
            value: Assessment { chances: if is_black { chances } else { 1.0 - chances }, label, is_mate },
            moves: describe_line(game.position(), game.moves().next_back(), shown, voice),
        }
    }
}
