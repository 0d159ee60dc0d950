//! Puts the database, the store and the API together, and takes them apart in order.

mod database;
mod identity;
mod limits;

use std::{
    io,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    time::Duration,
};

use anyhow::{Context, Result};
use baton_api::{Origin, Settings};
use baton_domain::{AllowedAddress, WebhookAddresses};
use baton_storage::{BlobLocation, Cluster, Options, Store};
use clap::builder::BoolishValueParser;
use socket2::SockRef;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use url::Url;

pub(crate) use self::database::{Artifacts, Database};
use self::{identity::Identity, limits::Limits};
use crate::data_dir::DataDir;

pub(crate) const DEFAULT_ADDRESS: &str = "127.0.0.1:4740";
/// The usual 128 would drop connections whenever many clients come back at once.
const BACKLOG: i32 = 4096;
const OPEN_FILES: u64 = 1 << 20;

#[derive(clap::Args)]
pub(crate) struct Server {
    /// The address to listen on; port 0 takes any free one
    #[arg(long, env = "BATON_LISTEN", default_value = DEFAULT_ADDRESS, value_name = "ADDR")]
    listen: String,

    /// The address at which others reach the server, for the links that it hands out [default:
    /// the one that the caller uses]
    #[arg(long, env = "BATON_PUBLIC_URL", value_name = "URL", value_parser = identity::web_url)]
    public_url: Option<Url>,

    /// How long the token of a sign-in lasts before its client renews it
    #[arg(long, env = "BATON_ACCESS_TOKEN_TTL", default_value = "15min", value_name = "TIME")]
    #[arg(value_parser = token_period)]
    access_token_ttl: Duration,

    #[command(flatten)]
    pub(crate) data_dir: DataDir,

    /// How long requests may take to end once the server is told to stop
    #[arg(long, env = "BATON_DRAIN", default_value = "5s", value_name = "TIME")]
    #[arg(value_parser = period)]
    drain: Duration,

    /// A web origin whose pages may call the API, or *; repeat it for more
    #[arg(long, env = "BATON_CORS_ORIGIN", value_delimiter = ',', value_name = "ORIGIN")]
    cors_origin: Vec<Origin>,

    /// A private address, network or host that webhooks may call, also without TLS; repeat it for
    /// more
    #[arg(long, env = "BATON_WEBHOOK_ALLOW", value_delimiter = ',', value_name = "ADDRESS")]
    webhook_allow: Vec<AllowedAddress>,

    /// How long a live list's cursor can be resumed from
    #[arg(long, env = "BATON_FEED_RETENTION", default_value = "7d", value_name = "TIME")]
    #[arg(value_parser = kept_period)]
    feed_retention: Duration,

    /// Erase a session once it has been idle for this long, unless it holds an archived run
    /// [default: never]
    #[arg(long, env = "BATON_RETENTION", value_name = "TIME", value_parser = kept_period)]
    retention: Option<Duration>,

    /// How long a private worker's turn waits for audience proof before it fails
    #[arg(long, env = "BATON_AUDIENCE_WAIT", default_value = "5m", value_name = "TIME")]
    #[arg(value_parser = period)]
    audience_wait: Duration,

    /// How long a run may go on after a stop, before it is aborted whatever its worker does
    #[arg(long, env = "BATON_STOP_DEADLINE", default_value = "2min", value_name = "TIME")]
    #[arg(value_parser = positive_period)]
    stop_deadline: Duration,

    /// Fail work that still meets a usage limit or an outage this long after its first one
    #[arg(long, env = "BATON_OUTAGE_LIMIT", default_value = "24h", value_name = "TIME")]
    #[arg(value_parser = positive_period)]
    outage_limit: Duration,

    #[command(flatten)]
    artifacts: Artifacts,

    #[command(flatten)]
    database: Database,

    /// Refuse a database that is not up to date, and leave it to `baton migrate`
    #[arg(long, env = "BATON_NO_MIGRATE", value_parser = BoolishValueParser::new())]
    no_migrate: bool,

    /// The most connections that requests use; listening for changes takes one more
    #[arg(long, env = "BATON_POOL_SIZE", default_value = "16", value_name = "N")]
    pool_size: NonZeroU32,

    /// How long one SQL statement may take
    #[arg(long, env = "BATON_STATEMENT_TIMEOUT", default_value = "15s", value_name = "TIME")]
    #[arg(value_parser = positive_period)]
    statement_timeout: Duration,

    #[command(flatten)]
    identity: Identity,

