//! Confines and supervises the processes of one run.
//!
//! For each start of a program, a worker starts a copy of its own binary as a **supervisor**, and
//! talks to it by the [`protocol`]. The supervisor hides what the run must not see, starts the
//! program, freezes it when its lease is about to lapse, and ends every process that it leaves.
//!
//! `view` says which paths a run reads and writes, and `home` what it gets as its home. `linux`
//! enforces that with namespaces, and `seatbelt` on macOS.

mod descendants;
mod home;
#[cfg(target_os = "linux")]
mod linux;
pub mod protocol;
mod seatbelt;
mod supervisor;
mod view;

pub use self::{
    home::{SignIns, caches},
    supervisor::{command, supervise_if_asked},
};
