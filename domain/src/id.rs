//! Typed ids. Their text form is a prefix for the kind, then the UUID in hex.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::Refusal;

macro_rules! ids {
    ($($id:ident: $variant:ident, $prefix:literal, $noun:literal;)*) => {
        /// An id of any kind.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum NodeId {
            $($variant($id),)*
        }

        impl NodeId {
            fn noun(self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $noun,)*
                }
            }
        }

        impl fmt::Display for NodeId {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$variant(id) => id.fmt(f),)*
                }
            }
        }

        impl FromStr for NodeId {
            type Err = Refusal;

            fn from_str(text: &str) -> Result<Self, Refusal> {
                let parts = text.split_once('_').filter(|(_, hex)| hex.len() == 32);
                match parts.map(|(prefix, hex)| (prefix, Uuid::try_parse(hex))) {
                    $(Some(($prefix, Ok(uuid))) => Ok(Self::$variant($id(uuid))),)*
                    _ => Err(Refusal::invalid(
                        "malformed id: expected a prefix, such as dlg_ or bat_, and 32 hex digits",
                    )),
                }
            }
        }

        $(
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
            #[derive(Serialize, Deserialize)]
            pub struct $id(pub Uuid);

            impl fmt::Display for $id {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    write!(f, concat!($prefix, "_{}"), self.0.simple())
                }
            }

            impl From<$id> for Uuid {
                fn from(id: $id) -> Self {
                    id.0
                }
            }

            impl FromStr for $id {
                type Err = Refusal;

                fn from_str(text: &str) -> Result<Self, Refusal> {
                    match text.parse()? {
                        NodeId::$variant(id) => Ok(id),
                        other => Err(Refusal::invalid(format!(
                            "wrong kind of id: expected {} ({}_…), got {}",
                            $noun, $prefix, other.noun()
                        ))),
                    }
                }
            }
        )*
    };
}

ids! {
    DelegationId: Delegation, "dlg", "a delegation";
    SessionId: Session, "ses", "a session";
    MessageId: Message, "msg", "a message";
    TurnId: Turn, "trn", "a turn";
    RunId: Run, "run", "a run";
    QuestionId: Question, "qst", "a question";
    EventId: Event, "evt", "an event";
    CollaborationId: Collaboration, "col", "a collaboration";
    RoundId: Round, "rnd", "a round";
    ArtifactId: Artifact, "art", "an artifact";
    ArchiveId: Archive, "arc", "an archive";
    CaseId: Case, "cas", "a case";
    BatchId: Batch, "bat", "a batch";
    AuditRecordId: AuditRecord, "aud", "an audit record";
    PassId: Pass, "pas", "an invitation, a sign-in or a key";
    BudgetId: Budget, "bud", "a budget";
    WebhookId: Webhook, "whk", "a webhook";
    WebhookDeliveryId: WebhookDelivery, "whd", "a webhook's delivery";
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn an_id_reads_back_as_its_own_kind_only() {
        let id = RunId(Uuid::from_u128(0xab));
        assert_eq!(id.to_string(), "run_000000000000000000000000000000ab");
        assert_eq!(id.to_string().parse(), Ok(id));
        assert_eq!(
            id.to_string().parse::<SessionId>().unwrap_err().message,
            "wrong kind of id: expected a session (ses_…), got a run"
        );
    }

    #[test]
    fn malformed_ids_are_refused() {
        let hyphenated = format!("run_{}", Uuid::nil());
        let unknown_kind = format!("job_{}", Uuid::nil().simple());
        for text in ["", "run_", "run_12", "42", &hyphenated, &unknown_kind] {
            assert!(text.parse::<RunId>().unwrap_err().message.starts_with("malformed id"));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(20), ..Default::default() })]

        #[test]
        fn what_is_read_as_an_id_is_written_as_that_id(
            text in "(dlg|aud|.{0,4})_?[0-9a-fA-F]{28,31}[0-9a-f_é{+-]{0,3}",
        ) {
            if let Ok(id) = text.parse::<NodeId>() {
                prop_assert_eq!(id.to_string(), text.to_lowercase());
            }
        }
    }
}
