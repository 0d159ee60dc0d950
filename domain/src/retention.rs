//! What retention may erase.

use std::time::Duration;

use crate::{CollaborationStatus, Timestamp};

/// What retention needs to know of a session.
pub struct RetentionFacts {
    /// `None` while it has a turn.
    pub idle_since: Option<Timestamp>,
    pub has_archive: bool,
    /// Whether unfinished work is to report to it.
    pub is_awaiting_work: bool,
    /// Of the collaboration whose work or reviews it holds.
    pub collaboration: Option<CollaborationStatus>,
}

impl RetentionFacts {
    pub fn is_expired(&self, now: Timestamp, retention: Duration) -> bool {
        self.idle_since.is_some_and(|since| since + retention < now)
            && !self.has_archive
            && !self.is_awaiting_work
            && !self.collaboration.is_some_and(CollaborationStatus::is_open)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_idle_session_that_nothing_needs_expires() {
        let (since, day) = (Timestamp::UNIX_EPOCH, Duration::from_hours(24));
        let idle = || RetentionFacts {
            idle_since: Some(since),
            has_archive: false,
            is_awaiting_work: false,
            collaboration: Some(CollaborationStatus::Approved),
        };
        assert!(idle().is_expired(since + 2 * day, day) && !idle().is_expired(since + day, day));
        for spared in [
            RetentionFacts { idle_since: None, ..idle() },
            RetentionFacts { has_archive: true, ..idle() },
            RetentionFacts { is_awaiting_work: true, ..idle() },
            RetentionFacts { collaboration: Some(CollaborationStatus::Done), ..idle() },
        ] {
            assert!(!spared.is_expired(since + 2 * day, day));
        }
    }
}
