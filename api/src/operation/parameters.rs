use async_graphql::{ServerError, Variables};
use baton_domain::{Refusal, limits::JSON_VALUE_BYTES};
use serde::{Deserialize, de::DeserializeOwned};

use super::scan::{self, Scanned};
use crate::failure::{BAD_REQUEST, coded};

/// A request as a client sends it.
#[derive(Deserialize)]
#[serde(try_from = "Fields")]
pub(crate) struct Parameters {
    pub(crate) source: Source,
    pub(crate) operation_name: Option<String>,
    pub(crate) variables: Variables,
}

/// Where the document is. A hash is its SHA-256, as automatic persisted queries spell it.
pub(crate) enum Source {
    Text(String),
    Hash(String),
    Both { text: String, hash: String },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Fields {
    pub(crate) query: Option<String>,
    pub(crate) operation_name: Option<String>,
    pub(crate) variables: Option<Variables>,
    pub(crate) extensions: Option<Variables>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PersistedQuery {
    version: u8,
    sha256_hash: String,
}

impl TryFrom<Fields> for Parameters {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Self, Self::Error> {
        let persisted = fields.extensions.and_then(|mut all| all.remove("persistedQuery"));
        let hash = match persisted.map(async_graphql::from_value) {
            None => None,
            Some(Ok(PersistedQuery { version: 1, sha256_hash })) => Some(sha256_hash),
            Some(_) => return Err("`persistedQuery` needs `version: 1` and a `sha256Hash`"),
        };
        let source = match (fields.query, hash) {
            (Some(text), None) => Source::Text(text),
            (Some(text), Some(hash)) if !text.is_empty() => Source::Both { text, hash },
            (_, Some(hash)) => Source::Hash(hash),
            (None, None) => return Err("missing field `query`"),
        };
        let operation_name = fields.operation_name.filter(|name| !name.is_empty());
        Ok(Self { source, operation_name, variables: fields.variables.unwrap_or_default() })
    }
}

/// A client's JSON. Parsing it alters no number, and does not fail on a lone surrogate.
pub(crate) struct Json<'a>(Scanned<'a>);

impl<'a> Json<'a> {
    /// On its way to the database, input is held in about this many forms at once.
    const COPIES: usize = 3;

    pub(crate) fn scan(json: &'a str) -> Result<Self, Refusal> {
        scan::json(json.trim_start_matches('\u{FEFF}')).map(Self)
    }

    /// The memory that it will take.
    pub(crate) fn parsed_bytes(&self) -> usize {
        Self::COPIES * (self.0.text.len() + self.0.values * JSON_VALUE_BYTES)
    }

    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, Box<ServerError>> {
        let malformed = |cause| coded(BAD_REQUEST, format!("malformed request: {cause}")).into();
        serde_json::from_str(&self.0.text).map_err(malformed)
    }
}
