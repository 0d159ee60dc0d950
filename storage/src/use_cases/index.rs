//! The indexer. It reads what is new in each changed session into the search index and the totals
//! of reports. A round is one transaction for many sessions, so a crash loses and repeats nothing.

use baton_domain::{DelegationId, EventContent, RunId, SessionId, Workspace};
use tokio::task::spawn_blocking;

use super::store::Store;
use crate::{
    database::{Error, Result},
    tables::{
        column::each,
        event_range,
        index::{self, Entry, Indexed, Reading, SavedChanges},
        usage,
    },
};

impl Store {
    pub(crate) async fn index(&self) -> Result<()> {
        while self.index_some().await? {}
        Ok(())
    }

    /// Moves an erased session's runs to the totals that have no names. The lock also waits out a
    /// round that read the session before its erasure, and may yet store its passages.
    pub(super) async fn forget_names(
        &self,
        workspace: &Workspace,
        session: SessionId,
    ) -> Result<()> {
        let mut db = self.database.connection(workspace).await?;
        db.begin().await?;
        index::lock(&mut db).await?;
        usage::count(&mut db, &[(session, 0)]).await?;
        Ok(db.commit().await?)
    }

    /// Answers whether there was anything to do.
    async fn index_some(&self) -> Result<bool> {
        let mut db = self.database.own_connection().await?;
        if !index::is_due(&mut db).await? {
            return Ok(false);
        }
        db.begin().await?;
        index::lock(&mut db).await?;
        let readings = index::due(&mut db).await?;
        let kept = Vec::from_iter(readings.iter().filter(|it| !it.is_erased));
        let entries = index::entries(&mut db, &kept).await?;
        let changes = index::changes(&mut db, &kept).await?;
        usage::count(&mut db, &each(&kept, |it| (it.session, it.position))).await?;
        if !changes.is_empty() {
            index::delete_paths(&mut db, &each(&changes, |it| RunId(it.run))).await?;
        }
        let split = spawn_blocking(move || split(readings, &entries, &changes));
        let (readings, passages) = split.await.map_err(Error::internal)?;
        index::store(&mut db, &readings, &passages).await?;
        db.commit().await?;
        Ok(!readings.is_empty())
    }
}

fn split(
    mut readings: Vec<Reading>,
    entries: &[Entry],
    changes: &[SavedChanges],
) -> (Vec<Reading>, Vec<Indexed>) {
    let mut passages = Vec::new();
    for reading in readings.iter_mut().filter(|it| !it.is_erased) {
        let (SessionId(session), was_full) = (reading.session, reading.splitter.is_full());
        reading.position = reading.head;
        for entry in entries.iter().filter(|it| it.session == session) {
            add(reading, entry);
            reading.position =
                if entry.has_next || was_full { entry.position } else { reading.head };
        }
        for saved in changes.iter().filter(|it| it.session == session) {
            reading.changes_saved_at = Some(saved.saved_at);
            if let Ok(summary) = serde_json::from_str(&saved.summary) {
                reading.splitter.add_changes(RunId(saved.run), saved.starts_after, &summary);
            }
        }
        passages.extend(reading.new_passages());
    }
    (readings, passages)
}

/// An event that cannot be read is logged and passed over, or it would hold up every session.
fn add(Reading { splitter, .. }: &mut Reading, entry: &Entry) {
    let [title, brief, result, error] = [&entry.title, &entry.brief, &entry.result, &entry.error]
        .map(|text| text.as_deref().unwrap_or_default());
    match (event_range::parse(&entry.content), entry.run, entry.delegation) {
        (Ok(EventContent::RunEnded { run }), ..) => {
            splitter.add_ending(run, entry.position, result, error)
        }
        (Ok(content), Some(run), _) => splitter.add_event(RunId(run), entry.position, &content),
        (_, _, Some(work)) => {
            splitter.add_message(DelegationId(work), entry.position, title, brief)
        }
        _ => {}
    }
}
