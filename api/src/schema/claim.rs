use async_graphql::{Context, InputObject, Object, SimpleObject};
use baton_domain::ClaimRequest;

use super::{
    collaboration::{Party, Round},
    credential, grant,
    message::Message,
    question::Question,
    run::Run,
    session::Session,
    store,
    turn::Turn,
    user_error::{UserError, split_refusal},
    worker::WorkerInput,
};
use crate::failure::{Failure, Result};

struct Claim(baton_storage::Claim);

/// A turn that is now the worker's to execute. It is read as the run that it started.
#[Object]
impl Claim {
    /// The secret that every write for this run needs. It is also the run's own bearer token.
    async fn lease(&self) -> &str {
        &self.0.lease
    }

    /// A bearer token for the agent. It acts as the run at `/mcp` alone, until the run ends.
    async fn mcp_token(&self) -> &str {
        &self.0.mcp_token
    }

    /// This attempt.
    async fn run(&self) -> Run {
        Run(self.0.run.clone())
    }

    /// The turn that it attempts.
    async fn turn(&self, ctx: &Context<'_>) -> Result<Turn> {
        Turn::named(ctx, self.0.run.caller(), self.0.run.turn).await
    }

    /// The session. For the conversation so far, see `run.history`.
    async fn session(&self, ctx: &Context<'_>) -> Result<Session> {
        Session::of(ctx, &self.0.run).await?.ok_or_else(Failure::dangling)
    }

    /// What the agent is to act on, oldest first.
    async fn messages(&self, ctx: &Context<'_>) -> Result<Vec<Message>> {
        Message::of(ctx, self.0.run.caller(), self.0.run.turn).await
    }

    /// Whether the run may read `workProgress`, given audience proof. It can end, and never returns.
    async fn may_read_progress(&self) -> bool {
        self.0.run.may_read_progress
    }

    /// The round that the turn works on or reviews; null if it is no part of a collaboration.
    async fn assignment(&self, ctx: &Context<'_>) -> Result<Option<Assignment>> {
        let found = store(ctx).assignment(self.0.run.caller(), self.0.run.turn).await?;
        Ok(found.map(|(round, party)| Assignment { round: Round(round), party: party.into() }))
    }

    /// What earlier attempts at the turn asked, with the answers, oldest first.
    async fn answered(&self, ctx: &Context<'_>) -> Result<Vec<Question>> {
        let mut questions = Question::of(ctx, self.0.run.caller(), self.0.run.turn).await?;
        questions.retain(|question| question.0.answered_at.is_some());
        Ok(questions)
    }
}

/// A turn's part in a collaboration.
#[derive(SimpleObject)]
struct Assignment {
    /// The round to report on.
    round: Round,
    /// What to report as.
    party: Party,
}

/// A worker's request for a turn.
#[derive(InputObject)]
struct TurnClaimInput {
    /// Idempotency key, scoped to the caller. A claim that finds no work does not spend it.
    key: Option<String>,
    /// The agent to work as. The token must name it.
    agent: String,
    /// How long to wait for work: 0 to 300, and 0 unless given.
    wait_seconds: Option<i32>,
    /// How long the lease lasts after each heartbeat: 1 to 3600, and 30 unless given.
    lease_seconds: Option<i32>,
    /// Who is asking. Without it, the run records no worker.
    worker: Option<WorkerInput>,
}

/// The answer to `turnClaim`.
#[derive(SimpleObject)]
struct TurnClaimPayload {
    /// Null when no work came in time.
    claim: Option<Claim>,
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

#[derive(Default)]
pub(super) struct ClaimMutation;

#[Object]
impl ClaimMutation {
    /// Starts a run of the first turn in an agent's queue. A conversation whose files are
    /// on another worker is passed over while that worker is well.
    async fn turn_claim(
        &self,
        ctx: &Context<'_>,
        input: TurnClaimInput,
    ) -> Result<TurnClaimPayload> {
        let TurnClaimInput { key, agent, wait_seconds, lease_seconds, worker } = input;
        let (token_life, worker) = (grant(ctx).life(), worker.map(Into::into));
        let token = credential(ctx).token();
        let request =
            ClaimRequest { key, agent, lease_seconds, worker, wait_seconds, token_life, token };
        let claim = async {
            tokio::select! {
                claim = store(ctx).claim(credential(ctx), request) => Ok(claim?),
                refusal = grant(ctx).key_withdrawn() => Err(refusal.into()),
            }
        };
        let (claim, user_errors) = split_refusal(claim).await?;
        Ok(TurnClaimPayload { claim: claim.map(Claim), user_errors })
    }
}
