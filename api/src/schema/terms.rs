use async_graphql::{Context, Enum, ID, InputObject, Object, SimpleObject};
use baton_domain::{self as domain, Amount, LimitsRequest, TermsRequest, Timestamp};

use super::{
    any, caller, code::Changes, delegation::Delegation, each, long::Long, mirrors, node::input_id,
    store, user_error::payload,
};
use crate::failure::Result;

/// What unfinished work needs before it goes on.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::Wait")]
pub(super) enum Wait {
    /// That its dependencies complete.
    Dependency,
    /// The work ahead of it in its session. Steering waits for that work's agent to take it.
    EarlierWork,
    /// Its `notBefore`.
    NotBefore,
    /// A new month, or a higher budget.
    Budget,
    /// Proof of its audience.
    AudienceProof,
    /// A free worker of its agent's, and in a batch a free slot.
    Worker,
    /// A person's answer.
    Answer,
}

/// When work may run, and on what terms.
#[derive(InputObject)]
pub(super) struct TermsInput {
    /// From -100 to 100, and higher goes first. Unless given, 0, or for a child its parent's.
    priority: Option<i32>,
    /// Up to 32 delegations that you read, which must be COMPLETED before it starts.
    depends_on: Option<Vec<ID>>,
    /// It does not start before this.
    not_before: Option<Timestamp>,
    /// It is stopped once it reaches any of these. A child has what is left of its parent's,
    /// unless it asks for less.
    limits: Option<LimitsInput>,
    /// The model that the agent is to use, as the agent spells it.
    model: Option<String>,
    /// Up to 16, for your own use.
    labels: Option<Vec<Label>>,
}

/// Each holds over all attempts, and must be above 0.
#[derive(InputObject)]
struct LimitsInput {
    /// Dollars, with its children's. It is refused for an agent that reports no cost.
    cost_usd: Option<f64>,
    /// Total tokens, with its children's.
    tokens: Option<Long>,
    /// Seconds of being RUNNING.
    seconds: Option<i32>,
}

impl From<TermsInput> for TermsRequest {
    fn from(input: TermsInput) -> Self {
        let limits = input.limits.map(|LimitsInput { cost_usd, tokens, seconds }| LimitsRequest {
            cost_usd,
            tokens: any(tokens),
            seconds,
        });
        Self {
            priority: input.priority,
            depends_on: each(input.depends_on.unwrap_or_default()),
            not_before: input.not_before,
            limits: limits.unwrap_or_default(),
            model: input.model,
            labels: each(input.labels.unwrap_or_default()),
        }
    }
}

/// A key and a value that a frontend has put on a delegation.
#[derive(SimpleObject, InputObject)]
#[graphql(input_name = "LabelInput")]
pub(super) struct Label {
    /// Up to 64 bytes, without `=`.
    key: String,
    /// Up to 256 bytes.
    value: String,
}

mirrors!(Label { key, value });

/// A delegation's limits. Null stands for none.
#[derive(SimpleObject)]
pub(super) struct Limits {
    /// In dollars.
    cost_usd: Option<f64>,
    /// In total tokens.
    tokens: Option<Long>,
    /// In seconds of being RUNNING.
    seconds: Option<i32>,
}

impl From<domain::Limits> for Limits {
    fn from(domain::Limits { cost, tokens, seconds }: domain::Limits) -> Self {
        let (cost_usd, seconds) = (cost.map(Amount::dollars), seconds.map(|it| it as i32));
        Self { cost_usd, tokens: any(tokens), seconds }
    }
}

/// What has been counted toward a limit or a budget.
#[derive(SimpleObject)]
pub(super) struct Spent {
    /// Dollars, as far as agents have reported them.
    cost_usd: f64,
    /// Total tokens.
    tokens: Long,
}

impl From<Amount> for Spent {
    fn from(Amount { cost, tokens }: Amount) -> Self {
        Self { cost_usd: Amount::dollars(cost), tokens: tokens.into() }
    }
}

pub(super) struct Dependency(pub(super) domain::Dependency);

/// Work that other work waits for, and what that gets of it.
#[Object]
impl Dependency {
    /// After a correction, this becomes the replacement.
    async fn delegation(&self) -> Delegation {
        Delegation(self.0.delegation.clone())
    }

    /// Its result. Null until it is COMPLETED, and if the dependent work has readers who may not
    /// read it.
    async fn result(&self) -> Option<&str> {
        self.0.report.as_ref()?.open(|it| &it.result)?.as_deref()
    }

    /// Its changes, on the same conditions.
    async fn changes(&self) -> Option<Changes> {
        self.0.changes.clone().map(Changes)
    }

    /// Whether its erasure has begun, so that it has neither to give.
    async fn erased(&self) -> bool {
        self.0.is_erased
    }
}

/// A new priority.
#[derive(InputObject)]
struct DelegationPrioritizeInput {
    /// Work that is ACCEPTED or RECOVERING.
    id: ID,
    /// From -100 to 100.
    priority: i32,
}

payload! {
    DelegationPrioritizePayload { delegation: Delegation, "The delegation; null if it was refused." }
}

#[derive(Default)]
pub(super) struct TermsMutation;

#[Object]
impl TermsMutation {
    /// Changes the priority of work that waits. For its requester, or an admin.
    async fn delegation_prioritize(
        &self,
        ctx: &Context<'_>,
        input: DelegationPrioritizeInput,
    ) -> Result<DelegationPrioritizePayload> {
        DelegationPrioritizePayload::of(async {
            let id = input_id(&input.id)?;
            Ok(store(ctx).prioritize(&caller(ctx).await?, id, input.priority).await?)
        })
        .await
    }
}
