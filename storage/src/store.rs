use std::{ops::Deref, sync::Arc, time::Duration};

use baton_domain::{Caller, Credential, Lease, LeaseKind, Secret};
use sqlx::{
    Connection, PgConnection, PgPool,
    postgres::{PgConnectOptions, PgPoolOptions},
};
use tokio::time::timeout;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    BlobLocation, OpenError, Result,
    artifact::Blobs,
    erasure,
    lookup::Batchers,
    outbox::{self, Hub},
    presence::{self, Presence},
    sweeper,
};

/// How long a request waits for a connection before the database counts as unavailable.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Options {
    pub url: String,
    pub pool_size: u32,
    /// How long a cursor of the workspace feed can be resumed from.
    pub feed_retention: Duration,
    /// How long an idle session keeps its content; for ever without one.
    pub retention: Option<Duration>,
    /// How long withheld work waits for audience proof.
    pub audience_wait: Duration,
    pub blobs: BlobLocation,
    pub artifact_bytes: u64,
    pub batch_ceiling: u16,
}

/// One replica's handle on the database.
#[derive(Clone)]
pub struct Store(Arc<Shared>);

pub struct Shared {
    pub(crate) pool: PgPool,
    pub(crate) secret: Secret,
    pub(crate) blobs: Blobs,
    pub(crate) artifact_bytes: u64,
    pub(crate) batch_ceiling: u16,
    pub(crate) batchers: Batchers,
    pub(crate) hub: Hub,
    pub(crate) presence: Presence,
    pub(crate) closing: CancellationToken,
    tasks: TaskTracker,
}

impl Deref for Store {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Store {
    /// Connects, migrates, and starts the work that needs no request. That work ends, and
    /// waiting claims return, once `closing` is cancelled.
    pub async fn open(options: Options, closing: CancellationToken) -> Result<Self, OpenError> {
        let address = parse_url(&options.url)?;
        let secret = prepare(&mut connect(&address).await?).await?;
        let store = Self(Arc::new(Shared {
            pool: pool(options.pool_size, address.clone()),
            secret,
            blobs: Blobs::open(&options.blobs)?,
            artifact_bytes: options.artifact_bytes,
            batch_ceiling: options.batch_ceiling,
            batchers: Batchers::default(),
            hub: Hub::default(),
            presence: Presence::default(),
            closing,
            tasks: TaskTracker::new(),
        }));
        outbox::start(&store, pool(1, address), options.feed_retention);
        store.spawn(sweeper::run(store.clone(), options.audience_wait));
        store.spawn(presence::run(store.clone()));
        store.spawn(erasure::run(store.clone(), options.retention));
        Ok(store)
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        // A statement that hangs must not keep the process from leaving.
        let _ = timeout(CONNECT_TIMEOUT, self.pool.close()).await;
    }

    pub async fn ping(&self) -> Result<()> {
        Ok(self.pool.acquire().await?.ping().await?)
    }

    /// The lease that a bearer token spells, if this installation signed it.
    pub fn verify_lease(&self, text: &str, kind: LeaseKind) -> Option<Lease> {
        Lease::verify(text, kind, &self.secret)
    }

    /// Whom a credential speaks for at this moment.
    pub async fn caller(&self, credential: &Credential) -> Result<Caller> {
        match credential {
            Credential::Token(principal) => Ok(Caller::Principal(principal.clone())),
            Credential::Lease(lease) => {
                let run = self.load(&lease.workspace, lease.run).await?;
                Ok(Caller::bearing(run.as_deref())?)
            }
        }
    }

    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.closing.clone().run_until_cancelled_owned(task));
    }
}

fn parse_url(url: &str) -> Result<PgConnectOptions, OpenError> {
    let is_postgres = url.starts_with("postgres://") || url.starts_with("postgresql://");
    url.parse().ok().filter(|_| is_postgres).ok_or(OpenError::Url)
}

/// Connects without a pool, which would hide the cause of a failure behind its own timeout.
async fn connect(options: &PgConnectOptions) -> Result<PgConnection, OpenError> {
    let cause = match timeout(CONNECT_TIMEOUT, PgConnection::connect_with(options)).await {
        Ok(Ok(connection)) => return Ok(connection),
        Ok(Err(error)) => error.to_string(),
        Err(_) => "no answer in time".to_owned(),
    };
    let address = match options.get_socket() {
        Some(folder) => folder.display().to_string(),
        None => format!("{}:{}", options.get_host(), options.get_port()),
    };
    Err(OpenError::Unreachable { address, cause })
}

async fn prepare(db: &mut PgConnection) -> Result<Secret, OpenError> {
    let encoding = sqlx::query_scalar!(r#"select current_setting('server_encoding') as "name!""#);
    let encoding = encoding.fetch_one(&mut *db).await.map_err(OpenError::Query)?;
    if encoding != "UTF8" {
        return Err(OpenError::Encoding(encoding));
    }
    sqlx::migrate!("../migrations").run(&mut *db).await.map_err(OpenError::Migrate)?;
    let secret = sqlx::query_scalar!("select secret from installation").fetch_one(db).await;
    Ok(Secret::new(&secret.map_err(OpenError::Query)?))
}

fn pool(size: u32, address: PgConnectOptions) -> PgPool {
    PgPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(CONNECT_TIMEOUT)
        // A busy connection was checked when it was returned; only an idle one needs it again.
        .test_before_acquire(false)
        .before_acquire(|connection, age| {
            Box::pin(async move {
                Ok(age.idle_for < Duration::from_secs(1) || connection.ping().await.is_ok())
            })
        })
        .connect_lazy_with(address)
}
