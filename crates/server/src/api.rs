//! The coach's questions, as routes.

use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Query, Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::routing::{MethodRouter, post};
use axum::{Extension, Json, Router};
use komadai_api::{Body, Context, Fault, Question, Registry, Wire, Work};
use komadai_coach::{Host, Language};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::App;
use crate::clients::Client;
use crate::failure::Failure;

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
    komadai_api::questions(&mut routes);
    routes.0
}

struct Routes(Router<Arc<App>>);

impl Registry for Routes {
    /// Only this much is compiled again for each question. The handler, which takes far longer, is compiled once.
    fn add<Q: Wire + DeserializeOwned, A: Wire + Serialize, E: Fault>(
        &mut self,
        question: Question<Q, A, E>,
    ) {
        let Question { name, body, weigh, ask, .. } = question;
        let read = Arc::new(move |json: &[u8]| {
            let Json(request) = Json::<Q>::from_bytes(json)?;
            let work = weigh(&request);
            let job: Job = Box::new(move |context| {
                let answer = ask(context, &request).map_err(|fault| Failure::of(&fault))?;
                drop(request);
                Ok(serde_json::to_vec(&answer).expect("an answer is plain data"))
            });
            Ok((work, job))
        });
        self.0 = std::mem::take(&mut self.0).route(&format!("/coach/{name}"), route(body, read));
    }
}

/// A question that has been read, and waits to be answered.
type Job = Box<dyn FnOnce(Context) -> Result<Vec<u8>, Failure> + Send>;
type Reader = dyn Fn(&[u8]) -> Result<(Work, Job), JsonRejection> + Send + Sync;

fn route(body: Body, read: Arc<Reader>) -> MethodRouter<Arc<App>> {
    let handler = move |State(app), Extension(client), Asked { lang }, request| async move {
        let asker = Asker { app, client, lang };
        let json = match body {
            Body::Bulk => asker.ask_in_bulk(request, read).await?,
            Body::Empty => asker.ask(read(b"null")?).await?,
            Body::Game | Body::Record => {
                let Json(json) = Json::<Box<RawValue>>::from_request(request, &()).await?;
                asker.ask(read(json.get().as_bytes())?).await?
            }
        };
        Ok::<_, Failure>(([(header::CONTENT_TYPE, "application/json")], json))
    };
    post(handler).layer(DefaultBodyLimit::max(body.most_bytes()))
}

#[derive(Clone)]
struct Asker {
    app: Arc<App>,
    client: Client,
    lang: Language,
}

impl Asker {
    async fn ask(&self, (work, job): (Work, Job)) -> Result<axum::body::Body, Failure> {
        let asker = self.clone();
        Ok(self.app.searches.run(work, self.client, move |host| asker.answer(job, host)).await??.into())
    }

    /// Even parsing such a request is too slow for the async runtime.
    async fn ask_in_bulk(&self, request: Request, read: Arc<Reader>) -> Result<axum::body::Body, Failure> {
        let (json, place) = self.app.bulk.receive(request).await?;
        // The place goes along with the work, which does not stop when its client leaves.
        let reading = tokio::task::spawn_blocking(move || (read(&json), place)).await;
        let (read, place) =
            reading.map_err(|_| Failure::say(StatusCode::INTERNAL_SERVER_ERROR, "refused-failed"))?;
        let ((work, job), asker) = (read?, self.clone());
        let answering =
            self.app.searches.run(work, self.client, move |host| (asker.answer(job, host), place));
        let (answer, place) = answering.await?;
        Ok(place.send(answer?))
    }

    fn answer(&self, job: Job, host: &mut dyn Host) -> Result<Vec<u8>, Failure> {
        let App { solution, analyser, .. } = &*self.app;
        let coach = solution.coach().with_analyser(analyser.clone()).speaking(self.lang);
        job(Context { coach: &coach, host, readiness: solution.readiness() })
    }
}
