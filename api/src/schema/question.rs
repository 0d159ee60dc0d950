use async_graphql::{Context, ID, InputObject, Object};
use baton_domain::{self as domain, AnswerRequest, AskRequest, Caller, Timestamp, TurnId, Visible};

use super::{caller, credential, node::input_id, store, turn::Turn, user_error::payload};
use crate::failure::Result;

pub(super) struct Question(pub(super) Visible<domain::Question>);

impl Question {
    pub(super) async fn of(ctx: &Context<'_>, caller: &Caller, turn: TurnId) -> Result<Vec<Self>> {
        Ok(store(ctx).questions_of(caller, turn).await?.into_iter().map(Self).collect())
    }
}

/// Something that an agent needs to know before it goes on.
#[Object]
impl Question {
    /// Starts with `qst_`.
    pub(super) async fn id(&self) -> ID {
        self.0.id.into()
    }

    /// What it asks.
    async fn prompt(&self) -> &str {
        self.0.read(|question| &question.prompt).as_str()
    }

    /// The only answers that it takes; empty if any will do.
    async fn choices(&self) -> &[String] {
        self.0.read(|question| &question.choices).as_slice()
    }

    /// Whether it can still be answered: it has no answer, and its turn goes on.
    async fn open(&self) -> bool {
        self.0.is_open
    }

    /// The first answer; null until there is one.
    async fn answer(&self) -> Option<&str> {
        self.0.read(|question| &question.answer).as_deref()
    }

    /// The subject who gave it.
    async fn answered_by(&self) -> Option<&str> {
        Some(self.0.answered_by.as_ref()?.as_str())
    }

    /// When it was answered.
    async fn answered_at(&self) -> Option<Timestamp> {
        self.0.answered_at
    }

    /// When it was asked.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }

    /// The turn that asked it.
    async fn turn(&self, ctx: &Context<'_>) -> Result<Turn> {
        Turn::named(ctx, self.0.caller(), self.0.turn).await
    }
}

/// An agent's question.
#[derive(InputObject)]
struct RunAskInput {
    /// Idempotency key, scoped to the run.
    key: Option<String>,
    /// The secret from the claim.
    lease: String,
    /// What it asks. Refused if it is empty or over 64 KiB.
    prompt: String,
    /// Up to 32 answers to choose from; any answer unless given.
    choices: Option<Vec<String>>,
}

/// A person's answer.
#[derive(InputObject)]
struct QuestionAnswerInput {
    /// Idempotency key, scoped to the caller.
    key: Option<String>,
    /// The question that it answers.
    id: ID,
    /// One of its choices, exactly, if it has any.
    answer: String,
}

payload! {
    RunAskPayload { question: Question, "The question; null if it was refused." }
    QuestionAnswerPayload { question: Question, "The question with its answer; null if it was refused." }
}

#[derive(Default)]
pub(super) struct QuestionMutation;

#[Object]
impl QuestionMutation {
    /// Answers a question; the first answer wins. For a requester of the turn's work, or an admin
    /// who reads it.
    async fn question_answer(
        &self,
        ctx: &Context<'_>,
        input: QuestionAnswerInput,
    ) -> Result<QuestionAnswerPayload> {
        let QuestionAnswerInput { key, id, answer } = input;
        let answer = async {
            let request = AnswerRequest { key, question: input_id(&id)?, answer };
            Ok(store(ctx).answer(&caller(ctx).await?, request).await?)
        };
        QuestionAnswerPayload::of(answer).await
    }

    /// Makes the run's turn WAITING. A turn asks one question at a time, and hears the answer in
    /// a heartbeat.
    async fn run_ask(&self, ctx: &Context<'_>, input: RunAskInput) -> Result<RunAskPayload> {
        let RunAskInput { key, lease, prompt, choices } = input;
        let request = AskRequest { key, prompt, choices };
        let ask = async { Ok(store(ctx).ask(credential(ctx), &lease, request).await?) };
        RunAskPayload::of(ask).await
    }
}
