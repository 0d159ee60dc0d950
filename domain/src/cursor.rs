//! Cursors: a tag for what they belong to, a position in it, and a checksum, in base64.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::{
    CaseName, Code, CollaborationId, DelegationId, Refusal, RunId, SessionId, Timestamp, WebhookId,
    Workspace,
};

type Tag = [u8; 8];

/// Something numbered in commit order. Position 0 lies before its first entry.
#[derive(Clone, Copy)]
pub enum Stream<'a> {
    Events(SessionId),
    Feed(&'a Workspace),
    StatusChanges(DelegationId),
    Timeline(CollaborationId),
    Rounds(CollaborationId),
    Artifacts(RunId),
    Versions(&'a CaseName),
}

/// A place in a [`Stream`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub number: i64,
    /// A random value that is stored with the entry of that number. After a restore or a failover
    /// the number can be given again, and the mark tells the two entries apart. It is 0 for an
    /// entry that has none.
    pub mark: i32,
}

impl From<i64> for Position {
    fn from(number: i64) -> Self {
        Self { number, mark: 0 }
    }
}

impl Position {
    /// The mark of a new entry, from the random bits that an id ends in. It is never 0.
    pub fn mark_from(id: Uuid) -> i32 {
        id.as_u128() as i32 | 1
    }

    /// `stored` is the mark of the stream's entry at this number, unless that has been pruned.
    pub fn check_mark(self, stored: Option<i32>) -> Result<(), Refusal> {
        match stored {
            Some(mark) if mark != self.mark => Err(refusal(
                Code::CursorAhead,
                "is from changes that a restore or a failover undid",
            )),
            _ => Ok(()),
        }
    }
}

/// The positions that a stream can be read from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bounds {
    pub pruned_through: i64,
    pub head: i64,
}

