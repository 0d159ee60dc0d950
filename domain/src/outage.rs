//! An outage keeps an agent from its model for a while. It says nothing of the work that met it.

use crate::{Reason, Refusal, Timestamp};

/// The end of the year 9999, in seconds since 1970.
const LAST_SECOND: i64 = 253_402_300_799;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    UsageLimit,
    ModelUnavailable,
    SignedOut,
}

/// Why a worker gives a turn back, if that is an outage.
#[derive(Clone, Copy, Default)]
pub struct HandBackRequest {
    pub outage: Option<Outage>,
    pub retry_at: Option<Timestamp>,
}

impl HandBackRequest {
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        if self.outage.is_none() && self.retry_at.is_some() {
            return Err(Refusal::invalid("only an outage has a time to retry").at("retryAt"));
        }
        check_time("retryAt", self.retry_at)
    }
}

impl Outage {
    pub(crate) fn reason(self) -> Reason {
        match self {
            Self::UsageLimit => Reason::UsageLimit,
            Self::ModelUnavailable => Reason::ModelUnavailable,
            Self::SignedOut => Reason::SignedOut,
        }
    }
}

impl Reason {
    pub(crate) fn is_outage(self) -> bool {
        matches!(self, Self::UsageLimit | Self::ModelUnavailable | Self::SignedOut)
    }
}

pub(crate) fn check_time(field: &str, time: Option<Timestamp>) -> Result<(), Refusal> {
    let is_fit = time.is_none_or(|it| (0..=LAST_SECOND).contains(&it.timestamp()));
    is_fit.then_some(()).ok_or_else(|| Refusal::invalid("the year is from 1970 to 9999").at(field))
}
