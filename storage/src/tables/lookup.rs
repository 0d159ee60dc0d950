//! Turns lookups that are made together into one statement.
//!
//! Nothing is cached: a lookup joins only a statement that has not been sent yet, so it never
//! reads a state older than the moment it was made.
//!
//! A query's lookups make statements of their own, which are charged to it row by row. Those of
//! mutations and subscriptions are small and many, so they share statements across requests. If a
//! shared statement turns out large, each request asks again alone.

use std::{
    any::{Any, TypeId},
    collections::{HashMap, HashSet},
    hash::Hash,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use baton_domain::{Caller, Guarded, Refusal, Visible, Workspace};
use futures_util::{
    FutureExt,
    future::{BoxFuture, Shared},
};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use crate::database::{
    Database, Db, Error, Meter, Purpose, Result, current_meter, spawn_after_poll,
};

/// What a lookup takes while it waits. One field can make hundreds.
const LOOKUP_BYTES: usize = 1024;
/// The most that a shared statement loads.
const SHARED_BYTES: usize = 8 * 1024 * 1024;

/// Something to look up by. It may find any number of rows.
pub(crate) trait Lookup: Clone + Eq + Hash + Send + Sync + 'static {
    type Row: Send + Sync + 'static;

    fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        keys: &[Self],
    ) -> impl Future<Output = Result<Vec<(Self, Self::Row)>>> + Send;
}

struct Found<K: Lookup> {
    rows: HashMap<K, Vec<Arc<K::Row>>>,
    bytes_per_key: usize,
}

type Answer<K> = Shared<BoxFuture<'static, Result<Arc<Found<K>>>>>;

struct Batch<K: Lookup> {
    keys: HashSet<K>,
    answer: Answer<K>,
}

/// Whose lookups a statement answers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Askers {
    Any(Purpose),
    /// The request whose meter has this address, or else the server.
    One(Option<usize>),
}

type BatchId = (Workspace, TypeId, Askers);
type OpenBatches = HashMap<BatchId, Box<dyn Any + Send>>;

/// The meter of a shared statement.
struct Cap(Purpose, AtomicUsize);

impl Meter for Cap {
    fn charge(&self, bytes: usize) -> Result<(), Refusal> {
        let fits = self.1.fetch_add(bytes, Ordering::Relaxed) + bytes <= SHARED_BYTES;
        fits.then_some(()).ok_or_else(|| Refusal::over_limit("a shared statement is too large"))
    }

    fn purpose(&self) -> Purpose {
        self.0
    }

    fn connections(&self) -> Option<Arc<Semaphore>> {
        None
    }
}

#[derive(Clone)]
pub(crate) struct Reader {
    database: Database,
    /// The batch that is open for each workspace, kind of lookup and askers.
    open: Arc<Mutex<OpenBatches>>,
}

impl Reader {
    pub(crate) fn new(database: Database) -> Self {
        Self { database, open: Arc::default() }
    }

    pub(crate) async fn load_all<K: Lookup>(
        &self,
        workspace: &Workspace,
        key: K,
    ) -> Result<Vec<Arc<K::Row>>> {
        let meter = current_meter();
        meter.as_ref().map_or(Ok(()), |meter| meter.charge(LOOKUP_BYTES))?;
        let purpose = meter.as_ref().map_or(Purpose::Subscription, |meter| meter.purpose());
        let rows = |found: &Found<K>| found.rows.get(&key).cloned().unwrap_or_default();
        if purpose != Purpose::Query {
            let cap = || Some(Arc::new(Cap(purpose, 0.into())) as _);
            match self.ask(workspace, &key, Askers::Any(purpose), cap).await {
                Ok(found) => {
                    meter.map_or(Ok(()), |meter| meter.charge(found.bytes_per_key))?;
                    return Ok(rows(&found));
                }
                Err(Error::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        let alone = Askers::One(meter.as_ref().map(|meter| Arc::as_ptr(meter).addr()));
        Ok(rows(&*self.ask(workspace, &key, alone, || meter).await?))
    }

    pub(crate) async fn load<K: Lookup>(
        &self,
        workspace: &Workspace,
        key: K,
    ) -> Result<Option<Arc<K::Row>>> {
        Ok(self.load_all(workspace, key).await?.pop())
    }

    /// The rows that the caller may know of.
    pub(crate) async fn see_all<K: Lookup<Row: Guarded>>(
        &self,
        caller: &Caller,
        key: K,
    ) -> Result<Vec<Visible<K::Row>>> {
        let rows = self.load_all(caller.workspace(), key).await?;
        Ok(rows.into_iter().filter_map(|row| caller.see(row)).collect())
    }

    pub(crate) async fn see<K: Lookup<Row: Guarded>>(
        &self,
        caller: &Caller,
        key: K,
    ) -> Result<Option<Visible<K::Row>>> {
        Ok(self.see_all(caller, key).await?.pop())
    }

    /// Joins the open batch, or opens one.
    fn ask<K: Lookup>(
        &self,
        workspace: &Workspace,
        key: &K,
        askers: Askers,
        meter: impl FnOnce() -> Option<Arc<dyn Meter>>,
    ) -> Answer<K> {
        let id = (workspace.clone(), TypeId::of::<K>(), askers);
        let mut open = self.open.lock();
        let batch = open.entry(id).or_insert_with_key(|id| {
            let (send, answer) = send::<K>(self.clone(), id.clone(), meter()).remote_handle();
            // On a task of its own, so that a reader who stalls holds no connection. It starts once
            // the rest of the request has joined, without the delay of a timer.
            spawn_after_poll(send.boxed());
            let answer = answer.boxed().shared();
            Box::new(Batch { keys: HashSet::new(), answer })
        });
        let batch: &mut Batch<K> = batch.downcast_mut().expect("filed under its own type");
        batch.keys.insert(key.clone());
        batch.answer.clone()
    }
}

async fn send<K: Lookup>(
    reader: Reader,
    id: BatchId,
    meter: Option<Arc<dyn Meter>>,
) -> Result<Arc<Found<K>>> {
    if let Askers::Any(_) = id.2 {
        // Lets the other requests that are ready join too.
        tokio::task::yield_now().await;
    }
    let db = reader.database.read_connection(&id.0, meter).await;
    let batch = reader.open.lock().remove(&id);
    let batch = batch.and_then(|it| it.downcast::<Batch<K>>().ok()).expect("open until sent");
    let (mut db, keys) = (db?, Vec::from_iter(batch.keys));
    let mut rows: HashMap<K, Vec<Arc<K::Row>>> = HashMap::new();
    for (key, row) in K::fetch(&mut db, &id.0, &keys).await? {
        rows.entry(key).or_default().push(Arc::new(row));
    }
    Ok(Arc::new(Found { rows, bytes_per_key: db.loaded() / keys.len() }))
}
