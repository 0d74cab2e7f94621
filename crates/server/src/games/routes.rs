//! The routes of games between friends.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Query, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use komadai_rules::Color;
use komadai_words::Language;
use serde::Deserialize;

use super::event::OfferKind;
use super::history::History;
use super::line::Line;
use super::live::Watcher;
use super::play::Play;
use super::referee::{self, Action, MoveRequest, Ruling, conflict, invalid, require};
use super::requests::{Bearer, Body, InvitationRequest, Ticket, games, id_in};
use super::snapshot::{Snapshot, Snapshots};
use super::table::Table;
use super::terms::Terms;
use super::{Games, failed, rooms, secrets};
use crate::App;
use crate::api::{Answer, Asked};
use crate::clients::Client;
use crate::failure::Failure;
use crate::reach::Invitation;

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/games", post(create))
        .route("/games/{id}", get(async |visit: Visit, scene: WantsScene| visit.snapshot(scene)))
        .route("/games/{id}/history", get(history))
        .route("/games/{id}/terms", post(rearrange))
        .route("/games/{id}/invitation", post(invite))
        .route("/games/{id}/cancel", post(cancel))
        .route("/games/{id}/join", post(join))
        .route("/games/{id}/moves", post(play_move))
        .route("/games/{id}/actions", post(act))
        .route("/games/{id}/board", post(share))
        .route("/games/{id}/live", get(watch))
        .merge(rooms::routes())
}

/// A request about the game in its path, with the token that it bears.
pub(super) struct Visit {
    games: Arc<Games>,
    pub(super) table: Arc<Table>,
    bearer: Bearer,
}

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Visit, Failure> {
        let games = games(app)?;
        Ok(Visit { table: games.table(&id_in(parts).await).await?, games, bearer: Bearer::of(parts) })
    }
}

fn seat_of(play: &Play, token: &str) -> Result<Color, Failure> {
    play.holder_of(&secrets::hash(token))
        .ok_or_else(|| Failure::say(StatusCode::FORBIDDEN, "refused-no-seat"))
}

impl Visit {
    fn snapshot(&self, WantsScene(scene): WantsScene) -> Json<Snapshot> {
        Json(Snapshot::of(&self.table, self.bearer.hash().as_deref(), scene, &self.games.uptime))
    }

    /// Applies `rule` for the seat that the token holds.
    async fn by_player(
        self,
        scene: WantsScene,
        rule: impl FnOnce(&Play, Color, &str) -> Ruling + Send + 'static,
    ) -> Answer<Snapshot> {
        let token = self.bearer.required()?.to_owned();
        let acting = self
            .table
            .clone()
            .act(self.games.clone(), move |play| rule(play, seat_of(play, &token)?, &token));
        acting.await.map(|()| self.snapshot(scene))
    }
}

/// The language of the scene that `?scene=true` asks to have in each snapshot.
struct WantsScene(Option<Language>);

impl<S: Sync> FromRequestParts<S> for WantsScene {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<WantsScene, Failure> {
        #[derive(Deserialize)]
        struct Wish {
            #[serde(default)]
            scene: bool,
        }
        let Query(Wish { scene }) = Query::try_from_uri(&parts.uri)?;
        Ok(WantsScene(if scene { Some(Asked::from_request_parts(parts, state).await?.lang) } else { None }))
    }
}

async fn create(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Body(terms): Body<Terms>,
) -> Answer<Ticket> {
    let (games, id, token, variant) =
        (games(&app)?, secrets::new_id(), secrets::new_token(), terms.variant.unwrap_or_default());
    let entry = games.first_entry(&id, terms.arrange(variant, &token)?)?;
    app.clients.allow_new_game(client)?;
    games.database.append(vec![entry]).await?;
    tracing::info!(game = secrets::short(&id), %variant, "a game was made");
    Ok(Json(Ticket { id, token }))
}

