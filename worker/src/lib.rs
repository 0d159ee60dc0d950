//! The agent's side. A `worker` claims turns, and each `run` has a `driver` talk to a `process`.
//! What the agent does goes to the server through the `journal`, and `signals` come back.
//!
//! It is an ordinary client of the API, with no access to the database.

mod api;
mod artifacts;
mod client;
mod driver;
mod journal;
mod lines;
mod place;
mod process;
mod round;
mod run;
mod said;
mod signals;
mod worker;

pub use client::{Client, Error};
pub use driver::{AgentTerms, Driver, Preset, Protocol};
pub use place::Places;
pub use process::Program;
pub use worker::Worker;
