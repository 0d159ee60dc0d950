use anyhow::Result;
use baton_domain::limits::PAGE_ROWS;

use crate::{
    api::{
        self,
        audit::{Access, Variables},
    },
    command::Format,
    connection::Connection,
    names, terminal,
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
        let (client, mut records, mut after) = (self.connection.client()?, Vec::new(), None);
        loop {
            let first = (self.limit - records.len()).min((*PAGE_ROWS.range.end()).into()) as i64;
            let page = client.send::<api::Audit>(Variables { first, after }).await?.audit_records;
            records.extend(page.nodes);
            if !page.page_info.has_next_page || records.len() >= self.limit {
                break;
            }
            after = page.page_info.end_cursor;
        }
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
