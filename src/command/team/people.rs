use anyhow::Result;

use crate::{
    api::{self, people::Variables},
    command::Listing,
    pages::{self, ALL, page},
    terminal::{self, one_line},
};

pub(crate) async fn list(Listing { format, connection }: Listing) -> Result<()> {
    let client = connection.client()?;
    let people = pages::collect(ALL, async |_, after| {
        Ok(page!(client.send::<api::People>(Variables { after }).await?.people))
    });
    let people = people.await?;
    if format.json {
        return terminal::print_json(&people);
    }
    let rows = people.iter().map(|person| {
        [
            one_line(&person.subject),
            one_line(person.name.as_deref().unwrap_or("-")),
            terminal::names(&person.roles).to_lowercase(),
            person.last_seen_on.date_naive().to_string(),
            person.revoked_at.map_or("-".into(), terminal::time),
        ]
    });
    terminal::print(terminal::columns(["SUBJECT", "NAME", "ROLES", "LAST SEEN", "REVOKED"], rows))
}
