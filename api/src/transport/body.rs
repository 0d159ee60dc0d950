//! Reads a request's body within the limits, and charges its memory as the bytes arrive.

use std::time::Duration;

use axum::{
    body::{Body, HttpBody},
    http::StatusCode,
};
use baton_domain::Refusal;
use futures_util::StreamExt;
use tokio::time::timeout;

use super::{
    App,
    rejection::{Rejection, reject},
};
use crate::{
    admission::RequestMemory,
    failure::{BAD_REQUEST, coded, refused},
    operation::Json,
};

const PATIENCE: Duration = Duration::from_secs(30);

pub(super) async fn read(
    app: &App,
    memory: &RequestMemory,
    body: Body,
) -> Result<String, Rejection> {
    let limit = app.admission.limits.request_bytes;
    let too_large = || Refusal::over_limit(format!("the body is over {limit} bytes"));
    let malformed = |status, message| reject(status, coded(BAD_REQUEST, message));
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large().into());
    }
    let read = async {
        let (mut pieces, mut bytes) = (body.into_data_stream(), Vec::new());
        while let Some(piece) = pieces.next().await {
            let piece =
                piece.map_err(|_| malformed(StatusCode::BAD_REQUEST, "the body was cut off"))?;
            if bytes.len() + piece.len() > limit {
                return Err(Rejection::from(too_large()));
            }
            memory.charge(piece.len())?;
            bytes.extend_from_slice(&piece);
        }
        Ok(bytes)
    };
    let too_slow = |_| malformed(StatusCode::REQUEST_TIMEOUT, "the body did not come in time");
    let bytes = timeout(PATIENCE, read).await.map_err(too_slow)??;
    String::from_utf8(bytes)
        .map_err(|_| malformed(StatusCode::BAD_REQUEST, "the body is not UTF-8"))
}

/// Charges for what the JSON will take, before it is parsed.
pub(super) async fn scan<'a>(memory: &RequestMemory, text: &'a str) -> Result<Json<'a>, Rejection> {
    memory.await_thread().await;
    let json = Json::scan(text).map_err(|it| reject(StatusCode::BAD_REQUEST, refused(it)))?;
    memory.charge(json.parsed_bytes())?;
    memory.await_thread().await;
    Ok(json)
}