    #[command(flatten)]
    limits: Limits,
}

impl Server {
    /// Serves until `closing` is cancelled. `beside` gets the URL once the server is ready, and
    /// closes the server if it fails.
    pub(crate) async fn run(
        &self,
        closing: &CancellationToken,
        beside: impl AsyncFnOnce(&str) -> Result<()>,
    ) -> Result<()> {
        let listener = listen(&self.listen).await;
        let listener = listener.with_context(|| format!("cannot listen on {}", self.listen))?;
        let url = local_url(listener.local_addr()?);
        let settings = self.settings()?;
        let Some(opened) = closing.run_until_cancelled(self.open(&settings, &url, closing)).await
        else {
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

    fn settings(&self) -> Result<Settings> {
        let provider = self.identity.provider()?;
        // Beside a provider, a secret that nobody asked for would be a second way in.
        let keys = match provider {
            Some(_) => self.data_dir.given_keys()?,
            None => Some(self.data_dir.keys()?),
        };
        let (origins, limits) = (self.cors_origin.clone(), self.limits.of_requests());
        // Each connection takes a file, and the usual limit of 1,024 is soon reached.
        let open_files = rlimit::increase_nofile_limit(OPEN_FILES)
            .context("cannot raise the limit on open files")?
            .try_into()?;
        let public_url =
            self.public_url.as_ref().map(|url| url.as_str().trim_end_matches('/').into());
        let Self { access_token_ttl, drain, .. } = *self;
        Ok(Settings {
            keys,
            provider,
            access_token_ttl,
            public_url,
            origins,
            limits,
            open_files,
            drain,
        })
    }

    async fn open(
        &self,
        settings: &Settings,
        local_url: &str,
        closing: &CancellationToken,
    ) -> Result<(Store, Option<Cluster>)> {
        let (address, cluster) = self.database.find(&self.data_dir).await?;
        let blobs = self.artifacts.place(&self.data_dir)?;
        let options = Options {
            address,
            may_migrate: !self.no_migrate,
            pool_size: self.pool_size.get(),
            statement_timeout: self.statement_timeout,
            feed_retention: self.feed_retention,
            retention: self.retention,
            audience_wait: self.audience_wait,
            stop_deadline: self.stop_deadline,
            outage_limit: self.outage_limit,
            blobs: blobs.clone(),
            artifact_bytes: self.limits.max_artifact_bytes,
            batch_ceiling: self.limits.max_batch_concurrency,
            has_provider: settings.provider.is_some(),
            webhook_addresses: WebhookAddresses(self.webhook_allow.clone()),
            console_url: settings.public_url.as_deref().unwrap_or(local_url).to_owned(),
        };
        let store = baton_storage::open(options, closing.clone()).await?;
        if let BlobLocation::Folder(folder) = &blobs {
            crate::private_list::add(folder);
        }
        Ok((store, cluster))
    }
}

fn period(text: &str) -> Result<Duration> {
    let period = humantime::parse_duration(text)?;
    anyhow::ensure!(period <= Duration::from_hours(24 * 36_525), "the most is 100 years");
    Ok(period)
}

pub(crate) fn positive_period(text: &str) -> Result<Duration> {
    let period = period(text)?;
    anyhow::ensure!(period >= Duration::from_millis(1), "the least is 1ms");
    Ok(period)
}

fn token_period(text: &str) -> Result<Duration> {
    let period = period(text)?;
    anyhow::ensure!(period >= Duration::from_secs(2), "the least is 2s");
    Ok(period)
}

/// How long something is kept before it is deleted for good.
pub(crate) fn kept_period(text: &str) -> Result<Duration> {
    let (period, text) = (period(text)?, text.trim());
    anyhow::ensure!(
        !period.is_zero(),
        "that would delete everything at once; give a period, or leave the flag out"
    );
    if let Some(count) = text.strip_suffix('m').and_then(|it| it.trim().parse::<f64>().ok()) {
        anyhow::bail!("write {count}min for minutes, or {count}months");
    }
    Ok(period)
}

async fn listen(address: &str) -> io::Result<TcpListener> {
    let listener = TcpListener::bind(address).await?;
    SockRef::from(&listener).listen(BACKLOG)?;
    Ok(listener)
}

fn local_url(mut address: SocketAddr) -> String {
    match address {
        _ if !address.ip().is_unspecified() => {}
        SocketAddr::V4(_) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        SocketAddr::V6(_) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
    }
    format!("http://{address}")
}
