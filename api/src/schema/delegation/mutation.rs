use async_graphql::{Context, ID, InputObject, Object, OneofObject, SimpleObject};
use baton_domain::{DelegationRequest, Refusal, Target};

use super::Delegation;
use crate::{
    failure::Result,
    schema::{
        caller,
        session::Visibility,
        store,
        user_error::{UserError, settle},
    },
};

/// Where the work goes: a new session with this agent, or a session that exists.
#[derive(OneofObject)]
enum TargetInput {
    /// The agent to start a session with. It needs no worker yet.
    Agent(String),
    /// The session to continue.
    SessionId(ID),
}

/// Work to hand to an agent.
#[derive(InputObject)]
struct DelegationCreateInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// Where it goes.
    target: TargetInput,
    /// What the agent is to do. Refused if it is empty or over 64 KiB.
    brief: String,
    /// A short name for it, of up to 256 characters.
    title: Option<String>,
    /// Of the new session; WORKSPACE unless given.
    visibility: Option<Visibility>,
    /// How many workers may be lost on it before it fails: 1 to 100, and 3 unless given.
    max_attempts: Option<i32>,
}

impl TryFrom<DelegationCreateInput> for DelegationRequest {
    type Error = Refusal;

    fn try_from(input: DelegationCreateInput) -> Result<Self, Refusal> {
        let (field, target) = match input.target {
            TargetInput::Agent(name) => ("agent", name.parse().map(Target::Agent)),
            TargetInput::SessionId(id) => ("sessionId", id.parse().map(Target::Session)),
        };
        Ok(Self {
            key: input.key,
            target: target.map_err(|refusal| refusal.at(field).at("target"))?,
            brief: input.brief,
            title: input.title,
            visibility: input.visibility.map(Into::into),
            max_attempts: input.max_attempts,
        })
    }
}

/// The answer to `delegationCreate`.
#[derive(SimpleObject)]
struct DelegationCreatePayload {
    /// The delegation; null if it was refused.
    delegation: Option<Delegation>,
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

#[derive(Default)]
pub(crate) struct DelegationMutation;

#[Object]
impl DelegationMutation {
    /// Hands work to an agent, and answers ACCEPTED at once.
    async fn delegation_create(
        &self,
        ctx: &Context<'_>,
        input: DelegationCreateInput,
    ) -> Result<DelegationCreatePayload> {
        let create =
            async { Ok(store(ctx).delegate(&caller(ctx).await?, input.try_into()?).await?) };
        let (delegation, user_errors) = settle(create).await?;
        Ok(DelegationCreatePayload { delegation: delegation.map(Delegation), user_errors })
    }
}