/// Something listed newest first.
#[derive(Clone, Copy)]
pub enum List<'a> {
    Delegations(&'a Workspace),
    SearchHits(&'a Workspace),
    Sessions(&'a Workspace),
    Runs(&'a Workspace),
    Collaborations(&'a Workspace),
    Cases(&'a Workspace),
    Batches(&'a Workspace),
    AuditRecords(&'a Workspace),
    People(&'a Workspace),
    Passes(&'a Workspace),
    WebhookDeliveries(WebhookId),
}

/// Where a row stands in a [`List`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeysetPosition {
    pub created_at: Timestamp,
    pub id: Uuid,
}

impl Stream<'_> {
    pub fn cursor(self, position: impl Into<Position>) -> String {
        let Position { number, mark } = position.into();
        let mark = Some(mark.to_be_bytes()).filter(|_| mark != 0);
        encode(self.tag(), &[&number.to_be_bytes()[..], mark.as_slice().as_flattened()].concat())
    }

    pub fn position(self, cursor: &str) -> Result<Position, Refusal> {
        let bytes = decode(self.tag(), cursor)?;
        let position = bytes.split_first_chunk().and_then(|(number, rest)| {
            let number = Some(i64::from_be_bytes(*number)).filter(|number| *number >= 0)?;
            let mark = || Some(i32::from_be_bytes(rest.try_into().ok()?)).filter(|mark| *mark != 0);
            Some(Position { number, mark: if rest.is_empty() { 0 } else { mark()? } })
        });
        position.ok_or_else(garbled)
    }

    /// Where to read from: after a cursor, or else at the beginning.
    pub fn start(self, after: Option<&str>) -> Result<Position, Refusal> {
        after.map_or(Ok(Position::default()), |cursor| self.position(cursor))
    }

    fn tag(self) -> Tag {
        match self {
            Self::Events(session) => tag("events", session.0.as_bytes()),
            Self::StatusChanges(delegation) => tag("status changes", delegation.0.as_bytes()),
            Self::Timeline(collaboration) => tag("timeline", collaboration.0.as_bytes()),
            Self::Rounds(collaboration) => tag("rounds", collaboration.0.as_bytes()),
            Self::Artifacts(run) => tag("artifacts", run.0.as_bytes()),
            Self::Versions(case) => tag("versions", case.as_str().as_bytes()),
            Self::Feed(workspace) => tag("feed", workspace.as_str().as_bytes()),
        }
    }
}

impl Bounds {
    pub fn check(self, position: i64) -> Result<(), Refusal> {
        if position < self.pruned_through {
            Err(refusal(Code::CursorExpired, "is older than the changes that are kept"))
        } else if position > self.head {
            Err(refusal(Code::CursorAhead, "lies beyond the end, as after a restore from backup"))
        } else {
            Ok(())
        }
    }
}

impl List<'_> {
    pub fn cursor(self, place: KeysetPosition) -> String {
        let micros = place.created_at.timestamp_micros().to_be_bytes();
        encode(self.tag(), &[&micros[..], place.id.as_bytes()].concat())
    }

    pub fn place(self, cursor: &str) -> Result<KeysetPosition, Refusal> {
        let bytes = decode(self.tag(), cursor)?;
        let place = bytes.split_first_chunk().and_then(|(micros, id)| {
            let micros = Some(i64::from_be_bytes(*micros)).filter(|micros| *micros >= 0)?;
            let created_at = Timestamp::from_timestamp_micros(micros)?;
            Some(KeysetPosition { created_at, id: Uuid::from_slice(id).ok()? })
        });
        place.ok_or_else(garbled)
    }

    fn tag(self) -> Tag {
        let (kind, workspace) = match self {
            Self::Delegations(workspace) => ("delegations", workspace),
            Self::SearchHits(workspace) => ("search hits", workspace),
            Self::Sessions(workspace) => ("sessions", workspace),
            Self::Runs(workspace) => ("runs", workspace),
            Self::Collaborations(workspace) => ("collaborations", workspace),
            Self::Cases(workspace) => ("cases", workspace),
            Self::Batches(workspace) => ("batches", workspace),
            Self::AuditRecords(workspace) => ("audit records", workspace),
            Self::People(workspace) => ("people", workspace),
            Self::Passes(workspace) => ("passes", workspace),
            Self::WebhookDeliveries(webhook) => return tag("deliveries", webhook.0.as_bytes()),
        };
        tag(kind, workspace.as_str().as_bytes())
    }
}

fn tag(kind: &str, of: &[u8]) -> Tag {
    let hash = Sha256::new().chain_update(kind).chain_update([0]).chain_update(of).finalize();
    std::array::from_fn(|index| hash[index])
}

fn encode(tag: Tag, position: &[u8]) -> String {
    let mut bytes = [&tag, position].concat();
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    BASE64.encode(bytes)
}

fn decode(tag: Tag, cursor: &str) -> Result<Vec<u8>, Refusal> {
    let bytes = BASE64.decode(cursor).map_err(|_| garbled())?;
    let (body, checksum) = bytes.split_last_chunk().ok_or_else(garbled)?;
    if body.is_empty() || crc32fast::hash(body).to_be_bytes() != *checksum {
        return Err(garbled());
    }
    let position = body.strip_prefix(&tag).map(<[u8]>::to_vec);
    position.ok_or_else(|| refusal(Code::CursorForeign, "belongs to another stream or list"))
}

fn garbled() -> Refusal {
    refusal(Code::CursorInvalid, "is garbled")
}

fn refusal(code: Code, cause: &str) -> Refusal {
    Refusal::new(code, format!("the cursor {cause}; start again from a fresh query")).at("after")
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn events(session: u128) -> Stream<'static> {
        Stream::Events(SessionId(Uuid::from_u128(session)))
    }

    #[test]
    fn a_cursor_is_bound_to_its_stream() {
        let workspace = "acme".parse().unwrap();
        let cursor = events(1).cursor(42);

        assert_eq!(events(1).position(&cursor), Ok(42.into()));
        assert_eq!(events(2).position(&cursor).unwrap_err().code, Code::CursorForeign);
        assert_eq!(
            Stream::Feed(&workspace).position(&cursor).unwrap_err().code,
            Code::CursorForeign
        );
        assert_eq!(List::Runs(&workspace).place(&cursor).unwrap_err().code, Code::CursorForeign);
    }

    #[test]
    fn any_slip_in_a_cursor_is_noticed() {
        let cursor = events(1).cursor(42);
        for index in 0..cursor.len() {
            let mut changed = cursor.clone();
            changed.replace_range(
                index..=index,
                if &cursor[index..=index] == "A" { "B" } else { "A" },
            );
            for garbled in [&changed, &cursor[..index]] {
                assert_eq!(events(1).position(garbled).unwrap_err().code, Code::CursorInvalid);
            }
        }
    }

    #[test]
    fn a_position_must_lie_within_what_is_kept() {
        let bounds = Bounds { pruned_through: 3, head: 5 };
        let codes = [2, 3, 5, 6].map(|position| bounds.check(position).err().map(|it| it.code));
        assert_eq!(codes, [Some(Code::CursorExpired), None, None, Some(Code::CursorAhead)]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(19), ..Default::default() })]

        /// The checksum is no secret, so any bytes may lie behind it.
        #[test]
        fn what_is_read_as_a_cursor_is_written_as_that_cursor(
            bytes in prop_oneof![Just(8), Just(12), Just(24), 0..40_usize]
                .prop_flat_map(|length| prop::collection::vec(prop_oneof![Just(0), any::<u8>()], length)),
            noise in any::<String>(),
        ) {
            let workspace = "acme".parse().unwrap();
            let (stream, list) = (events(1), List::Runs(&workspace));
            for cursor in [encode(stream.tag(), &bytes), encode(list.tag(), &bytes), noise] {
                if let Ok(position) = stream.position(&cursor) {
                    prop_assert!(position.number >= 0 && stream.cursor(position) == cursor);
                }
                if let Ok(place) = list.place(&cursor) {
                    prop_assert_eq!(list.cursor(place), cursor);
                }
            }
        }
    }
}
