//! The commands that get an agent's changes out of Baton.

mod diff;
mod fetch;

use anyhow::{Context, Result, bail, ensure};
use baton_worker::Client;

pub(super) use self::{diff::Diff, fetch::Fetch};
use crate::{
    api::{
        ChangesOf,
        changes_of::{Access, ChangesOfNode as Node, Recorded, Variables, Work},
    },
    terminal::{self, one_line},
};

/// The newest changes of a delegation, a run, a session or a collaboration.
pub(super) async fn find(client: &Client, id: &str) -> Result<Option<Recorded>> {
    let found = client.send::<ChangesOf>(Variables { id: id.to_owned() }).await?.node;
    Ok(match found.with_context(|| format!("cannot find {} (NOT_FOUND)", one_line(id)))? {
        Node::Delegation(work) => changes_of(work)?,
        Node::Run(it) => it.changes,
        Node::Session(it) => it.changes,
        Node::Collaboration(it) => {
            it.round.map_or(Ok(None), |round| changes_of(round.delegation))?
        }
        _ => bail!("give the id of a delegation, a run, a session or a collaboration"),
    })
}

fn changes_of(work: Work) -> Result<Option<Recorded>> {
    ensure!(work.access == Access::CONTENT, "this work is private, or has been erased (FORBIDDEN)");
    Ok(work.changes)
}

/// As [`find`], for a person who is about to rely on them.
async fn require(client: &Client, id: &str) -> Result<Recorded> {
    let none = "it has recorded no changes. It may not have run yet, or its worker has no --repo";
    let changes = find(client, id).await?.context(none)?;
    if !changes.final_ {
        eprintln!(
            "warning: these changes were saved at {}, before the run's end",
            terminal::time(changes.saved_at)
        );
    }
    if let Some(problem) = &changes.problem {
        eprintln!("warning: {}", one_line(problem));
    }
    Ok(changes)
}
