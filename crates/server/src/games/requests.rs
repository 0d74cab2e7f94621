//! What the routes of games and of rooms both take from a request.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::JsonRejection;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use komadai_words::Language;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::referee::invalid;
use super::{Games, secrets};
use crate::App;
use crate::failure::Failure;
use crate::reach::Invitation;

pub(super) fn games(app: &App) -> Result<Arc<Games>, Failure> {
    let off = || Failure::say(StatusCode::SERVICE_UNAVAILABLE, "refused-games-off");
    app.games.get().cloned().ok_or_else(off)
}

pub(super) async fn id_in(parts: &mut Parts) -> String {
    Path::<String>::from_request_parts(parts, &()).await.map(|path| path.0).unwrap_or_default()
}

/// The token that a request bears, if any.
pub(super) struct Bearer(Option<String>);

impl Bearer {
    pub(super) fn of(parts: &Parts) -> Bearer {
        let credentials =
            parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let bearer = credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Bearer(bearer.map(|(_, token)| token.trim().to_owned()))
    }

    pub(super) fn hash(&self) -> Option<String> {
        self.0.as_deref().map(secrets::hash)
    }

    pub(super) fn required(&self) -> Result<&str, Failure> {
        let missing =
            || Failure::new(StatusCode::UNAUTHORIZED, "this needs a header Authorization: Bearer TOKEN");
        self.0.as_deref().ok_or_else(missing)
    }
}

/// A body of JSON, which may be empty if all its fields are optional.
pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Body<T>, Failure> {
        let bytes = Bytes::from_request(request, state).await.map_err(JsonRejection::from)?;
        Ok(Body(Json::from_bytes(if bytes.is_empty() { b"{}" } else { &bytes })?.0))
    }
}

/// A seat or a place that was given.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Ticket {
    pub(super) id: String,
    pub(super) token: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct InvitationRequest {
    /// That of the page that asks.
    origin: String,
    /// A token, for a private link that takes it to another device.
    token: Option<String>,
}

impl InvitationRequest {
    /// The link to the page at `path` within the folder of `language`.
    pub(super) fn answer(
        self,
        app: &App,
        language: Language,
        path: &str,
    ) -> Result<Json<Invitation>, Failure> {
        let mut address = format!("/{}{path}", komadai_site::language_folder(language));
        if self.token.is_some() {
            // A browser sends no fragment, so the token stays out of every log on the way.
            let token = secrets::chosen_token(self.token)?;
            address += &form_urlencoded::Serializer::for_suffix("#".to_owned(), 1)
                .append_pair("seat", &token)
                .finish();
        }
        Ok(Json(app.reach.invitation(&self.origin.parse().map_err(invalid)?, &address)))
    }
}
