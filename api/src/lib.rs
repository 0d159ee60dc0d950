//! Baton's GraphQL API. A request comes in by a `transport`, proves itself with a `token`, passes
//! `admission`, is checked as an `operation`, and is resolved by the `schema` against the store.
//! The tools of `mcp` are fixed operations.

mod admission;
mod failure;
mod mcp;
mod metrics;
mod operation;
mod schema;
mod token;
mod transport;

pub use admission::Limits;
pub use mcp::{mcp_greeting, mcp_tool_list};
pub use operation::DocumentLimits;
pub use schema::sdl;
pub use token::{ClaimNames, Keys, Provider, ProviderClient, WeakSecret, WorkspaceSource};
pub use transport::{Origin, Settings, serve};
