use async_graphql::{Context, Enum, InputObject, Object};
use baton_domain::{self as domain, FinishRequest, HandBackRequest, Timestamp};

use super::Run;
use crate::{
    failure::Result,
    schema::{collaboration::RoundReportInput, credential, store, user_error::payload},
};

/// How a worker ends its run, and the turn with it.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::RunOutcome")]
enum RunOutcome {
    /// The turn is COMPLETED.
    Completed,
    /// The turn is FAILED, and is not tried again.
    Failed,
    /// The turn is ABORTED.
    Stopped,
}

/// A worker's last word on its run.
#[derive(InputObject)]
struct RunFinishInput {
    /// The secret from the claim.
    lease: String,
    /// How it ended.
    outcome: RunOutcome,
    /// What it produced. Cut at 512 KiB.
    result: Option<String>,
    /// Whether the result is Markdown. Unless given, it is as the run's last `AssistantText` was.
    markdown: Option<bool>,
    /// What went wrong. Cut at 16 KiB.
    error: Option<String>,
    /// A last report on the round that the run works on or reviews. If it is refused, so is the
    /// finish: send that again without it.
    report: Option<RoundReportInput>,
}

/// The run whose worker cannot go on.
#[derive(InputObject)]
struct RunHandBackInput {
    /// The secret from the claim.
    lease: String,
    /// Given if the agent could not use its model. It becomes the turn's reason.
    outage: Option<Outage>,
    /// When this worker tries again after that outage.
    retry_at: Option<Timestamp>,
}

/// What keeps an agent from its model for a while. It says nothing of the work.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::Outage")]
enum Outage {
    /// The agent reached a usage limit.
    UsageLimit,
    /// Its model is overloaded or out of reach.
    ModelUnavailable,
    /// It is not signed in to its model.
    SignedOut,
}

payload! {
    RunHandBackPayload { run: Run, "The run, LOST; null if it was refused." }
    RunFinishPayload { run: Run, "The run as it ended; null if it was refused." }
}

#[derive(Default)]
pub(crate) struct RunMutation;

#[Object]
impl RunMutation {
    /// Ends a run and its turn. Repeating it with the same content succeeds.
    async fn run_finish(
        &self,
        ctx: &Context<'_>,
        input: RunFinishInput,
    ) -> Result<RunFinishPayload> {
        let RunFinishInput { lease, outcome, result, markdown, error, report } = input;
        let report = report.map(Into::into);
        let request =
            FinishRequest { outcome: outcome.into(), result, error, is_markdown: markdown, report };
        let finish = async { Ok(store(ctx).finish(credential(ctx), &lease, request).await?) };
        RunFinishPayload::of(finish).await
    }

    /// Gives the run's turn back at once, for another worker to recover. It does what a lapse of
    /// the lease does, and costs no attempt. Repeating it succeeds.
    async fn run_hand_back(
        &self,
        ctx: &Context<'_>,
        input: RunHandBackInput,
    ) -> Result<RunHandBackPayload> {
        let RunHandBackInput { lease, outage, retry_at } = input;
        let request = HandBackRequest { outage: outage.map(Into::into), retry_at };
        let hand_back = async { Ok(store(ctx).hand_back(credential(ctx), &lease, request).await?) };
        RunHandBackPayload::of(hand_back).await
    }
}
