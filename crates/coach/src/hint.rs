use komadai_engine::{Action, Host};
use komadai_family::{DeclarationRule, EndError, Game, Move};
use komadai_rules::VariantId;
use komadai_words::say;
use serde::Serialize;

use crate::analysis::examiner::Examiner;
use crate::moves::describe_next;
use crate::review::purpose;
use crate::tactics::after;
use crate::{Coach, Error, Exact, GameRecord, PlayedMove};

/// For the line that shows the point of a hint.
const REASON_NODES: u64 = 20_000;

/// What the side to move would do well to do.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hint {
    /// The move; absent if the advice is to declare.
    #[serde(rename = "move")]
    pub described: Option<PlayedMove>,
    /// Its true value, where that is known.
    pub value: Option<Exact>,
    /// The advice in words.
    pub advice: String,
    /// Why, in the review's words; empty if the board shows no reason, or the solution is known.
    pub reason: String,
}

impl Coach {
    /// Suggests a move: the best one where the solution is known, and otherwise what a search finds.
    pub fn hint(&self, record: &GameRecord, host: &mut dyn Host) -> Result<Hint, Error> {
        self.hint_in(&record.replay()?, record.declaration_rule, host)
    }

    /// As [`Coach::hint`], in a game that has been played out.
    pub fn hint_in(&self, game: &Game, rule: DeclarationRule, host: &mut dyn Host) -> Result<Hint, Error> {
        let (action, value) = self.computer.advise(game, rule, host).ok_or(EndError::GameOver)?;
        let voice = self.voice(game);
        Ok(match action {
            Action::Play(mv) => Hint {
                described: Some(describe_next(game, mv, voice)),
                value: value.map(Exact::from),
                advice: voice.advice(game.position(), mv, value),
                reason: self.reason(game, mv, rule, host).unwrap_or_default(),
            },
            _ => Hint {
                described: None,
                value: None,
                advice: say!(voice, "advice-declare"),
                reason: String::new(),
            },
        })
    }

    fn reason(&self, game: &Game, mv: Move, rule: DeclarationRule, host: &mut dyn Host) -> Option<String> {
        // The children's game has advice of its own.
        (game.rules() != VariantId::Animal).then_some(())?;
        let mut examiner = Examiner::new(self, rule, REASON_NODES, host);
        let mut line = examiner.mate_by(game.position(), mv).or_else(|| {
            let answer = after(&mut game.clone(), mv, |game| examiner.survey(game, 1, REASON_NODES, u8::MAX));
            Some(answer.ok()?.lines.swap_remove(0).after(mv))
        })?;
        examiner.extend(game, &mut line);
        purpose::reason(game.position(), &line, &mut examiner, self.voice(game))
    }
}
