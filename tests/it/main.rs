//! Baton as its users meet it: the real binary, on a real Postgres.
#![allow(clippy::unwrap_used, unreachable_pub)]

mod children;
mod collab_command;
mod collaborations;
mod command_line;
mod database;
mod delegations;
mod events;
mod feed;
mod harness;
mod leases;
mod lists;
mod model;
mod privacy;
mod questions;
mod requests;
mod rework;
mod sockets;
mod steering;
mod stops;
mod worker;
