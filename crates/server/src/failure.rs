use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::MAX_BODY_BYTES;

/// A refused request. Its body is `{"error": MESSAGE}`.
#[derive(Debug, Serialize)]
pub(crate) struct Failure {
    #[serde(skip)]
    pub(crate) status: StatusCode,
    error: String,
}

impl Failure {
    pub(crate) fn new(status: StatusCode, message: impl ToString) -> Failure {
        Failure { status, error: message.to_string() }
    }
}

impl From<komadai_coach::Error> for Failure {
    fn from(error: komadai_coach::Error) -> Failure {
        match error {
            komadai_coach::Error::NotSolvedYet | komadai_coach::Error::Stopped => {
                Failure::new(StatusCode::SERVICE_UNAVAILABLE, error)
            }
            _ => Failure::new(StatusCode::UNPROCESSABLE_ENTITY, error),
        }
    }
}

impl From<JsonRejection> for Failure {
    fn from(rejection: JsonRejection) -> Failure {
        match rejection.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => {
                Failure::new(status, format!("a request's body has at most {MAX_BODY_BYTES} bytes"))
            }
            status => Failure::new(status, rejection.body_text()),
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let may_pass = matches!(self.status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE);
        (self.status, may_pass.then_some([(header::RETRY_AFTER, "2")]), Json(self)).into_response()
    }
}
