//! Baton as its users meet it: the real binary, on a real Postgres.
#![allow(clippy::unwrap_used, unreachable_pub)]

mod command_line;
mod database;
mod delegations;
mod events;
mod feed;
mod harness;
mod leases;
mod lists;
mod privacy;
mod requests;
mod sockets;
mod worker;
