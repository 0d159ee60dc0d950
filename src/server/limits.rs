use std::num::NonZeroU32;

use baton_api::DocumentLimits;
use baton_domain::limits::{ARTIFACT_BYTES, BATCH_CONCURRENCY};
use clap::{builder::RangedU64ValueParser, value_parser};

const DEFAULT: baton_api::Limits = baton_api::Limits::DEFAULT;

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub(super) struct Limits {
    /// The size of a request's body, or of a socket's message
    #[arg(long, env = "BATON_MAX_REQUEST_BYTES", value_name = "N")]
    #[arg(default_value_t = DEFAULT.request_bytes, value_parser = positive())]
    max_request_bytes: usize,

    /// Levels of fields and fragments in a document
    #[arg(long, env = "BATON_MAX_DEPTH", value_name = "N")]
    #[arg(default_value_t = DEFAULT.document.depth)]
    #[arg(value_parser = value_parser!(u8).range(1..=i64::from(DocumentLimits::DEEPEST)))]
    max_depth: u8,

    /// Fields, fragments and directives in a document, once its fragments are expanded
    #[arg(long, env = "BATON_MAX_SELECTIONS", value_name = "N")]
    #[arg(default_value_t = DEFAULT.document.selections, value_parser = positive())]
    max_selections: usize,

    /// Aliases in a document
    #[arg(long, env = "BATON_MAX_ALIASES", value_name = "N")]
    #[arg(default_value_t = DEFAULT.document.aliases)]
    max_aliases: usize,

    /// Values in a response, if every page that it asks for were full
    #[arg(long, env = "BATON_MAX_COST", value_name = "N")]
    #[arg(default_value_t = DEFAULT.document.cost, value_parser = value_parser!(u64).range(1..))]
    max_cost: u64,

    /// Operations at once on a socket
    #[arg(long, env = "BATON_MAX_SOCKET_OPERATIONS", value_name = "N")]
    #[arg(default_value_t = DEFAULT.socket_operations, value_parser = positive())]
    max_socket_operations: usize,

    /// Sockets and streams of server-sent events that one caller has open on this replica
    #[arg(long, env = "BATON_MAX_CALLER_STREAMS", value_name = "N")]
    #[arg(default_value_t = DEFAULT.caller_streams, value_parser = positive())]
    max_caller_streams: usize,

    /// Operations a second that one caller sends to this replica
    #[arg(long, env = "BATON_MAX_CALLER_RATE", value_name = "N")]
    #[arg(default_value_t = DEFAULT.caller_rate)]
    max_caller_rate: NonZeroU32,

    /// The memory of all the requests that one workspace has in progress on this replica
    #[arg(long, env = "BATON_MAX_WORKSPACE_BYTES", value_name = "N")]
    #[arg(default_value_t = DEFAULT.workspace_bytes, value_parser = positive())]
    max_workspace_bytes: usize,

    /// The size of the largest artifact
    #[arg(long, env = "BATON_MAX_ARTIFACT_BYTES", default_value_t = ARTIFACT_BYTES, value_name = "N")]
    pub(super) max_artifact_bytes: u64,

    /// The highest concurrency that a batch gets
    #[arg(long, env = "BATON_MAX_BATCH_CONCURRENCY", value_name = "N")]
    #[arg(default_value_t = BATCH_CONCURRENCY, value_parser = value_parser!(u16).range(1..))]
    pub(super) max_batch_concurrency: u16,
}

impl Limits {
    pub(super) fn of_requests(&self) -> baton_api::Limits {
        baton_api::Limits {
            document: DocumentLimits {
                depth: self.max_depth,
                selections: self.max_selections,
                aliases: self.max_aliases,
                cost: self.max_cost,
            },
            request_bytes: self.max_request_bytes,
            socket_operations: self.max_socket_operations,
            caller_streams: self.max_caller_streams,
            caller_rate: self.max_caller_rate,
            workspace_bytes: self.max_workspace_bytes,
        }
    }
}

fn positive() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..)
}
