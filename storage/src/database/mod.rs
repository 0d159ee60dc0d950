//! Reaching Postgres: connections, deadlines, migrations and the private cluster. This layer knows
//! none of Baton's tables.

mod address;
mod cluster;
mod connection;
mod error;
mod listener;
mod meter;
mod migrate;
mod pool;
mod shapes;
mod standby;
mod url;
mod with_text;

use std::{sync::Arc, time::Duration};

use baton_domain::Workspace;
use sqlx::{Connection, migrate::MigrateError};

use self::pool::Pool;
pub use self::{
    address::Address,
    cluster::{Cluster, ClusterError},
    error::{Error, Result},
    meter::{Meter, Purpose, metered},
};
pub(crate) use self::{
    cluster::{Draft, Running},
    connection::Db,
    error::{is_duplicate, may_succeed_alone},
    meter::{current_meter, spawn_after_poll},
    pool::Shares,
    shapes::Shapes,
    standby::await_standby,
};

/// How long a request waits for a connection before the database counts as unavailable.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
pub(crate) const LOCK_TIMEOUT: Duration = Duration::from_secs(10);

/// Why the store could not start. No message holds the database's password.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("the database URL is not a valid postgres:// URL")]
    Url,
    #[error("Baton cannot honour the database URL's {0}; if you can do without it, remove it")]
    Unsupported(String),
    #[error("sslrootcert=system needs sslmode=verify-full")]
    WeakSystemRoots,
    #[error("cannot read the {name} {path}: {cause}")]
    Certificate { name: &'static str, path: String, cause: std::io::Error },
    #[error("the schema's name must be 1 to 63 small letters, digits or underscores")]
    Schema,
    #[error(
        "the database URL's sslmode is not one of disable, allow, prefer, require, verify-ca and verify-full"
    )]
    SslMode,
    #[error("the database's synchronous standby confirms no commit")]
    Standby,
    #[error("cannot reach the database at {causes}")]
    Unreachable { causes: String, has_read_only_host: bool },
    #[error(
        "the database is behind a pooler in transaction mode; connect to Postgres directly, or \
         through a pooler in session mode"
    )]
    Pooled,
    #[error("the database's encoding is {0}; create it with ENCODING 'UTF8'")]
    Encoding(String),
    #[error("the database is not up to date; run `baton migrate`")]
    Pending,
    #[error(
        "the database comes from a newer Baton, with migration {0}; upgrade Baton, or restore a \
         backup from before that"
    )]
    Newer(i64),
    #[error(
        "the checksum of migration {0} is not Baton's; if the schema is another program's, choose \
         one with --database-schema"
    )]
    Foreign(i64),
    #[error("cannot migrate the database: {0}")]
    Migrate(MigrateError),
    #[error("cannot read the database: {0}")]
    Query(sqlx::Error),
    #[error(transparent)]
    Read(#[from] Error),
    #[error("cannot open the artifact store: {0}")]
    Blobs(String),
}

// Not `#[from]`, with which the cause would be printed twice.
impl From<sqlx::Error> for OpenError {
    fn from(cause: sqlx::Error) -> Self {
        Self::Query(cause)
    }
}

impl From<MigrateError> for OpenError {
    fn from(cause: MigrateError) -> Self {
        Self::Migrate(cause)
    }
}

/// One replica's handle on the database.
#[derive(Clone)]
pub(crate) struct Database {
    pool: Arc<Pool>,
    shares: Arc<Shares>,
    /// Smaller than a workspace's share, so that its reads always leave connections for its writes.
    read_shares: Arc<Shares>,
    /// Smaller again, so that queries and subscriptions leave some for the replies of mutations.
    query_shares: Arc<Shares>,
}

impl Database {
    /// Fails unless the schema is up to date, or may be brought up to date.
    pub(crate) async fn open(
        address: Address,
        may_migrate: bool,
        size: u32,
        statement_timeout: Duration,
    ) -> Result<Self, OpenError> {
        let mut db = address.connect().await?;
        if may_migrate {
            address.apply_pending(&mut db).await?;
        } else if migrate::pending(&mut db).await? > 0 {
            return Err(OpenError::Pending);
        }
        db.close().await?;
        let pool = Arc::new(Pool::new(address, size, statement_timeout));
        let [shares, read_shares, query_shares] =
            [size * 3 / 4, size * 5 / 8, size / 2].map(|it| Arc::new(Shares::new(it)));
        Ok(Self { pool, shares, read_shares, query_shares })
    }

    pub(crate) async fn connection(&self, workspace: &Workspace) -> Result<Db> {
        Db::acquire(&self.pool, vec![self.shares.take(workspace).await?], None).await
    }

    /// A caller's reads queue among themselves first, so callers take turns at the connections.
    pub(crate) async fn read_connection(
        &self,
        workspace: &Workspace,
        meter: Option<Arc<dyn Meter>>,
    ) -> Result<Db> {
        let mut permits = Vec::new();
        if let Some(connections) = meter.as_ref().and_then(|it| it.connections()) {
            permits.push(pool::take(connections).await?);
        }
        if meter.as_ref().is_none_or(|it| it.purpose() != Purpose::Mutation) {
            permits.push(self.query_shares.take(workspace).await?);
        }
        permits.push(self.read_shares.take(workspace).await?);
        permits.push(self.shares.take(workspace).await?);
        Db::acquire(&self.pool, permits, meter).await
    }

    /// For the server's own work, which serves all workspaces and so must not queue behind one.
    pub(crate) async fn own_connection(&self) -> Result<Db> {
        Db::acquire(&self.pool, Vec::new(), None).await
    }

    /// How long the database has answered without a break. A client is not blamed for what it
    /// could not do during one.
    pub(crate) fn reachable_for(&self) -> Duration {
        self.pool.reachable_for()
    }

    /// Whether the last try at a connection found a host that answers, but takes no writes.
    pub(crate) fn is_read_only(&self) -> bool {
        self.pool.is_read_only()
    }

    pub(crate) fn connections(&self) -> usize {
        Arc::strong_count(&self.pool.open) - 1
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }
}
