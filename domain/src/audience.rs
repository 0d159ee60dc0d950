//! Who is listening to a conversation, and whether that is proved to be its owner alone.

use serde::{Deserialize, Serialize};

use crate::{Code, Refusal, Scope, SessionId, Subject, Timestamp, Visibility};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Audience {
    Direct,
    Shared,
    External,
    Pending,
}

/// A channel's word on the outside chat that a session mirrors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attestation {
    pub channel: Subject,
    pub audience: Audience,
    /// The one person in a DIRECT chat.
    pub direct_with: Option<Subject>,
    pub expires_at: Timestamp,
    /// Rises when the audience changes, and not when the same word is renewed.
    pub revision: i32,
}

/// What a session's proof rests on: the session itself or, for a private worker, its origin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conversation {
    pub session: SessionId,
    pub is_erased: bool,
    /// `None` if it is held in Baton itself.
    pub attestation: Option<Attestation>,
    pub read_at: Timestamp,
}

impl Conversation {
    fn is_direct_with(&self, owner: &Subject) -> bool {
        let is_fresh_and_direct = |word: &Attestation| {
            word.audience == Audience::Direct
                && word.direct_with.as_ref() == Some(owner)
                && word.expires_at > self.read_at
        };
        !self.is_erased && self.attestation.as_ref().is_none_or(is_fresh_and_direct)
    }
}

impl Scope {
    /// Whether its conversation was its owner's alone when this was read.
    pub(crate) fn has_proof(&self) -> bool {
        let is_direct = self.conversation.as_ref().map(|it| it.is_direct_with(&self.owner));
        !self.is_erased
            && match self.visibility {
                Visibility::Workspace => false,
                Visibility::Private => is_direct != Some(false),
                Visibility::Internal => is_direct == Some(true),
            }
    }

    pub(crate) fn check_proof(&self) -> Result<(), Refusal> {
        self.has_proof().then_some(()).ok_or_else(unverified)
    }

    /// Whether it is a private worker's, and no brief may leave for it now.
    pub(crate) fn is_blocked_private_worker(&self) -> bool {
        self.visibility == Visibility::Internal && !self.has_proof()
    }

    /// The conversation that a private worker is bound to.
    pub(crate) fn origin(&self) -> Option<SessionId> {
        let conversation = self.conversation.as_ref()?;
        (self.visibility == Visibility::Internal).then_some(conversation.session)
    }

    /// The word on its own audience, if it mirrors a chat.
    pub(crate) fn attestation(&self) -> Option<&Attestation> {
        let conversation = self.conversation.as_ref().filter(|it| it.session == self.session)?;
        conversation.attestation.as_ref()
    }

    pub(crate) fn audience_revision(&self) -> i32 {
        self.attestation().map_or(0, |word| word.revision)
    }
}

pub(crate) fn unverified() -> Refusal {
    let message = "there is no proof that the conversation is its requester's alone";
    Refusal::new(Code::AudienceUnverified, message)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use uuid::Uuid;

    use super::*;

    const NOW: Timestamp = Timestamp::UNIX_EPOCH;

    fn scope(visibility: Visibility, conversation: Option<Conversation>) -> Scope {
        let (workspace, owner) = ("acme".parse().unwrap(), "owner".parse().unwrap());
        Scope::new(workspace, SessionId(Uuid::max()), visibility, owner).resting_on(conversation)
    }

    fn origin(attestation: Option<Attestation>) -> Conversation {
        Conversation {
            session: SessionId(Uuid::nil()),
            is_erased: false,
            attestation,
            read_at: NOW,
        }
    }

    #[test]
    fn only_a_fresh_direct_for_the_owner_is_proof() {
        for audience in [Audience::Direct, Audience::Shared, Audience::External, Audience::Pending]
        {
            for (person, life) in [("owner", 1), ("owner", 0), ("other", 1)] {
                let word = Attestation {
                    channel: "channel".parse().unwrap(),
                    audience,
                    direct_with: person.parse().ok(),
                    expires_at: NOW + Duration::from_micros(life),
                    revision: 1,
                };
                assert_eq!(
                    scope(Visibility::Internal, Some(origin(Some(word)))).has_proof(),
                    (audience, person, life) == (Audience::Direct, "owner", 1)
                );
            }
        }
    }

    #[test]
    fn a_conversation_in_baton_is_proof_while_it_is_private_and_there() {
        assert!(scope(Visibility::Private, None).has_proof());
        assert!(scope(Visibility::Internal, Some(origin(None))).has_proof());

        let erased = Conversation { is_erased: true, ..origin(None) };
        assert!(!scope(Visibility::Internal, Some(erased)).has_proof());
        assert!(!scope(Visibility::Internal, None).has_proof());
        assert!(!scope(Visibility::Workspace, None).has_proof());
    }
}
