//! Clients send the same few documents again and again, so the parsed ones are kept for a while.

use std::sync::{Arc, atomic::AtomicBool};

use async_graphql::{
    Positioned, ServerError,
    parser::{self, parse_query, types::OperationDefinition},
};
use baton_domain::{Code, Credential};
use quick_cache::{Weighter, sync::Cache};
use sha2::{Digest, Sha256};

use super::{
    Source, scan,
    select::{self, Fragments},
};
use crate::{
    admission::{Holder, RequestMemory},
    failure::{BAD_REQUEST, PARSE_FAILED, PERSISTED_QUERY_NOT_FOUND, coded, refused},
};

const PARSED_BYTES: u64 = 32 * 1024 * 1024;
const PERSISTED_BYTES: u64 = 16 * 1024 * 1024;
const TYPICAL_BYTES: u64 = 16 * 1024;
/// What an entry costs beyond its text.
const ENTRY_BYTES: usize = 256;
/// What a name or a value takes once it is parsed.
const NODE_BYTES: usize = 256;

pub(super) type Hash = [u8; 32];

/// One operation of a text, with the fragments that it needs.
pub(super) struct Document {
    /// Of the text and the operation's name.
    pub(super) hash: Hash,
    pub(super) operation: Positioned<OperationDefinition>,
    pub(super) fragments: Fragments,
    /// Whether it has passed validation, and would with any other variables that fit their types.
    pub(super) is_valid: AtomicBool,
    /// What it takes once it is parsed.
    bytes: usize,
}

pub(super) struct Documents {
    parsed: Cache<Hash, Arc<Document>, BySize>,
    /// Each caller has its own, because a text may hold private values.
    persisted: Cache<(Holder, String), Arc<str>, BySize>,
}

impl Documents {
    pub(super) fn new() -> Self {
        let entries = |bytes: u64| (bytes / TYPICAL_BYTES) as usize;
        Self {
            parsed: Cache::with_weighter(entries(PARSED_BYTES), PARSED_BYTES, BySize),
            persisted: Cache::with_weighter(entries(PERSISTED_BYTES), PERSISTED_BYTES, BySize),
        }
    }

    /// Each operation takes a copy of its document, so its memory is charged for a known one too.
    pub(super) async fn get(
        &self,
        source: Source,
        name: Option<&str>,
        credential: &Credential,
        memory: &RequestMemory,
    ) -> Result<Arc<Document>, Box<ServerError>> {
        let key = |hash: String| (Holder::of(credential), hash.to_ascii_lowercase());
        match source {
            Source::Text(text) => self.parse(&text, name, memory).await,
            Source::Hash(hash) => {
                // Stock clients know this error by its message.
                let unknown = || coded(PERSISTED_QUERY_NOT_FOUND, "PersistedQueryNotFound");
                self.parse(&self.persisted.get(&key(hash)).ok_or_else(unknown)?, name, memory).await
            }
            Source::Both { text, hash } => {
                if !hash.eq_ignore_ascii_case(&hex::encode(Sha256::digest(&text))) {
                    return Err(coded(BAD_REQUEST, "`sha256Hash` is not the query's").into());
                }
                let document = self.parse(&text, name, memory).await?;
                self.persisted.insert(key(hash), text.into());
                Ok(document)
            }
        }
    }

    async fn parse(
        &self,
        text: &str,
        name: Option<&str>,
        memory: &RequestMemory,
    ) -> Result<Arc<Document>, Box<ServerError>> {
        let hash = Sha256::new_with_prefix(Sha256::digest(text));
        let hash: Hash = hash.chain_update(name.unwrap_or_default()).finalize().into();
        if let Some(known) = self.parsed.get(&hash) {
            memory.charge(known.bytes).map_err(refused)?;
            memory.await_thread().await;
            return Ok(known);
        }
        let scanned = scan::document(text).map_err(refused)?;
        let bytes = text.len() + scanned.values * NODE_BYTES;
        memory.charge(bytes).map_err(refused)?;
        memory.await_thread().await;
        let parsed = parse_query(scanned.text).map_err(unparsed)?;
        let (operation, fragments) = select::operation(parsed, name)?;
        let is_valid = AtomicBool::new(false);
        let document = Arc::new(Document { hash, operation, fragments, is_valid, bytes });
        self.parsed.insert(hash, document.clone());
        Ok(document)
    }
}

fn unparsed(error: parser::Error) -> ServerError {
    if matches!(error, parser::Error::RecursionLimitExceeded) {
        return coded(
            Code::LimitExceeded,
            "the document has too many levels of fields and fragments",
        );
    }
    ServerError { locations: error.positions().collect(), ..coded(PARSE_FAILED, error.to_string()) }
}

#[derive(Clone)]
struct BySize;

impl<K> Weighter<K, Arc<Document>> for BySize {
    fn weight(&self, _: &K, document: &Arc<Document>) -> u64 {
        (ENTRY_BYTES + document.bytes) as u64
    }
}

impl<K> Weighter<K, Arc<str>> for BySize {
    fn weight(&self, _: &K, text: &Arc<str>) -> u64 {
        (ENTRY_BYTES + text.len()) as u64
    }
}
