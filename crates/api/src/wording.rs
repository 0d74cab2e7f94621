//! What is said of records: their faults, their endings, and what a format leaves out.

use komadai_coach::Voice;
use komadai_family::{Position, Reason};
use komadai_records::{Cause, Ending, Limit, Loss, Problem};
use komadai_words::say;

pub(crate) trait RecordWording {
    /// An error or a warning, with its line.
    fn problem(self, problem: &Problem) -> String;

    /// `None` where the cause's own text will do.
    fn cause(self, cause: &Cause) -> Option<String>;

    /// How a record says that a line ended in `position`.
    fn recorded_ending(self, position: &Position, ending: Ending) -> String;

    fn loss(self, loss: &Loss) -> String;
}

impl RecordWording for Voice {
    fn problem(self, problem: &Problem) -> String {
        let translated = self.cause(&problem.cause).and_then(|cause| match problem.line {
            Some(line) => {
                self.translate("record-line", &[("line", &line), ("text", &problem.text), ("cause", &cause)])
            }
            None => Some(cause),
        });
        translated.unwrap_or_else(|| problem.to_string())
    }

    fn cause(self, cause: &Cause) -> Option<String> {
        let (key, text) = match cause {
            Cause::Empty => ("record-empty", String::new()),
            Cause::Unrecognised => ("record-unrecognised", String::new()),
            Cause::UnknownStart => ("record-unknown-start", String::new()),
            Cause::NothingToVary => ("record-nothing-to-vary", String::new()),
            Cause::AfterEnding => ("record-after-ending", String::new()),
            Cause::SecondGame => ("record-second-game", String::new()),
            Cause::PastRepetition => ("record-past-repetition", String::new()),
            Cause::UnfoundedEnding => ("record-unfounded-ending", String::new()),
            Cause::TwoResults => ("record-two-results", String::new()),
            Cause::PlayInTitle => ("record-play-in-title", String::new()),
            Cause::PlayInRemark => ("record-play-in-remark", String::new()),
            Cause::PlayAfterWords => ("record-play-after-words", String::new()),
            Cause::UnclearResult => ("record-unclear-result", String::new()),
            Cause::VariationOrder => ("record-variation-order", String::new()),
            Cause::Link => ("record-link", String::new()),
            &Cause::DisputedHandicap { kept, square, is_shown } => (
                if is_shown { "record-handicap-shown" } else { "record-handicap-taken" },
                self.translate(
                    "record-handicap-piece",
                    &[("kind", &self.kind(kept)), ("square", &self.square(square))],
                )?,
            ),
            Cause::UnknownMember => ("record-unknown-member", String::new()),
            Cause::AmbiguousDate => ("record-ambiguous-date", String::new()),
            Cause::Expected(what) => return self.translate(&format!("expected-{}", what.id()), &[]),
            Cause::Json(fault) => ("record-json", fault.clone()),
            Cause::Limit(limit) => match limit {
                Limit::Bytes => ("limit-bytes", (limit.most() >> 20).to_string()),
                Limit::Games => ("limit-games", limit.most().to_string()),
                Limit::Headers => ("limit-headers", limit.most().to_string()),
                Limit::Plies => ("limit-plies", limit.most().to_string()),
                Limit::Tree => ("limit-tree", limit.most().to_string()),
                Limit::Notes => ("limit-notes", limit.most().to_string()),
                Limit::Nesting => ("limit-nesting", limit.most().to_string()),
                _ => return None,
            },
            Cause::Start(error) => ("record-start", self.impossible(error)),
            Cause::Move(error) => ("record-move", self.unplayable(error)?),
            Cause::Numbering(number) => ("record-numbering", number.to_string()),
            Cause::Foul(rule) => ("record-foul", self.illegal(*rule)?),
            Cause::ComposedStart(error) => ("record-composed", self.setup(error)?),
            Cause::MoveCount(count) => ("record-move-count", count.to_string()),
            Cause::InferredVariant(id) => ("record-inferred", self.game(*id).into()),
            Cause::Undecodable(name) => ("record-undecodable", name.to_string()),
            _ => return None,
        };
        self.quoting(key, &text)
    }

    fn recorded_ending(self, position: &Position, ending: Ending) -> String {
        match ending {
            // The record's own limit is not ours, and its impasse need not be one that could be counted.
            Ending::Result(outcome) if matches!(outcome.reason, Reason::MoveLimit | Reason::Impasse) => {
                match outcome.winner {
                    Some(winner) => say!(self, "recorded-points", winner = self.side(winner)),
                    None if outcome.reason == Reason::Impasse => say!(self, "recorded-impasse"),
                    None => say!(self, "recorded-limit"),
                }
            }
            Ending::Result(outcome) => self.ending(position, outcome),
            Ending::Forfeit(winner) => say!(self, "recorded-forfeit", winner = self.side(winner)),
            Ending::NoMate => say!(self, "recorded-no-mate"),
            _ => say!(self, "recorded-stopped"),
        }
    }

    fn loss(self, loss: &Loss) -> String {
        let plain = |key| self.translate(key, &[]);
        let translated = match loss {
            Loss::Games(_) => plain("loss-games"),
            Loss::Moves => plain("loss-moves"),
            Loss::Variations => plain("loss-variations"),
            Loss::Headers => plain("loss-headers"),
            Loss::Header(name) => self.quoting("loss-header", name),
            Loss::LineBreaks(name) => self.quoting("loss-line-breaks", name),
            Loss::Comments => plain("loss-comments"),
            Loss::Bookmarks => plain("loss-bookmarks"),
            Loss::Times => plain("loss-times"),
            Loss::Fractions => plain("loss-fractions"),
            Loss::FirstMoveNumber => plain("loss-first-number"),
            Loss::Foul => plain("loss-foul"),
            Loss::Ending => plain("loss-ending"),
            Loss::Characters(letters) => self.quoting("loss-characters", &String::from_iter(letters)),
            _ => None,
        };
        translated.unwrap_or_else(|| loss.to_string())
    }
}

#[cfg(test)]
mod tests {
    use komadai_records::Expectation;
    use komadai_words::Language;

    use super::*;

    #[test]
    fn what_a_reader_expected_is_said_in_japanese_alone() {
        let voice = Voice::new(Language::Japanese, komadai_family::Rules::default());
        let expected = Expectation::ALL.iter().map(|&what| Cause::Expected(what));
        for cause in expected.chain([Limit::Bytes, Limit::Nesting].map(Cause::Limit)) {
            let said = voice.cause(&cause).unwrap_or_else(|| panic!("{cause:?} has no Japanese"));
            assert!(!said.is_ascii() && !said.contains(" a ") && !said.contains("{$"), "{said}");
        }
    }
}
