use anyhow::Result;

use crate::{
    api::{self, people::Variables},
    command::Format,
    connection::Connection,
    terminal::{self, one_line},
};

#[derive(clap::Args)]
pub(crate) struct People {
    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

impl People {
    pub(crate) async fn run(self) -> Result<()> {
        let (client, mut people, mut after) = (self.connection.client()?, Vec::new(), None);
        loop {
            let page = client.send::<api::People>(Variables { after }).await?.people;
            people.extend(page.nodes);
            if !page.page_info.has_next_page {
                break;
            }
            after = page.page_info.end_cursor;
        }
        if self.format.json {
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
        terminal::print(terminal::columns(
            ["SUBJECT", "NAME", "ROLES", "LAST SEEN", "REVOKED"],
            rows,
        ))
    }
}
