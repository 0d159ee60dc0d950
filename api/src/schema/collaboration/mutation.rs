use async_graphql::{Context, ID, InputObject, Object};
use baton_domain::{
    ActionRequest, CollaborationRequest, DispatchRequest, RoundReportRequest, parse_at,
};

use super::{Collaboration, CollaborationStatus, Round};
use crate::{
    failure::Result,
    schema::{caller, credential, node::input_id, session::Visibility, store, user_error::payload},
};

/// Who is to work with whom.
#[derive(InputObject)]
struct CollaborationCreateInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// A name for it, of up to 256 characters.
    title: String,
    /// The agent that does the work.
    implementer: String,
    /// The agent that reviews it. The caller is the reviewer unless one is named.
    reviewer: Option<String>,
    /// Of it and of its sessions; WORKSPACE unless given.
    visibility: Option<Visibility>,
}

/// A new round.
#[derive(InputObject)]
struct CollaborationDispatchInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// The collaboration.
    id: ID,
    /// What the implementer is to do. Refused if it is empty or over 64 KiB. After
    /// CHANGES_REQUESTED it is added to the task. Without it, the task goes on as it is.
    instruction: Option<String>,
    /// The `revision` that you saw. With any other, the dispatch is refused as STALE_ROUND.
    expected_revision: Option<i32>,
    /// For the first round: what the implementer's checkout starts from; HEAD unless given.
    #[graphql(name = "ref")]
    start_ref: Option<String>,
}

/// An agent reports under the lease of that round's work or review; a person needs none.
#[derive(InputObject)]
struct CollaborationReportInput {
    /// The current round.
    round_id: ID,
    /// The secret from the claim. It can be left out where it is the bearer token.
    lease: Option<String>,
    /// The next status, or the present one again.
    status: CollaborationStatus,
    /// A line for the record. It is sanitized, and cut to 240 characters.
    summary: Option<String>,
    /// With a verdict: all that the next round is to know, in up to 512 KiB. For a run, its reply
    /// unless given.
    findings: Option<String>,
}

/// A report that comes with a run's finish.
#[derive(InputObject)]
pub(crate) struct RoundReportInput {
    /// The next status, or the present one again.
    status: CollaborationStatus,
    /// A line for the record. It is sanitized, and cut to 240 characters.
    summary: Option<String>,
    /// With a verdict: all that the next round is to know, in up to 512 KiB. For a run, its reply
    /// unless given.
    findings: Option<String>,
}

impl From<RoundReportInput> for RoundReportRequest {
    fn from(RoundReportInput { status, summary, findings }: RoundReportInput) -> Self {
        Self { status: status.into(), summary, findings }
    }
}

/// The collaboration to return to IDLE.
#[derive(InputObject)]
struct CollaborationResetInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// The collaboration.
    id: ID,
}

payload! {
    CollaborationCreatePayload { collaboration: Collaboration, "The collaboration, IDLE; null if it was refused." }
    CollaborationDispatchPayload { round: Round, "The new round; null if it was refused." }
    CollaborationReportPayload { collaboration: Collaboration, "The collaboration afterwards; null if it was refused." }
    CollaborationResetPayload { collaboration: Collaboration, "The collaboration afterwards; null if it was refused." }
}

#[derive(Default)]
pub(crate) struct CollaborationMutation;

#[Object]
impl CollaborationMutation {
    /// Creates a collaboration, which the caller owns. No work starts before a dispatch.
    async fn collaboration_create(
        &self,
        ctx: &Context<'_>,
        input: CollaborationCreateInput,
    ) -> Result<CollaborationCreatePayload> {
        let CollaborationCreateInput { key, title, implementer, reviewer, visibility } = input;
        let visibility = visibility.map(Into::into);
        let request = CollaborationRequest { key, title, implementer, reviewer, visibility };
        let create = async { Ok(store(ctx).collaborate(&caller(ctx).await?, request).await?) };
        CollaborationCreatePayload::of(create).await
    }

    /// Opens a round from any status, as a follow-up in the implementer's session, and sets SENT.
    /// For the owner, or an admin who reads it. It does not stop an earlier round's work.
    async fn collaboration_dispatch(
        &self,
        ctx: &Context<'_>,
        input: CollaborationDispatchInput,
    ) -> Result<CollaborationDispatchPayload> {
        let CollaborationDispatchInput { key, id, instruction, expected_revision, start_ref } =
            input;
        CollaborationDispatchPayload::of(async {
            let request = DispatchRequest {
                key,
                id: input_id(&id)?,
                instruction,
                start_ref,
                expected_revision,
            };
            Ok(store(ctx).dispatch(&caller(ctx).await?, request).await?)
        })
        .await
    }

    /// Reports on the current round. Repeating a report changes nothing, and a new summary for the
    /// same status adds no entry. With a reviewing agent, DONE also delegates the review.
    async fn collaboration_report(
        &self,
        ctx: &Context<'_>,
        input: CollaborationReportInput,
    ) -> Result<CollaborationReportPayload> {
        let CollaborationReportInput { round_id, lease, status, summary, findings } = input;
        CollaborationReportPayload::of(async {
            let round = parse_at("roundId", &round_id)?;
            let report = RoundReportInput { status, summary, findings }.into();
            Ok(store(ctx).report_round(credential(ctx), lease.as_deref(), round, report).await?)
        })
        .await
    }

    /// Returns to IDLE, and keeps the history. For the owner, or an admin who reads it. It does not
    /// stop the round's work.
    async fn collaboration_reset(
        &self,
        ctx: &Context<'_>,
        input: CollaborationResetInput,
    ) -> Result<CollaborationResetPayload> {
        CollaborationResetPayload::of(async {
            let request = ActionRequest { key: input.key, id: input_id(&input.id)? };
            Ok(store(ctx).reset(&caller(ctx).await?, request).await?)
        })
        .await
    }
}
