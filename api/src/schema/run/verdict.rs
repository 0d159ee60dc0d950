use async_graphql::{Context, ID, InputObject, Object};
use baton_domain::{self as domain, Timestamp, VerdictRequest, Visible};

use super::Run;
use crate::{
    failure::Result,
    schema::{caller, node::input_id, store, user_error::payload},
};

pub(crate) struct RunVerdict(pub(crate) Visible<domain::RunVerdict>);

/// What a person thinks of a run. It is kept apart from the run's own gate.
#[Object]
impl RunVerdict {
    /// The subject who gave it.
    async fn author(&self) -> &str {
        self.0.author.as_str()
    }

    /// Whether they let the run pass.
    async fn passed(&self) -> bool {
        self.0.passed
    }

    /// Their reason, if they gave one.
    async fn note(&self) -> Option<&str> {
        self.0.read(|it| &it.note).as_deref()
    }

    /// When it was last set.
    async fn created_at(&self) -> Timestamp {
        self.0.created_at
    }
}

/// Your verdict on a run that has ended.
#[derive(InputObject)]
struct RunVerdictSetInput {
    /// The run.
    id: ID,
    /// Without it, your verdict is withdrawn.
    passed: Option<bool>,
    /// Your reason, in up to 2,000 characters.
    note: Option<String>,
}

payload! {
    RunVerdictSetPayload { run: Run, "The run; null if it was refused." }
}

#[derive(Default)]
pub(crate) struct VerdictMutation;

#[Object]
impl VerdictMutation {
    /// Sets, replaces or withdraws your verdict. For any member who reads the run.
    async fn run_verdict_set(
        &self,
        ctx: &Context<'_>,
        input: RunVerdictSetInput,
    ) -> Result<RunVerdictSetPayload> {
        RunVerdictSetPayload::of(async {
            let asked = VerdictRequest { passed: input.passed, note: input.note };
            Ok(store(ctx).set_verdict(&caller(ctx).await?, input_id(&input.id)?, asked).await?)
        })
        .await
    }
}
