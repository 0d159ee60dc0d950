use async_graphql::{Context, ID, InputObject, Object};
use baton_domain::{
    ActionRequest, Agent, BatchRequest, DelegationRequest, Target, TermsRequest, parse_at,
};

use super::Batch;
use crate::{
    failure::Result,
    schema::{
        artifact::ArtifactRole, caller, each, node::input_id, session::Visibility, store,
        terms::TermsInput, user_error::payload,
    },
};

/// Cases for one agent. Its priority, dependencies, start, limits, model and labels are each item's.
#[derive(InputObject)]
struct BatchCreateInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// The agent that runs them.
    agent: String,
    /// 1 to 500. They start in this order.
    items: Vec<BatchItemInput>,
    /// A short name for the batch.
    title: Option<String>,
    /// How often to run each item: 1 to 100, and 1 unless given. That must make 500 at most.
    repeats: Option<i32>,
    /// 1 unless given. It is clamped to the range from 1 to the server's ceiling, by default 8.
    concurrency: Option<i32>,
    /// Of it and of its sessions; WORKSPACE unless given.
    visibility: Option<Visibility>,
    /// What the checkouts start from; HEAD unless given. All start from the same commit.
    #[graphql(name = "ref")]
    start_ref: Option<String>,
    #[graphql(flatten)]
    terms: TermsInput,
}

/// One case of a batch. Its fields are those of `DelegationCreateInput`.
#[derive(InputObject)]
struct BatchItemInput {
    /// The case that its run becomes a version of.
    case_name: String,
    /// What the agent is to do.
    brief: String,
    /// A short name for it.
    title: Option<String>,
    /// The artifacts that its run should leave.
    expected_roles: Option<Vec<ArtifactRole>>,
    /// How many workers may be lost on it.
    max_attempts: Option<i32>,
}

/// The batch to stop.
#[derive(InputObject)]
struct BatchStopInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// The batch.
    id: ID,
}

payload! {
    BatchCreatePayload { batch: Batch, "The batch; null if it was refused." }
    BatchStopPayload { batch: Batch, "The batch afterwards; null if it was refused." }
}

#[derive(Default)]
pub(crate) struct BatchMutation;

#[Object]
impl BatchMutation {
    /// Delegates many cases, all or none. Each waits for a slot, which any ending frees.
    async fn batch_create(
        &self,
        ctx: &Context<'_>,
        input: BatchCreateInput,
    ) -> Result<BatchCreatePayload> {
        let BatchCreateInput {
            key,
            agent,
            items,
            title,
            repeats,
            concurrency,
            visibility,
            start_ref,
            terms,
        } = input;
        let terms = TermsRequest::from(terms);
        BatchCreatePayload::of(async {
            let agent: Agent = parse_at("agent", &agent)?;
            let item = |item: BatchItemInput| DelegationRequest {
                case_name: Some(item.case_name),
                title: item.title,
                start_ref: start_ref.clone(),
                terms: terms.clone(),
                expected_roles: item.expected_roles.map(each),
                max_attempts: item.max_attempts,
                ..DelegationRequest::new(Target::Agent(agent.clone()), item.brief)
            };
            let (items, visibility) =
                (items.into_iter().map(item).collect(), visibility.map(Into::into));
            let request = BatchRequest { key, visibility, title, concurrency, repeats, items };
            Ok(store(ctx).create_batch(&caller(ctx).await?, request).await?)
        })
        .await
    }

    /// Cancels what is queued and stops what runs. For its owner, or an admin who reads it.
    async fn batch_stop(
        &self,
        ctx: &Context<'_>,
        input: BatchStopInput,
    ) -> Result<BatchStopPayload> {
        BatchStopPayload::of(async {
            let request = ActionRequest { key: input.key, id: input_id(&input.id)? };
            Ok(store(ctx).stop_batch(&caller(ctx).await?, request).await?)
        })
        .await
    }
}
