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
    pub(crate) fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "internal error");
        Self::Internal
    }
}

impl From<sqlx::Error> for Error {
    fn from(cause: sqlx::Error) -> Self {
        // A meter's refusal leaves the driver in this form.
        if let sqlx::Error::Decode(cause) = &cause
            && let Some(refusal) = cause.downcast_ref::<Refusal>()
        {
            return refusal.clone().into();
        }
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
    // SQLSTATE: a rollback, a standby, a lack of resources, a lock's or a statement's time-out.
    is_connection_lost(error) || has_state(error, &["40", "25006", "53", "55P03", "57"])
}

/// After such an error, nobody knows whether the statement took effect.
pub(super) fn is_connection_lost(error: &sqlx::Error) -> bool {
    use sqlx::Error::{Io, PoolClosed, Protocol, Tls};
    matches!(error, Io(_) | Tls(_) | Protocol(_) | PoolClosed)
        || has_state(error, &["08", "25P03", "57P"])
}

/// Whether a statement for several writes stored nothing, and perhaps because of only one of them.
pub(crate) fn may_succeed_alone(error: &sqlx::Error) -> bool {
    const TIMED_OUT: &str = "57014";
    !is_connection_lost(error) && !has_state(error, &[TIMED_OUT])
}

pub(super) fn is_lock_timeout(error: &sqlx::Error) -> bool {
    has_state(error, &["55P03"])
}

pub(crate) fn is_duplicate(error: &sqlx::Error) -> bool {
    error.as_database_error().is_some_and(|error| error.is_unique_violation())
}

fn has_state(error: &sqlx::Error, starts: &[&str]) -> bool {
    let state = error.as_database_error().and_then(|error| error.code());
    state.is_some_and(|state| starts.iter().any(|start| state.starts_with(start)))
}
