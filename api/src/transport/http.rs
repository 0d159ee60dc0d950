//! GraphQL over HTTP, by its specification.

use std::sync::Arc;

use async_graphql::{ServerError, parser::types::OperationType};
use axum::{
    Extension,
    body::Body,
    extract::{Query, Request, State},
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use headers::HeaderMapExt;
use headers_accept::Accept;
use mediatype::{MediaType, ReadParams, media_type, names};
use serde::Deserialize;

use super::{
    App, body,
    peer::Peer,
    rejection::{Rejection, reject},
    sse, websocket,
};
use crate::{
    admission::RequestMemory,
    failure::{BAD_REQUEST, UNAVAILABLE, coded, has_code},
    operation::{Fields, Operation, Parameters, never_ran, to_json},
    token::Grant,
};

/// The media type of the reply.
#[derive(Clone, Copy, PartialEq)]
enum Format {
    Json,
    GraphqlResponse,
    EventStream,
}

/// Where a request's parameters are.
enum Carrier {
    QueryString(Uri),
    Body(Body),
}

fn malformed(error: impl Into<Box<ServerError>>) -> Rejection {
    reject(StatusCode::BAD_REQUEST, *error.into())
}

pub(super) async fn get(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Arc<Peer>>,
    mut request: Request,
) -> Response {
    if let Some(switching) = websocket::accept(&app, &peer, &mut request) {
        return switching;
    }
    let (head, _) = request.into_parts();
    respond(&app, &peer, &head.headers, Carrier::QueryString(head.uri)).await
}

pub(super) async fn post(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Arc<Peer>>,
    headers: HeaderMap,
    body: Body,
) -> Response {
    respond(&app, &peer, &headers, Carrier::Body(body)).await
}

async fn respond(app: &App, peer: &Peer, headers: &HeaderMap, carrier: Carrier) -> Response {
    let Some(format) = Format::negotiate(headers) else {
        let message = "accept application/graphql-response+json, application/json or \
                       text/event-stream";
        return reject(StatusCode::NOT_ACCEPTABLE, coded(BAD_REQUEST, message)).into_response();
    };
    answer(app, peer, headers, carrier, format).await.unwrap_or_else(|rejection| {
        let format = if format == Format::EventStream { Format::Json } else { format };
        (format.headers(), rejection).into_response()
    })
}

async fn answer(
    app: &App,
    peer: &Peer,
    headers: &HeaderMap,
    carrier: Carrier,
    format: Format,
) -> Result<Response, Rejection> {
    let grant = app.authenticate(peer, headers).await?;
    let memory = app.admission.admit(grant.holder())?;
    match carrier {
        Carrier::QueryString(uri) => {
            let read = async {
                run(app, read_query_string(&memory, &uri).await?, false, grant, &memory, format)
                    .await
            };
            memory.run(Box::pin(read)).await
        }
        Carrier::Body(body) => {
            check_media_type(headers)?;
            let text = body::read(app, &memory, body).await?;
            memory
                .run(async {
                    let parameters =
                        body::scan(&memory, &text).await?.parse().map_err(malformed)?;
                    drop(text);
                    run(app, parameters, true, grant, &memory, format).await
                })
                .await
        }
    }
}

async fn run(
    app: &App,
    parameters: Parameters,
    may_mutate: bool,
    grant: Grant,
    memory: &RequestMemory,
    format: Format,
) -> Result<Response, Rejection> {
    let operation =
        app.executor.prepare(parameters, &grant, app.admission.limits.document, memory).await;
    if let Err(error) = &operation
        && has_code(error, UNAVAILABLE)
    {
        return Err(reject(StatusCode::SERVICE_UNAVAILABLE, ServerError::clone(error)));
    }
    if !may_mutate && operation.as_ref().is_ok_and(|it| it.kind == OperationType::Mutation) {
        let error = coded(BAD_REQUEST, "send a mutation with POST");
        return Err(reject(StatusCode::METHOD_NOT_ALLOWED, error));
    }
    match format {
        Format::EventStream => sse::respond(app, operation, grant, memory),
        _ => execute(app, operation, grant, memory, format).await,
    }
}

async fn execute(
    app: &App,
    operation: Result<Operation, Box<ServerError>>,
    grant: Grant,
    memory: &RequestMemory,
    format: Format,
) -> Result<Response, Rejection> {
    // Clients of plain JSON cannot tell GraphQL's errors from a proxy's, except by a 200.
    let status = if format == Format::Json { StatusCode::OK } else { StatusCode::BAD_REQUEST };
    let operation = operation.map_err(|error| reject(status, *error))?;
    if operation.kind == OperationType::Subscription {
        let message = "a subscription needs a WebSocket, or `accept: text/event-stream`";
        return Err(reject(status, coded(BAD_REQUEST, message)));
    }
    let response = app.executor.execute(operation, grant).await;
    let status = if never_ran(&response) { status } else { StatusCode::OK };
    memory.await_thread().await;
    Ok((status, format.headers(), memory.reply(to_json(&response))?).into_response())
}

async fn read_query_string(memory: &RequestMemory, uri: &Uri) -> Result<Parameters, Rejection> {
    memory.charge(uri.query().map_or(0, str::len))?;
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Texts {
        query: Option<String>,
        operation_name: Option<String>,
        variables: Option<String>,
        extensions: Option<String>,
    }
    let fields = Query::<Texts>::try_from_uri(uri);
    let fields = fields.map_err(|cause| malformed(coded(BAD_REQUEST, cause.body_text())))?.0;
    let map = async |json: Option<String>| match json.filter(|json| !json.is_empty()) {
        Some(json) => body::scan(memory, &json).await?.parse().map_err(malformed),
        None => Ok(None),
    };
    let parameters = Parameters::try_from(Fields {
        query: fields.query,
        operation_name: fields.operation_name,
        variables: map(fields.variables).await?,
        extensions: map(fields.extensions).await?,
    });
    parameters.map_err(|cause| malformed(coded(BAD_REQUEST, cause)))
}

fn check_media_type(headers: &HeaderMap) -> Result<(), Rejection> {
    let declared = headers.get(header::CONTENT_TYPE).and_then(|it| it.to_str().ok());
    let is_json = declared.and_then(|it| MediaType::parse(it).ok()).is_some_and(|it| {
        let is_utf8 =
            |charset: mediatype::Value| charset.unquoted_str().eq_ignore_ascii_case("utf-8");
        it.essence() == media_type!(APPLICATION / JSON)
            && it.get_param(names::CHARSET).is_none_or(is_utf8)
    });
    if !is_json {
        let error = coded(BAD_REQUEST, "send `content-type: application/json`, in UTF-8");
        return Err(reject(StatusCode::UNSUPPORTED_MEDIA_TYPE, error));
    }
    Ok(())
}

impl Format {
    fn negotiate(headers: &HeaderMap) -> Option<Self> {
        const FORMATS: [Format; 3] = [Format::Json, Format::GraphqlResponse, Format::EventStream];
        let Some(accept) = headers.typed_get::<Accept>() else { return Some(Self::Json) };
        let offered = FORMATS.map(|format| MediaType::parse(format.media_type()).ok());
        let chosen = accept.negotiate(offered.iter().flatten())?;
        Some(FORMATS[offered.iter().position(|it| it.as_ref() == Some(chosen))?])
    }

    fn media_type(self) -> &'static str {
        match self {
            Self::Json => "application/json; charset=utf-8",
            Self::GraphqlResponse => "application/graphql-response+json; charset=utf-8",
            Self::EventStream => "text/event-stream; charset=utf-8",
        }
    }

    fn headers(self) -> [(header::HeaderName, &'static str); 2] {
        [(header::CONTENT_TYPE, self.media_type()), (header::CACHE_CONTROL, "no-store")]
    }
}
