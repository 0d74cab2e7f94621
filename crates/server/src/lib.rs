#![doc = include_str!("../README.md")]

mod api;
mod clients;
mod connections;
mod failure;
mod files;
mod games;
mod headers;
mod listen;
mod reach;
mod searches;
mod settings;
mod solution;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::middleware::{from_fn_with_state, map_response};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower_http::timeout::RequestBodyTimeoutLayer;

use failure::Failure;
pub use listen::{BindError, Server};
pub use settings::{BadOrigin, Origin, Settings};

/// Twice what a game of the greatest length takes.
const MAX_BODY_BYTES: usize = 128 * 1024;
/// For the routes that carry a whole record: room for the largest file in Base64.
const MAX_RECORD_BODY_BYTES: usize = 2 * komadai_coach::MAX_FILE_BYTES;
/// How long a request's body may stall.
const BODY_TIMEOUT: Duration = Duration::from_secs(10);

/// What the routes share.
struct App {
    searches: searches::Searches,
    solution: solution::Solution,
    analyser: Option<Arc<dyn komadai_coach::Analyser>>,
    /// Set once the database is open. Until then the rest of the site still works.
    games: OnceLock<Arc<games::Games>>,
    clients: clients::Clients,
    reach: reach::Reach,
    /// Cancelled when the server is to stop, which then waits a little for `work`.
    stopping: CancellationToken,
    work: TaskTracker,
}

fn router(app: Arc<App>) -> Router {
    let api = api::routes()
        .merge(games::routes())
        .method_not_allowed_fallback(async || {
            Failure::new(StatusCode::METHOD_NOT_ALLOWED, "this route takes another method")
        })
        .fallback(async || Failure::new(StatusCode::NOT_FOUND, "there is no such route"));
    files::routes()
        .nest("/api", api)
        .merge(games::pages())
        .layer(from_fn_with_state(app.clone(), clients::limit_requests))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(RequestBodyTimeoutLayer::new(BODY_TIMEOUT))
        .layer(map_response(headers::protect))
        .with_state(app)
}
