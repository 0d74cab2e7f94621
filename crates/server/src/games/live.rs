//! A WebSocket that sends a game or a room whenever it changes. Its client says one thing: a token, or nothing for none.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::extract::{FromRequestParts, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::response::Response;
use tokio::time::{Instant, interval_at, timeout};

use super::secrets;
use crate::App;
use crate::clients::{Client, Counted, Peer};
use crate::failure::Failure;

/// How often a connection is tested from both ends: it is sent a ping, and its news again.
const HEARTBEAT: Duration = Duration::from_secs(8);
/// Says that what was watched is no more, so there is no use in connecting again.
const GONE: u16 = 4404;
/// A client says only its token.
const MOST_MESSAGE_BYTES: usize = 256;
/// More than the largest room takes.
const MOST_UNSENT_BYTES: usize = 4 << 20;

/// What one client is watching.
pub(super) trait Feed: Send + 'static {
    /// How it stands as JSON, unless it is gone.
    fn read(&mut self) -> Option<String>;

    /// Waits until it may differ from what was last read.
    fn changed(&mut self) -> impl Future<Output = ()> + Send;
}

/// A request for a WebSocket, with its places in the limits.
pub(super) struct Watcher {
    app: Arc<App>,
    upgrade: WebSocketUpgrade,
    places: (Option<Counted>, Peer),
}

impl FromRequestParts<Arc<App>> for Watcher {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Watcher, Failure> {
        let upgrade = WebSocketUpgrade::from_request_parts(parts, app).await;
        let upgrade = upgrade.map_err(|rejection| Failure::new(rejection.status(), rejection.body_text()))?;
        let peer = parts.extensions.get::<Peer>().expect("every connection has a peer").clone();
        let client = *parts.extensions.get::<Client>().expect("every request has a client");
        let counted = app.clients.is_proxy(peer.address).then(|| app.clients.connect(client)).transpose()?;
        Ok(Watcher { app: app.clone(), upgrade, places: (counted, peer) })
    }
}

impl Watcher {
    /// Sends the feed that `open` makes for the hash of the client's token.
    pub(super) fn follow<F: Feed>(self, open: impl FnOnce(String) -> F + Send + 'static) -> Response {
        let Watcher { app, upgrade, places } = self;
        let upgrade =
            upgrade.read_buffer_size(1024).write_buffer_size(0).max_write_buffer_size(MOST_UNSENT_BYTES);
        upgrade.max_message_size(MOST_MESSAGE_BYTES).max_frame_size(MOST_MESSAGE_BYTES).on_upgrade(
            async move |socket| {
                let _places = places;
                app.work.track_future(attend(socket, &app, open)).await;
            },
        )
    }
}

async fn attend<F: Feed>(mut socket: WebSocket, app: &App, open: impl FnOnce(String) -> F) {
    let Ok(Some(Ok(Message::Text(token)))) = timeout(HEARTBEAT, socket.recv()).await else { return };
    let mut feed = open(secrets::hash(&token));
    let (mut heartbeat, mut awaits_pong) = (interval_at(Instant::now() + HEARTBEAT, HEARTBEAT), false);
    let code = loop {
        let Some(news) = feed.read() else { break GONE };
        if !send(&mut socket, Message::text(news)).await {
            return;
        }
        let stops = loop {
            tokio::select! {
                () = feed.changed() => break false,
                () = app.stopping.cancelled() => break true,
                _ = heartbeat.tick() => {
                    if std::mem::replace(&mut awaits_pong, true) || !send(&mut socket, Message::Ping(Default::default())).await {
                        return;
                    }
                    break false;
                }
                received = socket.recv() => match received {
                    Some(Ok(Message::Pong(_))) => awaits_pong = false,
                    Some(Ok(Message::Ping(_))) => {}
                    _ => return,
                },
            }
        };
        if stops {
            break close_code::RESTART;
        }
    };
    send(&mut socket, Message::Close(Some(CloseFrame { code, reason: Default::default() }))).await;
}

/// A client that does not read is dropped.
async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(HEARTBEAT, socket.send(message)).await, Ok(Ok(())))
}
