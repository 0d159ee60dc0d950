//! One method of [`Store`] for each query, mutation and job. A query checks its caller and reads a
//! table. A mutation says what it needs, and has the domain decide inside the write path.

mod actions;
mod agent;
mod archive;
mod artifact;
mod audit;
mod backup;
mod batch;
mod budget;
mod chat;
mod chat_link;
mod chat_question;
mod claim;
mod code;
mod collaboration;
mod comparison;
mod delegate;
mod delegation;
mod erasure;
mod event;
mod follow;
mod health;
mod heartbeat;
mod index;
mod pass;
mod person;
mod probe;
mod progress;
mod question;
mod round;
mod run;
mod search;
mod session;
mod stop;
mod store;
mod terms;
mod upkeep;
mod upload;
mod usage;
mod webhook;
mod webhook_delivery;

pub use self::{
    backup::{Backup, BackupError, Copied},
    claim::Claim,
    collaboration::Rounds,
    follow::Delivery,
    health::Unready,
    heartbeat::Heartbeat,
    pass::Issued,
    progress::ProgressDelivery,
    store::{Options, Store},
    upload::Body,
    webhook::WithSecret,
};
