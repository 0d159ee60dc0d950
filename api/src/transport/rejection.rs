//! The HTTP answer to a request that did not run, on any route.

use async_graphql::ServerError;
use axum::{
    Extension,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use baton_domain::{Code, Refusal};
use baton_storage::Error;

use crate::failure::{Failure, INTERNAL, UNAVAILABLE, code_of, coded, refused};

pub(super) struct Rejection {
    pub(super) status: StatusCode,
    pub(super) errors: Vec<ServerError>,
}

/// Marks a response with the code of its rejection, for the metrics and the log.
#[derive(Clone)]
pub(super) struct Rejected(pub(super) String);

pub(super) fn reject(status: StatusCode, error: ServerError) -> Rejection {
    Rejection { status, errors: vec![error] }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        let status = match refusal.code {
            Code::Unauthenticated => StatusCode::UNAUTHORIZED,
            Code::Forbidden | Code::AudienceUnverified => StatusCode::FORBIDDEN,
            Code::NotFound => StatusCode::NOT_FOUND,
            Code::LimitExceeded => StatusCode::PAYLOAD_TOO_LARGE,
            Code::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            Code::KeyReused | Code::LeaseLost | Code::AlreadyFinished => StatusCode::CONFLICT,
            _ => StatusCode::BAD_REQUEST,
        };
        reject(status, refused(refusal))
    }
}

impl From<Error> for Rejection {
    fn from(error: Error) -> Self {
        let (status, code) = match error {
            Error::Refused(refusal) => return refusal.into(),
            Error::Unavailable | Error::ArtifactStore { .. } => {
                (StatusCode::SERVICE_UNAVAILABLE, UNAVAILABLE)
            }
            Error::Internal => (StatusCode::INTERNAL_SERVER_ERROR, INTERNAL),
        };
        reject(status, coded(code, error.to_string()))
    }
}

impl From<Failure> for Rejection {
    fn from(Failure(error): Failure) -> Self {
        error.into()
    }
}

/// Its body has no `data`, which tells clients that nothing ran.
impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        let code = Rejected(self.errors.first().map_or(INTERNAL, code_of).to_owned());
        let headers =
            [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];
        let body = serde_json::json!({ "errors": self.errors }).to_string();
        let mut response = (self.status, Extension(code), headers, body).into_response();
        let (name, value) = match self.status {
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
            StatusCode::METHOD_NOT_ALLOWED => (header::ALLOW, "POST"),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                (header::RETRY_AFTER, "1")
            }
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}
