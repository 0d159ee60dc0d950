//! The agent's side: claims turns and runs a command for each. It is an ordinary client of the
//! API, with no access to the database.

mod api;
mod artifacts;
mod client;
mod group;
mod journal;
mod lines;
mod output;
mod place;
mod process;
mod round;
mod run;
mod worker;

pub use client::{Client, Error};
pub use place::Places;
pub use process::Program;
pub use worker::Worker;
