use async_graphql::{Context, Enum, ID, Object, SimpleObject};
use baton_domain::{self as domain, PageRequest, Search, Visible};

use super::{
    caller,
    connection::connection,
    delegation::{Delegation, DelegationFilter},
    each,
    event::Event,
    store,
};
use crate::failure::{Failure, Result};

/// Which text a match is in. An earlier one counts as the better match.
#[derive(Clone, Copy, PartialEq, Eq, Enum)]
#[graphql(remote = "domain::SearchField")]
enum SearchField {
    /// The title, or the case's name.
    Title,
    /// The first brief, or that of a resume.
    Brief,
    /// The paths of the files that its turn changed.
    Path,
    /// A run's error, or a `RunError`.
    Error,
    /// A run's result, or its `FinalSummary`.
    Result,
    /// What the agent said, or a command's standard output.
    Text,
    /// A `Diagnostic`, such as a command's standard error.
    Diagnostic,
    /// A tool's name and input.
    ToolCall,
    /// What a tool returned.
    ToolOutput,
}

/// A stretch of a snippet.
#[derive(SimpleObject)]
struct SnippetPart {
    /// Plain text.
    text: String,
    /// Whether it is a word or a phrase of the search.
    matched: bool,
}

pub(super) struct SearchHit(Visible<domain::SearchHit>);

connection!(SearchHitConnection, SearchHitEdge, SearchHit);

/// A delegation that a search has found.
#[Object]
impl SearchHit {
    /// The work.
    async fn delegation(&self) -> Result<Delegation> {
        self.0.caller().see(self.0.delegation.clone()).map(Delegation).ok_or_else(Failure::dangling)
    }

    /// Up to three places in it, the best first.
    async fn matches(&self) -> Vec<SearchMatch> {
        let all = self.0.matches.iter();
        all.filter_map(|it| self.0.caller().see(it.clone())).map(SearchMatch).collect()
    }
}

struct SearchMatch(Visible<domain::SearchMatch>);

/// One place that has all the words of a search.
#[Object]
impl SearchMatch {
    /// Which text it is in.
    async fn field(&self) -> SearchField {
        self.0.field.into()
    }

    /// The text around it, on one line.
    async fn snippet(&self) -> String {
        self.0.read(|it| &it.snippet).iter().map(|part| part.text.as_str()).collect()
    }

    /// The same, in parts that say what to highlight.
    async fn parts(&self) -> Vec<SnippetPart> {
        let parts = self.0.read(|it| &it.snippet).iter();
        parts.map(|it| SnippetPart { text: it.text.clone(), matched: it.is_match }).collect()
    }

    /// The run that wrote it; null for a title or a brief.
    async fn run_id(&self) -> Option<ID> {
        self.0.run.map(Into::into)
    }

    /// The event of the session's log that holds or names the text; null for a path. For streamed
    /// text, it is at most 4 KiB before the match.
    async fn event(&self, ctx: &Context<'_>) -> Result<Option<Event>> {
        Ok(store(ctx).event_of(&self.0).await?.map(Event))
    }
}

#[derive(Default)]
pub(super) struct SearchQuery;

#[Object]
impl SearchQuery {
    /// The delegations that have these words together, newest first, among those whose content the
    /// caller reads. It is a few seconds behind. Of a long output it covers the first and the last
    /// 16 KiB, and of a run's events the first 4 MiB.
    async fn search(
        &self,
        ctx: &Context<'_>,
        #[graphql(desc = "Whole words, and phrases in quotes. Up to 256 bytes.")] text: String,
        #[graphql(desc = "Only in these texts.")] fields: Option<Vec<SearchField>>,
        filter: Option<DelegationFilter>,
        first: Option<i32>,
        after: Option<String>,
    ) -> Result<SearchHitConnection> {
        let (search, filter) =
            (Search::new(&text, fields.map(each))?, filter.unwrap_or_default().try_into()?);
        let (caller, page) = (caller(ctx).await?, PageRequest { first, after });
        Ok(SearchHitConnection::new(store(ctx).search(&caller, &search, &filter, &page).await?))
    }
}
