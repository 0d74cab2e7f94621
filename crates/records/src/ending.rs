//! How a line of play ends, and the words that formats have for it.

use komadai_family::{Color, Outcome, Reason, Rules};
use serde::{Deserialize, Serialize};

/// How a record says that a line of play ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RecordedEnding"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// A win or a draw.
    Result(Outcome),
    /// The side named won because the other did not play.
    Forfeit(Color),
    /// Play stopped with no result.
    Interrupted,
    /// A move was sealed, for play to go on later.
    Adjourned,
    /// A mate problem has no solution this way.
    NoMate,
    /// A move was taken back.
    Takeback,
    /// A program or a connection failed.
    Error,
}

impl Ending {
    /// Who won, if anyone did.
    pub fn winner(self) -> Option<Color> {
        match self {
            Ending::Result(outcome) => outcome.winner,
            Ending::Forfeit(winner) => Some(winner),
            _ => None,
        }
    }

    pub(crate) fn reason(self) -> Option<Reason> {
        if let Ending::Result(outcome) = self { Some(outcome.reason) } else { None }
    }

    pub(crate) fn win(winner: Color, reason: Reason) -> Ending {
        Ending::Result(Outcome::win(winner, reason))
    }
}

/// An ending as KIF, CSA and JKF state it: from the point of view of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Resigns,
    Interrupted,
    Adjourned,
    /// The move before was the foul.
    WinsByFoul,
    LosesByFoul,
    FoulBy(Color),
    Repetition,
    PerpetualCheck,
    Impasse,
    Draw,
    MoveLimit,
    /// These two are draws, unless a result follows.
    Abandoned,
    Adjudicated,
    Try,
    Mated,
    NoMate,
    OutOfTime,
    Declares,
    WinsByForfeit,
    LosesByForfeit,
    Takeback,
    Error,
}

/// What gives a [`Word`] its meaning.
#[derive(Clone, Copy)]
pub(crate) struct Circumstances {
    pub(crate) turn: Color,
    pub(crate) after_foul: bool,
    /// How the rules end the game here, if they do.
    pub(crate) by_rule: Option<Outcome>,
    pub(crate) repetition_winner: Option<Color>,
}

impl Circumstances {
    pub(crate) fn new(
        rules: Rules,
        turn: Color,
        after_foul: bool,
        by_rule: Option<Outcome>,
    ) -> Circumstances {
        let repetition_winner = rules.description().ending.of_repetition(turn, [false; 2]).winner;
        Circumstances { turn, after_foul, by_rule, repetition_winner }
    }

    pub(crate) fn meaning(self, word: Word) -> Ending {
        use Reason::*;
        let (mover, waiting) = (self.turn, !self.turn);
        let by_rule = |reasons: &[Reason], otherwise| {
            Ending::Result(
                self.by_rule.filter(|outcome| reasons.contains(&outcome.reason)).unwrap_or(otherwise),
            )
        };
        match word {
            Word::Resigns => Ending::win(waiting, Resignation),
            Word::OutOfTime => Ending::win(waiting, Timeout),
            Word::Declares => Ending::win(mover, Declaration),
            Word::Mated => {
                by_rule(&[NoMoves, LionCaptured, KingCaptured, Try, Check], Outcome::win(waiting, Checkmate))
            }
            Word::Try => by_rule(&[Try], Outcome::win(waiting, Try)),
            Word::Repetition => by_rule(
                &[PerpetualCheck, PerpetualAttack],
                Outcome { winner: self.repetition_winner, reason: Repetition },
            ),
            Word::PerpetualCheck => by_rule(&[PerpetualCheck], Outcome::win(mover, PerpetualCheck)),
            // Servers that record the illegal move itself still say that "the mover" lost.
            Word::LosesByFoul if !self.after_foul => self.meaning(Word::FoulBy(mover)),
            Word::LosesByFoul | Word::WinsByFoul => self.meaning(Word::FoulBy(waiting)),
            Word::FoulBy(loser) => {
                let perpetual = Outcome::win(!loser, PerpetualCheck);
                Ending::win(!loser, if self.by_rule == Some(perpetual) { PerpetualCheck } else { Foul })
            }
            Word::Impasse => Ending::Result(Outcome::draw(Impasse)),
            Word::Draw => Ending::Result(Outcome::draw(Agreement)),
            Word::MoveLimit => Ending::Result(Outcome::draw(MoveLimit)),
            Word::Abandoned => Ending::Result(Outcome::draw(Abandonment)),
            Word::Adjudicated => Ending::Result(Outcome::draw(Adjudication)),
            Word::WinsByForfeit => Ending::Forfeit(mover),
            Word::LosesByForfeit => Ending::Forfeit(waiting),
            Word::Interrupted => Ending::Interrupted,
            Word::Adjourned => Ending::Adjourned,
            Word::NoMate => Ending::NoMate,
            Word::Takeback => Ending::Takeback,
            Word::Error => Ending::Error,
        }
    }

    /// The first of a format's `words` that means `ending`.
    pub(crate) fn exact(
        self,
        ending: Ending,
        words: &[(&'static str, Word)],
    ) -> Option<(&'static str, Word)> {
        words.iter().copied().find(|&(_, word)| self.meaning(word) == ending)
    }

    /// What stands in where a format has no word for `ending`. It always names the right winner.
    pub(crate) fn stand_in(self, ending: Ending) -> Word {
        match (ending.reason(), ending.winner()) {
            (_, Some(winner)) if winner == self.turn => Word::FoulBy(!winner),
            (Some(Reason::Declaration | Reason::PerpetualCheck), Some(_)) if !self.after_foul => {
                Word::LosesByFoul
            }
            (_, Some(_)) => Word::Resigns,
            (Some(_), None) => Word::Impasse,
            (None, None) => Word::Interrupted,
        }
    }
}
