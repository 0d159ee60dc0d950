use anyhow::Result;
use baton_worker::Client;

use super::Format;
use crate::{
    api::{self, Served, agents, served},
    connection::Connection,
    terminal,
};

#[derive(clap::Args)]
pub(crate) struct Agents {
    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

impl Agents {
    pub(crate) async fn run(self) -> Result<()> {
        let agents = self.connection.client()?.send::<api::Agents>(agents::Variables).await?.agents;
        if self.format.json {
            return terminal::print_json(&agents);
        }
        if agents.is_empty() {
            return terminal::print("No agent has a worker. Start one with `baton worker`.");
        }
        let rows = agents.iter().map(|it| {
            let [queued, running, waiting] =
                [it.queued, it.running, it.waiting].map(|count| count.to_string());
            let worker = if it.served { "live" } else { "none" };
            [terminal::one_line(&it.name), worker.to_owned(), queued, running, waiting]
        });
        terminal::print(terminal::columns(
            ["AGENT", "WORKER", "QUEUED", "RUNNING", "WAITING"],
            rows,
        ))
    }
}

/// The work has been handed over by now, so a failure to ask is passed over.
pub(super) async fn warn_if_unserved(client: &Client, agent: &str) {
    let answer = client.send::<Served>(served::Variables { name: agent.to_owned() }).await;
    if answer.is_ok_and(|it| !it.agent.served) {
        eprintln!(
            "[nobody is serving the agent {}; the work waits for a worker]",
            terminal::one_line(agent)
        );
    }
}
