use async_graphql::{Context, Enum, ID, InputObject, Object, SimpleObject};
use baton_domain::{
    self as domain, InvitationRequest, KeyRequest, PageRequest, Timestamp, Visible, parse_at,
};
use baton_storage::Issued;

use super::{
    caller,
    connection::connection,
    each, grant,
    node::input_id,
    store,
    user_error::{UserError, payload, split_refusal},
    viewer::Role,
};
use crate::failure::Result;

/// What a pass is.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::PassKind")]
enum PassKind {
    /// A link that has not been used. Its use makes it a SIGN_IN.
    Invitation,
    /// One device on which a person is signed in.
    SignIn,
    /// The token of a worker or a bridge, which does not expire.
    Key,
    /// A user of an outside chat system, whom one channel knows as this subject.
    ChatLink,
}

pub(super) struct Pass(pub(super) Visible<domain::Pass>);

connection!(PassConnection, PassEdge, Pass);

/// A stored right to get in. Once it has been revoked, only its audit records remain.
#[Object]
impl Pass {
    /// Starts with `pas_`. It is no secret.
    async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// What it is.
    async fn kind(&self) -> PassKind {
        self.0.kind.into()
    }

    /// Whom it lets in.
    async fn subject(&self) -> &str {
        self.0.subject().as_str()
    }

    /// What it allows.
    async fn roles(&self) -> Vec<Role> {
        each(self.0.roles.clone())
    }

    /// The agents that a key may claim turns for; `*` stands for all.
    async fn agents(&self) -> &[String] {
        &self.0.agents
    }

    /// What a sign-in's client called itself, or what a chat link's channel called its user.
    async fn device(&self) -> Option<&str> {
        self.0.device.as_deref()
    }

    /// The subject who made it, or made its link. For a chat link, that is the channel.
    async fn created_by(&self) -> &str {
        self.0.created_by.as_str()
    }

    /// When it was made, or when its link was used.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// When an invitation expires, or did.
    async fn expires_at(&self) -> Option<Timestamp> {
        self.0.expires_at
    }

    /// When it was last used, to about a minute.
    async fn last_used_at(&self) -> Option<Timestamp> {
        self.0.used_at
    }
}

/// Whom to invite.
#[derive(InputObject)]
struct InvitationCreateInput {
    /// Their name. Leave it out for a link that signs you in on a further device.
    subject: Option<String>,
    /// VIEWER, MEMBER or ADMIN. The default is MEMBER.
    roles: Option<Vec<Role>>,
    /// Three days by default, and 30 at most. For a further device, ten minutes and three days.
    valid_seconds: Option<i32>,
}

/// What the mutation did, or why it was refused.
#[derive(SimpleObject)]
struct InvitationCreatePayload {
    /// The invitation; null if it was refused.
    pass: Option<Pass>,
    /// It signs in whoever opens it first, and cannot be read again.
    link: Option<String>,
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

/// What a key is to allow.
#[derive(InputObject)]
struct KeyCreateInput {
    /// Its name, which is the subject that it speaks as. Several keys can share one.
    subject: String,
    /// AGENT for a worker, and CHANNEL for a bridge.
    roles: Vec<Role>,
    /// With AGENT: the agents that it may claim turns for, or `*`.
    agents: Option<Vec<String>>,
}

/// What the mutation did, or why it was refused.
#[derive(SimpleObject)]
struct KeyCreatePayload {
    /// The key's record; null if it was refused.
    pass: Option<Pass>,
    /// The key itself, to send as a bearer token. It cannot be read again.
    token: Option<String>,
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

/// Which pass to revoke.
#[derive(InputObject)]
struct PassRevokeInput {
    /// The pass.
    id: ID,
}

payload! {
    PassRevokePayload { pass: Pass, "As it last was; null if it was refused." }
}

#[derive(Default)]
pub(super) struct PassQuery;

#[Object]
impl PassQuery {
    /// Your own sign-ins or chat links or, for admins, the workspace's invitations or keys. Newest
    /// first.
    async fn passes(
        &self,
        ctx: &Context<'_>,
        kind: PassKind,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<PassConnection> {
        let (caller, page) = (caller(ctx).await?, PageRequest { first, after });
        Ok(PassConnection::new(store(ctx).passes(&caller, kind.into(), &page).await?))
    }
}

#[derive(Default)]
pub(super) struct PassMutation;

#[Object]
impl PassMutation {
    /// Makes a link that signs one person in, and replaces the earlier one for that name. For
    /// admins, but a name that is in use takes the server's own machine. Anyone who signed in by a
    /// link can make one for a further device of their own.
    async fn invitation_create(
        &self,
        ctx: &Context<'_>,
        input: InvitationCreateInput,
    ) -> Result<InvitationCreatePayload> {
        let invite = async {
            let subject = input.subject.map(|it| parse_at("subject", &it)).transpose()?;
            let (roles, valid_seconds) = (input.roles.map(each), input.valid_seconds);
            let request = InvitationRequest { subject, roles, valid_seconds };
            Ok(Some(store(ctx).invite(&caller(ctx).await?, request).await?))
        };
        let (issued, user_errors) = split_refusal(invite).await?;
        let (pass, code) = parts(issued);
        // In the fragment, the code reaches neither a proxy's log nor a chat's preview.
        let link = code.map(|code| format!("{}/#invitation={code}", grant(ctx).public_url));
        Ok(InvitationCreatePayload { pass, link, user_errors })
    }

    /// Makes a key for a worker or a bridge. Only a command on the server's own machine may.
    async fn key_create(
        &self,
        ctx: &Context<'_>,
        input: KeyCreateInput,
    ) -> Result<KeyCreatePayload> {
        let create = async {
            let (subject, roles) = (parse_at("subject", &input.subject)?, each(input.roles));
            let request = KeyRequest { subject, roles, agents: input.agents.unwrap_or_default() };
            Ok(Some(store(ctx).create_key(&caller(ctx).await?, request).await?))
        };
        let (issued, user_errors) = split_refusal(create).await?;
        let (pass, token) = parts(issued);
        Ok(KeyCreatePayload { pass, token, user_errors })
    }

    /// Ends one of your own sign-ins or chat links or, for admins, an invitation or a key. Its
    /// streams and leases end on every replica.
    async fn pass_revoke(
        &self,
        ctx: &Context<'_>,
        input: PassRevokeInput,
    ) -> Result<PassRevokePayload> {
        PassRevokePayload::of(async {
            Ok(store(ctx).revoke_pass(&caller(ctx).await?, input_id(&input.id)?).await?)
        })
        .await
    }
}

fn parts(issued: Option<Issued>) -> (Option<Pass>, Option<String>) {
    issued.map_or((None, None), |Issued { pass, code }| (pass.map(Pass), Some(code)))
}
