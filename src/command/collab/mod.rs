pub(super) mod rounds;
pub(super) mod timeline;
pub(super) mod write;

use std::{pin::pin, process::ExitCode};

use anyhow::Result;
use baton_worker::Client;

use crate::{
    api::{
        Standings,
        standings::{Standing, Variables},
    },
    follow::next,
};

#[derive(clap::Subcommand)]
pub(crate) enum Collab {
    /// Create a collaboration, and print its id
    Create(write::Create),
    /// Open a new round, and print its id
    Dispatch(write::Dispatch),
    /// Report on a round, as its reviewer
    Report(write::Report),
    /// Return to IDLE, and keep the history
    Reset(write::Reset),
    /// Print the timeline, and how the current round's work stands
    Timeline(timeline::Timeline),
    /// Dispatch round after round, each with the reviewer's findings. Exits 0 on approval
    Run(rounds::Rounds),
}

impl Collab {
    pub(crate) async fn run(self) -> Result<ExitCode> {
        match self {
            Self::Create(create) => create.run().await?,
            Self::Dispatch(dispatch) => dispatch.run().await?,
            Self::Report(report) => report.run().await?,
            Self::Reset(reset) => reset.run().await?,
            Self::Timeline(timeline) => timeline.run().await?,
            Self::Run(rounds) => return rounds.run().await,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The collaboration as it is, or as it first comes to be, when a condition holds.
async fn once(client: &Client, id: &str, holds: impl Fn(&Standing) -> bool) -> Result<Standing> {
    let mut states =
        pin!(client.subscribe::<Standings>(Variables { id: id.to_owned() }, |_, _| {}));
    loop {
        let state = next(&mut states).await?;
        if holds(&state.collaboration) {
            return Ok(state.collaboration);
        }
    }
}
