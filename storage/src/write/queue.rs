//! Where writes wait for their group. Those of one kind that arrive while a group is being stored
//! make up the next one. There is no timer, so a write that comes alone goes at once.

use std::{any::TypeId, collections::HashMap, mem::take};

use baton_domain::Workspace;
use parking_lot::Mutex;

use super::request::Size;

/// A queue stores one group at a time, since fewer and larger groups cost less. But a group of
/// either size has nothing to gain by waiting, and starts at once.
const FULL: Size = Size { rows: 200, bytes: 1024 * 1024 };

/// A workspace, and the type of the function that decides.
pub(super) type Kind = (Workspace, TypeId);

/// Holds a queue for each kind that is being written.
pub(super) struct Queues<T>(Mutex<HashMap<Kind, Queue<T>>>);

struct Queue<T> {
    waiting: Vec<T>,
    size: Size,
    tasks: usize,
}

impl<T> Queues<T> {
    pub(super) fn new() -> Self {
        Self(Mutex::default())
    }

    /// Answers with a group if the caller is to start a task for it.
    pub(super) fn join(&self, kind: Kind, write: T, size: Size) -> Option<Vec<T>> {
        let mut queues = self.0.lock();
        let new = || Queue { waiting: Vec::new(), size: Size::default(), tasks: 0 };
        let queue = queues.entry(kind).or_insert_with(new);
        queue.waiting.push(write);
        queue.size.rows += size.rows;
        queue.size.bytes += size.bytes;
        let is_full = queue.size.rows >= FULL.rows || queue.size.bytes >= FULL.bytes;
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
        take(&mut self.waiting)
    }
}
