/// What a stop did. None of these promises more than has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum StopOutcome {
    CancelledPending,
    WithdrawalRequested,
    StopDelivered,
    Stopped,
    AlreadyTerminal,
    NotOwned,
}
