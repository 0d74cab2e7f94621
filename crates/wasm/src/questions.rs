//! From a request in JSON to its outcome.

use komadai_coach::{self as coach, Coach, Error, Host, Language, Readiness};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::supplies;

#[derive(Deserialize)]
struct Request<'a> {
    question: &'a str,
    lang: Language,
    #[serde(borrow)]
    body: &'a RawValue,
    /// What it needed could not be fetched, so it must do without.
    is_offline: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Answer(Box<RawValue>),
    /// Asking again would not help.
    Refused(String),
    /// Asking again may help.
    Failed(String),
    Needs(Vec<String>),
}

/// Answers `request`, thinking until `is_time_up`.
pub(crate) fn outcome(request: &[u8], is_time_up: &dyn Fn() -> bool) -> Vec<u8> {
    let outcome = match serde_json::from_slice::<Request>(request) {
        Ok(request) => request.outcome(is_time_up),
        Err(fault) => Outcome::Refused(fault.to_string()),
    };
    serde_json::to_vec(&outcome).expect("an outcome is plain data")
}

impl Request<'_> {
    fn outcome(&self, is_time_up: &dyn Fn() -> bool) -> Outcome {
        let lang = self.lang;
        match self.question {
            "view" => self.answer(|game| coach::view(game, lang)),
            "explain" => self.answer(|attempt| coach::explain(attempt, lang)),
            "dangers" => self.answer(|game| Coach::from_networks(|_| None).speaking(lang).dangers(game)),
            "readiness" => self.answer(|()| Ok(Readiness::READY)),
            _ if cfg!(feature = "whole") => {
                let needs = || Some(supplies::needs()).filter(|needs| !needs.is_empty() && !self.is_offline);
                let coach = supplies::coach(self.is_offline).speaking(lang);
                // The coach makes do without a file, but that answer is not wanted yet.
                let outcome = self.ask(&coach, &mut || is_time_up() || needs().is_some());
                needs().map_or(outcome, Outcome::Needs)
            }
            _ => self.unknown(),
        }
    }

    fn ask(&self, coach: &Coach, host: &mut dyn Host) -> Outcome {
        let lang = self.lang;
        match self.question {
            "export" => self.answer(|request| coach::export(request, lang)),
            "open" => self.answer(|request| coach::open(request, lang)),
            "save" => self.answer(|request| coach::save(request, lang)),
            "inspect" => self.answer(|arrangement| coach::inspect(arrangement, lang)),
            "diagram" => self.answer(|request| coach::diagram(request, lang)),
            "puzzle" => self.answer(|query| coach::choose_puzzle(query, lang)),
            "puzzle-move" => self.answer(|attempt| coach.judge_puzzle(attempt, host)),
            "puzzle-hint" => self.answer(|attempt| coach.puzzle_hint(attempt, host)),
            "lesson" => self.answer(|attempt| coach.lesson(attempt, host)),
            "reply" => self.answer(|request| coach.reply(request, host)),
            "hint" => self.answer(|game| coach.hint(game, host)),
            "review" => self.answer(|request| coach.review(request, host)),
            "analyse" => self.answer(|request| coach.analyse(request, host)),
            "mate" => self.answer(|game| coach.find_mate(game, host)),
            "explore" => self.answer(|game| coach.explore(game)),
            "best-line" => self.answer(|game| coach.best_line(game)),
            "turning-points" => self.answer(|game| coach.turning_points(game)),
            _ => self.unknown(),
        }
    }

    fn answer<Q: DeserializeOwned, A: Serialize>(&self, ask: impl FnOnce(&Q) -> Result<A, Error>) -> Outcome {
        match serde_json::from_str(self.body.get()).map(|question| ask(&question)) {
            Ok(Ok(answer)) => Outcome::Answer(to_raw_value(&answer).expect("an answer is plain data")),
            Ok(Err(Error::NotSolvedYet)) => Outcome::Refused(self.lang.say("table-offline", &[])),
            Ok(Err(error @ Error::Stopped)) => Outcome::Failed(error.in_language(self.lang)),
            Ok(Err(error)) => Outcome::Refused(error.in_language(self.lang)),
            Err(fault) => Outcome::Refused(fault.to_string()),
        }
    }

    fn unknown(&self) -> Outcome {
        Outcome::Refused(format!("there is no question {:?}", self.question))
    }
}