async fn history(Visit { games, table, .. }: Visit) -> Answer<History> {
    tokio::task::spawn_blocking(move || History::of(&table, &games)).await.map_err(|_| failed())?.map(Json)
}

async fn rearrange(visit: Visit, scene: WantsScene, Body(terms): Body<Terms>) -> Answer<Snapshot> {
    let rule = move |play: &Play, _, token: &str| {
        referee::require_open_terms(play)?;
        let variant = play.game.rules();
        if terms.variant.is_some_and(|asked| asked != variant) {
            return Err(invalid(format!("this is a game of {variant}")));
        }
        terms.arrange(variant, token).map(Some)
    };
    visit.by_player(scene, rule).await
}

async fn invite(
    State(app): State<Arc<App>>,
    visit: Visit,
    Asked { lang }: Asked,
    Body(request): Body<InvitationRequest>,
) -> Answer<Invitation> {
    request.answer(&app, lang, &format!("g/{}", visit.table.id))
}

async fn cancel(Visit { games, table, bearer }: Visit) -> Answer<serde_json::Value> {
    seat_of(&table.play(), bearer.required()?)?;
    if !games.cancel(&table.id).await? {
        return Err(conflict("refused-seats-taken"));
    }
    Ok(Json(serde_json::json!({})))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
pub(super) struct JoinRequest {
    name: Option<String>,
    /// A random one of the client's own, so that it keeps the seat even if the answer is lost.
    token: Option<String>,
    /// That of the snapshot whose terms the guest has seen. If they have changed since, the seat is not given.
    sequence: Option<u32>,
}

async fn join(
    visit: Visit,
    Body(JoinRequest { name, token, sequence }): Body<JoinRequest>,
) -> Answer<Ticket> {
    let token = secrets::chosen_token(token)?;
    let seat = referee::seat(&token, name.as_deref())?;
    visit.table.clone().act(visit.games, move |play| referee::join(play, seat, sequence)).await?;
    Ok(Json(Ticket { id: visit.table.id.clone(), token }))
}

async fn play_move(visit: Visit, scene: WantsScene, Body(request): Body<MoveRequest>) -> Answer<Snapshot> {
    visit.by_player(scene, move |play, by, _| referee::play_move(play, by, &request)).await
}

async fn act(visit: Visit, scene: WantsScene, Body(action): Body<Action>) -> Answer<Snapshot> {
    if let Action::Offer { kind: OfferKind::Resume } | Action::Accept { kind: OfferKind::Resume } = action
        && let Some(room) = &visit.table.play().room
    {
        visit.games.rooms.allow_resuming(&visit.games, room, &visit.table.id).await?;
    }
    let absence = visit.table.state.borrow().absence(visit.games.uptime.now());
    visit.by_player(scene, move |play, by, _| referee::act(play, by, action, absence)).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardRequest {
    moves: Vec<String>,
}

async fn share(
    visit: Visit,
    scene: WantsScene,
    Body(BoardRequest { moves }): Body<BoardRequest>,
) -> Answer<Snapshot> {
    let play = visit.table.play();
    seat_of(&play, visit.bearer.required()?)?;
    require(play.outcome().is_some(), "refused-not-over")?;
    let line = Line { start: play.start.clone(), moves };
    line.replay(play.game.rules()).await?;
    visit.table.share(line.moves, visit.games.uptime.now());
    Ok(visit.snapshot(scene))
}

#[derive(Deserialize)]
struct Watching {
    #[serde(default)]
    sharing: bool,
}

async fn watch(
    Visit { games, table, .. }: Visit,
    WantsScene(scene): WantsScene,
    uri: Uri,
    watcher: Watcher,
) -> Result<Response, Failure> {
    let Query(Watching { sharing }) = Query::try_from_uri(&uri)?;
    Ok(watcher
        .follow(move |token_hash| Snapshots::new(table, token_hash, scene, sharing, games.uptime.clone())))
}
