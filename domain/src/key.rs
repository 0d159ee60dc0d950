//! Idempotency keys: the same key and content gives the first result; other content is refused.

use serde::Serialize;

use crate::{Bearer, Caller, Code, Digest, Refusal, Secret, limits::KEY_BYTES};

/// A key and the input that came with it, as digests: neither text is ever stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keyed {
    pub key: Digest,
    pub input: Digest,
}

impl Keyed {
    /// `holder` scopes the key. `input` must be whole: not yet cleaned or cut.
    pub(crate) fn new(
        secret: &Secret,
        holder: &impl Serialize,
        key: Option<&str>,
        operation: &str,
        input: &impl Serialize,
    ) -> Result<Option<Self>, Refusal> {
        match key {
            None => Ok(None),
            Some("") => Err(Refusal::invalid("a key must not be empty").at("key")),
            Some(key) if key.len() > KEY_BYTES => {
                Err(Refusal::over_limit(format!("a key is longer than {KEY_BYTES} bytes"))
                    .at("key"))
            }
            Some(key) => Ok(Some(Self {
                key: secret.digest("key", &(holder, key)),
                input: secret.digest(operation, input),
            })),
        }
    }

    /// Adds the name and the digest of each file that comes with the input.
    pub fn with_files(self, secret: &Secret, files: &[(String, String)]) -> Self {
        Self { input: secret.digest("files", &(self.input.0, files)), ..self }
    }

    /// Checks that this is a retry of the key's first use.
    pub fn repeats(&self, first_input: Digest) -> Result<(), Refusal> {
        if self.input == first_input {
            return Ok(());
        }
        Err(Refusal::new(Code::KeyReused, "the key was already used with other input").at("key"))
    }
}

/// A request that only names what it acts on, as it was sent.
#[derive(Serialize)]
pub struct ActionRequest<Id> {
    #[serde(skip)]
    pub key: Option<String>,
    pub id: Id,
}

impl<Id: Serialize> ActionRequest<Id> {
    pub fn check(
        &self,
        action: &str,
        caller: &Caller,
        secret: &Secret,
    ) -> Result<Option<Keyed>, Refusal> {
        caller.may_delegate()?;
        caller.key(secret, self.key.as_deref(), action, self)
    }
}

impl Caller {
    /// A key in this caller's own scope: its subject's, or its run's.
    pub(crate) fn key(
        &self,
        secret: &Secret,
        key: Option<&str>,
        operation: &str,
        input: &impl Serialize,
    ) -> Result<Option<Keyed>, Refusal> {
        match self {
            Self::Principal(person) => Keyed::new(secret, &person.subject, key, operation, input),
            Self::Run(Bearer { lease, .. }) | Self::FinishedRun(lease) => {
                Keyed::new(secret, &("run", lease.run), key, operation, input)
            }
        }
    }
}
