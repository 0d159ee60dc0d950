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
            let is_unwell =
                !it.workers.is_empty() && it.workers.iter().all(|it| it.fault.is_some());
            let worker = if is_unwell && it.workers.iter().all(|it| it.paused_until.is_some()) {
                "paused"
            } else if is_unwell {
                "unwell"
            } else if it.served {
                "live"
            } else {
                "none"
            };
            [terminal::one_line(&it.name), worker.to_owned(), queued, running, waiting]
        });
        terminal::print(terminal::columns(
            ["AGENT", "WORKER", "QUEUED", "RUNNING", "WAITING"],
            rows,
        ))?;
        for (agent, worker) in
            agents.iter().flat_map(|it| it.workers.iter().map(move |one| (it, one)))
        {
            let who = terminal::one_line(&format!("{}: the worker {}", agent.name, worker.name));
            if let Some(fault) =
                terminal::fault(&worker.name, worker.fault.as_deref(), worker.paused_until)
            {
                terminal::print(format_args!("{}: {fault}", terminal::one_line(&agent.name)))?;
            }
            if !worker.confined {
                terminal::print(format_args!("{who} does not confine its runs"))?;
            }
        }
        Ok(())
    }
}

/// The work has been handed over by now, so a failure to ask is passed over.
pub(super) async fn warn_if_unserved(client: &Client, agent: &str) {
    let answer = client.send::<Served>(served::Variables { name: agent.to_owned() }).await;
    let Ok(served::ResponseData { agent: found }) = answer else { return };
    let faults = found
        .workers
        .iter()
        .map(|it| terminal::fault(&it.name, it.fault.as_deref(), it.paused_until));
    if let Some(fault) = faults.collect::<Option<Vec<_>>>().and_then(|mut all| all.pop()) {
        eprintln!("[the work waits: {fault}]");
    } else if !found.served {
        eprintln!(
            "[nobody is serving the agent {}; the work waits for a worker]",
            terminal::one_line(agent)
        );
    }
}
