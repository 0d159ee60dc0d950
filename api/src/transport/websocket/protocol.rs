//! The messages and close codes of `graphql-transport-ws`.

use async_graphql::ServerError;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use crate::operation::{Parameters, Reply};

pub(super) const NAME: &str = "graphql-transport-ws";

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Incoming {
    ConnectionInit { payload: Option<Map<String, Value>> },
    Subscribe { id: String, payload: Parameters },
    Complete { id: String },
    Ping {},
    Pong {},
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Outgoing<'a> {
    ConnectionAck,
    Next { id: &'a str, payload: Reply },
    Error { id: &'a str, payload: Vec<ServerError> },
    Complete { id: &'a str },
    Pong,
}

impl Outgoing<'_> {
    pub(super) fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a message is plain data")
    }
}

/// Why a socket closes. Stock clients reconnect after the first four, and give up on the rest.
#[derive(Clone, Copy)]
#[repr(u16)]
pub(super) enum Code {
    Silent = 1001,
    Restarting = 1012,
    TryAgainLater = 1013,
    Forbidden = 4403,
    BadRequest = 4400,
    Unauthorized = 4401,
    UnknownProtocol = 4406,
    InitTimeout = 4408,
    DuplicateId = 4409,
    SecondInit = 4429,
}

impl Code {
    pub(super) fn because(self, reason: &str) -> CloseFrame {
        const REASON_BYTES: usize = 123;
        let reason = &reason[..reason.floor_char_boundary(REASON_BYTES)];
        CloseFrame { code: (self as u16).into(), reason: reason.into() }
    }
}
