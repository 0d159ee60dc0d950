//! Puts the database, the store and the API together, and takes them apart in order.

use std::{
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    time::Duration,
};

use anyhow::{Context, Result};
use baton_api::{Origin, Settings};
use baton_domain::limits::{ARTIFACT_BYTES, BATCH_CONCURRENCY};
use baton_storage::{BlobLocation, Cluster, Options, Store};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::data_dir::DataDir;

pub(crate) const DEFAULT_ADDRESS: &str = "127.0.0.1:4740";

#[derive(clap::Args)]
pub(crate) struct Server {
    /// The address to listen on; port 0 takes any free one
    #[arg(long, env = "BATON_LISTEN", default_value = DEFAULT_ADDRESS, value_name = "ADDR")]
    listen: String,

    #[command(flatten)]
    pub(crate) data_dir: DataDir,

    /// The Postgres to use [default: a private one in the data directory]
    #[arg(long, env = "DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<String>,

    /// The most connections that requests use; listening for changes takes one more
    #[arg(long, env = "BATON_POOL_SIZE", default_value = "16", value_name = "N")]
    pool_size: NonZeroU32,

    /// A web origin whose pages may call the API, or *; repeat it for more
    #[arg(long, env = "BATON_CORS_ORIGIN", value_delimiter = ',', value_name = "ORIGIN")]
    cors_origin: Vec<Origin>,

    /// How long a cursor of `delegationChanges` can be resumed from
    #[arg(long, env = "BATON_FEED_RETENTION", default_value = "7d", value_name = "TIME")]
    #[arg(value_parser = period)]
    feed_retention: Duration,

    /// Erase a session once it has been idle for this long, unless it holds an archived run
    /// [default: never]
    #[arg(long, env = "BATON_RETENTION", value_name = "TIME", value_parser = period)]
    retention: Option<Duration>,

    /// How long a private worker's turn waits for audience proof before it fails
    #[arg(long, env = "BATON_AUDIENCE_WAIT", default_value = "5m", value_name = "TIME")]
    #[arg(value_parser = period)]
    audience_wait: Duration,

    /// Where artifacts are kept: a folder, or s3://bucket/prefix [default: artifacts in the data
    /// directory]
    #[arg(long, env = "BATON_ARTIFACTS", value_name = "PLACE")]
    artifacts: Option<BlobLocation>,

    /// The size of the largest artifact
    #[arg(long, env = "BATON_MAX_ARTIFACT_BYTES", default_value_t = ARTIFACT_BYTES, value_name = "N")]
    max_artifact_bytes: u64,

    /// The highest concurrency that a batch gets
    #[arg(long, env = "BATON_MAX_BATCH_CONCURRENCY", value_name = "N")]
    #[arg(default_value_t = BATCH_CONCURRENCY, value_parser = clap::value_parser!(u16).range(1..))]
    max_batch_concurrency: u16,
}

impl Server {
    /// Serves until `closing` is cancelled. `beside` gets the URL once the server is ready, and
    /// closes the server if it fails.
    pub(crate) async fn run(
        &self,
        closing: &CancellationToken,
        beside: impl AsyncFnOnce(&str) -> Result<()>,
    ) -> Result<()> {
        let listener = TcpListener::bind(&self.listen).await;
        let listener = listener.with_context(|| format!("cannot listen on {}", self.listen))?;
        let url = local_url(listener.local_addr()?);
        let settings = Settings { keys: self.data_dir.keys()?, origins: self.cors_origin.clone() };
        let Some(opened) = closing.run_until_cancelled(self.open(closing)).await else {
            return Ok(());
        };
        let (store, mut cluster) = opened?;
        self.data_dir.announce(&url)?;

        let watch_cluster = async {
            let Some(cluster) = &mut cluster else { return Ok(()) };
            closing.run_until_cancelled(cluster.failure()).await.map_or(Ok(()), |it| Err(it.into()))
        };
        let (served, others) = tokio::join!(
            baton_api::serve(listener, store.clone(), settings, closing.clone()),
            async {
                tokio::try_join!(beside(&url), watch_cluster).inspect_err(|_| closing.cancel())
            },
        );
        store.close().await;
        others?;
        Ok(served?)
    }

    async fn open(&self, closing: &CancellationToken) -> Result<(Store, Option<Cluster>)> {
        let (url, cluster) = match self.database_url.as_deref().map(str::trim) {
            None | Some("") => {
                let cluster = Cluster::start(&self.data_dir.create()?).await?;
                (cluster.url(), Some(cluster))
            }
            Some(url) => (url.to_owned(), None),
        };
        let blobs = match &self.artifacts {
            Some(place) => place.clone(),
            None => BlobLocation::Folder(self.data_dir.create()?.join("artifacts")),
        };
        let options = Options {
            url,
            pool_size: self.pool_size.get(),
            feed_retention: self.feed_retention,
            retention: self.retention,
            audience_wait: self.audience_wait,
            blobs,
            artifact_bytes: self.max_artifact_bytes,
            batch_ceiling: self.max_batch_concurrency,
        };
        let store = Store::open(options, closing.clone()).await?;
        Ok((store, cluster))
    }
}

fn period(text: &str) -> Result<Duration> {
    let period = humantime::parse_duration(text)?;
    anyhow::ensure!(period <= Duration::from_hours(24 * 36_525), "the most is 100 years");
    Ok(period)
}

fn local_url(mut address: SocketAddr) -> String {
    match address {
        _ if !address.ip().is_unspecified() => {}
        SocketAddr::V4(_) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        SocketAddr::V6(_) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
    }
    format!("http://{address}")
}
