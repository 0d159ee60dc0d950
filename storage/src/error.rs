use std::{error::Error as _, io, iter::successors};

use baton_domain::Refusal;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a read or a write did not happen. A fault is logged where it is made, and says no more.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("the database is unavailable; try again")]
    Unavailable,
    #[error("the artifact store is {}", if *is_full { "full" } else { "unavailable; try again" })]
    ArtifactStore { is_full: bool },
    #[error("internal error; the server's log has the cause")]
    Internal,
}

impl Error {
    /// Puts a refusal under a field of the input.
    pub(crate) fn at(self, field: &str) -> Self {
        match self {
            Self::Refused(refusal) => refusal.at(field).into(),
            fault => fault,
        }
    }

    pub(crate) fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "internal error");
        Self::Internal
    }
}

impl From<sqlx::Error> for Error {
    fn from(cause: sqlx::Error) -> Self {
        if !is_transient(&cause) {
            return Self::internal(cause);
        }
        tracing::warn!(%cause, "the database is unavailable");
        Self::Unavailable
    }
}

impl From<object_store::Error> for Error {
    fn from(cause: object_store::Error) -> Self {
        // What is left after the library's own retries: a network or a disk that may recover.
        if !matches!(cause, object_store::Error::Generic { .. }) {
            return Self::internal(cause);
        }
        tracing::warn!(%cause, "the artifact store is unavailable");
        let mut causes = successors(cause.source(), |&it| it.source());
        let is_full = causes.any(|it| {
            let kind = it.downcast_ref::<io::Error>().map(io::Error::kind);
            matches!(kind, Some(io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded))
        });
        Self::ArtifactStore { is_full }
    }
}

fn is_transient(error: &sqlx::Error) -> bool {
    use sqlx::Error::{Database, Io, PoolClosed, PoolTimedOut, Protocol, Tls};
    // SQLSTATE: a lost connection, a rollback, a standby, a lack of resources, or a shutdown.
    const CODES: [&str; 7] = ["08", "40", "25006", "25P03", "53", "55P03", "57"];
    match error {
        Database(error) => error.code().is_some_and(|it| CODES.iter().any(|c| it.starts_with(c))),
        other => matches!(other, Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed),
    }
}
