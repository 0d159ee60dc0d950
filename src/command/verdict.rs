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
    terminal,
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
            id = last.context("it has not run yet, or is erased or private to someone else")?.id;
        }
        let passed = (self.verdict != Choice::Withdraw).then_some(self.verdict == Choice::Pass);
        let input = RunVerdictSetInput { id: id.clone(), passed, note: self.note };
        let answer = client.send::<SetVerdict>(Variables { input }).await?;
        Error::check(&answer.run_verdict_set.user_errors)?;
        let verdict = passed.map_or("none", |passed| if passed { "pass" } else { "fail" });
        terminal::print(format_args!("your verdict on {id}: {verdict}"))
    }
}
