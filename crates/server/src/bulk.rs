//! Requests that carry a whole library. Each takes hundreds of megabytes, so only a few are under way at once.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::rejection::{JsonRejection, MissingJsonContentType};
use axum::extract::{FromRequest, Request};
use axum::http::{StatusCode, header};
use tokio::io::AsyncWriteExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use tokio_util::io::ReaderStream;

use crate::failure::Failure;

const AT_ONCE: usize = 2;
/// How long a request waits for its turn.
const WAIT: Duration = Duration::from_secs(30);
/// How long its body may take to arrive, and then its answer to leave.
const TRANSFER: Duration = Duration::from_secs(180);
const CHUNK_BYTES: usize = 64 << 10;

pub(crate) struct Bulk(Arc<Semaphore>);

/// The right to hold a large request or its answer in memory.
pub(crate) struct Place(OwnedSemaphorePermit);

impl Default for Bulk {
    fn default() -> Bulk {
        Bulk(Semaphore::new(AT_ONCE).into())
    }
}

impl Bulk {
    /// Waits for a place, and only then reads the body.
    pub(crate) async fn receive(&self, request: Request) -> Result<(Bytes, Place), Failure> {
        let content_type = request.headers().get(header::CONTENT_TYPE);
        if !content_type.is_some_and(|it| it.as_bytes().to_ascii_lowercase().starts_with(b"application/json"))
        {
            return Err(JsonRejection::from(MissingJsonContentType::default()).into());
        }
        if request.body().size_hint().lower() > komadai_api::Body::Bulk.most_bytes() as u64 {
            return Err(Failure::too_large());
        }
        let Ok(Ok(permit)) = timeout(WAIT, self.0.clone().acquire_owned()).await else {
            return Err(Failure::say(StatusCode::SERVICE_UNAVAILABLE, "refused-busy"));
        };
        let late = |_| Failure::say(StatusCode::REQUEST_TIMEOUT, "refused-slow");
        let body = timeout(TRANSFER, Bytes::from_request(request, &())).await.map_err(late)?;
        Ok((body.map_err(JsonRejection::from)?, Place(permit)))
    }
}

impl Place {
    /// A body that gives up the place and the memory once it is sent, or once its reader has taken too long.
    pub(crate) fn send(self, answer: Vec<u8>) -> Body {
        let (mut writer, reader) = tokio::io::duplex(CHUNK_BYTES);
        tokio::spawn(async move {
            _ = timeout(TRANSFER, writer.write_all(&answer)).await;
            drop(self.0);
        });
        Body::from_stream(ReaderStream::with_capacity(reader, CHUNK_BYTES))
    }
}
