use anyhow::Result;

use crate::{
    api::{
        self,
        audit::{Access, Variables},
    },
    command::Format,
    connection::Connection,
    names,
    pages::{self, page},
    terminal,
};

#[derive(clap::Args)]
pub(crate) struct Audit {
    /// The most records to show
    #[arg(long, env = "BATON_AUDIT_LIMIT", default_value_t = 50, value_name = "N")]
    limit: usize,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

impl Audit {
    pub(crate) async fn run(self) -> Result<()> {
        let client = self.connection.client()?;
        let records = pages::collect(self.limit, async |first, after| {
            Ok(page!(client.send::<api::Audit>(Variables { first, after }).await?.audit_records))
        });
        let mut records = records.await?;
        if self.format.json {
            return terminal::print_json(&records);
        }
        names::show(&client, records.iter_mut().flat_map(|it| &mut it.actor)).await;
        let rows = records.iter().map(|record| {
            let absent = if record.access == Access::CONTENT { "" } else { "(private)" };
            let [actor, target] = [&record.actor, &record.target]
                .map(|it| terminal::one_line(it.as_deref().unwrap_or(absent)));
            let time = humantime::format_rfc3339_seconds(record.created_at.into()).to_string();
            [time, format!("{:?}", record.action), actor, target]
        });
        terminal::print(terminal::columns(["TIME", "ACTION", "ACTOR", "TARGET"], rows))
    }
}
