//! The routes of rooms.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Query, State};
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use komadai_api::Work;
use komadai_course::{Judgement, Standing};
use komadai_family::Rules;
use komadai_words::Language;
use serde::Deserialize;

use super::event::{RoomEvent, RoomTerms};
use super::export;
use super::meeting::Meeting;
use super::referee::{self, RoomAction, Ruling};
use super::room::{Room, Show, UNUSED_LIFE};
use super::shape::{self, Shape};
use super::view::{Part, RoomView, RoundView, Viewer, Views};
use crate::App;
use crate::api::Answer;
use crate::clients::Client;
use crate::failure::Failure;
use crate::games::line::Line;
use crate::games::live::Watcher;
use crate::games::requests::{Bearer, Body, InvitationRequest, Ticket, games, id_in};
use crate::games::writer::Entry;
use crate::games::{Games, failed, secrets};
use crate::reach::Invitation;

pub(in crate::games) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/rooms", post(create))
        .route("/rooms/{id}", get(async |visit: Visit| visit.view()))
        .route("/rooms/{id}/invitation", post(invite))
        .route("/rooms/{id}/join", post(join))
        .route("/rooms/{id}/rounds", post(start_round))
        .route("/rooms/{id}/actions", post(act))
        .route("/rooms/{id}/board", post(show))
        .route("/rooms/{id}/attempts", post(attempt))
        .route("/rooms/{id}/delete", post(delete))
        .route("/rooms/{id}/standings.csv", get(standings))
        .route("/rooms/{id}/games.zip", get(archive))
        .route("/rooms/{id}/live", get(watch))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Wishes {
    lang: Language,
    part: Part,
    /// The reader's time zone, in minutes ahead of UTC.
    zone: i16,
}

/// A request about the room in its path, with the token that it bears.
pub(in crate::games) struct Visit {
    games: Arc<Games>,
    room: Arc<Room>,
    bearer: Bearer,
    wishes: Wishes,
}

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Visit, Failure> {
        let (games, wishes) = (games(app)?, Query::try_from_uri(&parts.uri)?.0);
        let room = games.rooms.get(&games, &id_in(parts).await).await?;
        Ok(Visit { games, room, bearer: Bearer::of(parts), wishes })
    }
}

impl Visit {
    pub(in crate::games) fn variant(&self) -> Rules {
        self.room.meeting().club.terms.variant
    }

    fn view(&self) -> Json<RoomView> {
        Json(RoomView::of(
            &self.room,
            &self.bearer.hash().unwrap_or_default(),
            self.wishes.part,
            self.wishes.lang,
        ))
    }

    fn token_hash(&self) -> Result<String, Failure> {
        self.bearer.required().map(secrets::hash)
    }

    fn require_host(&self) -> Result<(), Failure> {
        referee::require_host(&self.room.meeting().club, &self.token_hash()?)
    }

    async fn act(
        &self,
        rule: impl FnOnce(&Meeting) -> Ruling + Send + 'static,
    ) -> Result<Arc<Meeting>, Failure> {
        self.room.clone().act(self.games.clone(), rule).await
    }
}

async fn create(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Body(terms): Body<RoomTerms>,
) -> Answer<Ticket> {
    let (games, id, token, variant) = (games(&app)?, secrets::new_id(), secrets::new_token(), terms.variant);
    let event =
        RoomEvent::Opened { token_hash: secrets::hash(&token), terms: referee::checked_terms(terms)? };
    app.clients.allow_new_room(client)?;
    let entry =
        Entry::Room { room: id.clone(), sequence: 0, at: games.uptime.now(), event, life: UNUSED_LIFE };
    games.database.append(vec![entry]).await?;
    tracing::info!(room = secrets::short(&id), %variant, "a room was made");
    Ok(Json(Ticket { id, token }))
}

