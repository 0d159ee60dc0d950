//! What a use case reads and changes while it decides. Nothing here reaches the database.
//!
//! A unit sees its own changes, over those of the earlier writes in its group, over what was loaded.
//! Reading a session, a collaboration or a batch guards it: the write is stored only if nobody else
//! has written there since the load. The exceptions are a private worker's origin, whose proof is checked
//! again at each read, and the sessions of a batch that get no slot.

mod account;
mod apply;
mod batch;
mod code;
mod collaboration;
mod erasure;
mod news;
mod read;
mod session;
mod terms;

use std::{collections::HashMap, time::Duration};

use baton_domain::{AuditRecordId, NewAuditRecord, Subject, Timestamp, Workspace};
use uuid::Uuid;

use crate::{
    database::{Error, Result},
    tables::{
        audit::AuditRow,
        job::JobId,
        key::KeyRow,
        load::{Loaded, Rows},
        lock::Guard,
        outbox::Topic,
        store::Changeset,
    },
};

pub(crate) struct Unit<'a> {
    workspace: &'a Workspace,
    loaded: &'a Loaded,
    earlier: &'a Changeset,
    own: Changeset,
    now: Timestamp,
}

type Table<T> = fn(&Rows) -> &HashMap<Uuid, T>;

impl<'a> Unit<'a> {
    pub(super) fn new(
        workspace: &'a Workspace,
        loaded: &'a Loaded,
        earlier: &'a Changeset,
        now: Timestamp,
    ) -> Self {
        Self { workspace, loaded, earlier, own: Changeset::default(), now }
    }

    /// The database's clock.
    pub(crate) fn now(&self) -> Timestamp {
        self.now
    }

    /// Gives each decision a later time than the last, since queues and lists are ordered by it.
    fn tick(&mut self) -> Timestamp {
        self.now += Duration::from_micros(1);
        self.now
    }

    pub(crate) fn announce(&mut self, topic: Topic) {
        self.own.topics.push(topic);
    }

    pub(crate) fn audit(&mut self, record: NewAuditRecord) {
        self.audit_as(AuditRecordId(Uuid::now_v7()), record);
    }

    pub(crate) fn audit_as(&mut self, id: AuditRecordId, record: NewAuditRecord) {
        let now = self.tick();
        self.own.audit.push(AuditRow::of(self.workspace, id.0, record, now));
    }

    pub(crate) fn revoke(&mut self, subject: &Subject) {
        self.own.revocations.push(subject.clone());
        self.announce(Topic::Revocation(subject.clone()));
    }

    /// The subjects and passes that this write has revoked.
    pub(crate) fn revoked(&self) -> &[Subject] {
        &self.own.revocations
    }

    /// Keeps an outcome with the write's key, for a repeat to answer with.
    pub(crate) fn remember_outcome(&mut self, outcome: &str) {
        self.own.rows.keys.values_mut().for_each(|key| key.outcome = Some(outcome.to_owned()));
    }

    /// Leaves the write's key unused, because it has not made what the key was for.
    pub(crate) fn release_key(&mut self) {
        self.own.rows.keys.clear();
    }

    pub(super) fn key(&self, key: Uuid) -> Option<&KeyRow> {
        self.find(|rows| &rows.keys, key)
    }

    pub(super) fn use_key(&mut self, row: KeyRow) {
        self.own.rows.keys.insert(row.key, row);
    }

    /// False if another write has carried it out.
    pub(super) fn take_job(&mut self, id: JobId) -> bool {
        let is_due =
            self.loaded.jobs.contains(&id) && !self.earlier.guards.contains(&Guard::Job(id));
        is_due && self.own.guards.insert(Guard::Job(id))
    }

    /// A session or a batch that was only read gets a new version too. Otherwise a stop could miss
    /// a child whose making had only read the parent.
    pub(super) fn into_changeset(mut self) -> Result<Changeset> {
        if self.own.is_empty() {
            return Ok(Changeset::default());
        }
        if self.loaded.has_webhooks {
            self.leave_news()?;
        }
        let loaded = &self.loaded.rows;
        for guard in self.own.guards.clone() {
            match guard {
                Guard::Session(id) => {
                    let row = self.find(|rows| &rows.sessions, id).expect("it was read").clone();
                    self.own.rows.sessions.entry(id).or_insert(row).version =
                        loaded.sessions[&id].version + 1;
                }
                Guard::Batch(id) => {
                    let row = self
                        .own
                        .rows
                        .batches
                        .entry(id)
                        .or_insert_with(|| loaded.batches[&id].clone());
                    row.version = loaded.batches[&id].version + 1;
                }
                Guard::Collaboration(_) | Guard::Job(_) | Guard::Account(_) => {}
            }
        }
        Ok(self.own)
    }

    /// The newest first.
    fn layers(&self) -> [&Rows; 3] {
        [&self.own.rows, &self.earlier.rows, &self.loaded.rows]
    }

    fn find<T>(&self, table: Table<T>, id: Uuid) -> Option<&T> {
        self.layers().into_iter().find_map(|rows| table(rows).get(&id))
    }

    /// A row that another row refers to.
    fn get<T>(&self, table: Table<T>, id: Uuid) -> Result<&T> {
        self.find(table, id).ok_or_else(|| not_loaded(std::any::type_name::<T>()))
    }

    fn filter<T>(&self, table: Table<T>, is_wanted: impl Fn(&T) -> bool) -> Vec<&T> {
        let (layers, mut found) = (self.layers().map(table), Vec::new());
        for (index, layer) in layers.iter().enumerate() {
            let is_newest = |id: &Uuid| layers[..index].iter().all(|newer| !newer.contains_key(id));
            found.extend(
                layer
                    .iter()
                    .filter(|(id, row)| is_wanted(row) && is_newest(id))
                    .map(|(_, row)| row),
            );
        }
        found
    }
}

/// A use case has left something out of its request's needs.
fn not_loaded(what: &str) -> Error {
    Error::internal(format_args!("a write did not load its {what}"))
}
