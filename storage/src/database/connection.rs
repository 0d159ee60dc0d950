//! A connection on loan from the pool. Every statement on it has a deadline.

use std::{fmt, io, sync::Arc, time::Duration};

use futures_util::{
    FutureExt, StreamExt, TryFutureExt, TryStreamExt,
    future::BoxFuture,
    stream::{self, BoxStream},
};
use sqlx::{
    Connection, Describe, Either, Execute, Executor, PgConnection, Postgres, Row, SqlStr,
    postgres::{PgQueryResult, PgRow, PgStatement, PgTypeInfo},
};
use tokio::{sync::OwnedSemaphorePermit, time::timeout};

use super::{
    Meter, Result,
    pool::{PING_TIMEOUT, Pool, Pooled},
};

/// It goes back to the pool when it is dropped. A transaction that is still open is rolled back.
pub(crate) struct Db {
    pool: Arc<Pool>,
    /// `None` only while it is dropped.
    pooled: Option<Pooled>,
    /// Whether a statement's answer is still to come.
    is_busy: bool,
    is_in_transaction: bool,
    permits: Vec<OwnedSemaphorePermit>,
    meter: Option<Arc<dyn Meter>>,
    /// The size of the rows that it has loaded.
    loaded: usize,
}

impl Db {
    pub(super) async fn acquire(
        pool: &Arc<Pool>,
        mut permits: Vec<OwnedSemaphorePermit>,
        meter: Option<Arc<dyn Meter>>,
    ) -> Result<Self> {
        let (pooled, permit) = pool.acquire().await?;
        permits.push(permit);
        Ok(Self {
            pool: pool.clone(),
            pooled: Some(pooled),
            is_busy: false,
            is_in_transaction: false,
            permits,
            meter,
            loaded: 0,
        })
    }

    /// For memory that is made from its rows, beyond their own size.
    pub(crate) fn charge(&mut self, bytes: usize) -> Result<()> {
        self.loaded += bytes;
        Ok(self.meter.as_ref().map_or(Ok(()), |meter| meter.charge(bytes))?)
    }

    pub(crate) fn loaded(&self) -> usize {
        self.loaded
    }

    /// Charges for each row as it arrives. After a refusal the other rows are read and dropped,
    /// which leaves the connection fit for its next use.
    async fn load<'q>(
        &mut self,
        query: impl 'q + Execute<'q, Postgres>,
    ) -> sqlx::Result<Vec<Either<PgQueryResult, PgRow>>> {
        let meter = self.meter.clone();
        let load = self.call(|db| async move {
            let (mut steps, mut kept, mut loaded) = (db.fetch_many(query), Ok(Vec::new()), 0);
            while let Some(step) = steps.try_next().await? {
                let Ok(all) = &mut kept else { continue };
                let bytes = step.as_ref().right().map_or(0, size_of_row);
                all.push(step);
                loaded += bytes;
                if let Some(Err(refusal)) = meter.as_ref().map(|meter| meter.charge(bytes)) {
                    kept = Err(refusal);
                }
            }
            Ok((kept, loaded))
        });
        let (kept, loaded) = load.await?;
        self.loaded += loaded;
        kept.map_err(|refusal| sqlx::Error::Decode(refusal.into()))
    }

    pub(crate) async fn begin(&mut self) -> Result<()> {
        self.is_in_transaction = true;
        Ok(self.execute("begin").await.map(drop)?)
    }

    pub(crate) async fn commit(&mut self) -> sqlx::Result<()> {
        self.execute("commit").await?;
        self.is_in_transaction = false;
        Ok(())
    }

    /// Postgres ends a slow statement itself, so one that takes longer than that is on a silent
    /// connection.
    fn deadline(&self) -> Duration {
        self.pool.statement_timeout + PING_TIMEOUT
    }

    async fn call<'a, T, F>(
        &'a mut self,
        statement: impl FnOnce(&'a mut PgConnection) -> F,
    ) -> sqlx::Result<T>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        let deadline = self.deadline();
        let Self { pool, pooled, is_busy, .. } = self;
        let pooled = pooled.as_mut().ok_or(sqlx::Error::PoolClosed)?;
        *is_busy = true;
        let Ok(answer) = timeout(deadline, statement(&mut pooled.connection)).await else {
            pool.distrust();
            return Err(io::Error::new(io::ErrorKind::TimedOut, "it did not answer in time").into());
        };
        *is_busy = false;
        match answer.as_ref().err().map(Trouble::of) {
            None | Some(Trouble::Statement) => pool.note_answer(),
            Some(Trouble::NoRoom) => pool.note_outage(),
            Some(Trouble::Connection) => {
                pool.note_outage();
                pool.distrust();
            }
        }
        answer
    }
}

