//! Accepting connections, within limits of number and time that `axum::serve` lacks.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::Request;
use axum::serve::Listener;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tower::ServiceExt;

use crate::App;
use crate::clients::Peer;

const MOST_CONNECTIONS: u64 = 16_000;
/// The files that are left for the database and the like.
const SPARE_FILES: u64 = 64;
/// How long a request's head may take, and an idle connection is kept.
const HEAD_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_HEAD_BYTES: usize = 32 * 1024;

/// Serves until the server is to stop. What is under way then is among the app's work.
pub(crate) async fn accept(mut listener: TcpListener, app: Arc<App>) {
    let files = rlimit::increase_nofile_limit(MOST_CONNECTIONS + SPARE_FILES).unwrap_or(256);
    let places = Arc::new(Semaphore::new(files.saturating_sub(SPARE_FILES).min(MOST_CONNECTIONS) as usize));
    tracing::info!(most_connections = places.available_permits(), "serving");
    let router = crate::router(app.clone());
    while let Some((stream, peer)) = app.stopping.run_until_cancelled(Listener::accept(&mut listener)).await {
        // A proxy's connections are many people's. Their WebSockets are counted when they ask for them.
        let counted = if app.clients.is_proxy(peer.ip()) {
            Some(None)
        } else {
            app.clients.connect_from(peer.ip()).map(Some)
        };
        let (Some(counted), Ok(place)) = (counted, places.clone().try_acquire_owned()) else { continue };
        _ = stream.set_nodelay(true);
        let (router, peer) =
            (router.clone(), Peer { address: peer.ip(), _places: Arc::new((counted, place)) });
        let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(peer.clone());
            router.clone().oneshot(request)
        });
        let stopping = app.stopping.clone();
        app.work.spawn(async move {
            let mut builder = http1::Builder::new();
            builder.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(MAX_HEAD_BYTES);
            let mut connection =
                std::pin::pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
            if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
                connection.as_mut().graceful_shutdown();
                _ = connection.await;
            }
        });
    }
}
