//! The one write path. A use case says what it needs, and passes a function that decides. The path
//! does the rest, in two statements:
//!
//! 1. It loads what the request needs, with its idempotency key, and takes no lock.
//! 2. It calls the function on a [`Unit`], which turns the domain's decisions into rows, history,
//!    outbox rows and jobs.
//! 3. It stores all that, unless a row that the decision rests on has changed meanwhile.
//!
//! Requests of one kind that arrive together share those two statements. A request that meets a
//! conflict is decided again alone, under locks. So a function may be called more than once, and
//! must change nothing but its unit.

mod attempt;
mod queue;
mod rehearsal;
mod request;
mod unit;
mod writer;

pub(crate) use self::{
    rehearsal::Rehearsal,
    request::{Request, Written},
    unit::Unit,
    writer::Writer,
};
