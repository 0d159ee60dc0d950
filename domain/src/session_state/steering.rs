//! What a worker hears while it runs, and what it says that its agent took.

use super::SessionState;
use crate::{Bounds, Custody, EventContent, MessageId, Refusal, Run, Timestamp};

/// What a heartbeat tells a worker.
pub struct Signals {
    pub lease_expires_at: Timestamp,
    pub steering: Vec<MessageId>,
    pub stop_requested: bool,
    pub may_read_progress: bool,
    /// Whether there is steering, or a stop that the worker has not yet been told of.
    pub is_news: bool,
}

impl SessionState {
    /// Renews a lease, and gives the signals after a position of the log. Steering counts as
    /// offered only if the worker `hears_steering`.
    pub fn heartbeat(
        &mut self,
        mut run: Run,
        after: i64,
        hears_steering: bool,
    ) -> Result<Signals, Refusal> {
        run.renew(self.log.now)?;
        Bounds { pruned_through: 0, head: self.log.head }.check(after)?;
        let Run { lease_expires_at, may_read_progress, .. } = *self.changes.run.insert(run);
        let stop = self.turn.as_ref().and_then(|turn| turn.stop_position);

        let mut steering = Vec::new();
        // What a stopping turn took would end with it, so it is kept for the successor.
        let offers =
            hears_steering && stop.is_none() && !self.log.scope.is_blocked_private_worker();
        for active in self.messages.iter_mut().filter(|_| offers) {
            let is_due = active.custody == Custody::Offered && active.position > after;
            if is_due || active.custody == Custody::Steering {
                active.custody = Custody::Offered;
                steering.push(active.message);
            }
        }
        let is_news = !steering.is_empty() || stop.is_some_and(|position| position > after);
        let stop_requested = stop.is_some();
        Ok(Signals { lease_expires_at, steering, stop_requested, may_read_progress, is_news })
    }

    /// Gives steering to the run's turn. Saying so again changes nothing.
    pub fn consume(&mut self, run: Run, taken: &[MessageId]) -> Result<Run, Refusal> {
        run.check_lease()?;
        let owned = Custody::Owned(run.turn);
        let stopper = self.owned().find_map(|active| active.stopped_by.clone());
        let may_offer = stopper.is_none() && !self.log.scope.is_blocked_private_worker();
        let is_takeable = |custody| match custody {
            Custody::Steering => may_offer,
            other => matches!(other, Custody::Offered | Custody::Withdrawing),
        };
        for (index, &message) in taken.iter().enumerate() {
            match self.messages.iter_mut().find(|active| active.message == message) {
                Some(active) if active.custody == owned => {}
                Some(active) if is_takeable(active.custody) => {
                    (active.custody, active.stopped_by) = (owned, stopper.clone());
                    active.stopped_by_origin &= stopper.is_some();
                    self.log.record(EventContent::MessageTaken { message });
                }
                _ => {
                    let refusal = Refusal::invalid("the message is not steering for this turn");
                    return Err(refusal.at(index).at("messageIds"));
                }
            }
        }
        if run.may_read_progress && !self.may_read_progress(run.attempt) {
            return Ok(self.changes.run.insert(Run { may_read_progress: false, ..run }).clone());
        }
        Ok(run)
    }
}
