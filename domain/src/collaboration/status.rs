use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum CollaborationStatus {
    Idle,
    Sent,
    Working,
    Done,
    Reviewing,
    Approved,
    ChangesRequested,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Party {
    Implementer,
    Reviewer,
}

impl CollaborationStatus {
    /// Whether its round still waits for the implementer or the reviewer.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Sent | Self::Working | Self::Done | Self::Reviewing)
    }

    pub fn is_verdict(self) -> bool {
        matches!(self, Self::Approved | Self::ChangesRequested)
    }

    /// Who may report the step from this status to the next, if anyone may.
    pub(super) fn reporter_of(self, next: Self) -> Option<Party> {
        use CollaborationStatus::*;
        match (self, next) {
            (Sent, Working | Done | Failed) | (Working, Done | Failed) => Some(Party::Implementer),
            (Done, Reviewing | Failed) | (Reviewing, Approved | ChangesRequested | Failed) => {
                Some(Party::Reviewer)
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn ten_steps_can_be_reported_and_no_other() {
        let steps = |party| {
            let all = CollaborationStatus::VARIANTS;
            let pairs = all.iter().flat_map(|from| all.iter().map(move |to| (from, to)));
            let own = pairs.filter(|(from, to)| from.reporter_of(**to) == Some(party));
            own.map(|(from, to)| format!("{from}>{to}")).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(
            steps(Party::Implementer),
            "SENT>WORKING SENT>DONE SENT>FAILED WORKING>DONE WORKING>FAILED"
        );
        assert_eq!(
            steps(Party::Reviewer),
            "DONE>REVIEWING DONE>FAILED REVIEWING>APPROVED REVIEWING>CHANGES_REQUESTED REVIEWING>FAILED"
        );
    }
}
