//! Who uses a workspace.

use std::{collections::HashSet, mem::take, sync::Arc, time::Duration};

use baton_domain::{
    Action, Caller, KeysetPosition, List, PageRequest, Person, Principal, Subject, Timestamp,
    Visible,
};
use tokio::time::Instant;

use super::store::Store;
use crate::{
    database::Result,
    tables::{
        page::{Keyset, Page},
        person::{self, Named},
    },
};

/// Someone who stays is recorded again after this long, so a key's last use is this exact.
const RECORDED_FOR: Duration = Duration::from_secs(60);

/// Who has shown a token. Requests only note that in memory, and a periodic task stores it.
pub(super) struct Sightings {
    since: Instant,
    known: HashSet<Arc<Principal>>,
    unrecorded: Vec<Arc<Principal>>,
}

impl Default for Sightings {
    fn default() -> Self {
        Self { since: Instant::now(), known: HashSet::new(), unrecorded: Vec::new() }
    }
}

impl Store {
    pub async fn people(&self, caller: &Caller, page: &PageRequest) -> Result<Page<Person>> {
        let workspace = &caller.may_administer()?.workspace;
        let keyset = Keyset::new(List::People(workspace), page)?;
        let rows = person::list(&mut self.db(caller).await?, workspace, &keyset).await?;
        Ok(keyset
            .page(caller, rows, |it| KeysetPosition { created_at: it.first_seen_on, id: it.tag() }))
    }

    pub async fn person(
        &self,
        caller: &Caller,
        subject: Subject,
    ) -> Result<Option<Visible<Person>>> {
        self.reader.see(caller, Named(subject)).await
    }

    pub fn viewer_actions(&self, caller: &Caller) -> Vec<Action> {
        caller.actions(self.options.has_provider)
    }

    pub fn last_revocation(&self, principal: &Principal) -> Option<Timestamp> {
        self.hub.revocations.of(&principal.workspace, &principal.subject)
    }

    pub fn note_seen(&self, principal: &Arc<Principal>) {
        let mut sightings = self.sightings.lock();
        if sightings.known.insert(principal.clone()) {
            sightings.unrecorded.push(principal.clone());
        }
    }

    pub(crate) async fn record_sightings(&self) -> Result<()> {
        let seen = {
            let mut sightings = self.sightings.lock();
            if sightings.since.elapsed() > RECORDED_FOR {
                (sightings.since, sightings.known) = (Instant::now(), HashSet::new());
            }
            take(&mut sightings.unrecorded)
        };
        if seen.is_empty() {
            return Ok(());
        }
        let record =
            async { person::record_seen(&mut self.database.own_connection().await?, &seen).await };
        // Their next request notes them again.
        record.await.inspect_err(|_| self.sightings.lock().known.clear())
    }
}
