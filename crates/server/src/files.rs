//! The site's pages and assets, rendered once and served from memory.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use komadai_site::{File, language_folder, not_found};
use komadai_words::Language;

#[derive(Clone)]
pub(crate) struct Served {
    content_type: String,
    etag: String,
    body: Bytes,
}

impl Served {
    pub(crate) fn new(file: File) -> Served {
        let mut hasher = DefaultHasher::new();
        file.body.hash(&mut hasher);
        let etag = format!("\"{:016x}\"", hasher.finish());
        Served { content_type: file.content_type, etag, body: Bytes::from_owner(file.body) }
    }

    pub(crate) fn as_not_found(&self) -> Response {
        (StatusCode::NOT_FOUND, [(header::CONTENT_TYPE, self.content_type.clone())], self.body.clone())
            .into_response()
    }

    /// Browsers ask every time, so that an upgrade never mixes old scripts with new pages.
    pub(crate) fn respond(self, request: &HeaderMap) -> Response {
        let unchanged = request.get(header::IF_NONE_MATCH).is_some_and(|etag| *etag == self.etag);
        let caching = [(header::ETAG, self.etag), (header::CACHE_CONTROL, "no-cache".into())];
        if unchanged {
            (StatusCode::NOT_MODIFIED, caching).into_response()
        } else {
            (caching, [(header::CONTENT_TYPE, self.content_type)], self.body).into_response()
        }
    }
}

pub(crate) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let mut router = Router::new();
    for file in komadai_site::files() {
        let path = file.path.clone();
        // A page's relative links would break with a trailing slash more or less.
        let slip = path.strip_suffix('/').map_or_else(|| format!("{path}/"), String::from);
        if !slip.is_empty() {
            router = router.route(&slip, get(Redirect::permanent(&path)));
        }
        let served = Served::new(file);
        router = router.route(&path, get(async move |request: HeaderMap| served.respond(&request)));
    }
    let missing =
        |&language: &Language| (format!("/{}", language_folder(language)), Served::new(not_found(language)));
    let missing: Vec<_> = Language::ALL.iter().map(missing).collect();
    router.fallback(async move |address: Uri| {
        let found = missing.iter().rfind(|(folder, _)| address.path().starts_with(folder));
        found.unwrap_or(&missing[0]).1.as_not_found()
    })
}
