use axum::http::{HeaderValue, header};
use axum::response::Response;

/// Scripts, styles, images and requests come from this server alone, and nothing inline runs.
macro_rules! policy {
    ($($more:literal)?) => {
        concat!(
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; ",
            "base-uri 'none'; form-action 'none'",
            $($more)?
        )
    };
}

/// Marks the response of a page that any site may put in a frame.
#[derive(Clone, Copy)]
pub(crate) struct MayBeFramed;

/// Adds the headers that every response carries.
pub(crate) async fn protect(mut response: Response) -> Response {
    let policy = match response.extensions().get() {
        Some(MayBeFramed) => policy!(),
        None => policy!("; frame-ancestors 'none'"),
    };
    response.headers_mut().extend([
        (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(policy)),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
        (header::REFERRER_POLICY, HeaderValue::from_static("no-referrer")),
    ]);
    response
}
