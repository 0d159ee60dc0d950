use async_graphql::{Context, Object};
use baton_domain::{self as domain, PageRequest, Timestamp, Visible};

use super::{caller, connection::connection, each, store, viewer::Role};
use crate::failure::Result;

struct Person(Visible<domain::Person>);

connection!(PersonConnection, PersonEdge, Person);

/// A subject that has used the workspace: a person, or else a worker or a bridge.
#[Object]
impl Person {
    /// The stable id that decides access.
    async fn subject(&self) -> &str {
        self.0.subject().as_str()
    }

    /// A readable name from the identity provider. It need not be unique, and decides nothing.
    async fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    /// Those of the last token that it showed.
    async fn roles(&self) -> Vec<Role> {
        each(self.0.roles.clone())
    }

    /// The start of the last day, in UTC, on which it showed one.
    async fn last_seen_on(&self) -> Timestamp {
        self.0.last_seen_on
    }

    /// When it was last revoked.
    async fn revoked_at(&self) -> Option<Timestamp> {
        self.0.revoked_at
    }
}

#[derive(Default)]
pub(super) struct PersonQuery;

#[Object]
impl PersonQuery {
    /// Everyone who has used the workspace, newcomers first. For admins.
    async fn people(
        &self,
        ctx: &Context<'_>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<PersonConnection> {
        let page = PageRequest { first, after };
        Ok(PersonConnection::new(store(ctx).people(&caller(ctx).await?, &page).await?))
    }

    /// Who a subject is, such as a delegation's `requester`.
    async fn person(&self, ctx: &Context<'_>, subject: String) -> Result<Option<Person>> {
        Ok(store(ctx).person(&caller(ctx).await?, subject.parse()?).await?.map(Person))
    }
}
