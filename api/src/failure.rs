//! Top-level errors. Each one carries `extensions.code`.

use async_graphql::{ErrorExtensionValues, ServerError, Value};
use baton_domain::{Code, Refusal};
use baton_storage::Error;

pub(crate) const BAD_REQUEST: &str = "BAD_REQUEST";
pub(crate) const PARSE_FAILED: &str = "GRAPHQL_PARSE_FAILED";
pub(crate) const PERSISTED_QUERY_NOT_FOUND: &str = "PERSISTED_QUERY_NOT_FOUND";
pub(crate) const VALIDATION_FAILED: &str = "GRAPHQL_VALIDATION_FAILED";
pub(crate) const UNAVAILABLE: &str = "UNAVAILABLE";
pub(crate) const INTERNAL: &str = "INTERNAL";

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

/// A resolver's error. It has no `Display`, through which the library would drop its code.
#[derive(Clone, Debug)]
pub(crate) struct Failure(pub(crate) Error);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self(refusal.into())
    }
}

impl Failure {
    /// For a row that another one names, and that the same caller must be able to read.
    pub(crate) fn dangling() -> Self {
        tracing::error!("a row names another that is missing");
        Self(Error::Internal)
    }
}

impl From<Failure> for async_graphql::Error {
    fn from(Failure(error): Failure) -> Self {
        let code = match &error {
            Error::Refused(refusal) => refusal.code.into(),
            Error::Unavailable | Error::ArtifactStore { .. } => UNAVAILABLE,
            Error::Internal => INTERNAL,
        };
        Self { message: error.to_string(), source: None, extensions: extensions(code) }
    }
}

pub(crate) fn coded(code: impl Into<&'static str>, message: impl Into<String>) -> ServerError {
    ServerError { extensions: extensions(code.into()), ..ServerError::new(message, None) }
}

pub(crate) fn refused(refusal: Refusal) -> ServerError {
    coded(refusal.code, refusal.message)
}

/// Names an error of the library's own: it refuses either a document or a field's arguments.
pub(crate) fn ensure_code(error: &mut ServerError) {
    let code = if error.path.is_empty() { VALIDATION_FAILED } else { Code::InvalidInput.into() };
    error.extensions = error.extensions.take().or_else(|| extensions(code));
}

pub(crate) fn code_of(error: &ServerError) -> &str {
    match error.extensions.as_ref().and_then(|extensions| extensions.get("code")) {
        Some(Value::String(code)) => code,
        _ => INTERNAL,
    }
}

pub(crate) fn has_code(error: &ServerError, code: &str) -> bool {
    code_of(error) == code
}

fn extensions(code: &str) -> Option<ErrorExtensionValues> {
    let mut extensions = ErrorExtensionValues::default();
    extensions.set("code", code);
    Some(extensions)
}
