//! The coach's questions, as routes.

use std::sync::Arc;

use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::routing::{MethodRouter, post};
use axum::{Json, Router};
use komadai_coach::{Coach, Error, Host};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::App;
use crate::failure::Failure;

type Body<T> = Result<Json<T>, JsonRejection>;
pub(crate) type Answer<T> = Result<Json<T>, Failure>;

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/coach/view", as_chore(komadai_coach::view))
        .route("/coach/explain", as_chore(komadai_coach::explain))
        .route("/coach/export", as_chore(komadai_coach::export))
        .route("/coach/puzzle", as_chore(komadai_coach::choose_puzzle))
        .route("/coach/readiness", post(async |State(app): State<Arc<App>>| Json(app.solution.readiness())))
        .route("/coach/puzzle-move", as_search(Coach::judge_puzzle))
        .route("/coach/puzzle-hint", as_search(Coach::puzzle_hint))
        .route("/coach/reply", as_search(Coach::reply))
        .route("/coach/hint", as_search(Coach::hint))
        .route("/coach/explore", as_search(|coach, game, _| coach.explore(game)))
        .route("/coach/best-line", as_search(|coach, game, _| coach.best_line(game)))
        .route("/coach/turning-points", as_search(|coach, game, _| coach.turning_points(game)))
}

/// A question that takes no thought, and so never waits behind a search.
fn as_chore<Q, A>(ask: fn(&Q) -> Result<A, Error>) -> MethodRouter<Arc<App>>
where
    Q: DeserializeOwned + Send + 'static,
    A: Serialize + Send + 'static,
{
    post(move |State(app): State<Arc<App>>, question: Body<Q>| async move {
        let Json(question) = question?;
        Answer::Ok(Json(app.chores.run(move |_| ask(&question)).await??))
    })
}

/// A question that takes thought, and so waits its turn among the searches.
fn as_search<Q, A>(ask: fn(&Coach, &Q, &mut dyn Host) -> Result<A, Error>) -> MethodRouter<Arc<App>>
where
    Q: DeserializeOwned + Send + 'static,
    A: Serialize + Send + 'static,
{
    post(move |State(app): State<Arc<App>>, question: Body<Q>| async move {
        let (Json(question), solution) = (question?, app.solution.clone());
        Answer::Ok(Json(app.searches.run(move |host| ask(&solution.coach(), &question, host)).await??))
    })
}