async fn invite(
    State(app): State<Arc<App>>,
    visit: Visit,
    Body(request): Body<InvitationRequest>,
) -> Answer<Invitation> {
    request.answer(&app, visit.wishes.lang, &format!("club/{}", visit.room.id))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct JoinRequest {
    #[serde(default)]
    name: String,
    /// A random one of the client's own, so that it keeps the place even if the answer is lost.
    token: Option<String>,
    #[serde(default)]
    has_no_device: bool,
}

async fn join(visit: Visit, Body(request): Body<JoinRequest>) -> Answer<Ticket> {
    let JoinRequest { name, token, has_no_device } = request;
    let (token, is_by_host) = (secrets::chosen_token(token)?, visit.require_host().is_ok());
    let token_hash = secrets::hash(&token);
    visit
        .act(move |meeting| referee::join(&meeting.club, &name, token_hash, has_no_device, is_by_host))
        .await?;
    Ok(Json(Ticket { id: visit.room.id.clone(), token }))
}

async fn start_round(visit: Visit) -> Answer<RoundView> {
    let token_hash = visit.token_hash()?;
    let meeting = visit.act(move |meeting| referee::next_round(meeting, &token_hash)).await?;
    Ok(Json(Viewer::new(&meeting, "").round(meeting.club.rounds.last().ok_or_else(failed)?)))
}

async fn act(visit: Visit, Body(action): Body<RoomAction>) -> Answer<RoomView> {
    let token_hash = visit.token_hash()?;
    visit.act(move |meeting| referee::act(meeting, &token_hash, action)).await?;
    Ok(visit.view())
}

/// With neither, nothing is shown.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShowRequest {
    game: Option<String>,
    line: Option<Line>,
    #[serde(default)]
    is_flipped: bool,
    #[serde(default)]
    shapes: Vec<Shape>,
}

async fn show(visit: Visit, Body(request): Body<ShowRequest>) -> Answer<RoomView> {
    visit.require_host()?;
    shape::check(&request.shapes, visit.variant())?;
    let meeting = visit.room.meeting();
    let show = match request {
        ShowRequest { game: Some(game), .. } => {
            let table = meeting.table(meeting.pairing(&game)?);
            Some(Show::Game(table.clone(), table.play().game.moves().len()))
        }
        ShowRequest { line: Some(line), .. } => {
            Some(line.replay(visit.variant()).await.map(|_| Show::Line(line.into()))?)
        }
        _ => None,
    };
    visit.room.show(show, request.is_flipped, request.shapes, visit.games.uptime.now());
    Ok(visit.view())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Attempt {
    task: u32,
    /// From 0.
    problem: usize,
    /// Both sides', ending with the player's.
    moves: Vec<String>,
}

async fn attempt(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    visit: Visit,
    Body(Attempt { task, problem, moves }): Body<Attempt>,
) -> Answer<Judgement> {
    let (meeting, variant, language, site) =
        (visit.room.meeting(), visit.variant(), visit.wishes.lang, app.clone());
    let player = referee::player_of(&meeting.club, &visit.token_hash()?)?;
    let posed = referee::open_problem(&meeting.club, task, problem)?.clone();
    let judging = app.searches.run(Work::Play, client, move |host| {
        posed.judge(variant, moves, &site.solution.coach().speaking(language), host)
    });
    let judgement = judging.await??;
    if let standing @ (Standing::Solved | Standing::Refuted) = judgement.standing {
        visit
            .act(move |meeting| {
                referee::mark(&meeting.club, player, task, problem, standing == Standing::Solved)
            })
            .await?;
    }
    Ok(Json(judgement))
}

async fn delete(visit: Visit) -> Answer<serde_json::Value> {
    visit.require_host()?;
    visit.games.database.delete_room(&visit.room.id).await?;
    visit.games.rooms.close(&visit.room.id);
    Ok(Json(serde_json::json!({})))
}

fn download(content_type: &'static str, name: &str, bytes: Vec<u8>) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_TYPE, content_type), (header::CONTENT_DISPOSITION, &disposition)], bytes)
        .into_response()
}

async fn standings(visit: Visit) -> Response {
    download(
        "text/csv; charset=utf-8",
        "standings.csv",
        export::standings_csv(&visit.room.meeting(), visit.wishes.lang),
    )
}

async fn archive(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Visit { games, room, wishes: Wishes { lang, zone, .. }, .. }: Visit,
) -> Result<Response, Failure> {
    let writing = app.searches.run(Work::SlowPlay, client, move |_| {
        export::zip(&export::notebooks(&room.meeting(), &games, zone, lang)?, lang)
    });
    Ok(download("application/zip", "games.zip", writing.await??))
}

async fn watch(Visit { room, wishes, .. }: Visit, watcher: Watcher) -> Response {
    watcher.follow(move |token_hash| Views::new(room, token_hash, wishes.part, wishes.lang))
}
