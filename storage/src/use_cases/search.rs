use baton_domain::{
    Caller, DelegationFilter, Event, KeysetPosition, List, Membership, PageRequest, Search,
    SearchField, SearchHit, SearchMatch, Visible,
};

use super::store::Store;
use crate::{
    database::Result,
    tables::{
        delegation_list,
        event_range::EventQuery,
        page::{Keyset, Page},
        passage::{self, Words},
    },
};

/// The index gives its matches in no order. So a search tries the last days first, which fill the
/// page for a common word, and reads all of its matches only for a rarer one.
const DAYS: [Option<i32>; 3] = [Some(2), Some(16), None];

impl Store {
    pub async fn search(
        &self,
        caller: &Caller,
        search: &Search,
        filter: &DelegationFilter,
        page: &PageRequest,
    ) -> Result<Page<SearchHit>> {
        let keyset = Keyset::new(List::SearchHits(caller.workspace()), page)?;
        let (mut db, mut words) = (self.db(caller).await?, Words::new(caller, search));
        let mut found = Vec::new();
        for days in DAYS {
            words.days = days;
            found = delegation_list::list(&mut db, caller, filter, Some(&words), &keyset).await?;
            if found.len() as i64 == keyset.limit() {
                break;
            }
        }
        let matches = passage::matches(&mut db, caller, search, &words, &found).await?;
        let hits = found.into_iter().zip(matches).map(|(work, matches)| SearchHit {
            scope: work.scope.clone(),
            delegation: work.into(),
            matches,
        });
        let mut page =
            keyset.page(caller, hits.collect(), |SearchHit { delegation: it, .. }| {
                KeysetPosition { created_at: it.created_at, id: it.id.0 }
            });
        page.rows.retain(|(_, hit)| {
            let work = caller.see(hit.delegation.clone());
            work.is_some_and(|work| filter.membership(&work) == Membership::Member)
                && hit
                    .matches
                    .iter()
                    .any(|found| caller.see::<SearchMatch>(found.clone()).is_some())
        });
        Ok(page)
    }

    /// Paths come from a run's changes, and so have none.
    pub async fn event_of(&self, found: &Visible<SearchMatch>) -> Result<Option<Visible<Event>>> {
        if found.field == SearchField::Path {
            return Ok(None);
        }
        let (caller, session) = (found.caller(), found.scope.session());
        let event =
            EventQuery::one(&self.reader, caller.workspace(), session, found.position).await?;
        Ok(event.and_then(|event| caller.see(event)))
    }
}
