use anyhow::Result;

use crate::{
    api::{Batches, batches::Variables},
    command::Listing,
    names,
    pages::{self, page},
    terminal::{self, one_line},
};

#[derive(clap::Args)]
pub(crate) struct List {
    /// The most rows to print
    #[arg(long, env = "BATON_LIST_LIMIT", default_value_t = 20, value_name = "N")]
    limit: usize,

    #[command(flatten)]
    listing: Listing,
}

impl List {
    pub(super) async fn run(self) -> Result<()> {
        let client = self.listing.connection.client()?;
        let all = pages::collect(self.limit, async |first, after| {
            // Each batch is read with all its items.
            Ok(page!(
                client.send::<Batches>(Variables { first: first.min(20), after }).await?.batches
            ))
        });
        let mut all = all.await?;
        if self.listing.format.json {
            return terminal::print_json(&all);
        }
        names::show(&client, all.iter_mut().map(|it| &mut it.owner)).await;
        let rows = all.iter().map(|it| {
            let [agent, title] =
                [&it.agent, &it.title].map(|it| one_line(it.as_deref().unwrap_or("-")));
            let so_far = if it.ended { "" } else { " so far" };
            let completed = format!("{} of {}{so_far}", it.counts.completed, it.counts.total);
            [
                it.id.clone(),
                completed,
                agent,
                one_line(&it.owner),
                terminal::time(it.created_at),
                title,
            ]
        });
        terminal::print(terminal::columns(
            ["ID", "COMPLETED", "AGENT", "OWNER", "CREATED", "TITLE"],
            rows,
        ))
    }
}
