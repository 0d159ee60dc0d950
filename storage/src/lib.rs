//! Baton's state in Postgres, in layers. Each imports only from those below it:
//!
//! | Layer | What it holds |
//! |---|---|
//! | `jobs` | The job queue and the periodic tasks. Each calls a use case. |
//! | `use_cases` | One method of [`Store`] for each query and mutation: load, ask the domain, store. |
//! | `streams` | How a commit reaches the subscribers and the waiting claims of every replica. |
//! | `write` | The one write path: idempotency, ordering, grouping, history and the outbox. |
//! | `tables` | Rows and SQL, one module for each noun. |
//! | `database` | Connections, deadlines, migrations and the private cluster. |
//!
//! Nothing loads without a caller, and what loads is [`baton_domain::Visible`] to that caller.
//! `docs/architecture.md` has a recipe for adding a mutation, a list and a job.

mod database;
mod jobs;
mod streams;
mod tables;
mod tasks;
mod use_cases;
mod write;

pub use database::{
    Address, Cluster, ClusterError, Error, Meter, OpenError, Purpose, Result, metered,
};
pub use streams::Shared;
pub use tables::{
    agent::AgentStanding,
    backlog::Backlog,
    blobs::BlobLocation,
    code_changes::ChangesOf,
    page::{Page, Snapshot},
};
use tokio_util::sync::CancellationToken;
pub use use_cases::{
    Backup, BackupError, Body, Claim, Copied, Delivery, Heartbeat, Issued, Options,
    ProgressDelivery, Rounds, Store, Unready, WithSecret,
};

/// Connects, migrates, and starts the work that needs no request. That work ends, and waiting
/// claims return, once `closing` is cancelled.
pub async fn open(options: Options, closing: CancellationToken) -> Result<Store, OpenError> {
    let store = Store::connect(options, closing).await?;
    jobs::start(&store);
    Ok(store)
}
