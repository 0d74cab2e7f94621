//! The coach's questions, as routes.

use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use axum::routing::{MethodRouter, post};
use axum::{Json, Router};
use komadai_coach::{
    Attempt, Coach, Error, Explanation, Export, ExportRequest, GameRecord, Host, PuzzleChoice, PuzzleQuery,
    Readiness, View,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::failure::Failure;
use crate::searches::Searches;
use crate::solution::Solution;

type Body<T> = Result<Json<T>, JsonRejection>;
type Answer<T> = Result<Json<T>, Failure>;
type Shared = (Searches, Solution);

pub(crate) fn routes(searches: Searches, solution: Solution) -> Router {
    Router::new()
        .route("/coach/view", post(view))
        .route("/coach/explain", post(explain))
        .route("/coach/export", post(export))
        .route("/coach/readiness", post(readiness))
        .route("/coach/puzzle", post(puzzle))
        .route("/coach/puzzle-move", in_pool(Coach::judge_puzzle))
        .route("/coach/puzzle-hint", in_pool(Coach::puzzle_hint))
        .route("/coach/reply", in_pool(Coach::reply))
        .route("/coach/hint", in_pool(Coach::hint))
        .route("/coach/explore", in_pool(|coach, game, _| coach.explore(game)))
        .route("/coach/best-line", in_pool(|coach, game, _| coach.best_line(game)))
        .route("/coach/turning-points", in_pool(|coach, game, _| coach.turning_points(game)))
        .method_not_allowed_fallback(async || {
            Failure::new(StatusCode::METHOD_NOT_ALLOWED, "this route takes a POST")
        })
        .fallback(async || Failure::new(StatusCode::NOT_FOUND, "there is no such route"))
        .with_state((searches, solution))
}

async fn view(record: Body<GameRecord>) -> Answer<View> {
    Ok(Json(komadai_coach::view(&record?.0)?))
}

async fn explain(attempt: Body<Attempt>) -> Answer<Explanation> {
    Ok(Json(komadai_coach::explain(&attempt?.0)?))
}

async fn export(request: Body<ExportRequest>) -> Answer<Export> {
    Ok(Json(komadai_coach::export(&request?.0)?))
}

async fn puzzle(query: Body<PuzzleQuery>) -> Answer<PuzzleChoice> {
    Ok(Json(komadai_coach::choose_puzzle(&query?.0)?))
}

async fn readiness(State((_, solution)): State<Shared>) -> Json<Readiness> {
    Json(solution.readiness())
}

/// A question that takes thought, and so waits its turn among the searches.
fn in_pool<Q, A>(ask: fn(&Coach, &Q, &mut dyn Host) -> Result<A, Error>) -> MethodRouter<Shared>
where
    Q: DeserializeOwned + Send + 'static,
    A: Serialize + Send + 'static,
{
    post(move |State((searches, solution)): State<Shared>, question: Body<Q>| async move {
        let Json(question) = question?;
        Answer::Ok(Json(searches.run(move |host| ask(&solution.coach(), &question, host)).await??))
    })
}
