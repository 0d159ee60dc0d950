use anyhow::{Context, Result};
use baton_domain::DelegationId;
use baton_worker::Error;

use super::show;
use crate::{
    api::{
        SetVerdict,
        set_verdict::{RunVerdictSetInput, Variables},
    },
    connection::Connection,
};

#[derive(clap::Args)]
pub(crate) struct Verdict {
    /// The id of a run, or of a delegation for its last run
    id: String,

    /// It takes the place of your earlier one
    #[arg(ignore_case = true)]
    verdict: Choice,

    /// Your reason
    #[arg(long, env = "BATON_VERDICT_NOTE", value_name = "TEXT")]
    note: Option<String>,

    #[command(flatten)]
    connection: Connection,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Choice {
    Pass,
    Fail,
    Withdraw,
}

impl Verdict {
    pub(crate) async fn run(self) -> Result<()> {
        let (client, mut id) = (self.connection.client()?, self.id);
        if id.parse::<DelegationId>().is_ok() {
            let last = show::fetch(&client, id).await?.turn.and_then(|turn| turn.runs?.pop());
            id = last.context("it has no run that you read")?.id;
        }
        let passed = (self.verdict != Choice::Withdraw).then_some(self.verdict == Choice::Pass);
        let input = RunVerdictSetInput { id, passed, note: self.note };
        Ok(Error::check(
            &client.send::<SetVerdict>(Variables { input }).await?.run_verdict_set.user_errors,
        )?)
    }
}
