use async_graphql::{Context, Enum, ID, InputObject, Object};
use baton_domain::{self as domain, PageRequest, RevocationRequest, Timestamp, Visible, parse_at};

use super::{
    access::{Access, guarded},
    caller,
    connection::connection,
    store,
    user_error::payload,
};
use crate::failure::Result;

/// What an audit record tells of.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::AuditAction")]
enum AuditAction {
    /// A delegation, a turn or a batch was stopped.
    Stop,
    /// Someone erased a session.
    Erasure,
    /// The server erased a session that had been idle for its retention.
    Expiry,
    /// A subject's tokens were revoked.
    Revocation,
    /// A link was made for a subject, by someone else or for a further device.
    Invitation,
    /// A link was withdrawn.
    InvitationWithdrawal,
    /// A link was used.
    SignIn,
    /// A subject ended one of its sign-ins.
    SignOut,
    /// A renewal token was used twice, so the server ended its sign-in.
    TokenReuse,
    /// A key was made.
    KeyCreation,
    /// A key was revoked.
    KeyRevocation,
    /// A subject added a webhook.
    WebhookCreation,
    /// A subject deleted one of its webhooks.
    WebhookDeletion,
    /// A subject linked a user of an outside chat system to itself.
    ChatLink,
    /// A subject removed such a link.
    ChatUnlink,
    /// A budget was set or removed.
    BudgetChange,
}

struct AuditRecord(Visible<domain::AuditRecord>);

connection!(AuditRecordConnection, AuditRecordEdge, AuditRecord);

/// Who stopped or erased what, or let whom in or put them out. It commits with what it records, and
/// outlives erasure.
#[Object]
impl AuditRecord {
    /// Starts with `aud_`.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// What was done.
    async fn action(&self) -> AuditAction {
        self.0.action.into()
    }

    /// FACTS if it would tell whose private work this is.
    async fn access(&self) -> Access {
        self.0.access().into()
    }

    /// Guarded. The subject who did it, or for whom a run did. An EXPIRY and a TOKEN_REUSE have none.
    #[graphql(directive = guarded::apply())]
    async fn actor(&self) -> Option<&str> {
        Some(self.0.open(|it| &it.actor)?.as_ref()?.as_str())
    }

    /// The id of what it was done to, or the subject that it concerns. Null at FACTS, unless it is
    /// the id of a delegation or a turn.
    async fn target(&self) -> Option<&str> {
        self.0.shown_target()
    }

    /// When it was done.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }
}

/// Whose tokens to revoke.
#[derive(InputObject)]
struct TokensRevokeInput {
    /// Idempotency key, scoped to the caller. A retry does not hit tokens issued since.
    key: Option<String>,
    /// The subject, in the caller's workspace.
    subject: String,
}

payload! {
    TokensRevokePayload { audit_record: AuditRecord, "Its record; null if it was refused." }
}

#[derive(Default)]
pub(super) struct AuditQuery;

#[Object]
impl AuditQuery {
    /// The workspace's audit records, newest first. For admins.
    async fn audit_records(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<AuditRecordConnection> {
        let page = PageRequest { first, after };
        Ok(AuditRecordConnection::new(store(ctx).audit_records(&caller(ctx).await?, &page).await?))
    }
}

#[derive(Default)]
pub(super) struct AuditMutation;

#[Object]
impl AuditMutation {
    /// Refuses every token that a subject has been issued so far, and ends its sign-ins, keys,
    /// leases and streams on every replica, and the links that it made. Later tokens work. For admins.
    async fn tokens_revoke(
        &self,
        ctx: &Context<'_>,
        input: TokensRevokeInput,
    ) -> Result<TokensRevokePayload> {
        TokensRevokePayload::of(async {
            let subject = parse_at("subject", &input.subject)?;
            let request = RevocationRequest { key: input.key, subject };
            Ok(store(ctx).revoke(&caller(ctx).await?, request).await?)
        })
        .await
    }
}
