//! The agent's side. A `worker` claims turns while its `health` allows, and each `run` has a
//! `driver` talk to a `process` in the `work_dir`. What the agent does goes to the server through
//! the `journal`, and `signals` come back.
//!
//! It is an ordinary client of the API, with no access to the database.

mod active_run;
mod api;
mod artifacts;
mod client;
mod driver;
mod health;
mod heartbeats;
mod journal;
mod lines;
mod process;
mod result_buffer;
mod round;
mod run;
mod signals;
mod work_dir;
mod worker;

pub use client::{Client, Error};
pub use driver::{AgentTerms, Driver, Preset, Protocol};
pub use process::{Program, Sandbox};
pub use work_dir::WorkDir;
pub use worker::Worker;
