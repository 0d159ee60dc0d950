//! Reading the search index.

use std::sync::Arc;

use baton_domain::{
    Caller, Delegation, RunId, Search, SearchField, SearchMatch, Subject, limits::SEARCH_MATCHES,
};
use uuid::Uuid;

use super::{column::each, lexeme::Lexemes};
use crate::database::{Db, Error, Result};

/// A search, as one caller's statements take it.
pub(crate) struct Words {
    pub(super) query: String,
    pub(super) fields: Vec<i16>,
    /// Only delegations of so many days, up to the day on which the page starts.
    pub(crate) days: Option<i32>,
}

impl Words {
    /// It covers the partitions that the SQL function `visible_partitions` gives.
    pub(crate) fn new(caller: &Caller, search: &Search) -> Self {
        let session = caller.lease().map(|lease| lease.session.0.to_string());
        let partitions = [Some(""), caller.acts_for().map(Subject::as_str), session.as_deref()];
        let query = |partition| Lexemes::new(caller.workspace(), partition).query(search);
        let query = Vec::from_iter(partitions.into_iter().flatten().map(query)).join(" | ");
        Self { query, fields: each(&search.fields, |field| *field as i16), days: None }
    }
}

/// The best matches in each delegation, in the order of those.
pub(crate) async fn matches(
    db: &mut Db,
    caller: &Caller,
    search: &Search,
    words: &Words,
    delegations: &[Delegation],
) -> Result<Vec<Vec<Arc<SearchMatch>>>> {
    let rows = sqlx::query!(
        r#"select asked.index as "index!", found.field, found.position, found.run, found.text,
                  coalesce((select read_under is not null from runs where id = found.run), false) as "sealed!"
           from unnest($1::uuid[]) with ordinality as asked (id, index), lateral (
               -- The inner query keeps Postgres from reading all delegations' matches for each.
               select * from (
                   select * from passages where delegation = asked.id and field = any($3)
                   order by field, position, part offset 0
               ) p
               where words @@ (select $2::text::tsquery)
                 and ($4::uuid is null or is_unsealed_for(p.run, $4))
               limit $5
           ) found"#,
        &each(delegations, |it| it.id.0),
        words.query,
        &words.fields,
        caller.run().map(Uuid::from),
        // Some of them may repeat others.
        2 * SEARCH_MATCHES as i64,
    );
    let mut all = vec![Vec::<Arc<SearchMatch>>::new(); delegations.len()];
    for row in rows.fetch_all(db).await? {
        let index = row.index as usize - 1;
        if all[index].len() == SEARCH_MATCHES {
            continue;
        }
        let field = SearchField::from_repr(row.field);
        let found = SearchMatch {
            scope: delegations[index].scope.clone().sealed(row.sealed),
            run: row.run.map(RunId),
            field: field.ok_or_else(|| Error::internal("a passage has an unknown field"))?,
            position: row.position,
            snippet: search.snippet(&row.text).into(),
        };
        if !all[index].iter().any(|better| found.repeats(better)) {
            all[index].push(found.into());
        }
    }
    Ok(all)
}
