//! Where writes wait for their group. Those of one kind that arrive while a group is being stored
//! make up the next one. There is no timer, so a write that comes alone goes at once.

use std::{
    any::TypeId,
    collections::{HashMap, HashSet},
    mem::take,
};

use baton_domain::{RunId, Workspace};
use parking_lot::Mutex;

use super::request::{Request, Size};

/// A queue stores one group at a time, since fewer and larger groups cost less. But a group of
/// either size has nothing to gain by waiting, and starts at once.
const FULL: Size = Size { rows: 200, bytes: 1024 * 1024 };
/// So does a group that writes for this many runs. A run sends one write after another, so such
/// groups seldom meet in a session, and Postgres can store one while the server decides the next.
const FULL_RUNS: usize = 24;

/// A workspace, and the type of the function that decides.
pub(super) type Kind = (Workspace, TypeId);

/// Holds a queue for each kind that is being written.
pub(super) struct Queues<T>(Mutex<HashMap<Kind, Queue<T>>>);

struct Queue<T> {
    waiting: Vec<T>,
    size: Size,
    runs: HashSet<RunId>,
    tasks: usize,
}

impl<T> Queues<T> {
    pub(super) fn new() -> Self {
        Self(Mutex::default())
    }

    /// Answers with a group if the caller is to start a task for it.
    pub(super) fn join(&self, kind: Kind, write: T, request: &Request) -> Option<Vec<T>> {
        let mut queues = self.0.lock();
        let new =
            || Queue { waiting: Vec::new(), size: Size::default(), runs: HashSet::new(), tasks: 0 };
        let queue = queues.entry(kind).or_insert_with(new);
        queue.waiting.push(write);
        queue.size.rows += request.size.rows;
        queue.size.bytes += request.size.bytes;
        queue.runs.extend(request.run());
        let is_full = queue.size.rows >= FULL.rows
            || queue.size.bytes >= FULL.bytes
            || queue.runs.len() >= FULL_RUNS;
        (queue.tasks == 0 || is_full).then(|| {
            queue.tasks += 1;
            queue.take_group()
        })
    }

    /// A task's next group. Without one, the task is to end.
    pub(super) fn next(&self, kind: &Kind) -> Option<Vec<T>> {
        let mut queues = self.0.lock();
        let queue = queues.get_mut(kind)?;
        if !queue.waiting.is_empty() && queue.tasks == 1 {
            return Some(queue.take_group());
        }
        queue.tasks -= 1;
        if queue.tasks == 0 {
            queues.remove(kind);
        }
        None
    }
}

impl<T> Queue<T> {
    fn take_group(&mut self) -> Vec<T> {
        self.size = Size::default();
        self.runs.clear();
        take(&mut self.waiting)
    }
}
