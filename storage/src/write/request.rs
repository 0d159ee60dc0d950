//! What a use case asks of the write path, and what it gets back.

use std::time::Duration;

use baton_domain::{RunId, Workspace};
use uuid::Uuid;

use crate::tables::load::{Claimer, Need};

pub(crate) struct Request {
    pub(super) workspace: Workspace,
    pub(super) needs: Vec<Need>,
    pub(super) size: Size,
    /// How long its idempotency key is kept; for ever without one.
    pub(super) key_life: Option<Duration>,
    pub(super) waits_for_locks: bool,
}

/// About how much a request stores.
#[derive(Clone, Copy, Default)]
pub(super) struct Size {
    pub(super) rows: usize,
    pub(super) bytes: usize,
}

pub(crate) enum Written<T> {
    New(T),
    /// The key was used before, with the same input, so nothing was decided.
    Repeat(FirstUse),
}

pub(crate) struct FirstUse {
    /// What it made or acted on.
    pub(crate) made: Uuid,
    pub(crate) outcome: Option<String>,
}

impl Request {
    pub(crate) fn new(workspace: &Workspace, needs: impl IntoIterator<Item = Need>) -> Self {
        Self {
            workspace: workspace.clone(),
            needs: needs.into_iter().collect(),
            size: Size { rows: 1, bytes: 0 },
            key_life: None,
            waits_for_locks: true,
        }
    }

    pub(crate) fn sized(self, rows: usize, bytes: usize) -> Self {
        Self { size: Size { rows, bytes }, ..self }
    }

    pub(crate) fn keeping_key_for(self, life: Duration) -> Self {
        Self { key_life: Some(life), ..self }
    }

    /// For a write that is soon tried again anyway. It fails where another would wait for a lock.
    pub(crate) fn without_waiting(self) -> Self {
        Self { waits_for_locks: false, ..self }
    }

    /// Whether it stores a row that another request can make first, and that no guard covers.
    pub(super) fn may_meet_duplicate(&self) -> bool {
        self.needs.iter().any(|need| matches!(need, Need::Key(_) | Need::Account(_)))
    }

    pub(super) fn run(&self) -> Option<RunId> {
        self.needs.iter().find_map(|need| match need {
            Need::Run(lease) => Some(lease.run),
            _ => None,
        })
    }

    pub(super) fn claimer(&self) -> Option<&Claimer> {
        self.needs.iter().find_map(|need| match need {
            Need::Claimable(claimer) => Some(claimer),
            _ => None,
        })
    }
}
