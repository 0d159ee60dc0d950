//! Baton's GraphQL API. A request comes in by a `transport`, proves itself with a `token`, is
//! checked as an `operation`, and is resolved by the `schema` against the store. The tools of
//! `mcp` are fixed operations.

mod failure;
mod mcp;
mod operation;
mod schema;
mod token;
mod transport;

pub use mcp::{mcp_greeting, mcp_tool_list};
pub use schema::sdl;
pub use token::{Keys, WeakSecret};
pub use transport::{Origin, Settings, serve};
