use std::collections::BTreeMap;

use axum::Json;
use axum::extract::rejection::{JsonRejection, QueryRejection};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use komadai_api::{Body, Fault};
use komadai_coach::Error;
use komadai_words::Language;
use serde::Serialize;

/// A refused request. Its body is `{"error": MESSAGE}`, with `"translations"` where a person may have caused it.
#[derive(Debug, Serialize)]
pub(crate) struct Failure {
    #[serde(skip)]
    pub(crate) status: StatusCode,
    error: String,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    translations: BTreeMap<Language, String>,
}

impl Failure {
    /// A fault in how a program asks, which is told in English alone.
    pub(crate) fn new(status: StatusCode, message: impl ToString) -> Failure {
        Failure { status, error: message.to_string(), translations: BTreeMap::new() }
    }

    pub(crate) fn of(fault: &dyn Fault) -> Failure {
        let status = match fault.of_coach() {
            Some(Error::NotSolvedYet | Error::Stopped) => StatusCode::SERVICE_UNAVAILABLE,
            Some(Error::Analyser(_)) => StatusCode::BAD_GATEWAY,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Failure::worded(status, |language| fault.clause(language))
    }

    pub(crate) fn too_large() -> Failure {
        let [game, record, bulk] = [Body::Game, Body::Record, Body::Bulk].map(Body::most_bytes);
        let limits = format!("{game} bytes, or {record} with a whole record, or {bulk} to import or archive");
        Failure::new(StatusCode::PAYLOAD_TOO_LARGE, format!("a request's body has at most {limits}"))
    }

    /// The message `key`, in every language.
    pub(crate) fn say(status: StatusCode, key: &str) -> Failure {
        Failure::worded(status, |language| language.say(key, &[]))
    }

    pub(crate) fn worded(status: StatusCode, message: impl Fn(Language) -> String) -> Failure {
        let others = Language::ALL.iter().filter(|&&language| language != Language::English);
        let translations = others.map(|&language| (language, message(language))).collect();
        Failure { status, error: message(Language::English), translations }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::of(&error)
    }
}

impl From<JsonRejection> for Failure {
    fn from(rejection: JsonRejection) -> Failure {
        match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Failure::too_large(),
            status => Failure::new(status, rejection.body_text()),
        }
    }
}

impl From<QueryRejection> for Failure {
    fn from(rejection: QueryRejection) -> Failure {
        Failure::new(rejection.status(), rejection.body_text())
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let may_pass = matches!(self.status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE);
        (self.status, may_pass.then_some([(header::RETRY_AFTER, "2")]), Json(self)).into_response()
    }
}
