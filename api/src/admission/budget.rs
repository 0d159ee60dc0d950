//! Shares out memory among callers.
//!
//! A caller may grow only while it holds no more than is still free in its workspace. So one alone
//! gets half, and several get less each. Workspaces share twice a workspace's limit by the same
//! rule. A caller that holds little may go beyond all that, so large requests never shut out small ones.

use std::{collections::HashMap, hash::Hash, sync::Arc};

use baton_domain::{Code, Refusal, Workspace};
use parking_lot::Mutex;

use super::Holder;

#[derive(Clone)]
pub(super) struct Budget {
    /// Of one workspace.
    limit: usize,
    held: Arc<Mutex<Held>>,
}

#[derive(Default)]
struct Held {
    total: usize,
    of_workspace: Counts<Workspace>,
    of_caller: Counts<Holder>,
}

/// Only what is above zero has an entry.
pub(super) struct Counts<K>(HashMap<K, usize>);

/// Bytes that a caller holds until this is dropped.
pub(crate) struct Reservation {
    budget: Budget,
    holder: Holder,
    bytes: usize,
}

impl Budget {
    pub(super) fn new(limit: usize) -> Self {
        Self { limit, held: Arc::default() }
    }

    pub(super) fn empty_reservation(&self, holder: Holder) -> Reservation {
        Reservation { budget: self.clone(), holder, bytes: 0 }
    }

    fn check(&self, held: &Held, holder: &Holder, more: usize) -> Result<(), Refusal> {
        let limit = self.limit;
        let caller = held.of_caller.get(holder) + more;
        let workspace = held.of_workspace.get(holder.workspace()) + more;
        let is_small = caller <= limit / 256 && workspace <= limit.saturating_add(limit / 4);
        // Enough for a heartbeat, a stop or a revocation, and about what any connection costs.
        let is_tiny = caller <= limit / 2048;
        let who = match () {
            () if is_small || is_tiny => return Ok(()),
            () if caller > limit / 2 => "caller",
            () if caller + workspace > limit => "workspace",
            () if workspace + held.total + more > limit.saturating_mul(2) => "server",
            () => return Ok(()),
        };
        Err(Refusal::new(
            Code::Unavailable,
            format!("the {who} has too much in progress; try again"),
        ))
    }
}

impl Reservation {
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// The most that one reservation can hold. It is under a caller's half, so that a request which
    /// is too large hears that, and is not told to try again because others hold a little.
    pub(super) fn most(&self) -> usize {
        self.budget.limit / 16 * 7
    }

    /// Shrinking always succeeds.
    pub(crate) fn resize(&mut self, bytes: usize) -> Result<(), Refusal> {
        if bytes == self.bytes {
            return Ok(());
        }
        if bytes > self.most() {
            let message = format!(
                "the request needs more than {} bytes of memory; ask for less, or send less",
                self.most()
            );
            return Err(Refusal::over_limit(message));
        }
        let (mut held, holder) = (self.budget.held.lock(), &self.holder);
        if bytes > self.bytes {
            self.budget.check(&held, holder, bytes - self.bytes)?;
        }
        held.total = held.total + bytes - self.bytes;
        held.of_workspace.exchange(holder.workspace(), self.bytes, bytes);
        held.of_caller.exchange(holder, self.bytes, bytes);
        self.bytes = bytes;
        Ok(())
    }

    /// Moves all its bytes to a new owner.
    pub(super) fn split_off(&mut self) -> Self {
        let bytes = std::mem::take(&mut self.bytes);
        Self { budget: self.budget.clone(), holder: self.holder.clone(), bytes }
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let _ = self.resize(0);
    }
}

impl<K> Default for Counts<K> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: Clone + Eq + Hash> Counts<K> {
    pub(super) fn get(&self, key: &K) -> usize {
        self.0.get(key).copied().unwrap_or(0)
    }

    pub(super) fn total(&self) -> usize {
        self.0.values().sum()
    }

    pub(super) fn exchange(&mut self, key: &K, old: usize, new: usize) {
        match self.get(key) + new - old {
            0 => self.0.remove(key),
            count => self.0.insert(key.clone(), count),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: usize = 1 << 20;

    /// As much as the caller can get.
    fn fill(budget: &Budget, workspace: usize, caller: usize) -> Reservation {
        let workspace = Workspace::stored(workspace.to_string());
        let holder = Holder::Subject(workspace, caller.to_string().parse().unwrap());
        let mut reserved = budget.empty_reservation(holder);
        while reserved.resize(reserved.bytes() + 1024).is_ok() {}
        reserved
    }

    #[test]
    fn each_caller_leaves_as_much_as_it_takes_and_a_small_one_still_fits() {
        let budget = Budget::new(LIMIT);
        let all: Vec<_> = (0..40).map(|caller| fill(&budget, 0, caller)).collect();
        let sizes: Vec<_> = all.iter().map(Reservation::bytes).collect();
        assert_eq!(sizes[..3], [448 * 1024, 288 * 1024, 144 * 1024]);
        assert_eq!(sizes[39], LIMIT / 256);
        drop(all);
        assert_eq!(fill(&budget, 0, 39).bytes(), 448 * 1024);
    }

    #[test]
    fn many_callers_and_workspaces_stay_within_the_bounds_and_a_tiny_request_still_fits() {
        let budget = Budget::new(LIMIT);
        let callers: Vec<_> = (0..500).map(|caller| fill(&budget, 0, caller)).collect();
        assert_eq!(callers.iter().map(Reservation::bytes).sum::<usize>(), LIMIT + LIMIT / 4);
        let last = Holder::Subject(Workspace::stored("0".into()), "last".parse().unwrap());
        assert!(budget.empty_reservation(last).resize(LIMIT / 2048).is_ok());
        let others: Vec<_> = (1..8).map(|workspace| fill(&budget, workspace, 0)).collect();
        assert!(others.iter().all(|it| it.bytes() > 0));
        assert!(budget.held.lock().total <= 2 * LIMIT + 7 * LIMIT / 256);
    }
}
