//! What games between friends and rooms have outside the API: their pages, and the report of the database's health.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use komadai_family::Rules;
use komadai_site::Hosted;
use komadai_words::{Language, say};

use super::requests::games;
use super::{rooms, routes};
use crate::App;
use crate::api::Answer;
use crate::failure::Failure;
use crate::files::{Lazy, lazy};

/// Fetching a page changes nothing, so a chat app's preview takes no seat.
pub(crate) fn pages() -> Router<Arc<App>> {
    let mut router = Router::new().route("/health", get(health));
    for &language in Language::ALL {
        let [games, rooms] = [Hosted::Game, Hosted::Room].map(|kind| Pages::new(kind, language));
        let game = async move |request: HeaderMap, visit: Result<routes::Visit, Failure>| {
            games.respond(&request, visit.map(|visit| visit.table.play().game.rules()))
        };
        let room = async move |request: HeaderMap, visit: Result<rooms::Visit, Failure>| {
            rooms.respond(&request, visit.map(|visit| visit.variant()))
        };
        let folder = komadai_site::language_folder(language);
        router = router
            .route(&format!("/{folder}g/{{id}}"), get(game))
            .route(&format!("/{folder}club/{{id}}"), get(room));
    }
    router
}

/// One kind of page in one language.
struct Pages {
    by_variant: HashMap<&'static str, Lazy>,
    missing: Lazy,
    language: Language,
}

impl Pages {
    fn new(kind: Hosted, language: Language) -> Arc<Pages> {
        let of_variant = |variant: Rules| (variant.id(), lazy(move || kind.page(variant, language)));
        let by_variant = Rules::all().into_iter().map(of_variant).collect();
        Arc::new(Pages { by_variant, missing: lazy(move || kind.missing(language)), language })
    }

    fn respond(&self, request: &HeaderMap, variant: Result<Rules, Failure>) -> Response {
        match variant {
            Ok(variant) => self.by_variant[variant.id()].respond(request),
            Err(failure) if failure.status == StatusCode::NOT_FOUND => self.missing.as_not_found(),
            Err(failure) => {
                (failure.status, [(header::REFRESH, "5")], say!(self.language, "game-unavailable"))
                    .into_response()
            }
        }
    }
}

async fn health(State(app): State<Arc<App>>) -> Answer<serde_json::Value> {
    match games(&app)?.is_healthy() {
        true => Ok(Json(serde_json::json!({"status": "ok"}))),
        false => Err(Failure::new(StatusCode::SERVICE_UNAVAILABLE, "the database cannot be written")),
    }
}
