use async_graphql::{Context, ID, InputObject, Object, SimpleObject};
use baton_domain::{self as domain, ChangeSummary, Refusal, parse_at};

use super::{ChangedFile, Commit};
use crate::{
    failure::Result,
    schema::{
        credential, each, store,
        user_error::{UserError, split_refusal},
    },
};

/// The commit that a worker would start a conversation from.
#[derive(InputObject)]
struct RunBaseRecordInput {
    /// The secret from the claim.
    lease: String,
    /// The full hash of the session's `ref`, or else of the repository's HEAD.
    commit: String,
}

/// The answer to `runBaseRecord`.
#[derive(SimpleObject)]
struct RunBaseRecordPayload {
    /// The commit to start from; null if it was refused.
    base: Option<String>,
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

/// What a run's checkout holds now. Its fields are those of `Changes`.
#[derive(InputObject)]
struct RunChangesRecordInput {
    /// Idempotency key, scoped to the run.
    key: Option<String>,
    /// The secret from the claim.
    lease: String,
    /// The name of the conversation's branch.
    branch: String,
    /// The agent's own newest commit.
    head: String,
    /// The same, or a commit on top of it with what is uncommitted.
    tip: String,
    /// An upload of the run's: a git bundle from the base to the tip.
    bundle: Option<ID>,
    /// Whether the run has done its work.
    #[graphql(name = "final")]
    is_final: bool,
    /// Why this is not all that the checkout holds. Cut at 1 KiB.
    problem: Option<String>,
    /// Since the turn began.
    turn: DeltaInput,
    /// Since the base.
    conversation: DeltaInput,
}

/// What differs between a commit and the tip. Its fields are those of `Delta`.
#[derive(InputObject)]
struct DeltaInput {
    /// That commit.
    from: String,
    /// Up to 100, newest first.
    commits: Vec<Commit>,
    /// How many there are in all.
    commit_count: i32,
    /// Up to 1,000, in the order of the diff.
    files: Vec<ChangedFile>,
    /// How many differ in all.
    file_count: i32,
    /// Lines added.
    additions: i32,
    /// Lines removed.
    deletions: i32,
    /// An upload of the run's: the patch.
    diff: Option<ID>,
}

impl DeltaInput {
    fn read(self) -> Result<domain::Delta, Refusal> {
        let commit = |Commit { hash, author, subject }| {
            Ok(domain::Commit { hash: parse_at("commits", &hash)?, author, subject })
        };
        Ok(domain::Delta {
            from: parse_at("from", &self.from)?,
            commits: self.commits.into_iter().map(commit).collect::<Result<_, Refusal>>()?,
            commit_count: self.commit_count,
            files: each(self.files),
            file_count: self.file_count,
            additions: self.additions,
            deletions: self.deletions,
            diff: self.diff.map(|id| parse_at("diff", &id)).transpose()?,
        })
    }
}

/// The answer to `runChangesRecord`.
#[derive(SimpleObject)]
struct RunChangesRecordPayload {
    /// Empty unless it was refused.
    user_errors: Vec<UserError>,
}

#[derive(Default)]
pub(crate) struct CodeMutation;

#[Object]
impl CodeMutation {
    /// Records the commit that the run's conversation starts from. The first one stands, for the
    /// conversation and for its whole batch, so start from the one in the answer.
    async fn run_base_record(
        &self,
        ctx: &Context<'_>,
        input: RunBaseRecordInput,
    ) -> Result<RunBaseRecordPayload> {
        let record = async {
            let offered = parse_at("commit", &input.commit)?;
            let base = store(ctx).record_base(credential(ctx), &input.lease, offered).await?;
            Ok(Some(base.to_string()))
        };
        let (base, user_errors) = split_refusal(record).await?;
        Ok(RunBaseRecordPayload { base, user_errors })
    }

    /// Records the run's changes, in place of any that it recorded before.
    async fn run_changes_record(
        &self,
        ctx: &Context<'_>,
        input: RunChangesRecordInput,
    ) -> Result<RunChangesRecordPayload> {
        let record = async {
            let summary = ChangeSummary {
                branch: parse_at("branch", &input.branch)?,
                head: parse_at("head", &input.head)?,
                tip: parse_at("tip", &input.tip)?,
                bundle: input.bundle.map(|id| parse_at("bundle", &id)).transpose()?,
                is_final: input.is_final,
                problem: input.problem,
                turn: input.turn.read().map_err(|it| it.at("turn"))?,
                conversation: input.conversation.read().map_err(|it| it.at("conversation"))?,
            };
            let (lease, key) = (&input.lease, input.key.as_deref());
            Ok(store(ctx).record_changes(credential(ctx), lease, key, summary).await?)
        };
        Ok(RunChangesRecordPayload { user_errors: split_refusal(record).await?.1 })
    }
}
