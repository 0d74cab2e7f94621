//! The site's pages and assets, rendered once and served from memory.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::sync::{Arc, LazyLock, OnceLock};

use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Router};
use flate2::Compression;
use flate2::read::GzEncoder;
use komadai_site::{File, language_folder, not_found};
use komadai_words::Language;

use crate::headers::MayBeFramed;

pub(crate) struct Served {
    content_type: String,
    hash: u64,
    is_immutable: bool,
    body: Bytes,
    /// Made when it is first wanted.
    gzipped: OnceLock<Bytes>,
}

impl Served {
    fn new(file: File) -> Served {
        let mut hasher = DefaultHasher::new();
        file.body.hash(&mut hasher);
        let is_immutable = file.is_immutable();
        let (content_type, body) = (file.content_type, Bytes::from_owner(file.body));
        Served { content_type, hash: hasher.finish(), is_immutable, body, gzipped: OnceLock::new() }
    }

    pub(crate) fn as_not_found(&self) -> Response {
        (StatusCode::NOT_FOUND, [(header::CONTENT_TYPE, self.content_type.clone())], self.body.clone())
            .into_response()
    }

    /// Browsers ask for a page every time, and so learn of an upgrade. They need its assets only once.
    pub(crate) fn respond(&self, request: &HeaderMap) -> Response {
        let is_text = self.content_type.contains("charset");
        let is_gzipped = is_text && accepts_gzip(request);
        let etag = format!("\"{:016x}{}\"", self.hash, if is_gzipped { "-gzip" } else { "" });
        let unchanged = request.get(header::IF_NONE_MATCH).is_some_and(|known| *known == etag);
        let caching = [
            (header::ETAG, etag),
            (
                header::CACHE_CONTROL,
                if self.is_immutable { "max-age=31536000, immutable" } else { "no-cache" }.into(),
            ),
            (header::VARY, header::ACCEPT_ENCODING.to_string()),
        ];
        if unchanged {
            return (StatusCode::NOT_MODIFIED, caching).into_response();
        }
        let body = if is_gzipped { self.gzipped.get_or_init(|| gzip(&self.body)) } else { &self.body };
        let encoding = is_gzipped.then_some([(header::CONTENT_ENCODING, "gzip")]);
        (caching, encoding, [(header::CONTENT_TYPE, self.content_type.clone())], body.clone()).into_response()
    }
}

/// A file that is made when it is first asked for, so that the server starts at once.
pub(crate) type Lazy = Arc<LazyLock<Served, Box<dyn FnOnce() -> Served + Send>>>;

pub(crate) fn lazy(make: impl FnOnce() -> File + Send + 'static) -> Lazy {
    Arc::new(LazyLock::new(Box::new(|| Served::new(make()))))
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    let lists = request.get_all(header::ACCEPT_ENCODING).into_iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|item| {
        let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
        let is_refused = weight.split_once('=').is_some_and(|(_, weight)| weight.trim().parse() == Ok(0.0));
        coding.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}

fn gzip(bytes: &[u8]) -> Bytes {
    let mut gzipped = Vec::new();
    GzEncoder::new(bytes, Compression::best()).read_to_end(&mut gzipped).expect("it is all in memory");
    gzipped.into()
}

pub(crate) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let mut router = Router::new();
    let pages = komadai_site::pages()
        .into_iter()
        .map(|page| (page.path(), page.may_be_framed(), lazy(move || page.render())));
    let assets = komadai_site::assets().into_iter().map(|file| (file.path.clone(), false, lazy(|| file)));
    for (path, may_be_framed, served) in pages.chain(assets) {
        // A page's relative links would break with a trailing slash more or less.
        let slip = path.strip_suffix('/').map_or_else(|| format!("{path}/"), String::from);
        if !slip.is_empty() {
            let path = path.clone();
            let redirect = async move |address: Uri| {
                Redirect::permanent(&address.query().map_or(path.clone(), |query| format!("{path}?{query}")))
            };
            router = router.route(&slip, get(redirect));
        }
        let mark = may_be_framed.then_some(Extension(MayBeFramed));
        router = router.route(&path, get(async move |request: HeaderMap| (mark, served.respond(&request))));
    }
    let missing =
        |&language: &Language| (format!("/{}", language_folder(language)), lazy(move || not_found(language)));
    let missing: Vec<_> = Language::ALL.iter().map(missing).collect();
    router.fallback(async move |address: Uri| {
        let found = missing.iter().rfind(|(folder, _)| address.path().starts_with(folder));
        found.unwrap_or(&missing[0]).1.as_not_found()
    })
}
