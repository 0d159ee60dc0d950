use anyhow::Result;
use clap::ValueEnum;

use super::{Format, list::Filter};
use crate::{
    api::{self, recast, search::Variables},
    connection::Connection,
    pages::{self, page},
    terminal::{self, one_line},
};

#[derive(clap::Args)]
pub(crate) struct Search {
    /// Words that must all be in one text. A phrase needs quotes that the shell passes on: '"by zero"'
    #[arg(required = true, value_name = "TEXT")]
    words: Vec<String>,

    /// Only in these texts; `--in path` finds the work that changed a file
    #[arg(long = "in", env = "BATON_SEARCH_IN", value_delimiter = ',', ignore_case = true)]
    fields: Option<Vec<Field>>,

    #[command(flatten)]
    filter: Filter,

    /// The most delegations to print
    #[arg(long, env = "BATON_LIST_LIMIT", default_value_t = 20, value_name = "N")]
    limit: usize,

    #[command(flatten)]
    format: Format,

    #[command(flatten)]
    connection: Connection,
}

#[derive(Clone, ValueEnum, serde::Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
enum Field {
    Title,
    Brief,
    Path,
    Error,
    Result,
    Text,
    Diagnostic,
    ToolCall,
    ToolOutput,
}

impl Search {
    pub(crate) async fn run(self) -> Result<()> {
        let (client, filter) = (self.connection.client()?, self.filter.input());
        let hits = pages::collect(self.limit, async |first, after| {
            let (text, fields, filter) =
                (self.words.join(" "), recast(&self.fields)?, recast(&filter)?);
            Ok(page!(
                client
                    .send::<api::Search>(Variables { text, fields, filter, first, after })
                    .await?
                    .search
            ))
        });
        let hits = hits.await?;
        if self.format.json {
            return terminal::print_json(&hits);
        }
        for hit in &hits {
            let work = &hit.delegation;
            let [agent, name] =
                [&work.agent, &work.name].map(|it| one_line(it.as_deref().unwrap_or("-")));
            let (id, status, time) = (&work.id, &work.status, terminal::time(work.created_at));
            terminal::print(format_args!("{id}  {status:?}  {agent}  {time}  {name}"))?;
            for found in &hit.matches {
                let field = recast::<String>(&found.field)?.to_lowercase().replace('_', "-");
                terminal::print(format_args!("  {field:<11}  {}", one_line(&found.snippet)))?;
            }
        }
        if hits.is_empty() && self.limit > 0 {
            eprintln!(
                "[nothing found; a search takes whole words, is a few seconds behind, and covers only \
                 both ends of a long output; for a label, use `baton list --label`]"
            );
        } else if hits.len() == self.limit {
            eprintln!("[these are the newest {}; --limit gets more]", self.limit);
        }
        Ok(())
    }
}
