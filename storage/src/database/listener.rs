//! Postgres's notifications, on a connection apart from the pool.

use std::time::Duration;

use sqlx::{
    Executor,
    postgres::{PgListener, PgPoolOptions},
};
use tokio::time::timeout;

use super::{CONNECT_TIMEOUT, Database, pool::PING_TIMEOUT};

/// After this long without a notification, the connection is tested.
const QUIET: Duration = Duration::from_secs(10);

type Failure = Box<dyn std::error::Error + Send + Sync>;

impl Database {
    /// Returns only once the connection has failed. `hear` gets each payload, and `None` whenever
    /// some may have been missed. The channel has the schema's name.
    pub(crate) async fn listen(&self, hear: impl Fn(Option<&str>)) -> Result<(), Failure> {
        let address = &self.pool.address;
        let pool =
            PgPoolOptions::new().max_connections(1).connect_lazy_with(address.current().clone());
        let connect = async {
            let mut listener = PgListener::connect_with(&pool).await?;
            listener.listen(&address.schema).await.map(|()| listener)
        };
        let mut listener = timeout(CONNECT_TIMEOUT, connect).await??;
        hear(None);
        loop {
            match timeout(QUIET, listener.try_recv()).await {
                Ok(notification) => {
                    hear(Some(notification?.ok_or("the connection closed")?.payload()))
                }
                Err(_) => _ = timeout(PING_TIMEOUT, listener.execute("")).await??,
            }
        }
    }
}
