#![doc = include_str!("../README.md")]

mod api;
mod bulk;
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
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::SizeAbove;
use tower_http::timeout::RequestBodyTimeoutLayer;

use failure::Failure;
pub use listen::{BindError, Server};
pub use settings::{BadOrigin, Origin, Settings};

const MAX_BODY_BYTES: usize = komadai_api::Body::Game.most_bytes();
/// Below this, gzip saves less than its own header costs.
const LEAST_COMPRESSED_BYTES: u64 = 200;
/// How long a request's body may stall.
const BODY_TIMEOUT: Duration = Duration::from_secs(10);

/// What the routes share.
struct App {
    searches: searches::Searches,
    bulk: bulk::Bulk,
    solution: solution::Solution,
    analyser: Option<Arc<dyn komadai_players::Analyser>>,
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
        .fallback(async || Failure::new(StatusCode::NOT_FOUND, "there is no such route"))
        // An answer can be tens of megabytes, so the level is a quick one. Files are compressed once, where they are kept.
        .layer(
            CompressionLayer::new()
                .quality(CompressionLevel::Precise(3))
                .compress_when(SizeAbove::new(LEAST_COMPRESSED_BYTES)),
        );
    files::routes()
        .nest("/api", api)
        .merge(games::pages())
        .layer(from_fn_with_state(app.clone(), clients::limit_requests))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(RequestBodyTimeoutLayer::new(BODY_TIMEOUT))
        .layer(map_response(headers::protect))
        .with_state(app)
}
