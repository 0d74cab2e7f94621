//! A WebSocket that sends a game whenever it changes. Its client says one thing: a token, or nothing for none.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use komadai_words::Language;
use tokio::time::{Instant, interval_at, timeout};

use super::room::{Presence, Room};
use super::snapshot::Snapshot;
use super::{Games, secrets};
use crate::App;

/// How often a connection is tested from both ends: it is sent a ping, and the game again.
const HEARTBEAT: Duration = Duration::from_secs(8);
/// Says that the game has expired, so there is no use in connecting again.
const GONE: u16 = 4404;

pub(super) async fn attend(
    mut socket: WebSocket,
    app: Arc<App>,
    games: Arc<Games>,
    room: Arc<Room>,
    scene: Option<Language>,
) {
    let Ok(Some(Ok(Message::Text(token)))) = timeout(HEARTBEAT, socket.recv()).await else { return };
    let (token_hash, mut states) = (secrets::hash(&token), room.state.subscribe());
    let (mut heartbeat, mut awaits_pong) = (interval_at(Instant::now() + HEARTBEAT, HEARTBEAT), false);
    let mut presence: Option<Presence> = None;
    let code = loop {
        // The host may yet change sides, and a token may yet join.
        let seat = room.play().holder_of(&token_hash);
        if seat != presence.as_ref().map(|presence| presence.1) {
            presence = seat.map(|color| Presence::new(room.clone(), color));
        }
        if states.borrow_and_update().is_gone {
            break GONE;
        }
        let snapshot = serde_json::to_string(&Snapshot::of(&room, Some(&token_hash), scene, &games.uptime))
            .expect("every key is a string");
        if !send(&mut socket, Message::text(snapshot)).await {
            return;
        }
        let stops = loop {
            tokio::select! {
                _ = states.changed() => break false,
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
