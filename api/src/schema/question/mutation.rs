use async_graphql::{Context, ID, InputObject, Object};
use baton_domain::{AnswerRequest, AskRequest, PermissionRequest};
use serde_json::Value;

use super::{Choice, Edit, Question};
use crate::{
    failure::Result,
    schema::{caller, credential, each, node::input_id, store, user_error::payload},
};

/// An agent's question.
#[derive(InputObject)]
struct RunAskInput {
    /// Idempotency key, scoped to the run.
    key: Option<String>,
    /// The secret from the claim.
    lease: String,
    /// What it asks. Refused if it is empty or over 64 KiB. For a permission, one line.
    prompt: String,
    /// Up to 32 answers to choose from; any answer unless given.
    choices: Option<Vec<String>>,
    /// The same with descriptions, in place of `choices`.
    options: Option<Vec<Choice>>,
    /// Whether more than one may be chosen.
    takes_several: Option<bool>,
    /// Whether the person may answer in their own words, beside the choices or instead.
    takes_own_words: Option<bool>,
    /// Asks for a ruling on this. Baton gives the choices, and answers at once if the conversation
    /// already allows it.
    permission: Option<PermissionInput>,
}

/// A use of a tool. Its like is any edit of the same paths if it has only `edits`, and the very
/// same input if it has none.
#[derive(InputObject)]
struct PermissionInput {
    /// The tool's name.
    tool: String,
    /// The command that it would run.
    command: Option<String>,
    /// Up to 100 files that it would change.
    #[graphql(default)]
    edits: Vec<Edit>,
    /// All else that bears on what it would do.
    arguments: Option<Value>,
}

/// A person's answer. Letter case counts in a label only where two differ in nothing else.
#[derive(InputObject)]
struct QuestionAnswerInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// The question that it answers.
    id: ID,
    /// The person's own words. Without `choices`, it can be the label of a choice instead.
    answer: Option<String>,
    /// The labels of the choices.
    choices: Option<Vec<String>>,
}

/// A question that its agent no longer waits for.
#[derive(InputObject)]
struct RunQuestionWithdrawInput {
    /// The secret from the claim.
    lease: String,
    /// A question of this run.
    id: ID,
}

/// The allowance to withdraw.
#[derive(InputObject)]
struct AllowanceWithdrawInput {
    /// The question whose answer gave it.
    id: ID,
}

payload! {
    RunAskPayload { question: Question, "The question; null if it was refused." }
    QuestionAnswerPayload { question: Question, "The question with its answer; null if it was refused." }
    RunQuestionWithdrawPayload { question: Question, "The question, closed; null if it was refused." }
    AllowanceWithdrawPayload { question: Question, "The question that gave it; null if it was refused." }
}

#[derive(Default)]
pub(crate) struct QuestionMutation;

#[Object]
impl QuestionMutation {
    /// Answers a question; the first answer wins. For a requester of the turn's work, the session's
    /// owner, or an admin who reads it.
    async fn question_answer(
        &self,
        ctx: &Context<'_>,
        input: QuestionAnswerInput,
    ) -> Result<QuestionAnswerPayload> {
        let QuestionAnswerInput { key, id, answer, choices } = input;
        let answer = async {
            let (question, choices) = (input_id(&id)?, choices.unwrap_or_default());
            let request = AnswerRequest { key, question, answer, choices };
            Ok(store(ctx).answer(&caller(ctx).await?, request).await?)
        };
        QuestionAnswerPayload::of(answer).await
    }

    /// Has the like of a permission asked again from now on. For whoever allowed it, the session's
    /// owner, or an admin who reads it. Repeating it succeeds.
    async fn allowance_withdraw(
        &self,
        ctx: &Context<'_>,
        input: AllowanceWithdrawInput,
    ) -> Result<AllowanceWithdrawPayload> {
        let withdraw = async {
            Ok(store(ctx).withdraw_allowance(&caller(ctx).await?, input_id(&input.id)?).await?)
        };
        AllowanceWithdrawPayload::of(withdraw).await
    }

    /// Makes the run's turn WAITING. A turn asks one question at a time, and hears the answer in
    /// a heartbeat.
    async fn run_ask(&self, ctx: &Context<'_>, input: RunAskInput) -> Result<RunAskPayload> {
        let request = AskRequest {
            key: input.key,
            prompt: input.prompt,
            choices: input.choices,
            options: input.options.map(each),
            takes_several: input.takes_several,
            takes_own_words: input.takes_own_words,
            permission: input.permission.map(|it| PermissionRequest {
                tool: it.tool,
                command: it.command,
                edits: each(it.edits),
                arguments: it.arguments,
            }),
        };
        let ask = async { Ok(store(ctx).ask(credential(ctx), &input.lease, request).await?) };
        RunAskPayload::of(ask).await
    }

    /// Closes a question of the run's, which is RUNNING again. One that is closed stays as it is.
    async fn run_question_withdraw(
        &self,
        ctx: &Context<'_>,
        input: RunQuestionWithdrawInput,
    ) -> Result<RunQuestionWithdrawPayload> {
        let RunQuestionWithdrawInput { lease, id } = input;
        let withdraw = async {
            Ok(store(ctx).withdraw_question(credential(ctx), &lease, input_id(&id)?).await?)
        };
        RunQuestionWithdrawPayload::of(withdraw).await
    }
}
