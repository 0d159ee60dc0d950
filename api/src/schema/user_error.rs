use async_graphql::{Enum, SimpleObject};
use baton_domain::Code;
use baton_storage::Error;
use futures_util::FutureExt;

use crate::failure::{Failure, Result};

/// An expected refusal; nothing was changed. Failed authentication and server faults are
/// top-level errors instead.
#[derive(SimpleObject)]
pub(super) struct UserError {
    /// What kind of refusal it is.
    code: UserErrorCode,
    /// The cause, for people. Its wording may change.
    message: String,
    /// The path to the input at fault, from `input`; null when no one input is.
    field: Option<Vec<String>>,
}

/// Why a mutation was refused.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
enum UserErrorCode {
    /// The id is unknown, or the caller may not know of it.
    NotFound,
    /// The caller's roles do not allow it.
    Forbidden,
    /// An input is malformed or does not fit the others.
    InvalidInput,
    /// An input is too large, or a queue is full.
    LimitExceeded,
    /// The key was first used with other input.
    KeyReused,
    /// The lease has lapsed or is unknown. Stop working: another attempt may have begun.
    LeaseLost,
    /// The lease's run has been finished, or the question's turn has ended.
    AlreadyFinished,
    /// Another answer came first.
    AlreadyAnswered,
    /// The round is no longer the current one, or the revision not the expected one.
    StaleRound,
    /// The state of the work rules the request out.
    InvalidTransition,
    /// There is no proof that the conversation is its requester's alone.
    AudienceUnverified,
}

impl UserErrorCode {
    fn of(code: Code) -> Option<Self> {
        match code {
            Code::NotFound => Some(Self::NotFound),
            Code::Forbidden => Some(Self::Forbidden),
            Code::InvalidInput => Some(Self::InvalidInput),
            Code::LimitExceeded => Some(Self::LimitExceeded),
            Code::KeyReused => Some(Self::KeyReused),
            Code::LeaseLost => Some(Self::LeaseLost),
            Code::AlreadyFinished => Some(Self::AlreadyFinished),
            Code::AlreadyAnswered => Some(Self::AlreadyAnswered),
            Code::StaleRound => Some(Self::StaleRound),
            Code::InvalidTransition => Some(Self::InvalidTransition),
            Code::AudienceUnverified => Some(Self::AudienceUnverified),
            Code::Unauthenticated
            | Code::RateLimited
            | Code::Unavailable
            | Code::UploadTruncated
            | Code::DigestMismatch
            | Code::CursorInvalid
            | Code::CursorForeign
            | Code::CursorExpired
            | Code::CursorAhead => None,
        }
    }
}

/// Runs a mutation, and splits its outcome into the two halves of a payload. The write is boxed at
/// once, because the library makes the future of every group of mutations that it looks through.
pub(super) fn split_refusal<T: Default>(
    write: impl Future<Output = Result<T>>,
) -> impl Future<Output = Result<(T, Vec<UserError>)>> {
    Box::pin(write).map(split)
}

fn split<T: Default>(outcome: Result<T>) -> Result<(T, Vec<UserError>)> {
    let refusal = match outcome {
        Ok(value) => return Ok((value, Vec::new())),
        Err(Failure(Error::Refused(refusal))) => refusal,
        Err(fault) => return Err(fault),
    };
    let Some(code) = UserErrorCode::of(refusal.code) else { return Err(refusal.into()) };
    let field = (!refusal.field.is_empty()).then(|| refusal.clone().at("input").field);
    Ok((T::default(), vec![UserError { code, message: refusal.message, field }]))
}

/// Declares the payloads of mutations that answer with one object. `of` runs the mutation.
macro_rules! payload {
    ($($payload:ident { $field:ident: $object:ident, $description:tt })*) => {$(
        /// What the mutation did, or why it was refused.
        #[derive(async_graphql::SimpleObject)]
        struct $payload {
            #[doc = $description]
            $field: Option<$object>,
            /// Empty unless it was refused.
            user_errors: Vec<crate::schema::user_error::UserError>,
        }

        impl $payload {
            fn of(
                write: impl Future<Output = Result<Option<baton_domain::Visible<baton_domain::$object>>>>,
            ) -> impl Future<Output = Result<Self>> {
                let settled = crate::schema::user_error::split_refusal(write);
                async {
                    let (found, user_errors) = settled.await?;
                    Ok(Self { $field: found.map($object), user_errors })
                }
            }
        }
    )*};
}
pub(super) use payload;
