use async_graphql::{Context, Enum, ID, Object};
use baton_domain::{Caller, Principal, Timestamp};

use super::{
    action::{Action, actions},
    caller, grant,
    run::Run,
    store,
};
use crate::failure::Result;

/// What a token allows.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "baton_domain::Role")]
pub(super) enum Role {
    /// Reads.
    Viewer,
    /// Reads and delegates.
    Member,
    /// Claims turns for the agents that its token names, and reads nothing by itself.
    Agent,
    /// Speaks for an outside chat system: opens chats, attests their audience, sends their messages
    /// and reads their replies.
    Channel,
    /// A member who may also stop anything, invite and revoke, read the audit records, and act for
    /// any requester whose work it reads. It reads no more work than a member does.
    Admin,
}

struct Viewer(Caller);

impl Viewer {
    fn principal(&self) -> Option<&Principal> {
        match &self.0 {
            Caller::Principal(principal) => Some(principal),
            Caller::Run(_) | Caller::FinishedRun(_) => None,
        }
    }
}

/// Whoever is asking: the holder of a token, or a run under its lease.
#[Object]
impl Viewer {
    /// The token's subject; null for a run.
    async fn subject(&self) -> Option<&str> {
        Some(self.principal()?.subject.as_str())
    }

    /// A readable name from the identity provider.
    async fn name(&self) -> Option<&str> {
        self.principal()?.name.as_deref()
    }

    /// The sign-in or the key that the token belongs to.
    async fn pass_id(&self) -> Option<ID> {
        self.principal()?.proof.pass().map(ID::from)
    }

    /// When the subject was last revoked. A client that renews a provider's tokens signs out once
    /// this changes.
    async fn revoked_at(&self, ctx: &Context<'_>) -> Option<Timestamp> {
        store(ctx).last_revocation(self.principal()?)
    }

    /// The only workspace that the caller can see.
    async fn workspace(&self) -> &str {
        self.0.workspace().as_str()
    }

    /// Where people reach the console, for links to it. It does not end with a slash.
    async fn console_url(&self, ctx: &Context<'_>) -> String {
        grant(ctx).public_url.to_string()
    }

    /// The token's roles; none for a run.
    async fn roles(&self) -> Vec<Role> {
        self.principal().into_iter().flat_map(|it| &it.roles).map(|&role| role.into()).collect()
    }

    /// What the caller may start: DELEGATE, CREATE_COLLABORATION, CREATE_BATCH, ADMINISTER, INVITE
    /// and ADD_DEVICE.
    async fn actions(&self, ctx: &Context<'_>) -> Vec<Action> {
        actions(ctx, store(ctx).viewer_actions(&self.0))
    }

    /// The agents that the token may claim turns for; `*` stands for all.
    async fn agents(&self) -> &[String] {
        self.principal().map_or(&[], |principal| &principal.agents)
    }

    /// The run whose lease is the bearer token; null for any other caller.
    async fn run(&self, ctx: &Context<'_>) -> Result<Option<Run>> {
        let Caller::Run(bearer) = &self.0 else { return Ok(None) };
        Ok(store(ctx).run(&self.0, bearer.lease.run).await?.map(Run))
    }
}

#[derive(Default)]
pub(super) struct ViewerQuery;

#[Object]
impl ViewerQuery {
    /// Whoever is asking.
    async fn viewer(&self, ctx: &Context<'_>) -> Result<Viewer> {
        Ok(Viewer(caller(ctx).await?))
    }
}
