//! Work on code, with the `git` program. Nothing here talks to the server.
//!
//! ```text
//! the user's repository --fetch--> Mirror --lends its objects--> checkout (the run writes here)
//!                                     |                             | snapshot.sh, confined
//!                                     +-----------------------> Record --> bundle, diffs, push
//! ```
//!
//! A run can write anything into its checkout, hooks and settings included. So once a checkout is
//! made, git only runs there inside the run's confinement, and all that comes out is a pack of
//! objects. The mirror holds only what the user's repository does.

mod checkout;
mod delta;
mod git;
mod mirror;
mod record;

use std::time::Duration;

pub use self::mirror::Mirror;
pub(crate) use self::{
    checkout::{Checkout, Marker},
    record::{Position, Record, SNAPSHOT_SCRIPT},
};

/// The repository that a worker's runs work on, and what is done around their work.
#[derive(Clone)]
pub struct Repository {
    pub mirror: Mirror,
    /// A shell command that prepares each new checkout.
    pub setup: Option<String>,
    /// A shell command that judges completed work.
    pub check: Option<String>,
    /// The URL or the path that branches are pushed to.
    pub push: Option<String>,
    pub save_every: Duration,
    /// Of the bundle, and of each diff.
    pub max_changes_bytes: u64,
}

impl Repository {
    /// The default.
    pub const MAX_CHANGES_BYTES: u64 = 100 << 20;
}
