//! The coach's questions, as routes.

use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, FromRequestParts, Query, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, post};
use axum::{Extension, Json, Router};
use komadai_coach::{
    AnalysisRequest, Coach, Error, GameRecord, Host, Language, Level, OpenRequest, REVIEW_NODES,
    ReplyRequest, ReviewRequest, SaveRequest,
};
use komadai_rules::VariantId;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::failure::Failure;
use crate::searches::Work;
use crate::{App, MAX_RECORD_BODY_BYTES};

type Body = Result<Json<Box<RawValue>>, JsonRejection>;
pub(crate) type Answer<T> = Result<Json<T>, Failure>;

/// The language that `?lang=` asks for.
#[derive(Deserialize)]
pub(crate) struct Asked {
    #[serde(default)]
    pub(crate) lang: Language,
}

impl<S: Sync> FromRequestParts<S> for Asked {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Asked, Failure> {
        let asked = Query::try_from_uri(&parts.uri).map(|query| query.0);
        asked.map_err(|rejection| Failure::new(StatusCode::BAD_REQUEST, rejection.body_text()))
    }
}

/// A record larger than this takes more than a moment to read or write.
const QUICK_RECORD_BYTES: usize = 64 << 10;
const QUICK_RECORD_ENTRIES: usize = 2000;
/// A search for a mate has no bound but time. This is what one usually takes.
const MATE_NODES: u32 = 100_000;

pub(crate) fn routes() -> Router<Arc<App>> {
    let whole_record = DefaultBodyLimit::max(MAX_RECORD_BODY_BYTES);
    let chore_if = |is_quick| if is_quick { Work::Chore } else { Work::SlowPlay };
    let opening = move |request: &OpenRequest| chore_if(request.content.len() <= QUICK_RECORD_BYTES);
    let saving =
        move |request: &SaveRequest| chore_if(request.notebook.entries.len() <= QUICK_RECORD_ENTRIES);
    let replying = |request: &ReplyRequest| match Level::numbered(request.game.variant, request.level) {
        Ok(level) if level.is_full_strength() => Work::SlowPlay,
        _ => Work::Play,
    };
    // A hint is a search of half a second, or else a look at the table.
    let hinting =
        |game: &GameRecord| if game.variant == VariantId::Animal { Work::Play } else { Work::SlowPlay };
    let reviewing = |request: &ReviewRequest| Work::Review(request.nodes.unwrap_or(REVIEW_NODES));
    Router::new()
        .route("/coach/view", plain(|_| Work::Chore, komadai_coach::view))
        .route("/coach/explain", plain(|_| Work::Chore, komadai_coach::explain))
        .route("/coach/export", plain(|_| Work::Chore, komadai_coach::export))
        .route("/coach/open", plain(opening, komadai_coach::open).layer(whole_record))
        .route("/coach/save", plain(saving, komadai_coach::save).layer(whole_record))
        .route("/coach/inspect", plain(|_| Work::Chore, komadai_coach::inspect))
        .route("/coach/diagram", plain(|_| Work::Chore, komadai_coach::diagram))
        .route("/coach/puzzle", plain(|_| Work::Chore, komadai_coach::choose_puzzle))
        .route("/coach/readiness", post(async |State(app): State<Arc<App>>| Json(app.solution.readiness())))
        .route("/coach/review", search(reviewing, Coach::review))
        .route(
            "/coach/analyse",
            search(|request: &AnalysisRequest| Work::Analysis(request.nodes), Coach::analyse),
        )
        .route("/coach/mate", search(|_| Work::Analysis(MATE_NODES), Coach::find_mate))
        .route("/coach/reply", search(replying, Coach::reply))
        .route("/coach/hint", search(hinting, Coach::hint))
        .route("/coach/puzzle-move", search(|_| Work::Play, Coach::judge_puzzle))
        .route("/coach/puzzle-hint", search(|_| Work::Play, Coach::puzzle_hint))
        .route("/coach/lesson", search(|_| Work::Play, Coach::lesson))
        .route("/coach/dangers", search(|_| Work::Play, |coach, game, _| coach.dangers(game)))
        .route("/coach/explore", search(|_| Work::Play, |coach, game, _| coach.explore(game)))
        .route("/coach/best-line", search(|_| Work::Play, |coach, game, _| coach.best_line(game)))
        .route("/coach/turning-points", search(|_| Work::Play, |coach, game, _| coach.turning_points(game)))
}

/// A question that needs no [`Coach`]. `weigh` says how much work a request is.
fn plain<Q: DeserializeOwned + Send + 'static, A: Serialize + 'static>(
    weigh: impl Fn(&Q) -> Work + Send + Sync + 'static,
    ask: fn(&Q, Language) -> Result<A, Error>,
) -> MethodRouter<Arc<App>> {
    route(weigh, move |_, language, question, _| ask(question, language))
}

/// A question that takes thought.
fn search<Q: DeserializeOwned + Send + 'static, A: Serialize + 'static>(
    weigh: impl Fn(&Q) -> Work + Send + Sync + 'static,
    ask: fn(&Coach, &Q, &mut dyn Host) -> Result<A, Error>,
) -> MethodRouter<Arc<App>> {
    route(weigh, move |app, language, question, host| {
        ask(&app.solution.coach().with_analyser(app.analyser.clone()).speaking(language), question, host)
    })
}

/// Only this much is compiled again for each question. The handler, which takes far longer, is compiled once.
fn route<Q: DeserializeOwned + Send + 'static, A: Serialize>(
    weigh: impl Fn(&Q) -> Work + Send + Sync + 'static,
    ask: impl Fn(&App, Language, &Q, &mut dyn Host) -> Result<A, Error> + Copy + Send + Sync + 'static,
) -> MethodRouter<Arc<App>> {
    handler(Arc::new(move |body| {
        let Json(question) = Json::<Q>::from_bytes(body.get().as_bytes())?;
        let work = weigh(&question);
        let job: Job = Box::new(move |app, language, host| {
            Ok(Json(ask(app, language, &question, host)?).into_response())
        });
        Ok((work, job))
    }))
}

/// A question that has been read, and waits to be answered.
type Job = Box<dyn FnOnce(&App, Language, &mut dyn Host) -> Result<Response, Error> + Send>;
type Reader = dyn Fn(&RawValue) -> Result<(Work, Job), JsonRejection> + Send + Sync;

fn handler(read: Arc<Reader>) -> MethodRouter<Arc<App>> {
    post(
        move |State(app): State<Arc<App>>, Extension(client), Asked { lang }: Asked, body: Body| async move {
            let ((work, job), shared) = (read(&body?.0)?, app.clone());
            Ok::<_, Failure>(app.searches.run(work, client, move |host| job(&shared, lang, host)).await??)
        },
    )
}