/// With the objects that are made from it.
fn size_of_row(row: &PgRow) -> usize {
    const ROW_BYTES: usize = 1024;
    let size = |column| Some(row.try_get_raw(column).ok()?.as_bytes().ok()?.len());
    ROW_BYTES + (0..row.len()).filter_map(size).sum::<usize>()
}

/// What an error says of the connection.
enum Trouble {
    Statement,
    /// The disk is full, so nothing can be written.
    NoRoom,
    /// It is lost, or leads to a database that takes no writes.
    Connection,
}

impl Trouble {
    fn of(error: &sqlx::Error) -> Self {
        match error.as_database_error().and_then(|it| it.code()).as_deref() {
            Some("53100") => Self::NoRoom,
            Some("25006") => Self::Connection,
            _ if super::error::is_connection_lost(error) => Self::Connection,
            _ => Self::Statement,
        }
    }
}

impl Drop for Db {
    fn drop(&mut self) {
        let Some(mut pooled) = self.pooled.take() else { return };
        if !self.is_busy && !self.is_in_transaction {
            return self.pool.release(pooled);
        }
        // It keeps its place in the pool meanwhile, since Postgres may still be at work for it.
        let (pool, permits) = (self.pool.clone(), std::mem::take(&mut self.permits));
        let (deadline, must_roll_back) = (self.deadline(), self.is_in_transaction);
        tokio::spawn(async move {
            if pool.is_trusted(&pooled) {
                let recover = async {
                    pooled.connection.ping().await?;
                    if must_roll_back {
                        pooled.connection.execute("rollback").await?;
                    }
                    Ok::<_, sqlx::Error>(())
                };
                if let Ok(Ok(())) = timeout(deadline, recover).await {
                    pool.release(pooled);
                }
            }
            drop(permits);
        });
    }
}

impl fmt::Debug for Db {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Db").finish_non_exhaustive()
    }
}

impl<'c> Executor<'c> for &'c mut Db {
    type Database = Postgres;

    fn fetch_many<'e, 'q: 'e, E: 'q + Execute<'q, Postgres>>(
        self,
        query: E,
    ) -> BoxStream<'e, sqlx::Result<Either<PgQueryResult, PgRow>>>
    where
        'c: 'e,
    {
        self.load(query).map_ok(|all| stream::iter(all).map(Ok)).try_flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E: 'q + Execute<'q, Postgres>>(
        self,
        query: E,
    ) -> BoxFuture<'e, sqlx::Result<Option<PgRow>>>
    where
        'c: 'e,
    {
        // Reads to the end, so that an error at the commit is not taken for success.
        self.load(query).map_ok(|all| all.into_iter().find_map(Either::right)).boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        parameters: &'e [PgTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<PgStatement>>
    where
        'c: 'e,
    {
        self.call(|db| db.prepare_with(sql, parameters)).boxed()
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, sqlx::Result<Describe<Postgres>>>
    where
        'c: 'e,
    {
        self.call(|db| db.describe(sql)).boxed()
    }
}
