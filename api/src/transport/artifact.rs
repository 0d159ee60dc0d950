//! The bytes of artifacts and other files, in and out. Neither direction holds a whole file.

use std::{
    ops::{Bound, Range},
    pin::pin,
    sync::Arc,
    time::Duration,
};

use axum::{
    Extension, Json,
    body::Body,
    extract::{Path, Query, State},
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use baton_domain::{Code, Credential, File, Refusal, UploadRequest};
use baton_storage::Error;
use chrono::Utc;
use headers::{ContentLength, ContentRange, ETag, HeaderMapExt, IfMatch, IfNoneMatch};
use mediatype::MediaType;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio_stream::StreamExt;
use tracing::Instrument;

use super::{App, peer::Peer, rejection::Rejection};
use crate::{admission::Holder, failure::Failure};

/// An upload that is silent for this long has broken off.
const SILENCE: Duration = Duration::from_secs(60);
const CLOCK_SLACK: Duration = Duration::from_mins(10);
/// The most that an upload counts as: about one part on its way to the store.
const BUFFERED_BYTES: usize = 8 * 1024 * 1024;
/// The same for a download: the connection's buffer, and a piece on its way there.
const DOWNLOAD_BYTES: usize = 256 * 1024;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Parameters {
    name: String,
    role: Option<String>,
    sha256: Option<String>,
}

/// Where an upload goes.
#[derive(Clone, Copy)]
pub(super) enum Destination {
    /// It is its run's artifact at once.
    Artifact,
    /// It waits for a write that keeps it, such as a message that attaches it.
    Pending,
}

pub(super) async fn upload(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Arc<Peer>>,
    Extension(destination): Extension<Destination>,
    headers: HeaderMap,
    uri: Uri,
    body: Body,
) -> Response {
    let (reply, replied) = oneshot::channel();
    // On a task of its own, so that it cleans up even if the client has left.
    tokio::spawn(
        async move {
            let body = pin!(body.into_data_stream().timeout(SILENCE).map(|it| it.ok()?.ok()));
            let stored = store(&app, &peer, destination, &headers, &uri, body).await;
            let _ = reply.send(stored.into_response());
        }
        .in_current_span(),
    );
    replied.await.unwrap_or_else(|_| Rejection::from(Error::Internal).into_response())
}

async fn store(
    app: &App,
    peer: &Peer,
    destination: Destination,
    headers: &HeaderMap,
    uri: &Uri,
    body: impl baton_storage::Body,
) -> Result<Json<Value>, Rejection> {
    let grant = match destination {
        Destination::Artifact => app.authenticate(peer, headers).await?,
        // An agent attaches files to what it delegates, and has only the token for its tools.
        Destination::Pending => app.authenticate_for_tools(peer, headers).await?,
    };
    let memory = app.admission.admit(grant.holder())?;
    let request = read_upload(headers, uri)?;
    let size = request.size.and_then(|size| size.try_into().ok());
    memory.charge(size.unwrap_or(BUFFERED_BYTES).min(BUFFERED_BYTES))?;
    let (id, size, sha256) = match (destination, &grant.credential) {
        (Destination::Artifact, Credential::Lease(lease)) => {
            let artifact = app.store.upload(lease, request, body).await?;
            let artifact = artifact.ok_or_else(Failure::dangling)?;
            (artifact.id, artifact.size, artifact.sha256.clone())
        }
        (Destination::Artifact, Credential::Token(_)) => {
            let message = "an upload needs its run's lease as the token";
            return Err(Refusal::new(Code::Forbidden, message).into());
        }
        (Destination::Pending, credential) => {
            let caller = app.store.caller(credential).await?;
            let (id, file) = app.store.stage(&caller, request, body).await?;
            (id, file.size, file.sha256)
        }
    };
    Ok(Json(json!({ "data": { "id": id.to_string(), "size": size, "sha256": sha256 } })))
}

fn read_upload(headers: &HeaderMap, uri: &Uri) -> Result<UploadRequest, Refusal> {
    let Query(Parameters { name, role, sha256 }) =
        Query::try_from_uri(uri).map_err(|cause| Refusal::invalid(cause.body_text()))?;
    let declared =
        headers.get(header::CONTENT_TYPE).map_or(Ok("application/octet-stream"), |it| it.to_str());
    let media_type = declared.ok().and_then(|it| MediaType::parse(it).ok());
    let media_type =
        media_type.ok_or_else(|| Refusal::invalid("the content type is malformed"))?.to_string();
    let size = headers.typed_get().map(|ContentLength(size)| size);
    Ok(UploadRequest { name, role, media_type, size, sha256 })
}

pub(super) async fn download(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Arc<Peer>>,
    Path(ticket): Path<String>,
    asked: HeaderMap,
) -> Result<Response, Rejection> {
    let ticket = app.store.verify_ticket(&ticket)?;
    // The database's clock decides. This only keeps old URLs from using up their holder's rate.
    ticket.check_time(Utc::now() - CLOCK_SLACK)?;
    let memory = app.admission.admit(Holder::of_ticket(&ticket))?;
    let artifact = app.store.redeem(&ticket).await?;
    peer.identify(&app.admission, Holder::of_ticket(&ticket))?;
    let mut headers = HeaderMap::new();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("private, max-age=300"));
    let tag: ETag = etag(&artifact).parse().map_err(|_| Error::Internal)?;
    headers.typed_insert(tag.clone());
    let if_match = asked.typed_get::<IfMatch>().filter(|_| asked.contains_key(header::IF_MATCH));
    if if_match.is_some_and(|it| !it.precondition_passes(&tag)) {
        return Ok(StatusCode::PRECONDITION_FAILED.into_response());
    }
    if asked.typed_get::<IfNoneMatch>().is_some_and(|it| !it.precondition_passes(&tag)) {
        return Ok((StatusCode::NOT_MODIFIED, headers).into_response());
    }
    let (status, range) = match range(&asked, &artifact) {
        None => (StatusCode::OK, 0..artifact.size),
        Some(range) if range.is_empty() => {
            headers.typed_insert(ContentRange::unsatisfied_bytes(artifact.size));
            return Ok((StatusCode::RANGE_NOT_SATISFIABLE, headers).into_response());
        }
        Some(range) => {
            ContentRange::bytes(range.clone(), artifact.size)
                .into_iter()
                .for_each(|it| headers.typed_insert(it));
            (StatusCode::PARTIAL_CONTENT, range)
        }
    };
    headers.typed_insert(ContentLength(range.end - range.start));
    let name = utf8_percent_encode(artifact.name.as_str(), NON_ALPHANUMERIC);
    let described = [
        (header::CONTENT_TYPE, artifact.media_type.clone()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename*=UTF-8''{name}")),
    ];
    // An agent wrote these bytes, so they must never run as a page of this origin.
    let fixed = [
        (header::CONTENT_SECURITY_POLICY, "sandbox; default-src 'none'; style-src 'unsafe-inline'"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::ACCEPT_RANGES, "bytes"),
    ];
    memory.charge((range.end - range.start).min(DOWNLOAD_BYTES as u64) as usize)?;
    let pieces = app.store.download(&artifact, range).await?;
    let bytes = Body::from_stream(pieces.map(move |piece| {
        let _held = &memory;
        piece
    }));
    Ok((status, headers, described, fixed, bytes).into_response())
}

fn etag(artifact: &File) -> String {
    format!("\"{}\"", artifact.sha256)
}

/// `None` for the whole file, which RFC 9110 allows as the answer to any range.
fn range(asked: &HeaderMap, artifact: &File) -> Option<Range<u64>> {
    let is_current = asked.get(header::IF_RANGE).is_none_or(|it| *it == etag(artifact));
    let ranges = asked.typed_get::<headers::Range>().filter(|_| is_current)?;
    let mut ranges = ranges.satisfiable_ranges(artifact.size);
    match (ranges.next()?, ranges.next()) {
        ((Bound::Included(first), Bound::Included(last)), None) => {
            Some(first..last.saturating_add(1).min(artifact.size))
        }
        ((Bound::Included(first), Bound::Unbounded), None) => Some(first..artifact.size),
        _ => None,
    }
}
