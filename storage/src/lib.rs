//! All of Baton's SQL. Each noun has a module that adds its reads and writes to [`Store`].
//!
//! Nothing loads without a caller, and what loads is [`baton_domain::Visible`] to that caller.

mod agent;
mod archive;
mod artifact;
mod audit;
mod batch;
mod chat;
mod claim;
mod cluster;
mod collaboration;
mod column;
mod database;
mod decision;
mod delegation;
mod erasure;
mod error;
mod event;
mod group;
mod health;
mod heartbeat;
mod history;
mod key;
mod lookup;
mod message;
mod outbox;
mod page;
mod presence;
mod progress;
mod question;
mod report;
mod revocation;
mod run;
mod scope;
mod session;
mod store;
mod sweeper;
mod tally;
mod turn;
mod worker;
mod write;

pub use agent::AgentStanding;
pub use artifact::BlobLocation;
pub use claim::Claim;
pub use cluster::{Cluster, ClusterError};
pub use collaboration::Rounds;
pub use database::{Address, OpenError};
pub use error::{Error, Result};
pub use health::{Backlog, Unready};
pub use heartbeat::Heartbeat;
pub use outbox::{Delivery, Renderings};
pub use page::{Page, Snapshot};
pub use progress::ProgressDelivery;
pub use store::{Options, Store};
