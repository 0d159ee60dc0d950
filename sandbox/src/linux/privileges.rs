//! The capabilities that setting up needs, and that a run must not have.

use anyhow::Result;
use caps::{CapSet, Capability, CapsHashSet};
use landlock::{Ruleset, RulesetAttr, Scope};
use nix::{sys::prctl, unistd::geteuid};

/// A run that is root keeps what ordinary work as root needs. None of these reaches past a mount,
/// or into a process that is closed to tracing.
const KEPT_BY_ROOT: [Capability; 9] = [
    Capability::CAP_CHOWN,
    Capability::CAP_DAC_OVERRIDE,
    Capability::CAP_FOWNER,
    Capability::CAP_FSETID,
    Capability::CAP_KILL,
    Capability::CAP_NET_BIND_SERVICE,
    Capability::CAP_SETFCAP,
    Capability::CAP_SETGID,
    Capability::CAP_SETUID,
];

/// Without this, the supervisor of a user who is not root would start with no right to mount.
pub(super) fn keep_across_exec() -> Result<()> {
    let held = caps::read(None, CapSet::Permitted)?;
    caps::set(None, CapSet::Inheritable, &held)?;
    Ok(caps::set(None, CapSet::Ambient, &held)?)
}

pub(super) fn drop_privileges() -> Result<()> {
    let mut kept: CapsHashSet = caps::read(None, CapSet::Permitted)?;
    kept.retain(|capability| geteuid().is_root() && KEPT_BY_ROOT.contains(capability));
    caps::clear(None, CapSet::Ambient)?;
    for capability in caps::read(None, CapSet::Bounding)?.difference(&kept) {
        caps::drop(None, CapSet::Bounding, *capability)?;
    }
    caps::clear(None, CapSet::Inheritable)?;
    caps::set(None, CapSet::Effective, &kept)?;
    caps::set(None, CapSet::Permitted, &kept)?;
    prctl::set_no_new_privs()?;
    // The run must not trace its supervisor, or open the supervisor's pipes.
    prctl::set_dumpable(false)?;
    // Abstract sockets, such as X11's, belong to the network, which the run shares with the host.
    // A kernel before 6.12 cannot keep them apart, and the library then does nothing.
    Ruleset::default().scope(Scope::AbstractUnixSocket)?.create()?.restrict_self()?;
    Ok(())
}
