use async_graphql::{Enum, TypeDirective};

/// How much of an object this caller may read. It tells a withheld null from an absent one.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "baton_domain::Access")]
pub(super) enum Access {
    /// Ids, status, reason, revision and the times of status changes. Guarded fields are null.
    Facts,
    /// A private worker, to its requester under audience proof: FACTS, `workProgress`, and for the
    /// requester in person its questions.
    Progress,
    /// Everything.
    Content,
}

/// The field is null, with no error, below the access that it needs.
#[TypeDirective(location = "FieldDefinition")]
pub(super) fn guarded() {}
