//! Turns lookups that are made together into one statement.
//!
//! Nothing is cached: a lookup joins only a statement that has not been sent yet, so it never
//! reads a state older than the moment it was made.

use std::{
    any::{Any, TypeId},
    collections::{HashMap, HashSet},
    hash::Hash,
    sync::Arc,
};

use baton_domain::{Caller, Guarded, Visible, Workspace};
use futures_util::{
    FutureExt,
    future::{BoxFuture, Shared},
};
use parking_lot::Mutex;

use crate::database::{Database, Db, Error, Result};

/// Something to look up by. It may find any number of rows.
pub(crate) trait Lookup: Clone + Eq + Hash + Send + Sync + 'static {
    type Row: Send + Sync + 'static;

    fn fetch(
        db: &mut Db,
        workspace: &Workspace,
        keys: &[Self],
    ) -> impl Future<Output = Result<Vec<(Self, Self::Row)>>> + Send;
}

type Found<K> = Arc<HashMap<K, Vec<Arc<<K as Lookup>::Row>>>>;
type Answer<K> = Shared<BoxFuture<'static, Result<Found<K>>>>;

struct Batch<K: Lookup> {
    keys: HashSet<K>,
    answer: Answer<K>,
}

type OpenBatches = HashMap<(Workspace, TypeId), Box<dyn Any + Send>>;

#[derive(Clone)]
pub(crate) struct Reader {
    database: Database,
    /// The batch that is open for each workspace and kind of lookup.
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
        let answer = self.join_batch(workspace, key.clone());
        // Lets the rest of the request join, without the delay of a timer.
        tokio::task::yield_now().await;
        Ok(answer.await?.get(&key).cloned().unwrap_or_default())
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

    fn join_batch<K: Lookup>(&self, workspace: &Workspace, key: K) -> Answer<K> {
        let mut open = self.open.lock();
        let batch = open.entry((workspace.clone(), TypeId::of::<K>())).or_insert_with(|| {
            let answer = send::<K>(self.clone(), workspace.clone()).boxed().shared();
            Box::new(Batch { keys: HashSet::new(), answer })
        });
        let batch: &mut Batch<K> = batch.downcast_mut().expect("filed under its own type");
        batch.keys.insert(key);
        batch.answer.clone()
    }
}

async fn send<K: Lookup>(reader: Reader, workspace: Workspace) -> Result<Found<K>> {
    // On a task of its own, so that a reader who stalls holds no connection.
    let fetch = tokio::spawn(async move {
        let db = reader.database.connection(&workspace).await;
        let batch = reader.open.lock().remove(&(workspace.clone(), TypeId::of::<K>()));
        let batch = batch.and_then(|it| it.downcast::<Batch<K>>().ok()).expect("open until sent");
        K::fetch(&mut db?, &workspace, &Vec::from_iter(batch.keys)).await
    });
    let mut found: HashMap<K, Vec<Arc<K::Row>>> = HashMap::new();
    for (key, row) in fetch.await.map_err(Error::internal)?? {
        found.entry(key).or_default().push(Arc::new(row));
    }
    Ok(Arc::new(found))
}
