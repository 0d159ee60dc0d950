use async_graphql::{Context, ID, InputObject, Object, OneofObject};
use baton_domain::{
    ActionRequest, CorrectionRequest, DelegationRequest, Refusal, ResumeRequest, Target, parse_at,
};

use super::Delegation;
use crate::{
    failure::Result,
    schema::{
        artifact::ArtifactRole, caller, each, file::upload_ids, message::Placement, node::input_id,
        session::Visibility, store, terms::TermsInput, user_error::payload,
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

impl TryFrom<TargetInput> for Target {
    type Error = Refusal;

    fn try_from(input: TargetInput) -> Result<Self, Refusal> {
        let (field, target) = match input {
            TargetInput::Agent(name) => ("agent", name.parse().map(Self::Agent)),
            TargetInput::SessionId(id) => ("sessionId", id.parse().map(Self::Session)),
        };
        target.map_err(|refusal| refusal.at(field).at("target"))
    }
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
    /// FOLLOW_UP unless given.
    placement: Option<Placement>,
    /// Of the new session. Unless given, WORKSPACE, or for a run that of its own session.
    visibility: Option<Visibility>,
    /// The conversation that this work was asked for in; woken when the work ends. INTERNAL work
    /// needs a PRIVATE one of its requester, which for a run is its own session unless given.
    origin_session_id: Option<ID>,
    /// How many workers may be lost on it before it fails: 1 to 100, and 3 unless given.
    max_attempts: Option<i32>,
    /// For a run's child: whether it goes on when its parent is stopped. False unless given.
    detached: Option<bool>,
    /// Names a repeatable job; its runs are archived as numbered versions. It needs a new session.
    case_name: Option<String>,
    /// The artifacts that its runs should leave, by role.
    expected_roles: Option<Vec<ArtifactRole>>,
    /// The branch, tag or commit that a new session's checkout starts from; HEAD unless given.
    #[graphql(name = "ref")]
    start_ref: Option<String>,
    /// Up to 20 files, by the ids that `PUT /uploads` gave the caller.
    attachments: Option<Vec<ID>>,
    #[graphql(flatten)]
    terms: TermsInput,
}

impl TryFrom<DelegationCreateInput> for DelegationRequest {
    type Error = Refusal;

    fn try_from(input: DelegationCreateInput) -> Result<Self, Refusal> {
        let origin = input.origin_session_id.map(|id| parse_at("originSessionId", &id));
        Ok(Self {
            key: input.key,
            target: input.target.try_into()?,
            brief: input.brief,
            title: input.title,
            visibility: input.visibility.map(Into::into),
            origin: origin.transpose()?,
            max_attempts: input.max_attempts,
            placement: input.placement.map(Into::into),
            detached: input.detached,
            case_name: input.case_name,
            expected_roles: input.expected_roles.map(each),
            start_ref: input.start_ref,
            terms: input.terms.into(),
            attachments: upload_ids(input.attachments)?,
        })
    }
}

/// Steering for work that has been delegated.
#[derive(InputObject)]
struct DelegationSteerInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// Any delegation in the session to steer.
    id: ID,
    /// What to tell the agent. Refused if it is empty or over 64 KiB.
    brief: String,
    /// Up to 20 files, by the ids that `PUT /uploads` gave the caller.
    attachments: Option<Vec<ID>>,
}

/// What was wrong with a delegation. It needs a target or a brief.
#[derive(InputObject)]
struct DelegationCorrectInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// The delegation to replace.
    id: ID,
    /// Where the replacement goes; the same session unless given. A new session is as visible as
    /// the old one, and an existing one may be no more so.
    target: Option<TargetInput>,
    /// The old work's newest brief unless given.
    brief: Option<String>,
    /// The old title unless given.
    title: Option<String>,
}

/// Ended work to take up again.
#[derive(InputObject)]
struct DelegationResumeInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// An ABORTED or FAILED delegation that has not been superseded.
    id: ID,
    /// What to tell the agent; its newest brief again unless given.
    brief: Option<String>,
}

payload! {
    DelegationCreatePayload { delegation: Delegation, "The delegation; null if it was refused." }
    DelegationSteerPayload { delegation: Delegation, "The steering, as a delegation of its own; null if it was refused." }
    DelegationCorrectPayload { delegation: Delegation, "The replacement; null if it was refused." }
    DelegationResumePayload { delegation: Delegation, "The same delegation, ACCEPTED again; null if it was refused." }
}

#[derive(Default)]
pub(crate) struct DelegationMutation;

#[Object]
impl DelegationMutation {
    /// Hands work to an agent, and answers ACCEPTED at once. Under a lease, it makes a child of
    /// the run's delegation, on behalf of that one's requester.
    async fn delegation_create(
        &self,
        ctx: &Context<'_>,
        input: DelegationCreateInput,
    ) -> Result<DelegationCreatePayload> {
        let create =
            async { Ok(store(ctx).delegate(&caller(ctx).await?, input.try_into()?).await?) };
        DelegationCreatePayload::of(create).await
    }

    /// Does what `delegationCreate` does with STEER, in the session of a delegation. So it also
    /// reaches a private worker, whose session the requester cannot name.
    async fn delegation_steer(
        &self,
        ctx: &Context<'_>,
        input: DelegationSteerInput,
    ) -> Result<DelegationSteerPayload> {
        let DelegationSteerInput { key, id, brief, attachments } = input;
        let steer = async {
            let request = ActionRequest { key, id: input_id(&id)? };
            Ok(store(ctx)
                .steer(&caller(ctx).await?, request, brief, upload_ids(attachments)?)
                .await?)
        };
        DelegationSteerPayload::of(steer).await
    }

    /// Stops a delegation and commits its replacement, or does neither. For its requester, or an
    /// admin who reads it. INVALID_TRANSITION where a stop could not be sure to end the old work,
    /// or where it has ended or is being stopped.
    async fn delegation_correct(
        &self,
        ctx: &Context<'_>,
        input: DelegationCorrectInput,
    ) -> Result<DelegationCorrectPayload> {
        let DelegationCorrectInput { key, id, target, brief, title } = input;
        let correct = async {
            let (id, target) = (input_id(&id)?, target.map(Target::try_from).transpose()?);
            let request = CorrectionRequest { key, id, target, brief, title };
            Ok(store(ctx).correct(&caller(ctx).await?, request).await?)
        };
        DelegationCorrectPayload::of(correct).await
    }

    /// Revives one delegation with a follow-up in the same session. For its requester, or an
    /// admin who reads it. Its earlier ending stays on its timeline.
    async fn delegation_resume(
        &self,
        ctx: &Context<'_>,
        input: DelegationResumeInput,
    ) -> Result<DelegationResumePayload> {
        let DelegationResumeInput { key, id, brief } = input;
        let resume = async {
            let request = ResumeRequest { key, id: input_id(&id)?, brief };
            Ok(store(ctx).resume(&caller(ctx).await?, request).await?)
        };
        DelegationResumePayload::of(resume).await
    }
}
