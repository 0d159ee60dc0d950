//! Rows and SQL, one module for each noun. This layer decides nothing.
//!
//! A struct whose name ends in `Row` has the columns of its table, in the table's order. `load` and
//! `store` are the two statements of a write, and `lookup` joins reads that are made together.

pub(crate) mod agent;
pub(crate) mod archive;
pub(crate) mod artifact;
pub(crate) mod audit;
pub(crate) mod backlog;
pub(crate) mod batch;
pub(crate) mod blobs;
pub(crate) mod budget;
pub(crate) mod code_changes;
pub(crate) mod collaboration;
pub(crate) mod column;
pub(crate) mod delegation;
pub(crate) mod delegation_list;
pub(crate) mod erasure;
pub(crate) mod event_range;
pub(crate) mod feed;
pub(crate) mod file;
pub(crate) mod findings;
pub(crate) mod index;
pub(crate) mod installation;
pub(crate) mod job;
pub(crate) mod key;
mod lexeme;
pub(crate) mod load;
pub(crate) mod lock;
pub(crate) mod lookup;
pub(crate) mod message;
pub(crate) mod outbox;
pub(crate) mod page;
pub(crate) mod pass;
pub(crate) mod passage;
pub(crate) mod person;
pub(crate) mod question;
pub(crate) mod report;
pub(crate) mod round;
pub(crate) mod run;
pub(crate) mod run_stats;
mod scope;
pub(crate) mod session;
pub(crate) mod status_change;
pub(crate) mod store;
pub(crate) mod timeline;
pub(crate) mod turn;
pub(crate) mod upload;
pub(crate) mod usage;
pub(crate) mod verdict;
pub(crate) mod webhook;
pub(crate) mod webhook_delivery;
pub(crate) mod worker;
