//! The coach's questions, as routes.

use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Query, Request, State};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, post};
use axum::{Extension, Json, Router};
use komadai_coach::{Body, Context, Error, Language, Question, Registry, Wire, Work};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::failure::Failure;
use crate::{App, MAX_BODY_BYTES, MAX_RECORD_BODY_BYTES};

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
        Ok(Query::try_from_uri(&parts.uri)?.0)
    }
}

pub(crate) fn routes() -> Router<Arc<App>> {
    let mut routes = Routes(Router::new());
    komadai_coach::questions(&mut routes);
    routes.0
}

struct Routes(Router<Arc<App>>);

impl Registry for Routes {
    /// Only this much is compiled again for each question. The handler, which takes far longer, is compiled once.
    fn add<Q: Wire + DeserializeOwned, A: Wire + Serialize>(&mut self, question: Question<Q, A>) {
        let Question { name, body, weigh, ask, .. } = question;
        let read = Arc::new(move |json: &[u8]| {
            let Json(request) = Json::<Q>::from_bytes(json)?;
            let work = weigh(&request);
            let job: Job = Box::new(move |context| Ok(Json(ask(context, &request)?).into_response()));
            Ok((work, job))
        });
        self.0 = std::mem::take(&mut self.0).route(&format!("/coach/{name}"), route(body, read));
    }
}

/// A question that has been read, and waits to be answered.
type Job = Box<dyn FnOnce(Context) -> Result<Response, Error> + Send>;
type Reader = dyn Fn(&[u8]) -> Result<(Work, Job), JsonRejection> + Send + Sync;

fn route(body: Body, read: Arc<Reader>) -> MethodRouter<Arc<App>> {
    let answer = move |State(app): State<Arc<App>>,
                       Extension(client),
                       Asked { lang }: Asked,
                       request: Request| async move {
        let (work, job) = match body {
            Body::Empty => read(b"null")?,
            _ => read(Json::<Box<RawValue>>::from_request(request, &()).await?.get().as_bytes())?,
        };
        let shared = app.clone();
        let answering = app.searches.run(work, client, move |host| {
            let coach = shared.solution.coach().with_analyser(shared.analyser.clone()).speaking(lang);
            job(Context { coach: &coach, host, readiness: shared.solution.readiness() })
        });
        Ok::<_, Failure>(answering.await??)
    };
    let most_bytes = if body == Body::Record { MAX_RECORD_BODY_BYTES } else { MAX_BODY_BYTES };
    post(answer).layer(DefaultBodyLimit::max(most_bytes))
}
