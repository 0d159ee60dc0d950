//! How long a worker takes no work after an outage, or after a start that failed.

use std::time::{Duration, SystemTime};

use baton_domain::Outage;

/// After a start that failed for no reason that a check finds.
const START_PAUSE: Duration = Duration::from_secs(30);
const FIRST_BACKOFF: Duration = Duration::from_secs(5);
const LONGEST_BACKOFF: Duration = Duration::from_mins(5);
/// The longest limits are weekly, so a later reset is a mistake.
const LATEST_RESET: Duration = Duration::from_hours(8 * 24);

/// It goes by the wall clock, as a reset does, so time asleep counts.
#[derive(Default)]
pub(crate) struct Pauses {
    last: Option<Pause>,
    /// The outages since a run last completed.
    in_a_row: u32,
}

#[derive(Clone)]
pub(crate) struct Pause {
    pub(crate) until: SystemTime,
    /// The whole workspace reads it, so it has none of an agent's own words.
    pub(crate) cause: String,
}

impl Pauses {
    pub(crate) fn current(&self, now: SystemTime) -> Option<Pause> {
        self.last.clone().filter(|pause| now < pause.until)
    }

    pub(crate) fn after_failed_start(&mut self, cause: String, now: SystemTime) {
        self.last = self.current(now).or(Some(Pause { until: now + START_PAUSE, cause }));
    }

    /// Runs that meet the same outage side by side count as one.
    pub(crate) fn after_outage(
        &mut self,
        outage: Outage,
        resets_at: Option<SystemTime>,
        now: SystemTime,
    ) -> SystemTime {
        let running = self.current(now).map(|pause| pause.until);
        let backoff = FIRST_BACKOFF.saturating_mul(2_u32.saturating_pow(self.in_a_row));
        self.in_a_row += u32::from(running.is_none());
        let reset = resets_at.filter(|it| now < *it).map(|it| it.min(now + LATEST_RESET));
        let until = reset.max(running).unwrap_or(now + backoff.min(LONGEST_BACKOFF));
        let cause = match outage {
            Outage::UsageLimit => "its agent has reached a usage limit",
            Outage::ModelUnavailable => "its agent's model is overloaded or out of reach",
            Outage::SignedOut => "its agent is not signed in",
        };
        self.last = Some(Pause { until, cause: cause.to_owned() });
        until
    }

    pub(crate) fn after_success(&mut self) {
        self.in_a_row = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pause(pauses: &mut Pauses, now: u64, reset: Option<u64>) -> u64 {
        let at = |seconds| SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
        let until = pauses.after_outage(Outage::UsageLimit, reset.map(at), at(now));
        until.duration_since(at(now)).unwrap().as_secs()
    }

    #[test]
    fn it_backs_off_until_a_run_gets_through() {
        let mut pauses = Pauses::default();
        let lengths = Vec::from_iter((1..=8).map(|hour| pause(&mut pauses, hour * 3600, None)));
        assert_eq!(lengths, [5, 10, 20, 40, 80, 160, 300, 300]);
        pauses.after_success();
        assert_eq!([pause(&mut pauses, 90_000, None), pause(&mut pauses, 90_001, None)], [5, 4]);
    }

    #[test]
    fn it_believes_a_reset_that_is_ahead_and_within_eight_days() {
        assert_eq!(pause(&mut Pauses::default(), 100, Some(7300)), 7200);
        assert_eq!(pause(&mut Pauses::default(), 100, Some(99)), 5);
        assert_eq!(pause(&mut Pauses::default(), 0, Some(1 << 40)), 8 * 24 * 3600);
    }
}
