use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use sqlx::{Connection, PgConnection, Row, postgres::PgConnectOptions};
use tokio::time::timeout;

use super::{
    CONNECT_TIMEOUT, LOCK_TIMEOUT, OpenError, error::is_lock_timeout,
    standby::await_standby_in_turn, url,
};

/// Postgres cuts a longer name in silence.
const NAME_BYTES: usize = 63;
/// Several, because other clients of a pooler may hide its swaps in any one.
const POOLER_PROBES: usize = 4;

/// A database, and the schema in it that holds Baton's tables.
#[derive(Clone)]
pub struct Address {
    hosts: Arc<[PgConnectOptions]>,
    /// The host to try first: the one that last answered, or else the one after the last tried.
    current: Arc<AtomicUsize>,
    pub(super) schema: String,
}

impl Address {
    pub fn new(url: &str, schema: &str) -> Result<Self, OpenError> {
        let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
        if !(1..=NAME_BYTES).contains(&schema.len()) || !schema.bytes().all(is_plain) {
            return Err(OpenError::Schema);
        }
        Ok(Self {
            hosts: url::parse(url)?.into(),
            current: Arc::default(),
            schema: schema.to_owned(),
        })
    }

    pub(super) fn current(&self) -> &PgConnectOptions {
        &self.hosts[self.current.load(Ordering::Relaxed)]
    }

    pub(super) async fn connect_for_requests(
        &self,
        statement_timeout: Duration,
    ) -> Result<PgConnection, OpenError> {
        let mut db = self.dial().await?;
        self.configure(&mut db, statement_timeout, LOCK_TIMEOUT).await?;
        Self::fix_plans(&mut db).await?;
        // After a crash every connection is new, so none reads what the standby lacks.
        match timeout(CONNECT_TIMEOUT / 2, await_standby_in_turn(&mut db)).await {
            Ok(Err(cause)) if !is_lock_timeout(&cause) => Err(cause.into()),
            Ok(Err(_)) | Err(_) => Err(OpenError::Standby),
            Ok(Ok(())) => Ok(db),
        }
    }

    /// A connection to a database that is fit for Baton. Its statements have no time limit.
    pub(crate) async fn connect(&self) -> Result<PgConnection, OpenError> {
        let (mut db, mut other) = (self.dial().await?, self.dial().await?);
        if !are_sessions(&mut db, &mut other).await? {
            return Err(OpenError::Pooled);
        }
        other.close().await?;
        let encoding = sqlx::query_scalar!(r#"select current_setting('server_encoding') as "it!""#);
        let encoding = encoding.fetch_one(&mut db).await?;
        if encoding != "UTF8" {
            return Err(OpenError::Encoding(encoding));
        }
        self.configure(&mut db, Duration::ZERO, Duration::ZERO).await?;
        Ok(db)
    }

    /// Each statement after a lock must see what its last holder wrote, whatever the database's
    /// default. The limit on idling keeps a replica that froze in mid-write from holding its locks.
    async fn configure(
        &self,
        db: &mut PgConnection,
        statement_timeout: Duration,
        lock_timeout: Duration,
    ) -> sqlx::Result<()> {
        let configure = sqlx::query!(
            "select set_config('search_path', quote_ident($1), false) as a,
                    set_config('default_transaction_isolation', 'read committed', false) as b,
                    set_config('idle_in_transaction_session_timeout', '5s', false) as c,
                    set_config('statement_timeout', $2, false) as d,
                    set_config('lock_timeout', $3, false) as e",
            self.schema,
            statement_timeout.as_millis().min(i32::MAX as u128).to_string(),
            lock_timeout.as_millis().to_string(),
        );
        configure.fetch_one(db).await.map(drop)
    }

    /// A statement is planned once, since planning takes longer than most of them run. That plan
    /// must stay good as the tables grow, so it may not read one whole, however small it is now.
    async fn fix_plans(db: &mut PgConnection) -> sqlx::Result<()> {
        let configure = sqlx::query!(
            "select set_config('plan_cache_mode', 'force_generic_plan', false) as a,
                    set_config('enable_seqscan', 'off', false) as b,
                    set_config('enable_hashjoin', 'off', false) as c,
                    set_config('enable_mergejoin', 'off', false) as d,
                    set_config('enable_material', 'off', false) as e,
                    set_config('jit', 'off', false) as f"
        );
        configure.fetch_one(db).await.map(drop)
    }

    /// Connects to the first host that takes writes.
    async fn dial(&self) -> Result<PgConnection, OpenError> {
        let (first, count) = (self.current.load(Ordering::Relaxed), self.hosts.len());
        let (mut causes, mut has_read_only_host) = (Vec::new(), false);
        for index in (first..count).chain(0..first) {
            // If the caller gives up on a silent host, the next caller starts after it.
            self.current.store((index + 1) % count, Ordering::Relaxed);
            let options = &self.hosts[index];
            let limit = if count > 1 { CONNECT_TIMEOUT / 2 } else { CONNECT_TIMEOUT };
            let cause = match timeout(limit, connect_to_primary(options)).await {
                Ok(Ok(Some(connection))) => {
                    self.current.store(index, Ordering::Relaxed);
                    return Ok(connection);
                }
                Ok(Ok(None)) => {
                    has_read_only_host = true;
                    "it is read-only".to_owned()
                }
                Ok(Err(error)) => error.to_string(),
                Err(_) => "no answer in time".to_owned(),
            };
            let address = match options.get_socket() {
                Some(folder) => folder.display().to_string(),
                None => format!("{}:{}", options.get_host(), options.get_port()),
            };
            causes.push(format!("{address}: {cause}"));
        }
        Err(OpenError::Unreachable { causes: causes.join("; or at "), has_read_only_host })
    }
}

/// `None` if it takes no writes. A standby may lag, so it does not even serve reads.
async fn connect_to_primary(options: &PgConnectOptions) -> sqlx::Result<Option<PgConnection>> {
    let mut db = PgConnection::connect_with(options).await?;
    let is_read_only = sqlx::raw_sql("show transaction_read_only").fetch_one(&mut db).await?;
    match is_read_only.try_get(0)? {
        "off" => Ok(Some(db)),
        _ => db.close().await.map(|()| None),
    }
}

/// Whether each connection keeps one server process to itself, as its settings and LISTEN need.
async fn are_sessions(one: &mut PgConnection, other: &mut PgConnection) -> sqlx::Result<bool> {
    let first = process(one).await?;
    for _ in 0..POOLER_PROBES {
        if process(one).await? != first || process(other).await? == first {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Not prepared, because such a pooler would lose the statement.
async fn process(db: &mut PgConnection) -> sqlx::Result<i32> {
    sqlx::raw_sql("select pg_backend_pid()").fetch_one(db).await?.try_get(0)
}
