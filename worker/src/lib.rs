//! The agent's side. A `worker` claims turns while its `health` allows, and each `run` has a
//! `driver` talk to a `process` in the `work_dir`. What the agent does goes to the server through
//! the `journal`, and `signals` come back. With a repository, a run works in a checkout, which `code`
//! makes and reads.
//!
//! It is an ordinary client of the API, with no access to the database.

mod active_run;
mod api;
mod artifacts;
mod attachments;
mod capacity;
mod client;
mod code;
mod driver;
mod health;
mod heartbeats;
mod journal;
mod lines;
mod pause;
mod process;
mod result_buffer;
mod round;
mod run;
mod signals;
mod work_dir;
mod worker;

pub use api::recast;
pub use artifacts::media_type;
pub use client::{Client, Error, Token};
pub use code::{Mirror, Repository};
pub use driver::{AgentTerms, Driver, Preset, Protocol};
pub use process::{Program, Sandbox};
pub use work_dir::WorkDir;
pub use worker::Worker;
